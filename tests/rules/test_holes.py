"""A hole joins two squares, and nothing else."""

from tests.support import EAST, dice, genestealer, play, position, refusal, terminator


def test_a_pitfall_over_no_floor_does_not_open_onto_an_entry_area():
    game = position(
        "M....",
        ruleset="bible",
        M=terminator(EAST, weapons=["melta"]),
        G=genestealer(entry="A"),
        entries=[{"name": "A", "onto": [4, 0], "heading": "west"}],
    )
    play(game, "M fire 2,0 melta", "end_turn", "end_turn", "M move 1,0")
    with dice(game, 6):
        play(game, "M move 2,0")
    play(game, "end_turn")
    assert refusal(game, "G assault 2,0") == "not_in_front"
