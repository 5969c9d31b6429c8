"""The schemas of the values that `Fields` reads."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from hulkcore.content import limits

Schema = dict[str, Any]

FLAG: Schema = {"type": "boolean"}

_NO_CONTROL_CHARACTER = r"^[^\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]*$"


def ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def about(description: str, schema: Schema, **keywords: object) -> Schema:
    return {"description": description, **schema, **keywords}


def number(low: int, high: int) -> Schema:
    return {"type": "integer", "minimum": low, "maximum": high}


def choice(words: Iterable[str]) -> Schema:
    return {"enum": list(dict.fromkeys(words))}


def text(longest: int = limits.LINE_LENGTH) -> Schema:
    return {"type": "string", "maxLength": longest, "pattern": _NO_CONTROL_CHARACTER}


def either(*schemas: Schema) -> Schema:
    return {"anyOf": list(schemas)}


def listed(items: Schema, most: int, least: int = 0) -> Schema:
    fewest = {"minItems": least} if least else {}
    return {"type": "array", "items": items, **fewest, "maxItems": most}


def by_name(values: Schema, most: int) -> Schema:
    names = {"propertyNames": ref("Name"), "maxProperties": most}
    return {"type": "object", "additionalProperties": values, **names}


def table(
    keys: Collection[str], properties: Mapping[str, Schema], required: Collection[str] = ()
) -> Schema:
    """`keys` are the reader's, so a key that is added there must be described here."""
    assert set(keys) == set(properties), set(keys) ^ set(properties)
    needed = {"required": list(required)} if required else {}
    return {"type": "object", "properties": properties, **needed, "additionalProperties": False}


def one_key_of(*keys: str) -> Schema:
    return {"oneOf": [{"required": [key]} for key in keys]}


def having(key: str, value: object) -> Schema:
    return {"properties": {key: {"const": value}}, "required": [key]}
