"""Pieces that a mission gives another side or other weapons."""

from tests.rules.helpers import doors, ids, spent
from tests.support import (
    EAST,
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
    sergeant,
    terminator,
)


def test_a_sergeant_with_a_flamer_flames_and_keeps_his_bonus():
    game = position("S+\n..", sections="aa\nab", S=sergeant(EAST, weapons=["heavy-flamer"]))
    assert (piece(game, "S")["ammo"], refusal(game, "S overwatch")) == (6, "unit_cannot")
    assert "S flame 1,1" in legal(game)
    with dice(game, 5):
        play(game, "S assault 1,0")
    assert doors(game) == ["destroyed"]


def test_a_flamer_marine_with_a_bolter_shoots_and_cannot_flame():
    game = position(
        "F.G", sections="abb", F=flamer(EAST, weapons=["storm-bolter"]), G=genestealer(WEST)
    )
    assert "F shoot 2,0" in legal(game)
    assert refusal(game, "F flame 2,0") == refusal(game, "F self_destruct") == "unit_cannot"


def test_assault_dice_come_from_the_weapon_and_an_unarmed_model_rolls_one():
    game = position(
        "MG", M=terminator(EAST, weapons=["rending-claws"]), G=genestealer(WEST, weapons=[])
    )
    assert refusal(game, "M shoot 1,0") == "unit_cannot"
    with dice(game, 1, 1, 5, 4):
        play(game, "M assault 1,0")
    assert ids(game) == ["M"]


def test_a_terminator_of_the_stealers_shoots_in_their_turn_and_is_shot_at():
    game = position(
        "M...T",
        M=terminator(EAST, overwatch=True),
        T=terminator(WEST, side="stealers"),
        turn_of="stealers",
        cp=1,
    )
    assert piece(game, "T")["ap"] == 4
    assert refusal(game, "T overwatch") == "unit_cannot"
    with dice(game, 1, 2, 3, 4):
        play(game, "T shoot 0,0")
    assert "M shoot 4,0 cp" in legal(game)
    with dice(game, 5, 1):
        play(game, "pass", "T shoot 0,0")
    assert ids(game) == ["T"]


def test_a_stealers_terminator_converts_no_blip_and_does_not_keep_one_away():
    game = position("T.B", T=terminator(EAST, side="stealers"), B=blip(), turn_of="stealers")
    assert "B move 1,0" in legal(game)


def test_a_genestealer_of_the_marines_uses_their_points_and_is_no_target_for_them():
    game = position(
        "MGH", M=terminator(EAST), G=genestealer(EAST, side="marines"), H=genestealer(WEST), cp=1
    )
    assert refusal(game, "M shoot 1,0") == "no_target"
    with dice(game, 1, 6, 1, 5, 5, 5):
        play(game, "G assault 2,0 cp")
    assert (ids(game), piece(game, "G")["ap"], spent(game)) == (["M", "G"], 6, 1)


def test_a_genestealer_of_the_marines_converts_the_blips_that_it_sees():
    game = position("G.B", G=genestealer(EAST, side="marines"), B=blip())
    assert ids(game) == ["G", "g3"]


def test_a_sergeant_of_the_stealers_adds_nothing_to_the_timer():
    game = position("M#S", M=terminator(EAST), S=sergeant(EAST, side="stealers"))
    assert game.view(None)["timer"]["seconds"] == 120
