"""What a human may ask about the table. Each method takes the rest of the typed line."""

from collections.abc import Iterator
from typing import Any

import hulkcore
from hulkcore import epic
from hulkcore.cli.enquiries import Enquiries, odds
from hulkcore.cli.epic.display import TableDisplay
from hulkcore.cli.screen import Span
from hulkcore.content import values
from hulkcore.epic import summaries
from hulkcore.errors import unknown

_THINGS = ("pieces", "buildings", "counters", "markers")
_CARD_KEYS = ("save", "armour", "caf", "carries", "shields", "points")


class TableEnquiries(Enquiries[TableDisplay]):
    def written(self, action: Any) -> str:
        return epic.format_action(action)

    def terms(self, action: Any, preview: Any) -> str:
        unit = "points" if action["type"].startswith("buy") else "cm"
        terms = [f"{preview['cost']:g} {unit}"] if preview["cost"] else []
        if "needed" in preview:
            terms.append(f"range {preview['range']:g} cm  needs {preview['needed']}")
        return "  ".join([*terms, *odds(preview)])

    def sight(self, name: str) -> None:
        piece = self.require_piece(name, "sight PIECE")
        seen: Any = self._game.sight(piece)
        self._screen.prose(f"{piece} sees: {' '.join(seen['visible']) or 'no enemy'}")
        for weapon in seen["weapons"]:
            arc = f"{weapon['arc']} degrees about {weapon['facing']}"
            reach = [f"{kind} to {far[-1]:g} cm" for kind, far in weapon["ranges"].items() if far]
            about = ", ".join(["all round" if weapon["arc"] == 360 else arc, *reach])
            targets = " ".join(weapon["targets"]) or "no target"
            self._screen.prose(f"{weapon['id']} ({about}): {targets}", indent="  ")

    def reach(self, name: str) -> None:
        piece = self.require_piece(name, "reach PIECE")
        routes: list[Any] = self._game.reach(piece)
        if not routes:
            raise hulkcore.InvalidArgument(f"{piece} cannot move now")
        self._display.table(self._view(), [route["to"] for route in routes])
        lines = (f"  {self.written(r['action'])}  {self.terms(r['action'], r)}" for r in routes)
        self._screen.show([Span(line)] for line in lines)
        self._screen.say("These are a sample: any legal path may be typed.")

    def zoom(self, place: str) -> None:
        view: Any = self._view()
        placed = {each["id"]: each["at"] for key in _THINGS for each in view[key] if each["at"]}
        if "," in place:
            centre = epic.parse_action(f"nominate {place}")["to"]
        elif name := values.match(place, placed):
            centre = placed[name]
        else:
            raise hulkcore.InvalidArgument("write it as: zoom X,Y, or name a thing on the table")
        self._display.table(view, centre=centre)

    def buildings(self, _: str) -> None:
        view: Any = self._view()
        lines = list(map(summaries.building, view["buildings"])) or ["There are no buildings."]
        self._screen.show([Span(line)] for line in lines)

    def cards(self, name: str) -> None:
        game: Any = self._game
        units = epic.catalogue(game)["units"]
        if name and (chosen := values.match(name, units)) is None:
            raise hulkcore.InvalidArgument(unknown("unit", name, units))
        in_play = dict.fromkeys(piece["unit"] for piece in self._view()["pieces"])
        for unit in [chosen] if name else in_play or units:
            self._screen.prose(f"{unit}: {', '.join(_card(units[unit]))}", indent="  ")


def _card(unit: dict[str, Any]) -> Iterator[str]:
    advance, charge = unit["speed"]
    yield f"advances {advance:g} cm, charges {charge:g} cm"
    yield from (f"{key} {unit[key]}" for key in _CARD_KEYS if unit.get(key))
    yield from unit["weapons"]
