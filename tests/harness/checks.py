"""What must hold at any point of any game. Each check takes a Game and leaves it as it was."""

import copy
import json
import pickle
import re

import hulkcore
from hulkcore.game import explanations, internals, invariants, seeds, storage
from hulkcore.game.state import position_of
from hulkcore.kernels import dice, flat
from hulkcore.kernels.layout import NOWHERE
from hulkcore.rules import actions, engine, refusals, roster, victory, vision
from hulkcore.rules.refusals import Refusal
from hulkcore.rules.terms import Step
from tests.harness import secrecy, terrain
from tests.harness.looks import (
    all_views,
    attempt,
    every_conceivable_action,
    forms_of_action,
    game_at,
    has_terrain,
    raw,
    some_actions,
)

__all__ = ["all_views", "every_conceivable_action", "game_at", "raw"]

_REFUSALS_TRIED = 10
_BLANK = re.compile("None|[{}]|  |: $")
_TWIN_STEPS = 6
_WHATEVER_THE_TARGET = {
    refusals.refuse(Refusal[name])
    for name in ("WRONG_DECISION", "WRONG_PIECE", "ENEMY_PIECE", "TEAMMATES_PIECE", "UNIT_CANNOT")
}
_SAMPLED_TARGETS = 4
_AT_REST = {Step.ACT, Step.REACT, Step.FREE_SHOT, Step.REINFORCE, Step.WANDER}
"""At any other decision an action is half done: it may have uncovered a blip, or won the game."""


def quick(game, state):
    """The invariants, sight of blips, the endings, and that the list of actions is sound."""
    g = position_of(state)
    broken = invariants.broken(internals.scenario(game), g)
    assert not broken, broken
    legal = state.legal_actions()
    assert len(set(legal)) == len(legal), "an action is listed twice"
    assert bool(legal) != state.is_terminal(), "only a finished game has no legal action"
    is_at_rest = not state.is_terminal() and g.doing.step in _AT_REST and g.turn > 0
    if has_terrain(game):
        terrain.is_sound(game, is_at_rest)
    if not is_at_rest:
        return
    assert not victory.settle(flat.clone(g)), "an ending holds in a live game"
    on_board = [piece for piece in g.pieces.having("serial") if piece.at != NOWHERE]
    for blip in (piece for piece in on_board if roster.is_blip(g, piece)):
        for viewer in on_board:
            assert viewer.side == blip.side or not vision.sees(g, viewer, blip.at), "a blip is seen"


def saves_and_secrets(game, state, rng, twin_steps=0):
    resumes_exactly(game)
    secrecy.no_secret_shows(game, state, rng, twin_steps)
    mission = position_of(state).mission
    if (mission.has_cards or mission.has_armies) and not game.is_over:
        is_rebuilt_from_a_view(game, rng)


def is_rebuilt_from_a_view(game, rng):
    """As a bot does it, with the other hand and the deck dealt anew."""
    view = game.view(game.to_act)
    rebuilt = hulkcore.Game.from_view(game.mission, view, seed=rng.getrandbits(32))
    again = rebuilt.view(game.to_act)
    for key in view.keys() & {"psychic", "armies", "broods"}:
        assert again[key] == view[key], f"a view's `{key}` is not kept"
    assert rebuilt.legal_actions() == game.legal_actions(), "a rebuilt game has other actions"


def thorough(game, rng):
    state = game.state
    quick(game, state)
    saves_and_secrets(game, state, rng, _TWIN_STEPS)
    listed_equals_accepted(game, state, rng)
    actions_round_trip(game, state)
    copies_agree(game, state, rng)
    undo_is_sound(game, rng)


def resumes_exactly(game):
    """To the byte, so nothing that the rules could read is left out of a save."""
    resumed = storage.resume_like(game, json.loads(json.dumps(storage.checkpoint(game))))
    assert _in_use(resumed) == _in_use(game), "a resumed game differs"


def _in_use(game):
    g = position_of(game.state)
    for frame in g.agenda.part(g.agenda_depth, len(g.agenda)):
        flat.clear(frame)
    return flat.block_bytes(g)


