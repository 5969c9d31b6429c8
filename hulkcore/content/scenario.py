"""A mission under a rule set and its options, built once and shared by all its games."""

import functools
import hashlib
import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from hulkcore import caching
from hulkcore.content import (
    document,
    drawing,
    flattening,
    missions,
    opening,
    psychic,
    rulesets,
    victory,
    weight,
)
from hulkcore.content.names import Names
from hulkcore.content.seating import Seating
from hulkcore.kernels import boards, flat, records
from hulkcore.kernels.layout import FACINGS, TALLY_STRIDE, Board, Tally
from hulkcore.rules import candidates, events, forecast, menu, state, tables

_CACHED_SCENARIOS = 32
_CACHED_BYTES = 100_000_000

# Bounds on what one action can log, with a wide margin. Overrunning them is caught, not silent.
_EVENTS_FOR_EACH_PIECE = 12
_DICE_FOR_EACH_PIECE = 12
_EVENTS_FOR_A_SHOT = 4
_DICE_FOR_A_SHOT = 7
_DICE_FOR_RUBBLE = 24
_LOGS_FOR_A_TROOPER = 24
_SPARE_ENTRIES = 256
_SPARE_SINGLES = 40
_SQUARES_IN_A_LOG = 32
_PSYCHIC_LOGS_FOR_A_SQUARE = 8


class Source(NamedTuple):
    """A mission in its normal form."""

    mission: document.Mission
    digest: bytes
    text_length: int
    """As JSON, its areas apart."""


class Scenario:
    """Nothing here changes once it is built, but for `memos` and the pools of scratch space."""

    def __init__(self, source: Source, options: rulesets.Options, board: Board) -> None:
        self.source, self.board = source, board
        self.mission = mission = source.mission
        self.options = options
        self.ruleset = rulesets.of_mission(mission)
        self.rules = self.ruleset.rules_for(mission, options)
        self.endings = victory.in_order(mission, list(self.ruleset.sides), options["max_turns"])
        self.names = Names(
            mission, self.ruleset, self.endings, Seating(mission, self.ruleset, options)
        )
        flattened = flattening.Flattener(
            mission, self.ruleset, options, self.endings, self.names, board
        ).tables
        self.empty = opening.empty(flattened, board, self.ruleset.is_compact, self.rules)
        self.opening = flat.clone(self.empty)
        opening.furnish(self.opening, mission, self.names, self.ruleset, self.rules)
        self._most_candidates = _tabulate_candidates(self.empty)
        self._most_at_once = (0, 0) if self.ruleset.is_compact else _most_at_once(self.empty)
        self._most_casts = psychic.most_casts(self.empty, mission, self.ruleset)
        slots = len(self.empty.pieces)
        piles = slots * forecast.MOST_WAIVED * flattened.has_terrain
        self._no_exposure = records.allocate(forecast.Exposure, dangers=slots, piles=piles)
        self.spare_menus = [self.new_menu()]
        self.spare_logs = [self.new_log()]
        self.memos: dict[object, Any] = {}
        scratch = (*self.spare_menus, *self.spare_logs)
        self.footprint = weight.in_bytes(self.empty, source.text_length, *scratch)
        self.is_large = weight.is_large(
            self.empty, mission, source.text_length, self._most_candidates
        )

    def borrow_menu(self) -> menu.Menu:
        """To be put back in `spare_menus`. One that is not is only made again."""
        return self.spare_menus.pop() if self.spare_menus else self.new_menu()

    def new_menu(self) -> menu.Menu:
        slots = len(self.empty.pieces)
        named = len(self.names.entries) + len(self.names.squads)
        for_each_square = FACINGS + len(self.names.ordnance)
        singles = len(self.names.points) * for_each_square + named + slots + _SPARE_SINGLES
        if self.empty.mission.has_cards:
            singles += self._most_casts + self._most_candidates
        if self.empty.mission.has_armies:
            singles += len(self.names.options) + 2 * len(self.names.objects)
        legal = singles + 2 * slots * self._most_candidates
        made = records.allocate(
            menu.Menu, offers=slots, singles=singles, legal=legal, promising=self._most_candidates
        )
        made.deeds = records.allocate(Tally, stops=slots + TALLY_STRIDE)
        return made

    def new_log(self) -> events.Log:
        slots, shots, reactions = len(self.empty.pieces), *self._most_at_once
        dice = _DICE_FOR_EACH_PIECE * slots + _DICE_FOR_A_SHOT * shots + _SPARE_ENTRIES
        count = _EVENTS_FOR_EACH_PIECE * slots + _EVENTS_FOR_A_SHOT * shots + len(self.empty.doors)
        if self.names.ordnance or any(
            each.gun.wears_out_after for each in self.empty.mission.profiles
        ):
            dice += _DICE_FOR_A_SHOT * (len(self.empty.doors) + shots)
            count += _EVENTS_FOR_A_SHOT * (len(self.empty.doors) + 2 * shots)
        if self.empty.mission.has_terrain:
            features = len(self.empty.mission.features)
            dice += _DICE_FOR_RUBBLE * (shots + slots) + 3 * features + len(self.names.points)
            count += shots + slots + _EVENTS_FOR_A_SHOT * features + len(self.names.points)
        bursts = 0
        if self.empty.mission.has_armies:
            bursts = sum(
                self.empty.mission.profiles[each.profile].gun.single_watch
                for each in self.empty.mission.enlisted
            )
            more = _LOGS_FOR_A_TROOPER * slots * (1 + bursts)
            count, dice = count + more, dice + more
        marked = _PSYCHIC_LOGS_FOR_A_SQUARE * len(self.names.points) * self.empty.mission.has_cards
        return records.allocate(
            events.Log,
            events=count + marked // 2 + _SPARE_ENTRIES,
            dice=dice,
            script=dice,
            squares=_SQUARES_IN_A_LOG
            + marked
            + (
                3
                + reactions
                + bursts
                + self.empty.mission.has_smoke
                + self.empty.mission.has_terrain
            )
            * len(self.names.points),
        )

    def new_exposure(self) -> forecast.Exposure:
        return flat.clone(self._no_exposure)


