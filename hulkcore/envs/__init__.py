"""Environments for reinforcement learning and for OpenSpiel. Each needs an optional extra."""

from typing import TYPE_CHECKING, Any

from hulkcore.content import missions
from hulkcore.envs import extras

if TYPE_CHECKING:
    from hulkcore.envs.batch import Batch, BatchStep
    from hulkcore.envs.encoding import Encoding
    from hulkcore.envs.gymnasium import GymnasiumEnv
    from hulkcore.envs.openspiel import OpenSpielGame
    from hulkcore.envs.pettingzoo import PettingZooEnv

__all__ = [
    "VERSION",
    "Batch",
    "BatchStep",
    "Encoding",
    "gymnasium_env",
    "openspiel_game",
    "pettingzoo_env",
]

VERSION = 1
"""Of observations, action indices and shaped rewards. It goes up if any changes its meaning."""

_MODULES = {"Batch": "batch", "BatchStep": "batch", "Encoding": "encoding"}


def pettingzoo_env(mission: missions.Source, **settings: Any) -> "PettingZooEnv":
    """An AEC environment with an agent for each seat."""
    made: PettingZooEnv = extras.load("pettingzoo").PettingZooEnv(mission, **settings)
    return made


def gymnasium_env(mission: missions.Source, **settings: Any) -> "GymnasiumEnv":
    """An environment for one `seat`, in which the `opponent` plays all the others."""
    made: GymnasiumEnv = extras.load("gymnasium").make(mission, **settings)
    return made


def openspiel_game(mission: missions.Source, **settings: Any) -> "OpenSpielGame":
    """A game that OpenSpiel's algorithms can play, and can load again from its string."""
    made: OpenSpielGame = extras.load("openspiel").load(mission, **settings)
    return made


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(extras.load(_MODULES[name]), name)
