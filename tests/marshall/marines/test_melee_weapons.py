"""What each melee weapon adds. A weapon is in the right hand, and a shield in the left."""

import pytest

import hulkcore
from tests.marshall.marines.helpers import (
    armed,
    bug_phase,
    librarian,
    position,
    rolling,
    scores,
    unit,
)
from tests.rules.helpers import asked, cost, doors, ids, pending
from tests.support import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    blip,
    genestealer,
    legal,
    piece,
    play,
    refusal,
    sergeant,
    terminator,
)

# The facing that puts an attacker from the east on that side.
FRONT, RIGHT, REAR, LEFT = EAST, NORTH, WEST, SOUTH

sword = pytest.mark.rule("marshall.weapon.power-sword")
claws = pytest.mark.rule("marshall.weapon.lightning-claws")
hammer = pytest.mark.rule("marshall.weapon.thunder-hammer")
shield = pytest.mark.rule("marshall.weapon.storm-shield")
axe = pytest.mark.rule("marshall.weapon.force-axe", "marshall.unit.librarian")


def attacked(marine, bug="genestealer"):
    return bug_phase("MG", M=marine, G=unit(bug, WEST))


@pytest.mark.rule("marshall.weapon.power-fist")
def test_a_terminator_has_a_power_fist_which_must_roll_to_break_a_door():
    game = position("M+", M=terminator(EAST))
    assert piece(game, "M")["weapons"] == ["storm-bolter", "power-fist"]
    rolling(game, [5], "M assault 1,0")
    assert doors(game) == ["closed"]


@pytest.mark.rule("marshall.weapon.chainfist", "marshall.doors")
def test_a_chainfist_destroys_the_door_ahead_for_1_with_no_roll():
    game = position("M+\n.+", M=armed(EAST, "storm-bolter", "chainfist"))
    assert refusal(game, "M assault 1,1") == "not_in_front"
    rolling(game, [], "M assault 1,0")
    assert (doors(game), piece(game, "M")["ap"]) == (["destroyed", "closed"], 3)


@pytest.mark.rule("marshall.weapon.chainfist")
def test_in_a_fight_a_chainfist_is_one_plain_die():
    game = attacked(armed(EAST, "chainfist"))
    assert scores(rolling(game, [4, 1, 1, 3], "G assault 0,0")) == (4, 3)


@sword
@pytest.mark.parametrize("side", [FRONT, RIGHT])
def test_the_sword_adds_1_and_parries_one_die_of_his_choice(side):
    game = attacked(sergeant(side))
    rolling(game, [6, 2, 5, 4], "G assault 0,0")
    assert asked(game) == ("marines", "parry")
    assert legal(game) == {"M parry 2", "M parry 5", "M parry 6", "pass"}
    assert refusal(game, "M parry 4") == "no_such_die"
    assert scores(rolling(game, [1], "M parry 6")) == (5, 5)


@sword
@pytest.mark.parametrize("side", [LEFT, REAR])
def test_on_the_other_sides_it_adds_1_but_does_not_parry(side):
    game = attacked(sergeant(side))
    assert scores(rolling(game, [6, 2, 5, 4], "G assault 0,0")) == (6, 5)


@sword
@pytest.mark.parametrize(("answer", "roll", "left"), [("pass", [], "M"), ("M parry 3", [6], "G")])
def test_a_parry_may_be_declined_since_it_can_go_wrong(answer, roll, left):
    game = attacked(sergeant(EAST))
    rolling(game, [3, 1, 1, 3], "G assault 0,0")
    rolling(game, roll, answer)
    assert ids(game) == [left]


@sword
def test_he_parries_in_each_exchange_and_in_his_own_attack():
    game = position("MG", M=sergeant(EAST), G=genestealer(WEST))
    for roll in (4, 3):
        rolling(game, [3, 6, 1, 1], "M assault 1,0")
        rolling(game, [roll], "M parry 6")
    assert ids(game) == ["M"]


@claws
@pytest.mark.parametrize("side", [FRONT, REAR])
def test_claws_roll_two_dice_and_add_1_to_the_better(side):
    game = attacked(unit("assault-terminator", side))
    assert scores(rolling(game, [6, 1, 1, 2, 4], "G assault 0,0")) == (6, 5)


