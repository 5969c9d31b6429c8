"""What must hold at any point of any game. Each check takes a Game and leaves it as it was."""

import copy
import itertools
import json
import pickle

import hulkcore
from hulkcore.game import codec, invariants
from hulkcore.game.progress import History, Progress
from hulkcore.game.state import position_of
from hulkcore.kernels import flat
from hulkcore.kernels.layout import FACINGS, NOWHERE
from hulkcore.rules import actions, engine, roster, victory, vision

_REFUSALS_TRIED = 20
_SECRET_KEYS = {"blip_drawn": "count", "command_points_drawn": "drawn"}


def game_at(start, state):
    """A game of the same mission as `start` that stands where the state does, with no history."""
    progress = Progress(flat.clone(position_of(state)), version=0, seq=0, dice_used=0)
    return hulkcore.Game._from_parts(start._setup, progress, History())


def raw(state):
    return flat.block_bytes(position_of(state))


def quick(game, state):
    """The invariants, sight of blips, the endings, and that the list of actions is sound."""
    g = position_of(state)
    broken = invariants.broken(game._setup.scenario, g)
    assert not broken, broken
    legal = state.legal_actions()
    assert len(set(legal)) == len(legal), "an action is listed twice"
    assert bool(legal) != state.is_terminal(), "only a finished game has no legal action"
    if state.is_terminal() or game.decision in ("place", "face") or g.turn == 0:
        return
    assert not victory.settle(flat.clone(g)), "an ending holds in a live game"
    on_board = [piece for piece in g.pieces if piece.serial and piece.at != NOWHERE]
    for blip in (piece for piece in on_board if roster.is_blip(g, piece)):
        for viewer in on_board:
            assert viewer.side == blip.side or not vision.sees(g, viewer, blip.at), "a blip is seen"


def thorough(game, rng):
    state = game.state
    quick(game, state)
    listed_equals_accepted(game, state, rng)
    actions_round_trip(game, state)
    copies_agree(game, state, rng)
    no_secret_shows(game, state, rng)


def every_conceivable_action(g):
    """Each kind, by each piece of either side, at each square, entry area, facing and object."""
    slots = [piece.slot for piece in codec.pieces_in_play(g)]
    for kind, shape in actions.SHAPES.items():
        places = len(g.occupants) if shape.square else len(g.entries) if shape.entry else 1
        details = FACINGS if shape.facing else len(g.items) if shape.item else 1
        parts = itertools.product(range(places), range(details))
        targets = [actions.make(kind, 0, place, detail) for place, detail in parts]
        for slot in slots if shape.piece else [0]:
            plain = actions.make(kind, slot, 0, 0)
            for form in (plain, actions.commanded(plain)) if shape.deed else (plain,):
                yield from [form | target for target in targets]


def listed_equals_accepted(game, state, rng):
    g, judge = position_of(state), engine.judge
    conceivable = list(every_conceivable_action(g))
    accepted = {action for action in conceivable if judge(g, action) >= 0}
    assert accepted == set(state.legal_actions()), "the listed and the accepted actions differ"
    before, progress = raw(state), game._progress
    for action in rng.sample(conceivable, min(_REFUSALS_TRIED, len(conceivable))):
        if action not in accepted:
            assert _is_refused(state.apply_action, action)
            if state.encode(state.decode(action)) not in accepted:
                assert _is_refused(game.apply, state.decode(action))
    assert raw(state) == before, "a refusal changed the state"
    assert game._progress is progress, "a refusal changed the game"
    assert raw(game.state) == before, "a refusal changed the game's position"


def _is_refused(apply, action):
    try:
        apply(action)
    except hulkcore.IllegalAction as refusal:
        return bool(refusal.code and str(refusal))
    return False


def actions_round_trip(game, state):
    for number, action in zip(state.legal_actions(), game.legal_actions(), strict=True):
        assert state.decode(number) == action
        assert state.encode(action) == number
        assert hulkcore.parse_action(hulkcore.format_action(action)) == action


def all_views(game):
    return [game.view(seat) for seat in (None, *(seat["name"] for seat in game.seats))]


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


def no_secret_shows(game, state, rng):
    """To each seat and to a spectator, the game looks the same with the secrets dealt anew."""
    here = game_at(game, state)
    for player, seat in enumerate(seat["name"] for seat in game.seats):
        twin = game_at(game, state.resample(player, rng.getrandbits(32)))
        for observer in (seat, None):
            assert twin.view(observer) == here.view(observer), "a view shows a secret"
        if game.to_act == seat:
            legal = here.legal_actions()
            assert twin.legal_actions() == legal, "the legal actions show a secret"
            for action in rng.sample(legal, min(len(legal), 5)):
                assert twin.preview(action) == here.preview(action), "a preview shows a secret"


def events_are_sound(game, after):
    for seat in (None, *(seat["name"] for seat in game.seats)):
        events = game.events(seat, after)
        numbers = list(range(after + 1, game._progress.seq + 1))
        assert [event["seq"] for event in events] == numbers
        for event in events:
            assert event["text"].endswith("."), event
            assert "None" not in event["text"], event
            if key := _SECRET_KEYS.get(event["type"]):
                assert (event[key] is None) == (event["side"] != seat), "an event shows a secret"
