"""The candidates of a decision: every legal action, each once, and some that are not.

Listing judges them all. A playout draws one at a time and judges only that, which is as uniform.
"""

from hulkcore.kernels.flat import Array
from hulkcore.kernels.layout import Facing
from hulkcore.kernels.records import Long, Record
from hulkcore.rules import actions, aims, command, state
from hulkcore.rules.terms import Action, Kind, Slot

# The numbers here are all Long, a type that no array's bounds have. The C compiler then knows that
# writing one moves no array, and keeps the bounds in registers.


class Offer(Record):
    """All the deeds of one piece: `count` of them, or twice that if it has command points."""

    stop: Long  # the number of candidates in this offer and those before it
    count: Long
    spot: Long
    piece: Long
    command_points: Long


class Menu(Record):
    offer_count: Long
    deed_total: Long
    single_count: Long
    legal_count: Long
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
    count = g.mission.candidate_counts[row(g, piece, spot)]
    points = command.left(g, piece)
    out.deed_total += 2 * count if points > 0 else count
    offer = out.offers[out.offer_count]
    out.offer_count += 1
    offer.stop = out.deed_total
    offer.count = count
    offer.spot = spot
    offer.piece = piece.slot
    offer.command_points = points


def row(g: state.Game, piece: state.Piece, spot: int) -> int:
    """Of `Mission.candidates`."""
    return piece.profile * g.mission.spot_count + spot
