"""The drawing of the board."""

import re

import click
import pytest

import hulkcore
from hulkcore.content import drawing
from tests.cli.running import output, written
from tests.support import EAST, NORTH, SOUTH, blip, flamer, genestealer, mission, terminator

EVERYTHING = mission(
    """
    AB.+./.
    C##.##D
    .##E###
    """,
    A=terminator(EAST, id="m1", overwatch=True),
    B=terminator(NORTH, id="m2", jammed=True),
    C=flamer(SOUTH, id="m3"),
    D=genestealer(NORTH, id="g14"),
    E=blip(2, id="b5"),
    entries=[{"name": "N", "onto": [6, 0], "heading": "west"}],
    exits=[{"at": [0, 2]}],
    objects=[{"name": "cat", "at": [4, 0]}, {"name": "key", "carrier": "m3"}],
    walls=[{"name": "duct", "squares": [[3, 1]], "facing": "east"}],
    areas={"goal": {"squares": [[2, 0]]}},
    victory=[{"winner": "marines", "reason": "lit", "when": {"type": "burned", "area": "goal"}}],
)


def board_in(text):
    """Its rows, from one row number to the other."""
    return [found[0] for found in re.finditer(r"(?m)^(?=..\d) +(\d+) .*? \1\b", text)]


def test_everything_reads_without_colour():
    text = output("check", written(EVERYTHING), COLUMNS="60")
    assert "\n     0  1  2  3  4  5  6  7\n" in text
    assert board_in(text) == [
        "  0 *1>!2^ o [=] @ / / . (N) 0",
        "  1 @3v       . ###   14^    1",
        "  2 EX       b5?             2",
    ]
    for entry in ("* on overwatch", "! jammed", "[=] closed door", "EX exit", "? blip"):
        assert entry in text
    assert text.isascii()


def test_fire_and_a_destroyed_door_are_drawn():
    drawn = mission("M.+..", sections="aabbb", M=flamer(EAST))
    drawn["doors"].append({"at": [1, 0], "open": True})
    drawn["doors"][0]["open"] = True
    text = output("play", written(drawn), typed=["M flame 3,0"], COLUMNS="60")
    assert board_in(text)[-1] == "  0 M >/ /~~~~~~~~~ 0"
    game = hulkcore.Game(mission("M+.", M=terminator(EAST)), dice=[6, 6])
    game.apply("M shoot 1,0")
    assert board_in(output("replay", written(game.record()), COLUMNS="60")) == ["  0 M > x  .  0"]


def test_colour_adds_nothing_but_colour_and_no_color_turns_it_off():
    file = written(EVERYTHING)
    plain, coloured = output("check", file), output("check", file, FORCE_COLOR="1")
    assert "\x1b[" in coloured
    assert "\x1b" not in plain
    assert click.unstyle(coloured).split() == plain.split()
    assert output("check", file, FORCE_COLOR="1", NO_COLOR="1") == plain


@pytest.mark.parametrize("columns", [40, 80, 120, 200])
@pytest.mark.parametrize("name", hulkcore.mission_names())
def test_every_square_is_drawn_within_the_terminal(name, columns):
    text = output("play", name, "--stealers", "human", typed=["", "sections"], COLUMNS=str(columns))
    sections = text.partition("> sections\n")[2]
    rows = board_in(sections)
    assert max(map(len, rows)) <= columns
    if "start" not in (drawn := hulkcore.load_mission(name)):  # or pieces cover some letters
        assert sorted(filter(str.islower, "".join(rows))) == sorted(
            filter(str.islower, drawing.floor_of(drawn).values())
        )


def test_a_board_wider_than_the_terminal_is_cut_into_strips():
    rows = board_in(output("check", written(mission("." * 100)), COLUMNS="80"))
    assert [row.count(".") for row in rows] == [36, 36, 28]
