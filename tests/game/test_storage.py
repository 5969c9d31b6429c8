"""What a server asks of a game beyond its public members."""

import copy
import gc
import json
import pickle
import tracemalloc

import pytest

import hulkcore
from hulkcore.content import scenario
from hulkcore.game import internals, storage
from tests.content import largest
from tests.game import samples
from tests.harness import checks, crowds
from tests.support import EAST, WEST, blip, flamer, genestealer, mission, play, terminator


def hidden(count=1, cp=1, seed="true seed", dice=None):
    given = mission("M.+B\n.###", M=terminator(EAST), B=blip(count), cp=cp)
    return hulkcore.Game(given, seed=seed, dice=dice)


def containers(data):
    if isinstance(data, dict | list):
        yield data
        for part in data.values() if isinstance(data, dict) else data:
            yield from containers(part)


@pytest.mark.parametrize("step", samples.STEPS)
@pytest.mark.parametrize("seat", [None, *samples.SEATS])
def test_a_resample_looks_the_same_to_its_seat_and_plays_on(step, seat):
    game = samples.at_step(step)
    before, twin = game.record(), internals.resampled(game, seat, 1)
    assert twin.view(seat) == game.view(seat) | {"may_undo": None}
    assert twin.events(seat) == []
    assert samples.played(twin, 1, 10).version > game.version
    assert game.record() == before


@pytest.mark.parametrize(
    ("seat", "other"),
    [("marines", {"count": 3}), ("stealers", {"cp": 6}), (None, {"count": 3, "cp": 6})],
)
def test_resamples_of_twin_games_are_alike_in_every_public_member(seat, other):
    def public(game):
        state = pickle.dumps(game.state)
        return checks.all_views(game), game.mission, game.seed_hash, state, repr(game)

    games = hidden(), hidden(seed="another", dice=[6], **other)
    for seed in range(10):
        twins = [internals.resampled(game, seat, seed) for game in games]
        assert public(twins[0]) == public(twins[1])
        assert twins[0].apply("M shoot 2,0") == twins[1].apply("M shoot 2,0")


def test_a_spectator_knows_neither_secret():
    twins = [internals.resampled(hidden(), None, seed) for seed in range(100)]
    assert {twin.view("stealers")["pieces"][1]["count"] for twin in twins} == {1, 2, 3}
    drawn = {twin.view("marines")["command_points"]["marines"]["drawn"] for twin in twins}
    assert drawn == {1, 2, 3, 4, 5, 6}


def test_a_resample_has_no_record_to_show_a_ready_position_even_at_its_start():
    with pytest.raises(hulkcore.InvalidRecord, match="without its history"):
        internals.resampled(hidden(), "marines", 1).record()


def test_a_resamples_pickle_holds_none_of_the_true_secrets():
    twins = [internals.resampled(each, None, 1) for each in (hidden(), hidden(3, 6, "another"))]
    assert pickle.dumps(twins[0]) == pickle.dumps(twins[1])
    assert pickle.loads(pickle.dumps(twins[0])).view("stealers") == twins[0].view("stealers")


def test_a_resample_cannot_undo_its_way_to_the_truth():
    game = hidden()
    play(game, "M move 1,0")
    with pytest.raises(hulkcore.IllegalAction, match="no action to take back"):
        internals.resampled(game, "marines", 1).undo()


def test_the_bots_seed_follows_from_the_secret_and_the_version():
    game = hidden()
    seeds = [internals.bot_seed(each) for each in (game, hidden(count=3), hidden(seed="another"))]
    play(game, "M move 1,0")
    assert seeds[0] == seeds[1]
    assert len({*seeds, internals.bot_seed(game), internals.seed(game)}) == 4
    assert internals.seed(game) == "true seed"


def test_a_game_resumed_like_an_earlier_one_plays_and_undoes_alike():
    early, late = hidden(dice=[1, 2]), hidden(dice=[1, 2])
    play(late, "M shoot 2,0", "M move 1,0", "M turn north")
    resumed = storage.resume_like(early, json.loads(json.dumps(storage.checkpoint(late))))
    for game in (late, resumed):
        game.undo()
        play(game, "M shoot 2,0")
    assert storage.checkpoint(resumed) == storage.checkpoint(late)
    assert early.version == 0


