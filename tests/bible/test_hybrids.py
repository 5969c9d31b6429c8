"""Hybrids, and the lettered blips that a mission lists for them."""

import pytest

from tests.bible.helpers import ap, armed, end_phases, position, rolling, scores, settle, unit
from tests.rules.helpers import cost, entry, ids, of_type, reinforce
from tests.support import EAST, NORTH, WEST, blip, genestealer, legal, piece, play, terminator

pytestmark = pytest.mark.rule("bible.hybrids")

LETTERED = {
    "extends": "bible",
    "units": {"gunner": {"like": "hybrid", "weapons": ["autocannon"]}},
    "counters": {"a": {"unit": "gunner"}, "b": {"unit": "hybrid"}},
}


def lettered(diagram, **keys):
    return position(diagram, ruleset=LETTERED, **keys)


def test_a_hybrid_moves_and_turns_as_a_terminator_does():
    game = position("...\n.H.\n...", turn_of="stealers", H=unit("hybrid", NORTH))
    deeds = "move 1,0", "move 1,2", "turn east", "turn south"
    assert [cost(game, f"H {each}") for each in deeds] == [1, 2, 1, 2]
    assert (ap(game, "H"), "H move 0,1" in legal(game)) == (4, False)


@pytest.mark.rule("bible.assault")
@pytest.mark.parametrize(("weapon", "score"), [("lasgun", 3), ("laspistol", 4)])
def test_it_rolls_one_die_less_2_and_adds_its_weapons_bonus(weapon, score):
    game = position("MH", M=terminator(EAST), H=unit("hybrid", WEST, weapons=[weapon]))
    assert scores(rolling(game, [1, 5], "M assault 1,0")) == (1, score)


@pytest.mark.rule("bible.parry")
@pytest.mark.parametrize(
    ("weapons", "parries"),
    [(["power-sword"], 0), (["storm-shield"], 1), (["power-sword", "storm-shield"], 1)],
)
def test_it_cannot_parry_with_a_sword_and_only_once_with_a_shield(weapons, parries):
    game = position("MH", M=terminator(EAST), H=unit("hybrid", WEST, weapons=weapons))
    play(game, "M assault 1,0")
    made = 0
    while game.decision == "parry":
        game.apply(next(each for each in game.legal_actions() if each["type"] == "parry"))
        made += 1
    assert made == parries


def test_it_shoots_and_watches():
    game = position("M..H", turn_of="stealers", M=terminator(WEST), H=unit("hybrid", WEST))
    rolling(game, [5], "H shoot 0,0", "H overwatch", "end_turn")
    rolling(game, [6], "M move 1,0")
    assert ids(game) == ["H"]


@pytest.mark.rule("bible.friendly-fire")
def test_it_fires_on_a_section_that_holds_its_kin():
    hybrid = unit("hybrid", EAST, weapons=["missile"])
    game = position("H.G", sections="abb", turn_of="stealers", H=hybrid, G=genestealer(EAST))
    rolling(game, [4], "H fire 2,0 missile-plasma")
    assert ids(game) == ["H"]


def test_a_lettered_blip_is_a_secret_moves_6_and_converts_into_its_listed_model():
    blips = {"per_turn": 1, "bag": {"a": 1}}
    game = lettered("..#M", M=terminator(EAST), entries=[entry(0, 0, EAST)], blips=blips)
    play(game, "end_turn")
    (name,) = reinforce(game)
    assert (ap(game, name), piece(game, name)["hides"]) == (6, "gunner")
    assert "gunner" not in str(game.view("marines")["pieces"]) + str(game.events("marines"))
    (placed,) = of_type(play(game, f"{name} convert"), "placed")
    model = piece(game, placed["piece"])
    assert (model["unit"], model["ap"], "autocannon" in model["weapons"]) == ("gunner", 4, True)


@pytest.mark.parametrize(("roll", "left"), [(3, ["M", "B"]), (4, ["M"])])
def test_until_then_it_is_hit_as_a_genestealer(roll, left):
    pieces = {"M": armed(EAST, "flamer"), "B": blip(hides="hybrid")}
    game = lettered("M..\n##B", sections="aab\n##b", **pieces)
    rolling(game, [roll], "M flame 2,0")
    assert ids(game) == left


def test_it_leads_the_brood_only_once_it_has_converted():
    game = lettered("B", turn_of="stealers", B=blip(hides="hybrid"))
    totals = []
    for _ in range(2):
        rolled = set()
        for _ in range(22):
            end_phases(game, 2)
            rolled.add(game.view(None)["command_points"]["stealers"]["drawn"])
        totals.append(rolled)
        if "B" in ids(game):
            play(game, "B convert")
            settle(game)
    assert totals == [{0}, {0, 1, 2, 3}]
