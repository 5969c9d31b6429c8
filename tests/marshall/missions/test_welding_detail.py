"""The endings and the bulkheads of Welding Detail."""

import hulkcore
from tests.marshall.missions.helpers import FOUR_SEATS, along, idle, march, model, on_board
from tests.missions.helpers import ending
from tests.support import EAST, NORTH, SOUTH, WEST, dice, legal, piece, play, refusal

NAME = "welding-detail"


def test_four_seats_set_it_up_each_with_its_own_pieces():
    game = hulkcore.Game(NAME, seed=1, options=FOUR_SEATS)
    asked = []
    while game.decision != "act":
        asked.append(game.to_act)
        game.apply(game.legal_actions()[0])
    assert asked == ["stealers-1", "stealers-2", *["marines-1"] * 6, *["marines-2"] * 6]


def test_the_techmarine_can_seal_both_northern_ducts_in_time_with_no_command_points():
    mission = {"blips": {"per_turn": 0}}
    game = on_board(NAME, T=model("techmarine", 5, 3, EAST), changes=mission)
    march(game, "T", *along([6, 7], [3]), "open_door 8,3", *along([8, 9], [3]), "move 10,2")
    march(game, "T", "turn north", *along([10], [1, 0]), "seal A", "turn south")
    march(game, "T", *along([10], [1, 2]), "move 11,3", "turn east", "open_door 12,3")
    march(game, "T", *along(range(12, 16), [3]), "open_door 16,3", *along([16, 17], [3]))
    march(game, "T", "move 18,2", "turn north", *along([18], [1, 0]), "seal B")
    assert ending(game) is None
    assert game.view(None)["sealed_entries"] == ["A", "B"]
    assert game.view(None)["turn"] <= 12


def test_the_third_seal_wins_and_the_eastern_bulkhead_is_one():
    game = on_board(
        NAME,
        T=model("techmarine", 10, 0, NORTH),
        U=model("techmarine", 18, 14, SOUTH),
        M=model("terminator", 26, 7, EAST),
    )
    play(game, "T seal A", "U seal E")
    assert ending(game) is None
    play(game, "M close_door 27,7")
    assert ending(game) == ("marines", "deck_sealed")


def test_the_stealers_win_by_killing_the_techmarine():
    game = on_board(
        NAME,
        turn_of="stealers",
        T=model("techmarine", 13, 3, EAST),
        M=model("terminator", 0, 11, EAST),
        G=model("genestealer", 14, 3, WEST),
    )
    with dice(game, 2, 1, 1):
        play(game, "G assault 13,3")
    assert ending(game) == ("stealers", "techmarine_lost")


def test_the_stealers_win_as_turn_16_ends():
    game = on_board(NAME, T=model("techmarine", 0, 3, WEST))
    for _ in range(16):
        assert ending(game) is None
        idle(game)
    assert ending(game) == ("stealers", "too_late")


def test_the_bulkheads_of_the_store_work_as_the_briefing_says():
    game = on_board(
        NAME,
        cp=6,
        M=model("terminator", 13, 7, WEST),
        T=model("techmarine", 11, 7, EAST),
        I=model("terminator", 15, 7, EAST),
        O=model("terminator", 17, 7, WEST),
        C=model("terminator", 14, 6, NORTH),
        G=model("genestealer", 14, 5, SOUTH),
    )
    assert refusal(game, "M open_door 12,7") == refusal(game, "O open_door 16,7") == "bulkhead"
    assert {"T open_door 12,7", "I open_door 16,7"} <= legal(game)
    play(game, "C close_door 14,5")
    assert piece(game, "G") is None


def test_both_reloads_fit_a_weapon_that_the_squads_bring():
    squads = hulkcore.load_mission(NAME)["squads"]
    guns = {each["weapons"][0]: each for squad in squads for each in squad["pieces"]}
    for gun, name, y in (("cyclone", "missiles", 8), ("hand-flamer", "fuel", 6)):
        gunner = model(guns[gun]["unit"], 13, y, EAST, weapons=[gun], ammo=0)
        game = on_board(NAME, cp=1, M=gunner, T=model("techmarine", 0, 3, EAST))
        assert march(game, "M", f"take {name}", "reload")["ammo"] == 12
