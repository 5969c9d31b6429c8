"""An input for each kind of fault that the fuzzers have found. They need no atheris."""

import pytest

import hulkcore
from hulkcore.game import storage
from tests.fuzz import scenes
from tests.game import samples
from tests.harness import lineup

RHINOS = [
    {"id": "i1", "side": "imperial", "unit": "rhino", "at": [20, 40], "order": "advance"},
    {"id": "r1", "side": "rebel", "unit": "rhino", "at": [20, 10], "order": "advance"},
]
ON_THE_MOVE = {"ruleset": "epic", "start": {"phase": "movement", "pieces": RHINOS}}
BLIND = {"kind": "blind", "x": 500, "y": 500}
OVERHANGING = {"id": "b1", "shape": "cross", "x": 5600, "y": 128, "facing": 0, "height": 400}
TRAVEL = {"piece": "i1", "travelled": 0, "ending": "stop", "target": ""}


def test_a_replay_shows_both_hands_of_cards():
    game = lineup.game("psychic", "bible", 1)
    hands = hulkcore.Playback(game.record()).view("all")["psychic"]["hands"]
    for seat in game.seats:
        own = game.view(seat["name"])["psychic"]["hands"][seat["side"]]
        assert own["cards"]
        assert hands[seat["side"]] == own


def test_an_empty_table_of_an_epic_mission_is_written():
    mission = hulkcore.load_mission(ON_THE_MOVE | {"rules": {}})
    assert hulkcore.parse_mission(hulkcore.format_mission(mission)) == mission


def loaders(game, change):
    """Each way to load a position of Epic, with that change made to it."""
    record, view = game.record(), game.view(game.to_act)
    change(record["position"])
    change(view["bookkeeping"])
    yield lambda: hulkcore.replay(record)
    yield lambda: storage.resume(record, record)
    yield lambda: hulkcore.Game.from_view(game.mission, view)


def is_refused(game, change, words):
    for load in loaders(game, change):
        with pytest.raises((hulkcore.InvalidRecord, hulkcore.InvalidArgument), match=words):
            load()


@pytest.mark.parametrize(
    "step",
    [
        ["fire_segment", "", {}],
        ["buy", "rebel", {}],
        ["begin_move", "", {}],
        ["deploy", "rebel", {"pieces": ["r4"], "zone": {"edge": 12}}],
        ["travel", "rebel", {**TRAVEL, "stops": [[2000, 4000, 0]]}],
        ["travel", "imperial", {**TRAVEL, "stops": [[2000, 4000, 0, 0, 0, 0]]}],
        ["travel", "rebel", {**TRAVEL, "stops": [[2000, 4000, -135, 0, 0, 0]]}],
        ["travel", "rebel", {**TRAVEL, "stops": [[2000, 4000, 0, 0, 0, 9000]]}],
    ],
    ids=lambda step: step[0],
)
def test_an_epic_step_that_is_still_to_come_is_checked(step):
    game = hulkcore.Game(ON_THE_MOVE, seed=1)
    is_refused(game, lambda saved: saved["agenda"].insert(1, step), f"step {step[0]} does not fit")


def test_an_epic_agenda_cannot_run_out():
    game = hulkcore.Game(ON_THE_MOVE, seed=1)
    is_refused(game, lambda saved: saved["agenda"].pop(0), "lead to no later phase")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda saved: saved["markers"].append(BLIND | {"id": "k9,1"}), "an id is not a name"),
        (lambda saved: saved["detachments"][0].update(force=3), "no force of the mission"),
        (lambda saved: saved.update(active="nobody"), "a stranger is firing"),
        (lambda saved: saved["buildings"].append(OVERHANGING), "b1 is off the table"),
        (lambda saved: saved.update(waiting=[]), "its decision does not fit"),
        (lambda saved: saved["detachments"][0].update(order="charge"), "decision does not fit"),
    ],
    ids=["id", "force", "active", "building", "nobody waits", "not its segment"],
)
def test_an_epic_position_agrees_with_itself(change, words):
    is_refused(hulkcore.Game(ON_THE_MOVE, seed=1), change, words)


