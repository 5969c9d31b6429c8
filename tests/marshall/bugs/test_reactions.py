"""Command points in the Bugs' phase."""

import pytest

from tests.marshall.bugs.helpers import bug_turn, corridor, gunner, pools, unit
from tests.rules.helpers import asked, doors, ids, of_type, pending
from tests.support import (
    EAST,
    SOUTH,
    WEST,
    blip,
    dice,
    genestealer,
    legal,
    piece,
    play,
    refusal,
    terminator,
)

pytestmark = pytest.mark.rule("marshall.reactions")

REACTING, ACTING = ("marines", "react"), ("stealers", "act")


def side_by_side(cp, **keys):
    game = bug_turn(
        "A...G\nB....", A=terminator(EAST), B=terminator(EAST), G=genestealer(WEST), cp=cp, **keys
    )
    play(game, "G move 3,0")
    return game


@pytest.mark.parametrize("action", ["move 4,0", "turn north", "turn east"])
@pytest.mark.parametrize(("facing", "then"), [(EAST, REACTING), (WEST, ACTING)])
def test_a_marine_may_react_only_to_what_he_sees(action, facing, then):
    game = corridor(1, facing)
    play(game, f"G {action}")
    assert asked(game) == then


def test_a_squad_without_points_cannot_react():
    game = corridor(0)
    play(game, "G move 4,0")
    assert asked(game) == ACTING


def test_a_free_turn_draws_neither_a_reaction_nor_overwatch():
    game = bug_turn("M...G", M=terminator(EAST, overwatch=True), G=genestealer(WEST), cp=3)
    with dice(game, 1, 2):
        play(game, "G move 3,0", "pass", "G turn north")
    assert asked(game) == ACTING


def test_there_is_one_action_for_each_event_and_it_may_cost_more_than_a_point():
    game = bug_turn(".M...G", M=terminator(EAST), G=genestealer(WEST), cp=6)
    with dice(game, 1, 2):
        play(game, "G move 4,0", "M shoot 4,0")
    assert (asked(game), pools(game)) == (ACTING, {"marines": 5})
    with dice(game, 6, 2):
        play(game, "G move 3,0", "M move 0,0", "M shoot 3,0")
    assert (ids(game), pools(game)) == (["M"], {"marines": 3})


def test_an_action_that_the_points_do_not_cover_is_refused():
    game = corridor(1)
    play(game, "G move 4,0")
    assert refusal(game, "M overwatch") == "not_enough_points"


@pytest.mark.parametrize(("rolls", "then"), [((4, 1, 1, 4), REACTING), ((5, 1, 1, 4), ACTING)])
def test_an_attack_is_over_before_anyone_reacts(rolls, then):
    game = bug_turn("MG", M=terminator(EAST), G=genestealer(WEST), cp=3)
    with dice(game, *rolls):
        play(game, "G assault 0,0")
    assert asked(game) == then


def test_a_bug_that_shuts_a_door_cannot_be_shot_but_the_door_can():
    game = bug_turn("M./G", M=terminator(EAST), G=genestealer(WEST), cp=1)
    play(game, "G close_door 2,0")
    assert legal(game, "M shoot") == {"M shoot 2,0 cp"}
    with dice(game, 6, 1):
        play(game, "M shoot 2,0")
    assert (doors(game), ids(game)) == (["destroyed"], ["M", "G"])


def test_a_door_that_a_hidden_blip_opens_allows_a_reaction():
    game = bug_turn("M..+\n###B", M=terminator(EAST), B=blip(), cp=1)
    play(game, "B open_door 3,0")
    assert (asked(game), pending(game)["at"]) == (REACTING, [3, 0])


def test_a_blip_that_shows_itself_by_opening_a_door_may_be_shot():
    game = bug_turn("M.+B", M=terminator(EAST), B=blip(), cp=1)
    play(game, "B open_door 2,0", "g3 face west")
    assert (pending(game)["targets"], legal(game, "M shoot")) == (["g3"], {"M shoot 3,0 cp"})


def test_a_step_out_of_sight_allows_a_reaction_but_no_shot():
    game = bug_turn("M..G\n###.\n###.", M=terminator(EAST), G=genestealer(SOUTH), cp=3)
    play(game, "G move 3,1")
    assert (asked(game), legal(game, "M shoot")) == (REACTING, set())
    play(game, "M overwatch", "G move 3,2")
    assert asked(game) == ACTING


@pytest.mark.parametrize(
    ("gun", "shot"), [("storm-bolter", "M shoot {}"), ("cyclone", "M salvo {} 2")]
)
def test_an_enemy_that_stands_still_cannot_be_shot(gun, shot):
    game = bug_turn(
        "...H.\nM....\n....G", M=gunner(gun, EAST), G=genestealer(WEST), H=genestealer(WEST), cp=3
    )
    play(game, "G move 3,2")
    assert refusal(game, shot.format("3,0")) == "bystander"
    assert f"{shot.format('3,2')} cp" in legal(game)
    assert pending(game)["targets"] == ["G"]
    play(game, "pass", "end_turn")
    assert shot.format("3,0") in legal(game)


