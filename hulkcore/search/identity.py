"""What makes two positions the same."""

from hulkcore.kernels import digest, flat
from hulkcore.kernels.layout import NOWHERE, Facing
from hulkcore.rules import native, roster, secrets, state
from hulkcore.rules.terms import NO_PIECE, Phase, ProfileId, Side, Step


@native.exported
def of_position(g: state.Game, hashed_bytes: int) -> int:
    """It tidies the position first."""
    tidy(g)
    return digest.after(g.dice, hashed_bytes, 0)


@native.exported
def of_knowledge(g: state.Game, hashed_bytes: int, side: Side, player: int) -> int:
    """A resample keeps all that a side knows, and depends on nothing else. Give it a copy."""
    secrets.resample(g, side, 0)
    tidy(g)
    return digest.after(g.dice, hashed_bytes, 1 + player)


@native.exported
def tidy(g: state.Game) -> None:
    """At a decision, clear what the rules will write before they next read it."""
    clear_spent_frames(g)
    if g.over:
        flat.clear(g.doing)
    if not roster.has_extras(g):
        return
    extras = roster.extras(g)
    if not is_mid_deed(g):
        _forget_deed(g, extras)
    if g.over or g.doing.step == Step.ACT or g.phase != Phase.ACTION:
        extras.provoker_at = NOWHERE
    if g.conversion.blip.serial == 0:
        extras.hatching = ProfileId(0)
        extras.brood = 0
    if g.phase != Phase.ACTION:
        extras.seat_in_hand = 0
        extras.hand_overs = 0
        extras.finished_seats = 0


def clear_spent_frames(g: state.Game) -> None:
    for depth in range(g.agenda_depth, len(g.agenda)):
        flat.clear(g.agenda[depth])


def is_mid_deed(g: state.Game) -> bool:
    """Whether how things stood before the last change may yet be asked."""
    for depth in range(g.agenda_depth):
        if g.agenda[depth].step in (Step.AFTERMATH, Step.REVEAL):
            return True
    return False


def _forget_deed(g: state.Game, extras: state.Extras) -> None:
    extras.mover = NO_PIECE
    extras.mover_was_at = NOWHERE
    extras.mover_faced = Facing.NONE
    extras.changed_door = NOWHERE
    extras.born_at = NOWHERE
    extras.spotter = 0
    if g.mission.rules.earlier_sight_bars_placing:
        for square in range(len(g.earlier_floor.cells)):
            g.earlier_floor.cells[square] = 0
