"""The schemas of a mission's pieces, squads, ready position, blips and objects."""

from collections.abc import Callable, Iterable

from hulkcore.content import (
    armoury,
    broods,
    changes,
    decks,
    document,
    forces,
    keys,
    limits,
    pieces,
    psychic,
    rulesets,
)
from hulkcore.content.schema.blocks import (
    FLAG,
    Schema,
    about,
    by_name,
    choice,
    either,
    listed,
    number,
    one_key_of,
    ref,
    table,
    text,
)
from hulkcore.content.schema.terrain import FACING, NAME, SIDE, SQUARE
from hulkcore.rules.terms import MOST_PSI

UNIT = ref("Unit")

_COUNT = number(0, limits.PIECES)


def definitions() -> dict[str, Schema]:
    recruit = table(pieces.RECRUIT_KEYS, _recruit(), ["unit"])
    placed = table(pieces.PLACED_KEYS, _recruit() | _placing(), ["unit"])
    return {
        "Unit": about("A unit of the rule set.", _any_of(lambda ruleset: ruleset.units)),
        "Weapon": about("A weapon of the rule set.", _any_of(lambda ruleset: ruleset.weapons)),
        "Squad": about("A squad of the Marines, who deploy it piece by piece.", _squad()),
        "Recruit": about("A piece of a squad.", recruit),
        "Start": about("A ready position: play begins in an action phase of turn 1.", _start()),
        "Piece": about("A piece of a ready position.", placed | one_key_of("at", "entry")),
        "Blips": about("The Stealers' reinforcements.", _blips()),
        "Bag": about("A number for each counter.", by_name(_COUNT, limits.KEYS_IN_TABLE)),
        "Object": about("A thing to carry.", _object()),
    }


def _any_of(names_in: Callable[[rulesets.Ruleset], Iterable[str]]) -> Schema:
    """The built-in names are there for an editor to offer. House rules may add any other."""
    built_in = (name for each in rulesets.names() for name in names_in(rulesets.load(each)))
    return either(choice(built_in), NAME)


def _recruit() -> dict[str, Schema]:
    own_id = NAME | {"not": choice(pieces.RESERVED_IDS)}
    weapons = listed(ref("Weapon"), pieces.MOST_WEAPONS)
    return {
        "unit": about("What it is.", UNIT),
        "id": about("What actions call it: by default its unit's letter and a number.", own_id),
        "side": about("Whose it is, if not its unit's usual side.", SIDE),
        "weapons": about("At most one of each kind, ordnance apart.", weapons),
        "ammo": about("Shots left, for a weapon that counts them.", number(0, limits.AMMO)),
        "reloads": about("Spare loads, for a gun that takes them.", number(0, pieces.MOST_RELOADS)),
        "psi": about("Psi points, for a unit that has any.", number(0, MOST_PSI)),
    }


def _placing() -> dict[str, Schema]:
    count = number(0, changes.LARGEST_BLIP)
    return {
        "at": about("Its square, unless it has an `entry`.", SQUARE),
        "entry": about("The entry area in which a Stealer waits.", NAME),
        "facing": about("A model on the board needs one. A blip has none.", FACING),
        "count": about("The models that a blip hides: a secret, by default drawn.", count),
        "hides": about("The unit that a blip hides, if not the usual one: a secret.", UNIT),
        "overwatch": about("It starts on overwatch.", FLAG),
        "jammed": about("Its gun starts jammed.", FLAG),
        "on_guard": about("It starts on guard.", FLAG),
        "squad": about("The name of its squad, for a marine or one of the later armies.", NAME),
        "wounds": about("Those that it has left.", number(1, keys.of(armoury.Unit)["wounds"].high)),
    }


def _squad() -> Schema:
    members = listed(either(UNIT, ref("Recruit")), limits.PIECES, least=1)
    properties = {
        "name": about("What `objects` call it: by default `squad-1`, `squad-2` and so on.", NAME),
        "pieces": about(
            "Its pieces. A unit's name is short for a table with that `unit`.", members
        ),
        "area": about("The area in which it deploys: by default anywhere.", NAME),
        "side": about("Whose it and its pieces are: by default the marines'.", SIDE),
        "alternate": about("The two players take turns to place its pieces.", FLAG),
        "one_per_section": about("Each piece needs a section with nobody in it.", FLAG),
    }
    return table(document.Squad.__annotations__, properties, ["pieces"])


def _cards() -> Schema:
    texts = {side: f"The hand of the {side}: by default dealt." for side in armoury.SIDES}
    texts |= {"deck": "The top of the deck, first card first.", "discards": "The discards."}
    properties = {
        key: about(texts[key], listed(NAME, most)) for key, most in psychic.LONGEST_LISTS.items()
    }
    parts = {
        "power": about("The power that has left it.", choice(psychic.LASTING)),
        "at": about("Any square of its section.", SQUARE),
    }
    marker = table(psychic.MARKER_KEYS, parts, psychic.MARKER_KEYS)
    properties["trump"] = about("The trump suit: by default cut.", choice(decks.SUITS))
    marker = about("What a lasting power has left on a section.", marker)
    properties["markers"] = about("The markers on the board.", listed(marker, limits.PIECES))
    return table(psychic.START_KEYS, properties)


def _hands() -> Schema:
    hand = listed(choice(broods.FARSEER_CARDS), broods.LARGEST_GIVEN_HAND)
    return table(
        armoury.SIDES, {side: about(f"Those of the {side}.", hand) for side in armoury.SIDES}
    )


def _broods() -> Schema:
    keys_of_one, described = document.Brood.__annotations__, _recruit()
    brood = table(keys_of_one, {key: described[key] for key in keys_of_one}, ["unit"])
    return listed(either(UNIT, about("A creature, and what it carries.", brood)), limits.BROODS)


def _start() -> Schema:
    points = number(0, keys.of(armoury.SideRules)["command_points"].high)
    properties = {
        "turn_of": about("The side whose action phase it is.", SIDE, default=armoury.SIDES[0]),
        "command_points": about("The points in each pool: by default drawn.", points),
        "psychic": about("The psychic cards, if the game is played with them.", _cards()),
        "farseer": about("The Farseer's cards that a side holds: by default drawn.", _hands()),
        "pieces": about("The pieces in play.", listed(ref("Piece"), limits.PIECES)),
    }
    return table(document.Start.__annotations__, properties)


def _blips() -> Schema:
    bag = "How many there are of each counter. One of genestealers is named by its count."
    properties = {
        "start": about("The blips that are placed before deployment.", _COUNT, default=0),
        "per_turn": about("The blips that arrive in each Stealer turn.", _COUNT, default=0),
        "bag": about(bag, ref("Bag")),
        "broods": about("What a converting blip may be traded for.", _broods()),
    }
    return table(document.Blips.__annotations__, properties)


def _object() -> Schema:
    kinds = _any_of(lambda ruleset: ruleset.supplies)
    properties = {
        "name": about("What actions and conditions call it.", NAME),
        "label": about("What the players' text calls it.", text()),
        "kind": about("Its kind, if it reloads a gun.", kinds),
        "at": about("It starts on this square.", SQUARE),
        "squad": about("It starts with the model of this squad that the Marines choose.", NAME),
        "carrier": about("It starts with this piece of a ready position.", NAME),
    }
    item = table(document.Object.__annotations__, properties, ["name"])
    return item | one_key_of(*forces.OBJECT_PLACES)
