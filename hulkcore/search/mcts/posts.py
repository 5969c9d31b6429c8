"""Where marines should stand: to guard a wall, or to shut every entry area."""

from typing import Final

from hulkcore.kernels.layout import FACINGS, NOWHERE, Square
from hulkcore.rules import aims, entries, roster, state
from hulkcore.rules.terms import NO_DOOR, NO_WALL, EntryId, Kind, Side
from hulkcore.search.mcts import atlas, errands
from hulkcore.search.mcts.errands import Briefing, Task
from hulkcore.search.mcts.weights import ONE

_SWAPPING_ROUNDS: Final = 2


def ward(g: state.Game, brief: Briefing) -> Square:
    """By a wall that the Stealers must breach, or at an exit that they must leave by."""
    for where in range(len(g.mission.wall_at)):
        wall = g.mission.wall_at[where]
        if wall != NO_WALL and brief.walls_at_stake >> wall & 1 != 0:
            return aims.square_of(where)
    for square in range(len(g.board.tiles) if brief.stealers_escape else 0):
        if g.mission.exit_at[square]:
            return Square(square)
    return NOWHERE


def guard(g: state.Game, brief: Briefing) -> None:
    """A post for each marine. The first look down the longest stretches of the ways in."""
    for entry in range(len(g.entries)):
        brief.openness[entry] = 0 if entries.is_sealed(g, EntryId(entry)) else ONE
    gunners = 0
    for marine in roster.of_side(g, Side.MARINES):
        gunners += int(_is_gunner(g, marine))
    for number in range(min(g.forces[Side.MARINES].piece_count, errands.MOST_ERRANDS)):
        _count_traffic(g, brief)
        weights = brief.weights
        reluctance = weights.post_distance if number < gunners else weights.reserve_distance
        post = _best_post(g, brief, reluctance)
        errand = errands.add(brief, Task.POST, post)
        errands.aim_at(brief, errand, post, 0)
        errands.spread(g, brief, errand)
        _cover_ways_through(g, brief, aims.square_of(post))
    _man_posts(g, brief)


def _count_traffic(g: state.Game, brief: Briefing) -> None:
    for number in range(len(brief.traffic)):
        brief.traffic[number] = 0
    for entry in range(len(g.entries)):
        index = atlas.downhill(brief.atlas, g.mission.entries[entry].onto, brief.ward)
        while index >= 0:
            link = brief.atlas.links[index]
            brief.traffic[link.square] += brief.openness[entry]
            if link.corner != NOWHERE:
                brief.traffic[link.corner] += brief.openness[entry]
            index = atlas.downhill(brief.atlas, link.square, brief.ward)


def _cover_ways_through(g: state.Game, brief: Briefing, square: Square) -> None:
    for entry in range(len(g.entries)):
        onto = g.mission.entries[entry].onto
        by_way_of = atlas.steps(brief.atlas, onto, square) + atlas.steps(
            brief.atlas, square, brief.ward
        )
        if by_way_of <= atlas.steps(brief.atlas, onto, brief.ward) + 1:
            brief.openness[entry] = brief.openness[entry] * brief.weights.post_overlap // ONE


def _best_post(g: state.Game, brief: Briefing, reluctance: int) -> int:
    best = atlas.pose(brief.ward, 0)
    most = 0.0
    for where in range(len(brief.ring)):
        if brief.traffic[aims.square_of(where)] > 0:
            steps = atlas.steps(brief.atlas, brief.ward, aims.square_of(where))
            worth = _watched(g, brief, where) / (ONE + reluctance * steps)
            if worth > most and not _clashes(g, brief, where):
                best = where
                most = worth
    return best


