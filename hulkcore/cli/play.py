"""`hulkcore play`: set up a game, seat its players, and keep it safe when they stop."""

import itertools
import random
import shlex
from collections.abc import Iterable
from pathlib import Path

import click

import hulkcore
from hulkcore.bots import checks, naming
from hulkcore.cli import loading, saving, signals
from hulkcore.cli.screen import Screen
from hulkcore.cli.table import Table
from hulkcore.content import missions
from hulkcore.content.armoury import SIDES
from hulkcore.content.seating import SEAT_OPTIONS
from hulkcore.game import mission_files

HUMAN = "human"

_OPPONENT = "heuristic"
_FILE = click.Path(readable=False, path_type=Path)


@click.command()
@click.argument("mission", required=False)
@click.option("--ruleset", metavar="RULES", help="A rule set, or a file of house rules, to use.")
@click.option("--roster", metavar="FILE", type=_FILE, help="A force to replace the Marines' own.")
@click.option("--enemy-roster", metavar="FILE", type=_FILE, help="Likewise for the other side.")
@click.option("--marines", metavar="WHO", help=f"human, or a bot.  [default: {HUMAN}]")
@click.option("--stealers", metavar="WHO", help=f"Likewise.  [default: {_OPPONENT}]")
@click.option("--imperial", metavar="WHO", help=f"Likewise, in Epic.  [default: {HUMAN}]")
@click.option("--rebel", metavar="WHO", help=f"Likewise, in Epic.  [default: {_OPPONENT}]")
@click.option("--seed", metavar="N", help="The same seed gives the same dice and bots.")
@click.option("--option", "settings", metavar="NAME=VALUE", multiple=True, help="As max_turns=20.")
@click.option("--save", metavar="FILE", type=_FILE, help="Keep the game's record in this file.")
@click.option("--overwrite", is_flag=True, help="Let --save replace a file that exists.")
@click.option("--resume", metavar="FILE", type=_FILE, help="Play on from a record, and update it.")
def play(
    mission: str | None,
    ruleset: str | None,
    roster: Path | None,
    enemy_roster: Path | None,
    seed: str | None,
    settings: tuple[str, ...],
    save: Path | None,
    overwrite: bool,
    resume: Path | None,
    **flags: str | None,
) -> None:
    """Play a game in the terminal.

    MISSION is a built-in mission, such as suicide-mission or Epic's engage-and-destroy, or a TOML
    or JSON file. For a side with several seats, WHO is one player for them all, or one for each,
    as in human,heuristic. A bot is a level (easy, normal or hard), a name with any settings, as
    mcts:seconds=0.5, or your own, as mine.py:MyBot.
    """
    if resume is not None:
        if settings or (mission, ruleset, seed) != (None, None, None):
            raise click.UsageError("--resume takes no MISSION, --ruleset, --seed or --option")
        if roster or enemy_roster:
            raise click.UsageError("--resume takes no roster: the record has its forces")
        _, game = loading.read_record(resume)
    elif mission is not None:
        options = dict(map(loading.option, settings))
        source = _fielded(loading.mission_source(mission), (roster, enemy_roster))
        rules = loading.ruleset_source(ruleset)
        game = hulkcore.Game(source, ruleset=rules, seed=seed, options=options)
    else:
        known = ", ".join(mission_files.names())
        raise click.UsageError(f"name a mission file or one of {known}; or give --resume FILE")
    named = loading.players(game, flags, HUMAN, _OPPONENT)
    players = {side: _players(who) for side, who in named.items()}
    seated = [pair for side, team in players.items() for pair in _seated(game, side, team)]
    bots = {seat: _bot(who, game, seat) for seat, who in seated if who != HUMAN}
    if save is not None and save != resume and not overwrite:
        saving.require_unused(save, "add --overwrite to replace it, or --resume it")
    saver = saving.Saver(game, save or resume, is_saved=save is None)
    saver.keep_up()
    table = Table(game, bots, Screen(), saver)
    try:
        with signals.as_exits():
            table.play()
    finally:
        if saver.path or (table.has_human_acted and not game.is_over):
            _save_and_say_so(game, saver, players)


def _fielded(mission: missions.Source, rosters: Iterable[Path | None]) -> missions.Source:
    for side, roster in zip(SIDES, rosters, strict=True):
        if roster is not None:
            mission = hulkcore.field_roster(roster, mission, side=side)
    return mission


def _players(given: str) -> list[str]:
    return [_player(each) for each in naming.split(given)]


def _seated(game: hulkcore.Game, side: str, team: list[str]) -> list[tuple[str, str]]:
    seats = [seat["name"] for seat in game.seats if seat["side"] == side]
    if len(team) not in (1, len(seats)):
        problem = f"--{side} names {len(team)} players for the seats: {', '.join(seats)}"
        if (option := SEAT_OPTIONS.get(side)) in game.view(None)["options"]:
            problem += f"; a new game takes --option {option}={len(team)}"
        raise hulkcore.InvalidArgument(problem)
    return list(zip(seats, itertools.cycle(team)))


def _player(given: str) -> str:
    named = naming.parse(given, also=(HUMAN,))
    if named.source != HUMAN or not named.is_built_in:
        return given.strip()
    if named.settings:
        raise hulkcore.InvalidArgument("a human takes no settings")
    return HUMAN


def _bot(name: str, game: hulkcore.Game, seat: str) -> hulkcore.bots.Bot:
    """Its seed follows from the game's, so that one seed repeats the whole game."""
    seed = random.Random(f"{game.record()['seed']}:{seat}:{game.version}").getrandbits(62)
    named = naming.parse(name)
    if named.is_built_in:
        checks.require_playable(named.source, game)
    return named.create(seed)


def _save_and_say_so(
    game: hulkcore.Game, saver: saving.Saver, players: dict[str, list[str]]
) -> None:
    path = saver.rescue()
    seats = (word for side, team in players.items() for word in (f"--{side}", ",".join(team)))
    command = shlex.join(["hulkcore", "play", "--resume", str(path), *seats])
    advice = "" if game.is_over else f" Play on with: {command}"
    Screen().say(f"The game is saved in {path}.{advice}")
