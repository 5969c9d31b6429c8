"""The table of action points. Steps and the Bugs' turns are with the tests of movement."""

import pytest

from tests.marshall.bugs.helpers import bug_turn, gunner, position, unit
from tests.rules.helpers import cost, entry
from tests.support import EAST, WEST, blip, dice, flamer, genestealer, piece, play, terminator

pytestmark = pytest.mark.rule("marshall.ap-table")

TECHMARINE, LIBRARIAN = unit("techmarine", EAST), unit("librarian", EAST)
CAST = {"G": genestealer(WEST), "T": unit("tarantula", EAST)}
FUEL = {"name": "fuel", "kind": "flamer-reload"}


def spent_on(game, action):
    """What the preview says must be what is then paid."""
    price, before = cost(game, action), piece(game, "M")["ap"]
    play(game, action)
    assert piece(game, "M") is None or piece(game, "M")["ap"] == before - price
    return price


@pytest.mark.parametrize(
    ("diagram", "marine", "action", "points"),
    [
        ("M", terminator(EAST), "turn north", 1),
        ("M", terminator(EAST), "turn west", 2),
        ("M", terminator(EAST), "overwatch", 2),
        ("M", terminator(EAST), "guard", 2),
        ("M", terminator(EAST, jammed=True), "clear_jam", 1),
        ("MG", terminator(EAST), "assault 1,0", 1),
        ("M+", terminator(EAST), "open_door 1,0", 1),
        ("M/", terminator(EAST), "close_door 1,0", 1),
        ("M+", terminator(EAST, weapons=["chainfist"]), "assault 1,0", 1),
        ("M.G", terminator(EAST), "shoot 2,0", 1),
        ("M.G", TECHMARINE, "shoot 2,0", 1),
        ("M.G", gunner("assault-cannon", EAST), "shoot 2,0", 1),
        ("M.G", gunner("cyclone", EAST), "salvo 2,0 5", 1),
        ("M..G", flamer(EAST), "flame 3,0", 2),
        ("M..G", gunner("hand-flamer", EAST), "flame 3,0", 2),
        ("M", flamer(EAST), "self_destruct", 1),
        ("M", flamer(EAST, ammo=0, reloads=1), "reload", 4),
        ("M", terminator(EAST, weapons=["thunder-hammer"]), "detonate", 1),
        ("M.", TECHMARINE, "deploy_turret 1,0", 4),
        ("MT", TECHMARINE, "turn_turret north", 1),
        ("MT.G", TECHMARINE, "fire_turret 3,0", 1),
        ("M+", TECHMARINE, "scramble 1,0", 2),
        ("M/", TECHMARINE, "disable_door 1,0", 1),
        ("M.", LIBRARIAN, "barrier 1,0", 2),
        ("M.G", LIBRARIAN, "storm 2,0", 3),
    ],
)
def test_what_a_marine_pays(diagram, marine, action, points):
    game = position(diagram, M=marine, **{name: CAST[name] for name in CAST if name in diagram})
    assert piece(game, "M")["ap"] == 4
    assert spent_on(game, f"M {action}") == points


def test_what_a_marine_pays_to_pick_up_and_to_drop():
    game = position("M", M=terminator(EAST), objects=[FUEL | {"at": [0, 0]}])
    assert (spent_on(game, "M take fuel"), spent_on(game, "M drop fuel 0,0")) == (1, 1)


def test_what_a_techmarine_pays_to_unscramble_to_seal_and_to_reload_another():
    game = position("M+", M=TECHMARINE)
    play(game, "M scramble 1,0")
    assert spent_on(game, "M unscramble 1,0") == 2
    assert spent_on(position("M", M=TECHMARINE, entries=[entry(0, 0, EAST)]), "M seal A") == 4
    game = position("MF", M=TECHMARINE, F=flamer(EAST, ammo=0), objects=[FUEL | {"carrier": "M"}])
    assert spent_on(game, "M reload_other 1,0") == 2


@pytest.mark.parametrize(("to", "points"), [("2,0", 1), ("0,0", 2)])
def test_a_step_and_a_shot_cost_as_much_as_the_step(to, points):
    game = position(".M..G", M=terminator(EAST), G=genestealer(WEST))
    with dice(game, 1, 2):
        play(game, f"M move {to}", "M shoot 4,0")
    assert piece(game, "M")["ap"] == 4 - points


@pytest.mark.parametrize(
    ("diagram", "bug", "action"),
    [
        ("M+", genestealer(EAST), "open_door 1,0"),
        ("M/", genestealer(EAST), "close_door 1,0"),
        ("M+", genestealer(EAST), "assault 1,0"),
        ("M+", blip(), "open_door 1,0"),
        ("M/", blip(), "close_door 1,0"),
    ],
)
def test_a_bug_or_a_blip_has_six_points_and_pays_one_for_a_door_or_an_attack(diagram, bug, action):
    game = bug_turn(diagram, M=bug)
    assert (piece(game, "M")["ap"], spent_on(game, f"M {action}")) == (6, 1)
