"""The command group: it finds the commands, and turns the engine's errors into messages."""

from importlib import import_module, metadata
from typing import Any

import click

from hulkcore.cli.screen import harmless
from hulkcore.errors import HulkcoreError

PLUGINS = "hulkcore.commands"

_OWN = (
    *("arena", "bid", "check", "generate", "play", "render"),
    *("replay", "roster", "schema", "seat", "verify"),
)
"""Each is the name of a module here, and of the command in it."""


class Commands(click.Group):
    """Ours and the `hulkcore.commands` entry points, each imported only when it is used."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted({*_OWN, *self.commands, *metadata.entry_points(group=PLUGINS).names})

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _OWN and cmd_name not in self.commands:
            plugins = metadata.entry_points(group=PLUGINS)
            if cmd_name in plugins.names:
                return _load(plugins[cmd_name])
        # For a misspelt name, click suggests one of the commands that it holds.
        for name in [cmd_name] if cmd_name in _OWN else _OWN:
            self.add_command(getattr(import_module(f"{__package__}.{name}"), name))
        return self.commands.get(cmd_name)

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
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="hulkcore", message="hulkcore %(version)s")
def main() -> None:
    """Play, check and serve games of Space Hulk and Epic."""
