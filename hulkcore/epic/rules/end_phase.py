"""The end phase: collapsing buildings, regrouping, and calls for support."""

from collections.abc import Iterator

from hulkcore.epic.content.terms import other
from hulkcore.epic.measures import CM, cm_point, written
from hulkcore.epic.rules import (
    casualties,
    formation,
    ground,
    heroics,
    orders,
    questions,
    sight,
    support,
)
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.questions import passes
from hulkcore.epic.rules.state import Action, Piece, Step
from hulkcore.errors import IllegalAction

_COLLAPSES = 6
_SAFE_DISTANCE = 24 * CM
_PLACES_OFFERED = 4


def shake_buildings(b: Battle, step: Step) -> None:
    for building in list(b.buildings.values()):
        is_safe = (
            building.rubble or building.indestructible or building.damage < casualties.UNSTABLE
        )
        if is_safe or ground.is_building_frozen(b, building.id):
            continue
        dice = b.roll()
        score = dice[0] + building.damage - casualties.UNSTABLE
        text = f"{building} is unstable, and scores {score}."
        b.tell("collapse_rolled", text, building=building.id, dice=dice, score=score)
        if score >= _COLLAPSES:
            casualties.collapse(b, building)


def _dead(b: Battle, detachment: str) -> list[Piece]:
    return [
        each for each in b.named(b.detachments[detachment].pieces) if each.status == "destroyed"
    ]


def _twin(b: Battle, stand: Piece) -> Piece | None:
    """Another destroyed stand like it, to be discarded."""
    others = (each for each in _dead(b, stand.detachment) if each.id != stand.id)
    return next((each for each in others if each.unit == stand.unit), None)


def _leaders(b: Battle, detachment: str) -> list[Piece]:
    leaders = (each for each in b.members(detachment) if each.commander and each.status == "table")
    return [each for each in leaders if not ground.is_frozen(b, each)]


def _check_regrouping(b: Battle, name: str) -> None:
    detachment = b.detachments[name]
    if detachment.regrouped:
        raise IllegalAction("not_now", f"detachment {name} can regroup no more in this turn")
    if not _leaders(b, name):
        raise IllegalAction("not_allowed", f"detachment {name} has no commander who can act")
    if detachment.rallied:
        return
    if not b.options["regrouping"]:
        raise IllegalAction("not_allowed", "this game has no regrouping")
    if detachment.order not in ("", "none"):
        raise IllegalAction("wrong_orders", f"detachment {name} was given orders in this turn")
    for foe in b.on_table(other(detachment.side)):
        for member in b.members(name):
            stand = b.pieces[member.aboard or member.id]
            if (far := ground.gap(foe, stand)) <= _SAFE_DISTANCE:
                message = f"{foe} is {written(far)} cm from {stand}; regrouping needs over 24"
                raise IllegalAction("not_allowed", message)
            if sight.sees(b, foe, stand):
                raise IllegalAction("not_allowed", f"{foe} can see {stand}")


def _returned(b: Battle, stand: Piece, x: int, y: int) -> Piece:
    placed = ground.set_down(b, Piece(*stand[:4])._replace(entered=True), x, y)
    far = min(formation.link(b, placed, leader) for leader in _leaders(b, stand.detachment))
    ground.check_beside(stand, far, "its commander")
    if ground.touching(b, placed):
        raise IllegalAction("not_allowed", f"{stand} may not return in contact with the enemy")
    return placed


def _regroup(b: Battle, step: Step, action: Action) -> None:
    stand = b.own(action["piece"], step.side)
    twin = _twin(b, stand)
    if stand.status != "destroyed" or twin is None:
        raise IllegalAction(
            "not_allowed", "regrouping takes two like stands that one detachment lost"
        )
    _check_regrouping(b, stand.detachment)
    placed = b.put(_returned(b, stand, *b.spot(action["to"])))
    b.change(twin, status="discarded")
    b.change_detachment(stand.detachment, regrouped=True)
    keys = {"piece": stand.id, "discarded": twin.id, "to": cm_point(placed.x, placed.y)}
    b.tell("regrouped", f"{stand} returns, and {twin} is discarded.", **keys)


def _offer_regrouping(b: Battle, name: str) -> Iterator[Action]:
    stands = {each.unit: each for each in reversed(_dead(b, name)) if _twin(b, each)}
    if not stands or not passes(_check_regrouping, b, name):
        return
    for stand in stands.values():
        points: list[tuple[int, int]] = []
        for leader in _leaders(b, name):
            if leader.building:
                building = b.buildings[leader.building]
                points += b.cells(building)
                clear = stand.unit.radius + CM // 4
                points += [
                    door
                    for cell in b.cells(building)
                    for door in ground.walls_of(b, building, cell, clear)
                ]
            else:
                points += [(each.x, each.y) for each in ground.places_beside(b, leader, stand)]
        free = [point for point in dict.fromkeys(points) if passes(_returned, b, stand, *point)]
        for point in free[:_PLACES_OFFERED]:
            yield {"type": "regroup", "piece": stand.id, "to": cm_point(*point)}


def _check_rally(b: Battle, piece: Piece) -> None:
    heroics.check(b, piece)
    detachment = b.detachments[piece.detachment]
    if detachment.regrouped or detachment.rallied:
        raise IllegalAction("not_now", f"detachment {detachment.id} has had its chance to regroup")
    if not any(_twin(b, each) for each in _dead(b, detachment.id)):
        raise IllegalAction(
            "not_allowed", f"detachment {detachment.id} has not lost two like stands"
        )


def _rally(b: Battle, step: Step, action: Action) -> None:
    piece = b.own(action["piece"], step.side)
    heroics.check_feat(action, "rally")
    _check_rally(b, piece)
    heroics.rally(b, piece)


def _offer(b: Battle, step: Step) -> Iterator[Action]:
    for detachment in b.detachments_of(step.side):
        leaders = _leaders(b, detachment.id)
        if leaders:
            yield from _offer_regrouping(b, detachment.id)
        for leader in leaders:
            yield from support.offer_to_call(b, leader)
            if passes(_check_rally, b, leader):
                yield {"type": "heroic", "piece": leader.id, "feat": "rally"}


QUESTION = questions.Question(
    "end_phase",
    lambda b, step: any(_offer(b, step)) or support.seems_able_to_call(b, step.side),
    _offer,
    {
        "regroup": _regroup,
        "heroic": _rally,
        "call_support": support.call,
        "disband": orders.disband,
    },
    ends="done",
)
