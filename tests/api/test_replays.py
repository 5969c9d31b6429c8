"""The moments of a finished game, and of an uploaded record."""

import json

import jsonpatch
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hulkcore
from hulkcore_api import limits, patches
from tests.api.support import create, problem, serving
from tests.content.samples import changed
from tests.game import samples
from tests.support import EAST, WEST, blip, genestealer, mission, play, terminator

DUEL = mission("M...G+B", cp=4, M=terminator(EAST), G=genestealer(WEST), B=blip(3))
SCRIPT = ("M move 1,0", "M turn north", "M turn east", "M shoot 4,0", "end_turn")


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    """An upload touches no database, so one kind is enough."""
    with serving(f"sqlite:///{tmp_path_factory.mktemp('replays') / 'games.db'}") as client:
        yield client


@pytest.fixture
def record():
    game = hulkcore.Game(DUEL, seed=1, dice=[6, 6])
    play(game, *SCRIPT)
    return game.record()


def upload(client, record, headers=None, **query):
    data = record if isinstance(record, bytes) else json.dumps(record)
    return client.post("/v1/moments", data=data, query_string=query, headers=headers)


def unrolled(fetch):
    """Every view, every event, and the pages."""
    views, events, pages, start = [], [], [], 0
    while start is not None:
        pages.append(page := fetch(start).json)
        views.append(page["view"])
        for patch in page["patches"]:
            views.append(jsonpatch.apply_patch(views[-1], patch))
        events += page["events"]
        assert len(events) == views[-1]["seq"]
        start = page["next"]
    return views, events, pages


def plain(view):
    return view | {"bookkeeping": {}}


def test_a_finished_game_is_shown_as_each_seat_saw_it(client):
    table = create(client, DUEL)
    seats = (None, "marines", "stealers")
    seen = [{seat: plain(table.view(seat)) for seat in seats}]
    for action in (*SCRIPT, None):
        assert problem(table.get("/moments?seat=all", "marines")) == (409, "game_not_over")
        table.play(action) if action else table.post("/resign", "stealers")
        seen.append({seat: plain(table.view(seat)) for seat in seats})
    for seat in seats:
        query = f"&seat={seat}" if seat else ""
        views, events, (page,) = unrolled(lambda n, q=query: table.get(f"/moments?start={n}{q}"))
        assert views == [each[seat] for each in seen]
        assert events == table.get("/events", seat).json["events"]
    assert page["mission"] == table.get("/mission").json
    assert page["ruleset"] == table.get("/ruleset").json
    assert (page["version"], page["parting"]) == (6, None)
    shown = table.get("/moments?seat=all").json["view"]
    assert (shown["command_points"]["marines"]["drawn"], shown["pieces"][2]["count"]) == (4, 3)


@pytest.mark.parametrize(
    ("limit", "value", "name", "options"),
    [
        ("MOMENTS_IN_PAGE", 40, "the-brood-throne", {"marine_seats": 2}),
        ("MOMENTS_BYTES", 15_000, "ghost-signals", {}),
        ("MOMENTS_SECONDS", 0, "training-hold", {"max_turns": 1}),
    ],
)
def test_pages_join_up_whichever_limit_ends_them(desk, monkeypatch, limit, value, name, options):
    monkeypatch.setattr(limits, limit, value)
    record = samples.played(hulkcore.Game(name, seed=2, options=options), 2, 100).record()
    views, events, pages = unrolled(lambda start: upload(desk, record, seat="all", start=start))
    assert views == list(map(plain, hulkcore.Playback(record).views("all")))
    assert events == record["events"]
    assert len(pages) > 1


