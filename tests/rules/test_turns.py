"""The sequence of play, and how a position without victory conditions ends."""

import pytest

from tests.rules.helpers import asked, entry, ids, next_turn, of_type
from tests.support import (
    EAST,
    WEST,
    blip,
    dice,
    flamer,
    genestealer,
    legal,
    play,
    position,
    refusal,
    terminator,
)


def apart(**keys):
    return position("M#G", M=terminator(EAST), G=genestealer(WEST), **keys)


def test_the_marines_turn_the_stealers_turn_and_the_end_phase_follow_in_order():
    game = apart(entries=[entry(2, 0, WEST)], blips={"per_turn": 1})
    next_turn(game)
    phases = [(each["side"], each["phase"]) for each in of_type(game.events(None), "phase_started")]
    assert phases == [
        ("marines", "action"),
        ("stealers", "reinforcement"),
        ("stealers", "action"),
        ("stealers", "end"),
        ("marines", "action"),
    ]
    assert game.view(None)["turn"] == 2


def test_the_end_phase_clears_up_then_converts_then_shows_the_counter_then_draws():
    game = position(
        "MF.GB",
        sections="aaabc",
        M=terminator(WEST, overwatch=True),
        F=flamer(EAST),
        G=genestealer(WEST),
        B=blip(),
    )
    with dice(game, 6):
        play(game, "F flame 3,0", "end_turn")
    assert [event["type"] for event in play(game, "end_turn", "g5 face west")][2:] == [
        "overwatch_ended",
        "fire_ended",
        "converted",
        "placed",
        "faced",
        "command_points_shown",
        "turn_started",
        "command_points_drawn",
        "phase_started",
    ]


@pytest.mark.parametrize(
    ("roll", "winner"), [((6, 1, 1, 1), "marines"), ((1, 6, 1, 1), "stealers")]
)
def test_a_side_with_no_piece_loses_but_only_in_the_end_phase(roll, winner):
    game = position("MG", M=terminator(EAST), G=genestealer(WEST))
    with dice(game, *roll):
        play(game, "M assault 1,0", "end_turn")
    assert not game.is_over
    play(game, "end_turn")
    assert game.result == {"winner": winner, "reason": "wiped_out"}
    assert (asked(game), legal(game)) == ((None, None), set())
    assert refusal(game, "end_turn") == "game_over"


def test_it_is_a_draw_if_both_sides_are_gone():
    game = position("FG", F=flamer(EAST), G=genestealer(WEST))
    play(game, "F self_destruct", "end_turn", "end_turn")
    assert game.result == {"winner": None, "reason": "wiped_out"}


def test_a_side_with_more_to_come_is_not_wiped_out():
    game = position(
        ".M",
        M=terminator(EAST),
        entries=[entry(0, 0, EAST)],
        blips={"per_turn": 1},
        turn_of="stealers",
    )
    play(game, "end_turn")
    assert (ids(game), game.is_over) == (["M"], False)


@pytest.mark.parametrize(("options", "turns"), [(None, 60), ({"max_turns": 2}, 2)])
def test_the_game_is_drawn_after_the_last_turn(options, turns):
    game = apart(options=options)
    for _ in range(turns):
        assert not game.is_over
        next_turn(game)
    assert game.result == {"winner": None, "reason": "turn_limit"}


def test_victory_is_tested_before_the_turn_limit():
    game = position("M", M=terminator(EAST), options={"max_turns": 1})
    next_turn(game)
    assert game.result == {"winner": "marines", "reason": "wiped_out"}
