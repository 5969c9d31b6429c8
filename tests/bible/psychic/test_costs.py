"""What a cast costs, and what follows from its being an action."""

import pytest

from tests.bible.helpers import ap, gun, points_left, rolling, unit
from tests.bible.psychic.helpers import alive, chief, end_turns, hand, stealer_table, table
from tests.rules.helpers import active, asked, of_type
from tests.support import EAST, legal, play, refusal, terminator

pytestmark = pytest.mark.rule("bible.psi.cost")

CAST = "M cast prescience-power 0,0"
LEVELS = [("librarian", 3), ("codicier", 2), ("epistolary", 1), ("chief-librarian", 0)]
TRUMPS = [("temporal", 0), ("psionic", 1)]


@pytest.mark.parametrize(("name", "price"), LEVELS)
@pytest.mark.parametrize(("trump", "more"), TRUMPS)
def test_an_active_psyker_pays_by_mastery_and_1_more_off_trump(name, price, trump, more):
    game = table("M.", M=unit(name, EAST), marines=["prescience-power"], trump=trump)
    play(game, CAST)
    assert ap(game) == 4 - price - more


@pytest.mark.parametrize(("name", "price"), LEVELS)
@pytest.mark.parametrize(("trump", "more"), TRUMPS)
@pytest.mark.parametrize(
    ("side", "first"), [("marines", "T turn north"), ("stealers", "G move 2,0")]
)
def test_an_inactive_one_pays_1_more_in_command_points(name, price, trump, more, side, first):
    keys = {"marines": ["prescience-power"], "trump": trump, "turn_of": side, "cp": 6}
    game = table("M..GT", M=unit(name, EAST), **keys)
    play(game, first, CAST + " cp")
    assert points_left(game) == 6 - price - more - 1
    assert active(game) == first[0]


def test_trumps_are_free_after_his_last_point_until_another_model_acts():
    game = table("M....T", marines=["prescience-power"] * 2 + ["scan-1"], trump="temporal")
    play(game, *(f"M move {x},0" for x in range(1, 5)), "M cast prescience-power 4,0")
    assert (ap(game), hand(game)) == (0, ["prescience-power", "scan-1"])
    play(game, "T turn north")
    assert legal(game, "M cast") == set()


def test_a_hybrid_psyker_is_of_the_fourth_level():
    game = stealer_table("T+H", stealers=["prescience-power"])
    before = ap(game, "H")
    play(game, "H cast prescience-power 2,0")
    assert before - ap(game, "H") == 1


def test_a_cast_that_he_cannot_pay_for_is_refused():
    game = table("M.", M=unit("librarian", EAST), marines=["prescience-power"])
    play(game, "M turn north")
    assert refusal(game, CAST) == "not_enough_points"


def test_a_cast_ends_his_overwatch():
    game = table("M.", marines=["prescience-power"])
    play(game, "M overwatch", CAST)
    assert gun(game) == []


def test_a_cast_draws_overwatch_fire_and_a_reaction():
    game = stealer_table("T..H", T=terminator(EAST, overwatch=True), cp=1, stealers=["speed"])
    events = rolling(game, [1, 2], "H cast speed 3,0")
    assert (len(of_type(events, "shot")), asked(game)) == (1, ("marines", "react"))


@pytest.mark.parametrize(("card", "square"), [("smite-6", "0,0"), ("miasma-3", "2,0")])
def test_overwatch_comes_after_a_cast_that_may_kill_or_blind_the_watcher(card, square):
    game = stealer_table("T...H", "aabcc", T=terminator(EAST, overwatch=True), stealers=[card])
    assert of_type(rolling(game, [], f"H cast {card} {square}"), "shot") == []


def test_force_cards_and_auras_cost_a_novice_nothing_and_keep_his_overwatch():
    game = stealer_table(
        "M+..H",
        "aabbb",
        M=unit("librarian", EAST, overwatch=True),
        marines=["speed-psionic", "aura-power"],
        stealers=["smite-6", "aura-psionic"],
        powers={"smite": {"targeting": "free"}},
        cp=1,
    )
    play(game, "H cast smite-6 0,0", "play speed-psionic", "play aura-psionic", "pass")
    play(game, "play aura-power")
    assert (gun(game), points_left(game), asked(game)) == (["overwatch"], 1, ("stealers", "act"))


def test_a_psyker_who_has_fired_on_overwatch_may_still_react_with_a_cast():
    game = stealer_table("M..G", M=chief(overwatch=True), marines=["smite-6"], cp=1)
    rolling(game, [1, 2], "G move 2,0", "M cast smite-6 2,0 cp")
    assert alive(game) == "M"


def test_a_hybrid_psyker_reacts_with_his_sides_command_points():
    game = stealer_table("T..H", stealers=["smite-6"], cp=2)
    end_turns(game)
    play(game, "T turn north", "H cast smite-6 0,0 cp")
    assert alive(game) == "H"


def test_a_prone_psyker_casts_nothing_but_counters():
    keys = {"marines": ["speed-psionic"], "stealers": ["assail-temporal", "smite-6"]}
    game = stealer_table("M..H", **keys)
    play(game, "H cast assail-temporal 0,0", "pass", "place 0,0", "pass", "H cast smite-6 0,0")
    assert legal(game) == {"pass", "play speed-psionic"}
    game = table("MN", N=chief(), marines=["assail-temporal", "speed"])
    play(game, "M cast assail-temporal 1,0", "place 1,0", "pass")
    assert refusal(game, "N cast speed 1,0") == "prone"
