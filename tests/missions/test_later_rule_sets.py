"""The six missions of the first edition can be won by either side under `marshall` and `bible`."""

import collections

import pytest

import hulkcore
from tests.marshall.missions import helpers
from tests.marshall.missions.helpers import idle, march, model
from tests.missions.helpers import ending
from tests.missions.test_boards import MISSIONS, STEPS, letters
from tests.support import EAST, NORTH, SOUTH, WEST, dice, piece, play

each_mission = pytest.mark.parametrize("name", MISSIONS)
each_ruleset = pytest.mark.parametrize("ruleset", ["marshall", "bible"])


def on_board(name, ruleset, changes=None, **keys):
    return helpers.on_board(name, changes={"ruleset": ruleset, **(changes or {})}, **keys)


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


def burn(game, at, corner):
    """The Marshall Mod's flamer lays a template, and may then go on."""
    march(game, "F", f"flame {at}")
    if game.decision == "template":
        play(game, f"F template {corner}")
    if game.decision == "extend_flame":
        play(game, "pass")


@each_mission
def test_every_square_can_be_reached_without_cutting_a_corner(name):
    floor = letters(hulkcore.load_mission(name))
    assert ways_to(min(floor), floor).keys() == floor.keys()


@each_ruleset
@each_mission
def test_the_set_up_leads_into_play_and_random_games_end(name, ruleset):
    game = hulkcore.Game(name, ruleset=ruleset, seed=1)
    idle(game)
    view, squads = game.view(None), [squad["name"] for squad in game.mission["squads"]]
    assert (view["ruleset"], view["turn"], game.decision) == (ruleset, 1, "act")
    pools = {"marshall": squads, "bible": ["marines"]}
    assert list(view["command_points"]) == pools[ruleset]
    for seed in range(5):
        state = game.state
        state.playout(seed)
        assert state.is_terminal()


@each_ruleset
def test_suicide_mission_is_won_by_a_walk_and_a_flame(ruleset):
    game = on_board("suicide-mission", ruleset, F=model("flamer", 10, 4, SOUTH))
    walk(game, "F", (17, 20))
    march(game, "F", "open_door 18,20", *["move 18,20"] * (ruleset == "marshall"))
    burn(game, "20,20", "north_east")
    assert ending(game) == ("marines", "control_room_burned")


@pytest.mark.parametrize(("reloads", "result"), [(0, ("stealers", "out_of_ammo")), (1, None)])
def test_under_bible_it_is_lost_with_the_last_shot_unless_he_has_a_reload(reloads, result):
    flamer = model("flamer", 17, 20, WEST, ammo=1, reloads=reloads)
    game = on_board("suicide-mission", "bible", F=flamer)
    game.apply(next(action for action in game.legal_actions() if action["type"] == "flame"))
    assert ending(game) == result


@each_ruleset
def test_exterminate_is_won_by_a_blockade(ruleset):
    pair = {"A": model("terminator", 13, 1, EAST), "B": model("terminator", 6, 23, SOUTH)}
    game = on_board("exterminate", ruleset, {"blips": {"per_turn": 0}}, **pair)
    walk(game, "A", (29, 4))
    walk(game, "B", (6, 36))
    assert ending(game) is None
    march(game, "B", "move 6,37")
    assert ending(game) == ("marines", "blockade")


@pytest.mark.parametrize(("ruleset", "load"), [("marshall", "cat"), ("bible", None)])
def test_rescue_is_won_by_carrying_the_cat_out_through_the_doors(ruleset, load):
    cat = {"name": "cat", "label": "the C.A.T.", "carrier": "M"}
    game = on_board("rescue", ruleset, {"objects": [cat]}, M=model("terminator", 27, 9, WEST))
    walk(game, "M", (12, 10), carrying=load)
    walk(game, "M", (11, 29), carrying=load)
    march(game, "M", "exit")
    assert ending(game) == ("marines", "cat_rescued")


@each_ruleset
def test_cleanse_and_burn_is_won_by_burning_both_banks(ruleset):
    game = on_board("cleanse-and-burn", ruleset, F=model("flamer", 29, 10, WEST))
    for outside, door, bank, corner in [(9, 8, 6, "north_east"), (14, 15, 17, "south_east")]:
        walk(game, "F", (9, outside))
        assert ending(game) is None
        march(game, "F", f"open_door 9,{door}", *[f"move 9,{door}"] * (ruleset == "marshall"))
        burn(game, f"9,{bank}", corner)
    assert ending(game) == ("marines", "gene_banks_burned")


@each_ruleset
def test_decoy_is_won_when_five_have_left(ruleset):
    squad = {f"M{x}": model("terminator", x, 10, EAST) for x in range(14, 9, -1)}
    game = on_board("decoy", ruleset, **squad)
    for name in squad:
        assert ending(game) is None
        walk(game, name, (9, 28))
        march(game, name, "exit")
    assert ending(game) == ("marines", "escaped")


@each_ruleset
def test_defend_is_won_by_holding_out(ruleset):
    game = on_board("defend", ruleset, M=model("terminator", 14, 2, SOUTH))
    for _ in range(16):
        assert ending(game) is None
        idle(game)
    assert ending(game) == ("marines", "held_out")


@pytest.mark.parametrize(
    ("ruleset", "name", "rolls"),
    [
        ("bible", "genestealer", (1, 1, 6)),
        ("marshall", "genestealer", (1, 1, 6)),
        ("marshall", "termagaunt", (6,)),
        ("marshall", "hive-tyrant", (1, 1, 4)),
    ],
)
def test_defend_is_lost_to_a_bug_at_the_duct(ruleset, name, rolls):
    marine, bug = model("terminator", 7, 23, SOUTH), model(name, 14, 1, NORTH)
    game = on_board("defend", ruleset, turn_of="stealers", M=marine, G=bug)
    with dice(game, *rolls):
        play(game, "G assault 14,0")
    assert ending(game) == ("stealers", "duct_breached")


# A unit, how far off it stands, its attack, and dice that kill a Terminator.
each_killer = pytest.mark.parametrize(
    ("ruleset", "unit", "gap", "attack", "rolls"),
    [
        ("marshall", "warrior", 2, "shoot", (6, 1)),
        ("bible", "genestealer", 1, "assault", (6, 1, 1, 1)),
    ],
)


@each_killer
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
def test_one_kill_can_win_for_the_stealers(name, x, y, reason, ruleset, unit, gap, attack, rolls):
    cat = [{"name": "cat", "at": [x, y - 1]}] * (name == "rescue")
    cast = {"F": model("flamer", x, y, SOUTH), "G": model(unit, x, y + gap, NORTH)}
    game = on_board(name, ruleset, {"objects": cat}, turn_of="stealers", **cast)
    with dice(game, *rolls):
        play(game, f"G {attack} {x},{y}")
    assert ending(game) == ("stealers", reason)


@each_killer
def test_decoy_is_lost_with_the_fifth_last_marine(ruleset, unit, gap, attack, rolls):
    squad = {f"M{x}": model("terminator", x, 10, EAST) for x in range(10, 15)}
    game = on_board(
        "decoy", ruleset, turn_of="stealers", G=model(unit, 14 + gap, 10, WEST), **squad
    )
    with dice(game, *rolls):
        play(game, f"G {attack} 14,10")
    assert ending(game) == ("stealers", "too_few_left")
