"""The bag of blips, and putting them in entry areas."""

from collections import Counter

from tests.rules.helpers import asked, entry, ids, next_turn, reinforce
from tests.support import EAST, blip, dice, legal, piece, play, position, refusal, terminator


def waiting_room(areas=1, seed=1, **blips):
    """The marine is walled off, so that nothing lurks."""
    entries = [entry(0, 0, EAST, f"E{number}") for number in range(areas)]
    return position(".#M", M=terminator(EAST), entries=entries, blips=blips, seed=seed)


def counts(game):
    return [each["count"] for each in game.view("stealers")["pieces"] if each["unit"] == "blip"]


def test_blips_are_drawn_together_and_placed_one_by_one():
    game = waiting_room(areas=2, per_turn=2, bag={"2": 5})
    with dice(game):
        play(game, "end_turn")
    assert (asked(game), counts(game)) == (("stealers", "reinforce"), [2, 2])
    assert [each.get("count") for each in game.view("marines")["pieces"]] == [None] * 3
    assert legal(game) == {"b2 reinforce E0", "b2 reinforce E1"}
    assert refusal(game, "b3 reinforce E0") == "wrong_piece"
    play(game, "b2 reinforce E1", "b3 reinforce E0")
    assert [(piece(game, name)["entry"], piece(game, name)["ap"]) for name in ("b2", "b3")] == [
        ("E1", 6),
        ("E0", 6),
    ]


def test_an_area_holds_three_blips():
    game = waiting_room(areas=2, per_turn=4)
    play(game, "end_turn", *(f"b{number} reinforce E0" for number in (2, 3, 4)))
    assert legal(game) == {"b5 reinforce E1"}
    assert refusal(game, "b5 reinforce E0") == "entry_full"


def test_genestealers_in_an_area_leave_room_for_three_blips():
    game = waiting_room(per_turn=3, bag={"3": 9})
    play(game, "end_turn")
    reinforce(game)
    play(game, "b2 convert", "end_turn", "end_turn")
    assert len(reinforce(game)) == 1
    assert len(ids(game)) == 1 + 3 + 3


def test_a_blip_with_no_room_stays_in_the_bag():
    game = waiting_room(per_turn=2)
    for _ in range(3):
        next_turn(game)
    assert (len(counts(game)), game.view(None)["bag_size"]) == (3, 18)


def test_the_bag_holds_eight_1s_four_2s_and_nine_3s_and_then_nothing_is_drawn():
    game = waiting_room(areas=8, per_turn=7)
    for _ in range(4):
        next_turn(game)
    assert Counter(counts(game)) == {1: 8, 2: 4, 3: 9}


def test_the_first_draw_follows_the_mix():
    def first(seed):
        game = waiting_room(per_turn=1, seed=seed, bag={"1": 3, "3": 1})
        play(game, "end_turn")
        return counts(game)[0]

    # 150 are expected, with a standard deviation of 6.1.
    assert 125 <= Counter(map(first, range(200)))[1] <= 175


def test_discards_lie_face_up_and_refill_the_bag_only_when_it_is_empty():
    game = waiting_room(per_turn=1, bag={"2": 2})
    seen = []
    for _ in range(3):
        play(game, "end_turn")
        (name,) = reinforce(game)
        play(game, f"{name} convert", "end_turn")
        seen.append((game.view("marines")["bag_size"], game.view("marines")["discards"]["2"]))
    assert seen == [(1, 1), (0, 2), (1, 1)]


def test_the_blips_of_a_ready_position_do_not_come_from_the_bag():
    assert position("B", B=blip(3)).view(None)["bag_size"] == 21


def test_nothing_else_can_be_done_until_the_blips_are_placed():
    game = waiting_room(per_turn=1)
    play(game, "end_turn")
    assert refusal(game, "b2 convert") == refusal(game, "end_turn") == "wrong_decision"


def test_a_barred_area_has_no_room():
    game = position(
        ".M",
        M=terminator(EAST),
        entries=[entry(0, 0, EAST)],
        blips={"per_turn": 1},
        rules={"may_lurk": False},
    )
    play(game, "end_turn")
    assert (asked(game), ids(game)) == (("stealers", "act"), ["M"])


def test_a_ready_blip_without_a_count_is_dealt_one_by_the_mix():
    unknown = {f"B{x}": {"unit": "blip", "at": [x, 0]} for x in range(30)}
    game = position("." * 30, blips={"bag": {"2": 1, "3": 1}}, **unknown)
    assert set(counts(game)) == {2, 3}
