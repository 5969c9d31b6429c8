"""Raising detachments, by the scenario's list or by buying them."""

from collections.abc import Iterator, Sequence
from typing import Any

from hulkcore.epic.content import forms, soundness
from hulkcore.epic.content.cards import COMMANDER_POINTS
from hulkcore.epic.rules import questions
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.questions import passes
from hulkcore.epic.rules.state import Action, Detachment, Piece, Step
from hulkcore.errors import IllegalAction, unknown

MOST_OVERSPENT = 70
_OVER_THE_TOP = ((20, 6), (40, 5), (50, 4), (60, 3), (MOST_OVERSPENT, 2))
"""Points overspent, and the roll that then loses a detachment."""


def _raise(
    b: Battle, side: str, units: Sequence[str], commanders: int, **traits: Any
) -> Detachment:
    name = f"{side[0].upper()}{len(b.detachments_of(side)) + 1}"
    earlier = sum(len(each.pieces) for each in b.detachments_of(side))
    led = {number * len(units) // commanders for number in range(commanders)}
    ids = tuple(f"{side[0]}{earlier + number + 1}" for number in range(len(units)))
    for number, unit in enumerate(b.cards.units[each] for each in units):
        b.put(Piece(ids[number], side, unit, name, commander=number in led, shields=unit.shields))
    b.detachments[name] = Detachment(name, side, ids, **traits)
    return b.detachments[name]


def muster(b: Battle) -> None:
    for side, army in b.scenario.mission["sides"].items():
        for index, force in enumerate(army["forces"]):
            is_wanted = force.get("required") or not b.options["buy_forces"]
            if not is_wanted or ("option" in force and not b.options[force["option"]]):
                continue
            traits = {key: force.get(key, False) for key in ("elite", "reserve")}
            for _ in range(force.get("count", 1)):
                raised = _raise(b, side, *soundness.units_of(force, b.cards), force=index, **traits)
                if force.get("aboard") in b.detachments:
                    _load(b, raised, b.detachments[force["aboard"]])


def _load(b: Battle, infantry: Detachment, carriers: Detachment) -> None:
    for stand in b.named(infantry.pieces):
        for vehicle in b.named(carriers.pieces):
            if len(vehicle.cargo) < vehicle.unit.carries:
                b.change(vehicle, cargo=(*vehicle.cargo, stand.id))
                b.change(stand, aboard=vehicle.id)
                break


def price(b: Battle, units: Sequence[str], commanders: int, elite: bool) -> int:
    points = sum(b.cards.units[name].points for name in units) + COMMANDER_POINTS * commanders
    return points * (1 + elite)


def _budgets(b: Battle, side: str) -> list[int]:
    """For the starting force, and for reinforcements."""
    army = b.scenario.mission["sides"][side]
    return [army["points"], army.get("reserve_points", 0)]


def _on_support(b: Battle, side: str) -> int:
    return sum(b.cards.support[name].points for name in b.support[side] if name in b.cards.support)


def _spent(b: Battle, side: str) -> list[int]:
    """From each budget. A side with reinforcements pays for its support out of theirs."""
    spent = [0, 0]
    spent[_budgets(b, side)[1] > 0] = _on_support(b, side)
    for detachment in b.detachments_of(side):
        pieces = b.named(detachment.pieces)
        units = [each.unit.name for each in pieces]
        commanders = sum(each.commander for each in pieces)
        spent[detachment.reserve] += price(b, units, commanders, detachment.elite)
    return spent


def _overspent(b: Battle, side: str, extra: int = 0, on_reserves: bool = False) -> int:
    spent = _spent(b, side)
    spent[on_reserves] += extra
    return sum(max(used - budget, 0) for used, budget in zip(spent, _budgets(b, side), strict=True))


def _check_affordable(b: Battle, side: str, points: int, on_reserves: bool) -> None:
    if on_reserves and not _budgets(b, side)[1]:
        raise IllegalAction("not_allowed", f"the {side} side has no points for reinforcements")
    if (over := _overspent(b, side, points, on_reserves)) > MOST_OVERSPENT:
        message = f"at {points} points, that overspends by {over}; {MOST_OVERSPENT} is the most"
        raise IllegalAction("too_dear", message)


def _check_option(b: Battle, option: str) -> None:
    if option and not b.options[option]:
        raise IllegalAction("not_allowed", f"that needs the option {option}")


def _design(b: Battle, action: Action) -> tuple[Sequence[str], int]:
    if action["type"] == "buy":
        if action["kind"] not in b.cards.detachments:
            raise IllegalAction(
                "not_allowed", unknown("detachment", action["kind"], b.cards.detachments)
            )
        units, commanders, option = b.cards.detachments[action["kind"]]
        _check_option(b, option)
        return units, commanders
    _check_option(b, "custom_detachments")
    units, commanders = action["units"], action.get("commanders", 0)
    for name in units:
        if name not in b.cards.units:
            raise IllegalAction("not_allowed", unknown("unit", name, b.cards.units))
    kinds = {b.cards.units[name].kind for name in units}
    is_of_one_arm = kinds in ({"vehicle"}, {"infantry"})
    if not (is_of_one_arm and 2 <= len(units) <= forms.MOST_IN_A_DETACHMENT):
        message = f"a detachment is 2 to {forms.MOST_IN_A_DETACHMENT} vehicles, or as many stands"
        raise IllegalAction("not_allowed", message)
    if not (1 <= commanders <= len(units) // 2 if kinds == {"infantry"} else commanders == 0):
        message = "infantry need a commander, and at most one for two stands; vehicles have none"
        raise IllegalAction("not_allowed", message)
    return units, commanders


def cost(b: Battle, side: str, action: Action) -> int:
    """Of a purchase that is allowed."""
    if action["type"] == "buy_support":
        return _cost_of_support(b, side, action["support"])
    units, commanders = _design(b, action)
    if elite := action.get("elite", False):
        _check_option(b, "elites")
        if not commanders:
            raise IllegalAction("not_allowed", "only infantry can be elite")
    points = price(b, units, commanders, elite)
    _check_affordable(b, side, points, action.get("reserve", False))
    return points


def _cost_of_support(b: Battle, side: str, name: str) -> int:
    _check_option(b, "off_table_support")
    if name not in b.cards.support:
        raise IllegalAction("not_allowed", unknown("support counter", name, b.cards.support))
    card, most = b.cards.support[name], b.scenario.mission["sides"][side].get("support", 0)
    _check_option(b, card.option)
    if (total := _on_support(b, side) + card.points) > most:
        raise IllegalAction("too_dear", f"that makes {total} points of support; {most} is the most")
    _check_affordable(b, side, card.points, _budgets(b, side)[1] > 0)
    return card.points


def _offer(b: Battle, step: Step) -> Iterator[Action]:
    designs: list[Action] = [{"type": "buy", "kind": kind} for kind in b.cards.detachments]
    for name, unit in b.cards.units.items():
        led = {"commanders": 1} if unit.kind == "infantry" else {}
        designs.append({"type": "buy_custom", "units": [name, name], **led})
    elite, reserve = {"elite": True}, {"reserve": True}
    traits: list[Action] = [{}, elite, reserve, elite | reserve]
    wares: list[Action] = [{**design, **each} for design in designs for each in traits]
    wares += [{"type": "buy_support", "support": name} for name in b.cards.support]
    return (action for action in wares if passes(cost, b, step.side, action))


def _buy(b: Battle, step: Step, action: Action) -> None:
    points = cost(b, step.side, action)
    traits = {key: action.get(key, False) for key in ("elite", "reserve")}
    bought = _raise(b, step.side, *_design(b, action), **traits)
    text = f"The {step.side} side buys detachment {bought.id} for {points} points."
    b.tell("bought", text, side=step.side, detachment=bought.id, points=points)


def _buy_support(b: Battle, step: Step, action: Action) -> None:
    cost(b, step.side, action)
    b.support[step.side] += (action["support"],)
    text = f"The {step.side} side buys a support counter."
    b.tell("support_bought", text, side=step.side, support=action["support"], secret=["support"])


def _check_end(b: Battle, step: Step) -> None:
    if all(each.reserve for each in b.detachments_of(step.side)) and any(_offer(b, step)):
        raise IllegalAction("not_allowed", "a force needs at least one detachment to start with")


def _go_over_the_top(b: Battle, step: Step) -> None:
    over = _overspent(b, step.side)
    if not over:
        return
    needed = next((roll for most, roll in _OVER_THE_TOP if over <= most), 2)
    dice = b.roll()
    loses = dice[0] >= needed
    # The sum would give away the price of its support counters.
    secret = {"secret": ["points", "needed"]} if b.support[step.side] else {}
    amount = "" if secret else f" by {over} points"
    outcome = "loses a detachment" if loses else "gets away with it"
    text = f"The {step.side} side overspends{amount}, and {outcome}: {dice[0]}."
    keys = {"side": step.side, "points": over, "dice": dice, "needed": needed, "lost": loses}
    b.tell("over_the_top", text, **keys, **secret)
    if loses:
        b.push(Step("dismiss", step.side))


def _offer_dismissal(b: Battle, step: Step) -> Iterator[Action]:
    bought = (each for each in b.detachments_of(step.side) if each.force < 0)
    return ({"type": "dismiss", "detachment": each.id} for each in bought)


def _dismiss(b: Battle, step: Step, action: Action) -> None:
    detachment = b.own_detachment(action["detachment"], step.side)
    if detachment.force >= 0:
        raise IllegalAction("not_allowed", f"the scenario needs detachment {detachment.id}")
    b.agenda.pop()
    for piece in b.named(detachment.pieces):
        b.change(piece, status="left")
    b.tell("dismissed", f"Detachment {detachment.id} is lost.", detachment=detachment.id)


def _pending(b: Battle, step: Step) -> dict[str, Any]:
    is_known = all(name in b.cards.support for name in b.support[step.side])
    budgets, spent = _budgets(b, step.side), _spent(b, step.side)
    return {
        "points": budgets[0],
        "spent": spent[0] if is_known else None,
        "reserve_points": budgets[1],
        "reserve_spent": spent[1] if is_known else None,
    }


BUY = questions.Question(
    "buy",
    lambda b, step: True,
    _offer,
    {"buy": _buy, "buy_custom": _buy, "buy_support": _buy_support},
    ends="done",
    check_end=_check_end,
    close=_go_over_the_top,
    pending=_pending,
)
DISMISS = questions.Question(
    "dismiss",
    lambda b, step: any(_offer_dismissal(b, step)),
    _offer_dismissal,
    {"dismiss": _dismiss},
)
