"""The four ranks: their costs, close assault rolls and guns."""

import pytest

from tests.bible.eldar.helpers import (
    STEALER,
    enemy_turn,
    foe,
    in_defence,
    kill,
    model,
    next_turn,
    rolling,
    shots,
)
from tests.bible.harlequins.helpers import GUNNER, RANKS, stage
from tests.bible.helpers import FRONT, LEFT, REAR, RIGHT, ap, corridor, gun, needed
from tests.bible.test_chart import TARGETS, chance
from tests.rules.helpers import asked, cost, ids, of_type
from tests.support import legal, piece, play, refusal

force = pytest.mark.rule("bible.force.harlequin")
pistols = pytest.mark.rule("bible.harlequin.two-pistols")
agility = pytest.mark.rule("bible.harlequin.agility")
cannon = pytest.mark.rule("bible.weapon.shuriken-cannon")

JESTER = model("death-jester")


@force
@pytest.mark.parametrize("rank", RANKS)
def test_the_table_of_action_points(rank):
    game = stage("..+\n.MG\n...", M=model(rank))
    costs = {"move 2,2": 1, "move 0,1": 1, "move 0,0": 1, "move 1,0": 1, "turn north": 0}
    costs |= {"turn west": 1, "overwatch": 2, "assault 2,1": 1, "open_door 2,0": 1, "dance": 3}
    assert (ap(game), {deed: cost(game, f"M {deed}") for deed in costs}) == (6, costs)


@force
@pytest.mark.parametrize(
    ("rank", "weapons", "bonus", "parries"),
    [
        ("trouper", "", 1, 1),
        ("great-harlequin", "", 2, 1),
        ("troupe-leader", "", 2, 0),
        ("death-jester", "", -1, 0),
        ("trouper", "shuriken-pistol", 0, 0),
        ("trouper", "twin-shuriken-pistols", 1, 0),
        ("trouper", "shuriken-pistol harlequin-glove", 1, 0),
        ("trouper", "shuriken-pistol power-axe", 1, 0),
        ("trouper", "harlequin-sword second-glove", 1, 1),
        ("trouper", "harlequin-glove second-sword", 1, 1),
        ("trouper", "harlequin-sword second-sword", 1, 1),
        ("troupe-leader", "harlequins-kiss second-sword", 2, 1),
    ],
)
@pytest.mark.parametrize("side", [FRONT, pytest.param(REAR, marks=agility)])
def test_the_close_assault_bonuses_add_to_a_die_less_1(rank, weapons, bonus, parries, side):
    assert in_defence(model(rank, *weapons.split(), facing=side)) == (1, bonus, parries)


@force
def test_they_have_neither_command_points_nor_a_farseer():
    game = stage("M.\nN.", N=model("sergeant"), cp=6)
    assert refusal(game, "M move 1,0 cp") == "not_enough_points"
    game = stage("M..G")
    assert of_type(next_turn(game), "farseer_rolled") == []
    assert game.view("marines")["command_points"] == {}


@agility
@pytest.mark.parametrize("side", [LEFT, RIGHT, REAR])
def test_he_turns_to_meet_an_attacker_and_so_can_kill_it(side):
    game = enemy_turn("MG", M=GUNNER | {"facing": side}, G=STEALER)
    assert game.preview("G assault 0,0")["killed"] == pytest.approx(
        sum(own**3 for own in range(1, 7)) / 6**4
    )
    rolling(game, [3, 1, 1, 3], "G assault 0,0")
    assert (ids(game), piece(game, "M")["facing"]) == (["M"], FRONT)


@agility
def test_an_aspect_warrior_does_not():
    game = enemy_turn("MG", M=model("howling-banshee", facing=REAR), G=STEALER)
    rolling(game, [1, 1, 1, 6], "G assault 0,0")
    assert ids(game) == ["M", "G"]


@agility
def test_he_does_so_on_the_stealers_side():
    game = stage("MG", M=model("terminator"), G=foe("death-jester", facing=FRONT))
    rolling(game, [1, 3], "M assault 1,0")
    assert (ids(game), piece(game, "G")["facing"]) == (["G"], REAR)


@pistols
@pytest.mark.parametrize(("target", "score"), list(zip(TARGETS, [6, 4, 5, 6], strict=True)))
def test_two_pistols_fire_together_for_one_point(target, score):
    game = stage("M..G", G=TARGETS[target])
    assert cost(game, "M shoot 3,0") == 1
    assert kill(game, "M shoot 3,0") == pytest.approx(chance(2, score))


@pistols
def test_both_are_fired_at_one_target():
    game = stage("M..GH")
    rolling(game, [6, 6], "M shoot 3,0")
    assert (ids(game), asked(game)) == (["M", "H"], ("marines", "act"))


@pistols
def test_they_keep_a_pistols_range_and_sustained_fire():
    assert legal(stage(corridor(13)), "M shoot") == set()
    game = stage(corridor(12))
    assert needed(rolling(game, [1, 2] * 4, *["M shoot 12,0"] * 4)) == [6, 5, 4, 4]


@pistols
def test_both_fire_on_overwatch_and_a_double_jams_neither():
    game = enemy_turn("M..G", M=GUNNER | {"overwatch": True}, G=STEALER)
    rolling(game, [2, 2], "G move 2,0")
    assert gun(game) == ["overwatch"]


@cannon
@pytest.mark.parametrize(("target", "score"), list(zip(TARGETS, [5, 3, 4, 5], strict=True)))
def test_a_jesters_cannon_rolls_two_dice_at_any_range(target, score):
    game = stage(corridor(30), M=JESTER, G=TARGETS[target])
    assert kill(game, "M shoot 30,0") == pytest.approx(chance(2, score))


@cannon
def test_it_sustains_to_a_3_and_spares_doors():
    game = stage("M..G", M=JESTER)
    assert needed(rolling(game, [1, 2] * 6, *["M shoot 3,0"] * 6)) == [5, 4, 3, 3, 3, 3]
    assert legal(stage("M.+", M=JESTER), "M shoot") == set()


@cannon
@pytest.mark.parametrize(
    ("firer", "standing", "moving"), [(JESTER, 1, 0), (model("trouper", "shuriken-cannon"), 2, 2)]
)
def test_only_a_jester_fires_it_for_1_and_on_the_move(firer, standing, moving):
    game = stage("M..G", M=firer)
    assert cost(game, "M shoot 3,0") == standing
    play(game, "M move 1,0")
    assert cost(game, "M shoot 3,0") == moving


@cannon
def test_it_watches_12_squares_jams_on_a_double_and_is_cleared_for_1():
    game = enemy_turn(corridor(14), M=JESTER | {"overwatch": True}, G=STEALER)
    assert shots(rolling(game, [3, 3], "G move 13,0", "G move 12,0")) == [("M", 5)]
    assert gun(game) == ["jammed"]
    assert cost(stage("M", M=JESTER | {"jammed": True}), "M clear_jam") == 1
