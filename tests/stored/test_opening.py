"""What `writing` has kept opens whole, as each seat last saw it, and plays on."""

import gzip
import json
import pickle

import pytest

import hulkcore
from tests.api.support import Table, serving
from tests.api.test_old_database import holds
from tests.stored.writing import FOLDER

RELEASES = sorted(path.name for path in FOLDER.iterdir())
KEPT = sorted(
    (path.parent.name, path.name.partition(".")[0]) for path in FOLDER.glob("*/*.record.json.gz")
)
FURTHER_ACTIONS = 10


def unpacked(release, name):
    return gzip.decompress((FOLDER / release / f"{name}.gz").read_bytes())


def read(release, name):
    return json.loads(unpacked(release, name))


def views_then(release, name):
    views = read(release, f"{name}.views.json")
    for view in views.values():
        del view["bookkeeping"]
    return views


def play_on(game):
    bot = hulkcore.bots.create("random", seed=1)
    while not game.is_over:
        yield (action := bot.choose(game))
        game.apply(action)


def test_every_rule_set_is_kept():
    kept = {read(release, f"{name}.record.json")["ruleset"] for release, name in KEPT}
    assert kept == {*hulkcore.ruleset_names(), "epic"}


@pytest.mark.parametrize(("release", "name"), KEPT)
def test_a_record(release, name):
    record = read(release, f"{name}.record.json")
    game = hulkcore.replay(record)
    for key in ("mission", "options", "seed", "actions", "events"):
        assert holds(game.record()[key], record[key])
    for seat, view in views_then(release, name).items():
        assert holds(game.view(seat), view)
    assert list(play_on(game))
    assert hulkcore.replay(game.record()).result == game.result


@pytest.mark.parametrize(("release", "name"), KEPT)
def test_a_position(release, name):
    position = pickle.loads(unpacked(release, f"{name}.position.pickle"))
    is_a_game = isinstance(position, hulkcore.Game)
    for player, (seat, view) in enumerate(views_then(release, name).items()):
        of_history = ("version", "seq", "seed_chosen", "may_undo")
        of_position = {key: value for key, value in view.items() if key not in of_history}
        assert holds(position.view(seat if is_a_game else player), of_position)
    assert list(play_on(position)) if is_a_game else position.playout(1)


@pytest.mark.parametrize("release", RELEASES)
def test_a_database(release, tmp_path):
    path = tmp_path / "games.db"
    path.write_bytes(unpacked(release, "games.db"))
    with serving(f"sqlite:///{path}") as client:
        for name, game in read(release, "games.json").items():
            table = Table(client, game["id"], game["tokens"])
            for seat, view in views_then(release, name).items():
                assert holds(table.view(seat), view)
            then = read(release, f"{name}.record.json")
            further = zip(play_on(hulkcore.replay(then)), range(FURTHER_ACTIONS), strict=False)
            actions = [action for action, _ in further]
            table.play(*actions)
            table.post("/resign", table.view()["to_act"])
            now = table.get("/record").json
            assert now["actions"][: then["version"] + len(actions)] == then["actions"] + actions
            assert holds(now["events"][: then["seq"]], then["events"])
