"""The two flamers, their fire and their fuel."""

import pytest

from tests.bible.helpers import ap, armed, end_phases, position, rolling, stealer_turn, unit
from tests.rules.helpers import cost, doors, flames, ids
from tests.support import (
    EAST,
    WEST,
    blip,
    dice,
    flamer,
    genestealer,
    legal,
    piece,
    play,
    refusal,
    terminator,
)

heavy = pytest.mark.rule("bible.weapon.heavy-flamer")
light = pytest.mark.rule("bible.weapon.flamer")
self_destruct = pytest.mark.rule("bible.weapon.self-destruct")
each_flamer = pytest.mark.parametrize("weapon", ["heavy-flamer", "flamer"])

SHOT = "M flame 1,0"


def phases_of_fire(game):
    """For this action phase and the next five, whether anything burns."""
    burning = ""
    for _ in range(6):
        burning += "x" if flames(game) else "."
        end_phases(game, 1)
    return burning


@heavy
def test_the_example_of_three_genestealers_who_die_on_anything_but_a_1():
    three = {name: genestealer(WEST) for name in "ABC"}
    game = position("M.ABC", sections="abbbb", M=flamer(EAST), **three)
    rolling(game, [2, 1, 6], SHOT)
    assert (ids(game), ap(game), piece(game, "M")["ammo"]) == (["M", "B"], 2, 5)


@light
@pytest.mark.parametrize(("roll", "left"), [(3, ["M", "B"]), (4, ["M"])])
def test_the_light_flamer_burns_a_blip_on_a_4(roll, left):
    game = position("M..\n##B", sections="aab\n##b", M=unit("special", EAST), B=blip())
    rolling(game, [roll], "M flame 2,0")
    assert ids(game) == left


@heavy
@light
@each_flamer
def test_a_survivor_moves_in_the_fire_and_nobody_enters_it(weapon):
    pair = {name: genestealer(WEST) for name in "GH"}
    game = position("M..GH", sections="abbbc", M=armed(EAST, weapon), **pair)
    rolling(game, [1], SHOT, "end_turn", "G move 2,0")
    assert legal(game, "H move") == set()


@heavy
def test_it_aims_neither_at_its_own_section_nor_at_a_closed_door():
    game = position("M.+.", sections="aabb", M=flamer(EAST))
    assert legal(game, "M flame") == set()


@heavy
@light
@pytest.mark.parametrize(("weapon", "score"), [("heavy-flamer", 2), ("flamer", 4)])
@pytest.mark.parametrize("dies", [False, True])
def test_the_example_of_a_door_opened_onto_the_fire_of_its_own_section(weapon, score, dies):
    game = position("M.+G", sections="abbb", M=armed(EAST, weapon), G=genestealer(WEST))
    rolling(game, [], SHOT, "end_turn")
    rolling(game, [score - 1 + dies], "G open_door 2,0")
    assert (flames(game), "G" not in ids(game)) == ({(1, 0), (2, 0), (3, 0)}, dies)


@heavy
def test_a_piece_in_another_section_works_the_door_unharmed():
    game = position("M.+G", sections="abbc", M=flamer(EAST), G=genestealer(WEST))
    rolling(game, [], SHOT, "end_turn", "G open_door 2,0")
    assert ids(game) == ["M", "G"]


@heavy
@light
@pytest.mark.rule("bible.turn")
@each_flamer
@pytest.mark.parametrize(("shots", "burning"), [(1, "xx...."), (2, "xxxx..")])
def test_each_shot_blocks_a_section_for_a_turn(weapon, shots, burning):
    game = position("M.", sections="ab", M=armed(EAST, weapon))
    play(game, *[SHOT] * shots)
    assert phases_of_fire(game) == burning


@heavy
@pytest.mark.rule("bible.turn")
@pytest.mark.parametrize(("shots", "burning"), [(1, "xx...."), (2, "xxxx..")])
def test_fire_laid_in_the_stealers_phase_lasts_through_the_marines_next(shots, burning):
    game = stealer_turn("M.\n.G", sections="ab\naa", M=flamer(EAST), G=genestealer(WEST), cp=4)
    for facing in ["north", "west"][:shots]:
        play(game, f"G turn {facing}", SHOT)
    assert phases_of_fire(game) == burning


@heavy
def test_a_second_shot_rolls_again_and_there_is_no_third():
    game = position("MG", sections="ab", M=flamer(EAST), G=genestealer(WEST), cp=2)
    rolling(game, [1, 1], SHOT, SHOT)
    assert refusal(game, SHOT) == "stack_full"


