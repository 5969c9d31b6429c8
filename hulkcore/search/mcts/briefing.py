"""Choose the ending that the marines play for, and read its errands."""

from typing import Final

from hulkcore.kernels import flat
from hulkcore.kernels.layout import NOWHERE, Square
from hulkcore.rules import (
    conditions,
    entries,
    ground,
    native,
    objects,
    roster,
    squares,
    state,
    tables,
)
from hulkcore.rules.terms import NO_PIECE, EntryId, Kind, ObjectId, ObjectState, Side, Spread, Test
from hulkcore.search.mcts import atlas, errands, escorts, posts, runners, sites
from hulkcore.search.mcts.errands import ANYONE, FAR, NO_ERRAND, Briefing, Plan, Task

# House values: the turns that a condition is thought to take.
_TURNS_FOR_AN_ERRAND: Final = 8
_TURNS_FOR_A_HUNT: Final = 12
_TURNS_FOR_A_DRAW: Final = 100
_NO_HOPE: Final = 100_000


@native.exported_without_gil
def prepare(g: state.Game, brief: Briefing) -> None:
    brief.errand_count = 0
    for duty in brief.duties:
        duty.errand = NO_ERRAND
        duty.is_vital = False
    for square in range(len(brief.on_route)):
        brief.on_route[square] = False
    _read_dangers(g, brief)
    brief.ward = posts.ward(g, brief)
    brief.plan = Plan.HOLD
    brief.leavers = 0
    brief.deadline = 0
    brief.doomed_items = 0
    has_marines = g.forces[Side.MARINES].piece_count > 0
    if has_marines:
        _read_errands(g, brief, _likeliest_ending(g))
    if brief.errand_count > 0:
        brief.plan = _plan(brief.errands[0])
    flat.copy(brief.weights, brief.doctrine.weights[brief.plan])
    if brief.errand_count > 0:
        runners.send(g, brief)
        escorts.send(g, brief)
    elif has_marines and brief.ward != NOWHERE:
        posts.guard(g, brief)


def _plan(first: errands.Errand) -> Plan:
    if first.task == Task.EXIT and first.subject == ANYONE:
        return Plan.ESCAPE
    if first.task in (Task.EXIT, Task.FETCH, Task.DELIVER):
        return Plan.CARRY
    return Plan.HUNT if first.task in (Task.HUNT, Task.BLOCKADE) else Plan.RAID


def _is_met(g: state.Game, condition: tables.Condition) -> bool:
    return conditions.progress(g, condition) >= condition.goal


def _read_dangers(g: state.Game, brief: Briefing) -> None:
    """What would win the game for the Stealers."""
    brief.forbidden_fires = 0
    brief.forbidden_flamers = 0
    brief.walls_at_stake = 0
    brief.fuel_needed = 0
    brief.stealers_escape = False
    brief.time_limit = _NO_HOPE
    for ending in g.mission.endings:
        for condition in errands.conditions_of(g, ending):
            if condition.test == Test.TURN_ENDED and ending.winner != Side.MARINES:
                brief.time_limit = min(brief.time_limit, condition.goal)
            if ending.winner == Side.STEALERS and not _is_met(g, condition):
                _read_danger(g, brief, condition)


def _read_danger(g: state.Game, brief: Briefing, condition: tables.Condition) -> None:
    test = condition.test
    if test == Test.BURNED:
        brief.forbidden_fires |= 1 << condition.area
    elif test == Test.FLAMED_FROM:
        brief.forbidden_flamers |= 1 << condition.area
    elif test == Test.BREACHED:
        brief.walls_at_stake |= 1 << condition.wall
    elif test == Test.ESCAPED:
        brief.stealers_escape |= condition.side == Side.STEALERS
    elif test == Test.OUT_OF_FUEL:
        brief.fuel_needed = 1
    for marine in roster.of_side(g, Side.MARINES):
        is_named = test == Test.UNIT_LOST and roster.profile(g, marine).unit == condition.unit
        if is_named or (test == Test.OUT_OF_FUEL and roster.can(g, marine, Kind.FLAME)):
            brief.duties[marine.slot].is_vital = True


def _likeliest_ending(g: state.Game) -> tables.Ending:
    """A win or, failing that, a draw. The last ending is always the limit on turns."""
    best = g.mission.endings[len(g.mission.endings) - 1]
    least = _NO_HOPE
    for ending in g.mission.endings:
        turns = 0 if ending.winner == Side.MARINES else _TURNS_FOR_A_DRAW
        for condition in errands.conditions_of(g, ending):
            turns += 0 if _is_met(g, condition) else _turns_for(g, condition, ending.winner)
        if ending.winner != Side.STEALERS and turns < least:
            best = ending
            least = turns
    return best


