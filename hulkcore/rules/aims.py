"""The targets worth trying for each family of deeds, from each spot.

A spot is a square with a facing, or an entry area. Its targets never change during a game, so
they can be counted in advance.
"""

from collections.abc import Iterator
from enum import auto
from typing import Final

from hulkcore.kernels import grid
from hulkcore.kernels.layout import FACINGS, NOWHERE, Facing, Square
from hulkcore.kernels.records import Term
from hulkcore.rules import actions, squares, state
from hulkcore.rules.terms import NO_DOOR, Action, Option


class Aim(Term):
    NOTHING = auto()
    FACING = auto()
    ADJACENT = auto()
    DOOR = auto()
    AHEAD = auto()  # and the links
    LINK = auto()
    LANDING = auto()
    IN_ARC = auto()
    OBJECT = auto()
    OBJECT_AND_ADJACENT = auto()
    OBJECT_AND_NEAR = auto()  # its own square too
    ANY_FACING = auto()
    ENTRY = auto()
    ANY_ENTRY = auto()
    SALVO = auto()
    ORDNANCE = auto()
    ANYWHERE = auto()
    LEAP = auto()
    ORDER = auto()
    LOAD = auto()


LARGEST_SALVO: Final = 12
_SALVOS: Final = LARGEST_SALVO - 1  # a single missile is a shot


def is_wide(aim: Aim) -> bool:
    """On an open board, such targets are thousands."""
    return aim in (Aim.IN_ARC, Aim.SALVO, Aim.ORDNANCE, Aim.ANYWHERE)


def spot(g: state.Game, piece: state.Piece) -> int:
    """A menu asks it of every piece, and a branch would often be mispredicted."""
    on_board = piece.at * FACINGS + piece.facing % FACINGS
    in_entry = len(g.floor.cells) * FACINGS + piece.entry
    all_ones_if_nowhere = piece.at >> 63
    return on_board + (in_entry - on_board & all_ones_if_nowhere)


def is_entry(g: state.Game, where: int) -> bool:
    return square_of(where) >= len(g.board.tiles)


