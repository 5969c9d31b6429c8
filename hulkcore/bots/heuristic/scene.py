"""One decision as the seat to act knows it. The rest of the bot never sees the game itself."""

import random
from collections.abc import Callable, Iterable, Sequence

from hulkcore import caching
from hulkcore.bots.heuristic.land import Feature
from hulkcore.bots.heuristic.terrain import Pose, Terrain
from hulkcore.content.drawing import FACINGS
from hulkcore.content.seating import SHARED_POOL
from hulkcore.game.types import Action, PieceView, Preview, View
from hulkcore.kernels import arcs, grid, records, sight
from hulkcore.kernels.layout import (
    CLOSED_DOOR,
    DIRECTIONS,
    FIRE,
    NOWHERE,
    PIECE,
    SMOKE,
    VEIL,
    Facing,
    Floor,
    Square,
)

MARINES, STEALERS = "marines", "stealers"

Choice = tuple[str, int | None]
"""A type of action, and the square or facing that it is aimed at."""

_ORDINARY_DOORS = ("plain", "crushing")
"""The bulkheads that anyone can open."""
_FACINGS = [Facing(number) for number in range(len(FACINGS))]


class Piece:
    def __init__(self, terrain: Terrain, shown: PieceView, carries: bool, hauls: bool) -> None:
        self.source, self.shown = (shown, carries, hauls), shown
        self.hauls, self.is_prone = hauls, shown.get("prone", False)
        self.id, self.side, self.unit_name = shown["id"], shown["side"], shown["unit"]
        self.unit = terrain.ruleset.units[shown["unit"]]
        self.is_blip = self.unit.becomes is not None
        self.ap, self.acted = shown["ap"], shown["acted"]
        self.overwatch, self.jammed = shown.get("overwatch", False), shown.get("jammed", False)
        self.turned_free = shown.get("turned_free", False)
        self.lurking = shown.get("lurking", False)
        self.on_guard = shown.get("on_guard", False)
        self.stance = "overwatch" if self.overwatch else "guard" if self.on_guard else None
        self.sustained = shown.get("sustained")
        self.just_moved = shown.get("just_moved", False)
        self.must_convert = shown.get("must_convert", False)
        self.seat, self.squad = shown.get("seat"), shown.get("squad")
        self.psi, self.ammo = shown.get("psi", 0), shown.get("ammo")
        self.reloads = shown.get("reloads", 0)
        self.count = 1 if (count := shown.get("count")) is None else count
        self.is_laden = carries and terrain.rules["bulky_objects"] and not self.unit.servo_arms
        """His hands are full."""
        self.weapons = shown.get("weapons", [])
        self.blade, self.gun = terrain.arms(*self.weapons)
        self.gun_costs = self.gun.costs if self.gun and not (self.is_laden or hauls) else {}
        self.fuel = shown.get("ammo", 0) if "flame" in self.gun_costs else 0
        self.can_flame = "flame" in self.gun_costs and (self.fuel > 0 or self.reloads > 0)
        self.can_shoot = "shoot" in self.gun_costs and self.ammo != 0
        self.entry = shown.get("entry")
        self.on_board = shown["at"] is not None
        self.in_play = self.on_board or self.entry is not None
        self.pose = Pose(NOWHERE, 0)
        """For a piece in an entry area, the pose in which it would come on."""
        if shown["at"] is not None:
            self.pose = terrain.pose(shown["at"], shown.get("facing") or FACINGS[0])
        elif self.entry is not None:
            self.pose = terrain.entries[self.entry]
        self.square = self.pose.square

    def can_hurt(self, target: "Piece") -> bool:
        """Whether a shot of his has dice enough."""
        if self.gun is None or "salvo" in self.gun_costs:
            return self.gun is not None
        dice = self.gun.dice - (self.gun.fires_bullets and target.unit.bullet_proof)
        return dice >= target.unit.hits_to_kill


def _read_pieces(terrain: Terrain, view: View) -> dict[str, Piece]:
    """Most look just as they did at the last decision, and are not read again."""
    carriers = {item["carrier"] for item in view["objects"]}
    haulers = {item["carrier"] for item in view["objects"] if "armed" in item}
    latest, pieces = terrain.latest_pieces, {}
    for shown in view["pieces"]:
        name = shown["id"]
        piece, source = latest.get(name), (shown, name in carriers, name in haulers)
        pieces[name] = piece if piece and piece.source == source else Piece(terrain, *source)
    terrain.latest_pieces = pieces
    return pieces


