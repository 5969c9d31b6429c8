"""Placing what is secret. Every counter is as likely as any other to be the real one."""

from hulkcore.bots.epic.outlook import Outlook
from hulkcore.epic.rules.state import Action


def hide(look: Outlook) -> Action:
    places = look.offered("hide")
    if not places:
        return look.legal[0]
    pending = look.question.pending(look.b, look.step)
    to, draw = look.chance.choice(places)["to"], look.chance.randrange(pending["left"])
    real = pending["waiting"][draw : draw + 1]
    return {"type": "hide", "to": to} | ({"detachment": real[0]} if real else {})


def place_marker(look: Outlook) -> Action:
    data = look.step.data
    is_live = look.chance.randrange(data["left"]) < data.get("live", 0)
    return look.chance.choice([each for each in look.legal if each.get("live", False) == is_live])
