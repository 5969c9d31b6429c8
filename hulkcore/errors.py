"""The errors that bad input raises. Each has a stable `code`."""

import difflib
import reprlib
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

_LONGEST_QUOTE = 40
_MOST_CHOICES_SHOWN = 16

# The whole `repr` of a huge or deeply nested value could take for ever.
_BRIEF = reprlib.Repr()
_BRIEF.maxlevel = 4
_BRIEF.maxlist = _BRIEF.maxtuple = _BRIEF.maxdict = _BRIEF.maxset = 14
_BRIEF.maxstring = _BRIEF.maxlong = _BRIEF.maxother = 4 * _LONGEST_QUOTE


class HulkcoreError(ValueError):
    code: str


class InvalidArgument(HulkcoreError):
    """A seed, a list of dice, an option, a seat or a bot's name is wrong."""

    code = "invalid_argument"


class InvalidRecord(HulkcoreError):
    """A record, a saved position or a pickle cannot be loaded, or disagrees with the rules."""

    code = "invalid_record"


class TooManyOutcomes(HulkcoreError):
    """Listing an action's outcomes would pass the limit."""

    code = "too_many_outcomes"


class Fault(NamedTuple):
    where: str
    """A key such as `doors[2].at`, or a line of the file."""
    message: str

    def __str__(self) -> str:
        return f"{self.where}: {self.message}"


class InvalidMission(HulkcoreError):
    code = "invalid_mission"

    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__(faults)
        self.faults = list(faults)
        self.lines: list[int | None] = [None] * len(self.faults)
        """Each fault's line, from 1, if the mission came as text and one line is to blame."""

    def __str__(self) -> str:
        told = [
            str(fault)
            if line is None or fault.where == f"line {line}"
            else f"{fault} (line {line})"
            for fault, line in zip(self.faults, self.lines, strict=False)
        ]
        if len(told) == 1:
            return told[0]
        listed = "".join(f"\n  {fault}" for fault in told)
        return f"the mission has {len(self.faults)} faults:{listed}"


class IllegalAction(HulkcoreError):
    """The rules refuse the action. Nothing has changed."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code

    def __str__(self) -> str:
        return str(self.args[1])


class MalformedAction(IllegalAction):
    """This is not an action at all, in any position. Its code is `malformed_action`."""


def malformed(message: str) -> MalformedAction:
    return MalformedAction("malformed_action", message)


def quoted(value: object) -> str:
    """Someone's value, made short and safe to print."""
    if isinstance(value, int) and value.bit_length() > 4 * _LONGEST_QUOTE:
        return "a huge number"
    try:
        text = _BRIEF.repr(value)
    except (RecursionError, ValueError):
        return f"a {type(value).__name__}"
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}..."


def unknown(what: str, name: object, known: Iterable[str]) -> str:
    """A message for a name that is not known, with its likely spelling or else the choices."""
    choices = {choice.lower(): choice for choice in known}
    spelling = name[:_LONGEST_QUOTE].lower() if isinstance(name, str) else ""
    message = f"unknown {what} {quoted(name)}"
    if likely := difflib.get_close_matches(spelling, choices, n=1):
        return f"{message}; did you mean {choices[likely[0]]!r}?"
    if not choices:
        return f"{message}; there are none"
    if len(choices) <= _MOST_CHOICES_SHOWN:
        return f"{message}; choose from {', '.join(choices.values())}"
    return message


def needs_newer(what: str, version: object, known: object) -> str:
    return f"{what} {quoted(version)} needs a newer hulkcore; this one reads up to {quoted(known)}"


def unknown_seat(name: object, seats: Collection[str]) -> str:
    """A side's name and its team's seats are alike, but one is no misspelling of another."""
    side = name.partition("-")[0] if isinstance(name, str) else None
    team = [seat for seat in seats if seat.partition("-")[0] == side and seat != side]
    if team:
        return f"unknown seat {quoted(name)}; the {side} have the seats {', '.join(team)}"
    if side in seats:
        advice = "unless an option of the rule set gives them more"
        return f"unknown seat {quoted(name)}; the {side} have one seat, {side!r}, {advice}"
    return unknown("seat", name, seats)
