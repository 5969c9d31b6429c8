import itertools
from collections import Counter

import pytest

import hulkcore
from tests.game import samples
from tests.support import EAST, mission, refusal, terminator

SHOT = "M shoot 3,0"


def shooting_range(**keys):
    return hulkcore.Game(mission("M..+", M=terminator(EAST)), **keys)


def test_games_played_in_turns_do_not_disturb_each_other():
    def fresh():
        return [hulkcore.Game("decoy", seed=seed) for seed in (1, 1, 2)]

    alone = [samples.played(game, 0, 80).record() for game in fresh()]
    together = fresh()
    for _ in itertools.zip_longest(*(samples.walk(game, 0, 80) for game in together)):
        together[0].state.playout(3, 10)
    assert [game.record() for game in together] == alone
    assert alone[0] == alone[1]
    assert alone[0]["events"] != alone[2]["events"]


def test_a_number_and_its_text_are_one_seed():
    one, other = (hulkcore.Game("defend", seed=seed) for seed in (7, "7"))
    assert one.record() == other.record()
    assert one.state.playout(7) == other.state.playout("7")
    assert one.state.playout(-7) == other.state.playout("-7")


def test_an_unseeded_game_takes_256_random_bits():
    records = [shooting_range().record() for _ in range(2)]
    assert records[0]["seed"] != records[1]["seed"]
    assert len(bytes.fromhex(records[0]["seed"])) == 32
    assert not records[0]["seed_chosen"]


def test_given_dice_come_first_and_last_across_a_save():
    game = shooting_range(seed=1, dice=[1, 2, 3, 1, 2])
    assert game.apply(SHOT)[0]["dice"] == [1, 2]
    game = hulkcore.replay(game.record())
    assert game.apply(SHOT)[0]["dice"] == [3, 1]
    assert game.apply(SHOT)[0]["dice"][0] == 2


def test_blips_and_command_points_are_not_drawn_from_given_dice():
    games = [hulkcore.Game("suicide-mission", seed=1, dice=dice) for dice in ([6] * 9, None)]
    records = [samples.played(game, 0, 7).record() for game in games]
    assert "command_points_drawn" in [event["type"] for event in records[0]["events"]]
    assert records[0]["events"] == records[1]["events"]
    assert records[0]["dice_used"] == 0


def test_refusals_and_questions_leave_the_dice_alone():
    for seed in range(10):
        game = shooting_range(seed=seed)
        assert refusal(game, "M shoot 2,0") == "no_target"
        game.preview(SHOT)
        game.reach("M")
        game.state.playout(seed)
        assert game.apply(SHOT) == shooting_range(seed=seed).apply(SHOT)


@pytest.mark.parametrize("keys", [{}, {"dice": [6, 6]}])
def test_the_search_state_does_not_foretell_the_dice(keys):
    seen = Counter()
    for seed in range(800):
        game = shooting_range(seed=seed, **keys)
        state = game.state
        shot = state.encode(SHOT)
        state.apply_action(shot)
        seen[shot not in state.legal_actions(), game.apply(SHOT)[0]["hit"]] += 1
    chances = {True: 11 / 36, False: 25 / 36}
    truths = {True: 1} if keys else chances
    unrelated = {(one, other): chances[one] * truths[other] for one in chances for other in truths}
    assert samples.is_plausible(seen, unrelated)
