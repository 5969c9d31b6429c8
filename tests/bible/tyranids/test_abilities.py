"""The Hormagaunt's leap, the Gargoyle's wings, the Lictor's hide and the Zoanthrope's mind."""

import pytest

import hulkcore
from tests import support
from tests.bible.guard.helpers import ogryn, plays_on_alike
from tests.bible.helpers import (
    ap,
    corridor,
    end_phases,
    position,
    rolling,
    sees,
    stealer_turn,
    unit,
)
from tests.bible.terrain.helpers import at, shooters, stealer_site
from tests.bible.tyranids.helpers import nest
from tests.rules.helpers import asked, cost
from tests.support import (
    EAST,
    WEST,
    flamer,
    genestealer,
    legal,
    piece,
    play,
    refusal,
    terminator,
)

hormagaunt = pytest.mark.rule("bible.unit.hormagaunt")
gargoyle = pytest.mark.rule("bible.unit.gargoyle")
lictor = pytest.mark.rule("bible.unit.lictor")
zoanthrope = pytest.mark.rule("bible.unit.zoanthrope")

LEAPER = unit("hormagaunt", EAST)
CARDS = {"psychic_cards": True}


@hormagaunt
@pytest.mark.parametrize(
    ("diagram", "keys"),
    [("Gx.", {}), ("G%.", {}), ("GF.", {"F": genestealer(EAST)})],
    ids=["crate", "rubble", "friend"],
)
def test_a_hormagaunt_leaps_an_obstacle_for_2_and_keeps_its_facing(diagram, keys):
    game = stealer_site(diagram, G=LEAPER, **keys)
    play(game, "G leap 2,0")
    assert (at(game, "G"), ap(game, "G"), piece(game, "G")["facing"]) == ((2, 0), 4, EAST)


@hormagaunt
@pytest.mark.parametrize(
    ("diagram", "keys"),
    [
        ("GM.", {"M": terminator(EAST)}),
        ("GxF", {"F": genestealer(EAST)}),
        ("G+.", {}),
        ("Gxx.", {}),
        ("G#.", {}),
    ],
    ids=["enemy", "no-room", "door", "two-crates", "wall"],
)
def test_it_leaps_no_enemy_or_door_and_needs_an_empty_square_beyond(diagram, keys):
    assert legal(stealer_site(diagram, G=LEAPER, **keys), "G leap") == set()


@hormagaunt
def test_it_leaps_once_in_a_turn():
    game = stealer_site("Gx.x.", G=LEAPER)
    play(game, "G leap 2,0")
    assert refusal(game, "G leap 4,0") == "already_used"
    assert plays_on_alike(game, "G turn north", "G turn east")
    end_phases(game, 2)
    assert "G leap 4,0" in legal(game)


@hormagaunt
def test_overwatch_fires_once_where_it_lands():
    game = stealer_site("Gx..M", G=LEAPER, M=terminator(WEST, overwatch=True))
    assert game.preview("G leap 2,0")["killed"] == pytest.approx(3 / 4)
    assert shooters(rolling(game, [1, 2], "G leap 2,0")) == ["M"]


@hormagaunt
@pytest.mark.parametrize("name", ["termagant", "genestealer", "lictor"])
def test_no_other_creature_leaps(name):
    assert refusal(stealer_site("Gx.", G=unit(name, EAST)), "G leap 2,0") == "unit_cannot"


@gargoyle
def test_a_gargoyle_flies_3_squares_further_than_a_genestealer_runs():
    game = stealer_turn("G" + "." * 11, G=unit("gargoyle", EAST))
    assert max(route["to"][0] for route in game.reach("G")) == 9


@gargoyle
def test_those_3_points_are_only_for_movement():
    game = stealer_turn("G...\n+###", G=unit("gargoyle", "south"))
    play(game, *["G open_door 0,1", "G close_door 0,1"] * 3)
    assert (ap(game, "G"), refusal(game, "G open_door 0,1")) == (3, "only_movement")
    play(game, "G turn east", "G move 1,0", "G move 2,0", "G move 3,0")
    assert (at(game, "G"), ap(game, "G")) == ((3, 0), 0)


