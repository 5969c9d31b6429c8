"""How good a place is for a piece: its shots, its danger, its way to go and its formation."""

from typing import NamedTuple

from hulkcore.bots.epic import gunnery
from hulkcore.bots.epic.aims import Aims
from hulkcore.bots.epic.outlook import Outlook
from hulkcore.epic import _geometry as geometry
from hulkcore.epic.measures import CM, CONTACT, Point
from hulkcore.epic.rules import casualties, formation, ground
from hulkcore.epic.rules.state import Building, Piece

_FOES_WEIGHED, _NESTS_WEIGHED = 6, 2
_CAUTION, _LEAST_CAUTION, _CAUTION_LOST_IN_A_TURN = 0.9, 0.1, 0.06
_SHARE_OF_FIRE = 0.35
"""An enemy has others to shoot at."""

# These are shares of the piece's own worth.
_PULL, _ERRANDS_PULL = 0.005 / CM, 0.03 / CM
_STRAYING = 0.3 / CM
_SHELTER, _AT_A_WALL, _FALLING_MASONRY = 0.25, 0.08, 0.5
_AT_THE_PRIZE, _IN_THE_PRIZE = 1.0, 3.0
_BUNCHED, _IN_THE_WAY = 0.02, 0.15

_CLOSE_ENOUGH, _LOOK_AHEAD, _DETOUR, _ELBOW_ROOM = 18 * CM, 9 * CM, 7 * CM, 2 * CM


class Verdict(NamedTuple):
    score: float
    face: Point
    """Its best target, or else its goal."""


class Appraisal:
    def __init__(self, look: Outlook, aims: Aims, piece: Piece, order: str) -> None:
        b = self._b = look.b
        self.goal, self.worth = aims.goal(piece), aims.worth(piece)
        self._caution = max(_CAUTION - _CAUTION_LOST_IN_A_TURN * b.turn, _LEAST_CAUTION)
        self._targets: list[tuple[Piece | Building, gunnery.Table, float]] = []
        self._threats: list[tuple[Piece, gunnery.Table]] = []
        for foe in look.nearest_foes(piece, _FOES_WEIGHED):
            if ours := gunnery.table(b, piece.unit, foe.unit, order):
                self._targets.append((foe, ours, aims.worth(foe)))
            known = b.order_of(foe) if b.detachments[foe.detachment].revealed else "first_fire"
            if theirs := gunnery.table(b, foe.unit, piece.unit, known):
                self._threats.append((foe, theirs))
        nests = sorted(aims.nests, key=lambda nest: ground.gap_to_building(b, piece, nest[0].id))
        for building, worth in nests[:_NESTS_WEIGHED]:
            self._targets.append((building, gunnery.table(b, piece.unit, None, order), worth))
        mates = [each for each in look.placed(piece.detachment) if each.id != piece.id]
        is_bound = b.detachments[piece.detachment].scattered or b.phase != "movement"
        self.anchors = [each for each in mates if each.done or is_bound]
        """The comrades by whom it must end its move."""

    def of(self, piece: Piece) -> Verdict:
        b, attack, face = self._b, 0.0, self.goal.at
        for target, bands, worth in self._targets:
            if (gain := worth * gunnery.rough(b, bands, piece, target)) > attack:
                attack, face = gain, (target.x, target.y)
        spared = 1.0
        for foe, bands in self._threats:
            spared *= 1 - _SHARE_OF_FIRE * gunnery.rough(b, bands, foe, piece)
        own = self._ground(piece, spared < 1) - self._way(piece, attack > 0)
        own -= self._caution * (1 - spared)
        own -= self._straying(piece) + _IN_THE_WAY * (attack > 0 and self._masks(piece, face))
        return Verdict(attack * spared + self.worth * own, face)

    def _masks(self, piece: Piece, target: Point) -> bool:
        """Whether its hull would give the target cover from a comrade, or a comrade's from it."""
        return piece.unit.kind != "infantry" and any(
            geometry.first_within(one.x, one.y, *target, hull.x, hull.y, 2 * hull.unit.radius)
            for mate in self.anchors
            for one, hull in ((mate, piece), (piece, mate))
        )

    def _way(self, piece: Piece, has_target: bool) -> float:
        b, goal, here = self._b, self.goal, (piece.x, piece.y)
        if goal.edge:
            far = ground.edges_at(b, *here)[goal.edge]
        else:
            far = geometry.distance(*here, *goal.at)
        if has_target and not goal.is_errand:
            return _PULL * max(far, _CLOSE_ENOUGH)
        ahead = geometry.along(*here, *goal.at, min(far, _LOOK_AHEAD))
        if any(name != goal.building for name in b.scene.walls(*here, *ahead, piece.unit.radius)):
            far += _DETOUR
        return far * (_ERRANDS_PULL if goal.is_errand else _PULL)

    def _ground(self, piece: Piece, is_under_fire: bool) -> float:
        """Shelter is good for later turns too, but would keep an idle stand out of the battle."""
        b, prize, need = self._b, self.goal.building, self._caution * is_under_fire
        if piece.unit.kind != "infantry":
            return 0
        if piece.building:
            if piece.building == prize:
                return _IN_THE_PRIZE
            return -_FALLING_MASONRY if is_shaky(b.buildings[piece.building]) else _SHELTER * need
        if prize and ground.gap_to_building(b, piece, prize) <= CONTACT:
            return _AT_THE_PRIZE
        return _AT_A_WALL * need if ground.buildings_touched(b, piece) else 0

    def _straying(self, piece: Piece) -> float:
        if not self.anchors:
            return 0
        link = min(formation.link(self._b, piece, each) for each in self.anchors)
        is_bunched = link < _ELBOW_ROOM and not piece.building
        return _BUNCHED if is_bunched else _STRAYING * max(link - formation.LINK, 0)


def is_shaky(building: Building) -> bool:
    return building.damage >= casualties.UNSTABLE and not building.indestructible
