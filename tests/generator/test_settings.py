"""Seeds and settings."""

import hashlib
import json
from pathlib import Path

import pytest

import hulkcore
from hulkcore import generate_mission
from tests.cli.running import start
from tests.generator.test_boards import OBJECTIVES, SIZES

VETERANS = Path(__file__).parents[2] / "examples" / "rulesets" / "veterans.toml"


def test_a_number_and_its_digits_are_one_seed():
    assert generate_mission(7) == generate_mission("7") != generate_mission("07")


def test_a_seed_gives_the_same_text_in_a_process_with_other_hashes():
    process = start("generate", "--seed", "épave 7", "--size", "large", PYTHONHASHSEED="12345")
    printed = process.communicate()[0].decode()
    assert printed.endswith(hulkcore.format_mission(generate_mission("épave 7", size="large")))


def test_the_seeds_give_what_they_gave_before():
    """A change of the generator that alters this is one to tell its users of."""
    made = [generate_mission(seed, size=size) for size in SIZES for seed in range(8)]
    assert (
        hashlib.sha256(json.dumps(made, sort_keys=True).encode()).hexdigest()[:16]
        == "fc539e5984d22b27"
    )


def test_any_objective_is_one_of_the_others_and_each_comes_up():
    seen = set()
    for seed in range(12):
        named = {each: generate_mission(seed, size="small", objective=each) for each in OBJECTIVES}
        chosen = generate_mission(seed, size="small")
        seen.add(next(name for name, mission in named.items() if mission == chosen))
    assert seen == set(OBJECTIVES)


@pytest.mark.parametrize("ruleset", ["2e", "marshall", VETERANS, {"extends": "2e", "title": "x"}])
def test_the_rule_set_leaves_the_board_alone(ruleset):
    mission = generate_mission(3, ruleset=ruleset)
    assert mission == hulkcore.load_mission(generate_mission(3), ruleset)
    assert mission != generate_mission(3)


def test_stealers_who_hide_from_a_hunt_lose_it():
    game = hulkcore.Game(generate_mission(1, size="small", objective="hunt"), seed=1)
    while not game.is_over:
        game.apply(hulkcore.bots.default_action(game))  # which ends each turn at once
    assert (game.result["winner"], game.view(None)["turn"]) == ("marines", 40)


def test_two_squads_can_be_two_seats():
    mission = generate_mission(3, size="large", ruleset="marshall")
    state = hulkcore.Game(mission, seed=1, options={"marine_seats": 2}).state
    state.playout(1)
    assert len(state.returns()) == 3


def test_choices_may_be_in_any_case():
    wanted = generate_mission(1, size="small", objective="burn", ruleset="marshall")
    assert generate_mission(1, size=" Small", objective="BURN", ruleset="Marshall") == wanted


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"seed": None}, "a seed is a whole number or"),
        ({"seed": 1.5}, "a seed is a whole number or"),
        ({"seed": "x" * 257}, "up to 256 printable characters"),
        ({"size": "lage"}, "unknown size 'lage'; did you mean 'large'?"),
        ({"size": 3}, "choose from small, medium, large"),
        ({"objective": ["burn"]}, "choose from any, burn, escape, fetch, hold, hunt"),
        ({"ruleset": "9"}, "unknown rule set '9'; choose from 1e, 2e, bible, marshall"),
    ],
)
def test_a_wrong_argument_is_named(arguments, message):
    with pytest.raises(hulkcore.HulkcoreError) as raised:
        generate_mission(**{"seed": 1} | arguments)
    assert message in str(raised.value)


@pytest.mark.parametrize("objective", OBJECTIVES)
@pytest.mark.parametrize(
    ("size", "ruleset"), [("small", "marshall"), ("medium", "2e"), ("large", "1e")]
)
def test_a_learner_meets_one_layout_but_for_squares_and_entries(size, objective, ruleset):
    def layout(seed):
        mission = generate_mission(seed, size=size, objective=objective, ruleset=ruleset)
        encoding = hulkcore.envs.Encoding(mission)
        indices = [name for name in encoding.actions if not name.startswith(("square", "entry"))]
        return indices, encoding.image_planes, encoding.columns, encoding.facts | {"sealed": 0}

    assert layout(1) == layout(2)
