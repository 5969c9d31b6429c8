"""The later armies' own deeds, on either side, where they plainly help. All are house values."""

from typing import Final

from hulkcore.kernels import grid
from hulkcore.kernels.layout import FACINGS, NOWHERE
from hulkcore.rules import actions, engine, roster, squares, state, vision
from hulkcore.rules.armies import troopers, warlocks
from hulkcore.rules.terms import Action, Kind, Option
from hulkcore.search.mcts import atlas, duels, moves, paying
from hulkcore.search.mcts.minds import Mind
from hulkcore.search.mcts.moves import NO_ACTION

_URGENT: Final = 500
_SHOTS_ORDERED: Final = 2
_SHOTS_FOR_A_STORM: Final = 2
_WITHIN_A_CHARGE: Final = 7


def offer(g: state.Game, mind: Mind, piece: state.Piece, out: moves.Options) -> None:
    """Ahead of its other moves."""
    if not vision.has_eyes(piece):
        return
    deed = _recovery(g, piece)
    if deed == NO_ACTION and troopers.of(g, piece).dancing:
        deed = _next_in_dance(g, piece)
    if deed == NO_ACTION and gives_orders(g, piece):
        deed = _order(g, mind, piece)
    if deed == NO_ACTION and roster.can(g, piece, Kind.SHOUT):
        deed = _shout(g, piece)
    if deed != NO_ACTION:
        move = moves.make(piece.slot, atlas.pose_of(g, piece), deed)
        moves.offer(out, move, out.best[0].score + _URGENT)


def _if_legal(g: state.Game, deed: Action) -> Action:
    """Without command points."""
    return deed if engine.judge_candidate(g, deed) >= 0 else NO_ACTION


def _recovery(g: state.Game, piece: state.Piece) -> Action:
    if troopers.of(g, piece).stuck:
        return _if_legal(g, actions.by(piece.slot, Kind.FREE_WEAPON))
    is_fresh = piece.ap >= roster.profile(g, piece).ap
    if troopers.of(g, piece).kneeling and is_fresh and paying.nearest_shot(g, piece) == NO_ACTION:
        return _if_legal(g, actions.by(piece.slot, Kind.STAND, actions.aimed(detail=piece.facing)))
    return NO_ACTION


def _next_in_dance(g: state.Game, piece: state.Piece) -> Action:
    ahead = atlas.ahead(g, atlas.pose_of(g, piece))
    if troopers.holds_an_enemy(g, piece.side, ahead):
        return _if_legal(g, actions.by(piece.slot, Kind.ASSAULT, actions.aimed(ahead)))
    for facing in range(FACINGS):
        turn = actions.by(piece.slot, Kind.TURN, actions.aimed(detail=facing))
        if troopers.turns_to_an_enemy(g, piece, turn) and engine.judge_candidate(g, turn) == 0:
            return turn
    may_follow = troopers.of(g, piece).may_follow and ahead != NOWHERE
    if may_follow and troopers.could_assault_from(g, piece.side, ahead):
        return _if_legal(g, actions.by(piece.slot, Kind.MOVE, actions.aimed(ahead)))
    return NO_ACTION


def gives_orders(g: state.Game, piece: state.Piece) -> bool:
    """Then he goes first, since the others cannot wait for him halfway."""
    if not roster.can(g, piece, Kind.ORDER):
        return False
    for friend in roster.of_side(g, piece.side):
        if troopers.drill(g, friend).needs_orders:
            return True
    return False


def _order(g: state.Game, mind: Mind, warlock: state.Piece) -> Action:
    """With psi points while they last."""
    for which in range(Option.SHOOT, len(Option)):
        wanted = 0
        given = 0
        for friend in roster.of_side(g, warlock.side):
            if troopers.drill(g, friend).needs_orders and friend.at != NOWHERE:
                wanted = max(wanted, _orders_wanted(g, mind, friend, which))
                given = max(given, warlocks.count(troopers.of(g, friend), which))
        if given < wanted:
            deed = _if_legal(g, actions.by(warlock.slot, Kind.PSI_ORDER, actions.aimed(which)))
            if deed != NO_ACTION:
                return deed
            return _if_legal(g, actions.by(warlock.slot, Kind.ORDER, actions.aimed(which)))
    return NO_ACTION


