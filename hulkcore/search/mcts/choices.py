"""Prune: the few moves that are worth a search. The script's own choice comes first."""

from typing import Final

from hulkcore.rules import actions, aims, native, roster, state
from hulkcore.rules.terms import NO_PIECE, Kind, Slot, Step
from hulkcore.search.mcts import atlas, drills, minds, moves, script
from hulkcore.search.mcts.atlas import NO_POSE
from hulkcore.search.mcts.minds import Mind
from hulkcore.search.mcts.moves import NO_ACTION

MOST: Final = 16
_IN_TOUCH: Final = 12
"""Steps from an enemy."""
_OUT_OF_THE_QUESTION: Final = 6000


@native.exported_without_gil
def gather(g: state.Game, mind: Mind, out: moves.Options) -> None:
    """Pieces that the script leaves idle are passed over. Scores are 0, and then below it."""
    weights = mind.brief.weights
    moves.reset(out, MOST)
    moves.reset(mind.spare, weights.second_thoughts)
    script.list_moves(g, mind, mind.own, minds.MOST_LISTED)
    while _is_idle(g, mind, mind.own.best[0].move):
        slot = moves.piece(mind.own.best[0].move)
        if mind.spare.limit > 0 and _is_in_touch(g, mind, g.pieces[slot]):
            _pick(g, mind, mind.spare, 1, 2)
        script.rest(mind, slot)
        script.list_moves(g, mind, mind.own, minds.MOST_LISTED)
    slot = moves.piece(mind.own.best[0].move)
    _pick(g, mind, out, 0, weights.width)
    for index in range(mind.spare.count):
        _offer_once(out, mind.spare.best[index].move, mind.spare.best[index].score - 1)
    if g.doing.step == Step.ACT and slot != NO_PIECE and mind.intent.round == 0:
        _offer_detours(g, mind, slot, out, weights.detours)


def _is_idle(g: state.Game, mind: Mind, move: int) -> bool:
    if moves.deed(move) != NO_ACTION:
        return False
    piece = g.pieces[moves.piece(move)]
    if g.mission.has_armies and drills.prelude(g, mind, piece, NO_ACTION) != NO_ACTION:
        return False
    return moves.destination(move) == (NO_POSE if piece.entry >= 0 else atlas.pose_of(g, piece))


def _is_in_touch(g: state.Game, mind: Mind, piece: state.Piece) -> bool:
    here = atlas.whereabouts(g, piece)
    for enemy in roster.of_side(g, roster.enemy_of(piece.side)):
        if atlas.steps(mind.brief.atlas, here, atlas.whereabouts(g, enemy)) <= _IN_TOUCH:
            return True
    return False


def _pick(g: state.Game, mind: Mind, out: moves.Options, first: int, stop: int) -> None:
    """Sort the listed moves so that each is both good and unlike those before, and offer some."""
    listed = mind.own
    for place in range(min(stop, listed.count)):
        best = place
        most = 2 * moves.WORST
        for index in range(place, listed.count):
            likeness = 0
            for earlier in range(place):
                likeness += _likeness(g, mind, listed.best[index].move, listed.best[earlier].move)
            worth = listed.best[index].score - mind.brief.weights.variety * likeness
            if worth > most:
                best = index
                most = worth
        move = listed.best[best].move
        score = listed.best[best].score
        listed.best[best].move = listed.best[place].move
        listed.best[best].score = listed.best[place].score
        listed.best[place].move = move
        listed.best[place].score = score
        if place >= first and score > listed.best[0].score - _OUT_OF_THE_QUESTION:
            _offer_once(out, move, score - listed.best[0].score)


def _likeness(g: state.Game, mind: Mind, move: int, other: int) -> int:
    if _ending(move) == Kind.REINFORCE and _ending(other) == Kind.REINFORCE:
        one = g.mission.entries[actions.entry(moves.deed(move))].onto
        another = g.mission.entries[actions.entry(moves.deed(other))].onto
        return max(_IN_TOUCH - atlas.steps(mind.brief.atlas, one, another), 0)
    if moves.destination(move) == NO_POSE or moves.destination(other) == NO_POSE:
        return 0
    square = aims.square_of(moves.destination(move))
    steps = atlas.steps(mind.brief.atlas, square, aims.square_of(moves.destination(other)))
    ends_alike = _ending(move) == _ending(other)
    return max(3 - steps, 0) if ends_alike else int(steps == 0)


def _ending(move: int) -> int:
    return -1 if moves.deed(move) == NO_ACTION else actions.kind(moves.deed(move))


def _offer_once(out: moves.Options, move: int, score: int) -> None:
    for index in range(out.count):
        if moves.is_same(out.best[index].move, move):
            return
    moves.offer(out, move, score)


def _offer_detours(g: state.Game, mind: Mind, slot: Slot, out: moves.Options, count: int) -> None:
    """The best moves of the pieces that are next in line, should they go first."""
    intent = mind.intent
    if count == 0 or (g.active == slot and g.pieces[slot].ap > 0):
        return
    rested = intent.rested[slot]
    last_mover = intent.last_mover
    script.rest(mind, slot)
    script.list_moves(g, mind, mind.own, 1)
    move = mind.own.best[0].move
    if intent.round == 0 and moves.piece(move) != NO_PIECE:
        if not _is_idle(g, mind, move) and _is_in_touch(g, mind, g.pieces[moves.piece(move)]):
            _offer_once(out, move, -mind.brief.weights.detour_cost)
        _offer_detours(g, mind, moves.piece(move), out, count - 1)
    intent.round = 0
    intent.rested[slot] = rested
    intent.last_mover = last_mover
