"""A Commissar punishes the idle, and inspires the rest."""

import pytest

from tests.bible.guard.helpers import commissar, guardsman, ogryn, plays_on_alike, wounds
from tests.bible.helpers import ap, end_phases, needed, position, rolling, stealer_turn, unit
from tests.bible.terrain.helpers import shooters
from tests.rules.helpers import asked, ids, losses, of_type
from tests.support import EAST, NORTH, WEST, genestealer, legal, piece, play, refusal, terminator

pytestmark = pytest.mark.rule("bible.unit.commissar")

OFFICERS = ["guard-sergeant", "guard-captain", "com-link"]
# His bolt pistol kills a man on 5.
MISS, HIT = 4, 5


def overseen(diagram="CM......", **keys):
    return position(diagram, **{"C": commissar(), "M": guardsman(), **keys})


def advance(steps, start=1):
    return [f"M move {start + 1 + step},0" for step in range(steps)]


def punishment(game, shots):
    """The turn ends, and exactly so many shots miss."""
    return shooters(rolling(game, [MISS] * shots, "end_turn"))


@pytest.mark.parametrize("steps", range(6))
def test_he_fires_once_for_each_point_that_a_man_leaves(steps):
    game = overseen()
    play(game, *advance(steps))
    assert punishment(game, 5 - steps) == ["C"] * (5 - steps)


def test_he_stops_when_the_man_is_dead_and_that_inspires_nobody():
    game = overseen("NCM", N=guardsman())
    events = rolling(game, [MISS, HIT], "end_turn")
    assert (ids(game), needed(events), losses(game, "marines")) == (["C", "N"], [5, 5], 1)
    assert of_type(events, "rallied") == []


def test_points_that_are_lost_when_another_man_is_activated_count():
    game = overseen()
    play(game, *advance(3), "C turn north", "C turn east")
    assert punishment(game, 2) == ["C"] * 2


def test_they_are_not_held_against_him_in_the_next_turn():
    game = overseen()
    punishment(game, 5)
    rolling(game, [], "end_turn", *advance(5), "end_turn")
    assert asked(game) == ("stealers", "act")


@pytest.mark.parametrize("name", [*OFFICERS, "terminator"])
def test_he_spares_officers_and_allies(name):
    game = overseen(M=unit(name, EAST))
    assert refusal(game, "C execute 1,0") == "no_target"
    assert punishment(game, 0) == []


@pytest.mark.parametrize(
    ("name", "points"),
    [
        *[(f"{kind}-guardsman", 5) for kind in ("assault", "special", "heavy")],
        ("ratling", 5),
        ("ogryn", 4),
        ("ogryn-leader", 4),
    ],
)
def test_he_spares_nobody_else(name, points):
    assert len(punishment(overseen(M=unit(name, EAST)), points)) == points


@pytest.mark.parametrize(
    ("diagram", "shots"),
    [("MC", 0), ("C+M", 0), ("C/M", 5), ("C" + "." * 11 + "M", 5), ("C" + "." * 12 + "M", 0)],
    ids=["behind", "door", "open-door", "at-12", "at-13"],
)
def test_the_man_must_be_in_his_sight_and_range(diagram, shots):
    assert len(punishment(overseen(diagram), shots)) == shots


@pytest.mark.parametrize(("diagram", "facing"), [("M.\n..\nC.", NORTH), ("C.\n..\nM.", "south")])
def test_he_turns_to_fire_at_a_man_outside_his_arc(diagram, facing):
    game = overseen(diagram)
    rolling(game, [HIT], "end_turn")
    assert (ids(game), piece(game, "C")["facing"]) == (["C"], facing)


@pytest.mark.parametrize(
    ("actions", "shots"),
    [
        (["M turn west", "M turn east", "M move 2,0"], 4),
        (["M turn west", "M move 2,0", "M turn north"], 0),
        (["M move 2,0", "M move 1,0", "M turn north", "M turn east"], 3),
        (["M move 2,0", "M shoot 7,0", "M move 1,0", "M shoot 7,0", *["M shoot 7,0"] * 2], 0),
    ],
    ids=["two-half-turns", "one-half-turn", "there-and-back", "there-to-fire-and-back"],
)
def test_wasted_points_count_as_unspent(actions, shots):
    game = overseen("CM.....G", G=genestealer(WEST))
    rolling(game, [1] * sum("shoot" in each for each in actions), *actions)
    assert (ap(game), len(punishment(game, shots))) == (0, shots)


@pytest.mark.parametrize(("gap", "shots"), [(5, 0), (40, 2)])
def test_overwatch_is_wasted_if_no_enemy_can_reach_its_arc(gap, shots):
    game = overseen("CM..." + "." * gap + "G", G=genestealer(WEST))
    play(game, *advance(3), "M overwatch")
    assert len(punishment(game, shots)) == shots


