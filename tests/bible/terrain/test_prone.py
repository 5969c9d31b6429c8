"""A marine who lies where he fell."""

import pytest

from tests.bible.helpers import ap, end_phases, gun, rolling, scores, unit
from tests.bible.terrain.helpers import ANY_FACING, is_prone, site
from tests.rules.helpers import asked, ids
from tests.support import EAST, NORTH, WEST, blip, genestealer, legal, piece, play, terminator

pytestmark = pytest.mark.rule("bible.prone")

ATTACK = "G assault 1,0"


def fallen(below="..G.", model=None, cp=0, **others):
    """He lies at 1,0, and was facing east."""
    others = others or {"G": genestealer(WEST)}
    game = site("Mo", below, M=model or terminator(EAST), cp=cp, **others)
    rolling(game, [1], "M jump 1,0")
    return game


def attacked(model=None, **keys):
    game = fallen(model=model, **keys)
    end_phases(game, 1)
    return game


def test_he_sees_nothing_and_can_only_stand_up():
    game = fallen()
    assert game.sight("M") == {"visible": [], "in_arc": []}
    assert legal(game, "M ") == {f"M stand {facing}" for facing in ANY_FACING}


@pytest.mark.parametrize(("name", "price"), [("terminator", 2), ("power-marine", 1)])
def test_he_stands_up_facing_as_he_likes(name, price):
    game = fallen(model=unit(name, EAST))
    play(game, "M stand north")
    assert (is_prone(game), piece(game, "M")["facing"], ap(game)) == (False, NORTH, 3 - price)
    assert "M turn east" in legal(game)


def test_he_stays_down_from_turn_to_turn_and_witnesses_nothing():
    game = fallen("....G", cp=6)
    end_phases(game, 1)
    play(game, "G move 3,0")
    assert asked(game) == ("stealers", "act")
    end_phases(game, 1)
    assert is_prone(game)


def test_a_blip_may_move_in_front_of_him_and_converts_when_he_stands():
    game = fallen(".....\n####B", B=blip())
    end_phases(game, 1)
    play(game, "B move 4,0")
    end_phases(game, 1)
    play(game, "M stand east")
    assert "B" not in ids(game)


def test_a_watcher_who_is_knocked_down_loses_his_overwatch():
    game = site("Mo", ".N.", M=terminator(EAST), N=terminator(EAST, overwatch=True))
    rolling(game, [4], "M jump 1,0", "place 0,0")
    assert gun(game, "N") == []


def test_he_fights_at_minus_1():
    game = attacked()
    assert scores(rolling(game, [4, 1, 1, 4], ATTACK)) == (4, 3)
    assert ids(game) == ["G"]


@pytest.mark.parametrize("die", [4, 6], ids=["tie", "win"])
def test_he_harms_nobody_but_if_he_lives_may_stand_facing_his_attacker(die):
    game = attacked()
    rolling(game, [3, 1, 1, die], ATTACK)
    assert (ids(game), game.to_act, len(legal(game))) == (["M", "G"], "marines", 2)
    play(game, *(text for text in legal(game) if text.endswith("east")))
    assert (is_prone(game), piece(game, "M")["facing"]) == (False, EAST)


def test_he_need_not_stand():
    game = attacked()
    rolling(game, [3, 1, 1, 6], ATTACK, "pass")
    assert is_prone(game)


@pytest.mark.parametrize(("name", "score"), [("captain", 3 + 2 - 1), ("assault", 3 - 1)])
def test_he_is_not_facing_even_an_enemy_to_his_front_so_has_only_his_rank_and_no_parry(name, score):
    game = attacked(unit(name, EAST))
    assert scores(rolling(game, [6, 1, 1, 3], ATTACK)) == (6, score)
    assert ids(game) == ["G"]
