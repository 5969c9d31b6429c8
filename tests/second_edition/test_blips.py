"""The stack of blips, entry areas, lurking and conversion."""

import collections

import pytest

from tests.rules.helpers import active, asked, entry, ids, losses, next_turn, of_type, reinforce
from tests.second_edition.helpers import HIT, MISS, position, settle, stealers_phase
from tests.support import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    blip,
    dice,
    genestealer,
    legal,
    piece,
    play,
    refusal,
    terminator,
)

WEST_ENTRY = [entry(0, 0, EAST)]
STILL_BLIPS = {"units": {"blip": {"ap": 0}}}


def reinforced(diagram=".#M", facing=EAST, per_turn=1, bag=None, entries=WEST_ENTRY, **keys):
    blips = {"per_turn": per_turn} | ({"bag": bag} if bag else {})
    return position(diagram, M=terminator(facing), entries=entries, blips=blips, **keys)


def draws(game, turns):
    """The counts of the blips of so many turns, each converted as it arrives."""
    counts = []
    for _ in range(turns):
        play(game, "end_turn")
        for name in reinforce(game):
            counts.append(piece(game, name)["count"])
            play(game, f"{name} convert")
        play(game, "end_turn")
    return counts


def models(game):
    return [shown for shown in game.view(None)["pieces"] if shown["unit"] == "genestealer"]


@pytest.mark.rule("2e.reinforce")
def test_every_new_blip_is_placed_before_anything_moves_and_keeps_its_points():
    game = reinforced("..#M", per_turn=2, entries=[*WEST_ENTRY, entry(1, 0, WEST, "B")])
    play(game, "end_turn", "b2 reinforce B")
    assert legal(game) == {"b3 reinforce A", "b3 reinforce B"}
    play(game, "b3 reinforce A")
    assert (legal(game, "b2 move"), piece(game, "b2")["ap"]) == ({"b2 move 1,0"}, 6)


@pytest.mark.rule("2e.reinforce")
def test_only_the_stealers_may_look_at_a_blip():
    game = reinforced(bag={"5": 1})
    play(game, "end_turn")
    counts = [game.view(seat)["pieces"][1]["count"] for seat in ("stealers", "marines", None)]
    assert counts == [5, None, None]


@pytest.mark.rule("2e.reinforce", "2e.blips")
def test_an_area_holds_three_blips():
    game = reinforced("..#M", per_turn=4, entries=[*WEST_ENTRY, entry(1, 0, WEST, "B")])
    play(game, "end_turn", "b2 reinforce A", "b3 reinforce A", "b4 reinforce A")
    assert refusal(game, "b5 reinforce A") == "entry_full"


@pytest.mark.rule("2e.reinforce", "2e.blips", "2e.malfunction")
def test_the_stack_of_27_is_used_up_before_the_discards_are_shuffled_into_a_new_one():
    counts = draws(reinforced(per_turn=3), 18)
    first, second = counts[:27], counts[27:]
    assert first != second
    assert collections.Counter(first) == collections.Counter(second)
    assert (set(first), first.count(0)) == (set(range(7)), 3)


@pytest.mark.rule("2e.blips")
def test_with_every_counter_in_play_none_arrives_until_one_converts():
    game = reinforced(bag={"2": 1})
    next_turn(game)
    play(game, "end_turn")
    assert (ids(game), game.decision) == (["M", "b2"], "act")
    play(game, "b2 convert", "end_turn", "end_turn")
    assert game.decision == "reinforce"


@pytest.mark.rule("2e.blips")
@pytest.mark.parametrize("count", range(7))
def test_a_blip_stands_for_up_to_six(count):
    game = stealers_phase("...\n.B.\n...", B=blip(count))
    play(game, "B convert")
    settle(game)
    assert (len(models(game)), game.view("marines")["discards"][str(count)]) == (count, 1)