@pytest.mark.parametrize("is_cached", [True, False])
def test_resuming_keeps_a_mission_its_options_and_its_secrets_apart_from_others(is_cached):
    games = [hidden(count=2), hidden(count=3)]
    games += [hulkcore.Game("decoy", options={"max_turns": turns}) for turns in (1, 2)]
    for game in games:
        header, checkpoint = json.loads(
            json.dumps([storage.header(game), storage.checkpoint(game)])
        )
        if not is_cached:
            scenario.clear_caches()
        resumed = storage.resume(header, checkpoint)
        assert storage.header(resumed) == header
        assert checks.all_views(resumed) == checks.all_views(game)


def test_a_damaged_checkpoint_is_refused():
    game = hidden()
    checkpoint = storage.checkpoint(game)
    checkpoint["position"]["pieces"][0]["ap"] = 9
    with pytest.raises(hulkcore.InvalidRecord, match="M has impossible action points"):
        storage.resume_like(game, checkpoint)


def test_no_public_answer_shares_a_part_with_the_game_its_mission_or_itself():
    given = hulkcore.load_mission(crowds.crowd(3))
    given["areas"] = {name: {"squares": [given["doors"][0]["at"].copy()]} for name in "xy"} | given[
        "areas"
    ]
    scenario.clear_caches()
    game = hulkcore.Game(given, seed=3)
    game = next(each for each in samples.walk(game, 3) if each.view(None)["may_undo"])

    def answers():
        loaded = hulkcore.load_mission(game.mission)
        return [game.record(), game.mission, game.view("marines"), game.events(None), loaded]

    expected = copy.deepcopy(answers())
    parts = list(containers([given, *answers()]))
    assert len(set(map(id, parts))) == len(parts)
    for part in parts:
        part.clear()
    assert answers() == expected
    assert internals.mission(game) == game.mission


@pytest.mark.parametrize("make", [lambda: "defend", largest.mission], ids=["defend", "largest"])
def test_the_footprint_is_near_what_the_allocator_counts(make):
    given = make()
    hulkcore.Game("decoy")  # so that the rule set is not counted
    scenario.clear_caches()
    tracemalloc.start()
    try:
        game = hulkcore.Game(given)
        storage.checkpoint(game), game.view(None), game.legal_actions()
        gc.collect()
        counted = tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
    assert 0.7 < internals.footprint(game) / counted < 1.5


@pytest.mark.parametrize("name", hulkcore.mission_names())
def test_no_built_in_mission_is_large(name):
    assert not internals.is_large(hulkcore.Game(name))


def corridor(length=32, pieces=(), **keys):
    placed = [each | {"at": [x, 0]} for x, each in enumerate([terminator(EAST), *pieces])]
    return {"board": ["a" * length], "start": {"pieces": placed}, **keys}


KILLS = {"type": "kills", "side": "marines", "at_least": 9}
ROOM = corridor(board=["aaa"] * 3)


@pytest.mark.parametrize(
    "given",
    [
        corridor(board=["a" * 10] * 10),
        corridor(board=["ab" * 10, "#"] * 30),
        corridor(board=["a" * 13, "a#" * 7] * 6),
        corridor(pieces=[terminator(EAST)] * 30),
        corridor(pieces=[flamer(EAST)] * 8),
        corridor(board=["a" * 20, "#"] * 8, blips={"bag": {"1": 150}, "per_turn": 1})
        | {"entries": [{"name": "A", "onto": [9, 2], "heading": "north"}]},
        corridor(objects=[{"name": f"o{n}", "at": [n, 0]} for n in range(4)]),
        corridor(victory=[{"winner": "marines", "reason": "won", "when": [KILLS] * 20}] * 3),
        ROOM | {"doors": [{"at": [n % 3, n // 3]} for n in range(1, 9)]},
    ],
    ids=["open", "long", "pillars", "marines", "flamers", "blips", "objects", "endings", "doors"],
)
def test_a_mission_is_large_if_it_is_so_in_any_one_way(given):
    assert not internals.is_large(hulkcore.Game(corridor(20, [genestealer(WEST)])))
    assert internals.is_large(hulkcore.Game(given))


@pytest.mark.parametrize("name", ["defend", "the-choir", "the-thin-line", "engage-and-destroy"])
def test_the_previews_of_a_listing_are_those_of_each_action(name):
    game = hulkcore.Game(name, seed=1)
    bot = hulkcore.bots.create("heuristic", seed=1)
    for _ in range(40):
        assert internals.previewed(game) == [(a, game.preview(a)) for a in game.legal_actions()]
        game.apply(bot.choose(game))


def test_listed_actions_share_nothing_with_each_other_or_a_later_listing():
    game = hidden()
    parts = list(containers([game.legal_actions(), game.legal_actions()]))
    assert len(set(map(id, parts))) == len(parts) > 10
