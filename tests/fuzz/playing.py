"""Whatever a reader accepts must work: look at it, play it a little, and save it."""

import contextlib
import copy
import json

import hulkcore
from hulkcore import epic
from hulkcore.game import internals, storage

_STEPS = 8
_PLAYOUT_STEPS = 200


@contextlib.contextmanager
def refusable(*errors):
    """These are the documented errors, and their messages are safe to print."""
    try:
        yield
    except errors as error:
        assert str(error).replace("\n", "").isprintable(), ascii(str(error))  # noqa: PT017


def notation(game):
    """The module that has its `parse_action` and `format_action`."""
    return epic if isinstance(game, epic.Game) else hulkcore


def any_action(game, rng):
    """Every type is as likely, or nearly all would be moves."""
    legal = game.legal_actions()
    assert legal, "a live game has no legal action"
    kind = rng.choice(sorted({action["type"] for action in legal}))
    return rng.choice([action for action in legal if action["type"] == kind])


def look(game, rng):
    view = game.view(rng.choice([None, *(seat["name"] for seat in game.seats)]))
    json.dumps([view, game.events(view["seat"])], allow_nan=False, ensure_ascii=False).encode()
    if view["pieces"]:
        with refusable(hulkcore.IllegalAction):
            rng.choice([game.sight, game.reach])(rng.choice(view["pieces"])["id"])


def play(game, rng, steps=_STEPS):
    look(game, rng)
    if internals.has_state(game):
        search(game.state, len(game.seats), rng)
    for call in ("undo", "timeout"):
        with refusable(hulkcore.IllegalAction):
            getattr(twin := copy.copy(game), call)()
            twin.view(None)
    for step in range(steps):
        if game.is_over:
            break
        action = any_action(game, rng)
        if step == 0:
            game.preview(action)
        game.apply(action)
    look(game, rng)
    storage.resume_like(game, json.loads(json.dumps(storage.checkpoint(game))))


def search(state, players, rng):
    player = rng.randrange(players)
    state.view(player)
    state.information_state_key(player)
    for each in (state.clone(), state.resample(player, 1)):
        each.playout(rng.getrandbits(32), _PLAYOUT_STEPS)
