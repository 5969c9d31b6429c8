"""What the fields mean, where a name does not say it all."""

from collections.abc import Iterable

from hulkcore.game import decisions, explanations

from .. import problems


def _listed(words: Iterable[str]) -> str:
    return ", ".join(f"`{word}`" for word in dict.fromkeys(words))


FIELDS = {
    "View": {
        "seat": "Whose view this is. Null for a spectator.",
        "version": "How many actions have been accepted. Send it with the next one.",
        "seq": "That of the latest event.",
        "mission": "The mission's title.",
        "seed_chosen": "Whether the creator chose the seed, and so can know every secret.",
        "turn_of": "The side whose turn it is. In a reaction, the other is to act.",
        "phase": "`setup`, `reinforcement`, `action` or `end`.",
        "to_act": "The one seat that must choose now. Null once the game is over.",
        "decision": f"What it must choose: {_listed(decisions.NAMES.values())}.",
        "pending": "What the decision is about. Which keys it has depends on the decision.",
        "active": "The piece that is spending its action points.",
        "free_shot": "The piece that has just moved, and may shoot at no cost.",
        "may_undo": "The seat that may take back the last action.",
        "command_points": "For each side that has a pool.",
        "timer": "The time that the rules allow for a turn. The server does not count it down.",
        "pieces": "Those in play, oldest first.",
        "doors": "In the mission's order.",
        "flames": "The squares on fire.",
        "discards": "How many blips of each count have been shown and put aside.",
        "bag_size": "How many blips are still to be drawn.",
        "tallies": "For each side.",
        "objectives": "The ways that the game can end, in the order in which they are tested.",
    },
    "PieceView": {
        "id": "It never changes, and is never reused.",
        "at": "Null while the piece is off the board.",
        "ap": "The action points that it has left.",
        "facing": "Models only.",
        "sustained": "Its run of shots at one target.",
        "count": "Blips only: how many models it hides. Null to all but its own side.",
        "acted": "Whether it has taken an action in this phase, `cancel_overwatch` apart.",
        "turned_free": "Its last action was a turn that cost nothing.",
        "entry": "Off the board only: the entry area that it is in.",
        "lurking": "Off the board only: it may not enter this turn.",
    },
    "CommandPoints": {"drawn": "Null to all but the pool's own side."},
    "DoorView": {"state": "`open`, `closed` or `destroyed`."},
    "ObjectView": {"state": "`waiting`, `in_play`, `escaped` or `destroyed`."},
    "Result": {"winner": "A side, or null for a draw."},
    "Choice": {
        "kill": "The chance that it destroys the piece on its `at` square, else the door there.",
        "killed": "The chance that the acting piece dies of it, reactions aside.",
    },
    "Route": {
        "killed": "The chance of dying on the way.",
        "actions": "The cheapest way there. They can be sent as one sequence.",
    },
    "Outcome": {
        "applied": "How many of the actions were played.",
        "stopped": "Why the rest of a sequence was not played.",
    },
    "CreatedGame": {"tokens": "For each seat."},
    "Mission": {"board": "A line for each row. A letter is floor, and names its section."},
    "MissionSummary": {"name": "What to create a game with."},
    "Record": {"position": "For `hulkcore.replay` to load. Its keys are not for clients."},
    "ProblemDocument": {
        "code": (
            f"It never changes. The API's own are {_listed(problems.STATUSES)}. "
            f"The rules refuse an action with {_listed(explanations.CODES)}."
        ),
        "errors": "Each fault, with the key or header that it is in.",
        "version": "With `stale_version`: the game's version now.",
    },
}
