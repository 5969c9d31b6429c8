import json

import pytest

import hulkcore
from tests.game import samples
from tests.support import EAST, WEST, blip, flamer, genestealer, play, position, terminator

SHOWING = {"blip_drawn", "command_points_drawn", "command_points_shown", "converted", "game_over"}


def standing(game):
    """The views, but for the counters that never go back."""
    views = [game.view(seat) for seat in samples.SEATS]
    return [{**view, "version": None, "seq": None, "may_undo": None} for view in views]


def assert_refused(game):
    before = game.record()
    with pytest.raises(hulkcore.IllegalAction) as caught:
        game.undo()
    assert caught.value.code == ("game_over" if game.is_over else "cannot_undo")
    assert game.view(None)["may_undo"] is None
    assert game.record() == before


@pytest.fixture
def game():
    return position("M.....+.", cp=2, M=terminator(EAST))


def test_several_actions_are_taken_back_one_by_one_and_across_saves(game):
    earlier = []
    for action in ("M move 1,0", "M move 2,0", "M turn north", "M overwatch"):
        earlier.append(standing(game))
        game.apply(action)
    while earlier:
        game = hulkcore.replay(json.loads(json.dumps(game.record())))
        assert game.view(None)["may_undo"] == "marines"
        game.undo()
        assert standing(game) == earlier.pop()
    assert_refused(game)
    hulkcore.verify(game.record())


def test_an_undo_is_recorded_so_that_nothing_goes_back(game):
    (moved,) = game.apply("M move 1,0")
    (undone,) = game.undo()
    assert (undone["type"], undone["seq"], game.version) == ("undone", moved["seq"] + 1, 2)
    assert undone["action"] == {"type": "move", "piece": "M", "to": [1, 0]}
    assert game.record()["actions"] == [undone["action"], {"type": "undo"}]


def test_nothing_can_be_taken_back_at_the_start(game):
    assert_refused(game)


def test_a_roll_is_final_and_so_is_all_before_it(game):
    play(game, "M move 1,0", "M shoot 6,0")
    assert_refused(game)
    play(game, "M move 2,0")
    game.undo()
    assert_refused(game)


def test_a_reveal_is_final():
    game = position("M+B", M=terminator(EAST), B=blip(1))
    play(game, "M open_door 1,0")
    assert_refused(game)


def test_a_flame_that_catches_nobody_can_be_taken_back():
    game = position("F...", sections="aabb", F=flamer(EAST))
    before = standing(game)
    play(game, "F flame 2,0")
    game.undo()
    assert standing(game) == before


def test_an_action_is_final_once_the_other_seat_has_acted():
    game = position("M...G", turn_of="stealers", M=terminator(EAST), G=genestealer(WEST))
    play(game, "G move 3,0", "pass")
    assert game.undo()[0]["side"] == "marines"
    assert_refused(game)


def test_a_timeout_is_final(game):
    play(game, "M move 1,0")
    game.timeout()
    assert_refused(game)


def test_in_random_games_undo_is_refused_exactly_after_a_roll_draw_or_reveal():
    tried = {True: 0, False: 0}
    for seed in range(20):
        before = seq = None
        for game in samples.walk(samples.crowded(seed), seed, 60):
            if before is not None:
                is_final = any(
                    event.get("dice") or event["type"] in SHOWING or event.get("unit") == "blip"
                    for event in game.events(None, after=seq)
                )
                tried[is_final] += 1
                assert (game.view(None)["may_undo"] is None) == is_final
                if not is_final:
                    twin = game.__copy__()
                    twin.undo()
                    assert standing(twin) == before
            before, seq = standing(game), game.view(None)["seq"]
    assert min(tried.values()) > 100


@pytest.mark.parametrize("text", ["M move 5,0", "M shoot 6,0", "X overwatch"])
def test_a_saved_run_that_no_longer_plays_cannot_be_undone(game, text):
    play(game, "M move 1,0", "M move 2,0")
    record = game.record()
    record["undo"]["actions"][0] = hulkcore.parse_action(text)
    with pytest.raises(hulkcore.IllegalAction, match="no longer play"):
        hulkcore.replay(record).undo()
