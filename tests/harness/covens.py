"""Menageries and decks with psykers on both sides, playing the psychic card game."""

import random
from collections import Counter

from hulkcore.content import decks as card_decks
from hulkcore.content import psychic, rulesets
from hulkcore.kernels import boards
from hulkcore.rules.terms import Power
from tests.harness import decks, menageries

POWERS = tuple(power.word for power in Power if power != Power.NONE)

_HIDDEN_PSYKER = "hybrid-psyker"
_SHARE_ON_LEVELS = 0.45
_SHARE_OF_DUELS = 0.3
_SHARE_WITH_CARDS_SET_OUT = 0.6
_SHARE_OF_SMALL_DECKS = 0.15
_PLACE = ("id", "at", "facing", "squad", "side")


def coven(seed, ruleset):
    rng, rules = random.Random(f"coven {seed}"), rulesets.load(ruleset)
    is_on_levels = rng.random() < _SHARE_ON_LEVELS
    made = (decks.deck if is_on_levels else menageries.menagerie)(f"coven {seed}", ruleset)
    made["name"] = f"Coven {seed}"
    made["house_rules"] = {
        "rules": {"psychic_cards": True},
        "counters": {"a": {"unit": _HIDDEN_PSYKER, "once": rng.random() < 0.5}},
    }
    made["blips"]["bag"]["a"] = 1
    _awaken(rng, rules, made)
    if rng.random() < _SHARE_WITH_CARDS_SET_OUT:
        made["start"]["psychic"] = _cards_set_out(rng, rules) | {"markers": _markers(rng, made)}
    return made


def _awaken(rng, rules, made):
    """Makes psykers of some models, and arms some marines with flamers to burn them."""
    carriers = {item.get("carrier") for item in made["objects"]}
    librarians = [
        name for name, unit in rules.units.items() if unit.mastery and unit.side == "marines"
    ]
    models = {"marines": [], "stealers": []}
    for piece in made["start"]["pieces"]:
        if "facing" in piece and piece["id"] not in carriers:
            models[piece.get("side", rules.units[piece["unit"]].side)].append(piece)
        elif piece["unit"] == rules.blip_unit and rng.random() < 0.3:
            piece |= {"hides": _HIDDEN_PSYKER, "count": 1}
    is_a_duel = rng.random() < _SHARE_OF_DUELS
    for side, pieces in models.items():
        rng.shuffle(pieces)
        for piece in pieces[: rng.randint(1, 3)]:
            is_a_marine = side == "marines" or is_a_duel
            _become(piece, rng.choice(librarians) if is_a_marine else _HIDDEN_PSYKER, side)
    for piece in models["marines"][3:4]:
        _become(piece, "flamer", "marines")


def _become(piece, unit, side):
    kept = {key: piece[key] for key in _PLACE if key in piece}
    piece.clear()
    piece |= kept | {"unit": unit, "side": side}


def _cards_set_out(rng, rules):
    """Large hands, and sometimes so many discards that the deck runs out."""
    pack = [name for name, card in rules.deck.cards.items() for _ in range(card.count)]
    rng.shuffle(pack)
    sizes = {side: rng.randint(0, psychic.LARGEST_GIVEN_HAND) for side in rules.sides}
    sizes["deck"] = rng.randint(0, 3)
    left = len(pack) - sum(sizes.values())
    is_small = rng.random() < _SHARE_OF_SMALL_DECKS
    sizes["discards"] = left - rng.randint(0, 3) if is_small else rng.randint(0, 6)
    piles = {name: [pack.pop() for _ in range(size)] for name, size in sizes.items()}
    return piles | {"trump": rng.choice(card_decks.SUITS)}


def _markers(rng, made):
    rows = made["board"].split("\n")
    letters = {
        (x, y): each for y, row in enumerate(rows) for x, each in enumerate(row) if each != "#"
    }
    sections = boards.find_sections(letters)
    return [
        {"power": rng.choice(psychic.LASTING), "at": list(min(section))}
        for section in rng.sample(sections, rng.randint(0, 2))
    ]


def powers_used(events):
    """An Aura is played, and every other power is cast."""
    return Counter(
        f"power: {event.get('power', event.get('use'))}"
        for event in events
        if event["type"] == "cast" or (event["type"] == "card_played" and event["use"] == "aura")
    )


def never_used(done):
    return [power for power in POWERS if not done[f"power: {power}"]]
