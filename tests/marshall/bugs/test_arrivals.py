"""The two units that go from the cup straight to the board."""

import pytest

from tests.marshall.bugs.helpers import having_drawn, reinforced, settle, unit, units
from tests.rules.helpers import asked, of_type, reinforce
from tests.support import EAST, WEST, blip, legal, piece, play, refusal, terminator

LICTOR = pytest.mark.rule("marshall.trait.stalker", "marshall.unit.lictor")
GUARD = pytest.mark.rule("marshall.unit.tyrant-guard")


def squares(game):
    return {tuple(action["to"]) for action in game.legal_actions()}


@LICTOR
def test_a_lictor_is_placed_anywhere_three_squares_or_more_from_every_marine():
    game = having_drawn("lictor", "....M....+..\n............", M=terminator(EAST))
    assert asked(game) == ("stealers", "deploy")
    assert squares(game) == {(x, y) for x in (0, 1, *range(7, 12)) for y in (0, 1)} - {(9, 0)}
    assert refusal(game, "l2 deploy 6,1 west") == "too_close"


@LICTOR
def test_it_acts_at_once_even_beside_an_entry_area_that_would_make_it_lurk():
    game = having_drawn("lictor", "...M", M=terminator(WEST))
    play(game, "l2 deploy 0,0 east")
    assert (asked(game), piece(game, "l2")["ap"]) == (("stealers", "act"), 6)
    assert "l2 move 1,0" in legal(game)


@LICTOR
def test_its_counter_is_shown_and_discarded():
    game = having_drawn("lictor", "...M", M=terminator(WEST))
    (told,) = of_type(game.events("marines"), "unit_drawn")
    view = game.view(None)
    assert (told["unit"], view["bag_size"], view["discards"]["lictor"]) == ("lictor", 2, 1)


@LICTOR
def test_without_a_square_it_goes_back_into_the_cup():
    game = having_drawn("lictor", "..M", M=terminator(WEST))
    assert (units(game), game.view(None)["bag_size"], game.decision) == ([], 3, "act")


@LICTOR
def test_it_is_one_of_the_turns_draws_but_takes_no_room_in_an_entry_area():
    waiting = {name: blip(entry="A") for name in "BC"}
    for per_turn, blips in [(1, 2), (2, 3), (3, 3)]:
        game = having_drawn("lictor", "...M", per_turn=per_turn, M=terminator(EAST), **waiting)
        assert (units(game).count("lictor"), units(game).count("blip")) == (1, blips)


@GUARD
def test_a_guard_is_shown_and_placed_beside_the_tyrant_and_its_counter_leaves_the_game():
    game = having_drawn(
        "tyrant-guard", "...+.#M\n..Y..", M=terminator(EAST), Y=unit("hive-tyrant", EAST)
    )
    assert of_type(game.events("marines"), "unit_drawn")[0]["unit"] == "tyrant-guard"
    assert squares(game) == {(1, 0), (2, 0), (1, 1), (3, 1)}
    play(game, "d3 deploy 3,1 east")
    assert (piece(game, "d3")["ap"], game.view(None)["bag_size"]) == (4, 2)


@GUARD
@pytest.mark.parametrize(
    "others",
    [
        {},
        {"Y": blip(hides="hive-tyrant", at=[2, 0])},
        {"Y": unit("hive-tyrant", entry="A")},
        {"Y": unit("patriarch", EAST, at=[2, 0])},
    ],
    ids=["none", "a blip", "off the board", "another unit"],
)
def test_without_a_tyrant_on_the_board_it_is_shown_put_back_and_drawn_for_again(others):
    game = having_drawn("tyrant-guard", "....#M", M=terminator(EAST), **others)
    assert of_type(game.events("marines"), "counter_returned")[0]["hides"] == "tyrant-guard"
    (drawn,) = reinforce(game)
    assert (piece(game, drawn)["hides"], game.view(None)["bag_size"]) == ("genestealer", 2)


@GUARD
def test_without_a_square_beside_the_tyrant_it_goes_back_and_nothing_else_is_drawn():
    game = having_drawn("tyrant-guard", ".#Y#M", M=terminator(EAST), Y=unit("hive-tyrant", EAST))
    assert (units(game), game.view(None)["bag_size"]) == (["hive-tyrant"], 3)


@LICTOR
@GUARD
def test_both_may_come_with_blips_in_one_draw():
    found = set()
    for seed in range(10):
        game = reinforced(
            "...Y..#M",
            {"lictor": 1, "tyrant-guard": 1, "1": 3},
            per_turn=3,
            seed=seed,
            M=terminator(EAST),
            Y=unit("hive-tyrant", EAST),
        )
        settle(game)
        assert len(units(game)) == 4
        found.add(frozenset(units(game)))
    assert {"hive-tyrant", "lictor", "tyrant-guard", "blip"} in found
