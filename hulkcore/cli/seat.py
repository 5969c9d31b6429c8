"""`hulkcore seat`: let a bot on this machine play one seat of a server's game."""

import copy
import random
import re
from pathlib import Path
from typing import TYPE_CHECKING

import click
from click.core import ParameterSource

import hulkcore
from hulkcore.bots import naming
from hulkcore.cli import signals, tokens
from hulkcore.cli.screen import Screen
from hulkcore.game import seeds, summaries

if TYPE_CHECKING:
    from hulkcore.client import Client, RemoteGame

_TOKEN_VARIABLE = "HULKCORE_TOKEN"
_LINK = re.compile(r"(?P<server>.+)/v1/games/(?P<game>[\w-]+)(?:/seats/(?P<seat>[\w-]+))?/?")
_RESUME = "The seat is still yours: the same command plays on."


@click.command()
@click.argument("url")
@click.argument("bot")
@click.option("--token", metavar="TOKEN", envvar=_TOKEN_VARIABLE, help=f"Or set {_TOKEN_VARIABLE}.")
@click.option(
    "--token-file",
    metavar="FILE",
    type=click.Path(readable=False, allow_dash=True, path_type=Path),
    help="Holds the token, or is given a claimed seat's. - is standard input.",
)
@click.option("--seed", metavar="N", help="The same seed gives the same choices.")
@click.option(
    "--patience",
    metavar="SECONDS",
    default=60.0,
    show_default=True,
    help="How long to wait for a server that is down.",
)
@click.option("--quiet", is_flag=True, help="Print no events.")
def seat(
    url: str,
    bot: str,
    token: str | None,
    token_file: Path | None,
    seed: str | None,
    patience: float,
    quiet: bool,
) -> None:
    """Seat a local bot in a server's game.

    URL is the game's, as http://127.0.0.1:8000/v1/games/ID. With /seats/SEAT at its end, that open
    seat is claimed, and its token is kept in a file. BOT is a name with any settings, as
    mcts:seconds=0.5, or your own, as mine.py:MyBot.
    """
    if (link := _LINK.fullmatch(url.strip())) is None:
        raise click.UsageError("URL is like http://127.0.0.1:8000/v1/games/ID[/seats/SEAT]")
    source = click.get_current_context().get_parameter_source("token")
    if token_file is not None and source == ParameterSource.COMMANDLINE:
        raise click.UsageError("give --token or --token-file, not both")
    text, screen = seeds.given_or_fresh(seed), Screen()
    with signals.as_exits(), _client(link["server"], patience) as client:
        player = _Guarded(naming.parse(bot).create(random.Random(text).getrandbits(62)))
        given = None if token_file else token
        game = _seated(client, link["game"], link["seat"], given, token_file, screen)
        _play(game, player, text, screen, quiet)


def _client(server: str, patience: float) -> "Client":
    try:
        from hulkcore.client import Client
    except ModuleNotFoundError as error:
        raise click.ClickException(str(error)) from None
    return Client(server, patience=patience)


def _seated(
    client: "Client",
    game_id: str,
    name: str | None,
    token: str | None,
    path: Path | None,
    screen: Screen,
) -> "RemoteGame":
    if token is None and name is not None:
        path = path or Path(f"hulkcore-{game_id}-{name}.token")
        if tokens.is_free(path):
            with tokens.kept_in(path) as keep:
                token = client.claim(game_id, name).token
                keep(token or "")
            screen.say(f"The seat is claimed, and its token is in {path}.")
    if token is None and path is not None:
        token = tokens.read(path)
    game = client.game(game_id, token)
    view = game.view()
    if view["seat"] is None:
        problem = f"this needs a seat's token, in {_TOKEN_VARIABLE} or --token-file"
        links = [f"{game.url}/seats/{each}" for each in view.get("open_seats", ())]
        raise hulkcore.InvalidArgument("; or claim ".join([problem, *links]))
    if name not in (None, view["seat"]):
        raise hulkcore.InvalidArgument(f"the token is for the seat {view['seat']}, not {name}")
    screen.say(f"Playing {view['seat']} in {summaries.title(game.mission())} at {game.url}")
    return game


def _play(game: "RemoteGame", bot: "_Guarded", seed: str, screen: Screen, quiet: bool) -> None:
    def tell(event: hulkcore.Event) -> None:
        screen.say(event["text"])

    try:
        view = game.play(bot, seed=seed, on_event=None if quiet else tell)
    except SystemExit:
        screen.say(f"Stopped. {_RESUME}")
        raise
    result = view["result"]
    assert result is not None
    verdict = summaries.winning(result["winner"]) if result["winner"] else "drawn"
    screen.say(f"Result after {view['version']} actions: {verdict} ({result['reason']}).")


class _Guarded:
    """Tells a bot's own failure from the server's."""

    def __init__(self, bot: hulkcore.bots.Bot) -> None:
        self._bot = bot

    def choose(self, game: hulkcore.Game) -> hulkcore.Action:
        before = copy.copy(game)  # the bot may play on the game itself
        try:
            action = self._bot.choose(game)
        except Exception as error:
            problem = f"the bot failed: {naming.described(error)}"
            raise hulkcore.InvalidArgument(f"{problem}\n{_RESUME}") from error
        try:
            before.apply(action)
        except hulkcore.IllegalAction as error:
            problem = f"the bot chose no legal action: {error}"
            raise hulkcore.InvalidArgument(f"{problem}\n{_RESUME}") from None
        return action
