"""A schema for the view at each decision that the engine names, and for a finished game."""

from hulkcore.game import decisions

from .events import DICE
from .shapes import (
    BOOLEAN,
    INTEGER,
    NULL,
    STRING,
    Schema,
    array,
    by_name,
    complete,
    described,
    nullable,
    ref,
    tagged_union,
    words,
)

_OFF_BOARD = "Null in an entry area."
_PIECE = {"piece": STRING}
_OBJECT = {"object": STRING}

_BLIP = {
    "blip": STRING,
    "at": ref("Square"),
    "remaining": described(INTEGER, "The models still to be placed."),
    "voluntary": BOOLEAN,
}
_FIGHT = {
    "piece": described(STRING, "The one of the two that has the choice."),
    **dict.fromkeys(("attacker", "defender"), STRING),
    "dice": described(DICE, "The attacker's, lowest first. None before the roll."),
    "defence_dice": DICE,
    "score": described(INTEGER, "The attacker's, as the dice lie."),
    "defence_score": INTEGER,
}
_POWER = {"power": ref("Power"), "suit": described(ref("Suit"), "Its force cards are played.")}


def _aimed(square: str) -> Schema:
    return complete(_PIECE | {"at": described(ref("Square"), square)})


_DECISIONS = {
    "deploy": ("Put the next model on the board.", complete(_PIECE)),
    "carry": ("Choose who carries an object.", complete(_OBJECT)),
    "reinforce": ("Put the next blip in an entry area.", complete(_PIECE)),
    "act": ("Spend points, end the turn, or hand the move to a teammate.", NULL),
    "react": (
        "Answer an enemy's action with command points or a Farseer's card, or pass.",
        complete(
            {"witnesses": described(array(STRING), "The models that may react.")},
            {
                "targets": described(array(STRING), "Enemies that a witness could attack now."),
                "at": described(ref("Square"), "Where the enemy acted. Not with `free_shot`."),
                "free_shot": described(STRING, "It has moved or turned, and may now shoot."),
            },
        ),
    ),
    "place": (
        "Put down the next model of a blip that is converting, or with a `purpose` another piece.",
        complete(
            {"at": described(nullable(ref("Square")), "Where it comes from. Null for an ambush.")},
            {
                **{key: _BLIP[key] for key in ("blip", "remaining", "voluntary")},
                "unit": described(STRING, "Only where blips may hide several units."),
                "purpose": words(("ambush", "dodge", "tumble", "retreat", "assail")),
                "piece": described(nullable(STRING), "With a `purpose`. Null for an ambush."),
            },
        ),
    ),
    "ambush": ("Take an ambush counter in place of a blip, or pass.", NULL),
    "face": (
        "Face a model that is new, or that has survived an assault from its side or rear. Or "
        "choose which of several turrets a `turn_turret` is for: `piece` is the first of them.",
        complete(
            _PIECE,
            {
                "attacker": described(nullable(STRING), "After an assault only."),
                "towards": described(ref("Facing"), "The way to the attacker, or as ordered."),
                "purpose": described(words(("assail",)), "`pass` lays the model prone."),
            },
        ),
    ),
    "move_object": (
        "Move a wandering object one square, or pass.",
        complete(_OBJECT | {"remaining": described(INTEGER, "The squares that it may still go.")}),
    ),
    "substitute": (
        "Show a converting blip as one `unit`, or pass.",
        complete(_BLIP | {"at": described(nullable(ref("Square")), _OFF_BOARD), "unit": STRING}),
    ),
    "inspire": ("Add psi points to the squad's command points, or pass.", complete(_PIECE)),
    "buy_time": ("Spend a psi point on a longer timer, or pass.", complete(_PIECE)),
    "hold_fire": (
        "End the overwatch before its shot, or pass and fire.",
        _aimed("Where the piece that it would shoot is."),
    ),
    "overkill": ("Give a spare hit to another target, or pass.", _aimed("The first target's.")),
    "template": ("Lay the flame template over its target.", _aimed("The target.")),
    "extend_flame": ("Lay another flame marker, or pass.", _aimed("The last marker's.")),
    "detonate": ("Set off the weapon in place of a defence, or pass.", complete(_FIGHT)),
    "channel": (
        "Add psi points, or `play` a card for its bonus, before the roll; or pass.",
        complete(
            _FIGHT | {"defender": described(nullable(STRING), "Null if there is an `at`.")},
            {"at": described(ref("Square"), "The door, the terrain, or a Nemesis blast's target.")},
        ),
    ),
    "parry": ("Make the enemy roll a die again, or pass.", complete(_FIGHT)),
    "reroll": ("Roll one's own die again, or pass.", complete(_FIGHT)),
    "discard": (
        "Discard a psychic card, or pass.",
        complete({"must": described(INTEGER, "Above 0, `pass` discards a card at random.")}),
    ),
    "force": (
        "Play a force card against a cast or a marker, or for it; or pass.",
        complete(
            _PIECE
            | _POWER
            | {
                "at": ref("Square"),
                "purpose": words(("counter", "reinforce", "disperse", "maintain")),
            }
        ),
    ),
    "aura": (
        "Play an Aura to save a psyker, or pass.",
        complete(_PIECE | {"cause": described(ref("Cause"), "What would kill him.")}),
    ),
    "disperse": (
        "Play a force card against a marker, roll for its decay, or pass.",
        complete(
            _POWER
            | {
                "at": ref("Square"),
                "squares": array(ref("Square")),
                "may_disperse": described(BOOLEAN, "Whether a psyker is placed to play a card."),
            }
        ),
    ),
    "target": (
        "Choose a Lightning Arc's next hit, a converted blip's model, a Scan's next blip, the "
        "target of a Farseer's card, or where a shot ricochets.",
        complete(
            {"purpose": words(("arc", "model", "blip", "farseer", "ricochet"))},
            {
                "piece": described(STRING, "The caster, or the shooter. Not for `farseer`."),
                "power": described(ref("Power"), "Not for `farseer` or `ricochet`."),
                "remaining": described(INTEGER, "With `power`: the hits that are left."),
                "card": described(ref("FarseerCard"), "For `farseer`."),
                "at": described(ref("Square"), "For `ricochet`: the last target's."),
            },
        ),
    ),
    "control": ("Take one action with an enemy's model, or pass.", complete(_PIECE)),
    "free_action": ("Take one action after a Nemesis blast, or pass.", complete(_PIECE)),
    "withdraw": ("Take the step of a `shoot_and_move`, or pass.", complete(_PIECE)),
    "backup": ("Have a com-link call for a new squad, or pass.", complete(_PIECE)),
    "solo": ("Give a Harlequin this turn's solo, or pass.", complete({})),
    "breed": (
        "Buy a brood with a converting blip, `merge` another into it, or pass for Genestealers.",
        complete(
            {
                **{key: _BLIP[key] for key in ("blip", "voluntary")},
                "at": described(nullable(ref("Square")), _OFF_BOARD),
                "entry": described(nullable(STRING), "Null on the board."),
                "budget": described(INTEGER, "In sixths of a Genestealer."),
                "prices": described(by_name(INTEGER), "Of the broods that are still available."),
            }
        ),
    ),
    "keep": ("Choose which of the Farseer's cards to keep.", complete({})),
    "foresee": ("Invoke a Farseer's card before the enemy acts, or pass.", complete({})),
    "hasten": ("Choose what a model under Temporal Haste pays half for.", complete(_PIECE)),
}
"""What each decision asks, and its `pending`."""


def components(view: Schema) -> dict[str, Schema]:
    return by_decision(view, {name: _DECISIONS[name] for name in decisions.NAMES.values()})


def by_decision(
    view: Schema, asked: dict[str, tuple[str, Schema]], prefix: str = ""
) -> dict[str, Schema]:
    """Split an engine's one shape of view. A discriminator cannot be null, hence two levels."""
    whole, live, finished = (f"{prefix}{name}View" for name in ("", "Live", "Finished"))
    members = {name: _live(view, *question) for name, question in asked.items()}
    union = tagged_union(whole, members, key="decision")
    over = dict.fromkeys(("to_act", "decision", "pending"), NULL)
    either = {"oneOf": [ref(live), ref(finished)]}
    return union | {
        whole: described(either, "`decision` says which it is, and is null once the game is over."),
        live: union[whole],
        finished: _with(view, over | {"result": ref(f"{prefix}Result")}),
    }


def _live(view: Schema, question: str, pending: Schema) -> Schema:
    to_act = described(STRING, "The one seat that must choose now.")
    return described(_with(view, {"to_act": to_act, "pending": pending, "result": NULL}), question)


def _with(view: Schema, properties: dict[str, Schema]) -> Schema:
    return view | {"properties": view["properties"] | properties}
