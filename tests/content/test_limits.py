"""A mission may reach each limit that docs/missions.md states, and may not pass it."""

import random

import pytest

import hulkcore
from tests.content import largest
from tests.content.samples import changed, faults, only_fault, squad_mission


@pytest.mark.parametrize(
    ("path", "most"),
    [
        ("doors", 2000),
        ("exits", 2000),
        ("entries", 120),
        ("walls", 60),
        ("objects", 8),
        ("squads", 50),
        ("victory", 50),
        ("victory.0.when", 20),
        ("areas.hall.blocks", 20),
        ("squads.0.pieces", 250),
    ],
)
def test_a_list_past_its_limit_is_refused_unread(path, most):
    fault = only_fault(changed(squad_mission(), {path: ["rubbish"] * (most + 1)}))
    assert fault.endswith(f"it has {most + 1:,} items, and the limit is {most:,}")


@pytest.mark.parametrize(
    ("path", "value", "limit"),
    [
        ("board", "a" * 257, "at most 256 squares wide"),
        ("board", "a\n" * 257, "256 high"),
        ("board", ["a" * 1_000_000] * 100_000, "at most 256 squares wide"),
        ("board", ("a" * 69 + "\n") * 29, "2,001 floor squares; the limit is 2,000"),
        ("areas", {f"a{n}": {} for n in range(61)}, "at most 60"),
        ("rules", {f"a{n}": 1 for n in range(101)}, "at most 100 keys"),
        ("name", "n" * 301, "the limit is 300"),
        ("briefing", "b" * 10_001, "the limit is 10,000"),
        ("entries.0.name", "n" * 33, "up to 32"),
        ("squads.0.pieces.2.ammo", 100, "from 0 to 99"),
        # 4 marines, the bag, and the 20 genestealers that may be out at once.
        ("blips.bag", {"1": 227}, "251 pieces could be in play"),
    ],
    ids=range(11),
)
def test_a_value_past_its_limit_is_refused(path, value, limit):
    assert limit in only_fault(changed(squad_mission(), {path: value}))


def test_a_file_may_have_a_million_bytes_and_no_more(tmp_path):
    path, text = tmp_path / "padded.toml", 'board = "a"\n[start]\n#'
    path.write_text(text.ljust(1_000_000, "x"))
    assert hulkcore.load_mission(path)["board"] == "a\n"
    path.write_text(text.ljust(1_000_001, "x"))
    assert only_fault(path).endswith("at most 1,000,000 bytes")


def test_reading_stops_after_500_faults():
    found = faults(changed(squad_mission(), {"doors": [0] * 2000}))
    assert found[499].startswith("doors[499]")
    assert found[500:] == ["mission: reading stopped after 500 faults"]


def test_the_largest_mission_plays_and_is_recorded():
    game = hulkcore.Game(largest.mission(), seed=1, options={"max_turns": 1})
    view = game.view(None)
    assert (len(view["pieces"]), len(view["doors"])) == (250, 2000)
    rng = random.Random(1)
    for _ in range(20):
        game.apply(rng.choice(game.legal_actions()))
    assert hulkcore.replay(game.record()).view("marines") == game.view("marines")
    state = game.state
    state.playout(1)
    assert state.is_terminal()
