"""The Biovore, and its Spore Mines."""

import pytest

from tests.marshall.bugs.helpers import bug_turn, gunner, hiding, position, unit, units
from tests.rules.helpers import ids
from tests.support import EAST, WEST, dice, genestealer, legal, piece, play, refusal, terminator

BIOVORE, MINE = unit("biovore", WEST), unit("spore-mine", WEST)
SPORES = pytest.mark.rule("marshall.trait.spores", "marshall.unit.biovore")
EXPLODES = pytest.mark.rule("marshall.trait.explodes", "marshall.unit.spore-mine")


@SPORES
@pytest.mark.parametrize(("roll", "mines"), [(4, 0), (5, 1), (6, 1)])
def test_a_try_costs_three_points_and_succeeds_on_a_five(roll, mines):
    game = bug_turn("V.", V=BIOVORE)
    with dice(game, roll):
        play(game, "V spawn 1,0")
    assert (units(game).count("spore-mine"), piece(game, "V")["ap"]) == (mines, 1)


@SPORES
def test_the_mine_goes_on_any_free_square_beside_it():
    game = bug_turn(".+..\nGV..\n#...", V=BIOVORE, G=genestealer(WEST))
    assert legal(game, "V spawn") == {f"V spawn {to}" for to in ("2,0", "2,1", "2,2", "1,2", "0,0")}


@SPORES
def test_there_is_one_try_in_a_turn():
    game = bug_turn("V.", V=BIOVORE)
    with dice(game, 1):
        play(game, "V spawn 1,0")
    assert refusal(game, "V spawn 1,0") == "already_used"
    play(game, "end_turn", "end_turn")
    assert "V spawn 1,0" in legal(game)


@SPORES
def test_a_new_mine_waits_for_the_next_turn():
    game = bug_turn("V..", V=BIOVORE)
    with dice(game, 5):
        play(game, "V spawn 1,0", "s2 face east")
    assert not legal(game, "s2")
    play(game, "end_turn", "end_turn")
    assert (piece(game, "s2")["ap"], "s2 move 2,0" in legal(game)) == (4, True)


@SPORES
@pytest.mark.rule("marshall.unit.spore-mine")
@pytest.mark.parametrize(
    ("biovores", "mines", "may_spawn"), [(1, 2, True), (1, 3, False), (2, 5, True), (2, 6, False)]
)
def test_there_are_at_most_three_mines_for_each_biovore(biovores, mines, may_spawn):
    cast = {f"V{x}": BIOVORE | {"at": [x, 0]} for x in range(biovores)}
    cast |= {f"S{x}": MINE | {"at": [x, 2]} for x in range(mines)}
    game = bug_turn("......\n......\n......", **cast)
    assert ("V0 spawn 0,1" in legal(game)) == may_spawn


@EXPLODES
def test_a_mine_dies_and_kills_friend_or_foe_on_a_four_in_the_four_squares_beside_it():
    game = bug_turn(
        "DA..\nBSGE\n.C..",
        S=MINE,
        **{name: terminator(WEST) for name in "ABCD"},
        G=genestealer(WEST),
        E=genestealer(WEST),
    )
    assert game.preview("S detonate")["cost"] == 1
    with dice(game, 3, 4, 1, 6):
        play(game, "S detonate")
    assert ids(game) == ["A", "C", "D", "E"]


@EXPLODES
@pytest.mark.parametrize(
    ("marine", "action", "rolls"),
    [
        (terminator(EAST), "shoot 1,0", (6, 1)),
        (terminator(EAST), "assault 1,0", (1,)),
        (gunner("hand-flamer", EAST), "flame 1,0", (2,)),
    ],
)
def test_a_mine_that_is_killed_explodes_too(marine, action, rolls):
    game = position("MSG", M=marine, S=MINE, G=genestealer(WEST))
    with dice(game, *rolls, 3, 4):
        play(game, f"M {action}")
    assert ids(game) == ["M"]


@EXPLODES
def test_a_mine_shot_on_overwatch_can_take_the_watcher_with_it():
    game = bug_turn("M.S", M=terminator(EAST, overwatch=True), S=MINE, cp=3)
    with dice(game, 6, 1, 4):
        play(game, "S move 1,0")
    assert (ids(game), game.decision) == ([], "act")


@EXPLODES
def test_one_mine_sets_off_the_next():
    game = bug_turn("MTS", M=terminator(WEST), S=MINE, T=MINE)
    with dice(game, 4, 4):
        play(game, "S detonate")
    assert ids(game) == []


@EXPLODES
@SPORES
@pytest.mark.parametrize(
    ("beside", "rolls"),
    [(BIOVORE, ()), (hiding("biovore"), (4,)), (unit("hive-tyrant", WEST), (4,))],
    ids=["biovore", "its blip", "tyrant"],
)
def test_only_a_biovore_is_immune(beside, rolls):
    game = bug_turn("SX", S=MINE, X=beside)
    with dice(game, *rolls):
        play(game, "S detonate")
    assert ids(game) == ([] if rolls else ["X"])
