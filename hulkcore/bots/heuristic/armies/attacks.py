"""What a model's attacks are worth, in hits on the enemy: now, or at the end of a walk."""

from typing import NamedTuple

from hulkcore import caching
from hulkcore.bots.heuristic import flamer
from hulkcore.bots.heuristic.armies import odds
from hulkcore.bots.heuristic.armies.front import Front
from hulkcore.bots.heuristic.scene import Piece
from hulkcore.bots.heuristic.terrain import Pose
from hulkcore.content.armoury import Weapon
from hulkcore.game.types import Action

_LIFE = 0.7
_LIFE_UNARMED = 0.1
"""One with no gun has nothing better to do than to fight."""
_FRIEND_IN_ENEMIES = 3
_NEARER_FIRST = 0.001
_WORTH_A_ROUND = 0.3
"""The least that an attack on a whole section must promise."""
_SHOTS = ("shoot", "fire", "flame")


class Attack(NamedTuple):
    hits: float
    """For each action point."""
    action: Action


class Fighter:
    def __init__(self, front: Front, piece: Piece) -> None:
        self._front, self._scene, self._piece = front, front.scene, piece
        self._shot_cost = piece.gun_costs.get("shoot") or piece.gun_costs.get("flame") or 0
        self._shot_cost *= 1 + piece.unit.pays_double
        is_silent = piece.ammo == 0 or "recharging" in piece.shown or not self._may("shoot")
        is_silent |= "guided" in piece.shown and "has_fired" in piece.shown
        self._gun = piece.gun if self._shot_cost and not is_silent else None
        self._life = _LIFE if piece.gun and piece.ammo != 0 else _LIFE_UNARMED

    @caching.lazy
    def is_brawler(self) -> bool:
        """Whether it does more to the nearest enemy hand to hand than with its gun."""
        piece, enemy = self._piece, self._front.nearest(self._piece)
        if piece.gun is None or piece.ammo == 0 or enemy is None:
            return piece.gun is None or piece.ammo == 0
        duel = odds.of_duel(self._scene.terrain, piece, enemy)
        shot = odds.of_hit(piece.gun, enemy)
        return not shot or duel.wins - self._life * duel.loses > shot

    def best(self, *, own_points: bool = False, shots_only: bool = False) -> Attack | None:
        """Of its legal attacks that are worth making."""
        kinds = _SHOTS if shots_only else (*_SHOTS, "assault", "shout")
        attacks = (
            Attack(self._worth_of(action), action)
            for kind in kinds
            for action in self._scene.deeds(self._piece, kind)
            if not (own_points and "cp" in action)
        )
        return max((each for each in attacks if each.hits > 0), key=lambda a: a.hits, default=None)

    def by_shooting(self, pose: Pose, points: int, has_stepped: bool) -> float:
        gun, front = self._gun, self._front
        if gun is None or not (enemies := front.in_line(pose.square)):
            return 0.0
        is_free = has_stepped and gun.fires_on_the_move and not gun.moving_cost
        if not (shots := points // self._shot_cost + is_free):
            return 0.0
        hits = max(
            (
                self._struck(gun, pose.square, enemy.square, "flame" in gun.costs)
                for enemy in enemies
                if self._is_in_range(gun, pose.square, enemy)
                and self._scene.covers(self._piece, pose, enemy.square, front.floor)
            ),
            default=0.0,
        )
        return max(hits, 1 - (1 - min(hits, 1)) ** shots) if hits > 0 else 0.0

    def by_assault(self, pose: Pose, points: int) -> float:
        ahead = self._scene.terrain.ahead(pose)
        enemy = None if ahead is None else self._front.targets.get(ahead)
        cost = self._piece.unit.costs.get("assault")
        if enemy is None or not cost or not self._may("assault"):
            return 0.0
        duel = self._duel(pose.square, enemy)
        decided = duel.wins + duel.loses
        ends = 1 - (1 - decided) ** (points // cost)
        return max(duel.wins - self._life * duel.loses, 0) * ends / decided if decided else 0.0

    def _may(self, order: str) -> bool:
        shown = self._piece.shown
        is_ordered = shown.get("orders", {}).get(order, 0) > 0 or "locked" in shown
        return is_ordered or not self._piece.unit.needs_orders

    def _is_in_range(self, gun: Weapon, square: int, enemy: Piece) -> bool:
        limits = filter(None, (gun.range, enemy.unit.stealth, enemy.unit.unseen_beyond))
        return all(self._front.distance(square, enemy.square) <= limit for limit in limits)

    def _duel(self, square: int, enemy: Piece) -> odds.Duel:
        duel = odds.of_duel(self._scene.terrain, self._piece, enemy)
        hits_back = enemy.unit.agile or self._scene.terrain.ahead(enemy.pose) == square
        return duel if hits_back else duel._replace(loses=0.0)

    def _worth_of(self, action: Action) -> float:
        scene, piece, kind = self._scene, self._piece, action["type"]
        if kind == "shout":
            return self._of_a_shout()
        square = scene.aim(action)
        if square is None or (enemy := self._front.targets.get(square)) is None:
            return 0.0
        if kind == "assault":
            duel = self._duel(piece.square, enemy)
            return duel.wins - self._life * duel.loses
        weapon = scene.terrain.ruleset.weapons[action["weapon"]] if kind == "fire" else piece.gun
        if weapon is None:
            return 0.0
        hits = self._struck(weapon, piece.square, square, kind == "flame")
        hits *= 1 - _NEARER_FIRST * self._front.distance(piece.square, square)
        return hits / max(weapon.costs.get(kind, 1), 1)

    def _struck(self, weapon: Weapon, origin: int, square: int, is_fire: bool) -> float:
        """The hits on enemies, less those on friends."""
        scene = self._scene
        fills = flamer.fills_sections(self._piece) if is_fire else weapon.effect == "section"
        if not fills:
            return odds.of_hit(weapon, self._front.targets[square])
        section = scene.terrain.sections[square]
        caught = [scene.occupants[at] for at in section if at in scene.occupants]
        hits = sum(self._weighed(weapon, each) for each in caught if each is not self._piece)
        return hits if hits >= _WORTH_A_ROUND and origin not in section else 0.0

    def _of_a_shout(self) -> float:
        scene, weapons = self._scene, self._scene.terrain.ruleset.weapons
        mask = next(weapons[name] for name in self._piece.weapons if "shout" in weapons[name].costs)
        section = scene.terrain.sections[self._piece.square]
        return sum(
            self._weighed(mask, each)
            for at in section
            if (each := scene.occupants.get(at))
            and not any(weapons[name].screams for name in each.weapons)
        )

    def _weighed(self, weapon: Weapon, piece: Piece) -> float:
        is_friend = piece.side == self._scene.side
        return odds.of_hit(weapon, piece) * (-_FRIEND_IN_ENEMIES if is_friend else 1)
