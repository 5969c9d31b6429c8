"""The cost and the exact odds of an action."""

from collections.abc import Callable

from hulkcore.content.scenario import Scenario
from hulkcore.game import branches, codec, decisions, duels, explanations, payments, types
from hulkcore.game.branches import Branch
from hulkcore.game.duels import Deaths
from hulkcore.kernels import flat
from hulkcore.kernels.layout import FACINGS
from hulkcore.rules import actions, engine, forecast, rehearsal, roster, state
from hulkcore.rules.armies import dozing
from hulkcore.rules.psychic import force_battles
from hulkcore.rules.terms import Action, Kind, Outcome, Slot, Step

_OUTCOMES = tuple(Outcome)
_SECOND_ROLLS = Step.PARRY, Step.REROLL
_OTHER_CHOICES = (
    *(Step.CHANNEL, Step.OVERKILL, Step.TEMPLATE),
    *(Step.EXTEND_FLAME, Step.HOLD_FIRE, Step.LAST_STAND),
    *(Step.EXTEND_JET, Step.CHANNEL_AT_DOOR),
    *(Step.PICK_MODEL, Step.LEAP, Step.CONTROL, Step.ASSAIL, Step.SPRAWL, Step.RICOCHET),
)


def preview(scenario: Scenario, g: state.Game, action: Action) -> types.Preview:
    return _preview(scenario, g, action, codec.decode(scenario, g, action))


def of_all(
    scenario: Scenario, g: state.Game, legal: list[Action]
) -> list[tuple[types.Action, types.Preview]]:
    both = zip(legal, codec.decode_all(scenario, g, legal), strict=True)
    return [(decoded, _preview(scenario, g, action, decoded)) for action, decoded in both]


def _preview(
    scenario: Scenario, g: state.Game, action: Action, decoded: types.Action
) -> types.Preview:
    cost = engine.judge(g, action)
    if cost < 0:
        raise explanations.refusal(scenario, g, action, cost)
    killed = kill = 0.0
    paid: types.Payment = {"command_points": 0, "ap_lost": 0}
    if g.doing.step == Step.AURA:
        killed = float(actions.kind(action) == Kind.PASS)
    elif (
        g.doing.step in _SECOND_ROLLS
        or _is_over_a_cast(g)
        or g.doing.step in _OTHER_CHOICES
        or _forgoes_its_second_half(g, action)
    ):
        killed, kill = _Forecast(scenario, g, g.doing.piece).of_choice(action)
    elif actions.SHAPES[actions.kind(action)].deed:
        deed = _Forecast(scenario, g, actions.slot(action))
        killed, kill = deed.of_deed(action)
        acts = dozing.chance_of_acting(g, action)
        killed, kill = acts * killed, acts * kill
        paid = payments.payment(g, deed.paid_for(action), actions.slot(action))
    return {
        "label": explanations.label(scenario, decoded),
        "cost": cost,
        "kill": branches.tidy(kill),
        "killed": branches.tidy(killed),
        **paid,
    }


def _is_over_a_cast(g: state.Game) -> bool:
    return g.doing.step in (Step.DISPEL, Step.UPHOLD) and not force_battles.is_over_a_marker(g)


def _forgoes_its_second_half(g: state.Game, action: Action) -> bool:
    """In the mover's own phase, overwatch may be waiting for that."""
    is_optional = decisions.is_own_free_shot(g) or g.doing.step == Step.WITHDRAW
    return is_optional and actions.kind(action) == Kind.PASS


class _Forecast:
    """Each method gives the chances that the actor dies and that the target does."""

    def __init__(self, scenario: Scenario, before: state.Game, actor: Slot) -> None:
        self._scenario = scenario
        self._before = before
        self._actor = actor
        self._root = branches.root(scenario, before, actor)

    def paid_for(self, action: Action) -> state.Game:
        """The position as the deed begins."""
        g = flat.clone(self._before)
        rehearsal.pay(g, action)
        return g

    def of_deed(self, action: Action) -> Deaths:
        def given(outcome: Outcome) -> Deaths:
            return self._after(
                self._root, lambda g, risks: rehearsal.do_deed(g, action, outcome, risks)
            )

        odds = [(rehearsal.odds(self._before, action, outcome), outcome) for outcome in _OUTCOMES]
        return duels.weighed((chance, given(outcome)) for chance, outcome in odds if chance > 0)

    def of_choice(self, action: Action) -> Deaths:
        rehearsal.take_up_choice(self._before, action, self._root.risks)
        if self._before.doing.step in _SECOND_ROLLS:
            return self._of_fight(self._root, actions.number(action))
        return self._of_answer(self._root, action)

    def _after(
        self, start: Branch, move: Callable[[state.Game, forecast.Exposure], bool]
    ) -> Deaths:
        ends = branches.play(self._scenario, start, move)
        return duels.weighed((end.weight, self._of_end(end)) for end in ends)

    def _of_end(self, end: Branch) -> Deaths:
        if end.is_done:
            killed = forecast.death_chance(self._before, end.risks)
            return killed, forecast.kill_chance(self._before, end.risks)
        start = end._replace(weight=1.0)
        if end.position.doing.step != Step.TEMPLATE:
            return self._of_fight(start)
        ways = [actions.make(Kind.TEMPLATE, self._actor, 0, corner) for corner in range(FACINGS)]
        options = [self._of_answer(start, way) for way in ways]
        return min(options, key=lambda deaths: duels.preference(*deaths))

    def _of_answer(self, start: Branch, action: Action) -> Deaths:
        return self._after(start, lambda g, risks: rehearsal.answer(g, action, risks))

    def _of_fight(self, start: Branch, face: int | None = None) -> Deaths:
        is_attacker = roster.extras(start.position).fight.attacker == self._actor

        def swapped(deaths: Deaths) -> Deaths:
            return deaths if is_attacker else (deaths[1], deaths[0])

        def given(outcome: Outcome) -> Deaths:
            return swapped(
                self._after(start, lambda g, risks: rehearsal.end_fight(g, outcome, risks))
            )

        return swapped(duels.deaths(start.position, given, face))
