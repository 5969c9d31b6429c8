"""What fire is likely to do: exactly for one shot, and roughly for a piece that may yet move."""

from typing import NamedTuple

from hulkcore.epic import _geometry as geometry
from hulkcore.epic import odds
from hulkcore.epic.content.cards import Unit
from hulkcore.epic.rules import aiming, casualties, sight
from hulkcore.epic.rules.aiming import Shot
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.questions import passes
from hulkcore.epic.rules.state import Building, Counter, Detachment, Piece

_COVERS = (0, 1, 2)
_HITS_TO_FELL = casualties.UNSTABLE + 2
_HITS_FOR_A_TITANS_WOUND = 2
_MOST_TABLES = 2048
_A_BUILDING = Building("building", "bar", 0, 0, 0, 1)


class Band(NamedTuple):
    far: int
    harms: tuple[float, ...]
    """By what cover takes from the roll."""


Table = tuple[Band, ...]

_TABLES: dict[tuple[Unit, Unit | None, str], Table] = {}


def harm(shot: Shot) -> float:
    """The chance of a kill. For what takes many hits to fell, the share of them to be expected."""
    target = shot.target
    if isinstance(target, Piece) and target.unit.kind != "titan":
        return odds.of_shots(target, [shot])
    if isinstance(target, Counter):
        return odds.to_hit(shot.needed)
    hits = shot.mount.barrels * odds.to_hit(shot.needed)
    if isinstance(target, Building):
        return min(hits * odds.at_least(shot.mode.critical) / _HITS_TO_FELL, 1)
    wounds = target.unit.structure - target.damage
    return min(hits / (target.shields + _HITS_FOR_A_TITANS_WOUND * wounds), 1)


def table(b: Battle, firer: Unit, target: Unit | None, order: str) -> Table:
    """All the weapons that bear straight ahead, by range. With no target, against a building."""
    key = firer, target, order
    if (found := _TABLES.get(key)) is None:
        if len(_TABLES) >= _MOST_TABLES:
            _TABLES.clear()
        found = _TABLES[key] = _tabulated(Battle(b.scenario), *key)
    return found


def _tabulated(empty: Battle, unit: Unit, other: Unit | None, order: str) -> Table:
    empty.detachments[""] = Detachment("", "", ())
    firer = Piece("firer", "", unit, "", "table")
    target = (
        Piece("target", "", other, "", "table", shields=other.shields) if other else _A_BUILDING
    )
    if not passes(aiming.check_firer, empty, firer, order):
        return ()
    lines = [
        (mount, modes[0])
        for mount in unit.mounts
        if (modes := aiming.modes_against(mount, target))
        and passes(aiming.check_weapon, firer, mount, order)
        and (unit.kind == "infantry" or geometry.in_arc(0, -1000, 1, mount.bearing, mount.arc))
    ]
    bands = []
    for far in sorted({far for _, mode in lines for far, _ in mode.bands}):
        shots = [
            aiming.rated(empty, firer, mount, target, mode, order, far, False)
            for mount, mode in lines
            if far <= mode.bands[-1][0]
        ]
        bands.append(Band(far, tuple(_together(shots, cover) for cover in _COVERS)))
    return tuple(bands)


def _together(shots: list[Shot], cover: int) -> float:
    spared = 1.0
    for shot in shots:
        needed = shot.needed + cover
        spared *= 1 - harm(shot._replace(needed=needed, needed_again=needed))
    return 1 - spared


def rough(b: Battle, bands: Table, firer: Piece, target: Piece | Building) -> float:
    """As `harm`, for a firer that faces its target. Neither need be where the table has it."""
    if isinstance(target, Building):
        distance = b.scene.distance_to(target.id, firer.x, firer.y)
    else:
        distance = geometry.distance(firer.x, firer.y, target.x, target.y) - target.unit.radius
    distance -= firer.unit.radius if firer.unit.kind == "infantry" else 0
    for far, harms in bands:
        if distance <= far:
            view = sight.view_of(b, firer, None, target)
            if view == sight.UNSEEN:
                return 0
            if isinstance(target, Building):
                return harms[0]
            return harms[2 if target.building else view == sight.IN_COVER]
    return 0


def estimate(b: Battle, firer: Piece, target: Piece, order: str) -> float:
    return rough(b, table(b, firer.unit, target.unit, order), firer, target)
