"""Play many games of one mission, and count what was checked."""

import contextlib
import json
import random
from collections import Counter
from typing import NamedTuple

import hulkcore
from hulkcore.game import internals
from hulkcore.game.progress import Setup
from hulkcore.game.state import position_of
from hulkcore.rules import actions
from hulkcore.rules.terms import Kind
from tests.harness import checks, covens, lineup, odds, secrecy, usage
from tests.harness.looks import attempt, has_terrain


class Plan(NamedTuple):
    """Every game gets the quick checks at `points` random points and at its end.

    At the first of those points it is also saved and resumed, and checked for secrecy.
    """

    games: int
    points: int = 8
    thorough_every: int = 20
    """One game in so many gets every check at that point."""
    stepwise_every: int = 200
    """One in so many is played through Game, with the quick checks after every action."""
    steps: int = 10**9
    """After so many, the rest of such a game is played like the others."""
    alike: int = 20
    """So many games in a row have the same options, and the same generated position."""
    watched_steps: int = 0
    """One of each such run is played for so many actions, to count the units and weapons used."""
    max_turns: int | None = None
    seed: int = 0
    first: int = 0


_THOROUGH_SHARE_OF_STEPS = 0.005
_THOROUGH_SHARE_OF_NEW_DECISIONS = 0.3
_SHARE_OF_INTERRUPTIONS = 0.04
_SHARE_OF_REACTIONS_DECLINED = 0.6
"""A marine who reacts comes off overwatch, so uniform play would hardly ever see it fire."""
_LAST_RESORTS = {Kind.END_TURN, Kind.SELF_DESTRUCT, Kind.DETONATE, Kind.EXIT, Kind.CANCEL_OVERWATCH}
_WEIGHT_OF_A_LAST_RESORT = 0.02
_WEIGHT_OF_A_CAST = 2


def run(plan, name, ruleset):
    """Returns a Counter of what was done. A game depends on its number, and not on the others."""
    done, model = Counter(), None
    limit = {"max_turns": plan.max_turns} if plan.max_turns else {}
    for number in range(plan.first, plan.first + plan.games):
        seed = f"{plan.seed}/{number}"
        rng = random.Random(seed)
        with naming(name, ruleset, plan, number):
            if model is None or number % plan.alike == 0:
                model = lineup.game(name, ruleset, f"{plan.seed}/{number // plan.alike}", **limit)
            game = _like(model, seed)
            if plan.watched_steps and number % plan.alike == 0:
                _play_watched(_like(model, seed), rng, done, plan.watched_steps)
            if number % plan.stepwise_every == 0:
                _play_stepwise(game, rng, done, plan.steps)
            last = _play_sampled(game, rng, done, plan, (number + 1) % plan.thorough_every == 0)
        done["games"] += 1
        done["games with teams"] += len(game.seats) > len(internals.scenario(game).names.sides)
        done[f"ending: {last.result['winner'] or 'draw'}, {last.result['reason']}"] += 1
    return done


def _like(model, seed):
    """A new game, without reading the mission again."""
    game = hulkcore.Game.__new__(hulkcore.Game)
    game._begin(Setup(internals.scenario(model), seed, True, ()))
    return game


@contextlib.contextmanager
def naming(name, ruleset, plan, number):
    try:
        yield
    except Exception as error:
        again = f"--ruleset {ruleset} --seed {plan.seed} --first {number} --games 1 {name}"
        error.add_note(f"To play it again, keep the other flags and give: {again}")
        raise


def _play_sampled(start, rng, done, plan, is_thorough):
    """A playout with the same seed and fewer steps stops at a point of the same game."""
    seed, end = rng.getrandbits(60), start.state
    length = end.playout(seed)
    for point in range(plan.points):
        state, steps = start.state, rng.randint(0, length)
        assert state.playout(seed, steps) == steps
        game = checks.game_at(start, state)
        if point == 0 and is_thorough:
            checks.thorough(game, rng)
            done["thorough checks"] += 1
        else:
            checks.quick(game, state)
            if point == 0:
                checks.saves_and_secrets(game, state, rng)
        done["checks of saves and secrets"] += point == 0
    game = checks.game_at(start, end)
    checks.quick(game, end)
    assert game.is_over
    done["quick checks"] += plan.points + 1
    done["actions"] += length
    return game


def _play_watched(game, rng, done, steps):
    """With no check but of the events, so that many games can be afforded."""
    rules, played = internals.scenario(game).ruleset, Counter()
    pieces = {}
    while not game.is_over and game.version < steps:
        state = game.state
        eager = usage.seldom_chosen(state, rng)
        action = state.decode(rng.choice(eager) if eager else _chosen(state, rng, played))
        if "piece" in action and action["piece"] not in pieces:
            pieces |= {piece["id"]: piece for piece in game.view(None)["pieces"]}
        done.update(usage.count(rules, pieces, action, game.apply(action)))
        done["actions"] += 1
    secrecy.events_are_sound(game, 0)


def _play_stepwise(game, rng, done, steps):
    seq, played, previewed, met = 0, Counter(), Counter(), set()
    while True:
        state = game.state
        checks.quick(game, state)
        secrecy.events_are_sound(game, seq)
        events = game.events(None, seq)
        done.update(f"event: {event['type']}" for event in events)
        done.update(covens.powers_used(events))
        done["quick checks"] += 1
        seq, step = internals.seq(game), position_of(state).doing.step
        share = _THOROUGH_SHARE_OF_STEPS if step in met else _THOROUGH_SHARE_OF_NEW_DECISIONS
        if game.is_over or rng.random() < share:
            checks.thorough(checks.game_at(game, state), rng)
            done["thorough checks"] += 1
        elif step not in met:
            checks.saves_and_secrets(game, state, rng, twin_steps=1)
            done["checks of saves and secrets"] += 1
        met.add(step)
        if game.is_over or game.version == steps:
            break
        done.update([f"decision: {game.decision}", "actions"])
        if has_terrain(game):
            action = _chosen(state, rng, previewed)
            done["previews"] += odds.preview_agrees(game, state, action)
        _step(game, state, rng, played)
    record = json.loads(json.dumps(game.record()))
    hulkcore.verify(record)
    done.update(f"action: {action['type']}" for action in record["actions"])
    done["games checked at every step"] += 1


def _step(game, state, rng, played):
    if rng.random() < _SHARE_OF_INTERRUPTIONS:
        attempt(rng.choice([game.undo, game.undo, game.timeout]))
    elif game.decision == "react" and rng.random() < _SHARE_OF_REACTIONS_DECLINED:
        checks.apply_and_check_undo(game, {"type": "pass"})
    else:
        checks.apply_and_check_undo(game, state.decode(_chosen(state, rng, played)))


def _chosen(state, rng, played):
    """By kind, and the more readily the less that kind has been played. Else few are ever seen."""
    by_kind = {}
    for action in state.legal_actions():
        by_kind.setdefault(actions.kind(action), []).append(action)
    weights = [
        _WEIGHT_OF_A_LAST_RESORT if kind in _LAST_RESORTS else max(1 / (1 + played[kind]), 0.1)
        for kind in by_kind
    ]
    if Kind.CAST in by_kind:
        weights[list(by_kind).index(Kind.CAST)] = _WEIGHT_OF_A_CAST
    (kind,) = rng.choices(list(by_kind), weights)
    played[kind] += 1
    if kind == Kind.CAST:  # by card, or those with many targets would crowd out the rest
        card = rng.choice(sorted(set(map(actions.number, by_kind[kind]))))
        return rng.choice([each for each in by_kind[kind] if actions.number(each) == card])
    return rng.choice(by_kind[kind])
