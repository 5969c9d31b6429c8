"""The exact odds of a close assault in which nobody has a choice, and the terms of one with."""

from typing import Final

from hulkcore.rules import fights, hands, melee, native, objects, rolls, roster, state
from hulkcore.rules.hands import Hand
from hulkcore.rules.terms import DIE_FACES, FRONT, Outcome

_DIGITS: Final = DIE_FACES + 1


def of_fight(
    g: state.Game, attacker: state.Piece, defender: state.Piece, outcome: Outcome
) -> float:
    if objects.has_hands_full(g, defender):
        return 1.0 if outcome == Outcome.SUCCESS else 0.0
    if fights.has_choices(g, attacker, defender):
        return 1.0 if outcome == Outcome.PENDING else 0.0
    at = melee.bearing(g, attacker, defender)
    attack_dice = melee.attack_dice(g, attacker, defender)
    defence_dice = melee.defence_dice(g, attacker, defender)
    chance = 0.0
    for one in range(_throws(g, attacker)):
        attack = melee.score(g, attacker, FRONT, _hand(one), melee.gang(g, attacker, defender))
        likelihood = _chance_of_throw(g, attacker, attack_dice, one)
        for other in range(_throws(g, defender) if likelihood > 0.0 else 0):
            defence = melee.score(g, defender, at, _hand(other), melee.doom(g, attacker))
            if melee.outcome_of(g, defender, at, attack, defence) == outcome:
                chance += likelihood * _chance_of_throw(g, defender, defence_dice, other)
    return chance


def of_at_least(g: state.Game, attacker: state.Piece, needed: int) -> float:
    """Against something that does not fight back."""
    chance = 0.0
    for throw in range(_throws(g, attacker)):
        if melee.score(g, attacker, FRONT, _hand(throw), 0) >= needed:
            chance += _chance_of_throw(g, attacker, melee.own_dice(g, attacker), throw)
    return chance


def _throws(g: state.Game, fighter: state.Piece) -> int:
    """A throw is two digits: the best die and, for a mighty blow, the worst other. 0 is none."""
    return _DIGITS * _DIGITS if roster.profile(g, fighter).mighty_blow else _DIGITS


def _hand(throw: int) -> Hand:
    hand = hands.EMPTY
    if throw % _DIGITS > 0:
        hand = hands.with_die(hand, throw % _DIGITS)
    return hands.with_die(hand, throw // _DIGITS) if throw >= _DIGITS else hand


def _chance_of_throw(g: state.Game, fighter: state.Piece, dice: int, throw: int) -> float:
    best = throw % _DIGITS
    worst = throw // _DIGITS
    if dice == 0 or best == 0:
        return 1.0 if dice == 0 and throw == 0 else 0.0
    if dice == 1 or not roster.profile(g, fighter).mighty_blow:
        return rolls.chance_of_exactly(dice, best) if worst == 0 else 0.0
    return rolls.chance_of_extremes(dice, worst, best) if 0 < worst <= best else 0.0


@native.exported
def dice_in_fight(g: state.Game, is_attack: bool) -> int:
    """This and the next two are about the fight in hand."""
    attacker = g.pieces[roster.extras(g).fight.attacker]
    defender = g.pieces[roster.extras(g).fight.defender]
    if is_attack:
        return melee.attack_dice(g, attacker, defender)
    return melee.defence_dice(g, attacker, defender)


@native.exported
def score_in_fight(g: state.Game, is_attack: bool, hand: Hand) -> int:
    fight = roster.extras(g).fight
    attacker = g.pieces[fight.attacker]
    defender = g.pieces[fight.defender]
    if is_attack:
        return fights.score_of_attack(g, fight, hand)
    extra = fight.defence_psi + melee.doom(g, attacker)
    return melee.score(g, defender, melee.bearing(g, attacker, defender), hand, extra)


@native.exported
def outcome_in_fight(g: state.Game, attack: int, defence: int) -> Outcome:
    attacker = g.pieces[roster.extras(g).fight.attacker]
    defender = g.pieces[roster.extras(g).fight.defender]
    return melee.outcome_of(g, defender, melee.bearing(g, attacker, defender), attack, defence)
