"""Find a mission by name, path or mapping, check it, and return its normal form."""

import functools
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, cast

from hulkcore.content import (
    access,
    changes,
    defaults,
    document,
    drawing,
    features,
    fields,
    files,
    forces,
    formats,
    limits,
    others,
    outline,
    packaged,
    psychic,
    rulesets,
    switches,
    terrain,
    values,
    victory,
)
from hulkcore.content.fields import Fields
from hulkcore.errors import Fault, InvalidMission, unknown
from hulkcore.kernels import plain

Source = str | os.PathLike[str] | Mapping[str, object]

SCHEMA_KEY = "$schema"
"""It tells a text editor where the JSON Schema is, and means nothing here."""

_KEYS_OF_A_RECORD = ("mission", "actions", "events")


class Reading(NamedTuple):
    mission: document.Mission | None
    """With faults, it holds stand-ins for what was faulty. None if reading stopped."""
    faults: list[Fault]


@functools.cache
def names() -> tuple[str, ...]:
    """The built-in missions, in playing order."""
    return tuple(_built_in_files())


def _built_in_files() -> dict[str, Path]:
    return packaged.numbered("missions")


def load(source: Source, ruleset: rulesets.Source | None = None) -> document.Mission:
    """A string is only ever a built-in name, never a path.

    `ruleset` replaces the mission's own, but the name of the one that its house rules extend
    keeps them.
    """
    return copied(read(source, ruleset))


def read(source: Source, ruleset: rulesets.Source | None) -> document.Mission:
    """As `load`, but parts of it may be one object, so it must not be changed."""
    if isinstance(source, str | os.PathLike):
        return from_text(text_of(source), ruleset)
    return sound(attempt(source, ruleset))


def parse(text: str | bytes, ruleset: rulesets.Source | None = None) -> document.Mission:
    """As `load_mission`, for what a mission file holds: TOML or JSON, as text or as bytes."""
    return copied(from_text(files.as_text(text), ruleset))


def text_of(source: str | os.PathLike[str]) -> str:
    """Of a built-in mission, or of a file."""
    if isinstance(source, str):
        name = values.match(source, names())
        if name is None:
            _refuse_other_games(others.of_mission(source))
            advice = " (give a file as a pathlib.Path)" if "." in source else ""
            if "\n" in source or source.startswith("{"):
                advice = " (give a mission's text to parse_mission)"
            problem = unknown("mission", source, (*names(), *others.missions()))
            raise InvalidMission([Fault("mission", problem + advice)])
        source = _built_in_files()[name]
    return files.read_text(Path(source), limits.FILE_BYTES, "mission")


def from_text(text: str, ruleset: rulesets.Source | None) -> document.Mission:
    with outline.placing_faults(text, apart=() if ruleset is None else ("ruleset",)):
        return sound(attempt(files.parse(text), ruleset))


def sound(reading: Reading) -> document.Mission:
    if reading.mission is None or reading.faults:
        raise InvalidMission(reading.faults)
    return reading.mission


def attempt(given: object, ruleset: rulesets.Source | None) -> Reading:
    """Raises InvalidMission only for a fault that leaves no way to read on."""
    if isinstance(given, Mapping) and SCHEMA_KEY in given:
        given = {key: value for key, value in given.items() if key != SCHEMA_KEY}
    refuse_a_record(given)
    own = _top(given, [])
    formats.check(own)
    if isinstance(given, Mapping):
        if "army" in given and "board" not in given:
            raise InvalidMission([Fault("mission", "this is a roster, not a mission")])
        _refuse_other_games(others.of_mission(given) or others.of_ruleset(ruleset))
        if others.is_unmarked(given):
            raise InvalidMission([Fault("ruleset", _ruleset_needed(given.get("ruleset")))])
    if changes.is_ruleset(given):
        raise InvalidMission([Fault("mission", "this is a rule set, not a mission")])
    chosen, naming_faults = rulesets.choose(own.raw("ruleset"), own.raw("house_rules"), ruleset)
    if ruleset is not None and _is_normal_under_another(given, chosen):
        given = defaults.left_out(cast(document.Mission, given))
    return _read_any_way(given, chosen, naming_faults)


def refuse_a_record(given: object) -> None:
    if isinstance(given, Mapping) and all(key in given for key in _KEYS_OF_A_RECORD):
        raise InvalidMission([Fault("mission", "this is the record of a game, not a mission")])


def _refuse_other_games(ruleset: str | None) -> None:
    if ruleset:
        raise InvalidMission([Fault("ruleset", others.refusal(ruleset))])


