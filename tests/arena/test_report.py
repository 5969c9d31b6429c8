"""What is made of a folder's games: figures, tables and a plot."""

import csv
import io
import json
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from scipy import stats

from hulkcore import InvalidArgument, arena
from hulkcore.arena import tables
from tests.arena.matches import line, made_up

WINNERS = {
    "hill": [("marines", "stealers"), ("marines", "marines"), (None, "stealers")],
    "dale": [("stealers", "stealers"), ("stealers", "marines")],
}
"""For each pair: with `a` as the Marines, and then with `b`."""


def match(a="a", b="b", more=()):
    lines = [
        line(mission, pair, *bots, winner)
        for mission, pairs in WINNERS.items()
        for pair, winners in enumerate(pairs, start=1)
        for bots, winner in zip([(a, b), (b, a)], winners, strict=True)
    ]
    return made_up([*lines, *more], (a, b), WINNERS)


def tally(row):
    return row["wins"], row["draws"], row["losses"]


def test_games_are_counted_by_bot_mission_and_side():
    report = match()
    assert tally(report.score("a")) == (5, 1, 4)
    assert tally(report.score("b")) == (4, 1, 5)
    assert tally(report.score("a", mission="hill")) == (4, 1, 1)
    assert tally(report.score("a", side="stealers")) == (3, 0, 2)
    assert tally(report.score("b", against="a", mission="dale", side="marines")) == (1, 0, 1)
    assert (report.score("a")["score"], report.score("a")["win_rate"]) == (0.55, 0.5)
    assert list(map(tally, report.summary()["marines"])) == [(3, 1, 2), (1, 0, 3)]


def test_one_sides_win_rate_has_wilsons_interval():
    expected = stats.binomtest(2, 5).proportion_ci(method="wilson")
    found = match().score("a", side="marines")["win_rate_interval"]
    assert found == pytest.approx(list(expected), abs=1e-6)


def test_half_a_pair_is_kept_and_not_counted():
    summary = match(more=[line("dale", 3, "a", "b", "marines")]).summary()
    assert (summary["games"], summary["unpaired"], tally(summary["bots"][0])) == (10, 1, (5, 1, 4))


def test_times_are_means_over_a_bots_decisions():
    bot = match().summary()["bots"][0]
    times = [bot[key] for key in ("ms_a_decision", "cpu_ms_a_decision", "cpu_ms_a_choice")]
    assert (bot["decisions"], times) == (100, pytest.approx([3, 2, 4]))


def test_the_table_gives_each_mission_and_side():
    rows = [" ".join(row.split()) for row in match().markdown().splitlines()]
    cells = "0% (0-66) 0-0-2 | 50% (9-91) 1-0-1 | 25% (5-"
    assert any(row.startswith(f"| `dale` | {cells}") for row in rows)


def test_a_match_with_no_games_has_no_figures():
    report = made_up([])
    assert report.markdown() == "No pair of games has been finished.\n"
    assert [bot["rating"] for bot in report.summary()["bots"]] == [None, None]
    with pytest.raises(InvalidArgument, match="nothing to plot"):
        report.plot("plot.png")


@pytest.mark.parametrize("asked", [{"mission": "hil"}, {"side": "both"}, {"against": "a"}])
def test_a_score_is_only_for_what_was_played(asked):
    with pytest.raises(InvalidArgument, match="unknown"):
        match().score("a", **asked)


@pytest.mark.parametrize("name", ["=1+1", "+1", "-x", "@x", "007", "1e5", "TRUE", "mar-1", "'a"])
def test_a_spreadsheet_is_given_a_name_as_text(name):
    text = tables.games_csv([line("hill", 1, name, 'M\u00fcller, "2"', None)]).decode("utf-8-sig")
    (row,) = csv.DictReader(io.StringIO(text))
    assert (row["marines"], row["stealers"]) == (f"'{name}", 'M\u00fcller, "2"')


def test_markdown_is_given_a_name_as_code():
    assert "| `` <b>*a\\|`b ``" in match("<b>*a|`b").markdown()


def test_the_plot_shows_names_as_they_are():
    import matplotlib

    with matplotlib.rc_context({"svg.fonttype": "none"}):
        match(r"$\oops^$", "_<b>").plot("plot.svg")
    shown = set(ElementTree.parse("plot.svg").getroot().itertext())
    assert {r"$\oops^$", "_<b>", r"$\oops^$ against _<b>", "hill", "dale", "As Marines"} <= shown


def test_a_plot_without_matplotlib_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib.figure", None)
    with pytest.raises(arena.ArenaError, match=r"pip install 'hulkcore\[plot\]'"):
        match().plot("plot.png")


@pytest.mark.parametrize(
    ("ending", "encoding"), [("\r\n\r\n", "utf-8-sig"), ("\r", "utf-8"), ("\r\n", "utf-16")]
)
def test_a_journal_from_an_editor_is_read(ending, encoding):
    before, journal = match().games, Path("match/results.jsonl")
    journal.write_text(journal.read_text().replace("\n", ending).strip(), encoding)
    assert arena.read("match").games == before


@pytest.mark.parametrize("form", ["{}", "[{}]"])
def test_a_journal_run_into_one_line_is_not_taken_for_a_line_cut_short(form):
    journal = match().folder / "results.jsonl"
    journal.write_text(form.format(",".join(journal.read_text().splitlines())))
    with pytest.raises(InvalidArgument, match="line 1, is damaged"):
        arena.read("match")


@pytest.mark.parametrize(
    "damage",
    [{"winner": "a"}, {"marines": "c"}, {"stealers": "a"}, {"pair": "1"}, {"thought": {}}],
)
def test_a_damaged_line_is_named(damage):
    with pytest.raises(InvalidArgument, match=r"results.jsonl, line 11, is damaged"):
        match(more=[line("dale", 3, "a", "b", None) | damage])


@pytest.mark.parametrize(
    ("setup", "problem"),
    [
        ({"format": 2}, "format 2 needs a newer hulkcore"),
        ({"format": 1}, "damaged"),
        ([], "damaged"),
    ],
)
def test_a_folder_of_another_format_is_refused(setup, problem):
    Path("setup.json").write_text(json.dumps(setup))
    with pytest.raises(InvalidArgument, match=problem):
        arena.read(".")
