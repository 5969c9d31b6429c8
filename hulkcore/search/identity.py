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
    if roster.has_extras(g):
        _tidy_sight(g, roster.extras(g))
        _tidy_deed(g, roster.extras(g))
        _tidy_seats(g, roster.extras(g))


def clear_spent_frames(g: state.Game) -> None:
    for depth in range(g.agenda_depth, len(g.agenda)):
        flat.clear(g.agenda[depth])


def _tidy_sight(g: state.Game, extras: state.Extras) -> None:
    may_reveal = _is_due(g, Step.AFTERMATH) or _is_due(g, Step.REVEAL)
    if g.mission.rules.earlier_sight_bars_placing and not may_reveal:
        extras.mover = NO_PIECE
        for square in range(len(g.earlier_floor.cells)):
            g.earlier_floor.cells[square] = 0
    if extras.mover == NO_PIECE:
        extras.mover_faced = Facing.NONE


def _tidy_deed(g: state.Game, extras: state.Extras) -> None:
    if not _is_due(g, Step.AFTERMATH):
        extras.born_at = NOWHERE
        if extras.mover == NO_PIECE:
            extras.mover_was_at = NOWHERE
        if not _is_due(g, Step.SNAP_FIRE) and not _is_due(g, Step.FIRE_AT_OPENER):
            extras.changed_door = NOWHERE
    enemy = roster.enemy_of(g.turn_of)
    may_react = _is_due(g, Step.REACT) or _is_due(g, Step.COMMITMENTS)
    if not may_react and not _is_due(g, Step.FREE_SHOT, enemy):
        extras.provoker_at = NOWHERE
    if g.conversion.blip.serial == 0:
        extras.hatching = ProfileId(0)
        extras.brood = 0


def _tidy_seats(g: state.Game, extras: state.Extras) -> None:
    was_spotted = g.conversion.blip.serial != 0 and not g.conversion.voluntary
    if not was_spotted and not _is_due(g, Step.FACE_SPOTTED_MODEL):
        extras.spotter = 0
    if g.phase != Phase.ACTION:
        extras.seat_in_hand = 0
        extras.hand_overs = 0
        extras.finished_seats = 0


def _is_due(g: state.Game, step: Step, side: Side = Side.NONE) -> bool:
    """Whether it is in hand or on the agenda, and if a side is given, for that side."""
    for depth in range(g.agenda_depth + 1):
        frame = g.doing if depth == g.agenda_depth else g.agenda[depth]
        if frame.step == step and side in (Side.NONE, frame.side):
            return True
    return False
