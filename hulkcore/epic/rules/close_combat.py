"""The choices around the close assaults: a heroic charge before, and taking a building after."""

from collections.abc import Iterator

from hulkcore.epic.measures import cm_point
from hulkcore.epic.rules import casualties, ground, heroics, questions, transport
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.questions import passes
from hulkcore.epic.rules.state import Action, Piece, Step
from hulkcore.errors import IllegalAction


def distract_commanders(b: Battle) -> None:
    for piece in b.on_table():
        if piece.support and ground.opponents(b, piece):
            casualties.lose_support(b, piece, "it is in close combat")


def _check_charge(b: Battle, piece: Piece) -> None:
    heroics.check(b, piece)
    if not ground.opponents(b, piece):
        raise IllegalAction("not_allowed", f"{piece} is not in close combat")


def _offer_charge(b: Battle, step: Step) -> Iterator[Action]:
    for piece in b.on_table(step.side) if b.options["heroic_actions"] else ():
        if piece.commander and passes(_check_charge, b, piece):
            yield {"type": "heroic", "piece": piece.id, "feat": "charge"}


def _charge(b: Battle, step: Step, action: Action) -> None:
    piece = b.own(action["piece"], step.side)
    heroics.check_feat(action, "charge")
    _check_charge(b, piece)
    heroics.charge(b, piece)


def _occupier(b: Battle, stand: Piece, action: Action) -> Piece:
    placed = transport.inside(b, stand, action)
    if placed.building != stand.assaulting:
        raise IllegalAction("not_allowed", f"{stand} has not assaulted building {placed.building}")
    ground.check_thawed(b, stand)
    return placed


def _offer_entry(b: Battle, step: Step) -> Iterator[Action]:
    for stand in b.on_table(step.side):
        for cell in b.cells(b.buildings[stand.assaulting]) if stand.assaulting else ():
            action = {"type": "enter", "piece": stand.id, "to": cm_point(*cell)}
            if passes(_occupier, b, stand, action):
                yield action


def _occupy(b: Battle, step: Step, action: Action) -> None:
    transport.enter(b, _occupier(b, b.own(action["piece"], step.side), action))


HEROICS = questions.optional("heroics", _offer_charge, {"heroic": _charge})
OCCUPY = questions.optional("occupy", _offer_entry, {"enter": _occupy})
