"""A mission under a rule set and its options, built once and shared by all its games."""

import functools
import json

from hulkcore.content import (
    document,
    drawing,
    flattening,
    missions,
    opening,
    rulesets,
    victory,
    weight,
)
from hulkcore.content.names import Names
from hulkcore.kernels import boards, flat, records
from hulkcore.kernels.layout import FACINGS, Board
from hulkcore.rules import candidates, events, forecast, menu, state, tables

_CACHED_SCENARIOS = 32
_CACHED_BOARDS = 16

# Bounds on what one action can log, with a wide margin. Overrunning them is caught, not silent.
_EVENTS_FOR_EACH_PIECE = 12
_DICE_FOR_EACH_PIECE = 4
_SPARE_ENTRIES = 256


class Scenario:
    """Nothing here changes once it is built, but for the pools of scratch space."""

    def __init__(
        self, mission: document.Mission, options: rulesets.Options, text_length: int
    ) -> None:
        self.mission = mission
        self.options = options
        self.ruleset = rulesets.load(mission["ruleset"])
        self.endings = victory.in_order(mission, list(self.ruleset.sides), options["max_turns"])
        self.names = Names(mission, self.ruleset, self.endings)
        board = _board(mission["board"])
        flattened = flattening.Flattener(
            mission, self.ruleset, options, self.endings, self.names, board
        ).tables
        self.empty = opening.empty(flattened, board)
        self.opening = flat.clone(self.empty)
        opening.furnish(self.opening, mission, self.names)
        self._most_candidates = _tabulate_candidates(self.empty)
        self.spare_menus = [self.new_menu()]
        self.spare_logs = [self.new_log()]
        self.footprint = weight.in_bytes(
            self.empty, text_length, *self.spare_menus, *self.spare_logs
        )
        self.is_large = weight.is_large(self.empty, mission, text_length, self._most_candidates)

    def new_menu(self) -> menu.Menu:
        slots = len(self.empty.pieces)
        singles = len(self.names.points) * FACINGS + len(self.names.entries) + slots + 1
        legal = singles + 2 * slots * self._most_candidates
        return records.allocate(menu.Menu, offers=slots, singles=singles, legal=legal)

    def new_log(self) -> events.Log:
        slots = len(self.empty.pieces)
        dice = _DICE_FOR_EACH_PIECE * slots + _SPARE_ENTRIES
        return records.allocate(
            events.Log,
            events=_EVENTS_FOR_EACH_PIECE * slots + len(self.empty.doors) + _SPARE_ENTRIES,
            dice=dice,
            script=dice,
            squares=2 * len(self.names.points),
        )

    def new_exposure(self) -> forecast.Exposure:
        return records.allocate(forecast.Exposure, dangers=len(self.empty.pieces))


def load(source: missions.Source, ruleset: str | None = None, options: object = None) -> Scenario:
    if isinstance(source, str) and isinstance(ruleset, str | None):
        ruleset_name, text = _built_in(source, ruleset)
    else:
        ruleset_name, text = _normal_form(source, ruleset)
    settled = rulesets.load(ruleset_name).settle_options(options)
    return _scenario(text, tuple(settled.items()))


def clear_caches() -> None:
    for cached in (_built_in, _scenario, _board):
        cached.cache_clear()


def _tabulate_candidates(g: state.Game) -> int:
    """Returns the most that any piece can have."""
    rows = len(g.mission.candidate_counts)
    g.mission.candidates = records.allocate(
        tables.Candidates, starts=rows + 1, deeds=candidates.table_size(g)
    )
    return candidates.tabulate(g)


def _normal_form(source: missions.Source, ruleset: str | None) -> tuple[str, str]:
    mission = missions.load(source, ruleset)
    return mission["ruleset"], json.dumps(mission)


_built_in = functools.lru_cache(_CACHED_SCENARIOS)(_normal_form)


@functools.lru_cache(_CACHED_SCENARIOS)
def _scenario(mission: str, options: tuple[tuple[str, int | bool], ...]) -> Scenario:
    return Scenario(json.loads(mission), dict(options), len(mission))


@functools.lru_cache(_CACHED_BOARDS)
def _board(text: str) -> Board:
    return boards.build(drawing.letters_of(text))
