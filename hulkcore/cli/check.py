"""`hulkcore check`: validate a mission or a rule set."""

from typing import Any

import click
from click.core import ParameterSource

import hulkcore
from hulkcore.arena import limits
from hulkcore.arena.balance import Trial
from hulkcore.cli import balance, fronts, house_rules, loading, signals
from hulkcore.cli.screen import Screen
from hulkcore.content import changes, files, missions, rulesets
from hulkcore.game import engines, mission_files

_USUAL_BOT = f"  [default: {limits.BALANCE_BOT}]"
_SETTINGS = ("games", "seed", "workers")


@click.command(context_settings={"show_default": True})
@click.argument("file")
@click.option("--ruleset", metavar="NAME|FILE", help="Check a mission under this rule set.")
@click.option("--option", "options", metavar="NAME=VALUE", multiple=True, help="As max_turns=20.")
@click.option("--balance", "is_balance", is_flag=True, help="Have bots estimate which side wins.")
@click.option("--games", default=limits.DEFAULT_BALANCE_GAMES, help="How many the bots play.")
@click.option("--marines", metavar="BOT", help=f"The Marines' bot.{_USUAL_BOT}")
@click.option("--stealers", metavar="BOT", help=f"The Stealers' bot.{_USUAL_BOT}")
@click.option("--imperial", metavar="BOT", help=f"The Imperial bot, in Epic.{_USUAL_BOT}")
@click.option("--rebel", metavar="BOT", help=f"The Rebel bot, in Epic.{_USUAL_BOT}")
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
    text = mission_files.text_of(loading.mission_source(file))  # once, since it may be a pipe
    given: Any = files.parse(text)
    missions.refuse_a_record(given)  # its `options` would pass it for a rule set
    if changes.is_ruleset(given) and ("extends" in given or not engines.of_record(given)):
        flags = {"ruleset": ruleset is not None, "option": options, "balance": is_balance}
        if flag := next(filter(flags.get, flags), None):
            raise click.UsageError(f"FILE is a rule set, so it takes no --{flag}")
        _check_ruleset(given, text)
        return
    rules, chosen = loading.ruleset_source(ruleset), dict(map(loading.option, options))
    game = hulkcore.Game(mission_files.from_text(text, rules), options=chosen, seed=0)
    asked = {name: settings.pop(name) for name in _SETTINGS}
    players = loading.players(game, settings, limits.BALANCE_BOT, limits.BALANCE_BOT)
    with signals.as_exits():
        trial = Trial(game, players, **asked) if is_balance else None
        _check_mission(game)
        if trial is not None:
            balance.play_and_show(trial)


def _check_ruleset(given: Any, text: str) -> None:
    screen = Screen()
    if other := engines.of_ruleset(given):
        changed = other.missions.read_house_rules(text)
        house_rules.show(
            screen, changed.get("title", "House rules"), changed.pop("extends"), changed
        )
    else:
        ruleset = rulesets.check(given)
        house_rules.show(screen, ruleset.title, ruleset.name, ruleset.house_rules)
    screen.say("The rule set is valid.", "heading")


def _check_mission(game: hulkcore.Game) -> None:
    view, screen = game.view(None), Screen()
    display = fronts.display(screen, game.mission)
    display.briefing(view)
    display.opening(view)
    if game.is_over:
        screen.say(f"Note: the game ends as soon as it begins. {display.result(view)}", "warning")
    screen.say("The mission is valid.", "heading")
