"""Nothing that is sent to a bot's process depends on the other side's secrets."""

import json
import random
from types import SimpleNamespace

import pytest

import hulkcore
from hulkcore.arena import player, referee
from hulkcore.bots import naming
from hulkcore.content import scenario
from tests.harness.looks import game_at, raw
from tests.support import EAST, blip, position, terminator


@pytest.mark.parametrize(
    ("ruleset", "options"), [("1e", {}), ("2e", {}), ("marshall", {"marine_seats": 2})]
)
def test_twins_ask_the_same_question(ruleset, options):
    start = hulkcore.Game("decoy", ruleset=ruleset, options=options, seed=1)
    state, rng, differed = start.state, random.Random(1), 0
    for step in range(200):
        if state.is_terminal():
            break
        if step % 5 == 0:
            player = state.current_player()
            one, other = state.resample(player, 1), state.resample(player, 2)
            twins = [game_at(start, each) for each in (state, one, other)]
            assert len({json.dumps(referee.question(twin)) for twin in twins}) == 1
            differed += raw(one) != raw(other)
        state.apply_action(rng.choice(state.legal_actions()))
    assert differed > 10


def test_a_ready_positions_secrets_and_the_seed_are_not_sent():
    twins = [
        position("M.+B", M=terminator(EAST), B=blip(count), seed="the-true-seed")
        for count in (1, 3)
    ]
    sent = [json.dumps([referee.briefing(g, "marines", 0), referee.question(g)]) for g in twins]
    assert sent[0] == sent[1]
    assert "the-true-seed" not in sent[0]


def test_a_bot_is_shown_what_its_seat_sees(monkeypatch):
    game, rng = hulkcore.Game("suicide-mission", seed=3), random.Random(3)
    shown = []

    def choose(handed):
        shown.append((handed.view(handed.to_act), handed.legal_actions()))
        return handed.legal_actions()[0]

    monkeypatch.setattr(naming.Named, "create", lambda *_: SimpleNamespace(choose=choose))
    monkeypatch.setattr(player, "_seed_shared_generators", lambda seed: None)
    players = {side: player._Player() for side in ("marines", "stealers")}
    for side, each in players.items():
        assert each.answer({"begin": referee.briefing(game, side, 0)}) == {}
    monkeypatch.delattr(scenario, "load_again")  # a decision's clock must not run for this
    while not game.is_over and game.version < 120:
        asked = json.loads(json.dumps(referee.question(game)))
        assert "action" in players[game.to_act].answer({"choose": asked})
        assert shown.pop() == (game.view(game.to_act) | {"may_undo": None}, game.legal_actions())
        game.apply(rng.choice(game.legal_actions()))
