"""`Playback`: each moment of a record is the game as it stood then."""

import json
import random
from pathlib import Path

import pytest

import hulkcore
from tests.game import samples
from tests.support import EAST, WEST, blip, genestealer, mission, play, terminator

FIXTURES = Path(__file__).parents[1] / "fixtures"
SECRET_TEAMS = {"marine_seats": 2, "stealer_seats": 2, "open_command_points": False}


def watched(name, **keys):
    """A record, and the views that each seat had while it was played."""
    game = hulkcore.Game(name, seed=3, **keys)
    seats = [None, *(seat["name"] for seat in game.seats)]
    seen = [{seat: game.view(seat) for seat in seats} for _ in samples.walk(game, 3, 230)]
    return game.record(), [*seen, {seat: game.view(seat) for seat in seats}]


@pytest.fixture(
    scope="module",
    params=[
        ("rescue", {}),
        ("decoy", {"ruleset": {"extends": "2e", "units": {"terminator": {"ap": 5}}}}),
        ("the-brood-throne", {"options": SECRET_TEAMS}),
    ],
    ids=["1e", "house rules", "teams"],
)
def game(request):
    return watched(request.param[0], **request.param[1])


@pytest.fixture
def duel():
    drawn = mission("M...G+B", cp=4, M=terminator(EAST), G=genestealer(WEST), B=blip(3))
    game = hulkcore.Game(drawn, seed=1, dice=[1, 2, 6, 6])
    play(game, "M move 1,0")
    game.undo()
    play(game, "M shoot 4,0", "end_turn", "end_turn", "M shoot 4,0")
    game.resign("stealers")
    return game.record()


def test_each_seat_sees_what_it_saw_then(game):
    record, seen = game
    playback = hulkcore.Playback(record)
    for seat in seen[0]:
        assert list(playback.views(seat)) == [views[seat] for views in seen]
    assert playback.parting is None


def test_moments_come_in_any_order(game):
    record, seen = game
    playback = hulkcore.Playback(record)
    for version in random.Random(1).choices(range(len(seen)), k=40):
        assert playback.view(None, version) == seen[version][None]
    assert list(playback.views(None, len(seen) - 2)) == [views[None] for views in seen[-2:]]


def test_with_all_shown_each_secret_is_as_its_owner_saw_it(game):
    record, seen = game
    playback = hulkcore.Playback(record)
    marines, *_, stealers = (seat["name"] for seat in playback.seats)
    for shown, views in zip(playback.views("all"), seen, strict=True):
        secrets = {
            "pieces": views[stealers]["pieces"],
            "command_points": views[marines]["command_points"],
        }
        assert shown == views[None] | secrets
    assert any(views[stealers]["pieces"] != views[None]["pieces"] for views in seen)
    assert playback.events("all") == record["events"]
    assert playback.events("all", after=5) == record["events"][5:]
    assert playback.events(marines) == hulkcore.replay(record).events(marines)


def test_an_undo_and_a_resignation_are_moments(duel):
    views = list(hulkcore.Playback(duel).views(None))
    assert [view["pieces"][0]["at"] for view in views[:3]] == [[0, 0], [1, 0], [0, 0]]
    assert [view["result"] is None for view in views] == [True] * 7 + [False]


@pytest.mark.parametrize(
    ("change", "first_lost", "reason"),
    [
        (lambda record: record.update(dice=[1, 2, 1, 2]), 6, "after actions[5]: 'dice' is [6, 6]"),
        (lambda record: record["actions"][2].update(at=[0, 0]), 3, "actions[2] is refused"),
        (lambda record: record["events"][0].update(turn=9), 0, "after the set-up"),
        (lambda record: record.update(events=[], seq=0), 0, "more events than the record has"),
        (lambda record: record.update(dice_used=0), 7, "the recorded `dice_used`"),
    ],
)
def test_a_record_is_shown_as_far_as_the_rules_agree_and_then_its_end(
    duel, change, first_lost, reason
):
    change(duel)
    playback = hulkcore.Playback(duel)
    assert [view["version"] for view in playback.views("all")] == [*range(first_lost), 7]
    assert playback.parting["version"] == first_lost
    assert reason in playback.parting["reason"]
    assert playback.view("marines") == hulkcore.replay(duel).view("marines")
    assert playback.events("all") == duel["events"]
    for lost in range(first_lost, 7):
        with pytest.raises(hulkcore.InvalidRecord, match=f"at moment {first_lost}"):
            playback.view(None, lost)


@pytest.mark.parametrize("name", ["finished-record.json", "interrupted-record.json"])
def test_the_first_release_s_records_are_shown(name):
    record = json.loads((FIXTURES / name).read_text(encoding="utf-8"))
    first, *_, last = hulkcore.Playback(record).views("all")
    assert (first["version"], last["version"]) == (0, record["version"])
    assert last["result"] == record["result"]


@pytest.mark.parametrize("version", [-1, 8, 1.0, True, "1"])
def test_a_moment_that_never_was_is_refused_at_once(duel, version):
    playback = hulkcore.Playback(duel)
    for ask in (playback.view, playback.views):
        with pytest.raises(hulkcore.InvalidArgument, match="moments are 0 to 7"):
            ask(None, version)


def test_a_wrong_seat_is_refused_at_once(duel):
    with pytest.raises(hulkcore.InvalidArgument, match="did you mean 'marines'"):
        hulkcore.Playback(duel).views("marine")
