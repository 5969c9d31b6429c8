"""Read a roster as leniently as a mission, pricing it on the way."""

import re
import string
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal

from hulkcore.content import formats, limits, missions, terrain, values
from hulkcore.content.fields import Fields, TooManyFaults, stopped
from hulkcore.errors import Fault, quoted
from hulkcore.rosters import armies, buying, catalogue, types
from hulkcore.rosters.armies import Army, Model, Offer, Points, Quota

MOST_MODELS = 100
MOST_OPTIONS = 30
MOST_POINTS = 10_000
POINTS = f"points from 0 to {MOST_POINTS:,}, with two decimals at most"

_POINTS = re.compile(r"[0-9]{1,5}([.,][0-9]{1,2}0*)?")
_SQUAD_NAMES = string.ascii_uppercase + string.ascii_lowercase


@dataclass
class Squad:
    name: str
    points: Points = 0
    models: list[Model] = field(default_factory=list)


@dataclass
class Force:
    """What a roster buys, as far as it could be read."""

    army: Army | None = None
    roster: types.Roster | None = None
    has_cards: bool = False
    squads: list[Squad] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)

    @property
    def points(self) -> Points:
        return sum(squad.points for squad in self.squads)

    @property
    def models(self) -> list[Model]:
        return [model for squad in self.squads for model in squad.models]


class _Fields(Fields):
    DOCUMENT = "roster"
    TOP_KEYS = types.Roster.__annotations__

    def path(self, key: str) -> str:
        return super().path(key) if self.where or key else self.DOCUMENT


def read(given: object, limit: object = None, with_cards: bool = False) -> Force:
    """`limit` replaces the roster's own. `with_cards` prices it for them, whatever it says."""
    if isinstance(given, Mapping) and "board" in given:
        return Force(faults=[Fault("roster", "this is a mission, not a roster")])
    if isinstance(given, Mapping):
        given = {key: value for key, value in given.items() if key != missions.SCHEMA_KEY}
    force, misreadings = Force(has_cards=with_cards), list[Fault]()
    try:
        top = _Fields(given, "", misreadings, _Fields.TOP_KEYS)
        if newer := formats.fault_if_newer(top):
            return Force(faults=[newer])
        _read(top, limit, force)
    except TooManyFaults:
        misreadings.append(stopped("roster"))
    if misreadings:
        force.roster = None
    force.faults = misreadings + force.faults[: limits.FAULTS]
    return force


def _read(top: Fields, given_limit: object, force: Force) -> None:
    title = top.line("name") or "Untitled"
    limit = _limit(top, top.raw("limit") if given_limit is None else given_limit)
    if (name := top.choice("army", armies.by_name(), required=True)) is None:
        return
    force.has_cards = bool(top.flag(armies.CARDS)) or force.has_cards
    force.army = army = armies.by_name()[name].priced(force.has_cards)
    earlier = len(top.faults)
    tables = [
        top.child(key, {"type": each} if isinstance(each, str) else each, _keys(types.RosterSquad))
        for key, each in top.items("squads", limits.SQUADS)
    ]
    force.squads = [Squad(each) for each in _names(tables)]
    squads = [_squad(*each, army, force) for each in zip(tables, force.squads, strict=True)]
    force.roster = {"format": formats.CURRENT, "name": title, "army": name, "squads": squads}
    if force.has_cards:
        force.roster["psychic_cards"] = True
    is_whole = len(top.faults) == earlier
    for table, squad in zip(tables, force.squads, strict=True):
        of_a_squad = (quota for quota in army.quotas if quota.per_squad)
        force.faults += _unmet(of_a_squad, squad.models, table.where, is_whole)
    of_a_force = (quota for quota in army.quotas if not quota.per_squad)
    force.faults += _unmet(of_a_force, force.models, "squads", is_whole)
    if is_whole and not force.squads and not force.faults:
        force.faults.append(Fault("squads", "a force has at least 1 model, and this one has none"))
    if limit is not None:
        force.roster["limit"] = allowed = catalogue.number(limit)
        if force.points > limit:
            spent = catalogue.number(force.points)
            cost = f"{spent} with psychic cards" if force.has_cards else spent
            force.faults.append(Fault("limit", f"it costs {cost}, and the limit is {allowed}"))


