from collections.abc import Collection, Mapping
from typing import Any

import marshmallow
from marshmallow import ValidationError, fields, validate

from hulkcore.errors import InvalidArgument, quoted, unknown
from hulkcore.game import seeds

from .. import limits

COUNT = validate.Range(0, limits.LARGEST_NUMBER)

_MOST_UNKNOWN_KEYS_SHOWN = 10


def check_seed(seed: object) -> None:
    """The engine's own message would quote the seed."""
    try:
        seeds.as_text(seed)
    except InvalidArgument:
        rule = f"a whole number of 64 bits, or up to {seeds.LONGEST_SEED} printable characters"
        raise ValidationError(f"expected {rule}") from None


class Strict(marshmallow.Schema):
    @marshmallow.pre_load
    def refuse_unknown_keys(self, data: object, **_: Any) -> Mapping[str, Any]:
        if not isinstance(data, Mapping):
            raise ValidationError(f"expected an object, not {quoted(data)}")
        strangers = [key for key in data if key not in self.fields][:_MOST_UNKNOWN_KEYS_SHOWN]
        if strangers:
            raise ValidationError([unknown("key", key, self.fields) for key in strangers])
        return data


class Flag(fields.Boolean):
    """`true` or `false` in a body. The usual field also takes `1` and `"yes"`."""

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> bool:
        if not isinstance(value, bool):
            raise ValidationError(f"expected true or false, not {quoted(value)}")
        return value


class Number(fields.Float):
    """A number in a body. The usual field also takes text."""

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> float:
        if type(value) not in (int, float):
            raise ValidationError(f"expected a number, not {quoted(value)}")
        number: float = value
        return number


class Word(fields.String):
    """One of a few, with a suggestion for a near miss."""

    def __init__(self, what: str, words: Collection[str], description: str = "") -> None:
        def check(word: str) -> None:
            if word not in words:
                raise ValidationError(unknown(what, word, words))

        about = {"description": description} if description else {}
        super().__init__(validate=check, metadata={"enum": list(words), **about})
