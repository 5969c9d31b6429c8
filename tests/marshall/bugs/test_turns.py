"""The sequence of a turn, and the timer."""

import pytest

import hulkcore
from tests.marshall.bugs.helpers import gunner, hiding, pools, position, unit
from tests.rules.helpers import asked, entry, flames, next_turn, reinforce
from tests.support import (
    EAST,
    WEST,
    dice,
    genestealer,
    legal,
    piece,
    play,
    refusal,
    sergeant,
    terminator,
)


def seconds(game):
    return game.view(None)["timer"]["seconds"]


@pytest.mark.rule("marshall.turn")
def test_a_turn_is_the_roll_the_marines_the_draw_the_bugs_and_the_record_keeping():
    game = position(".#S", S=sergeant(EAST), entries=[entry(0, 0, EAST)], blips={"per_turn": 1})
    next_turn(game)
    start = game.view(None)["seq"]
    next_turn(game)
    steps = [
        f"{event['side']} {event['phase']}" if "phase" in event else event["type"]
        for event in game.events(None, after=start)
        if event["type"] in ("phase_started", "turn_started", "command_points_rolled", "reinforced")
    ]
    assert steps == [
        *("stealers reinforcement", "reinforced", "stealers action", "stealers end"),
        *("turn_started", "command_points_rolled", "marines action"),
    ]


@pytest.mark.rule("marshall.turn")
def test_only_the_marines_main_phase_is_timed():
    game = position(".#S", S=sergeant(EAST), entries=[entry(0, 0, EAST)], blips={"per_turn": 1})
    assert game.view(None)["timer"]["running"]
    play(game, "end_turn")
    assert (game.decision, game.view(None)["timer"]["running"]) == ("reinforce", False)
    reinforce(game)
    assert (asked(game), game.view(None)["timer"]["running"]) == (("stealers", "act"), False)


@pytest.mark.rule("marshall.turn")
def test_fire_overwatch_and_guard_last_until_the_record_keeping():
    game = position(
        "NM#F..#G",
        N=terminator(WEST),
        M=terminator(EAST),
        F=gunner("hand-flamer", EAST),
        G=genestealer(WEST),
    )
    play(game, "N guard", "M overwatch", "F flame 5,0", "pass", "end_turn")
    assert (piece(game, "N")["on_guard"], piece(game, "M")["overwatch"]) == (True, True)
    assert (5, 0) in flames(game)
    play(game, "end_turn")
    assert (piece(game, "N")["on_guard"], piece(game, "M")["overwatch"]) == (False, False)
    assert not flames(game)


@pytest.mark.rule("marshall.turn", "marshall.ap-table")
def test_a_model_loses_its_points_when_another_begins_to_use_its_own():
    game = position("M..\nN..", M=terminator(EAST), N=terminator(EAST))
    play(game, "M move 1,0", "N move 1,1")
    assert (piece(game, "M")["ap"], piece(game, "N")["ap"]) == (0, 3)
    assert refusal(game, "M move 2,0") == "not_enough_points"


@pytest.mark.rule("marshall.timer")
@pytest.mark.parametrize(
    ("leaders", "allowed"),
    [
        ([], 120),
        (["librarian", "techmarine"], 120),
        (["sergeant"], 150),
        (["captain"], 150),
        (["commander"], 150),
        (["sergeant", "sergeant", "sergeant", "captain", "commander"], 270),
    ],
)
def test_every_leader_adds_30_seconds_to_two_minutes(leaders, allowed):
    squad = {f"S{x}": unit(name, EAST, at=[x, 0]) for x, name in enumerate(leaders)}
    assert seconds(position(".....M", M=terminator(EAST), **squad)) == allowed


@pytest.mark.rule("marshall.timer")
def test_a_leader_adds_nothing_once_he_is_dead_or_off_the_board():
    game = position(
        "SM#TG",
        S=sergeant(WEST),
        M=terminator(WEST),
        T=sergeant(WEST),
        G=genestealer(WEST),
        exits=[{"at": [0, 0]}],
    )
    assert seconds(game) == 180
    play(game, "S exit", "end_turn")
    assert seconds(game) == 150
    with dice(game, 6, 1, 1, 1):
        play(game, "G assault 3,0", "end_turn")
    assert seconds(game) == 120


@pytest.mark.rule("marshall.timer", "marshall.trait.psyker", "marshall.unit.patriarch")
def test_a_patriarch_takes_a_minute_only_while_he_is_a_model_on_the_board():
    game = position("S+B", S=sergeant(EAST), B=hiding("patriarch"))
    assert seconds(game) == 150
    play(game, "S open_door 1,0", "p3 face west", "end_turn", "end_turn")
    assert seconds(game) == 90
    with dice(game, 6, 1):
        play(game, "S shoot 2,0")
    assert seconds(game) == 150
    outside = position(
        ".#S", S=sergeant(EAST), P=unit("patriarch", entry="A"), entries=[entry(0, 0, EAST)]
    )
    assert seconds(outside) == 150


@pytest.mark.rule("marshall.timer")
def test_a_librarian_buys_a_minute_before_the_timer_starts_and_for_one_turn():
    game = position("L", L=unit("librarian", EAST))
    next_turn(game)
    assert (game.decision, game.view(None)["timer"]["running"]) == ("buy_time", False)
    play(game, "L buy_time")
    assert (seconds(game), refusal(game, "L buy_time")) == (180, "wrong_decision")
    next_turn(game)
    play(game, "pass")
    assert seconds(game) == 120


@pytest.mark.rule("marshall.timer")
def test_when_time_runs_out_action_points_are_lost_and_command_points_are_kept():
    game = position("M...G", M=terminator(EAST), G=genestealer(WEST), cp=2)
    game.timeout()
    assert (asked(game), piece(game, "M")["ap"]) == (("stealers", "act"), 0)
    play(game, "G move 3,0")
    assert (pools(game), legal(game, "M shoot")) == ({"marines": 2}, {"M shoot 3,0 cp"})


@pytest.mark.rule("marshall.timer")
@pytest.mark.parametrize(("answer", "roll"), [("M shoot 4,0", [1, 2]), ("pass", [])])
def test_a_step_and_its_shot_are_one_action_which_may_be_finished_out_of_time(answer, roll):
    game = position("M...G", M=terminator(EAST), G=genestealer(WEST), cp=2)
    play(game, "M move 1,0")
    game.timeout()
    assert (asked(game), legal(game)) == (("marines", "react"), {"M shoot 4,0", "pass"})
    assert not game.view(None)["timer"]["running"]
    game = hulkcore.replay(game.record())
    with dice(game, *roll):
        play(game, answer)
    assert (asked(game), pools(game)) == (("stealers", "act"), {"marines": 2})


@pytest.mark.rule("marshall.timer")
def test_a_step_with_nothing_to_shoot_at_does_not_hold_up_a_timeout():
    game = position("M.#G", M=terminator(EAST), G=genestealer(WEST))
    play(game, "M move 1,0")
    game.timeout()
    assert asked(game) == ("stealers", "act")
