"""What `render` takes, and whose secrets it shows."""

import json

import pytest

import hulkcore
from tests.pictures.reading import Picture, text
from tests.support import EAST, blip, mission, play, terminator


def hideout(count=1, cp=0):
    return mission("M...+..B", M=terminator(EAST), B=blip(count), cp=cp)


def played(**secrets):
    game = hulkcore.Game(hideout(**secrets), seed=1)
    play(game, "M move 1,0", "end_turn", "B move 6,0")
    return game


@pytest.mark.parametrize(
    ("seat", "secrets", "alike"),
    [
        ("marines", {"count": 3}, True),
        ("stealers", {"cp": 3}, True),
        (None, {"count": 3, "cp": 3}, True),
        ("marines", {"cp": 3}, False),
        ("stealers", {"count": 3}, False),
        ("all", {"cp": 3}, False),
        ("all", {"count": 3}, False),
    ],
)
def test_twins_differ_only_to_the_secret_s_owner(seat, secrets, alike):
    twins = played(), played(**secrets)
    assert (len({hulkcore.render(game, seat=seat) for game in twins}) == 1) is alike
    assert (len({hulkcore.render(g.record(), seat=seat, action=1) for g in twins}) == 1) is alike


def test_a_notebook_is_shown_no_secret():
    assert played()._repr_svg_() == played(count=3, cp=3)._repr_svg_() == hulkcore.render(played())


def test_a_mission_shows_its_secrets_only_when_asked():
    assert hulkcore.render(hideout()) == hulkcore.render(hideout(3, 4))
    picture = Picture(hulkcore.render(hideout(3, 4), seat="all"))
    assert text(picture.piece("B"), "count") == "3"
    assert "CP at the start: 4" in picture.words


def test_a_blip_that_would_convert_at_once_is_drawn_as_it_is_written():
    in_sight = mission("M..B", M=terminator(EAST), B=blip(2))
    assert Picture(hulkcore.render(in_sight)).holding("blip") == {(3, 0)}


def test_each_moment_of_a_record_is_the_game_as_it_then_was(tmp_path):
    game = hulkcore.Game(hideout(), seed=1)
    pictures = [hulkcore.render(game, seat="marines")]
    for action in ("M move 1,0", "end_turn", "end_turn", "M move 2,0"):
        game.apply(action)
        pictures.append(hulkcore.render(game, seat="marines"))
    (file := tmp_path / "game.json").write_text(json.dumps(game.record()), encoding="utf-16")
    for subject in (game, game.record(), hulkcore.Playback(game.record()), file):
        assert [hulkcore.render(subject, seat="marines", action=n) for n in range(5)] == pictures
        assert hulkcore.render(subject, seat="marines") == pictures[4]
        assert hulkcore.render(subject, seat="marines", turn=2) == pictures[3]
    assert len(set(pictures)) == 5


def test_a_turn_that_today_s_rules_have_lost_is_not_replaced_by_another():
    game = played()
    play(game, "end_turn", "M move 2,0")
    record = game.record()
    next(event for event in record["events"] if event["type"] == "moved")["to"] = [3, 0]
    assert Picture(hulkcore.render(record)).holding("unit-terminator") == {(2, 0)}
    with pytest.raises(hulkcore.InvalidRecord, match="today's rules part"):
        hulkcore.render(record, turn=2)


@pytest.mark.parametrize(
    ("subject", "keys", "problem"),
    [
        ("decoy", {"turn": 1}, "this is a mission"),
        ("decoy", {"seat": "marines"}, "nobody has a seat"),
        ("decoi", {}, "did you mean 'decoy'"),
        ("welding-detail", {"ruleset": "1e"}, "unknown unit"),
        (None, {}, "expected"),
        ({"actions": []}, {}, "format"),
        (played(), {"ruleset": "2e"}, "takes no other"),
        (played(), {"seat": "marine"}, "did you mean 'marines'"),
        (played(), {"action": 4}, "moments are 0 to 3"),
        (played(), {"turn": 2}, "ends in turn 1"),
        (played(), {"turn": "1"}, "no turn '1'"),
        (played(), {"turn": 1, "action": 1}, "not both"),
    ],
)
def test_a_wrong_argument_is_named(subject, keys, problem):
    with pytest.raises(hulkcore.HulkcoreError, match=problem):
        hulkcore.render(subject, **keys)
