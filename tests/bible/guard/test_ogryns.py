"""Ogryns are hard to kill, slow to fire and apt to forget."""

import pytest

from tests.bible.guard.helpers import deeds, ogryn, plays_on_alike, wounds
from tests.bible.helpers import (
    FRONT,
    ap,
    defence,
    end_phases,
    points_left,
    position,
    rolling,
    stealer_turn,
    unit,
)
from tests.bible.terrain.helpers import at
from tests.rules.helpers import asked, cost, ids, losses
from tests.support import EAST, NORTH, WEST, genestealer, legal, piece, play, refusal, terminator

pytestmark = pytest.mark.rule("bible.unit.ogryn")
leader = pytest.mark.rule("bible.unit.ogryn-leader")
both = pytest.mark.parametrize("name", ["ogryn", pytest.param("ogryn-leader", marks=leader)])

RIPPER = ["ripper"]


@both
def test_he_moves_as_a_terminator(name):
    game = position("...\n.M.\n...", M=unit(name, NORTH))
    actions = ("move 1,0", "move 1,2", "turn east", "turn south")
    assert (ap(game), [cost(game, f"M {each}") for each in actions]) == (4, [1, 2, 1, 2])
    assert refusal(game, "M move 0,1") == "no_sidestep"


@pytest.mark.parametrize(
    ("name", "bonus"), [("ogryn", -1), pytest.param("ogryn-leader", 0, marks=leader)]
)
def test_with_a_ripper_gun_he_loses_a_die_and_the_bonus_of_two_weapons(name, bonus):
    assert defence(unit(name, FRONT, weapons=RIPPER)) == (1, bonus, 0)


@both
def test_it_takes_two_hits_to_kill_him(name):
    game = stealer_turn("M.T", M=unit(name, WEST), T=terminator(WEST, side="stealers"))
    assert (wounds(game, "M"), game.preview("T shoot 0,0")["kill"]) == (2, 0)
    rolling(game, [5, 1], "T shoot 0,0")
    assert (wounds(game, "M"), losses(game, "marines")) == (1, 0)
    rolling(game, [5, 1], "T shoot 0,0")
    assert (ids(game), losses(game, "marines")) == (["T"], 1)


def test_his_own_flamers_explosion_takes_both():
    game = position("MG", M=ogryn(weapons=["flamer"]), G=genestealer(WEST))
    play(game, "M self_destruct")
    assert ids(game) == []


def test_a_lost_assault_costs_one_wound_which_never_heals():
    game = stealer_turn("MG", M=ogryn(), G=genestealer(WEST), rules={"regeneration": True})
    rolling(game, [6, 1, 1, 4, 1], "G assault 0,0")
    rolling(game, [], "end_turn", "end_turn")
    assert wounds(game, "M") == 1


@both
@pytest.mark.parametrize(
    ("facing", "first", "price"),
    [
        (EAST, [], 2),
        (EAST, ["M move 2,0"], 2),
        (EAST, ["M move 0,0"], 4),
        (NORTH, ["M turn east"], 2),
    ],
    ids=["standing", "forwards", "backwards", "turning"],
)
def test_he_pays_double_to_fire_or_to_move_and_fire(name, facing, first, price):
    game = position(".M..G", M=unit(name, facing, weapons=RIPPER), G=genestealer(WEST))
    rolling(game, [1], *first, "M shoot 4,0")
    assert ap(game) == 4 - price


@leader
def test_he_pays_double_to_reload_and_no_more_than_others_to_watch():
    model = unit("ogryn-leader", EAST, weapons=["flamer"], ammo=0)
    assert cost(position("M#O", M=model, O=unit("com-link", EAST), cp=4), "M reload") == 8
    assert cost(position("M", M=unit("ogryn-leader", EAST, weapons=RIPPER)), "M overwatch") == 2


@leader
def test_a_step_with_his_last_point_brings_no_shot():
    game = position("M.....G", M=unit("ogryn-leader", EAST, weapons=RIPPER), G=genestealer(WEST))
    play(game, *[f"M move {x},0" for x in range(1, 5)])
    assert legal(game, "M shoot") == set()


@pytest.mark.parametrize("die", [2, 6])
def test_with_no_enemy_in_sight_he_rolls_once_and_acts_on_2_or_more(die):
    game = position("M..", M=ogryn())
    rolling(game, [die], "M move 1,0", "M move 2,0")
    assert (at(game), ap(game)) == ((2, 0), 2)


