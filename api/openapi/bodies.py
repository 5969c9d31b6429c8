"""What a request's body must be, where its marshmallow schema cannot say."""

from collections.abc import Callable
from typing import Any

import apispec

from hulkcore.content import rulesets, switches
from hulkcore.game import seeds

from .. import catalogue, replies
from .shapes import ANY_OBJECT, BOOLEAN, INTEGER, NULL, STRING, Schema, described, record, ref

_CLOSED = {"additionalProperties": False}
_SEED = [
    INTEGER | {"minimum": -(2**63), "maximum": 2**64 - 1},
    STRING | {"maxLength": seeds.LONGEST_SEED},
    NULL,
]
_MISSION = [STRING, ANY_OBJECT]
_ROSTER = {"army": "terminator", "squads": ["standard"]}


class Refinements(apispec.BasePlugin):
    def schema_helper(self, name: str, definition: Schema, **kwargs: Any) -> None:
        if refine := _REFINERS.get(name):
            refine(definition)


def _setup(body: Schema) -> None:
    """Any house rules and options may be sent to be tried. `NewGame` spells the sound ones out."""
    _retype(body, "mission", {"anyOf": _MISSION})
    if "ruleset" in body["properties"]:
        _retype(body, "ruleset", {"anyOf": [STRING, ANY_OBJECT, NULL]})
    _retype(body, "options", {"anyOf": [ANY_OBJECT, NULL]})
    body["examples"] = [{"mission": "welding-detail", "options": {"marine_seats": 2}}]


def _seeded_setup(body: Schema, example: object) -> None:
    _setup(body)
    _retype(body, "seed", {"anyOf": _SEED})
    for schema in body["properties"].values():
        schema.pop("default", None)  # or openapi-typescript makes its key required
    body["examples"] = [example]


def _new_game(body: Schema) -> None:
    _seeded_setup(body, {"mission": "suicide-mission", "seats": {"stealers": {"bot": "heuristic"}}})
    _retype(body, "ruleset", {"anyOf": [STRING, ref("HouseRules"), NULL]})
    options = [_options(each["options"]) for each in catalogue.built_in()["rulesets"]]
    _retype(body, "options", {"anyOf": [*options, _options_of_house_rules(), NULL]})


def _fielding(body: Schema) -> None:
    _retype(body, "mission", {"anyOf": _MISSION})
    body["examples"] = [{"mission": "suicide-mission", "marines": _ROSTER}]


def _options(offered: dict[str, replies.RulesetOption]) -> Schema:
    properties = {name: _option(rulesets.Option(**each)) for name, each in offered.items()}
    return record(properties, []) | _CLOSED


def _options_of_house_rules() -> Schema:
    properties = {}
    for name, key in switches.OPTIONS.items():
        bounds = (key.low, key.high) if key.type == "number" else ()
        properties[name] = _option(rulesets.Option(key.text, key.default, *bounds))
    return described(record(properties, []) | _CLOSED, "All that house rules may offer.")


def _option(option: rulesets.Option) -> Schema:
    if option.minimum is None or option.maximum is None:
        return described(BOOLEAN, option.text)
    return described(INTEGER | {"minimum": option.minimum, "maximum": option.maximum}, option.text)


def _submission(body: Schema) -> None:
    properties = body["properties"]
    forms = [
        record({key: properties[key] for key in keys}, keys) | _CLOSED
        for keys in (("version", "action"), ("version", "actions"))
    ]
    example = {"version": 0, "action": {"type": "reinforce", "piece": "b6", "entry": "A"}}
    body.clear()
    body.update(oneOf=forms, examples=[example])


def _example(example: object) -> Callable[[Schema], None]:
    return lambda body: body.update(examples=[example])


def _retype(body: Schema, key: str, schema: Schema) -> None:
    body["properties"][key] = described(schema, body["properties"][key]["description"])


_REFINERS: dict[str, Callable[[Schema], None]] = {
    "Setup": _setup,
    "NewGame": _new_game,
    "BalanceRequest": lambda body: _seeded_setup(body, {"mission": "training-burn", "games": 20}),
    "Fielding": _fielding,
    "NewBidding": lambda body: _seeded_setup(body, {"mission": "decoy", "guest": "open"}),
    "Bid": _example({"round": 1, "points": 12.5}),
    "WinningForce": _example({"roster": _ROSTER}),
    "Submission": _submission,
    "Trial": _example({"action": "end_turn"}),
    "DefaultMove": _example({"version": 0}),
    "Undo": _example({}),
    "Resignation": _example({}),
    "OrdersChange": _example({"react": "when_target", "automatic": ["face"]}),
}
