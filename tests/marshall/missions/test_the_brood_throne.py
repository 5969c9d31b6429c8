"""The endings and the bulkheads of The Brood Throne."""

from collections import Counter

import hulkcore
from tests.marshall.missions.helpers import FOUR_SEATS, along, idle, march, model, on_board
from tests.missions.helpers import ending
from tests.rules.helpers import doors
from tests.support import EAST, NORTH, SOUTH, WEST, dice, piece, play, refusal

NAME = "the-brood-throne"
TYRANT = model("hive-tyrant", 12, 4, SOUTH)


def rearguard(size):
    return {f"R{n}": model("terminator", 4, 21 - n, SOUTH) for n in range(size)}


def test_each_of_four_seats_starts_with_pieces_of_its_own():
    game = hulkcore.Game(NAME, seed=1, options=FOUR_SEATS)
    seats = Counter(each["seat"] for each in game.view(None)["pieces"])
    assert seats == {"marines-1": 6, "marines-2": 6, "stealers-1": 2, "stealers-2": 1}


def test_the_assault_squad_can_march_to_the_throne_with_turns_to_spare():
    mission = hulkcore.load_mission(NAME)
    mission["blips"]["per_turn"] = 0
    game = hulkcore.Game(mission, seed=1)
    march(game, "m1", *along([4], [15, 14, 13]), "open_door 4,12", *along([4], range(12, 7, -1)))
    march(game, "m1", "open_door 4,7", *along([4], range(7, 3, -1)), "turn east")
    march(game, "m1", *along(range(5, 9), [4]), "open_door 9,4", *along([9, 10, 11], [4]))
    assert piece(game, "m1")["at"] == [11, 4]
    assert game.view(None)["turn"] <= 6


def test_the_tyrant_must_be_killed_twice_while_its_guard_lives():
    game = on_board(
        NAME,
        M=model("assault-terminator", 11, 4, EAST),
        Y=TYRANT,
        D=model("tyrant-guard", 12, 5, SOUTH),
        **rearguard(3),
    )
    for result in (None, ("marines", "tyrant_slain")):
        with dice(game, 6, 1, 4, 1, 1):
            play(game, "M assault 12,4")
        assert (piece(game, "D"), ending(game)) == (None, result)


def test_fire_in_the_nest_wins():
    game = on_board(NAME, F=model("flamer", 12, 3, NORTH), Y=TYRANT, **rearguard(3))
    play(game, "F open_door 12,2", "F flame 12,1", "F template north_east")
    assert ending(game) == ("marines", "nest_burned")


def test_the_stealers_win_when_three_marines_are_left():
    victim = model("terminator", 12, 6, SOUTH)
    game = on_board(NAME, turn_of="stealers", M=victim, Y=TYRANT, **rearguard(3))
    assert ending(game) is None
    with dice(game, 5, 1):
        play(game, "Y shoot 12,6")
    assert ending(game) == ("stealers", "too_few_left")


def test_the_stealers_win_as_turn_14_ends():
    game = on_board(NAME, Y=TYRANT, **rearguard(4))
    for _ in range(14):
        assert ending(game) is None
        idle(game)
    assert ending(game) == ("stealers", "too_late")


def test_the_short_way_needs_the_terminal_and_the_chainfist():
    game = on_board(
        NAME,
        M=model("terminator", 12, 13, NORTH),
        K=model("terminator", 11, 14, WEST),
        C=model("terminator", 12, 8, NORTH, weapons=["storm-bolter", "chainfist"]),
        Y=TYRANT,
        **rearguard(1),
    )
    assert refusal(game, "M open_door 12,12") == refusal(game, "C open_door 12,7") == "bulkhead"
    play(game, "K open_door 12,12", "C assault 12,7")
    assert doors(game)[-2:] == ["destroyed", "open"]
