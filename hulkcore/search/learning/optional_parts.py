"""The planes and columns that only some missions have. `envs.features` says which."""

from hulkcore.kernels.layout import SMOKE, Square
from hulkcore.rules import foes, roster, state
from hulkcore.search.learning import sheets
from hulkcore.search.learning.sheets import Column, Format, Plane, Sheet


def write(g: state.Game, form: Format, out: Sheet) -> None:
    for piece in roster.by_age(g):
        _write_kit(g, form, piece, out)
    for square in range(len(g.floor.cells) if g.mission.has_smoke else 0):
        is_smoky = g.floor.cells[square] & SMOKE != 0
        sheets.draw_optional(g, form, out, Plane.SMOKE, Square(square), int(is_smoky))


def _write_kit(g: state.Game, form: Format, piece: state.Piece, out: Sheet) -> None:
    kit = roster.kit(g, piece)
    sheets.add_optional(form, out, piece.slot, Column.GRENADES, kit.grenades)
    sheets.add_optional(form, out, piece.slot, Column.FIRED, kit.fired)
    sheets.add_optional(form, out, piece.slot, Column.RECHARGING, kit.recharging)
    for number in range(foes.MOST if kit.assaulted != 0 else 0):
        foe = foes.nth(kit.assaulted, number)
        if foe >= 0:
            sheets.add_optional(form, out, foe, Column.ASSAILANTS, 1)
