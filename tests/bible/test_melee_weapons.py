"""Parries, and what each close assault weapon adds."""

import functools
import itertools
from fractions import Fraction

import pytest

import hulkcore
from tests.bible.helpers import (
    FRONT,
    LEFT,
    REAR,
    RIGHT,
    ap,
    armed,
    defence,
    position,
    rolling,
    scores,
    stealer_turn,
    unit,
)
from tests.rules.helpers import asked, cost, doors, flames, ids
from tests.support import EAST, WEST, blip, genestealer, legal, play, terminator

parry = pytest.mark.rule("bible.parry")
sword = pytest.mark.rule("bible.weapon.power-sword")
shield = pytest.mark.rule("bible.weapon.storm-shield")
claws = pytest.mark.rule("bible.weapon.claws")
hammer = pytest.mark.rule("bible.weapon.thunder-hammer")

ATTACK = "G assault 0,0"
FACES = range(1, 7)


def attacked(marine, **keys):
    return stealer_turn("MG", M=marine, G=genestealer(WEST), **keys)


@pytest.mark.rule("bible.weapon.power-glove", "bible.weapon.chainsword")
@sword
@claws
@shield
@pytest.mark.parametrize("side", [FRONT, LEFT, RIGHT, REAR])
@pytest.mark.parametrize(
    ("weapon", "front", "elsewhere"),
    [
        # Dice, bonus and parries.
        ("power-glove", (1, 0, 0), (1, 0, 0)),
        ("chain-fist", (1, 0, 0), (1, 0, 0)),
        ("power-sword", (1, 0, 1), (1, 0, 0)),
        ("chainsword", (1, 1, 1), (1, 0, 0)),
        ("power-axe", (1, 1, 0), (1, 0, 0)),
        ("claws", (2, 2, 0), (1, 2, 0)),
        ("thunder-hammer", (1, 2, 0), (1, 0, 0)),
        ("storm-shield", (1, 0, 2), (1, 0, 0)),
    ],
)
def test_a_weapons_dice_bonus_and_parries(weapon, front, elsewhere, side):
    assert defence(armed(side, weapon)) == (front if side == FRONT else elsewhere)


@parry
@sword
def test_the_example_of_a_captain_whose_parry_kills_him():
    game = position("MG", M=unit("captain", EAST), G=genestealer(WEST))
    rolling(game, [3, 2, 3, 5], "M assault 1,0")
    assert legal(game) == {"M parry 2", "M parry 3", "M parry 5", "pass"}
    assert scores(rolling(game, [6], "M parry 5")) == (5, 6)
    assert ids(game) == ["G"]


@sword
def test_he_is_never_forced_to_parry():
    game = attacked(armed(FRONT, "power-sword"))
    rolling(game, [3, 1, 1, 4], ATTACK, "pass")
    assert ids(game) == ["M"]


@parry
@shield
@pytest.mark.parametrize(("second", "roll", "left"), [(5, 1, "MG"), (4, 6, "G")])
def test_a_shield_turns_two_dice_or_one_twice_and_the_last_roll_stands(second, roll, left):
    game = attacked(armed(FRONT, "storm-shield"))
    rolling(game, [6, 5, 1, 4], ATTACK)
    rolling(game, [4], "M parry 6")
    rolling(game, [roll], f"M parry {second}")
    assert "".join(ids(game)) == left


@functools.cache
def _best_odds(enemy, score, parries):
    """His chances to live and to kill, if he parries so as to live first and then to kill."""
    choices = [(score >= max(enemy), score > max(enemy))]
    for die in range(3 if parries else 0):
        rolled = [(*enemy[:die], face, *enemy[die + 1 :]) for face in FACES]
        odds = [_best_odds(tuple(sorted(each)), score, parries - 1) for each in rolled]
        choices.append(tuple(Fraction(sum(column), 6) for column in zip(*odds, strict=True)))
    return max(choices)


@sword
@shield
@pytest.mark.parametrize(("name", "bonus", "parries"), [("captain", 2, 1), ("assault", 2, 2)])
def test_the_preview_allows_for_the_best_parries(name, bonus, parries):
    falls = itertools.product(FACES, repeat=4)
    odds = [_best_odds(tuple(sorted(enemy)), die + bonus, parries) for die, *enemy in falls]
    lives, kills = (float(sum(column) / 1296) for column in zip(*odds, strict=True))
    game = position("MG", M=unit(name, EAST), G=genestealer(WEST))
    shown = game.preview("M assault 1,0")
    assert (shown["kill"], shown["killed"]) == pytest.approx((kills, 1 - lives))


