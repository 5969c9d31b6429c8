"""Positions in which the marines have one plainly right move."""

import hulkcore
from tests.bots.playing import burned, choice, ending, of_marines, play_phase
from tests.support import (
    EAST,
    NORTH,
    WEST,
    blip,
    dice,
    flamer,
    genestealer,
    mission,
    piece,
    play,
    position,
    terminator,
)

BURN_THE_ROOM = [
    ending("marines", "burned", burned("room")),
    ending("stealers", "dry", of_marines("out_of_fuel")),
]
HOLD_OUT = [ending("marines", "held", {"type": "turn_ended", "at_least": 3})]


def room(letters):
    return {"room": {"letters": letters}}


def test_he_shoots_a_genestealer_in_his_lane():
    game = position("M..G", M=terminator(EAST), G=genestealer(WEST), victory=HOLD_OUT)
    assert choice(game) == "M shoot 3,0"


def test_he_clears_a_jam():
    game = position("M.....G", M=terminator(EAST, jammed=True), G=genestealer(WEST))
    assert choice(game) == "M clear_jam"


def test_he_turns_to_cover_the_way_that_a_blip_will_come():
    board = """
        M....
        ####B
    """
    game = position(board, M=terminator(WEST), B=blip(), victory=HOLD_OUT)
    play_phase(game)
    assert (piece(game, "M")["facing"], piece(game, "M")["overwatch"]) == (EAST, True)


def test_he_keeps_command_points_while_an_enemy_is_near():
    board = """
        M.......
        ####.###
        ####B###
    """
    game = position(board, cp=2, M=terminator(EAST), B=blip())
    with_no_enemy = position("M.......", cp=2, M=terminator(EAST), **leave_by([7, 0]))
    play_phase(game), play_phase(with_no_enemy)
    assert game.view("marines")["command_points"]["marines"]["spent"] == 0
    assert piece(with_no_enemy, "M")["at"] == [6, 0]


def leave_by(square):
    escape = ending("marines", "out", of_marines("escaped", at_least=1))
    return {"exits": [{"at": square}], "victory": [escape]}


def test_the_front_of_a_file_moves_first():
    game = position("AB........", A=terminator(EAST), B=terminator(EAST), **leave_by([9, 0]))
    play_phase(game)
    assert [piece(game, name)["at"] for name in "AB"] == [[4, 0], [5, 0]]


def test_he_clears_a_jam_as_a_reaction():
    game = position(
        "M....G", turn_of="stealers", cp=1, M=terminator(EAST, overwatch=True), G=genestealer(WEST)
    )
    with dice(game, 2, 2):
        play(game, "G move 4,0")
    assert choice(game) == "M clear_jam cp"


def test_he_stays_on_overwatch_while_the_genestealer_is_far_off():
    game = position(
        "M....G", turn_of="stealers", cp=3, M=terminator(EAST, overwatch=True), G=genestealer(WEST)
    )
    with dice(game, 1, 2):
        play(game, "G move 4,0")
    assert choice(game) == "pass"


def test_he_turns_on_an_attacker_whom_he_has_survived():
    game = position("MG", turn_of="stealers", M=terminator(NORTH), G=genestealer(WEST))
    with dice(game, 1, 1, 1, 6):
        play(game, "G assault 0,0")
    assert choice(game) == "M face east"


def test_the_flamer_spends_his_last_shot_on_the_objective():
    game = position(
        "F....", sections="aabbc", F=flamer(EAST, ammo=1), areas=room("c"), victory=BURN_THE_ROOM
    )
    assert choice(game) == "F flame 4,0"


def test_the_flamer_burns_a_genestealer_only_with_fuel_to_spare():
    def flames(ammo):
        game = position(
            "F..G..+.",
            sections="aabbbccd",
            F=flamer(EAST, ammo=ammo),
            G=genestealer(WEST),
            areas=room("d"),
            victory=BURN_THE_ROOM,
        )
        return any("flame" in text for text in play_phase(game))

    assert flames(ammo=2)
    assert not flames(ammo=1)


def test_the_flamer_blows_himself_up_if_that_wins():
    game = position("F..", F=flamer(EAST), areas=room("a"), victory=BURN_THE_ROOM)
    assert choice(game) == "F self_destruct"


def test_the_flamer_holds_his_fire_where_it_would_lose():
    def flames(*conditions):
        game = position(
            "F..G",
            sections="aabb",
            F=flamer(EAST),
            G=genestealer(WEST),
            areas={"here": {"letters": "a"}, "there": {"letters": "b"}},
            victory=HOLD_OUT + [ending("stealers", "fire", each) for each in conditions],
        )
        return any("flame" in text for text in play_phase(game))

    assert flames()
    assert not flames(burned("there"))
    assert not flames({"type": "flamed_from", "area": "here"})


def test_the_flamer_spares_a_brother():
    game = position(
        "F..GM",
        sections="aabbb",
        F=flamer(EAST),
        G=genestealer(WEST),
        M=flamer(EAST, ammo=0),
        victory=HOLD_OUT,
    )
    assert not any("flame" in text for text in play_phase(game))


def test_a_flamer_walls_off_a_blip_that_he_cannot_see():
    drawn = mission("F....\n####.\n####B", F=flamer(EAST), B=blip(3), cp=0, victory=HOLD_OUT)
    game = hulkcore.Game(drawn | {"board": "aabbb\n####c\n####c"}, seed=1)
    play_phase(game)
    assert [3, 0] in game.view("marines")["flames"]


def test_a_free_shot_with_no_other_target_goes_at_a_door_on_the_way():
    escape = [ending("marines", "out", of_marines("escaped", at_least=1))]
    exits = [{"at": [9, 0], "heading": EAST}]
    game = position("M.....+...", M=terminator(EAST), cp=0, victory=escape, exits=exits)
    assert play_phase(game)[:2] == ["M move 1,0", "M shoot 6,0"]
