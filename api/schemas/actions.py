from typing import Any

import marshmallow
from marshmallow import ValidationError, fields, validate

from hulkcore.bots.levels import HINT_LEVEL, LEVELS
from hulkcore.bots.standing import ALL_AUTOMATIC_DECISIONS

from .. import limits
from ..matches.orders import REACTIONS
from ..openapi.shapes import ref
from .common import COUNT, Flag, Strict, Word

_ACTION = {"anyOf": list(map(ref, ("Action", "ActionText", "EpicAction", "EpicActionText")))}
_MOST_DECISIONS = 100


class SubmissionSchema(Strict):
    """Give either `action` or `actions`."""

    version = fields.Integer(
        required=True,
        strict=True,
        validate=COUNT,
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
    def by_place(self, data: dict[str, Any], **_: Any) -> dict[str, Any]:
        """Only the game can read its actions. Each is kept under its place in the request."""
        listed = {f"actions[{n}]": each for n, each in enumerate(data.get("actions", ()))}
        return {"version": data["version"], "actions": listed or {"action": data["action"]}}


class TrialSchema(Strict):
    action = fields.Raw(required=True, metadata=_ACTION)


class DefaultMoveSchema(Strict):
    version = fields.Integer(
        required=True,
        strict=True,
        validate=COUNT,
        metadata={"description": "The game must still be at this version."},
    )
    repeat = Flag(metadata={"description": "Go on while the seat is asked the same decision."})


class UndoSchema(Strict):
    version = fields.Integer(
        strict=True,
        validate=COUNT,
        metadata={"description": "If given, the game must still be at this version."},
    )


class ResignationSchema(UndoSchema):
    pass


class OrdersChangeSchema(Strict):
    """What is left out stays as it was."""

    react = Word("order", REACTIONS, "When to be asked about a reaction.")
    automatic = fields.List(
        Word("decision", ALL_AUTOMATIC_DECISIONS),
        validate=validate.Length(max=_MOST_DECISIONS),
        metadata={"description": "The decisions that the server makes for this seat."},
    )

    @marshmallow.pre_load
    def refuse_a_flood(self, data: Any, **_: Any) -> Any:
        """Or each of its items would be named as a fault."""
        listed = data.get("automatic")
        if isinstance(listed, list) and len(listed) > _MOST_DECISIONS:
            raise ValidationError(f"expected at most {_MOST_DECISIONS} decisions", "automatic")
        return data


class HintQuerySchema(Strict):
    level = Word("level", LEVELS, f"Of the bot that is asked; `{HINT_LEVEL}` by default.")


class RetrySchema(marshmallow.Schema):
    key = fields.String(
        data_key="Idempotency-Key",
        validate=validate.Regexp(
            rf"^[ -~]{{1,{limits.IDEMPOTENCY_KEY_LENGTH}}}$",
            error=f"expected 1 to {limits.IDEMPOTENCY_KEY_LENGTH} printable ASCII characters",
        ),
        metadata={"description": "A retry with the same key and body gets the first answer."},
    )
