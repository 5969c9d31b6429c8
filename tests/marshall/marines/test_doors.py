"""Doors, and the kinds of bulkhead."""

import pytest

from tests.marshall.marines.helpers import (
    armed,
    bug_phase,
    item,
    needed,
    position,
    rolling,
    techmarine,
    thing,
    unit,
)
from tests.rules.helpers import asked, cost, doors, ids
from tests.support import (
    EAST,
    NORTH,
    WEST,
    blip,
    genestealer,
    legal,
    piece,
    play,
    refusal,
    terminator,
)

door = pytest.mark.rule("marshall.doors")
bulkhead = pytest.mark.rule("marshall.bulkheads")

WATCHER = terminator(EAST, overwatch=True)
CHAINFIST = armed(EAST, "storm-bolter", "chainfist")


@door
def test_a_closed_door_stops_steps_and_sight_until_it_is_opened_for_1():
    game = position("M+G", M=terminator(EAST), G=genestealer(WEST))
    refused = refusal(game, "M move 1,0"), refusal(game, "M shoot 2,0")
    assert refused == ("door_in_the_way", "out_of_sight")
    play(game, "M open_door 1,0")
    assert {"M move 1,0", "M shoot 2,0"} <= legal(game)
    play(game, "M close_door 1,0")
    assert (doors(game), piece(game, "M")["ap"]) == (["closed"], 2)


@door
def test_a_model_works_the_three_in_front_and_a_blip_all_eight():
    game = position("+++\n+M+\n+++", M=terminator(NORTH))
    assert legal(game, "M open_door") == {f"M open_door {x},0" for x in range(3)}
    game = bug_phase("+++\n+B+\n+++", B=blip())
    assert len(legal(game, "B open_door")) == 8


@door
def test_it_does_not_close_on_a_model_or_an_object():
    keys = {"N": terminator(EAST, at=[1, 0]), "objects": [thing(at=[1, 1])]}
    game = position("M/\n./", M=terminator(EAST), **keys)
    refused = [refusal(game, f"M close_door 1,{y}") for y in range(2)]
    assert refused == ["occupied", "object_in_the_way"]


@door
@pytest.mark.parametrize(
    ("model", "attack", "miss", "hit"),
    [
        (terminator(EAST), "shoot", [5, 5], [6, 1]),
        (armed(EAST, "assault-cannon"), "shoot", [4, 4, 1], [5, 1, 1]),
        (armed(EAST, "cyclone"), "shoot", [1], [2]),
        (terminator(EAST), "assault", [5], [6]),
        (armed(EAST, "thunder-hammer"), "assault", [3], [4]),
        (genestealer(EAST), "assault", [5, 5, 5], [1, 6, 1]),
        (unit("warrior", EAST), "shoot", [5, 5], [1, 6]),
    ],
)
def test_it_falls_to_a_hit_or_to_a_melee_score_of_6(model, attack, miss, hit):
    side = "marines" if model["unit"] == "terminator" else "stealers"
    for roll, state in [(miss, "closed"), (hit, "destroyed")]:
        game = position("M+", M=model, turn_of=side)
        rolling(game, roll, f"M {attack} 1,0")
        assert doors(game) == [state]


@door
def test_an_open_door_cannot_be_attacked():
    game = position("M/", M=CHAINFIST)
    assert {refusal(game, "M shoot 1,0"), refusal(game, "M assault 1,0")} == {"no_target"}


@door
def test_working_a_door_in_plain_sight_draws_no_overwatch_but_attacking_it_does():
    game = bug_phase("M..G+", M=WATCHER, G=genestealer(EAST))
    assert game.preview("G open_door 4,0")["killed"] == 0
    rolling(game, [], "G open_door 4,0", "G close_door 4,0")
    assert game.preview("G assault 4,0")["killed"] == pytest.approx(11 / 36)
    assert needed(rolling(game, [1, 1, 1, 1, 2], "G assault 4,0")) == [6]
    assert needed(rolling(game, [6, 1, 1, 1, 2], "G assault 4,0")) == [6]


@door
@pytest.mark.parametrize(("action", "roll"), [("open_door", []), ("assault", [6, 1, 1])])
def test_a_bug_that_is_revealed_by_its_own_work_is_fired_at(action, roll):
    game = bug_phase("M..+G", M=WATCHER, G=genestealer(WEST))
    rolling(game, [*roll, 6, 1], f"G {action} 3,0")
    assert ids(game) == ["M"]


@door
def test_one_that_is_revealed_by_the_work_of_another_is_not():
    game = bug_phase("M..+H\n####G", M=WATCHER, G=genestealer(NORTH), H=genestealer(WEST))
    rolling(game, [], "G open_door 3,0")
    assert doors(game) == ["open"]


@door
def test_a_door_that_shuts_in_sight_allows_a_reaction_at_the_door():
    game = bug_phase("M../G", M=terminator(EAST), G=genestealer(WEST), cp=1)
    play(game, "G close_door 3,0")
    assert (asked(game), legal(game, "M shoot")) == (("marines", "react"), {"M shoot 3,0 cp"})


