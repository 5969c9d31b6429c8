"""The endings and the routes of the four armies' missions, and the rules that each shows off."""

import pytest

import hulkcore
from tests.bible.missions.helpers import model, on_board, turn, wait_out, walk
from tests.missions.helpers import ending, set_up
from tests.support import EAST, NORTH, WEST, dice, piece, play

LINE, STONE, DANCE, HIVE = "the-thin-line", "the-spirit-stone", "exit-dancing", "the-hive-wakes"


def stone(**place):
    return {"objects": [{"name": "stone", **place}]}


def troupe(*squares):
    return {f"Q{n}": model("trouper", at, EAST) for n, at in enumerate(squares, 1)}


def act(game, *actions):
    """Decline whatever is offered first: a solo, a card or a free shot."""
    for action in actions:
        while game.decision != "act":
            legal = list(map(hulkcore.format_action, game.legal_actions()))
            game.apply("pass" if "pass" in legal else legal[0])
        play(game, action)


@pytest.mark.parametrize(
    ("name", "unit", "count"),
    [
        (LINE, "com-link", 2),
        (STONE, "wraithguard", 2),
        (DANCE, "trouper", 5),
        (HIVE, "hive-tyrant", 1),
    ],
)
def test_everyone_finds_room_to_deploy(name, unit, count):
    game = hulkcore.Game(name, seed=1)
    set_up(game)
    assert [each["unit"] for each in game.view(None)["pieces"]].count(unit) == count


@pytest.mark.parametrize(
    ("name", "others", "last_turn", "result"),
    [
        (LINE, {}, 10, ("marines", "line_held")),
        (STONE, {}, 14, ("stealers", "too_late")),
        (DANCE, troupe((0, 5), (1, 5), (2, 5)), 8, ("stealers", "too_late")),
        (HIVE, {}, 12, ("stealers", "too_late")),
    ],
)
def test_who_wins_when_time_is_up(name, others, last_turn, result):
    game = on_board(name, M=model("terminator", (6, 7), EAST), **others)
    assert wait_out(game, last_turn) == result


@pytest.mark.parametrize(
    ("name", "others", "reason"),
    [
        (LINE, {}, "wiped_out"),
        (STONE, {}, "wiped_out"),
        (DANCE, troupe((0, 5), (1, 5), (2, 5)), "too_few"),
        (HIVE, {}, "wiped_out"),
    ],
)
def test_the_stealers_win_by_killing(name, others, reason):
    pieces = {"M": model("terminator", (6, 7), WEST), "G": model("genestealer", (7, 7), WEST)}
    game = on_board(name, turn_of="stealers", **pieces, **others)
    assert ending(game) is None
    with dice(game, 6, 1, 1, 1):
        play(game, "G assault 6,7")
    assert ending(game) == ("stealers", reason)


def test_the_line_is_lost_with_the_wall_of_the_dock():
    pieces = {"I": model("guardsman", (24, 7), EAST), "G": model("genestealer", (0, 6), WEST)}
    game = on_board(LINE, turn_of="stealers", **pieces)
    (blow,) = (
        each for each in map(hulkcore.format_action, game.legal_actions()) if "assault" in each
    )
    with dice(game, 6, 1, 1):
        play(game, blow)
    assert ending(game) == ("stealers", "breached")


def test_the_last_com_link_of_the_line_may_call_for_his_squad():
    game = on_board(
        LINE,
        turn_of="stealers",
        C=model("com-link", (2, 7), EAST, squad="A"),
        I=model("guardsman", (6, 7), WEST, squad="A"),
        G=model("genestealer", (7, 7), WEST),
    )
    with dice(game, 6, 1, 1, 1):
        play(game, "G assault 6,7")
    play(game, "end_turn")
    assert game.decision == "backup"


def test_a_fire_dragon_opens_the_straight_way_to_the_stone():
    game = on_board(STONE, E=model("fire-dragon", (13, 6), EAST))
    act(game, "E move 14,6")
    with pytest.raises(hulkcore.IllegalAction):
        act(game, "E open_door 15,6")
    with dice(game, 4, 1):  # and the floor holds
        act(game, "E shoot 15,6")
    act(game, "E move 15,6")
    assert piece(game, "E")["at"] == [15, 6]


def test_the_stone_is_fetched_the_long_way_round_in_time():
    game = on_board(STONE, E=model("power-marine", (5, 5), EAST))
    walk(game, "E", east=2, north=3)
    walk(game, "E", east=12, south=3)
    assert piece(game, "E")["at"] == [19, 5]
    assert turn(game) < 10


def test_the_stone_is_saved_when_it_passes_the_gate():
    game = on_board(STONE, stone(carrier="E"), E=model("dire-avenger", (23, 6), EAST))
    act(game, "E exit")
    assert ending(game) == ("marines", "stone_saved")


def test_a_harlequin_leaps_the_crate_in_the_middle_way():
    game = on_board(DANCE, **troupe((8, 6), (0, 5), (1, 5), (2, 5)))
    act(game, "Q1 leap 10,6")
    assert piece(game, "Q1")["at"] == [10, 6]


def test_the_fourth_harlequin_to_leave_wins():
    game = on_board(DANCE, **troupe((29, 6), (28, 6), (27, 6), (26, 6)))
    for place in range(4):
        assert ending(game) is None
        name = f"Q{place + 1}"
        act(game, *(f"{name} move {x},6" for x in range(30 - place, 30)), f"{name} exit")
    assert ending(game) == ("marines", "escaped")


def test_both_vats_must_be_destroyed():
    game = on_board(
        HIVE, M=model("terminator", (23, 3), EAST), N=model("terminator", (23, 11), EAST)
    )
    for shot in ("M shoot 26,3", "N shoot 26,11"):
        assert ending(game) is None
        with dice(game, 6, 6):
            play(game, shot)
    assert ending(game) == ("marines", "vats_destroyed")


def test_the_hives_blips_buy_broods_and_its_tyrant_heals():
    game = on_board(
        HIVE,
        {"blips": {"broods": hulkcore.load_mission(HIVE)["blips"]["broods"]}},
        turn_of="stealers",
        M=model("terminator", (0, 6), WEST),
        Y=model("hive-tyrant", (25, 7), NORTH, wounds=3),
        B={"unit": "blip", "count": 1, "at": [16, 7]},
    )
    play(game, "B convert")
    bought = {hulkcore.format_action(each) for each in game.legal_actions()}
    assert bought == {"pass"} | {
        f"choose {unit}" for unit in ("ripper-swarm", "termagant", "hormagaunt", "gargoyle")
    }
    play(game, "pass")
    while game.decision != "act":
        game.apply(game.legal_actions()[0])
    with dice(game, 6):
        play(game, "end_turn")
    assert piece(game, "Y")["wounds"] == 4