@pytest.mark.rule("2e.blips")
@pytest.mark.parametrize(("before", "after"), [(17, 20), (19, 20), (20, 20)])
def test_models_beyond_20_are_lost(before, after):
    crowd = {f"G{x}": genestealer(EAST, at=[x, 2]) for x in range(before)}
    game = stealers_phase(".B.\n#\n" + "." * 20, B=blip(3), **crowd)
    play(game, "B convert")
    settle(game)
    assert (len(models(game)), losses(game, "stealers")) == (after, 0)


@pytest.mark.rule("2e.blips")
def test_a_blip_may_step_next_to_a_marine_but_not_into_his_sight_and_cannot_attack():
    game = stealers_phase("B.M\n#..", B=blip(), M=terminator(EAST))
    play(game, "B move 1,0")
    assert refusal(game, "B move 2,1") == "in_sight"
    assert refusal(game, "B assault 2,0") == "unit_cannot"


@pytest.mark.rule("2e.blips")
def test_a_marine_neither_sees_nor_attacks_into_an_entry_area():
    game = position("M", M=terminator(WEST), B=blip(entry="A"), entries=WEST_ENTRY)
    assert piece(game, "B") is not None
    assert legal(game, "M shoot") == legal(game, "M assault") == set()


@pytest.mark.rule("2e.lurk")
@pytest.mark.parametrize(("distance", "lurks"), [(6, True), (7, False)])
def test_a_marine_within_6_squares_keeps_a_new_blip_out(distance, lurks):
    game = reinforced("." * distance + "M")
    play(game, "end_turn", "b2 reinforce A")
    assert ("b2 move 0,0" not in legal(game)) == piece(game, "b2")["lurking"] == lurks


@pytest.mark.rule("2e.lurk")
def test_it_lurks_for_the_whole_phase_although_he_dies():
    game = reinforced("..GM", G=genestealer(EAST))
    with dice(game, 6, 1, 1, 1):
        play(game, "end_turn", "b3 reinforce A", "G assault 3,0")
    assert refusal(game, "b3 move 0,0") == "lurking"


@pytest.mark.rule("2e.lurk", "2e.convert-offboard")
def test_rulebook_example_a_turn_later_it_converts_and_charges_while_the_next_one_lurks():
    game = reinforced(".M", WEST, bag={"1": 2})
    next_turn(game)
    play(game, "end_turn", "b3 reinforce A")
    assert refusal(game, "b2 move 0,0") == "in_sight"
    assert refusal(game, "b3 move 0,0") == "lurking"
    with dice(game, 6, 1, 1, 1):
        play(game, "b2 convert", "g4 move 0,0", "g4 assault 1,0")
    assert ids(game) == ["b3", "g4"]


@pytest.mark.rule("2e.lurk")
def test_a_blip_may_wait_as_long_as_it_likes_and_is_never_forced_to_later():
    game = reinforced(".......M", bag={"1": 1})
    next_turn(game)
    play(game, "M move 6,0")
    next_turn(game)
    play(game, "end_turn")
    assert "b2 move 0,0" in legal(game)


@pytest.mark.rule("2e.convert")
def test_rulebook_example_the_third_model_is_lost_for_want_of_a_hidden_square():
    game = stealers_phase("M...\n##B#\n##.#", M=terminator(EAST), B=blip(3))
    play(game, "B convert")
    assert (game.to_act, legal(game)) == ("stealers", {"place 2,2"})
    assert refusal(game, "place 2,0") == "in_sight"
    assert [lost["count"] for lost in of_type(play(game, "place 2,2"), "models_lost")] == [1]
    assert (game.to_act, len(legal(game, "g3 face"))) == ("stealers", 4)
    play(game, "g3 face north", "g4 face south")
    assert [(model["at"], model["facing"], model["ap"]) for model in models(game)] == [
        ([2, 1], NORTH, 6),
        ([2, 2], SOUTH, 6),
    ]


@pytest.mark.rule("2e.convert")
def test_models_go_beside_the_blip_and_not_on_a_closed_door():
    game = stealers_phase("+B/.", B=blip(2))
    play(game, "B convert")
    assert legal(game) == {"place 2,0"}