@pytest.mark.parametrize("page_size", [1, 4, 2000])
def test_a_record_that_the_rules_no_longer_give_jumps_to_its_end(
    desk, record, monkeypatch, page_size
):
    monkeypatch.setattr(limits, "MOMENTS_IN_PAGE", page_size)
    record["dice"] = [1, 2]
    views, events, pages = unrolled(lambda start: upload(desk, record, seat="all", start=start))
    assert [view["version"] for view in views] == [0, 1, 2, 3, 5]
    assert [piece["id"] for piece in views[-1]["pieces"]] == ["M", "B"]
    assert events == record["events"]
    assert pages[-1]["parting"]["version"] == 4
    assert "'dice' is [6, 6], but the rules give [1, 2]" in pages[-1]["parting"]["reason"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_record_is_read_however_it_was_saved(desk, record, encoding):
    resaved = json.dumps(record, indent=1).replace("\n", "\r\n").encode(encoding)
    assert upload(desk, resaved).data == upload(desk, record).data


@pytest.mark.parametrize(
    ("data", "detail"),
    [
        (b"", "it is empty"),
        (b"\r" * 2_000_000, "it is empty"),
        (b"\x89PNG\r\n\x1a\n\xff\xfe", "it is not a game record"),
        (b'{"board": "a"}', "it is a mission, not a game record"),
        (b'{"name": "package"}', "format: it is missing"),
        (b'{"format": 2}', "needs a newer hulkcore"),
        (b'{"format": 1,\n"mis', "line 2: not valid JSON"),
        (b'{"a":' * 50_000, "nested too deeply"),
        (b'{"\\ud800": 1, "\\ud800": 2}', "is given twice"),
    ],
    ids=range(9),
)
def test_what_is_no_record_is_told_so(desk, data, detail):
    reply = upload(desk, data)
    assert problem(reply) == (422, "invalid_record")
    assert detail in reply.json["detail"]


@pytest.mark.parametrize(
    "place",
    [
        *("mission", "mission.name", "ruleset", "options", "seed", "version", "position.turn"),
        *("actions.0", "actions.0.type", "actions.0.to", "events.0.type", "events.1.drawn"),
    ],
)
def test_a_damaged_record_is_shown_or_refused(desk, record, place):
    for value in (None, "\ud800", "resign", 2**70, float("nan"), [[]], {"\ud800": 1}):
        reply = upload(desk, changed(record, {place: value}), seat="marines")
        assert reply.status_code == 200 or problem(reply) == (422, "invalid_record")


@pytest.mark.parametrize(
    ("query", "code", "detail"),
    [
        ({"seat": "marine"}, "invalid_argument", "did you mean 'marines'?"),
        ({"start": 6}, "invalid_argument", "moments are 0 to 5"),
        ({"start": -1}, "invalid_request", "start"),
    ],
)
def test_a_wrong_seat_or_moment_is_named(desk, record, query, code, detail):
    reply = upload(desk, record, **query)
    assert problem(reply) == (422, code)
    assert detail in reply.json["detail"]


def test_a_record_may_be_larger_than_other_bodies(desk, record):
    assert upload(desk, json.dumps(record).encode().ljust(10_000_000)).status_code == 200
    reply = upload(desk, b" " * 10_000_001)
    assert problem(reply) == (413, "body_too_large")
    assert "10,000,000 bytes" in reply.json["detail"]


@pytest.mark.parametrize(
    ("limit", "value", "refusal"),
    [
        ("RECORD_VALUES", 100, (422, "record_too_long")),
        ("REPLAY_ACTIONS", 4, (422, "record_too_long")),
        ("REPLAY_SECONDS", -1, (422, "record_too_long")),
        ("REPLAYS_AT_ONCE", 0, (503, "server_busy")),
    ],
)
def test_the_work_is_bounded(file, record, monkeypatch, limit, value, refusal):
    monkeypatch.setattr(limits, limit, value)
    with serving(file) as client:
        assert problem(upload(client, record)) == refusal


def test_uploads_are_the_operator_s_and_replays_have_a_rate_limit(file, record):
    key = {"Authorization": "Bearer " + "k" * 16}
    with serving(file, operator_key="k" * 16, replays_per_minute=1) as client:
        assert problem(upload(client, record)) == (401, "operator_key_required")
        assert problem(upload(client, record)) == (429, "rate_limited")
        assert upload(client, record, key).status_code == 200
        assert client.get("/v1/bots").status_code == 200


DATA = st.recursive(
    st.sampled_from([None, 2, 3, "a"]),
    lambda inner: (
        st.lists(st.dictionaries(st.just("id"), inner), max_size=4)
        | st.dictionaries(st.sampled_from(["a", "b/c", "~1"]), inner)
    ),
    max_leaves=8,
)


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(DATA, DATA)
def test_a_patch_is_one_that_any_library_applies(old, new):
    old, new = {"in": old}, {"in": new}
    assert jsonpatch.apply_patch(old, patches.between(old, new)) == new


def test_a_death_is_one_change():
    pieces = [{"id": name} for name in "abcd"]
    assert patches.between(pieces, [pieces[0], *pieces[2:]]) == [{"op": "remove", "path": "/1"}]
