"""Check what was asked for, and list the games that it means."""

import contextlib
import functools
import hashlib
import itertools
import json
import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hulkcore import integers
from hulkcore.arena import limits, sources
from hulkcore.arena.entrants import Entrant, Entry
from hulkcore.arena.referee import Fixture
from hulkcore.arena.results import FORMAT, Pairing, sides_of
from hulkcore.bots import checks, naming
from hulkcore.content import missions, rulesets, values
from hulkcore.errors import Fault, InvalidArgument, InvalidMission, quoted
from hulkcore.game import engines, mission_files, storage, types
from hulkcore.game.game import Game

Player = str | type


@dataclass(frozen=True)
class Plan:
    entries: dict[str, Entry]
    headers: dict[str, types.Header]
    """Each mission, with its rule set and options."""
    seed: str
    timeout: float
    max_actions: int

    @functools.cached_property
    def model(self) -> Game:
        """A game of the first mission. The others have the same sides."""
        header = next(iter(self.headers.values()))
        return Game(header["mission"], options=header["options"], seed=0)

    def setup(self) -> dict[str, Any]:
        """All that decides a game's result. Games are mixed only if they share it."""
        setup = {
            "format": FORMAT,
            "bots": {label: _identity(entry) for label, entry in self.entries.items()},
            "missions": {
                label: {"options": header["options"], "mission": header["mission"]}
                for label, header in self.headers.items()
            },
            "sides": sides_of(self.model),
            "seed": self.seed,
            "timeout": self.timeout,
            "max_actions": self.max_actions,
            "engine": sources.of_engine(),
        }
        return dict(json.loads(json.dumps(setup)))

    def pairings(self, pairs: int) -> Iterator[Pairing]:
        """A pair of every mission at a time, so that a match that is stopped is balanced."""
        for pair, mission in itertools.product(range(1, pairs + 1), self.headers):
            for first, second in itertools.permutations(self.entries, 2):
                yield Pairing(mission, pair, first, second)

    def seed_of(self, pairing: Pairing) -> str:
        return digest([self.seed, pairing.mission, pairing.pair])[:32]

    def fixture(self, pairing: Pairing, wants_record: bool) -> Fixture:
        header, (first, second) = self.headers[pairing.mission], sides_of(self.model)
        return Fixture(
            engine=sources.of_engine(),
            mission=header["mission"],
            options=header["options"],
            seed=self.seed_of(pairing),
            bots={first: self.entries[pairing.first], second: self.entries[pairing.second]},
            timeout=self.timeout,
            max_actions=self.max_actions,
            wants_record=wants_record,
        )


def digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()


def count(name: str, given: object, most: int) -> int:
    number = integers.whole(given)
    if number is None or not 1 <= number <= most:
        raise InvalidArgument(f"{name} is a whole number from 1 to {most:,}, not {quoted(given)}")
    return number


def seconds(given: object) -> float:
    if isinstance(given, int | float) and given is not True and 0 < given <= limits.TIMEOUT:
        return float(given)
    rule = f"above 0 and at most {limits.TIMEOUT:,} seconds"
    raise InvalidArgument(f"timeout is {rule}, not {quoted(given)}")


def headers(
    given: Sequence[missions.Source] | missions.Source | None,
    ruleset: rulesets.Source | None,
    options: Mapping[str, int | bool] | None,
) -> dict[str, types.Header]:
    if given is None:
        other = engines.of_ruleset(ruleset)
        given = list(other.missions.names() if other else limits.DEFAULT_MISSIONS)
    listed: list[Any] = list(given) if values.is_list(given) else [given]
    if not 1 <= len(listed) <= limits.MISSIONS:
        raise InvalidArgument(f"a match has 1 to {limits.MISSIONS} missions, not {len(listed)}")
    found: dict[str, types.Header] = {}
    for source in listed:
        header = _header(source, ruleset, options)
        name = _mission_name(source) or header["mission"]["name"]
        if name in found and found[name]["mission"] == header["mission"]:
            raise InvalidArgument(f"the mission {quoted(name)} is given twice")
        if any(engines.of_record(each) != engines.of_record(header) for each in found.values()):
            games = f"{quoted(name)} and {quoted(next(iter(found)))} are of different games"
            raise InvalidArgument(f"{games}, and one rating cannot cover both: play two matches")
        found[_unused(name, found)] = header
    return found