def _keys(shape: type) -> list[str]:
    return list(shape.__annotations__)


def _limit(top: Fields, given: object) -> Decimal | None:
    if given is None:
        return None
    if (points := as_points(given)) is None:
        top.fault("limit", f"expected {POINTS}, not {quoted(given)}")
    return points


def as_points(given: object) -> Decimal | None:
    text = repr(float(given)) if isinstance(given, float | Decimal) else values.as_word(given)
    if _POINTS.fullmatch(text) and (points := Decimal(text.replace(",", "."))) <= MOST_POINTS:
        return points
    return None


def _names(tables: list[Fields]) -> list[str]:
    """A squad without one has the first letter that is free."""
    names: list[str] = []
    for table in tables:
        names.append(terrain.unique_name(table, "name", names, required=False) or "")
    taken = {name.lower() for name in names}
    free = (name for name in _SQUAD_NAMES if name.lower() not in taken)
    return [name or next(free) for name in names]


def _squad(table: Fields, squad: Squad, army: Army, force: Force) -> types.RosterSquad:
    written: types.RosterSquad = {"name": squad.name}
    if table.has("type") == table.has("models"):
        table.fault("", "give either `type`, a ready-made squad, or `models`")
    if kind := table.choice("type", army.squads, "type of squad"):
        written["type"] = kind
        written["options"] = _buy(table, army.squads[kind], 1, squad, army, force)
    elif table.has("models"):
        if not table.is_empty("options"):
            table.fault("options", "in a squad of `models`, each model has its own options")
        if table.is_empty("models"):
            force.faults.append(Fault(table.path("models"), "the squad has no model"))
        written["models"] = list(_models(table, squad, army, force))
    return written


def _models(table: Fields, squad: Squad, army: Army, force: Force) -> Iterator[types.RosterModel]:
    for key, given in table.items("models", MOST_MODELS):
        written = {"rank": given} if isinstance(given, str) else given
        entry = table.child(key, written, _keys(types.RosterModel))
        count = entry.number("count", 1, MOST_MODELS) or 1
        if rank := entry.choice("rank", army.ranks, required=True):
            options = _buy(entry, army.ranks[rank], count, squad, army, force)
            yield {"rank": rank, "count": count, "options": options}


def _buy(
    table: Fields, offer: Offer, count: int, squad: Squad, army: Army, force: Force
) -> list[str]:
    """Returns the options."""
    single = table.raw("options")
    listed = (
        [("options", single)] if isinstance(single, str) else table.items("options", MOST_OPTIONS)
    )
    named = (table.as_choice(key, each, offer.options, "option") for key, each in listed)
    chosen = list(filter(None, named))
    purchase = buying.buy(offer, chosen, army)
    force.faults += [Fault(table.path("options"), each) for each in purchase.objections]
    squad.points += purchase.points * count
    before = sum(len(each.models) for each in force.squads)
    if before <= MOST_MODELS:
        squad.models += purchase.models * count
        if before + len(purchase.models) * count > MOST_MODELS:
            force.faults.append(Fault(table.where, f"a force has at most {MOST_MODELS} models"))
    return chosen


def _unmet(
    quotas: Iterable[Quota], models: list[Model], where: str, is_whole: bool
) -> Iterator[Fault]:
    """A rank that seems to be lacking may be among what could not be read."""
    for quota in quotas:
        count = quota.count(models)
        if quota.applies(models) and not quota.allows(count) and (is_whole or count > quota.least):
            yield Fault(where, f"{quota}, and this one has {count or 'none'}")