def test_a_saved_epic_building_cannot_have_the_id_of_a_piece_to_come():
    building = OVERHANGING | {"id": "r99", "y": 5000}
    game = hulkcore.Game("engage-and-destroy", seed=1)
    is_refused(game, lambda saved: saved["buildings"].append(building), "has a piece's id")


def test_an_epic_counter_cannot_hide_the_enemy():
    is_not_resumed(unveiling(), lambda saved: hiding(saved).update(side="rebel"), "hides the enemy")


def test_an_epic_counter_cannot_hide_those_who_are_being_revealed():
    def change(saved):
        stand = saved["agenda"][-1][2]["pieces"][0]
        holder = next(each for each in saved["detachments"] if stand in each["pieces"])
        hiding(saved).update(detachment=holder["id"])

    is_not_resumed(unveiling(), change, "step deploy does not fit")


def unveiling():
    """A game in which one counter's troops are being set down, while others stay hidden."""
    for game in scenes.of_epic():
        saved = game.record()["position"]
        if saved["agenda"] and "counter" in saved["agenda"][-1][2].get("zone", ()):
            return game
    raise LookupError


def hiding(saved):
    return next(each for each in saved["counters"] if each.get("detachment"))


def waiting(saved, step):
    return next(frame for frame in saved["agenda"] if frame["step"] == step)


def asked_about(saved):
    return next(piece for piece in saved["pieces"] if piece["slot"] == saved["doing"]["piece"])


@pytest.mark.parametrize(
    ("step", "change", "words"),
    [
        ("keep", lambda saved: saved["host"]["armies"][0].update(hand=0), "step keep"),
        ("substitute", lambda saved: saved["conversion"].update(origin=[3, 1]), "closed door"),
        ("substitute", lambda saved: saved["conversion"].update(ap=-6), "impossible points"),
        ("assail", lambda saved: saved["doing"].update(piece=saved["active"]), "step assail"),
        ("scan", lambda saved: saved["doing"].update(square=[1, 1]), "has no answer"),
        ("hold_fire", lambda saved: waiting(saved, "snap_fire").update(piece=None), "its piece"),
        ("aura", lambda saved: waiting(saved, "end_cast").update(step="retreat"), "its piece"),
        ("aura", lambda saved: waiting(saved, "end_cast").update(step="substitute"), "waiting"),
        ("inspire", lambda saved: saved["agenda"][0].update(side="none"), "start_side_turn"),
        ("free_shot", lambda saved: saved["doing"].update(step="last_stand"), "other rules"),
        ("aura", lambda saved: waiting(saved, "aftermath").update(step="shout"), "other rules"),
        ("hold_fire", lambda saved: waiting(saved, "snap_fire").update(step="template"), "square"),
        ("channel", lambda saved: saved["agenda"].insert(1, saved["doing"]), "fight is astray"),
        ("breed", lambda saved: saved["conversion"].update(origin=None, entry=None), "nowhere"),
        ("hold_fire", lambda saved: waiting(saved, "commitments").update(side="stealers"), "react"),
        ("lay_ambush", lambda saved: saved["doing"].update(step="ambush"), "no ambush"),
        ("deploy", lambda saved: asked_about(saved).update(count=5), "a blip's count"),
    ],
)
def test_a_checkpoint_that_play_could_not_go_on_from(step, change, words):
    is_not_resumed(samples.at_step(step), change, words)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda saved: saved["items"][0].update(carrier=saved["pieces"][1]["slot"]), "carries"),
        (lambda saved: saved["pieces"][1]["kit"].update(assaulted=1), "nobody counts"),
    ],
)
def test_a_checkpoint_that_would_go_wrong_when_a_piece_is_removed(change, words):
    marine = {"id": "M", "unit": "terminator", "at": [0, 0], "facing": "west"}
    mission = {
        "ruleset": "marshall",
        "board": "aaaa",
        "objects": [{"name": "cat", "carrier": "M"}],
        "start": {"pieces": [marine, {"unit": "blip", "at": [3, 0], "count": 1}]},
    }
    is_not_resumed(hulkcore.Game(mission, seed=1), change, words)


def is_not_resumed(game, change, words):
    record = game.record()
    storage.resume(record, record)
    change(record["position"])
    with pytest.raises(hulkcore.InvalidRecord, match=f"position: .*{words}"):
        storage.resume(record, record)
