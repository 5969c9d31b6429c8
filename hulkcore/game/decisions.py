"""What a seat is being asked, by name and in detail."""

from typing import Any

from hulkcore.content.scenario import Scenario
from hulkcore.game import army_views, codec, psychic_views
from hulkcore.kernels.layout import NOWHERE, Facing
from hulkcore.rules import conversion, fights, hands, reactions, roster, state, teams
from hulkcore.rules.armies import farseer
from hulkcore.rules.terms import DIE_FACES, NO_PIECE, Step

NAMES = {
    Step.DEPLOY: "deploy",
    Step.CHOOSE_CARRIER: "carry",
    Step.REINFORCE: "reinforce",
    Step.ACT: "act",
    Step.REACT: "react",
    Step.FREE_SHOT: "react",
    Step.PLACE: "place",
    Step.FACE_NEW_MODEL: "face",
    Step.TURN_TO_FACE: "face",
    Step.TURN_TURRET: "face",
    Step.WANDER: "move_object",
    Step.ARRIVE: "deploy",
    Step.FACE_SPOTTED_MODEL: "face",
    Step.SUBSTITUTE: "substitute",
    Step.INSPIRE: "inspire",
    Step.BUY_TIME: "buy_time",
    Step.HOLD_FIRE: "hold_fire",
    Step.OVERKILL: "overkill",
    Step.TEMPLATE: "template",
    Step.EXTEND_FLAME: "extend_flame",
    Step.CHANNEL: "channel",
    Step.PARRY: "parry",
    Step.REROLL: "reroll",
    Step.LAST_STAND: "detonate",
    Step.AMBUSH: "ambush",
    Step.LAY_AMBUSH: "place",
    Step.DODGE: "place",
    Step.TUMBLE: "place",
    Step.RETREAT: "place",
    Step.FACE_ANEW: "face",
    Step.RISE: "face",
    Step.EXTEND_JET: "extend_flame",
    Step.CHANNEL_AT_DOOR: "channel",
    Step.DISCARD: "discard",
    Step.DISPEL: "force",
    Step.UPHOLD: "force",
    Step.AURA: "aura",
    Step.DISPERSE: "disperse",
    Step.PICK_MODEL: "target",
    Step.SCAN: "target",
    Step.LEAP: "target",
    Step.CONTROL: "control",
    Step.ASSAIL: "place",
    Step.SPRAWL: "face",
    Step.FREE_ACTION: "free_action",
    Step.WITHDRAW: "withdraw",
    Step.BACKUP: "backup",
    Step.MUSTER: "deploy",
    Step.BREED: "breed",
    Step.SOLO: "solo",
    Step.RICOCHET: "target",
    Step.KEEP: "keep",
    Step.FORESEE: "foresee",
    Step.FORETELL: "target",
    Step.HASTEN: "hasten",
}


def name(g: state.Game) -> str | None:
    return None if g.over else NAMES[g.doing.step]


def seat(scenario: Scenario, g: state.Game) -> str | None:
    return None if g.over else scenario.names.seat(g.to_act, g.seat)


def asked(scenario: Scenario, g: state.Game) -> str | None:
    """The seat as a sentence names it: `the marines`, but `marines-2`."""
    name = seat(scenario, g)
    return f"the {name}" if name in scenario.names.sides else name


def has_target(g: state.Game) -> bool:
    """Whether a reaction's `pending` has targets. A free shot, or a Farseer's card, has one."""
    if g.doing.step == Step.FREE_SHOT:
        return True
    if g.mission.has_armies and farseer.holds_a_card(g, g.to_act):
        return True
    return any(reactions.is_target(g, piece) for piece in codec.pieces_in_play(g))


