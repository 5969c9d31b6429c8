"""The table of the Bugs, unit by unit."""

import pytest

import hulkcore
from tests.marshall.bugs.helpers import bug_turn, fight, hiding, position, unit
from tests.rules.helpers import ids
from tests.support import EAST, WEST, dice, legal, piece, play, refusal, terminator


def row(rule, *values):
    return pytest.param(rule.split(".")[-1], *values, marks=pytest.mark.rule(rule))


@pytest.mark.parametrize(
    ("name", "rolls", "score"),
    [
        row("marshall.unit.genestealer", (1, 3, 2), 3),
        row("marshall.unit.warrior", (1, 3, 2), 3),
        row("marshall.unit.broodlord", (1, 3, 2), 4),
        row("marshall.unit.termagaunt", (3,), 3),
        row("marshall.unit.hormagaunt", (1, 3), 3),
        row("marshall.unit.lictor", (1, 3, 2), 3),
        row("marshall.unit.patriarch", (1, 3, 2), 3),
        row("marshall.unit.hive-tyrant", (1, 3, 2), 5),
        row("marshall.unit.tyrant-guard", (1, 3, 2, 1), 3),
        row("marshall.unit.biovore", (3,), 3),
    ],
)
def test_the_dice_of_a_close_assault(name, rolls, score):
    told = fight(name, *rolls, score)
    assert (told["dice"], told["score"], told["outcome"]) == (list(rolls), score, "held")


TRAITS = [
    # Action points, deeds besides moving and turning, sixes to kill it, and whether a storm can.
    row("marshall.unit.genestealer", 6, "assault open_door", 1, True),
    row("marshall.unit.warrior", 6, "assault open_door shoot", 1, False),
    row("marshall.unit.broodlord", 6, "assault open_door", 2, False),
    row("marshall.unit.termagaunt", 8, "assault open_door shoot", 1, True),
    row("marshall.unit.hormagaunt", 8, "assault open_door", 1, True),
    row("marshall.unit.lictor", 6, "assault open_door", 1, False),
    row("marshall.unit.patriarch", 6, "assault open_door challenge", 1, False),
    row("marshall.unit.hive-tyrant", 6, "assault open_door shoot", 2, False),
    row("marshall.unit.tyrant-guard", 4, "assault", 1, False),
    row("marshall.unit.biovore", 4, "assault open_door spawn", 1, False),
    row("marshall.unit.spore-mine", 4, "detonate", 1, False),
]


@pytest.mark.rule("marshall.trait.fast", "marshall.trait.slow", "marshall.trait.hard-to-kill")
@pytest.mark.parametrize(("name", "points", "deeds", "hits", "fears_storms"), TRAITS)
def test_what_a_unit_can_do_and_what_kills_it(name, points, deeds, hits, fears_storms):
    fuel = {"name": "fuel", "kind": "flamer-reload", "at": [1, 1]}
    game = bug_turn("+..\nLG.", L=unit("librarian", EAST), G=unit(name, WEST), objects=[fuel])
    kinds = {action["type"] for action in game.legal_actions() if action.get("piece") == "G"}
    assert (piece(game, "G")["ap"], kinds - {"move", "turn"}) == (points, set(deeds.split()))
    game = position("L.G", L=unit("librarian", EAST), G=unit(name, WEST))
    assert ("L storm 2,0" in legal(game)) == fears_storms
    with dice(game, *((6,) if name == "tyrant-guard" else (6, 5))):
        play(game, "L shoot 2,0")
    assert ("G" in ids(game)) == (hits == 2)


@pytest.mark.parametrize(
    ("name", "most"),
    [
        row("marshall.unit.genestealer", 6),
        row("marshall.unit.warrior", 1),
        row("marshall.unit.broodlord", 0),
        row("marshall.unit.termagaunt", 2),
        row("marshall.unit.hormagaunt", 3),
        row("marshall.unit.lictor", 0),
        row("marshall.unit.patriarch", 1),
        row("marshall.unit.hive-tyrant", 1),
        row("marshall.unit.tyrant-guard", 0),
        row("marshall.unit.biovore", 1),
        row("marshall.unit.spore-mine", 0),
    ],
)
def test_how_many_a_blip_on_the_board_can_hide(name, most):
    for count in range(1, most + 1):
        assert piece(position("B", B=hiding(name, count)), "B")["count"] == count
    with pytest.raises(hulkcore.InvalidMission):
        position("B", B=hiding(name, most + 1))


@pytest.mark.rule("marshall.trait.ranged")
@pytest.mark.parametrize(
    ("name", "miss", "hit"),
    [
        row("marshall.unit.warrior", (5, 5), (1, 6)),
        row("marshall.unit.termagaunt", (5,), (6,)),
        row("marshall.unit.hive-tyrant", (4, 4), (1, 5)),
    ],
)
def test_a_shot_costs_a_point_and_never_gets_easier(name, miss, hit):
    game = bug_turn("M..G", M=terminator(EAST), G=unit(name, WEST))
    points = piece(game, "G")["ap"]
    with dice(game, *miss * 3):
        play(game, *["G shoot 0,0"] * 3)
    assert (ids(game), piece(game, "G")["ap"]) == (["M", "G"], points - 3)
    with dice(game, *hit):
        play(game, "G shoot 0,0")
    assert ids(game) == ["G"]


@pytest.mark.rule("marshall.trait.ranged")
@pytest.mark.parametrize("name", ["warrior", "termagaunt", "hive-tyrant"])
def test_a_bug_shoots_twelve_squares_never_on_the_move_and_never_on_overwatch(name):
    game = bug_turn("M" + "." * 12 + "G", M=terminator(WEST), G=unit(name, WEST))
    assert (refusal(game, "G shoot 0,0"), refusal(game, "G overwatch")) == (
        "out_of_range",
        "unit_cannot",
    )
    play(game, "G move 12,0")
    assert game.preview("G shoot 0,0")["cost"] == 1


@pytest.mark.rule("marshall.trait.ranged")
@pytest.mark.parametrize(
    ("diagram", "facing", "code"), [("M.HG", WEST, "out_of_sight"), ("H.MG", EAST, "out_of_arc")]
)
def test_a_bug_needs_sight_and_arc_and_does_not_shoot_its_own(diagram, facing, code):
    game = bug_turn(diagram, M=terminator(WEST), G=unit("warrior", facing), H=unit("lictor", WEST))
    assert refusal(game, f"G shoot {diagram.index('M')},0") == code
    assert refusal(game, f"G shoot {diagram.index('H')},0") == "no_target"


@pytest.mark.rule("marshall.trait.ranged")
def test_a_bugs_shot_draws_overwatch_if_the_marine_lives():
    game = bug_turn("M..G", M=terminator(EAST, overwatch=True), G=unit("termagaunt", WEST))
    with dice(game, 5, 6, 1):
        play(game, "G shoot 0,0")
    assert ids(game) == ["M"]


@pytest.mark.rule("marshall.unit.hive-tyrant")
def test_a_tyrant_has_its_bonus_from_every_side():
    game = position("MG", M=terminator(EAST), G=unit("hive-tyrant", EAST))
    with dice(game, 6, 4, 1, 1):
        play(game, "M assault 1,0")
    assert ids(game) == ["M", "G"]
