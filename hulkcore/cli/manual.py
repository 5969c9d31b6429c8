"""The help that a human gets during a game."""

from collections.abc import Iterable, Mapping

from hulkcore.cli.screen import Screen, Span
from hulkcore.game import notation

_ACTIONS = {
    "m1 move 3,4": "Step to a square, x across and y down",
    "m1 climb 3,4,1": "A square above level 0 has its level last",
    "m1 turn east": "Face north, east, south or west",
    "m1 shoot 5,4": "Likewise flame, assault, open_door, close_door",
    "m1 overwatch": "Likewise clear_jam, convert, guard, reload and others",
    "m1 move 3,4 cp": "Pay with command points",
    "m1 cast CARD 5,4": "Cast a psychic card; `actions cast CARD` lists its targets",
    "play CARD": "When asked for a force card, an Aura or a bonus",
    "invoke CARD": "Play one of the Farseer's cards",
    "choose NAME": "When asked for a card to keep, a brood or a haste",
    "end_turn, pass": "`pass all` declines every reaction this turn",
    "hand_over": "Let a teammate move, and have the move again later",
    "grant_cp SQUAD": "Give one of your Commander's points to a teammate's squad",
    "7": "Play the action with this number in `actions`",
}
COMMON_COMMANDS = {
    "help actions": "Show how every type of action is written",
    "hint [LEVEL]": "Show what a bot would play: easy, normal or hard",
    "mission, log": "Show the briefing, or every event so far",
    "undo": "Take back your last action, if it rolled no dice",
    "save [FILE]": "Save the game now, and from now on",
    "quit": "Save the game and leave",
    "resign": "Give up",
}
_COMMANDS = {
    "actions [WORDS]": "List actions, with cost and odds: `actions m1 shoot`",
    "walk PIECE X,Y [FACING]": "Go by the cheapest route, until something happens",
    "reach PIECE": "Show where it can get to, and for how much",
    "sight PIECE": "Show what it sees",
    "board, sections": "Show the board again, or its sections' letters",
    "cards": "Show your psychic and Farseer's cards, and the discards",
    "react [ORDER]": "Ask me always or when_target, or pass for this turn",
    "auto [DECISIONS]": "Decide for me: `auto deploy face`, or all, or none",
    **COMMON_COMMANDS,
}


def show(screen: Screen, topic: str) -> None:
    if topic.lower() == "actions":
        show_patterns(screen, map(notation.pattern, notation.KEYS))
        screen.prose(f"A CORNER is one of {', '.join(notation.CORNERS)}. A DIE is its face.")
    else:
        show_tables(screen, _ACTIONS, _COMMANDS)


def show_patterns(screen: Screen, patterns: Iterable[str]) -> None:
    screen.show([Span(f"  {pattern}")] for pattern in patterns)


def show_tables(screen: Screen, actions: Mapping[str, str], commands: Mapping[str, str]) -> None:
    width = max(map(len, (*actions, *commands)))
    for title, table in (("Actions", actions), ("Commands", commands)):
        screen.say(title, "heading")
        screen.show([Span(f"  {typed:<{width}}  {does}")] for typed, does in table.items())
