"""What a model rolls in a close assault, what that scores, and who has won."""

from hulkcore.kernels.layout import FACINGS, Facing
from hulkcore.rules import hands, roster, state
from hulkcore.rules.hands import Hand
from hulkcore.rules.terms import FRONT, NEVER, Outcome


def towards(attacker: state.Piece) -> Facing:
    return Facing((attacker.facing + 2) % FACINGS)


def bearing(attacker: state.Piece, defender: state.Piece) -> int:
    """Where the attacker stands to the defender, as a bit. The defender is always to his FRONT."""
    return 1 << (towards(attacker) - defender.facing) % FACINGS


def own_dice(g: state.Game, fighter: state.Piece) -> int:
    profile = roster.profile(g, fighter)
    return profile.melee.dice if profile.fixed_score == NEVER else 0


def dice_against(g: state.Game, fighter: state.Piece, enemy: state.Piece, seen_at: int) -> int:
    """`seen_at` is where the fighter stands to the enemy, whose shield may take a die."""
    is_blocked = roster.profile(g, enemy).melee.blocks & seen_at != 0
    return max(own_dice(g, fighter) - int(is_blocked), 0)


def score(g: state.Game, fighter: state.Piece, enemy_at: int, hand: Hand, psi: int) -> int:
    profile = roster.profile(g, fighter)
    if profile.fixed_score != NEVER:
        return profile.fixed_score
    if hand == hands.EMPTY:
        return 0
    rolled = hands.highest(hand)
    if profile.mighty_blow and enemy_at == FRONT:
        rolled += hands.lowest(hands.without_die(hand, rolled))
    bonus = profile.melee.bonus if profile.melee.bonus_to & enemy_at != 0 else 0
    return rolled + bonus + profile.assault_bonus + psi


def outcome_of(g: state.Game, defender: state.Piece, at: int, attack: int, defence: int) -> Outcome:
    """`at` is where the attacker stands. What cannot strike back can at best hold him off."""
    if attack > defence:
        return Outcome.SUCCESS
    profile = roster.profile(g, defender)
    if attack == defence or profile.machine or profile.explodes:
        return Outcome.FAILURE
    return Outcome.BACKFIRE if at == FRONT else Outcome.REPULSED


def may_parry(g: state.Game, fighter: state.Piece, enemy_at: int) -> bool:
    return roster.profile(g, fighter).melee.parries & enemy_at != 0


def may_channel(g: state.Game, fighter: state.Piece, enemy_at: int) -> bool:
    can_reach = roster.profile(g, fighter).melee.channels & enemy_at != 0
    return can_reach and roster.kit(g, fighter).psi > 0
