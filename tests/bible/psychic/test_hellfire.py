"""Hellfire."""

import pytest

from tests.bible.helpers import rolling, unit
from tests.bible.psychic.helpers import alive, end_turns, hybrid, rolled, stealer_table, table
from tests.rules.helpers import doors, entry
from tests.support import WEST, blip, dice, genestealer, play, refusal, terminator

pytestmark = pytest.mark.rule("bible.card.hellfire")

FIRE = {"marines": ["hellfire"]}


@pytest.mark.parametrize(
    ("target", "score"),
    [(blip(3), 2), (genestealer(WEST), 2), (terminator(WEST), 3), (unit("power-marine", WEST), 3)],
)
@pytest.mark.parametrize(("short", "left"), [(1, "MV"), (0, "M")])
def test_the_rolls_to_kill_friend_or_foe(target, score, short, left):
    game = table("M.+V", "abbb", V=target, **FIRE)
    rolling(game, [score - short], "M cast hellfire 1,0")
    assert (alive(game), doors(game)) == (left, ["closed"])


def test_a_hybrid_always_dies():
    game = table("M.I", "abb", I=hybrid(), **FIRE)
    rolling(game, [1], "M cast hellfire 1,0")
    assert alive(game) == "M"


def test_it_rolls_again_as_every_turn_ends_but_that_of_its_cast():
    game = table("M.GT", "abbb", **FIRE)
    rolling(game, [2, 1], "M cast hellfire 1,0")
    with dice(game):
        end_turns(game)
    with dice(game, 2, 1, 2, 2):
        events = end_turns(game, 2)
    assert sorted(rolled(events)) == [("G", 2)] * 2 + [("T", 3)] * 2
    assert alive(game) == "MT"


def test_a_survivor_may_walk_out_and_is_then_safe_but_cannot_return():
    game = table("M#T..", "a#bbc", markers=[("hellfire", 2, 0)])
    play(game, "T move 3,0", "T move 4,0")
    assert refusal(game, "T move 3,0") == "psychic_effect"
    with dice(game):
        end_turns(game, 2)


def test_a_psyker_who_stays_needs_a_new_aura_each_turn():
    game = table("T#H", "a#b", stealers=["aura-power"], markers=[("hellfire", 2, 0)])
    play(game, "end_turn", "play aura-power", "pass")
    assert alive(game) == "HT"
    end_turns(game)
    assert alive(game) == "T"


def test_no_blip_comes_onto_it_from_an_entry_area():
    keys = {
        "entries": [entry(3, 0, WEST)],
        "B": blip(1, entry="A"),
        "markers": [("hellfire", 3, 0)],
    }
    assert refusal(stealer_table("M+..", "aabb", **keys), "B move 3,0") == "psychic_effect"
