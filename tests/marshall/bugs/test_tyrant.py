"""The Hive Tyrant's death, and the Guard who prevents it."""

import pytest

from tests.marshall.bugs.helpers import bug_turn, gunner, position, settle, unit, units
from tests.rules.helpers import asked, entry, ids, losses, next_turn, reinforce
from tests.support import (
    EAST,
    WEST,
    blip,
    dice,
    legal,
    piece,
    play,
    refusal,
    terminator,
)

TYRANT, GUARD = unit("hive-tyrant", WEST), unit("tyrant-guard", WEST)
SYNAPSE = pytest.mark.rule("marshall.trait.synapse")
PROTECTOR = pytest.mark.rule("marshall.trait.protector")


def after_the_death(diagram, victim=TYRANT, **keys):
    """M shoots it at 2,0 and ends the turn."""
    game = position(diagram, M=terminator(EAST), Y=victim, **keys)
    with dice(game, 6, 6):
        play(game, "M shoot 2,0", "end_turn")
    return game


@SYNAPSE
@pytest.mark.parametrize(("victim", "drawn"), [(TYRANT, 0), (unit("patriarch", WEST), 1)])
def test_no_blip_is_ever_drawn_again_once_the_tyrant_is_dead(victim, drawn):
    supply = {"entries": [entry(4, 0, WEST)], "blips": {"per_turn": 1, "bag": {"1": 9}}}
    game = after_the_death("M.Y#.", victim, **supply)
    assert len(reinforce(game)) == drawn
    play(game, "end_turn")
    next_turn(game)
    assert len(units(game)) == 2 * drawn


@SYNAPSE
def test_the_blips_can_then_only_convert():
    game = after_the_death("M.Y#+B.", B=blip())
    assert (legal(game, "B"), piece(game, "B")["must_convert"]) == ({"B convert"}, True)
    assert refusal(game, "B move 6,0") == refusal(game, "B open_door 4,0") == "must_convert"


@SYNAPSE
def test_the_bugs_choose_when_so_that_a_queue_loses_no_model():
    game = after_the_death("M.Y#BC...", B=blip(2), C=blip())
    play(game, "C convert", "g5 face east", "g5 move 6,0", "B convert", "place 5,0")
    settle(game)
    assert [piece(game, name)["ap"] for name in ("g6", "g7")] == [6, 6]


@SYNAPSE
def test_those_that_are_left_convert_when_the_phase_ends():
    game = after_the_death("M.Y#B.#.", B=blip(2), C=blip(3, entry="A"), entries=[entry(7, 0, WEST)])
    play(game, "end_turn")
    assert asked(game) == ("stealers", "place")
    settle(game)
    assert (asked(game), units(game)) == (("marines", "act"), ["genestealer"] * 2)
    assert (piece(game, "g5")["ap"], losses(game, "stealers")) == (0, 1)


@SYNAPSE
def test_a_death_in_the_bugs_own_phase_binds_the_blips_only_in_the_next():
    game = bug_turn("M..Y#B.", M=terminator(EAST, overwatch=True), Y=TYRANT, B=blip())
    with dice(game, 6, 6):
        play(game, "Y move 2,0")
    assert "B move 6,0" in legal(game)
    play(game, "end_turn", "end_turn")
    assert legal(game, "B") == {"B convert"}


@SYNAPSE
@pytest.mark.rule("marshall.lockdown")
def test_a_blip_that_is_locked_down_waits():
    watcher = terminator(EAST, overwatch=True)
    game = after_the_death("M.Y#N.", N=watcher, B=blip(entry="A"), entries=[entry(5, 0, WEST)])
    play(game, "end_turn")
    assert (asked(game), units(game)) == (("marines", "act"), ["blip"])


@PROTECTOR
@pytest.mark.parametrize(
    ("at", "left"), [([3, 0], "Y"), ([2, 1], "Y"), ([3, 1], "Y"), ([4, 0], "D")]
)
def test_a_guard_dies_in_the_place_of_a_tyrant_beside_it(at, left):
    game = after_the_death("M.Y..\n.....", D=GUARD | {"at": at})
    assert (ids(game), losses(game, "stealers")) == (["M", left], 1)
    assert ("in_disarray" in game.view(None)["tallies"]["stealers"]) == (left == "D")


@PROTECTOR
def test_it_protects_nobody_else_and_nobody_else_protects():
    assert ids(after_the_death("M.YD", unit("patriarch", WEST), D=GUARD)) == ["M", "D"]
    assert ids(after_the_death("M.YD", D=unit("warrior", WEST))) == ["M", "D"]


@PROTECTOR
def test_it_takes_a_lost_close_assault_too_but_only_one():
    game = bug_turn("MYD", M=terminator(EAST), Y=TYRANT, D=GUARD)
    for left in (["M", "Y"], ["M"]):
        with dice(game, 1, 1, 1, 4):
            play(game, "Y assault 0,0")
        assert ids(game) == left


@PROTECTOR
@pytest.mark.parametrize(("diagram", "left"), [("MY\n.D", []), ("MYD", ["Y"])])
def test_a_blast_that_kills_both_at_once_kills_both(diagram, left):
    game = position(diagram, M=terminator(EAST, weapons=["thunder-hammer"]), Y=TYRANT, D=GUARD)
    play(game, "M detonate")
    assert ids(game) == left


@PROTECTOR
def test_a_hit_that_would_not_have_killed_costs_no_guard():
    game = position("M.YD", M=gunner("cyclone", EAST), Y=TYRANT, D=GUARD)
    with dice(game, 6):
        play(game, "M shoot 2,0")
    assert ids(game) == ["M", "Y", "D"]


@PROTECTOR
def test_one_guard_takes_all_the_overwatch_that_one_step_draws():
    watcher = terminator(EAST, overwatch=True)
    game = bug_turn("M...Y\nN...D", M=watcher, N=watcher, Y=TYRANT, D=GUARD)
    with dice(game, 6, 6, 6, 6):
        play(game, "Y move 3,0")
    assert ids(game) == ["M", "N", "Y"]


@PROTECTOR
@pytest.mark.rule("marshall.trait.explodes", "marshall.trait.hard-to-kill")
@pytest.mark.parametrize(("rolls", "left"), [((4, 3), "Y"), ((3, 4), "Y"), ((4, 4), "")])
def test_a_mine_needs_one_roll_against_the_tyrant_and_may_take_its_guard_too(rolls, left):
    game = bug_turn("SY#M\nD.##", Y=TYRANT, D=GUARD, S=unit("spore-mine", WEST), M=terminator(EAST))
    with dice(game, *rolls):
        play(game, "S detonate")
    assert ids(game) == [*left, "M"]
