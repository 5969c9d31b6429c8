"""The document is valid, and real replies agree with it, key for key."""

import itertools
import re
from pathlib import Path

import openapi_spec_validator

import hulkcore
from hulkcore.game import explanations
from hulkcore_api import problems
from tests.api.support import Bidders, create, serving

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


def about_the_server(client):
    for url in ("/", "/healthz", "/metrics", "/v1/rulesets", "/v1/missions", "/v1/bots"):
        yield client.get(url)
    yield from (client.get(f"/v1/missions/{name}") for name in (*hulkcore.mission_names(), "x"))
    yield from (client.get(f"/v1/missions/{name}/text") for name in ("decoy", "x"))
    yield client.get("/v1/mission-schema")
    yield client.get("/v1/generator")
    yield from (client.get(f"/v1/generated-mission?size={size}") for size in ("small", "x"))
    for text in (client.get("/v1/missions/decoy/text").json["text"], 'board = "a1"', ""):
        yield client.post("/v1/mission-check", data=text)
    yield from (client.post("/v1/games", json={"mission": name}) for name in ("decoy", "x", 1))
    yield from (client.post("/v1/seating", json={"mission": name}) for name in ("decoy", "x", 1))
    yield client.get("/v1/force-lists")
    roster = {"army": "terminator", "limit": 10.5, "squads": ["standard", {"models": ["heavy"]}]}
    yield from (client.post("/v1/roster-check", json=each) for each in (roster, {}))
    for name, marines in (("decoy", roster), ("decoy", roster | {"limit": 15}), ("x", {}), (1, {})):
        yield client.post("/v1/fielded-mission", json={"mission": name, "marines": marines})
    for name in ("training-burn", "x"):
        yield client.post("/v1/pictures", json={"mission": name})
        yield client.post("/v1/balance", json={"mission": name, "games": 1})
    yield from (client.get(f"/v1/games?limit={limit}") for limit in (0, 1, 100))


def about_a_game(client):
    table = create(client)
    yield from (table.post("/default-move", "marines", {"version": 0}) for _ in range(2))
    table = create(client, options={"max_turns": 1})
    for route in ("", "/mission", "/ruleset", "/actions", "/orders", "/record", "/pieces/M/sight"):
        yield from (table.get(route, seat) for seat in ("marines", "stealers", None))
    for route in ("/picture", "/pieces/M/reach", "/hint", "/hint?level=x"):
        yield from (table.get(route, seat) for seat in ("marines", "stealers", None))
    yield from (table.post("/preview", "marines", {"action": f"M move {x},0"}) for x in (1, 7))
    yield from (table.submit("marines", text) for text in ("M move 7,0", "X exit", "G exit", "x"))
    yield from (table.submit("marines", "M move 1,0", "pass", version=0) for _ in range(2))
    yield from (table.post("/undo", seat) for seat in ("marines", "marines", None))
    table.finish()
    for route in ("/events", "/events?wait=1", "/events?wait=-1", "/events?ticket=x", "/record"):
        yield table.get(route)
    for query in ("", "?seat=all&start=1", "?seat=x"):
        yield table.get(f"/moments{query}")
        yield client.post(f"/v1/moments{query}", data=table.get("/record").data)
    yield client.post("/v1/moments", json={})


def about_a_match(client):
    clock = {"timer": True, "decision_seconds": 3600}
    seats = {"marines": "open", "stealers": {"bot": "random"}}
    table = create(client, seed=None, seats=seats, clock=clock, hints=False)
    yield table.get()
    yield (claim := table.post("/seats/marines", None))
    table.tokens = {"marines": claim.json["token"]}
    yield from (table.post(f"/seats/{seat}", None) for seat in ("marines", "x"))
    yield table.get("/hint", "marines")
    orders = {"react": "pass_this_turn", "automatic": ["face"]}
    yield client.patch(f"{table.url}/orders", json=orders, headers=table.headers("marines"))
    yield from (table.post(route, "marines") for route in ("/tickets", "/resign", "/resign"))
    stream = {"Accept": "text/event-stream"}
    for after in (0, 1000):
        yield client.get(
            f"{table.url}/events?view=true&after={after}", headers=stream, buffered=True
        )
    yield table.post("/seats/stealers/token", "marines")
    yield (reissue := table.post("/seats/marines/token", "marines"))
    table.tokens["marines"] = reissue.json["token"]
    alone = create(client, seats={"stealers": "open"})
    for game, seat in ((table, None), (table, "marines"), (alone, "marines"), (alone, "marines")):
        yield client.delete(game.url, headers=game.headers(seat))


