"""The first edition's six missions under `2e`."""

import random

import pytest

import hulkcore
from tests.missions.helpers import at, cat, ending, on_board
from tests.rules.helpers import next_turn
from tests.second_edition.helpers import BURNS, HIT
from tests.support import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    blip,
    dice,
    flamer,
    genestealer,
    piece,
    play,
    sergeant,
    terminator,
)

MISSIONS = ["suicide-mission", "exterminate", "rescue", "cleanse-and-burn", "decoy", "defend"]


def under_2e(name, changes=None, **keys):
    mission = hulkcore.load_mission(name, ruleset="2e")
    own = {key: mission[key] for key in ("ruleset", "rules", "blips")}
    own["blips"]["start"] = 0
    return on_board(name, changes=own | (changes or {}), **keys)


def before_the_control_room(marine, **keys):
    return under_2e("suicide-mission", F=at(marine, 17, 20), opened=[(18, 20)], **keys)


@pytest.mark.parametrize("name", MISSIONS)
def test_a_random_game_reaches_an_ending_and_its_record_agrees_with_the_rules(name):
    game = hulkcore.Game(name, ruleset="2e", seed=1, options={"max_turns": 3})
    chance = random.Random(1)
    while not game.is_over:
        game.apply(chance.choice(game.legal_actions()))
    view = game.view(None)
    assert (view["ruleset"], len(view["discards"])) == ("2e", 7)
    assert game.result["reason"] in {objective["reason"] for objective in view["objectives"]}
    assert hulkcore.replay(game.record()).view(None) == view


def test_one_marker_in_the_control_room_wins_at_once():
    game = before_the_control_room(flamer(EAST))
    play(game, "F flame 18,20")
    assert ending(game) == ("marines", "control_room_burned")
    assert game.view(None)["flames"] == [[18, 20]]


def test_the_last_marker_wins_even_as_it_reveals_a_blip():
    game = before_the_control_room(
        flamer(EAST, ammo=1, reloads=0), G=at(genestealer(WEST), 19, 20), B=at(blip(), 20, 20)
    )
    with dice(game, BURNS):
        play(game, "F flame 19,20")
    while not game.is_over:
        game.apply(game.legal_actions()[0])
    assert ending(game) == ("marines", "control_room_burned")


@pytest.mark.parametrize(("reloads", "result"), [(1, None), (0, ("stealers", "out_of_ammo"))])
def test_an_empty_flamer_loses_only_without_a_reload(reloads, result):
    game = before_the_control_room(flamer(WEST, ammo=1, reloads=reloads))
    play(game, "F flame 16,20")
    assert ending(game) == result


def test_a_spare_hit_counts_towards_the_quota():
    game = under_2e(
        "exterminate",
        M=at(terminator(SOUTH), 13, 9),
        G=at(genestealer(NORTH), 13, 11),
        H=at(genestealer(NORTH), 13, 12),
    )
    with dice(game, HIT, HIT):
        play(game, "M shoot 13,11", "M overkill 13,12")
    assert game.view(None)["objectives"][0]["when"][0]["progress"] == 2


def rescue(**keys):
    return under_2e("rescue", {"objects": [{"name": "cat", **keys.pop("place")}]}, **keys)


def test_a_sergeant_parries_keeps_the_cat_and_carries_it_out():
    game = rescue(
        place={"carrier": "S"}, S=at(sergeant(SOUTH), 8, 28), G=at(genestealer(NORTH), 8, 29)
    )
    with dice(game, 3, 1, 1, 6, 1, 3):
        play(game, "S assault 8,29", "S parry 6")
    assert cat(game) == ([8, 28], "S", False)
    play(game, "S move 8,29", "S exit")
    assert ending(game) == ("marines", "cat_rescued")


def test_a_marker_destroys_the_cat():
    game = rescue(place={"at": [8, 29]}, F=at(flamer(SOUTH), 8, 26))
    play(game, "F flame 8,29", "pass")
    assert ending(game) == ("stealers", "cat_destroyed")


def test_a_marker_in_each_gene_bank_wins():
    game = under_2e(
        "cleanse-and-burn",
        F=at(flamer(NORTH), 9, 11),
        opened=[(9, 8), (9, 15)],
        cp=2,
    )
    play(game, "F flame 9,7", "pass", "F turn south")
    assert ending(game) is None
    play(game, "F flame 9,16")
    assert ending(game) == ("marines", "gene_banks_burned")


def test_five_marines_leave_by_the_decoys_exit():
    squad = {name: at(terminator(EAST), 9 - behind, 28) for behind, name in enumerate("ABCDE")}
    game = under_2e("decoy", cp=1, **squad)
    for behind, name in enumerate("ABCDE"):
        assert ending(game) is None
        play(game, *(f"{name} move {x},28" for x in range(10 - behind, 10)), f"{name} exit")
    assert ending(game) == ("marines", "escaped")


def test_a_chain_that_strays_into_the_no_flame_zone_loses():
    game = under_2e("defend", F=at(flamer(NORTH), 14, 9))
    play(game, "F flame 14,8")
    assert (ending(game), piece(game, "F")["ammo"]) == (None, 11)
    play(game, "F extend_flame 14,7")
    assert ending(game) == ("stealers", "forbidden_flame")


def test_the_duct_is_held_for_16_turns():
    game = under_2e("defend", M=at(terminator(NORTH), 14, 9))
    for _ in range(16):
        assert ending(game) is None
        next_turn(game)
    assert ending(game) == ("marines", "held_out")
