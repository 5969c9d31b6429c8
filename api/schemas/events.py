import marshmallow
from marshmallow import fields, validate

from .. import limits
from .common import COUNT, Strict


class CursorSchema(Strict):
    after = fields.Integer(
        load_default=0,
        validate=COUNT,
        metadata={"description": "The `seq` of the last event already seen."},
    )
    wait = fields.Float(
        load_default=0,
        validate=validate.Range(0, limits.WAIT_SECONDS),
        metadata={"description": "If there are none yet, the seconds to wait for one."},
    )
    view = fields.Boolean(
        load_default=False,
        metadata={"description": "In a stream, also send a `view` message after each change."},
    )
    ticket = fields.String(
        metadata={"description": "In place of a token, for a client that cannot set headers."}
    )


class ResumptionSchema(marshmallow.Schema):
    after = fields.Integer(
        data_key="Last-Event-ID",
        validate=COUNT,
        metadata={"description": "What a browser sends when it reconnects. It replaces `after`."},
    )