def _header(
    source: missions.Source,
    ruleset: rulesets.Source | None,
    options: Mapping[str, int | bool] | None,
) -> types.Header:
    name = _mission_name(source) or "a mission"
    try:
        return storage.header(Game(source, ruleset=ruleset, options=options))
    except InvalidMission as error:
        faults = [Fault(f"{name}: {where}", message) for where, message in error.faults]
        raise type(error)(faults) from None
    except InvalidArgument as error:
        raise InvalidArgument(f"{name}: {error}") from None


def _mission_name(source: object) -> str | None:
    if isinstance(source, os.PathLike):
        return Path(source).stem
    return values.match(source, mission_files.names())


def entries(
    given: Sequence[Player | tuple[str, Player]] | Mapping[str, Player],
) -> dict[str, Entry]:
    """Runs no user's code."""
    listed = list(given.items()) if isinstance(given, Mapping) else given
    if not values.is_list(listed) or not 2 <= len(listed) <= limits.BOTS:
        raise InvalidArgument(f"a match has a list of 2 to {limits.BOTS} bots, not {quoted(given)}")
    found: dict[str, Entry] = {}
    for each in listed:
        label, player = each if isinstance(each, tuple) and len(each) == 2 else (None, each)
        named = _named(player)
        if label is None:
            label = _unused(name_of(player), found)
        _check_label(label, found)
        twin = sum(entry["named"] == list(named) for entry in found.values())
        found[label] = Entry(
            label=label, named=list(named), twin=twin, folder=str(Path.cwd()), files=[]
        )
    return found


def name_of(player: Player) -> str:
    return player.strip() if isinstance(player, str) else player.__name__


def try_out(entry: Entry, model: Game) -> None:
    """Make the bot once, and note its files. A user's code is never run in this process."""
    named = naming.Named(*entry["named"])
    if named.is_built_in:
        checks.require_playable(named.source, model)
        named.create(0)
        return
    with contextlib.closing(Entrant(entry)) as entrant:
        entry["files"] = entrant.start()


def _named(player: object) -> naming.Named:
    if isinstance(player, str):
        named = naming.parse(player)
    elif isinstance(player, type):
        named = _named_class(player)
    else:
        raise InvalidArgument(f"a bot is given as a name or a class, not as {quoted(player)}")
    if named.is_file:
        return named._replace(source=os.path.realpath(os.path.expanduser(named.source)))  # noqa: PTH111
    return named


def _named_class(player: type) -> naming.Named:
    module, name = player.__module__, player.__qualname__
    source = getattr(sys.modules[module], "__file__", "") if module == "__main__" else module
    if "<locals>" in name or (module == "__main__" and not naming.is_python_file(source)):
        raise InvalidArgument(f"other processes cannot import {name}: put it at a .py file's top")
    return naming.Named(source, name, {})


def _check_label(label: object, taken: Mapping[str, object]) -> None:
    if not (isinstance(label, str) and label.isprintable() and label.strip()):
        raise InvalidArgument(f"a bot's label is printable text, not {quoted(label)}")
    if len(label) > limits.LABEL_LENGTH:
        rule = f"at most {limits.LABEL_LENGTH} characters"
        raise InvalidArgument(f"give the bot {quoted(label)} a label of {rule}")
    if label in taken:
        raise InvalidArgument(f"two bots have the label {quoted(label)}")


def _unused(name: str, taken: Mapping[str, object]) -> str:
    names = itertools.chain([name], (f"{name} #{number}" for number in itertools.count(2)))
    return next(each for each in names if each not in taken)


def _identity(entry: Entry) -> dict[str, Any]:
    """Without a file's folder, so that a project may be moved."""
    named = naming.Named(*entry["named"])
    return {
        "source": Path(named.source).name,
        "class": named.class_name,
        "settings": named.settings,
        "code": sources.hashes(entry["files"]),
    }
