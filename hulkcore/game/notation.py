"""Check an action's keys, and read and write its short text form: `m1 move 3,4 cp`."""

import re
from collections.abc import Mapping
from typing import Any, cast

from hulkcore.content.drawing import FACINGS
from hulkcore.errors import malformed, quoted, unknown
from hulkcore.game.action_types import ACTION_TYPES
from hulkcore.game.types import Action
from hulkcore.kernels import boards
from hulkcore.rules import actions
from hulkcore.rules.terms import Kind

KEYS = {word: tuple(each.keys.split()) for word, each in ACTION_TYPES.items()}
KINDS = {word: Kind.__members__.get(word.upper(), Kind.CARD) for word in KEYS}
SQUARE_KEYS = ("to", "at")
NUMBER_KEYS = ("missiles", "points", "die")
CORNERS = ("north_east", "south_east", "south_west", "north_west")
WORDS = {"facing": FACINGS, "corner": CORNERS}

_LONGEST_TEXT = 200
_LARGEST_COORDINATE = 9999
_SQUARE = re.compile(r"[\[(]?(-?[0-9]{1,4}),(-?[0-9]{1,4})(?:,(-?[0-9]{1,4}))?[\])]?")


def checked(action: object) -> Action:
    """A clean copy of an action, given as a mapping or as text. It need not be legal."""
    if isinstance(action, str):
        return parse_action(action)
    if not isinstance(action, Mapping):
        raise malformed(f"an action is a mapping with a `type`, or text, not {quoted(action)}")
    kind = action.get("type")
    if kind is None:
        raise malformed("an action needs a `type`")
    if not isinstance(kind, str) or kind not in KEYS:
        raise malformed(unknown("action type", kind, KEYS))
    clean: dict[str, Any] = {"type": kind}
    for key in KEYS[kind]:
        if key not in action:
            raise malformed(f"{kind} needs {_listed(KEYS[kind])}, and `{key}` is missing")
        clean[key] = _checked_value(key, action[key])
    for key in action:
        if key not in clean and key != "cp":
            raise malformed(f"{kind} takes {_listed(KEYS[kind])}, not {quoted(key)}")
    if not isinstance(commanded := action.get("cp", False), bool):
        raise malformed(f"`cp` is true or false, not {quoted(commanded)}")
    if commanded and not actions.SHAPES[KINDS[kind]].deed:
        raise malformed(f"{kind} costs no points, so it takes no `cp`")
    if commanded:
        clean["cp"] = True
    return cast(Action, clean)


def _checked_value(key: str, value: object) -> object:
    if key in SQUARE_KEYS:
        if (
            isinstance(value, list | tuple)
            and len(value) in (2, 3)
            and all(map(_is_coordinate, value))
        ):
            return list(boards.point_at(*value))
        raise malformed(f"`{key}` is a square as [x, y] or [x, y, level], not {quoted(value)}")
    if key in NUMBER_KEYS:
        if type(value) is int and 0 <= value <= actions.LARGEST_NUMBER:
            return value
        raise malformed(
            f"`{key}` is a whole number up to {actions.LARGEST_NUMBER}, not {quoted(value)}"
        )
    if not isinstance(value, str):
        raise malformed(f"`{key}` is a string, not {quoted(value)}")
    if key in WORDS and value not in WORDS[key]:
        raise malformed(unknown(key, value, WORDS[key]))
    return value


def _is_coordinate(value: object) -> bool:
    return type(value) is int and abs(value) <= _LARGEST_COORDINATE


def _listed(keys: tuple[str, ...]) -> str:
    return " and ".join(f"`{key}`" for key in keys) or "no other key"


def format_action(action: Mapping[str, object]) -> str:
    """The text that `parse_action` reads back."""
    clean: Mapping[str, Any] = checked(action)
    words = [clean["piece"], clean["type"]] if "piece" in clean else [clean["type"]]
    for key in KEYS[clean["type"]]:
        if key != "piece":
            words.append(square_text(clean[key]) if key in SQUARE_KEYS else str(clean[key]))
    return " ".join([*words, "cp"] if "cp" in clean else words)


def parse_action(text: str) -> Action:
    """Read `[piece] type [object | card] [square] [facing | name | option | number] [cp]`."""
    if not isinstance(text, str) or len(text) > _LONGEST_TEXT:
        raise malformed(f"an action's text is a string of at most {_LONGEST_TEXT} characters")
    words = ",".join(part.strip() for part in text.split(",")).split()
    types = [word.lower().replace("-", "_") for word in words[:2]]
    # An object or a squad may be named like a type of action.
    if len(types) == 2 and "piece" in KEYS.get(types[1], ()) and not _opens_with_a_type(words):
        kind, values = types[1], [words[0], *words[2:]]
    elif types and types[0] in KEYS and "piece" not in KEYS[types[0]]:
        kind, values = types[0], words[1:]
    elif known := [word for word in types if word in KEYS]:
        raise malformed(f"write it as: {pattern(known[0])}")
    else:
        raise malformed(unknown("action type", types[-1] if types else "", KEYS))
    keys = KEYS[kind]
    extra = [word.lower() for word in values[len(keys) :]]
    if len(values) < len(keys) or extra not in ([], ["cp"]):
        raise malformed(f"write it as: {pattern(kind)}")
    action = {key: _parsed_value(key, word) for key, word in zip(keys, values, strict=False)}
    return checked({"type": kind, **action, "cp": bool(extra)})


def _opens_with_a_type(words: list[str]) -> bool:
    if words[0] == "grant_cp":
        return len(words) == 2
    if words[0] in ("play", "discard", "choose", "invoke"):
        return len(words) == 2 and KEYS.get(words[1]) != ("piece",)
    return len(words) > 2 and words[0] == "move_object" and "," in words[2]


def _parsed_value(key: str, word: str) -> object:
    if key in SQUARE_KEYS:
        if not (found := _SQUARE.fullmatch(word)):
            raise malformed(f"a square is written x,y or x,y,level, not {quoted(word)}")
        return [int(number) for number in found.groups() if number]
    if key in NUMBER_KEYS and word.isascii() and word.isdecimal():
        return int(word)
    return word.lower().replace("-", "_") if key in WORDS else word


def pattern(kind: str) -> str:
    words = ["X,Y" if key in SQUARE_KEYS else key.upper() for key in KEYS[kind]]
    words.insert(int("piece" in KEYS[kind]), kind)
    return " ".join(words)


def square_text(point: list[int]) -> str:
    return ",".join(map(str, point))
