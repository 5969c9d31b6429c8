"""Exterminate: no lurking, the blockade, and the tally of kills."""

import pytest

import hulkcore
from tests.missions.helpers import at, ending, on_board
from tests.rules.helpers import ids, losses, reinforce
from tests.support import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    blip,
    dice,
    flamer,
    genestealer,
    legal,
    play,
    refusal,
    terminator,
)


def exterminate(**keys):
    return on_board("exterminate", **keys)


def areas_offered(game):
    return "".join(action["entry"] for action in game.legal_actions())


def twenty_seven_dead(**others):
    """Nine blips of 3 burn in the room at 6,23, whose doorway is held by a genestealer."""
    room = [(x, y) for x in (5, 6, 7) for y in (22, 23, 24)]
    blips = {f"B{x}{y}": at(blip(3), x, y) for x, y in room}
    game = exterminate(
        F=at(flamer(WEST), 10, 23),
        D=at(genestealer(EAST), 8, 23),
        opened=[(8, 23)],
        **blips,
        **others,
    )
    with dice(game, 1, *[2] * 9):
        play(game, "F flame 8,23")
    assert (losses(game, "stealers"), ending(game)) == (27, None)
    return game


def test_an_area_within_6_of_a_marine_takes_no_blips():
    game = exterminate(M=at(terminator(WEST), 29, 4))
    play(game, "end_turn")
    assert areas_offered(game) == "FGHIJK"
    assert refusal(game, "b2 reinforce A") == "entry_barred"


@pytest.mark.parametrize(("y", "barred"), [(34, True), (33, False)])
def test_the_bar_ends_at_7_squares(y, barred):
    # Area J opens onto 6,40.
    game = exterminate(M=at(terminator(NORTH), 6, y))
    play(game, "end_turn")
    assert ("J" not in areas_offered(game)) == barred


def test_a_marine_who_comes_near_in_a_reaction_bars_entering():
    game = exterminate(
        M=at(terminator(SOUTH), 6, 33),
        G=at(genestealer(NORTH), 6, 36),
        H=genestealer(entry="J"),
        turn_of="stealers",
        cp=1,
    )
    assert "H move 6,40" in legal(game)
    play(game, "G turn east", "M move 6,34", "pass")
    assert refusal(game, "H move 6,40") == "entry_barred"


def test_stragglers_are_removed_face_up_and_are_not_kills():
    game = exterminate(
        M=at(terminator(NORTH), 13, 1),
        B=blip(3, entry="A"),
        G=genestealer(entry="B"),
        C=blip(2, entry="C"),
        turn_of="stealers",
    )
    play(game, "C move 30,4", "end_turn")
    assert (ids(game), losses(game, "stealers")) == (["M", "C"], 0)
    assert game.view("marines")["discards"] == {"1": 0, "2": 0, "3": 1}


def test_barring_the_last_area_wins_at_once():
    game = exterminate(M=at(terminator(WEST), 29, 4), N=at(terminator(SOUTH), 6, 35))
    play(game, "N move 6,36")
    assert ending(game) is None  # 10,36 is seven steps away, round by 7,39 and 8,39
    play(game, "N move 6,37")
    assert ending(game) == ("marines", "blockade")


def test_a_blockade_can_be_completed_in_the_stealers_turn():
    game = exterminate(
        M=at(terminator(WEST), 29, 4),
        N=at(terminator(SOUTH), 6, 36),
        G=at(genestealer(NORTH), 6, 39),
        turn_of="stealers",
        cp=1,
    )
    play(game, "G turn east", "N move 6,37")
    assert ending(game) == ("marines", "blockade")


def three_more():
    """Genestealers in front of the marine M, in a corridor of their own."""
    line = {f"G{y}": at(genestealer(NORTH), 13, y) for y in (10, 11, 12)}
    return {"M": at(terminator(SOUTH, overwatch=True), 13, 6), **line}


def test_the_thirtieth_kill_wins_at_once():
    game = twenty_seven_dead(**three_more())
    with dice(game, 6, 1, 6, 1):
        play(game, "M shoot 13,10", "M shoot 13,11")
    assert ending(game) is None
    with dice(game, 6, 1):
        play(game, "M shoot 13,12")
    assert ending(game) == ("marines", "kill_quota")


def test_the_thirtieth_kill_may_be_made_on_overwatch():
    game = twenty_seven_dead(**three_more())
    play(game, "end_turn")
    reinforce(game)
    with dice(game, 6, 1, 6, 1, 6, 1):
        play(game, "G10 move 13,9", "pass", "G11 move 13,10", "pass", "G12 move 13,11")
    assert ending(game) == ("marines", "kill_quota")


def test_the_marines_win_if_their_last_man_takes_the_thirtieth_with_him():
    game = twenty_seven_dead(**{f"G{x}": at(genestealer(WEST), x, 23) for x in (11, 12, 13)})
    play(game, "F self_destruct")
    assert (ending(game), losses(game, "stealers")) == (("marines", "kill_quota"), 30)


def test_the_last_marines_death_loses_at_once_even_at_29():
    game = twenty_seven_dead(**{f"G{x}": at(genestealer(WEST), x, 23) for x in (11, 12)})
    play(game, "F self_destruct")
    assert (ending(game), losses(game, "stealers")) == (("stealers", "wiped_out"), 29)


def test_a_ready_position_that_is_a_blockade_is_won_before_anyone_acts():
    game = exterminate(M=at(terminator(WEST), 29, 4), N=at(terminator(SOUTH), 6, 39))
    assert ending(game) == ("marines", "blockade")


def test_a_blockade_counts_only_once_deployment_has_ended():
    anywhere = [{"pieces": ["terminator"] * 3}]
    game = hulkcore.Game({**hulkcore.load_mission("exterminate"), "squads": anywhere}, seed=1)
    play(game, "m1 deploy 29,4 west", "m2 deploy 6,39 north")
    assert ending(game) is None
    play(game, "m3 deploy 13,1 north")
    assert ending(game) == ("marines", "blockade")
