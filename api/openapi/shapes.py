"""The building blocks of JSON Schema."""

from collections.abc import Iterable, Mapping
from typing import Any

Schema = dict[str, Any]

STRING: Schema = {"type": "string"}
INTEGER: Schema = {"type": "integer"}
NUMBER: Schema = {"type": "number"}
BOOLEAN: Schema = {"type": "boolean"}
NULL: Schema = {"type": "null"}
ANY_OBJECT: Schema = {"type": "object", "additionalProperties": True}


def ref(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}


def array(items: Schema) -> Schema:
    return {"type": "array", "items": items}


def by_name(values: Schema) -> Schema:
    return {"type": "object", "additionalProperties": values}


def nullable(schema: Schema) -> Schema:
    return {"anyOf": [schema, NULL]}


def record(properties: Mapping[str, Schema], required: Iterable[str]) -> Schema:
    return {"type": "object", "properties": dict(properties), "required": list(required)}


def complete(always: Mapping[str, Schema], sometimes: Mapping[str, Schema] | None = None) -> Schema:
    return record({**always, **(sometimes or {})}, always)


def of_either_game(name: str) -> Schema:
    """Space Hulk's component, or Epic's twin of it.

    A validator follows `then`, but a generator of types does not. So a program that knows only
    Space Hulk still compiles when its types are generated again.
    """
    epic = {"type": "object", "if": {}, "then": ref(f"Epic{name}")}
    return {
        "anyOf": [ref(name), described(epic, f"Where it holds anything of Epic, an `Epic{name}`.")]
    }


def words(choices: Iterable[str]) -> Schema:
    return STRING | {"enum": list(dict.fromkeys(choices))}


def described(schema: Schema, description: str) -> Schema:
    return schema | {"description": description}


def member_name(tag: str, union: str) -> str:
    return tag.title().replace("_", "") + union


def discriminated(key: str, names: Mapping[str, str]) -> Schema:
    """One of the components that `names` gives for the values of `key`."""
    mapping = {tag: ref(name)["$ref"] for tag, name in names.items()}
    return {
        "oneOf": [ref(name) for name in dict.fromkeys(names.values())],
        "discriminator": {"propertyName": key, "mapping": mapping},
    }


def tagged_union(name: str, members: Mapping[str, Schema], key: str = "type") -> dict[str, Schema]:
    """The components for objects told apart by `key`: `name`, and one for each member."""
    names = {tag: member_name(tag, name) for tag in members}
    tagged = {names[tag]: _tagged(key, tag, member) for tag, member in members.items()}
    return {name: discriminated(key, names)} | tagged


def _tagged(key: str, tag: str, member: Schema) -> Schema:
    properties = {key: {}} | member["properties"] | {key: STRING | {"const": tag}}
    return member | record(properties, dict.fromkeys([key, *member["required"]]))
