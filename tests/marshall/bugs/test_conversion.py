"""Blips turning into models, by choice and by force."""

import pytest

from tests.marshall.bugs.helpers import bug_turn, hiding, position, settle, unit, units
from tests.rules.helpers import asked, ids, losses, of_type, pending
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

pytestmark = pytest.mark.rule("marshall.convert")

ROOM = "...\n.B.\n..."


def places(game):
    return {text.split()[1] for text in legal(game, "place")}


@pytest.mark.parametrize(
    ("name", "count"),
    [
        *(("genestealer", count) for count in (1, 2, 3)),
        *(("termagaunt", count) for count in (1, 2)),
        *(("hormagaunt", count) for count in (1, 2, 3)),
        *((name, 1) for name in ("warrior", "patriarch", "hive-tyrant", "biovore")),
    ],
)
def test_a_blip_becomes_what_it_hides_with_the_first_model_on_its_square(name, count):
    game = bug_turn(ROOM, B=hiding(name, count))
    (told,) = of_type(play(game, "B convert"), "converted")
    settle(game)
    assert (told["hides"], told["count"], units(game)) == (name, count, [name] * count)
    assert piece(game, ids(game)[0])["at"] == [1, 1]


def test_the_bugs_place_and_face_a_voluntary_conversion_and_its_models_may_act():
    game = bug_turn("....\n.B..\n....", B=blip(2))
    play(game, "B convert")
    assert asked(game) == ("stealers", "place")
    assert places(game) == {f"{x},{y}" for x in range(3) for y in range(3)} - {"1,1"}
    assert refusal(game, "pass") == "wrong_decision"
    play(game, "place 2,2")
    assert (asked(game), len(legal(game))) == (("stealers", "face"), 4)
    play(game, "g2 face north", "g3 face east")
    assert [(piece(game, name)["facing"], piece(game, name)["ap"]) for name in ids(game)] == [
        (NORTH, 6),
        (EAST, 6),
    ]


@pytest.mark.parametrize("action", ["move 2,0", "open_door 0,0"])
def test_a_blip_that_has_acted_cannot_convert_until_its_next_phase(action):
    game = bug_turn("+B.", B=blip())
    play(game, f"B {action}")
    assert refusal(game, "B convert") == "already_acted"
    play(game, "end_turn", "end_turn")
    assert "B convert" in legal(game)


def test_a_voluntary_conversion_puts_no_model_in_sight():
    game = bug_turn("M....\n###B.", M=terminator(EAST), B=blip(2))
    play(game, "B convert")
    assert (places(game), refusal(game, "place 3,0")) == ({"4,1"}, "in_sight")


def test_models_without_a_square_are_lost_and_are_no_casualties():
    game = bug_turn("+BG\n#.#", B=blip(3), G=genestealer(EAST))
    play(game, "B convert")
    assert places(game) == {"1,1"}
    (lost,) = of_type(play(game, "place 1,1"), "models_lost")
    assert (lost["count"], len(units(game)), losses(game, "stealers")) == (1, 3, 0)


def test_the_marine_who_sees_a_blip_places_and_faces_its_models():
    game = position("M+B.", M=terminator(EAST), B=blip(2))
    play(game, "M open_door 1,0")
    assert (asked(game), pending(game)["voluntary"]) == (("marines", "place"), False)
    play(game, "place 3,0")
    assert asked(game) == ("marines", "face")
    play(game, "g3 face east", "g4 face south")
    assert (asked(game), piece(game, "g4")["facing"]) == (("marines", "act"), SOUTH)


def test_squares_that_were_in_sight_before_a_step_are_barred_and_the_others_are_not():
    game = position("M....\n###B.", M=terminator(EAST), B=blip(2))
    play(game, "M move 1,0")
    assert ids(game) == ["M", "B"]
    play(game, "M move 2,0")
    assert (places(game), refusal(game, "place 3,0")) == ({"4,1"}, "in_sight")


def test_a_square_that_comes_into_sight_with_the_blip_may_be_used():
    game = position("M..B.", M=terminator(WEST), B=blip(2))
    play(game, "M turn north")
    assert places(game) == {"2,0", "4,0"}


