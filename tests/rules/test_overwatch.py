"""Overwatch and jams."""

import pytest

from tests.rules.helpers import active, asked, cost, doors, ids, losses, of_type, spent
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


def watched(diagram="M....G", **keys):
    keys = {"G": genestealer(WEST), **keys}
    return position(diagram, M=terminator(EAST, overwatch=True), turn_of="stealers", **keys)


def gun(game, name="M"):
    return [state for state in ("overwatch", "jammed") if piece(game, name)[state]]


def test_rulebook_example_two_misses_and_a_blip_that_moves_behind_the_genestealer():
    game = watched("M....G.\n######B", B=blip())
    with dice(game, 3, 5, 1, 4):
        play(game, "G move 4,0", "pass", "G move 3,0", "pass")
    with dice(game):
        play(game, "B move 6,0")
    assert (ids(game), asked(game), gun(game)) == (
        ["M", "G", "B"],
        ("stealers", "act"),
        ["overwatch"],
    )


def test_overwatch_costs_2_and_cannot_be_set_twice():
    game = position("M", M=terminator(EAST))
    play(game, "M overwatch")
    assert (gun(game), piece(game, "M")["ap"]) == (["overwatch"], 2)
    assert refusal(game, "M overwatch") == "already_on_overwatch"


def test_its_shots_are_free_and_always_need_a_6():
    game = watched(cp=3)
    with dice(game, 5, 4, 5, 4, 1, 6):
        play(game, "G move 4,0", "pass", "G move 3,0", "pass", "G move 2,0")
    assert (ids(game), spent(game), gun(game)) == (["M"], 0, ["overwatch"])


@pytest.mark.parametrize("y", [0, 5])
def test_it_reaches_12_squares_counted_along_the_longer_axis(y):
    game = watched("\n".join(["M" + "." * 14] + ["." * 15] * 5), G=genestealer(WEST, at=[14, y]))
    with dice(game):
        play(game, f"G move 13,{y}", "pass")
    with dice(game, 1, 2):
        play(game, f"G move 12,{y}")


def test_it_does_not_fire_at_what_is_seen_outside_the_arc():
    game = watched("M..\n...\n.G.", G=genestealer(NORTH))
    with dice(game):
        play(game, "G move 0,1")
    assert game.decision == "react"


def test_it_does_not_fire_at_a_genestealer_that_steps_out_of_sight():
    game = watched("M..G\n###.")
    with dice(game):
        play(game, "G move 3,1")
    assert gun(game) == ["overwatch"]


@pytest.mark.parametrize("action", ["G turn north", "G open_door 2,0"])
def test_any_action_that_ends_in_sight_draws_fire(action):
    game = watched("M.+G" if "door" in action else "M..G")
    with dice(game, 6, 1):
        play(game, action)
    assert ids(game) == ["M"]


def test_it_never_fires_at_a_door():
    game = watched("M./G")
    with dice(game):
        play(game, "G close_door 2,0")
    assert (doors(game), game.decision) == (["closed"], "act")


def test_every_watcher_fires_in_list_order_and_the_target_dies_once():
    game = position(
        "A.G..B",
        B=terminator(WEST, overwatch=True),
        A=terminator(EAST, overwatch=True),
        G=genestealer(EAST),
        turn_of="stealers",
    )
    with dice(game, 6, 1, 6, 6):
        events = play(game, "G move 3,0")
    shots = [(shot["piece"], shot["target"]) for shot in of_type(events, "shot")]
    assert shots == [("B", "G"), ("A", "G")]
    assert (len(of_type(events, "killed")), losses(game, "stealers")) == (1, 1)
    assert (gun(game, "B"), gun(game, "A")) == (["overwatch"], ["jammed"])


@pytest.mark.parametrize("turn_of", ["marines", "stealers"])
def test_watchers_do_not_shoot_at_marines(turn_of):
    game = position(
        "M..N..G",
        M=terminator(EAST, overwatch=True),
        N=terminator(EAST),
        G=genestealer(WEST),
        turn_of=turn_of,
        cp=1,
    )
    with dice(game):
        play(game, *["G move 5,0"] * (turn_of == "stealers"), "N move 4,0")
    assert ids(game) == ["M", "N", "G"]


@pytest.mark.parametrize("die", range(1, 7))
def test_a_double_jams_and_a_double_6_kills_first(die):
    game = watched()
    with dice(game, die, die):
        play(game, "G move 4,0")
    assert gun(game) == ["jammed"]
    assert (piece(game, "G") is None) == (die == 6)


def test_a_jam_stops_all_fire_and_lasts_across_turns_until_cleared():
    game = watched()
    with dice(game, 2, 2):
        play(game, "G move 4,0", "pass", "G move 3,0", "pass", "end_turn", "M move 1,0")
    assert refusal(game, "M shoot 3,0") == refusal(game, "M overwatch") == "jammed"
    play(game, "M clear_jam")
    assert (gun(game), piece(game, "M")["ap"], cost(game, "M shoot 3,0")) == ([], 2, 1)
    assert refusal(game, "M clear_jam") == "not_jammed"


def test_a_jam_cleared_as_a_reaction_does_not_restore_overwatch():
    game = watched(cp=1)
    with dice(game, 2, 2):
        play(game, "G move 4,0", "M clear_jam", "G move 3,0")
    assert (gun(game), spent(game)) == ([], 1)


def test_it_ends_with_any_action_by_the_marine():
    game = watched(cp=1)
    with dice(game, 1, 2, 1, 2):
        play(game, "G move 4,0", "M shoot 4,0")
    assert gun(game) == []


def test_it_ends_when_the_marine_is_assaulted_so_he_does_not_fire():
    game = watched("MG")
    with dice(game, 3, 2, 1, 3):
        play(game, "G assault 0,0")
    assert gun(game) == []


def test_it_lasts_through_the_stealers_turn_and_ends_in_the_end_phase():
    game = position("M#G", M=terminator(EAST), G=genestealer(WEST))
    play(game, "M overwatch", "end_turn")
    assert gun(game) == ["overwatch"]
    play(game, "end_turn")
    assert gun(game) == []


def test_cancelling_is_free_and_activates_nobody():
    game = position("MN", M=terminator(EAST), N=terminator(EAST))
    play(game, "M overwatch", "N turn north", "M cancel_overwatch")
    assert (gun(game), active(game), piece(game, "N")["ap"]) == ([], "N", 3)
    assert refusal(game, "M cancel_overwatch") == "not_on_overwatch"


def test_any_marine_may_cancel_in_the_first_reaction_and_the_reaction_remains():
    def reacting():
        game = position(
            "NM...G",
            M=terminator(EAST),
            N=terminator(WEST, overwatch=True),
            G=genestealer(WEST),
            turn_of="stealers",
            cp=1,
        )
        play(game, "G move 4,0")
        return game

    game = reacting()
    assert legal(game, "N") == {"N cancel_overwatch"}
    play(game, "N cancel_overwatch")
    assert gun(game, "N") == []
    assert "M shoot 4,0 cp" in legal(game)
    game = reacting()
    play(game, "M move 2,0")
    assert legal(game) == {"M shoot 4,0", "pass"}


def test_a_marine_with_no_points_of_any_kind_may_still_cancel():
    game = position("MN", M=terminator(EAST), N=terminator(EAST))
    play(game, "M overwatch", "N turn north")
    assert legal(game, "M") == {"M cancel_overwatch"}


def test_cancelling_overwatch_does_not_count_as_having_acted():
    game = position("M.", M=terminator(EAST, overwatch=True))
    play(game, "M cancel_overwatch")
    assert not piece(game, "M")["acted"]
