"""The candidates of a decision: every legal action, each once, and some that are not.

Listing judges them all. A playout draws one at a time and judges only that, which is as uniform.
"""

from hulkcore.kernels.flat import Array
from hulkcore.kernels.layout import Facing
from hulkcore.kernels.records import Record
from hulkcore.rules import actions, aims, command, state
from hulkcore.rules.terms import Action, Kind, Slot


class Offer(Record):
    """All the deeds of one piece: `count` of them, or twice that if `commanded_too`."""

    stop: int  # the number of candidates in this offer and those before it
    count: int
    spot: int
    row: int  # of `Mission.candidates`
    piece: Slot
    commanded_too: bool


class Menu(Record):
    offer_count: int
    deed_total: int
    single_count: int
    legal_count: int
    offers: Array[Offer]
    singles: Array[Action]
    legal: Array[Action]


def reset(out: Menu) -> None:
    out.offer_count = 0
    out.deed_total = 0
    out.single_count = 0
    out.legal_count = 0


def add(out: Menu, action: Action) -> None:
    out.singles[out.single_count] = action
    out.single_count += 1


def add_facing(out: Menu, slot: Slot, facing: Facing) -> None:
    add(out, actions.by(slot, Kind.FACE, actions.aimed(detail=facing)))


def add_numbered(out: Menu, slot: Slot, kind: Kind, highest: int) -> None:
    """The action with each number from 1 up, and a pass."""
    for number in range(1, highest + 1):
        add(out, actions.by(slot, kind, actions.aimed(detail=number)))
    add(out, actions.plain(Kind.PASS))


def add_deeds(g: state.Game, out: Menu, piece: state.Piece) -> None:
    """Only for a step that accepts whatever `activation.judge` allows this piece."""
    spot = aims.spot(g, piece)
    row = piece.profile * g.mission.spot_count + spot
    count = g.mission.candidate_counts[row]
    commanded_too = command.left(g, piece) > 0
    out.deed_total += 2 * count if commanded_too else count
    offer = out.offers[out.offer_count]
    out.offer_count += 1
    offer.stop = out.deed_total
    offer.count = count
    offer.spot = spot
    offer.row = row
    offer.piece = piece.slot
    offer.commanded_too = commanded_too
