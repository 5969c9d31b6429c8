"""Refusals and event texts name the thing that they are about."""

import pytest

import hulkcore
from tests.marshall.marines.helpers import (
    MISSILES,
    RELOAD,
    armed,
    librarian,
    position,
    rolling,
    tarantula,
    techmarine,
    thing,
)
from tests.rules.helpers import of_type
from tests.support import EAST, NORTH, WEST, blip, genestealer, play, sergeant, terminator


def reason(game, action):
    with pytest.raises(hulkcore.IllegalAction) as caught:
        game.apply(action)
    return str(caught.value).split(": ", 1)[1]


def told(events, kind):
    return [event["text"] for event in of_type(events, kind)]


def test_an_order_to_a_turret_is_refused_for_the_turrets_reasons():
    pieces = {"T": techmarine(EAST), "R": tarantula(EAST), "M": terminator(EAST)}
    game = position("RM.G\nHT..", **pieces, G=genestealer(WEST), H=genestealer(NORTH))
    assert reason(game, "T fire_turret 0,1") == "that square is outside the turret's fire arc"
    assert reason(game, "T fire_turret 3,0") == "the turret's line of sight is blocked"
    assert reason(game, "T turn_turret east") == "the turret faces that way already"


def test_a_reload_is_refused_for_what_is_missing():
    hand_flamer = armed(EAST, "hand-flamer", ammo=1)
    objects = [thing(RELOAD, carrier="T"), thing(RELOAD, "spare", at=[2, 0])]
    game = position("T.F", T=techmarine(EAST), F=hand_flamer, objects=objects)
    assert reason(game, "F reload") == "it is carrying no reload for its gun"
    assert reason(game, "T reload_other 1,0").endswith("that fits a friend's gun there")


def test_a_stack_and_a_salvo_are_refused_with_their_limits():
    game = position("F..", F=armed(EAST, "hand-flamer"))
    play(game, "F flame 1,0")
    assert reason(game, "F extend_flame 2,0").endswith("only on the square that it aimed at")
    game = position("M.G", M=armed(EAST, "cyclone", ammo=1), G=genestealer(WEST))
    assert reason(game, "M salvo 2,0 2") == "it has 1 shot left"


def test_a_blip_that_is_killed_is_told_with_what_it_hid():
    game = position("B.L", L=librarian(EAST), B=blip(3))
    events = rolling(game, [2], "L storm 0,0")
    assert told(events, "killed") == ["B is killed (psi): it stood for 3 (genestealer)."]


def test_a_blow_at_a_door_is_told_with_the_score_if_a_bonus_made_it():
    game = position("S+\nM+", S=sergeant(EAST), M=terminator(EAST))
    events = rolling(game, [5, 5], "S assault 1,0", "M assault 1,1")
    assert told(events, "battered") == [
        "S batters at 1,0: 6 (5), a hit.",
        "M batters at 1,1: 5, no effect.",
    ]


def test_an_attack_on_a_reload_is_told_with_its_source():
    objects = [thing(MISSILES, at=[1, 0]), thing(RELOAD, "fuel", at=[2, 0])]
    game = position("M..\nF..", M=terminator(EAST), F=armed(EAST, "hand-flamer"), objects=objects)
    events = rolling(game, [1, 2, 3], "M shoot_object box", "M assault_object box")
    events += rolling(game, [1], "F flame 2,0", "pass")
    events += rolling(game, [2, 1, 1], "F flame 1,0")
    assert told(events, "object_attacked") == [
        "M shoots at box, needing 6: 1 2, no effect.",
        "M strikes box: 3, no effect.",
        "The fire reaches fuel: 1, no effect.",
        "The fire reaches box: 2, a hit.",
        "A blast reaches fuel: 1, no effect.",
    ]
