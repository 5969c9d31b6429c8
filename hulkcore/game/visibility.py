"""What a seat may know of the events. Views and resampling ask `rules.secrets` the same."""

from hulkcore.game.types import Event
from hulkcore.kernels.plain import copied

_SECRETS = {"blip_drawn": "count", "command_points_drawn": "drawn"}
"""The key of each type of event that only the event's own `side` may know. No text tells it."""


def as_seen_by(event: Event, side: str | None) -> Event:
    """A copy of the event, with its secret null unless it is this side's own."""
    seen = copied(event)
    secret = _SECRETS.get(event["type"])
    if secret is not None and (side is None or event.get("side") != side):
        seen[secret] = None
    return seen
