from marshmallow import fields

from .common import Strict
from .games import SetupSchema


def _roster(description: str) -> fields.Dict:
    return fields.Dict(metadata={"description": description})


class FieldingSchema(Strict):
    mission = SetupSchema().fields["mission"]
    marines = _roster("What a roster file holds. It replaces the Marines' squads.")
    stealers = _roster("Likewise for the other side, in place of its squads or else its blips.")
