"""Forfeits, the seed's hash, and what someone who runs a game for others could forge."""

import json

import pytest

import hulkcore
from tests.game import samples
from tests.game.test_fixtures import read
from tests.support import EAST, WEST, genestealer, mission, play, terminator

HASH_OF_ABC = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
"""The example of the SHA-256 standard."""
DUEL = mission("M...G", M=terminator(EAST), G=genestealer(WEST), cp=None)


def duel(seed="abc", dice=None):
    game = hulkcore.Game(DUEL, seed=seed, dice=dice)
    play(game, "M shoot 4,0")
    game.forfeit("stealers")
    return json.loads(json.dumps(game.record()))


def event(record, kind):
    return next(each for each in record["events"] if each["type"] == kind)


@pytest.mark.parametrize("step", samples.STEPS)
@pytest.mark.parametrize(("loser", "winner"), [samples.SEATS, samples.SEATS[::-1]])
def test_either_seat_may_forfeit_at_any_decision(step, loser, winner):
    game = samples.at_step(step)
    assert [each["type"] for each in game.forfeit(loser)] == ["game_over"]
    record = json.loads(json.dumps(game.record()))
    assert hulkcore.replay(record).result == {"winner": winner, "reason": "forfeit"}
    assert record["actions"][-1] == {"type": "forfeit", "seat": loser}
    hulkcore.verify(record, game.seed_hash)


def test_a_spectator_cannot_forfeit_and_nobody_can_twice():
    game = hulkcore.Game(DUEL)
    with pytest.raises(hulkcore.InvalidArgument, match="a spectator cannot forfeit"):
        game.forfeit(None)
    with pytest.raises(hulkcore.MalformedAction):
        game.apply({"type": "forfeit", "seat": "stealers"})
    game.forfeit("marines")
    with pytest.raises(hulkcore.IllegalAction, match="over"):
        game.forfeit("stealers")


def test_a_mission_may_have_forfeit_as_its_own_reason():
    when = {"type": "kills", "side": "marines", "at_least": 1}
    given = DUEL | {"victory": [{"winner": "marines", "reason": "forfeit", "when": when}]}
    won, abandoned = (hulkcore.Game(given, dice=[6, 6]) for _ in range(2))
    play(won, "M shoot 4,0")
    abandoned.forfeit("marines")
    for game, winner in ((won, "marines"), (abandoned, "stealers")):
        assert hulkcore.replay(game.record()).result == {"winner": winner, "reason": "forfeit"}
        hulkcore.verify(game.record())


@pytest.mark.parametrize(
    ("seed", "expected"),
    [
        ("abc", HASH_OF_ABC),
        (7, "7902699be42c8a8e46fbbb4501726517e86b22c56a189f7625a6da49081b2451"),
        ("\u00e9", "4a99557e4033c3539de2eb65472017cad5f9557f7a0625a09f1c3f6e2ba69c4c"),
    ],
)
def test_the_hash_is_that_of_sha256sum_and_is_in_no_view(seed, expected):
    game = hulkcore.Game(DUEL, seed=seed)
    assert game.seed_hash == expected
    assert expected not in json.dumps(game.view("marines"))


@pytest.mark.parametrize("given", [HASH_OF_ABC, f" {HASH_OF_ABC.upper()}\r\n"])
def test_an_honest_record_passes(given):
    assert hulkcore.verify(duel(), given) is None


@pytest.mark.parametrize("given", ["", HASH_OF_ABC[1:], HASH_OF_ABC + "0", "g" * 64])
def test_what_is_no_hash_is_refused_and_not_taken_for_none(given):
    with pytest.raises(hulkcore.InvalidArgument, match="64 hexadecimal digits"):
        hulkcore.verify(duel(), given)


def without(kind, key):
    record = duel()
    del event(record, kind)[key]
    return record


def with_a_stray_key():
    record = duel()
    event(record, "shot")["rerolled"] = None
    return record


@pytest.mark.parametrize(
    ("forge", "message"),
    [
        (lambda: duel(seed="abd"), "seed: its hash is [0-9a-f]{64}, not the one given"),
        (lambda: duel(dice=[6, 6]), "dice: they were given"),
        (lambda: without("shot", "dice"), r"after actions\[0\]: 'dice' is missing"),
        (lambda: without("command_points_drawn", "drawn"), "the set-up: 'drawn' is missing"),
        (with_a_stray_key, "'rerolled' is no key of this event"),
    ],
)
def test_a_forgery_that_follows_the_rules_fails_only_against_the_hash(forge, message):
    hulkcore.verify(forge())
    with pytest.raises(hulkcore.InvalidRecord, match=message):
        hulkcore.verify(forge(), HASH_OF_ABC)


def test_given_dice_cannot_be_hidden_afterwards():
    honest = event(duel(), "shot")["dice"]
    record = duel(dice=[die % 6 + 1 for die in honest]) | {"dice": [], "dice_used": 0}
    with pytest.raises(hulkcore.InvalidRecord, match="'dice' is"):
        hulkcore.verify(record, HASH_OF_ABC)


def test_events_cannot_be_cut_off_the_end():
    record = duel()
    record["events"].pop()
    record["seq"] -= 1
    with pytest.raises(hulkcore.InvalidRecord, match="recorded `seq`"):
        hulkcore.verify(record, HASH_OF_ABC)


def test_every_action_has_an_event_so_that_none_can_shift_the_dice_unseen():
    last = {}
    for game in samples.crowded_decisions(range(20)):
        seq = game.view(None)["seq"]
        assert seq > last.get((game.seed_hash, game.version - 1), -1)
        last[game.seed_hash, game.version] = seq


@pytest.mark.parametrize("name", ["finished-record.json", "interrupted-record.json"])
def test_the_first_release_wrote_every_key_that_a_hash_demands(name):
    record = read(name)
    assert hulkcore.verify(record, hulkcore.replay(record).seed_hash) is None
