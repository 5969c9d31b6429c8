"""Real matches on this machine."""

import itertools
import json
import shutil
from pathlib import Path

import pytest

import hulkcore
from hulkcore import InvalidArgument, arena
from hulkcore.arena import folders, sources
from tests.arena.matches import PLAYERS, duel, records, untimed
from tests.arena.players import Faulty

MATCH = {"bots": {"mine": f"{PLAYERS}:Careless", "old": "heuristic"}, "missions": duel(), "seed": 5}


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    return arena.run(**MATCH, pairs=6, workers=2, out=tmp_path_factory.mktemp("whole"))


@pytest.fixture
def copy(whole):
    return Path(shutil.copytree(whole.folder, "copy"))


def test_each_seed_is_played_once_from_each_side(whole):
    by_seed = itertools.groupby(whole.games, lambda game: game["seed"])
    sides = {seed: [(game["marines"], game["stealers"]) for game in pair] for seed, pair in by_seed}
    assert list(sides.values()) == [[("mine", "old"), ("old", "mine")]] * 6


def test_each_record_follows_the_rules_to_the_listed_result(whole):
    for listed, record in zip(whole.games, records(whole), strict=True):
        game = hulkcore.Game(duel(), seed=listed["seed"])
        for action in record["actions"]:
            game.apply(action)
        assert game.result == {"winner": listed["winner"], "reason": listed["reason"]}
        assert game.version == sum(own["decisions"] for own in listed["thought"].values())
        assert hulkcore.replay(record).view(None) == game.view(None)
    assert len({game["winner"] for game in whole.games}) > 1


def test_the_folder_holds_the_report(whole):
    assert json.loads((whole.folder / "report.json").read_text()) == whole.summary()
    assert (whole.folder / "report.md").read_text() == arena.read(whole.folder).markdown()
    assert len((whole.folder / "games.csv").read_bytes().splitlines()) == 1 + 12
    assert all(bot["ms_a_decision"] > 0 for bot in whole.summary()["bots"])


def test_a_journal_cut_in_a_line_resumes_to_the_same_games_on_one_worker(whole, copy):
    lines = (copy / "results.jsonl").read_bytes().splitlines(keepends=True)
    (copy / "results.jsonl").write_bytes(b"".join(lines[:3]) + lines[3][:50])
    told = []
    resumed = arena.run(**MATCH, pairs=6, workers=1, out=copy, progress=lambda *n: told.append(n))
    assert told == [(done, 12) for done in range(3, 13)]
    assert untimed(resumed) == untimed(arena.read(copy)) == untimed(whole)
    assert records(resumed) == records(whole)


BUILT_IN = {"bots": ["random", "random"], "missions": duel(), "pairs": 1, "workers": 1}


@pytest.fixture(scope="module")
def mirror(tmp_path_factory):
    return arena.run(**BUILT_IN, records=False, out=tmp_path_factory.mktemp("mirror"))


def test_a_bot_may_meet_itself_and_records_may_be_left_out(mirror):
    assert mirror.bots == ["random", "random #2"]
    assert [game["record"] for game in mirror.games] == [None, None]
    assert not (mirror.folder / "records").exists()


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"seed": 1}, "its seed is '0'"),
        ({"timeout": 5}, "its timeout is 30"),
        ({"bots": ["random", "heuristic"]}, "its bots are random, random #2"),
        ({"bots": {"random": "random:seed=1", "random #2": "random"}}, "differs in its settings"),
        ({"missions": duel() | {"briefing": "Run."}}, "Duel differs in its rules or text"),
        ({"options": {"max_turns": 9}}, "Duel differs in its options"),
    ],
)
def test_two_matches_are_never_mixed(mirror, change, named):
    with pytest.raises(InvalidArgument, match=f"holds another match .*{named}"):
        arena.run(**BUILT_IN | change, out=mirror.folder)
    assert arena.read(mirror.folder).games == mirror.games


def test_a_folder_in_use_is_refused(mirror):
    setup = json.loads((mirror.folder / "setup.json").read_text())
    with folders.opened(mirror.folder, setup), pytest.raises(InvalidArgument, match="being played"):
        arena.run(**BUILT_IN, out=mirror.folder)


def test_a_folder_of_other_files_is_left_alone():
    Path("report.md").write_text("mine")
    with pytest.raises(InvalidArgument, match="holds files, and no match"):
        arena.run(**BUILT_IN, out=".")
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("report.md", "mine")]


