"""The defensive stance, and the Harlequin's Kiss."""

import pytest

from tests.bible.eldar.helpers import decline, end_phase, fight, has, model, next_turn, rolling
from tests.bible.harlequins.helpers import GUNNER, WIN, stage
from tests.bible.helpers import REAR, ap, gun, scores
from tests.rules.helpers import ids
from tests.support import legal, play, refusal

stance = pytest.mark.rule("bible.harlequin.stance")
kiss = pytest.mark.rule("bible.harlequin.kiss")

GLOVED = model("trouper", "shuriken-pistol", "harlequin-glove")
LEADER = model("troupe-leader")
DEFENDED = [1, 1, 1, 6]


@stance
def test_a_stance_costs_1_and_adds_1_in_every_fight_of_the_enemys_turn():
    game = stage("HMG", M=GLOVED, H=model("genestealer", side="stealers"))
    play(game, "M stance")
    assert ap(game) == 5
    play(game, "end_turn")
    assert scores(rolling(game, [5, 1, 1, 3], "G assault 1,0")) == (5, 5)
    assert scores(rolling(game, DEFENDED, "G assault 1,0")) == (1, 8)
    assert fight(game, "H assault 1,0") == (1, 2, 0)


@stance
@pytest.mark.parametrize(
    ("who", "may"),
    [(GLOVED, True), (LEADER, True), (GUNNER, False), (model("death-jester"), False)],
)
def test_it_needs_a_hand_weapon(who, may):
    assert ("M stance" in legal(stage("M", M=who))) == may


@stance
def test_it_adds_nothing_to_his_own_assault():
    game = stage("MG", M=GLOVED)
    play(game, "M stance")
    assert fight(game, "M assault 1,0") == (1, 1, 0)


@stance
@pytest.mark.parametrize(
    ("deeds", "watches"),
    [(["M stance", "M overwatch"], True), (["M overwatch", "M stance"], False)],
)
def test_he_has_a_stance_or_overwatch_but_not_both(deeds, watches):
    game = stage("M", M=GLOVED)
    play(game, *deeds)
    assert (bool(gun(game)), bool(has(game, "M", "stance"))) == (watches, not watches)


@stance
def test_it_must_be_taken_anew_each_turn():
    game = stage("MG", M=GLOVED)
    play(game, "M stance")
    next_turn(game)
    end_phase(game)
    assert fight(game, "G assault 0,0") == (1, 1, 0)


@kiss
@pytest.mark.parametrize(("die", "is_stuck"), [(1, True), (2, False)])
def test_after_a_kill_the_kiss_sticks_on_a_1(die, is_stuck):
    game = stage("MG", M=LEADER)
    rolling(game, [*WIN, die], "M assault 1,0")
    assert (ids(game), legal(game, "M") == {"M free_weapon"}) == (["M"], is_stuck)


@kiss
def test_freeing_it_costs_1():
    game = stage("MGH", M=LEADER)
    rolling(game, [*WIN, 1], "M assault 1,0", "M free_weapon", "M move 1,0")
    assert (ap(game), refusal(game, "M free_weapon")) == (3, "not_stuck")
    assert fight(game, "M assault 2,0") == (1, 2, 0)


@kiss
@pytest.mark.parametrize(
    ("diagram", "dice", "action"),
    [("MG", [2, 4, 1, 1], "assault"), ("MG", [6], "shoot"), ("M+", [6], "assault")],
    ids=["a tie", "a shot", "a door"],
)
def test_nothing_else_can_catch_it(diagram, dice, action):
    game = stage(diagram, M=LEADER)
    rolling(game, dice, f"M {action} 1,0")
    assert not has(game, "M", "stuck")


@kiss
@stance
@pytest.mark.parametrize(("die", "bonus"), [(1, 0), (2, 3)])
def test_in_the_enemys_turn_it_costs_him_its_bonus_and_his_stance(die, bonus):
    game = stage("MGH", M=LEADER | {"facing": REAR})
    rolling(game, [*DEFENDED, die], "M stance", "end_turn", "G assault 0,0", "H move 1,0")
    assert fight(game, "H assault 0,0") == (1, bonus, 0)


@kiss
def test_it_is_then_freed_in_his_next_turn():
    game = stage("MG", M=LEADER, turn_of="stealers")
    rolling(game, [*DEFENDED, 1], "G assault 0,0", "end_turn")
    decline(game)
    assert legal(game, "M") == {"M free_weapon"}
