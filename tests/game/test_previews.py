"""Previews against the rulebook's arithmetic, and against what happens in play."""

from collections import Counter

import pytest

import hulkcore
from hulkcore.game import codec
from hulkcore.game.state import position_of
from tests.game import samples
from tests.support import EAST, WEST, flamer, genestealer, play, position, terminator

BOLTER = 1 - (5 / 6) ** 2
CLAWS_WIN = sum(1 - (die / 6) ** 3 for die in range(1, 7)) / 6
CLAWS_LOSE = sum(((die - 1) / 6) ** 3 for die in range(1, 7)) / 6


def odds(game, action):
    told = game.preview(action)
    return pytest.approx((told["cost"], told["kill"], told["killed"]))


def test_a_shot_and_a_sustained_one():
    game = hulkcore.Game(position("M..+", M=terminator(EAST)).mission, dice=[1, 1])
    assert game.preview("M shoot 3,0")["label"] == "M: shoot at 3,0"
    assert odds(game, "M shoot 3,0") == (1, BOLTER, 0)
    play(game, "M shoot 3,0")
    assert odds(game, "M shoot 3,0") == (1, 1 - (4 / 6) ** 2, 0)


def test_a_flame_and_a_self_destruction():
    game = position("F..G", sections="aabb", F=flamer(EAST), G=genestealer(WEST))
    assert odds(game, "F flame 3,0") == (2, 5 / 6, 0)
    assert odds(game, "F flame 2,0") == (2, 0, 0)
    assert odds(game, "F self_destruct") == (1, 0, 1)


def test_an_assault_from_the_front_and_from_behind():
    front, behind = (
        position("MG", turn_of="stealers", M=terminator(facing), G=genestealer(WEST))
        for facing in (EAST, WEST)
    )
    assert odds(front, "G assault 0,0") == (1, CLAWS_WIN, CLAWS_LOSE)
    assert odds(behind, "G assault 0,0") == (1, CLAWS_WIN, 0)


def test_each_object_in_a_fight_rolls_its_own_die():
    """N shoots unless the game has ended, which it does once both objects are damaged."""
    damaged = [{"type": "object_damaged", "object": name} for name in "ab"]
    game = position(
        "MG.N",
        turn_of="stealers",
        M=terminator(WEST),
        G=genestealer(WEST),
        N=terminator(WEST, overwatch=True),
        objects=[{"name": name, "carrier": "M"} for name in "ab"],
        victory=[{"winner": "stealers", "reason": "broken", "when": damaged}],
    )
    ends = CLAWS_WIN * (2 / 6) ** 2 + (1 - CLAWS_WIN) * (1 / 6) ** 2
    assert odds(game, "G assault 0,0") == (1, CLAWS_WIN, (1 - ends) * BOLTER)


def test_a_door_that_may_push_an_object_into_fire_is_previewed_without_a_roll():
    diagram = """
        F..#M
        #./G.
        """
    keys = {
        "sections": "abb#c\n#bccc",
        "objects": [{"name": "cat", "at": [2, 1]}],
        "victory": [
            {"winner": "draw", "reason": "x", "when": {"type": "object_destroyed", "object": "cat"}}
        ],
    }
    pieces = {"F": flamer(EAST), "M": terminator("south", overwatch=True), "G": genestealer(WEST)}
    for seed in range(8):
        game = position(diagram, seed=seed, **keys, **pieces)
        play(game, "F flame 1,0", "end_turn")
        assert odds(game, "G close_door 2,1") == (1, 0, BOLTER)


def test_a_preview_of_an_illegal_action_gives_its_refusal():
    with pytest.raises(hulkcore.IllegalAction) as caught:
        position("M.", M=terminator(EAST)).preview("M shoot 1,0")
    assert caught.value.code == "no_target"


def sample(game, action, tries):
    """How often the target and the actor are gone before any reaction."""
    start, scenario = game.state, game._setup.scenario
    before = position_of(start)
    actor = codec.find_piece(scenario, before, action["piece"])
    square = scenario.names.squares.get(tuple(action.get("at", ())))
    occupants = [piece for piece in codec.pieces_in_play(before) if piece.at == square]
    number, seen = start.encode(action), Counter()
    for key in range(tries):
        state = start.clone()
        g = position_of(state)
        g.dice.key = key
        state.apply_action(number)
        if not g.over and g.doing.step.word == "turn_to_face":
            state.apply_action(state.legal_actions()[0])
        seen["killed"] += g.pieces[actor.slot].serial != actor.serial
        if occupants:
            seen["kill"] += g.pieces[occupants[0].slot].serial != occupants[0].serial
        elif square is not None and (door := g.mission.door_at[square]) >= 0:
            seen["kill"] += g.doors[door].word == "destroyed" != before.doors[door].word
        else:
            seen["kill"] += g.breached_walls != before.breached_walls
    return seen


def test_previews_agree_with_sampled_frequencies():
    uncertain = Counter()
    for game in samples.crowded_decisions(range(70), every=4):
        blips = [each for each in game.view(None)["pieces"] if each["unit"] == "blip"]
        for action in game.legal_actions():
            # A blip also leaves play by converting, and a marine by an exit.
            leaves = action["type"] in ("exit", "convert")
            if leaves or any(action.get("piece", each["id"]) == each["id"] for each in blips):
                continue
            if "piece" not in action or any(action.get("at", 0) == each["at"] for each in blips):
                continue
            told = game.preview(action)
            kind = action["type"], 0 < told["kill"] < 1, 0 < told["killed"] < 1
            tries = 2
            if any(kind[1:]):
                uncertain[kind] += 1
                tries = 1000 if uncertain[kind] <= 25 else 0
            seen = sample(game, action, tries)
            for key in ("kill", "killed"):
                assert samples.is_near(seen[key], tries, told[key]), (game, action, told, seen)
    assert {kind[0] for kind in uncertain} >= {"shoot", "flame", "assault", "move", "turn"}
