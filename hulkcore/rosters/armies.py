"""The force lists, one for each file in content/data/rosters/."""

import functools
import tomllib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple

from hulkcore.content import document, packaged, rulesets
from hulkcore.rules.terms import WHOLE_PRICE

Points = Decimal | int
"""Never a float, so that a sum of tenths is exact."""
CARDS = "psychic_cards"
"""The switch that changes a psyker's price, and a roster's key for it."""


@dataclass(frozen=True)
class Model:
    rank: str
    unit: str
    weapons: frozenset[str]
    reloads: int = 0
    """Beyond those that come with the gun."""


@dataclass(frozen=True)
class Option:
    title: str = ""
    points: Points = 0
    group: str | None = None
    ranks: Sequence[str] = ()
    needs: Sequence[str] = ()
    everyone: bool = False
    joins: str | None = None
    """A rank, of which one more model joins the squad. The option then changes nobody."""
    becomes: str | None = None
    unit: str | None = None
    drop: Sequence[str] = ()
    add: Sequence[str] = ()
    reloads: int = 0

    @property
    def wanted_weapons(self) -> list[str]:
        """A new rank brings the weapons that are then dropped."""
        return [*self.needs, *(() if self.becomes else self.drop)]

    def suits(self, model: Model) -> bool:
        has_rank = not self.ranks or model.rank in self.ranks
        return has_rank and model.weapons.issuperset(self.wanted_weapons)

    def given_to(self, model: Model, ranks: Mapping[str, "Offer"]) -> Model:
        if self.becomes:
            (model,) = ranks[self.becomes].models
        return replace(
            model,
            unit=self.unit or model.unit,
            weapons=model.weapons.difference(self.drop).union(self.add),
            reloads=self.reloads + (0 if self.drop else model.reloads),
        )


@dataclass(frozen=True)
class Offer:
    """A rank, or a ready-made squad."""

    title: str
    points: Points
    models: Sequence[Model]
    options: Mapping[str, int]
    """How often each may be bought, in the order in which they are applied."""
    points_with_cards: Points | None = None
    """Where psychic cards change the price."""

    def with_cards(self) -> "Offer":
        price = self.points_with_cards
        return self if price is None else replace(self, points=price)


@dataclass(frozen=True)
class Quota:
    ranks: Sequence[str]
    least: int = 0
    most: int | None = None
    per_squad: bool = False
    with_any: Sequence[str] = ()
    """It holds only where there is a model of these ranks."""

    def applies(self, models: Iterable[Model]) -> bool:
        return not self.with_any or any(model.rank in self.with_any for model in models)

    def count(self, models: Iterable[Model]) -> int:
        return sum(model.rank in self.ranks for model in models)

    def allows(self, count: int) -> bool:
        return self.least <= count and (self.most is None or count <= self.most)

    def __str__(self) -> str:
        bounds = [f"at least {self.least}"] if self.least else []
        bounds += [] if self.most is None else [f"at most {self.most}"]
        whole = "a squad" if self.per_squad else "a force"
        whole += f" with any {' or '.join(self.with_any)}" if self.with_any else ""
        return f"{whole} has {' and '.join(bounds)} {' or '.join(self.ranks)}"


class Single(NamedTuple):
    """One model, and what is bought to get it."""

    model: Model
    options: list[str]
    points: Points


@dataclass(frozen=True)
class Army:
    title: str
    ruleset: rulesets.Ruleset
    is_marines: bool
    """Bidding is for the Marines, so the house buys only from their lists."""
    quotas: Sequence[Quota]
    stand_ins: Mapping[str, str]
    ranks: Mapping[str, Offer]
    squads: Mapping[str, Offer]
    options: Mapping[str, Option]

    def priced(self, with_cards: bool) -> "Army":
        """For a game with psychic cards, or with psi points."""
        if not with_cards:
            return self
        ranks = {name: each.with_cards() for name, each in self.ranks.items()}
        squads = {name: each.with_cards() for name, each in self.squads.items()}
        return replace(self, ranks=ranks, squads=squads)

    def singles(self) -> Iterator[Single]:
        """Each rank as it comes, and with each option that makes it another unit."""
        for rank in self.ranks.values():
            (model,) = rank.models
            yield Single(model, [], rank.points)
            for name in rank.options:
                if (option := self.options[name]).unit:
                    changed = option.given_to(model, self.ranks)
                    yield Single(changed, [name], rank.points + option.points)

    def can_carry(self, unit: str, weapons: Iterable[str]) -> bool:
        has_grip = not any(self.ruleset.weapons[name].no_grip for name in weapons)
        return has_grip and "take" in self.ruleset.units[unit].costs


def plays_cards(mission: document.Mission) -> bool:
    return bool(rulesets.of_mission(mission).rules[CARDS])


@functools.cache
def by_name() -> dict[str, Army]:
    return {name: _army(file) for name, file in packaged.numbered("rosters").items()}


def _army(file: Path) -> Army:
    data = tomllib.loads(file.read_text(encoding="utf-8"), parse_float=Decimal)
    ruleset = rulesets.load(data["ruleset"])
    if rate := data.get("points_per_sixth"):
        _convert_blip_prices(data, rate, ruleset)
    ranks = {name: _rank(name, each, ruleset) for name, each in data["ranks"].items()}
    return Army(
        title=data["title"],
        ruleset=ruleset,
        is_marines=data.get("marines", False),
        quotas=[Quota(**each) for each in data.get("quotas", ())],
        stand_ins=data.get("stand_ins", {}),
        ranks=ranks,
        squads={name: _squad(name, each, ranks) for name, each in data.get("squads", {}).items()},
        options={name: Option(**each) for name, each in data.get("options", {}).items()},
    )


def _convert_blip_prices(data: dict[str, Any], rate: Points, ruleset: rulesets.Ruleset) -> None:
    """What blips can buy has its price in the rule set, in sixths of a Genestealer."""

    def sixths(weapons: Iterable[str]) -> int:
        return sum(ruleset.weapons[name].price for name in weapons)

    for rank in data["ranks"].values():
        unit = ruleset.units[rank["unit"]]
        price = (unit.price or WHOLE_PRICE) + sixths(rank.get("weapons", unit.weapons))
        rank.setdefault("points", rate * price)
    for option in data.get("options", {}).values():
        dearer_by = sixths(option.get("add", ())) - sixths(option.get("drop", ()))
        option.setdefault("points", rate * dearer_by)


def _rank(name: str, table: dict[str, Any], ruleset: rulesets.Ruleset) -> Offer:
    weapons = table.get("weapons", ruleset.units[table["unit"]].weapons)
    return _offer(name, table, [Model(name, table["unit"], frozenset(weapons))])


def _squad(name: str, table: dict[str, Any], ranks: Mapping[str, Offer]) -> Offer:
    models: list[Model] = []
    for entry in table["models"]:
        (model,), count = ranks[entry.pop("rank")].models, entry.pop("count", 1)
        models += [Option(**entry).given_to(model, ranks)] * count
    table.setdefault("points", sum(ranks[model.rank].points for model in models))
    return _offer(name, table, models)


def _offer(name: str, table: dict[str, Any], models: list[Model]) -> Offer:
    title = table.get("title", name.replace("-", " ").capitalize())
    options = table.get("options", {})
    return Offer(title, table["points"], models, options, table.get("points_with_cards"))
