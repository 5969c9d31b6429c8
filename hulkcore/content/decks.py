"""The deck of psychic cards: the house deck, or what house rules make of it."""

import functools
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any

from hulkcore.content import packaged
from hulkcore.content.keys import Key
from hulkcore.rules.psychic import cards, piles, targeting
from hulkcore.rules.terms import Power, Suit, Targeting

SUITS = tuple(suit.word for suit in Suit if suit != Suit.NONE)
AREAS = {power.word: reach.area.word for power, reach in targeting.REACHES.items()}
"""Of every power that a card may have."""
AURA = Power.AURA.word
CAST_POWERS = tuple(word for word in AREAS if word != AURA)
NEMESIS_BLAST = "nemesis-blast"
"""What a cast names in place of a card."""
MOST_CARDS = piles.MOST_CARDS
MOST_TO_CAST = cards.NEMESIS_BLAST
_MOST_BONUS = 6
_LONGEST_RANGE = 100


@dataclass(frozen=True)
class Spell:
    """What all the cards of one power share."""

    suit: Annotated[str, Key("Its suit.", words=SUITS)]
    targeting: Annotated[
        str, Key("How it reaches its target.", words=tuple(each.word for each in Targeting))
    ] = Targeting.SIGHT.word
    range: Annotated[int, Key("In squares, or 0 for no limit.", 0, _LONGEST_RANGE)] = 0
    unstoppable: Annotated[bool, Key("No force card counters or disperses it.")] = False


@dataclass(frozen=True)
class Card:
    """In a `Deck`, each has its `suit`, and an Aura its `force`."""

    power: Annotated[str, Key("What it casts.", words=tuple(AREAS))]
    count: Annotated[int, Key("How many of it the deck has.", 1, MOST_CARDS)] = 1
    suit: Annotated[str | None, Key("An Aura's. The others have their power's.", words=SUITS)] = (
        None
    )
    force: Annotated[str | None, Key("The suit that it is a force card for.", words=SUITS)] = None
    bonus: Annotated[int, Key("What it adds in a close assault.", 0, _MOST_BONUS)] = 0


@dataclass(frozen=True)
class Deck:
    powers: dict[str, Spell]
    cards: dict[str, Card]
    """In the order of their numbers: by name, with the Auras last."""


@functools.cache
def _house() -> dict[str, Any]:
    deck: dict[str, Any] = packaged.read("decks", "house")["deck"]
    return deck


def build(changes: Mapping[str, Any]) -> Deck:
    """Their `cards` replace the house deck's, and their `powers` change its."""
    changed = changes.get("powers", {})
    powers = {
        word: Spell(**each | changed.get(word, {})) for word, each in _house()["powers"].items()
    }
    given = changes.get("cards") or _house()["cards"]
    names = sorted(given, key=lambda name: (given[name]["power"] == AURA, name))
    return Deck(powers, {name: _card(given[name], powers) for name in names})


def _card(given: dict[str, Any], powers: dict[str, Spell]) -> Card:
    card = Card(**given)
    if card.power == AURA:
        return replace(card, force=card.suit)
    return replace(card, suit=powers[card.power].suit)


def faults(given: Mapping[str, Mapping[str, Any]]) -> Iterator[tuple[str, str]]:
    """Of cards whose keys are each sound: where, and what is wrong."""
    for name, card in given.items():
        if name == NEMESIS_BLAST:
            yield name, "this name is kept for the blast of a Nemesis weapon"
        if "power" not in card:
            yield f"{name}.power", "it is missing"
        elif card["power"] == AURA and "suit" not in card:
            yield f"{name}.suit", "an Aura needs one"
        elif card["power"] == AURA and "force" in card:
            yield f"{name}.force", "an Aura is a force card of its own suit; leave this key out"
        elif card["power"] != AURA and "suit" in card:
            yield f"{name}.suit", f"a card has its power's; set deck.powers.{card['power']}.suit"
    if (total := sum(card.get("count", 1) for card in given.values())) > MOST_CARDS:
        yield "", f"there are {total} cards, and the limit is {MOST_CARDS}"
    if (kinds := sum(card.get("power") != AURA for card in given.values())) > MOST_TO_CAST:
        advice = "give cards that are alike one name, and a `count`"
        yield "", f"{kinds} are not Auras, and the limit is {MOST_TO_CAST}; {advice}"