def _turns_for(g: state.Game, condition: tables.Condition, winner: Side) -> int:
    test = condition.test
    lacking = condition.goal - conditions.progress(g, condition)
    marines = g.forces[Side.MARINES].piece_count
    if test == Test.TURN_ENDED:
        return lacking if winner == Side.MARINES else _TURNS_FOR_A_DRAW
    if test == Test.KILLS:
        return lacking
    if test in (Test.WIPED_OUT, Test.UNIT_LOST, Test.TOO_FEW):
        return _TURNS_FOR_A_HUNT
    is_possible = test != Test.OBJECT_INTACT
    if test in (Test.BURNED, Test.FLAMED_FROM):
        is_possible = runners.anyone_can(g, Kind.FLAME)
    elif test == Test.ESCAPED:
        is_possible = marines >= lacking
    elif test == Test.OBJECT_ESCAPED:
        is_possible = g.items[condition.item].state != ObjectState.DESTROYED
    elif test == Test.BLOCKADE:
        is_possible = marines > 1 or len(g.entries) == 1
    return _TURNS_FOR_AN_ERRAND if is_possible else _NO_HOPE


def _read_errands(g: state.Game, brief: Briefing, ending: tables.Ending) -> None:
    """Leaving the board comes last, since whoever has left can do no more."""
    unmet = 0
    for condition in errands.conditions_of(g, ending):
        unmet += int(not _is_met(g, condition))
    brief.has_more_to_do = unmet > 1
    for condition in errands.conditions_of(g, ending):
        if not _is_met(g, condition) and errands.has_room(brief):
            _read_errand(g, brief, condition)
    for condition in errands.conditions_of(g, ending):
        leaves = condition.test == Test.ESCAPED and condition.side == Side.MARINES
        is_due = brief.errand_count == 0 and not _is_met(g, condition)
        is_carried = condition.test == Test.OBJECT_ESCAPED and not _is_met(g, condition)
        if condition.test == Test.TURN_ENDED and ending.winner == Side.MARINES:
            brief.deadline = condition.goal
        if (is_due and leaves) or (is_carried and errands.has_room(brief)):
            brief.leavers = condition.goal if leaves else brief.leavers
            errand = errands.add(brief, Task.EXIT, ANYONE if leaves else condition.item)
            for square in range(len(g.board.tiles)):
                sites.aim_to_leave(g, brief, errand, Square(square))
            errands.spread(g, brief, errand)


def _read_errand(g: state.Game, brief: Briefing, condition: tables.Condition) -> None:
    test = condition.test
    if test == Test.BURNED:
        _burn(g, brief, condition.area)
    elif test == Test.FLAMED_FROM:
        errand = errands.add(brief, Task.FLAME_FROM, condition.area)
        for square in squares.listed(g.mission.areas, condition.area):
            errands.aim_at_square(brief, errand, square, 0)
        errands.spread(g, brief, errand)
    elif test == Test.BREACHED:
        errand = errands.add(brief, Task.BREACH, condition.wall)
        for where in range(len(g.mission.wall_at)):
            if g.mission.wall_at[where] == condition.wall:
                errands.aim_at(brief, errand, where, 0)
        errands.spread(g, brief, errand)
    elif test == Test.OBJECT_ESCAPED:
        _fetch(g, brief, condition.item)
    elif test in (Test.OBJECT_DESTROYED, Test.OBJECT_DAMAGED):
        _smash(g, brief, condition.item)
    elif test == Test.SEALED:
        _seal(g, brief, condition.goal - conditions.progress(g, condition))
    elif test in (Test.TANKS_DESTROYED, Test.LIFTS_DESTROYED):
        kind = ground.TANK if test == Test.TANKS_DESTROYED else ground.LIFT
        sites.wreck(g, brief, kind, runners.anyone_can(g, Kind.SHOOT))
    elif test == Test.CANISTERS_DROPPED:
        _haul(g, brief, condition.goal - conditions.progress(g, condition))
    elif test == Test.BLOCKADE:
        posts.blockade(g, brief)
    elif test in (Test.KILLS, Test.WIPED_OUT, Test.TOO_FEW, Test.UNIT_LOST):
        _hunt(g, brief, condition.unit if test == Test.UNIT_LOST else ANYONE)


def _burn(g: state.Game, brief: Briefing, area: int) -> None:
    errand = errands.add(brief, Task.BURN, area)
    for square in squares.listed(g.mission.areas, area):
        _aim_to_flame(g, brief, errand, square)
    errands.spread(g, brief, errand)
    brief.fuel_needed = max(brief.fuel_needed, brief.errand_count)