def listed_equals_accepted(game, state, rng):
    """Where the piece or the kind is wrong whatever the target, only a few targets are tried."""
    g, judge, verdicts = position_of(state), engine.judge, {}
    legal = set(state.legal_actions())
    for form, targets in forms_of_action(g):
        few = targets[:: len(targets) // _SAMPLED_TARGETS + 1]
        if any(judge(g, form | target) not in _WHATEVER_THE_TARGET for target in few):
            verdicts.update({form | target: judge(g, form | target) for target in targets})
    verdicts.update({action: judge(g, action) for action in legal})
    accepted = {action for action, verdict in verdicts.items() if verdict >= 0}
    assert accepted == legal, "the listed and the accepted actions differ"
    if legal:
        tried = {*_one_for_each_reason(verdicts), *some_actions(state, rng, _REFUSALS_TRIED)}
        _refusals_change_nothing(game, state, tried - legal, legal)


def _one_for_each_reason(verdicts):
    """For each kind of action too, since a refusal's words depend on it."""
    examples = {(actions.kind(each), verdict): each for each, verdict in verdicts.items()}
    return {
        (kind, refusals.code_of(verdict)): action
        for (kind, verdict), action in examples.items()
        if verdict < 0 and verdict not in _WHATEVER_THE_TARGET
    }.values()


def _refusals_change_nothing(game, state, refused, legal):
    before, progress = raw(state), game._progress
    for action in refused:
        _is_refused_in_words(state.apply_action, action)
        if attempt(state.encode, state.decode(action)) not in legal:
            _is_refused_in_words(game.apply, state.decode(action))
    assert raw(state) == before, "a refusal changed the state"
    assert game._progress is progress, "a refusal changed the game"
    assert raw(game.state) == before, "a refusal changed the game's position"


def _is_refused_in_words(apply, action):
    refusal = attempt(apply, action)
    assert isinstance(refusal, str), f"{action} is not listed, but is accepted"
    assert refusal.partition(":")[0] in explanations.CODES, refusal
    assert not _BLANK.search(refusal), f"a refusal has a blank in it: {refusal}"


def actions_round_trip(game, state):
    for number, action in zip(state.legal_actions(), game.legal_actions(), strict=True):
        assert state.decode(number) == action
        assert state.encode(action) == number
        assert hulkcore.parse_action(hulkcore.format_action(action)) == action


def copies_agree(game, state, rng):
    """Copies are alike now, go on alike, and leave the original alone."""
    views, before, seed = all_views(game), raw(state), rng.getrandbits(32)
    twins = [copy.deepcopy(game), hulkcore.replay(json.loads(json.dumps(game.record())))]
    assert all(all_views(twin) == views for twin in twins), "a copy looks different"
    if not game.is_over:
        action = rng.choice(game.legal_actions())
        assert twins[0].apply(action) == twins[1].apply(action), "a loaded game plays differently"
    states = [state.clone(), pickle.loads(pickle.dumps(state))]
    for each in states:
        if not each.is_terminal():
            each.apply_action(each.legal_actions()[seed % len(each.legal_actions())])
        each.playout(seed, 200)
    one, other = (all_views(game_at(game, each)) for each in states)
    assert one == other, "a pickled state plays differently"
    assert (all_views(game), raw(state)) == (views, before), "playing a copy changed the original"


def undo_is_sound(game, rng):
    if game.is_over:
        return
    twin, state = copy.copy(game), game.state
    if apply_and_check_undo(twin, state.decode(rng.choice(state.legal_actions()))):
        twin = storage.resume_like(twin, storage.checkpoint(twin))
        twin.undo()
        assert storage.checkpoint(twin)["position"] == storage.checkpoint(game)["position"]
    else:
        assert isinstance(attempt(twin.undo), str), "an undo that is not offered is accepted"


def apply_and_check_undo(game, action):
    """It may be taken back only if it has rolled, drawn and shown nothing. Returns whether it may.

    An event's dice do not tell, since the end of a fight repeats those that were rolled before.
    """
    seat, events = game.to_act, game.apply(action)
    undo, after = game._progress.undo, game._progress.position
    unrolled = flat.clone(after)
    dice.reseed(unrolled.dice, seeds.key(game._setup.secret, "action", game.version))
    has_rolled = after.dice.key != unrolled.dice.key
    is_fixed = game.is_over or has_rolled or any(map(secrecy.is_final, events))
    assert not (undo and is_fixed), f"a roll or a secret can be taken back: {events}"
    assert undo is None or undo.seat == seat, "the wrong seat may undo"
    return undo is not None
