"""Each kind of game's own way to be shown, and to be played by a person."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import hulkcore
from hulkcore import epic
from hulkcore.cli.display import BoardDisplay, Display
from hulkcore.cli.epic.display import TableDisplay
from hulkcore.cli.epic.human import TableHuman
from hulkcore.cli.human import BoardHuman
from hulkcore.cli.prompt import Prompt
from hulkcore.cli.saving import Saver
from hulkcore.cli.screen import Screen
from hulkcore.game import engines


class Front(NamedTuple):
    display: Callable[[Screen, Any], Display]
    human: Callable[[hulkcore.Game, str, Any, Saver], Prompt]


_FRONTS = {
    hulkcore.Game: Front(BoardDisplay, BoardHuman),
    epic.Game: Front(TableDisplay, TableHuman),
}


def of(mission: Mapping[str, object]) -> Front:
    engine = engines.of_record(mission)
    return _FRONTS[engine.Game if engine else hulkcore.Game]


def display(screen: Screen, mission: Mapping[str, object]) -> Display:
    return of(mission).display(screen, mission)
