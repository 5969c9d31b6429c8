"""Read a mission and lay it out once, so that overlaps are found too; and write one as TOML."""

from typing import cast

from hulkcore.content import files, outline, writing
from hulkcore.epic.content import missions
from hulkcore.epic.content.reading import Data
from hulkcore.epic.rules import opening
from hulkcore.kernels.plain import copied

_DEPTHS = {"house_rules": 2, "sides": 1, "start": 0}
"""How far inside each of these keys its tables get headings."""


def load(source: missions.Source, ruleset: missions.Source | None = None) -> Data:
    scenario = missions.scenario(source, ruleset, None)
    opening.position(scenario)
    return copied(scenario.mission)


def from_text(text: str, ruleset: missions.Source | None) -> Data:
    with outline.placing_faults(text, missions.given_apart(ruleset)):
        return load(cast(Data, files.parse(text)), ruleset)


def as_toml(mission: Data) -> str:
    plain = {key: value for key, value in mission.items() if key not in _DEPTHS and value}
    tables: dict[str, Data] = {key: {} for key, value in mission.items() if value == {}}
    for key, depth in _DEPTHS.items():
        if key in mission:
            tables |= _headed(key, mission[key], depth)
    return writing.with_tables(plain, tables)


def _headed(name: str, table: Data, depth: int) -> dict[str, Data]:
    """Names are all bare keys, so a heading needs no quotes."""
    inner = {key: part for key, part in table.items() if depth and isinstance(part, dict)}
    own = {key: part for key, part in table.items() if key not in inner}
    tables = {name: own} if own or not inner else {}
    for key, part in inner.items():
        tables |= _headed(f"{name}.{key}", part, depth - 1)
    return tables
