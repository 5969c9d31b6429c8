"""Run the rules for one step of a game, with its own dice."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import Any

from hulkcore.epic.content.missions import Scenario
from hulkcore.epic.rules import engine, opening, secrets
from hulkcore.epic.rules.battle import Battle
from hulkcore.errors import IllegalAction
from hulkcore.game import seeds, undoing
from hulkcore.game.progress import Played, Progress, Seeded

_FACES = 6


@dataclass(frozen=True)
class Setup(Seeded[Scenario]):
    def draws(self, purpose: str) -> secrets.Draw:
        """Each is a keyed hash of its own, so that none says anything about another."""
        numbers = count()
        return lambda bound: seeds.key(self.secret, purpose, next(numbers)) % bound


def start(setup: Setup) -> Played[Battle]:
    before = Progress(opening.position(setup.scenario), version=-1, seq=0, dice_used=0)
    return play(setup, before, lambda b: secrets.deal(b, setup.draws("deal")))


def play(
    setup: Setup, before: Progress[Battle], change: Callable[[Battle], None], action: Any = None
) -> Played[Battle]:
    """The change is made to a copy. Only a player's `action` can be taken back."""
    b, version, used = before.position.copy(), before.version + 1, before.dice_used
    draw = setup.draws(f"action:{version}")

    def die() -> int:
        nonlocal used
        if used == len(setup.dice):
            return 1 + draw(_FACES)
        used += 1
        return setup.dice[used - 1]

    b.die = die
    change(b)
    engine.advance(b)
    events = [{"seq": seq, **event} for seq, event in enumerate(b.events, before.seq + 1)]
    undo = None
    if action and not (b.irreversible or b.over):
        undo = undoing.extended(before, before.position.agenda[-1].side, action)
    return Played(Progress(b, version, before.seq + len(events), used, undo), events)


def answer(setup: Setup, before: Progress[Battle], action: Any) -> Played[Battle]:
    return play(setup, before, lambda b: engine.answer(b, action), action)


def take_back(setup: Setup, before: Progress[Battle]) -> Played[Battle]:
    undo = before.undo
    if undo is None:
        reason = "dice were rolled, a secret was shown, or nobody has acted since"
        raise IllegalAction("cannot_undo", f"there is no action to take back: {reason}")
    text = f"The {undo.seat} side takes back its last action."
    redo = partial(answer, setup)
    return undoing.take_back(before, undo, redo, undo.seat, secret=["action"], text=text)
