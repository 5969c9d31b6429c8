"""The planes, columns and facts that only some missions have. `envs.features` says which."""

from typing import Final

from hulkcore.kernels.layout import NOWHERE, SMOKE, Facing, Square
from hulkcore.rules import foes, ground, roster, state
from hulkcore.rules.terms import Step
from hulkcore.search.learning import sheets
from hulkcore.search.learning.sheets import Column, Fact, Format, Plane, Sheet

PURPOSES: Final = 4


def write(g: state.Game, form: Format, out: Sheet) -> None:
    for piece in roster.by_age(g):
        _write_kit(g, form, piece, out)
    for square in range(len(g.floor.cells) if g.mission.has_smoke else 0):
        is_smoky = g.floor.cells[square] & SMOKE != 0
        sheets.draw_optional(g, form, out, Plane.SMOKE, Square(square), int(is_smoky))
    for square in range(len(g.ground)):
        if g.ground[square] != 0:
            _write_ground(g, form, Square(square), out)
    for item in range(len(g.items)):
        sheets.tell(form, out, Fact.OBJECT_ARMED, item, int(g.items[item].armed))
    sheets.tell(form, out, Fact.AMBUSH_DUE, 0, int(roster.extras(g).ambush_in_hand))
    if not g.over:
        _write_decision(g, form, out)


def _write_ground(g: state.Game, form: Format, square: Square, out: Sheet) -> None:
    for bit in range(Plane.MIASMA - Plane.LADDER):
        is_set = ground.has(g, square, 1 << bit)
        sheets.draw_optional(g, form, out, Plane(Plane.LADDER + bit), square, int(is_set))
    if ground.has(g, square, ground.HOLE):
        sheets.draw_optional(g, form, out, Plane.UNDER_HOLE, g.board.below[square], 1)


def _write_decision(g: state.Game, form: Format, out: Sheet) -> None:
    frame = g.doing
    if frame.step == Step.RISE:
        sheets.tell(form, out, Fact.TOWARDS, frame.facing, int(frame.facing != Facing.NONE))
    elif frame.step in (Step.EXTEND_JET, Step.CHANNEL_AT_DOOR):
        sheets.draw(g, out, Plane.SUBJECT, frame.square, 1)
    elif _purpose(frame.step) >= 0:
        sheets.draw(g, out, Plane.SUBJECT, frame.square, 1)
        sheets.tell(form, out, Fact.PURPOSE, _purpose(frame.step), 1)


def _purpose(step: Step) -> int:
    """Of a `place` decision that is no conversion's; or -1."""
    if step == Step.LAY_AMBUSH:
        return 0
    if step == Step.DODGE:
        return 1
    if step == Step.TUMBLE:
        return 2
    return PURPOSES - 1 if step == Step.RETREAT else -1


def _write_kit(g: state.Game, form: Format, piece: state.Piece, out: Sheet) -> None:
    kit = roster.kit(g, piece)
    sheets.add_optional(form, out, piece.slot, Column.GRENADES, kit.grenades)
    sheets.add_optional(form, out, piece.slot, Column.FIRED, kit.fired)
    sheets.add_optional(form, out, piece.slot, Column.RECHARGING, kit.recharging)
    sheets.add_optional(form, out, piece.slot, Column.HAULED, kit.hauled)
    sheets.add_optional(form, out, piece.slot, Column.PRONE, int(kit.prone))
    sheets.draw_optional(g, form, out, Plane.PRONE, piece.at, int(kit.prone))
    if piece.at != NOWHERE:
        sheets.add_optional(form, out, piece.slot, Column.LEVEL, g.board.tiles[piece.at].level)
    for number in range(foes.MOST if kit.assaulted != 0 else 0):
        foe = foes.nth(kit.assaulted, number)
        if foe >= 0:
            sheets.add_optional(form, out, foe, Column.ASSAILANTS, 1)
