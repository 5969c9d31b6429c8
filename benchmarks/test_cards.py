"""What its cards are worth to `mcts`, and that a game without psykers pays nothing for them."""

import pytest

import hulkcore
from benchmarks import workloads
from hulkcore import bots
from hulkcore.arena import intervals
from hulkcore.game.state import position_of
from hulkcore.kernels import flat

_MISSIONS = ["the-choir", "the-reliquary"]
_SEEDS = range(1000, 1040)
_SIMULATIONS = 8
_PSYKERS = {
    "marines": ["librarian", "codicier", "epistolary", "chief-librarian", "grey-knight"],
    "stealers": ["hybrid-psyker"],
}
_WITHOUT_PSYKERS = ["suicide-mission", "cold-sleep"]


def with_cards_for(side, name):
    """The other side's psykers have no mastery, and so no hand. They fight as they did."""
    mission = hulkcore.Game(name).mission
    barred = (unit for other, units in _PSYKERS.items() if other != side for unit in units)
    mission["house_rules"]["units"] = {unit: {"mastery": 0} for unit in barred}
    return mission


def score_of(side, mission, seed):
    game = hulkcore.Game(mission, seed=seed)
    assert list(game.view(None)["psychic"]["hands"]) == [side]
    players = {
        seat: bots.create("mcts", seed=f"{seat} {seed}", simulations=_SIMULATIONS)
        for seat in _PSYKERS
    }
    while not game.is_over:
        game.apply(players[game.to_act].choose(game))
    return {side: 1, None: 0.5}.get(game.result["winner"], 0)


def summary(pairs):
    scores = [sum(pair) / 2 for pair in pairs]
    low, high = intervals.of_mean(scores)
    as_marines, as_stealers = map(sum, zip(*pairs, strict=True))
    return (
        f"{sum(scores) / len(scores):.1%} ({100 * low:.0f}-{100 * high:.0f}) in {len(pairs)} pairs;"
        f" {as_marines:g} as Marines, {as_stealers:g} as Stealers"
    )


@pytest.mark.strength
def test_mcts_does_worse_without_its_cards(note):
    """In a pair of games on one seed each side has the cards once, so useless cards score 50%."""
    every = []
    for name in _MISSIONS:
        missions = {side: with_cards_for(side, name) for side in _PSYKERS}
        pairs = [[score_of(*each, seed) for each in missions.items()] for seed in _SEEDS]
        note(f"{name}: mcts with cards scores {summary(pairs)}")
        every += pairs
    note(f"both missions: mcts with cards scores {summary(every)}")
    assert intervals.of_mean([sum(pair) / 2 for pair in every])[0] > 0.5


@pytest.mark.parametrize("mission", _WITHOUT_PSYKERS)
def test_the_option_costs_nothing_without_psykers(compare, note, mission):
    both = [{"psychic_cards": is_on} for is_on in (True, False)]
    states = [hulkcore.Game(mission, ruleset="bible", seed=1, options=each).state for each in both]
    on, off = (len(flat.block_bytes(position_of(state))) for state in states)
    note(f"{mission} under bible: a state has {on:,} bytes with psychic_cards, and {off:,} without")
    assert on == off
    assert states[0].playout(1) == states[1].playout(1)
    with_option, without = (workloads.playouts(mission, "bible", options=each) for each in both)
    compare(f"{mission}: playouts, psychic_cards on", with_option, "off", without, target=0.95)
