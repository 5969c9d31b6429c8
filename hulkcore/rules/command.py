"""Command points: drawn each turn, for the whole side and perhaps for each squad too.

Where squads have their own, each needs its leader, and the side's pool needs a commander.
In a team that pool is his seat's alone, until `grants` gives it out.
"""

from typing import Final

from hulkcore.rules import forks, log, roster, state
from hulkcore.rules.armies import chain_of_command, troopers
from hulkcore.rules.events import Happening
from hulkcore.rules.terms import SIDES, Side

_NO_SQUAD: Final = -1


def has_pool(g: state.Game, side: Side) -> bool:
    return g.mission.sides[side].command_points > 0


def is_by_squad(g: state.Game) -> bool:
    return len(g.pools) > 0


def left(g: state.Game, piece: state.Piece) -> int:
    """Unless they are open, a secret: nothing that the enemy can see may depend on it."""
    force = g.forces[piece.side]
    if not roster.has_extras(g):
        return force.drawn - force.spent
    return _left_with_extras(g, piece)


def _left_with_extras(g: state.Game, piece: state.Piece) -> int:
    """Apart, so that the first edition's case is small enough to inline."""
    force = g.forces[piece.side]
    if not chain_of_command.reaches(g, piece):
        return chain_of_command.bonus_points(g, piece)
    shared = force.drawn - force.spent if _may_draw_on_side(g, piece) else 0
    return shared + _left_in_squad(g, piece) + chain_of_command.bonus_points(g, piece)


def has_commanders_pool(g: state.Game, side: Side, seat: int) -> bool:
    """Whether a Commander rolled for that seat in this turn. It is no secret."""
    if not is_by_squad(g) or not has_pool(g, side) or g.forces[side].has_no_points:
        return False
    return roster.extras(g).commanding_seat == seat


def _may_draw_on_side(g: state.Game, piece: state.Piece) -> bool:
    if not is_by_squad(g):
        return True
    return g.mission.squads[roster.kit(g, piece).squad].seat == roster.extras(g).commanding_seat


def _left_in_squad(g: state.Game, piece: state.Piece) -> int:
    if not is_by_squad(g):
        return 0
    pool = g.pools[roster.kit(g, piece).squad]
    return pool.drawn - pool.spent + pool.granted - pool.grants_spent


def may_have_some(g: state.Game, piece: state.Piece) -> bool:
    """What the enemy can tell."""
    if g.mission.rules.open_command_points:
        return left(g, piece) > 0
    if g.mission.has_armies:
        has_bonus = chain_of_command.bonus_points(g, piece) > 0
        if has_bonus or not chain_of_command.reaches(g, piece):
            return has_bonus
    highest = g.mission.sides[piece.side].command_points
    force = g.forces[piece.side]
    is_open_to_it = not force.has_no_points and _may_draw_on_side(g, piece)
    if is_open_to_it and force.spent < highest + bonus(g, piece.side):
        return True
    if not is_by_squad(g):
        return False
    pool = g.pools[roster.kit(g, piece).squad]
    if pool.grants_spent < pool.granted:
        return True
    return pool.rolled and not pool.run_dry and pool.spent < highest + pool.bonus


def is_led(g: state.Game, squad: int) -> bool:
    for piece in roster.of_side(g, g.mission.squads[squad].side):
        if roster.profile(g, piece).leads and roster.kit(g, piece).squad == squad:
            return True
    return g.pools[squad].leader_escaped


def _commanders_squad(g: state.Game, side: Side) -> int:
    """Of several, the oldest on the board."""
    for piece in roster.of_side(g, side):
        if roster.kit(g, piece).commands:
            return roster.kit(g, piece).squad
    for squad in range(len(g.pools)):
        if g.pools[squad].commander_escaped and g.mission.squads[squad].side == side:
            return squad
    return _NO_SQUAD


def mourn(g: state.Game, victim: state.Piece) -> None:
    """The points go with the last officer, unless another kind of leader is left."""
    troopers.army(g, victim.side).shaken |= troopers.drill(g, victim).punishes
    if not troopers.drill(g, victim).officer:
        return
    highest = g.mission.sides[victim.side].command_points
    for friend in roster.of_side(g, victim.side):
        if friend.slot != victim.slot and roster.profile(g, friend).command_bonus > -highest:
            return
    lapse(g, victim.side)


def note_escape(g: state.Game, piece: state.Piece) -> None:
    if g.mission.has_armies:
        for friend in roster.of_side(g, piece.side):
            troopers.of(g, friend).has_escapees |= troopers.are_squadmates(g, piece, friend)
    if is_by_squad(g):
        pool = g.pools[roster.kit(g, piece).squad]
        pool.leader_escaped |= roster.profile(g, piece).leads
        pool.commander_escaped |= roster.kit(g, piece).commands


