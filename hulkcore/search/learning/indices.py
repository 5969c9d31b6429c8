"""An action as a path of one to four indices in a small fixed space.

The path names the piece, unless that is the one in hand; then the verb; the card; the place; and
the facing, object or number; or the option. It leaves out what the action lacks or the decision
fixes. No legal action's path begins with another's. `envs.VERSION` promises these paths.
"""

from typing import Final

from hulkcore.kernels import grid
from hulkcore.kernels.flat import Array
from hulkcore.kernels.layout import DIRECTIONS, FACINGS, NOWHERE
from hulkcore.kernels.records import Record, Short
from hulkcore.rules import actions, native, state
from hulkcore.rules.terms import NO_PIECE, Action, CardUse, Kind, Slot, Step

BITS: Final = 13
"""A path holds each index plus one in so many bits, the first lowest."""
LAST: Final = (1 << BITS) - 1
NO_VERB: Final = -1


class Indexing(Record):
    """Where each block of indices starts. The verbs come first."""

    first_piece: int
    first_square: int
    first_entry: int
    first_squad: int
    first_facing: int
    first_object: int
    first_number: int  # that of 1
    first_card: int  # the deck's, and then the Nemesis blast
    first_option: int
    size: int
    names_victims: bool  # an assault may have another target than the square ahead
    verbs: Array[Short]  # by kind * 2, plus 1 if it is paid in command points


def piece_in_hand(g: state.Game) -> Slot:
    if g.over:
        return NO_PIECE
    return g.active if g.doing.step == Step.ACT else g.doing.piece


def first(path: int) -> int:
    return (path & LAST) - 1


def first_verb(indexing: Indexing, action: Action) -> int:
    return indexing.verbs[2 * actions.kind(action) + int(actions.is_commanded(action))]


@native.exported
def path_of(g: state.Game, indexing: Indexing, action: Action) -> int:
    """Only for a legal action."""
    path = _after_the_piece(g, indexing, action)
    slot = actions.slot(action)
    if actions.SHAPES[actions.kind(action)].piece and slot != piece_in_hand(g):
        return _before(indexing.first_piece + slot, path)
    assert path != 0
    return path


def _before(index: int, rest: int) -> int:
    return rest << BITS | index + 1


def _after_the_piece(g: state.Game, indexing: Indexing, action: Action) -> int:
    kind = actions.kind(action)
    verb = first_verb(indexing, action)
    if verb == NO_VERB:
        assert not actions.SHAPES[kind].deed
        return _target(indexing, action)
    if kind == Kind.MOVE:
        return _before(verb + _eighths(g, action), 0)
    if kind == Kind.TURN:
        quarters = (actions.facing(action) - g.pieces[actions.slot(action)].facing) % FACINGS
        return _before(verb + quarters - 1, 0)
    if kind in (Kind.CAST, Kind.CARD):
        return _with_cards(g, indexing, verb, action)
    is_plain = kind == Kind.ASSAULT and not indexing.names_victims
    return _before(verb, 0 if is_plain else _target(indexing, action))


def _with_cards(g: state.Game, indexing: Indexing, verb: int, action: Action) -> int:
    """Each use of a card is a verb of its own."""
    square = _before(indexing.first_square + actions.square(action), 0)
    if actions.kind(action) == Kind.CAST:
        card = min(actions.number(action), len(g.mission.cards))
        return _before(verb, _before(indexing.first_card + card, square))
    use = actions.number(action)
    if use in (CardUse.PLAY, CardUse.DISCARD):
        return _before(verb + use, _before(indexing.first_card + actions.card(action), 0))
    return _before(verb + use, square if use == CardUse.TARGET else 0)


def _eighths(g: state.Game, step: Action) -> int:
    """Clockwise from the piece's front. A blip's front is north, and the way in is forward."""
    piece = g.pieces[actions.slot(step)]
    if piece.at == NOWHERE:
        return 0
    direction = grid.direction(g.board, piece.at, actions.square(step))
    return (direction - 2 * max(piece.facing, 0)) % DIRECTIONS


def _target(indexing: Indexing, action: Action) -> int:
    kind = actions.kind(action)
    if actions.SHAPES[kind].option:
        return _before(indexing.first_option + actions.option(action), 0)
    detail = 0
    if actions.SHAPES[kind].facing:
        detail = _before(indexing.first_facing + actions.facing(action), 0)
    elif actions.SHAPES[kind].number:
        detail = _before(indexing.first_number + actions.number(action) - 1, 0)
    elif actions.SHAPES[kind].weapon:
        detail = _before(indexing.first_number + actions.number(action), 0)
    elif actions.SHAPES[kind].item and actions.SHAPES[kind].deed:
        detail = _before(indexing.first_object + actions.item(action), 0)
    if actions.SHAPES[kind].square or actions.is_use(action, CardUse.TARGET):
        return _before(indexing.first_square + actions.square(action), detail)
    if actions.SHAPES[kind].entry:
        return _before(indexing.first_entry + actions.entry(action), detail)
    if actions.SHAPES[kind].squad:
        return _before(indexing.first_squad + actions.squad(action), detail)
    return detail
