"""Previews under `2e` and `marshall` against odds worked out from the books alone."""

import itertools
from statistics import fmean

import pytest

from tests.odds.helpers import odds, route, scene, unit, watcher
from tests.support import EAST, NORTH, WEST, play

FACES = range(1, 7)
SHOT, BURN, BLAST = 11 / 36, 5 / 6, 1 / 2
STEALER = unit("genestealer", WEST)


def throws(count):
    return itertools.product(FACES, repeat=count)


def mean(pairs):
    return tuple(map(fmean, zip(*pairs, strict=True)))


def exactly(*chances):
    return pytest.approx(chances, abs=1e-12)


def duel(marine_dice, bug_dice, *, bonus=0, bug_score=max, parries=False, on_guard=False):
    """The chances that the marine dies and that he kills, if he chooses first of all to live."""

    def best(outcomes):
        return min(outcomes, key=lambda odds: (round(odds[0], 10), -odds[1]))

    def again(dice, place):
        return [(*dice[:place], new, *dice[place + 1 :]) for new in FACES]

    def result(own, bug):
        return max(own) + bonus < bug_score(bug), max(own) + bonus > bug_score(bug)

    def guarded(own, bug):
        places = range(marine_dice * on_guard)
        rerolls = [mean(result(new, bug) for new in again(own, place)) for place in places]
        return best([result(own, bug), *rerolls])

    def parried(own, bug):
        places = range(bug_dice * parries)
        rerolls = [mean(guarded(own, new) for new in again(bug, place)) for place in places]
        return best([guarded(own, bug), *rerolls])

    return mean(parried(own, bug) for own in throws(marine_dice) for bug in throws(bug_dice))


def mighty_blow(dice):
    return max(dice) + min(dice)


@pytest.mark.parametrize(
    ("ruleset", "marine", "bug", "dice", "terms"),
    [
        ("2e", unit("terminator", EAST), "genestealer", (1, 3), {}),
        ("2e", unit("sergeant", EAST), "genestealer", (1, 3), {"bonus": 1, "parries": True}),
        (
            "marshall",
            unit("sergeant", EAST, on_guard=True),
            "hormagaunt",
            (1, 2),
            {"bonus": 1, "parries": True, "on_guard": True},
        ),
        (
            "marshall",
            unit("sergeant", EAST),
            "broodlord",
            (1, 3),
            {"bonus": 1, "parries": True, "bug_score": mighty_blow},
        ),
        (
            "marshall",
            unit("assault-terminator", EAST, on_guard=True),
            "hormagaunt",
            (2, 2),
            {"bonus": 1, "on_guard": True},
        ),
        (
            "marshall",
            unit("terminator", EAST, "thunder-hammer", "storm-shield"),
            "broodlord",
            (1, 2),
            {"bonus": 2, "bug_score": mighty_blow},
        ),
        ("marshall", unit("librarian", EAST), "tyrant-guard", (1, 4), {"bonus": 1}),
        ("marshall", unit("terminator", EAST), "hive-tyrant", (1, 3), {"bonus": -2}),
        ("marshall", unit("terminator", EAST), "termagaunt", (1, 1), {}),
    ],
)
def test_a_close_assault_face_to_face(ruleset, marine, bug, dice, terms):
    dies, kills = duel(*dice, **terms)
    pieces = {"M": marine, "G": unit(bug, WEST)}
    game = scene(ruleset, "MG", turn_of="stealers", **pieces)
    assert odds(game, "G assault 0,0") == exactly(dies, kills)
    assert odds(scene(ruleset, "MG", **pieces), "M assault 1,0") == exactly(kills, dies)


def test_a_second_edition_sword_is_of_no_use_to_the_side():
    game = scene("2e", "MG", turn_of="stealers", M=unit("sergeant", NORTH), G=STEALER)
    assert odds(game, "G assault 0,0") == exactly(duel(1, 3)[0], 0)


def test_each_answer_to_a_parry_has_its_own_odds():
    """The sergeant has 4 + 1 against 6, 5 and 2."""
    pieces = {"M": unit("sergeant", EAST), "G": STEALER}
    game = scene("2e", "MG", "G assault 0,0", dice=[6, 5, 2, 4], turn_of="stealers", **pieces)
    assert odds(game, "M parry 6") == exactly(0, 1 / 6)
    assert odds(game, "M parry 5") == odds(game, "pass") == (0, 1)