def _orders_wanted(g: state.Game, mind: Mind, piece: state.Piece, which: int) -> int:
    if piece.ap == 0:
        return 0
    if which == Option.DOOR:
        for doorway in g.mission.door_squares:
            is_near = atlas.steps(mind.brief.atlas, piece.at, doorway) <= piece.ap
            if is_near and squares.has_closed_door(g, doorway):
                return 1
        return 0
    gap = duels.gap(g, mind, piece)
    if which == Option.ASSAULT:
        return int(gap <= 1)
    return int(gap <= duels.IN_TOUCH) * (_SHOTS_ORDERED if which == Option.SHOOT else 1)


def _shout(g: state.Game, piece: state.Piece) -> Action:
    """At an enemy in her section, unless a friend would hear it."""
    enemies = 0
    for square in squares.listed(g.board.sections, squares.section(g, piece.at)):
        if not squares.is_occupied(g, square):
            continue
        hearer = squares.occupant(g, square)
        if troopers.drill(g, hearer).screams:
            continue
        if hearer.side == piece.side:
            return NO_ACTION
        enemies += int(vision.sees(g, piece, square))
    is_best = enemies > 1 or (enemies == 1 and paying.nearest_shot(g, piece) == NO_ACTION)
    return _if_legal(g, actions.by(piece.slot, Kind.SHOUT)) if is_best else NO_ACTION


def prelude(g: state.Game, mind: Mind, piece: state.Piece, deed: Action) -> Action:
    """A legal action to put before the deed that ends a move, which may be none; or NO_ACTION.

    Each costs a point, so they come to an end.
    """
    if not vision.has_eyes(piece):
        return NO_ACTION
    if deed == NO_ACTION:
        is_near = roster.can(g, piece, Kind.STANCE) and not piece.overwatch
        if is_near and duels.gap(g, mind, piece) <= _WITHIN_A_CHARGE:
            return _if_legal(g, actions.by(piece.slot, Kind.STANCE))
        return _busywork(g, piece, piece.ap, True)
    kind = actions.kind(deed)
    if kind == Kind.OVERWATCH:
        return _busywork(g, piece, piece.ap - roster.listed_cost(g, piece, kind), False)
    if kind == Kind.SHOOT and piece.ap > _SHOTS_FOR_A_STORM:
        if roster.can(g, piece, Kind.SHURIKEN_STORM):
            return _if_legal(g, actions.by(piece.slot, Kind.SHURIKEN_STORM))
    elif troopers.is_an_assault(g, piece, deed) and roster.can(g, piece, Kind.DANCE):
        has_partners = troopers.could_assault_from(g, piece.side, actions.square(deed))
        if has_partners and not roster.profile(g, piece).melee.sticks:
            return _if_legal(g, actions.by(piece.slot, Kind.DANCE))
    return NO_ACTION


def _busywork(g: state.Game, piece: state.Piece, spare: int, may_look_away: bool) -> Action:
    """A conscript uses up the points that a Commissar would shoot him for."""
    if spare <= 0 or piece.overwatch or not _is_watched_over(g, piece):
        return NO_ACTION
    if spare == 1:
        kneel = actions.by(piece.slot, Kind.KNEEL)
        if roster.can(g, piece, Kind.KNEEL) and engine.judge_candidate(g, kneel) >= 0:
            return kneel
        if not may_look_away:
            return NO_ACTION
    turn = actions.by(piece.slot, Kind.TURN, actions.aimed(detail=(piece.facing + 1) % FACINGS))
    return turn if engine.judge_candidate(g, turn) > 0 else NO_ACTION


def _is_watched_over(g: state.Game, piece: state.Piece) -> bool:
    if not g.mission.has_commissars or not troopers.drill(g, piece).conscript:
        return False
    for friend in roster.of_side(g, piece.side):
        if troopers.drill(g, friend).punishes and friend.at != NOWHERE:
            reach = roster.profile(g, friend).gun.range + friend.ap
            if grid.distance(g.board, friend.at, piece.at) <= reach:
                return True
    return False
