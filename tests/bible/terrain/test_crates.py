"""Crates and cryogenic tanks, which stand in the way until they are broken."""

import random

import pytest

from tests.bible.helpers import armed, needed, rolling, unit
from tests.bible.ruler import seen_from_the_origin
from tests.bible.terrain.helpers import rubble, seen, site, stealer_site, terrain
from tests.rules.helpers import cost, ids
from tests.support import EAST, WEST, blip, flamer, genestealer, legal, sergeant, terminator

crates = pytest.mark.rule("bible.board.crates")
tanks = pytest.mark.rule("bible.board.cryo-tanks")
each_kind = pytest.mark.parametrize(
    ("mark", "kind"),
    [pytest.param("x", "crate", marks=crates), pytest.param("t", "tank", marks=tanks)],
)


@each_kind
@pytest.mark.parametrize(
    "model", [terminator(EAST), genestealer(EAST), blip()], ids=lambda m: m["unit"]
)
def test_nobody_enters_opens_or_moves_it(mark, kind, model):
    side = "marines" if model["unit"] == "terminator" else "stealers"
    game = site(f"P{mark}.", turn_of=side, P=model)
    assert {text.split()[1] for text in legal(game, "P ") if "1,0" in text} <= {"shoot", "assault"}
    assert terrain(game, kind) == {(1, 0): "intact"}


@each_kind
def test_it_hides_what_is_behind_it(mark, kind):
    game = site(f"M.{mark}.G", M=terminator(EAST), G=genestealer(WEST))
    assert seen(game) - {(0, 0)} == {(1, 0), (2, 0)}
    assert legal(game, "M shoot") == {"M shoot 2,0"}


@each_kind
def test_it_is_shot_as_a_door_is_with_sustained_fire_and_leaves_rubble(mark, kind):
    game = site(f"M.{mark}.G", M=terminator(EAST), G=genestealer(WEST))
    assert game.preview("M shoot 2,0")["kill"] == pytest.approx(11 / 36)
    assert needed(rolling(game, [5, 5], "M shoot 2,0")) == [6]
    assert (terrain(game, kind), rubble(game)) == ({(2, 0): "intact"}, set())
    assert needed(rolling(game, [5, 1], "M shoot 2,0")) == [5]
    assert (terrain(game, kind), rubble(game)) == ({(2, 0): "destroyed"}, {(2, 0)})
    assert (4, 0) in seen(game)


@each_kind
@pytest.mark.parametrize(
    ("model", "falls", "stands"),
    [
        (terminator(EAST), [6], [5]),
        (sergeant(EAST), [5], [4]),
        (genestealer(EAST), [1, 6, 1], [5] * 3),
    ],
    ids=["marine", "sergeant", "genestealer"],
)
def test_it_is_battered_on_a_6(mark, kind, model, falls, stands):
    game = site(f"P{mark}", turn_of="stealers" if len(falls) == 3 else "marines", P=model)
    rolling(game, stands, "P assault 1,0")
    assert terrain(game, kind) == {(1, 0): "intact"}
    rolling(game, falls, "P assault 1,0")
    assert (terrain(game, kind), cost(game, "P move 1,0")) == ({(1, 0): "destroyed"}, 2)


@each_kind
def test_a_chain_fist_cuts_it_for_1_with_no_roll(mark, kind):
    game = site(f"M{mark}", M=armed(EAST, "chain-fist"))
    assert cost(game, "M assault 1,0") == 1
    rolling(game, [], "M assault 1,0")
    assert terrain(game, kind) == {(1, 0): "destroyed"}


@each_kind
def test_a_gun_that_cannot_harm_a_door_cannot_harm_it(mark, kind):
    assert legal(site(f"M.{mark}", M=armed(EAST, "lasgun")), "M shoot") == set()


