"""What a seat is being asked, by name and in detail."""

from typing import Any

from hulkcore.content.scenario import Scenario
from hulkcore.game import codec
from hulkcore.kernels.layout import NOWHERE
from hulkcore.rules import reactions, state
from hulkcore.rules.terms import Step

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
    Step.WANDER: "move_object",
}


def name(g: state.Game) -> str | None:
    return None if g.over else NAMES[g.doing.step]


def has_target(g: state.Game) -> bool:
    """Whether a reaction's `pending` has targets. A free shot is offered only if it has one."""
    if g.doing.step == Step.FREE_SHOT:
        return True
    return any(reactions.is_target(g, piece) for piece in codec.pieces_in_play(g))


def pending(scenario: Scenario, g: state.Game) -> dict[str, Any] | None:
    """What the decision is about. All of it is public."""
    frame, names = g.doing, scenario.names
    if g.over or frame.step == Step.ACT:
        return None
    piece = codec.slot_id(scenario, g, frame.piece)
    match frame.step:
        case Step.REACT:
            pieces = codec.pieces_in_play(g)
            targets = [each for each in pieces if reactions.is_target(g, each)]
            return {
                "at": names.point(frame.square),
                "witnesses": [codec.piece_id(scenario, each) for each in pieces if each.witness],
                "targets": [codec.piece_id(scenario, each) for each in targets],
            }
        case Step.FREE_SHOT:
            return {"witnesses": [piece], "free_shot": piece}
        case Step.PLACE:
            conversion = g.conversion
            return {
                "blip": names.piece(conversion.blip.serial, conversion.blip.profile),
                "at": names.point(conversion.origin),
                "remaining": conversion.remaining,
                "voluntary": conversion.voluntary,
            }
        case Step.TURN_TO_FACE:
            attacker = g.active if frame.square == NOWHERE else g.occupants[frame.square]
            return {
                "piece": piece,
                "attacker": codec.slot_id(scenario, g, attacker),
                "towards": frame.facing.word,
            }
        case Step.CHOOSE_CARRIER:
            return {"object": names.objects[frame.item]}
        case Step.WANDER:
            return {"object": names.objects[frame.item], "remaining": frame.remaining}
    return {"piece": piece}
