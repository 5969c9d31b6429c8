"""Twin games that differ only in the other side's secrets get the same choice."""

import pytest

import hulkcore
from hulkcore import bots
from hulkcore.game import internals, storage
from tests.bots.epic.playing import choice
from tests.epic.rules.helpers import bar, battle, raider, support

EVERYTHING = dict.fromkeys(
    ("staged_reveal", "buy_forces", "off_table_support", "heroic_actions", "titans"), True
)


@pytest.mark.parametrize("staged", [False, True])
def test_the_enemy_s_orders_change_nothing_until_they_are_shown(staged):
    answers = []
    for order in ("first_fire", "none"):
        tanks = {"i1": raider(50, 20, facing=180), "r1": raider(50, 120)}
        game = battle("orders", spares=False, options={"staged_reveal": staged}, **tanks)
        game.apply(f"order i1 {order}")
        answers.append([choice(game, seed) for seed in range(5)])
        if staged:
            game.apply("order r1 charge")
            answers[-1] += [choice(game, seed) for seed in range(5)]
    assert answers[0] == answers[1]


def test_it_cannot_tell_hidden_troops_from_a_dummy():
    answers = []
    for real in ("c1", "c2"):
        counters = [
            {"id": name, "side": "rebel", "at": [x, 100]}
            | ({"detachment": "r1"} if name == real else {})
            for name, x in (("c1", 80), ("c2", 120))
        ]
        game = battle(
            "combat",
            buildings=[bar(80), bar(120)],
            counters=counters,
            i1=raider(100, 120, "first_fire"),
            r1=support(status="hidden"),
        )
        game.apply("done")
        answers.append(choice(game))
    assert answers[0] == answers[1]
    assert answers[0]["target"] in ("b1", "b2")


@pytest.mark.parametrize(("mission", "options"), [("tankhunt", {}), ("the-trap", EVERYTHING)])
def test_a_whole_game_s_choices_depend_only_on_the_seed_and_the_view(mission, options):
    game = hulkcore.Game(mission, seed=2, options=options | {"buildings": 5, "max_turns": 3})
    bot, differed = bots.create("heuristic", seed=1), 0
    while not game.is_over:
        twin = internals.resampled(game, game.to_act, game.version)
        differed += storage.checkpoint(twin)["position"] != storage.checkpoint(game)["position"]
        action = bot.choose(game)
        assert choice(twin) == action
        game.apply(action)
    assert differed > 5
