"""In a team, the Commander's points are his own player's to spend or to give out."""

import json

import pytest

import hulkcore
from hulkcore.bots import HeuristicBot
from hulkcore.bots.heuristic import terrain
from hulkcore.bots.heuristic.scene import Scene
from hulkcore.game import internals
from hulkcore.game.state import position_of
from tests.marshall.bugs.helpers import pools, position, unit
from tests.rules.helpers import asked, of_type
from tests.support import EAST, WEST, dice, genestealer, legal, play, refusal, sergeant, terminator

pytestmark = pytest.mark.rule("marshall.commander")
SECRET = {"open_command_points": False}


def team(cp=2, options=None, **keys):
    """The second seat has the Commander. The first has squad `one`, and the leaderless `three`."""
    game = position(
        "A.......G\n#########\nC.......H\n#########\nT.......I",
        A=sergeant(EAST, squad="one"),
        C=unit("commander", EAST, squad="two"),
        T=terminator(EAST, squad="three"),
        **dict.fromkeys("GHI", genestealer(WEST)),
        cp=cp,
        options={"marine_seats": 2} | (options or {}),
        **keys,
    )
    play(game, "hand_over")
    return game


def test_only_his_own_seat_draws_on_his_pool():
    game = team(1)
    play(game, "hand_over")
    assert (refusal(game, "A overwatch cp"), legal(game, "grant")) == ("not_enough_points", set())
    assert refusal(game, "grant_cp two") == "not_in_command"
    play(game, "end_turn", "C overwatch cp")
    assert pools(game) == {"one": 1, "two": 0, "three": 1, "commander": 0}


def test_a_grant_is_free_and_moves_one_point():
    game = team()
    assert legal(game, "grant") == {"grant_cp one", "grant_cp three"}
    assert game.preview("grant_cp one")["cost"] == 0
    (told,) = play(game, "C move 1,2", "grant_cp one")[1:]
    assert (told["type"], told["pool"]) == ("command_point_granted", "one")
    assert told["text"] == "The Commander grants 1 CP to squad one."
    assert (asked(game), game.view(None)["active"]) == (("marines-2", "act"), "C")
    play(game, "hand_over", "A move 1,0 cp", "A overwatch cp")
    assert game.view(None)["command_points"] == {
        "one": {"drawn": 2, "granted": 1, "spent": 3},
        "two": {"drawn": 2, "spent": 0},
        "three": {"drawn": 2, "spent": 0},
        "commander": {"drawn": 2, "spent": 1, "seat": "marines-2"},
    }
    assert refusal(game, "A move 2,0 cp") == "not_enough_points"


def test_he_grants_no_more_than_he_rolled_and_none_of_his_squads():
    game = team()
    play(game, "grant_cp one", "grant_cp three")
    assert (refusal(game, "grant_cp one"), pools(game)["two"]) == ("nothing_to_grant", 2)


@pytest.mark.parametrize(
    ("squad", "code"),
    [("two", "wrong_squad"), ("stealers", "wrong_squad"), ("four", "unknown_squad")],
)
def test_it_goes_only_to_a_teammates_squad(squad, code):
    assert refusal(team(), f"grant_cp {squad}") == code


def test_with_one_marine_seat_every_squad_draws_on_the_pool_unasked():
    mission = team().mission
    lone = hulkcore.Game(mission | {"start": mission["start"] | {"command_points": 1}})
    assert (legal(lone, "grant"), refusal(lone, "grant_cp one")) == (set(), "wrong_squad")
    play(lone, "A overwatch cp")
    assert lone.view(None)["command_points"]["commander"] == {"drawn": 1, "spent": 1}


def test_the_move_can_always_go_on_to_the_seat_that_was_given_a_point():
    game = team()
    play(game, "hand_over")
    play(game, "A move 1,0", "hand_over", "grant_cp one", "hand_over", "hand_over")
    assert refusal(game, "hand_over") == "no_teammate"
    play(game, "grant_cp one", "hand_over")
    assert game.to_act == "marines-1"


