"""`hulkcore render`: draw a mission, or a moment of a record, as SVG."""

from pathlib import Path

import click

import hulkcore
from hulkcore.cli import loading, saving
from hulkcore.game import rendering
from hulkcore.game.playback import ALL

_OTHER_FORMATS = (".png", ".jpg", ".jpeg", ".gif", ".pdf", ".toml", ".json")


@click.command()
@click.argument("source")
@click.argument("file", required=False, type=click.Path(readable=False, path_type=Path))
@click.option("--ruleset", metavar="NAME|FILE", help="Draw a mission under this rule set.")
@click.option("--action", type=int, metavar="N", help="Draw a record after this many actions.")
@click.option("--turn", type=int, metavar="N", help="Draw a record as this turn begins.")
@click.option(
    "--seat", metavar="SEAT", help="Show what this seat or side knew. [default: a spectator]"
)
@click.option("--all", "show_all", is_flag=True, help="Show both sides' secrets.")
@click.option("--overwrite", is_flag=True, help="Replace FILE if it exists.")
def render(
    source: str,
    file: Path | None,
    ruleset: str | None,
    action: int | None,
    turn: int | None,
    seat: str | None,
    show_all: bool,
    overwrite: bool,
) -> None:
    """Draw a mission, or a moment of a game's record, as SVG.

    SOURCE is a mission file, the name of a built-in mission, or a record, which is drawn as it
    ends unless a moment is named. The picture goes to FILE, or else to standard output.
    """
    given, rules = loading.mission_source(source), loading.ruleset_source(ruleset)
    target = None if file == Path("-") else file
    if target is not None:
        saving.require_free(target, overwrite, inputs=(given, rules))
        if target.suffix.lower() in _OTHER_FORMATS:
            raise hulkcore.InvalidArgument(f"a picture is SVG, so {target} should end in .svg")
    subject = rendering.opened(given, rules)
    if isinstance(subject, hulkcore.Playback):
        seat = loading.viewpoint(subject, seat, show_all)
    elif show_all:
        seat = seat or ALL
    picture = hulkcore.render(subject, seat=seat, action=action, turn=turn)
    if target is None:
        click.echo(picture, nl=False)
    else:
        saving.write(target, picture)