def deal(g: state.Game, side: Side, given: int) -> None:
    """Points below zero are drawn. Given ones go to every squad, led or not, with no bonus."""
    if not has_pool(g, side):
        return
    lapse(g, side)
    force = g.forces[side]
    force.shown = False
    for squad in range(len(g.pools)):
        pool = g.pools[squad]
        if g.mission.squads[squad].side == side and (given >= 0 or is_led(g, squad)):
            pool.drawn = pool.bonus + _drawn(g, side, given)
            pool.rolled = True
            _note_drawn(g, side, squad, pool.drawn)
    best = _best_bonus(g, side)
    if g.mission.sides[side].command_points + best <= 0:
        return
    added = best if given < 0 else 0
    if not is_by_squad(g) or _seat_commander(g, side):
        _set_bonus(g, side, added)
        force.drawn = max(_drawn(g, side, given) + added, 0)
        force.has_no_points = False
        _note_drawn(g, side, -1, force.drawn)


def _best_bonus(g: state.Game, side: Side) -> int:
    """Only the best leader counts."""
    if not g.mission.has_command_bonuses:
        return 0
    is_shaken = g.mission.has_armies and troopers.army(g, side).shaken
    best = -g.mission.sides[side].command_points
    for piece in roster.of_side(g, side):
        best = max(best, roster.profile(g, piece).command_bonus)
    return best - int(is_shaken)


def bonus(g: state.Game, side: Side) -> int:
    """What the side added to its last roll. It is no secret, and outlasts the leader."""
    if not g.mission.has_command_bonuses:
        return 0
    return roster.extras(g).marine_bonus if side == Side.MARINES else roster.extras(g).stealer_bonus


def _set_bonus(g: state.Game, side: Side, added: int) -> None:
    if not g.mission.has_command_bonuses:
        return
    if side == Side.MARINES:
        roster.extras(g).marine_bonus = added
    else:
        roster.extras(g).stealer_bonus = added


def _seat_commander(g: state.Game, side: Side) -> bool:
    """Whether there is one. His seat keeps the points for the turn, even if he dies."""
    squad = _commanders_squad(g, side)
    if squad != _NO_SQUAD:
        roster.extras(g).commanding_seat = g.mission.squads[squad].seat
    return squad != _NO_SQUAD


def lapse(g: state.Game, side: Side) -> None:
    force = g.forces[side]
    force.drawn = 0
    force.spent = 0
    force.has_no_points = True
    _set_bonus(g, side, 0)
    for squad in range(len(g.pools)):
        if g.mission.squads[squad].side == side:
            g.pools[squad].drawn = 0
            g.pools[squad].spent = 0
            g.pools[squad].granted = 0
            g.pools[squad].grants_spent = 0
            g.pools[squad].rolled = False
            g.pools[squad].run_dry = False


def _drawn(g: state.Game, side: Side, given: int) -> int:
    if given >= 0:
        return given
    log.forbid_undo(g)
    return 1 + forks.below(g, g.mission.sides[side].command_points)


def _note_drawn(g: state.Game, side: Side, squad: int, points: int) -> None:
    is_open = g.mission.rules.open_command_points
    happening = Happening.COMMAND_POINTS_ROLLED if is_open else Happening.COMMAND_POINTS_DRAWN
    log.note(g, happening, side=side, amount=points, group=squad)


def spend(g: state.Game, piece: state.Piece, points: int) -> None:
    """The squad's own go first, since no other squad could use them.

    Of those, the granted ones lead, since to spend them tells the enemy nothing.
    """
    assert points <= left(g, piece)
    if g.mission.has_armies:
        points = chain_of_command.spend_bonus(g, piece, points)
    own = min(points, _left_in_squad(g, piece))
    if own > 0:
        squad = roster.kit(g, piece).squad
        pool = g.pools[squad]
        granted = min(own, pool.granted - pool.grants_spent)
        pool.grants_spent += granted
        pool.spent += own - granted
        log.note(g, Happening.COMMAND_POINTS_SPENT, piece.slot, amount=own, group=squad)
    if points > own:
        if is_by_squad(g):
            g.pools[roster.kit(g, piece).squad].run_dry = True
        g.forces[piece.side].spent += points - own
        log.note(g, Happening.COMMAND_POINTS_SPENT, piece.slot, amount=points - own)


def end_turn(g: state.Game, first: Side) -> None:
    """Secret points are shown, but for those that are still good in the next turn."""
    for number in range(SIDES):
        if number == first or not g.mission.rules.own_command_phases:
            show(g, Side(number))
    for pool in g.pools:
        pool.bonus = 0


def show(g: state.Game, side: Side) -> None:
    if not has_pool(g, side) or g.mission.rules.open_command_points:
        return
    force = g.forces[side]
    force.shown = True
    log.forbid_undo(g)
    shown = Happening.COMMAND_POINTS_SHOWN
    for squad in range(len(g.pools)):
        pool = g.pools[squad]
        if pool.rolled and g.mission.squads[squad].side == side:
            log.note(g, shown, side=side, amount=pool.drawn, against=pool.spent, group=squad)
    if not force.has_no_points:
        log.note(g, shown, side=side, amount=force.drawn, against=force.spent)
