"""An action that is being put together an index at a time, and the indices that may come next.

They are read off the paths of legal actions, so none is illegal and none is a dead end.
"""

from typing import Final

from hulkcore.kernels.flat import Array
from hulkcore.kernels.layout import NOWHERE, Square
from hulkcore.kernels.records import Long, Record, Short
from hulkcore.rules import actions, candidates, engine, menu, native, signs, state
from hulkcore.rules.terms import Action, Kind, Slot
from hulkcore.search.learning import indices

# What an index leads to, if not to an action.
UNFINISHED: Final = -1
MASKED: Final = -2

WORD_BITS: Final = 32
NO_CARD: Final = -1


class Option(Record):
    index: int
    result: int


class Draft(Record):
    path: Long  # so far
    length: Long
    verb: Long  # or NO_VERB
    option_count: Long
    card: Short  # of a cast, or NO_CARD
    square: Square
    piece: Slot
    is_open: Array[Long]  # a bit for each index
    last_legal: Array[Short]  # by slot: the candidate to try first. Any value gives the same mask
    options: Array[Option]  # the indices that may come next, in no order


@native.exported
def begin(g: state.Game, indexing: indices.Indexing, out: menu.Menu, draft: Draft) -> None:
    draft.path = 0
    draft.length = 0
    draft.verb = indices.NO_VERB
    draft.card = NO_CARD
    draft.square = NOWHERE
    draft.piece = indices.piece_in_hand(g)
    _list_options(g, indexing, out, draft)


@native.exported
def result_of(draft: Draft, index: int) -> int:
    """The action that the index completes, or UNFINISHED, or MASKED."""
    for place in range(draft.option_count):
        if draft.options[place].index == index:
            return draft.options[place].result
    return MASKED


@native.exported
def extend(
    g: state.Game, indexing: indices.Indexing, out: menu.Menu, draft: Draft, index: int
) -> None:
    """Only for an index whose result is UNFINISHED."""
    draft.path |= index + 1 << indices.BITS * draft.length
    draft.length += 1
    if index < indexing.first_piece:
        draft.verb = index
    elif index < indexing.first_square:
        draft.piece = Slot(index - indexing.first_piece)
    elif index < indexing.first_entry:
        draft.square = Square(index - indexing.first_square)
    elif index >= indexing.first_card:
        draft.card = index - indexing.first_card
    _list_options(g, indexing, out, draft)


@native.also_lean
def _list_options(g: state.Game, indexing: indices.Indexing, out: menu.Menu, draft: Draft) -> None:
    """Of a piece that has yet to be chosen, one legal deed is enough to know."""
    for word in range(len(draft.is_open)):
        draft.is_open[word] = 0
    draft.option_count = 0
    engine.offer(g, out)
    for number in range(out.deeds.count):
        offer = out.offers[number]
        if offer.piece == draft.piece:
            engine.keep_legal_deeds(g, out, offer)
        elif draft.length == 0 and _has_a_deed(g, out, offer, draft):
            _open(draft, indexing.first_piece + offer.piece, UNFINISHED)
    for number in range(out.legal_count):
        _sift(g, indexing, draft, out.legal[number])
    _sift_singles(g, indexing, out, draft)


def _sift_singles(g: state.Game, indexing: indices.Indexing, out: menu.Menu, draft: Draft) -> None:
    """Until a deployment's square is chosen, one facing is enough to open it."""
    for single in range(out.single_count):
        action = out.singles[single]
        if draft.square not in (NOWHERE, actions.square(action)):
            continue
        if engine.judge_candidate(g, action) < 0:
            continue
        is_square_first = draft.square == NOWHERE and actions.kind(action) == Kind.DEPLOY
        for facing in range(1 if is_square_first else menu.facings(out)):
            _sift(g, indexing, draft, menu.faced(out, single, facing))


def _has_a_deed(g: state.Game, out: menu.Menu, offer: menu.Offer, draft: Draft) -> bool:
    """Most pieces can still do what they could before the last action."""
    piece = g.pieces[offer.piece]
    own_signs = signs.of_piece(piece)
    count = g.mission.rows[offer.row].count
    number = draft.last_legal[offer.piece]
    for _ in range(count):
        if not 0 <= number < count:
            number = 0
        deed = candidates.nth(g, offer, number)
        if candidates.is_promising(g, own_signs, deed) and _can_be_done(g, out, offer, deed):
            draft.last_legal[offer.piece] = min(number, indices.LAST)
            return True
        number += 1
    return False


def _can_be_done(g: state.Game, out: menu.Menu, offer: menu.Offer, deed: Action) -> bool:
    """It leaves the menu's list as it was."""
    listed = out.legal_count
    engine.keep_payable(g, out, offer, deed)
    is_legal = out.legal_count > listed
    out.legal_count = listed
    return is_legal


def _sift(g: state.Game, indexing: indices.Indexing, draft: Draft, action: Action) -> None:
    """Open the next index of a legal action, if it goes on from the draft."""
    path = indices.path_of(g, indexing, action)
    used = indices.BITS * draft.length
    if path & (1 << used) - 1 == draft.path:
        rest = path >> used
        _open(draft, indices.first(rest), UNFINISHED if rest > indices.LAST else action)


def _open(draft: Draft, index: int, result: int) -> None:
    bit = 1 << index % WORD_BITS
    if draft.is_open[index // WORD_BITS] & bit == 0:
        draft.is_open[index // WORD_BITS] |= bit
        option = draft.options[draft.option_count]
        option.index = index
        option.result = result
        draft.option_count += 1
