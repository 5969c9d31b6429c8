"""Schemathesis hooks that put real games, tokens and legal actions into its requests.

Left alone it would get 404 from every route of a game. To run it by hand against a server:

    SCHEMATHESIS_HOOKS=tests.api.contract.feeding st run URL/openapi.json --max-examples 1000

The operation and the status of every reply are added to the file that `TALLY` names, if any.
"""

import os
import random
from pathlib import Path

import requests
import schemathesis

import hulkcore
from tests.harness import crowds

LEFT_ALONE = 0.1

chance = random.Random(0)
http = requests.Session()


class Table:
    """A game some way in."""

    def __init__(self, server):
        crowd = crowds.crowd(chance.randrange(1000))
        self.mission = chance.choice([crowd, crowd, chance.choice(hulkcore.mission_names())])
        body = {
            "mission": self.mission,
            "seed": chance.randrange(1000),
            "options": {"max_turns": 2},
        }
        created = http.post(f"{server}/v1/games", json=body).json()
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

    def step(self, view):
        seat = view["to_act"]
        body = {"version": view["version"], "action": self.legal_action(seat)}
        reply = http.post(f"{self.url}/actions", json=body, headers=self.headers(seat))
        reply.raise_for_status()
        return reply.json()["view"]


class Feeder:
    def __init__(self):
        self.table = None

    def position(self, server):
        """The game goes on between requests. A finished one is kept for a while."""
        view = self.table and self.table.view()
        if not view or (view["result"] and chance.random() < 0.5):
            self.table = Table(server)
            return self.table.view()
        return view if view["result"] or chance.random() < 0.6 else self.table.step(view)

    def feed(self, case):
        view = self.position(case.operation.base_url.rstrip("/"))
        while case.path.endswith("/record") and not view["result"] and chance.random() < 0.98:
            view = self.table.step(view)
        likely = view["may_undo"] if case.path.endswith("/undo") else view["to_act"]
        seat = (
            likely
            if likely and chance.random() < 0.8
            else chance.choice([*self.table.tokens, None])
        )
        case.headers.pop("Authorization", None)
        case.headers.update(self.table.headers(seat))
        case.path_parameters["game_id"] = self.table.id
        if "piece" in case.path_parameters and view["pieces"] and chance.random() > LEFT_ALONE:
            case.path_parameters["piece"] = chance.choice(view["pieces"])["id"]
        if isinstance(case.body, dict) and is_valid(case):
            self.feed_body(case.body, view)

    def feed_body(self, body, view):
        if "version" in body and chance.random() > LEFT_ALONE:
            body["version"] = view["version"]
        if view["to_act"] and chance.random() < 0.5:
            if "action" in body:
                body["action"] = self.table.legal_action(view["to_act"])
            elif "actions" in body:
                body["actions"][0] = self.table.legal_action(view["to_act"])


feeder = Feeder()


def is_valid(case):
    """A request that is meant to break the schema must go on breaking it."""
    return case.meta.generation.mode.is_positive


@schemathesis.hook
def before_call(context, case, kwargs):
    if chance.random() < LEFT_ALONE:
        return
    if "game_id" in case.path_parameters:
        feeder.feed(case)
    elif "name" in case.path_parameters:
        case.path_parameters["name"] = chance.choice(hulkcore.mission_names())
    elif isinstance(case.body, dict) and "mission" in case.body and is_valid(case):
        case.body["mission"] = chance.choice(hulkcore.mission_names())


@schemathesis.hook
def after_call(context, case, response):
    tally = os.environ.get("TALLY")
    if tally and case.method.lower() == case.operation.method.lower():
        with Path(tally).open("a") as file:
            print(case.operation.definition.raw["operationId"], response.status_code, file=file)
