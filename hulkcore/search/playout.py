"""Uniformly random play, without listing the legal actions."""

from typing import Final

from hulkcore.kernels import dice
from hulkcore.rules import actions, activation, candidates, engine, menu, native, state
from hulkcore.rules.terms import Action

_DRAWS: Final = 32
"""After so many illegal candidates, listing is the quicker way."""


@native.exported_without_gil
def play(g: state.Game, out: menu.Menu, seed: int, max_steps: int) -> int:
    dice.reseed(g.dice, seed)
    played = 0
    while played < max_steps and not g.over:
        action = random_action(g, out)
        engine.apply_legal(g, action)
        played += 1
    return played


def random_action(g: state.Game, out: menu.Menu) -> Action:
    """Every legal action is one candidate, so the first legal one drawn is a uniform choice."""
    engine.offer(g, out)
    for _ in range(_DRAWS):
        number = dice.below(g.dice, out.deed_total + out.single_count)
        if number < out.deed_total:
            action = _nth_deed(g, out, number)
            verdict = activation.judge_offered(g, g.pieces[actions.slot(action)], action)
        else:
            action = out.singles[number - out.deed_total]
            verdict = engine.judge_candidate(g, action)
        if verdict >= 0:
            return action
    engine.list_legal(g, out)
    return out.legal[dice.below(g.dice, out.legal_count)]


def _nth_deed(g: state.Game, out: menu.Menu, number: int) -> Action:
    index = 0
    while number >= out.offers[index].stop:
        index += 1
    offer = out.offers[index]
    piece = g.pieces[offer.piece]
    number = offer.stop - 1 - number
    if number < offer.count:
        return candidates.nth(g, piece, offer.spot, number)
    return actions.commanded(candidates.nth(g, piece, offer.spot, number - offer.count))
