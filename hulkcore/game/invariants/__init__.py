"""What holds in every position at a decision. Loading checks it, and so does random testing."""

from collections.abc import Iterator

from hulkcore.content.scenario import Scenario
from hulkcore.game import codec
from hulkcore.game.invariants import of_agenda, of_armies, of_bag, of_cards, of_pieces, of_sides
from hulkcore.game.invariants.checks import Checks
from hulkcore.kernels import flat
from hulkcore.rules import engine, roster, state
from hulkcore.search import playout

_TRIAL_PLAYOUTS = 4
_TRIAL_STEPS = 100


def broken(scenario: Scenario, g: state.Game) -> list[str]:
    for stage in _stages(scenario, g):
        complaints = [complaint for checks in stage for holds, complaint in checks if not holds]
        if complaints:
            return complaints
    return []


def _stages(scenario: Scenario, g: state.Game) -> Iterator[list[Checks]]:
    """Each takes for granted what those before it have found."""
    pieces = codec.pieces_in_play(g)
    yield [
        of_sides.counters(scenario, g, pieces),
        of_bag.stock(scenario, g),
        of_pieces.all_pieces(scenario, g, pieces),
        of_pieces.objects(g),
        of_pieces.terrain(scenario, g),
        of_agenda.steps_to_do(g),
        of_cards.table(g),
    ]
    if len(g.returns):
        yield [of_bag.marks(g, pieces)]
    if roster.has_extras(g):
        yield [of_sides.pools(g), of_sides.seats(g), of_pieces.kits(scenario, g, pieces)]
    if g.mission.has_armies:
        yield [of_armies.host(scenario, g, pieces)]
    if not g.over:
        yield [of_agenda.decision(g), of_agenda.still_waiting(g, pieces)]
        if g.mission.has_cards:
            yield [of_cards.kills_to_come(g, pieces)]
        if roster.has_extras(g):
            yield [of_agenda.fight_in_hand(g), of_agenda.question(g)]
        yield [_answers(scenario, g)]


def _answers(scenario: Scenario, g: state.Game) -> Checks:
    menu = scenario.borrow_menu()
    engine.list_legal(g, menu)
    count = menu.legal_count
    scenario.spare_menus.append(menu)
    yield count > 0, "the question has no answer"


def failing_playouts(scenario: Scenario, g: state.Game) -> list[str]:
    """The agenda can be wrong in more ways than can be listed. Playing on shows them."""
    menu = scenario.borrow_menu()
    try:
        for seed in range(_TRIAL_PLAYOUTS):
            playout.play(flat.clone(g), menu, seed, _TRIAL_STEPS)
    except (AssertionError, IndexError, KeyError, ValueError, OverflowError):
        return ["play cannot go on from it"]
    finally:
        scenario.spare_menus.append(menu)
    return []
