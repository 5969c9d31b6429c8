"""A position as plain data, by field name, so that it does not depend on the C layout."""

import functools
from collections.abc import Callable
from typing import Any

from hulkcore import caching
from hulkcore.content.scenario import Scenario
from hulkcore.errors import InvalidRecord, quoted
from hulkcore.game import (
    army_views,
    bookkeeping,
    codec,
    extra_views,
    forms,
    invariants,
    psychic_views,
    terrain_views,
    views,
)
from hulkcore.kernels import flat, grid
from hulkcore.kernels.layout import NOWHERE, SMOKE
from hulkcore.rules import doors, fire, powers, roster, state
from hulkcore.rules.terms import NO_ENTRY, NO_PIECE, DoorId, Side, Slot


class _Forms:
    def __init__(self, scenario: Scenario) -> None:
        form_of = forms.Forms(scenario.names, len(scenario.empty.pieces)).of
        self.game: forms.Form = form_of(state.Game)
        self.frame: forms.Form = form_of(state.Frame)
        self.piece: forms.Form = form_of(state.Piece)
        self.kit: forms.Form = form_of(state.Kit)
        self.flames: forms.Form = form_of(state.Flames)
        whose = [("slot", None, True), ("side", form_of(Side).save, True)]
        self.save_piece = self.piece.saver(first=whose)
        self.game_without = functools.cache(self.game.saver)


_forms_of = caching.once_for_each(_Forms)


def save(scenario: Scenario, g: state.Game) -> dict[str, Any]:
    form = _forms_of(scenario)
    in_use = {"conversion": g.conversion.blip.serial > 0, "reason": g.over}
    in_use |= {"pools": len(g.pools) > 0, "extras": roster.has_extras(g)}
    in_use |= {"returns": len(g.returns) > 0, "psychic": g.mission.has_cards}
    unused = tuple([name for name, used in in_use.items() if not used])
    saved: dict[str, Any] = form.game_without(unused)(g)
    saved["agenda"] = list(map(form.frame.save, g.agenda.part(0, g.agenda_depth)))
    saved["pieces"] = list(map(form.save_piece, codec.pieces_in_play(g)))
    saved["flames"] = views.flames(scenario, g)
    if sealed := views.sealed_entries(scenario, g):
        saved["sealed_entries"] = sealed
    if roster.has_extras(g):
        _save_extras(scenario, g, saved)
    return saved


def _save_extras(scenario: Scenario, g: state.Game, saved: dict[str, Any]) -> None:
    """Of the arrays by square, only the squares that hold something."""
    form, point, kits = _forms_of(scenario), scenario.names.point, g.kits
    for piece in saved["pieces"]:
        piece["kit"] = form.kit.save(kits[piece["slot"]])
    saved["markers"] = [
        [point(n), form.flames.save(each)] for n, each in extra_views.flame_stacks(g)
    ]
    saved["barriers"] = list(map(point, grid.squares_with(g.board, g.barriers, 1)))
    if smoke := bookkeeping.smoke(scenario, g):
        saved["smoke"] = smoke
    if terrain := terrain_views.changes(scenario, g):
        saved["terrain"] = terrain
    if g.mission.has_cards:
        saved["psychic_markers"] = psychic_views.markers(scenario, g)
        saved["struck"] = psychic_views.struck(scenario, g)
    if g.mission.has_armies:
        saved["host"] = army_views.saved(scenario, g)
    earlier = g.earlier_floor
    saved["earlier_floor"] = [
        [point(n), earlier.cells[n]] for n in grid.squares_with(g.board, earlier, 255)
    ]


def _restore_extras(scenario: Scenario, g: state.Game, fields: dict[str, Any]) -> None:
    square = scenario.names.square
    for at, saved in _pop_list(fields, "markers"):
        _forms_of(scenario).flames.load(g.flames[square(at)], saved, "position.markers")
    for at in set(map(square, _pop_list(fields, "barriers"))):
        powers.put_barrier(g, at)
    for at, bits in fields.pop("smoke", ()):
        if not g.mission.has_smoke or bits & ~SMOKE:
            raise InvalidRecord("position.smoke: nothing in this mission lays such smoke")
        g.floor.cells[square(at)] |= bits
    terrain_views.restore(scenario, g, fields.pop("terrain", []))
    if g.mission.has_cards:
        psychic_views.restore(scenario, g, fields)
    for at, cell in _pop_list(fields, "earlier_floor"):
        g.earlier_floor.cells[square(at)] = cell


