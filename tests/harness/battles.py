"""Play many games of one Epic scenario between bots, and count what was checked."""

import json
import random
from collections import Counter

import hulkcore
from hulkcore import bots, epic
from hulkcore.epic.content.terms import SIDES
from tests.harness import battle_checks as checks
from tests.harness import runs

RULESET = "epic"
PAIRINGS = (
    ("heuristic", "random"),
    ("random", "heuristic"),
    ("heuristic", "heuristic"),
    ("random", "easy"),
)
"""The games take these in turn. Only the last has interruptions, so the others give scores."""
_SHARE_OF_DEFAULTS, _SHARE_OF_UNDOING = 0.1, 0.02
_STEPS_FOR_A_POINT = 100
"""A game gets the quick checks at about `points` of so many steps."""
_SHARE_OF_FIRST_MEETINGS = 0.3
_SHARE_WITH_ALL_BUILDINGS = 0.7


def any_options(name, seed):
    """Every option but the turn limit, at random. Forces can be bought only with points."""
    rng, game = random.Random(f"options {seed}"), epic.Game(name)
    known = epic.catalogue(game)["options"]
    flags = [key for key in known if "maximum" not in known[key]]
    options = {key: rng.random() < 0.5 for key in flags if key not in game.mission.get("rules", {})}
    options["buy_forces"] &= all("points" in army for army in game.mission["sides"].values())
    if rng.random() > _SHARE_WITH_ALL_BUILDINGS:
        options["buildings"] = rng.randint(0, known["buildings"]["maximum"])
    return options


def run(plan, name, ruleset=RULESET):
    """Returns a Counter of what was done. A game depends on its number, and not on the others."""
    done = Counter()
    limit = {"max_turns": plan.max_turns} if plan.max_turns else {}
    for number in range(plan.first, plan.first + plan.games):
        seed, pairing = f"{plan.seed}/{number}", PAIRINGS[number % len(PAIRINGS)]
        with runs.naming(name, ruleset, plan, number):
            game = hulkcore.Game(name, seed=seed, options=any_options(name, seed) | limit)
            _play(game, pairing, seed, done, plan, number % plan.stepwise_every == 0)
        winner = game.result["winner"] or "draw"
        done["games"] += 1
        done[f"ending: {winner}, {game.result['reason']}"] += 1
        done[f"score: {' v '.join(pairing)}, {winner}"] += 1
    return done


def _play(game, pairing, seed, done, plan, is_stepwise):
    rng, met = random.Random(seed), set()
    players = {
        side: bots.create(name, seed=f"{seed}/{side}")
        for side, name in zip(SIDES, pairing, strict=True)
    }
    while not game.is_over:
        is_watched = is_stepwise and game.version < plan.steps
        if is_watched or rng.random() < plan.points / _STEPS_FOR_A_POINT:
            checks.quick(game)
            done["quick checks"] += 1
        # Rare decisions would hardly ever be met by sampling the steps alone.
        is_new = game.decision not in met and rng.random() < _SHARE_OF_FIRST_MEETINGS
        if is_new or rng.random() < plan.points / _STEPS_FOR_A_POINT / plan.thorough_every:
            checks.thorough(game, rng)
            done.update(["thorough checks", "checks of saves and secrets"])
        met.add(game.decision)
        done.update([f"decision: {game.decision}", "actions"])
        _step(game, players[game.to_act], rng, is_interrupted=pairing == PAIRINGS[-1])
    checks.quick(game)
    checks.events_keep_secrets(game)
    done.update(f"event: {event['type']}" for event in game.events(None))
    done["games checked at every step"] += is_stepwise
    if is_stepwise or rng.random() < 1 / plan.thorough_every:
        hulkcore.verify(json.loads(json.dumps(game.record())))


def _step(game, player, rng, is_interrupted):
    if is_interrupted and rng.random() < _SHARE_OF_DEFAULTS:
        game.apply(bots.default_action(game))
    elif is_interrupted and rng.random() < _SHARE_OF_UNDOING and game.view(None)["may_undo"]:
        game.undo()
    else:
        game.apply(player.choose(game))
