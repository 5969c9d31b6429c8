"""`hulkcore bid`: two players at one terminal bid for the Marines, and then play."""

import getpass
import sys
import tempfile
from pathlib import Path

import click

import hulkcore
from hulkcore.bots import naming
from hulkcore.cli import loading, saving, signals
from hulkcore.cli.play import HUMAN, play
from hulkcore.cli.screen import Screen
from hulkcore.rosters import house
from hulkcore.rosters.bidding import GUEST, HOST


@click.command()
@click.argument("mission")
@click.option("--guest", metavar="WHO", default=HUMAN, show_default=True, help="human, or a bot.")
@click.option("--seed", metavar="N", help="The same seed gives the same dice, and a bot's bids.")
@click.option("--option", "settings", metavar="NAME=VALUE", multiple=True, help="As max_turns=20.")
@click.option(
    "--save",
    metavar="FILE",
    type=click.Path(readable=False, path_type=Path),
    help="Keep the game's record in this file.",
)
@click.pass_context
def bid(
    context: click.Context,
    mission: str,
    guest: str,
    seed: str | None,
    settings: tuple[str, ...],
    save: Path | None,
) -> None:
    """Bid in secret for the Marines, and play.

    The host and the guest each type a number of points, which is not shown. The lower bidder
    plays the Marines in MISSION, with a roster of at most that many points.
    """
    source = loading.mission_source(mission)
    bidding, screen = hulkcore.Bidding(source), Screen()
    is_bot = _is_bot(guest)
    _try_settings(source, seed, settings, save)
    with signals.as_exits():
        winner = _take_bids(bidding, is_bot, seed, screen)
        fielded = bidding.field() if is_bot and winner == GUEST else _take_roster(bidding, screen)
    marines, stealers = (guest, HUMAN) if winner == GUEST else (HUMAN, guest)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "mission.toml")
        saving.write(path, hulkcore.format_mission(fielded))
        given = {"seed": seed, "settings": settings, "save": save}
        context.invoke(play, mission=str(path), marines=marines, stealers=stealers, **given)


def _is_bot(guest: str) -> bool:
    named = naming.parse(guest, also=(HUMAN,))
    if named.is_built_in and named.source == HUMAN:
        return False
    named.create(0)  # so that a faulty one is refused before anyone has bid
    return True


def _try_settings(
    mission: str | Path, seed: str | None, settings: tuple[str, ...], save: Path | None
) -> None:
    """A mistake that came to light after the bids were opened would have spoilt them."""
    trial = house.trial(hulkcore.load_mission(mission))
    hulkcore.Game(trial, seed=seed, options=dict(map(loading.option, settings)))
    if save is not None:
        saving.require_unused(save, "choose another name")


def _take_bids(bidding: hulkcore.Bidding, is_bot: bool, seed: str | None, screen: Screen) -> str:
    """Returns the winner."""
    view = bidding.view()
    usual = view["usual_points"]
    worth = "" if usual is None else f" The mission's own are worth {usual}."
    screen.prose(f"The lower bid plays the Marines. The least is {view['least']} points.{worth}")
    while view["marines"] is None:
        _take_bid(bidding, HOST, screen)
        if is_bot:
            bidding.bid_for_bot(GUEST, seed=seed)
        else:
            _take_bid(bidding, GUEST, screen)
        view = bidding.view()
        opened = view["opened"] or {}
        verdict = f"The {view['marines']} plays the Marines." if view["marines"] else "Bid again."
        screen.say(f"The host bid {opened[HOST]}, and the guest {opened[GUEST]}. {verdict}")
    return view["marines"]


def _take_bid(bidding: hulkcore.Bidding, bidder: str, screen: Screen) -> None:
    while True:
        try:
            return bidding.bid(bidder, _secret(f"The {bidder}'s bid (not shown): "))
        except hulkcore.InvalidArgument as error:
            screen.say(f"{str(error).capitalize()}.", "refusal")


def _secret(prompt: str) -> str:
    try:
        if sys.stdin is None:
            raise EOFError
        if sys.stdin.isatty():
            return getpass.getpass(prompt)
        answer = input(prompt)
    except EOFError:
        raise click.Abort from None
    click.echo()
    return answer.lstrip("\ufeff")


def _take_roster(bidding: hulkcore.Bidding, screen: Screen) -> hulkcore.Mission:
    prompt = f"A roster file of up to {bidding.view()['points']} points, or Enter for the house's: "
    while (name := screen.ask(prompt)) is not None:
        try:
            return bidding.field(Path(name.strip("'\"")) if name else None)
        except hulkcore.InvalidRoster as error:
            for line in str(error).split("\n"):
                screen.say(line, "refusal")
    raise click.Abort
