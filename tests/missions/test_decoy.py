"""The exit and the endings of Decoy."""

import pytest

from tests.missions.helpers import at, ending, on_board
from tests.rules.helpers import active, asked, cost, reinforce, spent
from tests.support import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    blip,
    dice,
    genestealer,
    piece,
    play,
    refusal,
    terminator,
)


def queue(length, **keys):
    """M0 stands on the exit, and the others in the corridor behind him."""
    line = {f"M{number}": at(terminator(EAST), 9 - number, 28) for number in range(length)}
    return on_board("decoy", **line, **keys)


def file_out(game, numbers):
    for number in numbers:
        play(game, *(f"M{number} move {x},28" for x in range(10 - number, 10)), f"M{number} exit")


@pytest.mark.parametrize("facing", [NORTH, EAST, SOUTH, WEST])
def test_leaving_costs_1_in_any_facing_and_is_not_a_death(facing):
    others = {f"N{x}": at(terminator(EAST), x, 10) for x in range(10, 14)}
    game = on_board("decoy", M=at(terminator(facing), 9, 28), **others)
    assert cost(game, "M exit") == 1
    play(game, "M exit")
    assert (piece(game, "M"), active(game), ending(game)) == (None, None, None)
    assert game.view(None)["tallies"]["marines"] == {"losses": 0, "escaped": 1}


def test_only_a_marine_on_the_exit_square_may_leave():
    game = queue(5)
    assert refusal(game, "M1 exit") == "not_an_exit"


def test_genestealers_and_blips_never_leave():
    others = {f"N{x}": at(terminator(EAST), x, 10) for x in range(10, 15)}
    for unit in (genestealer(EAST), blip()):
        game = on_board("decoy", X=at(unit, 9, 28), turn_of="stealers", **others)
        assert refusal(game, "X exit") == "unit_cannot"


@pytest.mark.parametrize("marines", [5, 6])
def test_the_fifth_marine_out_wins_at_once(marines):
    game = queue(marines, cp=1)
    file_out(game, range(4))
    assert ending(game) is None
    file_out(game, [4])
    assert ending(game) == ("marines", "escaped")


def test_a_marine_may_leave_as_a_reaction():
    others = {f"N{x}": at(terminator(EAST), x, 10) for x in range(10, 14)}
    pursuer = at(genestealer(EAST), 6, 28)
    game = on_board(
        "decoy", M=at(terminator(WEST), 9, 28), G=pursuer, turn_of="stealers", cp=1, **others
    )
    play(game, "G move 7,28", "M exit")
    assert (piece(game, "M"), spent(game), asked(game)) == (None, 1, ("stealers", "act"))


@pytest.mark.parametrize(("marines", "result"), [(5, ("stealers", "too_few_left")), (6, None)])
def test_the_stealers_win_once_five_cannot_leave_counting_those_who_have(marines, result):
    game = queue(marines, G=at(genestealer(SOUTH), 8, 27))
    play(game, "M0 exit", "end_turn")
    reinforce(game)
    with dice(game, 6, 1, 1, 1):
        play(game, "G assault 8,28")
    assert ending(game) == result
