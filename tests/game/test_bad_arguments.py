"""No argument, however wrong, raises a foreign error or changes a game."""

import contextlib
import random

import pytest

import hulkcore
from tests.game import samples
from tests.game.samples import nested
from tests.harness import checks


class Unhelpful:
    """Like a NumPy array, it claims to be a number and has no plain equality."""

    def __index__(self):
        raise TypeError("not a scalar")

    def __eq__(self, other):
        raise ValueError("ambiguous")

    def __repr__(self):
        raise RuntimeError("no text")

    __hash__ = object.__hash__


JUNK = [
    *(True, 1.5, float("nan"), b"pass", 10**5000, -(10**5000), object(), Unhelpful()),
    *("\x1b[2J", "\ud800", "x" * 100_000, [None], {1: 2}, nested(1, 100_000), nested(50, 50)),
]

CALLS = {
    "mission": lambda game, junk: hulkcore.Game(junk),
    "ruleset": lambda game, junk: hulkcore.Game("defend", ruleset=junk),
    "seed": lambda game, junk: hulkcore.Game("defend", seed=junk),
    "dice": lambda game, junk: hulkcore.Game("defend", dice=junk),
    "die": lambda game, junk: hulkcore.Game("defend", dice=[1, junk]),
    "options": lambda game, junk: hulkcore.Game("defend", options=junk),
    "option": lambda game, junk: hulkcore.Game("defend", options={"max_turns": junk}),
    "apply": lambda game, junk: game.apply(junk),
    "type": lambda game, junk: game.apply({"type": junk}),
    "piece": lambda game, junk: game.apply({"type": "overwatch", "piece": junk}),
    "to": lambda game, junk: game.apply({"type": "move", "piece": "p0", "to": junk}),
    "x": lambda game, junk: game.apply({"type": "move", "piece": "p0", "to": [junk, 0]}),
    "facing": lambda game, junk: game.apply({"type": "turn", "piece": "p0", "facing": junk}),
    "object": lambda game, junk: game.apply({"type": "take", "piece": "p0", "object": junk}),
    "cp": lambda game, junk: game.apply({"type": "end_turn", "cp": junk}),
    "extra": lambda game, junk: game.apply({"type": "end_turn", "extra": junk}),
    "preview": lambda game, junk: game.preview(junk),
    "view": lambda game, junk: game.view(junk),
    "events": lambda game, junk: game.events(junk),
    "after": lambda game, junk: game.events(None, [junk]),
    "sight": lambda game, junk: game.sight(junk),
    "reach": lambda game, junk: game.reach(junk),
    "resign": lambda game, junk: game.resign(junk),
    "forfeit": lambda game, junk: game.forfeit(junk),
    "seed_hash": lambda game, junk: hulkcore.verify(game.record(), junk),
    "default_action": lambda game, junk: hulkcore.bots.default_action(junk),
    "standing_action": lambda game, junk: hulkcore.bots.standing_action(junk),
    "react": lambda game, junk: hulkcore.bots.standing_action(game, react=junk),
    "automatic": lambda game, junk: hulkcore.bots.standing_action(game, automatic=junk),
    "decision": lambda game, junk: hulkcore.bots.standing_action(game, automatic=[junk]),
    "replay": lambda game, junk: hulkcore.replay(junk),
    "verify": lambda game, junk: hulkcore.verify(junk),
    "parse_action": lambda game, junk: hulkcore.parse_action(junk),
    "format_action": lambda game, junk: hulkcore.format_action(junk),
    "apply_action": lambda game, junk: game.state.apply_action(junk),
    "encode": lambda game, junk: game.state.encode(junk),
    "decode": lambda game, junk: game.state.decode(junk),
    "player": lambda game, junk: game.state.resample(junk, 1),
    "resample": lambda game, junk: game.state.resample(0, junk),
    "playout": lambda game, junk: game.state.playout(junk),
    "max_steps": lambda game, junk: game.state.playout(1, [junk]),
}


@pytest.mark.parametrize("call", CALLS)
def test_junk_is_refused_in_a_short_printable_message(call):
    game = samples.at_step("act")
    before = game.record()
    for junk in JUNK:
        with pytest.raises(hulkcore.HulkcoreError) as caught:
            CALLS[call](game, junk)
        assert len(str(caught.value)) < 400
        assert str(caught.value).replace("\n", "").isprintable()
    assert game.record() == before


@pytest.mark.parametrize("limit", [-1, True, 1.0, Unhelpful()], ids=type)
def test_a_step_limit_is_a_whole_number(limit):
    with pytest.raises(hulkcore.InvalidArgument, match="max_steps"):
        hulkcore.Game("defend").state.playout(1, limit)


@pytest.mark.parametrize("step", samples.STEPS)
def test_any_int_is_either_legal_or_refused_without_a_trace(step):
    state, rng = samples.at_step(step).state, random.Random(step)
    legal, before = state.legal_actions(), checks.raw(state)
    numbers = [rng.choice(legal) ^ 1 << rng.randrange(70) for _ in range(1000)]
    numbers += [rng.choice([1, -1]) * rng.getrandbits(rng.randrange(70)) for _ in range(1000)]
    for number in set(numbers) - set(legal):
        with pytest.raises(hulkcore.IllegalAction):
            state.apply_action(number)
        with contextlib.suppress(hulkcore.MalformedAction):
            assert "type" in state.decode(number)
    assert checks.raw(state) == before


def test_a_state_that_no_game_made_cannot_be_used():
    with pytest.raises(TypeError, match="comes from"):
        hulkcore.State()
    hollow = hulkcore.State.__new__(hulkcore.State)
    for name in ("legal_actions", "clone", "returns", "is_terminal", "__reduce__"):
        with pytest.raises(TypeError, match="comes from"):
            getattr(hollow, name)()


def test_any_sequence_serves_as_dice():
    assert hulkcore.Game("decoy", dice=range(1, 4)).record()["dice"] == [1, 2, 3]
