"""The seconds allowed for the Marines' turn, and running out of them."""

import pytest

import hulkcore
from tests.rules.helpers import asked
from tests.support import (
    EAST,
    WEST,
    blip,
    dice,
    genestealer,
    legal,
    piece,
    play,
    position,
    sergeant,
    terminator,
)


def timer(game):
    return game.view(None)["timer"]


def timeout_refusal(game):
    with pytest.raises(hulkcore.IllegalAction) as caught:
        game.timeout()
    return caught.value.code


@pytest.mark.parametrize(
    ("sergeants", "novice", "seconds"),
    [
        (2, False, 180),
        (1, False, 150),
        (0, False, 120),
        (3, False, 180),
        (2, True, 240),
        (1, True, 210),
        (0, True, 180),
    ],
)
def test_the_time_depends_on_the_sergeants_and_on_being_a_novice(sergeants, novice, seconds):
    squad = {f"S{x}": sergeant(EAST, at=[x, 0]) for x in range(sergeants)}
    game = position("...M", M=terminator(EAST), options={"novice": novice}, **squad)
    assert timer(game) == {"side": "marines", "seconds": seconds, "running": True}


@pytest.mark.parametrize(("unit", "seconds"), [(sergeant, 120), (terminator, 150)])
def test_only_a_sergeants_death_costs_30_seconds(unit, seconds):
    other = terminator if unit is sergeant else sergeant
    game = position("N#MG", N=other(WEST), M=unit(EAST), G=genestealer(WEST), turn_of="stealers")
    assert timer(game)["seconds"] == 150
    with dice(game, 6, 1, 1, 1):
        play(game, "G assault 2,0", "end_turn")
    assert timer(game)["seconds"] == seconds


def test_a_sergeant_who_has_left_by_an_exit_still_counts():
    game = position("SM", S=sergeant(WEST), M=terminator(WEST), exits=[{"at": [0, 0]}])
    play(game, "S exit")
    assert timer(game)["seconds"] == 150


def test_a_timeout_ends_the_marines_phase_and_keeps_their_command_points():
    game = position("M...G", M=terminator(EAST), G=genestealer(WEST), cp=1)
    play(game, "M move 1,0")
    game.timeout()
    assert (asked(game), piece(game, "M")["ap"]) == (("stealers", "act"), 0)
    play(game, "G move 3,0")
    assert legal(game, "M shoot") == {"M shoot 3,0 cp"}


def test_no_timer_runs_in_the_stealers_turn_even_for_a_reaction():
    game = position("M...G", M=terminator(EAST), G=genestealer(WEST), turn_of="stealers")
    assert timeout_refusal(game) == "no_timer"
    play(game, "G move 3,0")
    assert (timer(game)["running"], timeout_refusal(game)) == (False, "no_timer")


def test_the_timer_stands_still_while_the_stealers_face_a_model():
    game = position("M+B", M=terminator(EAST), B=blip())
    play(game, "M open_door 1,0")
    assert not timer(game)["running"]
    play(game, "g3 face west")
    assert timer(game)["running"]


def test_a_timeout_in_the_middle_of_a_conversion_lets_it_finish_and_then_ends_the_phase():
    game = position("M+B.", M=terminator(EAST), B=blip(2))
    play(game, "M open_door 1,0")
    game.timeout()
    assert (asked(game), timer(game)["running"]) == (("marines", "place"), False)
    assert timeout_refusal(game) == "no_timer"
    play(game, "place 3,0", "g3 face west", "g4 face west")
    assert (asked(game), piece(game, "g3")["ap"]) == (("stealers", "act"), 6)
    play(game, "end_turn")
    assert (asked(game), timer(game)["running"]) == (("marines", "act"), True)


def test_a_timeout_is_recorded_so_that_a_replay_needs_no_clock():
    game = position("M#G", M=terminator(EAST), G=genestealer(WEST))
    game.timeout()
    record = game.record()
    assert (game.version, record["actions"]) == (1, [{"type": "timeout"}])
    assert hulkcore.replay(record).view("marines") == game.view("marines")


def test_no_timer_runs_during_the_set_up_or_after_the_end():
    game = hulkcore.Game("rescue", seed=1)
    assert (timer(game)["running"], timeout_refusal(game)) == (False, "no_timer")
    game.resign("marines")
    assert timeout_refusal(game) == "game_over"
