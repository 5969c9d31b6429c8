"""Melta weapons, the holes that they burn, and dragon armour."""

import pytest

import hulkcore
from tests.bible.eldar.helpers import (
    AVENGER,
    DRAGON,
    STEALER,
    enemy_turn,
    foe,
    kill,
    mission,
    model,
    next_turn,
    pitfalls,
    position,
    rolling,
)
from tests.bible.helpers import ap, corridor
from tests.rules.helpers import cost, doors, ids
from tests.support import legal, piece, play, refusal

EXARCH = "dragon-exarch"
dragon = pytest.mark.rule("bible.unit.dragon")
meltas = pytest.mark.parametrize(
    "firer",
    [
        pytest.param(model(DRAGON), marks=dragon, id="melta"),
        pytest.param(
            model(EXARCH, "firepike"), marks=pytest.mark.rule("bible.weapon.firepike"), id="pike"
        ),
    ],
)
saves = pytest.mark.parametrize(
    ("name", "save"),
    [
        pytest.param(DRAGON, 6, marks=dragon),
        pytest.param(EXARCH, 5, marks=pytest.mark.rule("bible.exarch.dragon")),
    ],
)


@meltas
@pytest.mark.parametrize(
    ("dice", "left", "holes"), [([2], "MG", []), ([4, 3], "M", []), ([4, 4], "M", [(3, 0)])]
)
def test_a_kill_burns_a_pitfall_on_a_4(firer, dice, left, holes):
    game = position("M..G", M=firer, G=STEALER)
    rolling(game, dice, "M shoot 3,0")
    assert ("".join(ids(game)), pitfalls(game)) == (left, holes)


@meltas
def test_so_does_a_destroyed_door(firer):
    game = position("M..+.", M=firer)
    rolling(game, [1, 4], "M shoot 3,0")
    assert (doors(game), pitfalls(game)) == (["destroyed"], [(3, 0)])


@dragon
def test_a_target_whose_armour_saves_him_keeps_his_floor():
    game = position("M..G", M=model(DRAGON), G=foe(DRAGON))
    rolling(game, [6, 6], "M shoot 3,0")
    assert (ids(game), pitfalls(game)) == (["M", "G"], [])


@meltas
@pytest.mark.parametrize(("die", "holes"), [(1, []), (2, [(2, 0)])])
def test_a_shot_at_the_floor_burns_one_on_a_2(firer, die, holes):
    game = position("M..", M=firer)
    rolling(game, [die], "M melt 2,0")
    assert (pitfalls(game), ap(game), piece(game, "M")["ammo"]) == (holes, 3, 5)


@meltas
def test_the_floor_must_be_in_range(firer):
    reach = 12 if "weapons" in firer else 8
    game = position("M" + "." * 13, M=firer)
    assert legal(game, "M melt") == {f"M melt {x},0" for x in range(1, reach + 1)}


@dragon
def test_and_empty_and_in_sight():
    game = position(".M.G.", M=model(DRAGON), G=STEALER)
    assert legal(game, "M melt") == {"M melt 2,0"}


@dragon
@pytest.mark.parametrize("watches", [False, True])
def test_the_floor_may_be_shot_on_the_move_before_any_overwatch(watches):
    game = position("M...G", M=model(DRAGON), G=foe("terminator", overwatch=watches))
    rolling(game, [2, *[1, 2] * watches], "M move 1,0", "M melt 3,0")
    assert (ap(game), pitfalls(game)) == (3, [(3, 0)])


@dragon
def test_the_pitfall_is_a_real_one():
    game = position("M..", M=model(DRAGON))
    rolling(game, [2, 1], "M melt 1,0", "M move 1,0")
    assert ids(game) == []


@dragon
def test_no_other_gun_burns_holes():
    assert legal(position("M..", M=model(AVENGER)), "M melt") == set()


@meltas
def test_it_has_six_shots_and_reloads_for_4(firer):
    game = position(corridor(3), M=firer, G=STEALER)
    for _ in range(3):
        rolling(game, [1, 1], "M shoot 3,0", "M shoot 3,0")
        next_turn(game)
    assert {refusal(game, "M shoot 3,0"), refusal(game, "M melt 1,0")} == {"no_ammo"}
    assert cost(game, "M reload") == 4
    play(game, "M reload")
    assert piece(game, "M")["ammo"] == 6


@saves
@pytest.mark.parametrize("short", [0, 1])
@pytest.mark.parametrize(
    ("enemy", "action", "dice"),
    [
        (foe("terminator"), "G shoot 0,0", [6, 1]),
        (foe("flamer"), "G flame 0,0", [2]),
        (foe("terminator", "cyclone"), "G fire 0,0 cyclone", [6]),
        (STEALER, "G assault 0,0", [6, 1, 1, 1]),
    ],
    ids=["shot", "fire", "blast", "assault"],
)
def test_dragon_armour_may_turn_a_kill(name, save, short, enemy, action, dice):
    game = enemy_turn("MG", sections="ab", M=model(name), G=enemy)
    rolling(game, [*dice, save - short], action)
    assert ("M" in ids(game)) == (not short)


@saves
def test_it_saves_an_attacker_who_loses(name, save):
    game = position("MG", M=model(name), G=STEALER)
    rolling(game, [1, 6, 1, 1, save], "M assault 1,0")
    assert (ids(game), ap(game)) == (["M", "G"], 4)


@saves
def test_a_preview_allows_for_it(name, save):
    game = enemy_turn("M.G", M=model(name), G=foe("terminator"))
    assert kill(game, "G shoot 0,0") == pytest.approx(11 / 36 * (save - 1) / 6)


@dragon
@pytest.mark.parametrize(("rolls", "lives"), [([6, 6], True), ([6, 5], False)])
def test_each_hit_of_a_volley_must_be_saved(rolls, lives):
    watchers = dict.fromkeys("GH", foe("terminator", overwatch=True))
    game = position("M...G\n....H", M=model(DRAGON), **watchers)
    assert game.preview("M move 1,0")["killed"] == pytest.approx(1 - (1 - 11 / 36 * 5 / 6) ** 2)
    rolling(game, [6, 1, 6, 1, *rolls], "M move 1,0", "pass")
    assert ("M" in ids(game)) == lives


@dragon
def test_it_is_no_help_against_a_psychic_attack():
    drawn = mission("M..G", sections="aabb", M=model("chief-librarian"), G=foe(DRAGON))
    drawn["start"]["psychic"] = {"trump": "psionic", "marines": ["smite-6"]}
    game = hulkcore.Game(drawn, options={"psychic_cards": True})
    rolling(game, [], "M cast smite-6 3,0")
    assert ids(game) == ["M"]
