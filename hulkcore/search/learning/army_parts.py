"""The later armies in an observation. Of the enemy's Farseer hand, a seat sees the size."""

from hulkcore.rules import roster, state
from hulkcore.rules.armies import breeding, farseer, troopers, warlocks, wounds
from hulkcore.rules.terms import SIDES, Option, Side, Step
from hulkcore.search.learning import sheets
from hulkcore.search.learning.sheets import Column, Fact, Format, Plane, Sheet


def write(g: state.Game, form: Format, observer: Side, out: Sheet) -> None:
    for piece in roster.by_age(g):
        _write_numbers(g, form, piece, out)
        _write_flags(form, troopers.of(g, piece), piece.slot, out)
    for side in range(SIDES):
        _write_army(g, form, Side(side), observer, out)
    for brood in range(len(g.mission.broods)):
        sheets.tell(form, out, Fact.BROODS, brood, int(breeding.is_available(g, brood)))
    if not g.over:
        _write_decision(g, form, out)


def _write_numbers(g: state.Game, form: Format, piece: state.Piece, out: Sheet) -> None:
    trooper = troopers.of(g, piece)
    slot = piece.slot
    sheets.add_optional(form, out, slot, Column.TROOP, trooper.squad)
    sheets.add_optional(form, out, slot, Column.WOUNDS, wounds.left(g, piece))
    sheets.add_optional(form, out, slot, Column.AIM, trooper.aim)
    sheets.add_optional(form, out, slot, Column.IDLE_AP, trooper.idle_ap)
    sheets.add_optional(form, out, slot, Column.STEPS, trooper.steps)
    sheets.add_optional(form, out, slot, Column.LABOURED, trooper.laboured)
    sheets.add_optional(form, out, slot, Column.SCREAMS, trooper.screams)
    sheets.add_optional(form, out, slot, Column.BONUS_AP, trooper.bonus_ap)
    if g.free_shot == slot:
        sheets.add_optional(form, out, slot, Column.SURCHARGE, trooper.surcharge)
    if piece.overwatch:
        sheets.add_optional(form, out, slot, Column.LOADED, trooper.loaded)
    if trooper.haste != 0:
        sheets.add_optional(form, out, slot, Column.HASTE, 1 + trooper.haste - Option.MOVE)
    for order in range(Option.SHOOT, len(Option)):
        column = Column(Column.SHOOT_ORDERS + order - Option.SHOOT)
        sheets.add_optional(form, out, slot, column, warlocks.count(trooper, order))


def _write_flags(form: Format, trooper: state.Trooper, slot: int, out: Sheet) -> None:
    sheets.add_optional(form, out, slot, Column.KNEELING, int(trooper.kneeling))
    sheets.add_optional(form, out, slot, Column.DROWSY, int(trooper.drowsy))
    sheets.add_optional(form, out, slot, Column.DOZING, int(trooper.dozing))
    sheets.add_optional(form, out, slot, Column.USED, int(trooper.used))
    sheets.add_optional(form, out, slot, Column.HAS_FIRED, int(trooper.has_fired))
    sheets.add_optional(form, out, slot, Column.HAS_ASSAULTED, int(trooper.has_assaulted))
    sheets.add_optional(form, out, slot, Column.SOLOIST, int(trooper.soloist))
    sheets.add_optional(form, out, slot, Column.RESTED, int(trooper.rested))
    sheets.add_optional(form, out, slot, Column.DANCING, int(trooper.dancing))
    sheets.add_optional(form, out, slot, Column.MAY_FOLLOW, int(trooper.may_follow))
    sheets.add_optional(form, out, slot, Column.STANCE, int(trooper.stance))
    sheets.add_optional(form, out, slot, Column.STUCK, int(trooper.stuck))
    sheets.add_optional(form, out, slot, Column.STORMING, int(trooper.storming))
    sheets.add_optional(form, out, slot, Column.LOCKED, int(trooper.locked))
    sheets.add_optional(form, out, slot, Column.FATED, int(trooper.fated))
    sheets.add_optional(form, out, slot, Column.GUIDED, int(trooper.guided))
    sheets.add_optional(form, out, slot, Column.MARKED, int(trooper.marked))
    sheets.add_optional(form, out, slot, Column.FROZEN, int(trooper.frozen))
    sheets.add_optional(form, out, slot, Column.STALKING, int(trooper.stalking))
    sheets.add_optional(form, out, slot, Column.HALF_POINT, int(trooper.half_point))


def _write_army(g: state.Game, form: Format, side: Side, observer: Side, out: Sheet) -> None:
    army = troopers.army(g, side)
    sheets.tell(form, out, Fact.SHAKEN, side, int(army.shaken))
    sheets.tell(form, out, Fact.HURRIED, side, army.deeds_left + 1 if army.is_hurried else 0)
    sheets.tell(form, out, Fact.FARSEER_SIZE, side, farseer.size(army.hand))
    sheets.tell(form, out, Fact.CRYSTAL_SEER, side, int(army.has_seer))
    for card in range(farseer.CARDS):
        place = side * farseer.CARDS + card
        sheets.tell(form, out, Fact.FARSEER_SHOWN, place, farseer.count(army.known, card))
        sheets.tell(form, out, Fact.FARSEER_DISCARDS, place, farseer.count(army.discards, card))
        if side == observer:
            sheets.tell(form, out, Fact.FARSEER_HAND, card, farseer.count(army.hand, card))


def _write_decision(g: state.Game, form: Format, out: Sheet) -> None:
    frame = g.doing
    if frame.step == Step.FORETELL:
        sheets.tell(form, out, Fact.INVOKED, frame.remaining, 1)
    elif frame.step == Step.RICOCHET:
        sheets.draw(g, out, Plane.SUBJECT, frame.square, 1)
    elif frame.step == Step.BREED:
        sheets.draw(g, out, Plane.SUBJECT, g.conversion.origin, 1)
        sheets.tell(form, out, Fact.VOLUNTARY, 0, int(g.conversion.voluntary))
        sheets.tell(form, out, Fact.BUDGET, 0, troopers.host(g).budget)
