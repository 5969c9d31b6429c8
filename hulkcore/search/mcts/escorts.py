"""The marines without an errand go with those who have one, and keep out of their way."""

from hulkcore.kernels.layout import NOWHERE, Square
from hulkcore.rules import aims, roster, squares, state
from hulkcore.rules.terms import Side
from hulkcore.search.mcts import atlas, errands
from hulkcore.search.mcts.errands import FAR, NO_ERRAND, Briefing, Task
from hulkcore.search.mcts.weights import ONE


def send(g: state.Game, brief: Briefing) -> None:
    """Each makes for a square near the nearest runner's goal that is off every runner's route."""
    count = brief.errand_count
    for number in range(count):
        if brief.errands[number].runner >= 0:
            _trace_route(g, brief, number)
    for marine in roster.of_side(g, Side.MARINES):
        led = _errand_to_escort(g, brief, marine, count)
        if brief.duties[marine.slot].errand == NO_ERRAND and led != NO_ERRAND:
            _make_way(g, brief, marine, brief.errands[led])
    for marine in roster.of_side(g, Side.MARINES):
        duty = brief.duties[marine.slot]
        led = _errand_to_escort(g, brief, marine, count)
        if duty.errand != NO_ERRAND or led == NO_ERRAND:
            continue
        if brief.errands[led].escort == NO_ERRAND and errands.has_room(brief):
            _add_escort(g, brief, brief.errands[led])
        duty.errand = brief.errands[led].escort


def _errand_to_escort(g: state.Game, brief: Briefing, marine: state.Piece, count: int) -> int:
    best = NO_ERRAND
    least = FAR
    for number in range(count):
        if brief.errands[number].runner >= 0:
            runner = atlas.whereabouts(g, g.pieces[brief.errands[number].runner])
            steps = atlas.steps(brief.marches, runner, atlas.whereabouts(g, marine))
            if steps < least:
                best = number
                least = steps
    return best


def _make_way(g: state.Game, brief: Briefing, marine: state.Piece, led: errands.Errand) -> None:
    """One who is just in front of the runner steps aside, or else goes on ahead of him."""
    known = brief.marches
    here = atlas.whereabouts(g, marine)
    runner = atlas.whereabouts(g, g.pieces[led.runner])
    is_ahead = atlas.steps(known, led.goal, here) < atlas.steps(known, led.goal, runner)
    is_close = atlas.steps(known, runner, here) * ONE <= max(brief.weights.vanguard, ONE)
    if not (brief.on_route[here] and is_ahead and is_close):
        return
    if led.task != Task.EXIT:
        _clear_a_lay_by(g, brief, here, runner)
    elif errands.has_room(brief):
        errand = errands.add(brief, Task.ESCORT, 0)
        brief.errands[errand].runner = led.runner
        brief.duties[marine.slot].errand = errand
        errands.aim_at_square(brief, errand, led.goal, 0)
        errands.spread(g, brief, errand)


def _clear_a_lay_by(g: state.Game, brief: Briefing, here: Square, runner: Square) -> None:
    """Those who stand between him and the nearest free square must give way too."""
    known = brief.marches
    best = NOWHERE
    least = FAR
    for number in range(len(g.board.tiles)):
        square = Square(number)
        steps = atlas.steps(known, here, square)
        is_free = not brief.on_route[square] and not squares.is_occupied(g, square)
        if is_free and steps < least and steps <= atlas.steps(known, runner, square):
            best = square
            least = steps
    index = -1 if best == NOWHERE else atlas.downhill(known, here, best)
    while index >= 0 and known.links[index].square != best:
        link = known.links[index]
        brief.on_route[link.square] = True
        if link.corner != NOWHERE:
            brief.on_route[link.corner] = True
        index = atlas.downhill(known, link.square, best)


def _add_escort(g: state.Game, brief: Briefing, led: errands.Errand) -> None:
    led.escort = errands.add(brief, Task.ESCORT, 0)
    brief.errands[led.escort].runner = led.runner
    for square in range(len(g.board.tiles)):
        if not brief.on_route[square]:
            steps = atlas.steps(brief.marches, led.goal, square)
            errands.aim_at_square(brief, led.escort, square, steps * brief.weights.lay_by // ONE)
    errands.spread(g, brief, led.escort)


def _trace_route(g: state.Game, brief: Briefing, number: int) -> None:
    """With the corners that it cuts, where a bystander would block it too."""
    errand = brief.errands[number]
    square = atlas.whereabouts(g, g.pieces[errand.runner])
    end = atlas.pose(square, 0)
    least = FAR
    for where in range(len(brief.ring)):
        steps = atlas.steps(brief.marches, square, aims.square_of(where))
        if errands.points(brief, number, where) == 0 and steps < least:
            end = where
            least = steps
    errand.goal = aims.square_of(end)
    if errand.task in (Task.BURN, Task.SEAL) and atlas.ahead(g, end) != NOWHERE:
        brief.on_route[atlas.ahead(g, end)] = True
    if errand.task == Task.BURN and roster.profile(g, g.pieces[errand.runner]).spares_friends:
        for target in squares.listed(g.mission.areas, errand.subject):
            brief.on_route[target] = True  # he would hold his fire for anyone who stood there
    brief.on_route[square] = True
    index = atlas.downhill(brief.marches, square, errand.goal)
    while index >= 0:
        link = brief.marches.links[index]
        brief.on_route[link.square] = True
        if link.corner != NOWHERE:
            brief.on_route[link.corner] = True
        index = atlas.downhill(brief.marches, link.square, errand.goal)