def square_of(where: int) -> Square:
    return Square(where // FACINGS)


def facing_of(where: int) -> Facing:
    return Facing(where % FACINGS)


def count_in_arc(g: state.Game, where: int) -> int:
    return squares.count_listed(g.board.arcs, where) + squares.count_listed(g.mission.across, where)


def nth_in_arc(g: state.Game, where: int, number: int) -> Square:
    on_its_level = squares.count_listed(g.board.arcs, where)
    if number < on_its_level:
        return squares.nth_listed(g.board.arcs, where, number)
    return squares.nth_listed(g.mission.across, where, number - on_its_level)


def in_arc(g: state.Game, where: int) -> Iterator[Square]:
    """Every square that could ever be shot at from a spot on the board."""
    for number in range(count_in_arc(g, where)):
        yield nth_in_arc(g, where, number)


def count(g: state.Game, aim: Aim, where: int) -> int:
    square = square_of(where)
    if aim == Aim.NOTHING:
        return 1
    if is_entry(g, where):
        if aim == Aim.DOOR:
            return int(g.mission.door_at[_onto(g, where)] != NO_DOOR)
        return int(aim in (Aim.ADJACENT, Aim.AHEAD))
    if aim == Aim.FACING:
        return FACINGS - 1
    if aim == Aim.ADJACENT:
        return squares.count_listed(g.board.adjacent, square)
    if aim == Aim.DOOR:
        return squares.count_listed(g.mission.doors_near, square)
    if aim == Aim.AHEAD:
        ahead = int(grid.neighbour(g.board, square, 2 * where) != NOWHERE)
        return squares.count_listed(g.mission.links, square) + ahead
    if aim == Aim.LINK:
        return squares.count_listed(g.mission.links, square)
    if aim == Aim.LANDING:
        return squares.count_listed(g.mission.landings, square)
    if aim == Aim.IN_ARC:
        return count_in_arc(g, where)
    if aim == Aim.OBJECT:
        return len(g.items)
    if aim == Aim.ANY_FACING:
        return FACINGS
    if aim == Aim.ENTRY:
        return _entries_onto(g, square, len(g.entries))
    if aim == Aim.ANY_ENTRY:
        return len(g.entries)
    if aim == Aim.SALVO:
        return _SALVOS * count_in_arc(g, where)
    if aim == Aim.ORDNANCE:
        return len(g.mission.ordnance) * count_in_arc(g, where)
    if aim == Aim.ANYWHERE:
        return len(g.board.tiles)
    if aim == Aim.LEAP:
        return _leaps_from(g, square, FACINGS)
    if aim == Aim.ORDER:
        return len(Option) - Option.SHOOT
    if aim == Aim.LOAD:
        return len(g.mission.ordnance)
    places = squares.count_listed(g.board.adjacent, square) + int(aim == Aim.OBJECT_AND_NEAR)
    return len(g.items) * places


def nth(g: state.Game, aim: Aim, where: int, number: int) -> Action:
    square = square_of(where)
    if aim == Aim.NOTHING:
        return actions.NOTHING
    if is_entry(g, where):
        return actions.aimed(_onto(g, where))
    if aim == Aim.FACING:
        return actions.aimed(detail=(where + 1 + number) % FACINGS)
    if aim == Aim.ADJACENT:
        return actions.aimed(squares.nth_listed(g.board.adjacent, square, number))
    if aim == Aim.DOOR:
        return actions.aimed(squares.nth_listed(g.mission.doors_near, square, number))
    if aim == Aim.AHEAD and number == squares.count_listed(g.mission.links, square):
        return actions.aimed(grid.neighbour(g.board, square, 2 * where))
    if aim in (Aim.AHEAD, Aim.LINK):
        return actions.aimed(squares.nth_listed(g.mission.links, square, number))
    if aim == Aim.LANDING:
        return actions.aimed(squares.nth_listed(g.mission.landings, square, number))
    if aim == Aim.IN_ARC:
        return actions.aimed(nth_in_arc(g, where, number))
    if aim in (Aim.OBJECT, Aim.ANY_FACING):
        return actions.aimed(detail=number)
    if aim == Aim.ENTRY:
        entry = 0
        while _entries_onto(g, square, entry + 1) <= number:
            entry += 1
        return actions.aimed(entry)
    if aim == Aim.SALVO:
        target = nth_in_arc(g, where, number // _SALVOS)
        return actions.aimed(target, 2 + number % _SALVOS)
    if aim == Aim.ORDNANCE:
        target = nth_in_arc(g, where, number // len(g.mission.ordnance))
        return actions.aimed(target, number % len(g.mission.ordnance))
    if aim in (Aim.ANYWHERE, Aim.ANY_ENTRY):
        return actions.aimed(number)
    if aim == Aim.LEAP:
        way = 0
        while _leaps_from(g, square, way + 1) <= number:
            way += 1
        return actions.aimed(two_ahead(g, square, way))
    if aim in (Aim.ORDER, Aim.LOAD):
        return actions.aimed(number + (Option.SHOOT if aim == Aim.ORDER else len(Option)))
    if number // len(g.items) < squares.count_listed(g.board.adjacent, square):
        square = squares.nth_listed(g.board.adjacent, square, number // len(g.items))
    return actions.aimed(square, number % len(g.items))


def two_ahead(g: state.Game, square: Square, facing: int) -> Square:
    between = grid.neighbour(g.board, square, 2 * facing)
    return NOWHERE if between == NOWHERE else grid.neighbour(g.board, between, 2 * facing)


def _leaps_from(g: state.Game, square: Square, facings: int) -> int:
    found = 0
    for facing in range(facings):
        found += int(two_ahead(g, square, facing) != NOWHERE)
    return found


def _entries_onto(g: state.Game, square: Square, among: int) -> int:
    found = 0
    for entry in range(among):
        found += int(g.mission.entries[entry].onto == square)
    return found


def _onto(g: state.Game, where: int) -> Square:
    return g.mission.entries[where - len(g.board.tiles) * FACINGS].onto
