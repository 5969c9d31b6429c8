"""Refusals and events about the Bugs name the rule that is at work."""

import pytest

import hulkcore
from tests.marshall.bugs.helpers import bug_turn, having_drawn, position, unit
from tests.rules.helpers import entry
from tests.support import EAST, WEST, blip, dice, genestealer, play, terminator

MARINE = terminator(EAST)


def why_not(game, action):
    with pytest.raises(hulkcore.IllegalAction) as caught:
        game.apply(action)
    return str(caught.value)


def told(game, *actions):
    return [event["text"] for event in play(game, *actions)]


def test_a_guard_at_a_door():
    game = bug_turn("D+", D=unit("tyrant-guard", EAST))
    assert why_not(game, "D assault 1,0").endswith("is dumb, and so cannot attack a door")


def test_a_second_try_to_spawn():
    game = bug_turn("V.", V=unit("biovore", EAST))
    with dice(game, 1):
        play(game, "V spawn 1,0")
    assert why_not(game, "V spawn 1,0").endswith("only once in a turn")


def test_a_challenge_to_nobody_or_to_no_psyker():
    game = bug_turn("M.P", M=MARINE, P=unit("patriarch", EAST))
    assert why_not(game, "P challenge 1,0").endswith("there is no enemy there")
    assert why_not(game, "P challenge 0,0").endswith("has no psi points to drain")


def test_an_arrival_in_the_wrong_place():
    game = having_drawn("tyrant-guard", "...Y#M", Y=unit("hive-tyrant", WEST), M=MARINE)
    assert why_not(game, "d3 deploy 1,0 east").endswith("next to the model that it protects")
    game = having_drawn("lictor", ".....M", M=MARINE)
    assert why_not(game, "l2 deploy 4,0 east").endswith("from every enemy, and one is 1 away")


def test_a_model_of_a_blip_on_a_square_that_is_or_was_in_sight():
    game = bug_turn("M...\n###B\n###.", M=MARINE, B=blip(2))
    play(game, "B convert")
    assert why_not(game, "place 3,0").endswith("that square is in sight")
    game = position("M.GB.", M=MARINE, G=genestealer(WEST), B=blip(2))
    with dice(game, 6, 1):
        play(game, "M shoot 2,0")
    assert why_not(game, "place 2,0").endswith("was in sight before the blip was")
    assert why_not(game, "place 1,0").endswith("not next to the blip's")


def test_a_witness_who_has_chosen():
    game = bug_turn("M..G\nN...", M=MARINE, N=MARINE, G=genestealer(WEST), cp=3)
    play(game, "G move 2,0", "M shoot 2,0")
    assert why_not(game, "M shoot 2,0").endswith("and has points may react, once")


def test_a_seat_of_a_team_is_not_spoken_of_as_a_side():
    squads = {name: terminator(EAST, squad=name) for name in "AB"}
    game = position("AB.G", **squads, G=genestealer(WEST), options={"marine_seats": 2})
    assert why_not(game, "pass").startswith("marines-1 cannot pass")
    assert why_not(game, "G move 2,0").endswith("not a piece of the marines, who are to act")
    play(game, "A turn north")
    assert game.undo()[0]["text"] == "The marines take back their last action."


def test_an_empty_blip_and_a_broodlord():
    game = bug_turn("B#C", B=blip(0), C=blip(4))
    assert told(game, "B convert") == ["B converts at 0,0: it stands for nothing."]
    assert "The stealers show one broodlord in place of 4." in told(game, "C convert", "substitute")


def test_a_blip_in_an_area_that_is_sealed():
    engineer = unit("techmarine", WEST)
    game = position("M.", M=engineer, B=blip(entry="A"), entries=[entry(0, 0, EAST)])
    assert told(game, "M seal A")[-1] == "B is shut in entry area A, and is removed."
