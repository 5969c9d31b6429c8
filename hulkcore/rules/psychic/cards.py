"""Each side's hand, the deck and the discards. A card is chosen only when it is drawn."""

from typing import Final

from hulkcore.rules import actions, forks, log, menu, refusals, roster, state
from hulkcore.rules.events import CardRole, Happening
from hulkcore.rules.psychic import piles
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import SIDES, SUITS, Action, CardUse, Kind, Side, Slot, Suit

NEMESIS_BLAST: Final = actions.LARGEST_NUMBER
"""In a cast, in place of a card's number."""
UNDEALT: Final = -1
"""A hand, until the game starts."""
MOST_STACKED: Final = 8
STACK_BITS: Final = 6

_MARINES_CARDS: Final = 2
"""And one for each psyker."""
_STEALERS_CARDS: Final = 4


def table(g: state.Game) -> state.Psychic:
    return g.psychic[0]


def hand(g: state.Game, side: Side) -> int:
    """A secret, but for its size."""
    return table(g).marine_hand if side == Side.MARINES else table(g).stealer_hand


def shown(g: state.Game, side: Side) -> int:
    return table(g).marine_shown if side == Side.MARINES else table(g).stealer_shown


def set_hand(g: state.Game, side: Side, held: int, known: int) -> None:
    if side == Side.MARINES:
        table(g).marine_hand = held
        table(g).marine_shown = known
    else:
        table(g).stealer_hand = held
        table(g).stealer_shown = known


def has_some(g: state.Game, side: Side) -> bool:
    return hand(g, side) != piles.EMPTY


def count_psykers(g: state.Game, side: Side) -> int:
    total = 0
    for piece in roster.of_side(g, side):
        total += int(roster.profile(g, piece).mastery > 0)
    return total


def hand_limit(g: state.Game, side: Side) -> int:
    if not g.mission.sides[side].has_hand:
        return 0
    return _MARINES_CARDS + count_psykers(g, side) if side == Side.MARINES else _STEALERS_CARDS


def deal(g: state.Game) -> None:
    """Cut for the trump, and fill the hands that the mission has not given."""
    deals_marines = hand(g, Side.MARINES) == UNDEALT
    deals_stealers = hand(g, Side.STEALERS) == UNDEALT
    table(g).marine_hand = max(table(g).marine_hand, piles.EMPTY)
    table(g).stealer_hand = max(table(g).stealer_hand, piles.EMPTY)
    if table(g).trump == Suit.NONE:
        place = forks.below(g, piles.size(g.mission.all_cards))
        table(g).trump = g.mission.cards[piles.nth(g, g.mission.all_cards, place)].suit
    log.note(g, Happening.TRUMP_SET, amount=table(g).trump)
    if deals_marines:
        _deal_hand(g, Side.MARINES)
    if deals_stealers:
        _deal_hand(g, Side.STEALERS)


def _deal_hand(g: state.Game, side: Side) -> None:
    for _ in range(min(hand_limit(g, side), piles.size(_loose(g)))):
        card = _at_random(g, _loose(g))
        _take(g, side, card)


def turn_trump(g: state.Game) -> None:
    table(g).trump = Suit((table(g).trump + 1) % SUITS)
    log.note(g, Happening.TRUMP_SET, amount=table(g).trump)


def stacked_count(g: state.Game, card: int) -> int:
    """Of those that a ready position has put on top of the deck."""
    total = 0
    stack = table(g).stacked
    while stack > 0:
        total += int(stack & (1 << STACK_BITS) - 1 == card + 1)
        stack >>= STACK_BITS
    return total


def out_of_deck(g: state.Game, card: int) -> int:
    held = piles.count(g, table(g).marine_hand, card) + piles.count(g, table(g).stealer_hand, card)
    return held + piles.count(g, table(g).discards, card)


def _loose(g: state.Game) -> int:
    """The deck, but for what is stacked on it."""
    pile = piles.EMPTY
    for card in range(len(g.mission.cards)):
        face = g.mission.cards[card]
        left = face.count - out_of_deck(g, card) - stacked_count(g, card)
        pile |= (1 << max(left, 0)) - 1 << face.first_bit
    return pile


