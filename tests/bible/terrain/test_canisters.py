"""Toxin canisters: heavy to carry, and meant for an air shaft."""

import pytest

from tests.bible.helpers import ap, end_phases, rolling, unit
from tests.bible.terrain.helpers import site
from tests.rules.helpers import cost, ids
from tests.support import EAST, WEST, flamer, genestealer, legal, play, terminator

pytestmark = pytest.mark.rule("bible.board.toxin")

POISONED = {
    "winner": "marines",
    "reason": "poisoned",
    "when": [{"type": "canisters_dropped", "at_least": 1}],
}


def with_canister(diagram, where=None, **keys):
    place = {"at": where} if where else {"carrier": "M"}
    keys = {"M": terminator(EAST), **keys}
    return site(diagram, objects=[{"name": "can", "kind": "canister", **place}], **keys)


def canister(game):
    (shown,) = game.view(None)["objects"]
    return shown


def kinds(game):
    return {text.split()[1] for text in legal(game, "M ")}


def test_it_is_picked_up_for_2_and_put_down_for_1():
    game = with_canister("M.", [0, 0])
    rolling(game, [], "M take can")
    assert (canister(game)["carrier"], ap(game)) == ("M", 2)
    rolling(game, [], "M drop can 0,0")
    assert (canister(game)["carrier"], canister(game)["at"], ap(game)) == (None, [0, 0], 1)


def test_its_carrier_goes_4_squares_a_turn_whatever_the_command_points():
    game = with_canister("M" + "." * 9, cp=6)
    assert max(route["to"][0] for route in game.reach("M")) == 4
    play(game, *(f"M move {x},0" for x in range(1, 5)))
    assert "move" not in kinds(game)
    assert "turn" in kinds(game)
    end_phases(game, 2)
    play(game, *(f"M move {x},0" for x in range(5, 9)))
    assert "move" not in kinds(game)


def test_nor_does_he_go_further_as_a_reaction():
    game = with_canister("M.......G", cp=6, G=genestealer(WEST))
    play(game, *(f"M move {x},0" for x in range(1, 5)), "end_turn", "G move 7,0")
    assert (game.decision, "move" in kinds(game)) == ("react", False)


@pytest.mark.parametrize(
    "model", [terminator(EAST), flamer(EAST), unit("captain", EAST)], ids=lambda m: m["unit"]
)
def test_he_uses_no_weapon(model):
    cast = {"M": model, "G": genestealer(WEST), "sections": "ab"}
    attacks = {"shoot", "fire", "flame", "overwatch", "assault", "self_destruct"}
    assert kinds(with_canister("MG", **cast)) & attacks == set()
    assert kinds(with_canister("MG", [0, 0], **cast)) & attacks


def test_an_assault_kills_him_with_no_roll_and_leaves_the_canister():
    game = with_canister("MG", turn_of="stealers", M=unit("captain", EAST), G=genestealer(WEST))
    assert game.preview("G assault 0,0")["kill"] == 1
    rolling(game, [], "G assault 0,0")
    shown = canister(game)
    assert (ids(game), shown["at"], shown["state"], shown["damaged"]) == (
        ["G"],
        [0, 0],
        "in_play",
        False,
    )


@pytest.mark.parametrize(
    ("model", "sections", "action"),
    [
        (flamer(EAST), "abbc", "flame 2,0"),
        (flamer(EAST), "aaab", "self_destruct"),
        (unit("assault", EAST), "aaab", "detonate"),
    ],
)
def test_nothing_destroys_it(model, sections, action):
    game = with_canister("M..N", [2, 0], M=model, N=terminator(EAST), sections=sections)
    rolling(game, [], f"M {action}")
    assert (canister(game)["state"], canister(game)["damaged"]) == ("in_play", False)


def test_stealers_ignore_it():
    game = with_canister("M#G..", [3, 0], turn_of="stealers", G=genestealer(EAST))
    for x in (3, 4):
        assert not any("can" in text.split() for text in legal(game))
        play(game, f"G move {x},0")
    assert (canister(game)["at"], ap(game, "G")) == ([3, 0], 4)


def test_at_a_shaft_he_arms_it_for_1_and_drops_it_in_for_1():
    game = with_canister("M.ss", victory=[POISONED])
    assert legal(game, "M arm") == set()
    play(game, "M move 1,0")
    assert "M drop can 2,0" not in legal(game)
    play(game, "M arm can")
    assert (canister(game)["armed"], ap(game), game.result) == (True, 2, None)
    assert cost(game, "M drop can 2,0") == 1
    play(game, "M drop can 2,0")
    assert game.result == {"winner": "marines", "reason": "poisoned"}


def test_an_armed_one_that_is_put_on_the_floor_poisons_nobody():
    game = with_canister("Mss", victory=[POISONED])
    play(game, "M arm can", "M drop can 0,0")
    assert (game.result, canister(game)["at"]) == (None, [0, 0])