class Scene:
    features: Sequence[Feature] = ()
    shut_sections: Sequence[frozenset[int]] = ()
    """By psychic markers. Their squares are among the `barriers` too."""
    veiled: frozenset[int] = frozenset()
    kept_points = 0
    """The command points that no plan may count on."""

    def __init__(
        self,
        terrain: Terrain,
        view: View,
        legal: list[Action],
        preview: Callable[[Action], Preview],
        chance: random.Random,
    ) -> None:
        shut = [door for door in view["doors"] if door["state"] == "closed"]
        barred = terrain.squares(
            door["at"] for door in shut if door.get("bulkhead", "plain") not in _ORDINARY_DOORS
        )
        self.view, self.legal = view, legal
        self.preview, self.chance = preview, chance
        self.side = next(seat["side"] for seat in view["seats"] if seat["name"] == view["seat"])
        self.terrain = terrain = self._survey(terrain, barred)
        self.pending = view["pending"] or {}
        self.pieces = _read_pieces(terrain, view)
        in_play = [piece for piece in self.pieces.values() if piece.in_play]
        self.garrison = [piece for piece in in_play if piece.side == MARINES]
        """The marines and their turrets."""
        self.marines = [piece for piece in self.garrison if not piece.unit.machine]
        self.stealers = [piece for piece in in_play if piece.side != MARINES]
        self.occupants = {piece.square: piece for piece in in_play if piece.on_board}
        self.closed = terrain.squares(door["at"] for door in shut)
        self.scrambled = terrain.squares(door["at"] for door in shut if door.get("scrambled"))
        self.barriers = terrain.squares(view.get("barriers", ()))
        self.smoke = terrain.squares(view.get("smoke", ()))
        sealed = view.get("sealed_entries", ())
        self.entries = {name: pose for name, pose in terrain.entries.items() if name not in sealed}
        """Those that are still open."""
        self.flames = terrain.squares(view["flames"])
        self._choices: dict[str, dict[Choice, Action]] = {}

    def _survey(self, terrain: Terrain, barred: frozenset[int]) -> Terrain:
        return terrain.variant(barred) if barred else terrain

    def terrain_of(self, piece: Piece) -> Terrain:
        """With the ways that are open to it."""
        return self.terrain

    @property
    def stealers_terrain(self) -> Terrain:
        return self.terrain

    @caching.lazy
    def jaws(self) -> frozenset[int]:
        """The doorways whose doors shut by themselves, on whoever stands there."""
        return frozenset()

    @caching.lazy
    def exits(self) -> frozenset[int]:
        return self.terrain.exits

    @property
    def subject(self) -> Piece:
        """The piece that the decision is about."""
        return self.pieces[self.pending["piece"]]

    def is_ours(self, piece: Piece) -> bool:
        """Whether this seat moves it, and not a teammate."""
        return piece.side == self.side and piece.seat in (None, self.view["seat"])

    def command_points(self, piece: Piece) -> int:
        """All that he may spend: his side's, or his squad's and his own seat's Commander's."""
        if "armies" in self.view:
            pooled = 0 if piece.unit.uncommanded else self.points_in(self.side)
            return max(pooled - self.kept_points, 0) + piece.shown.get("bonus_ap", 0)
        if piece.squad is None:
            return self.points_in(self.side)
        holder = self.view["command_points"].get(SHARED_POOL)
        is_his = holder is not None and holder.get("seat", piece.seat) == piece.seat
        return self.points_in(piece.squad) + is_his * self.points_in(SHARED_POOL)

    def points_in(self, name: str) -> int:
        pool = self.view["command_points"].get(name)
        return (pool["drawn"] or 0) + pool.get("granted", 0) - pool["spent"] if pool else 0

    def enemy_at(self, square: int | None) -> Piece | None:
        piece = None if square is None else self.occupants.get(square)
        return piece if piece and piece.side != self.side else None

    def deeds(self, piece: Piece, kind: str) -> list[Action]:
        """Its legal actions of one type, with those that spend its own points first."""
        found = (a for a in self._legal_by_piece.get(piece.id, ()) if a["type"] == kind)
        return sorted(found, key=lambda action: "cp" in action)

    def answer(self, kind: str, **keys: object) -> Action | None:
        """The legal action of that type with those keys."""
        wanted = {"type": kind, **keys}.items()
        return next((action for action in self.legal if wanted <= action.items()), None)

    def choices(self, piece: Piece) -> dict[Choice, Action]:
        """The piece's legal actions, in the form that spends its own points first."""
        if piece.id in self._choices:
            return self._choices[piece.id]
        choices = self._choices[piece.id] = {}
        for action in self._legal_by_piece.get(piece.id, ()):
            choice = action["type"], self.aim(action)
            if choice not in choices or "cp" not in action:
                choices[choice] = action
        return choices

    def nearest_shot(self, shooter: Piece) -> Action | None:
        """Its legal shot at the nearest enemy that it can hurt."""
        steps = self.terrain.steps_from(shooter.square)
        shots = [
            (steps[square], square, action)
            for (kind, square), action in self.choices(shooter).items()
            if kind == "shoot" and square is not None
            if (enemy := self.enemy_at(square)) and shooter.can_hurt(enemy)
        ]
        return min(shots)[-1] if shots else None

    def nearest(self, piece: Piece, actions: Iterable[Action]) -> Action | None:
        """The one that is aimed nearest to it."""
        steps = self.terrain.steps_from(piece.square)
        return min(actions, key=lambda a: steps[self.terrain.square(a["at"])], default=None)

    def aim(self, action: Action) -> int | None:
        if point := action.get("to") or action.get("at"):
            return self.terrain.numbers.get(tuple(point))
        return FACINGS.index(action["facing"]) if "facing" in action else None

    def sees(self, viewer: Piece, pose: Pose, square: int, floor: Floor) -> bool:
        """Whether the viewer would see the square, if it stood in that pose."""
        origin, facing, vacated = Square(pose.square), _FACINGS[pose.facing], Square(viewer.square)
        return sight.sees(self.terrain.board, floor, origin, facing, Square(square), vacated)

    def covers(self, viewer: Piece, pose: Pose, square: int, floor: Floor) -> bool:
        """Whether the square would be in its fire arc too."""
        origin, facing = Square(pose.square), _FACINGS[pose.facing]
        in_arc = arcs.in_arc(self.terrain.board, origin, facing, Square(square))
        return in_arc and self.sees(viewer, pose, square, floor)

    def is_pinched(self, square: int, direction: int) -> bool:
        """Whether a diagonal step of this side's is blocked."""
        terrain = self.terrain
        if terrain.rules["strict_corners"]:
            for turn in (-1, 1):
                corner = terrain.around[square].get((direction + turn) % DIRECTIONS)
                if corner in self.closed or corner in self.barriers or self.enemy_at(corner):
                    return True
        obstacles = PIECE | CLOSED_DOOR | FIRE * terrain.rules["fire_blocks_diagonals"]
        return grid.is_pinched(terrain.board, self.floor, Square(square), direction, obstacles)

    @caching.lazy
    def floor(self) -> Floor:
        """All that blocks sight now."""
        return self.floor_with(self.occupants)

    @caching.lazy
    def floor_without_stealers(self) -> Floor:
        """All that will still block sight once the stealers have moved."""
        return self.floor_with(marine.square for marine in self.garrison)

    def floor_with(self, occupied: Iterable[int]) -> Floor:
        floor = records.allocate(Floor, cells=len(self.terrain.points))
        cells = floor.cells
        fixed = (self.closed, CLOSED_DOOR), (self.flames, FIRE), (self.smoke, SMOKE)
        for squares, bit in ((occupied, PIECE), (self.veiled, VEIL), *fixed):
            for square in squares:
                cells[square] |= bit
        return floor

    @caching.lazy
    def _legal_by_piece(self) -> dict[str, list[Action]]:
        grouped: dict[str, list[Action]] = {}
        for action in self.legal:
            grouped.setdefault(action.get("piece", ""), []).append(action)
        return grouped
