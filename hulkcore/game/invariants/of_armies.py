"""The invariants of the later armies."""

from hulkcore.content import armies
from hulkcore.content.scenario import Scenario
from hulkcore.game import codec
from hulkcore.game.invariants.checks import Checks, frames_of, is_live, is_on_board
from hulkcore.kernels.layout import NOWHERE
from hulkcore.rules import roster, state
from hulkcore.rules.armies import farseer, postures, troopers, wounds
from hulkcore.rules.terms import NO_PIECE, Cause, Option, Side, Step

PASSING_STEPS = {Step.SAVE, Step.RIFT, Step.POTSHOT, Step.SHOUT, Step.ENGAGE}
"""Done at once, unless an Aura is asked about first."""
_ASKING_AT_ONCE = {Step.MUSTER, Step.BREED, Step.KEEP, Step.FORETELL, Step.HASTEN}
_FOR_A_SIDE_ALONE = {Step.PUNISH, Step.STAND_TO, Step.SOLO, Step.CONSULT, Step.KEEP, Step.FORESEE}
_AT_A_SQUARE = {Step.RALLY, Step.ENGAGE, Step.POTSHOT, Step.RICOCHET, Step.PIT}
STEPS = {
    *PASSING_STEPS,
    *_ASKING_AT_ONCE,
    *_FOR_A_SIDE_ALONE,
    *_AT_A_SQUARE,
    *(Step.WITHDRAW, Step.BACKUP, Step.SPOILS, Step.BURST),
}
_HASTES = 0, Option.MOVE, Option.SHOOT, Option.ASSAULT


def is_sound(g: state.Game, frame: state.Frame) -> bool:
    """Of one of `STEPS`."""
    if not g.mission.has_armies:
        return False
    is_asked = frame.step == g.doing.step and frame.piece == g.doing.piece
    has_side, has_piece = frame.side != Side.NONE, frame.piece != NO_PIECE
    is_its_own = is_live(g, frame.piece) and g.pieces[frame.piece].side == frame.side
    if frame.step in _ASKING_AT_ONCE and not is_asked:
        return False
    if frame.step in (Step.CONSULT, Step.KEEP, Step.FORETELL, Step.HASTEN) and not (
        has_side and g.mission.sides[frame.side].has_farseer
    ):
        return False
    if frame.step == Step.KEEP and not (g.over or troopers.army(g, frame.side).hand):
        return False
    if frame.step in _FOR_A_SIDE_ALONE:
        return has_side and not has_piece
    if frame.step in _AT_A_SQUARE:
        return has_piece and frame.square != NOWHERE and (not is_asked or is_live(g, frame.piece))
    match frame.step:
        case Step.WITHDRAW | Step.HASTEN:
            return has_side and has_piece and (not is_asked or is_on_board(g, frame.piece))
        case Step.BACKUP:
            return has_side and (is_its_own or not is_asked)
        case Step.MUSTER:
            return is_its_own and 0 < troopers.host(g).mustered <= len(g.mission.enlisted)
        case Step.BREED:
            return len(g.mission.broods) > 0 and not has_piece
        case Step.FORETELL:
            return 0 <= frame.remaining < farseer.CARDS
        case Step.BURST:
            return has_side and frame.square != NOWHERE
    return has_piece


def host(scenario: Scenario, g: state.Game, pieces: list[state.Piece]) -> Checks:
    held = troopers.host(g)
    is_converting = g.conversion.blip.serial > 0
    yield held.budget >= 0 and (is_converting or not held.budget), "a blip's worth is astray"
    yield 0 <= held.first_bred <= (g.last_serial + 1) * is_converting, "no such model was bought"
    yield 0 <= held.bought < 1 << len(g.mission.broods), "no such brood was bought"
    yield g.over or not held.mustered or g.doing.step == Step.MUSTER, "a back-up squad is astray"
    for army, side in zip(held.armies, g.mission.sides, strict=True):
        yield _has_its_cards(army, side.has_farseer), "the Farseer has no such cards"
        most = g.mission.rules.hurried_deeds * army.is_hurried
        yield 0 <= army.deeds_left <= most, "a side has impossible actions left"
    squads = len(armies.squad_names(scenario.mission))
    for piece in pieces:
        for holds, complaint in _trooper(g, piece, squads):
            if not holds:
                yield False, f"{codec.piece_id(scenario, piece)} {complaint}"


def _has_its_cards(army: state.Army, has_farseer: bool) -> bool:
    piles = army.hand, army.known, army.discards
    if not has_farseer:
        return not any(piles) and not army.has_seer
    return all(0 <= pile < farseer.one(farseer.CARDS) for pile in piles) and all(
        farseer.count(army.known, card) <= farseer.count(army.hand, card)
        and farseer.count(army.hand, card)
        + farseer.count(army.discards, card)
        + (army.has_seer and card == Option.CRYSTAL_SEER)
        <= farseer.copies(card)
        for card in range(farseer.CARDS)
    )


def _trooper(g: state.Game, piece: state.Piece, squads: int) -> Checks:
    trooper, drill = troopers.of(g, piece), troopers.drill(g, piece)
    yield all(getattr(trooper, name) >= 0 for name in trooper.FIELDS), "has a count below zero"
    yield trooper.squad <= squads, "is in no squad"
    yield wounds.left(g, piece) >= 1, "has impossible wounds"
    yield not trooper.hits or piece.doom != Cause.NONE, "has hits that struck nothing"
    yield trooper.aim <= postures.MOST_AIM, "has an impossible aim"
    yield trooper.haste in _HASTES, "has no such haste"
    yield drill.needs_orders or not trooper.orders, "takes no orders"
    is_carried = not trooper.loaded or roster.profile(g, piece).ordnance >> trooper.loaded - 1 & 1
    yield bool(is_carried), "has loaded what it does not carry"
    is_due = any(frame.step == Step.BURST for frame in frames_of(g)) if trooper.launched else True
    yield is_due or g.over, "has a missile in the air"
    is_upright = piece.at != NOWHERE and not roster.is_prone(g, piece)
    yield is_upright or not trooper.kneeling, "cannot be kneeling"