def _watched(g: state.Game, brief: Briefing, where: int) -> int:
    """The traffic that comes down the lane towards him."""
    total = 0
    square = aims.square_of(where)
    through = brief.traffic[square]
    for _ in range(min(brief.atlas.lanes[where], brief.weights.post_lane // ONE)):
        beyond = atlas.ahead(g, atlas.pose(square, where))
        if atlas.steps(brief.atlas, brief.ward, beyond) < atlas.steps(
            brief.atlas, brief.ward, square
        ):
            break
        through = min(through, brief.traffic[beyond])
        total += through
        if g.mission.door_at[beyond] != NO_DOOR:
            through = through * brief.weights.post_door // ONE
        square = beyond
    return total


def _clashes(g: state.Game, brief: Briefing, where: int) -> bool:
    for number in range(brief.errand_count):
        other = brief.errands[number].subject
        if _is_in_lane(g, brief, where, other) or _is_in_lane(g, brief, other, where):
            return True
    return False


def _is_in_lane(g: state.Game, brief: Briefing, where: int, other: int) -> bool:
    square = aims.square_of(where)
    for _ in range(min(brief.atlas.lanes[where], brief.weights.post_lane // ONE) + 1):
        if square == aims.square_of(other):
            return True
        square = atlas.ahead(g, atlas.pose(square, where))
    return False


def _man_posts(g: state.Game, brief: Briefing) -> None:
    """Those who can go on overwatch get the best. Then pairs swap, if that shortens their walks."""
    taken = 0
    for can_watch in range(2):
        for marine in roster.of_side(g, Side.MARINES):
            if _is_gunner(g, marine) == (can_watch == 0):
                brief.duties[marine.slot].errand = taken % brief.errand_count
                taken += 1
    for _ in range(_SWAPPING_ROUNDS if g.turn > 0 else 0):
        for one in roster.of_side(g, Side.MARINES):
            for other in roster.of_side(g, Side.MARINES):
                mine = brief.duties[one.slot].errand
                his = brief.duties[other.slot].errand
                kept = _effort(g, brief, one, mine) + _effort(g, brief, other, his)
                swapped = _effort(g, brief, one, his) + _effort(g, brief, other, mine)
                if swapped < kept and _is_gunner(g, one) == _is_gunner(g, other):
                    brief.duties[one.slot].errand = his
                    brief.duties[other.slot].errand = mine


def _is_gunner(g: state.Game, marine: state.Piece) -> bool:
    return roster.can(g, marine, Kind.OVERWATCH)


def _effort(g: state.Game, brief: Briefing, marine: state.Piece, errand: int) -> int:
    """Squared, so that a file of marines shifts along and none has to pass another."""
    post = aims.square_of(brief.errands[errand].subject)
    steps = atlas.steps(brief.atlas, post, atlas.whereabouts(g, marine))
    return steps * steps


def blockade(g: state.Game, brief: Briefing) -> None:
    """A few zones. With a marine anywhere in each, every entry area has one near it."""
    size = len(g.board.tiles)
    for entry in range(len(g.entries)):
        brief.openness[entry] = int(not entries.is_sealed(g, EntryId(entry)))
    while errands.has_room(brief):
        hub = 0
        for square in range(size):
            brief.traffic[square] = _open_entries_near(g, brief, square, square)
            if brief.traffic[square] > brief.traffic[hub]:
                hub = square
        if brief.traffic[hub] == 0:
            return
        errand = errands.add(brief, Task.BLOCKADE, hub * FACINGS)
        for square in range(size):
            if _open_entries_near(g, brief, square, hub) == brief.traffic[hub]:
                errands.aim_at_square(brief, errand, square, 0)
        errands.spread(g, brief, errand)
        for entry in range(len(g.entries)):
            if g.mission.near_entry[entry * size + hub]:
                brief.openness[entry] = 0


def _open_entries_near(g: state.Game, brief: Briefing, one: int, other: int) -> int:
    count = 0
    for entry in range(len(g.entries)):
        row = entry * len(g.board.tiles)
        if g.mission.near_entry[row + one] and g.mission.near_entry[row + other]:
            count += brief.openness[entry]
    return count
