"""Fire as a wall: a section that burns cannot be crossed for the whole of the stealers' turn."""

from collections.abc import Iterator

from hulkcore import caching
from hulkcore.bots.heuristic import danger, flamer
from hulkcore.bots.heuristic.objectives import Deed
from hulkcore.bots.heuristic.orders import Orders
from hulkcore.bots.heuristic.scene import Piece, Scene
from hulkcore.bots.heuristic.terrain import Pose

Fire = frozenset[int]


def can_raise(scene: Scene, orders: Orders, marine: Piece) -> bool:
    """Whether he has fuel to spare, and a fire that fills a section and lasts."""
    is_lasting = not scene.terrain.rules["fire_fades_each_phase"]
    return is_lasting and flamer.fills_sections(marine) and marine.fuel > orders.fuel_needed


class Firewalls:
    def __init__(self, scene: Scene, marine: Piece, own_danger: danger.Danger) -> None:
        self._scene, self._marine, self._danger = scene, marine, own_danger
        self._fires: dict[int, Fire] = {}
        self._reliefs: dict[Fire, list[tuple[Piece, float]]] = {}

    def within_reach(self, pose: Pose) -> Iterator[tuple[int, Fire]]:
        """Each safe fire that he could light from there in a threat's way, and where to aim."""
        scene, lit = self._scene, set[int]()
        own_section = scene.terrain.sections[pose.square]
        for square in sorted(_ways_of(self._danger.threats(pose.square)) | self._ways_to_brothers):
            if square in lit or square in own_section or square in scene.closed:
                continue
            if scene.covers(self._marine, pose, square, scene.floor) and (fire := self._at(square)):
                lit |= fire
                yield square, fire

    def relief(self, fire: Fire) -> list[tuple[Piece, float]]:
        """How much it takes off each brother's risk."""
        if fire not in self._reliefs:
            self._reliefs[fire] = [
                (brother, peril.risk_now() - peril.risk_now(fire))
                for brother, peril in self._brothers
            ]
        return self._reliefs[fire]

    def _at(self, square: int) -> Fire:
        """Empty if it burns already, or would do harm."""
        scene, marine = self._scene, self._marine
        if square not in self._fires:
            fire = flamer.section_fire(scene, square)
            is_safe = flamer.is_safe(scene, Deed(marine, fire - {marine.square}, is_shot=True))
            is_useful = is_safe and fire.isdisjoint(scene.flames)
            self._fires |= dict.fromkeys(fire | {square}, fire if is_useful else frozenset())
        return self._fires[square]

    @caching.lazy
    def _brothers(self) -> list[tuple[Piece, danger.Danger]]:
        others = (each for each in self._scene.marines if each is not self._marine)
        perils = ((each, danger.Danger(self._scene, each)) for each in others)
        return [(each, peril) for each, peril in perils if peril.threats(each.square)]

    @caching.lazy
    def _ways_to_brothers(self) -> set[int]:
        return _ways_of([t for each, peril in self._brothers for t in peril.threats(each.square)])


def _ways_of(threats: list[danger.Threat]) -> set[int]:
    return {square for threat in threats for square in (*threat.path, threat.enemy.square)}
