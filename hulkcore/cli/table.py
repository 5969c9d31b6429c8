"""Give each decision to its player, and keep the two sides' secrets from each other."""

import contextlib
from collections.abc import Mapping

import hulkcore
from hulkcore.cli import fronts
from hulkcore.cli.prompt import Quit
from hulkcore.cli.saving import Saver
from hulkcore.cli.screen import Screen
from hulkcore.game import summaries


class Table:
    def __init__(
        self,
        game: hulkcore.Game,
        bots: Mapping[str, hulkcore.bots.Bot],
        screen: Screen,
        saver: Saver,
    ) -> None:
        self._game, self._bots, self._screen, self._saver = game, bots, screen, saver
        front = fronts.of(game.mission)
        self._display = front.display(screen, game.mission)
        seats = [seat["name"] for seat in game.seats if seat["name"] not in bots]
        self._humans = {seat: front.human(game, seat, self._display, saver) for seat in seats}
        self._sides = {seat["name"]: seat["side"] for seat in game.seats}
        self._is_shared = len({self._sides[seat] for seat in seats}) > 1
        self._at_keyboard: str | None = None
        self.has_human_acted = False

    def play(self) -> None:
        """Until the game ends or a human quits."""
        game = self._game
        self._display.briefing(game.view(None))
        if self._humans:
            self._play_with_humans()
        else:
            self._watch()
        if game.is_over:
            self._display.outcome(game.view(None))

    def _watch(self) -> None:
        game = self._game
        self._screen.say(f"Seed: {game.record()['seed']}")
        self._screen.say()
        seq = 0
        while True:
            events = game.events(None, after=seq)
            self._display.events(events)
            seq += len(events)
            if game.to_act is None:
                break
            game.apply(self._bots[game.to_act].choose(game))
        self._display.position(game.view(None))

    def _play_with_humans(self) -> None:
        game = self._game
        self._screen.say("Type `help` for the commands.")
        try:
            with contextlib.suppress(Quit):
                while (seat := game.to_act) is not None:
                    self._decide(seat)
        finally:
            if self._at_keyboard is not None:
                self._screen.wipe()
        if game.is_over:
            observer = None if self._is_shared else next(iter(self._humans))
            self._display.events(game.events(observer, after=min(map(self._told, self._humans))))
            self._display.position(game.view(observer))

    def _decide(self, seat: str) -> None:
        game = self._game
        if seat in self._bots:
            game.apply(self._bots[seat].choose(game))
            return
        human = self._humans[seat]
        if human.follow_orders():
            return
        # With an opponent watching, a prompt that is skipped would show that no points are left.
        if not self._is_shared and game.legal_actions() == [{"type": "pass"}]:
            game.apply({"type": "pass"})
            return
        try:
            self._saver.keep_up()
        except hulkcore.InvalidArgument as error:
            self._screen.say(str(error), "warning")
        if self._is_shared and self._sides.get(self._at_keyboard or "") != self._sides[seat]:
            self._hand_over(seat)
        human.seq = self._told(seat)
        human.decide()
        self.has_human_acted = True

    def _told(self, seat: str) -> int:
        """The last event that its side was shown. Teammates share the screen and their secrets."""
        side = self._sides[seat]
        return max(human.seq for human in self._humans.values() if self._sides[human.seat] == side)

    def _hand_over(self, seat: str) -> None:
        if self._at_keyboard is not None:
            self._screen.wipe()
            self._display.events(self._game.events(None, after=self._told(self._at_keyboard)))
        self._at_keyboard = None
        answer = self._screen.ask(
            f"Hand over to {summaries.side(self._sides[seat])}, who press Enter when alone> "
        )
        if answer is None or answer.lower() in ("q", "quit"):
            raise Quit
        self._at_keyboard = seat
