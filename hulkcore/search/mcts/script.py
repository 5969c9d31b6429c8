"""The scripted policy: which piece moves next, its moves, and the actions that carry one out.

It reads only what the side to act may know.
"""

from typing import Final

from hulkcore.kernels.layout import NOWHERE
from hulkcore.rules import (
    actions,
    aims,
    command,
    engine,
    native,
    roster,
    squares,
    state,
    teams,
    vision,
)
from hulkcore.rules.terms import NO_PIECE, Action, Kind, Side, Slot, Step
from hulkcore.search.mcts import (
    atlas,
    auguries,
    crossings,
    drills,
    errands,
    gaze,
    labours,
    lures,
    minds,
    moves,
    munitions,
    musters,
    paying,
    replies,
    sorcery,
    swarm,
    tactics,
)
from hulkcore.search.mcts.atlas import NO_POSE
from hulkcore.search.mcts.minds import Mind
from hulkcore.search.mcts.moves import NO_ACTION

_ROUNDS: Final = 3
"""The marines are gone through again, as long as there are command points."""
_PRESSING: Final = 8
"""An enemy so many steps away makes it worth keeping points for reactions."""
_BESIDE_THE_GOAL: Final = 3
_LAST_IN_LINE: Final = 1 << 30


def list_moves(g: state.Game, mind: Mind, out: moves.Options, limit: int) -> None:
    """The best moves of the next piece in line, or the best answers. There is always one."""
    moves.reset(out, limit)
    if g.mission.has_armies and musters.is_asked(g):
        musters.list_answers(g, mind, out)
        return
    if g.doing.step != Step.ACT:
        replies.list_answers(g, mind, out)
        return
    slot = next_in_line(g, mind)
    out.round = mind.intent.round
    if slot == NO_PIECE:
        moves.offer(out, moves.answer(_closing_action(g)), 0)
    elif roster.is_prone(g, g.pieces[slot]):
        labours.list_rises(g, mind, g.pieces[slot], out)
    elif g.to_act == Side.MARINES:
        tactics.list_moves(g, mind, g.pieces[slot], out)
    else:
        swarm.list_moves(g, mind, g.pieces[slot], out)
    if g.mission.has_cards:
        sorcery.offer_casts(g, slot, out)
    if g.mission.has_armies:
        if slot != NO_PIECE:
            drills.offer(g, mind, g.pieces[slot], out)
        auguries.offer_cards(g, mind, out)


def _closing_action(g: state.Game) -> Action:
    """A Commander first gives out the points that he has no use for, to the squad with fewest."""
    best = actions.plain(Kind.END_TURN)
    least = _LAST_IN_LINE
    for squad in range(len(g.pools) if g.mission.has_teams else 0):
        grant = actions.plain(Kind.GRANT_CP, actions.aimed(squad))
        points = g.pools[squad].drawn - g.pools[squad].spent + g.pools[squad].granted
        if points < least and engine.judge_candidate(g, grant) >= 0:
            best = grant
            least = points
    return best


def next_in_line(g: state.Game, mind: Mind) -> Slot:
    """The active piece, and then those in front, since nobody can pass them."""
    open_phase(g, mind)
    if g.to_act == Side.STEALERS:
        lures.scent(g, mind)
    while True:
        best = NO_PIECE
        least = _LAST_IN_LINE
        for piece in roster.of_side(g, g.to_act):
            if _may_move(g, mind, piece):
                place = _place_in_line(g, mind, piece)
                if place < least:
                    best = piece.slot
                    least = place
        if best != NO_PIECE or g.to_act == Side.STEALERS or mind.intent.round == _ROUNDS - 1:
            return best
        mind.intent.round += 1
        mind.intent.last_mover = NO_PIECE
    return NO_PIECE


@native.exported
def phase_of(g: state.Game) -> int:
    return (g.turn * 2 + g.to_act) << 8 | g.seat


