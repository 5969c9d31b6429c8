"""The exact odds of a close assault."""

from hulkcore.rules import hands, melee, objects, rolls, state
from hulkcore.rules.terms import DIE_FACES, FRONT, Outcome


def of_fight(
    g: state.Game, attacker: state.Piece, defender: state.Piece, outcome: Outcome
) -> float:
    if objects.has_hands_full(g, defender):
        return 1.0 if outcome == Outcome.SUCCESS else 0.0
    at = melee.bearing(attacker, defender)
    attack_dice = melee.dice_against(g, attacker, defender, at)
    defence_dice = melee.dice_against(g, defender, attacker, FRONT)
    chance = 0.0
    for one in range(DIE_FACES + 1):
        for other in range(DIE_FACES + 1):
            attack = _score_of_best(g, attacker, FRONT, one)
            defence = _score_of_best(g, defender, at, other)
            if melee.outcome_of(g, defender, at, attack, defence) == outcome:
                chance += _chance_of_best(attack_dice, one) * _chance_of_best(defence_dice, other)
    return chance


def of_at_least(g: state.Game, attacker: state.Piece, needed: int) -> float:
    """Against something that does not fight back."""
    chance = 0.0
    for best in range(DIE_FACES + 1):
        if _score_of_best(g, attacker, FRONT, best) >= needed:
            chance += _chance_of_best(melee.own_dice(g, attacker), best)
    return chance


def _score_of_best(g: state.Game, fighter: state.Piece, enemy_at: int, best: int) -> int:
    hand = hands.EMPTY if best == 0 else hands.with_die(hands.EMPTY, best)
    return melee.score(g, fighter, enemy_at, hand, 0)


def _chance_of_best(dice: int, best: int) -> float:
    if dice == 0 or best == 0:
        return 1.0 if dice == best else 0.0
    return rolls.chance_of_exactly(dice, best)
