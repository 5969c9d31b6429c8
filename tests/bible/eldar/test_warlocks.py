"""A Warlock's psi points, his witch blade and his orders."""

import pytest

import hulkcore
from tests.bible.eldar.helpers import (
    STEALER,
    decline,
    end_phase,
    enemy_turn,
    foe,
    has,
    mission,
    model,
    next_turn,
    position,
    rolling,
)
from tests.bible.helpers import REAR, ap, scores, unit
from tests.rules.helpers import asked, ids
from tests.support import EAST, legal, piece, play, refusal

warlock = pytest.mark.rule("bible.unit.warlock")
blade = pytest.mark.rule("bible.weapon.witch-blade")

WRAITH = model("wraithguard")
ONE_CARD = 1


def psi(game, name="M"):
    return piece(game, name)["psi"]


@blade
@pytest.mark.parametrize("die", [1, 6])
def test_the_blade_starts_with_one_die_of_points(die):
    assert psi(hulkcore.Game(mission("M", M=unit("warlock", EAST)), dice=[die])) == die


@warlock
@blade
def test_each_warlock_rolls_as_his_turn_begins_and_only_a_blade_stores_the_rest():
    unarmed = model("warlock", "eldar-laspistol", psi=4)
    game = position("MN", M=model("warlock", psi=4), N=unarmed)
    rolling(game, [], "end_turn")
    assert (psi(game), psi(game, "N")) == (4, 4)
    rolling(game, [2, 3, ONE_CARD], "end_turn")
    assert (psi(game), psi(game, "N")) == (6, 3)


@blade
@pytest.mark.parametrize(
    ("turn_of", "action", "dice", "totals"),
    [
        ("marines", "M assault 1,0", [3, 4, 1, 1], (5, 4)),
        ("stealers", "G assault 0,0", [4, 1, 1, 3], (4, 5)),
    ],
)
def test_points_are_named_before_the_dice_and_each_adds_1(turn_of, action, dice, totals):
    game = position("MG", turn_of=turn_of, M=model("warlock", psi=3), G=STEALER)
    rolling(game, [], action)
    assert legal(game) == {"pass", "M channel 1", "M channel 2", "M channel 3"}
    assert scores(rolling(game, dice, "M channel 2") + decline(game)) == totals
    assert (ids(game), psi(game)) == (["M"], 1)


@blade
def test_they_count_against_an_attack_from_behind():
    game = enemy_turn("MG", M=model("warlock", facing=REAR, psi=3), G=STEALER)
    assert scores(rolling(game, [4, 1, 1, 1], "G assault 0,0", "M channel 3")) == (4, 4)


@blade
def test_they_go_only_into_a_blade():
    game = enemy_turn("MG", M=model("warlock", "eldar-laspistol", psi=3), G=STEALER)
    rolling(game, [6, 1, 1, 1], "G assault 0,0")
    assert ids(game) == ["G"]


@blade
def test_he_keeps_his_points_in_a_game_with_psychic_cards():
    pieces = {"M": model("warlock", psi=2), "G": STEALER, "N": model("librarian", facing=REAR)}
    game = position("NMG", options={"psychic_cards": True}, **pieces)
    play(game, "M assault 2,0")
    assert legal(game) == {"pass", "M channel 1", "M channel 2"}


@warlock
@pytest.mark.parametrize("order", ["shoot", "assault", "overwatch", "door"])
@pytest.mark.parametrize(("kind", "left"), [("order", (4, 2)), ("psi_order", (5, 1))])
def test_an_order_costs_an_action_point_or_a_psi_point(order, kind, left):
    game = position("MW", M=model("warlock", psi=2), W=WRAITH)
    play(game, f"M {kind} {order}")
    assert ((ap(game), psi(game)), has(game, "W", "orders")) == (left, {order: 1})


@warlock
def test_with_no_psi_point_he_cannot_pay_in_one():
    game = position("MW", M=model("warlock"), W=WRAITH)
    assert refusal(game, "M psi_order shoot") == "not_enough_psi"


@warlock
def test_one_order_reaches_all_of_his_own_within_12_seen_or_not():
    guards = {"V": WRAITH, "W": WRAITH, "X": WRAITH, "G": foe("wraithguard")}
    game = position("VMG" + "." * 10 + "WX", M=model("warlock"), **guards)
    play(game, "M order door")
    assert [name for name in guards if has(game, name, "orders")] == ["V", "W"]


@warlock
def test_orders_pile_up_and_lapse_as_the_next_turn_begins():
    game = position("MW", M=model("warlock"), W=WRAITH)
    play(game, "M order shoot", "M order shoot", "M order door")
    end_phase(game)
    assert has(game, "W", "orders") == {"shoot": 2, "door": 1}
    end_phase(game)
    assert not has(game, "W", "orders")


@warlock
def test_he_and_his_orders_serve_the_stealers_side_too():
    game = enemy_turn("M.WG", M=model("terminator"), W=foe("wraithguard"), G=foe("warlock"))
    rolling(game, [4], "G order shoot", "W shoot 0,0")
    assert (ids(game), asked(game)) == (["W", "G"], ("stealers", "act"))
    next_turn(game)
    assert 1 <= psi(game, "G") <= 6