def load(
    scenario: Scenario,
    saved: object,
    trial: bool = True,
    finish: Callable[[state.Game], None] | None = None,
) -> state.Game:
    """Raises InvalidRecord unless the position is one that the rules can play on from.

    The `trial` playouts look for faults that only a forger would make. `finish` may change
    the position before it is checked.
    """
    g = flat.clone(scenario.empty)
    try:
        _restore(scenario, g, saved)
        if finish:
            finish(g)
        broken = invariants.broken(scenario, g)
        if trial and not broken:
            broken = invariants.failing_playouts(scenario, g)
    except InvalidRecord:
        raise
    except (LookupError, TypeError, ValueError, OverflowError, AssertionError) as error:
        raise InvalidRecord(f"position: it is damaged: {quoted(str(error))}") from None
    if broken:
        raise InvalidRecord(f"position: {'; '.join(broken)}")
    return g


def _restore(scenario: Scenario, g: state.Game, saved: object) -> None:
    if not isinstance(saved, dict):
        raise InvalidRecord(f"position: expected an object, not {quoted(saved)}")
    fields = dict(saved)
    frames, pieces, flames = (_pop_list(fields, key) for key in ("agenda", "pieces", "flames"))
    form = _forms_of(scenario)
    if roster.has_extras(g):
        _restore_extras(scenario, g, fields)
    for name in fields.pop("sealed_entries", ()):
        g.entries[scenario.names.entries.index(name)].sealed = True
    host = fields.pop("host") if g.mission.has_armies else {}
    form.game.load(g, fields, "position")
    for number, frame in enumerate(frames):
        form.frame.load(g.agenda[number], frame, f"position.agenda[{number}]")
    g.agenda_depth = len(frames)
    for number, piece in enumerate(pieces):
        _load_piece(scenario, g, piece, f"position.pieces[{number}]")
    if g.mission.has_armies:
        army_views.restore(scenario, g, host)
    for number, condition in enumerate(g.doors):
        doors.set_state(g, DoorId(number), condition)
    for point in flames:
        fire.light(g, scenario.names.square(point))


def _pop_list(fields: dict[str, Any], key: str) -> list[Any]:
    if not isinstance(listed := fields.pop(key, None), list):
        raise InvalidRecord(f"position.{key}: expected a list, not {quoted(listed)}")
    return listed


def _load_piece(scenario: Scenario, g: state.Game, saved: dict[str, Any], where: str) -> None:
    fields = dict(saved)
    slot, side = Slot(fields.pop("slot")), Side(scenario.names.sides.index(fields.pop("side")))
    limits = g.mission.sides[side]
    if not 0 <= slot - limits.first_slot < limits.slot_count or g.pieces[slot].serial:
        raise InvalidRecord(f"{where}: slot {quoted(slot)} is not free")
    piece = g.pieces[slot]
    if roster.has_extras(g):
        _forms_of(scenario).kit.load(g.kits[slot], fields.pop("kit"), f"{where}.kit")
    _forms_of(scenario).piece.load(piece, fields, where)
    if piece.serial <= 0:
        raise InvalidRecord(f"{where}: it has no serial")
    at, entry = piece.at, piece.entry
    piece.at, piece.entry = NOWHERE, NO_ENTRY
    roster.enlist(g, side, slot)
    if at != NOWHERE and (entry != NO_ENTRY or g.occupants[at] != NO_PIECE):
        raise InvalidRecord(f"{where}: it cannot stand at {scenario.names.point(at)}")
    if at != NOWHERE:
        roster.put(g, piece, at)
    elif entry != NO_ENTRY:
        roster.put_in_entry(g, piece, entry)
