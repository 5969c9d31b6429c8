"""Over HTTP a Farseer's card is secret, orders answer for the armies, and swarms play."""

import random
from collections import Counter

import pytest

import hulkcore
from hulkcore import bots
from hulkcore.game import internals
from tests.api.contract import expansions
from tests.api.support import create, serving
from tests.api.test_twins import Onlooker
from tests.support import EAST, WEST, genestealer, mission

READS = (
    *("", "/mission", "/ruleset", "/actions", "/orders", "/picture", "/record", "/events"),
    *("/moments", "/moments?seat=all", "/moments?seat=marines", "/hint?level=easy"),
    *(f"/pieces/{piece}/{what}" for piece in "MG" for what in ("sight", "reach")),
)
PLAYABLE, UNPLAYABLE = "doom", "shadow-stalker"
"""An Avenger has a target for the first card, and none for the second."""
OF_ARMIES = {"withdraw", "backup", "solo", "breed", "keep", "foresee", "hasten"}


def ambush(hand=None):
    avenger = {"unit": "dire-avenger", "facing": EAST}
    drawn = mission("M......G", ruleset="bible", M=avenger, G=genestealer(WEST))
    if hand is not None:
        drawn["start"]["farseer"] = {"marines": hand}
    return drawn


def farseer(view):
    return view["armies"]["marines"]["farseer"]


class Kibitzer(Onlooker):
    """Sees the Eldar hold their card through their own phase, `foresee` and a reaction."""

    def look(self):
        for route in READS:
            self.keep(self.table.get(route, self.seat))
        if self.seat != "marines":
            for card in (PLAYABLE, UNPLAYABLE):
                assert self.keep(self.table.submit(self.seat, f"invoke {card}")).status_code >= 400

    def follow(self):
        table = self.table
        with table.stream("?view=true", self.seat) as stream:
            chunks = iter(stream.response)
            self.keep(stream, next(chunks) + next(chunks))
            for action in ("end_turn", "pass", "G move 6,0", "pass"):
                self._by(table.view()["to_act"], table.submit, action)
                self.keep(stream, next(chunks))
                self.look()
        assert farseer(table.view())["size"] == 1
        return self.seen


@pytest.mark.parametrize(("seat", "alike"), [("stealers", True), (None, True), ("marines", False)])
def test_games_that_differ_in_a_farseer_s_card_look_alike_to_others(tmp_path, moment, seat, alike):
    def seen(card):
        with serving(f"sqlite:///{tmp_path / card}") as client:
            return Kibitzer(create(client, ambush([card])), seat, moment).follow()

    assert (seen(PLAYABLE) == seen(UNPLAYABLE)) is alike


def test_drawn_cards_are_named_to_their_side_alone(client):
    table = create(client, ambush())
    hand = farseer(table.view("marines"))["cards"]
    for seat, expected in (("marines", sorted(hand)), ("stealers", None), (None, None)):
        events = table.get("/events", seat).json["events"]
        drawn = [each["option"] for each in events if each["type"] == "farseer_drew"]
        assert len(drawn) == len(hand) > 0
        assert sorted(drawn) == expected if expected else set(drawn) == {None}
    for seat in ("stealers", None):
        assert farseer(table.view(seat))["cards"] is None
        told = "".join(table.get(route, seat).text for route in ("", "/events", "/actions"))
        assert not [card for card in hand if card in told]


@pytest.mark.parametrize(("react", "asked"), [("when_target", "react"), ("pass_this_turn", "act")])
def test_orders_ask_or_pass_alike_whether_or_not_the_card_could_be_played(client, react, asked):
    told = []
    for card in (PLAYABLE, UNPLAYABLE):
        table = create(client, ambush([card]))
        assert table.order("marines", react=react, automatic=["foresee"]).status_code == 200
        table.play("end_turn")
        told.append(table.submit("stealers", "G move 6,0").json)
        assert farseer(table.view("marines"))["cards"] == [card]
    assert told[0] == told[1]
    assert told[0]["view"]["decision"] == asked


def test_an_order_answers_every_decision_of_the_armies_without_looking_at_a_secret():
    met = set()
    for game in (game for steps, _ in expansions.played() for game, _ in steps):
        if "armies" in game.view(None):
            met.add(game.decision)
            answer = bots.default_action(game)
            assert answer in game.legal_actions()
            if game.decision != "keep":
                assert bots.default_action(internals.resampled(game, None, 1)) == answer
    assert met >= {*OF_ARMIES, "target", "deploy", "place"}


def test_an_order_keeps_either_card_as_often_so_that_the_discards_tell_nothing():
    model, kept = hulkcore.Game(ambush(), seed=0, dice=[2]), Counter()
    for seed in range(120):
        game = hulkcore.Game(model.mission, seed=seed, dice=[2])
        hand = farseer(game.view("marines"))["cards"]
        if len(set(hand)) == 2:
            kept[hand.index(bots.standing_action(game, automatic=["keep"])["option"])] += 1
    assert min(kept[0], kept[1]) > kept.total() / 4


def test_a_default_move_fights_an_assault_that_is_owed():
    trouper = {"unit": "trouper", "facing": EAST}
    game = hulkcore.Game(mission("M........G", ruleset="bible", M=trouper, G=genestealer(WEST)))
    game.apply("M solo")
    for x in range(1, 9):
        game.apply(f"M move {x},0")
        if game.decision == "react":
            game.apply("pass")
    assert {"type": "end_turn"} not in game.legal_actions()
    assert bots.default_action(game) in game.legal_actions()


def swarm():
    """Fifty guardsmen and a hundred termagants, in ranks of ten."""
    ranks = {("guardsman", EAST): range(0, 10, 2), ("termagant", WEST): range(12, 32, 2)}
    drawn = mission("\n".join(["." * 32] * 10), ruleset="bible", rules={"model_limit": 100})
    drawn["start"]["pieces"] = [
        {"unit": unit, "at": [x, y], "facing": facing}
        for (unit, facing), files in ranks.items()
        for x in files
        for y in range(10)
    ]
    return drawn


def test_a_game_of_150_pieces_plays_alike_through_python_and_the_api(database):
    settings, chance = {"seed": 1, "options": {"max_turns": 2}}, random.Random(1)
    game = hulkcore.Game(swarm(), **settings)
    assert sum(bool(piece["at"]) for piece in game.view(None)["pieces"]) == 150
    with serving(database) as client:
        table = create(client, swarm(), **settings)
        listed = table.get("/actions", "marines").json["actions"]
        assert [each["action"] for each in listed] == game.legal_actions()
        while not game.is_over:
            legal, wanted = game.legal_actions(), ("move", "shoot", "shoot", "end_turn")
            fitting = [each for each in legal if each["type"] == wanted[game.version % 4]]
            action = chance.choice(fitting or legal)
            reply = table.submit(game.to_act, action, version=game.version)
            assert reply.status_code == 200, reply.text
            game.apply(action)
    with serving(database) as client:
        served = table.through(client)
        assert served.view()["pieces"] == game.view(None)["pieces"]
        record = served.get("/record", "marines").json
    assert record["events"] == game.record()["events"]
    shooters = {each["piece"][0] for each in record["events"] if each["type"] == "shot"}
    assert len(shooters) == 2
    hulkcore.verify(record)
