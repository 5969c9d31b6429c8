"""Hold real data to the OpenAPI document, more tightly than a client may."""

import functools
import json
import re

import jsonschema_rs

DOCUMENT = "urn:hulkcore:openapi"


def named(name):
    return {"$ref": f"#/components/schemas/{name}"}


def tightened(schema):
    """Clients must tolerate keys that the document lacks, but this server may send none.

    A tagged union is checked against the one member that its tag names.
    """
    if isinstance(schema, list):
        return [tightened(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    tight = {key: tightened(value) for key, value in schema.items()}
    if "discriminator" in schema:
        del tight["oneOf"]
        return {"allOf": [tight, by_tag(schema["discriminator"])]}
    return {"additionalProperties": False} | tight if "properties" in schema else tight


def by_tag(discriminator):
    key, members = discriminator["propertyName"], discriminator["mapping"]
    cases = [
        {"if": {"properties": {key: {"const": tag}}}, "then": {"$ref": member}}
        for tag, member in members.items()
    ]
    tagged = {"type": "object", "required": [key], "properties": {key: {"enum": list(members)}}}
    return tagged | {"allOf": cases}


def compiler(components):
    """Gives the validator for a schema's JSON, and makes each only once."""
    registry = jsonschema_rs.Registry([(DOCUMENT, {"components": components})])

    class Inside:
        """The schema of the JSON that a string holds."""

        def __init__(self, parent, inner, path):
            self._inner = json.dumps(inner)

        def validate(self, text):
            compiled(self._inner).validate(json.loads(text))

    @functools.cache
    def compiled(schema):
        anchored = json.loads(schema.replace('"$ref": "#', f'"$ref": "{DOCUMENT}#'))
        return jsonschema_rs.Draft202012Validator(
            anchored, registry=registry, keywords={"contentSchema": Inside}
        )

    return compiled


def messages(stream):
    """The fields of each Server-Sent Event that has data."""
    blocks = [
        dict(line.split(": ", 1) for line in each.splitlines()) for each in stream.split("\n\n")
    ]
    return [block for block in blocks if "data" in block]


class Contract:
    def __init__(self, document):
        self.document = document
        self.schemas = document["components"]["schemas"]
        self._loose = compiler(document["components"])
        self._tight = compiler(tightened(document["components"]))

    def tags(self, union):
        return set(self.schemas[union]["discriminator"]["mapping"])

    def allows(self, name, data):
        """As any reader of the document would judge it."""
        return self._loose(json.dumps(named(name))).is_valid(data)

    def check(self, name, data):
        self._validate(named(name), data)

    def operations(self):
        return {
            (method.upper(), path): operation
            for path, item in self.document["paths"].items()
            for method, operation in item.items()
            if method != "parameters"
        }

    def check_reply(self, reply):
        """Takes a reply from Flask's test client, and returns its operation's id."""
        (operation,) = (
            operation
            for (method, path), operation in self.operations().items()
            if method == reply.request.method
            and re.fullmatch(re.sub(r"{\w+}", "[^/]+", path), reply.request.path)
        )
        described = operation["responses"][str(reply.status_code)]
        for name, header in described.get("headers", {}).items():
            assert name in reply.headers or not header.get("required"), name
        if "content" in described:
            self._check_body(described["content"][reply.mimetype], reply)
        else:
            assert reply.data == b""
        return operation["operationId"]

    def _check_body(self, content, reply):
        self._validate(content["schema"], reply.json if reply.is_json else reply.text)
        for message in messages(reply.text) if "x-oai-itemSchema" in content else ():
            self._validate(content["x-oai-itemSchema"], message)

    def _validate(self, schema, data):
        self._tight(json.dumps(tightened(schema))).validate(data)
