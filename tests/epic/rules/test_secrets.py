"""Twin games that differ only in a secret look the same to the other side."""

from hulkcore.epic import Game, replay
from tests.epic.rules.helpers import (
    ADVANCE,
    CHARGE,
    FALL_BACK,
    FIRST_FIRE,
    IMPERIAL,
    NONE,
    REBEL,
    asked,
    battle,
    building,
    cases,
    detachment,
    give_orders,
    play,
    raider,
    rhino,
    rule,
    support,
    tactical,
    titan,
    told,
    turret,
)


def known_to(game, seat):
    known = {
        "mission": game.mission,
        "views": [game.view(seat), game.view(None)],
        "events": [game.events(seat), game.events(None)],
    }
    if game.to_act == seat:
        actions = game.legal_actions()
        mine = [each for each in game.view(seat)["pieces"] if each["side"] == seat]
        names = [each["id"] for each in mine if each["status"] == "table"]
        known["choices"] = [actions, [game.preview(action) for action in actions]]
        known["reach"] = [game.reach(name) for name in names]
        known["sight"] = [game.sight(name) for name in names]
    return known


def stay_alike(twins, seat, *actions):
    assert known_to(twins[0], seat) == known_to(twins[1], seat)
    for action in actions:
        for game in twins:
            game.apply(action)
        assert known_to(twins[0], seat) == known_to(twins[1], seat)


@rule("epic.orders")
@cases("order", [FIRST_FIRE, CHARGE, FALL_BACK, NONE])
def test_orders_are_secret_while_the_enemy_gives_his(order):
    twins = [battle("orders", i1=raider(100, 120), r1=raider(100, 100)) for _ in range(2)]
    for game, given in zip(twins, [ADVANCE, order], strict=True):
        play(game, f"order i1 {given}")
    stay_alike(twins, REBEL, "done", "order r1 charge")
    assert detachment(twins[0], "i1")["order"] == ADVANCE


@rule("epic.reveal")
@cases("order", [FIRST_FIRE, NONE])
@cases("victim", [raider, tactical])
def test_orders_shown_in_stages_stay_secret_through_the_charges(order, victim):
    def game_with(given):
        game = battle(
            "orders",
            options={"staged_reveal": True},
            i1=victim(100, 92, **({"commander": True} if victim is tactical else {})),
            r1=titan(100, 100),
            r2=raider(110, 100),
        )
        return give_orders(game, i1=given, r1=CHARGE, r2=CHARGE)

    twins = [game_with(ADVANCE), game_with(order)]
    odds = [game.preview("r1 move target=i1") for game in twins]
    assert odds[0] == odds[1]
    stay_alike(twins, REBEL, "r1 hold", "r2 move 110,95")


@rule("epic.hidden")
def test_a_dummy_looks_like_a_detachment():
    def game_with(real):
        counters = [
            {
                "id": name,
                "side": REBEL,
                "at": [x, 100],
                **({"detachment": "H"} if name == real else {}),
            }
            for name, x in [("c1", 100), ("c2", 140)]
        ]
        return battle(
            "movement",
            dice=[6, 5],
            counters=counters,
            i1=turret("multi-launcher", 100, 130),
            r1=support(detachment="H", status="hidden", commander=True),
        )

    twins = [game_with("c1"), game_with("c2")]
    stay_alike(twins, IMPERIAL, "done", "i1 move 100,120", "done", "i1 fire multi-launcher c1")
    assert twins[0].view(REBEL) != twins[1].view(REBEL)


@rule("epic.support.call")
def test_a_called_counter_lies_face_down():
    def game_with(counter):
        spotter = support(100, 100, FIRST_FIRE, commander=True)
        game = battle("end", dice=[6], support={IMPERIAL: ["vortex", "blind"]}, i1=spotter)
        play(game, f"i1 call_support {counter}")
        return game

    stay_alike([game_with("vortex"), game_with("blind")], REBEL, "order r99 advance")


@rule("epic.support.mines")
def test_a_dummy_mine_looks_like_a_live_one():
    def game_with(load):
        mine = {"id": "k1", "kind": "mine", "at": [100, 90], "side": REBEL, "armed": True}
        return battle("movement", markers=[{**mine, "load": load}], i1=rhino(100, 100, ADVANCE))

    twins = [game_with("dummy"), game_with("explosive")]
    assert twins[0].preview("i1 move 100,85") == twins[1].preview("i1 move 100,85")
    stay_alike(twins, IMPERIAL, "i1 move 100,98")


@rule("epic.support.mines")
def test_mines_are_laid_without_showing_which_is_live():
    def game_with(counter, flag):
        spotter = support(100, 190, FIRST_FIRE, commander=True, support=counter)
        game = battle("combat", dice=[6], i1=spotter)
        play(game, "i1 fire_support 100,100", f"place_marker 100,100 {flag}")
        return game

    twins = [game_with("mines", "live"), game_with("vortex-mines", "")]
    stay_alike(twins, REBEL, "place_marker 103,100")


@rule("epic.support.call")
def test_support_is_bought_in_secret():
    options = {"buy_forces": True, "off_table_support": True, "buildings": 0}
    twins = [Game("engage-and-destroy", seed=1, dice=[6, 1], options=options) for _ in range(2)]
    for game, counter in zip(twins, ["blind", "vortex"], strict=True):
        play(game, f"buy_support {counter}")
    stay_alike(twins, REBEL, "buy rhino", "done", "buy rhino")


@rule("epic.hidden", "epic.scenario.tankhunt")
def test_counters_are_set_up_without_showing_what_they_hide():
    twins = [Game("tankhunt", seed=1, dice=[6, 1, 3], options={"buildings": 4}) for _ in range(2)]
    for game, keys in zip(twins, [{}, {"detachment": "I2"}], strict=True):
        while game.decision != "hide":
            game.apply(game.legal_actions()[0])
        game.apply({"type": "hide", "to": building(game)["at"], **keys})
    stay_alike(twins, REBEL)


@rule("epic.support.call")
def test_a_counter_that_is_lost_unfired_stays_face_down():
    """A barrage goes back to the hand and a missile does not, but only the owner sees which."""

    def game_with(counter):
        spotter = support(100, 100, commander=True, support=counter)
        return give_orders(battle("orders", i1=spotter), i1=FIRST_FIRE)

    twins = [game_with("light-barrage"), game_with("vortex")]
    stay_alike(twins, REBEL, "done")
    assert asked(twins[1]) == (IMPERIAL, "end_phase")
    assert twins[1].legal_actions() == [{"type": "done"}]
    assert twins[1].view(IMPERIAL)["support"][IMPERIAL] == {"count": 0, "counters": []}
    assert replay(twins[1].record()).view(IMPERIAL) == twins[1].view(IMPERIAL)


@rule("epic.over-the-top")
def test_overspending_does_not_give_away_the_price_of_support():
    options = {"buy_forces": True, "off_table_support": True, "buildings": 0}
    twins = [Game("cityfight", seed=1, dice=[6, 1, 1], options=options) for _ in range(2)]
    for game, counter in zip(twins, ["blind", "light-barrage"], strict=True):
        play(game, f"buy_support {counter}", "buy assault", "buy devastator", "buy land-raider")
    stay_alike(twins, REBEL, "done")
    assert [event["points"] for event in told(twins[0], "over_the_top")] == [None]
    assert twins[0].events(IMPERIAL)[-1]["points"] == 60
