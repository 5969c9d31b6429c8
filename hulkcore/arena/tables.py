"""A report as Markdown, and its games as CSV. In both, a user's text stays text."""

import csv
import io
import itertools
import re
from collections.abc import Iterable, Sequence
from typing import Any

from hulkcore.arena.results import SIDES, THOUGHT, players_of

_Row = dict[str, Any]

_TIMES = ("ms_a_decision", "cpu_ms_a_decision", "cpu_ms_a_choice")
_PLAIN_START = re.compile(r"[^\W\d]")
_READ_AS_A_VALUE = re.compile(
    r"true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-/ .]*\d[-/ ,\d]*", re.I
)


def markdown(summary: _Row) -> str:
    if not summary["games"]:
        return "No pair of games has been finished.\n"
    sides = summary["sides"]
    parts = [_heading(summary), _standings(summary["bots"])]
    for (bot, against), rows in itertools.groupby(
        summary["scores"], lambda row: (row["bot"], row["against"])
    ):
        parts.append(f"{_code(bot)} against {_code(against)}: score, and wins-draws-losses.")
        parts.append(_by_mission(list(rows), sides))
    parts += [_balance(summary[sides[0]], sides[0]), _times(summary["bots"])]
    if any(bot["forfeits"] for bot in summary["bots"]):
        parts.append(_forfeits(summary["bots"]))
    return "\n\n".join(parts) + "\n"


def _heading(summary: _Row) -> str:
    text = f"{summary['games']:,} games, with 95% intervals in brackets. A draw scores a half."
    if summary["cut_off"]:
        text += f" Drawn at the limit of {summary['max_actions']:,} actions: {summary['cut_off']}."
    if summary["unpaired"]:
        text += f" Left out until their seeds are finished: {summary['unpaired']}."
    return text


def _standings(bots: list[_Row]) -> str:
    rows = [
        [
            _code(bot["bot"]),
            _rating(bot) if bot is not bots[-1] else "0",
            _percent(bot, "score"),
            _percent(bot, "win_rate"),
            _tally(bot),
            str(sum(forfeit["games"] for forfeit in bot["forfeits"].values())),
        ]
        for bot in sorted(bots, key=lambda bot: -bot["rating"])
    ]
    return _table(["Bot", "Elo", "Score", "Win rate", "W-D-L", "Forfeits"], rows)


def _balance(missions: list[_Row], side: str) -> str:
    rows = [
        [_code(row["mission"]), _percent(row, "win_rate"), _tally(row)]
        for row in missions
        if row["games"]
    ]
    return _table(["Mission", f"The {players_of(side)} win", "W-D-L"], rows)


def _times(bots: list[_Row]) -> str:
    rows = [
        [_code(bot["bot"]), f"{bot['decisions']:,}", *(_time(bot[key]) for key in _TIMES)]
        for bot in bots
    ]
    head = ["Bot", "Decisions", "ms a decision", "CPU ms a decision", "CPU ms a choice"]
    return _table(head, rows)


def _by_mission(scores: list[_Row], sides: list[str]) -> str:
    rows = [
        [
            "All" if mission is None else _code(mission),
            *(
                f"{_percent(cell, 'score')} {_tally(cell)}" if cell["games"] else ""
                for cell in cells
            ),
        ]
        for mission, cells in itertools.groupby(scores, lambda row: row["mission"])
    ]
    head = ["Mission", *(f"As {players_of(side)}" for side in sides), "Both sides"]
    return _table(head, rows if len(rows) > 2 else rows[:1])


def _forfeits(bots: list[_Row]) -> str:
    rows = [
        [_code(bot["bot"]), _code(kind), str(forfeit["games"]), _code(forfeit["first"])]
        for bot in bots
        for kind, forfeit in bot["forfeits"].items()
    ]
    return _table(["Forfeited by", "For", "Games", "The first"], rows)


def _rating(bot: _Row) -> str:
    low, high = map(round, bot["rating_interval"])
    return f"{round(bot['rating']):+} ({low:+} to {high:+})".replace("+0 ", "0 ")


def _percent(row: _Row, key: str) -> str:
    low, high = row[f"{key}_interval"]
    return f"{row[key]:.1%} ({100 * low:.0f}-{100 * high:.0f})".replace(".0%", "%")


def _tally(row: _Row) -> str:
    return "{wins}-{draws}-{losses}".format(**row)


def _time(milliseconds: float | None) -> str:
    return "-" if milliseconds is None else f"{milliseconds:.2f}"


def _table(head: list[str], rows: list[list[str]]) -> str:
    """Padded, so that it reads in a terminal too."""
    widths = [max(3, *map(len, column)) for column in zip(head, *rows, strict=True)]
    lines = [head, ["-" * width for width in widths], *rows]
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)


def printable(text: str) -> str:
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def _code(text: str) -> str:
    text = printable(text).replace("|", "\\|")
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"


def games_csv(games: Iterable[_Row], sides: Sequence[str] = SIDES) -> bytes:
    """With a byte-order mark, by which a spreadsheet knows UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    columns = ("mission", "pair", *sides, "winner", "reason", "turns", "actions")
    thought = list(itertools.product(sides, THOUGHT))
    writer.writerow([*columns, "forfeit", "why", *map("_".join, thought), "record"])
    for game in games:
        forfeit = game["forfeit"] or {}
        cells: Sequence[object] = [
            *(game[column] for column in columns),
            forfeit.get("kind"),
            forfeit.get("why"),
            *(round(game["thought"][side][key], 6) for side, key in thought),
            game["record"],
        ]
        writer.writerow(map(_cell, cells))
    return text.getvalue().encode("utf-8-sig")


def _cell(value: object) -> object:
    """An apostrophe keeps a spreadsheet from taking text for a formula, a number or a date."""
    if not isinstance(value, str) or not value:
        return value
    text = printable(value)
    return text if _PLAIN_START.match(text) and not _READ_AS_A_VALUE.fullmatch(text) else f"'{text}"
