"""Blips that come into sight."""

import pytest

from tests.rules.helpers import asked, entry, ids, losses, of_type, pending
from tests.support import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    blip,
    dice,
    flamer,
    genestealer,
    legal,
    piece,
    play,
    position,
    refusal,
    terminator,
)


def test_rulebook_example_a_door_opens_on_a_blip_with_no_room_for_its_third_model():
    game = position("M+BC", M=terminator(EAST), B=blip(3), C=blip())
    play(game, "M open_door 1,0")
    assert (asked(game), legal(game)) == (("marines", "place"), {"place 1,0"})
    events = play(game, "place 1,0")
    assert [lost["count"] for lost in of_type(events, "models_lost")] == [1]
    assert asked(game) == ("stealers", "face")
    play(game, "g4 face west", "g5 face west")
    assert ids(game) == ["M", "C", "g4", "g5"]
    assert (asked(game), losses(game, "stealers")) == (("marines", "act"), 0)


def test_rulebook_example_overwatch_uncovers_a_blip_and_fires_only_when_a_new_model_moves():
    game = position(
        "M...GB.",
        M=terminator(EAST, overwatch=True),
        G=genestealer(WEST),
        B=blip(2),
        turn_of="stealers",
    )
    with dice(game, 2, 6):
        play(game, "G move 3,0", "place 6,0", "g4 face west", "g5 face west", "pass")
    with dice(game, 1, 2):
        play(game, "g4 move 4,0")
    assert piece(game, "g5")["ap"] == 6


@pytest.mark.parametrize(
    ("diagram", "facing", "action", "roll"),
    [
        ("M.GB", EAST, "M shoot 2,0", (6, 1)),
        ("MG.B", EAST, "M assault 1,0", (6, 1, 1, 1)),
        ("M.+B#G", EAST, "M shoot 2,0", (6, 1)),
        ("M..B#G", WEST, "M turn north", ()),
        ("M###G\n..B##", EAST, "M move 1,1", ()),
    ],
    ids=["shot", "assault", "wrecked door", "turn", "step"],
)
def test_whatever_uncovers_a_blip_converts_it(diagram, facing, action, roll):
    game = position(diagram, M=terminator(facing), G=genestealer(WEST), B=blip())
    assert piece(game, "B") is not None
    with dice(game, *roll):
        play(game, action)
    assert (piece(game, "B"), piece(game, "g4")["ap"]) == (None, 0)


def test_a_marines_death_uncovers_a_blip_to_the_one_behind_him():
    game = position("NMG.B", N=terminator(EAST), M=terminator(EAST), G=genestealer(WEST), B=blip())
    with dice(game, 6, 1, 1, 1):
        play(game, "M assault 2,0", "g5 face west")
    assert piece(game, "B") is None


def test_a_blip_in_sight_at_the_start_converts_at_once():
    game = position("M..B", M=terminator(EAST), B=blip())
    assert (ids(game), asked(game)) == (["M", "g3"], ("stealers", "face"))


def test_a_dying_fire_uncovers_a_blip_before_the_next_turn():
    game = position("F.GB", sections="aabc", F=flamer(EAST), G=genestealer(WEST), B=blip())
    with dice(game, 6):
        play(game, "F flame 2,0", "end_turn")
    assert piece(game, "B") is not None
    play(game, "end_turn")
    assert (game.view(None)["turn"], game.decision, piece(game, "g4")["ap"]) == (1, "face", 0)


@pytest.mark.parametrize(("earlier", "points"), [((), 6), (("B move 4,0",), 0)])
def test_in_the_stealers_phase_the_models_can_act_unless_the_blip_has(earlier, points):
    game = position(
        "M.G..B\n##.###", M=terminator(EAST), G=genestealer(SOUTH), B=blip(2), turn_of="stealers"
    )
    play(game, *earlier, "G move 2,1")
    assert asked(game) == ("marines", "place")
    game.apply(game.legal_actions()[0])
    assert [piece(game, name)["ap"] for name in ("g4", "g5")] == [points, points]


def test_a_reaction_that_uncovers_a_blip_gives_models_that_can_act():
    game = position(
        "M..GB", M=terminator(EAST), G=genestealer(WEST), B=blip(), turn_of="stealers", cp=2
    )
    with dice(game, 6, 1):
        play(game, "G move 2,0", "M shoot 2,0", "g4 face west")
    assert (asked(game), piece(game, "g4")["ap"]) == (("stealers", "act"), 6)


