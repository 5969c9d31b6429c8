"""Grenades, launchers, and the guns' section shots."""

import pytest

from tests.bible.helpers import (
    FRONT,
    LEFT,
    ap,
    armed,
    defence,
    end_phases,
    needed,
    points_left,
    position,
    rolling,
    sees,
    stealer_turn,
    unit,
)
from tests.rules.helpers import doors, flames, ids
from tests.support import EAST, WEST, blip, genestealer, legal, piece, play, refusal, terminator

throw = pytest.mark.rule("bible.grenade.throw")
blind = pytest.mark.rule("bible.grenade.blind", "bible.weapon.harness")
crack = pytest.mark.rule("bible.grenade.crack")
frag = pytest.mark.rule("bible.grenade.frag")
plasma = pytest.mark.rule("bible.grenade.plasma")
launcher = pytest.mark.rule("bible.weapon.grenade-launcher")
missile = pytest.mark.rule("bible.weapon.missile")
heavy_plasma = pytest.mark.rule("bible.weapon.heavy-plasma")

THROWN = ["frag", "grenade-plasma", "blind", "harness"]


def grenadier(weapon, facing=EAST):
    return unit("power-marine", facing, weapons=["bolter", weapon])


def columns(game, weapon):
    aimed = [each for each in game.legal_actions() if each.get("weapon") == weapon]
    return sorted({each["at"][0] for each in aimed})


@throw
@blind
@pytest.mark.parametrize("weapon", THROWN)
def test_a_section_grenade_reaches_the_next_section_however_far_and_no_other(weapon):
    game = position("M" + "." * 15, sections="a" * 13 + "bbc", M=grenadier(weapon))
    assert columns(game, weapon) == [13, 14]


@throw
@pytest.mark.parametrize(("diagram", "facing"), [("M+..", EAST), ("M...", "north")])
def test_he_must_have_a_square_of_it_in_sight_and_in_arc(diagram, facing):
    assert columns(position(diagram, sections="aabb", M=grenadier("frag", facing)), "frag") == []


@throw
@crack
@pytest.mark.parametrize(("gap", "may"), [(1, False), (2, True), (3, True), (4, False)])
def test_a_crack_grenade_reaches_2_or_3_squares_whatever_the_sections(gap, may):
    diagram = "M" + "." * (gap - 1) + "G"
    for sections in ("abcde"[: gap + 1], "a" * (gap + 1)):
        game = position(diagram, sections=sections, M=grenadier("crack"), G=genestealer(WEST))
        assert columns(game, "crack") == [gap] * may


@throw
def test_the_example_of_a_step_that_makes_a_junction_the_next_section():
    game = position("M...G", sections="abbbc", M=grenadier("frag"), G=genestealer(WEST), cp=1)
    rolling(game, [1, 1], "M shoot 4,0", "M shoot 4,0")
    assert refusal(game, "M fire 4,0 frag") == "not_adjacent"
    rolling(game, [1, 6], "M move 1,0", "M shoot 4,0", "M fire 4,0 frag")
    assert (ids(game), ap(game), points_left(game)) == (["M"], 0, 0)


@throw
@frag
@plasma
@pytest.mark.parametrize(("weapon", "score"), [("frag", 6), ("grenade-plasma", 4)])
@pytest.mark.parametrize("dies", [False, True])
def test_it_reaches_a_blip_that_he_cannot_see_with_one_roll(weapon, score, dies):
    game = position("M..\n##B", sections="aab\n##b", M=grenadier(weapon), B=blip(6))
    rolling(game, [score - 1 + dies], f"M fire 2,0 {weapon}")
    assert ("B" not in ids(game)) == dies


@plasma
@pytest.mark.parametrize(("roll", "state"), [(4, "closed"), (5, "destroyed")])
def test_each_model_and_closed_door_in_the_blast_has_a_roll_and_the_door_shields(roll, state):
    three = {name: genestealer(WEST) for name in "GHI"}
    game = position("MGH+I", sections="abbbb", M=grenadier("grenade-plasma"), **three)
    rolling(game, [3, 4, roll], "M fire 1,0 grenade-plasma")
    assert (ids(game), doors(game)) == (["M", "G", "I"], [state])


@throw
def test_no_grenade_passes_a_closed_door_though_one_may_break_it():
    weapons = ["frag", "grenade-plasma"]
    game = position("M+G", sections="abb", M=armed(EAST, *weapons), G=genestealer(WEST))
    assert refusal(game, "M fire 1,0 frag") == "door_in_the_way"
    rolling(game, [6], "M fire 1,0 grenade-plasma")
    assert (ids(game), doors(game)) == (["M", "G"], ["destroyed"])


@blind
@frag
@pytest.mark.parametrize("weapon", ["frag", "blind", "harness"])
def test_smoke_hides_all_but_its_edge_until_the_stealers_end_phase(weapon):
    game = position("M....", sections="aabbc", M=grenadier(weapon))
    play(game, *[f"M fire 2,0 {weapon}"] * 2)
    seen = []
    for _ in range(3):
        seen.append([x for x, _ in game.sight("M")["visible"]])
        end_phases(game, 1)
    assert seen == [[1, 2], [1, 2], [1, 2, 3, 4]]


