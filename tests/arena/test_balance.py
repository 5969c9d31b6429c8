"""Estimates of balance, against games whose odds are known."""

import pytest
from scipy import stats

import hulkcore
from hulkcore import arena
from hulkcore.arena import seating
from hulkcore.arena.estimates import Survey
from tests.arena import players
from tests.support import EAST, WEST, blip, genestealer, mission, terminator

KILLED = {"type": "wiped_out", "side": "stealers"}
ONE_SHOT = mission(
    "M....G",
    M=terminator(EAST),
    G=genestealer(WEST),
    ruleset={"extends": "1e", "units": {"terminator": {"ap": 1}, "genestealer": {"ap": 1}}},
    victory=[{"winner": "marines", "reason": "shot", "text": "Got it.", "when": KILLED}],
)
ONE_TURN = {"max_turns": 1}


def survey(games):
    return Survey(hulkcore.Game(ONE_SHOT), {"marines": "a", "stealers": "b"}, "0", games)


def test_the_interval_holds_the_rulebook_s_chance_of_a_single_shot():
    """Two dice, and a six on either kills: 11 in 36."""
    calls = []
    balance = arena.estimate_balance(
        ONE_SHOT,
        options=ONE_TURN,
        marines=players.Gunner,
        games=80,
        workers=1,
        progress=lambda *call: calls.append(call),
    )
    marines, stealers, draws = balance["outcomes"]
    assert marines["low"] < 11 / 36 < marines["high"] < 0.5 < draws["low"]
    assert (marines["games"] + draws["games"], stealers["games"]) == (80, 0)
    assert balance["bots"] == {"marines": "Gunner", "stealers": "heuristic"}
    assert calls == [(done, 80) for done in range(81)]


def test_the_figures_are_those_of_the_games():
    endings = [("marines", "shot")] * 7 + [(None, "action_limit")] * 2 + [("stealers", "other")]
    lengths = [9, 1, 2, 2, 3, 4, 4, 5, 60, 7]
    results = [
        {"winner": winner, "reason": reason, "turns": turns}
        for (winner, reason), turns in zip(endings, lengths, strict=True)
    ]
    balance = survey(25).estimate(results[::-1])
    expected = [("marines", 7), ("stealers", 1), (None, 2)]
    for outcome, (winner, wins) in zip(balance["outcomes"], expected, strict=True):
        low, high = stats.binomtest(wins, 10).proportion_ci(method="wilson")
        figures = {"winner": winner, "games": wins, "share": wins / 10, "low": low, "high": high}
        assert outcome == pytest.approx(figures, abs=1e-6)
    assert [(each["games"], each["text"]) for each in balance["endings"]] == [
        *((7, "Got it."), (2, "The game was stopped after 20,000 actions."), (1, ""))
    ]
    assert balance["turns"] == {"shortest": 1, "median": 4, "longest": 60}
    assert "10 of the 25 games" in balance["note"]
    assert "People" in balance["note"]


def test_no_games_claim_nothing():
    balance = survey(25).estimate([])
    assert {(each["low"], each["high"]) for each in balance["outcomes"]} == {(0, 1)}
    assert (balance["games"], balance["endings"], balance["turns"]) == (0, [], None)


def test_a_seated_bot_is_not_shown_the_true_secrets():
    def seen_by_marines(count):
        seen = []

        class Peeker:
            def choose(self, game):
                if game.to_act == "marines":
                    seen.append(game.view("stealers"))
                return hulkcore.bots.default_action(game)

        hideout = mission("M.+..B", M=terminator(EAST), B=blip(count))
        seating.play_out(hulkcore.Game(hideout, seed=1, options=ONE_TURN), lambda *_: Peeker())
        return seen

    assert seen_by_marines(1) == seen_by_marines(3) != []


def test_a_bot_that_fails_is_an_error_and_not_a_loss():
    with pytest.raises(arena.ArenaError, match="marines' bot, Faulty, failed in game 1: KeyError"):
        arena.estimate_balance(ONE_SHOT | {"name": "raise"}, marines=players.Faulty, workers=1)


@pytest.mark.parametrize(
    "wrong",
    [
        {"games": 0},
        {"games": 2.5},
        {"seed": None},
        {"workers": 0},
        {"marines": 1},
        {"stealers": ""},
    ],
)
def test_a_wrong_argument_is_refused(wrong):
    with pytest.raises(hulkcore.InvalidArgument):
        arena.estimate_balance(ONE_SHOT, **wrong)
