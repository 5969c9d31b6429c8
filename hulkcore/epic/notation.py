"""The types of action, their keys, and their short text form: `i1 move 10,40 facing=90`."""

import math
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from hulkcore import integers
from hulkcore.content.fields import NAME
from hulkcore.epic.content import terms
from hulkcore.errors import malformed, quoted, unknown

MOST_POINTS = 16
_MOST_NAMES = 20
_LONGEST_NAME = 40
_LONGEST_TEXT = 1000
_LARGEST_NUMBER = 1e9


class Shape(NamedTuple):
    needs: tuple[str, ...] = ()
    takes: tuple[str, ...] = ()


SHAPES = {
    "place_building": Shape(("to",), ("facing",)),
    "buy": Shape(("kind",), ("elite", "reserve")),
    "buy_custom": Shape(("units",), ("commanders", "elite", "reserve")),
    "buy_support": Shape(("support",)),
    "dismiss": Shape(("detachment",)),
    "edge": Shape(("edge",)),
    "nominate": Shape(("to",)),
    "deploy": Shape(("piece", "to"), ("facing",)),
    "hide": Shape(("to",), ("detachment",)),
    "order": Shape(("detachment", "order")),
    "disband": Shape(("piece",)),
    "reveal": Shape(("counter",)),
    "move": Shape(("piece",), ("path", "target", "facing", "reverse", "more")),
    "exit": Shape(("piece", "path"), ("reverse",)),
    "embark": Shape(("piece", "target"), ("path",)),
    "disembark": Shape(("piece", "to")),
    "enter": Shape(("piece", "to")),
    "hold": Shape(("piece",)),
    "heroic": Shape(("piece", "feat")),
    "snap_fire": Shape(("piece",), ("after", "mode")),
    "lie_low": Shape(("piece",)),
    "fire": Shape(("piece", "weapon", "target"), ("mode", "at")),
    "spray": Shape(("piece", "weapon", "targets")),
    "fire_support": Shape(("piece", "at"), ("keep",)),
    "place_marker": Shape(("to",), ("live",)),
    "casualty": Shape(("piece",)),
    "pair": Shape(("piece", "target")),
    "primary": Shape(("piece",)),
    "assault_titan": Shape(("piece",), ("weapon",)),
    "regroup": Shape(("piece", "to")),
    "call_support": Shape(("piece", "support")),
    "pass": Shape(),
    "done": Shape(),
}
FLAGS = ("elite", "reserve", "reverse", "more", "keep", "live")
POINTS = ("to", "at")
LISTS = ("units", "targets")
WORDS = {"edge": terms.EDGES, "order": terms.ORDERS, "feat": terms.FEATS}
WHOLE_NUMBERS = {"facing": 359, "commanders": _MOST_NAMES}


def checked(action: object) -> dict[str, Any]:
    """A clean copy of an action or its text. Raises MalformedAction."""
    if isinstance(action, str):
        return parse_action(action)
    if not isinstance(action, Mapping):
        raise malformed(f"an action is an object or its text, not {quoted(action)}")
    kind = action.get("type")
    if not isinstance(kind, str) or kind not in SHAPES:
        raise malformed(unknown("action type", kind, SHAPES))
    needs, takes = SHAPES[kind]
    clean: dict[str, Any] = {"type": kind}
    for key in (*needs, *takes):
        value = _value(key, action[key]) if action.get(key) is not None else False
        if value is not False and value != []:
            clean[key] = value
        elif key in needs:
            raise malformed(f"{kind} needs `{key}`")
    for key in action:
        if key not in clean and key not in takes:
            raise malformed(f"{kind} takes no {quoted(key)}")
    return clean


def _value(key: str, value: object) -> object:
    if key in POINTS:
        return _point(key, value)
    if key == "path":
        return _list(key, value, MOST_POINTS, _point)
    if key in LISTS:
        return _list(key, value, _MOST_NAMES, _name)
    if key == "after":
        return _centimetres(key, value)
    if key in WHOLE_NUMBERS:
        number = integers.whole(value)
        if number is None or not 0 <= number <= WHOLE_NUMBERS[key]:
            rule = f"a whole number from 0 to {WHOLE_NUMBERS[key]}"
            raise malformed(f"`{key}` is {rule}, not {quoted(value)}")
        return number
    if key in FLAGS:
        if not isinstance(value, bool):
            raise malformed(f"`{key}` is true or false, not {quoted(value)}")
        return value
    if key in WORDS and _name(key, value) not in WORDS[key]:
        raise malformed(unknown(key, value, WORDS[key]))
    return _name(key, value)


