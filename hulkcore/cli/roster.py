"""`hulkcore roster`: show the force lists, price a roster, and field it in a mission."""

from collections.abc import Iterable
from pathlib import Path

import click

import hulkcore
from hulkcore.cli import loading, saving
from hulkcore.cli.screen import Screen
from hulkcore.content import values
from hulkcore.content.armoury import SIDES
from hulkcore.errors import unknown
from hulkcore.rosters import checking, types

_FILE = click.Path(readable=False, path_type=Path)
_limit = click.option("--limit", metavar="POINTS", help="In place of the roster's own limit.")


@click.group()
def roster() -> None:
    """Buy a force with points, and field it in a mission."""


@roster.command()
@click.argument("army", required=False)
def lists(army: str | None) -> None:
    """Show the ranks, squads and options of each army, or of ARMY."""
    every = {each["name"]: each for each in hulkcore.force_lists()}
    if army is not None:
        if (name := values.match(army, every)) is None:
            raise hulkcore.InvalidArgument(unknown("army", army, every))
        every = {name: every[name]}
    screen = Screen()
    for name, listed in every.items():
        screen.say(f'{listed["title"]}: army = "{name}"', "heading")
        for rule in listed["rules"]:
            screen.prose(f"{rule.capitalize()}.")
        _show_offers(screen, "rank", listed["ranks"])
        _show_offers(screen, "type", listed["squads"])


@roster.command()
@click.argument("file", type=_FILE)
@_limit
def check(file: Path, limit: str | None) -> None:
    """Price a roster, a TOML or JSON file, and name every fault."""
    checked = checking.check(file, limit)
    report, screen = checked.report(), Screen()
    if written := report["roster"]:
        screen.say(f"{written['name']}: {_points(report['points'])}", "heading")
        for squad in report["squads"]:
            screen.say(f"Squad {squad['name']}: {_points(squad['points'])}")
            _show_models(screen, squad["models"])
    checked.legal_army()
    screen.say("The roster is legal.", "heading")


@roster.command()
@click.argument("file", type=_FILE)
@click.argument("mission")
@click.argument("out", required=False, type=click.Path(allow_dash=True, path_type=Path))
@click.option(
    "--side",
    type=click.Choice(SIDES, case_sensitive=False),
    default=SIDES[0],
    show_default=True,
    help="Whose force it replaces.",
)
@_limit
@click.option("--overwrite", is_flag=True, help="Replace OUT if it exists.")
def field(
    file: Path, mission: str, out: Path | None, side: str, limit: float | None, overwrite: bool
) -> None:
    """Write MISSION with the roster in FILE in place of one side's force.

    It is written to OUT, or else printed: as TOML, unless OUT ends in .json.
    """
    source = loading.mission_source(mission)
    fielded = hulkcore.field_roster(file, source, side=side, limit=limit)
    text = hulkcore.format_mission(fielded)
    if out is None or out == Path("-"):
        click.echo(text.encode(), nl=False)
        return
    saving.require_free(out, overwrite, inputs=[file, source])
    saving.write_mission(out, fielded, text)
    Screen().say(f"Wrote {fielded['name']} to {out}.")


def _show_offers(screen: Screen, key: str, offers: list[types.ForceOffer]) -> None:
    screen.say()
    for offer in offers:
        price = _points(offer["points"])
        if offer["points_with_cards"] != offer["points"]:
            price += f", or {offer['points_with_cards']} with psychic cards"
        screen.say(f'{key} = "{offer["name"]}": {offer["title"]}, {price}')
        _show_models(screen, offer["models"])
        for option in offer["options"]:
            times = f" each, up to {option['most']}" if option["most"] > 1 else ""
            price = f"{_points(option['points'])}{times}"
            screen.prose(f'option "{option["name"]}": {option["title"]}, {price}', indent="    ")
    screen.say()


def _show_models(screen: Screen, models: Iterable[types.ArmedModels]) -> None:
    for each in models:
        spare = f"; reloads: {each['reloads']}" if each["reloads"] else ""
        arms = ", ".join(each["weapons"]) or "unarmed"
        screen.prose(f"{each['count']} {each['rank']} ({arms}{spare})", indent="  ")


def _points(points: float) -> str:
    return "1 point" if points == 1 else f"{points} points"