def _aim_to_flame(g: state.Game, brief: Briefing, errand: int, square: Square) -> None:
    """A flamer that fills sections must stand outside."""
    fills_sections = False
    for marine in roster.of_side(g, Side.MARINES):
        if roster.can(g, marine, Kind.FLAME):
            fills_sections |= roster.profile(g, marine).gun.spread == Spread.SECTION
    if not fills_sections:
        errands.confront(g, brief, errand, square, False)
        return
    for other in squares.listed(g.board.sections, squares.section(g, square)):
        errands.confront(g, brief, errand, other, True)
        brief.on_route[other] |= brief.has_more_to_do  # no place for an escort to wait


def _fetch(g: state.Game, brief: Briefing, item: ObjectId) -> None:
    square = g.items[item].at
    if square == NOWHERE or g.items[item].carrier != NO_PIECE:
        return
    errand = errands.add(brief, Task.FETCH, item)
    if not g.mission.rules.bulky_objects:
        errands.confront(g, brief, errand, square, False)
    errands.aim_at_square(brief, errand, square, 0)
    errands.spread(g, brief, errand)


def _smash(g: state.Game, brief: Briefing, item: ObjectId) -> None:
    """By hand where the rules allow it, and otherwise with fire."""
    if runners.anyone_can(g, Kind.DESTROY_OBJECT):
        brief.doomed_items |= 1 << item
        _fetch(g, brief, item)
    elif objects.whereabouts(g, item) != NOWHERE:
        errand = errands.add(brief, Task.SMASH, item)
        _aim_to_flame(g, brief, errand, objects.whereabouts(g, item))
        errands.spread(g, brief, errand)
        brief.fuel_needed = max(brief.fuel_needed, brief.errand_count + 1)


def _haul(g: state.Game, brief: Briefing, lacking: int) -> None:
    """Those who have a canister take it to a shaft, and others fetch what more is needed."""
    sites.deliver(g, brief)
    for marine in roster.of_side(g, Side.MARINES):
        lacking -= int(objects.carries_canister(g, marine))
        brief.duties[marine.slot].is_vital |= objects.carries_canister(g, marine)
    for item in range(len(g.items)):
        is_loose = g.items[item].at != NOWHERE and g.items[item].carrier == NO_PIECE
        if (
            lacking > 0
            and is_loose
            and g.mission.portables[item].canister
            and errands.has_room(brief)
        ):
            _fetch(g, brief, ObjectId(item))
            lacking -= 1


def _seal(g: state.Game, brief: Briefing, count: int) -> None:
    """The entry areas that are nearest to a marine who can seal them."""
    for entry in range(len(g.entries)):
        brief.openness[entry] = FAR
        onto = g.mission.entries[entry].onto
        for marine in roster.of_side(g, Side.MARINES):
            if runners.can_seal(g, marine, entry) and not entries.is_sealed(g, EntryId(entry)):
                steps = atlas.steps(brief.atlas, onto, atlas.whereabouts(g, marine))
                brief.openness[entry] = min(brief.openness[entry], steps)
    for _ in range(count):
        nearest = 0
        for entry in range(len(g.entries)):
            if brief.openness[entry] < brief.openness[nearest]:
                nearest = entry
        if len(g.entries) == 0 or brief.openness[nearest] == FAR or not errands.has_room(brief):
            return
        brief.openness[nearest] = FAR
        onto = g.mission.entries[nearest].onto
        errand = errands.add(brief, Task.SEAL, nearest)
        if runners.sealing_deed(g, nearest) != Kind.SEAL:
            errands.confront(g, brief, errand, onto, False)
        else:
            errands.aim_at_square(brief, errand, onto, 0)
        errands.spread(g, brief, errand)


def _hunt(g: state.Game, brief: Briefing, unit: int) -> None:
    """After that unit if it is in play, or else after any enemy, or else to the entry areas."""
    errand = errands.add(brief, Task.HUNT, unit)
    is_in_play = False
    for enemy in roster.of_side(g, Side.STEALERS):
        is_in_play |= roster.profile(g, enemy).unit == unit
    for enemy in roster.of_side(g, Side.STEALERS):
        if not is_in_play or roster.profile(g, enemy).unit == unit:
            errands.confront(g, brief, errand, atlas.whereabouts(g, enemy), False)
    for entry in range(len(g.entries) if g.forces[Side.STEALERS].piece_count == 0 else 0):
        errands.confront(g, brief, errand, g.mission.entries[entry].onto, False)
    errands.spread(g, brief, errand)
