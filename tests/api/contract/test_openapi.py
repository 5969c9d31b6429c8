"""The document is valid, and real replies agree with it, key for key."""

import re
from pathlib import Path

import openapi_spec_validator

import hulkcore
from hulkcore_api import problems
from tests.api.support import create

RELEASED_OPERATIONS = """
    create_game get_view get_game_mission get_record list_actions play_actions undo_action
    list_events get_sight get_reach list_missions get_mission list_rulesets get_index get_health
"""
RELEASED_SCHEMAS = """
    Action ActionText Area Blips Choice Choices CommandPoints CreatedGame Door DoorView Ending
    Entry Event Events Exit Facing FieldError Health Index Mission MissionSummary Missions NewGame
    Object ObjectView Objective Outcome Piece PieceView ProblemDocument Record RecordedAction
    Result Route Ruleset RulesetOption RulesetUnit RulesetWeapon Rulesets Seat Sight Squad Square
    Start Stop Submission SustainedFire Tally Timer Undo View Wall OpenDoorAction DoorOpenedEvent
"""


def test_the_document_is_valid_openapi_3_1(contract):
    openapi_spec_validator.OpenAPIV31SpecValidator(contract.document).validate()


def test_the_names_that_generated_clients_use_are_kept(contract):
    operations = {each["operationId"] for each in contract.operations().values()}
    assert operations >= set(RELEASED_OPERATIONS.split())
    assert contract.schemas.keys() >= set(RELEASED_SCHEMAS.split())


def test_every_operation_answers_as_it_is_described(client, contract):
    table = create(client, options={"max_turns": 1})
    replies = [client.get(url) for url in ("/", "/healthz", "/v1/rulesets", "/v1/missions")]
    replies += [client.get(f"/v1/missions/{name}") for name in (*hulkcore.mission_names(), "x")]
    replies += [client.post("/v1/games", json={"mission": name}) for name in ("decoy", "x", 1)]
    for route in ("", "/mission", "/actions", "/record", "/pieces/M/sight", "/pieces/M/reach"):
        replies += [table.get(route, seat) for seat in ("marines", "stealers", None)]
    replies += [table.submit("marines", text) for text in ("M move 7,0", "X exit", "G exit", "x")]
    replies += [table.submit("marines", "M move 1,0", "pass", version=0) for _ in range(2)]
    replies += [table.post("/undo", seat) for seat in ("marines", "marines", None)]
    table.finish()
    replies += [table.get("/events"), table.get("/events?wait=1"), table.get("/record")]
    answered = [(contract.check_reply(reply), reply.status_code) for reply in replies]
    endpoints = [rule.endpoint.split(".") for rule in client.application.url_map.iter_rules()]
    routes = {name for blueprint, name in endpoints if blueprint not in ("api-docs", "docs")}
    assert {operation for operation, status in answered if status < 400} == routes


def test_the_viewer_loads_only_files_that_this_server_has(client):
    page = client.get("/docs")
    assert page.mimetype == "text/html"
    assert page.headers["Content-Security-Policy"].startswith("default-src 'self';")
    links = re.findall(r'(?:src|href)="([^"]+)"', page.text)
    assert {client.get(f"/{link}").mimetype for link in links} == {
        *("text/javascript", "text/css", "image/png", "application/json")
    }
    assert client.get("/docs/VERSION").json["code"] == "not_found"


def test_the_manual_lists_every_route_and_code(contract):
    manual = (Path(__file__).parents[3] / "docs" / "http.md").read_text()
    routes = [
        f"`{method} {path.replace('{game_id}', '{id}')}" for method, path in contract.operations()
    ]
    codes = [f"`{code}`" for code in problems.STATUSES]
    assert [each for each in routes + codes if each not in manual] == []