@blind
@frag
@pytest.mark.parametrize(("weapon", "roll"), [("frag", [1]), ("blind", [])])
def test_models_walk_into_smoke_and_fire_out_from_its_edge(weapon, roll):
    traitor = terminator(WEST, side="stealers")
    game = position("M..T", sections="aabb", M=grenadier(weapon), T=traitor)
    rolling(game, roll, f"M fire 2,0 {weapon}", "end_turn")
    assert legal(game, "T shoot") == set()
    play(game, "T move 2,0")
    assert "T shoot 0,0" in legal(game)


@blind
def test_smoke_laid_in_a_reaction_lasts_as_fire_does():
    game = stealer_turn(
        "M..\n.G#", sections="abc\naa#", M=grenadier("blind"), G=genestealer(WEST), cp=2
    )
    play(game, "G turn north", "M fire 1,0 blind", "end_turn")
    assert not sees(game, "M", 2, 0)
    end_phases(game, 1)
    assert sees(game, "M", 2, 0)


@crack
@plasma
@missile
@launcher
@heavy_plasma
@pytest.mark.rule("bible.weapon.cyclone")
@pytest.mark.parametrize(
    ("carried", "weapon"),
    [
        *[(each, each) for each in ("crack", "grenade-plasma", "grenade-launcher", "cyclone")],
        *[("missile", each) for each in ("missile-frag", "missile-plasma")],
        ("heavy-plasma", "heavy-plasma-maximal"),
    ],
)
def test_the_others_leave_no_marker(carried, weapon):
    game = position("M.G..", sections="aabbc", M=armed(EAST, carried), G=genestealer(WEST))
    rolling(game, [6], f"M fire 2,0 {weapon}")
    assert (ids(game), flames(game), sees(game, "M", 4, 0)) == (["M"], set(), True)


@crack
@frag
@blind
@missile
@pytest.mark.parametrize(
    ("carried", "weapon"),
    [*[(each, each) for each in ("crack", "cyclone", *THROWN)], ("missile", "missile-plasma")],
)
def test_they_never_run_out(carried, weapon):
    game = position("M.G", sections="aab", M=armed(EAST, carried), G=genestealer(WEST))
    for _ in range(7):
        rolling(game, [1, 1] * (weapon not in ("blind", "harness")), *[f"M fire 2,0 {weapon}"] * 2)
        end_phases(game, 2)
    assert f"M fire 2,0 {weapon}" in legal(game)


@launcher
def test_a_captain_has_ten_grenades():
    game = position("M.", sections="ab", M=unit("captain", EAST), cp=6)
    play(game, *["M fire 1,0 grenade-launcher"] * 10)
    end_phases(game, 2)
    assert refusal(game, "M fire 1,0 grenade-launcher") == "no_ammo"


@launcher
def test_he_watches_with_his_bolter_and_not_with_them():
    watcher = unit("captain", EAST, overwatch=True)
    game = stealer_turn("M..G", sections="aabb", M=watcher, G=genestealer(WEST))
    assert needed(rolling(game, [4, 5], "G move 2,0")) == [6]
    assert piece(game, "M")["grenades"] == 10


@launcher
def test_a_step_brings_one_free_shot_of_either_weapon():
    game = position("M..G", sections="aabb", M=unit("captain", EAST), G=genestealer(WEST))
    rolling(game, [1, 1, 2], "M move 1,0", "M fire 3,0 grenade-launcher", "M shoot 3,0")
    assert ap(game) == 2


@missile
def test_he_picks_the_missile_for_each_shot():
    game = position("M.G", sections="aab", M=armed(EAST, "missile"), G=genestealer(WEST), cp=2)
    shots = "M shoot 2,0", "M fire 2,0 missile-plasma", "M fire 2,0 missile-frag"
    assert needed(rolling(game, [1, 1, 1], *shots)) == [2, 4, 6]


@heavy_plasma
def test_rapid_fire_goes_on_but_maximal_fire_silences_both_modes_for_the_next_turn_too():
    heavy = armed(EAST, "heavy-plasma")
    game = position("M.G", sections="aab", M=heavy, G=genestealer(WEST), cp=6)
    modes = "M shoot 2,0", "M fire 2,0 heavy-plasma-maximal"
    rolling(game, [1, 1, 1], modes[0], *modes)
    for _ in range(2):
        assert [refusal(game, each) for each in modes] == ["recharging"] * 2
        end_phases(game, 2)
    assert set(modes) <= legal(game)


@pytest.mark.rule("bible.weapon.cyclone")
def test_a_cyclone_takes_1_off_in_close_assault_to_the_front():
    assert [defence(armed(side, "cyclone")) for side in (FRONT, LEFT)] == [(1, -1, 0), (1, 0, 0)]


@pytest.mark.rule("bible.friendly-fire")
@pytest.mark.parametrize("weapon", [*THROWN, "cyclone", "grenade-launcher"])
def test_only_harmless_smoke_may_be_fired_at_a_brothers_section(weapon):
    game = position("M.N", sections="abb", M=armed(EAST, weapon), N=terminator(EAST))
    assert (f"M fire 1,0 {weapon}" in legal(game)) == (weapon in ("blind", "harness"))
