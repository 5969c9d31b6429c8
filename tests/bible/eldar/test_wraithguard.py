"""What a Wraithguard does with and without orders, and its damage table."""

import pytest

import hulkcore
from tests.bible.eldar.helpers import (
    AVENGER,
    STEALER,
    decline,
    end_phase,
    enemy_turn,
    fight,
    foe,
    has,
    kill,
    mission,
    model,
    position,
    rolling,
    shots,
)
from tests.bible.helpers import ap, gun
from tests.rules.helpers import cost, doors, ids, of_type
from tests.support import legal, play, refusal

pytestmark = pytest.mark.rule("bible.unit.wraithguard")
cannon = pytest.mark.rule("bible.weapon.wraithcannon")

WRAITH = model("wraithguard")
TIE, LOSS = [3, 3, 1, 1], [1, 6, 1, 1]
HIT = [6, 1]


def ordered(diagram, *orders, **keys):
    keys = {"W": model("warlock"), "M": WRAITH, **keys}
    game = position(diagram, **keys, **{mark: STEALER for mark in "GH" if mark in diagram})
    play(game, *(f"W order {order}" for order in orders))
    return game


@pytest.mark.parametrize(
    ("diagram", "order", "action", "points"),
    [
        ("WM.G", "shoot", "M shoot 3,0", 1),
        ("WMG", "assault", "M assault 2,0", 1),
        ("WM+", "assault", "M assault 2,0", 1),
        ("WM.", "overwatch", "M overwatch", 2),
        ("WM+", "door", "M open_door 2,0", 1),
        ("WM/", "door", "M close_door 2,0", 1),
    ],
)
def test_each_deed_needs_its_own_order(diagram, order, action, points):
    others = {"shoot", "assault", "overwatch", "door"} - {order}
    game = ordered(diagram, *sorted(others))
    assert refusal(game, action) == "no_order"
    play(game, f"W order {order}")
    assert cost(game, action) == points


def test_a_door_order_serves_once():
    game = ordered("WM+", "door")
    play(game, "M open_door 2,0")
    assert (doors(game), refusal(game, "M close_door 2,0")) == (["open"], "no_order")


@cannon
def test_each_shot_takes_an_order_even_on_the_move():
    game = ordered("WM...G", "shoot", "shoot")
    rolling(game, [3, 3], "M shoot 5,0", "M move 2,0", "M shoot 5,0", "M move 3,0")
    assert (ap(game), refusal(game, "M shoot 5,0")) == (1, "no_order")


@cannon
def test_each_shot_on_overwatch_takes_one_and_the_last_ends_it():
    game = ordered("WM....G", "overwatch", "shoot", "shoot")
    play(game, "M overwatch", "end_turn")
    assert shots(rolling(game, [3], "G move 5,0")) == [("M", 4)]
    assert gun(game) == ["overwatch"]
    rolling(game, [3], "G move 4,0")
    assert gun(game) == []
    rolling(game, [], "G move 3,0")


@cannon
def test_with_no_order_to_shoot_its_overwatch_is_silent():
    game = ordered("WM..G", "overwatch")
    play(game, "M overwatch", "end_turn")
    assert game.preview("G move 3,0")["killed"] == 0
    rolling(game, [], "G move 3,0")


@cannon
def test_a_route_is_only_fired_at_as_often_as_there_are_orders():
    game = ordered("WM....G", "overwatch", "shoot", "shoot")
    play(game, "M overwatch", "end_turn")
    (route,) = [each for each in game.reach("G") if each["to"] == [2, 0] and each["cost"] == 4][:1]
    assert route["killed"] == pytest.approx(3 / 4)


def test_one_order_makes_it_fight_until_its_points_are_gone():
    game = ordered("WMG", "assault")
    for _ in range(3):
        rolling(game, TIE, "M assault 2,0")
        assert legal(game) == {"M assault 2,0"}
    rolling(game, TIE, "M assault 2,0")
    assert (ap(game), "end_turn" in legal(game)) == (0, True)


def test_or_until_its_enemy_is_dead_and_the_next_takes_a_new_order():
    game = ordered("WMGH", "assault")
    rolling(game, [*TIE, 6, 1, 1, 1], "M assault 2,0", "M assault 2,0", "M move 2,0")
    assert refusal(game, "M assault 3,0") == "no_order"


