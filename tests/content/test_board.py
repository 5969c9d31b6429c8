"""How the drawing of a board is read."""

import pytest

import hulkcore
from tests.content.samples import faults, only_fault


def drawn(board, *doors):
    return {"board": board, "doors": [{"at": at} for at in doors], "start": {"pieces": []}}


@pytest.mark.parametrize(
    "board",
    [
        "aab\n##b",
        "aab\n..b\n",
        "aab   \n  b \t\n\n",
        "\n    aab\n      b\n    ",
        "\n\taab\n\t##b\n",
        "aab\r\n##b\r\n",
        "aab\n\u00a0\u00a0b",
        ["aab", "##b"],
    ],
)
def test_layout_does_not_change_a_board(board):
    assert hulkcore.load_mission(drawn(board, [2, 1]))["board"] == "aab\n##b\n"


def test_a_margin_of_dots_is_kept():
    assert hulkcore.load_mission(drawn("...\n.aa"))["board"] == "#\n#aa\n"


@pytest.mark.parametrize(
    ("board", "door", "read"),
    [("  aa", [3, 0], "##aa\n"), ("\naa", [0, 1], "#\naa\n"), ("\n aa", [2, 1], "#\n#aa\n")],
)
def test_a_blank_margin_is_kept_where_the_squares_fit_only_so(board, door, read):
    assert hulkcore.load_mission(drawn(board, door))["board"] == read


def test_faults_come_from_the_reading_that_fits_best():
    mission = drawn("   aaa", [3, 0], [4, 0], [5, 0], [9, 9])
    assert only_fault(mission) == "doors[3].at: [9, 9] is not a floor square"


def test_each_stray_mark_is_reported_once():
    first, second = faults(drawn("a11\n1a|"))
    assert first.startswith("board: '1' at [1, 0] (and 2 more) is not a letter")
    assert second.startswith("board: '|' at [2, 1] is not a letter")


def test_uneven_tabs_do_not_make_every_square_wrong():
    assert "indent every row alike" in only_fault(drawn("\taab\n    ##b", [2, 1], [2, 0]))


def test_a_list_of_rows_keeps_its_margins():
    marine = {"unit": "terminator", "at": [2, 1], "facing": "east"}
    mission = hulkcore.load_mission(
        {"board": ["", "  aaaa", "  aaaa"], "start": {"pieces": [marine]}}
    )
    assert mission["board"] == "#\n##aaaa\n##aaaa\n"
