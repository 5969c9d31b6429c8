"""Positions in which the stealers have one plainly right move."""

from tests.bots.playing import choice, ending, of_marines, play_phase
from tests.support import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    blip,
    flamer,
    genestealer,
    piece,
    position,
    terminator,
)

MORE_TO_COME = {
    "entries": [{"name": "A", "onto": [6, 4], "heading": "north"}],
    "blips": {"per_turn": 1},
}
CORNER = """
    M......
    ######A
    ######B
    ######C
    ######D
"""


def test_it_attacks_the_marine_in_front_of_it():
    game = position("MG", turn_of="stealers", M=terminator(EAST), G=genestealer(WEST))
    assert choice(game) == "G assault 0,0"


def test_it_goes_for_the_marine_on_whom_the_game_hangs():
    game = position(
        "M.G...F",
        turn_of="stealers",
        M=terminator(WEST),
        G=genestealer(NORTH),
        F=flamer(EAST),
        victory=[ending("stealers", "lost", of_marines("unit_lost", unit="flamer"))],
    )
    assert next(text for text in play_phase(game) if "assault" in text) == "G assault 6,0"


def test_it_goes_round_an_overwatch_lane():
    board = """
        M...
        .##.
        ...G
    """
    watcher = terminator(EAST, overwatch=True)
    game = position(board, turn_of="stealers", M=watcher, G=genestealer(NORTH))
    moves = [text for text in play_phase(game) if "move" in text]
    assert moves[:3] == ["G move 2,2", "G move 1,2", "G move 0,1"]


def test_one_alone_waits_round_the_corner_and_a_pack_rushes():
    def first_steps(names):
        pack = {name: genestealer(NORTH) for name in names}
        watcher = terminator(EAST, overwatch=True)
        game = position(CORNER, turn_of="stealers", M=watcher, **pack, **MORE_TO_COME)
        return [text for text in play_phase(game) if "move" in text]

    assert first_steps("A") == []
    assert first_steps("ABCD")[0] == "A move 5,0"


def test_a_blip_converts_within_striking_distance_and_not_before():
    def first_action(gap):
        board = "M" + "." * gap + "B."
        return choice(position(board, turn_of="stealers", M=terminator(WEST), B=blip(3)))

    assert first_action(4) == "B convert"
    assert first_action(20) == "B move 20,0"


def test_it_breaks_the_wall_and_leaves_the_marine():
    game = position(
        "..G.M",
        turn_of="stealers",
        G=genestealer(SOUTH),
        M=terminator(EAST),
        walls=[{"name": "duct", "squares": [[0, 0]], "facing": "north", "attacker": "stealers"}],
        victory=[ending("stealers", "in", {"type": "breached", "wall": "duct"})],
    )
    assert "G assault 0,-1" in play_phase(game)
    assert piece(game, "M")


def test_a_blip_comes_on_by_the_entry_area_that_is_far_nearer():
    game = position(
        "." * 30 + "M" + "." * 8,
        M=terminator(NORTH),
        entries=[
            {"name": "far", "onto": [0, 0], "heading": "east"},
            {"name": "near", "onto": [38, 0], "heading": "west"},
        ],
        blips={"per_turn": 1},
    )
    game.apply("end_turn")
    assert choice(game).endswith("reinforce near")