def test_the_marines_place_in_or_out_of_sight_on_any_free_adjacent_square():
    game = position("M..B+\n##.G#", M=terminator(EAST), G=genestealer(WEST), B=blip(2))
    assert legal(game) == {"place 2,0", "place 2,1"}
    assert refusal(game, "place 4,0") == "door_in_the_way"
    assert refusal(game, "place 3,1") == "occupied"
    assert refusal(game, "place 1,0") == "not_adjacent"
    assert refusal(game, "pass") == "wrong_decision"


def test_no_model_is_placed_across_a_bare_corner():
    game = position("M.B#\n###.", M=terminator(EAST), B=blip(2))
    assert legal(game) == {"place 1,0"}


def test_no_model_is_placed_in_a_fire_from_outside_it():
    game = position(
        "F..\n##B\n##.\n##M",
        sections="aab\n##c\n##c\n##c",
        F=flamer(EAST),
        M=terminator(SOUTH),
        B=blip(2),
    )
    play(game, "F flame 2,0", "M turn north")
    assert legal(game) == {"place 1,0", "place 2,2"}
    assert refusal(game, "place 2,0") == "on_fire"


def test_a_blip_that_survived_a_fire_converts_into_it_without_a_roll():
    game = position(
        "F..\n##B\n##.\n##M",
        sections="aab\n##b\n##c\n##c",
        F=flamer(EAST),
        M=terminator(SOUTH),
        B=blip(2),
    )
    with dice(game, 1):
        play(game, "F flame 2,0", "M turn north", "place 2,0")
    assert piece(game, "g5")["at"] == [2, 0]


def test_models_are_faced_oldest_first_once_all_are_placed():
    game = position("M..B.", M=terminator(EAST), B=blip(2))
    play(game, "place 2,0")
    assert [(piece(game, name)["at"], piece(game, name)["facing"]) for name in ("g3", "g4")] == [
        ([3, 0], None),
        ([2, 0], None),
    ]
    assert legal(game) == {f"g3 face {facing}" for facing in (NORTH, EAST, SOUTH, WEST)}
    assert refusal(game, "g4 face west") == "wrong_piece"


@pytest.mark.parametrize(("square", "stays_a_blip"), [("1,1", True), ("2,0", False)])
def test_blips_convert_in_list_order_with_sight_judged_afresh(square, stays_a_blip):
    game = position("MB.\n...\n..C", M=terminator(EAST), B=blip(2), C=blip())
    assert pending(game)["blip"] == "B"
    play(game, f"place {square}", "g4 face west", "g5 face west")
    assert (piece(game, "C") is not None) == stays_a_blip


def crowd(number):
    """So many genestealers out of the way, one of them in an entry area, and a blip of 3."""
    others = {f"G{x}": genestealer(EAST, at=[x, 2]) for x in range(number - 2)}
    return position(
        "M.KB.\n#\n" + "." * 20,
        M=terminator(EAST),
        K=genestealer(WEST),
        B=blip(3),
        E=genestealer(entry="A"),
        entries=[entry(19, 2, WEST)],
        **others,
    )


@pytest.mark.parametrize(("before", "appear"), [(18, 3), (19, 2), (20, 1), (21, 0)])
def test_models_beyond_20_are_lost_but_a_dead_one_can_be_used_again(before, appear):
    game = crowd(before)
    with dice(game, 6, 1):
        play(game, "M shoot 2,0")
    while game.decision != "act":
        game.apply(game.legal_actions()[0])
    assert len(of_type(game.events(None), "placed")) == appear
    assert (piece(game, "B"), losses(game, "stealers")) == (None, 1)


def test_ids_keep_their_order_and_are_never_used_again():
    game = position("M.GBH", M=terminator(EAST), G=genestealer(WEST), B=blip(), H=genestealer(WEST))
    with dice(game, 6, 1):
        play(game, "M shoot 2,0", "g5 face west")
    assert ids(game) == ["M", "H", "g5"]
    assert piece(game, "H")["at"] == [4, 0]


def test_only_the_blip_in_sight_converts():
    game = position(
        "H#M.B",
        E=blip(entry="A"),
        H=blip(),
        M=terminator(EAST),
        B=blip(),
        entries=[entry(0, 0, EAST)],
    )
    assert refusal(game, "g5 turn west") == "wrong_decision"
    play(game, "g5 face west")
    assert ids(game) == ["E", "H", "M", "g5"]
