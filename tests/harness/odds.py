"""A preview's chances are those of the action's outcomes."""

import math

import hulkcore
from tests.harness.looks import game_at

_WAYS_FOLLOWED = 1_500
_HIDDEN = ("blip", "ambush")


class _Unsettled(Exception):
    """The action's end depends on a choice, or on something that a preview leaves out."""


def preview_agrees(game, state, number):
    """Returns whether the two could be compared."""
    action, before = state.decode(number), game.view(None)
    if "piece" not in action or game.decision not in ("act", "react"):
        return False
    target = next((each for each in before["pieces"] if each["at"] == action.get("at", ())), None)
    try:
        ends = list(_ends(game, state, number, before, target))
    except (_Unsettled, hulkcore.TooManyOutcomes):
        return False
    shown, fates = game.preview(action), {"killed": action["piece"]}
    if target and target["id"] != action["piece"]:
        fates["kill"] = target["id"]
    for key, name in fates.items():
        chance = math.fsum(chance for chance, after in ends if _has_died(name, before, after))
        assert math.isclose(shown[key], chance, abs_tol=1e-9), f"{action}: {shown}, not {chance}"
    return True


def _ends(game, state, number, before, target):
    """A facing is chosen at will, since it alters nobody's fate."""
    for chance, outcome in state.outcomes(number, _WAYS_FOLLOWED):
        after = game_at(game, outcome).view(None)
        if _hidden(before) != _hidden(after) or (target and target["unit"] in _HIDDEN):
            raise _Unsettled
        if after["decision"] == "face":
            further = _ends(game, outcome, outcome.legal_actions()[0], before, target)
            yield from ((chance * share, end) for share, end in further)
        elif after["decision"] in ("act", "react") and "free_shot" not in (after["pending"] or {}):
            yield chance, after
        else:
            raise _Unsettled


def _hidden(view):
    return [each["id"] for each in view["pieces"] if each["unit"] in _HIDDEN]


def _has_died(name, before, after):
    (side,) = (each["side"] for each in before["pieces"] if each["id"] == name)
    if before["tallies"][side]["escaped"] != after["tallies"][side]["escaped"]:
        return False
    return all(each["id"] != name for each in after["pieces"])
