"""The candidates of a decision: every legal action, each once, and some that are not.

Listing judges them all. A playout draws one at a time and judges only that, which is as uniform.
"""

from hulkcore.kernels import tally
from hulkcore.kernels.flat import Array
from hulkcore.kernels.layout import Facing, Square, Tally
from hulkcore.kernels.records import Long, Record, Shared
from hulkcore.rules import actions, aims, squares, state
from hulkcore.rules.terms import Action, Kind, Slot

# The numbers here are all Long, a type that no array's bounds have. The C compiler then knows that
# writing one moves no array, and keeps the bounds in registers.


class Offer(Record):
    """The deeds of one piece: all as paid for by itself, and then all as commanded."""

    piece: Long
    row: Long  # of `Mission.rows`
    own: Long  # how many are of the first sort
    size: Long  # how many in all


class Menu(Record):
    deeds: Shared[Tally]  # a run for each offer
    single_count: Long
    facing_bits: Long  # 2 if each single stands for one with every facing, all judged alike
    legal_count: Long
    drawn: Long  # the offer that a playout last chose from,
    cost: Long  # and that of the deed
    offers: Array[Offer]
    singles: Array[Action]
    legal: Array[Action]
    promising: Array[Action]  # of the offer that is being listed


def reset(out: Menu) -> None:
    out.deeds.count = 0
    out.deeds.total = 0
    out.single_count = 0
    out.facing_bits = 0
    out.legal_count = 0


def add(out: Menu, action: Action) -> None:
    out.singles[out.single_count] = action
    out.single_count += 1


def add_facing(out: Menu, slot: Slot, facing: Facing) -> None:
    add(out, actions.by(slot, Kind.FACE, actions.aimed(detail=facing)))


def add_places_beside(g: state.Game, out: Menu, origin: Square) -> None:
    for square in squares.listed(g.board.adjacent, origin):
        add(out, actions.plain(Kind.PLACE, actions.aimed(square)))


def add_numbered(out: Menu, slot: Slot, kind: Kind, highest: int) -> None:
    """The action with each number from 1 up, and a pass."""
    for number in range(1, highest + 1):
        add(out, actions.by(slot, kind, actions.aimed(detail=number)))
    add(out, actions.plain(Kind.PASS))


def allow_every_facing(out: Menu) -> None:
    out.facing_bits = 2


def facings(out: Menu) -> int:
    return 1 << out.facing_bits


def faced(out: Menu, single: int, facing: int) -> Action:
    return Action(out.singles[single] | actions.aimed(detail=facing))


def nth_single(out: Menu, number: int) -> Action:
    return faced(out, number >> out.facing_bits, number & facings(out) - 1)


def add_deeds(g: state.Game, out: Menu, piece: state.Piece, own: bool, commanded: bool) -> None:
    """Only for a step that accepts whatever `activation.judge` allows this piece.

    With no way to pay, the offer is written and not counted, which is quicker than a branch.
    """
    runs = out.deeds
    offer = out.offers[runs.count]
    _fill(g, offer, piece, own, commanded)
    runs.total += offer.size
    runs.stops[runs.count] = runs.total
    runs.count += int(offer.size > 0)


def amend(g: state.Game, out: Menu, index: int, own: bool, commanded: bool) -> None:
    """Offer the same piece again, as it now stands."""
    offer = out.offers[index]
    before = offer.size
    _fill(g, offer, g.pieces[offer.piece], own, commanded)
    tally.lengthen(out.deeds, index, offer.size - before)


def _fill(g: state.Game, offer: Offer, piece: state.Piece, own: bool, commanded: bool) -> None:
    place = piece.profile * g.mission.spot_count + aims.spot(g, piece)
    count = g.mission.rows[place].count
    offer.piece = piece.slot
    offer.row = place
    offer.own = count * int(own)
    offer.size = count * (int(own) + int(commanded))
