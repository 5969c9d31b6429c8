"""Refusals name what stands in the way of a spare hit or a chain of fire."""

import pytest

import hulkcore
from tests.second_edition.helpers import HIT, position
from tests.support import EAST, WEST, dice, flamer, genestealer, play, refusal, terminator


def test_a_spare_hit_is_refused_for_its_own_reasons():
    bulkhead = [{"at": [3, 0], "bulkhead": True, "open": False}]
    stealers = {"G": genestealer(WEST), "H": genestealer(WEST)}
    game = position("M.G.\n..H.", M=terminator(EAST), **stealers, doors=bulkhead)
    with dice(game, HIT, HIT):
        play(game, "M shoot 2,0")
    assert refusal(game, "M overkill 3,0") == "bulkhead"
    with pytest.raises(hulkcore.IllegalAction, match="not next to the first target"):
        game.apply("M overkill 0,1")


def test_a_marker_is_refused_for_its_distance_from_the_last():
    game = position("F...", F=flamer(EAST))
    play(game, "F flame 3,0")
    with pytest.raises(hulkcore.IllegalAction, match="not next to the last marker"):
        game.apply("F extend_flame 1,0")
