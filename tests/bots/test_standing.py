"""Default moves and standing orders."""

import pytest

import hulkcore
from hulkcore import bots
from hulkcore.bots.standing import AUTOMATIC_DECISIONS, REACTIONS
from hulkcore.game import internals
from tests.game import samples
from tests.support import EAST, NORTH, WEST, genestealer, mission, play, position, terminator

PASS = {"type": "pass"}


def reaction(facing, cp=3):
    game = position("M....G", M=terminator(facing), G=genestealer(WEST), turn_of="stealers", cp=cp)
    play(game, "G move 4,0")
    return game


def decisions():
    yield from map(samples.at_step, samples.STEPS)
    yield from samples.crowded_decisions(range(25))
    for seed, name in enumerate(hulkcore.mission_names()):
        yield from samples.walk(hulkcore.Game(name, seed=seed), seed, 40)


def test_the_default_is_legal_and_the_same_whatever_the_secrets_and_the_seed():
    seen = set()
    for game in decisions():
        action = bots.default_action(game)
        assert action in game.legal_actions()
        if game.decision != "keep":  # only a card in the hand can be kept
            twin = internals.resampled(game, None, f"twin {game.version}")
            assert action == bots.default_action(twin)
        seen.add(game.decision)
    assert seen == {"act", "react", *AUTOMATIC_DECISIONS}


@pytest.mark.parametrize(
    ("step", "kind"), [("act", "end_turn"), ("react", "pass"), ("free_shot", "pass")]
)
def test_the_default_declines_to_act_and_to_react(step, kind):
    assert bots.default_action(samples.at_step(step)) == {"type": kind}


def test_by_default_a_defender_turns_to_his_attacker():
    game = hulkcore.Game(
        position("MG", M=terminator(NORTH), G=genestealer(WEST), turn_of="stealers").mission,
        dice=[1, 1, 1, 6],
    )
    play(game, "G assault 0,0")
    assert bots.default_action(game) == {"type": "face", "piece": "M", "facing": "east"}


@pytest.mark.parametrize("cp", [0, 3])
@pytest.mark.parametrize(
    ("facing", "answers"), [(EAST, [None, None, PASS]), (NORTH, [None, PASS, PASS])]
)
def test_the_orders_for_a_reaction_whatever_the_points(facing, answers, cp):
    assert REACTIONS == ("always", "when_target", "pass")
    game = reaction(facing, cp)
    assert [bots.standing_action(game, react=order) for order in REACTIONS] == answers
    assert bots.standing_action(game, automatic=AUTOMATIC_DECISIONS) is None


def test_a_free_shot_has_a_target():
    game = reaction(EAST)
    play(game, "M move 1,0")
    assert [bots.standing_action(game, react=order) for order in REACTIONS] == [None, None, PASS]


@pytest.mark.parametrize("step", sorted(set(samples.STEPS) - {"react", "free_shot"}))
def test_only_the_named_decisions_are_automatic(step):
    game = samples.at_step(step)
    before, others = game.record(), set(AUTOMATIC_DECISIONS) - {game.decision}
    assert bots.standing_action(game, react="pass", automatic=others) is None
    expected = None if step == "act" else bots.default_action(game)
    assert bots.standing_action(game, automatic=list(AUTOMATIC_DECISIONS)) == expected
    assert game.record() == before


@pytest.mark.parametrize(
    ("orders", "message"),
    [
        ({"react": "never"}, "choose from always, when_target, pass"),
        ({"react": None}, "unknown order for reactions None"),
        ({"automatic": "face"}, "a list of decisions"),
        ({"automatic": ["act"]}, "unknown automatic decision 'act'"),
        ({"automatic": ["react"]}, "unknown automatic decision 'react'"),
    ],
)
def test_a_wrong_order_is_refused_at_any_decision(orders, message):
    with pytest.raises(hulkcore.InvalidArgument, match=message):
        bots.standing_action(samples.at_step("act"), **orders)


def test_a_finished_game_has_no_move():
    game = reaction(NORTH)
    game.resign("marines")
    assert bots.standing_action(game, react="pass", automatic=AUTOMATIC_DECISIONS) is None
    with pytest.raises(hulkcore.IllegalAction) as caught:
        bots.default_action(game)
    assert caught.value.code == "game_over"


def test_no_order_passes_the_free_shot_of_a_step_in_one_s_own_phase():
    watcher = terminator(WEST, overwatch=True) | {"side": "stealers"}
    game = hulkcore.Game(mission("M...T", M=terminator(EAST), T=watcher), ruleset="bible", seed=1)
    game.apply("M move 1,0")
    assert (game.to_act, game.decision) == ("marines", "react")
    assert hulkcore.bots.standing_action(game, react="pass") is None
