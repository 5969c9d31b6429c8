"""A human's standing orders: the questions that he has asked not to be asked."""

import hulkcore
from hulkcore.bots.standing import REACTIONS, automatic_decisions
from hulkcore.cli.screen import Screen
from hulkcore.content import values
from hulkcore.errors import unknown

_PASS = "pass"
_MEANINGS = {
    "always": "You are asked about every reaction.",
    "when_target": "You are asked about a reaction only when a witness has a target.",
    _PASS: "You pass every reaction for the rest of this turn.",
}


class Orders:
    def __init__(self, game: hulkcore.Game, screen: Screen) -> None:
        self._game, self._screen = game, screen
        self._react = "always"
        self._passing_in_turn: int | None = None
        self._automatic: tuple[str, ...] = ()

    def follow(self) -> bool:
        """Play what they say of the decision in hand, if they say anything."""
        action = hulkcore.bots.standing_action(
            self._game, react=self._react_now(), automatic=self._automatic
        )
        if action is not None:
            self._game.apply(action)
        return action is not None

    def pass_all(self) -> None:
        """Refused unless there is something to pass now."""
        turn = self._turn()
        self._game.apply({"type": "pass"})
        self._passing_in_turn = turn

    def set_reactions(self, typed: str) -> None:
        if typed:
            order = _chosen("order", typed, REACTIONS)
            self._passing_in_turn = self._turn() if order == _PASS else None
            self._react = self._react if order == _PASS else order
        self._screen.say(_MEANINGS[self._react_now()])
        self.follow()

    def set_automatic(self, typed: str) -> None:
        if words := typed.replace(",", " ").split():
            decisions = automatic_decisions(self._game)
            groups = {"all": decisions, "none": ()}
            known = (*decisions, *groups)
            chosen = [_chosen("automatic decision", word, known) for word in words]
            named = {name for word in chosen for name in groups.get(word, [word])}
            self._automatic = tuple(name for name in decisions if name in named)
        self._screen.say(f"Decisions made for you: {', '.join(self._automatic) or 'none'}.")
        self.follow()

    def _react_now(self) -> str:
        return _PASS if self._passing_in_turn == self._turn() else self._react

    def _turn(self) -> int:
        return self._game.view(None)["turn"]


def _chosen(what: str, typed: str, known: tuple[str, ...]) -> str:
    if (chosen := values.match(typed, known)) is None:
        raise hulkcore.InvalidArgument(unknown(what, typed, known))
    return chosen