@door
@pytest.mark.parametrize(("facing", "decision"), [(EAST, "react"), (WEST, "act")])
def test_so_does_one_that_a_hidden_blip_opens_if_it_is_seen(facing, decision):
    game = bug_phase("M..+.\n####B", M=terminator(facing), B=blip(), cp=1)
    play(game, "B open_door 3,0")
    assert game.decision == decision


@bulkhead
@pytest.mark.parametrize(
    "kind",
    [
        *({"bulkhead": kind} for kind in (True, "engineered", "crushing")),
        {"bulkhead": "sealing", "open": False},
        {"bulkhead": "one_way", "worked_from": WEST},
        {"bulkhead": "terminal", "terminal": [0, 0]},
    ],
)
def test_no_attack_harms_a_bulkhead(kind):
    game = position("M+G", M=CHAINFIST, G=genestealer(WEST), door=kind)
    assert {refusal(game, "M shoot 1,0"), refusal(game, "M assault 1,0")} == {"bulkhead"}
    play(game, "end_turn")
    assert refusal(game, "G assault 1,0") == "bulkhead"


@bulkhead
def test_a_plain_one_works_as_a_door_and_cannot_be_disabled():
    game = position("T+", T=techmarine(EAST), door={"bulkhead": True})
    play(game, "T open_door 1,0")
    assert (cost(game, "T close_door 1,0"), refusal(game, "T disable_door 1,0")) == (1, "bulkhead")


@bulkhead
@pytest.mark.parametrize(("mark", "action"), [("+", "open_door"), ("/", "close_door")])
def test_an_engineered_one_takes_a_techmarine_and_4_points(mark, action):
    game = position(
        f"T{mark}N", T=techmarine(EAST), N=terminator(WEST), door={"bulkhead": "engineered"}
    )
    assert (cost(game, f"T {action} 1,0"), refusal(game, f"N {action} 1,0")) == (4, "bulkhead")


@bulkhead
@pytest.mark.parametrize(("mark", "action"), [("+", "open_door"), ("/", "close_door")])
def test_a_one_way_one_is_worked_only_from_its_side(mark, action):
    marines = {name: terminator(EAST) for name in "AB"} | {name: terminator(WEST) for name in "CD"}
    game = position(f"A{mark}C\nB.D", **marines, door={"bulkhead": "one_way", "worked_from": WEST})
    assert [cost(game, f"{name} {action} 1,0") for name in "AB"] == [1, 1]
    assert {refusal(game, f"{name} {action} 1,0") for name in "CD"} == {"bulkhead"}


@bulkhead
def test_one_with_a_terminal_is_worked_for_1_from_there_alone():
    kind = {"bulkhead": "terminal", "terminal": [0, 0]}
    game = position("M...N+", M=terminator(WEST), N=terminator(EAST), door=kind)
    assert (legal(game, "N open_door"), refusal(game, "N open_door 5,0")) == (set(), "bulkhead")
    assert "M open_door 5,0" in legal(game)
    play(game, "M open_door 5,0", "M close_door 5,0")
    assert (doors(game), piece(game, "M")["ap"]) == (["closed"], 2)


@bulkhead
@pytest.mark.rule("marshall.weapon.chainfist")
def test_a_welded_one_yields_only_to_a_chainfist_and_4_points():
    game = position("M+N", M=CHAINFIST, N=terminator(WEST), door={"bulkhead": "welded"})
    attempts = ["M open_door 1,0", "M shoot 1,0", "N assault 1,0"]
    assert {refusal(game, action) for action in attempts} == {"bulkhead"}
    rolling(game, [], "M assault 1,0")
    assert (doors(game), piece(game, "M")["ap"]) == (["destroyed"], 0)


@bulkhead
@pytest.mark.parametrize(
    ("model", "side"), [(terminator(EAST), "marines"), (genestealer(EAST), "stealers")]
)
def test_a_sealing_one_closes_once_and_for_good(model, side):
    game = position("M/", M=model, turn_of=side, door={"bulkhead": "sealing"})
    play(game, "M close_door 1,0")
    assert (doors(game), refusal(game, "M open_door 1,0")) == (["closed"], "bulkhead")


@bulkhead
@pytest.mark.parametrize("victim", [unit("hive-tyrant", WEST), terminator(WEST)])
def test_a_crushing_one_closes_on_anyone_and_kills_with_no_roll(victim):
    game = position(
        "M/", M=terminator(EAST), V=victim | {"at": [1, 0]}, door={"bulkhead": "crushing"}
    )
    rolling(game, [], "M close_door 1,0")
    assert (ids(game), doors(game)) == (["M"], ["closed"])


@bulkhead
def test_what_its_victim_carried_ends_up_beside_it():
    keys = {"V": terminator(WEST, at=[1, 0]), "objects": [thing(carrier="V")]}
    game = position("M/", M=terminator(EAST), **keys, door={"bulkhead": "crushing"})
    play(game, "M close_door 1,0")
    assert (ids(game), item(game)["at"]) == (["M"], [0, 0])
