"""The six missions of the first edition can be won by either side under `bible`."""

import pytest

import hulkcore
from tests.bible.helpers import rolling
from tests.marshall.bugs.test_first_edition_missions import walk
from tests.marshall.missions.helpers import idle, march, model
from tests.marshall.missions.helpers import on_board as on_any_board
from tests.missions.helpers import ending
from tests.missions.test_boards import MISSIONS
from tests.support import EAST, NORTH, SOUTH, WEST


def on_board(name, changes=None, **keys):
    return on_any_board(name, changes={"ruleset": "bible", **(changes or {})}, **keys)


@pytest.mark.parametrize("name", MISSIONS)
def test_the_set_up_leads_into_play_and_random_games_end(name):
    game = hulkcore.Game(name, ruleset="bible", seed=1)
    idle(game)
    view = game.view(None)
    assert (view["ruleset"], view["turn"], game.decision) == ("bible", 1, "act")
    for seed in range(5):
        state = game.state
        state.playout(seed)
        assert state.is_terminal()


def test_suicide_mission_is_won_by_a_walk_and_a_flame():
    game = on_board("suicide-mission", F=model("flamer", 10, 4, SOUTH))
    walk(game, "F", (17, 20))
    march(game, "F", "open_door 18,20", "flame 20,20")
    assert ending(game) == ("marines", "control_room_burned")


@pytest.mark.parametrize(("reloads", "result"), [(0, ("stealers", "out_of_ammo")), (1, None)])
def test_it_is_lost_with_the_last_shot_unless_he_has_a_reload(reloads, result):
    game = on_board("suicide-mission", F=model("flamer", 17, 20, WEST, ammo=1, reloads=reloads))
    game.apply(next(action for action in game.legal_actions() if action["type"] == "flame"))
    assert ending(game) == result


def test_exterminate_is_won_by_a_blockade():
    pair = {"A": model("terminator", 13, 1, EAST), "B": model("terminator", 6, 23, SOUTH)}
    game = on_board("exterminate", {"blips": {"per_turn": 0}}, **pair)
    walk(game, "A", (29, 4))
    walk(game, "B", (6, 36))
    assert ending(game) is None
    march(game, "B", "move 6,37")
    assert ending(game) == ("marines", "blockade")


def test_rescue_is_won_by_carrying_the_cat_out():
    cat = {"name": "cat", "carrier": "M"}
    game = on_board("rescue", {"objects": [cat]}, M=model("terminator", 27, 9, WEST))
    walk(game, "M", (11, 29))
    march(game, "M", "exit")
    assert ending(game) == ("marines", "cat_rescued")


def test_cleanse_and_burn_is_won_by_burning_both_banks():
    game = on_board("cleanse-and-burn", F=model("flamer", 29, 10, WEST))
    walk(game, "F", (9, 9))
    march(game, "F", "open_door 9,8", "flame 9,6")
    walk(game, "F", (9, 14))
    assert ending(game) is None
    march(game, "F", "open_door 9,15", "flame 9,17")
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


def test_defend_is_lost_to_a_genestealer_at_the_duct():
    cast = {"M": model("terminator", 7, 23, SOUTH), "G": model("genestealer", 14, 1, NORTH)}
    game = on_board("defend", turn_of="stealers", **cast)
    rolling(game, [1, 1, 6], "G assault 14,0")
    assert ending(game) == ("stealers", "duct_breached")


@pytest.mark.parametrize(
    ("name", "x", "y", "reason"),
    [
        ("suicide-mission", 10, 1, "flamer_lost"),
        ("exterminate", 13, 9, "wiped_out"),
        ("rescue", 19, 5, "wiped_out"),
        ("cleanse-and-burn", 13, 0, "flamer_lost"),
    ],
)
def test_a_genestealers_blow_can_win(name, x, y, reason):
    cat = [{"name": "cat", "at": [x, y]}] * (name == "rescue")
    cast = {"F": model("flamer", x, y, SOUTH), "G": model("genestealer", x, y + 1, NORTH)}
    game = on_board(name, {"objects": cat}, turn_of="stealers", **cast)
    rolling(game, [6, 1, 1, 1], f"G assault {x},{y}")
    assert ending(game) == ("stealers", reason)


def test_decoy_is_lost_with_the_fifth_last_marine():
    squad = {f"M{x}": model("terminator", x, 10, EAST) for x in range(10, 15)}
    game = on_board("decoy", turn_of="stealers", G=model("genestealer", 15, 10, WEST), **squad)
    rolling(game, [6, 1, 1, 1], "G assault 14,10")
    assert ending(game) == ("stealers", "too_few_left")
