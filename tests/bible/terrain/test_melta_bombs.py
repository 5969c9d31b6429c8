"""Melta-bombs, which melt a hole where their target stood."""

import pytest

from tests.bible.helpers import ap, armed, end_phases, rolling
from tests.bible.terrain.helpers import at, is_prone, seen, site, stealer_site, terrain
from tests.rules.helpers import ids, losses
from tests.support import EAST, WEST, genestealer, legal, piece, play, refusal, terminator

pytestmark = pytest.mark.rule("bible.grenade.melta")

BOMBER = armed(EAST, "bolter", "melta")
THROW = "M fire 2,0 melta"


def test_it_is_thrown_2_or_3_squares_at_any_square_that_he_sees():
    assert legal(site("M....", M=BOMBER), "M fire") == {THROW, "M fire 3,0 melta"}
    assert legal(site("M+...", M=BOMBER), "M fire") == set()


def test_it_kills_whatever_the_die_and_he_has_8():
    game = site("M.G", M=BOMBER, G=genestealer(WEST))
    rolling(game, [1], THROW)
    assert (ids(game), ap(game), piece(game, "M")["grenades"]) == (["M"], 2, 7)


def test_the_ninth_is_refused():
    game = site("\n".join(["...."] * 5), M=BOMBER | {"at": [0, 2]})
    for x, y in [(x, y) for x in (3, 2) for y in range(5)][:8]:
        play(game, f"M fire {x},{y} melta")
        end_phases(game, 2)
    assert refusal(game, "M fire 2,4 melta") == "no_ammo"


def test_it_is_not_thrown_at_a_brother():
    assert THROW not in legal(site("M.N", M=BOMBER, N=terminator(EAST)))


@pytest.mark.parametrize(("mark", "kind"), [("x", "crate"), ("t", "tank")])
def test_it_removes_whatever_is_in_the_square(mark, kind):
    game = site(f"M.{mark}", M=BOMBER)
    rolling(game, [1], THROW)
    assert (terrain(game, kind), terrain(game, "pitfall")) == (
        {(2, 0): "destroyed"},
        {(2, 0): "molten"},
    )


def test_the_hole_blocks_sight_and_movement_until_the_stealers_end_phase():
    game = site("M..G.", M=BOMBER, G=genestealer(WEST))
    play(game, THROW, "M move 1,0")
    assert ((3, 0) in seen(game), "M move 2,0" in legal(game)) == (False, False)
    end_phases(game, 1)
    assert (terrain(game, "pitfall"), "G move 2,0" in legal(game)) == ({(2, 0): "molten"}, False)
    end_phases(game, 1)
    assert terrain(game, "pitfall") == {(2, 0): "intact"}
    assert ((3, 0) in seen(game), "M move 2,0" in legal(game)) == (True, True)


def test_one_that_is_thrown_as_a_reaction_cools_as_that_phase_ends():
    game = stealer_site("M..G", M=BOMBER, G=genestealer(WEST), cp=2)
    play(game, "G move 2,0", THROW)
    end_phases(game, 1)
    assert terrain(game, "pitfall") == {(2, 0): "intact"}


def test_none_is_thrown_where_there_is_a_pitfall():
    game = site("M...", M=BOMBER)
    play(game, THROW)
    assert THROW not in legal(game)
    end_phases(game, 2)
    assert (THROW in legal(game), "M fire 3,0 melta" in legal(game)) == (False, True)
    assert "M fire 2,0,1 melta" not in legal(site("M.o", "...", M=BOMBER))


def test_over_a_floor_it_is_a_pitfall_like_any_other():
    game = site("M..h", "....", M=BOMBER)
    play(game, "M fire 2,0,1 melta", "M move 1,0,1")
    end_phases(game, 2)
    rolling(game, [1, 4], "M move 2,0,1")
    assert (at(game), is_prone(game)) == ((2, 0), True)


@pytest.mark.parametrize(("die", "lost"), [(1, 1), (2, 0)])
def test_over_none_a_marine_who_falls_is_lost(die, lost):
    game = site("M...", M=BOMBER)
    play(game, THROW, "M move 1,0")
    end_phases(game, 2)
    assert game.preview("M move 2,0")["killed"] == pytest.approx(1 / 6)
    rolling(game, [die], "M move 2,0")
    assert losses(game, "marines") == lost


def test_genestealers_ignore_it():
    game = site("M..G", M=BOMBER, G=genestealer(WEST))
    play(game, THROW)
    end_phases(game, 3)
    rolling(game, [], "G move 2,0")
    assert ap(game, "G") == 5
