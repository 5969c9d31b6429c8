"""The sequence of play, activation and command points."""

import collections

import pytest

from tests.rules.helpers import active, asked, entry, next_turn, of_type, reinforce, spent
from tests.second_edition.helpers import BLANK, HIT, MISS, position, stacks, stealers_phase
from tests.support import (
    EAST,
    NORTH,
    WEST,
    blip,
    dice,
    flamer,
    genestealer,
    legal,
    piece,
    play,
    refusal,
    terminator,
)


def reinforced(**keys):
    return position(
        "M.........", M=terminator(WEST), entries=[entry(9, 0, WEST)], blips={"per_turn": 1}, **keys
    )


def sequence(game):
    """The outline of what follows as both sides end their phase once."""
    events = []
    for _ in range(2):
        events += game.apply("end_turn")
        while game.decision == "reinforce":
            events += game.apply(game.legal_actions()[0])
    return [
        event["type"] if "phase" not in event else (event["side"], event["phase"])
        for event in events
        if event["type"] in ("turn_started", "phase_started", "command_points_rolled")
    ]


def drawn(game, seat=None):
    return game.view(seat)["command_points"]["marines"]["drawn"]


@pytest.mark.rule("2e.turn")
def test_the_marines_roll_and_act_and_then_the_stealers_reinforce_and_act():
    assert sequence(reinforced()) == [
        ("stealers", "reinforcement"),
        ("stealers", "action"),
        ("stealers", "end"),
        "turn_started",
        "command_points_rolled",
        ("marines", "action"),
    ]


@pytest.mark.rule("2e.turn")
@pytest.mark.parametrize("how", ["rules", "options"])
def test_the_stealers_may_go_first(how):
    assert sequence(reinforced(turn_of="stealers", **{how: {"stealers_first": True}})) == [
        "command_points_rolled",
        ("marines", "action"),
        ("marines", "end"),
        "turn_started",
        ("stealers", "reinforcement"),
        ("stealers", "action"),
    ]


@pytest.mark.rule("2e.turn")
def test_there_is_no_timer():
    view = reinforced().view(None)
    assert view["timer"] is None
    assert "novice" not in view["options"]


@pytest.mark.rule("2e.record-keeping")
def test_the_turn_advances_once_both_sides_have_had_a_phase():
    game = reinforced()
    play(game, "end_turn")
    reinforce(game)
    assert game.view(None)["turn"] == 1
    play(game, "end_turn")
    assert game.view(None)["turn"] == 2


@pytest.mark.rule("2e.record-keeping")
@pytest.mark.parametrize("stealers_first", [False, True])
def test_a_marker_comes_off_each_square_after_each_phase(stealers_first):
    options = {"stealers_first": stealers_first}
    game = position("F...#G", F=flamer(EAST), G=genestealer(WEST), options=options)
    play(game, "F flame 2,0", "F extend_flame 3,0", "F extend_flame 3,0", "pass")
    assert stacks(game) == {(2, 0): 1, (3, 0): 2}
    play(game, "end_turn")
    assert (stacks(game), game.view(None)["flames"]) == ({(3, 0): 1}, [[3, 0]])
    play(game, "end_turn")
    assert (stacks(game), game.view(None)["flames"]) == ({}, [])


@pytest.mark.rule("2e.record-keeping", "2e.overwatch")
@pytest.mark.parametrize("stealers_first", [False, True])
def test_overwatch_lasts_through_one_phase_of_the_stealers(stealers_first):
    options = {"stealers_first": stealers_first}
    game = position("M...G", M=terminator(EAST), G=genestealer(WEST), options=options)
    play(game, "M overwatch", "end_turn")
    with dice(game, MISS, MISS, BLANK):
        play(game, "G move 3,0")
    assert piece(game, "M")["overwatch"]
    play(game, "end_turn")
    assert not piece(game, "M")["overwatch"]


