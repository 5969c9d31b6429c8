"""One decision as the seat to act knows it. The rest of the bot never sees the game itself."""

import random
from collections.abc import Callable, Iterable

from hulkcore import caching
from hulkcore.bots.heuristic.terrain import Pose, Terrain
from hulkcore.content.drawing import FACINGS
from hulkcore.game.types import Action, PieceView, Preview, View
from hulkcore.kernels import arcs, grid, records, sight
from hulkcore.kernels.layout import CLOSED_DOOR, FIRE, NOWHERE, PIECE, Facing, Floor, Square

MARINES, STEALERS = "marines", "stealers"

Choice = tuple[str, int | None]
"""A type of action, and the square or facing that it is aimed at."""

_FACINGS = [Facing(number) for number in range(len(FACINGS))]


class Piece:
    def __init__(self, terrain: Terrain, shown: PieceView) -> None:
        self.id, self.side, self.unit_name = shown["id"], shown["side"], shown["unit"]
        self.unit = terrain.ruleset.units[shown["unit"]]
        self.is_blip = self.unit.becomes is not None
        self.ap, self.acted = shown["ap"], shown["acted"]
        self.overwatch, self.jammed = shown.get("overwatch", False), shown.get("jammed", False)
        self.turned_free = shown.get("turned_free", False)
        self.lurking = shown.get("lurking", False)
        self.count = shown.get("count") or 1
        self.gun = terrain.ruleset.weapon_of("gun", shown.get("weapons", []))
        self.gun_costs = self.gun.costs if self.gun else {}
        self.fuel = shown.get("ammo", 0) if "flame" in self.gun_costs else 0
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


class Scene:
    def __init__(
        self,
        terrain: Terrain,
        view: View,
        legal: list[Action],
        preview: Callable[[Action], Preview],
        chance: random.Random,
    ) -> None:
        self.terrain, self.view, self.legal = terrain, view, legal
        self.preview, self.chance = preview, chance
        self.side = next(seat["side"] for seat in view["seats"] if seat["name"] == view["seat"])
        self.pending = view["pending"] or {}
        self.pieces = {shown["id"]: Piece(terrain, shown) for shown in view["pieces"]}
        in_play = [piece for piece in self.pieces.values() if piece.in_play]
        self.marines = [piece for piece in in_play if piece.side == MARINES]
        self.stealers = [piece for piece in in_play if piece.side != MARINES]
        self.occupants = {piece.square: piece for piece in in_play if piece.on_board}
        self.closed = terrain.squares(d["at"] for d in view["doors"] if d["state"] == "closed")
        self.flames = terrain.squares(view["flames"])

    @property
    def command_points(self) -> int:
        pool = self.view["command_points"].get(self.side)
        return (pool["drawn"] or 0) - pool["spent"] if pool else 0

    def choices(self, piece: Piece) -> dict[Choice, Action]:
        """The piece's legal actions, in the form that spends its own points first."""
        choices: dict[Choice, Action] = {}
        for action in self._legal_by_piece.get(piece.id, ()):
            choice = action["type"], self.aim(action)
            if choice not in choices or "cp" not in action:
                choices[choice] = action
        return choices

    def nearest_shot(self, shooter: Piece) -> Action | None:
        """Its legal shot at the nearest enemy."""
        steps = self.terrain.steps_from(shooter.square)
        shots = [
            (steps[square], square, action)
            for (kind, square), action in self.choices(shooter).items()
            if kind == "shoot" and square is not None and square in self.occupants
        ]
        return min(shots)[-1] if shots else None

    def aim(self, action: Action) -> int | None:
        if point := action.get("to") or action.get("at"):
            return self.terrain.numbers.get((point[0], point[1]))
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
        board, obstacles = self.terrain.board, PIECE | CLOSED_DOOR
        return grid.is_pinched(board, self.floor, Square(square), direction, obstacles)

    @caching.lazy
    def floor(self) -> Floor:
        """All that blocks sight now."""
        return self._floor_with(self.occupants)

    @caching.lazy
    def floor_without_stealers(self) -> Floor:
        """All that will still block sight once the stealers have moved."""
        return self._floor_with(marine.square for marine in self.marines)

    def _floor_with(self, occupied: Iterable[int]) -> Floor:
        floor = records.allocate(Floor, cells=len(self.terrain.points))
        cells = floor.cells
        for squares, bit in ((occupied, PIECE), (self.closed, CLOSED_DOOR), (self.flames, FIRE)):
            for square in squares:
                cells[square] |= bit
        return floor

    @caching.lazy
    def _legal_by_piece(self) -> dict[str, list[Action]]:
        grouped: dict[str, list[Action]] = {}
        for action in self.legal:
            grouped.setdefault(action.get("piece", ""), []).append(action)
        return grouped
