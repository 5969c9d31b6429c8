"""The figures that matter to search."""

import pytest

from benchmarks import workloads

pytestmark = pytest.mark.parametrize("mission", workloads.MISSIONS)

MINOR_TYPES = {"pass", "face", "place"}


def test_playout(compare, mission):
    compare(
        f"{mission}: State.playout, actions",
        workloads.playouts(mission),
        "breakthrough, native",
        workloads.breakthrough_playouts(),
        target=4,
    )


def test_playout_in_two_threads(compare, mission):
    compare(
        f"{mission}: State.playout in two threads",
        workloads.playouts_in_threads(mission, 2),
        "the same in one",
        workloads.playouts_in_threads(mission, 1),
        target=1.7,
    )


def test_playout_from_real_games(compare, mission):
    compare(
        f"{mission}: short playouts from real games",
        workloads.playouts_from_real_games(mission),
        "breakthrough, native",
        workloads.breakthrough_playouts(),
    )


@pytest.mark.parametrize(("ruleset", "target"), [("2e", 0.5), ("marshall", 0.5), ("bible", 0.33)])
def test_playout_under_a_later_rule_set(compare, mission, ruleset, target):
    compare(
        f"{mission}: State.playout under {ruleset}",
        workloads.playouts(mission, ruleset),
        "the same under 1e",
        workloads.playouts(mission),
        target=target,
    )


def test_playout_without_minor_actions(compare, mission):
    """A playout does not say what it played, so the share comes from 500 other random games."""
    steps = workloads.random_steps(workloads.openings(mission), games=500)
    types = [state.decode(action)["type"] for state, action in steps]
    share = sum(kind not in MINOR_TYPES for kind in types) / len(types)
    playouts = workloads.playouts(mission)
    compare(
        f"{mission}: the same less pass, face, place ({1 - share:.0%})",
        lambda: share * playouts(),
        "breakthrough, native",
        workloads.breakthrough_playouts(),
    )


def test_python_loop(compare, mission):
    compare(
        f"{mission}: legal_actions and apply_action",
        workloads.python_loop(workloads.openings(mission)),
        "chess, from Python",
        workloads.python_loop(workloads.CHESS.new_initial_state),
        target=3,
    )


def test_clone(compare, mission):
    compare(
        f"{mission}: State.clone",
        workloads.clones(workloads.openings(mission)),
        "breakthrough clone",
        workloads.clones(workloads.BREAKTHROUGH.new_initial_state),
        target=1.0,
    )
