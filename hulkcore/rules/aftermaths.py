"""What follows a deed: overwatch, blips coming into sight, and the chance of a reaction."""

from hulkcore.kernels.layout import NOWHERE, Square
from hulkcore.rules import (
    activation,
    agenda,
    command,
    reactions,
    roster,
    snap_fire,
    squares,
    state,
    victory,
    vision,
)
from hulkcore.rules.terms import NO_PIECE, Step


def run(g: state.Game, frame: state.Frame) -> None:
    """`frame.remaining` is the deed's `activation.Stir`."""
    if frame.remaining == activation.Stir.MAY_END_GAME and victory.settle(g):
        return
    if g.mission.rules.shots_precede_answers and _awaits_free_shot(g, frame):
        agenda.repeat(g)
        agenda.push(g, Step.FREE_SHOT, side=frame.side)
        agenda.push(g, Step.REVEAL)
        return
    enemy = roster.enemy_of(frame.side)
    other = _other_scene(g, frame)
    seen = other if frame.square == NOWHERE else frame.square
    if seen != NOWHERE and reactions.find_witnesses(g, enemy, seen, other):
        if g.mission.rules.reactions_spare_bystanders:
            roster.extras(g).provoker_at = _actor_at(g, frame)
        if g.mission.rules.joint_reactions:
            agenda.push(g, Step.COMMITMENTS, side=enemy)
        agenda.push(g, Step.REACT, side=enemy, square=seen)
    if other != NOWHERE and g.mission.rules.doors_provoke and _is_blip_at(g, _actor_at(g, frame)):
        agenda.push(g, Step.FIRE_AT_OPENER, side=enemy, square=_actor_at(g, frame))
    agenda.push(g, Step.REVEAL)
    if draws_fire(g, frame):
        snap_fire.provoke(g, enemy, g.pieces[frame.piece])
    if frame.remaining == activation.Stir.NOTHING and agenda.top(g).step == Step.REVEAL:
        agenda.drop_top(g)


def _awaits_free_shot(g: state.Game, aftermath: state.Frame) -> bool:
    """Whether a step or a turn that has earned a shot could be answered before it."""
    if aftermath.piece == NO_PIECE or aftermath.piece != g.free_shot:
        return False
    enemy = roster.enemy_of(aftermath.side)
    may_react = g.mission.rules.reactions and command.has_pool(g, enemy)
    if not may_react and not g.mission.sides[enemy].may_watch:
        return False
    for model in roster.of_side(g, enemy):
        if (
            may_react
            and reactions.might_react(g, model)
            and vision.sees(g, model, aftermath.square)
        ):
            return True
        if snap_fire.is_watching(g, model, g.pieces[aftermath.piece]):
            return True
    return False


def draws_fire(g: state.Game, aftermath: state.Frame) -> bool:
    return aftermath.piece != NO_PIECE and g.pieces[aftermath.piece].serial != 0


def _actor_at(g: state.Game, aftermath: state.Frame) -> Square:
    """The aftermath does not name a blip, which is noticed only if it stands and works a door."""
    return roster.extras(g).mover_was_at if aftermath.square == NOWHERE else aftermath.square


def _is_blip_at(g: state.Game, square: Square) -> bool:
    if square == NOWHERE or not squares.is_occupied(g, square):
        return False
    return roster.is_blip(g, squares.occupant(g, square))


def run_fire_at_opener(g: state.Game, frame: state.Frame) -> None:
    """A blip has worked a door. If that has converted it, the model on its square draws fire."""
    if squares.is_occupied(g, frame.square) and not _is_blip_at(g, frame.square):
        vision.remember(g, NO_PIECE)
        agenda.push(g, Step.REVEAL)
        snap_fire.provoke(g, frame.side, squares.occupant(g, frame.square))


def _other_scene(g: state.Game, aftermath: state.Frame) -> Square:
    """Where else the deed could be seen: the square that was left, a birth, or a door."""
    rules = g.mission.rules
    if rules.departures_provoke and aftermath.piece != NO_PIECE:
        has_stepped = g.kits[aftermath.piece].just_moved
        if has_stepped:
            return roster.extras(g).mover_was_at
        if roster.extras(g).born_at != NOWHERE:
            return roster.extras(g).born_at
    if rules.doors_provoke and aftermath.side == g.turn_of:
        return roster.extras(g).changed_door
    if rules.closing_doors_provoke and aftermath.side == g.turn_of:
        doorway = roster.extras(g).changed_door
        if doorway != NOWHERE and squares.has_closed_door(g, doorway):
            return doorway
    return NOWHERE
