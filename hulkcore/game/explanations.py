"""Actions and refusals in words."""

from typing import Any

from hulkcore.content.scenario import Scenario
from hulkcore.errors import IllegalAction, malformed
from hulkcore.game import codec, decisions, notation, types
from hulkcore.rules import actions, ground, refusals, state
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NO_ENTRY, NO_PIECE, Action, Step

_DOINGS = {
    "move": "move to {square}",
    "turn": "turn {facing}",
    "open_door": "open the door at {square}",
    "close_door": "close the door at {square}",
    "shoot": "shoot at {square}",
    "flame": "flame {square}",
    "assault": "assault {square}",
    "overwatch": "set overwatch",
    "cancel_overwatch": "cancel overwatch",
    "clear_jam": "clear a jam",
    "self_destruct": "self-destruct",
    "convert": "convert",
    "exit": "leave the board",
    "carry": "carry {object}",
    "take": "take {object}",
    "give": "hand {object} to {square}",
    "move_object": "move {object} to {square}",
    "deploy": "deploy at {square} facing {facing}",
    "reinforce": "arrive in entry area {entry}",
    "place": "place a model at {square}",
    "face": "face {facing}",
    "pass": "pass",
    "end_turn": "end the turn",
    "guard": "go on guard",
    "reload": "reload",
    "reload_other": "reload the gun at {square}",
    "salvo": "fire {missiles} missiles at {square}",
    "detonate": "detonate",
    "barrier": "raise a barrier at {square}",
    "storm": "call a storm on {square}",
    "challenge": "challenge the psyker at {square}",
    "spawn": "spawn onto {square}",
    "deploy_turret": "deploy a turret at {square}",
    "turn_turret": "turn the turret {facing}",
    "fire_turret": "fire the turret at {square}",
    "scramble": "scramble the door at {square}",
    "unscramble": "unscramble the door at {square}",
    "disable_door": "disable the door at {square}",
    "seal": "seal entry area {entry}",
    "secure": "secure entry area {entry}",
    "fire": "fire {weapon} at {square}",
    "drop": "set {object} down at {square}",
    "destroy_object": "destroy {object}",
    "shoot_object": "shoot at {object}",
    "assault_object": "strike {object}",
    "overkill": "put the spare hit on {square}",
    "extend_flame": "add flames at {square}",
    "template": "lay the template towards the {corner}",
    "channel": "add {points} psi to the roll",
    "parry": "parry the {die}",
    "reroll": "roll the {die} again",
    "inspire": "add {points} psi to the command points",
    "buy_time": "spend 1 psi on more time",
    "substitute": "show the blip as its substitute",
    "hand_over": "hand the move to a teammate",
    "grant_cp": "grant a command point to squad {squad}",
    "climb": "climb to {square}",
    "jump": "jump down to {square}",
    "stand": "get up, facing {facing}",
    "arm": "arm {object}",
    "ambush": "take an ambush counter in place of a blip",
    "cast": "cast {card} at {square}",
    "play": "play {card}",
    "discard": "discard {card}",
    "decay": "roll for the marker to decay",
    "target": "aim at {square}",
    "kneel": "go on one knee",
    "aim": "take aim",
    "shoot_and_move": "shoot at {square} and then move",
    "execute": "execute the man at {square}",
    "call_backup": "call for back-up",
    "leap": "leap to {square}",
    "dance": "begin a death dance",
    "stance": "take a defensive stance",
    "free_weapon": "free its weapon",
    "solo": "perform a solo",
    "merge": "join the conversion",
    "choose": "choose {option}",
    "invoke": "invoke {option}",
    "shuriken_storm": "begin a shuriken storm",
    "melt": "melt the floor at {square}",
    "overwatch_with": "set overwatch with {option}",
    "shout": "give the war shout",
    "order": "give the {option} order",
    "psi_order": "give the {option} order with a psi point",
}

