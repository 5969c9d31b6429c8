"""A game of Epic, with the members of `hulkcore.Game`."""

import dataclasses
from collections.abc import Mapping, Sequence
from typing import Any, NoReturn

from hulkcore.epic import notation, pictures, positions, previews, records, stepping, views
from hulkcore.epic.content import cards, missions
from hulkcore.epic.content.terms import SIDES, other
from hulkcore.epic.rules import engine, victory
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.stepping import Setup
from hulkcore.errors import IllegalAction, InvalidArgument, InvalidRecord, quoted, unknown_seat
from hulkcore.game import game as base
from hulkcore.game import record_parts, seeds, types
from hulkcore.game.progress import History, Played, Progress, checked_dice
from hulkcore.kernels.plain import copied


class Game(base.Game):
    """Moves are continuous: `apply` takes any legal path, and `legal_actions` lists a sample."""

    _setup: Setup  # type: ignore[assignment]
    _progress: Progress[Battle]  # type: ignore[assignment]

    def __init__(
        self,
        mission: missions.Source,
        *,
        ruleset: missions.Source | None = None,
        seed: int | str | None = None,
        dice: Sequence[int] | None = None,
        options: Mapping[str, int | bool] | None = None,
    ) -> None:
        scenario = missions.scenario(mission, ruleset, options)
        self._setup = Setup(
            scenario, seeds.given_or_fresh(seed), seed is not None, checked_dice(dice)
        )
        self._progress, events = stepping.start(self._setup)
        self._history = History([], events)

    @classmethod
    def from_view(
        cls,
        mission: missions.Source,
        view: Mapping[str, object],
        *,
        seed: int | str | None = None,
        ruleset: missions.Source | None = None,
    ) -> "Game":
        try:
            scenario = missions.scenario(mission, ruleset, record_parts.part(view, "options", dict))
            is_chosen = record_parts.part(view, "seed_chosen", bool)
            setup = Setup(scenario, seeds.given_or_fresh(seed), is_chosen, (), leads_here=False)
            b = positions.load(scenario, record_parts.part(view, "bookkeeping", dict))
            records.try_out(b, setup.draws("deal"))
            version, seq = (record_parts.count(view, key) for key in ("version", "seq"))
        except InvalidRecord as error:
            raise InvalidArgument(f"this is not a view of that mission: {error}") from None
        return cls._from_parts(setup, Progress(b, version, seq, dice_used=0), History())

    @property
    def mission(self) -> Any:
        return copied(missions.without_secrets(self._setup.scenario.mission))

    @property
    def seats(self) -> list[types.Seat]:
        return [{"name": side, "side": side} for side in SIDES]

    @property
    def to_act(self) -> str | None:
        return None if self.is_over else self._progress.position.agenda[-1].side

    @property
    def decision(self) -> str | None:
        return None if self.is_over else engine.question(self._progress.position).decision

    @property
    def result(self) -> Any:
        return copied(self._progress.position.result)

    @property
    def state(self) -> NoReturn:
        raise InvalidArgument(
            f"the rule set {cards.NAME} has no state for search: its moves are continuous"
        )

    def legal_actions(self) -> list[Any]:
        """Every discrete choice, and a sample of the next piece's moves or places."""
        return copied(engine.legal_actions(self._progress.position))

    def apply(self, action: Mapping[str, object] | str) -> list[types.Event]:
        self._require_live()
        clean = notation.checked(action)
        return self._accept(clean, stepping.answer(self._setup, self._progress, clean), self.to_act)

    def view(self, seat: str | None) -> Any:
        setup, progress = self._setup, self._progress
        return {
            "seat": self._side_named(seat),
            "version": progress.version,
            "seq": progress.seq,
            "mission": setup.scenario.mission["name"],
            "ruleset": cards.NAME,
            "options": dict(setup.scenario.options),
            "seats": self.seats,
            "seed_chosen": setup.seed_chosen,
            "may_undo": progress.undo and progress.undo.seat,
            **views.of_position(progress.position, seat),
        }

    def preview(self, action: Mapping[str, object] | str) -> Any:
        self._require_live()
        return previews.preview(self._progress.position, notation.checked(action))

    def sight(self, piece: str) -> Any:
        """The enemies that a piece sees, and each weapon's arc, ranges and targets."""
        return previews.field_of_fire(self._progress.position, _checked_id(piece))

    def reach(self, piece: str) -> list[Any]:
        """A sample of the moves or places that are open to a piece of the seat to act."""
        return copied(previews.reach(self._progress.position, _checked_id(piece)))

    def timeout(self) -> list[types.Event]:
        """Report that the view's `timer` has run out, which ends that side's orders."""
        self._require_live()
        timer = views.timer(self._progress.position)
        if timer is None or not timer["running"]:
            raise IllegalAction("no_timer", "no timer is running")

        def run_out(b: Battle) -> None:
            b.tell("timed_out", f"The {timer['side']} side is out of time.", side=timer["side"])
            engine.answer(b, {"type": "done"})

        played = stepping.play(self._setup, self._progress, run_out)
        return self._accept({"type": "timeout"}, played, timer["side"])

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickles name these functions by this module."""
        if self._has_history():
            return replay, (self.record(),)
        return _resume, (self._saved() | {"mission": self.mission},)

    def _repr_svg_(self) -> str:
        return pictures.of_view(self.mission, self.view(None))

    def _side_named(self, seat: object) -> str | None:
        if seat is None or (isinstance(seat, str) and seat in SIDES):
            return seat
        raise InvalidArgument(unknown_seat(seat, SIDES))

    def _saved(self) -> Any:
        history = {"actions": self._history.actions, "events": self._history.events}
        return copied(records.header(self._setup) | history | records.checkpoint(self._progress))

    def _taken_back(self) -> Played[Any]:
        return stepping.take_back(self._setup, self._progress)

    def _lost(self, seat: str, reason: str) -> Played[Any]:
        winner = other(seat)
        return stepping.play(self._setup, self._progress, lambda b: victory.end(b, winner, reason))


def replay(record: Mapping[str, object]) -> Game:
    """The game that a record holds, at its last position and with its history as recorded."""
    setup = records.load_setup(record)
    progress = records.load_progress(setup, record)
    return Game._from_parts(setup, progress, record_parts.load_history(progress, record))


def _resume(saved: dict[str, Any]) -> Game:
    setup = dataclasses.replace(records.load_setup(saved), leads_here=False)
    history = History(saved["actions"], saved["events"])
    return Game._from_parts(setup, records.load_progress(setup, saved), history)


def _checked_id(piece: object) -> str:
    if not isinstance(piece, str):
        raise IllegalAction("unknown_piece", f"a piece's id is a string, not {quoted(piece)}")
    return piece