def test_a_square_that_another_marine_already_saw_is_barred():
    game = position("M..B.\n##.##\n##N##", M=terminator(WEST), N=terminator(NORTH), B=blip(2))
    play(game, "M turn north")
    assert places(game) == {"4,0"}


def test_a_kill_shows_the_blip_behind_and_its_square_was_in_sight():
    game = position("M.GB.", M=terminator(EAST), G=genestealer(WEST), B=blip(3))
    with dice(game, 6, 1):
        play(game, "M shoot 2,0")
    assert places(game) == {"4,0"}


def test_a_blip_that_shows_itself_has_finished_moving():
    game = bug_turn("M.+B", M=terminator(EAST), B=blip())
    play(game, "B open_door 2,0")
    assert asked(game) == ("marines", "face")
    play(game, "g3 face west")
    assert (piece(game, "g3")["ap"], legal(game, "g3")) == (0, set())


@pytest.mark.parametrize(("rolls", "left"), [((6, 1), ["M", "g4"]), ((5, 1), ["M", "g3", "g4"])])
def test_a_blip_that_shows_itself_by_opening_a_door_draws_overwatch(rolls, left):
    game = bug_turn("M.+B.", M=terminator(EAST, overwatch=True), B=blip(2))
    with dice(game, *rolls):
        play(game, "B open_door 2,0", "place 4,0", "g3 face west", "g4 face west")
    assert (ids(game), asked(game)) == (left, ("stealers", "act"))


def test_a_blip_that_opens_a_door_and_stays_hidden_draws_none():
    game = bug_turn("M..+\n###B", M=terminator(EAST, overwatch=True), B=blip())
    with dice(game):
        play(game, "B open_door 3,0")
    assert ids(game) == ["M", "B"]


def test_a_blip_that_another_bug_shows_draws_none_and_has_not_yet_moved():
    game = bug_turn(
        "M.GB\n##.#", M=terminator(EAST, overwatch=True), G=genestealer(SOUTH), B=blip()
    )
    with dice(game):
        play(game, "G move 2,1", "g4 face west")
    assert piece(game, "g4")["ap"] == 6


def test_a_turret_shows_a_blip_too():
    game = position("E#T.B", E=unit("techmarine", EAST), T=unit("tarantula", WEST), B=blip())
    play(game, "E turn_turret east")
    assert (units(game), asked(game)) == (["genestealer"], ("marines", "face"))


@pytest.mark.rule("marshall.unit.broodlord")
@pytest.mark.parametrize(
    ("hidden", "is_asked"),
    [(blip(3), False), (blip(4), True), (blip(6), True), (hiding("hormagaunt", 3), False)],
)
def test_four_genestealers_or_more_may_be_shown_as_a_broodlord(hidden, is_asked):
    game = bug_turn(ROOM, B=hidden)
    play(game, "B convert")
    assert (legal(game) == {"substitute", "pass"}) == is_asked


@pytest.mark.rule("marshall.unit.broodlord")
def test_there_is_one_broodlord_in_a_game_and_declining_does_not_use_it_up():
    game = bug_turn("...#C#D\n.B.\n...", B=blip(6), C=blip(4), D=blip(5))
    play(game, "B convert", "pass")
    settle(game)
    assert units(game).count("genestealer") == 6
    play(game, "C convert", "substitute", "g10 face west")
    assert (piece(game, "g10")["unit"], piece(game, "g10")["ap"]) == ("broodlord", 6)
    play(game, "D convert")
    assert (game.decision, units(game)[-2:]) == ("face", ["broodlord", "genestealer"])


@pytest.mark.rule("marshall.unit.broodlord")
def test_the_bugs_choose_the_broodlord_even_when_a_marine_shows_the_blip():
    game = position("M+B.", M=terminator(EAST), B=blip(4))
    play(game, "M open_door 1,0")
    assert asked(game) == ("stealers", "substitute")
    play(game, "substitute")
    assert (asked(game), units(game)) == (("marines", "face"), ["broodlord"])
