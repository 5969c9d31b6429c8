"""The tests from which a mission builds its victory conditions.

Each measures progress, and holds once that reaches the condition's goal.
"""

from collections.abc import Callable
from typing import Final, NamedTuple

from hulkcore.rules import canisters, entries, fixtures, native, roster, state, supplies, tables
from hulkcore.rules.terms import NEVER, EntryId, Kind, ObjectState, Terrain, Test


def _burned(g: state.Game, condition: tables.Condition) -> int:
    return g.burned_areas >> condition.area & 1


def _flamed_from(g: state.Game, condition: tables.Condition) -> int:
    return g.flamed_from_areas >> condition.area & 1


def _breached(g: state.Game, condition: tables.Condition) -> int:
    return g.breached_walls >> condition.wall & 1


def _unit_lost(g: state.Game, condition: tables.Condition) -> int:
    for piece in roster.of_side(g, condition.side):
        if roster.profile(g, piece).unit == condition.unit:
            return 0
    return 1


def _out_of_fuel(g: state.Game, condition: tables.Condition) -> int:
    for piece in roster.of_side(g, condition.side):
        is_flamer = roster.listed_cost(g, piece, Kind.FLAME) != NEVER
        if is_flamer and (piece.ammo > 0 or supplies.may_find_reload(g, piece)):
            return 0
    return 1


def _kills(g: state.Game, condition: tables.Condition) -> int:
    return g.forces[roster.enemy_of(condition.side)].losses


def _escaped(g: state.Game, condition: tables.Condition) -> int:
    return g.forces[condition.side].escaped


def _too_few(g: state.Game, condition: tables.Condition) -> int:
    force = g.forces[condition.side]
    return int(force.piece_count - force.machines + force.escaped < condition.number)


def _wiped_out(g: state.Game, condition: tables.Condition) -> int:
    force = g.forces[condition.side]
    if force.piece_count > force.machines:
        return 0
    is_shut_out = len(g.entries) > 0 and _sealed(g, condition) == len(g.entries)
    is_reinforced = g.mission.sides[condition.side].reinforcements > 0
    return int(not is_reinforced or force.in_disarray or is_shut_out)


def _sealed(g: state.Game, condition: tables.Condition) -> int:
    sealed = 0
    for entry in range(len(g.entries)):
        sealed += int(entries.is_sealed(g, EntryId(entry)))
    return sealed


def _blockade(g: state.Game, condition: tables.Condition) -> int:
    for entry in range(len(g.entries)):
        is_guarded = entries.is_enemy_near(g, roster.enemy_of(condition.side), EntryId(entry))
        if not is_guarded and not entries.is_sealed(g, EntryId(entry)):
            return 0
    return 1


def _object_escaped(g: state.Game, condition: tables.Condition) -> int:
    return int(g.items[condition.item].state == ObjectState.ESCAPED)


def _object_damaged(g: state.Game, condition: tables.Condition) -> int:
    return int(g.items[condition.item].damaged)


def _object_intact(g: state.Game, condition: tables.Condition) -> int:
    item = g.items[condition.item]
    return int(not item.damaged and item.state != ObjectState.DESTROYED)


def _object_destroyed(g: state.Game, condition: tables.Condition) -> int:
    return int(g.items[condition.item].state == ObjectState.DESTROYED)


def _turn_ended(g: state.Game, condition: tables.Condition) -> int:
    """It holds only at the very end of a turn; until then it stays short of its goal."""
    return g.turn if g.turn_over else max(min(g.turn, condition.goal) - 1, 0)


def _tanks_destroyed(g: state.Game, condition: tables.Condition) -> int:
    return fixtures.count_destroyed(g, Terrain.TANK)


def _lifts_destroyed(g: state.Game, condition: tables.Condition) -> int:
    return fixtures.count_destroyed(g, Terrain.LIFT)


def _canisters_dropped(g: state.Game, condition: tables.Condition) -> int:
    return canisters.count_dropped(g)


class Measure(NamedTuple):
    progress: Callable[[state.Game, tables.Condition], int]


TESTS: Final = {
    Test.BURNED: Measure(_burned),
    Test.FLAMED_FROM: Measure(_flamed_from),
    Test.UNIT_LOST: Measure(_unit_lost),
    Test.OUT_OF_FUEL: Measure(_out_of_fuel),
    Test.KILLS: Measure(_kills),
    Test.ESCAPED: Measure(_escaped),
    Test.TOO_FEW: Measure(_too_few),
    Test.WIPED_OUT: Measure(_wiped_out),
    Test.BLOCKADE: Measure(_blockade),
    Test.OBJECT_ESCAPED: Measure(_object_escaped),
    Test.OBJECT_DAMAGED: Measure(_object_damaged),
    Test.OBJECT_INTACT: Measure(_object_intact),
    Test.OBJECT_DESTROYED: Measure(_object_destroyed),
    Test.BREACHED: Measure(_breached),
    Test.TURN_ENDED: Measure(_turn_ended),
    Test.SEALED: Measure(_sealed),
    Test.TANKS_DESTROYED: Measure(_tanks_destroyed),
    Test.LIFTS_DESTROYED: Measure(_lifts_destroyed),
    Test.CANISTERS_DROPPED: Measure(_canisters_dropped),
}


@native.exported
def progress(g: state.Game, condition: tables.Condition) -> int:
    return TESTS[condition.test].progress(g, condition)
