"""Schemathesis hooks that put real games, tokens and legal actions into its requests.

Left alone it would get 404 from every route of a game. To run it by hand against a server:

    SCHEMATHESIS_HOOKS=tests.api.contract.feeding st run URL/openapi.json --max-examples 1000

The operation and the status of every reply are added to the file that `TALLY` names, if any.
"""

import contextlib
import functools
import os
import random
from pathlib import Path

import requests
import schemathesis

import hulkcore
from hulkcore_api import limits
from tests.harness import crowds

LEFT_ALONE = 0.1
LONGEST_WAIT = 0.01
CREATIONS = ("create_game", "create_bidding")

chance = random.Random(0)
http = requests.Session()
succeeded = set()
"""Until an operation is here it gets every help, so that a short run reaches its success too."""


class Table:
    def __init__(self, server, **settings):
        crowd = crowds.crowd(chance.randrange(1000))
        mission = chance.choice([crowd, crowd, chance.choice(hulkcore.mission_names())])
        has_timer = hulkcore.Game(mission).view(None)["timer"] is not None
        body = {
            "mission": mission,
            "seed": chance.randrange(1000),
            "options": {"max_turns": 2},
            "clock": chance.choice([None, {"timer": has_timer, "abandon_seconds": 3600}]),
        }
        created = http.post(f"{server}/v1/games", json=body | settings).json()
        self.id, self.tokens = created["id"], created["tokens"]
        self.url = f"{server}/v1/games/{self.id}"

    def headers(self, seat):
        return {"Authorization": f"Bearer {self.tokens[seat]}"} if seat else {}

    def view(self):
        """None if it has been deleted."""
        reply = http.get(self.url)
        return reply.json() if reply.ok else None

    def legal_action(self, seat):
        listed = http.get(f"{self.url}/actions", headers=self.headers(seat)).json()["actions"]
        kind = chance.choice(sorted({each["action"]["type"] for each in listed}))
        return chance.choice([each["action"] for each in listed if each["action"]["type"] == kind])

    def post(self, route, seat, body=None):
        reply = http.post(self.url + route, json=body, headers=self.headers(seat))
        reply.raise_for_status()
        return reply.json()

    def step(self, view):
        body = {"version": view["version"], "action": self.legal_action(view["to_act"])}
        return self.post("/actions", view["to_act"], body)["view"]


@functools.cache
def finished_table(server):
    table = Table(server)
    table.step(table.view())
    return table, table.post("/resign", "marines")["view"]


class Feeder:
    def __init__(self):
        self.table = self.last_view = None

    def position(self, case):
        """One game goes on between requests. Those that would spoil it get one of their own."""
        server = case.operation.base_url.rstrip("/")
        if "seat" in case.path_parameters or name_of(case) == "delete_game":
            seats = {"stealers": "open"} if is_helped(case, 0.5) else {}
            table = Table(server, seats=seats, seed=None)
            return table, table.view()
        if name_of(case) == "get_moments" and is_helped(case):
            return finished_table(server)
        if self.table and not is_valid(case):  # there are thousands, and any position will do
            return self.table, self.last_view
        view = self.table and self.table.view()
        if not view or (view["result"] and is_helped(case, 0.5)):
            self.table = Table(server)
            view = self.table.view()
        while not view["result"] and is_too_early(case, view):
            view = self.table.step(view)
        self.last_view = view
        return self.table, view

    def feed(self, case):
        table, view = self.position(case)
        likely = view["may_undo" if name_of(case) == "undo_action" else "to_act"]
        is_likely = likely in table.tokens and is_helped(case, 0.8)
        others = [*table.tokens] if name_of(case) not in succeeded else [*table.tokens, None]
        seat = likely if is_likely else chance.choice(others)
        case.headers.pop("Authorization", None)
        case.headers.update(table.headers(seat))
        real = {
            "game_id": [table.id],
            "piece": [each["id"] for each in view["pieces"]],
            "seat": [each["name"] for each in view["seats"]],
        }
        if is_helped(case, 0):
            real["seat"] = view["open_seats"] if name_of(case) == "claim_seat" else [seat]
        for key in case.path_parameters:
            if key == "game_id" or (real[key] and is_helped(case)):
                case.path_parameters[key] = chance.choice(real[key])
        if is_valid(case) and isinstance(case.body, dict):
            feed_body(case, table, view)
        if name_of(case) == "list_events":
            feed_cursor(case, table, seat)
        if name_of(case) == "get_moments":
            feed_moment(case)