def test_a_bot_whose_code_has_changed_starts_another_match(copy):
    Path("players.py").write_text(Path(PLAYERS).read_text() + "# better\n")
    bots = MATCH["bots"] | {"mine": "players.py:Careless"}
    with pytest.raises(InvalidArgument, match="mine differs in its code"):
        arena.run(**MATCH | {"bots": bots}, out=copy)


def test_a_bots_file_may_end_in_capitals():
    shutil.copy(PLAYERS, "MINE.PY")
    played = arena.run(**MATCH | {"bots": MATCH["bots"] | {"mine": "MINE.PY:Careless"}}, pairs=1)
    assert len(played.games) == 2


def test_a_built_in_bots_weights_count_as_part_of_the_engine(monkeypatch):
    weights = next(sources._PACKAGE.glob("bots/mcts/**/*.toml")).relative_to(sources._PACKAGE)
    weights.parent.mkdir(parents=True)
    monkeypatch.setattr(sources, "_PACKAGE", Path.cwd())
    before = sources.of_engine.__wrapped__()
    weights.write_text("kills = 2")
    assert sources.of_engine.__wrapped__() != before


def test_teams_play_under_another_rule_set_until_the_limit_of_actions():
    seats = {"marine_seats": 2, "stealer_seats": 2}
    report = arena.run(
        ["random", "heuristic"],
        "decoy",
        ruleset="marshall",
        options=seats,
        pairs=1,
        max_actions=60,
        workers=1,
    )
    ends = [(game["winner"], game["reason"], game["actions"]) for game in report.games]
    assert ends == [(None, "action_limit", 60)] * 2
    assert all(len(hulkcore.replay(record).seats) == 4 for record in records(report))
    assert "Drawn at the limit of 60 actions: 2." in report.markdown()


def test_a_bot_that_fails_loses_that_game_and_no_other():
    faults = {
        "raise": ("error", "KeyError: 'no plan' (players.py, line"),
        "hang": ("timeout", "it gave no answer in 3 s"),
        "die": ("exit", "its process exited with status 3"),
        "cheat": ("illegal", "9,9"),
        "babble": ("illegal", "an action is a mapping"),
    }
    missions = [duel(name) for name in [*faults, "tamper"]]
    bots = {"faulty": Faulty, "sound": "random"}
    report = arena.run(bots, missions, pairs=1, timeout=3, workers=1)
    assert len(report.games) == 12
    for game, record in zip(report.games, records(report), strict=True):
        if game["marines"] == "faulty" and game["mission"] in faults:
            kind, words = faults[game["mission"]]
            assert (game["forfeit"]["side"], game["forfeit"]["kind"]) == ("marines", kind)
            assert words in game["forfeit"]["why"]
            assert hulkcore.replay(record).result == {"winner": "stealers", "reason": "forfeit"}
        else:
            assert game["forfeit"] is None
            assert game["reason"] not in ("forfeit", "resigned")
    faulty, sound = (bot["forfeits"] for bot in report.summary()["bots"])
    counts = {kind: each["games"] for kind, each in faulty.items()}
    assert (counts, sound) == ({"error": 1, "timeout": 1, "exit": 1, "illegal": 2}, {})
    assert "KeyError: 'no plan'" in report.markdown()


def local_class():
    class Hidden:
        pass

    return Hidden


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"bots": ["random"]}, "2 to 16 bots"),
        ({"bots": "random"}, "2 to 16 bots"),
        ({"bots": ["random", "heuristc"]}, "heuristic"),
        ({"bots": ["random", "random:depth=2"]}, "depth"),
        ({"bots": ["random", "absent.py:Bot"]}, "absent.py:Bot cannot start"),
        ({"bots": ["random", hulkcore.bots.create("random")]}, "a name or a class"),
        ({"bots": ["random", local_class()]}, "other processes cannot import"),
        ({"bots": [("a", "random"), ("a", "random")]}, "two bots have the label"),
        ({"bots": {"a\n": "random", "b": "random"}}, "printable"),
        ({"missions": []}, "1 to 100 missions"),
        ({"missions": ["defend", "defend"]}, "given twice"),
        ({"options": {"turns": 3}}, "turns"),
        ({"pairs": 0}, "pairs is a whole number"),
        ({"pairs": 50_001}, "at most 100,000 games"),
        ({"timeout": float("nan")}, "timeout is above 0"),
        ({"workers": True}, "workers is a whole number"),
        ({"dask": "tcp://127.0.0.1:1"}, "workers or dask, not both"),
        ({"seed": None}, "a seed is"),
    ],
)
def test_bad_input_is_refused_before_anything_is_written(change, problem):
    with pytest.raises(hulkcore.HulkcoreError, match=problem):
        arena.run(**BUILT_IN | change)
    assert list(Path().iterdir()) == []
