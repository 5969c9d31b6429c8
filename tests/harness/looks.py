"""Ways to look at a game that the checks share."""

import itertools
import json

import hulkcore
from hulkcore.game import codec, internals
from hulkcore.game.progress import History, Progress
from hulkcore.game.state import position_of
from hulkcore.kernels import flat
from hulkcore.kernels.layout import FACINGS
from hulkcore.rules import actions
from hulkcore.rules.psychic import cards
from hulkcore.rules.terms import CardUse, Kind, Option

as_text = json.dumps


def game_at(start, state):
    """A game of the same mission as `start` that stands where the state does, with no history."""
    progress = Progress(flat.clone(position_of(state)), version=0, seq=0, dice_used=0)
    return hulkcore.Game._from_parts(start._setup, progress, History())


def raw(state):
    return flat.block_bytes(position_of(state))


def all_views(game):
    return [game.view(seat) for seat in (None, *(seat["name"] for seat in game.seats))]


def has_terrain(game):
    return internals.scenario(game).ruleset.rules["terrain"]


def teams(game):
    """The players of each side."""
    players = {}
    for player, seat in enumerate(game.seats):
        players.setdefault(seat["side"], []).append(player)
    return players


def attempt(call, *arguments):
    """Its result, or its refusal as text."""
    try:
        return call(*arguments)
    except hulkcore.HulkcoreError as error:
        return f"{error.code}: {error}"


def forms_of_action(g):
    """Each kind, by each piece and paid in each way, with all the targets that it could have."""
    slots = [piece.slot for piece in codec.pieces_in_play(g)]
    for kind, shape in actions.SHAPES.items():
        for extent in _extents(g, kind):
            targets = [actions.make(kind, 0, *parts) for parts in itertools.product(*extent)]
            for slot in slots if shape.piece else [0]:
                plain = actions.make(kind, slot, 0, 0)
                for form in (plain, actions.commanded(plain)) if shape.deed else (plain,):
                    yield form, targets


def every_conceivable_action(g):
    for form, targets in forms_of_action(g):
        yield from [form | target for target in targets]


def some_actions(state, rng, count):
    """Legal ones with another piece or target, and so mostly refused for a near miss."""
    g, legal = position_of(state), state.legal_actions()
    slots = [piece.slot for piece in codec.pieces_in_play(g)]
    for model in rng.choices(legal, k=count):
        kind = actions.kind(model) if rng.random() < 0.5 else rng.choice(list(actions.SHAPES))
        shape = actions.SHAPES[kind]
        extents = _extents(g, kind) or [((), ())]
        places, details = rng.choice(extents) if len(extents) > 1 else extents[0]
        if places and details and slots:
            slot = actions.slot(model) if rng.random() < 0.7 else None
            slot = slot if slot in slots else rng.choice(slots)
            yield actions.make(kind, slot * shape.piece, rng.choice(places), rng.choice(details))


def _extents(g, kind):
    """The places and the details that it may have: once, or for a card once for each use."""
    if kind not in (Kind.CAST, Kind.CARD):
        return [tuple(map(range, _counts(g, actions.SHAPES[kind])))]
    squares, held = range(len(g.occupants)), range(len(g.mission.cards))
    if not g.mission.has_cards:
        return [(squares, [CardUse.TARGET])] * (kind == Kind.CARD and g.mission.has_armies)
    if kind == Kind.CAST:
        return [(squares, held[: cards.NEMESIS_BLAST]), (squares, [cards.NEMESIS_BLAST])]
    places = {CardUse.DECAY: range(1), CardUse.TARGET: squares}
    return [(places.get(use, held), [use]) for use in CardUse]


def _counts(g, shape):
    places = len(g.occupants) if shape.square else len(g.entries) if shape.entry else 1
    places = len(g.mission.squads) if shape.squad else places
    if shape.option:
        places = len(Option) + len(g.mission.ordnance) + len(g.mission.broods)
    numbers = actions.LARGEST_NUMBER + 1 if shape.number else 1
    numbers = len(g.mission.ordnance) if shape.weapon else numbers
    return places, FACINGS if shape.facing else len(g.items) if shape.item else numbers
