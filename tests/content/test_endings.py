"""Which ending counts when several hold at once, and the endings that every mission has."""

import pytest

from tests.support import EAST, WEST, genestealer, play, position, terminator


def ending(winner, reason, **keys):
    when = {"type": "turn_ended", "at_least": 1}
    return {"winner": winner, "reason": reason, "when": when, **keys}


def result_of_one_turn(diagram="M..G", **keys):
    pieces = {"M": terminator(EAST), "G": genestealer(WEST)}
    game = position(diagram, **{name: pieces[name] for name in pieces if name in diagram}, **keys)
    play(game, "end_turn", "end_turn")
    return game.result


@pytest.mark.parametrize(
    "endings",
    [
        [ending("stealers", "no"), ending("draw", "no"), ending("marines", "this")],
        [ending("stealers", "no"), ending("draw", "this")],
        [ending("marines", "no"), ending("stealers", "this", overrides=True)],
        [ending("stealers", "this"), ending("stealers", "no")],
    ],
)
def test_the_order_is_overriding_marines_draw_stealers_and_then_as_written(endings):
    assert result_of_one_turn(victory=endings, options={"max_turns": 1})["reason"] == "this"


def test_the_turn_limit_is_a_draw():
    assert result_of_one_turn(options={"max_turns": 1}) == {"winner": None, "reason": "turn_limit"}


@pytest.mark.parametrize(
    ("diagram", "winner"), [("M.", "marines"), (".G", "stealers"), ("..", None)]
)
def test_with_no_endings_the_last_side_standing_wins(diagram, winner):
    assert result_of_one_turn(diagram) == {"winner": winner, "reason": "wiped_out"}
