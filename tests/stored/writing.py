"""Keep what today's code stores, for every later release to open: python -m tests.stored.writing

It adds a numbered folder to fixtures/stored. Commit it, and never change it.
"""

import copy
import gzip
import json
import pickle
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import hulkcore
from tests.api import support

FOLDER = Path(__file__).parents[1] / "fixtures" / "stored"

HOUSE_RULES = {"extends": "2e", "rules": {"reactions": True}, "units": {"terminator": {"ap": 5}}}
GAMES = {
    "1e": {"mission": "rescue"},
    "2e": {"mission": "ghost-signals"},
    "marshall": {"mission": "the-brood-throne"},
    "bible-terrain": {"mission": "the-long-way-down"},
    "bible-cards": {"mission": "the-choir"},
    "bible-armies": {"mission": "the-spirit-stone"},
    "house-rules": {"mission": "suicide-mission", "ruleset": HOUSE_RULES},
    "epic": {"mission": "tankhunt"},
}
ACTIONS = 120


def played(settings):
    game, bot = hulkcore.Game(**settings, seed=1), hulkcore.bots.create("heuristic", seed=1)
    for _ in range(ACTIONS):
        before = copy.deepcopy(game)
        game.apply(bot.choose(game))
        if game.is_over:
            return before
    return game


def views_of(game):
    """Without `bookkeeping`, whose form may change."""
    seats = [seat["name"] for seat in game.seats]
    return {seat: game.view(seat) | {"bookkeeping": None} for seat in seats}


def served(client, settings, game):
    table = support.create(client, **settings)
    table.play(*game.record()["actions"])
    return {"id": table.id, "tokens": table.tokens}


def save(path, content):
    data = content if isinstance(content, bytes) else json.dumps(content).encode()
    path.with_name(f"{path.name}.gz").write_bytes(gzip.compress(data, mtime=0))


def write(folder, database):
    folder.mkdir(parents=True)
    tables = {}
    with support.serving(f"sqlite:///{database}") as client:
        for name, settings in GAMES.items():
            game = played(settings)
            position = game.state if "board" in game.mission else game
            save(folder / f"{name}.record.json", game.record())
            save(folder / f"{name}.position.pickle", pickle.dumps(position))
            save(folder / f"{name}.views.json", views_of(game))
            tables[name] = served(client, settings, game)
    with closing(sqlite3.connect(database)) as connection:
        connection.execute("VACUUM")
    save(folder / "games.db", database.read_bytes())
    save(folder / "games.json", tables)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        write(FOLDER / str(len(list(FOLDER.glob("*/"))) + 1), Path(scratch, "games.db"))
