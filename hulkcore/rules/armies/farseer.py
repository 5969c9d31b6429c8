"""The Farseer's deck. A card is chosen only when it is drawn, and a pile counts each in 3 bits."""

from typing import Final

from hulkcore.rules import actions, agenda, forks, log, menu, refusals, rolls, state
from hulkcore.rules.armies import troopers
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import (
    SIDES,
    Action,
    Kind,
    Option,
    Side,
    Step,
)

CARDS: Final = Option.MOVE
"""They are the options before it."""
_BITS: Final = 3
_MIND_WARS: Final = 6
_FORCES_OF_ASURYAN: Final = 3


def copies(card: int) -> int:
    if card == Option.MIND_WAR:
        return _MIND_WARS
    return _FORCES_OF_ASURYAN if card == Option.FORCE_OF_ASURYAN else 1


def one(card: int) -> int:
    """As a pile."""
    return 1 << _BITS * card


def count(pile: int, card: int) -> int:
    return pile >> _BITS * card & (1 << _BITS) - 1


def size(pile: int) -> int:
    total = 0
    for card in range(CARDS):
        total += count(pile, card)
    return total


def deck(army: state.Army) -> int:
    pile = -army.hand - army.discards - int(army.has_seer) * one(Option.CRYSTAL_SEER)
    for card in range(CARDS):
        pile += copies(card) * one(card)
    return pile


def holds_a_card(g: state.Game, side: Side) -> bool:
    """It is no secret."""
    return troopers.army(g, side).hand != 0 or troopers.army(g, side).has_seer


def holds(g: state.Game, side: Side, card: int) -> bool:
    army = troopers.army(g, side)
    return count(army.hand, card) > 0 or (card == Option.CRYSTAL_SEER and army.has_seer)


def _at_random(g: state.Game, pile: int) -> int:
    place = forks.below(g, size(pile))
    card = 0
    while place >= count(pile, card):
        place -= count(pile, card)
        card += 1
    return card


def draw(g: state.Game, side: Side) -> None:
    """With no deck left, the enemy can tell that the hand is all that he has not seen."""
    army = troopers.army(g, side)
    if deck(army) == 0:
        army.discards = 0
        army.known = army.hand
        log.note(g, Happening.FARSEER_SHUFFLED, side=side)
    card = _at_random(g, deck(army))
    army.hand += one(card)
    log.forbid_undo(g)
    log.note(g, Happening.FARSEER_DREW, side=side, amount=card)


def _take_out(army: state.Army, card: int) -> None:
    """Face up. If a copy was known to be in the hand, this may have been it."""
    army.hand -= one(card)
    army.known -= one(card) * min(count(army.known, card), 1)


def spend(g: state.Game, side: Side, card: int) -> None:
    army = troopers.army(g, side)
    if count(army.hand, card) > 0:
        _take_out(army, card)
    else:
        army.has_seer = False
    army.discards += one(card)
    log.forbid_undo(g)


def _discard_all_but(g: state.Game, side: Side, kept: int) -> None:
    """`kept` is a pile."""
    army = troopers.army(g, side)
    for card in range(CARDS):
        for _ in range(count(army.hand - kept, card)):
            spend(g, side, card)
            log.note(g, Happening.FARSEER_DISCARDED, side=side, amount=card)


def run_consulting(g: state.Game, frame: state.Frame) -> None:
    """What was not played is wasted, but for the one card that may be kept for later."""
    army = troopers.army(g, frame.side)
    if count(army.hand, Option.CRYSTAL_SEER) > 0:
        _take_out(army, Option.CRYSTAL_SEER)
        army.has_seer = True
    _discard_all_but(g, frame.side, 0)
    drawn = rolls.die(g)
    log.note(g, Happening.FARSEER_ROLLED, side=frame.side)
    for number in range(drawn):
        forks.meet(g, drawn - number)
        draw(g, frame.side)
    if drawn > 1:
        agenda.push(g, Step.KEEP, side=frame.side)


def run_keeping(g: state.Game, frame: state.Frame) -> None:
    agenda.ask(g, frame.side)


def offer_keeping(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    for card in range(CARDS):
        menu.add(out, actions.plain(Kind.CHOOSE, actions.aimed(card)))


def judge_keeping(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if actions.kind(action) != Kind.CHOOSE:
        return refusals.refuse(Refusal.WRONG_DECISION)
    card = actions.option(action)
    if card >= CARDS or count(troopers.army(g, frame.side).hand, card) == 0:
        return refusals.refuse(Refusal.CARD_NOT_HELD)
    return refusals.FREE


def answer_keeping(g: state.Game, frame: state.Frame, action: Action) -> None:
    _discard_all_but(g, frame.side, one(actions.option(action)))


def redeal(g: state.Game, observer: Side) -> None:
    for number in range(SIDES):
        army = troopers.army(g, Side(number))
        hidden = size(army.hand - army.known) if number != observer else 0
        if hidden > 0:
            army.hand = army.known
        for _ in range(hidden):
            card = _at_random(g, deck(army))
            army.hand += one(card)
