"""The invariants of the psychic card game."""

from hulkcore.game.invariants.checks import Checks, frames_of, is_live, is_on_board
from hulkcore.kernels.layout import NOWHERE, Facing
from hulkcore.rules import agenda, roster, squares, state
from hulkcore.rules.psychic import (
    blast,
    cards,
    lightning_arc,
    prescience,
    psykers,
    spells,
    warp,
)
from hulkcore.rules.terms import NO_PIECE, Cause, Phase, Power, Side, Step, Suit

_OF_A_CAST = {Step.AIM, Step.PICK_MODEL, Step.TAKE_EFFECT, Step.SCAN, Step.LEAP, Step.ARC_STRIKE}
_OF_A_VICTIM = {Step.CONTROL, Step.ASSAIL, Step.SPRAWL}
_OF_A_BATTLE = {Step.DISPEL, Step.UPHOLD}
_OF_THE_UPKEEP = {Step.DRIFT, Step.LINGER, Step.DISPERSE}
_ASKING_AT_ONCE = {*_OF_A_VICTIM, *_OF_A_BATTLE, Step.AURA, Step.DISCARD}
STEPS = {
    *_OF_A_CAST,
    *_OF_THE_UPKEEP,
    *_ASKING_AT_ONCE,
    *(Step.DRAW_CARDS, Step.END_CAST, Step.INFERNO, Step.HURTLE, Step.MIND_BLAST),
    *(Step.FREE_ACTION, Step.UPKEEP, Step.END_UPKEEP),
}


def is_mid_deed(g: state.Game) -> bool:
    """Only here may a kill, or a step that is done at once, be waiting."""
    return g.mission.has_cards and (g.over or g.doing.step in (Step.AURA, Step.SPRAWL))


def table(g: state.Game) -> Checks:
    if not g.mission.has_cards:
        return
    held = cards.table(g)
    listed = held.marine_hand, held.stealer_hand, held.marine_shown, held.stealer_shown
    are_piles = all(_is_a_pile(g, pile) for pile in (*listed, held.discards))
    yield (
        are_piles and 0 <= held.stacked < 1 << cards.STACK_BITS * cards.MOST_STACKED,
        "no such cards",
    )
    if not are_piles or held.stacked < 0:
        return
    numbers = range(len(g.mission.cards))
    stacked = [cards.stacked_count(g, card) for card in numbers]
    yield sum(stacked) == -(-held.stacked.bit_length() // cards.STACK_BITS), "no such deck"
    yield (
        all(cards.out_of_deck(g, n) + stacked[n] <= g.mission.cards[n].count for n in numbers),
        "a card is in two places",
    )
    yield held.trump != Suit.NONE, "there is no trump"
    yield 0 <= held.last_before_blip <= g.last_serial, "no such blip was converted"
    for side in (Side.MARINES, Side.STEALERS):
        yield not cards.shown(g, side) & ~cards.hand(g, side), "a shown card is not in the hand"
        yield g.mission.sides[side].has_hand or not cards.has_some(g, side), "a hand has no psyker"


def _is_a_pile(g: state.Game, pile: int) -> bool:
    if pile < 0 or pile & ~g.mission.all_cards:
        return False
    runs = (pile >> face.first_bit & (1 << face.count) - 1 for face in g.mission.cards)
    return not any(run & run + 1 for run in runs)


def kit(g: state.Game, piece: state.Piece) -> Checks:
    own, is_psyker = roster.kit(g, piece), psykers.is_psyker(g, piece)
    yield 0 <= own.foresight <= prescience.LONGEST * is_psyker, "has impossible foresight"
    yield is_psyker or not own.drained, "cannot be drained"


def is_sound(g: state.Game, frame: state.Frame) -> bool:
    """Of one of `STEPS`."""
    if not g.mission.has_cards:
        return False
    has_square, is_last = frame.square != NOWHERE, frame.step == g.doing.step
    if frame.step in _ASKING_AT_ONCE and not is_last:
        return False
    if frame.step in _OF_A_CAST:
        is_a_power = frame.remaining in spells.SPELLS and frame.item <= lightning_arc.HITS
        is_aimed = has_square or frame.step == Step.LEAP
        return is_a_power and is_aimed and _is_by_a_psyker(g, frame)
    if frame.step in _OF_A_VICTIM:
        is_cast = has_square and squares.is_occupied(g, frame.square)
        is_a_model = is_on_board(g, frame.piece) and not roster.is_blip(g, g.pieces[frame.piece])
        if not is_cast or not is_a_model:
            return False
        caster = squares.occupant(g, frame.square)
        return caster.side == frame.side and caster.slot != frame.piece
    if frame.step in _OF_A_BATTLE:
        return has_square and _is_by_a_psyker(g, frame) and _has_a_stake(g, frame)
    match frame.step:
        case Step.AURA:
            return _is_by_a_psyker(g, frame) and g.pieces[frame.piece].doom != Cause.NONE
        case Step.DISCARD | Step.DRAW_CARDS:
            return frame.side == g.turn_of and frame.piece == NO_PIECE
        case Step.HURTLE:
            return has_square and frame.facing != Facing.NONE and frame.remaining <= blast.SQUARES
        case Step.MIND_BLAST:
            is_aimed = has_square and squares.is_occupied(g, frame.square)
            return is_aimed and is_on_board(g, frame.piece) and frame.remaining >= 0
        case Step.FREE_ACTION:
            is_able = is_on_board(g, frame.piece) and g.pieces[frame.piece].side == frame.side
            return is_able or (not is_last and frame.piece != NO_PIECE)
        case Step.INFERNO:
            return has_square
        case Step.DISPERSE:
            is_marked = not is_last or warp.marker_at(g, frame.square) != Power.NONE
            return is_marked and frame.side == g.turn_of and g.phase == Phase.END
    return frame.piece == NO_PIECE


def _is_by_a_psyker(g: state.Game, frame: state.Frame) -> bool:
    if not is_live(g, frame.piece):
        return frame.piece != NO_PIECE and frame.step == Step.LEAP and g.doing.step != Step.LEAP
    piece = g.pieces[frame.piece]
    return psykers.is_psyker(g, piece) and piece.side == frame.side


def _has_a_stake(g: state.Game, frame: state.Frame) -> bool:
    if g.phase == Phase.END:
        return warp.marker_at(g, frame.square) == frame.remaining != Power.NONE
    if g.agenda_depth == 0 or agenda.top(g).step != Step.TAKE_EFFECT:
        return False
    return agenda.top(g).remaining == frame.remaining


def kills_to_come(g: state.Game, pieces: list[state.Piece]) -> Checks:
    steps = {frame.step for frame in frames_of(g)}
    is_anyone_doomed = any(piece.doom != Cause.NONE for piece in pieces)
    yield not is_anyone_doomed or Step.CASUALTIES in steps, "a piece will never meet its fate"