def test_each_blow_at_a_door_takes_an_order():
    game = ordered("WM+", "assault")
    rolling(game, [1], "M assault 2,0")
    assert (refusal(game, "M assault 2,0"), "end_turn" in legal(game)) == ("no_order", True)


def test_it_fights_on_after_a_hit_that_does_no_harm():
    game = ordered("WMG", "assault")
    rolling(game, [*LOSS, 2], "M assault 2,0")
    assert legal(game) == {"M assault 2,0"}


def test_but_not_from_the_floor():
    game = ordered("WMG", "assault")
    rolling(game, [*LOSS, 3], "M assault 2,0")
    assert (legal(game, "M"), "end_turn" in legal(game)) == (set(), True)


def test_it_defends_itself_unbidden():
    game = enemy_turn("MG", M=WRAITH, G=STEALER)
    rolling(game, [1, 1, 1, 2], "G assault 0,0")
    assert ids(game) == ["M"]


@pytest.mark.parametrize(
    ("enemy", "action", "dice"),
    [(foe("terminator"), "G shoot 0,0", HIT), (STEALER, "G assault 0,0", [6, 1, 1, 1])],
    ids=["shot", "assault"],
)
@pytest.mark.parametrize(
    ("die", "then"),
    [(1, "up"), (2, "up"), (3, "down"), (4, "gone"), (5, "gone"), (6, "gone")],
)
def test_the_damage_table(enemy, action, dice, die, then):
    game = enemy_turn("MG", sections="ab", M=WRAITH, G=enemy)
    rolling(game, [*dice, die], action)
    found = "gone" if "M" not in ids(game) else "down" if has(game, "M", "prone") else "up"
    assert found == then


def test_a_preview_allows_for_the_table():
    game = enemy_turn("M.G", sections="abb", M=WRAITH, G=foe("terminator"))
    assert kill(game, "G shoot 0,0") == pytest.approx(11 / 36 / 2)


@pytest.mark.parametrize(("die", "left"), [(2, ["M", "G"]), (4, ["M"])])
def test_it_is_rolled_against_a_psychic_attack(die, left):
    drawn = mission("M..G", sections="aabb", M=model("chief-librarian"), G=foe("wraithguard"))
    drawn["start"]["psychic"] = {"trump": "psionic", "marines": ["smite-6"]}
    game = hulkcore.Game(drawn, options={"psychic_cards": True})
    rolling(game, [die], "M cast smite-6 3,0")
    assert ids(game) == left


def knocked_down():
    game = enemy_turn("MG", M=WRAITH, G=STEALER)
    rolling(game, [6, 1, 1, 1, 3], "G assault 0,0")
    return game


def test_on_the_floor_it_fights_at_2_less_and_stays_there():
    game = knocked_down()
    events = rolling(game, [3, 1, 1, 5], "G assault 0,0")
    (fought,) = of_type(events, "assault")
    assert (fought["defence_score"], fought["outcome"]) == (3, "held")
    assert (game.decision, has(game, "M", "prone")) == ("act", True)


def test_it_takes_all_4_points_to_stand():
    game = knocked_down()
    end_phase(game)
    assert {text.split()[1] for text in legal(game, "M")} == {"stand"}
    play(game, "M stand east")
    assert (ap(game), has(game, "M", "prone")) == (0, None)
    end_phase(game)
    assert fight(game, "G assault 0,0") == (1, 0, 0)


def test_a_fall_ends_its_overwatch():
    game = enemy_turn("M.G", M=WRAITH | {"overwatch": True}, G=foe("terminator"))
    rolling(game, [*HIT, 3], "G shoot 0,0")
    assert gun(game) == []


@pytest.mark.parametrize(("rolls", "left"), [([6, 5], "GH"), ([5, 6], "NH"), ([5, 5], "NGH")])
def test_a_6_may_drag_friend_and_foe_in_its_section_into_the_warp(rolls, left):
    pieces = {"N": model(AVENGER), "M": WRAITH, "G": foe("terminator"), "H": STEALER}
    game = enemy_turn("NM.GH", sections="aaaab", **pieces)
    rolling(game, [*HIT, 6, *rolls], "G shoot 1,0")
    decline(game)
    assert "".join(ids(game)) == left
