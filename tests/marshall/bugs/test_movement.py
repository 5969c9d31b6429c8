"""Steps, turns and corners."""

import pytest

from tests.marshall.bugs.helpers import BUGS, bug_turn, position, unit
from tests.rules.helpers import cost
from tests.support import (
    EAST,
    NORTH,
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

ROOM = "...\n.X.\n..."


def step_costs(game):
    """Row by row, with `-` where it cannot step."""
    moves = legal(game, "X move")

    def mark(move):
        return str(cost(game, move)) if move in moves else "-"

    return " ".join("".join(mark(f"X move {x},{y}") for x in range(3)) for y in range(3))


@pytest.mark.rule("marshall.move", "marshall.ap-table")
@pytest.mark.parametrize(
    ("mover", "side", "costs"),
    [
        (terminator(NORTH), "marines", "111 --- 222"),
        (unit("techmarine", NORTH), "marines", "111 2-2 222"),
        (blip(), "stealers", "111 1-1 111"),
        *((unit(name, NORTH), "stealers", "111 2-2 222") for name in BUGS),
    ],
    ids=lambda value: value["unit"] if isinstance(value, dict) else "",
)
def test_the_cost_of_a_step_depends_on_its_direction(mover, side, costs):
    assert step_costs(position(ROOM, X=mover, turn_of=side)) == costs


@pytest.mark.rule("marshall.move")
@pytest.mark.parametrize("to", ["0,0", "2,1", "1,2"])
def test_a_step_keeps_the_facing(to):
    game = bug_turn(ROOM, X=genestealer(NORTH))
    play(game, f"X move {to}")
    assert piece(game, "X")["facing"] == NORTH


@pytest.mark.rule("marshall.move")
@pytest.mark.parametrize(
    ("diagram", "others", "code"),
    [
        ("M#.", {}, "no_floor"),
        ("M+.", {}, "door_in_the_way"),
        ("MX.", {"X": terminator(EAST)}, "occupied"),
        ("MX.", {"X": genestealer(EAST)}, "occupied"),
    ],
)
def test_nothing_moves_into_or_through_a_wall_a_door_or_a_piece(diagram, others, code):
    game = position(diagram, M=terminator(EAST), **others)
    assert (refusal(game, "M move 1,0"), refusal(game, "M move 2,0")) == (code, "not_adjacent")


@pytest.mark.rule("marshall.move")
@pytest.mark.parametrize("facing", [EAST, WEST], ids=["forward", "backward"])
@pytest.mark.parametrize(
    ("diagram", "code"),
    [
        ("M.\n..", None),
        ("M/\n..", None),
        ("MA\n..", None),
        ("M.\nA.", None),
        ("M#\n..", "cuts_corner"),
        ("M.\n#.", "cuts_corner"),
        ("M+\n..", "cuts_corner"),
        ("ME\n..", "cuts_corner"),
        ("M.\nE.", "cuts_corner"),
        ("MA\nB.", "diagonal_blocked"),
        ("MA\n#.", "diagonal_blocked"),
    ],
)
def test_a_diagonal_step_may_cut_the_corner_of_one_friend_and_of_nothing_else(
    diagram, code, facing
):
    for ours, theirs, side in [
        (terminator, genestealer, "marines"),
        (genestealer, terminator, "stealers"),
    ]:
        cast = {"A": ours(EAST), "B": ours(EAST), "E": theirs(EAST)}
        others = {name: cast[name] for name in cast if name in diagram}
        game = position(diagram, M=ours(facing), turn_of=side, **others)
        assert ("M move 1,1" in legal(game)) == (code is None)
        assert code is None or refusal(game, "M move 1,1") == code


@pytest.mark.rule("marshall.move")
def test_a_blip_cuts_no_corner_either_and_is_a_friend_to_a_bug():
    assert refusal(bug_turn("B#\n..", B=blip()), "B move 1,1") == "cuts_corner"
    assert "G move 1,1" in legal(bug_turn("GB\n..", G=genestealer(EAST), B=blip()))


@pytest.mark.rule("marshall.move")
def test_a_shot_on_the_move_is_traced_from_where_the_step_ends():
    game = position("M..\n#.G", M=terminator(EAST), G=genestealer(WEST))
    play(game, "M move 1,0")
    assert cost(game, "M shoot 2,1") == 0
    play(game, "M move 2,0")
    assert refusal(game, "M shoot 2,1") == "out_of_arc"


@pytest.mark.rule("marshall.trait.free-turn", "marshall.ap-table")
@pytest.mark.parametrize("name", BUGS)
def test_a_bug_turns_a_quarter_for_nothing_only_after_a_step(name):
    game = bug_turn("G.", G=unit(name, EAST))
    assert [cost(game, f"G turn {way}") for way in ("north", "south", "west")] == [1, 1, 1]
    play(game, "G move 1,0")
    assert [cost(game, f"G turn {way}") for way in ("north", "south", "west")] == [0, 0, 1]


@pytest.mark.rule("marshall.trait.free-turn", "marshall.ap-table")
def test_two_quarter_turns_after_a_step_cost_as_much_as_a_half_turn():
    game = bug_turn("G.", G=genestealer(EAST))
    play(game, "G move 1,0", "G turn north", "G turn west")
    assert (piece(game, "G")["ap"], cost(game, "G turn south")) == (4, 1)


@pytest.mark.rule("marshall.ap-table")
@pytest.mark.parametrize(
    ("model", "side", "costs"),
    [(genestealer, "stealers", [1, 0, 1]), (terminator, "marines", [1, 1, 1])],
)
def test_so_do_two_quarter_turns_on_the_spot(model, side, costs):
    game = position("X", X=model(EAST), turn_of=side)
    for way, points in zip(("north", "west", "south"), costs, strict=True):
        assert cost(game, f"X turn {way}") == points
        play(game, f"X turn {way}")


@pytest.mark.rule("marshall.ap-table")
@pytest.mark.parametrize(
    "earlier",
    [
        ["G turn west"],
        ["G turn west", "G turn north", "G open_door 0,0"],
        ["G turn north", "end_turn", "end_turn"],
    ],
    ids=["a half turn", "something between", "another phase"],
)
def test_nothing_else_pays_for_a_quarter_turn_in_advance(earlier):
    game = bug_turn("+\nG", G=genestealer(EAST))
    play(game, *earlier)
    assert min(cost(game, turn) for turn in legal(game, "G turn")) == 1


@pytest.mark.rule("marshall.trait.free-turn")
@pytest.mark.parametrize(
    ("action", "rolls"), [("open_door 2,0", ()), ("assault 2,0", (1, 1, 1)), ("shoot 2,0", (1, 2))]
)
def test_no_other_action_earns_a_free_turn(action, rolls):
    game = bug_turn("G.+", G=unit("warrior", EAST))
    with dice(game, *rolls):
        play(game, "G move 1,0", f"G {action}")
    assert cost(game, "G turn north") == 1


@pytest.mark.rule("marshall.trait.free-turn")
def test_the_last_step_earns_its_turn_too_but_it_cannot_be_kept():
    game = bug_turn("G......\nH......", G=genestealer(EAST), H=genestealer(EAST))
    play(game, *(f"G move {x},0" for x in range(1, 7)))
    assert legal(game, "G") == {"G turn north", "G turn south"}
    play(game, "H move 1,1")
    assert not legal(game, "G")
    play(game, "end_turn", "end_turn")
    assert cost(game, "H turn north") == 1