_WHOLE_MESSAGES = {
    Refusal.NOT_ENOUGH_POINTS: "{who} needs {need_points} to {doing} and has {have}",
    Refusal.GAME_OVER: "the game is over",
    Refusal.NO_TIMER: "no timer is running: only the action phase of a timed side can run out",
}

_REASONS = {
    Refusal.ACTION_POINTS_FIRST: "it is active, and must spend its {have} AP before command points",
    Refusal.COMMAND_POINTS_ONLY: "it has no action points, so only command points can pay",
    Refusal.NO_COMMAND_POINTS: "its side has no command points to pay with",
    Refusal.COSTS_NOTHING: "that is free, so it takes no `cp`",
    Refusal.ACTIVATION_OVER: "it has 0 action points and is not the active piece",
    Refusal.WRONG_DECISION: "the decision now is `{decision}`",
    Refusal.WRONG_PIECE: "this decision is about {asked_piece}",
    Refusal.WRONG_OBJECT: "this decision is about another object",
    Refusal.ENEMY_PIECE: "it is not a piece of the {to_act}, who are to act",
    Refusal.UNIT_CANNOT: "this {unit} has no such action",
    Refusal.NOT_A_WITNESS: "only a model that saw the enemy act and has points may react, once",
    Refusal.NOT_ADJACENT: "that square is not adjacent",
    Refusal.NOT_IN_FRONT: "that square is not in front of it",
    Refusal.NO_SIDESTEP: "a {unit} cannot step sideways",
    Refusal.OCCUPIED: "a piece is standing there",
    Refusal.DOOR_IN_THE_WAY: "there is a closed door there",
    Refusal.DIAGONAL_BLOCKED: "both squares beside that diagonal are blocked",
    Refusal.ON_FIRE: "that square is on fire",
    Refusal.NEXT_TO_ENEMY: "a blip may not move next to an enemy",
    Refusal.IN_SIGHT: "an enemy would see it there",
    Refusal.ALREADY_FACING: "it faces that way already",
    Refusal.WRONG_FACING: (
        "a defender may only keep its facing or turn to its attacker, and a turret as ordered"
    ),
    Refusal.NO_CLOSED_DOOR: "there is no closed door there",
    Refusal.NO_OPEN_DOOR: "there is no open door there",
    Refusal.NO_TARGET: "there is no enemy model or closed door there",
    Refusal.OUT_OF_ARC: "that square is outside its fire arc",
    Refusal.OUT_OF_SIGHT: "its line of sight is blocked",
    Refusal.OUT_OF_RANGE: "that square is {need} away, and the range is {have}",
    Refusal.JAMMED: "its weapon is jammed",
    Refusal.NOT_JAMMED: "its weapon is not jammed",
    Refusal.ALREADY_ON_OVERWATCH: "it is on overwatch already",
    Refusal.NOT_ON_OVERWATCH: "it is not on overwatch",
    Refusal.NO_AMMO: "it has {have_shots} left",
    Refusal.OWN_SECTION: "a flamer cannot fire into its own section",
    Refusal.ALREADY_ACTED: "it has already acted this turn",
    Refusal.IN_ENTRY_AREA: "it is still in entry area {entry}",
    Refusal.LURKING: "it arrived within {lurk_range} squares of an enemy, and must lurk this turn",
    Refusal.ENTRY_FULL: "that area already holds {have} blips",
    Refusal.ENTRY_BARRED: "an enemy is within {lurk_range} squares of entry area {entry}",
    Refusal.OUTSIDE_ZONE: "that square is outside its squad's deployment area",
    Refusal.SECTION_TAKEN: "that section already holds a model",
    Refusal.NOT_AN_EXIT: "it is not standing on an exit",
    Refusal.OBJECT_OUT_OF_REACH: "that must be on its square or an adjacent one",
    Refusal.ALREADY_CARRYING: "it is carrying that already",
    Refusal.NOT_CARRYING: "it is not carrying that",
    Refusal.CANNOT_CARRY: "that is not a model that may be given it",
    Refusal.TEAMMATES_PIECE: "it is a teammate's piece",
    Refusal.NO_TEAMMATE: "no teammate is waiting, or the move has gone round with nobody acting",
    Refusal.NOT_IN_COMMAND: "only a seat whose Commander has rolled in this turn may do so",
    Refusal.WRONG_SQUAD: "a grant is for a teammate's squad that has a marine on the board",
    Refusal.NOTHING_TO_GRANT: "the Commander has no points left",
    Refusal.BARRIER_IN_THE_WAY: "a barrier is in the way",
    Refusal.CUTS_CORNER: "{corners}",
    Refusal.ENGAGED: "a {unit} cannot move away from an enemy beside it",
    Refusal.DUMB: "a {unit} is dumb, and so cannot attack a door",
    Refusal.ALREADY_ON_GUARD: "it is on guard already",
    Refusal.HANDS_FULL: "an object takes both hands",
    Refusal.NO_RELOAD: "it is carrying no reload for its gun",
    Refusal.ALREADY_LOADED: "that gun is full",
    Refusal.STACK_FULL: "that square already has {have} markers",
    Refusal.WRONG_SQUARE: "it cannot use that square",
    Refusal.NO_SUCH_DIE: "no die shows that number",
    Refusal.WRONG_NUMBER: "the number must be from {need} to {have}",
    Refusal.NOT_ENOUGH_PSI: "it needs {need} psi points and has {have}",
    Refusal.IMMUNE: "that cannot harm this target",
    Refusal.ALREADY_USED: "it has done so already",
    Refusal.TOO_MANY: "as many are in play as may be",
    Refusal.NO_TURRET: "no turret is within {need} squares",
    Refusal.BULKHEAD: "this bulkhead {bulkhead}",
    Refusal.SCRAMBLED: "that door is scrambled",
    Refusal.NOT_SCRAMBLED: "there is no scrambled door there",
    Refusal.OBJECT_IN_THE_WAY: "an object lies in the doorway",
    Refusal.ENTRY_SEALED: "entry area {entry} is sealed",
    Refusal.LOCKED_DOWN: "a marine has locked entry area {entry} down",
    Refusal.MUST_CONVERT: "its side is in disarray, so a blip can only convert",
    Refusal.BYSTANDER: "a reaction's shot is at the enemy that acted, or at a door",
    Refusal.NOT_AT_ENTRY: "it is not on the square that entry area {entry} leads onto",
    Refusal.NO_ENEMY: "there is no enemy there",
    Refusal.NOT_A_RELOAD: "only a reload on the board can be attacked",
    Refusal.NOT_UNDERFOOT: "it can reach only its own square",
    Refusal.CARRIED: "another model is carrying that",
    Refusal.ONE_OBJECT_ONLY: "a model carries only one object at a time",
    Refusal.TURRET_JAMMED: "the turret is jammed until the end of the turn",
    Refusal.NOT_SECURABLE: "this mission does not allow it",
    Refusal.RECHARGING: "its weapon is recharging",
    Refusal.FRIEND_IN_THE_WAY: "a {unit} does not fire where he would hit a friend",
    Refusal.NOT_THE_NEAREST: "a sweep begins at the nearest target in the fire arc",
    Refusal.TOO_CLOSE: "it must be {need} squares or more from every enemy, and one is {have} away",
    Refusal.TERRAIN_IN_THE_WAY: "there is {terrain} there",
    Refusal.SHAFT: "it does not fit into an air shaft",
    Refusal.TRAPPED: "nobody climbs back out of a chute",
    Refusal.NO_WAY_THROUGH: "no ladder, or pitfall that it can climb, leads there from its square",
    Refusal.NO_HOLE: "there is no hole above that square",
    Refusal.PRONE: "it is prone, and must get up first",
    Refusal.NOT_PRONE: "it is not prone",
    Refusal.TOO_HEAVY: "a canister's carrier moves at most {need} squares in a turn",
    Refusal.NOT_A_CANISTER: "that is not a canister",
    Refusal.NO_SHAFT: "it is not next to an air shaft",
    Refusal.NOT_ARMED: "only an armed canister goes into an air shaft",
    Refusal.ALREADY_ARMED: "that is armed already",
    Refusal.WRONG_LEVEL: "a grenade goes down a hole, but not up one",
    Refusal.LIFT_DESTROYED: "the lift is destroyed",
    Refusal.CARD_NOT_HELD: "the hand holds no such card",
    Refusal.WRONG_CARD: "{card_needed}",
    Refusal.MIASMA: "no power is cast into a Miasma, or out of one",
    Refusal.VORTEX: "a psyker in a Vortex can play only an Aura",
    Refusal.STASIS: "nothing is done in a Stasis field, or to what is in it",
    Refusal.JINXED: "guns and doors do not work in a Jinx",
    Refusal.WARP_TIME: "nobody goes on overwatch in Warp Time",
    Refusal.SECTION_MARKED: "that section has a psychic marker",
    Refusal.PSYCHIC_EFFECT: "a psychic marker bars that section",
    Refusal.NO_ROUTE: "no open route leads there within its range",
    Refusal.NOT_OWN_TURN: "that is cast only in its own side's turn",
    Refusal.DRAINED: "its blast has drained it until its side's next turn",
    Refusal.NOT_IN_LINE: "a Blast does not fly along a diagonal",
    Refusal.UNSTOPPABLE: "no force card can stop that power",
    Refusal.TOO_COSTLY: "that costs {need}, and a controlled model spends at most {have}",
    Refusal.KNEELING: "it is kneeling",
    Refusal.DOZING: "it is daydreaming until its next turn",
    Refusal.FROZEN: "a Farseer has frozen it in time",
    Refusal.NO_ORDER: "it has no order for that",
    Refusal.STUCK: "it must free its weapon first",
    Refusal.NOT_STUCK: "its weapon is not stuck",
    Refusal.SOLO: "a solo's three points need an assault, and it allows no overwatch or stance",
    Refusal.MUST_GO_ON: "the active model must first go on with its assault",
    Refusal.NO_OBSTACLE: "a leap clears one obstacle or friend, along a row or a column",
    Refusal.WRONG_OPTION: "that is not one of the choices",
    Refusal.TOO_DEAR: "that costs {need} sixths of a blip's point, and {have} are left",
    Refusal.GUIDED: "a guided model fires only once in a turn",
    Refusal.ONLY_MOVEMENT: "only {need} of its points may go on anything but movement",
    Refusal.OUT_OF_TIME: "a Mind War has left its side no more actions",
}