@gargoyle
def test_it_flies_over_rubble_and_pitfalls():
    assert cost(stealer_site("G%", G=unit("gargoyle", EAST)), "G move 1,0") == 1
    game = stealer_site("Go.", "...", G=unit("gargoyle", EAST))
    rolling(game, [], "G move 1,0,1")
    assert at(game, "G") == (1, 0, 1)


@lictor
@pytest.mark.parametrize(
    ("name", "gap", "is_seen"), [("lictor", 6, True), ("lictor", 7, False), ("carnifex", 7, True)]
)
def test_a_lictor_is_not_seen_or_shot_beyond_6(name, gap, is_seen):
    game = position(corridor(gap), M=terminator(EAST), G=unit(name, WEST))
    assert (sees(game, "M", gap, 0), bool(legal(game, "M shoot"))) == (is_seen, is_seen)
    assert sees(game, "G", 0, 0)


@lictor
@pytest.mark.parametrize(("gap", "is_hidden"), [(6, True), (7, False)])
def test_unseen_it_hides_nothing_behind_it(gap, is_hidden):
    pieces = {"M": terminator(EAST), "G": unit("lictor", WEST), "H": genestealer(WEST)}
    assert sees(position(corridor(gap) + "H", **pieces), "M", gap + 1, 0) != is_hidden


@lictor
def test_overwatch_fires_only_once_it_is_within_6():
    game = stealer_turn(
        corridor(8), M=terminator(EAST, overwatch=True), G=unit("lictor", WEST, wounds=1)
    )
    assert game.preview("G move 7,0")["killed"] == 0
    assert shooters(rolling(game, [], "G move 7,0")) == []
    assert game.preview("G move 6,0")["killed"] == pytest.approx(11 / 36)
    assert shooters(rolling(game, [1, 2], "G move 6,0")) == ["M"]


@lictor
def test_nor_may_anyone_react_to_it_sooner():
    game = stealer_turn(corridor(8), M=terminator(EAST), G=unit("lictor", WEST), cp=1)
    play(game, "G move 7,0")
    assert asked(game) == ("stealers", "act")
    play(game, "G move 6,0")
    assert asked(game) == ("marines", "react")


@lictor
def test_fire_in_its_section_finds_it():
    game = position(corridor(8), sections="aaaaaabbb", M=flamer(EAST), G=unit("lictor", WEST))
    rolling(game, [2], "M flame 6,0")
    assert piece(game, "G")["wounds"] == 2


@lictor
def test_unseen_it_does_not_keep_an_ogryn_awake():
    game = position(corridor(7), M=ogryn(), G=unit("lictor", EAST))
    rolling(game, [1], "M move 1,0")
    assert at(game) == (0, 0)


@zoanthrope
@pytest.mark.parametrize(("trump", "price"), [("psionic", 2), ("power", 3)])
def test_a_zoanthrope_casts_as_a_psyker_of_level_2(trump, price):
    mission = support.mission(
        "G..M", turn_of="stealers", G=unit("zoanthrope", EAST), M=terminator(EAST)
    )
    mission["start"]["psychic"] = {"stealers": ["smite-6"], "trump": trump}
    game = hulkcore.Game(mission, ruleset="bible", options=CARDS, seed=1)
    assert cost(game, "G cast smite-6 3,0") == price


@zoanthrope
@pytest.mark.parametrize(("name", "is_asked"), [("zoanthrope", True), ("warrior", False)])
def test_one_that_a_blip_may_buy_gives_the_stealers_a_hand(name, is_asked):
    game = nest(6, name, options=CARDS)
    assert bool(game.view("stealers").get("psychic")) == is_asked