def _at_random(g: state.Game, pile: int) -> int:
    log.forbid_undo(g)
    return piles.nth(g, pile, forks.below(g, piles.size(pile)))


def draw(g: state.Game, side: Side) -> None:
    """Nothing, if the hands hold every card."""
    stack = table(g).stacked
    if stack > 0:
        table(g).stacked = stack >> STACK_BITS
        _take(g, side, (stack & (1 << STACK_BITS) - 1) - 1)
        return
    if _loose(g) == piles.EMPTY and table(g).discards != piles.EMPTY:
        _shuffle(g)
    if _loose(g) != piles.EMPTY:
        card = _at_random(g, _loose(g))
        _take(g, side, card)


def _shuffle(g: state.Game) -> None:
    """With no deck left, each player can tell that the other holds all that he has not seen."""
    table(g).discards = piles.EMPTY
    table(g).marine_shown = table(g).marine_hand
    table(g).stealer_shown = table(g).stealer_hand
    log.note(g, Happening.DECK_SHUFFLED)


def _take(g: state.Game, side: Side, card: int) -> None:
    set_hand(g, side, piles.added(g, hand(g, side), card), shown(g, side))
    log.forbid_undo(g)
    log.note(g, Happening.CARD_DRAWN, side=side, amount=card)


def spend(g: state.Game, side: Side, card: int) -> None:
    """Face up. If a copy was known to be in the hand, this may have been it."""
    assert piles.has(g, hand(g, side), card)
    held = piles.without(g, hand(g, side), card)
    set_hand(g, side, held, piles.without(g, shown(g, side), card))
    table(g).discards = piles.added(g, table(g).discards, card)
    log.forbid_undo(g)


def play(g: state.Game, psyker: Slot, action: Action, role: CardRole) -> None:
    spend(g, g.pieces[psyker].side, actions.card(action))
    log.note(g, Happening.CARD_PLAYED, psyker, amount=actions.card(action), against=role)


def discard(g: state.Game, side: Side, card: int) -> None:
    spend(g, side, card)
    log.note(g, Happening.CARD_DISCARDED, side=side, amount=card)


def discard_at_random(g: state.Game, side: Side) -> None:
    card = _at_random(g, hand(g, side))
    discard(g, side, card)


def show_one(g: state.Game, side: Side) -> int:
    """One that was not known to be in the hand, or -1 if there is none."""
    hidden = hand(g, side) & ~shown(g, side)
    if hidden == piles.EMPTY:
        return -1
    card = _at_random(g, hidden)
    set_hand(g, side, hand(g, side), piles.added(g, shown(g, side), card))
    return card


def offer(g: state.Game, out: menu.Menu, side: Side, use: CardUse) -> None:
    """Each card in the hand, and a pass."""
    for card in range(len(g.mission.cards)):
        if piles.has(g, hand(g, side), card):
            menu.add(out, actions.with_card(use, card))
    menu.add(out, actions.plain(Kind.PASS))


def judge_held(g: state.Game, side: Side, action: Action, use: CardUse) -> Verdict:
    if not actions.is_use(action, use):
        return refusals.refuse(Refusal.WRONG_DECISION)
    if not piles.has(g, hand(g, side), actions.card(action)):
        return refusals.refuse(Refusal.CARD_NOT_HELD)
    return refusals.FREE


def redeal(g: state.Game, observer: Side) -> None:
    """Every card that the observer does not know the place of goes back into the deck first."""
    marines = piles.size(hand(g, Side.MARINES))
    stealers = piles.size(hand(g, Side.STEALERS))
    table(g).stacked = 0
    for number in range(SIDES):
        if number != observer:
            set_hand(g, Side(number), shown(g, Side(number)), shown(g, Side(number)))
    _fill_up(g, Side.MARINES, marines)
    _fill_up(g, Side.STEALERS, stealers)


def _fill_up(g: state.Game, side: Side, size: int) -> None:
    loose = _loose(g)
    for _ in range(size - piles.size(hand(g, side))):
        card = _at_random(g, loose)
        loose = piles.without(g, loose, card)
        set_hand(g, side, piles.added(g, hand(g, side), card), shown(g, side))
