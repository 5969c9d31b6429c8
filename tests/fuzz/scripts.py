"""The fuzzers of actions. An input is a saved game on one line, and then an action on each line."""

import contextlib
import copy
import functools
import json

import hulkcore
from hulkcore import IllegalAction, MalformedAction
from hulkcore.game import internals, storage
from tests.fuzz import playing
from tests.fuzz.playing import refusable

_MOST_LINES = 12
_OUTCOMES = 200
_ACTION_BITS = 66
"""A few more than any action has."""
_WORDS = ("", "cp", "-1", "0,0", "0,0,0", "1e308,nan", "9" * 5000, "\u0663,\u00b2", "\x1b", "a=b")


def opening(game):
    return json.dumps([storage.header(game), storage.checkpoint(game)]).encode()


def action_text(data):
    """A line of JSON is an action as a dict."""
    game, lines = _read(data)
    notation = playing.notation(game)
    for line in lines:
        action, before = _as_action(line), storage.checkpoint(game)
        with refusable(MalformedAction):
            notation.parse_action(notation.format_action(action))
        is_previewed = _is_accepted(game.preview, action)
        assert storage.checkpoint(game) == before, "a preview changed the game"
        is_played = _is_accepted(game.apply, action)
        assert is_previewed == is_played, "preview and apply disagree"
        assert is_played or storage.checkpoint(game) == before, "a refusal changed the game"
        if is_played:
            text = notation.format_action(action)
            assert notation.parse_action(text) == internals.checked(game, action), text
    storage.resume_like(game, storage.checkpoint(game)).view(game.to_act)


def int_action(data):
    game, lines = _read(data)
    state = game.state
    for action in map(int, lines):
        legal, before = state.legal_actions(), state.position_hash()
        with refusable(IllegalAction):
            state.encode(state.decode(action))
        with refusable(IllegalAction, hulkcore.TooManyOutcomes):
            state.outcomes(action, _OUTCOMES)
        is_played = _is_accepted(state.apply_action, action)
        assert is_played == (action in legal), "listed and accepted differ"
        assert is_played or state.position_hash() == before, "a refusal changed the state"


def with_more_text(data, mutator):
    """Most new lines are legal where they stand, or nearly so."""
    start, lines, rng = *_cut(data, mutator.rng), mutator.rng
    game = copy.copy(_resumed(start))
    # Were this to raise, it would be for an input that has been reported already.
    with contextlib.suppress(Exception):
        for line in lines:
            _is_accepted(game.apply, _as_action(line))
        for _ in range(rng.randint(1, 3)):
            action = playing.any_action(game, rng)
            lines.append(_spoilt_text(game, action, mutator))
            _is_accepted(game.apply, _as_action(lines[-1]))
    return b"\n".join([start, *lines])


def with_more_ints(data, mutator):
    start, lines, rng = *_cut(data, mutator.rng), mutator.rng
    state = _resumed(start).state
    with contextlib.suppress(Exception):
        for line in lines:
            _is_accepted(state.apply_action, int(line))
        while len(lines) < _MOST_LINES:
            action = _spoilt_int(state.legal_actions() or [0], rng)
            lines.append(b"%d" % action)
            _is_accepted(state.apply_action, action)
    return b"\n".join([start, *lines])


def _spoilt_text(game, action, mutator):
    rng = mutator.rng
    words = playing.notation(game).format_action(action).split()
    place = rng.randrange(len(words))
    match rng.randrange(8):
        case 0:
            return mutator.mutate_bytes(" ".join(words).encode()).replace(b"\n", b" ")
        case 1:
            words[place : place + rng.randrange(2)] = [rng.choice(_WORDS)]
        case 2:
            words[place] = rng.choice(game.view(None)["pieces"])["id"]
        case 3 | 4 | 5:
            mutator.change(action)
            return json.dumps(action).encode()
    return " ".join(words).encode()


def _spoilt_int(legal, rng):
    """An action's kind, piece, place and detail are runs of bits."""
    action, first = rng.choice(legal), rng.randrange(_ACTION_BITS)
    match rng.randrange(8):
        case 0:
            return rng.choice([-1, 1]) * rng.getrandbits(first)
        case 1:
            return action ^ (action ^ rng.choice(legal)) >> first << first
        case 2 | 3 | 4 | 5:
            return action ^ rng.getrandbits(rng.randint(1, 8)) << rng.randint(0, first)
    return action


def _cut(data, rng):
    start, *lines = data.split(b"\n")
    return start, lines[: rng.randrange(_MOST_LINES)]


def _read(data):
    start, *lines = data.split(b"\n")
    return copy.copy(_resumed(start)), lines


@functools.cache
def _resumed(start):
    return storage.resume(*json.loads(start))


def _as_action(line):
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return line.decode(errors="surrogateescape")


def _is_accepted(call, action):
    with refusable(IllegalAction):
        call(action)
        return True
    return False
