"""It plays for each mission's objectives, under every rule set."""

import pytest

import hulkcore
from hulkcore import bots
from tests.bots.mcts.games import mcts, played, winner
from tests.bots.playing import burned, ending, of_marines
from tests.bots.test_custom_missions import ESCAPED, HATCH_OPEN, OBJECT_OUT, mission
from tests.content import random_rules
from tests.harness import lineup
from tests.sizes import sample
from tests.support import EAST, WEST, flamer, genestealer, position, terminator


def random():
    return bots.create("random", seed=1)


def _own_rules(name):
    """The first edition's missions are played under every rule set."""
    own = hulkcore.Game(name).mission["ruleset"]
    return hulkcore.ruleset_names() if own == "1e" else [own]


@pytest.mark.parametrize(
    ("name", "ruleset"),
    [(name, ruleset) for name in hulkcore.mission_names()[:13] for ruleset in _own_rules(name)],
)
@pytest.mark.parametrize("side", ["marines", "stealers"])
def test_the_script_alone_beats_random_play(name, ruleset, side):
    """With options and teams at random."""
    players = {"marines": random(), "stealers": random(), side: mcts(0)}
    assert any(winner(lineup.game(name, ruleset, seed), **players) == side for seed in (1, 2))


@pytest.mark.parametrize(("name", "ruleset"), lineup.pairs(lineup.GENERATED))
def test_it_plays_any_unit_in_any_position(name, ruleset):
    for seed in range(sample(1, thorough=4) * (1 if name == "decks" else 3)):
        game = lineup.game(name, ruleset, seed, max_turns=3)
        played(game, mcts(4), 2000)
        assert game.is_over


@pytest.mark.parametrize(
    "conditions",
    [
        pytest.param([burned("vault"), ESCAPED], id="burn and leave"),
        pytest.param([burned("vault"), OBJECT_OUT], id="burn and fetch"),
        pytest.param([ESCAPED, OBJECT_OUT], id="leave and fetch"),
        pytest.param([HATCH_OPEN, ESCAPED], id="breach and leave"),
        pytest.param([of_marines("kills", at_least=1), ESCAPED], id="kill and leave"),
        pytest.param([{"type": "flamed_from", "area": "vault"}], id="fire from a place"),
        pytest.param([{"type": "object_destroyed", "object": "relic"}], id="smash"),
        pytest.param(
            [of_marines("blockade"), {"type": "turn_ended", "at_least": 9}], id="blockade and hold"
        ),
        pytest.param([{"type": "wiped_out", "side": "stealers"}], id="clear the deck"),
    ],
)
def test_the_marines_meet_objectives_that_it_was_not_tuned_on(conditions):
    games = [hulkcore.Game(mission(*conditions), seed=seed) for seed in range(5)]
    assert [winner(game, mcts(), random()) for game in games].count("marines") >= 4


def test_it_plays_random_house_rules_to_the_end():
    games = [game for seed in range(6) if (game := random_rules.game(seed))]
    assert len(games) >= 3
    for game in games:
        played(game, mcts(2), 5000)
        assert game.is_over


def test_a_new_bot_for_each_decision_plays_as_well():
    class Forgetful:
        def choose(self, game):
            return mcts(8, seed=game.version).choose(game)

    games = [hulkcore.Game(mission(burned("vault"), ESCAPED), seed=seed) for seed in range(5)]
    assert [winner(game, Forgetful(), random()) for game in games].count("marines") >= 4


def test_it_spends_command_points_to_win_now():
    """Six steps and leaving are 7 points, of which he has 4."""
    game = position(
        "F......",
        cp=6,
        F=flamer(EAST),
        exits=[{"at": [6, 0]}],
        victory=[ending("marines", "out", of_marines("escaped", at_least=1))],
    )
    played(game, mcts(), 7)
    assert game.result == {"winner": "marines", "reason": "out"}


def test_it_reacts_to_a_charge():
    game = position(
        "M....G", turn_of="stealers", cp=3, M=terminator(EAST), G=genestealer(WEST),
        victory=[ending("stealers", "dead", of_marines("wiped_out"))],
    )  # fmt: skip
    bot, reactions = mcts(200), []
    for step in ("4,0", "3,0", "2,0", "1,0"):
        if len(game.view(None)["pieces"]) == 2:
            game.apply(f"G move {step}")
            while game.decision == "react":
                reactions += played(game, bot, 1)
    assert any("shoot" in text or "overwatch" in text for text in reactions)


def test_the_flamer_stays_aboard_if_his_leaving_would_lose():
    document = mission(ESCAPED) | {"blips": {"start": 0, "per_turn": 0}}
    document["victory"].append(ending("stealers", "gone", of_marines("unit_lost", unit="flamer")))
    document["squads"][0]["pieces"] = ["flamer", "terminator", "terminator"]
    assert winner(hulkcore.Game(document, seed=1), mcts(0), random()) == "marines"


def test_the_stealers_go_for_a_wall_and_pass_a_marine_by():
    game = position(
        "....G..M", turn_of="stealers", G=genestealer(WEST), M=terminator(EAST),
        walls=[{"name": "hull", "squares": [[0, 0]], "facing": "west", "attacker": "stealers"}],
        victory=[ending("stealers", "in", {"type": "breached", "wall": "hull"})],
    )  # fmt: skip
    assert played(game, mcts(), 5)[:4] == [f"G move {x},0" for x in (3, 2, 1, 0)]


def test_search_beats_the_script_that_it_is_built_on():
    seeds = range(sample(6, thorough=16))

    def wins(marines, stealers):
        games = [hulkcore.Game("suicide-mission", seed=seed) for seed in seeds]
        return [winner(game, marines, stealers) for game in games].count("marines")

    assert wins(mcts(24), mcts(0)) > wins(mcts(0), mcts(24))


def test_it_plays_on_the_largest_board():
    document = {
        "format": 1,
        "name": "Hangar",
        "board": "\n".join("".join("abcde"[x // 10] for x in range(50)) for _ in range(40)),
        "entries": [{"name": "A", "onto": [49, 39], "heading": "west"}],
        "areas": {"start": {"letters": "a"}, "far": {"letters": "e"}},
        "squads": [{"name": "A", "area": "start", "pieces": ["flamer", *["terminator"] * 4]}],
        "blips": {"start": 2, "per_turn": 1},
        "victory": [ending("marines", "burned", burned("far"))],
    }
    game = hulkcore.Game(document, seed=1, options={"max_turns": 2})
    played(game, mcts(2), 1000)
    assert game.is_over