def is_too_early(case, view):
    if name_of(case) == "get_record":
        return is_helped(case, 0.98)
    if name_of(case) == "undo_action" and not view["may_undo"]:
        return is_helped(case, 0.3)
    return name_of(case) in succeeded and chance.random() < 0.3


def feed_body(case, table, view):
    body = case.body
    if "version" in body and is_helped(case):
        body["version"] = view["version"]
    if view["to_act"] and is_helped(case, 0.5):
        if "action" in body:
            body["action"] = table.legal_action(view["to_act"])
        elif "actions" in body:
            body["actions"][0] = table.legal_action(view["to_act"])


def feed_cursor(case, table, seat):
    with contextlib.suppress(KeyError, TypeError, ValueError):
        if LONGEST_WAIT < float(case.query["wait"]) <= limits.WAIT_SECONDS:
            case.query["wait"] = LONGEST_WAIT
    if is_valid(case) and "ticket" in case.query and seat and is_helped(case):
        case.query["ticket"] = table.post("/tickets", seat)["ticket"]


def feed_moment(case):
    if is_valid(case) and is_helped(case):
        start = 0 if is_helped(case, 0.5) else 1
        case.query = {"seat": chance.choice(["all", "marines"]), "start": start}


def feed_bidding(case):
    """Each request gets a new one, which is ready for it."""
    biddings = f"{case.operation.base_url.rstrip('/')}/v1/biddings"
    body = {"mission": "exterminate", "seed": 1}
    body |= {"guest": "open"} if name_of(case) == "claim_guest" else {}
    created = http.post(biddings, json=body).json()
    headers = {who: {"Authorization": f"Bearer {each}"} for who, each in created["tokens"].items()}
    case.path_parameters["bidding_id"] = created["id"]
    case.headers.update(headers["host"])
    if name_of(case) == "field_winner":
        for who, points in (("host", 10), ("guest", 11)):
            bid = {"round": 1, "points": points}
            http.post(f"{biddings}/{created['id']}/bids", json=bid, headers=headers[who])
    elif name_of(case) == "place_bid" and is_valid(case) and is_helped(case):
        case.body["round"] = 1


feeder = Feeder()


def name_of(case):
    return case.operation.definition.raw["operationId"]


def is_helped(case, share=1 - LEFT_ALONE):
    return name_of(case) not in succeeded or chance.random() < share


def is_valid(case):
    """A request that is meant to break the schema must go on breaking it."""
    return case.meta.generation.mode.is_positive


@schemathesis.hook
def before_call(context, case, kwargs):
    if "game_id" in case.path_parameters and (name_of(case) == "list_events" or is_helped(case)):
        feeder.feed(case)
    elif "bidding_id" in case.path_parameters and is_helped(case):
        feed_bidding(case)
    elif "name" in case.path_parameters and is_helped(case):
        case.path_parameters["name"] = chance.choice(hulkcore.mission_names())
    elif name_of(case) == "replay_record" and is_valid(case) and is_helped(case):
        case.body = hulkcore.Game(crowds.crowd(chance.randrange(1000)), seed=1).record()
        feed_moment(case)
    elif name_of(case) in CREATIONS and is_valid(case) and is_helped(case):
        case.body["mission"] = chance.choice(hulkcore.mission_names())
    elif name_of(case) == "estimate_balance" and is_valid(case):
        case.body.update(mission="training-burn", games=1, seconds=1)
        for side in ("imperial", "rebel"):
            case.body.pop(side, None)


@schemathesis.hook
def after_call(context, case, response):
    if case.method.lower() != case.operation.method.lower():
        return
    if response.status_code < 300:
        succeeded.add(name_of(case))
    if tally := os.environ.get("TALLY"):
        with Path(tally).open("a") as file:
            print(name_of(case), response.status_code, file=file)
