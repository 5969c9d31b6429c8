"""Blips are traded for creatures, at so many Genestealers each."""

from fractions import Fraction

import pytest

import hulkcore
from tests.bible.guard.helpers import plays_on_alike
from tests.bible.helpers import position, rolling, stealer_turn, unit
from tests.bible.tyranids.helpers import buy, nest, place, units
from tests.rules.helpers import asked, entry, ids, losses, of_type
from tests.support import EAST, WEST, blip, legal, play, refusal, terminator

pytestmark = pytest.mark.rule("bible.force.tyranid")

PRICES = {
    "ripper-swarm": ("bible.unit.ripper", Fraction(1, 2)),
    "termagant": ("bible.unit.termagant", Fraction(1, 3)),
    "hormagaunt": ("bible.unit.hormagaunt", Fraction(1, 2)),
    "gargoyle": ("bible.unit.gargoyle", Fraction(1, 2)),
    "patriarch": ("bible.unit.patriarch", 4),
    "zoanthrope": ("bible.unit.zoanthrope", 5),
    "warrior": ("bible.unit.warrior", 6),
    "lictor": ("bible.unit.lictor", 7),
    "carnifex": ("bible.unit.carnifex", 8),
    "hive-tyrant": ("bible.unit.hive-tyrant", 9),
}
PAIR = ".....\n.BC..\n....."


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=pytest.mark.rule(row[0])) for name, row in PRICES.items()]
)
def test_a_creatures_price_comes_off_the_blips_worth(name):
    game = nest(6, name, diagram=PAIR, C=blip(4))
    (bred,) = of_type(play(game, "B convert", "C merge", f"choose {name}"), "bred")
    place(game)
    assert (units(game)[0], Fraction(bred["budget"], 6)) == (name, 10 - PRICES[name][1])


@pytest.mark.parametrize(
    ("count", "name", "number"), [(2, "hormagaunt", 4), (2, "termagant", 6), (4, "patriarch", 1)]
)
def test_the_examples_of_one_blip(count, name, number):
    game = nest(count, name)
    play(game, "B convert")
    buy(game, *[name] * number)
    assert (units(game), asked(game)) == ([name] * number, ("stealers", "act"))


@pytest.mark.parametrize(("second", "may"), [(3, False), (4, True)])
def test_the_example_of_two_blips_that_add_up_to_a_hive_tyrant(second, may):
    game = nest(5, "hive-tyrant", "termagant", diagram=PAIR, C=blip(second))
    play(game, "B convert")
    assert refusal(game, "choose hive-tyrant") == "too_dear"
    play(game, "C merge")
    assert ("choose hive-tyrant" in legal(game), ids(game)) == (may, [])


def test_a_blip_of_six_makes_eighteen_termagants():
    game = nest(6, "termagant")
    play(game, "B convert")
    buy(game, *["termagant"] * 18)
    assert (units(game), game.decision) == (["termagant"] * 18, "act")


def test_only_those_on_or_next_to_the_blips_square_act_in_that_turn():
    game = nest(1, "termagant", diagram="B..")
    play(game, "B convert")
    buy(game, *["termagant"] * 3)
    assert [shown["ap"] for shown in game.view(None)["pieces"]] == [6, 6, 0]


def test_each_creature_of_a_mixed_brood_has_its_own_action_points():
    game = nest(1, "ripper-swarm", "gargoyle")
    play(game, "B convert")
    buy(game, "ripper-swarm", "gargoyle")
    assert [shown["ap"] for shown in game.view(None)["pieces"]] == [4, 9]


@pytest.mark.rule("bible.unit.genestealer")
def test_what_is_left_is_taken_as_genestealers_and_a_fraction_is_lost():
    game = nest(3, "termagant")
    play(game, "B convert")
    buy(game, "termagant")
    play(game, "pass")
    place(game)
    assert (units(game), asked(game)) == (["termagant", *["genestealer"] * 2], ("stealers", "act"))


def test_only_what_was_agreed_is_offered():
    game = nest(6, "termagant", "patriarch")
    play(game, "B convert")
    assert legal(game) == {"choose termagant", "choose patriarch", "pass"}
    game = stealer_turn("B", B=blip(1))
    play(game, "B convert")
    place(game)
    assert units(game) == ["genestealer"]


