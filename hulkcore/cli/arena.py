"""`hulkcore arena`: play a match between bots, and print its report."""

import importlib.util
import re
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from hulkcore import arena as matches
from hulkcore.arena import limits, plotting
from hulkcore.cli import loading, progress, signals
from hulkcore.cli.screen import Screen, harmless

_LABELLED = re.compile(r"([^=:/]+)=(.*)", re.DOTALL)
_IF_STOPPED = "Stopped. The same command plays on from here."
_FOLDER = click.Path(readable=False, path_type=Path)


@click.command(context_settings={"show_default": True})
@click.argument("bots", metavar="BOT BOT...", nargs=-1)
@click.option(
    "--mission",
    "-m",
    "missions",
    metavar="MISSION",
    multiple=True,
    help="A name or a file. It may be repeated.  [default: the first edition's six]",
)
@click.option("--ruleset", metavar="RULES", help="A rule set, or a file of house rules, to use.")
@click.option("--option", "options", metavar="NAME=VALUE", multiple=True, help="As max_turns=20.")
@click.option("--pairs", default=limits.DEFAULT_PAIRS, help="For every two bots, on each mission.")
@click.option("--seed", metavar="N", default="0", help="The same seed gives the same games.")
@click.option("--timeout", default=limits.DEFAULT_TIMEOUT, help="Seconds for one decision.")
@click.option("--max-actions", default=limits.DEFAULT_ACTIONS, help="Then a game is drawn.")
@click.option("--out", metavar="FOLDER", type=_FOLDER, help="[default: one named for the set-up]")
@click.option("--records/--no-records", default=True, help="Keep each game's record.")
@click.option("--plot/--no-plot", default=None, help="[default: if matplotlib is installed]")
@click.option("--workers", type=int, help="Games at once.  [default: one for each core]")
@click.option("--dask", metavar="ADDRESS", help="Play on the cluster with this scheduler.")
@click.option("--report", metavar="FOLDER", type=_FOLDER, help="Play nothing: report on a folder.")
def arena(
    bots: tuple[str, ...],
    missions: tuple[str, ...],
    ruleset: str | None,
    options: tuple[str, ...],
    plot: bool | None,
    report: Path | None,
    **settings: Any,
) -> None:
    """Play bots against each other, and rate them.

    A BOT is a name with any settings, as mcts:simulations=500, or your own class, as
    mine.py:MyBot. LABEL=BOT gives it a label. Games are in pairs, on one seed with the sides
    swapped. The same command again resumes a match, and a higher --pairs extends it.
    """
    if plot:
        plotting.require_matplotlib()
    if report is not None:
        source = click.get_current_context().get_parameter_source
        is_set = any(source(name) != ParameterSource.DEFAULT for name in settings)
        if bots or missions or ruleset or options or is_set:
            raise click.UsageError("--report takes no BOT, and no other flag but --plot")
        _show(matches.read(report), bool(plot))
        return
    if len(bots) < 2:
        raise click.UsageError("name two bots or more, as in: hulkcore arena heuristic random")
    with signals.as_exits(), progress.of_games(_IF_STOPPED) as tell:
        played = matches.run(
            list(map(_labelled, bots)),
            list(map(loading.mission_source, missions)) or None,
            ruleset=loading.ruleset_source(ruleset),
            options=dict(map(loading.option, options)),
            progress=tell,
            **settings,
        )
    _show(played, plot)
    click.echo(f"\nThe results are in {harmless(str(played.folder))}.", err=True)


def _labelled(text: str) -> str | tuple[str, str]:
    found = _LABELLED.fullmatch(text)
    return (found[1].strip(), found[2]) if found else text


def _show(report: matches.Report, plot: bool | None) -> None:
    screen = Screen()
    for line in report.markdown().splitlines():
        screen.say(line)
    if plot is None and importlib.util.find_spec("matplotlib") is None:
        click.echo("\nFor a plot too: pip install 'hulkcore[plot]'", err=True)
    elif plot is not False:
        report.plot(report.folder / "plot.png")
