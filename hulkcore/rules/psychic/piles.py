"""A pile of cards as one number. Each card has a run of bits, filled from the bottom by its copies.

So two piles that hold the same cards are the same number.
"""

from typing import Final

from hulkcore.rules import state

EMPTY: Final = 0
MOST_CARDS: Final = 52
"""So that a pile stays exact as a JSON number."""


def size(pile: int) -> int:
    total = 0
    while pile != EMPTY:
        pile &= pile - 1
        total += 1
    return total


def count(g: state.Game, pile: int, card: int) -> int:
    face = g.mission.cards[card]
    return size(pile >> face.first_bit & (1 << face.count) - 1)


def has(g: state.Game, pile: int, card: int) -> bool:
    return pile >> g.mission.cards[card].first_bit & 1 != 0


def added(g: state.Game, pile: int, card: int) -> int:
    held = count(g, pile, card)
    assert held < g.mission.cards[card].count
    return pile | 1 << g.mission.cards[card].first_bit + held


def without(g: state.Game, pile: int, card: int) -> int:
    """The pile itself, if it has none."""
    held = count(g, pile, card)
    return pile if held == 0 else pile ^ 1 << g.mission.cards[card].first_bit + held - 1


def nth(g: state.Game, pile: int, place: int) -> int:
    """In the order of the cards' numbers. It holds for any of a pile's bits, too."""
    card = 0
    while place >= count(g, pile, card):
        place -= count(g, pile, card)
        card += 1
    return card
