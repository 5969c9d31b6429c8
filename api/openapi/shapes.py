"""The building blocks of JSON Schema."""

from collections.abc import Iterable, Mapping
from typing import Any

Schema = dict[str, Any]

STRING: Schema = {"type": "string"}
INTEGER: Schema = {"type": "integer"}
BOOLEAN: Schema = {"type": "boolean"}


def ref(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}


def array(items: Schema) -> Schema:
    return {"type": "array", "items": items}


def nullable(schema: Schema) -> Schema:
    return {"anyOf": [schema, {"type": "null"}]}


def record(properties: Mapping[str, Schema], required: Iterable[str]) -> Schema:
    return {"type": "object", "properties": dict(properties), "required": list(required)}


def tagged_union(name: str, members: Mapping[str, Schema]) -> dict[str, Schema]:
    """The components for objects told apart by `type`: `name`, and one for each member."""
    names = {tag: tag.title().replace("_", "") + name for tag in members}
    union = {
        "oneOf": [ref(each) for each in names.values()],
        "discriminator": {
            "propertyName": "type",
            "mapping": {tag: ref(each)["$ref"] for tag, each in names.items()},
        },
    }
    return {name: union} | {names[tag]: _tagged(tag, member) for tag, member in members.items()}


def _tagged(tag: str, member: Schema) -> Schema:
    properties = {"type": {**STRING, "const": tag}, **member["properties"]}
    return member | record(properties, ["type", *member["required"]])
