import json
import pickle

import pytest

import hulkcore
from hulkcore.game import storage
from hulkcore.game.progress import History
from tests.game import samples
from tests.game.samples import nested
from tests.harness import checks
from tests.support import EAST, WEST, genestealer, mission, play, position, terminator


@pytest.fixture
def record():
    """A step, a shot that misses, a timeout and a resignation."""
    given = mission("M...G", M=terminator(EAST), G=genestealer(WEST))
    game = hulkcore.Game(given, seed=1, dice=[1, 2])
    play(game, "M move 1,0", "M shoot 4,0")
    game.timeout()
    game.resign("stealers")
    return json.loads(json.dumps(game.record()))


def test_a_record_loads_as_the_game_that_it_was(record):
    game = hulkcore.replay(record)
    assert game.record() == record
    assert (game.version, game.result) == (4, {"winner": "marines", "reason": "resigned"})
    assert record["actions"][2:] == [{"type": "timeout"}, {"type": "resign", "seat": "stealers"}]
    hulkcore.verify(record)


def test_a_mission_without_entry_areas_can_be_saved():
    game = position("M.", M=terminator(EAST))
    assert pickle.loads(pickle.dumps(game)).view(None) == game.view(None)
    assert pickle.loads(pickle.dumps(game.state)).legal_actions() == game.state.legal_actions()


@pytest.mark.parametrize("step", samples.STEPS)
def test_a_game_resigned_at_any_decision_can_be_loaded(step):
    game = samples.at_step(step)
    game.resign("marines")
    assert checks.all_views(hulkcore.replay(game.record())) == checks.all_views(game)
    hulkcore.verify(game.record())


def test_a_timeout_waits_for_the_conversion_that_is_under_way():
    pieces = {"M": terminator(EAST), "B": {"unit": "blip", "count": 2}}
    game = position("M+B.", **pieces)
    play(game, "M open_door 1,0")
    game.timeout()
    game = hulkcore.replay(game.record())
    assert (game.decision, game.view(None)["timer"]["running"]) == ("place", False)
    while game.decision != "act":
        game.apply(game.legal_actions()[0])
    assert game.to_act == "stealers"
    with pytest.raises(hulkcore.IllegalAction) as caught:
        game.timeout()
    assert caught.value.code == "no_timer"


def shot(record):
    return next(event for event in record["events"] if event["type"] == "shot")


def test_history_is_kept_where_the_rules_now_disagree_and_verify_says_where(record):
    shot(record).update(needed=5)
    record["actions"][3]["seat"] = "nobody"
    assert hulkcore.replay(record).events("marines") == record["events"]
    where = rf"event {shot(record)['seq']}, after actions\[1\]: 'needed' is 5, but the rules give 6"
    with pytest.raises(hulkcore.InvalidRecord, match=where):
        hulkcore.verify(record)


def test_verify_names_an_action_that_is_no_longer_legal(record):
    record["actions"][0]["to"] = [3, 0]
    assert hulkcore.replay(record).record() == record
    with pytest.raises(hulkcore.InvalidRecord, match=r"actions\[0\] is refused: M cannot move"):
        hulkcore.verify(record)


def test_verify_notices_another_last_position(record):
    record["position"]["pieces"][0]["facing"] = "south"
    with pytest.raises(hulkcore.InvalidRecord, match="recorded `position`"):
        hulkcore.verify(record)


def test_verify_allows_for_reworded_texts_and_keys_added_since(record):
    shot(record).update(text="Bang.")
    del shot(record)["needed"]
    hulkcore.verify(record)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda record: record.update(format=2), "needs a newer hulkcore"),
        (lambda record: record.pop("seed"), "seed: it is missing"),
        (lambda record: record["mission"].pop("board"), "mission cannot be loaded"),
        (lambda record: record["events"].pop(), "numbers of actions and events"),
        (lambda record: record["result"].update(winner="stealers"), "not that of the position"),
        (lambda record: record["position"]["pieces"][1].update(at=[1, 0]), "cannot stand at"),
        (lambda record: record["position"]["pieces"][0].update(ap=9), "M has impossible action"),
        (lambda record: record["events"][0].update(seq=True), "expected `seq` 1"),
        (lambda record: shot(record).update(text="\x1b[2J"), "not plain"),
        (lambda record: shot(record).update(hit=float("nan")), "not plain"),
        (lambda record: shot(record).update(dice=nested(1, 100_000)), "not plain"),
        (lambda record: shot(record).update(dice=nested(1000, 9)), "not plain"),
    ],
)
def test_a_faulty_record_is_refused_with_its_cause(record, change, message):
    change(record)
    with pytest.raises(hulkcore.InvalidRecord, match=message):
        hulkcore.replay(record)


def test_events_can_be_read_from_any_point(record):
    game = hulkcore.replay(record)
    for after in range(-1, record["seq"] + 2):
        assert game.events("marines", after) == record["events"][max(after, 0) :]


def test_a_game_stored_in_parts_and_resumed_at_each_step_gives_the_same_record():
    whole = samples.played(samples.crowded(2), 2, 40)
    game = samples.crowded(2)
    header, history = storage.header(game), History()
    for action in [*whole.record()["actions"], None]:
        taken, checkpoint = storage.take_history(game), storage.checkpoint(game)
        history.actions += taken.actions
        history.events += taken.events
        game = storage.resume(header, json.loads(json.dumps(checkpoint)))
        if action:
            seat = game.to_act
            assert game.apply(action) == game.events(seat, checkpoint["seq"])
    assert storage.join(header, checkpoint, history) == whole.record()
    with pytest.raises(hulkcore.InvalidRecord, match="without its history"):
        game.record()


@pytest.mark.parametrize("field", ["run_door", "run_piece", "entry", "doom"])
def test_a_field_that_an_older_record_lacks_reads_as_nothing(record, field):
    whole = json.loads(json.dumps(record))
    del record["position"]["pieces"][1][field]
    assert hulkcore.replay(record).record() == whole
