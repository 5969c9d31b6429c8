import flask

from hulkcore.generator import missions, settings

from .. import replies
from ..openapi.shapes import ref
from ..schemas.generator import GeneratorQuerySchema
from .common import Blueprint, reply, service

blueprint = Blueprint("generator", __name__, description="New missions, made from a seed.")


@blueprint.route("/v1/generator")
@blueprint.operation()
@blueprint.response(200, ref("Generator"))
def get_generator() -> flask.Response:
    """The settings that a mission can be generated with, and their choices"""
    return reply(replies.Generator(settings=settings.described()))


@blueprint.route("/v1/generated-mission")
@blueprint.operation("invalid_request", "server_busy")
@blueprint.arguments(GeneratorQuerySchema, location="query")
@blueprint.response(200, ref("GeneratedMission"))
def get_generated_mission(query: dict[str, str]) -> flask.Response:
    """A new mission, as a document that a game can be created from and as a file's text"""
    seed = query.get("seed") or settings.fresh_seed()
    size, objective, ruleset = query["size"], query["objective"], query["ruleset"]

    def generated() -> replies.GeneratedMission:
        mission = missions.generate_mission(seed, size=size, objective=objective, ruleset=ruleset)
        text = missions.as_file(mission, seed, size, objective)
        return {"seed": seed, "mission": mission, "text": text}

    return reply(service().ledger.heavy.run(generated))
