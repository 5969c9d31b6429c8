"""One change to a match, made on a copy. Nothing here is stored."""

import copy
from collections.abc import Sequence

from hulkcore import Action, IllegalAction, bots, served
from hulkcore.content.seating import called
from hulkcore.errors import unknown_seat
from hulkcore.game import internals

from .. import limits
from ..problems import Problem
from . import enquiries
from .clocks import Alarm
from .match import Match, Seat, Sitting
from .orders import Orders

STAND_IN = "heuristic"
"""The bot that takes over from a person who leaves a team."""


class Table:
    def __init__(self, before: Sitting, now: float) -> None:
        self.before = before.match
        self.now = now
        self.game = copy.copy(before.game)
        self.sounded: Alarm | None = None
        self.has_answer_to_keep = False
        self._seats = dict(before.match.seats)
        self._clock = before.match.clock and before.match.clock.charged(now)
        self._after: Match | None = None

    @property
    def is_changed(self) -> bool:
        has_moved = self.game.version != self.before.version
        return has_moved or self._seats != self.before.seats or self.has_answer_to_keep

    @property
    def after(self) -> Match:
        """The match as the change leaves it. Read it last."""
        if self._after is None:
            game, clock = self.game, self._clock
            self._after = Match(
                self.before.id,
                self.before.revision + 1,
                game.version,
                internals.seq(game),
                game.to_act,
                game.result,
                self._seats,
                clock and clock.running_for(self._on_the_clock(), game),
                self.before.allows_hints,
            )
        return self._after

    def play(self, seat: str, actions: Sequence[Action]) -> served.Outcome:
        """Only the first refusal is an error: to roll back would be a free look at the dice."""
        enquiries.require_holder(self.game, self._seats[seat])
        self.act(seat, actions[0])
        for applied, action in enumerate(actions[1:], start=1):
            try:
                self.act(seat, action)
            except (Problem, IllegalAction) as error:
                return self._outcome(seat, applied, {"code": error.code, "detail": str(error)})
        return self._outcome(seat, len(actions))

    def play_default(self, seat: str, repeat: bool) -> served.Outcome:
        """With `repeat`, for as long as the seat is asked the same decision."""
        enquiries.require_holder(self.game, self._seats[seat])
        enquiries.require_decision(self.game, seat)
        asked, applied = (seat, self.game.decision), 0
        most = limits.ACTIONS_IN_SEQUENCE if repeat else 1
        while applied < most and (self.game.to_act, self.game.decision) == asked:
            self.act(seat, bots.default_action(self.game))
            applied += 1
        return self._outcome(seat, applied)

    def act(self, seat: str, action: Action) -> None:
        enquiries.require_decision(self.game, seat)
        if self._seats[seat].bot is None:
            self._require_start()
        self.game.apply(action)
        self._clock = self._clock and self._clock.after_action(seat)
        self._follow_orders()

    def undo(self, seat: str) -> served.Outcome:
        """Standing orders wait, or they would play again what a seat has just taken back."""
        enquiries.require_holder(self.game, self._seats[seat])
        last_to_act = self.game.view(seat)["may_undo"]
        if last_to_act not in (seat, None):
            raise Problem("cannot_undo", f"the last action was not played by {called(seat)}")
        if last_to_act and self._clock and not self._clock.lets_undo(seat):
            rule = "a seat takes back only what it chose itself, and only while its time runs"
            raise Problem("cannot_undo", f"in a game with a clock, {rule}")
        try:
            self.game.undo()
        except IllegalAction as error:
            raise Problem(error.code, str(error), 409) from None
        self._clock = self._clock and self._clock.after_undo()
        return self._outcome(seat, 1)

    def resign(self, seat: str) -> served.Outcome:
        enquiries.require_holder(self.game, self._seats[seat])
        if self._leave_to_a_bot(seat):
            return self._outcome(seat, 0)
        self.game.resign(seat)
        return self._outcome(seat, 1)

    def give_orders(
        self, seat: str, react: str | None = None, automatic: Sequence[str] | None = None
    ) -> served.OrdersOutcome:
        enquiries.require_holder(self.game, self._seats[seat])
        orders = self._seats[seat].orders.amended(self.game.view(None)["turn"], react, automatic)
        self._seats[seat] = self._seats[seat]._replace(orders=orders)
        self._follow_orders()
        if self.before.to_act == seat and self.game.version != self.before.version:
            self._clock = self._clock and self._clock.after_action(seat)  # they were its answer
        outcome = self._outcome(seat, 0)
        view, events = outcome["view"], outcome["events"]
        return {"orders": orders.shown(view["turn"]), "view": view, "events": events}

    def claim(self, seat: str, token_hash: str) -> None:
        if not self._seat(seat).is_open:
            raise Problem("seat_taken", f"the seat of {called(seat)} is not open")
        enquiries.require_live(self.game)
        self._seats[seat] = self._seats[seat]._replace(token_hash=token_hash)
        self._follow_orders()

    def reissue(self, seat: str, token_hash: str) -> None:
        if self._seat(seat).token_hash is None:
            raise Problem("seat_has_no_token", f"the seat of {called(seat)} is open, or a bot's")
        self._seats[seat] = self._seats[seat]._replace(token_hash=token_hash)

    def sound(self, alarm: Alarm) -> None:
        """Do to the seat that is to act what a clock does when it runs out."""
        self.sounded = alarm
        match alarm:
            case Alarm.TIMER:
                self.game.timeout()
            case Alarm.DECISION:
                self.game.apply(bots.default_action(self.game))
                self._clock = self._clock and self._clock._replace(defaulted=self.game.version)
            case Alarm.ABANDON:
                seat = self.game.to_act or ""
                if not self._leave_to_a_bot(seat):
                    self.game.forfeit(seat)
        self._clock = self._clock and self._clock.afresh()
        self._follow_orders()

    def _leave_to_a_bot(self, name: str) -> bool:
        """Only a side's last person can lose the game for it by leaving."""
        leaver = self._seats[name]
        team = (seat for seat in self._seats.values() if seat.side == leaver.side)
        if not any(seat.is_a_persons and seat.name != name for seat in team):
            return False
        self._seats[name] = leaver._replace(bot=STAND_IN, orders=Orders())
        return True

    def _follow_orders(self) -> None:
        while (seat := self.game.to_act) is not None and self._has_started():
            if (action := self._seats[seat].orders.answer(self.game)) is None:
                return
            self.game.apply(action)

    def _has_started(self) -> bool:
        """With a clock, play waits for every seat: the first comer would have time for nothing."""
        return self._clock is None or not any(seat.is_open for seat in self._seats.values())

    def _require_start(self) -> None:
        if not self._has_started():
            raise Problem("seats_open", "a game with a clock begins when every seat is taken")

    def _on_the_clock(self) -> str | None:
        """A bot is not: it would lose time to the server's load."""
        seat = self.game.to_act
        return seat if seat and self._has_started() and not self._seats[seat].bot else None

    def _seat(self, name: str) -> Seat:
        if name not in self._seats:
            raise Problem("unknown_seat", unknown_seat(name, self._seats))
        return self._seats[name]

    def _outcome(
        self, seat: str, applied: int, stopped: served.Stop | None = None
    ) -> served.Outcome:
        return {
            "view": enquiries.view(Sitting(self.after, self.game), seat, self.now),
            "events": self.game.events(seat, after=self.before.seq),
            "applied": applied,
            "stopped": stopped,
        }
