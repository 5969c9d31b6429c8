"""The six missions of the first edition can be won by either side under the Marshall Mod."""

import collections

import pytest

import hulkcore
from tests.marshall.missions.helpers import idle, march, model, on_board
from tests.missions.helpers import ending
from tests.missions.test_boards import MISSIONS, STEPS, letters
from tests.support import EAST, NORTH, SOUTH, WEST, dice, piece, play

each_mission = pytest.mark.parametrize("name", MISSIONS)


def ways_to(goal, floor):
    """For each square, the facing of the first step of a shortest way that cuts no corner."""
    ways, frontier = {goal: None}, collections.deque([goal])
    while frontier:
        x, y = frontier.popleft()
        for facing, (across, down) in STEPS.items():
            origin = x - across, y - down
            if origin in floor and origin not in ways:
                ways[origin] = facing
                frontier.append(origin)
    return ways


def walk(game, name, goal, carrying=None):
    """A carrier has to set his load down to open a door."""
    ways = ways_to(goal, letters(game.mission))
    while (at := tuple(piece(game, name)["at"])) != goal:
        facing = ways[at]
        ahead = [at[0] + STEPS[facing][0], at[1] + STEPS[facing][1]]
        orders = [f"turn {facing}"] * (piece(game, name)["facing"] != facing)
        if {"at": ahead, "state": "closed"} in game.view(None)["doors"]:
            orders += [f"drop {carrying} {at[0]},{at[1]}"] * bool(carrying)
            orders += [f"open_door {ahead[0]},{ahead[1]}"] + [f"take {carrying}"] * bool(carrying)
        march(game, name, *orders, f"move {ahead[0]},{ahead[1]}")


@each_mission
def test_every_square_can_be_reached_without_cutting_a_corner(name):
    floor = letters(hulkcore.load_mission(name))
    assert ways_to(min(floor), floor).keys() == floor.keys()


@each_mission
def test_the_set_up_leads_into_play_and_random_games_end(name):
    game = hulkcore.Game(name, ruleset="marshall", seed=1)
    idle(game)
    view = game.view(None)
    assert (view["ruleset"], view["turn"], game.decision) == ("marshall", 1, "act")
    assert list(view["command_points"]) == [squad["name"] for squad in game.mission["squads"]]
    for seed in range(5):
        state = game.state
        state.playout(seed)
        assert state.is_terminal()


def test_suicide_mission_is_won_by_a_walk_and_a_flame():
    game = on_board("suicide-mission", F=model("flamer", 10, 4, SOUTH))
    walk(game, "F", (18, 20))
    march(game, "F", "flame 20,20")
    play(game, "F template north_east")
    assert ending(game) == ("marines", "control_room_burned")


def test_exterminate_is_won_by_a_blockade():
    game = on_board(
        "exterminate",
        A=model("terminator", 13, 1, EAST),
        B=model("terminator", 6, 23, SOUTH),
        changes={"blips": {"per_turn": 0}},
    )
    walk(game, "A", (29, 4))
    walk(game, "B", (6, 36))
    assert ending(game) is None
    march(game, "B", "move 6,37")
    assert ending(game) == ("marines", "blockade")


def test_rescue_is_won_by_carrying_the_cat_out_through_the_doors():
    cat = {"name": "cat", "label": "the C.A.T.", "carrier": "M"}
    game = on_board("rescue", M=model("terminator", 27, 9, WEST), changes={"objects": [cat]})
    walk(game, "M", (12, 10), carrying="cat")
    walk(game, "M", (11, 29), carrying="cat")
    march(game, "M", "exit")
    assert ending(game) == ("marines", "cat_rescued")


def test_cleanse_and_burn_is_won_by_burning_both_banks():
    game = on_board("cleanse-and-burn", F=model("flamer", 29, 10, WEST))
    walk(game, "F", (9, 8))
    march(game, "F", "flame 9,6")
    play(game, "F template north_east", "pass")
    walk(game, "F", (9, 15))
    assert ending(game) is None
    march(game, "F", "flame 9,17")
    play(game, "F template south_east")
    assert ending(game) == ("marines", "gene_banks_burned")


def test_decoy_is_won_when_five_have_left():
    squad = {f"M{x}": model("terminator", x, 10, EAST) for x in range(14, 9, -1)}
    game = on_board("decoy", **squad)
    for name in squad:
        assert ending(game) is None
        walk(game, name, (9, 28))
        march(game, name, "exit")
    assert ending(game) == ("marines", "escaped")


def test_defend_is_won_by_holding_out():
    game = on_board("defend", M=model("terminator", 14, 2, SOUTH))
    for _ in range(16):
        assert ending(game) is None
        idle(game)
    assert ending(game) == ("marines", "held_out")


@pytest.mark.parametrize(
    ("name", "rolls"),
    [("genestealer", (1, 1, 6)), ("termagaunt", (6,)), ("hive-tyrant", (1, 1, 4))],
)
def test_defend_is_lost_to_a_bug_at_the_duct(name, rolls):
    marine, bug = model("terminator", 7, 23, SOUTH), model(name, 14, 1, NORTH)
    game = on_board("defend", turn_of="stealers", M=marine, G=bug)
    with dice(game, *rolls):
        play(game, "G assault 14,0")
    assert ending(game) == ("stealers", "duct_breached")


@pytest.mark.parametrize(
    ("name", "x", "y", "reason"),
    [
        ("suicide-mission", 10, 1, "flamer_lost"),
        ("exterminate", 13, 9, "wiped_out"),
        ("rescue", 19, 5, "wiped_out"),
        ("cleanse-and-burn", 13, 0, "flamer_lost"),
        ("defend", 14, 6, "wiped_out"),
    ],
)
def test_a_warriors_shot_can_win_for_the_bugs(name, x, y, reason):
    cat = [{"name": "cat", "carrier": "F"}] * (name == "rescue")
    cast = {"F": model("flamer", x, y, SOUTH), "W": model("warrior", x, y + 2, NORTH)}
    game = on_board(name, turn_of="stealers", changes={"objects": cat}, **cast)
    with dice(game, 6, 1):
        play(game, f"W shoot {x},{y}")
    assert ending(game) == ("stealers", reason)


def test_decoy_is_lost_with_the_fifth_last_marine():
    squad = {f"M{x}": model("terminator", x, 10, EAST) for x in range(10, 15)}
    game = on_board("decoy", turn_of="stealers", W=model("warrior", 16, 10, WEST), **squad)
    with dice(game, 6, 1):
        play(game, "W shoot 14,10")
    assert ending(game) == ("stealers", "too_few_left")
