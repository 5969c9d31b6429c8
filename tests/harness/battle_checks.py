"""What must hold at any point of a game of Epic. Each check leaves the game as it was."""

import copy
import json

from hulkcore import bots, epic
from hulkcore.epic import invariants
from hulkcore.epic.content.terms import SIDES, other
from hulkcore.game import internals, storage

_ACTIONS_TRIED = 12
_OWN_SECRETS = ("hide", "place_marker", "buy")
"""Here what is legal hangs on the player's own secrets, and so must a default."""


def quick(game):
    broken = invariants.broken(game)
    assert not broken, broken


def thorough(game, rng):
    quick(game)
    legal = game.legal_actions()
    tried = rng.sample(legal, min(len(legal), _ACTIONS_TRIED))
    listed_actions_are_legal(game, legal, tried)
    resumes_exactly(game, tried[0])
    twins_look_alike(game, legal, tried, rng)
    the_default_is_harmless(game, legal, rng)


def listed_actions_are_legal(game, legal, tried):
    texts = [epic.format_action(action) for action in legal]
    assert texts, "only a finished game has no legal action"
    assert len(set(texts)) == len(texts), "an action is listed twice"
    for action in tried:
        after = copy.copy(game)
        after.apply(epic.format_action(action))
        quick(after)


def resumes_exactly(game, action):
    saved = json.loads(json.dumps([storage.header(game), storage.checkpoint(game)]))
    resumed, original = storage.resume(*saved), copy.copy(game)
    assert resumed.legal_actions() == game.legal_actions(), "a resumed game differs"
    assert resumed.apply(action) == original.apply(action), "a resumed game differs"
    assert storage.checkpoint(resumed) == storage.checkpoint(original), "a resumed game differs"


def twins_look_alike(game, legal, tried, rng):
    """A twin has all that one seat does not know dealt anew."""
    for seat in (None, other(game.to_act), game.to_act):
        twin = internals.resampled(game, seat, rng.getrandbits(60))
        quick(twin)
        assert _seen(twin, seat) == _seen(game, seat), "a view shows a secret"
    assert twin.legal_actions() == legal, "the legal actions show a secret"
    for action in tried:
        assert twin.preview(action) == game.preview(action), "a preview shows a secret"
    bot = bots.create("heuristic", seed=rng.getrandbits(60))
    rebuilt = epic.Game.from_view(game.mission, game.view(game.to_act), seed=1)
    assert bot.choose(twin) == bot.choose(rebuilt) == bot.choose(game), "the bot knows a secret"


def the_default_is_harmless(game, legal, rng):
    action = bots.default_action(game)
    copy.copy(game).apply(action)
    if game.decision not in _OWN_SECRETS:
        twin = internals.resampled(game, None, rng.getrandbits(60))
        assert bots.default_action(twin) == action, "the default action shows a secret"
    if game.decision == "move" and game.preview(action)["killed"]:
        own = [each for each in legal if each.get("piece") == action.get("piece")]
        assert all(game.preview(each)["killed"] for each in own), "the default throws a piece away"


def events_keep_secrets(game):
    told = {seat: game.events(seat) for seat in (None, *SIDES)}
    for place, public in enumerate(told[None]):
        for side in SIDES:
            is_own = public.get("side") == side
            assert is_own or told[side][place] == public, "an event shows a secret"
        if public["type"] == "order_given":
            assert public["order"] is None, "an event shows a secret"


def _seen(game, seat):
    return game.view(seat) | {"may_undo": None}