@heavy
@light
@pytest.mark.parametrize(("name", "reloads"), [("flamer", 0), ("special", 1)])
def test_both_have_six_shots_and_only_the_light_one_comes_with_a_reload(name, reloads):
    shown = piece(position("M", M=unit(name, EAST)), "M")
    assert (shown["ammo"], shown["reloads"]) == (6, reloads)


@heavy
@light
@each_flamer
def test_a_reload_costs_4_at_once_and_wastes_what_was_left(weapon):
    game = position("M.", sections="ab", M=armed(EAST, weapon, ammo=2, reloads=1), cp=2)
    play(game, SHOT)
    assert cost(game, "M reload") == 4
    play(game, "M reload")
    assert (piece(game, "M")["ammo"], piece(game, "M")["reloads"]) == (6, 0)


@heavy
@pytest.mark.parametrize(("points", "may"), [(3, False), (4, True)])
def test_he_may_reload_as_a_reaction(points, may):
    game = stealer_turn("M..G", M=flamer(EAST, ammo=0, reloads=1), G=genestealer(WEST), cp=points)
    play(game, "G move 2,0")
    assert ("M reload cp" in legal(game)) == may


@heavy
@self_destruct
def test_with_no_fuel_he_has_only_his_hands():
    game = position("MG", sections="ab", M=flamer(EAST, ammo=0), G=genestealer(WEST))
    assert {action["type"] for action in game.legal_actions()} == {"turn", "assault", "end_turn"}


@self_destruct
@light
@each_flamer
def test_self_destruction_costs_1_and_clears_and_burns_his_section_with_no_roll(weapon):
    others = {"N": terminator(EAST), "B": blip(), "G": genestealer(WEST), "H": genestealer(WEST)}
    game = position("B+NMGH", sections="aaaaab", M=armed(EAST, weapon, ammo=1), **others)
    assert cost(game, "M self_destruct") == 1
    rolling(game, [], "M self_destruct")
    assert (ids(game), doors(game)) == (["H"], ["destroyed"])
    assert flames(game) == {(x, 0) for x in range(5)}


@pytest.mark.rule("bible.friendly-fire")
def test_a_marine_will_not_burn_a_section_that_holds_a_brother():
    game = position(
        "M.GN", sections="abbb", M=flamer(EAST), G=genestealer(WEST), N=terminator(EAST)
    )
    assert refusal(game, SHOT) == "friend_in_the_way"


@pytest.mark.rule("bible.friendly-fire")
def test_a_genestealer_with_a_flamer_would():
    gunner = genestealer(EAST, weapons=["heavy-flamer"])
    game = stealer_turn("M.GN", sections="abbb", M=gunner, G=genestealer(WEST), N=terminator(EAST))
    rolling(game, [2, 3], SHOT)
    assert ids(game) == ["M"]


@pytest.mark.rule("bible.friendly-fire")
def test_a_brother_behind_a_closed_door_is_safe_until_he_opens_it():
    game = position("M.+N", sections="abbb", M=flamer(EAST), N=terminator(WEST))
    rolling(game, [], SHOT)
    rolling(game, [3], "N open_door 2,0")
    assert ids(game) == ["M"]


def bursting():
    cast = {name: genestealer(WEST) for name in "GHIJ"}
    return position("M.GHIJ", sections="aabbbb", M=flamer(EAST), **cast)


@pytest.mark.rule("bible.weapon-chart")
def test_the_heavy_flamers_burst_burns_up_to_three_squares_for_one_shot():
    game = bursting()
    with dice(game, 2, 2, 1):
        play(game, "M fire 2,0 heavy-flamer-burst", "M extend_flame 3,0", "M extend_flame 4,0")
    assert (game.decision, flames(game)) == ("act", {(2, 0), (3, 0), (4, 0)})
    assert (ids(game), piece(game, "M")["ammo"]) == (["M", "I", "J"], 5)


def test_he_may_stop_it_short():
    game = bursting()
    rolling(game, [2], "M fire 2,0 heavy-flamer-burst", "pass")
    assert flames(game) == {(2, 0)}


@pytest.mark.rule("bible.weapon.hand-flamer")
def test_a_hand_flamer_burns_a_section_and_reloads_for_4():
    game = position("M...", sections="aabb", M=armed(EAST, "hand-flamer", ammo=1), cp=2)
    play(game, "M flame 2,0")
    assert (flames(game), cost(game, "M reload")) == ({(2, 0), (3, 0)}, 4)