def about_a_bidding(client):
    for name in ("x", "training-burn", "decoy"):
        yield (created := client.post("/v1/biddings", json={"mission": name, "guest": "open"}))
    table = Bidders(client, created.json["id"], created.json["tokens"])
    yield (claim := table.post("/guest", None))
    table.tokens["guest"] = claim.json["token"]
    yield from (table.get("/mission"), table.post("/guest", None), client.get("/v1/biddings/x"))
    for bid in ((None, 9), ("host", 1), ("host", 9, 2), ("host", 9), ("host", 8), ("guest", 9.5)):
        yield from (table.bid(*bid), table.get("", "host"))
    yield from (table.field("guest", {}), table.field("host", {}), table.post("/roster", "host"))


def test_every_operation_answers_as_it_is_described(client, contract):
    subjects = (about_the_server, about_a_game, about_a_match, about_a_bidding)
    replies = itertools.chain.from_iterable(about(client) for about in subjects)
    answered = [(contract.check_reply(reply), reply.status_code) for reply in replies]
    endpoints = [rule.endpoint.split(".") for rule in client.application.url_map.iter_rules()]
    routes = {name for blueprint, name in endpoints if blueprint not in ("api-docs", "docs", "web")}
    assert {operation for operation, status in answered if status < 400} == routes


def test_the_refusals_of_a_guarded_server_are_described(database, contract):
    key = {"Authorization": "Bearer " + "k" * 16}
    limits = {"requests_per_minute": 2, "max_streams": 0, "max_bot_games": 0}
    with serving(database, operator_key="k" * 16, **limits) as client:
        created = client.post("/v1/games", json={"mission": "decoy"}, headers=key)
        bots = {"mission": "decoy", "seats": {"marines": {"bot": "random"}}}
        replies = [
            client.post("/v1/games", json=bots, headers=key),
            client.get(f"{created.location}/events?after=1000&wait=1", headers=key),
            client.delete(created.location),
            client.get("/v1/games"),
            client.get("/v1/bots"),
        ]
        assert client.get("/healthz").status_code == client.get("/metrics").status_code == 200
    for reply in replies:
        contract.check_reply(reply)
    assert [reply.status_code for reply in replies] == [503, 503, 401, 401, 429]
    unlimited = {at for at, each in contract.operations().items() if "429" not in each["responses"]}
    assert unlimited == {("GET", "/healthz"), ("GET", "/metrics")}


def test_the_viewer_loads_only_files_that_this_server_has(app):
    page = app.get("/docs")
    assert page.mimetype == "text/html"
    assert page.headers["Content-Security-Policy"].startswith("default-src 'self';")
    links = re.findall(r'(?:src|href)="([^"]+)"', page.text)
    assert {app.get(f"/{link}").mimetype for link in links} == {
        *("text/javascript", "text/css", "image/png", "application/json")
    }
    assert app.get("/docs/VERSION").json["code"] == "not_found"


def test_the_python_reference_names_all_that_the_engine_can_give(contract):
    manual = (Path(__file__).parents[3] / "docs" / "python.md").read_text()
    names = {*explanations.CODES, *hulkcore.View.__annotations__}
    names.update(*map(contract.tags, ("Action", "Event", "LiveView")))
    for shape in ("PieceView", "DoorView", "ObjectView", "Tally"):
        names.update(contract.schemas[shape]["properties"])
    assert {name for name in names if f"`{name}`" not in manual} == set()


def test_the_manual_lists_every_route_and_code(contract):
    manual = (Path(__file__).parents[3] / "docs" / "http.md").read_text()
    routes = [
        f"`{method} {re.sub('{[a-z]+_id}', '{id}', path)}" for method, path in contract.operations()
    ]
    codes = [f"`{code}`" for code in problems.STATUSES]
    assert [each for each in routes + codes if each not in manual] == []
