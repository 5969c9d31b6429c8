"""Choosing a force by points."""

from hulkcore.epic import Game
from tests.epic.rules.helpers import IMPERIAL, REBEL, accepts, asked, cases, play, refusal, rule


def shop(name="engage-and-destroy", dice=(), **options):
    """With the Imperial player to buy. The dice follow the roll for First Player."""
    options = {"buy_forces": True, "buildings": 0, **options}
    return Game(name, seed=1, dice=[6, 1, *dice], options=options)


def purse(game):
    return game.view(game.to_act)["pending"]


@rule("epic.buying")
@cases(
    ("name", "imperial", "rebel"),
    [
        ("engage-and-destroy", 1850, 1850),
        ("convoy", 1460, 1700),
        ("spoiling-attack", 1940, 1300),
        ("the-trap", 2680, 2100),
        ("all-out-war", 6040, 6040),
        ("cityfight", 1200, 1200),
    ],
)
def test_the_force_point_table(name, imperial, rebel):
    game, points = shop(name), {}
    while game.decision == "buy":
        points.setdefault(game.to_act, purse(game)["points"])
        play(game, "buy rhino", "done")
    assert points == {IMPERIAL: imperial, REBEL: rebel}


@rule("epic.buying", "epic.elite")
@cases(
    ("kind", "points"),
    [
        ("tactical", 500),
        ("assault", 300),
        ("devastator", 460),
        ("land-raider", 400),
        ("rhino", 180),
        ("whirlwind", 240),
        ("assault elite", 600),
    ],
)
def test_the_standard_detachments_table(kind, points):
    game = shop(elites=True)
    play(game, f"buy {kind}")
    assert purse(game)["spent"] == points


@rule("epic.buying", "epic.scenario.convoy")
def test_a_bought_convoy_begins_with_its_rhinos_paid_for():
    game = shop("convoy")
    assert [each["unit"] for each in game.view(None)["pieces"]] == ["rhino"] * 4
    assert purse(game)["spent"] == 180


@rule("epic.buying", "epic.scenario.spoiling")
def test_reinforcements_and_their_support_are_bought_from_a_purse_of_their_own():
    game = shop("spoiling-attack", off_table_support=True)
    play(game, "buy rhino", "done", "buy tactical", "buy land-raider reserve", "buy_support blind")
    shown = [purse(game)[key] for key in ("points", "spent", "reserve_points", "reserve_spent")]
    assert shown == [1300, 500, 1100, 500]


@rule("epic.custom-detachments")
@cases(
    ("units", "points"),
    [
        ("rhino,whirlwind,land-raider", 305),
        ("assault,devastator commanders=1", 200),
        ("assault,assault,assault,assault commanders=2", 320),
        ("assault,assault,assault commanders=2", None),
        ("assault,assault commanders=0", None),
        ("rhino,assault commanders=1", None),
        ("rhino", None),
    ],
)
def test_a_detachment_of_ones_own(units, points):
    game = shop(custom_detachments=True)
    assert accepts(game, f"buy_custom {units}") == bool(points)
    assert purse(game)["spent"] == (points or 0)
    assert not accepts(shop(), f"buy_custom {units}")


def overspent(extra, die):
    """Vehicles of our own pricing make up the exact sum."""
    cards = {"extends": "epic", "units": {"rhino": {"points": 1850 + extra - 1800}}}
    options = {"buy_forces": True, "buildings": 0, "custom_detachments": True}
    game = Game("engage-and-destroy", ruleset=cards, seed=1, dice=[6, 1, die], options=options)
    play(game, *["buy land-raider"] * 4)
    return game


@rule("epic.over-the-top")
@cases(
    ("extra", "score"),
    [
        (1, 6),
        (20, 6),
        (21, 5),
        (40, 5),
        (41, 4),
        (50, 4),
        (51, 3),
        (55, 3),
        (60, 3),
        (61, 2),
        (70, 2),
    ],
)
def test_the_over_the_top_table(extra, score):
    for die in (score - 1, score):
        game = overspent(extra, die)
        play(game, "buy_custom land-raider,rhino", "done")
        assert (asked(game) == (IMPERIAL, "dismiss")) == (die == score)
    play(game, "dismiss I2")
    kept = [each for each in game.view(IMPERIAL)["pieces"] if each["status"] == "reserve"]
    assert len(kept) == 8


@rule("epic.over-the-top")
def test_the_exact_sum_is_safe_and_71_over_is_refused():
    game = overspent(0, 6)
    play(game, "buy_custom land-raider,rhino", "done")
    assert asked(game) == (REBEL, "buy")
    assert refusal(overspent(71, 1), "buy_custom land-raider,rhino") == "too_dear"


@rule("epic.support.call", "epic.support.barrage")
@cases(
    ("counter", "points"),
    [
        ("light-barrage", 100),
        ("medium-barrage", 200),
        ("heavy-barrage", 300),
        ("blind", 100),
        ("haywire", 100),
        ("mines", 200),
        ("stasis", 100),
        ("vortex", 300),
    ],
)
def test_what_support_costs(counter, points):
    game = shop(off_table_support=True)
    play(game, f"buy_support {counter}")
    assert purse(game)["spent"] == points


@rule("epic.support.call")
@cases(
    ("name", "imperial", "rebel"),
    [
        ("engage-and-destroy", 500, 500),
        ("convoy", 400, 500),
        ("spoiling-attack", 450, 500),
        ("the-trap", 700, 600),
        ("all-out-war", 1300, 1300),
        ("cityfight", 300, 300),
    ],
)
def test_the_limits_on_support(name, imperial, rebel):
    game, bought = shop(name, off_table_support=True), {IMPERIAL: 0, REBEL: 0}
    while game.decision == "buy":
        while accepts(game, "buy_support blind"):
            bought[game.to_act] += 1
        play(game, "buy rhino", "done")
    assert bought == {IMPERIAL: imperial // 100, REBEL: rebel // 100}