@pytest.mark.rule("2e.convert")
def test_a_blip_that_has_moved_cannot_convert_until_its_next_phase():
    game = stealers_phase("B.#M", B=blip(), M=terminator(EAST))
    play(game, "B move 1,0")
    assert refusal(game, "B convert") == "already_acted"
    play(game, "end_turn", "end_turn")
    assert "B convert" in legal(game)


@pytest.mark.rule("2e.convert")
def test_a_blip_may_convert_in_the_middle_of_anothers_activation():
    game = stealers_phase("G..B", G=genestealer(EAST), B=blip())
    play(game, "G move 1,0", "B convert", "g3 face west")
    assert (active(game), piece(game, "G")["ap"]) == ("G", 5)


def test_a_blip_that_house_rules_give_no_points_is_offered_its_conversion():
    game = stealers_phase("G..B", G=genestealer(EAST), B=blip(), house_rules=STILL_BLIPS)
    assert legal(game, "B") == {"B convert"}


@pytest.mark.rule("2e.convert-forced")
def test_rulebook_example_the_marines_place_the_models_and_face_them_away():
    game = position("M.GB.\n###..", M=terminator(EAST), G=genestealer(WEST), B=blip(2))
    with dice(game, HIT, MISS):
        play(game, "M shoot 2,0")
    assert asked(game) == ("marines", "place")
    assert legal(game) == {"place 2,0", "place 4,0", "place 3,1", "place 4,1"}
    play(game, "place 2,0")
    for name in "g4", "g5":
        assert asked(game) == ("marines", "face")
        play(game, f"{name} face east")
    assert [(model["at"], model["facing"]) for model in models(game)] == [
        ([3, 0], EAST),
        ([2, 0], EAST),
    ]


@pytest.mark.rule("2e.convert-forced", "2e.move-fire")
def test_he_still_has_the_shot_of_the_step_that_revealed_it():
    game = position("M###\n...B", M=terminator(EAST), B=blip())
    with dice(game, HIT, MISS):
        play(game, "M move 1,1", "g3 face east", "M shoot 3,1")
    assert (ids(game), piece(game, "M")["ap"]) == (["M"], 3)


@pytest.mark.rule("2e.convert-forced")
@pytest.mark.parametrize(("earlier", "points"), [((), 6), (("B move 3,0",), 0)])
def test_in_their_own_phase_the_models_can_act_unless_the_blip_has(earlier, points):
    game = stealers_phase("M.G.B\n##.##", M=terminator(EAST), G=genestealer(SOUTH), B=blip())
    play(game, *earlier, "G move 2,1")
    assert asked(game) == ("marines", "face")
    assert piece(game, "g4")["ap"] == points


@pytest.mark.rule("2e.convert-offboard")
def test_all_six_appear_in_the_area_and_those_that_do_not_enter_are_lost():
    game = stealers_phase(
        "..#M", M=terminator(EAST), B=blip(6, entry="A"), C=blip(entry="A"), entries=WEST_ENTRY
    )
    play(game, "B convert")
    assert [model["entry"] for model in models(game)] == ["A"] * 6
    play(game, "g4 move 0,0", "g4 move 1,0", "g5 move 0,0", "end_turn")
    assert (ids(game), losses(game, "stealers")) == (["M", "C", "g4", "g5"], 0)


@pytest.mark.rule("2e.malfunction")
def test_a_malfunction_moves_like_any_blip_and_vanishes_when_seen():
    game = stealers_phase("M+..B#G", M=terminator(EAST), B=blip(0), G=genestealer(EAST))
    play(game, "B move 3,0", "end_turn")
    assert game.view("marines")["pieces"][1]["count"] is None
    (converted,) = of_type(play(game, "M open_door 1,0"), "converted")
    assert (converted["count"], ids(game), game.decision) == (0, ["M", "G"], "act")
    assert (game.view(None)["discards"]["0"], losses(game, "stealers")) == (1, 0)


@pytest.mark.rule("2e.malfunction")
def test_a_malfunction_hides_nothing_once_it_has_gone():
    game = position("M+BC", M=terminator(EAST), B=blip(0), C=blip())
    play(game, "M open_door 1,0", "g4 face east")
    assert ids(game) == ["M", "g4"]