@claws
def test_claws_are_his_only_weapon():
    with pytest.raises(hulkcore.InvalidMission, match="claws"):
        position("M", M=armed(EAST, "claws", "storm-bolter"))


@pytest.mark.parametrize("weapon", ["chain-fist", "power-axe"])
def test_a_chain_fist_or_an_axe_cuts_the_door_ahead_for_1_with_no_roll(weapon):
    game = position("M+\n.+", M=armed(EAST, weapon))
    assert legal(game, "M assault") == {"M assault 1,0"}
    rolling(game, [], "M assault 1,0")
    assert (doors(game), ap(game)) == (["destroyed", "closed"], 3)


def crowded(**keys):
    others = {"N": terminator(EAST), "B": blip(), "G": genestealer(WEST), "H": genestealer(WEST)}
    return position("B+N/MGH", sections="aaaaaab", M=unit("assault", EAST), **others, **keys)


@hammer
def test_for_1_the_hammer_wipes_out_his_section_and_leaves_no_fire():
    game = crowded()
    assert cost(game, "M detonate") == 1
    rolling(game, [], "M detonate")
    assert (ids(game), doors(game), flames(game)) == (["H"], ["destroyed"] * 2, set())


@hammer
def test_he_may_detonate_it_as_a_reaction():
    game = crowded(turn_of="stealers", cp=1)
    rolling(game, [], "G turn north", "M detonate")
    assert ids(game) == ["H"]


@hammer
def test_he_may_detonate_it_for_nothing_in_place_of_defending():
    game = crowded(turn_of="stealers")
    rolling(game, [], "G assault 4,0")
    assert (asked(game), legal(game)) == (("marines", "detonate"), {"M detonate", "pass"})
    rolling(game, [], "M detonate")
    assert ids(game) == ["H"]


@hammer
@pytest.mark.parametrize(("side", "may"), [(FRONT, True), (LEFT, True), (REAR, False)])
def test_for_that_he_must_see_his_attacker(side, may):
    game = attacked(unit("assault", side))
    play(game, ATTACK)
    assert (game.decision == "detonate") == may


@hammer
def test_for_2_the_hammer_breaks_the_door_ahead_with_no_roll():
    game = position("M+\n.+", M=unit("assault", EAST))
    assert legal(game, "M disable_door") == {"M disable_door 1,0"}
    rolling(game, [], "M disable_door 1,0")
    assert (doors(game), ap(game)) == (["destroyed", "closed"], 2)


@hammer
def test_it_does_not_break_a_bulkhead_so_and_a_glove_breaks_nothing():
    bulkhead = [{"at": [1, 0], "bulkhead": True}]
    assert legal(position("M.", doors=bulkhead, M=unit("assault", EAST)), "M disable_door") == set()
    assert legal(position("M+", M=terminator(EAST)), "M disable_door") == set()


@hammer
@pytest.mark.parametrize(("roll", "state"), [(3, "closed"), (4, "destroyed")])
def test_he_may_still_batter_a_door_for_1(roll, state):
    game = position("M+", M=unit("assault", EAST))
    rolling(game, [roll], "M assault 1,0")
    assert (doors(game), ap(game)) == ([state], 3)


@pytest.mark.rule("bible.weapon.shuriken-pistol")
@pytest.mark.parametrize("pistol", ["bolt-pistol", "laspistol", "shuriken-pistol"])
@pytest.mark.parametrize(("side", "bonus"), [(FRONT, 2), (LEFT, 2), (RIGHT, 2), (REAR, 0)])
def test_a_second_pistol_adds_1_more(pistol, side, bonus):
    assert defence(armed(side, pistol, "second-pistol")) == (1, bonus, 0)


@pytest.mark.parametrize(
    ("model", "laden"),
    [
        (unit("captain", FRONT), (1, 2, 0)),
        (armed(FRONT, "chainsword"), (1, 0, 0)),
        (armed(FRONT, "power-glove", "storm-shield"), (1, 0, 0)),
        (unit("power-marine", FRONT, weapons=["marine-power-glove"]), (1, -2, 0)),
    ],
    ids=["sword", "chainsword", "shield", "power armour"],
)
def test_a_carrier_has_his_ranks_bonus_but_no_use_of_his_close_assault_weapon(model, laden):
    assert defence(model, objects=[{"name": "cat", "carrier": "M"}]) == laden


def test_a_carrier_cuts_no_door_but_may_shoot():
    model = armed(EAST, "storm-bolter", "power-axe")
    game = position("M+", M=model, objects=[{"name": "cat", "carrier": "M"}])
    assert game.preview("M assault 1,0")["kill"] == pytest.approx(1 / 6)
    assert "M shoot 1,0" in legal(game)
