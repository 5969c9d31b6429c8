"""Each model's action points, costs and close assault roll."""

import pytest

from tests.bible.eldar.helpers import (
    ASPECTS,
    AVENGER,
    BANSHEE,
    DRAGON,
    ELDAR,
    EXARCHS,
    REAPER,
    SCORPION,
    STEALER,
    enemy_turn,
    foe,
    in_defence,
    model,
    next_turn,
    position,
    rolling,
)
from tests.bible.helpers import FRONT, LEFT, REAR, ap
from tests.rules.helpers import asked, cost, doors, ids
from tests.support import legal, play, refusal

HEAVY = (DRAGON, REAPER, "dragon-exarch", "reaper-exarch", "wraithguard")
POINTS = dict.fromkeys(ELDAR, 5) | {REAPER: 4, BANSHEE: 6, "wraithguard": 4}


@pytest.mark.rule("bible.eldar.ap-table", "bible.exarch.base")
@pytest.mark.parametrize("name", ELDAR)
def test_the_points_and_the_cost_of_each_step_and_turn(name):
    game = position("...\n.M.\n...", M=model(name))
    actions = ["M move 2,1", "M move 0,1", "M move 1,0", "M turn north", "M turn west"]
    costs = [cost(game, action) if action in legal(game) else None for action in actions]
    assert ap(game) == POINTS[name]
    assert costs == ([1, 2, None, 1, 2] if name in HEAVY else [1, 2, 2, 0, 1])


@pytest.mark.rule("bible.eldar.ap-table")
@pytest.mark.parametrize("name", [*ASPECTS, "warlock"])
def test_a_door_costs_1(name):
    game = position("M+", M=model(name))
    assert cost(game, "M open_door 1,0") == 1
    play(game, "M open_door 1,0")
    assert cost(game, "M close_door 1,0") == 1


@pytest.mark.rule("bible.eldar.ap-table", "bible.weapon.catapult")
def test_clearing_a_jam_costs_1():
    assert cost(position("M", M=model(AVENGER, jammed=True)), "M clear_jam") == 1


def fights(rule, name, weapons, *roll):
    return pytest.param(name, weapons.split(), roll, marks=pytest.mark.rule(rule))


@pytest.mark.parametrize("side", [FRONT, LEFT, REAR])
@pytest.mark.parametrize(
    ("name", "weapons", "roll"),
    [
        # Dice, bonus and parries.
        fights("bible.unit.avenger", AVENGER, "", 1, -1, 0),
        fights("bible.unit.dragon", DRAGON, "", 1, -1, 0),
        fights("bible.unit.reaper", REAPER, "", 1, -2, 0),
        fights("bible.unit.scorpion", SCORPION, "", 1, 0, 1),
        fights("bible.unit.banshee", BANSHEE, "", 1, 0, 1),
        fights("bible.exarch.avenger", "avenger-exarch", "", 1, 0, 0),
        fights("bible.weapon.bright-lance", "avenger-exarch", "bright-lance", 1, 0, 0),
        fights("bible.weapon.diresword", "avenger-exarch", "eldar-laspistol diresword", 1, 1, 2),
        fights("bible.exarch.dragon", "dragon-exarch", "", 1, 0, 0),
        fights("bible.weapon.firepike", "dragon-exarch", "firepike", 1, 0, 0),
        fights("bible.exarch.reaper", "reaper-exarch", "", 2, -2, 0),
        fights("bible.exarch.reaper", "reaper-exarch", "exarch-cannon", 2, 0, 0),
        fights("bible.weapon.web-of-skulls", "reaper-exarch", "web-of-skulls", 2, 1, 0),
        fights("bible.exarch.scorpion", "scorpion-exarch", "", 1, 1, 1),
        fights(
            "bible.weapon.biting-sword", "scorpion-exarch", "aspect-pistol biting-sword", 1, 2, 1
        ),
        fights("bible.exarch.banshee", "banshee-exarch", "", 1, 1, 1),
        fights("bible.exarch.banshee", "banshee-exarch", "eldar-laspistol banshee-axe", 1, 1, 0),
        fights("bible.weapon.witch-blade", "warlock", "", 1, 0, 1),
        fights("bible.unit.warlock", "warlock", "eldar-laspistol", 1, -1, 0),
        fights("bible.unit.wraithguard", "wraithguard", "", 1, 0, 0),
    ],
)
def test_the_close_assault_roll_is_the_same_all_round_but_for_parries(name, weapons, roll, side):
    dice, bonus, parries = roll
    defender = model(name, *weapons, facing=side)
    assert in_defence(defender) == (dice, bonus, parries * (side == FRONT))


@pytest.mark.rule("bible.weapon.diresword")
def test_a_diresword_may_parry_the_same_die_again_and_the_last_roll_stands():
    exarch = model("avenger-exarch", "eldar-laspistol", "diresword")
    game = enemy_turn("MG", M=exarch, G=STEALER)
    rolling(game, [5, 1, 1, 3], "G assault 0,0")
    rolling(game, [4, 6], "M parry 5", "M parry 4")
    assert ids(game) == ["G"]


@pytest.mark.rule("bible.exarch.banshee")
@pytest.mark.parametrize(("kind", "points"), [({}, 1), ({"bulkhead": True}, 2)])
def test_a_banshees_axe_cuts_a_door_or_a_bulkhead_with_no_roll(kind, points):
    exarch = model("banshee-exarch", "eldar-laspistol", "banshee-axe")
    game = position("M.", M=exarch, doors=[{"at": [1, 0], **kind}])
    rolling(game, [], "M assault 1,0")
    assert (doors(game), ap(game)) == (["destroyed"], 5 - points)


@pytest.mark.rule("bible.exarch.base")
@pytest.mark.parametrize("exarch", EXARCHS)
def test_each_exarch_adds_30_seconds(exarch):
    def seconds(first, second):
        return position("MN", M=model(first), N=model(second)).view(None)["timer"]["seconds"]

    plain = seconds(AVENGER, "warlock")
    assert (seconds(exarch, AVENGER), seconds(exarch, exarch)) == (plain + 30, plain + 60)


@pytest.mark.rule("bible.farseer.deck")
@pytest.mark.parametrize("name", ELDAR)
def test_the_command_points_of_an_ally_do_not_reach_them(name):
    game = position("M.\nN.", M=model(name), N=model("sergeant"), cp=6)
    play(game, "N move 1,1 cp")
    assert refusal(game, "M move 1,0 cp") == "not_enough_points"


@pytest.mark.rule("bible.farseer.deck")
def test_alone_they_roll_no_command_points():
    game = position("M", M=model(AVENGER))
    for _ in range(4):
        next_turn(game)
        assert game.view("marines")["command_points"]["marines"]["drawn"] == 0


@pytest.mark.rule("bible.farseer.deck")
def test_with_no_card_they_cannot_react():
    game = enemy_turn("M..G", M=model(AVENGER), G=foe("genestealer"), cp=6)
    play(game, "G move 2,0")
    assert asked(game) == ("stealers", "act")
