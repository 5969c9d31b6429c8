"""The ranks of the Terminator and power-armour lists."""

import pytest

from tests.bible.helpers import (
    FRONT,
    LEFT,
    REAR,
    ap,
    defence,
    points_left,
    position,
    rolling,
    stealer_turn,
    unit,
)
from tests.rules.helpers import cost, doors
from tests.support import EAST, NORTH, WEST, genestealer, legal, piece, play, terminator

# Their prices are in tests/rosters.
pytestmark = pytest.mark.rule(
    *("bible.terminator.marine", "bible.terminator.heavy", "bible.terminator.sergeant"),
    *("bible.terminator.captain", "bible.terminator.assault", "bible.unit.chaplain"),
    *("bible.power.marine", "bible.power.heavy", "bible.power.special", "bible.power.assault"),
    *("bible.power.sergeant", "bible.power.captain"),
)

# The weapons, and then the dice, bonus and parries to the front, a side and the rear.
RANKS = {
    "terminator": ("storm-bolter power-glove", (1, 0, 0), (1, 0, 0), (1, 0, 0)),
    "flamer": ("heavy-flamer power-glove", (1, 0, 0), (1, 0, 0), (1, 0, 0)),
    "heavy": ("assault-cannon power-glove", (1, 0, 0), (1, 0, 0), (1, 0, 0)),
    "sergeant": ("storm-bolter power-glove", (1, 1, 0), (1, 1, 0), (1, 1, 0)),
    "captain": ("storm-bolter power-sword grenade-launcher", (1, 2, 1), (1, 2, 0), (1, 2, 0)),
    "assault": ("thunder-hammer storm-shield", (1, 2, 2), (1, 0, 0), (1, 0, 0)),
    "chaplain": ("storm-bolter power-sword", (1, 2, 1), (1, 2, 0), (1, 2, 0)),
    "power-marine": ("bolter", (1, -2, 0), (1, -2, 0), (1, -2, 0)),
    "power-heavy": ("heavy-bolter", (1, -3, 0), (1, -2, 0), (1, -2, 0)),
    "special": ("flamer", (1, -3, 0), (1, -2, 0), (1, -2, 0)),
    "power-assault": ("bolt-pistol chainsword", (1, 0, 1), (1, -1, 0), (1, -2, 0)),
    "power-sergeant": ("bolter", (1, -1, 0), (1, -1, 0), (1, -1, 0)),
    "assault-sergeant": ("bolt-pistol chainsword", (1, 1, 1), (1, 0, 0), (1, -1, 0)),
    "power-captain": ("bolter power-sword", (1, 0, 1), (1, 0, 0), (1, 0, 0)),
    "power-chaplain": ("storm-bolter power-sword", (1, 2, 1), (1, 2, 0), (1, 2, 0)),
}
TERMINATORS, POWER_ARMOUR = list(RANKS)[:7], list(RANKS)[7:]
NIMBLE = [name for name in POWER_ARMOUR if name != "power-heavy"]


@pytest.mark.parametrize("name", RANKS)
def test_a_ranks_weapons_and_close_assault(name):
    weapons, *fights = RANKS[name]
    game = position("M", M=unit(name, EAST))
    assert (ap(game), set(piece(game, "M")["weapons"])) == (4, set(weapons.split()))
    assert [defence(unit(name, side)) for side in (FRONT, LEFT, REAR)] == fights


@pytest.mark.parametrize("name", RANKS)
def test_a_rank_is_shot_at_as_its_armour(name):
    game = position("M.T", M=terminator(EAST), T=unit(name, EAST, side="stealers"))
    chance = 11 / 36 if name in TERMINATORS else 20 / 36
    assert game.preview("M shoot 2,0")["kill"] == pytest.approx(chance)


@pytest.mark.parametrize("name", RANKS)
def test_only_power_armour_without_a_heavy_weapon_turns_as_a_genestealer_does(name):
    game = position("...\n.M.\n...", M=unit(name, NORTH))
    prices = [
        cost(game, f"M {each}") for each in ("move 1,0", "move 1,2", "turn east", "turn south")
    ]
    assert prices == [1, 2, *([0, 1] if name in NIMBLE else [1, 2])]
    assert "M move 0,1" not in legal(game)
    play(game, "M turn east")
    assert cost(game, "M turn south") == 1


