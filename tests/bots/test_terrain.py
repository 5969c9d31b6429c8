"""Both bots find their way over levels and terrain, and play for what is on it."""

import pytest

import hulkcore
from hulkcore import bots
from tests.bots.either import both_bots, create, play_turns
from tests.bots.playing import ending, of_marines
from tests.support import EAST, NORTH, WEST, dice, genestealer, piece, position, terminator

OUT = [ending("marines", "out", of_marines("escaped", at_least=1))]
HOLD_OUT = [ending("marines", "held", {"type": "turn_ended", "at_least": 9})]


def bible(diagram, **keys):
    return position(diagram, **{"ruleset": "bible", "victory": OUT, **keys})


def exit_at(*point):
    return [{"at": list(point)}]


def won_by(kind):
    return [ending("marines", "done", {"type": kind, "at_least": 1})]


def kinds(texts):
    return [hulkcore.parse_action(text)["type"] for text in texts]


def has_won(game):
    return game.is_over and game.result["winner"] == "marines"


@both_bots
def test_a_marine_climbs_to_an_exit(name):
    upstairs = {"levels": ["##aaa"], "ladders": [[2, 0, 1]], "exits": exit_at(4, 0, 1)}
    game = bible("M..", M=terminator(EAST), **upstairs)
    assert "M climb 2,0,1" in play_turns(game, name, 3)
    assert has_won(game)


@both_bots
def test_a_marine_jumps_where_there_is_no_other_way_down(name):
    upstairs = {"levels": ["aa"], "pitfalls": [[1, 0, 1]], "exits": exit_at(3, 0)}
    game = bible("....", M=terminator(EAST, at=[0, 0, 1]), **upstairs)
    play_turns(game, name, 4)
    assert has_won(game)


@both_bots
def test_a_marine_goes_round_a_pitfall(name):
    upstairs = {"levels": ["aaaaa\n#a#a#\n#aaa#"], "pitfalls": [[2, 0, 1]]}
    game = bible("...", M=terminator(EAST, at=[0, 0, 1]), exits=exit_at(4, 0, 1), **upstairs)
    assert not any("2,0" in text for text in play_turns(game, name, 4))
    assert has_won(game)


@both_bots
def test_a_prone_marine_gets_up_facing_his_way(name):
    upstairs = {"levels": ["##a"], "pitfalls": [[2, 0, 1]], "exits": exit_at(0, 0)}
    game = bible("...", M=terminator(EAST, at=[2, 0, 1]), **upstairs)
    with dice(game, 1):
        game.apply("M jump 2,0")
    assert play_turns(game, name)[0] == "M stand west"


@both_bots
def test_a_marine_steps_round_rubble(name):
    game = bible("M..\n...", M=terminator(EAST), rubble=[[1, 0]], exits=exit_at(2, 0))
    assert play_turns(game, name)[0] == "M move 1,1"


@both_bots
def test_a_marine_breaks_a_crate_in_his_way(name):
    game = bible("M....", M=terminator(EAST), crates=[[2, 0]], exits=exit_at(4, 0))
    play_turns(game, name, 6)
    assert has_won(game)


@both_bots
def test_a_marine_leaves_by_a_chute(name):
    game = bible("M...", M=terminator(EAST), chutes=[{"at": [3, 0], "heading": NORTH}])
    play_turns(game, name, 6)
    assert has_won(game)


@both_bots
def test_a_marine_wrecks_a_tank_round_a_corner(name):
    keys = {"tanks": [{"squares": [[2, 2]]}], "victory": won_by("tanks_destroyed")}
    game = bible("M..\n##.\n##.", M=terminator(EAST), **keys)
    play_turns(game, name, 6)
    assert has_won(game)


@both_bots
def test_a_marine_wrecks_a_lift_and_keeps_out_of_its_doorway(name):
    keys = {"lifts": [{"squares": [[4, 0]], "door": [3, 0]}], "victory": won_by("lifts_destroyed")}
    game = bible("M..+.", M=terminator(EAST), **keys)
    assert "M move 3,0" not in play_turns(game, name, 6)
    assert has_won(game)


@both_bots
def test_a_marine_fetches_a_canister_and_drops_it_into_the_shaft(name):
    game = bible(
        "M....+....",
        M=terminator(EAST),
        objects=[{"name": "toxin", "kind": "canister", "at": [2, 0]}],
        shafts=[{"squares": [[8, 0], [9, 0]]}],
        victory=won_by("canisters_dropped"),
    )
    played = kinds(play_turns(game, name, 6))
    assert [kind for kind in played if kind in ("take", "arm", "drop")] == ["take", "arm", "drop"]
    assert has_won(game)


@both_bots
@pytest.mark.parametrize(
    ("keys", "where"),
    [
        ({"shafts": [{"squares": [[1, 0], [2, 0]]}]}, [4, 0]),
        ({"crates": [[1, 0]]}, [4, 0]),
        ({"levels": ["aaaaa"], "pitfalls": [[1, 0, 1]]}, [4, 0, 1]),
        ({"levels": ["aaaaa"], "ladders": [[4, 0, 1]]}, [4, 0, 1]),
    ],
    ids=["shaft", "crate", "pitfall", "ladder"],
)
def test_a_genestealer_gets_at_its_prey(name, keys, where):
    prey = terminator(EAST, at=where)
    game = bible("G....", turn_of="stealers", G=genestealer(EAST), M=prey, victory=HOLD_OUT, **keys)
    play_turns(game, name, 4)
    assert piece(game, "M") is None


@both_bots
@pytest.mark.parametrize(("length", "answer"), [(10, "pass"), (20, "ambush")])
def test_an_ambush_is_taken_only_when_a_blip_would_have_far_to_come(name, length, answer):
    game = bible(
        "M" + "." * length,
        M=terminator(WEST),
        entries=[{"name": "A", "onto": [length, 0], "heading": WEST}],
        blips={"per_turn": 1},
        options={"ambushes": True},
        victory=HOLD_OUT,
    )
    game.apply("end_turn")
    assert game.decision == "ambush"
    assert bots.default_action(game) == {"type": "pass"}
    assert create(name).choose(game) == {"type": answer}
    if answer == "ambush":
        assert "place 6,0" in play_turns(game, name, 2)
