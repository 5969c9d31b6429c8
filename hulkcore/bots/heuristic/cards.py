"""The psychic card game. The worth of a card comes from `search.cardplay`, as for `mcts`."""

from hulkcore.bots.heuristic.scene import Scene
from hulkcore.bots.heuristic.walks import Walker
from hulkcore.game import internals
from hulkcore.game.game import Game
from hulkcore.game.state import position_of
from hulkcore.game.types import Action
from hulkcore.kernels.layout import Square
from hulkcore.rules.psychic import warp
from hulkcore.rules.terms import NO_PIECE, Slot
from hulkcore.search.cardplay import answers, casts, effects

_LIFE_IN_KILLS = 2
_WORTH_A_CARD = 0.25
"""In kills."""
_TOO_RISKY = 0.25
"""The chance that a cast gets its caster killed."""


class Cards:
    """It holds the game with all that the seat cannot know dealt anew, and marks the scene."""

    def __init__(self, game: Game, scene: Scene) -> None:
        self._known = internals.resampled(game, game.to_act, 0).state
        self._g, self._scenario = position_of(self._known), internals.scenario(game)
        self._scene = scene
        self._deadly: frozenset[int] = frozenset()
        for marker in scene.view["psychic"]["markers"]:
            self._note(scene.terrain.squares(marker["squares"]))

    def _note(self, marked: frozenset[int]) -> None:
        scene, square = self._scene, Square(min(marked))
        if warp.is_shut(self._g, square):
            scene.shut_sections = (*scene.shut_sections, marked)
            scene.barriers |= marked
        if warp.has(self._g, square, warp.OPAQUE):
            scene.veiled |= marked
        if effects.is_deadly(self._g, square):
            self._deadly |= marked

    def answer(self) -> Action | None:
        """None if the decision is not the card game's."""
        if not answers.is_asked(self._g):
            return None
        if self._scene.view["decision"] == "channel" and self._scene.pending["defender"]:
            return max(self._scene.legal, key=self._worth_in_a_fight)
        return self._known.decode(answers.best(self._g, self._scenario.new_menu()))

    def _worth_in_a_fight(self, action: Action) -> float:
        odds = self._scene.preview(action)
        price = 0.0
        if "card" in action:
            bonus = self._scene.view["psychic"]["cards"][action["card"]]["bonus"]
            price = _WORTH_A_CARD * (1 + bonus / 10)
        return odds["kill"] - _LIFE_IN_KILLS * odds["killed"] - price

    def before(self, planned: Action) -> Action:
        """A cast or a flight that cannot wait for the planned action, or else that action."""
        scene = self._scene
        if scene.view["decision"] not in ("act", "react"):
            return planned
        if scene.view["free_shot"] and planned["type"] == "shoot":
            return planned
        return self._flee(planned) or self._cast(planned) or planned

    def _cast(self, planned: Action) -> Action | None:
        mover = self._slot_of(planned.get("piece"))
        cast = casts.best(self._g, mover)
        if cast == casts.NO_CAST:
            return None
        action = self._known.decode(cast)
        return action if self._scene.preview(action)["killed"] < _TOO_RISKY else None

    def _slot_of(self, name: str | None) -> Slot:
        piece = self._scene.pieces.get(name or "")
        return self._g.occupants[piece.square] if piece and piece.on_board else NO_PIECE

    def _flee(self, planned: Action) -> Action | None:
        """Out of Hellfire or a Vortex, once no other piece is in the middle of its move."""
        scene, active = self._scene, self._scene.view["active"]
        if scene.view["decision"] != "act":
            return None
        for square in sorted(self._deadly & scene.occupants.keys()):
            piece = scene.occupants[square]
            must_wait = active not in (None, piece.id) and planned.get("piece") == active
            if must_wait or piece.is_prone or not scene.is_ours(piece):
                continue
            walker = Walker(scene, piece, lambda _: False)
            walks = walker.walks(piece.ap + scene.command_points(piece))
            ways_out = [walk for walk in walks if walk.pose.square not in self._deadly]
            if ways_out and (first := min(ways_out, key=lambda walk: walk.cost).first):
                return walker.choices[first]
        return None