@each_kind
@pytest.mark.parametrize(
    ("model", "action"), [(flamer(EAST), "self_destruct"), (unit("assault", EAST), "detonate")]
)
def test_it_goes_with_the_doors_when_its_section_is_blown_up(mark, kind, model, action):
    game = site(f"M.{mark}.", sections="aaab", M=model)
    rolling(game, [], f"M {action}")
    assert terrain(game, kind) == {(2, 0): "destroyed"}


@each_kind
def test_a_blast_rolls_for_it_as_for_a_door(mark, kind):
    game = site(f"M..{mark}", sections="aabb", M=armed(EAST, "grenade-plasma"))
    rolling(game, [4], "M fire 2,0 grenade-plasma")
    assert terrain(game, kind) == {(3, 0): "intact"}
    rolling(game, [5], "M fire 2,0 grenade-plasma")
    assert terrain(game, kind) == {(3, 0): "destroyed"}


@each_kind
def test_breaking_it_converts_a_blip_that_it_hid(mark, kind):
    game = site(f"M.{mark}B", M=terminator(EAST), B=blip())
    rolling(game, [6, 1], "M shoot 2,0")
    assert "B" not in ids(game)


@crates
def test_overwatch_ignores_a_crate_and_fires_on_whoever_breaks_it():
    game = stealer_site("M.xG", M=terminator(EAST, overwatch=True), G=genestealer(WEST))
    assert needed(rolling(game, [1, 1, 1], "G assault 2,0")) == []
    assert needed(rolling(game, [6, 1, 1, 2, 3], "G assault 2,0")) == [6]


@crates
@pytest.mark.parametrize("seed", range(6))
def test_seen_or_not_a_crate_blocks_sight_as_a_wall_does(seed):
    squares = [(x, y) for y in range(-4, 5) for x in range(9) if (x, y) != (0, 0)]
    cargo = set(random.Random(seed).sample([each for each in squares if each[0] > 1], 10))
    hall = "\n".join("".join(".x"[(x, y) in cargo] for x in range(9)) for y in range(-4, 5))
    is_seen = seen_from_the_origin(cargo, set())
    game = site(hall, M=terminator(EAST, at=[0, 4]))
    assert seen(game) == {(x, y + 4) for x, y in squares if is_seen((x, y))}


@crates
def test_a_beamer_leaves_no_rubble():
    game = site("M.x", M=armed(EAST, "beamer"))
    game.apply("M shoot 2,0")
    assert (terrain(game, "crate"), rubble(game)) == ({(2, 0): "destroyed"}, set())


@crates
def test_a_flame_rolls_for_each_crate_in_its_section_and_burns_it_on_a_6():
    game = site("M.xx\n....\n###x", sections="abbb\nabbb\n###c", M=flamer(EAST))
    rolling(game, [5, 6], "M flame 1,0")
    assert terrain(game, "crate") == {(2, 0): "intact", (3, 0): "destroyed", (3, 2): "intact"}
    assert rubble(game) == {(3, 0)}


@tanks
def test_a_flame_spares_a_tank_as_it_does_a_door():
    game = site("M.t", sections="abb", M=flamer(EAST))
    rolling(game, [], "M flame 1,0")
    assert terrain(game, "tank") == {(2, 0): "intact"}


@tanks
def test_one_hit_on_any_square_turns_the_whole_tank_to_rubble():
    game = site("..tt\nM.tt", M=terminator(EAST))
    rolling(game, [6, 1], "M shoot 2,1")
    assert terrain(game, "tank") == {(2, 0): "destroyed"}
    assert rubble(game) == {(2, 0), (3, 0), (2, 1), (3, 1)}


@tanks
def test_a_blast_rolls_once_for_a_tank_however_large():
    game = site("M.tt\n..tt", sections="abbb\nabbb", M=armed(EAST, "grenade-plasma"))
    assert game.preview("M fire 2,0 grenade-plasma")["kill"] == pytest.approx(2 / 6)
    rolling(game, [4], "M fire 1,0 grenade-plasma")
    assert terrain(game, "tank") == {(2, 0): "intact"}
