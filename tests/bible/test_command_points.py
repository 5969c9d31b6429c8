"""Rolling and spending command points, on either side."""

import pytest

from tests.bible.helpers import (
    ap,
    end_phases,
    points_left,
    position,
    rolling,
    stealer_turn,
    unit,
)
from tests.rules.helpers import active, asked, ids, of_type
from tests.support import EAST, NORTH, WEST, flamer, genestealer, legal, play, sergeant, terminator

pytestmark = pytest.mark.rule("bible.cp")

# The book's best leader of the brood, who is no built-in unit.
BROOD = {
    "extends": "bible",
    "units": {
        "patriarch": {"like": "genestealer", "command_bonus": 1},
    },
}
SECRET = {"open_command_points": False}


def rolls(side, *names):
    """Every total that a side of these units gets in forty turns."""
    models = {name: unit(each, EAST) for name, each in zip("ABC", names, strict=False)}
    game = position("#".join(models), ruleset=BROOD, turn_of=side, **models)
    found = set()
    for _ in range(40):
        end_phases(game, 2)
        found.add(points_left(game, side))
    return found


@pytest.mark.parametrize(
    ("side", "names", "totals"),
    [
        ("marines", ["terminator"], range(1, 7)),
        ("marines", ["sergeant", "chaplain"], range(1, 7)),
        ("marines", ["terminator", "captain"], range(3, 9)),
        ("marines", ["power-captain"], range(3, 9)),
        ("marines", ["captain", "power-captain"], range(3, 9)),
        ("stealers", ["hybrid", "patriarch", "genestealer"], range(2, 8)),
        ("stealers", ["hybrid", "genestealer"], range(4)),
    ],
)
def test_a_side_gets_one_die_and_its_best_bonus_and_never_less_than_none(side, names, totals):
    assert rolls(side, *names) == set(totals)


def test_genestealers_alone_have_none():
    game = stealer_turn("G.......", G=genestealer(EAST), cp=6)
    play(game, *[f"G move {x},0" for x in range(1, 7)])
    assert legal(game, "G move") == set()


def test_a_captains_points_outlive_him_for_that_turn_only():
    game = position("M#CG", M=terminator(EAST), C=unit("captain", WEST), G=genestealer(WEST))
    end_phases(game, 3)
    before = points_left(game)
    rolling(game, [6, 1, 1, 1], "G assault 2,0")
    assert (ids(game), points_left(game)) == (["M", "G"], before)
    end_phases(game, 1)
    totals = set()
    for _ in range(40):
        totals.add(points_left(game))
        end_phases(game, 2)
    assert totals == set(range(1, 7))


def test_the_example_of_points_spent_on_an_idle_marine_and_mixed_with_action_points():
    pieces = {"F": flamer(NORTH), "M": terminator(NORTH), "G": genestealer(WEST)}
    game = position(".###\nM..G\n.###\nF###", sections="a###\naabb\na###\na###", **pieces, cp=2)
    play(game, "M move 0,0 cp")
    assert (active(game), ap(game)) == (None, 4)
    rolling(game, [2], "F move 0,2", "F move 0,1", "F turn east", "F flame 3,1")
    assert (ap(game, "F"), points_left(game), ap(game)) == (0, 0, 4)


def test_points_spent_on_another_marine_leave_the_active_one_active():
    game = position("M..\nN..", M=terminator(EAST), N=sergeant(EAST), cp=1)
    play(game, "M move 1,0", "N move 1,1 cp")
    assert (active(game), ap(game), legal(game, "N move 2,1")) == ("M", 3, {"N move 2,1"})


def test_what_is_left_serves_for_reactions_and_is_then_lost():
    game = position("M....G", M=terminator(EAST), G=genestealer(WEST), cp=6)
    play(game, "M move 1,0 cp", "end_turn")
    assert points_left(game) == 5
    end_phases(game, 1)
    (roll,) = of_type(game.events(None), "command_points_rolled")[-1:]
    assert points_left(game) == roll["drawn"] <= 6


def test_the_stealers_points_last_through_the_marines_next_phase():
    pieces = {"M": terminator(EAST), "P": unit("patriarch", WEST)}
    game = stealer_turn("M....P", ruleset=BROOD, **pieces, cp=0)
    end_phases(game, 2)
    rolled = points_left(game, "stealers")
    end_phases(game, 1)
    play(game, "M move 1,0", "pass")
    assert asked(game) == ("stealers", "react")
    play(game, "P move 4,0")
    assert (points_left(game, "stealers"), asked(game)) == (rolled - 1, ("marines", "act"))


@pytest.mark.parametrize(("options", "known"), [(None, 4), (SECRET, None)])
def test_the_roll_is_open_unless_the_players_agree_and_spending_always_is(options, known):
    game = position("M.", M=terminator(EAST), cp=4, options=options)
    play(game, "M move 1,0 cp")
    assert game.view("stealers")["command_points"]["marines"] == {"drawn": known, "spent": 1}


def test_a_secret_roll_is_shown_before_the_next():
    game = position("M.", M=terminator(EAST), cp=4, options=SECRET)
    end_phases(game, 2)
    told = [each for each in game.events("stealers") if each["type"].startswith("command_points")]
    assert [(each["type"], each["drawn"]) for each in told[-2:]] == [
        ("command_points_shown", 4),
        ("command_points_drawn", None),
    ]


def test_a_captains_seventh_secret_point_can_be_spent_on_a_reaction():
    for seed in range(60):
        pieces = {"M": unit("captain", EAST), "G": genestealer(WEST)}
        game = position("M....G", **pieces, options=SECRET, seed=seed)
        end_phases(game, 2)
        play(game, *["M turn west cp", "M turn east cp"] * (points_left(game) >= 4))
        if points_left(game) == 3:
            break
    play(game, "M overwatch cp", "M cancel_overwatch", "end_turn", "G move 4,0", "M turn north")
    assert game.view(None)["command_points"]["marines"]["spent"] == 7