@claws
def test_a_marine_with_claws_has_no_gun():
    game = position("M.G", M=unit("assault-terminator", EAST), G=genestealer(WEST))
    assert {refusal(game, "M shoot 2,0"), refusal(game, "M overwatch")} == {"unit_cannot"}


@claws
@pytest.mark.parametrize("other", ["storm-bolter", "storm-shield"])
def test_a_mission_cannot_give_him_another_weapon(other):
    with pytest.raises(hulkcore.InvalidMission, match="no hand for another weapon"):
        position("M", M=armed(EAST, "lightning-claws", other))


@hammer
def test_the_hammer_adds_2():
    game = attacked(armed(EAST, "thunder-hammer"))
    assert scores(rolling(game, [6, 1, 1, 5], "G assault 0,0")) == (6, 7)


@hammer
def test_it_detonates_for_1_and_kills_friend_and_foe_on_the_eight_squares_with_no_roll():
    game = position(
        """
        BF.#
        .MGX
        .YD#
        """,
        M=armed(EAST, "thunder-hammer"),
        F=terminator(EAST),
        B=blip(3),
        G=genestealer(WEST),
        Y=unit("hive-tyrant", NORTH),
        D=unit("tyrant-guard", NORTH),
        X=genestealer(WEST),
    )
    assert (cost(game, "M detonate"), refusal(game, "F detonate")) == (1, "unit_cannot")
    rolling(game, [], "M detonate")
    assert ids(game) == ["X"]


@shield
@pytest.mark.parametrize(("side", "count"), [(FRONT, 2), (LEFT, 2), (RIGHT, 3), (REAR, 3)])
def test_the_shield_takes_a_die_from_an_attacker_in_front_or_on_its_side(side, count):
    game = attacked(armed(side, "thunder-hammer", "storm-shield"))
    assert scores(rolling(game, [*[6] * count, 1], "G assault 0,0")) == (6, 3)


@shield
def test_it_takes_a_die_when_its_bearer_attacks_too():
    game = position("MG", M=armed(EAST, "thunder-hammer", "storm-shield"), G=genestealer(WEST))
    assert scores(rolling(game, [1, 2, 2], "M assault 1,0")) == (3, 2)


@shield
def test_it_leaves_a_termagaunt_no_die_at_all():
    game = attacked(armed(EAST, "power-fist", "storm-shield"), "termagaunt")
    assert scores(rolling(game, [1], "G assault 0,0")) == (0, 1)
    assert ids(game) == ["M"]


@shield
def test_it_does_nothing_against_a_shot():
    game = attacked(armed(EAST, "thunder-hammer", "storm-shield"), "warrior")
    rolling(game, [1, 6], "G shoot 0,0")
    assert ids(game) == ["G"]


@axe
@pytest.mark.parametrize("side", [FRONT, RIGHT])
def test_the_axe_adds_1_and_each_psi_point_that_was_named_before_the_roll(side):
    game = attacked(librarian(side))
    rolling(game, [], "G assault 0,0")
    assert (asked(game), pending(game)["dice"]) == (("marines", "channel"), [])
    assert scores(rolling(game, [6, 1, 1, 2], "M channel 3")) == (6, 6)
    assert piece(game, "M")["psi"] == 17


@axe
@pytest.mark.parametrize("marine", [librarian(LEFT), librarian(REAR), librarian(FRONT, psi=0)])
def test_on_the_other_sides_or_with_no_points_it_adds_only_1(marine):
    assert scores(rolling(attacked(marine), [6, 1, 1, 2], "G assault 0,0")) == (6, 3)


@axe
def test_he_may_add_any_points_that_he_has_or_none_and_they_count_once():
    game = position("MG", M=librarian(EAST, psi=3), G=genestealer(WEST))
    play(game, "M assault 1,0")
    assert legal(game) == {"M channel 1", "M channel 2", "M channel 3", "pass"}
    assert refusal(game, "M channel 4") == "wrong_number"
    assert scores(rolling(game, [1, 4, 1, 1], "M channel 2")) == (4, 4)
    assert scores(rolling(game, [1, 2, 1, 1], "M assault 1,0", "pass")) == (2, 2)
    assert piece(game, "M")["psi"] == 1
