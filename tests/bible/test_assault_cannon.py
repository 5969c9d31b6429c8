"""The assault cannon's ammunition, full auto and its malfunction."""

import pytest

from tests.bible.helpers import end_phases, position, rolling, settle, stealer_turn, unit
from tests.rules.helpers import cost, doors, ids, of_type
from tests.support import (
    EAST,
    WEST,
    blip,
    dice,
    genestealer,
    legal,
    piece,
    play,
    refusal,
    terminator,
)

malfunction = pytest.mark.rule("bible.weapon.malfunction")
full_auto = pytest.mark.rule("bible.weapon.full-auto")
rounds = pytest.mark.rule("bible.weapon.assault-cannon")

MISS = [1, 1, 2]


def cannon(**keys):
    return unit("heavy", EAST, **keys)


def load(game):
    return piece(game, "M")["ammo"], piece(game, "M")["reloads"]


def after_bursts(count, diagram="M..G", at="3,0", **others):
    """At the start of a turn, with one burst fired in each before it. He reloads after five."""
    game = position(diagram, M=cannon(), G=genestealer(WEST), **others)
    for burst in range(count):
        rolling(game, MISS, f"M shoot {at}")
        end_phases(game, 2)
        if burst == 4:
            play(game, "M reload")
            end_phases(game, 2)
    return game


@rounds
def test_it_has_ten_bursts_and_one_reload_which_costs_4_and_wastes_the_rest():
    game = after_bursts(1)
    assert (load(game), cost(game, "M reload")) == ((9, 1), 4)
    play(game, "M reload")
    assert load(game) == (10, 0)


@rounds
def test_overwatch_uses_bursts_and_an_empty_cannon_is_silent():
    game = stealer_turn("M...G", M=cannon(ammo=1, overwatch=True), G=genestealer(WEST))
    rolling(game, MISS, "G move 3,0", "G move 2,0")
    end_phases(game, 1)
    assert (load(game), legal(game, "M shoot")) == ((0, 1), set())


@rounds
@pytest.mark.parametrize(("points", "may"), [(3, False), (4, True)])
def test_he_may_reload_as_a_reaction(points, may):
    game = stealer_turn("M..G", M=cannon(ammo=0), G=genestealer(WEST), cp=points)
    play(game, "G move 2,0")
    assert ("M reload cp" in legal(game)) == may


@malfunction
@pytest.mark.parametrize(
    ("earlier", "roll", "left"),
    [(9, [2, 2, 2], "MG"), (10, [2, 2, 2], "G"), (10, [2, 2, 3], "MG"), (10, [6, 6, 6], "")],
)
def test_from_the_eleventh_burst_a_triple_kills_him_though_the_burst_counts(earlier, roll, left):
    game = after_bursts(earlier)
    assert game.preview("M shoot 3,0")["killed"] == pytest.approx((earlier == 10) / 36)
    rolling(game, roll, "M shoot 3,0")
    assert "".join(ids(game)) == left


@malfunction
def test_it_happens_on_overwatch_too():
    game = after_bursts(10)
    play(game, "M overwatch", "end_turn")
    rolling(game, [3, 3, 3], "G move 2,0")
    assert ids(game) == ["G"]


@malfunction
@pytest.mark.parametrize(
    ("roll", "left", "states"), [(3, "GNPHO", "ccc"), (4, "GNPO", "dcc"), (5, "GO", "ddc")]
)
def test_the_blast_reaches_his_neighbours_on_4_and_marines_and_bulkheads_on_5(roll, left, states):
    others = {"N": terminator(WEST), "P": unit("power-marine", WEST), "H": genestealer(WEST)}
    barriers = [{"at": [0, 2]}, {"at": [1, 2], "bulkhead": True, "open": False}, {"at": [3, 2]}]
    diagram = "NPH.#\n.M..G\n....O"
    game = after_bursts(10, diagram, "4,1", **others, O=terminator(WEST), doors=barriers)
    rolling(game, [1, 1, 1] + [roll] * 5, "M shoot 4,1")
    assert ("".join(ids(game)), "".join(state[0] for state in doors(game))) == (left, states)


@full_auto
@pytest.mark.parametrize(("ammo", "may"), [(4, False), (5, True)])
def test_full_auto_needs_and_uses_five_bursts(ammo, may):
    game = position("M..G", M=cannon(ammo=ammo), G=genestealer(WEST))
    assert ("M fire 3,0 full-auto" in legal(game)) == may
    if may:
        rolling(game, MISS, "M fire 3,0 full-auto")
        assert load(game) == (0, 1)


@full_auto
def test_it_rolls_once_for_each_target_in_sight_and_in_arc():
    four = {name: genestealer(WEST) for name in "ABCD"}
    game = position("D..B\n....\nM.A.\n....\n..C.", M=cannon(), **four)
    rolling(game, [3, 3, 2, 1, 4, 1, 1, 1, 4], "M fire 2,2 full-auto")
    assert ids(game) == ["M", "A", "D"]


@full_auto
def test_it_goes_on_to_what_it_uncovers_until_something_survives():
    three = {name: genestealer(WEST) for name in "ABC"}
    game = position("M+ABC", M=cannon(), **three)
    rolling(game, [3, 1, 1, 4, 1, 1, 3, 3, 1], "M fire 1,0 full-auto")
    assert (doors(game), ids(game)) == (["destroyed"], ["M", "B", "C"])


@full_auto
def test_it_reaches_the_model_of_a_blip_that_it_uncovers():
    game = position("M+B", M=cannon(), B=blip())
    with dice(game, 3, 1, 1, 4, 1, 1):
        play(game, "M fire 1,0 full-auto")
        settle(game)
    assert (ids(game), len(of_type(game.events(None), "converted"))) == (["M"], 1)


@full_auto
@pytest.mark.rule("bible.friendly-fire")
def test_a_brother_in_view_bars_it_but_one_that_it_uncovers_is_hit():
    pieces = {"M": cannon(), "G": genestealer(WEST), "N": terminator(WEST)}
    assert refusal(position("M.G.\n...N", **pieces), "M fire 2,0 full-auto") == "friend_in_the_way"
    game = position("M.GN", **pieces)
    rolling(game, [4, 1, 1, 3, 1, 1], "M fire 2,0 full-auto")
    assert ids(game) == ["M"]


@malfunction
@pytest.mark.parametrize(("earlier", "left"), [(5, "MG"), (6, "G")])
def test_full_auto_counts_as_five_bursts_towards_a_malfunction(earlier, left):
    game = after_bursts(earlier)
    rolling(game, [2, 2, 2], "M fire 3,0 full-auto")
    assert "".join(ids(game)) == left
