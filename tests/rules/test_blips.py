"""How blips move, and voluntary conversion."""

from tests.rules.helpers import active, asked, cost, ids, losses
from tests.support import (
    EAST,
    NORTH,
    WEST,
    blip,
    dice,
    genestealer,
    legal,
    piece,
    play,
    position,
    refusal,
    terminator,
)


def stealers_turn(diagram, **keys):
    return position(diagram, turn_of="stealers", **keys)


def test_a_blip_cannot_step_into_sight_and_loses_nothing_by_trying():
    game = stealers_turn("M...\n###.\n###B", M=terminator(EAST), B=blip())
    play(game, "B move 3,1")
    assert refusal(game, "B move 3,0") == "in_sight"
    assert piece(game, "B")["ap"] == 5


def test_a_blip_cannot_step_next_to_a_marine_who_does_not_see_it():
    game = stealers_turn("M.B\n...", M=terminator(WEST), B=blip())
    assert refusal(game, "B move 1,0") == refusal(game, "B move 1,1") == "next_to_enemy"
    assert "B move 2,1" in legal(game)


def test_a_marine_who_touches_a_square_only_by_a_corner_is_not_next_to_it():
    game = stealers_turn("M##\n#.B", M=terminator(WEST), B=blip())
    assert "B move 1,1" in legal(game)


def test_a_blip_cannot_hide_behind_the_square_that_it_leaves():
    game = stealers_turn("M##\n..B\n##.", M=terminator(EAST), B=blip())
    assert [2, 2] not in game.sight("M")["visible"]
    assert refusal(game, "B move 2,2") == "in_sight"


def test_a_blips_actions_draw_neither_fire_nor_a_reaction():
    game = stealers_turn("M.+B", M=terminator(EAST, overwatch=True), B=blip(), cp=6)
    with dice(game):
        play(game, "B open_door 2,0", "g3 face west")
    assert asked(game) == ("stealers", "act")


def test_only_the_stealers_know_a_blips_count():
    game = stealers_turn("B", B=blip(2))
    counts = [game.view(seat)["pieces"][0]["count"] for seat in ("stealers", "marines", None)]
    assert counts == [2, None, None]


def test_the_stealers_place_and_face_the_models_and_each_has_6_points():
    game = stealers_turn(".B..", B=blip(3))
    assert cost(game, "B convert") == 0
    play(game, "B convert")
    assert (asked(game), legal(game)) == (("stealers", "place"), {"place 0,0", "place 2,0"})
    play(game, "place 2,0", "place 0,0", "g2 face east", "g3 face north", "g4 face west")
    models = [(each["at"], each["facing"], each["ap"]) for each in game.view(None)["pieces"]]
    assert models == [([1, 0], EAST, 6), ([2, 0], NORTH, 6), ([0, 0], WEST, 6)]


def test_a_blip_that_has_acted_cannot_convert_until_next_turn():
    game = stealers_turn("B.#M", B=blip(), M=terminator(EAST))
    play(game, "B move 1,0")
    assert refusal(game, "B convert") == "already_acted"
    play(game, "end_turn")
    assert refusal(game, "B convert") == "enemy_piece"
    play(game, "end_turn")
    assert "B convert" in legal(game)


def test_converting_ends_the_active_pieces_activation():
    game = stealers_turn("G.#B", G=genestealer(EAST), B=blip())
    play(game, "G move 1,0", "B convert", "g3 face west")
    assert (active(game), legal(game, "G")) == (None, set())


def test_the_stealers_cannot_place_a_model_in_sight_and_lose_what_does_not_fit():
    game = stealers_turn("M...\n###B\n###.", M=terminator(EAST, overwatch=True), B=blip(3), cp=6)
    play(game, "B convert")
    assert legal(game) == {"place 3,2"}
    assert refusal(game, "place 3,0") == "in_sight"
    with dice(game):
        play(game, "place 3,2", "g3 face north", "g4 face north")
    assert (ids(game), losses(game, "stealers")) == (["M", "g3", "g4"], 0)
    assert asked(game) == ("stealers", "act")


def test_a_model_may_be_placed_next_to_a_marine_who_does_not_see_it():
    game = stealers_turn("M.B", M=terminator(WEST), B=blip(2))
    play(game, "B convert")
    assert legal(game) == {"place 1,0"}
