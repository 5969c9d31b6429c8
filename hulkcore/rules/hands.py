"""A handful of rolled dice as one int: four bits count those that show each face."""

from typing import Final, NewType

from hulkcore.rules.terms import DIE_FACES

Hand = NewType("Hand", int)

EMPTY: Final = Hand(0)
MOST_DICE: Final = 15

_BITS: Final = 4


def with_die(hand: Hand, face: int) -> Hand:
    return Hand(hand + (1 << _BITS * (face - 1)))


def without_die(hand: Hand, face: int) -> Hand:
    return Hand(hand - (1 << _BITS * (face - 1)))


def showing(hand: Hand, face: int) -> int:
    return hand >> _BITS * (face - 1) & MOST_DICE


def at_least(hand: Hand, score: int) -> int:
    count = 0
    for face in range(max(score, 1), DIE_FACES + 1):
        count += showing(hand, face)
    return count


def highest(hand: Hand) -> int:
    """0 for no dice."""
    face = 0
    while hand >> _BITS * face != 0:
        face += 1
    return face


def lowest(hand: Hand) -> int:
    for face in range(1, DIE_FACES + 1):
        if showing(hand, face) > 0:
            return face
    return 0


def is_match(hand: Hand) -> bool:
    """Two or more dice, all alike."""
    face = highest(hand)
    return face > 0 and face == lowest(hand) and showing(hand, face) > 1
