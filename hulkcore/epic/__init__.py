"""Epic, the tabletop battle game: its own rules behind the protocol of `hulkcore.Game`."""

from typing import Any

from hulkcore.epic.content.missions import load as load_mission
from hulkcore.epic.content.missions import names as mission_names
from hulkcore.epic.engine import Game, format_action, parse_action, replay
from hulkcore.kernels.plain import copied

__all__ = [
    "Game",
    "catalogue",
    "format_action",
    "load_mission",
    "mission_names",
    "parse_action",
    "replay",
]


def catalogue(game: Game) -> dict[str, Any]:
    """The game's `units`, `weapons`, `detachments`, `support`, `sizes` and `options`."""
    data = game._setup.scenario.cards.data
    return {key: copied(part) for key, part in data.items() if isinstance(part, dict)}
