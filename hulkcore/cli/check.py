"""`hulkcore check`: validate a mission or a rule set."""

from typing import Any

import click
from click.core import ParameterSource

import hulkcore
from hulkcore.arena import limits
from hulkcore.arena.balance import Trial
from hulkcore.cli import balance, briefing, house_rules, loading, signals, symbols
from hulkcore.cli.board import point
from hulkcore.cli.display import Display
from hulkcore.cli.screen import Screen
from hulkcore.content import changes, features, files, missions, rulesets
from hulkcore.game import summaries


@click.command(context_settings={"show_default": True})
@click.argument("file")
@click.option("--ruleset", metavar="NAME|FILE", help="Check a mission under this rule set.")
@click.option("--option", "options", metavar="NAME=VALUE", multiple=True, help="As max_turns=20.")
@click.option("--balance", "is_balance", is_flag=True, help="Have bots estimate which side wins.")
@click.option("--games", default=limits.DEFAULT_BALANCE_GAMES, help="How many the bots play.")
@click.option("--marines", metavar="BOT", default=limits.BALANCE_BOT, help="The Marines' bot.")
@click.option("--stealers", metavar="BOT", default=limits.BALANCE_BOT, help="The Stealers' bot.")
@click.option("--seed", metavar="N", default="0", help="The same seed gives the same games.")
@click.option("--workers", type=int, help="Games at once.  [default: one for each core]")
def check(
    file: str, ruleset: str | None, options: tuple[str, ...], is_balance: bool, **settings: Any
) -> None:
    """Validate a mission or house rules, and print a summary or every fault.

    FILE is a TOML or JSON file of either kind, or the name of a built-in mission. With
    --balance, bots then play the mission many times, to estimate how often each side wins.
    """
    source = click.get_current_context().get_parameter_source
    for name in settings:
        if not is_balance and source(name) != ParameterSource.DEFAULT:
            raise click.UsageError(f"--{name} is for --balance")
    text = missions.text_of(loading.mission_source(file))  # once, since it may be a pipe
    given: Any = files.parse(text)
    if changes.is_ruleset(given):
        flags = {"ruleset": ruleset is not None, "option": options, "balance": is_balance}
        if flag := next(filter(flags.get, flags), None):
            raise click.UsageError(f"FILE is a rule set, so it takes no --{flag}")
        _check_ruleset(rulesets.check(given))
        return
    rules, chosen = loading.ruleset_source(ruleset), dict(map(loading.option, options))
    game = hulkcore.Game(missions.from_text(text, rules), options=chosen, seed=0)
    with signals.as_exits():
        trial = Trial(game, **settings) if is_balance else None
        _check_mission(game)
        if trial is not None:
            balance.play_and_show(trial)


def _check_ruleset(ruleset: rulesets.Ruleset) -> None:
    screen = Screen()
    house_rules.show(screen, ruleset)
    screen.say("The rule set is valid.", "heading")


def _check_mission(game: hulkcore.Game) -> None:
    mission, view, screen = game.mission, game.view(None), Screen()
    zones = (mission["areas"][squad["area"]] for squad in mission["squads"] if "area" in squad)
    squares = {point(square) for zone in zones for square in zone["squares"]}
    squares -= features.squares_of(mission, features.NOT_FOR_DEPLOYMENT)
    marks = dict.fromkeys(squares, symbols.DEPLOYMENT)
    briefing.show(screen, mission, view)
    Display(screen, mission).position(view, marks, with_panel="start" in mission)
    if game.is_over:
        screen.say(
            f"Note: the game ends as soon as it begins. {summaries.outcome(view)}", "warning"
        )
    screen.say("The mission is valid.", "heading")
