"""The command group: it finds the commands, and turns the engine's errors into messages."""

from importlib import metadata
from typing import Any

import click

from hulkcore.cli.arena import arena
from hulkcore.cli.bid import bid
from hulkcore.cli.check import check
from hulkcore.cli.generate import generate
from hulkcore.cli.play import play
from hulkcore.cli.render import render
from hulkcore.cli.replay import replay
from hulkcore.cli.roster import roster
from hulkcore.cli.schema import schema
from hulkcore.cli.screen import harmless
from hulkcore.cli.seat import seat
from hulkcore.cli.verify import verify
from hulkcore.errors import HulkcoreError

PLUGINS = "hulkcore.commands"


class Commands(click.Group):
    """Also offers the `hulkcore.commands` entry points, each imported only when it is used."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted({*self.commands, *metadata.entry_points(group=PLUGINS).names})

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in self.commands:
            return self.commands[cmd_name]
        plugins = metadata.entry_points(group=PLUGINS)
        return _load(plugins[cmd_name]) if cmd_name in plugins.names else None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except HulkcoreError as error:
            lines = map(harmless, str(error).split("\n"))
            raise click.ClickException("\n".join(lines)) from error
        except OSError as error:
            if isinstance(error, BrokenPipeError):
                raise  # click leaves quietly
            raise click.ClickException(harmless(str(error))) from error


def _load(plugin: metadata.EntryPoint) -> click.Command:
    """A plugin that cannot be imported must not take `--help` down with it."""
    try:
        command: click.Command = plugin.load()
    except (ImportError, AttributeError) as error:
        problem = f"the {plugin.name} command cannot be loaded: {error}"

        @click.command(plugin.name, context_settings={"ignore_unknown_options": True})
        @click.argument("arguments", nargs=-1)
        def unavailable(arguments: tuple[str, ...]) -> None:
            """(Cannot be loaded.)"""
            raise click.ClickException(problem)

        return unavailable
    return command


@click.group(
    cls=Commands,
    commands=[arena, bid, check, generate, play, render, replay, roster, schema, seat, verify],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="hulkcore", message="hulkcore %(version)s")
def main() -> None:
    """Play, check and serve games of Space Hulk and Epic."""
