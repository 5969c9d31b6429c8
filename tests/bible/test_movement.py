"""Steps and turns, and what they cost."""

import pytest

from tests.bible.helpers import ap, position, rolling, stealer_turn
from tests.rules.helpers import cost, ids
from tests.support import EAST, NORTH, WEST, blip, genestealer, legal, piece, play, terminator

pytestmark = pytest.mark.rule("bible.move")

ROOM = "...\n.P.\n..."
AHEAD, BESIDE, BEHIND = ("0,0", "1,0", "2,0"), ("0,1", "2,1"), ("0,2", "1,2", "2,2")


def phase_of(diagram, model, **others):
    side = "marines" if model["unit"] == "terminator" else "stealers"
    return position(diagram, turn_of=side, P=model, **others)


def prices(game, deed):
    return {text.split()[-1]: cost(game, text) for text in legal(game, f"P {deed} ")}


@pytest.mark.parametrize(
    ("model", "points", "steps", "turns"),
    [
        (terminator(NORTH), 4, (1, None, 2), {"east": 1, "west": 1, "south": 2}),
        (genestealer(NORTH), 6, (1, 2, 2), {"east": 0, "west": 0, "south": 1}),
        (blip(), 6, (1, 1, 1), {}),
    ],
    ids=["marine", "genestealer", "blip"],
)
def test_the_costs_of_steps_and_turns(model, points, steps, turns):
    game = phase_of(ROOM, model)
    by_side = zip((AHEAD, BESIDE, BEHIND), steps, strict=True)
    assert prices(game, "move") == {to: price for side, price in by_side if price for to in side}
    assert (ap(game, "P"), prices(game, "turn")) == (points, turns)


def test_a_step_keeps_the_facing():
    game = phase_of(ROOM, terminator(NORTH))
    play(game, "P move 2,0", "P move 1,1")
    assert (piece(game, "P")["facing"], ap(game, "P")) == (NORTH, 1)


def test_two_quarter_turns_in_a_row_cost_a_genestealer_as_much_as_a_half_turn():
    game = phase_of(ROOM, genestealer(NORTH))
    play(game, "P turn east", "P turn south")
    assert ap(game, "P") == 5


@pytest.mark.rule("bible.board.sections")
def test_no_piece_enters_a_wall_a_closed_door_or_another_piece():
    game = phase_of("#+N\n.P.", terminator(NORTH), N=terminator(NORTH))
    assert legal(game, "P move") == set()


@pytest.mark.parametrize("make", [terminator, genestealer])
@pytest.mark.parametrize(
    ("diagram", "is_open"),
    [("#.\nP.", True), ("N.\nP.", True), ("#.\nPN", False), ("#.\nP#", False), ("+.\nPN", False)],
)
def test_a_forward_diagonal_needs_one_open_side(make, diagram, is_open):
    friend = {"N": make(EAST)} if "N" in diagram else {}
    assert ("P move 1,0" in legal(phase_of(diagram, make(EAST), **friend))) == is_open


@pytest.mark.parametrize("make", [terminator, genestealer])
@pytest.mark.parametrize(
    ("diagram", "is_open"), [("..\nP.", True), ("#.\nP.", False), ("..\nP#", False)]
)
def test_a_backward_diagonal_cannot_round_a_corner(make, diagram, is_open):
    assert ("P move 1,0" in legal(phase_of(diagram, make(WEST)))) == is_open


def test_a_blip_has_no_back_and_rounds_any_corner():
    assert "P move 1,0" in legal(phase_of("#.\nP.", blip()))


def test_the_example_of_a_marine_who_turns_a_corner_and_has_two_shots_left():
    game = position("...G\nM###", M=terminator(NORTH), G=genestealer(WEST))
    play(game, "M move 0,0", "M turn east")
    assert ap(game) == 2


def test_the_example_of_a_genestealers_raid_leaves_2_points_where_the_book_counts_1():
    game = stealer_turn("M.#\n#G.", M=terminator(WEST), G=genestealer(NORTH))
    play(game, "G move 1,0", "G turn west")
    rolling(game, [6, 1, 1, 2], "G assault 0,0")
    play(game, "G turn east", "G move 2,1", "G turn south")
    assert (ids(game), ap(game, "G")) == (["G"], 2)
