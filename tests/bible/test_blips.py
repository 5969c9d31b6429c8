"""Blips of one to six, and their conversion."""

import pytest

import hulkcore
from tests.bible.helpers import ap, end_phases, position, rolling, settle, stealer_turn
from tests.rules.helpers import asked, ids, losses, of_type
from tests.support import EAST, WEST, blip, flamer, genestealer, legal, piece, play, terminator

blips = pytest.mark.rule("bible.blips")
convert = pytest.mark.rule("bible.convert")


def models(game):
    return [shown for shown in game.view(None)["pieces"] if shown["unit"] == "genestealer"]


@blips
def test_the_bag_holds_every_count_from_1_to_6():
    bag = hulkcore.Game("rescue", ruleset="bible").mission["blips"]["bag"]
    assert {name for name, number in bag.items() if number} == set("123456")


@blips
@pytest.mark.parametrize("count", [0, 7])
def test_no_blip_hides_none_or_seven(count):
    with pytest.raises(hulkcore.InvalidMission, match="count"):
        position("B", B=blip(count))


@blips
def test_only_the_stealers_know_the_count():
    game = position("B", B=blip(6))
    known = [game.view(seat)["pieces"][0]["count"] for seat in ("stealers", "marines", None)]
    assert known == [6, None, None]


@blips
def test_a_blip_has_6_points_for_steps_and_doors_and_never_attacks():
    game = stealer_turn("+B/", B=blip())
    deeds = {action["type"] for action in game.legal_actions()}
    assert (ap(game, "B"), deeds) == (6, {"move", "open_door", "close_door", "convert", "end_turn"})


@blips
@pytest.mark.parametrize(
    ("diagram", "facing", "may_step"),
    [("M..\n##B", EAST, False), ("M..\n##B", WEST, True), (".M.\n##B", WEST, False)],
)
def test_it_steps_neither_into_sight_nor_next_to_a_marine(diagram, facing, may_step):
    game = stealer_turn(diagram, M=terminator(facing), B=blip())
    assert ("B move 2,0" in legal(game)) == may_step


@blips
@pytest.mark.parametrize(("roll", "left"), [(1, ["M", "B"]), (2, ["M"])])
def test_one_roll_of_2_burns_a_whole_blip(roll, left):
    game = position("M..\n##B", sections="aab\n##b", M=flamer(EAST), B=blip(6))
    rolling(game, [roll], "M flame 2,0")
    assert ids(game) == left


@convert
def test_six_models_fit_in_a_room_and_have_all_their_points():
    game = stealer_turn("...\n.B.\n...", B=blip(6))
    play(game, "B convert")
    assert (asked(game), len(legal(game))) == (("stealers", "place"), 8)
    settle(game)
    assert [shown["ap"] for shown in models(game)] == [6] * 6
    assert models(game)[0]["at"] == [1, 1]


@convert
def test_in_a_corridor_three_are_lost_and_are_no_kills():
    game = stealer_turn("..B..", B=blip(6))
    play(game, "B convert")
    settle(game)
    assert sorted(shown["at"] for shown in models(game)) == [[1, 0], [2, 0], [3, 0]]
    assert losses(game, "stealers") == 0


@convert
def test_a_blip_that_has_acted_cannot_convert():
    game = stealer_turn("+B", B=blip())
    play(game, "B open_door 0,0")
    assert "B convert" not in legal(game)


@convert
def test_the_stealers_place_their_models_out_of_sight():
    game = stealer_turn("M...\n###B\n###.", M=terminator(EAST), B=blip(3))
    play(game, "B convert")
    assert legal(game) == {"place 3,2"}


@convert
def test_the_example_of_a_blip_of_three_behind_a_door():
    game = position("M+BC", M=terminator(EAST), B=blip(3), C=blip(2))
    play(game, "M open_door 1,0")
    assert (asked(game), legal(game)) == (("marines", "place"), {"place 1,0"})
    play(game, "place 1,0")
    assert asked(game) == ("stealers", "face")
    settle(game)
    assert (len(models(game)), piece(game, "C")["unit"]) == (2, "blip")
    assert [told["count"] for told in of_type(game.events(None), "models_lost")] == [1]
    end_phases(game, 1)
    assert [shown["ap"] for shown in models(game)] == [6, 6]


@convert
@pytest.mark.parametrize(("first", "points"), [(["B move 5,0", "B move 4,0"], 0), ([], 6)])
def test_a_blip_uncovered_in_its_own_phase_gives_points_only_if_it_had_not_acted(first, points):
    game = stealer_turn("M.G.B.\n##.###", M=terminator(EAST), G=genestealer("south"), B=blip(2))
    play(game, *first, "G move 2,1")
    assert (asked(game), legal(game)) == (("marines", "place"), {"place 3,0", "place 5,0"})
    settle(game)
    assert [shown["ap"] for shown in models(game)[1:]] == [points] * 2
