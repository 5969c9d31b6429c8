"""A decision, with the position as one seat knows it."""

import functools
import random
from typing import cast

from hulkcore.epic.content.terms import other
from hulkcore.epic.game import Game
from hulkcore.epic.measures import EVERYWHERE
from hulkcore.epic.rules import engine, secrets
from hulkcore.epic.rules.questions import passes
from hulkcore.epic.rules.state import Action, Piece
from hulkcore.game import game as base

DONE: Action = {"type": "done"}
PASS: Action = {"type": "pass"}


class Outlook:
    """It holds only the masked position that the seat's view is made from."""

    def __init__(self, game: base.Game, seat: str | None, seed: str) -> None:
        self.b = secrets.masked(cast(Game, game)._progress.position, seat)
        self.step = self.b.agenda[-1]
        self.question = engine.question(self.b)
        self.side, self.enemy = self.step.side, other(self.step.side)
        self.victory = self.b.scenario.mission["victory"]
        self.seed, self._version = seed, game.version

    @functools.cached_property
    def chance(self) -> random.Random:
        return random.Random(f"{self.seed}:{self._version}")

    @functools.cached_property
    def legal(self) -> list[Action]:
        return engine.legal_actions(self.b)

    @functools.cached_property
    def foes(self) -> list[Piece]:
        return self.b.on_table(self.enemy)

    def nearest_foes(self, piece: Piece, most: int, far: int = EVERYWHERE) -> list[Piece]:
        return self.b.near(piece.x, piece.y, far, side=self.enemy)[:most]

    def placed(self, detachment: str) -> list[Piece]:
        """Its members on the table, with each passenger's vehicle in his stead."""
        return [self.b.pieces[each.aboard or each.id] for each in self.b.members(detachment)]

    def allows(self, action: Action) -> bool:
        trial = self.b.copy()
        trial.die = lambda: 1  # no refusal comes after a roll
        return passes(engine.answer, trial, action)

    def offered(self, kind: str) -> list[Action]:
        return [action for action in self.legal if action["type"] == kind]
