"""Hidden set-up counters once they are on the table, and stands that lie low in buildings."""

from collections.abc import Iterator

from hulkcore.epic.content.cards import Mode
from hulkcore.epic.measures import CM
from hulkcore.epic.rules import casualties, ground, questions
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.state import Action, Counter, Piece, Step
from hulkcore.errors import IllegalAction, unknown

NOTICED_AT = 12 * CM


def reveal(b: Battle, counter: Counter) -> list[Piece]:
    stands = casualties.flip(b, counter)
    if stands:
        b.change_detachment(counter.detachment, order="first_fire", revealed=True, uncovered=True)
        zone = {"counter": [counter.x, counter.y], "building": counter.building}
        b.push(Step("deploy", counter.side, {"pieces": [each.id for each in stands], "zone": zone}))
    return stands


def hit(b: Battle, counter: Counter, mode: Mode) -> None:
    stands = reveal(b, counter)
    if stands and not casualties.saves(b, stands[0], mode.save):
        b.push(Step("casualty", counter.side, {"pieces": [each.id for each in stands]}))


def notice_from(b: Battle, piece: Piece) -> int:
    """How far its centre is from that of a counter in the open which it uncovers."""
    return NOTICED_AT + piece.unit.radius + b.cards.sizes["counter"]


def uncover_at_walls(b: Battle, piece: Piece) -> None:
    touched = [building.id for building in ground.buildings_touched(b, piece)]
    for counter in list(b.counters.values()):
        is_found = counter.side != piece.side and counter.building in touched
        if is_found and not ground.is_frozen(b, counter):
            reveal(b, counter)


def _offer_reveal(b: Battle, step: Step) -> Iterator[Action]:
    own = (counter for counter in b.counters.values() if counter.side == step.side)
    return ({"type": "reveal", "counter": each.id} for each in own if not ground.is_frozen(b, each))


def _answer_reveal(b: Battle, step: Step, action: Action) -> None:
    own = [each.id for each in b.counters.values() if each.side == step.side]
    if action["counter"] not in own:
        raise IllegalAction("unknown_target", unknown("counter", action["counter"], own))
    counter = b.counters[action["counter"]]
    ground.check_thawed(b, counter)
    reveal(b, counter)


def _offer_casualty(b: Battle, step: Step) -> Iterator[Action]:
    return ({"type": "casualty", "piece": name} for name in step.data["pieces"])


def _answer_casualty(b: Battle, step: Step, action: Action) -> None:
    stand = b.own(action["piece"], step.side)
    if stand.id not in step.data["pieces"]:
        raise IllegalAction("not_allowed", f"{stand} is not of the detachment that was hit")
    b.agenda.pop()
    casualties.destroy(b, stand, "shot")


def _may_lie_low(piece: Piece) -> bool:
    return bool(piece.building) and not piece.hiding


def _offer_lying_low(b: Battle, step: Step) -> Iterator[Action]:
    stands = (each for each in b.pieces.values() if each.side == step.side and _may_lie_low(each))
    return ({"type": "lie_low", "piece": stand.id} for stand in stands)


def _lie_low(b: Battle, step: Step, action: Action) -> None:
    stand = b.own(action["piece"], step.side)
    if not _may_lie_low(stand):
        raise IllegalAction("not_allowed", f"{stand} is in no building, or is lying low already")
    b.change(stand, hiding=True)
    b.tell("lay_low", f"{stand} lies low in building {stand.building}.", piece=stand.id)


REVEAL = questions.optional("reveal", _offer_reveal, {"reveal": _answer_reveal})
LIE_LOW = questions.optional("lie_low", _offer_lying_low, {"lie_low": _lie_low})
CASUALTY = questions.Question(
    "casualty",
    lambda b, step: True,
    _offer_casualty,
    {"casualty": _answer_casualty},
    pending=lambda b, step: {"pieces": list(step.data["pieces"])},
)
