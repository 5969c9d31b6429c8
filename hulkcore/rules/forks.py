"""Every draw of chance passes here, so that a search can follow each way that it may go."""

from typing import Final

from hulkcore.kernels import dice, digest
from hulkcore.rules import events, state
from hulkcore.rules.trail import Fork, Trail

NOT_CHOSEN: Final = -1

_LOCAL_BITS: Final = 16


def below(g: state.Game, bound: int) -> int:
    """A whole number from 0 to `bound - 1`, each equally likely."""
    choice = chosen(g, Fork.EVEN, bound)
    if choice != NOT_CHOSEN:
        return choice
    return dice.below(g.dice, bound)


def chosen(g: state.Game, fork: Fork, size: int) -> int:
    """The result, if a trail gives one."""
    if g.log is None or g.log.trail is None:
        return NOT_CHOSEN
    trail = g.log.trail
    if trail.used < trail.length:
        trail.used += 1
        return trail.choices[trail.used - 1]
    if trail.fork == Fork.NONE:
        trail.fork = fork
        trail.size = size
    return NOT_CHOSEN


def meet(g: state.Game, first: int, second: int = 0, third: int = 0) -> None:
    """Trails that come here with one position go on as one, if these small numbers agree too.

    So they must be all that the step in hand holds outside the position.
    """
    if g.log is None or g.log.trail is None:
        return
    trail = g.log.trail
    if trail.length > 0 and trail.used == trail.length and trail.fork == Fork.NONE:
        salt = (((first << _LOCAL_BITS) + second) << _LOCAL_BITS) + third
        trail.meeting = digest.after(g.dice, trail.hashed_bytes, salt)


def rewind(log: events.Log, trail: Trail, length: int) -> None:
    """To follow the trail's first so many choices from the start."""
    log.event_count = 0
    log.dice_count = 0
    log.square_count = 0
    trail.length = length
    trail.used = 0
    trail.meeting = 0
    trail.fork = Fork.NONE
    trail.is_void = False


def void(g: state.Game) -> None:
    """The last draw is to be made again, so its chance goes to the other results."""
    if g.log is not None and g.log.trail is not None and g.log.trail.fork == Fork.NONE:
        g.log.trail.is_void = True
