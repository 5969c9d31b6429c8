"""The ways that a rehearsal can go, where dice decide more than whether one piece lives."""

import functools
import itertools
import math
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from hulkcore.content.scenario import Scenario
from hulkcore.errors import TooManyOutcomes
from hulkcore.game import outcomes
from hulkcore.kernels import digest, flat
from hulkcore.rules import (
    charts,
    falls,
    fire,
    fixtures,
    forecast,
    malfunctions,
    rehearsal,
    squares,
    state,
    strikes,
    sweeps,
)
from hulkcore.rules.terms import DIE_FACES, Outcome, Slot, Step, Target

_MOST_WAYS = 4096
"""Dice are tried until they have this many ways to fall. Any further die is taken to show a six."""
_ROUNDING = 1e-14
_FIXED_SCORES: dict[Step, Iterable[int]] = {
    Step.MALFUNCTION: (malfunctions.SOFT_SCORE, malfunctions.ARMOURED_SCORE),
    Step.STUMBLE: (falls.KEEPS_FOOTING_ON,),
    Step.FALL: (falls.DODGED_ON, falls.SURVIVED_ON),
    Step.LAND: (falls.UPRIGHT_ON,),
    **dict.fromkeys((Step.JOLT, Step.LOB, Step.BATTER), range(1, DIE_FACES + 1)),
    **dict.fromkeys((Step.ARC_STRIKE, Step.MIND_BLAST), range(1, DIE_FACES + 1)),
}
_ROLLED = {*_FIXED_SCORES, Step.BURN, Step.BLAST, Step.SPLASH, Step.RIPOSTE}
_FOLLOWED = {Step.SAVE, Step.RIFT, Step.POTSHOT, Step.SHOUT, Step.INFERNO}
"""Their draws are followed through the rules, as are those of a volley that is played out."""


class Branch(NamedTuple):
    """Those of one rehearsal have weights that add up to 1, though one may be below zero."""

    position: state.Game
    risks: forecast.Exposure
    weight: float = 1.0
    ways: int = 1
    is_done: bool = True  # or else a player has a choice to make


def root(scenario: Scenario, g: state.Game, actor: Slot) -> Branch:
    risks = scenario.new_exposure()
    rehearsal.prepare(risks, actor)
    return Branch(g, risks)


def undivided(branch: Branch) -> Branch:
    """It never splits again: its dice show sixes, and any hit from overwatch counts as a kill."""
    return branch._replace(ways=_MOST_WAYS)


def play(
    scenario: Scenario, start: Branch, move: Callable[[state.Game, forecast.Exposure], bool]
) -> list[Branch]:
    """Make the move on a copy, and follow every roll to the end of the action or to a choice."""
    g, risks = flat.clone(start.position), flat.clone(start.risks)
    branch = Branch(g, risks, start.weight, start.ways, move(g, risks))
    if branch.is_done:
        return [branch]
    if g.doing.step == Step.SNAP_FIRE and branch.ways >= _MOST_WAYS:
        return play(scenario, branch, rehearsal.go_on)
    if g.doing.step in _FOLLOWED or (g.doing.step == Step.SNAP_FIRE and risks.volleys_are_played):
        rolls = _after_draws(scenario, branch)
        return merged([end for each in rolls for end in play(scenario, each, rehearsal.go_on)])
    if g.doing.step == Step.SNAP_FIRE:
        return _after_volley(scenario, branch)
    if g.doing.step == Step.SWEEP:
        return _after_sweep(scenario, branch)
    if g.doing.step in _ROLLED:
        rolls = list(_after_dice(scenario, branch))
        return [end for rolled in rolls for end in play(scenario, rolled, rehearsal.go_on)]
    return [branch]


def _after_draws(scenario: Scenario, branch: Branch) -> list[Branch]:
    try:
        ends = outcomes.of_step(scenario, branch.position)
    except TooManyOutcomes:
        return list(_after_dice(scenario, branch))
    return [branch._replace(position=g, weight=branch.weight * chance) for chance, g in ends]


def merged(ends: list[Branch]) -> list[Branch]:
    """Those that have come to the same position, with the same risks, as one."""
    found: dict[tuple[int, bytes, bool], Branch] = {}
    for end in ends:
        g = end.position
        key = (
            rehearsal.hashed(g, digest.size_after(g.dice)),
            flat.block_bytes(end.risks),
            end.is_done,
        )
        found[key] = end._replace(weight=end.weight + found[key].weight) if key in found else end
    return list(found.values())


