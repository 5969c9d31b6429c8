"""Games that differ only in a secret give the same previews and routes to the seat without it."""

import random

import pytest

import hulkcore
from hulkcore.game import internals
from tests.content import random_rules
from tests.game import samples
from tests.odds.helpers import scene, unit, watcher
from tests.support import EAST, WEST

COUNTERS = [{"count": 1}, {"count": 6}, {"hides": "hive-tyrant"}, {"hides": "biovore"}]
THREE_KILLS = [
    {
        "winner": "marines",
        "reason": "x",
        "when": {"type": "kills", "side": "marines", "at_least": 3},
    }
]


def told(game, most=1000):
    """The previews and the routes of the seat to act."""
    actions = game.legal_actions()
    actions = actions[:: len(actions) // most + 1]
    walkers = sorted({action["piece"] for action in actions if action["type"] == "move"})
    return list(map(game.preview, actions)), list(map(game.reach, walkers[: most // 20]))


def all_alike(games):
    first, *others = map(told, games)
    return bool(first[0]) and all(other == first for other in others)


def test_flames_and_storms_tell_nothing_of_what_a_blip_hides():
    pieces = {"F": unit("flamer", EAST), "L": unit("librarian", EAST), "W": watcher(EAST)}
    assert all_alike(
        scene("marshall", "WLF..\n###.#\n###B#", B={"unit": "blip", **counter}, **pieces)
        for counter in COUNTERS
    )


def test_an_empty_blip_cannot_be_told_from_a_full_one():
    assert all_alike(
        scene("2e", "M.+B..", cp=3, M=unit("terminator", EAST), B={"unit": "blip", "count": count})
        for count in (0, 1, 6)
    )


def test_a_kill_that_might_end_the_game_before_overwatch_tells_nothing():
    """A storm on a large blip would win at once, and so spare the librarian the shot."""
    rules = {"extends": "marshall", "sides": {"stealers": {"may_watch": True}}}
    pieces = {"L": unit("librarian", EAST), "G": watcher(EAST) | {"side": "stealers"}}
    games = [
        scene(rules, "G.L+B", victory=THREE_KILLS, B={"unit": "blip", **counter}, **pieces)
        for counter in COUNTERS
    ]
    assert games[0].preview("L storm 4,0")["killed"] == pytest.approx(11 / 36)
    assert all_alike(games)


def test_a_bug_learns_nothing_of_secret_command_points():
    pieces = {"M": unit("sergeant", EAST), "W": watcher(EAST), "G": unit("warrior", WEST)}
    options = {"open_command_points": False}
    assert all_alike(
        scene("marshall", "M..G\nW...", turn_of="stealers", cp=points, options=options, **pieces)
        for points in (0, 1, 6)
    )


@pytest.mark.parametrize("ruleset", ["2e", "marshall"])
def test_dealing_the_secrets_anew_changes_no_preview(ruleset):
    options = {"open_command_points": False} if ruleset == "marshall" else {}
    with_blips = 0
    for seed in range(5):
        written = random_rules.mission(random.Random(seed), {"extends": ruleset})
        start = hulkcore.Game(written | {"victory": THREE_KILLS}, seed=seed, options=options)
        for game in samples.walk(start, seed, 30):
            if game.version % 6 == 0:
                twin = internals.resampled(game, game.to_act, game.version)
                assert told(twin, most=40) == told(game, most=40)
                with_blips += twin.view("stealers") != game.view("stealers")
    assert with_blips > 3
