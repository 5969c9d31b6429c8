"""An exact and fast rules engine for the board game Space Hulk, and for Epic.

The public interface is the names exported here and by `bots`, `envs`, `arena`, `client` and `epic`.
Other modules may change.
"""

import importlib
import typing

from hulkcore import bots, envs
from hulkcore.content.missions import names as mission_names
from hulkcore.content.rulesets import names as ruleset_names
from hulkcore.content.schema import mission_schema
from hulkcore.errors import (
    HulkcoreError,
    IllegalAction,
    InvalidArgument,
    InvalidMission,
    InvalidRecord,
    MalformedAction,
    TooManyOutcomes,
)
from hulkcore.game.game import Game, replay
from hulkcore.game.mission_files import format_mission
from hulkcore.game.mission_files import load as load_mission
from hulkcore.game.mission_files import parse as parse_mission
from hulkcore.game.notation import format_action, parse_action
from hulkcore.game.playback import Playback
from hulkcore.game.rendering import render
from hulkcore.game.state import State
from hulkcore.game.types import Action, Event, Mission, Preview, Record, Result, Route, Sight, View
from hulkcore.game.verification import verify
from hulkcore.generator.missions import generate_mission
from hulkcore.rosters.bidding import Bidding
from hulkcore.rosters.catalogue import force_lists
from hulkcore.rosters.checking import check_roster
from hulkcore.rosters.errors import InvalidRoster
from hulkcore.rosters.fielding import field_roster, mission_points

__all__ = [
    "Action",
    "Bidding",
    "Event",
    "Game",
    "HulkcoreError",
    "IllegalAction",
    "InvalidArgument",
    "InvalidMission",
    "InvalidRecord",
    "InvalidRoster",
    "MalformedAction",
    "Mission",
    "Playback",
    "Preview",
    "Record",
    "Result",
    "Route",
    "Sight",
    "State",
    "TooManyOutcomes",
    "View",
    "bots",
    "check_roster",
    "envs",
    "field_roster",
    "force_lists",
    "format_action",
    "format_mission",
    "generate_mission",
    "load_mission",
    "mission_names",
    "mission_points",
    "mission_schema",
    "parse_action",
    "parse_mission",
    "render",
    "replay",
    "ruleset_names",
    "verify",
]

if not typing.TYPE_CHECKING:  # a type checker would then let any misspelt name pass

    def __getattr__(name):
        """These are imported on first use, since most programs need none of them."""
        if name not in ("arena", "client", "epic"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return importlib.import_module(f"{__name__}.{name}")
