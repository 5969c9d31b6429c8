"""Accepted actions a second, each on disk before its reply, to a bare Flask "hello"."""

import collections

import pytest

from benchmarks.conftest import ROUNDS
from benchmarks.server import load
from tests.api.processes import HELLO

EACH = 30
HELLOS_EACH = 100


@pytest.mark.parametrize(
    ("mission", "with_keys"),
    [
        ("suicide-mission", False),
        ("suicide-mission", True),
        ("defend", False),
        ("engage-and-destroy", False),
    ],
)
def test_actions(compare, serve, kind, new_database, mission, with_keys):
    api, hello = serve(database=new_database()), serve(command=HELLO)
    games = load.players(api, mission, ROUNDS * EACH, with_keys)
    greetings = [collections.deque([load.HELLO] * ROUNDS * HELLOS_EACH) for _ in games]
    compare(
        f"actions, {mission}, {kind}{', with keys' * with_keys}",
        lambda: load.flat_out(api, games, EACH),
        "Flask hello",
        lambda: load.flat_out(hello, greetings, HELLOS_EACH),
        target=0.15,
    )