def is_name(text: str) -> bool:
    return len(text) <= _LONGEST_NAME and bool(NAME.fullmatch(text))


def _name(key: str, value: object) -> str:
    if not isinstance(value, str) or not is_name(value):
        raise malformed(f"`{key}` is a name, not {quoted(value)}")
    return value


def _centimetres(key: str, value: object) -> float:
    number = value if isinstance(value, float) else integers.whole(value)
    if number is None or abs(number) > _LARGEST_NUMBER or math.isnan(number):
        raise malformed(f"`{key}` takes finite numbers of centimetres, not {quoted(value)}")
    return round(float(number), 2) + 0.0


def _point(key: str, value: object) -> list[float]:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise malformed(f"a point of `{key}` is [x, y], not {quoted(value)}")
    return [_centimetres(key, number) for number in value]


def _list(
    key: str, value: object, most: int, item: Callable[[str, object], object]
) -> list[object]:
    if not isinstance(value, list | tuple) or len(value) > most:
        raise malformed(f"`{key}` is a list of at most {most}, not {quoted(value)}")
    return [item(key, each) for each in value]


def format_action(action: Mapping[str, object]) -> str:
    """The text that `parse_action` reads back."""
    clean = checked(action)
    needs, takes = SHAPES[clean["type"]]
    words = [clean["piece"], clean["type"]] if "piece" in clean else [clean["type"]]
    for key in (key for key in (*needs, *takes) if key in clean and key != "piece"):
        if key == "path":
            words += map(_written, clean[key])
        elif key in FLAGS:
            words.append(key)
        else:
            words.append(_written(clean[key]) if key in needs else f"{key}={_written(clean[key])}")
    return " ".join(words)


def _written(value: object) -> str:
    if isinstance(value, list):
        return ",".join(map(_written, value))
    return f"{value:.2f}".rstrip("0").rstrip(".") if isinstance(value, float) else str(value)


def parse_action(text: str) -> dict[str, Any]:
    """Read `[piece] type values... [key=value] [flag]`."""
    if not isinstance(text, str) or len(text) > _LONGEST_TEXT:
        raise malformed(f"an action's text is a string of at most {_LONGEST_TEXT} characters")
    words = ",".join(part.strip() for part in text.split(",")).split()
    first, second, *_ = (word.lower().replace("-", "_") for word in (*words, "", ""))
    action: dict[str, Any]
    if first in SHAPES and "piece" not in SHAPES[first].needs:
        action, rest = {"type": first}, words[1:]
    elif second in SHAPES and "piece" in SHAPES[second].needs:
        action, rest = {"type": second, "piece": words[0]}, words[2:]
    elif known := [word for word in (first, second) if word in SHAPES]:
        raise malformed(f"write it as: {pattern(known[0])}")
    else:
        raise malformed(unknown("action type", second or first, SHAPES))
    needs, takes = SHAPES[action["type"]]
    for word in rest:
        key, _equals, value = word.partition("=")
        missing = [each for each in needs if each not in action and each != "path"]
        if value and key in takes and key not in (*FLAGS, "path"):
            action[key] = _parsed(key, value)
        elif missing:
            action[missing[0]] = _parsed(missing[0], word)
        elif word in FLAGS:
            action[word] = True
        elif "path" in (*needs, *takes) and "," in word:
            action.setdefault("path", []).append(_parsed("to", word))
        else:
            raise malformed(f"write it as: {pattern(action['type'])}")
    return checked(action)


def _parsed(key: str, word: str) -> object:
    try:
        if key in POINTS:
            return [float(number) for number in word.split(",")]
        if key == "after":
            return float(word)
        if key in WHOLE_NUMBERS:
            return int(word)
    except ValueError:
        raise malformed(f"`{key}` takes numbers, not {quoted(word)}") from None
    if key in LISTS:
        return word.split(",")
    return word.lower().replace("-", "_") if key in WORDS else word


def pattern(kind: str) -> str:
    def shown(key: str) -> str:
        return "X,Y..." if key == "path" else "X,Y" if key in POINTS else key.upper()

    needs, takes = SHAPES[kind]
    words = [shown(key) for key in needs]
    words.insert(int("piece" in needs), kind)
    for key in takes:
        words.append(f"[{key if key in FLAGS else shown(key) if key == 'path' else f'{key}=...'}]")
    return " ".join(words)
