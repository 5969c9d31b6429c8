"""Heroic actions. The steps in which they are tried say when each may be."""

from hulkcore.epic.measures import CM
from hulkcore.epic.rules import casualties, formation, ground
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.state import Action, Piece
from hulkcore.errors import IllegalAction

SUCCESS, DISASTER = 8, 3
EARSHOT = 6 * CM


def check(b: Battle, piece: Piece) -> None:
    if not b.options["heroic_actions"]:
        raise IllegalAction("not_allowed", "this game has no heroic actions")
    ground.check_commander(piece)
    if piece.heroic or piece.called or piece.stunned:
        raise IllegalAction("not_now", f"the commander of {piece} can do no more in this turn")
    ground.check_thawed(b, piece)


def check_feat(action: Action, *possible: str) -> None:
    if action["feat"] not in possible:
        raise IllegalAction("not_now", f"only {' or '.join(possible)} may be tried now")


def attempt(b: Battle, piece: Piece, feat: str) -> str:
    dice = b.roll(2)
    score = sum(dice) + b.detachments[piece.detachment].elite
    outcome = "success" if score >= SUCCESS else "failure" if score > DISASTER else "disaster"
    b.change(piece, heroic=True, commander=outcome != "disaster")
    ending = "disaster, and he is killed" if outcome == "disaster" else outcome
    text = f"The commander of {piece} tries {feat.replace('_', ' ')}, and scores {score}: {ending}."
    b.tell("heroic_action", text, piece=piece.id, feat=feat, dice=dice, outcome=outcome)
    casualties.lose_support(b, piece, "the commander tried a heroic action")
    return outcome


def _within_earshot(b: Battle, piece: Piece) -> list[Piece]:
    members = b.members(piece.detachment)
    return [each for each in members if formation.link(b, piece, each) <= EARSHOT]


def lead_on(b: Battle, piece: Piece, feat: str) -> None:
    if attempt(b, piece, feat) == "success":
        b.change_detachment(piece.detachment, **{"doubled" if feat == "double" else "eager": True})


def fire(b: Battle, piece: Piece) -> None:
    if attempt(b, piece, "fire") == "success":
        for stand in _within_earshot(b, piece):
            b.change(stand, frenzied=True)


def charge(b: Battle, piece: Piece) -> None:
    outcome = attempt(b, piece, "charge")
    if outcome == "success":
        for stand in b.members(piece.detachment):
            b.change(stand, inspiration=stand.inspiration + 1 + (stand.id == piece.id))
    elif outcome == "disaster":
        for stand in _within_earshot(b, piece):
            b.change(stand, inspiration=stand.inspiration - 1)


def rally(b: Battle, piece: Piece) -> None:
    has_rallied = attempt(b, piece, "rally") == "success"
    b.change_detachment(piece.detachment, rallied=has_rallied, regrouped=not has_rallied)
