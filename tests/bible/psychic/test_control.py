"""Control."""

import pytest

from tests.bible.helpers import gun, rolling
from tests.bible.psychic.helpers import alive, at, squares, stealer_table, table
from tests.rules.helpers import asked, doors
from tests.support import EAST, NORTH, WEST, genestealer, legal, play, refusal, terminator

pytestmark = pytest.mark.rule("bible.card.control")

CARD = "control-3-temporal"


def controlled(diagram, sections=None, **keys):
    """H has taken T over."""
    game = stealer_table(diagram, sections, stealers=[CARD], **keys)
    play(game, f"H cast {CARD} {','.join(map(str, at(game, 'T')))}")
    assert asked(game) == ("stealers", "control")
    return game


def test_the_victim_may_step_turn_or_work_a_door_but_not_attack():
    game = controlled(".TG.H")
    assert {action["type"] for action in game.legal_actions()} == {"move", "turn", "pass"}
    game = controlled("H.T+")
    assert legal(game, "T ") >= {"T move 1,0", "T turn north", "T open_door 3,0"}
    play(game, "T open_door 3,0")
    assert doors(game) == ["open"]


def test_it_is_one_action_even_if_that_costs_1():
    game = controlled("H.T...")
    play(game, "T move 3,0")
    assert (at(game, "T"), asked(game)) == ((3, 0), ("stealers", "act"))


def test_an_action_that_costs_more_than_2_is_refused():
    game = controlled("H.T.", "abbb", markers=[("warp_time", 2, 0)])
    assert squares(game, "T move") == {(3, 0)}
    assert refusal(game, "T move 1,0") == "too_costly"


def test_the_victim_loses_overwatch_even_if_he_is_given_no_order():
    game = controlled("T..H", T=terminator(EAST, overwatch=True))
    rolling(game, [], "pass")
    assert gun(game, "T") == []


def test_he_does_not_fire_on_a_friend():
    game = controlled("H.T.U", U=terminator(WEST))
    assert refusal(game, "T shoot 4,0") == "wrong_decision"


def test_he_does_not_step_onto_a_pitfall_but_climbs_a_ladder():
    keys = {"levels": ["aaaa"], "pitfalls": [[3, 0, 1]], "ladders": [[2, 0, 1]]}
    game = controlled("H...", T=terminator(EAST, at=[2, 0, 1]), **keys)
    assert squares(game, "T move") == {(1, 0, 1)}
    assert squares(game, "T climb") == {(2, 0)}


def test_he_may_be_walked_into_overwatch_fire():
    game = table(
        "MT..\n###G", T=terminator(EAST, overwatch=True), G=genestealer(NORTH), marines=[CARD]
    )
    rolling(game, [6, 1], f"M cast {CARD} 3,1", "G move 3,0")
    assert alive(game) == "MT"


def test_a_psyker_cannot_be_made_to_cast():
    game = stealer_table("H.M.", marines=["speed"], stealers=[CARD])
    play(game, f"H cast {CARD} 2,0", "pass")
    assert legal(game, "M cast") == set()
    assert refusal(game, "M cast speed 2,0") == "wrong_decision"


def test_only_an_enemy_is_controlled():
    assert squares(table("MT.G", marines=[CARD]), f"M cast {CARD}") == {(3, 0)}
