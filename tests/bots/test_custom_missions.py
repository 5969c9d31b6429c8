"""Missions that the bot has never seen, with objectives combined in new ways."""

import pytest

import hulkcore
from tests.bots import matches
from tests.bots.playing import burned, ending, of_marines
from tests.sizes import sample

BOARD = """
aaaaabbbcccdddeee
######b#######eee
######f#######eee
######f########g#
###hhhhhiiiijjjg#
###h#######k#####
###h#######k#####
###h#######k#####
"""
ESCAPED = of_marines("escaped", at_least=2)
OBJECT_OUT = {"type": "object_escaped", "object": "relic"}
HATCH_OPEN = {"type": "breached", "wall": "hatch"}


def mission(*conditions):
    return {
        "format": 1,
        "name": "Reliquary",
        "board": BOARD,
        "doors": [{"at": [13, 0]}, {"at": [6, 2]}],
        "entries": [{"name": "A", "onto": [11, 7], "heading": "north"}],
        "exits": [{"at": [3, 7]}],
        "areas": {"start": {"letters": "a"}, "vault": {"letters": "e"}},
        "walls": [{"name": "hatch", "squares": [[9, 0]], "facing": "north", "attacker": "marines"}],
        "objects": [{"name": "relic", "at": [7, 4]}],
        "squads": [{"name": "A", "area": "start", "pieces": ["sergeant", "terminator", "flamer"]}],
        "blips": {"start": 1, "per_turn": 0},
        "victory": [
            ending("marines", "done", *conditions),
            ending("stealers", "wiped_out", of_marines("wiped_out")),
        ],
    }


@pytest.mark.parametrize(
    "conditions",
    [
        pytest.param([burned("vault"), ESCAPED], id="burn and leave"),
        pytest.param([burned("vault"), OBJECT_OUT], id="burn and fetch"),
        pytest.param([HATCH_OPEN, ESCAPED], id="breach and leave"),
        pytest.param([of_marines("kills", at_least=1), ESCAPED], id="kill and leave"),
        pytest.param([{"type": "flamed_from", "area": "vault"}], id="fire from a place"),
        pytest.param(
            [of_marines("blockade"), {"type": "turn_ended", "at_least": 9}], id="blockade and hold"
        ),
        pytest.param([{"type": "wiped_out", "side": "stealers"}], id="clear the deck"),
    ],
)
def test_the_marines_meet_combined_objectives(conditions):
    seeds, wins = sample((range(2), 1), thorough=(range(5), 4))
    assert matches.winners(mission(*conditions), "heuristic", "random", seeds)["marines"] >= wins


def test_the_stealers_hunt_marines_down_on_a_new_board():
    swarm = mission(burned("vault"), ESCAPED) | {"blips": {"start": 1, "per_turn": 1}}
    assert matches.winners(swarm, "random", "heuristic", range(5))["stealers"] == 5


def test_the_flamer_stays_aboard_if_his_leaving_would_lose():
    document = mission(ESCAPED) | {"blips": {"start": 0, "per_turn": 0}}
    document["victory"].append(ending("stealers", "gone", of_marines("unit_lost", unit="flamer")))
    document["squads"][0]["pieces"] = ["terminator", "terminator", "terminator", "flamer"]
    document["victory"][0]["when"] = [of_marines("escaped", at_least=3)]
    game = matches.play_out(hulkcore.Game(document, seed=1), "heuristic", "heuristic", 1)
    assert game.result == {"winner": "marines", "reason": "done"}


def test_with_nothing_to_do_it_ends_its_turns():
    document = mission(of_marines("kills", at_least=1)) | {"blips": {"start": 0, "per_turn": 0}}
    game = hulkcore.Game(document, seed=1, options={"max_turns": 8})
    assert matches.play_out(game, "heuristic", "heuristic", 1).result["reason"] == "turn_limit"


def test_a_flamer_does_not_self_destruct_if_his_own_death_would_lose():
    one_dies = {"type": "kills", "side": "stealers", "at_least": 1}
    mission = {
        "board": "aabbb",
        "areas": {"room": {"letters": "a"}},
        "start": {"pieces": [{"unit": "flamer", "at": [0, 0], "facing": "east"}]},
        "victory": [
            ending("marines", "burned", burned("room")),
            ending("stealers", "one_died", one_dies, overrides=True),
        ],
    }
    game, bot = hulkcore.Game(mission, seed=1), hulkcore.bots.create("heuristic", seed=1)
    while not game.is_over:
        game.apply(bot.choose(game))
    assert game.result == {"winner": "marines", "reason": "burned"}
