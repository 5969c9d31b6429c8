"""`hulkcore check`: validate a mission or a rule set."""

from pathlib import Path
from typing import Any

import click

import hulkcore
from hulkcore.cli import briefing, house_rules, loading, status, symbols
from hulkcore.cli.board import point
from hulkcore.cli.display import Display
from hulkcore.cli.screen import Screen
from hulkcore.content import changes, files, rulesets


@click.command()
@click.argument("file")
@click.option("--ruleset", metavar="NAME|FILE", help="Check a mission under this rule set.")
def check(file: str, ruleset: str | None) -> None:
    """Validate a mission or house rules, and print a summary or every fault.

    FILE is a TOML or JSON file of either kind, or the name of a built-in mission.
    """
    found = loading.mission_source(file)
    # The file is read once, since it may be a pipe.
    given: Any = files.read(found) if isinstance(found, Path) else found
    if not changes.is_ruleset(given):
        _check_mission(hulkcore.Game(given, ruleset=loading.ruleset_source(ruleset), seed=0))
    elif ruleset is None:
        _check_ruleset(rulesets.check(given))
    else:
        raise click.UsageError("FILE is a rule set, so it takes no --ruleset")


def _check_ruleset(ruleset: rulesets.Ruleset) -> None:
    screen = Screen()
    house_rules.show(screen, ruleset)
    screen.say("The rule set is valid.", "heading")


def _check_mission(game: hulkcore.Game) -> None:
    mission, view, screen = game.mission, game.view(None), Screen()
    zones = (mission["areas"][squad["area"]] for squad in mission["squads"] if "area" in squad)
    marks = {point(square): symbols.DEPLOYMENT for zone in zones for square in zone["squares"]}
    briefing.show(screen, mission, view)
    Display(screen, mission).position(view, marks, with_panel="start" in mission)
    if game.is_over:
        screen.say(f"Note: the game ends as soon as it begins. {status.outcome(view)}", "warning")
    screen.say("The mission is valid.", "heading")
