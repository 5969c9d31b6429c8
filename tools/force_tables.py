"""Rewrite the tables of prices in docs/forces.md: `python -m tools.force_tables`."""

import re
from collections.abc import Iterator
from pathlib import Path

import hulkcore
from hulkcore.rosters import armies, types

PAGE = Path(__file__).parents[1] / "docs" / "forces.md"
_TABLES = re.compile(r"(?<=<!-- lists -->\n).*?(?=<!-- end -->)", re.DOTALL)


def renewed(page: str) -> str:
    return _TABLES.sub(lambda _: "".join(f"{line}\n" for line in _lines()), page)


def _lines() -> Iterator[str]:
    for army in hulkcore.force_lists():
        yield from (f"### {army['title']}: `{army['name']}`", "")
        yield from (f"- {rule.capitalize()}." for rule in army["rules"])
        if stand_ins := armies.by_name()[army["name"]].stand_ins:
            pairs = (f"`{own}` for `{usual}`" for usual, own in stand_ins.items())
            yield f"- Stand-ins: {', '.join(pairs)}."
        yield ""
        yield from ("| `rank` | Points | Unit | Options (points) |", "|---|---|---|---|")
        yield from (_row(rank, f"`{rank['models'][0]['unit']}`") for rank in army["ranks"])
        yield from ("", "| `type` | Points | Models | Options (points) |", "|---|---|---|---|")
        for squad in army["squads"]:
            yield _row(squad, ", ".join(f"{m['count']} {m['rank']}" for m in squad["models"]))
        yield ""


def _row(offer: types.ForceOffer, models: str) -> str:
    options = ", ".join(map(_option, offer["options"]))
    points, with_cards = offer["points"], offer["points_with_cards"]
    price = points if points == with_cards else f"{points}, or {with_cards} with cards"
    return f"| `{offer['name']}` | {price} | {models} | {options} |"


def _option(option: types.ForceOption) -> str:
    times = f" each, up to {option['most']}" if option["most"] > 1 else ""
    return f"`{option['name']}` ({option['points']}{times})"


if __name__ == "__main__":
    PAGE.write_text(renewed(PAGE.read_text()))