def _ruleset_needed(named: object) -> str:
    if named is not None and not values.match(named, rulesets.names()):
        return unknown("rule set", named, others.rulesets())
    lines = " or ".join(f'ruleset = "{name}"' for name in others.rulesets())
    return f"a mission on an open table needs {lines}, and one of Space Hulk needs a `board`"


def _is_normal_under_another(given: object, chosen: rulesets.Ruleset) -> bool:
    if not isinstance(given, Mapping) or not document.Mission.__required_keys__ <= given.keys():
        return False
    if (given["ruleset"], given.get("house_rules", {})) == (chosen.name, chosen.house_rules):
        return False
    try:
        return read(given, None) == given
    except InvalidMission:
        return False


def _read_any_way(given: object, ruleset: rulesets.Ruleset, earlier: list[Fault]) -> Reading:
    attempts: list[Reading] = []
    drawn = _top(given, [])
    for levels in drawing.readings(drawn.raw("board"), drawn.raw("levels")):
        mission, faults = None, list(earlier)
        try:
            mission = _read(_top(given, faults), levels, ruleset)
        except fields.TooManyFaults:
            faults.append(fields.stopped("mission"))
        if not faults:
            return Reading(mission, faults)
        attempts.append(Reading(mission, faults))
    return min(attempts, key=lambda reading: len(reading.faults))


def _top(given: object, faults: list[Fault]) -> Fields:
    return Fields(given, "", faults, document.Mission.__annotations__)


def without_secrets(mission: document.Mission) -> document.Mission:
    """What any seat may see, sharing the rest. It is playable: secrets are then dealt at random."""
    public = mission.copy()
    if "start" in public:
        public["start"] = plain.copied(public["start"])
        public["start"].pop("command_points", None)
        public["start"].pop("farseer", None)
        cards = public["start"].pop("psychic", {})
        if known := {key: cards[key] for key in cards if key not in psychic.SECRET_LISTS}:
            public["start"]["psychic"] = known
        for piece in public["start"]["pieces"]:
            piece.pop("count", None)
            piece.pop("hides", None)
    return public


def copied(mission: document.Mission) -> document.Mission:
    """A part at a time, so that a huge one holds up no other thread."""
    copy = {key: plain.copied(part) for key, part in (mission | {"areas": {}}).items()}
    copy["areas"] = {name: plain.copied(area) for name, area in mission["areas"].items()}
    return cast(document.Mission, copy)


def _read(top: Fields, drawn: Sequence[object], ruleset: rulesets.Ruleset) -> document.Mission:
    formats.check(top)
    top.raw("board", required=True)
    board = drawing.Drawing(top, drawn)
    mission: document.Mission = {
        "format": formats.CURRENT,
        "name": top.line("name") or "Untitled",
        "ruleset": ruleset.name,
        "briefing": top.text("briefing", limits.BRIEFING_LENGTH) or "",
        "board": drawing.redrawn(board.letters),
        "doors": terrain.read_doors(top, board, ruleset.bulkhead),
        "entries": terrain.read_entries(top, board),
        "exits": terrain.read_exits(top, board),
        "areas": terrain.read_areas(top, board),
        "walls": terrain.read_walls(top, board, list(ruleset.sides)),
        "rules": _read_rules(top),
        "squads": [],
        "blips": {"start": 0, "per_turn": 0, "bag": ruleset.filled_bag(ruleset.bag)},
        "objects": [],
        "victory": [],
    }
    if ruleset.house_rules:
        mission["house_rules"] = ruleset.house_rules
    claims = features.read(top, ruleset, board, mission)
    forces.read_squads(top, ruleset, board, mission)
    carriers = fields.Known((), is_complete=not top.is_empty("squads"))
    if top.has("start"):
        carriers = forces.read_start(top, ruleset, board, mission)
    if top.has("start") != top.is_empty("squads") and not top.is_faulty("squads"):
        top.fault("", "give either `squads` to deploy or a ready position in `start`")
    forces.read_blips(top, ruleset, mission)
    forces.read_objects(top, ruleset, board, carriers, mission)
    mission["victory"] = victory.read(top, ruleset, mission)
    access.check(top, ruleset, board, claims, mission)
    forces.check_numbers(top, ruleset, mission)
    return mission


def _read_rules(top: Fields) -> dict[str, int | bool]:
    table = top.table("rules", switches.IN_MISSIONS)
    rules: dict[str, int | bool] = {}
    for key in filter(table.has, switches.IN_MISSIONS):
        switch = switches.SWITCHES[key]
        value = table.number(key, switch.low, switch.high) if switch.high else table.flag(key)
        if value is not None:
            rules[key] = value
    return rules
