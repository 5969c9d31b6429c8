"""Find the mission and options, or read the record, that a command line names."""

import contextlib
import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import click

import hulkcore
from hulkcore.content import values
from hulkcore.errors import quoted, unknown
from hulkcore.game import engines, mission_files, record_files
from hulkcore.game.playback import ALL


def mission_source(argument: str) -> str | Path:
    """A file if there is one of that name, and else a built-in mission."""
    return _source(argument, "mission", mission_files.names())


def ruleset_source(argument: str | None) -> str | Path | None:
    """Likewise a file of house rules, or a built-in rule set."""
    built_in = (*hulkcore.ruleset_names(), *engines.rulesets())
    return None if argument is None else _source(argument, "rule set", built_in)


def _source(argument: str, what: str, built_in: Sequence[str]) -> str | Path:
    if os.path.isfile(argument):  # noqa: PTH113 - Path.is_file raises on an overlong name
        return Path(argument)
    if name := values.match(argument, built_in):
        return name
    if any(mark in argument for mark in "./\\"):
        return Path(argument)
    raise hulkcore.InvalidArgument(unknown(f"{what} or file", argument, built_in))


def option(setting: str) -> tuple[str, int | bool]:
    name, equals, text = setting.partition("=")
    value = values.whole_number(text) if equals else True
    if value is None:
        value = values.truth(text)
    if value is None:
        wanted = "NAME=NUMBER, NAME=true or NAME=false"
        raise hulkcore.InvalidArgument(f"an option is {wanted}, not {quoted(setting)}")
    return name.strip().replace("-", "_"), value


def read_record(path: Path) -> tuple[dict[str, Any], hulkcore.Game]:
    """The record, and its game at the last position."""
    with _naming(path):
        record = record_files.read(path)
        return record, hulkcore.replay(record)


def read_playback(path: Path) -> hulkcore.Playback:
    with _naming(path):
        return hulkcore.Playback(record_files.read(path))


def players(game: hulkcore.Game, flags: Mapping[str, str | None], *usual: str) -> dict[str, str]:
    """By side: what its flag names, or else the usual player. Another game's flag is refused."""
    sides = list(dict.fromkeys(seat["side"] for seat in game.seats))
    for flag, who in flags.items():
        if who is not None and flag not in sides:
            own = " and ".join(f"--{side}" for side in sides)
            raise click.UsageError(f"this game takes {own}, not --{flag}")
    given = {side: who for side, who in flags.items() if who is not None}
    return {side: given.get(side, who) for side, who in zip(sides, usual, strict=True)}


def viewpoint(playback: hulkcore.Playback, seat: str | None, show_all: bool) -> str | None:
    """What `--seat` and `--all` ask for. A side's name stands for its first seat."""
    if show_all and seat:
        raise click.UsageError("give --seat or --all, not both")
    wanted = ALL if show_all else seat and seat.lower()
    return next((each["name"] for each in playback.seats if each["side"] == wanted), wanted)


@contextlib.contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except hulkcore.InvalidRecord as error:
        raise hulkcore.InvalidRecord(f"{path}: {error}") from None
