"""Where `reach` can take a piece under `2e` and `marshall`."""

import random

import pytest

import hulkcore
from tests.game.test_reach import routes
from tests.odds.helpers import route, scene, unit, watcher
from tests.support import EAST, NORTH, SOUTH, WEST, piece, play

STEALER = unit("genestealer", WEST)


def steps(found):
    return list(map(hulkcore.format_action, found["actions"]))


@pytest.mark.parametrize(("ruleset", "cost"), [("2e", 1), ("marshall", 2)])
def test_the_price_of_a_sidestep(ruleset, cost):
    game = scene(ruleset, "G\n.", turn_of="stealers", G=STEALER)
    assert route(game, "G", [0, 1], WEST)["cost"] == cost


def test_a_marshall_bug_turns_free_only_after_a_step():
    game = scene("marshall", ".G", turn_of="stealers", G=STEALER)
    assert route(game, "G", [1, 0], NORTH)["cost"] == 1
    assert route(game, "G", [0, 0], NORTH)["cost"] == 1


@pytest.mark.parametrize(("ruleset", "shots"), [("2e", 2), ("marshall", 1)])
def test_a_free_turn_draws_fire_only_in_the_second_edition(ruleset, shots):
    game = scene(ruleset, "W..G", turn_of="stealers", W=watcher(EAST), G=STEALER)
    expected = 11 / 36 + (shots - 1) * 25 / 36 * 5 / 6 * 11 / 36
    assert route(game, "G", [2, 0], SOUTH)["killed"] == pytest.approx(expected)


def test_only_his_own_squads_points_take_a_marine_further():
    pieces = {"M": unit("terminator", EAST, squad="A"), "N": unit("terminator", EAST, squad="B")}
    game = scene("marshall", "M.......\n########\nN.......", cp=2, **pieces)
    play(game, "N move 1,2 cp", "N move 2,2 cp")
    assert [max(x for x, _, _ in routes(game, name)) for name in "MN"] == [6, 6]


def test_a_route_goes_by_way_of_a_terminal():
    written = {"doors": [{"at": [2, 0], "bulkhead": "terminal", "terminal": [0, 0]}]}
    game = scene("marshall", ".M..", cp=6, M=unit("terminator", EAST), **written)
    assert steps(route(game, "M", [2, 0], EAST)) == [
        *("M move 0,0", "M open_door 2,0", "M move 1,0", "M move 2,0 cp")
    ]


def test_only_a_techmarine_gets_through_a_scrambled_door():
    pieces = {"T": unit("techmarine", EAST), "M": unit("terminator", WEST)}
    game = scene("marshall", "T+.M", "T scramble 1,0", cp=6, **pieces)
    assert steps(route(game, "T", [1, 0], EAST)) == [
        *("T unscramble 1,0", "T open_door 1,0 cp", "T move 1,0 cp")
    ]
    assert min(x for x, _, _ in routes(game, "M")) == 2


def test_a_turret_reaches_nowhere():
    assert scene("marshall", "T..", cp=6, T=watcher(EAST, "tarantula")).reach("T") == []


def cheapest_by_playing(game, name):
    """Every sequence of the piece's steps, turns and openings, through `Game` itself."""
    costs, seen, waiting = {}, set(), [(0, game)]
    while waiting:
        waiting.sort(key=lambda each: -each[0])
        cost, here = waiting.pop()
        walker = piece(here, name)
        legal = [
            action
            for action in here.legal_actions()
            if action.get("piece") == name
            and action["type"] in ("move", "turn", "open_door", "unscramble")
        ]
        prices = [here.preview(action)["cost"] for action in legal]
        key = repr([walker["at"], walker["facing"], prices, here.view(None)["doors"]])
        if key in seen:
            continue
        seen.add(key)
        if walker["at"]:
            costs.setdefault((*walker["at"], walker["facing"]), cost)
        for action, price in zip(legal, prices, strict=True):
            twin = here.__copy__()
            twin.apply(action)
            waiting.append((cost + price, twin))
    start = piece(game, name)
    costs.pop((*(start["at"] or ()), start["facing"]), None)
    return costs


@pytest.mark.parametrize(
    ("ruleset", "name"),
    [
        ("2e", "terminator"),
        ("2e", "genestealer"),
        *(("marshall", name) for name in ("terminator", "techmarine", "genestealer")),
        *(("marshall", name) for name in ("hormagaunt", "tyrant-guard")),
    ],
)
def test_reach_finds_what_brute_force_finds(ruleset, name):
    rng = random.Random(name)
    floor = [[x, y] for x in range(4) for y in range(3) if (x, y) != (1, 1)]
    doorway, post, start = rng.sample(floor, 3)
    is_marine = name.startswith("te")
    written = {
        "ruleset": ruleset,
        "board": "aaaa\na#aa\naaaa",
        "rules": {"reactions": False},
        "doors": [{"at": doorway}],
        "start": {
            "turn_of": "marines" if is_marine else "stealers",
            "command_points": 2,
            "pieces": [
                unit(name, rng.choice([NORTH, EAST, SOUTH, WEST]), id="X", at=start),
                unit("genestealer" if is_marine else "terminator", NORTH, at=post),
            ],
        },
    }
    game = hulkcore.Game(written, seed=1)
    found = {key: each["cost"] for key, each in routes(game, "X").items()}
    assert len(found) > 5
    assert found == cheapest_by_playing(game, "X")
