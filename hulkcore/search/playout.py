"""Uniformly random play, without listing the legal actions."""

from typing import Final

from hulkcore.kernels import dice, tally
from hulkcore.rules import (
    actions,
    activation,
    candidates,
    command,
    engine,
    menu,
    native,
    roster,
    signs,
    state,
    turns,
)
from hulkcore.rules.terms import Action, Step

_DRAWS: Final = 48
"""After so many illegal candidates, listing is the quicker way."""
_NO_OFFER: Final = -1


@native.exported_without_gil
@native.also_lean
def play(g: state.Game, out: menu.Menu, seed: int, max_steps: int) -> int:
    dice.reseed(g.dice, seed)
    played = 0
    while played < max_steps and not g.over:
        engine.offer(g, out)
        played += _play_from_menu(g, out, max_steps - played)
    return played


def _play_from_menu(g: state.Game, out: menu.Menu, max_steps: int) -> int:
    """One action, and more for as long as amending the menu will do instead of making it anew."""
    side = g.to_act
    piece_count = g.forces[side].piece_count
    last_serial = g.last_serial
    earlier = 0
    played = 0
    while True:
        played += 1
        action = _draw(g, out)
        if g.doing.step != Step.ACT or out.drawn == _NO_OFFER:
            engine.apply_legal(g, action)
            return played
        turns.act_at_cost(g, action, out.cost)
        engine.advance(g)
        is_same_decision = g.doing.step == Step.ACT and g.to_act == side and played < max_steps
        is_same_force = g.forces[side].piece_count == piece_count and g.last_serial == last_serial
        if not (is_same_decision and is_same_force and _moves_no_other_offer(g, action)):
            return played
        _amend(g, out, out.drawn)
        candidates.fetch_soon(g, out.offers[out.drawn])
        # The piece before has most likely just lost its points. Its offer would be sound, but slow.
        _amend(g, out, earlier)
        earlier = out.drawn


def _moves_no_other_offer(g: state.Game, deed: Action) -> bool:
    if g.mission.has_veils:  # casts, and command points in an army, hang on where all stand
        return False
    if actions.is_commanded(deed) and command.left(g, g.pieces[actions.slot(deed)]) == 0:
        return False
    return not roster.has_extras(g) or activation.is_calm(actions.kind(deed))


def _amend(g: state.Game, out: menu.Menu, index: int) -> None:
    piece = g.pieces[out.offers[index].piece]
    menu.amend(g, out, index, activation.may_pay_itself(g, piece), command.left(g, piece) > 0)


def _draw(g: state.Game, out: menu.Menu) -> Action:
    """Every legal action is one candidate, so the first legal one drawn is a uniform choice."""
    runs = out.deeds
    out.drawn = _NO_OFFER
    for _ in range(_DRAWS):
        number = dice.below(g.dice, runs.total + out.single_count * menu.facings(out))
        if number >= runs.total:
            action = menu.nth_single(out, number - runs.total)
            if engine.judge_candidate(g, action) >= 0:
                return action
            continue
        index = tally.run_with(runs, number)
        offer = out.offers[index]
        piece = g.pieces[offer.piece]
        action = nth_deed(g, offer, runs.stops[index] - 1 - number)
        if candidates.is_promising(g, signs.of_piece(piece), action):
            out.cost = activation.judge_offered(g, piece, action)
            if out.cost >= 0:
                out.drawn = index
                return action
    engine.list_legal(g, out)
    return out.legal[dice.below(g.dice, out.legal_count)]


@native.exported
def nth_deed(g: state.Game, offer: menu.Offer, number: int) -> Action:
    is_commanded = number >= offer.own
    deed = candidates.nth(g, offer, number - offer.own * int(is_commanded))
    return actions.commanded_if(deed, is_commanded)
