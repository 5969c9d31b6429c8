"""`cast`: a card played for its power. It is paid for, aimed, contested, and then takes effect.

The frames of a cast name the caster and the square, and have the power as `remaining`.
"""

from hulkcore.kernels.layout import NOWHERE, Square
from hulkcore.rules import (
    actions,
    agenda,
    command,
    log,
    menu,
    questions,
    refusals,
    roster,
    squares,
    state,
    teams,
    vision,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.psychic import (
    cards,
    force_battles,
    lightning_arc,
    nemesis,
    piles,
    psykers,
    spells,
    targeting,
    unmasking,
    warp,
)
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import (
    NO_PIECE,
    Action,
    Area,
    Kind,
    ObjectId,
    Outcome,
    Power,
    Step,
    Targeting,
)


def judge(g: state.Game, caster: state.Piece, action: Action) -> Verdict:
    card = actions.number(action)
    if warp.is_in_miasma(g, caster.at):
        return refusals.refuse(Refusal.MIASMA)
    if warp.marker_at(g, caster.at) == Power.VORTEX:
        return refusals.refuse(Refusal.VORTEX)
    if card == cards.NEMESIS_BLAST:
        return nemesis.judge(g, caster, actions.square(action))
    if not piles.has(g, cards.hand(g, caster.side), card):
        return refusals.refuse(Refusal.CARD_NOT_HELD)
    power = g.mission.cards[card].power
    if power == Power.AURA:
        return refusals.refuse(Refusal.WRONG_CARD)
    aim = spells.judge_target(g, caster, power, actions.square(action))
    return aim if aim < 0 else cost(g, caster, card, actions.is_commanded(action))


def cost(g: state.Game, caster: state.Piece, card: int, is_commanded: bool) -> int:
    """One who pays with his own points becomes active by it."""
    is_inactive = g.active != caster.slot and (is_commanded or caster.ap == 0)
    is_trump = g.mission.cards[card].suit == cards.table(g).trump
    return roster.listed_cost(g, caster, Kind.CAST) + int(not is_trump) + int(is_inactive)


def offer(g: state.Game, out: menu.Menu, caster: state.Piece, is_free: bool = False) -> None:
    """As singles, since they hang on the hand and cannot be tabulated."""
    if not psykers.may_play(g, caster) or not vision.has_eyes(caster):
        return
    for card in range(len(g.mission.cards)):
        is_held = piles.has(g, cards.hand(g, caster.side), card)
        if is_held and g.mission.cards[card].power != Power.AURA:
            _offer_card(g, out, caster, card, is_free)
    if nemesis.range_of(g, caster) > 0:
        for enemy in roster.of_side(g, roster.enemy_of(caster.side)):
            if enemy.at != NOWHERE:
                aim = actions.aimed(enemy.at, cards.NEMESIS_BLAST)
                _add(out, actions.by(caster.slot, Kind.CAST, aim), True, not is_free)


def _offer_card(
    g: state.Game, out: menu.Menu, caster: state.Piece, card: int, is_free: bool
) -> None:
    points = command.left(g, caster)
    is_active = g.active == caster.slot
    own = (is_active or caster.ap > 0) and cost(g, caster, card, False) <= caster.ap + points
    commanded = not (is_active and caster.ap > 0) and 0 < cost(g, caster, card, True) <= points
    if is_free:
        own = True
        commanded = False
    for number in range(len(g.board.tiles) if own or commanded else 0):
        if _is_worth_judging(g, caster, g.mission.cards[card].power, Square(number)):
            cast = actions.by(caster.slot, Kind.CAST, actions.aimed(number, card))
            _add(out, cast, own, commanded)


def _is_worth_judging(g: state.Game, caster: state.Piece, power: Power, square: Square) -> bool:
    if targeting.is_beyond(g, caster.at, square, targeting.range_of(g, power)):
        return False
    needs_sight = g.mission.spells[power].targeting == Targeting.SIGHT and square != caster.at
    if needs_sight and not vision.sees(g, caster, square):
        return False
    return spells.SPELLS[power].judge(g, caster, square) >= 0


def _add(out: menu.Menu, cast: Action, own: bool, commanded: bool) -> None:
    if own:
        menu.add(out, cast)
    if commanded:
        menu.add(out, actions.commanded(cast))


def resolve(g: state.Game, caster: state.Piece, action: Action, outcome: Outcome) -> None:
    card = actions.number(action)
    square = actions.square(action)
    power = Power.NEMESIS_BLAST if card == cards.NEMESIS_BLAST else g.mission.cards[card].power
    log.note(g, Happening.CAST, caster.slot, at=square, amount=card, group=power)
    if power == Power.NEMESIS_BLAST:
        nemesis.begin(g, caster, square)
        return
    cards.spend(g, caster.side, card)
    agenda.push(g, Step.END_CAST)
    agenda.push(g, Step.AIM, side=caster.side, piece=caster.slot, square=square, remaining=power)
    if power == Power.LIGHTNING_ARC:
        agenda.top(g).item = ObjectId(lightning_arc.HITS)


def is_at_a_blip(g: state.Game, frame: state.Frame) -> bool:
    if targeting.REACHES[Power(frame.remaining)].area != Area.MODEL:
        return False
    is_occupied = squares.is_occupied(g, frame.square)
    return is_occupied and roster.is_blip(g, squares.occupant(g, frame.square))


def run_aim(g: state.Game, frame: state.Frame) -> None:
    if is_at_a_blip(g, frame):
        cards.table(g).last_before_blip = g.last_serial
        agenda.carry_on(g, Step.PICK_MODEL, frame.square)
        unmasking.begin(g, g.pieces[frame.piece], squares.occupant(g, frame.square))
    else:
        agenda.carry_on(g, Step.TAKE_EFFECT, frame.square)
        force_battles.contest_cast(g)


def _may_pick(g: state.Game, frame: state.Frame, model: state.Piece) -> bool:
    if model.serial <= cards.table(g).last_before_blip or model.at == NOWHERE:
        return False
    return spells.judge_target(g, g.pieces[frame.piece], Power(frame.remaining), model.at) >= 0


def run_pick(g: state.Game, frame: state.Frame) -> None:
    """Of the models that a blip has become."""
    count = 0
    only = NO_PIECE
    for model in roster.of_side(g, roster.enemy_of(frame.side)):
        if _may_pick(g, frame, model):
            count += 1
            only = model.slot
    if count > 1:
        teams.ask_owner(g, g.pieces[frame.piece])
    elif count == 1:
        agenda.carry_on(g, Step.AIM, g.pieces[only].at)
    elif frame.remaining == Power.LIGHTNING_ARC:
        agenda.carry_on(g, Step.LEAP, NOWHERE)


def judge_pick(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    form = questions.judge_occupied_target(g, action, Refusal.WRONG_SQUARE)
    if form >= 0 and not _may_pick(g, frame, questions.targeted(g, action)):
        return refusals.refuse(Refusal.WRONG_SQUARE)
    return form


def answer_pick(g: state.Game, frame: state.Frame, action: Action) -> None:
    agenda.carry_on(g, Step.AIM, actions.square(action))


def run_end(g: state.Game, frame: state.Frame) -> None:
    cards.table(g).last_before_blip = 0
    warp.clear_everywhere(g, warp.STRUCK)
