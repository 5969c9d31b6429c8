"""Librarians with psi points, and force and Nemesis weapons."""

import pytest

from tests.bible.helpers import (
    FRONT,
    LEFT,
    REAR,
    RIGHT,
    ap,
    armed,
    end_phases,
    position,
    rolling,
    scores,
    stealer_turn,
    unit,
)
from tests.rules.helpers import asked, doors, ids, of_type
from tests.support import EAST, WEST, genestealer, legal, piece, play

librarian = pytest.mark.rule("bible.terminator.librarian")
points = pytest.mark.rule("bible.psi.points")
force = pytest.mark.rule("bible.weapon.force")
nemesis = pytest.mark.rule("bible.weapon.nemesis")

ATTACK = "G assault 0,0"


def attacked(model, enemy=None):
    return stealer_turn("MG", M=model, G=enemy or genestealer(WEST))


@librarian
@points
@pytest.mark.parametrize(
    ("name", "psi"),
    [("librarian", 10), ("codicier", 20), ("epistolary", 30), ("chief-librarian", 40)],
)
def test_each_level_of_mastery_gives_10_points(name, psi):
    game = position("M.", M=unit(name, EAST), objects=[{"name": "cat", "at": [1, 0]}])
    shown = piece(game, "M")
    assert (shown["psi"], shown["ap"], shown["weapons"]) == (psi, 4, ["storm-bolter", "force-axe"])
    assert {action["type"] for action in game.legal_actions()} == {
        *("move", "turn", "overwatch", "take", "end_turn")
    }


@librarian
@force
@pytest.mark.parametrize("side", [LEFT, RIGHT, REAR])
def test_facing_away_he_has_his_1_but_no_psi_and_no_parry(side):
    game = attacked(unit("librarian", side))
    assert scores(rolling(game, [4, 1, 1, 3], ATTACK)) == (4, 4)
    assert game.decision == "face"


@librarian
@force
@pytest.mark.parametrize("weapon", ["force-axe", "force-sword", "nemesis"])
@pytest.mark.parametrize(
    ("answer", "spent"), [("pass", 0), ("M channel 1", 1), ("M channel 10", 10)]
)
@pytest.mark.parametrize(
    ("side", "attack", "roll"),
    [("marines", "M assault 1,0", [2, 1, 1, 1]), ("stealers", ATTACK, [1, 1, 1, 2])],
)
def test_before_the_dice_each_point_adds_1_to_his_1(weapon, answer, spent, side, attack, roll):
    model = unit("librarian", FRONT, weapons=[weapon])
    game = position("MG", turn_of=side, M=model, G=genestealer(WEST))
    rolling(game, [], attack)
    assert asked(game) == ("marines", "channel")
    assert legal(game) == {"pass", *(f"M channel {count}" for count in range(1, 11))}
    events = rolling(game, roll, answer)
    events += play(game, *["pass"] * (game.decision == "parry"))
    assert (sorted(scores(events)), piece(game, "M")["psi"]) == ([1, 3 + spent], 10 - spent)


@force
def test_he_parries_once():
    game = attacked(unit("librarian", FRONT))
    rolling(game, [6, 1, 1, 3], ATTACK, "pass")
    assert scores(rolling(game, [5], "M parry 6")) == (5, 4)


@points
def test_points_that_are_spent_never_come_back():
    game = position(
        "MG.", M=unit("librarian", EAST, psi=2), G=genestealer(WEST), H=genestealer(WEST, at=[2, 0])
    )
    rolling(game, [6, 1, 1, 1], "M assault 1,0", "M channel 2")
    play(game, *["pass"] * (game.decision == "parry"))
    end_phases(game, 2)
    play(game, "M move 1,0")
    rolling(game, [6, 1, 1, 1], "M assault 2,0")
    assert piece(game, "M")["psi"] == 0


@force
@pytest.mark.parametrize(("roll", "state"), [(2, "closed"), (3, "destroyed")])
def test_points_count_against_a_bulkhead(roll, state):
    game = position("M.", doors=[{"at": [1, 0], "bulkhead": True}], M=unit("librarian", EAST))
    rolling(game, [roll], "M assault 1,0", "M channel 2")
    assert (doors(game), piece(game, "M")["psi"]) == ([state], 8)


@force
def test_he_needs_a_force_weapon_and_a_free_hand_for_it():
    cat = {"objects": [{"name": "cat", "carrier": "M"}]}
    for weapon, keys in [("power-glove", {}), ("force-axe", cat)]:
        model = unit("librarian", FRONT, weapons=[weapon])
        game = stealer_turn("MG", M=model, G=genestealer(WEST), **keys)
        play(game, ATTACK)
        assert game.decision != "channel"


def tied(game, attack, roll, then):
    """Returns the shots that follow a round in which he does not parry."""
    rolling(game, roll, attack)
    return of_type(rolling(game, then, "pass"), "riposted")


def knight(side=FRONT):
    return armed(side, "storm-bolter", "nemesis")


@nemesis
@pytest.mark.parametrize(("die", "left"), [(2, "MG"), (3, "M")])
@pytest.mark.parametrize(
    ("side", "attack", "roll"),
    [("marines", "M assault 1,0", [3, 4, 1, 1]), ("stealers", ATTACK, [4, 1, 1, 3])],
)
def test_after_a_tie_a_nemesis_weapon_fires_for_nothing_and_kills_on_3(
    side, attack, roll, die, left
):
    game = position("MG", turn_of=side, M=knight(), G=genestealer(WEST))
    before = ap(game)
    assert len(tied(game, attack, roll, [die])) == 1
    assert ("".join(ids(game)), before - ap(game)) == (left, side == "marines")


@nemesis
def test_it_kills_a_hybrid_whatever_the_die():
    game = attacked(knight(), unit("hybrid", WEST))
    rolling(game, [6, 3], ATTACK)
    assert game.preview("pass")["kill"] == 1


@nemesis
@pytest.mark.parametrize(("die", "left"), [(3, "MG"), (4, "M")])
def test_it_kills_a_terminator_on_4(die, left):
    game = attacked(knight(), unit("terminator", WEST, side="stealers"))
    tied(game, ATTACK, [4, 3], [die])
    assert "".join(ids(game)) == left


@nemesis
def test_it_does_not_fire_at_an_enemy_whom_he_does_not_face():
    game = attacked(knight(LEFT))
    assert of_type(rolling(game, [4, 1, 1, 3], ATTACK), "riposted") == []