def test_on_a_1_he_does_nothing_in_that_turn_and_rolls_again_in_the_next():
    game = position("OM.", O=unit("com-link", EAST), M=ogryn(), cp=3)
    rolling(game, [1], "M move 2,0")
    assert (at(game), deeds(game), points_left(game)) == ((1, 0), set(), 3)
    assert refusal(game, "M move 2,0 cp") == "dozing"
    end_phases(game, 2)
    rolling(game, [2], "M move 2,0")
    assert at(game) == (2, 0)


def test_the_command_points_for_what_he_forgets_are_lost():
    game = position("OM.", O=unit("com-link", EAST), M=ogryn(), cp=3)
    rolling(game, [1], "M turn west cp")
    assert (piece(game, "M")["facing"], points_left(game)) == (EAST, 1)


@pytest.mark.parametrize(
    ("diagram", "his", "its", "dice"),
    [
        ("M..G", EAST, EAST, []),
        ("M..G", WEST, WEST, []),
        ("M..G", WEST, EAST, [2]),
        ("M.+G", EAST, WEST, [2]),
    ],
    ids=["sees", "is-seen", "back-to-back", "door"],
)
def test_an_enemy_in_sight_keeps_him_awake(diagram, his, its, dice):
    game = position(diagram, M=ogryn(his), G=genestealer(its))
    rolling(game, dice, "M move 1,0")
    assert at(game) == (1, 0)


def test_even_one_that_is_killed_before_he_acts():
    game = position("M.G.T", M=ogryn(), G=genestealer(WEST), T=terminator(WEST))
    rolling(game, [6, 1], "T shoot 2,0", "M move 1,0")
    assert at(game) == (1, 0)


def test_last_turns_overwatch_does_not():
    game = position("M.", M=ogryn(weapons=RIPPER))
    rolling(game, [2], "M overwatch", "end_turn", "end_turn")
    rolling(game, [1], "M move 1,0")
    assert at(game) == (0, 0)


@leader
def test_a_leader_never_rolls():
    game = position("M.", M=unit("ogryn-leader", EAST))
    rolling(game, [], "M move 1,0")
    assert at(game) == (1, 0)


def test_a_preview_allows_for_his_forgetting():
    game = position("M+G", M=ogryn(wounds=1), G=terminator(WEST, side="stealers", overwatch=True))
    assert game.preview("M open_door 1,0")["killed"] == pytest.approx(5 / 6 * 20 / 36)


@pytest.mark.parametrize(
    "minder",
    [pytest.param("ogryn-leader", marks=leader), "guard-sergeant", "guard-captain", "com-link"],
)
@pytest.mark.parametrize(("sections", "may"), [("aaaa", True), ("abbb", True), ("abcc", False)])
def test_command_points_reach_him_from_a_leader_in_his_section_or_the_next(minder, sections, may):
    pieces = {"L": unit(minder, WEST), "M": ogryn(), "O": unit("com-link", EAST)}
    game = position("L.M.#O", sections=sections + "#z", **pieces, cp=1)
    assert ("M move 3,0 cp" in legal(game)) == may


@pytest.mark.parametrize("friend", ["guardsman", "ogryn", "terminator"])
def test_and_from_nobody_else(friend):
    pieces = {"L": unit(friend, WEST), "M": ogryn(), "O": unit("com-link", EAST)}
    assert "M move 2,0 cp" not in legal(position("LM.#O", sections="aaa#z", **pieces, cp=1))


@pytest.mark.parametrize(("sections", "decision"), [("abbbb", "react"), ("abccc", "act")])
def test_that_holds_for_reactions_too(sections, decision):
    pieces = {"O": unit("com-link", WEST), "M": ogryn(), "G": genestealer(WEST)}
    game = stealer_turn("O.M.G", sections=sections, **pieces, cp=2)
    play(game, "G move 3,0")
    assert asked(game)[1] == decision


@leader
def test_a_leader_uses_them_anywhere():
    pieces = {"M": unit("ogryn-leader", EAST), "O": unit("com-link", EAST)}
    assert "M move 1,0 cp" in legal(position("M.#O", sections="aa#z", **pieces, cp=1))


def test_he_dozes_on_in_a_saved_game():
    game = position("OM.", O=unit("com-link", EAST), M=ogryn(), cp=3)
    rolling(game, [1], "M move 2,0")
    assert plays_on_alike(game, "O turn north")
