"""One close assault: its primary attacker, its factors and its roll."""

from hulkcore.epic.rules import casualties, questions
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.state import Action, Piece, Step
from hulkcore.errors import IllegalAction

_EACH_SECONDARY = 3
_ELITE, _INTO_A_BUILDING = 2, -2
_STANDS_ORDERS = {"charge": 1, "fall_back": -2}
_VEHICLES_ORDERS = {"charge": 1, "first_fire": -2}


def factor(b: Battle, stand: Piece) -> int:
    """A stand's close assault factor."""
    is_elite = b.detachments[stand.detachment].elite
    return stand.unit.caf + stand.commander + _ELITE * is_elite + stand.inspiration


def _bonus(b: Battle, piece: Piece, foe: Piece) -> int:
    if piece.unit.kind == "vehicle":
        return piece.unit.caf + _VEHICLES_ORDERS.get(b.order_of(piece), 0)
    tactics = _STANDS_ORDERS.get(b.order_of(piece), 0) + _INTO_A_BUILDING * bool(foe.building)
    return factor(b, piece) + tactics + (foe.unit.armour if foe.unit.kind == "vehicle" else 0)


def _choose(b: Battle, step: Step, action: Action) -> None:
    piece = b.own(action["piece"], step.side)
    if piece.id not in step.data["pieces"]:
        raise IllegalAction("not_allowed", f"{piece} is not in this close assault")
    b.agenda.pop()
    _fight(b, step, piece)


def _fight(b: Battle, step: Step, primary: Piece) -> None:
    foe, secondaries = b.pieces[step.data["foe"]], len(step.data["pieces"]) - 1
    bonuses = {
        primary.id: _bonus(b, primary, foe) + _EACH_SECONDARY * secondaries,
        foe.id: _bonus(b, foe, primary),
    }
    pair = (primary, foe) if primary.side == b.first else (foe, primary)
    dice = b.roll(4)
    scores = [sum(dice[:2]) + bonuses[pair[0].id], sum(dice[2:]) + bonuses[pair[1].id]]
    b.tell(
        "close_assault",
        f"{pair[0]} fights {pair[1]}: {scores[0]} against {scores[1]}.",
        pieces=[each.id for each in pair],
        secondaries=[name for name in step.data["pieces"] if name != primary.id],
        dice=dice,
        scores=scores,
    )
    for piece, score in zip(pair, scores, strict=True):
        if score == min(scores):
            casualties.superficial(b, piece, "close_combat")


QUESTION = questions.Question(
    "primary",
    lambda b, step: len(step.data["pieces"]) > 1,
    lambda b, step: [{"type": "primary", "piece": name} for name in step.data["pieces"]],
    {"primary": _choose},
    close=lambda b, step: _fight(b, step, b.pieces[step.data["pieces"][0]]),
    pending=lambda b, step: {"pieces": list(step.data["pieces"]), "target": step.data["foe"]},
)