@pytest.mark.rule("2e.activation")
def test_a_marine_has_4_points_and_a_genestealer_and_a_blip_6():
    game = position("M#GB", M=terminator(EAST), G=genestealer(WEST), B=blip())
    assert [piece(game, name)["ap"] for name in "MGB"] == [4, 0, 0]
    play(game, "end_turn")
    assert [piece(game, name)["ap"] for name in "MGB"] == [0, 6, 6]


@pytest.mark.rule("2e.activation")
def test_rulebook_example_a_marine_leaves_a_point_unused_and_cannot_go_back_for_it():
    game = position("NM+.G", N=terminator(EAST), M=terminator(EAST), G=genestealer(WEST))
    with dice(game, MISS, MISS, HIT, MISS):
        play(game, "M open_door 2,0", "M move 2,0", "M shoot 4,0", "M shoot 4,0")
    assert (piece(game, "G"), piece(game, "M")["ap"]) == (None, 1)
    play(game, "N move 1,0")
    assert legal(game, "M") == set()


@pytest.mark.rule("2e.activation")
def test_a_marine_may_spend_all_four_points_on_shots_and_no_more():
    game = position("M.G", M=terminator(EAST), G=genestealer(WEST))
    with dice(game, *[MISS] * 8):
        play(game, *["M shoot 2,0"] * 4)
    assert legal(game) == {"end_turn"}


@pytest.mark.rule("2e.activation")
def test_the_stealers_cannot_go_back_to_a_model_even_for_a_free_turn():
    game = stealers_phase("G..H..", G=genestealer(EAST), H=genestealer(EAST))
    play(game, "G move 1,0", "H move 4,0")
    assert refusal(game, "G turn north") == "activation_over"


@pytest.mark.rule("2e.cp")
def test_each_turn_brings_a_fresh_roll_of_one_die_that_all_can_see():
    game = position("M#G", M=terminator(EAST), G=genestealer(WEST), options={"max_turns": 400})
    rolls = collections.Counter()
    for _ in range(300):
        (rolled,) = of_type(next_turn(game), "command_points_rolled")
        rolls[rolled["drawn"]] += 1
    assert drawn(game, "stealers") == drawn(game) == rolled["drawn"]
    assert sorted(rolls) == [1, 2, 3, 4, 5, 6]
    assert 30 < min(rolls.values()) <= max(rolls.values()) < 70


@pytest.mark.rule("2e.cp")
def test_points_left_over_are_lost_with_the_phase_and_buy_no_reaction():
    game = position("M...G", M=terminator(EAST), G=genestealer(WEST), cp=6)
    play(game, "end_turn", "G move 3,0")
    assert (asked(game), drawn(game)) == (("stealers", "act"), 0)


@pytest.mark.rule("2e.cp")
def test_rulebook_example_two_points_buy_overwatch_after_four_action_points():
    game = position(
        "#...G\n#.###\n..###\nM.###", M=terminator(NORTH), G=genestealer(WEST, at=[4, 0]), cp=2
    )
    play(game, "M move 0,2", "M move 1,1", "M move 1,0", "M turn east")
    with dice(game, HIT, MISS):
        play(game, "M shoot 4,0")
    play(game, "M overwatch")
    assert (piece(game, "M")["overwatch"], spent(game)) == (True, 2)
    assert legal(game) == {"end_turn"}


@pytest.mark.rule("2e.cp")
def test_rulebook_example_a_point_moves_a_finished_marine_and_another_completes_a_flame():
    game = position(
        "F..C....\n####.###\nB#######",
        F=flamer(EAST),
        C=terminator(EAST),
        B=terminator(EAST),
        cp=2,
    )
    play(game, "C turn west", "C turn east", "F move 1,0", "C move 4,1 cp")
    assert (active(game), piece(game, "F")["ap"]) == ("F", 3)
    play(game, "F move 2,0", "F move 3,0", "F flame 6,0", "pass")
    assert (spent(game), piece(game, "F")["ap"], piece(game, "B")["ap"]) == (2, 0, 4)
