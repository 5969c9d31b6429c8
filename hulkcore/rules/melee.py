"""What a model rolls in a close assault, what that scores, and who has won."""

from typing import Final

from hulkcore.kernels import grid
from hulkcore.kernels.layout import FACINGS, NOWHERE, Facing
from hulkcore.rules import foes, hands, levels, objects, roster, state, tables, vision
from hulkcore.rules.armies import swordplay, troopers
from hulkcore.rules.hands import Hand
from hulkcore.rules.psychic import prescience, psykers, warp
from hulkcore.rules.terms import FRONT, NEVER, Outcome

_REAR: Final = 4


def weapon(g: state.Game, fighter: state.Piece) -> tables.Melee:
    if g.mission.rules.carriers_fight_unarmed and objects.is_carrying(g, fighter):
        return roster.profile(g, fighter).laden_melee
    return roster.profile(g, fighter).melee


def towards(attacker: state.Piece) -> Facing:
    return Facing((attacker.facing + 2) % FACINGS)


def bearing(g: state.Game, attacker: state.Piece, defender: state.Piece) -> int:
    """Where the attacker stands to the defender, as a bit. The defender is always to his FRONT.

    One who is prone, or is attacked through a hole, fights as if it were from behind.
    """
    if defender.facing == Facing.NONE or levels.are_apart(g, attacker.at, defender.at):
        return _REAR
    if g.mission.has_armies and troopers.drill(g, defender).agile:
        return FRONT
    return 1 << (towards(attacker) - defender.facing) % FACINGS


def own_dice(g: state.Game, fighter: state.Piece) -> int:
    profile = roster.profile(g, fighter)
    dice = weapon(g, fighter).dice if profile.fixed_score == NEVER else 0
    return max(dice - troopers.of(g, fighter).screams, 0) if g.mission.has_armies else dice


def attack_dice(g: state.Game, attacker: state.Piece, defender: state.Piece) -> int:
    return _less_shield(g, own_dice(g, attacker), defender, bearing(g, attacker, defender))


def defence_dice(g: state.Game, attacker: state.Piece, defender: state.Piece) -> int:
    dice = own_dice(g, defender)
    if bearing(g, attacker, defender) != FRONT:
        dice = min(dice, weapon(g, defender).flank_dice)
    return _less_shield(g, dice, attacker, FRONT)


def _less_shield(g: state.Game, dice: int, enemy: state.Piece, seen_at: int) -> int:
    """`seen_at` is where the fighter stands to the enemy, whose shield may take a die."""
    is_blocked = weapon(g, enemy).blocks & seen_at != 0
    return max(dice - int(is_blocked), 0)


def score(g: state.Game, fighter: state.Piece, enemy_at: int, hand: Hand, extra: int) -> int:
    """`extra` is what psi points and ganging up add."""
    profile = roster.profile(g, fighter)
    if profile.fixed_score != NEVER:
        return profile.fixed_score
    if hand == hands.EMPTY:
        return 0
    rolled = hands.highest(hand)
    if profile.mighty_blow and enemy_at == FRONT:
        rolled += hands.lowest(hands.without_die(hand, rolled))
    held = weapon(g, fighter)
    bonus = held.bonus if held.bonus_to & enemy_at != 0 else 0
    if held.gun_bonus_to & enemy_at != 0:
        bonus += held.gun_bonus
    if enemy_at == FRONT:
        bonus += held.front_bonus
    if g.mission.has_inspirers:
        bonus += int(_is_inspired(g, fighter))
    if g.mission.has_cards:
        bonus += prescience.bonus(g, fighter)
        bonus -= int(warp.is_in_miasma(g, fighter.at)) * profile.melee.force_bonus
    if g.mission.has_armies:
        bonus += swordplay.bonus(g, fighter, held)
    bonus -= int(fighter.facing == Facing.NONE)  # he is prone
    return rolled + bonus + profile.assault_bonus + extra


def _is_inspired(g: state.Game, fighter: state.Piece) -> bool:
    for friend in roster.of_side(g, fighter.side):
        reach = roster.profile(g, friend).inspires
        are_on_board = friend.at != NOWHERE and fighter.at != NOWHERE
        is_another = friend.slot != fighter.slot and not levels.are_apart(g, friend.at, fighter.at)
        if is_another and are_on_board and grid.distance(g.board, friend.at, fighter.at) <= reach:
            return True
    return False


def doom(g: state.Game, enemy: state.Piece) -> int:
    """The bonus of whoever fights it, in attack or in defence."""
    return int(g.mission.has_armies and troopers.of(g, enemy).marked)


def gang(g: state.Game, attacker: state.Piece, defender: state.Piece) -> int:
    """The attacker's bonus: one for each living friend who has had a go at this enemy, and Doom."""
    bonus = doom(g, defender)
    if g.mission.rules.ganging_up:
        for friend in roster.of_side(g, attacker.side):
            has_attacked = foes.has(roster.kit(g, friend).assaulted, defender.slot)
            bonus += int(has_attacked and friend.slot != attacker.slot)
    return bonus


def outcome_of(g: state.Game, defender: state.Piece, at: int, attack: int, defence: int) -> Outcome:
    """`at` is where the attacker stands. What cannot strike back can at best hold him off."""
    if attack > defence:
        return Outcome.SUCCESS
    profile = roster.profile(g, defender)
    if attack == defence or profile.machine or profile.explodes:
        return Outcome.FAILURE
    return Outcome.BACKFIRE if at == FRONT else Outcome.REPULSED


def may_parry(g: state.Game, fighter: state.Piece, enemy_at: int) -> bool:
    return weapon(g, fighter).parries & enemy_at != 0


def may_channel(g: state.Game, fighter: state.Piece, enemy_at: int) -> bool:
    can_reach = weapon(g, fighter).channels & enemy_at != 0
    if not can_reach or warp.is_in_miasma(g, fighter.at):
        return False
    return roster.kit(g, fighter).psi > 0 or psykers.may_play(g, fighter)


def may_detonate(g: state.Game, attacker: state.Piece, defender: state.Piece) -> bool:
    """In place of a defence, and only against an attacker whom he sees."""
    if not weapon(g, defender).guts_section or attacker.at == NOWHERE:
        return False
    return vision.sees(g, defender, attacker.at)
