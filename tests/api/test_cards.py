"""Over HTTP a hand is its side's secret, orders answer for it, and it outlives a restart."""

import pytest

from hulkcore import bots
from hulkcore.game import internals
from tests.api.contract import expansions
from tests.api.support import create, problem, serving
from tests.api.test_twins import Onlooker
from tests.support import EAST, WEST, mission

SMITE = "M cast smite-6 4,0"
ABLE, UNABLE = ["aura-psionic", "aura-power"], ["vortex", "teleport"]
"""Two hands for the Stealers. Only the first could counter a Smite, or survive one."""
READS = (
    *("", "/mission", "/ruleset", "/actions", "/orders", "/picture", "/record", "/events"),
    *("/moments", "/moments?seat=all", "/moments?seat=stealers", "/hint?level=easy"),
    *(f"/pieces/{piece}/{what}" for piece in "MH" for what in ("sight", "reach")),
)


def duel(client, stealers, deck=(), marines=("smite-6", "stasis"), **settings):
    """K, behind a wall, keeps the Stealers their hand when H is dead."""
    chief = {"unit": "chief-librarian", "facing": EAST}
    hybrid = {"unit": "hybrid-psyker", "facing": WEST}
    drawn = mission("M...H#K", sections="aabbb#c", ruleset="bible", M=chief, H=hybrid, K=hybrid)
    hands = {"marines": list(marines), "stealers": stealers, "deck": list(deck)}
    drawn["start"]["psychic"] = {"trump": "psionic", **hands}
    return create(client, drawn, options={"psychic_cards": True}, **settings)


def hand(table, side):
    return table.view(side)["psychic"]["hands"][side]["cards"]


class Kibitzer(Onlooker):
    """Sees the Stealers decline a counter and an Aura, and then draw."""

    def look(self):
        for route in READS:
            self.keep(self.table.get(route, self.seat))
        if self.seat != "stealers":
            for illegal in ("H cast vortex 0,0", "play aura-psionic", "discard teleport"):
                assert self.keep(self.table.submit(self.seat, illegal)).status_code >= 400

    def follow(self):
        table = self.table
        with table.stream("?view=true", self.seat) as stream:
            chunks = iter(stream.response)
            self.keep(stream, next(chunks) + next(chunks))
            self.look()
            for action in (SMITE, "pass", "pass", "end_turn", "pass"):
                self._by(table.view()["to_act"], table.submit, action)
                self.keep(stream, next(chunks))
                self.look()
        assert len(hand(table, "stealers")) > len(ABLE)
        return self.seen


@pytest.mark.parametrize(("seat", "alike"), [("marines", True), (None, True), ("stealers", False)])
def test_games_that_differ_in_a_hand_and_the_deck_look_alike_to_others(
    tmp_path, moment, seat, alike
):
    def seen(name, stealers, deck):
        with serving(f"sqlite:///{tmp_path / name}") as client:
            return Kibitzer(duel(client, stealers, deck), seat, moment).follow()

    one, other = seen("a", ABLE, ["speed", "blast"]), seen("b", UNABLE, ["hellfire", "scan-1"])
    assert (one == other) is alike


def test_a_live_game_has_no_replay(client):
    table = duel(client, ABLE)
    for route in ("/record", "/moments?seat=all", "/moments?seat=stealers"):
        assert problem(table.get(route, "marines"))[0] in (403, 409)


def test_orders_pass_alike_whether_or_not_the_hand_could_answer(client):
    told = []
    for cards in (ABLE, UNABLE):
        table = duel(client, cards)
        assert table.order("stealers", automatic=["force", "aura"]).status_code == 200
        told.append(table.submit("marines", SMITE).json)
        assert sorted(hand(table, "stealers")) == sorted(cards)
    assert told[0] == told[1]
    assert [event["piece"] for event in told[0]["events"] if event["type"] == "killed"] == ["H"]


def test_an_order_answers_every_card_decision_without_looking_at_a_hand():
    met = set()
    for steps, _ in expansions.played():
        for game, _ in steps:
            if "psychic" not in game.view(None) or game.decision in ("act", "react"):
                continue
            met.add(game.decision)
            twins = [game, *(internals.resampled(game, None, seed) for seed in range(3))]
            answers = [bots.standing_action(each, automatic=[game.decision]) for each in twins]
            assert answers == answers[:1] * len(twins)
            assert answers[0] in game.legal_actions()
    assert met >= {"discard", "force", "aura", "disperse", "target", "control", "free_action"}
    assert met >= {"channel", "place", "face"}


def test_a_force_battle_goes_on_after_a_restart(database):
    with serving(database) as client:
        table = duel(client, ABLE, marines=["smite-6", "aura-psionic"])
        table.play(SMITE, "play aura-psionic")
        before = [table.view(seat) for seat in ("marines", "stealers", None)]
    assert before[0]["pending"]["purpose"] == "reinforce"
    with serving(database) as client:
        table = table.through(client)
        assert [table.view(seat) for seat in ("marines", "stealers", None)] == before
        table.play("play aura-psionic", "pass")
        assert table.view()["decision"] == "aura"
        table.play("play aura-power")
        assert table.get("/events").json["events"][-1]["type"] == "shielded"
        assert hand(table, "marines") == hand(table, "stealers") == []


def test_the_catalogue_has_the_deck_where_there_are_psykers(client):
    listed = client.get("/v1/rulesets").json
    decks = {each["name"]: each["deck"] for each in listed["rulesets"]}
    assert decks["1e"] is None
    assert sum(card["count"] for card in decks["bible"]["cards"].values()) == 44
    assert decks["bible"]["powers"]["vortex"].keys() == listed["glossary"]["powers"].keys()
