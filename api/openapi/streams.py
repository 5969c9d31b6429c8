"""The messages of a stream of Server-Sent Events."""

from .shapes import STRING, Schema, described, of_either_game, record, ref

MEDIA_TYPE = "text/event-stream"

_DESCRIPTION = (
    "Server-Sent Events, each a `StreamMessage`. A `retry` line comes first, and a comment "
    "whenever the stream has been quiet. It ends after the game's last event."
)

CONTENT = {
    # OpenAPI 3.1 has no `itemSchema` for the parts of a stream, so this is its extension.
    MEDIA_TYPE: {
        "schema": described(STRING, _DESCRIPTION),
        "x-oai-itemSchema": of_either_game("StreamMessage"),
    }
}


def components() -> dict[str, Schema]:
    seq = described(STRING | {"pattern": "^[0-9]+$"}, "Its `seq`, to resume from.")
    event = {"id": seq, "data": _json("Event")}
    view = {"event": STRING | {"const": "view"}, "data": _json("View")}
    return {
        "StreamMessage": {"oneOf": [ref("EventMessage"), ref("ViewMessage")]},
        "EventMessage": described(record(event, event), "It has no name."),
        "ViewMessage": described(record(view, view), "Only with `view=true`."),
    }


def _json(name: str) -> Schema:
    return STRING | {"contentMediaType": "application/json", "contentSchema": ref(name)}
