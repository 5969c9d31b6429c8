"""Actions and refusals in words."""

from typing import Any

from hulkcore.content.scenario import Scenario
from hulkcore.errors import IllegalAction, malformed
from hulkcore.game import codec, decisions, notation, reasons, types
from hulkcore.game.action_types import ACTION_TYPES
from hulkcore.rules import actions, ground, refusals, state
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NO_ENTRY, NO_PIECE, Action, Step

_TERRAIN = {
    ground.MOLTEN: "a molten pitfall",
    ground.CRATE: "a crate",
    ground.TANK: "a tank",
    ground.SHAFT: "an air shaft",
    ground.CHUTE: "a chute",
    ground.LADDER: "a ladder's hole",
    ground.PITFALL: "a pitfall",
}

_MOVINGS = {Step.DODGE: "dodge", Step.TUMBLE: "tumble", Step.RETREAT: "retreat"}

_CARDS_NEEDED = {
    "aura": "only an Aura saves him",
    "channel": "it has no close assault bonus",
    **dict.fromkeys(("force", "disperse"), "it is not a force card for that power's suit"),
}

_CORNERS = {
    True: "a diagonal step may cut no corner but a friend's",
    False: "a backward step may not cut a corner",
}

_BULKHEADS = {
    "plain": "cannot be destroyed",
    "sealing": "cannot be destroyed, and {sealers} can close it once and for good",
    "engineered": "cannot be destroyed, and only an engineer can work it",
    "one_way": "cannot be destroyed, and is worked only from the {worked_from}",
    "terminal": "cannot be destroyed, and is worked only by a marine at {terminal}",
    "welded": "is welded, and yields only to a weapon that cuts doors",
    "crushing": "cannot be destroyed",
}

CODES = (
    *(refusal.word for refusal in Refusal),
    *("unknown_piece", "unknown_entry", "unknown_object", "unknown_squad"),
    *("unknown_weapon", "unknown_card", "unknown_option", "no_floor", "cannot_undo"),
)
"""Every `code` that an IllegalAction can have."""


def label(scenario: Scenario, action: types.Action) -> str:
    doing = _doing(scenario, action)
    text = f"{action['piece']}: {doing}" if "piece" in action else doing[0].upper() + doing[1:]
    return f"{text}, with command points" if "cp" in action else text


def plain_refusal(code: Refusal) -> IllegalAction:
    """One that is not about any action in particular."""
    return IllegalAction(code.word, reasons.WHOLE_MESSAGES[code])


def refusal(scenario: Scenario, g: state.Game, action: Action, verdict: Verdict) -> IllegalAction:
    code = refusals.code_of(verdict)
    if code == Refusal.GAME_OVER:
        return plain_refusal(code)
    if code == Refusal.MALFORMED_ACTION:
        return malformed(f"{action} is not an action in this position")
    decoded = codec.decode(scenario, g, action)
    need, have = refusals.need_of(verdict), refusals.have_of(verdict)
    is_forced = g.conversion.blip.serial > 0 and not g.conversion.voluntary
    facts: dict[str, Any] = {
        "who": decoded.get("piece") or decisions.asked(scenario, g),
        "doing": _doing(scenario, decoded),
        "need": need,
        "need_points": _counted(need, "command point" if "cp" in decoded else "point"),
        "have": have,
        "have_shots": _counted(have, "shot"),
        "decision": decisions.name(g),
        "card_needed": _CARDS_NEEDED.get(decisions.name(g) or "", "an Aura is not cast"),
        "to_act": g.to_act.word,
        "exposure": "was in sight before the blip was" if is_forced else "is in sight",
        "whose": "blip's" if g.conversion.blip.serial else "one that it leaves",
        "asked_piece": codec.slot_id(scenario, g, g.doing.piece),
        "corners": _CORNERS[scenario.rules["strict_corners"]],
        "lurk_range": scenario.rules["lurk_range"],
        "entry": decoded.get("entry"),
    }
    if (slot := actions.slot(action) if "piece" in decoded else g.doing.piece) != NO_PIECE:
        piece = g.pieces[slot]
        facts["unit"] = scenario.names.outfits[piece.profile].unit
        if piece.entry != NO_ENTRY:
            facts["entry"] = scenario.names.entries[piece.entry]
    if code == Refusal.TERRAIN_IN_THE_WAY:
        facts["terrain"] = _terrain_in_the_way(g, action)
    if g.doing.step in _MOVINGS and decoded["type"] == "place":
        facts["who"] = facts["asked_piece"]
        facts["doing"] = f"{_MOVINGS[g.doing.step]} to {notation.square_text(decoded['to'])}"
    if code == Refusal.BULKHEAD:
        facts["bulkhead"] = _bulkhead_rule(scenario, decoded)
    template = reasons.WHOLE_MESSAGES.get(code) or "{who} cannot {doing}: " + _reason(decoded, code)
    return IllegalAction(code.word, template.format(**facts))


def _terrain_in_the_way(g: state.Game, action: Action) -> str:
    square = actions.square(action)
    return next((text for bit, text in _TERRAIN.items() if ground.has(g, square, bit)), "terrain")


def _reason(action: types.Action, code: Refusal) -> str:
    return reasons.PARTICULAR.get((action["type"], code), reasons.USUAL[code])


def _bulkhead_rule(scenario: Scenario, action: types.Action) -> str:
    doorway = action["at"]
    door = next(door for door in scenario.mission["doors"] if door["at"] == doorway)
    if action["type"] in ("shoot", "fire", "shoot_and_move") and any(
        each.vs_bulkhead for each in scenario.ruleset.weapons.values()
    ):
        return "is proof against that weapon"
    if scenario.rules["bulkheads_break"]:
        return "cannot be opened" if door["bulkhead"] == "welded" else "cannot be worked like that"
    return _BULKHEADS[door["bulkhead"]].format(
        sealers="anyone" if scenario.rules["stealers_seal_bulkheads"] else "only a marine",
        worked_from=door.get("worked_from"),
        terminal=notation.square_text(door.get("terminal", doorway)),
    )


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _doing(scenario: Scenario, action: types.Action) -> str:
    point = action.get("to") or action.get("at")
    labels = {item["name"]: item["label"] for item in scenario.mission["objects"]}
    return ACTION_TYPES[action["type"]].doing.format(
        square=notation.square_text(point) if point else "",
        **{key: action.get(key) for key in notation.NUMBER_KEYS},
        corner=action.get("corner", "").replace("_", "-"),
        facing=action.get("facing"),
        entry=action.get("entry"),
        squad=action.get("squad"),
        weapon=action.get("weapon"),
        card=action.get("card"),
        option=action.get("option"),
        object=labels.get(action.get("object", "")),
    )
