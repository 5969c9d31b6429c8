import itertools
from collections import Counter

import pytest

import hulkcore
from tests.game import samples
from tests.harness import checks
from tests.support import EAST, blip, play, position, terminator

MARINES, STEALERS = range(2)
SAMPLES = 1500


def counts(game):
    pieces = game.view("stealers")["pieces"]
    return tuple(piece["count"] for piece in pieces if piece["unit"] == "blip")


def drawn(game):
    return game.view("marines")["command_points"]["marines"]["drawn"]


def deals(game, player, secret):
    state = game.state
    return Counter(
        secret(checks.game_at(game, state.resample(player, seed))) for seed in range(SAMPLES)
    )


def shares(outcomes):
    tally = Counter(outcomes)
    return {outcome: number / tally.total() for outcome, number in tally.items()}


def with_a_bag(seed, per_turn, bag):
    """The Stealers are about to place their first blips, far from the marine."""
    game = position(
        "M+..........",
        seed=seed,
        M=terminator(EAST),
        entries=[{"name": name, "onto": [11, 0], "heading": "west"} for name in "AB"],
        blips={"per_turn": per_turn, "bag": bag},
    )
    play(game, "end_turn")
    return game


def reinforce(game):
    while game.decision == "reinforce":
        game.apply(game.legal_actions()[-1])


@pytest.mark.parametrize(("spent", "possible"), [(0, range(1, 7)), (3, range(3, 7))])
def test_command_points_are_dealt_evenly_from_those_spent_up(spent, possible):
    game = position("M....", cp=4, M=terminator(EAST))
    play(game, *(f"M move {x + 1},0 cp" for x in range(spent)))
    assert samples.is_plausible(deals(game, STEALERS, drawn), shares(possible))


def test_a_player_keeps_their_own_secrets():
    game = position("M.+B", cp=4, M=terminator(EAST), B=blip(2))
    assert set(deals(game, MARINES, drawn)) == {4}
    assert set(deals(game, STEALERS, counts)) == {(2,)}


def test_a_blip_of_a_ready_position_is_dealt_by_the_odds_of_a_full_bag():
    game = position("M.+B", M=terminator(EAST), B=blip(2))
    expected = {(1,): 8 / 21, (2,): 4 / 21, (3,): 9 / 21}
    assert samples.is_plausible(deals(game, MARINES, counts), expected)


def test_drawn_blips_are_dealt_without_replacement():
    game = with_a_bag(1, per_turn=2, bag={"1": 2, "2": 1, "3": 1})
    expected = shares(itertools.permutations([1, 1, 2, 3], 2))
    assert samples.is_plausible(deals(game, MARINES, counts), expected)


def test_a_counter_that_was_shown_is_not_dealt():
    game = with_a_bag(1, per_turn=2, bag={"1": 2, "2": 1, "3": 1})
    reinforce(game)
    left = [1, 1, 2, 3]
    left.remove(game.apply("b2 convert")[0]["count"])
    assert samples.is_plausible(deals(game, MARINES, counts), shares((each,) for each in left))


def after_a_refill(seed):
    """Five counters were drawn and two shown. Those refilled the bag, and both are out again."""
    game = with_a_bag(seed, per_turn=5, bag={"1": 2, "2": 2, "3": 1})
    reinforce(game)
    shown = [game.apply(f"{name} convert")[0]["count"] for name in ("b2", "b6")]
    events = play(game, "end_turn", "end_turn")
    assert "bag_refilled" in [event["type"] for event in events]
    return game, shown


@pytest.mark.parametrize("seed", range(3))
def test_across_a_refill_each_filling_keeps_its_own_counters(seed):
    game, shown = after_a_refill(seed)
    hidden = (Counter([1, 1, 2, 2, 3]) - Counter(shown)).elements()
    orders = itertools.product(itertools.permutations(hidden), itertools.permutations(shown))
    expected = shares(first + second for first, second in orders)
    assert samples.is_plausible(deals(game, MARINES, counts), expected)


def test_across_a_refill_the_deal_does_not_depend_on_the_truth():
    alike = {}
    for seed in range(40):
        game, shown = after_a_refill(seed)
        alike.setdefault(tuple(shown), []).append(game)
    games = max(alike.values(), key=len)
    assert len(set(map(counts, games))) > 2
    for seed in range(20):
        dealt = [checks.game_at(game, game.state.resample(MARINES, seed)) for game in games]
        assert len(set(map(counts, dealt))) == 1


def test_a_playout_is_unrelated_to_a_deal_with_the_same_seed():
    game = position("M.", cp=3, M=terminator(EAST), turn_of="stealers", B=blip(1, at=[1, 0]))
    assert game.decision == "face"
    seen, start = Counter(), game.state
    for seed in range(SAMPLES):
        state = start.resample(STEALERS, seed)
        state.playout(seed, 1)
        after = checks.game_at(game, state)
        seen[drawn(after), after.view(None)["pieces"][1]["facing"]] += 1
    unrelated = shares(itertools.product(range(1, 7), ["north", "east", "south", "west"]))
    assert samples.is_plausible(seen, unrelated)


@pytest.mark.parametrize("player", [-1, 2, True, 0.0, "marines", None, 10**5000], ids=type)
def test_only_a_player_can_be_resampled_for(player):
    with pytest.raises(hulkcore.InvalidArgument, match="no player"):
        hulkcore.Game("defend").state.resample(player, 1)