def _after_volley(scenario: Scenario, branch: Branch) -> list[Branch]:
    """A hit is any volley less one that misses: put so, each gun still jams independently."""
    opposite = branch._replace(weight=-branch.weight)
    return [
        *play(scenario, branch, rehearsal.go_on),
        *play(scenario, branch, lambda g, risks: rehearsal.strike_mark(g, risks, True)),
        *play(scenario, opposite, lambda g, risks: rehearsal.strike_mark(g, risks, False)),
    ]


def _after_sweep(scenario: Scenario, branch: Branch) -> list[Branch]:
    """Of the target in hand. With too many ways already, it stands."""
    odds = {outcome: sweeps.odds_in_hand(branch.position, outcome) for outcome in Outcome}
    odds = {outcome: chance for outcome, chance in odds.items() if chance > _ROUNDING}
    ways = branch.ways * 2  # a burst gun ends the sweep, so only a hit and a miss go on
    if ways > _MOST_WAYS:
        odds, ways = {Outcome.FAILURE: 1.0}, branch.ways
    ends = []
    for outcome, chance in odds.items():
        start = branch._replace(weight=branch.weight * chance, ways=ways)
        ends += play(scenario, start, functools.partial(_sweep_on, outcome))
    return ends


def _sweep_on(outcome: Outcome, g: state.Game, risks: forecast.Exposure) -> bool:
    return rehearsal.sweep_on(g, outcome, risks)


def _faces(g: state.Game) -> dict[int, float]:
    """One face for each thing that a die of the step in hand can do, with its chance."""
    rules, scores = g.mission.rules, {1, DIE_FACES + 1}
    if g.doing.step in _FIXED_SCORES:
        scores.update(_FIXED_SCORES[g.doing.step])
    elif g.doing.step in (*_FOLLOWED, Step.SNAP_FIRE):
        scores.update(range(1, DIE_FACES + 1))
    elif g.doing.step == Step.RIPOSTE:
        scores.add(g.doing.remaining)
    elif g.doing.step == Step.BLAST:
        scores.add(rules.blast_score)
    elif g.doing.step == Step.SPLASH:
        weapon = g.mission.ordnance[g.doing.remaining]
        section = squares.listed(g.board.sections, squares.section(g, g.doing.square))
        struck = (square for square in section if strikes.can_strike(g, weapon, square))
        shooter = g.pieces[g.doing.piece]
        scores.update(strikes.needed_at(g, shooter, weapon, square) for square in struck)
        if len(g.mission.features):
            scores.add(charts.score(weapon, Target.DOOR))
    else:
        if len(g.mission.features):
            scores.add(fixtures.BURNT_ON)
        scores.add(rules.fire_score)
        scores.update(fire.score_to_roll(g, piece) for piece in g.pieces.having("caught"))
    return {low: (high - low) / DIE_FACES for low, high in itertools.pairwise(sorted(scores))}


def _after_dice(scenario: Scenario, branch: Branch) -> Iterator[Branch]:
    """The step is run with each script, padded with sixes. One that was too short is lengthened."""
    faces = _faces(branch.position)
    log = scenario.spare_logs.pop() if scenario.spare_logs else scenario.new_log()
    scripts: list[tuple[int, ...]] = [()]
    stale = len(log.script)
    while scripts:
        script = scripts.pop()
        log.script.fill(script + (DIE_FACES,) * (stale - len(script)))
        stale = len(script)
        log.script_length = len(log.script)
        log.event_count = log.dice_count = log.square_count = log.script_used = 0
        g = flat.clone(branch.position)
        g.log = log
        rehearsal.roll(g)
        g.log = None
        ways = branch.ways * len(faces) ** len(script)
        if log.script_used > len(script) and ways * len(faces) <= _MOST_WAYS:
            scripts += [(*script, face) for face in faces]
        else:
            weight = branch.weight * math.prod(faces[face] for face in script)
            yield Branch(g, branch.risks, weight, ways)
    scenario.spare_logs.append(log)


def tidy(chance: float) -> float:
    """Rounding errors must not make a certainty look like less, or more."""
    if abs(chance) < _ROUNDING:
        return 0.0
    return 1.0 if abs(chance - 1.0) < _ROUNDING else chance