@pytest.mark.parametrize("points", [1, 3, 5])
def test_each_psi_point_in_the_axe_adds_one(points):
    game = scene("marshall", "MG", "M assault 1,0", M=unit("librarian", EAST), G=STEALER)
    dies, kills = duel(1, 3, bonus=1 + points)
    assert odds(game, f"M channel {points}") == exactly(kills, dies)


def test_second_edition_sustained_fire_goes_one_step():
    game = scene("2e", "M..G", dice=[1] * 6, M=unit("terminator", EAST), G=STEALER)
    for ways in (11, 20, 20):
        assert odds(game, "M shoot 3,0") == exactly(ways / 36, 0)
        play(game, "M shoot 3,0")


def test_the_jam_die_ends_one_overwatch_in_six():
    game = scene("2e", "M...G", turn_of="stealers", M=watcher(EAST), G=STEALER)
    expected = SHOT + (1 - SHOT) * 5 / 6 * SHOT
    assert route(game, "G", [2, 0], WEST)["killed"] == pytest.approx(expected)


@pytest.mark.parametrize(
    ("gun", "bug", "chance"),
    [
        ("storm-bolter", "broodlord", 1 / 36),
        ("assault-cannon", "broodlord", 7 / 27),
        ("cyclone", "broodlord", 0),
        ("storm-bolter", "tyrant-guard", 1 / 6),
        ("bolt-gun", "tyrant-guard", 0),
        ("cyclone", "tyrant-guard", 5 / 6),
    ],
)
def test_a_shot_at_a_tough_bug(gun, bug, chance):
    game = scene("marshall", "M..G", M=unit("terminator", EAST, gun), G=unit(bug, WEST))
    assert odds(game, "M shoot 3,0") == exactly(chance, 0)


@pytest.mark.parametrize(
    ("bug", "chance"), [("termagaunt", 1 / 6), ("warrior", SHOT), ("hive-tyrant", 20 / 36)]
)
def test_a_bug_shoots_and_is_then_shot_at(bug, chance):
    pieces = {"M": unit("terminator", EAST), "G": unit(bug, WEST), "W": watcher(WEST)}
    game = scene("marshall", "M..G.W", turn_of="stealers", **pieces)
    assert odds(game, "G shoot 0,0") == exactly(chance, 1 / 36 if bug == "hive-tyrant" else SHOT)


def test_a_tyrant_cannot_be_killed_while_its_guard_is_beside_it():
    pieces = {"M": unit("terminator", EAST, "cyclone"), "Y": unit("hive-tyrant", WEST)}
    assert odds(scene("marshall", "M.Y", **pieces), "M salvo 2,0 2") == exactly(25 / 36, 0)
    guarded = scene("marshall", "M.YD", D=unit("tyrant-guard", WEST), **pieces)
    assert odds(guarded, "M salvo 2,0 2") == (0, 0)


def test_shooting_a_mine_from_beside_it_risks_the_blast():
    game = scene("marshall", "MS", M=unit("terminator", EAST), S=unit("spore-mine", WEST))
    assert odds(game, "M shoot 1,0") == exactly(SHOT, SHOT * BLAST)


def test_a_chain_of_fire_is_previewed_a_marker_at_a_time():
    pieces = {"F": unit("flamer", EAST), "G": STEALER, "H": STEALER}
    game = scene("2e", "F.GH", dice=[1], **pieces)
    assert odds(game, "F flame 2,0") == exactly(BURN, 0)
    play(game, "F flame 2,0")
    assert odds(game, "F extend_flame 3,0") == exactly(BURN, 0)
    assert odds(game, "F extend_flame 2,0") == odds(game, "pass") == (0, 0)


def test_a_template_may_be_laid_over_its_own_flamer():
    game = scene("marshall", "FG.\n...", F=unit("flamer", EAST), G=STEALER)
    assert odds(game, "F flame 1,0") == exactly(BURN, 0)
    play(game, "F flame 1,0")
    assert odds(game, "F template south_east") == exactly(BURN, 0)
    assert odds(game, "F template south_west") == exactly(BURN, BURN)


@pytest.mark.parametrize(("holds_fire", "chance"), [(False, SHOT), (True, 0)])
def test_a_step_into_a_friends_overwatch(holds_fire, chance):
    pieces = {"W": watcher(EAST), "M": unit("terminator", EAST)}
    game = scene("marshall", "W.M.", options={"hold_fire": holds_fire}, **pieces)
    assert odds(game, "M move 3,0") == exactly(0, chance)
