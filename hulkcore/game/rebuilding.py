"""A game from one seat's view: check the view, deal the secrets, and see that the two agree."""

import functools
import types as python_types
import typing
from collections.abc import Mapping
from typing import Any

from hulkcore.content import missions, rulesets
from hulkcore.content import scenario as scenarios
from hulkcore.content.scenario import Scenario
from hulkcore.errors import (
    HulkcoreError,
    InvalidArgument,
    InvalidRecord,
    quoted,
    unknown,
    unknown_seat,
)
from hulkcore.game import bookkeeping, positions, seeds, types, unviewing, views
from hulkcore.game.progress import Base, Progress, Setup, Undo
from hulkcore.rules import secrets
from hulkcore.rules.terms import Side

_LARGEST_NUMBER = 1 << 53
_KINDS = {dict: "an object", list: "a list", str: "text", int: "a whole number", bool: "a flag"}


def parts(
    mission: missions.Source, ruleset: rulesets.Source | None, given: object, seed: object
) -> tuple[Setup, Progress[Any]]:
    text = seeds.given_or_fresh(seed)
    _check_shape(given, types.View, "view")
    view = typing.cast(types.View, given)
    scenario = _scenario(mission, ruleset, view)
    observer = _side_of(scenario, view, "seat")
    _side_of(scenario, view, "may_undo")
    try:
        position = positions.load(
            scenario,
            unviewing.saved_position(scenario, view),
            finish=lambda g: secrets.resample(g, observer, seeds.as_key(text)),
        )
    except InvalidRecord as error:
        problem = str(error).removeprefix("position").lstrip(".: ")
        raise InvalidArgument(f"the view is of no possible position: {problem}") from None
    except HulkcoreError:
        raise
    except (LookupError, TypeError, ValueError, AttributeError):
        raise InvalidArgument("view.bookkeeping: it does not fit the rest") from None
    setup = Setup(scenario, text, view["seed_chosen"], dice=(), leads_here=False)
    undo = Undo(view["may_undo"], Base(position), ()) if view["may_undo"] else None
    progress = Progress(position, view["version"], view["seq"], 0, undo)
    _check_agreement(view, views.view(setup, progress, view["seat"], observer), "view")
    return setup, progress


def _scenario(
    mission: missions.Source, ruleset: rulesets.Source | None, view: types.View
) -> Scenario:
    if view["ruleset"] not in rulesets.names():
        problem = unknown("rule set", view["ruleset"], rulesets.names())
        raise InvalidArgument(f"view.ruleset: {problem}")
    if ruleset is None and isinstance(mission, Mapping):
        scenario = scenarios.load_again(mission, view["ruleset"], view["options"])
    else:
        rules = view["ruleset"] if ruleset is None else ruleset
        scenario = scenarios.load(mission, rules, view["options"])
    names = {"mission": scenario.mission["name"], "ruleset": scenario.ruleset.name}
    for key, name in names.items():
        if (shown := view.get(key)) != name:
            raise InvalidArgument(f"the view's {key} is {quoted(shown)}, not {quoted(name)}")
    if view["bookkeeping"].get("mission") != bookkeeping.mission_digest(scenario):
        raise InvalidArgument(
            f"the view is of another version of {quoted(view['mission'])}, or has other house "
            "rules: give the game's own mission, and use the release of hulkcore that made the view"
        )
    return scenario


def _side_of(scenario: Scenario, view: types.View, key: str) -> Side:
    names, seat = scenario.names, view.get(key)
    if seat is None:
        return Side.NONE
    if not isinstance(seat, str) or seat not in names.seats:
        raise InvalidArgument(f"view.{key}: {unknown_seat(seat, names.seats)}")
    return Side(names.sides_of_seats[names.seats.index(seat)])


class _Shape(typing.NamedTuple):
    kinds: tuple[type, ...]
    items: Any = None
    """The annotation of what a list or a plain dict holds."""
    keys: Mapping[str, Any] = {}
    required: frozenset[str] = frozenset()


@functools.cache
def _shape(hint: Any) -> _Shape:
    origin, parts = typing.get_origin(hint), typing.get_args(hint)
    if typing.is_typeddict(hint):
        return _Shape((dict,), None, typing.get_type_hints(hint), hint.__required_keys__)
    if origin in (python_types.UnionType, typing.Union):
        shapes = list(map(_shape, parts))
        return shapes[0]._replace(kinds=tuple(shape.kinds[0] for shape in shapes))
    if origin in (list, dict):
        return _Shape((origin,), None if parts[-1] is Any else parts[-1])
    return _Shape((hint,))


def _check_shape(value: Any, hint: Any, where: str) -> None:
    """Keys that it does not know are let be: a server adds some, and so may a later release."""
    kinds, items, keys, required = _shape(hint)
    if type(value) not in kinds and not (dict in kinds and isinstance(value, Mapping)):
        raise InvalidArgument(f"{where}: expected {_KINDS[kinds[0]]}, not {quoted(value)}")
    if type(value) is int and not 0 <= value <= _LARGEST_NUMBER:
        raise InvalidArgument(f"{where}: {quoted(value)} is out of range")
    if isinstance(value, list) and items:
        for place, item in enumerate(value):
            _check_shape(item, items, f"{where}[{place}]")
    elif isinstance(value, Mapping):
        if missing := sorted(required - value.keys()):
            raise InvalidArgument(f"{where}: it has no {', '.join(map(repr, missing[:4]))}")
        for key, item in value.items():
            if key in keys:
                _check_shape(item, keys[key], f"{where}.{key}")
            elif items:
                _check_shape(item, items, f"{where}[{quoted(key)}]")


def _check_agreement(given: object, rebuilt: object, where: str) -> None:
    if given == rebuilt:
        return
    if isinstance(rebuilt, dict) and isinstance(given, Mapping):
        for key, value in rebuilt.items():
            _check_agreement(given.get(key), value, f"{where}.{key}")
    elif isinstance(rebuilt, list) and isinstance(given, list) and len(given) == len(rebuilt):
        for place, value in enumerate(rebuilt):
            _check_agreement(given[place], value, f"{where}[{place}]")
    else:
        problem = f"{quoted(given)} where the rest gives {quoted(rebuilt)}"
        raise InvalidArgument(f"{where}: it is {problem}")
