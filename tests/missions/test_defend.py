"""The duct, the no-flame zone and the sixteen turns of Defend."""

import pytest

import hulkcore
from tests.missions.helpers import at, ending, on_board
from tests.rules.helpers import flames, next_turn
from tests.support import (
    EAST,
    NORTH,
    SOUTH,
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

BREACHED, FORBIDDEN = ("stealers", "duct_breached"), ("stealers", "forbidden_flame")


def defend(**keys):
    return on_board("defend", M=at(terminator(SOUTH), 7, 23), **keys)


def intruder(x, y, facing=NORTH, **keys):
    return defend(G=at(genestealer(facing), x, y), turn_of="stealers", **keys)


@pytest.mark.parametrize("x", [13, 14, 15])
def test_a_6_against_the_north_wall_breaches_the_duct(x):
    game = intruder(x, 1)
    assert game.preview(f"G assault {x},0")["kill"] == pytest.approx(91 / 216)
    with dice(game, 5, 5, 5):
        play(game, f"G assault {x},0")
    assert (ending(game), piece(game, "G")["ap"]) == (None, 5)
    with dice(game, 1, 1, 6):
        play(game, f"G assault {x},0")
    assert ending(game) == BREACHED


@pytest.mark.parametrize(
    ("x", "y", "facing"), [(14, 2, NORTH), (13, 1, WEST), (13, 3, SOUTH), (8, 6, NORTH)]
)
def test_no_other_wall_or_square_will_do(x, y, facing):
    assert legal(intruder(x, y, facing), "G assault") == set()


def test_neither_a_marine_nor_a_blip_can_attack_the_duct():
    game = defend(N=at(terminator(NORTH), 14, 1))
    assert (legal(game, "N assault"), legal(game, "N shoot")) == (set(), set())
    assert legal(defend(B=at(blip(), 14, 1), turn_of="stealers"), "B assault") == set()


def test_overwatch_fires_at_a_failed_attempt_but_comes_too_late_for_a_breach():
    def watched():
        return intruder(14, 1, W=at(terminator(NORTH, overwatch=True), 14, 3))

    game = watched()
    assert game.preview("G assault 14,0")["killed"] == pytest.approx(125 / 216 * 11 / 36)
    with dice(game, 5, 1, 1, 6, 1):
        play(game, "G assault 14,0")
    assert (piece(game, "G"), ending(game)) == (None, None)
    game = watched()
    with dice(game, 6, 1, 1):
        play(game, "G assault 14,0")
    assert ending(game) == BREACHED


@pytest.mark.parametrize(
    ("y", "facing", "action", "result"),
    [
        (9, NORTH, "flame 14,7", FORBIDDEN),
        (8, NORTH, "flame 14,2", FORBIDDEN),
        (7, SOUTH, "flame 14,8", FORBIDDEN),
        (2, SOUTH, "flame 14,9", FORBIDDEN),
        (2, SOUTH, "self_destruct", FORBIDDEN),
        (7, SOUTH, "self_destruct", FORBIDDEN),
        (8, SOUTH, "self_destruct", None),
        (9, EAST, "flame 17,9", None),
    ],
)
def test_a_flame_into_or_out_of_the_zone_is_legal_and_loses(y, facing, action, result):
    game = defend(F=at(flamer(facing), 14, y), opened=[(14, 4), (16, 9)])
    play(game, f"F {action}")
    assert ending(game) == result


def test_the_junction_below_the_corridor_may_be_flamed():
    game = defend(F=at(flamer(EAST), 12, 9), opened=[(12, 9)])
    play(game, "F flame 14,9")
    assert ((14, 8) in flames(game), ending(game)) == (True, None)


def test_a_forbidden_flame_overrides_a_win_by_the_same_shot():
    endings = hulkcore.load_mission("defend")["victory"]
    kill = {"type": "kills", "side": "marines", "at_least": 1}
    endings.insert(0, {"winner": "marines", "reason": "first_blood", "when": [kill]})
    game = defend(
        F=at(flamer(NORTH), 14, 9), G=at(genestealer(SOUTH), 14, 6), changes={"victory": endings}
    )
    with dice(game, 6):
        play(game, "F flame 14,6")
    assert ending(game) == FORBIDDEN


@pytest.mark.parametrize("max_turns", [16, 60])
def test_the_marines_win_when_the_sixteenth_end_phase_is_over(max_turns):
    game = defend(options={"max_turns": max_turns})
    for _ in range(15):
        next_turn(game)
    play(game, "end_turn")
    assert (game.view(None)["turn"], ending(game)) == (16, None)
    play(game, "end_turn")
    assert ending(game) == ("marines", "held_out")


def test_the_duct_can_still_fall_in_the_sixteenth_turn():
    game = defend(G=at(genestealer(NORTH), 14, 1))
    for _ in range(15):
        next_turn(game)
    with dice(game, 6, 1, 1):
        play(game, "end_turn", "G assault 14,0")
    assert ending(game) == BREACHED


def test_the_last_marines_death_loses():
    game = intruder(7, 22, SOUTH)
    with dice(game, 6, 1, 1, 1):
        play(game, "G assault 7,23")
    assert ending(game) == ("stealers", "wiped_out")


def test_a_wall_is_breached_only_once():
    game = intruder(14, 1, changes={"victory": []})
    with dice(game, 6, 1, 1):
        play(game, "G assault 14,0")
    assert refusal(game, "G assault 14,0") == "no_target"