@pytest.mark.parametrize("options", [{}, SECRET])
def test_a_leaderless_squad_reacts_only_with_a_grant_which_lapses_with_the_turn(options):
    game = team(None, options)
    play(game, "end_turn", "end_turn", "I move 7,4")
    assert asked(game) == ("stealers", "act")
    play(game, "end_turn", "end_turn", "grant_cp three", "end_turn", "I move 6,4")
    assert asked(game) == ("marines-1", "react")
    assert refusal(game, "grant_cp three") == "wrong_decision"
    with dice(game, 1, 2):
        play(game, "T shoot 6,4", "I move 5,4")
    assert asked(game) == ("stealers", "act")
    play(game, "end_turn", "end_turn", "grant_cp three", "end_turn", "end_turn")
    assert game.view("marines-1")["command_points"]["three"] == {"drawn": 0, "spent": 0}


@pytest.mark.parametrize(("leaving", "next_turn"), [("C detonate", False), ("C exit", True)])
def test_a_seat_with_no_marine_left_still_gives_out_his_points(leaving, next_turn):
    game = position(
        "A..C#G",
        A=sergeant(EAST, squad="one"),
        C=unit("commander", EAST, squad="two", weapons=["thunder-hammer"]),
        G=genestealer(WEST),
        exits=[{"at": [3, 0]}],
        cp=1,
        options={"marine_seats": 2},
    )
    play(game, "hand_over", leaving, "hand_over", "end_turn", "grant_cp one", "end_turn")
    play(game, "end_turn", "end_turn")
    assert (legal(game, "grant") == {"grant_cp one"}) == next_turn
    assert game.to_act == ("marines-2" if next_turn else "stealers")


def test_a_squad_that_is_gone_is_granted_nothing():
    game = team(exits=[{"at": [0, 4]}])
    play(game, "hand_over", "T exit", "hand_over")
    assert (legal(game, "grant"), refusal(game, "grant_cp three")) == (
        {"grant_cp one"},
        "wrong_squad",
    )


def test_the_bugs_learn_of_a_secret_roll_only_that_it_covered_the_grants():
    def seen(cp):
        game = team(cp, SECRET)
        play(game, "grant_cp one", "grant_cp one", "end_turn", "A overwatch cp", "end_turn")
        return game

    low, high = seen(2), seen(6)
    assert low.view("stealers") == high.view("stealers")
    assert low.events("stealers") == high.events("stealers")
    deals = [position_of(low.state.resample(2, seed)) for seed in range(200)]
    assert {deal.forces[0].drawn for deal in deals} == {2, 3, 4, 5, 6}
    assert {deal.pools[0].drawn for deal in deals} == {1, 2, 3, 4, 5, 6}


def test_a_grant_can_be_undone_and_outlasts_a_save():
    game = team()
    play(game, "grant_cp one", "grant_cp three")
    game.undo()
    assert pools(game) == {"one": 3, "two": 2, "three": 2, "commander": 1}
    resumed = hulkcore.replay(json.loads(json.dumps(game.record())))
    assert (resumed.view(None), legal(resumed)) == (game.view(None), legal(game))


@pytest.mark.parametrize("squad", ["one", "guard", "move", "cp", "grant_cp"])
def test_the_text_form_names_any_squad(squad):
    assert hulkcore.parse_action(f"grant_cp {squad}") == {"type": "grant_cp", "squad": squad}


def test_the_heuristic_bot_gives_out_what_it_has_no_use_for_and_ends_its_turn():
    game, bot, events = team(6), HeuristicBot(1), []
    for _ in range(80):
        if game.view(None)["turn_of"] == "marines":
            events += game.apply(bot.choose(game))
    assert game.view(None)["turn_of"] == "stealers"
    assert of_type(events, "command_point_granted")


@pytest.mark.parametrize(("seats", "steps"), [(1, 6), (2, 5)])
def test_the_heuristic_bot_counts_on_the_commanders_points_only_if_they_are_its_own(seats, steps):
    game = position(
        "A.........#C#G",
        A=sergeant(EAST, squad="one"),
        C=unit("commander", EAST, squad="two"),
        G=genestealer(WEST),
        cp=1,
        options={"marine_seats": seats},
    )
    seat = game.to_act
    scene = Scene(terrain.of(internals.scenario(game)), game.view(seat), [], game.preview, None)
    assert scene.pieces["A"].ap + scene.command_points(scene.pieces["A"]) == steps
