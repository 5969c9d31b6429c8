"""Securing an entry area, where the mission allows it."""

import pytest

from tests.bible.helpers import ap, end_phases, position
from tests.rules.helpers import entry, ids, losses
from tests.support import EAST, WEST, blip, genestealer, legal, play, refusal, terminator

pytestmark = pytest.mark.rule("bible.secure-entry")

AREA = entry(0, 0, EAST)


def securable(diagram, facing=WEST, entries=(AREA,), **keys):
    rules = {"secure_entries": True}
    return position(diagram, rules=rules, entries=list(entries), M=terminator(facing), **keys)


def test_it_needs_the_missions_leave():
    game = position(".M", entries=[AREA], M=terminator(WEST))
    assert refusal(game, "M secure A") == "not_securable"


@pytest.mark.parametrize(
    ("diagram", "facing", "may"),
    [
        (".M", WEST, True),
        ("..\n.M", WEST, True),
        ("/M", WEST, True),
        (".M", "north", True),
        (".M", EAST, False),
        ("..M", WEST, False),
        ("M.", WEST, False),
        ("+M", WEST, False),
        ("GM", WEST, False),
    ],
)
def test_he_stands_next_to_the_areas_square_and_sees_into_it(diagram, facing, may):
    others = {"G": genestealer(EAST)} if "G" in diagram else {}
    assert ("M secure A" in legal(securable(diagram, facing, **others))) == may


def test_it_costs_1_and_the_lurkers_are_lost_but_are_no_kills():
    game = securable(".M", B=blip(3, entry="A"), G=genestealer(entry="A"))
    play(game, "M secure A")
    assert (ap(game), ids(game), losses(game, "stealers")) == (3, ["M"], 0)


def test_it_stays_shut_when_he_has_gone():
    areas = AREA, entry(5, 0, WEST, "B")
    game = securable(".M..#.", entries=areas, blips={"per_turn": 1})
    play(game, "M secure A")
    assert legal(game, "M secure") == set()
    play(game, "M move 2,0")
    end_phases(game, 2)
    play(game, "end_turn")
    assert [action["entry"] for action in game.legal_actions()] == ["B"]
