"""Disposal chutes, a way off the ship."""

import pytest

from tests.bible.helpers import armed, end_phases, rolling
from tests.bible.terrain.helpers import site, terrain
from tests.rules.helpers import ids
from tests.support import EAST, genestealer, legal, play, terminator

pytestmark = pytest.mark.rule("bible.board.chutes")

CHUTE = "2,0"


def chute(diagram, **keys):
    return site(diagram, chutes=[{"at": [2, 0], "heading": EAST}], **keys)


def tally(game, side="marines"):
    shown = game.view(None)["tallies"][side]
    return shown["escaped"], shown["losses"]


def test_while_its_outer_door_stands_he_stays_in_it_and_cannot_open_that():
    game = chute("NM.", M=terminator(EAST), N=terminator(EAST))
    play(game, f"M move {CHUTE}")
    assert (ids(game), legal(game, "M open_door") | legal(game, "M exit")) == (["M", "N"], set())


@pytest.mark.parametrize(
    ("deed", "stands", "falls"), [("shoot", [5, 5], [6, 1]), ("assault", [5], [6])]
)
def test_he_attacks_it_as_a_door_and_escapes_at_once_when_it_falls(deed, stands, falls):
    game = chute("NM.", M=terminator(EAST), N=terminator(EAST))
    play(game, f"M move {CHUTE}")
    rolling(game, stands, f"M {deed} {CHUTE}")
    assert terrain(game, "chute") == {(2, 0): "intact"}
    rolling(game, falls, f"M {deed} {CHUTE}")
    assert (terrain(game, "chute"), ids(game), tally(game)) == (
        {(2, 0): "destroyed"},
        ["N"],
        (1, 0),
    )


def test_he_cannot_climb_back():
    game = chute(".M.", M=terminator(EAST))
    play(game, f"M move {CHUTE}")
    assert legal(game, "M move") == set()


def test_the_door_can_be_shot_out_from_the_deck():
    game = chute("M..", M=terminator(EAST))
    rolling(game, [6, 1], f"M shoot {CHUTE}")
    assert (terrain(game, "chute"), ids(game)) == ({(2, 0): "destroyed"}, ["M"])


def blown(**others):
    game = chute(".M.", M=armed(EAST, "chain-fist"), **others)
    play(game, f"M move {CHUTE}", f"M assault {CHUTE}")
    return game


def test_those_who_follow_escape_as_they_enter():
    game = blown(N=terminator(EAST, at=[0, 0]))
    play(game, "N move 1,0", f"N move {CHUTE}")
    assert (ids(game), tally(game)) == ([], (2, 0))


def test_a_genestealer_can_catch_him_while_the_door_stands():
    game = chute("GM.", M=terminator(EAST), G=genestealer(EAST))
    play(game, f"M move {CHUTE}", "end_turn", "G move 1,0")
    rolling(game, [6, 1, 1, 1], f"G assault {CHUTE}")
    assert (ids(game), tally(game)) == (["G"], (0, 1))


@pytest.mark.parametrize("is_open", [False, True])
def test_one_that_enters_is_a_casualty(is_open):
    stealer = genestealer(EAST, at=[0, 0])
    game = blown(G=stealer) if is_open else chute("...", G=stealer)
    end_phases(game, 1)
    play(game, "G move 1,0", f"G move {CHUTE}")
    assert (ids(game), tally(game, "stealers")) == ([], (0, 1))
