"""The cast that pays best now. The rules' judges say what can be aimed where, and its cost."""

from typing import Final

from hulkcore.kernels.layout import NOWHERE, Square
from hulkcore.rules import actions, engine, ground, native, roster, squares, state
from hulkcore.rules.psychic import cards, nemesis, piles, psykers, targeting
from hulkcore.rules.terms import DIE_FACES, NO_PIECE, Action, Area, Kind, Power, Slot, Step
from hulkcore.search.cardplay import edges, effects, stakes

NO_CAST: Final = Action(-1)

_OUT_OF_TURN: Final = 250
"""He may have to move before those in his way have."""
_LOST_OVERWATCH: Final = 300
_ACTION_BITS: Final = 31
_NONE: Final = 0


def gain_of(bid: int) -> int:
    """A bid is a cast and its net gain in one number, so that the better is the larger."""
    return bid >> _ACTION_BITS


def cast_of(bid: int) -> Action:
    return NO_CAST if bid == _NONE else Action(bid & (1 << _ACTION_BITS) - 1)


@native.exported
def best(g: state.Game, mover: Slot) -> Action:
    """By any psyker of the side to act, or NO_CAST. `mover` is who would act otherwise."""
    bid = _NONE
    for piece in roster.of_side(g, g.to_act):
        bid = max(bid, best_bid(g, piece, mover))
    return cast_of(bid)


def best_bid(g: state.Game, caster: state.Piece, mover: Slot) -> int:
    if caster.at == NOWHERE or not psykers.may_play(g, caster):
        return _NONE
    bid = _NONE
    bonus_card = -1
    for card in range(len(g.mission.cards)):
        if piles.has(g, cards.hand(g, caster.side), card):
            bid = max(bid, _with_card(g, caster, mover, card))
            if bonus_card < 0 or g.mission.cards[card].bonus > g.mission.cards[bonus_card].bonus:
                bonus_card = card
    if nemesis.range_of(g, caster) > 0:
        bid = max(bid, _with_nemesis(g, caster, mover, bonus_card))
    return bid


def _with_card(g: state.Game, caster: state.Piece, mover: Slot, card: int) -> int:
    """A card that is spent is soon replaced, so it is priced at half its worth."""
    power = g.mission.cards[card].power
    price = stakes.of_card(g, caster.side, card) // 2
    area = targeting.REACHES[power].area
    if area == Area.SELF:
        gain = effects.of_cast(g, caster, power, caster.at) - price
        return _bid(g, caster, mover, actions.aimed(caster.at, card), gain)
    if power == Power.BLAST:
        return _with_blast(g, caster, mover, card, price)
    bid = _NONE
    if area not in (Area.MODEL, Area.SECTION):
        return bid
    for enemy in roster.of_side(g, roster.enemy_of(caster.side)):
        if enemy.at == NOWHERE or not _is_worth_a_look(g, caster, power, enemy):
            continue
        gain = effects.of_cast(g, caster, power, enemy.at) - price
        if gain > gain_of(bid) and area == Area.SECTION:
            bid = max(bid, _at_section(g, caster, mover, card, enemy.at, gain))
        elif gain > gain_of(bid):
            bid = max(bid, _bid(g, caster, mover, actions.aimed(enemy.at, card), gain))
    return bid


def _is_worth_a_look(g: state.Game, caster: state.Piece, power: Power, enemy: state.Piece) -> bool:
    """A section is weighed once, for the first enemy in it, if any of its squares is in range."""
    reach = targeting.range_of(g, power)
    if targeting.REACHES[power].area == Area.MODEL:
        return not targeting.is_beyond(g, caster.at, enemy.at, reach)
    is_in_range = False
    for square in squares.listed(g.board.sections, squares.section(g, enemy.at)):
        if square < enemy.at and squares.holds_a_foe_of(g, caster, square):
            return False
        is_in_range |= not targeting.is_beyond(g, caster.at, square, reach)
    return is_in_range


def _at_section(
    g: state.Game, caster: state.Piece, mover: Slot, card: int, enemy: Square, gain: int
) -> int:
    """Any square of it will do, and the enemy may be round a corner."""
    bid = _bid(g, caster, mover, actions.aimed(enemy, card), gain)
    for square in squares.listed(g.board.sections, squares.section(g, enemy)):
        if bid == _NONE and square != enemy:
            bid = _bid(g, caster, mover, actions.aimed(square, card), gain)
    return bid


def _with_blast(g: state.Game, caster: state.Piece, mover: Slot, card: int, price: int) -> int:
    bid = _NONE
    for number in range(len(g.board.tiles)):
        square = Square(number)
        if squares.has_closed_door(g, square) or ground.has(
            g, square, ground.CRATE | ground.RUBBLE
        ):
            gain = effects.of_cast(g, caster, Power.BLAST, square) - price
            bid = max(bid, _bid(g, caster, mover, actions.aimed(square, card), gain))
    return bid


def _with_nemesis(g: state.Game, caster: state.Piece, mover: Slot, card: int) -> int:
    """It ends his turn, so he does it only with a bonus that nearly settles the matter."""
    bid = _NONE
    price = stakes.of_card(g, caster.side, card) // 2 + 2 * effects.POINT * caster.ap
    for enemy in roster.of_side(g, roster.enemy_of(caster.side)):
        if enemy.at == NOWHERE or roster.is_blip(g, enemy):
            continue
        misses = 2 + edges.lacking_in_blast(g, caster, enemy) - g.mission.cards[card].bonus
        gain = stakes.of_piece(g, enemy) * (DIE_FACES - max(misses, 0)) // DIE_FACES - price
        aim = actions.aimed(enemy.at, cards.NEMESIS_BLAST)
        bid = max(bid, _bid(g, caster, mover, aim, gain - _LOST_OVERWATCH))
    return bid


def _bid(g: state.Game, caster: state.Piece, mover: Slot, aim: Action, gain: int) -> int:
    """In the cheaper legal way to pay. He never cuts short another's activation."""
    gain -= _LOST_OVERWATCH * int(caster.overwatch)
    if gain <= 0:
        return _NONE
    cast = actions.by(caster.slot, Kind.CAST, aim)
    bid = _paid(g, actions.commanded(cast), gain - 1)
    if g.doing.step != Step.ACT or mover in (caster.slot, NO_PIECE):
        return max(bid, _paid(g, cast, gain))
    return bid if mover == g.active else max(bid, _paid(g, cast, gain - _OUT_OF_TURN))


def _paid(g: state.Game, cast: Action, gain: int) -> int:
    cost = engine.judge_candidate(g, cast)
    net = gain - effects.POINT * cost
    return net << _ACTION_BITS | cast if cost >= 0 and net > 0 else _NONE