def pending(scenario: Scenario, g: state.Game) -> dict[str, Any] | None:
    """What the decision is about. All of it is public."""
    frame, names = g.doing, scenario.names
    if g.over or frame.step in (Step.ACT, Step.AMBUSH):
        return None
    piece = codec.slot_id(scenario, g, frame.piece)
    match frame.step:
        case Step.REACT:
            pieces = codec.pieces_in_play(g)
            targets = [each for each in pieces if reactions.is_target(g, each)]
            return {
                "at": names.point(frame.square),
                "witnesses": [
                    codec.piece_id(scenario, each)
                    for each in pieces
                    if each.witness and teams.is_in_hand(g, each)
                ],
                "targets": [codec.piece_id(scenario, each) for each in targets],
            }
        case Step.FREE_SHOT:
            return {"witnesses": [piece], "free_shot": piece}
        case Step.PLACE:
            hatching = {"unit": names.outfits[conversion.hatching(g)].unit}
            return _conversion(scenario, g) | (
                hatching if scenario.ruleset.counters or names.broods else {}
            )
        case Step.SUBSTITUTE:
            return _conversion(scenario, g) | {"unit": scenario.ruleset.substitute}
        case Step.OVERKILL | Step.TEMPLATE | Step.EXTEND_FLAME | Step.EXTEND_JET | Step.HOLD_FIRE:
            return {"piece": piece, "at": names.point(frame.square)}
        case Step.CHANNEL | Step.PARRY | Step.REROLL | Step.LAST_STAND:
            return {"piece": piece, **_fight(scenario, g)}
        case Step.CHANNEL_AT_DOOR:
            at = names.point(frame.square)
            return {"piece": piece, **_fight(scenario, g), "attacker": piece, "at": at}
        case Step.LAY_AMBUSH | Step.DODGE | Step.TUMBLE | Step.RETREAT:
            purpose = frame.step.word.removeprefix("lay_")
            return {"piece": piece, "at": names.point_or_none(frame.square), "purpose": purpose}
        case Step.TURN_TO_FACE | Step.RISE:
            attacker = g.active if frame.square == NOWHERE else g.occupants[frame.square]
            return {
                "piece": piece,
                "attacker": codec.slot_id(scenario, g, attacker),
                **({} if frame.facing == Facing.NONE else {"towards": frame.facing.word}),
            }
        case Step.BREED:
            known = {
                key: value for key, value in _conversion(scenario, g).items() if key != "remaining"
            }
            return known | army_views.purse(scenario, g)
        case Step.SOLO | Step.KEEP | Step.FORESEE:
            return {}
        case Step.FORETELL:
            return {"purpose": "farseer", "card": names.options[frame.remaining]}
        case Step.RICOCHET:
            return {"purpose": "ricochet", "piece": piece, "at": names.point(frame.square)}
        case Step.TURN_TURRET:
            return {"piece": piece, "towards": frame.facing.word}
        case Step.CHOOSE_CARRIER:
            return {"object": names.objects[frame.item]}
        case Step.WANDER:
            return {"object": names.objects[frame.item], "remaining": frame.remaining}
    return psychic_views.pending(scenario, g) or {"piece": piece}


def _conversion(scenario: Scenario, g: state.Game) -> dict[str, Any]:
    names, converting = scenario.names, g.conversion
    return {
        "blip": names.piece(converting.blip.serial, converting.blip.profile),
        "at": names.point_or_none(converting.origin),
        "remaining": converting.remaining,
        "voluntary": converting.voluntary,
    }


def _fight(scenario: Scenario, g: state.Game) -> dict[str, Any]:
    """Before the roll there are no dice, and against a door there is no defender."""
    fight = roster.extras(g).fight
    is_joined = fight.defender != NO_PIECE
    return {
        "attacker": codec.slot_id(scenario, g, fight.attacker),
        "defender": codec.slot_id(scenario, g, fight.defender),
        "dice": _faces(hands.Hand(fight.attack)),
        "defence_dice": _faces(hands.Hand(fight.defence)),
        "score": fights.attack_score(g, fight) if is_joined else 0,
        "defence_score": fights.defence_score(g, fight) if is_joined else 0,
    }


def _faces(hand: hands.Hand) -> list[int]:
    return [face for face in range(1, DIE_FACES + 1) for _ in range(hands.showing(hand, face))]


def is_own_free_shot(g: state.Game) -> bool:
    """Whether the question is asked as a reaction, but belongs to a step in the side's own time."""
    return g.doing.step == Step.FREE_SHOT and g.to_act == g.turn_of and not g.out_of_time
