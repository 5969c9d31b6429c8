"""Lightning Arc."""

import pytest

from tests.bible.helpers import rolling, unit
from tests.bible.psychic.helpers import alive, convert, decline, hybrid, squares, table
from tests.bible.terrain.helpers import terrain
from tests.rules.helpers import asked, doors, pending
from tests.support import WEST, blip, dice, genestealer, play, refusal, terminator

pytestmark = pytest.mark.rule("bible.card.lightning-arc")

ARC = {"marines": ["lightning-arc"]}
CAST = "M cast lightning-arc"


def stealers(names):
    return dict.fromkeys(names, genestealer(WEST))


@pytest.mark.parametrize(
    ("target", "score"),
    [
        (genestealer(WEST), 3),
        (hybrid(), 2),
        (terminator(WEST, side="stealers"), 4),
        (unit("power-marine", WEST, side="stealers"), 4),
    ],
)
@pytest.mark.parametrize(("short", "left"), [(1, "GM"), (0, "M")])
def test_the_rolls_to_kill(target, score, short, left):
    game = table("M..G", G=target, **ARC)
    rolling(game, [score - short], f"{CAST} 3,0")
    assert alive(game) == left


@pytest.mark.parametrize(
    ("die", "state", "beyond"), [(3, "closed", set()), (4, "destroyed", {(3, 0)})]
)
def test_a_door_falls_on_4_and_only_then_lets_it_by(die, state, beyond):
    game = table("M.+G", **ARC)
    assert squares(game, CAST) == {(2, 0)}
    rolling(game, [die], f"{CAST} 2,0")
    assert (doors(game), squares(game, "target")) == ([state], beyond)


def test_it_does_nothing_to_a_bulkhead():
    game = table("M..", doors=[{"at": [2, 0], "bulkhead": True}], **ARC)
    assert refusal(game, f"{CAST} 2,0") == "immune"


def test_it_has_six_hits_each_chosen_after_the_last():
    game = table("MACDEFIJ", **stealers("ACDEFIJ"), **ARC)
    rolling(game, [3], f"{CAST} 1,0")
    for x in range(2, 7):
        assert squares(game, "target") == {(x, 0)}
        rolling(game, [3], f"target {x},0")
    assert (alive(game), game.decision) == ("JM", "act")


def test_no_target_is_hit_twice_by_one_arc_but_may_be_by_the_next():
    game = table("A.M.G", **stealers("A"), marines=["lightning-arc-psionic"] * 2)
    rolling(game, [1], "M cast lightning-arc-psionic 4,0")
    assert squares(game, "target") == {(0, 0)}
    rolling(game, [1], "target 0,0")
    assert squares(game, "M cast lightning-arc-psionic") == {(0, 0), (4, 0)}


@pytest.mark.parametrize(("gap", "reached"), [(12, True), (13, False)])
def test_its_range_is_12(gap, reached):
    game = table("M" + "." * (gap - 1) + "G", **ARC)
    assert bool(squares(game, CAST)) == reached


@pytest.mark.parametrize(("depth", "reached"), [(12, True), (13, False)])
def test_its_path_may_be_of_any_length_within_12_squares_of_the_caster(depth, reached):
    diagram = "\n".join(["M.T.G", *[".###."] * (depth - 1), "....."])
    assert ((4, 0) in squares(table(diagram, **ARC), CAST)) == reached


@pytest.mark.parametrize(
    ("answers", "roll"), [(["play aura-power"], []), (["pass", "play aura-power"], [6])]
)
def test_a_psyker_who_is_hit_midway_halts_it_with_a_force_card_or_an_aura(answers, roll):
    game = table("A.M.GH", **stealers("A"), stealers=["aura-power"], **ARC)
    rolling(game, [6], f"{CAST} 4,0")
    rolling(game, roll, "target 5,0", *answers)
    decline(game, "react")
    assert (alive(game), asked(game)) == ("AHM", ("marines", "act"))


def test_a_psyker_who_lives_by_luck_does_not_halt_it():
    game = table("A.M.H", **stealers("A"), stealers=["aura-power"], **ARC)
    rolling(game, [1], f"{CAST} 4,0", "pass")
    assert squares(game, "target") == {(0, 0)}


def test_a_blip_of_one_converts_and_must_be_rolled_for_before_any_other_target():
    game = table("B.M.G", **ARC)
    with dice(game, 3):
        play(game, f"{CAST} 0,0")
        convert(game)
    assert (alive(game), pending(game)["remaining"]) == ("GM", 5)


def test_the_caster_picks_among_a_blips_models_and_goes_on_to_the_others():
    game = table("B..M\n..##", B=blip(2), **ARC)
    play(game, f"{CAST} 0,0", "place 0,1")
    convert(game)
    assert squares(game, "target") == {(0, 0), (0, 1)}
    rolling(game, [3, 3], "target 0,1", "target 0,0")
    assert alive(game) == "M"


@pytest.mark.parametrize(("die", "state"), [(3, "intact"), (4, "destroyed")])
def test_a_crate_falls_as_a_door_does(die, state):
    game = table("M.x", **ARC)
    rolling(game, [die], f"{CAST} 2,0")
    assert terrain(game, "crate") == {(2, 0): state}


def test_he_may_stop_it_short_of_a_friend():
    game = table("T.M.G", **ARC)
    rolling(game, [3], f"{CAST} 4,0")
    assert squares(game, "target") == {(0, 0)}
    rolling(game, [], "pass")
    assert alive(game) == "MT"
