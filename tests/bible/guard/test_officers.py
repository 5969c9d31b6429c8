"""The Guard has command points only while it has an officer."""

import pytest

from tests.bible.guard.helpers import commissar, guardsman, totals
from tests.bible.helpers import end_phases, points_left, position, rolling, stealer_turn, unit
from tests.rules.helpers import asked, ids
from tests.support import EAST, WEST, genestealer, legal, play, terminator

pytestmark = pytest.mark.rule("bible.force.guard")

ONE_DIE, PLUS_2 = range(1, 7), range(3, 9)


def led_by(rule, names, rolls):
    return pytest.param(names, rolls, marks=pytest.mark.rule(rule), id=names)


@pytest.mark.parametrize(
    ("names", "rolls"),
    [
        led_by("bible.guard.trooper", "guardsman assault-guardsman", [0]),
        led_by("bible.guard.trooper", "special-guardsman heavy-guardsman", [0]),
        led_by("bible.unit.ratling", "ratling ratling-sergeant", [0]),
        led_by("bible.unit.ogryn", "ogryn", [0]),
        led_by("bible.guard.sergeant", "guardsman guard-sergeant", ONE_DIE),
        led_by("bible.guard.com-link", "guardsman com-link", ONE_DIE),
        led_by("bible.guard.captain", "guard-sergeant guard-captain", PLUS_2),
        led_by("bible.unit.commissar", "commissar", PLUS_2),
        led_by("bible.unit.commissar", "commissar guard-captain", PLUS_2),
    ],
)
def test_an_officer_brings_one_die_and_a_captain_or_commissar_2_more(names, rolls):
    models = {name: unit(each, EAST) for name, each in zip("AB", names.split(), strict=False)}
    assert totals(position("#".join(models), **models)) == set(rolls)


@pytest.mark.parametrize(("name", "rolls"), [("guardsman", [0]), ("guard-captain", PLUS_2)])
def test_it_is_the_same_on_the_stealers_side(name, rolls):
    game = stealer_turn("T", T=unit(name, EAST, side="stealers"))
    assert totals(game, "stealers") == set(rolls)


def officer_killed(officer, friend):
    """From behind, while his friend looks on."""
    pieces = {"O": unit(officer, WEST), "G": genestealer(WEST), "M": friend}
    game = stealer_turn("OG.M", **pieces, cp=3)
    rolling(game, [6, 1, 1, 1], "G assault 0,0")
    assert ids(game) == ["G", "M"]
    return game


def test_the_points_in_hand_are_lost_with_the_last_officer():
    game = officer_killed("guard-sergeant", guardsman(WEST))
    assert asked(game) == ("stealers", "act")
    end_phases(game, 1)
    assert [text for text in legal(game) if text.endswith(" cp")] == []


@pytest.mark.parametrize("friend", [unit("com-link", WEST), terminator(WEST)], ids=["link", "ally"])
def test_they_are_kept_while_another_officer_or_an_ally_who_needs_none_lives(friend):
    game = officer_killed("guard-sergeant", friend)
    assert (asked(game), points_left(game)) == (("marines", "react"), 3)


@pytest.mark.rule("bible.unit.commissar")
@pytest.mark.parametrize(
    ("dead", "living", "rolls"),
    [
        ("commissar", "guard-sergeant", range(6)),
        ("commissar", "guard-captain", range(2, 8)),
        ("guard-captain", "guard-sergeant", ONE_DIE),
    ],
)
def test_a_commissars_death_costs_his_2_points_and_1_more(dead, living, rolls):
    game = officer_killed(dead, unit(living, EAST))
    end_phases(game, 1)
    assert totals(game) == set(rolls)


@pytest.mark.rule("bible.unit.commissar")
def test_the_death_of_the_enemys_commissar_costs_nothing():
    game = position("M.T", M=terminator(EAST), T=commissar(side="stealers"))
    rolling(game, [6, 1], "M shoot 2,0")
    assert totals(game) == set(ONE_DIE)


def test_an_officers_points_are_spent_on_any_man_however_far():
    pieces = {"O": unit("guard-sergeant", WEST), "M": guardsman()}
    game = position("O...M.", sections="abcdee", **pieces, cp=1)
    play(game, "M move 5,0 cp")
    assert points_left(game) == 0