@pytest.mark.parametrize(
    ("keys", "dice", "shots"), [({}, [], 2), ({"G": genestealer(WEST)}, [1], 0)]
)
def test_so_is_a_shot_at_nothing(keys, dice, shots):
    game = overseen("CM.....G", sections="aaaaaabb", M=unit("heavy-guardsman", EAST), **keys)
    rolling(game, dice, *advance(3), "M fire 6,0 missile-plasma")
    assert len(punishment(game, shots)) == shots


def test_he_punishes_only_his_own_side_and_in_its_own_turn():
    rebels = {"C": commissar(side="stealers"), "M": guardsman(side="stealers")}
    game = position("N.\nCM", **rebels, N=guardsman(at=[0, 0]))
    assert punishment(game, 0) == []
    assert [shot["target"] for shot in of_type(rolling(game, [HIT], "end_turn"), "shot")] == ["M"]


def test_a_saved_game_remembers_what_a_man_has_wasted():
    game = overseen()
    play(game, "M turn west")
    assert plays_on_alike(game, "M turn east", "C turn north")
    assert piece(game, "M")["idle_ap"] == 5


# Inspiring


@pytest.mark.parametrize(("die", "left"), [(MISS, ["C", "M"]), (HIT, ["C"])])
def test_he_may_shoot_one_man_a_turn_for_1_point(die, left):
    game = overseen("C.M")
    assert game.preview("C execute 2,0")["kill"] == pytest.approx(2 / 6)
    rolling(game, [die], "C execute 2,0")
    assert (ids(game), ap(game, "C"), legal(game, "C execute")) == (left, 4, set())


def test_he_may_again_in_his_next_turn():
    game = overseen("C.M")
    rolling(game, [MISS], "C execute 2,0", "C turn west")
    assert refusal(game, "C execute 2,0") == "already_used"
    end_phases(game, 2)
    play(game, "C turn east")
    assert "C execute 2,0" in legal(game)


@pytest.mark.parametrize(("diagram", "code"), [("C\nM", "out_of_arc"), ("C+M", "out_of_sight")])
def test_the_man_must_be_in_his_arc_and_sight(diagram, code):
    assert (
        refusal(overseen(diagram), f"C execute {'0,1' if code == 'out_of_arc' else '2,0'}") == code
    )


def test_it_is_no_reaction():
    game = stealer_turn("C.M\n..G", C=commissar(), M=guardsman(), G=genestealer(WEST), cp=1)
    play(game, "G move 1,1")
    assert (asked(game), legal(game, "C execute")) == (("marines", "react"), set())


@pytest.mark.parametrize(
    ("diagram", "sections", "facing", "gain"),
    [
        ("W.C.M.", "aaabbb", WEST, 1),
        ("C.M.W.", "aabbbb", EAST, 1),
        ("W.C.M.", "abbccc", EAST, 1),
        ("C.M.W.", "aabbcc", WEST, 1),
        ("W.C.M.", "abbccc", WEST, 0),
        ("C.M.W.", "aabbcc", EAST, 0),
        ("C.M+W.", "aabbcc", WEST, 0),
    ],
    ids=["his-section", "the-mans", "sees-him", "sees-the-man", "away", "away-too", "door"],
)
def test_a_kill_gives_1_point_to_each_man_who_is_near_or_sees(diagram, sections, facing, gain):
    game = overseen(diagram, sections=sections, W=guardsman(facing))
    rolling(game, [HIT], f"C execute {diagram.index('M')},0")
    assert ap(game, "W") == 5 + gain


@pytest.mark.parametrize(
    ("witness", "die", "points"),
    [
        (guardsman(), MISS, 5),
        (ogryn(), HIT, 5),
        (terminator(EAST), HIT, 4),
        (guardsman(side="stealers"), HIT, 0),
        *[(unit(name, EAST), HIT, 5) for name in OFFICERS],
    ],
)
def test_a_miss_gives_nothing_and_officers_allies_and_enemies_gain_nothing(witness, die, points):
    game = overseen("WC.M", W=witness)
    before = ap(game, "W")
    rolling(game, [die], "C execute 3,0")
    assert (ap(game, "W"), ap(game, "C")) == (points or before, 4)


def test_a_man_who_has_finished_may_use_the_point_and_it_is_for_this_turn_only():
    game = overseen("....WC.M", W=guardsman(WEST))
    play(game, "W move 3,0")
    rolling(game, [HIT], "C execute 7,0", "W move 2,0")
    assert (ap(game, "W"), legal(game, "W move")) == (0, set())
    end_phases(game, 2)
    assert ap(game, "W") == 5


def test_to_wound_an_ogryn_inspires_nobody():
    game = overseen("WC.M", M=ogryn(), W=guardsman())
    rolling(game, [6], "C execute 3,0")
    assert (wounds(game, "M"), ap(game, "W")) == (1, 5)
