"""`hulkcore check`: validate a mission."""

import click

import hulkcore
from hulkcore.cli import briefing, loading, status, symbols
from hulkcore.cli.board import point
from hulkcore.cli.display import Display
from hulkcore.cli.screen import Screen


@click.command()
@click.argument("file")
@click.option("--ruleset", metavar="NAME", help="Check it under this rule set, not its own.")
def check(file: str, ruleset: str | None) -> None:
    """Validate a mission, and print its summary or every fault.

    FILE is a TOML or JSON mission, or the name of a built-in one.
    """
    game = hulkcore.Game(loading.mission_source(file), ruleset=ruleset, seed=0)
    mission, view, screen = game.mission, game.view(None), Screen()
    zones = (mission["areas"][squad["area"]] for squad in mission["squads"] if "area" in squad)
    marks = {point(square): symbols.DEPLOYMENT for zone in zones for square in zone["squares"]}
    briefing.show(screen, mission, view)
    Display(screen, mission).position(view, marks, with_panel="start" in mission)
    if game.is_over:
        screen.say(f"Note: the game ends as soon as it begins. {status.outcome(view)}", "warning")
    screen.say("The mission is valid.", "heading")