def open_phase(g: state.Game, mind: Mind) -> None:
    phase = phase_of(g)
    if phase == mind.intent.phase:
        return
    mind.intent.phase = phase
    mind.intent.round = 0
    mind.intent.last_mover = NO_PIECE
    for slot in range(len(mind.intent.rested)):
        mind.intent.rested[slot] = 0
    mind.intent.pack = 0
    if g.to_act == Side.MARINES:
        for marine in roster.of_side(g, Side.MARINES):
            here = atlas.whereabouts(g, marine)
            for enemy in roster.of_side(g, Side.STEALERS):
                steps = atlas.steps(mind.brief.atlas, here, atlas.whereabouts(g, enemy))
                mind.intent.pack += int(steps <= _PRESSING)


def rest(mind: Mind, slot: Slot) -> None:
    mind.intent.rested[slot] = mind.intent.round + 1


def _may_move(g: state.Game, mind: Mind, piece: state.Piece) -> bool:
    intent = mind.intent
    if intent.rested[piece.slot] > intent.round:
        return False
    if not teams.is_in_hand(g, piece) or roster.is_waiting(piece):
        return False
    if mind.intent.round > 0:
        return command.left(g, piece) > 0 and (not piece.overwatch or _is_pressed(g, mind, piece))
    return piece.ap > 0 or piece.slot == g.active


def _is_pressed(g: state.Game, mind: Mind, marine: state.Piece) -> bool:
    """Or else he has an errand of his own. Few others would give up their overwatch."""
    if errands.task_of(mind.brief, marine) not in (errands.Task.ESCORT, errands.Task.POST):
        return True
    for enemy in roster.of_side(g, Side.STEALERS):
        is_near = atlas.steps(mind.brief.atlas, marine.at, atlas.whereabouts(g, enemy)) <= _PRESSING
        if is_near and enemy.at != NOWHERE and vision.sees(g, marine, enemy.at):
            return True
    return False


def _place_in_line(g: state.Game, mind: Mind, piece: state.Piece) -> int:
    if piece.slot == mind.intent.last_mover:
        return -3
    if piece.slot == g.active and mind.intent.round == 0:
        return -2
    if g.mission.has_armies and drills.gives_orders(g, piece):
        return -1
    if piece.side == Side.STEALERS:
        return lures.of(g, mind, piece)
    brief = mind.brief
    errand = brief.duties[piece.slot].errand
    if errands.task_of(brief, piece) == errands.Task.ESCORT:
        errand = brief.duties[brief.errands[errand].runner].errand
    if errand != errands.NO_ERRAND and brief.errands[errand].goal != NOWHERE:
        steps = atlas.steps(brief.marches, brief.errands[errand].goal, atlas.whereabouts(g, piece))
        is_escort = errands.task_of(brief, piece) == errands.Task.ESCORT
        if is_escort and not brief.on_route[atlas.whereabouts(g, piece)]:
            if g.mission.rules.overwatch_hits_friends:
                return errands.FAR + steps  # his overwatch would bar the route
            return 0 if steps < _BESIDE_THE_GOAL else steps + 1
        return steps + 1
    return errands.points(brief, errand, atlas.pose_of(g, piece))


@native.exported
def adopt(g: state.Game, mind: Mind, move: int) -> None:
    """Take up a move that was listed for this position."""
    slot = moves.piece(move)
    if slot == NO_PIECE:
        mind.intent.answer = moves.deed(move)
        return
    open_phase(g, mind)
    piece = g.pieces[slot]
    mind.intent.round = moves.round_of(move)
    mind.intent.rested[slot] = 0
    mind.intent.mover = slot
    mind.intent.last_mover = slot
    mind.intent.origin = piece.at
    mind.intent.deed = moves.deed(move)
    mind.intent.scene = gaze.outline(g)
    mind.intent.path_length = 0
    where = moves.destination(move)
    if where == NO_POSE or (piece.at != NOWHERE and where == atlas.pose_of(g, piece)):
        return
    if mind.walker != slot and piece.side == Side.MARINES:
        tactics.explore(g, mind, piece)
    elif mind.walker != slot:
        swarm.explore(g, mind, piece)
    _lay_path(mind, where)


