from marshmallow import fields

from .common import COUNT, Strict


class MomentsQuerySchema(Strict):
    seat = fields.String(
        metadata={
            "description": "Whose views: a seat's name, or `all` for both sides' secrets. "
            "Without it, a spectator's."
        },
    )
    start = fields.Integer(
        load_default=0,
        validate=COUNT,
        metadata={"description": "The `version` of the first moment: the last page's `next`."},
    )
