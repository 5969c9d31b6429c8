"""Playing the Farseer's cards, and what each does until its side's next turn begins."""

from hulkcore.kernels.layout import NOWHERE
from hulkcore.rules import (
    actions,
    agenda,
    log,
    menu,
    overwatch,
    questions,
    refusals,
    rolls,
    roster,
    squares,
    state,
)
from hulkcore.rules.armies import chain_of_command, farseer, troopers
from hulkcore.rules.events import Happening
from hulkcore.rules.psychic import warp
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Action, CardUse, Kind, Option, Side, Step


def offer(g: state.Game, side: Side, out: menu.Menu) -> None:
    for card in range(farseer.CARDS):
        if farseer.holds(g, side, card):
            menu.add(out, actions.plain(Kind.INVOKE, actions.aimed(card)))


def _needs_a_target(card: int) -> bool:
    return card not in (Option.CRYSTAL_SEER, Option.MIND_WAR)


def judge(g: state.Game, side: Side, action: Action) -> Verdict:
    card = actions.option(action)
    if not g.mission.has_armies or card >= farseer.CARDS or not farseer.holds(g, side, card):
        return refusals.refuse(Refusal.CARD_NOT_HELD)
    if not _needs_a_target(card):
        return refusals.FREE
    for piece in roster.by_age(g):
        if _suits(g, side, card, piece):
            return refusals.FREE
    return refusals.refuse(Refusal.NO_TARGET)


def _suits(g: state.Game, side: Side, card: int, piece: state.Piece) -> bool:
    is_hostile = card in (Option.DOOM, Option.TEMPORAL_FREEZE)
    if piece.at == NOWHERE or roster.is_blip(g, piece) or is_hostile == (piece.side == side):
        return False
    if warp.is_frozen(g, piece.at):
        return False
    drill = troopers.drill(g, piece)
    if card == Option.GUIDE:
        is_armed = roster.profile(g, piece).gun.dice > 0
        return drill.farseer and is_armed and not troopers.of(g, piece).has_fired
    if card == Option.STORM_OF_SILENCE:
        return drill.screams and (piece.ap > 0 or piece.slot == g.active)
    if card == Option.SHADOW_STALKER:
        return drill.stings
    return drill.farseer or card != Option.TEMPORAL_HASTE


def invoke(g: state.Game, side: Side, action: Action) -> None:
    card = actions.option(action)
    log.note(g, Happening.INVOKED, side=side, amount=card)
    if card == Option.CRYSTAL_SEER:
        farseer.draw(g, side)  # first, so that it cannot draw itself
    farseer.spend(g, side, card)
    if card == Option.MIND_WAR:
        enemy = troopers.army(g, roster.enemy_of(side))
        if not enemy.is_hurried:
            enemy.deeds_left = g.mission.rules.hurried_deeds
        enemy.is_hurried = True
    elif _needs_a_target(card):
        agenda.push(g, Step.FORETELL, side=side, remaining=card)


def run_foreseeing(g: state.Game, frame: state.Frame) -> None:
    """As the enemy's action phase opens."""
    if farseer.holds_a_card(g, frame.side):
        agenda.ask(g, frame.side)


def offer_foreseeing(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    offer(g, frame.side, out)
    menu.add(out, actions.plain(Kind.PASS))


def judge_foreseeing(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if actions.kind(action) == Kind.INVOKE:
        return judge(g, frame.side, action)
    return refusals.FREE if questions.is_pass(action) else refusals.refuse(Refusal.WRONG_DECISION)


def answer_foreseeing(g: state.Game, frame: state.Frame, action: Action) -> None:
    if questions.is_pass(action):
        questions.note_pass(g)
    else:
        agenda.repeat(g)
        invoke(g, frame.side, action)


def run_target(g: state.Game, frame: state.Frame) -> None:
    """The seat that played the card, which is `frame.remaining`."""
    agenda.ask(g, frame.side, g.seat)


def offer_target(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    for piece in roster.by_age(g):
        if piece.at != NOWHERE:
            menu.add(out, actions.with_card(CardUse.TARGET, piece.at))


def judge_target(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    form = questions.judge_occupied_target(g, action, Refusal.NO_TARGET)
    if form >= 0 and not _suits(g, frame.side, frame.remaining, questions.targeted(g, action)):
        return refusals.refuse(Refusal.NO_TARGET)
    return form


def answer_target(g: state.Game, frame: state.Frame, action: Action) -> None:
    card = frame.remaining
    piece = squares.occupant(g, actions.square(action))
    trooper = troopers.of(g, piece)
    log.note(g, Happening.FORETOLD, side=frame.side, target=piece.slot, amount=card)
    trooper.guided |= card == Option.GUIDE
    trooper.marked |= card == Option.DOOM
    if card == Option.TEMPORAL_FREEZE:
        trooper.frozen = True
        overwatch.end(g, piece)
    elif card == Option.STORM_OF_SILENCE:
        troopers.give_points(piece, roster.profile(g, piece).ap)
        log.note(g, Happening.POINTS_CHANGED, piece.slot, amount=piece.ap)
    elif card == Option.TEMPORAL_HASTE:
        agenda.push(g, Step.HASTEN, side=frame.side, piece=piece.slot)
    elif card == Option.FORCE_OF_ASURYAN:
        points = rolls.die(g)
        chain_of_command.change_bonus(g, piece, points)
        log.note(g, Happening.BONUS_ROLLED, piece.slot)
    else:
        _bless_squad(g, piece, card)


def _bless_squad(g: state.Game, member: state.Piece, card: int) -> None:
    for friend in roster.of_side(g, member.side):
        if troopers.are_squadmates(g, member, friend):
            trooper = troopers.of(g, friend)
            trooper.fated |= card == Option.BATTLE_FATE
            trooper.stalking |= card == Option.SHADOW_STALKER and troopers.drill(g, friend).stings


def offer_haste(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    for option in range(Option.MOVE, Option.ASSAULT + 1):
        menu.add(out, actions.plain(Kind.CHOOSE, actions.aimed(option)))


def judge_haste(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if actions.kind(action) != Kind.CHOOSE:
        return refusals.refuse(Refusal.WRONG_DECISION)
    is_a_choice = Option.MOVE <= actions.option(action) <= Option.ASSAULT
    return refusals.FREE if is_a_choice else refusals.refuse(Refusal.WRONG_OPTION)


def answer_haste(g: state.Game, frame: state.Frame, action: Action) -> None:
    troopers.of(g, g.pieces[frame.piece]).haste = actions.option(action)
    log.note(g, Happening.HASTENED, frame.piece, amount=actions.option(action))
