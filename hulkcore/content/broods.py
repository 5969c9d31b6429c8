"""Read what a mission's blips may be traded for, and a ready position's Farseer cards."""

from collections import Counter

from hulkcore.content import document, limits, pieces, profiles, soundness
from hulkcore.content.fields import Fields
from hulkcore.content.rulesets import Ruleset
from hulkcore.rules.armies import farseer
from hulkcore.rules.terms import Option

OPTIONS = tuple(each.word.replace("_", "-") for each in Option)
FARSEER_CARDS = OPTIONS[: farseer.CARDS]
LARGEST_GIVEN_HAND = 2


def name_of(outfit: profiles.Outfit, ruleset: Ruleset) -> str:
    is_standard = outfit == profiles.Outfit.standard(ruleset, outfit.unit)
    return outfit.unit if is_standard else "+".join([outfit.unit, *(outfit.weapons or ["unarmed"])])


def price_of(outfit: profiles.Outfit, ruleset: Ruleset) -> int:
    return ruleset.units[outfit.unit].price + sum(ruleset.weapons[w].price for w in outfit.weapons)


def read(blips: Fields, ruleset: Ruleset) -> list[document.Brood]:
    found: list[document.Brood] = []
    side = ruleset.units[ruleset.blip_unit].side
    for key, given in blips.items("broods", limits.BROODS):
        written = {"unit": given} if isinstance(given, str) else given
        entry = blips.child(key, written, document.Brood.__annotations__)
        piece = pieces.read_recruit(entry, ruleset)
        if not (unit := piece["unit"]):
            continue
        brood: document.Brood = {"unit": unit, "weapons": piece["weapons"]}
        kind = ruleset.units[unit]
        faults = list(soundness.newcomer(ruleset, unit, side))
        if not kind.price:
            faults = [f"a {unit} has no `price`, so blips cannot buy it"]
        elif kind.spawns:
            faults.append(f"a {unit} spawns, so blips cannot buy it")
        elif strays := sorted({*piece["weapons"]} - {*kind.weapons, *kind.arms}):
            faults.append(f"blips cannot buy a {unit} with {' or '.join(strays)}")
        elif brood in found:
            faults.append("it is listed twice")
        for message in faults:
            entry.fault("", message)
        found.append(brood)
    return found


def read_hands(
    start: Fields, ruleset: Ruleset, placed: list[document.Piece]
) -> dict[str, list[str]]:
    table = start.table("farseer", ruleset.sides)
    hands = {}
    for side in filter(table.has, ruleset.sides):
        items = table.items(side, LARGEST_GIVEN_HAND)
        named = (table.as_choice(key, each, FARSEER_CARDS, "card") for key, each in items)
        hands[side] = list(filter(None, named))
        for card, used in Counter(hands[side]).items():
            if used > farseer.copies(FARSEER_CARDS.index(card)):
                table.fault(side, f"the deck has only one {card}")
        units = (each["unit"] for each in placed if each["side"] == side)
        if not start.faults and not any(ruleset.units[unit].farseer for unit in units):
            table.fault(side, f"the {side} have no Farseer")
    return hands