def test_nor_can_it_be_shot_on_the_move_or_by_a_turret():
    cast = {"G": genestealer(WEST), "H": genestealer(WEST), "cp": 3}
    game = bug_turn("...H.\nM....\n....G", M=terminator(EAST), **cast)
    play(game, "G move 3,2", "M move 1,1")
    assert legal(game, "M") == {"M shoot 3,2"}
    turret = unit("tarantula", EAST)
    game = bug_turn("...H.\nT....\nE...G", E=unit("techmarine", EAST), T=turret, **cast)
    with dice(game, 1, 2, 1, 2):
        play(game, "G move 3,2")
    assert legal(game, "E fire_turret") == {"E fire_turret 3,2 cp"}


@pytest.mark.rule("marshall.trait.spores")
def test_it_is_the_biovore_that_may_be_shot_and_not_its_new_mine():
    game = bug_turn("M...V\n.....", M=terminator(EAST), V=unit("biovore", WEST), cp=1)
    with dice(game, 6):
        play(game, "V spawn 4,1", "s3 face west")
    assert legal(game, "M shoot") == {"M shoot 4,0 cp"}


@pytest.mark.rule("marshall.trait.psyker")
def test_a_patriarchs_challenge_allows_a_reaction():
    game = bug_turn("L..P", L=unit("librarian", EAST), P=unit("patriarch", WEST), cp=1)
    play(game, "P challenge 0,0")
    assert "L shoot 3,0 cp" in legal(game)


def test_every_witness_commits_before_any_die_is_rolled():
    game = side_by_side(2)
    with dice(game):
        play(game, "A shoot 3,0")
    assert (asked(game), pending(game)["witnesses"]) == (REACTING, ["B"])
    assert refusal(game, "A shoot 3,0") == "not_a_witness"
    with dice(game, 1, 2, 6, 1):
        play(game, "B shoot 3,0")
    assert (ids(game), pools(game)) == (["A", "B"], {"marines": 0})


def test_a_point_that_was_committed_is_spent_even_if_the_first_shot_kills():
    game = side_by_side(3)
    with dice(game, 6, 1):
        events = play(game, "A shoot 3,0", "B shoot 3,0")
    assert (of_type(events, "reaction_wasted")[0]["piece"], pools(game)) == ("B", {"marines": 1})


def test_a_witness_who_holds_back_cannot_fire_after_seeing_a_miss():
    game = side_by_side(3)
    with dice(game, 1, 2):
        play(game, "B shoot 3,0", "pass")
    assert (asked(game), pools(game)) == (ACTING, {"marines": 2})


def test_each_witness_needs_points_of_his_own_squad():
    game = bug_turn(
        "A...G\nB....\nC....",
        A=terminator(EAST, squad="one"),
        B=terminator(EAST, squad="one"),
        C=terminator(EAST, squad="two"),
        G=genestealer(WEST),
        cp=1,
    )
    play(game, "G move 3,0", "A shoot 3,0")
    assert pending(game)["witnesses"] == ["C"]


def test_two_who_commit_to_one_square_do_not_both_get_there():
    game = side_by_side(2)
    play(game, "A move 1,0", "B move 1,0", "pass")
    assert (piece(game, "A")["at"], piece(game, "B")["at"]) == ([1, 0], [0, 1])
    assert (asked(game), pools(game)) == (ACTING, {"marines": 0})


@pytest.mark.rule("marshall.reactions", "marshall.trait.spores")
@pytest.mark.parametrize(("diagram", "to"), [("M...V", "3,0"), ("M....\n####V", "4,0")])
def test_the_birth_of_a_mine_in_sight_allows_a_reaction_though_the_biovore_is_hidden(diagram, to):
    game = bug_turn(diagram, M=terminator(EAST), V=unit("biovore", WEST), cp=2)
    with dice(game, 5):
        play(game, f"V spawn {to}", "s3 face west")
    assert (game.decision, legal(game, "M shoot")) == ("react", set())
    play(game, "M overwatch", "V turn north")
    assert game.decision == "act"


@pytest.mark.rule("marshall.reactions", "marshall.objects")
def test_a_witness_with_full_hands_has_no_target():
    load = {"name": "load", "kind": "flamer-reload", "carrier": "M"}
    game = bug_turn("M..G", M=terminator(EAST), G=genestealer(WEST), cp=2, objects=[load])
    play(game, "G move 2,0")
    assert (game.decision, game.view(None)["pending"]["targets"]) == ("react", [])
