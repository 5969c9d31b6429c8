"""The `format` of a file that users write: a mission, a rule set or a roster."""

from hulkcore.content import values
from hulkcore.content.fields import Fields
from hulkcore.errors import Fault, InvalidMission, needs_newer, quoted

CURRENT = 1


def fault_if_newer(top: Fields) -> Fault | None:
    """It stands alone, since such a file's other keys cannot be judged."""
    given = top.raw("format")
    number = values.whole_number(given)
    if number is not None and number > CURRENT:
        return Fault(top.path("format"), needs_newer("format", number, CURRENT))
    if given is not None and number != CURRENT:
        top.fault("format", f"expected {CURRENT}, not {quoted(given)}")
    return None


def check(top: Fields, error: type[InvalidMission] = InvalidMission) -> None:
    if fault := fault_if_newer(top):
        raise error([fault])
