"""Run the rules for one step of a game, with its own dice."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from hulkcore.epic.content.missions import Scenario
from hulkcore.epic.content.reading import Data
from hulkcore.epic.rules import engine, opening, secrets
from hulkcore.epic.rules.battle import Battle
from hulkcore.errors import IllegalAction
from hulkcore.game import seeds
from hulkcore.game.progress import Seeded

_FACES = 6


@dataclass(frozen=True)
class Setup(Seeded[Scenario]):
    def draws(self, purpose: str) -> secrets.Draw:
        """Each is a keyed hash of its own, so that none says anything about another."""
        numbers = count()
        return lambda bound: seeds.key(self.secret, purpose, next(numbers)) % bound


class Undo(NamedTuple):
    """A seat's latest run of actions without dice or secrets, and the position before it."""

    seat: str
    base: Battle
    actions: tuple[Data, ...]


class Progress(NamedTuple):
    """Never changed, its position included: each action makes the next one."""

    position: Battle
    version: int
    seq: int
    dice_used: int
    undo: Undo | None = None


class Played(NamedTuple):
    progress: Progress
    events: list[Data]


def start(setup: Setup) -> Played:
    before = Progress(opening.position(setup.scenario), version=-1, seq=0, dice_used=0)
    return play(setup, before, lambda b: secrets.deal(b, setup.draws("deal")))


def play(
    setup: Setup, before: Progress, change: Callable[[Battle], None], action: Data | None = None
) -> Played:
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
        seat, old = before.position.agenda[-1].side, before.undo
        is_run = old is not None and old.seat == seat
        undo = (
            old._replace(actions=(*old.actions, action))
            if old and is_run
            else Undo(seat, before.position, (action,))
        )
    return Played(Progress(b, version, before.seq + len(events), used, undo), events)


def answer(setup: Setup, before: Progress, action: Data) -> Played:
    return play(setup, before, lambda b: engine.answer(b, action), action)


def take_back(setup: Setup, before: Progress) -> Played:
    """The run holds no dice, so playing all but its last action again gives the same position."""
    undo = before.undo
    if undo is None:
        reason = "dice were rolled, a secret was shown, or nobody has acted since"
        raise IllegalAction("cannot_undo", f"there is no action to take back: {reason}")
    *kept, last = undo.actions
    redone = before._replace(position=undo.base, undo=None)
    for action in kept:
        try:
            redone = answer(setup, redone, action).progress
        except IllegalAction:
            redone = redone._replace(undo=None)
        if redone.undo is None:
            raise IllegalAction("cannot_undo", "the actions before it no longer play as they did")
    event = {
        "seq": before.seq + 1,
        "type": "undone",
        "side": undo.seat,
        "action": last,
        "secret": ["action"],
        "text": f"The {undo.seat} side takes back its last action.",
    }
    after = Progress(
        redone.position, before.version + 1, before.seq + 1, before.dice_used, redone.undo
    )
    return Played(after, [event])
