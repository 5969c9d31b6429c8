"""What each fuzzer of a document does with its bytes. Any exception is a fault."""

import json
import random
import tempfile
import zlib
from pathlib import Path

import hulkcore
from hulkcore import InvalidArgument, InvalidMission, InvalidRecord
from hulkcore.content import files, rulesets
from hulkcore.game import engines, record_files, storage
from hulkcore.game import state as states
from tests.fuzz import scenes
from tests.fuzz.playing import play, refusable, search

_STEPS_FROM_THE_START = 25
_MISSIONS_FOR_A_ROSTER = ("suicide-mission", "exterminate", "rescue", "defend", "training-hold")


def mission(data):
    loaded = None
    with refusable(InvalidMission):
        loaded = hulkcore.parse_mission(data)
    if loaded:
        again = hulkcore.parse_mission(hulkcore.format_mission(loaded))
        assert again == loaded, "it does not read back as it was written"
        game = hulkcore.Game(loaded, seed=1)
        game._repr_svg_()
        play(game, _rng(data), _STEPS_FROM_THE_START)


def ruleset(data):
    game = None
    with tempfile.TemporaryDirectory() as folder, refusable(InvalidMission):
        path = Path(folder, "rules")
        path.write_bytes(data)
        if other := engines.of_ruleset(path):
            units = other.missions.scenario("engage-and-destroy", path, None).cards.units
            source = scenes.battle(_rng(data), list(units))
        else:
            units = rulesets.check(path).units
            models = [name for name, unit in units.items() if unit.becomes is None]
            named = [name for name in models if name.encode() in data]
            source = scenes.skirmish(_rng(data), named * len(models) + models)
        with refusable(InvalidArgument):  # its default for an option may not suit the mission
            game = hulkcore.Game(source, ruleset=path, seed=1)
    if game:
        play(game, _rng(data), _STEPS_FROM_THE_START)


def roster(data):
    rng, fielded = _rng(data), None
    report = hulkcore.check_roster(data)
    json.dumps(report, allow_nan=False, ensure_ascii=False).encode()
    with refusable(hulkcore.InvalidRoster):
        side = rng.choice(["marines", "stealers"])
        fielded = hulkcore.field_roster(data, rng.choice(_MISSIONS_FOR_A_ROSTER), side=side)
    if fielded:
        assert not report["faults"], "a faulty roster was fielded"
        play(hulkcore.Game(fielded, seed=1), rng)


def record(data):
    game = None
    with refusable(InvalidRecord):
        game = hulkcore.replay(saved := record_files.parse(files.decode(data)))
    if game:
        with refusable(InvalidRecord):
            hulkcore.verify(saved)
        with refusable(InvalidRecord):
            hulkcore.Playback(saved).view("all", game.version // 2)
        play(game, _rng(data))


def position(data):
    """The keys of its JSON say which kind of saved position it is."""
    try:
        saved = json.loads(data)
    except (ValueError, RecursionError):
        return
    game = state = None
    match saved:
        case {"header": header, "checkpoint": checkpoint}:
            with refusable(InvalidRecord):
                game = storage.resume(header, checkpoint)
        case {"mission": source, "view": view}:
            with refusable(InvalidArgument, InvalidMission):
                game = hulkcore.Game.from_view(source, view, seed=1)
        case {"state": payload}:
            with refusable(InvalidRecord):
                state = states._unpickle(payload)
    if game:
        play(game, _rng(data))
    if state:
        search(state, len(state.returns()), _rng(data))


def _rng(data):
    return random.Random(zlib.crc32(data))
