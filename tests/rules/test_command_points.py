"""The Marines' secret counter, and spending it in their own turn."""

from tests.rules.helpers import active, ids, next_turn, of_type, spent
from tests.support import (
    EAST,
    NORTH,
    WEST,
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


def two_marines(cp, seed=1):
    return position(
        "A......#G\nB......##",
        A=terminator(EAST),
        B=terminator(EAST),
        G=genestealer(EAST),
        cp=cp,
        seed=seed,
    )


def counter(game, seat):
    return game.view(seat)["command_points"]["marines"]


def test_rulebook_example_a_marine_steps_aside_and_the_flamer_burns_round_the_corner():
    game = position(
        """
        GH....
        ###M##
        ###F##
        """,
        sections="""
        aaabcc
        ###b##
        ###b##
        """,
        M=terminator(NORTH),
        F=flamer(NORTH),
        G=genestealer(EAST),
        H=genestealer(EAST),
        cp=2,
    )
    play(game, "M move 4,0 cp", "F move 3,1", "F move 3,0", "F turn west")
    assert (piece(game, "F")["ap"], spent(game)) == (1, 1)
    with dice(game, 2, 6):
        play(game, "F flame 1,0")
    assert (ids(game), piece(game, "F")["ap"], spent(game)) == (["M", "F"], 0, 2)
    assert piece(game, "M")["ap"] == 4
    play(game, "M turn east")
    assert active(game) == "M"


def test_action_points_pay_first_and_command_points_the_rest():
    game = two_marines(cp=3)
    play(game, "A move 1,0", "A move 2,0", "A move 3,0")
    assert spent(game) == 0
    play(game, "A overwatch")
    assert (piece(game, "A")["ap"], spent(game)) == (0, 1)


def test_an_action_paid_in_command_points_leaves_the_active_piece_as_it_is():
    game = two_marines(cp=3)
    play(game, "A move 1,0", "B overwatch cp")
    assert (active(game), spent(game)) == ("A", 2)
    assert [piece(game, name)["ap"] for name in "AB"] == [3, 4]


def test_the_forms_of_payment_that_are_listed():
    game = two_marines(cp=3)
    assert legal(game, "A turn north") == {"A turn north", "A turn north cp"}
    play(game, "A move 1,0")
    assert legal(game, "A turn north") == {"A turn north"}
    assert refusal(game, "A turn north cp") == "action_points_first"
    play(game, "B move 1,1", "B move 2,1", "B move 3,1", "B move 4,1")
    assert legal(game, "A turn north") == {"A turn north cp"}
    assert legal(game, "B turn north") == {"B turn north cp"}


def test_where_only_command_points_can_pay_the_plain_form_is_accepted():
    game = two_marines(cp=1)
    play(game, "A move 1,0", "B move 1,1", "A move 2,0")
    assert (active(game), spent(game)) == ("B", 1)


def test_cp_false_is_the_plain_form():
    game = two_marines(cp=1)
    game.apply({"type": "move", "piece": "A", "to": [1, 0], "cp": False})
    assert (piece(game, "A")["ap"], spent(game)) == (3, 0)


def test_a_free_action_has_only_the_plain_form():
    game = position("M", M=terminator(EAST, overwatch=True), cp=3)
    assert legal(game, "M cancel") == {"M cancel_overwatch"}
    assert refusal(game, "M cancel_overwatch cp") == "costs_nothing"


def test_overspending_is_refused_and_does_not_lose_the_game():
    game = two_marines(cp=1)
    assert refusal(game, "A overwatch cp") == "not_enough_points"
    assert (game.is_over, spent(game)) == (False, 0)


def test_the_stealers_have_no_command_points():
    game = position("G.", G=genestealer(EAST), turn_of="stealers", cp=6)
    assert refusal(game, "G move 1,0 cp") == "no_command_points"


def test_one_counter_serves_both_sides_turns():
    game = position("M...G", M=terminator(EAST), G=genestealer(WEST), cp=3)
    play(game, "M turn north cp", "M turn east cp", "end_turn", "G move 3,0")
    assert refusal(game, "M overwatch") == "not_enough_points"
    assert "M shoot 3,0 cp" in legal(game)


def test_the_counter_is_secret_until_the_end_phase_shows_it():
    game = two_marines(cp=5)
    play(game, "A overwatch cp", "end_turn")
    assert counter(game, "marines") == {"drawn": 5, "spent": 2}
    assert counter(game, "stealers") == counter(game, None) == {"drawn": None, "spent": 2}
    (shown,) = of_type(play(game, "end_turn"), "command_points_shown")
    assert (shown["drawn"], shown["spent"]) == (5, 2)
    assert counter(game, "stealers") == {"drawn": None, "spent": 0}


def test_each_turn_draws_afresh_from_1_to_6():
    game = two_marines(cp=6)
    drawn = set()
    for _ in range(59):
        with dice(game):
            next_turn(game)
        drawn.add(counter(game, "marines")["drawn"])
    assert drawn == {1, 2, 3, 4, 5, 6}


def test_a_marine_who_stepped_with_command_points_is_activated_by_his_first_plain_action():
    game = two_marines(cp=1)
    play(game, "A move 1,0", "B move 1,1 cp", "B move 2,1")
    assert (active(game), piece(game, "A")["ap"]) == ("B", 0)
