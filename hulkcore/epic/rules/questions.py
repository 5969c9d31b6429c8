"""The shape of a step that asks a side something."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, ParamSpec

from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.state import Action, Step
from hulkcore.errors import IllegalAction

_P = ParamSpec("_P")

Run = Callable[[Battle, Step], None]
Answer = Callable[[Battle, Step, Action], None]


def _nothing(b: Battle, step: Step) -> None:
    return


def waiting(b: Battle, step: Step) -> dict[str, Any]:
    return {"waiting": list(b.waiting)}


class Question(NamedTuple):
    """It stays on the agenda, and is asked again, until it is ended or is no longer due."""

    decision: str
    is_due: Callable[[Battle, Step], bool]
    """It may settle what needs no choice. It never hangs on a secret."""
    offer: Callable[[Battle, Step], Iterable[Action]]
    """The legal actions, but for the one that `ends` it."""
    answers: Mapping[str, Answer]
    """Each raises IllegalAction for one that is not legal."""
    ends: str = ""
    check_end: Run = _nothing
    close: Run = _nothing
    pending: Callable[[Battle, Step], dict[str, Any]] = lambda b, step: {}


def passes(check: Callable[_P, object], *arguments: _P.args, **keys: _P.kwargs) -> bool:
    try:
        check(*arguments, **keys)
    except IllegalAction:
        return False
    return True


def optional(
    decision: str,
    offer: Callable[[Battle, Step], Iterable[Action]],
    answers: Mapping[str, Answer],
) -> Question:
    """One that is asked for as long as it has anything to offer."""
    return Question(decision, lambda b, step: any(offer(b, step)), offer, answers, ends="done")
