"""A report as a picture: the ratings, and each pairing's scores by mission and side."""

import itertools
import warnings
from pathlib import Path
from typing import Any

from hulkcore.arena import tables
from hulkcore.arena.children import ArenaError
from hulkcore.arena.results import players_of
from hulkcore.errors import InvalidArgument

_Row = dict[str, Any]

_SERIES = (("#0072b2", "^", -0.22), ("#cc79a7", "v", 0.0), ("#222222", "o", 0.22))
"""For each side, and then for both."""
_LONGEST_LABEL = 36
_INCHES_WIDE = 8
_INCHES_A_ROW = 0.42
_ROWS_OF_MARGIN = 2.5
_MOST_ROWS = 200
"""Beyond this, a pairing's missions are shown only together."""


def require_matplotlib() -> Any:
    try:
        import matplotlib.figure
    except ImportError:
        raise ArenaError("a plot needs matplotlib: pip install 'hulkcore[plot]'") from None
    return matplotlib


def draw(summary: _Row, path: Path) -> None:
    matplotlib = require_matplotlib()
    if not summary["games"]:
        raise InvalidArgument("there is nothing to plot: no pair of games has been finished")
    with matplotlib.rc_context({"text.parse_math": False, "text.usetex": False}):
        panels = _panels(summary)
        rows = [len(summary["bots"]), *(len(scores) // len(_SERIES) for _, scores in panels)]
        height = _INCHES_A_ROW * (sum(rows) + _ROWS_OF_MARGIN * len(rows))
        figure = matplotlib.figure.Figure((_INCHES_WIDE, height), layout="constrained")
        top, *others = figure.subplots(len(rows), height_ratios=rows)
        _draw_ratings(top, summary)
        for axes, (title, scores) in zip(others, panels, strict=True):
            _draw_scores(axes, title, scores, summary["sides"])
        figure.legend(*others[0].get_legend_handles_labels(), loc="outside lower center", ncols=3)
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph .* missing")
            try:
                figure.savefig(path, dpi=110)
            except (OSError, ValueError) as error:
                raise InvalidArgument(f"cannot save a plot as {path}: {error}") from None


def _panels(summary: _Row) -> list[tuple[str, list[_Row]]]:
    scores = [row for row in summary["scores"] if row["games"]]
    if len({row["mission"] for row in scores} - {None}) == 1:
        scores = [row for row in scores if row["mission"] is not None]
    elif len(scores) > _MOST_ROWS * len(_SERIES):
        scores = [row for row in scores if row["mission"] is None]
    pairings = itertools.groupby(scores, lambda row: (row["bot"], row["against"]))
    return [(" against ".join(map(_short, pairing)), list(rows)) for pairing, rows in pairings]


def _draw_ratings(axes: Any, summary: _Row) -> None:
    bots = sorted(summary["bots"], key=lambda bot: -bot["rating"])
    _draw_points(axes, bots, "rating", 1, 0, color="#222222", marker="o")
    _dress(axes, [bot["bot"] for bot in bots], 0)
    axes.set_title(f"Ratings from {summary['games']:,} games, with 95% intervals", loc="left")
    axes.set_xlabel(f"Elo above {_short(summary['bots'][-1]['bot'])}")


def _draw_scores(axes: Any, title: str, scores: list[_Row], sides: list[str]) -> None:
    for side, (colour, marker, offset) in zip([*sides, None], _SERIES, strict=True):
        label = f"As {players_of(side)}" if side else "Both sides"
        rows = [row for row in scores if row["side"] == side]
        _draw_points(axes, rows, "score", 100, offset, color=colour, marker=marker, label=label)
    _dress(axes, [row["mission"] or "All" for row in rows], 50)
    axes.set_title(title, loc="left")
    axes.set(xlim=(-2, 102), xlabel="Score, %")


def _draw_points(
    axes: Any, rows: list[_Row], key: str, scale: float, offset: float, **style: str
) -> None:
    places = [place + offset for place in range(len(rows))]
    lows, highs = ([scale * row[f"{key}_interval"][end] for row in rows] for end in (0, 1))
    axes.hlines(places, lows, highs, color=style["color"])
    axes.plot([scale * row[key] for row in rows], places, linestyle="", **style)


def _dress(axes: Any, labels: list[str], even: float) -> None:
    axes.set_yticks(range(len(labels)), list(map(_short, labels)))
    axes.set_ylim(len(labels) - 0.5, -0.5)
    axes.axvline(even, color="#bbbbbb", linewidth=1, zorder=0)
    axes.spines[["top", "right"]].set_visible(False)


def _short(label: str) -> str:
    label, half = tables.printable(label), _LONGEST_LABEL // 2
    return label if len(label) <= _LONGEST_LABEL else f"{label[:half]}\u2026{label[-half:]}"
