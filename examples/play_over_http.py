"""Play both sides of Suicide Mission against a running server, with the standard library alone.

    make serve
    python examples/play_over_http.py --url http://127.0.0.1:8000

Stop the server half way, or kill it, and start it again: the game goes on where it was.
"""

import argparse
import http.client
import json
import random
import sys
import time
import urllib.error
import urllib.request
import uuid

SECONDS_BETWEEN_TRIES = 0.2
SECONDS_FOR_A_REPLY = 10


class Server:
    def __init__(self, url, patience):
        self.url = url.rstrip("/")
        self.patience = patience

    def call(self, path, token=None, body=None, method=None):
        """By default a GET, or with a body a POST. It is tried until the server answers."""
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        data = None
        if body is not None:
            data = json.dumps(body).encode()
            # Every try has the same key, so an action whose reply was lost is not played twice.
            headers |= {"Content-Type": "application/json", "Idempotency-Key": str(uuid.uuid4())}
        request = urllib.request.Request(self.url + path, data, headers, method=method)
        deadline = time.monotonic() + self.patience
        while True:
            try:
                with urllib.request.urlopen(request, timeout=SECONDS_FOR_A_REPLY) as response:
                    return json.load(response)
            except urllib.error.HTTPError as error:
                failure = f"{error.code} {error.read().decode(errors='replace').strip()!r}"
                if error.code < 500 and error.code != http.HTTPStatus.TOO_MANY_REQUESTS:
                    sys.exit(f"{path} was refused: {failure}")
            except (OSError, http.client.HTTPException) as error:
                failure = getattr(error, "reason", error)
            if time.monotonic() > deadline:
                sys.exit(f"no answer from {self.url} in {self.patience:g} seconds: {failure}")
            time.sleep(SECONDS_BETWEEN_TRIES)


def choose(choices, chance):
    """The best attack that is worth its risk, or else any of the safest actions."""
    best = max(choices, key=lambda choice: choice["kill"] - choice["killed"])
    if best["kill"] > best["killed"]:
        return best
    least_risk = min(choice["killed"] for choice in choices)
    return chance.choice([choice for choice in choices if choice["killed"] == least_risk])


def play(server, seed, pause):
    chance = random.Random(seed)
    created = server.call("/v1/games", body={"mission": "suicide-mission", "seed": seed})
    game = f"/v1/games/{created['id']}"
    print(f"Playing {server.url}{game}", flush=True)
    # The server passes for the Marines whenever none of them has anything to attack.
    orders = {"react": "when_target"}
    view = server.call(f"{game}/orders", created["tokens"]["marines"], orders, "PATCH")["view"]
    while view["result"] is None:
        token = created["tokens"][view["to_act"]]
        listed = server.call(f"{game}/actions", token)
        action = choose(listed["actions"], chance)["action"]
        body = {"version": listed["version"], "action": action}
        outcome = server.call(f"{game}/actions", token, body)
        for event in outcome["events"]:
            print(f"{event['seq']:5} {event['text']}", flush=True)
        view = outcome["view"]
        time.sleep(pause)
    print(f"Result after {view['version']} actions: {json.dumps(view['result'])}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--url", default="http://127.0.0.1:8000", help="the server's address")
    parser.add_argument("--seed", help="the same seed plays the same game")
    parser.add_argument("--pause", type=float, default=0, help="seconds to wait after each action")
    parser.add_argument("--patience", type=float, default=60, help="seconds to wait for a restart")
    arguments = parser.parse_args()
    if not arguments.url.startswith(("http://", "https://")):
        parser.error("--url must begin with http:// or https://")
    play(Server(arguments.url, arguments.patience), arguments.seed, max(arguments.pause, 0))


if __name__ == "__main__":
    main()
