"""A melta-bomb clears its square, and leaves a pitfall that is molten until the Stealers' end."""

from hulkcore.kernels.layout import Square
from hulkcore.rules import doors, fixtures, ground, log, objects, refusals, squares, state, traits
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import DoorState, ObjectId


def judge(g: state.Game, shooter: state.Piece, square: Square) -> Verdict:
    if ground.has(g, square, ground.HOLE | ground.MOLTEN | ground.SHAFT | ground.CHUTE):
        return refusals.refuse(Refusal.TERRAIN_IN_THE_WAY)
    if traits.would_hit_a_friend_on(g, shooter, square):
        return refusals.refuse(Refusal.FRIEND_IN_THE_WAY)
    return refusals.FREE


def run(g: state.Game, frame: state.Frame) -> None:
    """Its roll has been made. Whatever has survived that keeps the floor whole."""
    square = frame.square
    if squares.is_occupied(g, square) or squares.has_closed_door(g, square):
        return
    if doors.is_in_state(g, square, DoorState.OPEN):
        doors.wreck(g, square, frame.piece)
    fixtures.blast(g, square)
    fixtures.settle(g, ground.BLASTED, frame.piece, fixtures.WITH_NO_ROLL)
    for item in range(len(g.items)):
        if g.items[item].at == square and not g.mission.portables[item].canister:
            objects.destroy(g, ObjectId(item))
    ground.change(g, square, 0, ground.MOLTEN)
    log.note(g, Happening.MELTED, frame.piece, at=square)


def cool(g: state.Game) -> None:
    has_cooled = False
    for number in range(len(g.ground)):
        if g.ground[number] & ground.MOLTEN != 0:
            ground.change(g, Square(number), ground.MOLTEN, ground.PITFALL)
            log.attach_square(g, Square(number))
            has_cooled = True
    if has_cooled:
        log.note(g, Happening.COOLED)
