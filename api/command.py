"""`hulkcore serve`."""

import dataclasses
import os
from typing import Any

import click

from .settings import InvalidSetting, Serving, Settings

_FIELDS = (*dataclasses.fields(Serving), *dataclasses.fields(Settings))


class _Setting(click.Option):
    def __init__(self, field: dataclasses.Field[Any]) -> None:
        self._kind = field.metadata["kind"]
        super().__init__(
            [_flag(field.name)],
            envvar=_variable(field.name),
            type=self._kind.parse,
            metavar=self._kind.metavar,
            multiple=self._kind.repeatable,
            default=field.default,
            show_default=bool(field.default),
            help=field.metadata["meaning"],
        )

    def resolve_envvar_value(self, ctx: click.Context) -> str | None:
        """To click, empty means unset: a secret that failed to load would open the server."""
        if self._kind.secret:
            return os.environ.get(str(self.envvar))
        return super().resolve_envvar_value(ctx)

    def get_error_hint(self, ctx: click.Context | None) -> str:
        return _names(str(self.name))


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _variable(name: str) -> str:
    return f"HULKCORE_{name.upper()}"


def _names(name: str) -> str:
    return f"{_flag(name)} (or {_variable(name)})"


@click.command(params=[_Setting(field) for field in _FIELDS])
@click.pass_obj
def serve(other_app: Any, /, **given: Any) -> None:
    """Serve the JSON API.

    Every flag can be an environment variable instead: --operator-key is HULKCORE_OPERATOR_KEY.
    Give the key and a database's password that way, since any user of the machine can read a
    command's flags.
    """
    try:
        serving = Serving(
            **{each.name: given.pop(each.name) for each in dataclasses.fields(Serving)}
        )
        settings = Settings(**given)
    except InvalidSetting as error:
        raise click.BadParameter(error.reason, param_hint=_names(error.name)) from None
    # Imported here, so that the other commands do not wait for gunicorn.
    from . import server
    from .operation.startup import CannotStart

    try:
        server.run(serving, settings, other_app or server.build_api)
    except CannotStart as error:
        raise click.ClickException(str(error)) from None
