"""Giving orders, a detachment at a time."""

from hulkcore.bots.epic import gunnery, shooting
from hulkcore.bots.epic.aims import Aims, Goal
from hulkcore.bots.epic.appraisal import is_shaky
from hulkcore.bots.epic.outlook import Outlook
from hulkcore.epic.measures import CM, CONTACT
from hulkcore.epic.rules import ground, orders, sight
from hulkcore.epic.rules.state import Action, Piece

_GOOD_VOLLEY, _ERRANDS_VOLLEY = 0.1, 0.6
"""The share of its own worth that a detachment must expect to destroy, to stand and fire."""
_PATIENCE, _PATIENCE_LOST_IN_A_TURN, _LEAST_PATIENCE = 0.6, 0.05, 0.1
_AMBUSH_RANGE, _UNLOADING_RANGE, _QUIET = 45 * CM, 40 * CM, 40 * CM
_FOES_WEIGHED = 3
_FALLBACKS = ("advance", "none", "charge", "first_fire", "fall_back")


def order(look: Outlook) -> Action:
    b = look.b
    name = next(each for each in b.waiting if b.members(each))
    permitted = orders.permitted(b, b.detachments[name])[0]
    wishes = (_wish(look, Aims(look), b.members(name)), *_FALLBACKS) if permitted[1:] else permitted
    chosen = next(each for each in wishes if each in permitted)
    return {"type": "order", "detachment": name, "order": chosen}


def _wish(look: Outlook, aims: Aims, members: list[Piece]) -> str:
    b = look.b
    if any(each.aboard for each in members):
        return "advance" if _is_unloading(look, aims, members) else "none"
    goal = aims.goal(members[0])
    if members[0].unit.kind == "infantry" and (urgent := _of_infantry(look, members, goal)):
        return urgent
    if aims.is_convoy(members[0]):
        return _pace(look, members, goal)
    volley = sum(
        worth
        for each in members
        for worth, _ in shooting.best_shots(look, aims, each, "first_fire")
    )
    enough = _ERRANDS_VOLLEY if goal.is_errand else _GOOD_VOLLEY
    if volley >= enough * sum(map(aims.worth, members)) or aims.is_quarry(members[0]):
        return "first_fire"
    if not goal.is_errand:
        if _has_support_to_call(look, members) or _lies_in_wait(look, members, volley > 0):
            return "first_fire"
        if _should_regroup(look, members):
            return "none"
    pace = _pace(look, members, goal)
    cargo = [b.members(b.pieces[each.cargo[0]].detachment) for each in members if each.cargo]
    return "advance" if any(_is_unloading(look, aims, each) for each in cargo) else pace


def _is_unloading(look: Outlook, aims: Aims, stands: list[Piece]) -> bool:
    if not all(each.aboard for each in stands):
        return True
    vehicle = look.b.pieces[stands[0].aboard]
    if aims.is_convoy(vehicle) or aims.is_withdrawing:
        return False
    return ground.gap_to_point(vehicle, *aims.goal(vehicle).at) <= _UNLOADING_RANGE


def _of_infantry(look: Outlook, stands: list[Piece], goal: Goal) -> str:
    """An order that its circumstances call for, whatever it could shoot."""
    b = look.b
    if any(ground.opponents(b, each) for each in stands):
        return "charge"
    if any(each.building and is_shaky(b.buildings[each.building]) for each in stands):
        return "advance"
    if goal.building:
        return _at_the_prize(look, stands, goal.building)
    if any(each.support for each in stands):
        return "first_fire"
    return "charge" if all(_is_a_brawler(each) for each in stands) else ""


def _at_the_prize(look: Outlook, stands: list[Piece], prize: str) -> str:
    b = look.b
    held = ground.occupants(b, prize)
    gap = min(ground.gap_to_building(b, each, prize) for each in stands)
    if held and held[0].side == look.side:
        outside = [each for each in stands if not each.building]
        at_the_wall = any(ground.gap_to_building(b, each, prize) <= CONTACT for each in outside)
        if at_the_wall and len(held) < len(b.cells(b.buildings[prize])):
            return "advance"
        return "first_fire" if any(each.building == prize for each in stands) else ""
    return "charge" if held or gap <= 2 * stands[0].unit.charge else ""


def _is_a_brawler(stand: Piece) -> bool:
    return all(mount.weapon.reach <= stand.unit.advance for mount in stand.unit.mounts)


def _has_support_to_call(look: Outlook, members: list[Piece]) -> bool:
    return bool(look.b.support[look.side]) and any(
        sight.sees(look.b, each, foe)
        for each in members
        if each.commander
        for foe in look.nearest_foes(each, _FOES_WEIGHED)
    )


def _lies_in_wait(look: Outlook, members: list[Piece], has_a_shot: bool) -> bool:
    """Whoever stands still shoots first, so it often lets a near enemy come on. Less so later."""
    b, head = look.b, members[0]
    foes = look.nearest_foes(head, _FOES_WEIGHED, _AMBUSH_RANGE)
    if not has_a_shot and not any(gunnery.table(b, head.unit, e.unit, "first_fire") for e in foes):
        return False
    patience = max(_PATIENCE - _PATIENCE_LOST_IN_A_TURN * b.turn, _LEAST_PATIENCE)
    return look.chance.random() < patience


def _should_regroup(look: Outlook, members: list[Piece]) -> bool:
    b = look.b
    if not (b.options["regrouping"] and any(each.commander for each in members)):
        return False
    everyone = b.named(b.detachments[members[0].detachment].pieces)
    dead = [each.unit.name for each in everyone if each.status == "destroyed"]
    is_quiet = not look.nearest_foes(members[0], 1, _QUIET)
    return len(set(dead)) < len(dead) and is_quiet and look.chance.random() < _PATIENCE


def _pace(look: Outlook, members: list[Piece], goal: Goal) -> str:
    """It charges while it has far to go and a clear way, or nothing to shoot with."""
    b, head = look.b, members[0]
    far = min(ground.gap_to_point(each, *goal.at) for each in members)
    is_hemmed_in = b.scene.buildings_near(head.x, head.y, 2 * head.unit.radius)
    if is_hemmed_in and head.unit.kind != "infantry" and look.chance.random() < _PATIENCE:
        return "advance"  # for its second turn
    foes = look.nearest_foes(head, 1)
    bands = gunnery.table(b, head.unit, foes[0].unit, "advance") if foes else ()
    if goal.is_errand or (foes and not bands):
        return "charge"
    return "charge" if far > head.unit.charge + (bands[0].far if bands else _QUIET) else "advance"
