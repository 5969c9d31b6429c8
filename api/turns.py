"""What a seat may do to a game now, and what comes of it. Nothing here is stored."""

from collections.abc import Sequence

from hulkcore import Action, Event, Game, IllegalAction, Route, Sight

from . import replies
from .problems import Problem


def choices(game: Game, seat: str | None) -> replies.Choices:
    legal = game.legal_actions() if seat is not None and seat == game.to_act else []
    listed: list[replies.Choice] = [{"action": each, **game.preview(each)} for each in legal]
    return {"version": game.version, "actions": listed}


def play(game: Game, seat: str, actions: Sequence[Action]) -> replies.Outcome:
    """Only the first action's refusal is an error: a roll back would be a free look at the dice."""
    _require_decision(game, seat)
    events = game.apply(actions[0])
    for applied, action in enumerate(actions[1:], start=1):
        try:
            _require_decision(game, seat)
            events += game.apply(action)
        except Problem as problem:
            stop: replies.Stop = {"code": problem.document["code"], "detail": str(problem)}
            return _outcome(game, seat, events, applied, stop)
        except IllegalAction as error:
            return _outcome(game, seat, events, applied, {"code": error.code, "detail": str(error)})
    return _outcome(game, seat, events, len(actions), None)


def undo(game: Game, seat: str) -> replies.Outcome:
    _require_live(game)
    if game.view(seat)["may_undo"] not in (seat, None):
        raise Problem("cannot_undo", f"the last action was not one of the {seat}")
    try:
        events = game.undo()
    except IllegalAction as error:
        raise Problem(error.code, str(error), 409) from None
    return _outcome(game, seat, events, 1, None)


def sight(game: Game, piece: str) -> Sight:
    try:
        return game.sight(piece)
    except IllegalAction as error:
        raise _about_piece(error) from None


def reach(game: Game, seat: str, piece: str) -> list[Route]:
    _require_decision(game, seat)
    try:
        return game.reach(piece)
    except IllegalAction as error:
        raise _about_piece(error) from None


def _about_piece(error: IllegalAction) -> Problem:
    return Problem(error.code, str(error), 404 if error.code == "unknown_piece" else 409)


def _require_live(game: Game) -> None:
    if game.is_over:
        raise Problem("game_over", "the game is over")


def _require_decision(game: Game, seat: str) -> None:
    _require_live(game)
    if game.to_act != seat:
        raise Problem("not_your_decision", f"the {game.to_act} are to {game.decision}")


def _outcome(
    game: Game, seat: str, events: list[Event], applied: int, stopped: replies.Stop | None
) -> replies.Outcome:
    return {"view": game.view(seat), "events": events, "applied": applied, "stopped": stopped}
