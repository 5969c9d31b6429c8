"""Attacks in the movement phase: rams, overruns and stomps."""

from hulkcore.epic.rules import casualties, heroics, melee, orders, paths, questions, shooting
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.questions import passes
from hulkcore.epic.rules.state import Action, Piece, Step
from hulkcore.errors import IllegalAction

DECISIVE = 3
"""The margin by which a ram leaves the winner unharmed, or does a Titan critical damage."""
_STOMP = 4


def begin(b: Battle, piece: Piece, target: Piece) -> None:
    piece = b.change(piece, struck=(*piece.struck, target.id))
    if piece.unit.kind == "titan":
        _stomp(b, piece, target)
    elif target.unit.kind == "infantry":
        casualties.lose_support(b, target, "it is overrun")
        b.push(Step("overrun", target.side, {"piece": piece.id, "target": target.id}))
    else:
        _ram(b, b.change(piece, done=True), target)


def ram_bonuses(b: Battle, piece: Piece, target: Piece) -> tuple[int, int]:
    if target.unit.kind != "titan":
        return target.unit.armour, piece.unit.armour
    own = casualties.has_damaged_reactor(target) - (b.order_of(target) == "charge")
    return own, piece.unit.armour - target.unit.lightweight


def _ram(b: Battle, piece: Piece, target: Piece) -> None:
    dice, bonuses = b.roll(2), ram_bonuses(b, piece, target)
    scores = [dice[0] + bonuses[0], dice[1] + bonuses[1]]
    text = f"{piece} rams {target}: {scores[0]} against {scores[1]}."
    b.tell("rammed", text, piece=piece.id, target=target.id, dice=dice, scores=scores)
    margin = scores[0] - scores[1]
    if target.unit.kind == "titan":
        casualties.destroy(b, piece, "ram")
        if margin >= DECISIVE:
            casualties.critical(b, target, "ram", to_the_legs=True)
        elif margin > 0:
            casualties.superficial(b, target, "ram")
        return
    for vehicle, lead in ((piece, margin), (target, -margin)):
        if lead < 0:
            casualties.destroy(b, vehicle, "ram")
        elif lead < DECISIVE:
            casualties.superficial(b, vehicle, "ram")


def stomp_needs(b: Battle, titan: Piece, target: Piece) -> int:
    modifier = {"first_fire": 1, "charge": -1, "fall_back": -1}.get(b.order_of(target), 0)
    return _STOMP - (modifier - titan.unit.lightweight + target.unit.armour)


def _stomp(b: Battle, titan: Piece, target: Piece) -> None:
    orders.reveal(b, only=target.detachment)
    b.change(titan, moved=titan.moved + paths.STOMP_COST)
    dice: list[int] = []
    needed = stomp_needs(b, titan, target)
    hits = shooting.roll_to_hit(b, needed, dice)
    text = (
        f"{titan} stomps at {target}, needing {needed}: {dice[0]}, {'a hit' if hits else 'a miss'}."
    )
    b.tell("stomped", text, piece=titan.id, target=target.id, dice=dice, needed=needed, hit=hits)
    if hits:
        casualties.destroy(b, target, "stomp")


def overrun_bonuses(b: Battle, vehicle: Piece, stand: Piece) -> tuple[int, int]:
    return vehicle.unit.overrun, melee.factor(b, stand)


def _overrun(b: Battle, step: Step) -> None:
    vehicle, stand = b.pieces[step.data["piece"]], b.pieces[step.data["target"]]
    dice, bonuses = b.roll(4), overrun_bonuses(b, vehicle, stand)
    scores = [sum(dice[:2]) + bonuses[0], sum(dice[2:]) + bonuses[1]]
    text = f"{vehicle} overruns {stand}: {scores[0]} against {scores[1]}."
    b.tell("overran", text, piece=vehicle.id, target=stand.id, dice=dice, scores=scores)
    for piece, score in zip((vehicle, stand), scores, strict=True):
        if score == min(scores):
            casualties.superficial(b, piece, "overrun")


def _takeout(b: Battle, step: Step, action: Action) -> None:
    stand = b.own(action["piece"], step.side)
    heroics.check_feat(action, "takeout")
    if stand.id != step.data["target"]:
        raise IllegalAction("not_allowed", f"{stand} is not being overrun")
    b.agenda.pop()
    outcome = heroics.attempt(b, stand, "takeout")
    _overrun(b, step)
    if outcome == "success":
        casualties.superficial(b, b.pieces[step.data["piece"]], "takeout")


OVERRUN = questions.Question(
    "takeout",
    lambda b, step: passes(heroics.check, b, b.pieces[step.data["target"]]),
    lambda b, step: [{"type": "heroic", "piece": step.data["target"], "feat": "takeout"}],
    {"heroic": _takeout},
    ends="pass",
    close=_overrun,
    pending=lambda b, step: {"pieces": [step.data["target"]], "vehicle": step.data["piece"]},
)
