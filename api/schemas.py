"""What a request may hold. Whether a mission or an action makes sense is the engine's to say."""

from collections.abc import Mapping
from typing import Any

import marshmallow
from marshmallow import ValidationError, fields, validate

import hulkcore
from hulkcore.errors import Fault, quoted, unknown
from hulkcore.game import notation, seeds

from . import limits, problems
from .openapi.shapes import ref

_MOST_UNKNOWN_KEYS_SHOWN = 10
_COUNT = validate.Range(0, limits.LARGEST_NUMBER)
_ACTION = {"oneOf": [ref("Action"), ref("ActionText")]}


class _Strict(marshmallow.Schema):
    def supported(self, data: Mapping[str, Any]) -> Mapping[str, Any]:
        """Refuses, by name, a key that asks for something that this server lacks."""
        return data

    @marshmallow.pre_load
    def refuse_unknown_keys(self, data: Mapping[str, Any], **_: Any) -> Mapping[str, Any]:
        data = self.supported(data)
        strangers = [key for key in data if key not in self.fields][:_MOST_UNKNOWN_KEYS_SHOWN]
        if strangers:
            messages = [unknown("key", key, self.fields) for key in strangers]
            raise ValidationError(messages, "request")
        return data


def _check_mission(mission: object) -> None:
    if not isinstance(mission, str | dict):
        raise ValidationError(f"expected a name or a mission document, not {quoted(mission)}")


def _check_seed(seed: object) -> None:
    """The engine's own message would quote the seed."""
    try:
        seeds.as_text(seed)
    except hulkcore.InvalidArgument:
        rule = f"a whole number of 64 bits, or up to {seeds.LONGEST_SEED} printable characters"
        raise ValidationError(f"expected {rule}") from None


class NewGameSchema(_Strict):
    mission = fields.Raw(
        required=True,
        validate=_check_mission,
        metadata={
            "description": "A built-in mission's name, or what a mission file holds.",
            "type": ["string", "object"],
        },
    )
    ruleset = fields.String(allow_none=True, metadata={"description": "Replaces the mission's."})
    options = fields.Dict(allow_none=True, metadata={"description": "/v1/rulesets lists them."})
    seed = fields.Raw(
        allow_none=True,
        validate=_check_seed,
        metadata={
            "description": "Whoever knows it can work out every secret and every roll.",
            "type": ["integer", "string"],
        },
    )

    def supported(self, data: Mapping[str, Any]) -> Mapping[str, Any]:
        rest = dict(data)
        if rest.pop("seats", None) not in (None, {}):
            instead = "leave `seats` out, and every seat gets a token"
            raise problems.not_supported("seats", "bot seats or open seats", instead)
        if rest.pop("clock", None) is not None:
            raise problems.not_supported("clock", "clocks", "leave `clock` out")
        return rest


class SubmissionSchema(_Strict):
    """Give either `action` or `actions`."""

    version = fields.Integer(
        required=True,
        strict=True,
        validate=_COUNT,
        metadata={"description": "That of the view from which the action was chosen."},
    )
    action = fields.Raw(metadata=_ACTION)
    actions = fields.Raw(
        metadata={
            "description": "Played in order, and never rolled back.",
            "type": "array",
            "items": _ACTION,
            "minItems": 1,
            "maxItems": limits.ACTIONS_IN_SEQUENCE,
        }
    )

    @marshmallow.validates_schema
    def check_actions(self, data: dict[str, Any], **_: Any) -> None:
        if ("action" in data) == ("actions" in data):
            raise ValidationError("give either `action` or `actions`", "action")
        given, most = data.get("actions"), limits.ACTIONS_IN_SEQUENCE
        if "actions" in data and not (isinstance(given, list) and 1 <= len(given) <= most):
            raise ValidationError(f"expected a list of 1 to {most} actions", "actions")

    @marshmallow.post_load
    def as_sequence(self, data: dict[str, Any], **_: Any) -> dict[str, Any]:
        if "action" in data:
            actions = [_checked("action", data["action"])]
        else:
            actions = [_checked(f"actions[{n}]", each) for n, each in enumerate(data["actions"])]
        return {"version": data["version"], "actions": actions}


def _checked(where: str, action: object) -> hulkcore.Action:
    try:
        return notation.checked(action)
    except hulkcore.MalformedAction as error:
        raise problems.of_faults(error.code, [Fault(where, str(error))]) from None


class UndoSchema(_Strict):
    version = fields.Integer(
        strict=True,
        validate=_COUNT,
        metadata={"description": "If given, the game must still be at this version."},
    )


class CursorSchema(_Strict):
    after = fields.Integer(
        load_default=0,
        validate=_COUNT,
        metadata={"description": "The `seq` of the last event already seen."},
    )

    def supported(self, data: Mapping[str, Any]) -> Mapping[str, Any]:
        if "wait" in data:
            raise problems.not_supported("wait", "long polls", "ask again with `after`")
        return data


class RetrySchema(marshmallow.Schema):
    key = fields.String(
        data_key="Idempotency-Key",
        validate=validate.Regexp(
            rf"^[ -~]{{1,{limits.IDEMPOTENCY_KEY_LENGTH}}}$",
            error=f"expected 1 to {limits.IDEMPOTENCY_KEY_LENGTH} printable ASCII characters",
        ),
        metadata={"description": "A retry with the same key and body gets the first answer."},
    )
