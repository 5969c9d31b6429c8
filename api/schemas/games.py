import re
from typing import Any, get_args

import marshmallow
from marshmallow import ValidationError, fields, validate

import hulkcore
from hulkcore.errors import quoted, unknown

from .. import limits
from ..callers import GAME_ID
from ..matches.clocks import Clock
from ..matches.opening import OPEN
from ..openapi.shapes import STRING, record, ref, words
from ..replies import Status
from ..store.games import Place
from .common import Flag, Number, Strict, Word, check_seed

_MOST_SEATS = 100
_CURSOR = rf"^([0-9]{{1,12}}\.[0-9]{{1,20}})_({GAME_ID})$"
_PLAIN_TEXT = r"^[^\x00]*$"  # PostgreSQL refuses to compare with a NUL
_BOT_SEAT = record({"bot": words(hulkcore.bots.names())}, ["bot"]) | {"additionalProperties": False}
SEAT_WISH = {"oneOf": [STRING | {"const": OPEN}, _BOT_SEAT]}


def _check_mission(mission: object) -> None:
    if not isinstance(mission, str | dict):
        raise ValidationError(f"expected a name or a mission document, not {quoted(mission)}")


def _check_ruleset(ruleset: object) -> None:
    if not isinstance(ruleset, str | dict):
        raise ValidationError(f"expected a name or house rules, not {quoted(ruleset)}")


def _check_seats(seats: object) -> None:
    if not isinstance(seats, dict) or len(seats) > _MOST_SEATS:
        raise ValidationError(f"expected an object with a key for a seat, not {quoted(seats)}")
    for seat, wish in seats.items():
        check_wish(seat, wish)


def check_wish(seat: str, wish: object) -> None:
    if wish == OPEN:
        return
    if not isinstance(wish, dict) or list(wish) != ["bot"]:
        form = f'"{OPEN}" or {{"bot": NAME}}'
        raise ValidationError(f"expected {form} for {quoted(seat)}, not {quoted(wish)}")
    if wish["bot"] not in hulkcore.bots.names():
        raise ValidationError(unknown("bot", wish["bot"], hulkcore.bots.names()))


def _seconds(description: str) -> Number:
    allowed = validate.Range(limits.SHORTEST_CLOCK_SECONDS, limits.LONGEST_CLOCK_SECONDS)
    return Number(allow_none=True, validate=allowed, metadata={"description": description})


class ClockSettingsSchema(Strict):
    timer = Flag(metadata={"description": "Run the rules' own timer, which ends a side's phase."})
    decision_seconds = _seconds("After this long on one decision, a default move is played.")
    abandon_seconds = _seconds("A seat that keeps the game waiting this long forfeits it.")


class _ClockField(fields.Raw):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Clock | None:
        if not isinstance(value, bool | dict):
            raise ValidationError(f"expected true, false or an object, not {quoted(value)}")
        given = {"timer": value} if isinstance(value, bool) else ClockSettingsSchema().load(value)
        clock = Clock(**given or {"timer": True})
        return None if clock == Clock() else clock


class SetupSchema(Strict):
    mission = fields.Raw(
        required=True,
        validate=_check_mission,
        metadata={
            "description": "A built-in mission's name, or what a mission file holds.",
            "type": ["string", "object"],
        },
    )
    ruleset = fields.Raw(
        allow_none=True,
        validate=_check_ruleset,
        metadata={
            "description": "A built-in rule set's name, or house rules. It replaces the mission's.",
            "type": ["string", "object"],
        },
    )
    options = fields.Dict(allow_none=True, metadata={"description": "/v1/rulesets lists them."})


class NewGameSchema(SetupSchema):
    seed = fields.Raw(
        allow_none=True,
        validate=check_seed,
        metadata={
            "description": "Whoever knows it can work out every secret and every roll.",
            "type": ["integer", "string"],
        },
    )
    seats = fields.Raw(
        load_default=None,
        validate=_check_seats,
        metadata={
            "description": (
                "The seats that are left open, or are bots'. The others get tokens. "
                "A side's name stands for all its seats."
            ),
            "type": "object",
            "additionalProperties": SEAT_WISH,
        },
    )
    clock = _ClockField(
        load_default=None,
        metadata={
            "description": '`true` and `{}` are `{"timer": true}`. By default there is none.',
            "anyOf": [{"type": ["boolean", "null"]}, ref("ClockSettings")],
        },
    )
    hints = Flag(
        load_default=True,
        metadata={"description": "True by default. If false, no seat can ask for a hint."},
    )
    listed = Flag(
        load_default=True,
        metadata={"description": "True by default. If false, only the operator can list it."},
    )


def _text(description: str) -> fields.String:
    plain = validate.Regexp(_PLAIN_TEXT, error="expected text without a NUL")
    return fields.String(validate=plain, metadata={"description": description})


class GameFilterSchema(Strict):
    status = Word("status", get_args(Status), "`waiting` games have an open seat.")
    mission = _text("A built-in mission's name, or any mission's title.")
    ruleset = _text("A rule set's name.")
    winner = _text("A side.")
    limit = fields.Integer(load_default=20, validate=validate.Range(1, limits.GAMES_IN_PAGE))
    cursor = fields.String(
        validate=validate.Regexp(_CURSOR, error="expected the `next` of an earlier page"),
        metadata={"description": "The `next` of the page before."},
    )

    @marshmallow.post_load
    def read_cursor(self, data: dict[str, Any], **_: Any) -> dict[str, Any]:
        found = re.match(_CURSOR, data.get("cursor", ""))
        return data | {"cursor": found and Place(float(found[1]), found[2])}