_scenarios = caching.Recent[Scenario](_CACHED_SCENARIOS, _CACHED_BYTES, lambda kept: kept.footprint)


def load(
    source: missions.Source, ruleset: rulesets.Source | None = None, options: object = None
) -> Scenario:
    if isinstance(source, str) and isinstance(ruleset, str | None):
        return _scenario(_built_in(source, ruleset), options)
    return _scenario(_read(source, ruleset), options)


def load_again(mission: Mapping[str, object], ruleset: str, options: object) -> Scenario:
    """For a normal form that was stored. One that equals a recent mission is not read again."""
    for kept in _scenarios.values():
        if kept.mission == mission and kept.ruleset.name == ruleset:
            return _scenario(kept.source, options)
    return load(mission, ruleset, options)


def clear_caches() -> None:
    _built_in.cache_clear()
    _scenarios.clear()


def _most_at_once(g: state.Game) -> tuple[int, int]:
    """The overwatch shots, and the reactions, that can follow one another with nobody asked."""
    rules, barrels = g.mission.rules, max(profile.barrels for profile in g.mission.profiles)
    shots = reactions = 0
    for side in g.mission.sides:
        reacting = side.slot_count if rules.joint_reactions and side.command_points else 0
        reactions = max(reactions, reacting)
        if side.may_watch:
            # Each who reacts with a step may draw the fire of all the friends who do not.
            crossfire = reacting**2 // 4 if rules.overwatch_hits_friends else 0
            shots += barrels * (side.slot_count + crossfire)
    return shots, reactions


def _tabulate_candidates(g: state.Game) -> int:
    """Returns the most that any piece can have."""
    g.mission.candidates = records.allocate(tables.Candidates, deeds=candidates.table_size(g))
    return candidates.tabulate(g)


def _read(source: missions.Source, ruleset: rulesets.Source | None) -> Source:
    """It is hashed a part at a time, so that a huge one holds up no other thread."""
    mission = missions.read(source, ruleset)
    texts = [json.dumps(part) for part in mission.items() if part[0] != "areas"]
    areas = [json.dumps(area) for area in mission["areas"].items()]
    digest = hashlib.blake2b("".join(texts + areas).encode()).digest()
    return Source(mission, digest, sum(map(len, texts)))


_built_in = functools.lru_cache(_CACHED_SCENARIOS)(_read)


def _scenario(source: Source, options: object) -> Scenario:
    settled = rulesets.of_mission(source.mission).settle_options(options)
    key = source.digest, *settled.items()
    return _scenarios.get(key, lambda: Scenario(source, settled, _board(source.mission, settled)))


def _board(mission: document.Mission, options: rulesets.Options) -> Board:
    texts, rules = (
        document.drawings(mission),
        rulesets.of_mission(mission).rules_for(mission, options),
    )
    for kept in _scenarios.values():
        if document.drawings(kept.mission) == texts and _of_sight(kept.rules) == _of_sight(rules):
            return kept.board
    return boards.build(drawing.floor_of(mission), *_of_sight(rules))


def _of_sight(rules: Mapping[str, Any]) -> tuple[bool, bool]:
    """The switches that a board is built with."""
    return rules["narrow_doorways"], rules["unseen_models_block"]