def _lay_path(mind: Mind, where: int) -> None:
    """The walk may reach the square with another facing, and then it ends with a turn."""
    if mind.footprints[where].stamp != mind.walk:
        mind.intent.path[0] = where
        mind.intent.path_length = 1
        arrival = NO_POSE
        for index in range(mind.walked_count):
            if aims.square_of(mind.walked[index]) == aims.square_of(where):
                arrival = mind.walked[index]
        where = arrival
    while where != NO_POSE and mind.intent.path_length < minds.LONGEST_PATH:
        mind.intent.path[mind.intent.path_length] = where
        mind.intent.path_length += 1
        where = mind.footprints[where].earlier


@native.exported
def follow(g: state.Game, mind: Mind) -> Action:
    """The next action of the move in hand, which is legal; or NO_ACTION if a move is needed.

    A walk is given up when a piece has come or gone, or a door has moved. A free shot at an enemy
    is always taken.
    """
    action = mind.intent.answer
    mind.intent.answer = NO_ACTION
    if action == NO_ACTION and g.doing.step == Step.ACT:
        if g.free_shot != NO_PIECE:
            action = _free_shot(g, g.pieces[g.free_shot])
        if action == NO_ACTION and mind.intent.mover != NO_PIECE:
            action = _next_of_move(g, mind, g.pieces[mind.intent.mover])
    if action != NO_ACTION:
        mind.walker = NO_PIECE
    return action


def _free_shot(g: state.Game, shooter: state.Piece) -> Action:
    shot = paying.nearest_shot(g, shooter)
    better = munitions.better_than(g, shooter, shot)
    return better if better != NO_ACTION and engine.judge_candidate(g, better) == 0 else shot


def _next_of_move(g: state.Game, mind: Mind, piece: state.Piece) -> Action:
    if gaze.outline(g) != mind.intent.scene or piece.side != g.to_act or piece.serial == 0:
        mind.intent.mover = NO_PIECE
        return NO_ACTION
    step = _next_step(g, mind, piece)
    if g.mission.has_cards and sorcery.has_come_in_range(g, mind, piece):
        mind.intent.mover = NO_PIECE
        return NO_ACTION
    if step == NO_ACTION and g.mission.has_armies:
        prelude = drills.prelude(g, mind, piece, mind.intent.deed)
        if prelude != NO_ACTION:
            _plan_to_turn_back(g, mind, piece, prelude)
            return prelude
    wanted = mind.intent.deed if step == NO_ACTION else step
    action = NO_ACTION if wanted == NO_ACTION else paying.legal_form(g, wanted)
    if step == NO_ACTION or action == NO_ACTION:
        mind.intent.mover = NO_PIECE
        if action == NO_ACTION or actions.kind(action) in (Kind.OVERWATCH, Kind.GUARD):
            rest(mind, piece.slot)
    return action


def _plan_to_turn_back(g: state.Game, mind: Mind, piece: state.Piece, action: Action) -> None:
    """After a turn that only uses up a point."""
    if actions.kind(action) == Kind.TURN and piece.ap > 1:
        mind.intent.path[0] = atlas.pose_of(g, piece)
        mind.intent.path_length = 1


def _next_step(g: state.Game, mind: Mind, piece: state.Piece) -> Action:
    while mind.intent.path_length > 0:
        where = mind.intent.path[mind.intent.path_length - 1]
        square = aims.square_of(where)
        if piece.at != NOWHERE and g.board.tiles[piece.at].level != g.board.tiles[square].level:
            kind = crossings.deed(g, piece, piece.at, square)
            return actions.by(piece.slot, kind, actions.aimed(square))
        has_facing = piece.at != NOWHERE and not roster.is_blip(g, piece)
        if has_facing and piece.facing != aims.facing_of(where):
            return actions.by(piece.slot, Kind.TURN, actions.aimed(detail=aims.facing_of(where)))
        if piece.at != square:
            kind = Kind.OPEN_DOOR if squares.has_closed_door(g, square) else Kind.MOVE
            return actions.by(piece.slot, kind, actions.aimed(square))
        mind.intent.path_length -= 1
    return NO_ACTION


@native.exported_without_gil
def next_action(g: state.Game, mind: Mind) -> Action:
    """Of the move in hand, or else of the best one."""
    action = follow(g, mind)
    while action == NO_ACTION:
        list_moves(g, mind, mind.own, 1)
        adopt(g, mind, mind.own.best[0].move)
        action = follow(g, mind)
    return action
