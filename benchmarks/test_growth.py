"""Ten times the board, the pieces and the length of the game, as ratios to the usual size.

A ratio of rates is 1 for work that does not grow, and 0.1 for work that grows in proportion.
The pieces are multiplied on the large board, since the usual one has no room for them.
"""

import copy
import functools
import gc
import random
import tracemalloc

import pytest

import hulkcore
from benchmarks import decks, positions
from benchmarks.conftest import FEW_ROUNDS
from hulkcore.content import scenario
from hulkcore.game.state import position_of
from hulkcore.kernels import flat

TIMES = 10
SIZES = {
    "board": ({"board": TIMES}, {}),
    "pieces": ({"board": TIMES, "pieces": TIMES}, {"board": TIMES}),
}
"""The large, and the usual."""

LEVEL, IN_PROPORTION = 0.5, 1 / TIMES
_FOR_ONE_ACTION = (positions.applying, positions.listing, positions.previewing)
_LAST_ACTIONS = 300
_SEEKS = 10

each_size = pytest.mark.parametrize("what", SIZES)
each_layout = pytest.mark.parametrize("ruleset", ["1e", "bible"])
"""The one has the compact state, and the other has arrays by square too."""


@pytest.fixture
def grown(compare):
    return lambda name, large, usual, target: compare(
        name, large, "the usual size", usual, target, FEW_ROUNDS
    )


def loading(mission):
    def run():
        scenario.clear_caches()
        return len([hulkcore.Game(mission)])

    return run


@each_size
@each_layout
def test_loading(grown, what, ruleset):
    large, usual = (loading(decks.mission(ruleset=ruleset, **size)) for size in SIZES[what])
    grown(f"{what} x{TIMES}, {ruleset}: missions loaded", large, usual, IN_PROPORTION)


@each_size
@each_layout
@pytest.mark.parametrize("name", positions.WORKLOADS)
def test_a_battle(grown, what, ruleset, name):
    workload = positions.WORKLOADS[name]
    large, usual = (workload(decks.battle(ruleset=ruleset, **size)) for size in SIZES[what])
    target = LEVEL if workload in _FOR_ONE_ACTION else IN_PROPORTION
    grown(f"{what} x{TIMES}, {ruleset}: {name}", large, usual, target)


def recording(game):
    return lambda: len(game.record()["actions"])


def replaying(game):
    record = game.record()
    return lambda: hulkcore.replay(record).version


def first_seeking(game):
    """To the last moment but one, for which all the game is played again."""
    record = game.record()
    return lambda: hulkcore.Playback(record).view(None, game.version - 1)["version"]


def seeking(game):
    """To moments at random, once all have been reached."""
    playback, choose = hulkcore.Playback(game.record()), random.Random(1).randrange
    assert playback.parting is None
    return lambda: len([playback.view(None, choose(game.version)) for _ in range(_SEEKS)])


def _begun_again(record):
    return hulkcore.Game(record["mission"], seed=record["seed"], options=record["options"])


@functools.cache
def _last_positions(game):
    """Each with all its history."""
    record, played = game.record(), []
    again = _begun_again(record)
    for action in record["actions"]:
        if game.version - again.version <= _LAST_ACTIONS:
            played.append((copy.copy(again), action))
        again.apply(action)
    return played


def _late(workload):
    return lambda game: workload(_last_positions(game))


OVER_A_GAME = {
    "last actions applied": _late(positions.applying),
    "last actions listed": _late(positions.listing),
    "last views": _late(positions.viewing),
    "last playout steps": _late(positions.playing_out),
    "actions recorded": recording,
    "actions replayed": replaying,
    "actions in a Playback's first seek": first_seeking,
    "a Playback's later seeks": seeking,
}


@pytest.mark.parametrize("name", OVER_A_GAME)
def test_a_long_game(grown, name):
    long, usual = (OVER_A_GAME[name](decks.patrol(length)) for length in (TIMES, 1))
    grown(f"length x{TIMES}: {name}", long, usual, LEVEL)


def bytes_of(game):
    """The mission's tables are shared, and so are no part of a game's own memory."""
    record, position = game.record(), position_of(game.state)
    state = len(flat.block_bytes(position))
    hulkcore.replay(record)  # so that its mission is cached
    gc.collect()
    tracemalloc.start()
    again = _begun_again(record)
    for action in record["actions"]:
        again.apply(action)
    gc.collect()
    own, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return {"state": state, "tables": flat.held_bytes(position) - state, "Game": own}


def note_memory(note, title, large, usual):
    sizes = bytes_of(large), bytes_of(usual)
    parts = (
        f"{part} {held / 1000:,.1f} KB ({held / sizes[1][part]:.1f} x)"
        for part, held in sizes[0].items()
    )
    actions = f"{large.version:,} actions ({large.version / usual.version:.1f} x)"
    note(f"memory, {title}: {', '.join(parts)}, with {actions}")


def _fought(**size):
    game = hulkcore.Game(decks.mission(**size), seed=1)
    for _, action in decks.battle(**size):
        game.apply(action)
    return game


@each_size
@each_layout
def test_the_memory_of_a_battle(note, what, ruleset):
    games = (_fought(ruleset=ruleset, **size) for size in SIZES[what])
    note_memory(note, f"{what} x{TIMES}, {ruleset}", *games)


def test_the_memory_of_a_long_game(note):
    note_memory(note, f"length x{TIMES}", decks.patrol(TIMES), decks.patrol(1))
