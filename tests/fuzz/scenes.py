"""Games of both kinds that stand at as many different decisions as can be had quickly."""

import copy
import functools
import random

import hulkcore
from hulkcore import bots, epic
from hulkcore.content.drawing import FACINGS
from hulkcore.epic.content.terms import SIDES
from tests.fuzz import playing
from tests.game import samples
from tests.harness import armies, battles, lineup

_BATTLES, _STEPS_OF_A_BATTLE = 60, 80
_STEPS_OF_A_SCENARIO = 250
_OPTIONS = {"heroic_actions": True, "regrouping": True, "max_turns": 2}
_PIECES = 4
_ORDERS = ("first_fire", "advance", "charge")


def generated():
    """Missions with all that the built-in ones lack."""
    pairs = lineup.pairs([*lineup.GENERATED, *armies.PAIRINGS])
    return [lineup.game(name, ruleset, seed) for seed, (name, ruleset) in enumerate(pairs)]


def skirmish(rng, units):
    """A ready position of Space Hulk: some of those units in a room, and blips to come."""
    squares = rng.sample([[x, y] for x in range(4) for y in range(3)], _PIECES)
    pieces = [
        {"unit": unit, "at": at, "facing": rng.choice(FACINGS)}
        for unit, at in zip(rng.choices(units, k=_PIECES), squares, strict=True)
    ]
    return {
        "board": "aaaa\naaaabbbb\naaaa\n",
        "doors": [{"at": [4, 1]}],
        "entries": [{"name": "A", "onto": [7, 1], "heading": "west"}],
        "blips": {"per_turn": 1},
        "start": {"pieces": [*pieces, {"unit": "terminator", "at": [5, 1], "facing": "west"}]},
    }


def battle(rng, units):
    """A ready position of Epic: two lines that are near enough to charge, and a building."""
    pieces = []
    for side, y, facing in zip(SIDES, (42, 33), (0, 180), strict=True):
        for number, unit in enumerate(rng.choices(units, k=_PIECES)):
            piece = {"id": f"{side[0]}{number}", "side": side, "unit": unit, "facing": facing}
            piece["commander"] = unit == "tactical" and rng.random() < 0.5
            pieces.append(piece | {"at": [20 + 12 * number, y], "order": rng.choice(_ORDERS)})
    pieces.append({"id": "i9", "side": SIDES[0], "unit": "tactical", "at": [26, 37.5]})
    return {
        "format": 1,
        "name": "Two lines",
        "ruleset": battles.RULESET,
        "table": [120, 90],
        "buildings": [{"id": "b1", "shape": "bar", "at": [26, 37.5], "facing": 90}],
        "start": {"phase": "movement", "pieces": pieces},
    }


@functools.cache
def of_space_hulk():
    later = [samples.played(game, 0, 4) for game in generated()]
    return [*map(samples.at_step, samples.STEPS), *later]


@functools.cache
def of_epic():
    rng, found = random.Random(0), {}
    units = list(epic.catalogue(epic.Game(epic.mission_names()[0]))["units"])
    starts = [
        (battle(rng, [*units, *["tactical"] * len(units)]), _OPTIONS) for _ in range(_BATTLES)
    ]
    starts += [(name, battles.any_options(name, 1)) for name in epic.mission_names()]
    for seed, (source, options) in enumerate(starts):
        game = hulkcore.Game(source, seed=seed, options=options)
        bot = bots.create("heuristic", seed=seed)
        for _ in range(_STEPS_OF_A_SCENARIO if isinstance(source, str) else _STEPS_OF_A_BATTLE):
            if game.is_over:
                break
            steps = tuple(step.name for step in game._progress.position.agenda[-2:])
            found.setdefault(steps, copy.copy(game))
            game.apply(bot.choose(game) if rng.random() < 0.3 else playing.any_action(game, rng))
    return list(found.values())


def every():
    return of_space_hulk() + of_epic()