_PARTICULAR_REASONS = {
    ("cast", Refusal.UNIT_CANNOT): "this {unit} is no psyker, or has no weapon for that",
    ("cast", Refusal.NO_TARGET): "nothing there is a target for that power",
    ("cast", Refusal.NO_ENEMY): "there is no enemy there that it could affect",
    ("cast", Refusal.IMMUNE): "that power does not work on this target",
    ("cast", Refusal.WRONG_SQUARE): "that power is cast at the caster's own square",
    ("cast", Refusal.CARD_NOT_HELD): "the hand holds no card for that",
    ("target", Refusal.NO_TARGET): "nothing there is a target for that power",
    ("target", Refusal.ALREADY_USED): "this Lightning Arc has struck that already",
    ("target", Refusal.WRONG_SQUARE): "that is not one of the pieces to choose from",
    ("play", Refusal.OUT_OF_SIGHT): "no psyker who may play a card is in that section, or sees it",
    **{
        (kind, Refusal.NOT_OWN_TURN): "that is done only in its own side's turn"
        for kind in ("execute", "dance", "free_weapon")
    },
    **{
        (kind, Refusal.NO_TARGET): "no model that takes orders is within 12 squares"
        for kind in ("order", "psi_order")
    },
    ("execute", Refusal.NO_TARGET): "there is no friend there whom he may shoot",
    ("invoke", Refusal.NO_TARGET): "no model on the board is a target for that card",
    ("dance", Refusal.NO_ENEMY): "no enemy is beside it",
    ("aim", Refusal.ALREADY_USED): "its aim can be no better",
    ("solo", Refusal.ALREADY_USED): "it performed the last one",
    ("choose", Refusal.ALREADY_USED): "there is only one of those in a game",
    ("stand", Refusal.WRONG_FACING): "one who kneels gets up facing the same way",
    ("merge", Refusal.UNIT_CANNOT): "only a blip can, and only if the conversion is by choice",
    ("merge", Refusal.NOT_ADJACENT): "it is neither beside that blip nor in its entry area",
    ("secure", Refusal.NOT_ADJACENT): "it is not next to the square that the area leads onto",
    ("secure", Refusal.OUT_OF_SIGHT): "it must see the area's square, and that must be clear",
    ("fire", Refusal.UNIT_CANNOT): "this {unit} has no such weapon",
    ("fire", Refusal.OWN_SECTION): "that square is in its own section",
    ("fire", Refusal.NOT_ADJACENT): "it can throw only into a section next to its own",
    ("fire", Refusal.TOO_CLOSE): "that square is {have} away, and the least range is {need}",
    ("overkill", Refusal.NOT_ADJACENT): "that square is not next to the first target",
    ("extend_flame", Refusal.NOT_ADJACENT): "that square is not next to the last marker",
    ("extend_flame", Refusal.WRONG_SQUARE): "more flames go only on the square that it aimed at",
    ("reload_other", Refusal.NO_RELOAD): "it is carrying no reload that fits a friend's gun there",
    ("fire_turret", Refusal.OUT_OF_ARC): "that square is outside the turret's fire arc",
    ("fire_turret", Refusal.OUT_OF_SIGHT): "the turret's line of sight is blocked",
    ("turn_turret", Refusal.ALREADY_FACING): "the turret faces that way already",
    ("spawn", Refusal.ALREADY_USED): "it may try only once in a turn",
    ("challenge", Refusal.IMMUNE): "that model has no psi points to drain",
    ("deploy", Refusal.NOT_ADJACENT): "a {unit} must arrive next to the model that it protects",
    ("place", Refusal.NOT_ADJACENT): "that square is not next to the {whose}",
    ("place", Refusal.IN_SIGHT): "that square {exposure}",
    ("place", Refusal.NO_SIDESTEP): "a retreat is to the front or the rear",
    ("move", Refusal.NOT_IN_FRONT): "a model leaves an air shaft only by a forward step",
    ("jump", Refusal.NOT_ADJACENT): "it is not on the hole above that square, or next to it",
    ("extend_flame", Refusal.ON_FIRE): "that square has a marker already",
    (
        "give",
        Refusal.HANDS_FULL,
    ): "what takes both hands is set down, and never handed over",
}
"""For the types of action with which the usual words would point to the wrong thing."""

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
    return IllegalAction(code.word, _WHOLE_MESSAGES[code])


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
    template = _WHOLE_MESSAGES.get(code) or "{who} cannot {doing}: " + _reason(decoded, code)
    return IllegalAction(code.word, template.format(**facts))


def _terrain_in_the_way(g: state.Game, action: Action) -> str:
    square = actions.square(action)
    return next((text for bit, text in _TERRAIN.items() if ground.has(g, square, bit)), "terrain")


def _reason(action: types.Action, code: Refusal) -> str:
    return _PARTICULAR_REASONS.get((action["type"], code), _REASONS[code])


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
    return _DOINGS[action["type"]].format(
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
