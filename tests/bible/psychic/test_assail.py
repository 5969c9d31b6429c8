"""Assail."""

import pytest

from tests.bible.helpers import ap, gun, rolling, scores, unit
from tests.bible.psychic.helpers import (
    at,
    chief,
    decline,
    hybrid,
    row,
    squares,
    stealer_table,
    table,
)
from tests.bible.terrain.helpers import ANY_FACING, facings, is_prone
from tests.rules.helpers import asked, cost, of_type
from tests.support import EAST, NORTH, WEST, flamer, genestealer, piece, play, terminator

pytestmark = pytest.mark.rule("bible.card.assail")

CARD = "assail-temporal"


def assailed(diagram, sections=None, **keys):
    """M has hold of G."""
    game = table(diagram, sections, marines=[CARD], **keys)
    play(game, "M cast {} {},{}".format(CARD, *at(game, "G")))
    return game


@pytest.mark.parametrize(
    ("diagram", "expected"),
    [
        ("M....G....", row(2, 8)),
        ("MG%%..", row(1, 4)),
        ("MG.+.", row(1, 2)),
        ("MG.x.", row(1, 2)),
        ("MG.T.", row(1, 2)),
        ("MG.\n##.\n...", {(1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2)}),
    ],
)
def test_it_throws_a_model_up_to_3_squares_past_no_obstruction(diagram, expected):
    assert squares(assailed(diagram), "place") == expected


@pytest.mark.parametrize(
    ("power", "last"),
    [("miasma", 4), ("jinx", 4), ("warp_time", 4), ("hellfire", 2), ("vortex", 2), ("stasis", 2)],
)
def test_it_throws_onto_markers_that_do_not_block_movement(power, last):
    game = assailed("MG...", "aaabb", markers=[(power, 3, 0)])
    assert squares(game, "place") == row(1, last)


def test_it_does_not_throw_into_fire():
    game = table("MG...T", "aaabbc", T=flamer(WEST), marines=[CARD])
    play(game, "T flame 4,0", f"M cast {CARD} 1,0")
    assert squares(game, "place") == row(1, 2)


@pytest.mark.parametrize(("answer", "facing"), [("G face north", NORTH), ("pass", None)])
def test_the_caster_chooses_its_facing_or_lays_it_prone(answer, facing):
    game = assailed("MG..")
    play(game, "place 3,0")
    assert (game.to_act, facings(game, "G")) == ("marines", ANY_FACING)
    play(game, answer)
    assert (at(game, "G"), piece(game, "G")["facing"]) == ((3, 0), facing)
    assert is_prone(game, "G") == (facing is None)


def test_a_model_that_is_thrown_onto_a_pitfall_may_fall():
    keys = {"levels": ["aaa"], "pitfalls": [[2, 0, 1]], "M": chief(at=[0, 0, 1])}
    game = table("...", T=terminator(EAST, at=[1, 0, 1]), marines=[CARD], **keys)
    play(game, f"M cast {CARD} 1,0,1", "place 2,0,1")
    events = play(game, "T face east")
    assert of_type(events, "footing_rolled")


def test_in_its_own_turn_it_loses_3_points():
    game = stealer_table("M....G", cp=2, marines=[CARD])
    play(game, "G move 4,0", f"M cast {CARD} 4,0 cp", "place 5,0", "G face west")
    assert ap(game, "G") == 6 - 1 - 3


def test_in_the_casters_turn_it_loses_none():
    game = assailed("MG..")
    play(game, "place 2,0", "G face west", "end_turn")
    assert ap(game, "G") == 6


def test_a_marine_loses_overwatch_and_reacts_only_to_the_next_action():
    game = stealer_table("T...H", T=terminator(EAST, overwatch=True), cp=3, stealers=[CARD])
    rolling(game, [], f"H cast {CARD} 0,0", "place 1,0", "T face east")
    assert (gun(game, "T"), asked(game)) == ([], ("stealers", "act"))
    play(game, "H turn north")
    assert asked(game) == ("marines", "react")


@pytest.mark.parametrize(
    ("model", "price"),
    [
        (terminator(WEST, side="stealers"), 2),
        (unit("power-marine", WEST, side="stealers"), 1),
        (genestealer(WEST), 0),
        (hybrid(), 0),
    ],
)
def test_a_prone_model_sees_nothing_and_can_only_get_up(model, price):
    game = assailed("MG..", G=model)
    play(game, "place 2,0", "pass", "end_turn")
    assert {action["type"] for action in game.legal_actions()} == {"stand", "end_turn"}
    assert (game.sight("G")["visible"], cost(game, "G stand west")) == ([], price)


def test_a_prone_model_fights_at_1_less_and_gets_up_after_a_tie():
    game = assailed("MG..")
    play(game, "place 1,0", "pass")
    events = rolling(game, [3, 5, 1, 1], "M assault 1,0") + decline(game, "parry")
    assert (scores(events), facings(game, "G")) == ((4, 4), {WEST})