@pytest.mark.rule("bible.reactions", "bible.move-fire")
def test_power_armour_turns_and_fires_as_one_reaction_for_1():
    game = stealer_turn("M...G", M=unit("power-marine", NORTH), G=genestealer(WEST), cp=2)
    rolling(game, [1], "G move 3,0", "M turn east cp", "M shoot 3,0")
    assert (points_left(game), game.to_act) == (1, "stealers")


def test_a_free_turn_brings_no_free_shot():
    game = position("M..G", M=unit("power-marine", NORTH), G=genestealer(WEST))
    play(game, "M turn east")
    assert cost(game, "M shoot 3,0") == 1


@pytest.mark.parametrize("name", RANKS)
def test_close_assault_terminators_and_heavy_weapons_in_power_armour_pick_nothing_up(name):
    game = position("M.", M=unit(name, EAST), objects=[{"name": "cat", "at": [1, 0]}])
    assert ("M take cat" in legal(game)) == (name not in ("assault", "power-heavy"))


@pytest.mark.parametrize(("name", "more"), [("power-sergeant", 30), ("assault-sergeant", 0)])
def test_only_the_plain_sergeants_line_gives_him_30_seconds(name, more):
    seconds = [
        position("M", M=unit(each, EAST)).view(None)["timer"]["seconds"]
        for each in (name, "power-marine")
    ]
    assert seconds[0] - seconds[1] == more


@pytest.mark.parametrize("name", ["chaplain", "power-chaplain"])
@pytest.mark.parametrize("side", [FRONT, REAR])
@pytest.mark.parametrize(("diagram", "bonus"), [("C..MG", 1), ("C##MG", 1), ("C...MG", 0)])
def test_a_chaplain_gives_1_to_brothers_within_3_squares(name, side, diagram, bonus):
    assert defence(terminator(side), diagram, C=unit(name, WEST)) == (1, bonus, 0)


def test_two_chaplains_give_no_more_and_an_enemy_one_gives_nothing():
    chaplain = unit("chaplain", WEST)
    assert defence(terminator(FRONT), "CDMG", C=chaplain, D=chaplain) == (1, 1, 0)
    assert defence(terminator(FRONT), "CMG", C=chaplain | {"side": "stealers"}) == (1, 0, 0)


def test_his_inspiration_counts_against_a_door():
    game = position("CM+", M=terminator(EAST), C=unit("chaplain", EAST))
    rolling(game, [5], "M assault 2,0")
    assert doors(game) == ["destroyed"]


@pytest.mark.rule("bible.power.melee")
@pytest.mark.parametrize(
    ("weapon", "front", "rear"),
    [
        ("combat-weapon", (1, -1, 0), (1, -2, 0)),
        ("marine-power-glove", (1, 0, 0), (1, -2, 0)),
        ("marine-chain-fist", (1, 1, 0), (1, -2, 0)),
        ("marine-power-sword", (1, 1, 1), (1, -1, 0)),
        ("marine-thunder-hammer", (1, 2, 0), (1, 0, 0)),
        ("marine-claws", (2, 2, 0), (1, 0, 0)),
        ("marine-force-weapon", (1, 1, 1), (1, -1, 0)),
    ],
)
def test_power_armour_has_its_own_table_of_close_assault_weapons(weapon, front, rear):
    fights = [defence(unit("power-marine", side, weapons=[weapon])) for side in (FRONT, REAR)]
    assert fights == [front, rear]


@pytest.mark.rule("bible.power.melee")
@pytest.mark.parametrize(
    ("weapon", "may"),
    [
        *[(each, True) for each in ("combat-weapon", "marine-power-glove", "marine-power-sword")],
        *[(each, True) for each in ("marine-thunder-hammer", "marine-force-weapon")],
        *[(each, False) for each in ("marine-chain-fist", "marine-claws")],
    ],
)
def test_by_that_table_a_chain_fist_and_claws_pick_nothing_up(weapon, may):
    model = unit("power-marine", EAST, weapons=[weapon])
    game = position("M.", M=model, objects=[{"name": "cat", "at": [1, 0]}])
    assert ("M take cat" in legal(game)) == may
