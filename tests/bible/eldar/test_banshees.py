"""The scream of a Banshee's mask, and the Exarch's war shout."""

import pytest

from tests.bible.eldar.helpers import (
    AVENGER,
    BANSHEE,
    STEALER,
    decline,
    end_phase,
    fight,
    foe,
    has,
    model,
    position,
    rolling,
)
from tests.bible.helpers import ap
from tests.rules.helpers import doors, ids, of_type
from tests.support import blip, legal, play

EXARCH = "banshee-exarch"
banshee = pytest.mark.rule("bible.unit.banshee")
exarch = pytest.mark.rule("bible.exarch.banshee")


def run(name, *xs, y=0):
    return [f"{name} move {x},{y}" for x in xs]


@pytest.mark.parametrize(
    ("name", "start", "dice"),
    [
        pytest.param(BANSHEE, 0, 2, marks=banshee),
        pytest.param(BANSHEE, 1, 3, marks=banshee),
        pytest.param(EXARCH, 0, 2, marks=exarch),
        pytest.param(AVENGER, 0, 3, marks=banshee),
    ],
)
def test_a_charge_of_three_squares_takes_a_die_from_the_enemy(name, start, dice):
    game = position("....G", M=model(name, at=[start, 0]), G=STEALER)
    play(game, *run("M", *range(start + 1, 4)), "end_turn")
    assert fight(game, "G assault 3,0", "G")[0] == dice


@banshee
def test_it_reaches_her_three_front_squares_and_no_other():
    brood = dict.fromkeys("GHIJKL", STEALER)
    game = position("..KJG.\nM...HL\n....I.", M=model(BANSHEE), **brood)
    play(game, *run("M", 1, 2, 3, y=1), "end_turn")
    assert [name for name in brood if has(game, name, "screams")] == [*"GHI"]


@banshee
def test_it_comes_as_her_turn_ends_from_where_she_then_faces():
    game = position("M...G\n###H#", M=model(BANSHEE), G=STEALER, H=STEALER)
    play(game, *run("M", 1, 2, 3))
    assert fight(game, "M assault 4,0", "G")[0] == 3
    play(game, "M turn south", "end_turn")
    assert (has(game, "G", "screams"), has(game, "H", "screams")) == (None, 1)


@banshee
@pytest.mark.parametrize(("enemy", "roll"), [(STEALER, (1, 0)), (foe("sergeant"), (0, 0))])
def test_two_screams_take_two_dice_and_with_none_left_it_scores_0(enemy, roll):
    game = position("M...G\nN....", M=model(BANSHEE), N=model(BANSHEE), G=enemy)
    for step in [*run("M", 1, 2, 3), *run("N", 1, 2, 3, y=1)]:
        play(game, step)
        decline(game)
    end_phase(game)
    assert fight(game, "G assault 3,0", "G")[:2] == roll


@banshee
def test_it_follows_its_victim_until_her_next_turn_and_she_must_charge_anew():
    game = position("M...G.", M=model(BANSHEE), G=STEALER)
    play(game, *run("M", 1, 2, 3), "end_turn", "G move 5,0")
    assert has(game, "G", "screams") == 1
    play(game, "G move 4,0")
    end_phase(game)
    assert has(game, "G", "screams") is None
    end_phase(game)
    assert fight(game, "G assault 3,0", "G")[0] == 3


@banshee
def test_it_works_on_the_stealers_side():
    game = position("M...G", turn_of="stealers", M=model("terminator", "claws"), G=foe(BANSHEE))
    play(game, *run("G", 3, 2, 1))
    end_phase(game)
    assert fight(game, "M assault 1,0")[0] == 1


@exarch
def test_a_war_shout_costs_1_and_rolls_for_all_in_her_section_but_banshees():
    pieces = {"G": STEALER, "N": model(AVENGER), "O": model(BANSHEE), "M": model(EXARCH)}
    pieces |= {"P": foe(BANSHEE), "H": STEALER, "I": STEALER}
    game = position("GNOMPHI", sections="aaaaaab", **pieces)
    events = rolling(game, [6, 6, 6], "M shout")
    assert {each["piece"] for each in of_type(events, "blast_rolled")} == {*"GNH"}
    assert (ids(game), ap(game)) == ([*"OMPI"], 4)


@exarch
def test_it_may_be_repeated_and_a_5_spares_a_stealer():
    game = position("M.G", M=model(EXARCH), G=STEALER)
    rolling(game, [5, 6], "M shout", "M shout")
    assert ids(game) == ["M"]


@exarch
def test_it_kills_a_blip_behind_her_but_passes_no_door():
    game = position("B.M+G", B=blip(2), M=model(EXARCH), G=STEALER)
    rolling(game, [6], "M shout")
    assert (ids(game), doors(game)) == (["M", "G"], ["closed"])


@exarch
@pytest.mark.parametrize(("x", "points"), [(2, 1), (0, 2)])
def test_it_goes_with_a_step_as_a_shot_does(x, points):
    game = position(".M..G", M=model(EXARCH), G=STEALER)
    rolling(game, [1], f"M move {x},0", "M shout")
    assert ap(game) == 5 - points


@exarch
def test_and_then_comes_before_the_enemys_overwatch():
    game = position("M..G", M=model(EXARCH), G=foe("terminator", overwatch=True))
    rolling(game, [6], "M move 1,0", "M shout")
    assert (ids(game), ap(game)) == (["M"], 4)


@exarch
def test_a_plain_banshee_has_none():
    assert legal(position("M.G", M=model(BANSHEE), G=STEALER), "M shout") == set()
