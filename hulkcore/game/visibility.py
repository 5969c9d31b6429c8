"""What a seat may know of the events. Views and resampling ask `rules.secrets` the same."""

from hulkcore.game.types import Event
from hulkcore.kernels.plain import copied

_SECRETS = {
    "blip_drawn": ("count", "hides"),
    "command_points_drawn": ("drawn",),
    "card_drawn": ("card",),
    "farseer_drew": ("option",),
}
"""The keys of each type of event that only the event's own `side` may know. No text tells it.

An event may instead list such keys itself, under `secret`.
"""


def as_seen_by(event: Event, side: str | None) -> Event:
    """A copy of the event, with its secret null unless it is this side's own."""
    seen = copied(event)
    secret = _SECRETS.get(event["type"]) or event.get("secret")
    if isinstance(secret, list | tuple) and (side is None or event.get("side") != side):
        seen.update((key, None) for key in event if key in secret)
    return seen
