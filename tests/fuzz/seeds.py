"""The inputs that each fuzzer starts from: the project's own data, and games played from it."""

import json
import random
from pathlib import Path

import hulkcore
from hulkcore.game import internals, storage
from tests.content import random_rules
from tests.fuzz import scenes, scripts
from tests.rosters.helpers import random_roster

_ROOT = Path(__file__).parents[2]
_DRAWN = 30
_LONGEST_HISTORY = 40


def missions():
    yield from _files("hulkcore/*/data/missions/*", "examples/missions/*")
    for game in scenes.every():
        yield _json(storage.header(game)["mission"])
    for game in filter(None, map(random_rules.game, range(_DRAWN // 3))):
        yield _json(storage.header(game)["mission"])


def rulesets():
    yield from _files("hulkcore/content/data/rulesets/*", "examples/rulesets/*")
    for text in _files("hulkcore/content/data/armies/*"):
        yield b'extends = "bible"\n' + text
    for text in _files("hulkcore/epic/data/cards/*"):
        yield b'extends = "epic"\n' + text
    catalogue = hulkcore.epic.catalogue(hulkcore.Game(hulkcore.epic.mission_names()[0]))
    for part in ("units", "weapons", "sizes"):
        yield _json({"extends": "epic", part: catalogue[part]})
    for seed in range(_DRAWN):
        yield _json(random_rules.house_rules(random.Random(seed)))


def rosters():
    yield from _files("examples/rosters/*")
    for seed in range(_DRAWN):
        yield _json(random_roster(random.Random(seed)))


def records():
    yield from _files("tests/fixtures/*record.json")
    for game in scenes.every():
        if game.version <= _LONGEST_HISTORY:
            yield _json(game.record())


def positions():
    for game in scenes.every():
        yield _json({"header": storage.header(game), "checkpoint": storage.checkpoint(game)})
        yield _json({"mission": game.mission, "view": game.view(game.to_act)})
        if internals.has_state(game):
            yield _json({"state": game.state.__reduce__()[1][0]})


def action_texts():
    for game in scenes.every():
        kinds = {action["type"]: action for action in game.legal_actions()}
        yield b"\n".join([scripts.opening(game), *map(_json, kinds.values())])


def int_actions():
    return map(scripts.opening, scenes.of_space_hulk())


def _files(*patterns):
    return [path.read_bytes() for pattern in patterns for path in sorted(_ROOT.glob(pattern))]


def _json(data):
    return json.dumps(data).encode()