@pytest.mark.parametrize("name", list(PRICES)[4:])
def test_a_patriarch_a_carnifex_and_a_hive_tyrant_come_once_in_a_game(name):
    blips = {letter: blip(5) for letter in "CDE"}
    game = nest(5, name, diagram="BC#DE", **blips)
    play(game, "B convert", "C merge")
    buy(game, name)
    while game.decision != "act":
        game.apply("pass" if game.decision == "breed" else game.legal_actions()[0])
    play(game, "D convert", "E merge")
    is_unique = name in ("patriarch", "carnifex", "hive-tyrant")
    assert (f"choose {name}" in legal(game)) != is_unique


def test_one_that_began_on_the_board_is_that_one():
    game = nest(4, "patriarch", "termagant", diagram="B.P", P=unit("patriarch", EAST))
    play(game, "B convert")
    assert refusal(game, "choose patriarch") == "already_used"


def test_other_weapons_do_not_make_a_second_hive_tyrant():
    other = {"unit": "hive-tyrant", "weapons": ["lash-whip"]}
    game = nest(6, "hive-tyrant", other, "termagant", diagram="CBD\n...", C=blip(6), D=blip(6))
    play(game, "B convert", "C merge", "D merge")
    buy(game, "hive-tyrant")
    assert refusal(game, "choose hive-tyrant+lash-whip") == "already_used"


def test_a_blip_is_merged_only_from_next_door_and_before_it_has_acted():
    game = nest(1, "termagant", diagram="CB.D\n#.E#", C=blip(), D=blip(), E=blip())
    play(game, "E move 1,1", "B convert")
    assert {text for text in legal(game) if "merge" in text} == {"C merge"}


def test_blips_merge_in_an_entry_area_and_the_creature_waits_there():
    areas = [entry(0, 0, EAST), entry(2, 0, WEST, "Z")]
    blips = {"B": blip(2, entry="A"), "C": blip(2, entry="A"), "D": blip(2, entry="Z")}
    game = nest(2, "patriarch", diagram="...", entries=areas, **blips)
    play(game, "B convert")
    assert legal(game) == {"C merge", "pass"}
    play(game, "C merge", "choose patriarch")
    assert [(shown["unit"], shown["entry"]) for shown in game.view(None)["pieces"]] == [
        ("blip", "Z"),
        ("patriarch", "A"),
    ]


def uncovered(count, *broods):
    pieces = {"M": terminator(EAST), "B": blip(count), "C": blip(6)}
    game = position("M+BC\n##..", blips={"broods": list(broods)}, **pieces)
    play(game, "M open_door 1,0")
    return game


def test_the_stealers_choose_for_a_blip_that_is_seen_and_the_marines_place_them():
    game = uncovered(1, "hormagaunt")
    assert (asked(game), legal(game)) == (("stealers", "breed"), {"choose hormagaunt", "pass"})
    buy(game, "hormagaunt")
    play(game, "choose hormagaunt")
    assert asked(game) == ("marines", "place")


def test_with_no_room_nothing_more_is_bought_and_it_is_no_kill():
    game = nest(6, "termagant", diagram="B.")
    play(game, "B convert")
    buy(game, "termagant", "termagant")
    assert (len(ids(game)), losses(game, "stealers"), game.decision) == (2, 0, "act")


def test_until_it_converts_it_is_a_blip_and_dies_of_one_hit():
    pieces = {"M": terminator(EAST, weapons=["heavy-flamer"]), "B": blip(6)}
    game = position("M..\n##B", sections="aab\n##b", blips={"broods": ["warrior"]}, **pieces)
    assert game.view("marines")["pieces"][1]["count"] is None
    rolling(game, [2], "M flame 2,0")
    assert ids(game) == ["M"]


def test_a_brood_must_be_a_creature_with_a_price():
    with pytest.raises(hulkcore.InvalidMission, match="broods"):
        nest(1, "terminator")


@pytest.mark.parametrize("played", range(1, 7))
def test_a_game_can_be_saved_at_each_question(played):
    game = nest(4, "patriarch", "hormagaunt", diagram=PAIR, C=blip(1))
    actions = ["B convert", "C merge", "choose patriarch", "choose hormagaunt", "place 0,0", "pass"]
    play(game, *actions[:played])
    assert plays_on_alike(game, *actions[played:])
