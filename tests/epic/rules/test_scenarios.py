"""The forces, set-up and victory conditions of the seven scenarios."""

import math
from collections import Counter

import pytest

from hulkcore.epic import Game, load_mission
from tests.epic.rules.helpers import (
    ADVANCE,
    CHARGE,
    IMPERIAL,
    REBEL,
    accepts,
    asked,
    bar,
    building,
    cases,
    decline,
    devastator,
    give_orders,
    layout,
    play,
    raider,
    refusal,
    rest_of_turn,
    rhino,
    rule,
    skip_to,
    tactical,
    turret,
    verdict,
    whirlwind,
)

RAIDERS, RHINOS, WHIRLWINDS = ("land-raider",) * 2, ("rhino",) * 4, ("whirlwind",) * 4
TACTICAL = ("support",) * 4 + ("tactical",) * 4 + ("commander",) * 2
ASSAULT = ("assault",) * 4 + ("commander",)
DEVASTATOR = ("devastator",) * 4 + ("commander",)
HUNTERS = ("support", "support", "commander")


def force(game, side):
    """How many detachments of each make-up the side has."""
    view, found = game.view(side), Counter()
    for each in view["detachments"]:
        members = [one for one in view["pieces"] if one["id"] in each["pieces"]]
        if each["side"] == side:
            leaders = ["commander" for one in members if one["commander"]]
            found[(*sorted(one["unit"] for one in members), *leaders)] += 1
    return found


def begin(name, dice=(), **options):
    return Game(name, seed=1, dice=list(dice), options=options)


def set_up(game, until="orders", side=None):
    """Take the first listed action until that decision."""
    while game.decision != until or side not in (None, game.to_act):
        game.apply(game.legal_actions()[0])
    return game


def on_table(game, side):
    pieces = game.view(side)["pieces"]
    return [each for each in pieces if each["side"] == side and each["status"] == "table"]


def next_piece(game):
    return game.view(game.to_act)["pending"]["waiting"][0]


def case(rule_id, *values):
    return pytest.param(*values, marks=rule(rule_id), id=values[0])


CITY = {TACTICAL: 1, DEVASTATOR: 1, ASSAULT: 1}
HOST = {TACTICAL: 2, DEVASTATOR: 2, ASSAULT: 2}


@rule("epic.unit.tactical", "epic.unit.support", "epic.unit.assault", "epic.unit.devastator")
@cases(
    ("name", "vehicles", "additions"),
    [
        case(
            "epic.scenario.engage",
            "engage-and-destroy",
            [{RAIDERS: 3}] * 2,
            [{RHINOS: 1, TACTICAL: 1}] * 2,
        ),
        case(
            "epic.scenario.convoy",
            "convoy",
            [{RAIDERS: 2, RHINOS: 1}, {RAIDERS: 3}],
            [{DEVASTATOR: 1}] * 2,
        ),
        case(
            "epic.scenario.spoiling",
            "spoiling-attack",
            [{RAIDERS: 2, WHIRLWINDS: 2}, {RAIDERS: 4}],
            [{ASSAULT: 2}, {DEVASTATOR: 1, ASSAULT: 1}],
        ),
        case(
            "epic.scenario.trap",
            "the-trap",
            [{RAIDERS: 3, WHIRLWINDS: 2}, {RAIDERS: 3}],
            [{TACTICAL: 2}, {DEVASTATOR: 2}],
        ),
        case("epic.scenario.all-out", "all-out-war", [{RAIDERS: 4, WHIRLWINDS: 4}] * 2, [HOST] * 2),
        case("epic.scenario.cityfight", "cityfight", [CITY] * 2, [{}] * 2),
        case("epic.scenario.tankhunt", "tankhunt", [{HUNTERS: 4}, {RAIDERS: 3}], [{}] * 2),
    ],
)
def test_the_forces(name, vehicles, additions):
    for side, basic, added in zip((IMPERIAL, REBEL), vehicles, additions, strict=True):
        assert force(begin(name), side) == basic
        assert force(begin(name, infantry=True), side) == basic | added


@rule("epic.set-up")
def test_the_players_place_buildings_by_turns_and_the_imperial_begins():
    game, placers = begin("engage-and-destroy", [1, 6], buildings=3), []
    assert game.view(None)["first_player"] == REBEL
    while game.decision == "place_building":
        placers.append(game.to_act)
        if len(placers) > 1:
            assert not accepts(game, "place_building 20,40")
        play(game, f"place_building {20 * len(placers)},40")
    assert placers == [IMPERIAL, REBEL, IMPERIAL]


@rule("epic.set-up")
def test_the_higher_roll_picks_an_edge_and_both_set_up_within_12_cm():
    game = begin("engage-and-destroy", [6, 1, 3, 3, 2, 5], buildings=0)
    assert asked(game) == (REBEL, "edge")
    play(game, "edge north")
    assert game.view(None)["edges"] == {REBEL: "north", IMPERIAL: "south"}
    height = game.view(None)["table"][1]
    for side, inside, outside in [(IMPERIAL, height - 10.5, height - 12.1), (REBEL, 10.5, 12.1)]:
        name = next_piece(set_up(game, "deploy", side))
        assert refusal(game, f"{name} deploy 60,{outside}") == "outside_zone"
        play(game, f"{name} deploy 60,{inside}")
        assert refusal(game, f"{next_piece(game)} deploy 69.1,{inside}") == "formation"


def ending(name, phase, **keys):
    """A position of our own under the scenario's victory conditions."""
    mission = load_mission(name)
    extras = {key: mission[key] for key in ("shielded",) if key in mission}
    options, dice = keys.pop("options", None), keys.pop("dice", [])
    position = layout(phase, spares=False, victory=mission["victory"], **keys)
    return Game(position | extras, seed=1, dice=dice, options=options)


def winner(game):
    return game.result["winner"] if game.is_over else "nobody yet"


@rule("epic.scenario.engage", "epic.scenario.all-out", "epic.scenario.tankhunt")
@cases(
    ("name", "stands", "won"),
    [
        ("engage-and-destroy", 0, IMPERIAL),
        ("engage-and-destroy", 1, "nobody yet"),
        ("all-out-war", 1, IMPERIAL),
        ("tankhunt", 0, IMPERIAL),
        ("tankhunt", 1, "nobody yet"),
    ],
)
def test_the_last_side_standing_wins(name, stands, won):
    others = {"r2": tactical(10, 10, commander=True)} if stands else {}
    game = ending(
        name,
        "combat",
        dice=[6, 6],
        i1=turret("las-cannon", 100, 120),
        r1=raider(100, 100),
        **others,
    )
    play(game, "i1 fire las-cannon r1")
    assert winner(game) == won


def convoy(phase, rhinos, **keys):
    name = load_mission("convoy")["victory"]["detachment"]
    column = {f"i{n}": rhino(*at, ADVANCE, detachment=name) for n, at in enumerate(rhinos, 1)}
    return ending("convoy", phase, edges={IMPERIAL: "south"}, **column, **keys)


@rule("epic.scenario.convoy")
@cases(("second", "won"), [("10,0", IMPERIAL), ("0,10", None)])
def test_two_rhinos_must_leave_by_the_rebels_edge(second, won):
    game = convoy("movement", [(15, 10), (10, 10)], r1=raider(100, 100))
    play(game, "i1 exit 15,0")
    assert not game.is_over
    play(game, f"i2 exit {second}")
    assert winner(game) == won


@rule("epic.scenario.convoy")
@cases(("escapes", "won"), [(False, REBEL), (True, None)])
def test_the_rebel_wins_only_by_destroying_everything(escapes, won):
    game = convoy(
        "movement",
        [(15, 10), (10, 10)],
        dice=[6] * 4,
        r1=rhino(12, 30, weapons=["las-cannon Tt"] * 2),
    )
    play(game, *["i1 exit 15,0"] * escapes, "done", "r1 fire las-cannon-1 i2")
    if not escapes:
        play(game, "r1 fire las-cannon-2 i1")
    assert winner(game) == won


@rule("epic.scenario.convoy")
@cases(
    ("firer", "escort_x", "code"),
    [
        (raider(100, 100), 50, "forced_target"),
        (raider(100, 100), 30, None),
        (whirlwind(100, 100, weapons=["las-cannon Tt"] * 2), 50, None),
    ],
)
def test_a_rebel_land_raider_must_prefer_the_escort(firer, escort_x, code):
    game = convoy("combat", [(80, 90), (80, 85)], i5=raider(escort_x, 110), r1=firer)
    assert verdict(skip_to(game, "fire", REBEL), "r1 fire las-cannon-1 i1") == code


@rule("epic.scenario.spoiling", "epic.scenario.trap")
@cases(
    ("name", "imperial_kills", "rebel_kills", "won"),
    [
        ("spoiling-attack", [raider, whirlwind], [], IMPERIAL),  # 260
        ("spoiling-attack", [raider, rhino], [], None),  # 245
        ("spoiling-attack", [raider, devastator], [], None),
        ("spoiling-attack", [raider], [raider], None),
        ("spoiling-attack", [rhino], [whirlwind], REBEL),
        ("the-trap", [whirlwind], [rhino], IMPERIAL),
        ("the-trap", [rhino], [whirlwind], REBEL),
        ("the-trap", [rhino], [rhino], None),
    ],
)
def test_victory_points_decide_when_the_imperials_withdraw(name, imperial_kills, rebel_kills, won):
    wrecks = {
        f"{letter}{n}": unit(status="destroyed")
        for letter, units in [("r", imperial_kills), ("i", rebel_kills)]
        for n, unit in enumerate(units, 2)
    }
    game = ending(name, "movement", i1=raider(100, 10, ADVANCE), r1=raider(100, 190), **wrecks)
    play(game, "i1 exit 100,0")
    assert winner(game) == won


@rule("epic.scenario.spoiling")
def test_the_rebel_sets_up_30_cm_in_and_the_imperial_goes_first():
    game = begin("spoiling-attack", [1, 6], buildings=0)
    play(game, "edge north")
    name = next_piece(set_up(game, "deploy", REBEL))
    assert refusal(game, f"{name} deploy 60,30.1") == "outside_zone"
    play(game, f"{name} deploy 60,28.5")
    assert (len(on_table(set_up(game), REBEL)), game.view(None)["first_player"]) == (4, IMPERIAL)


@rule("epic.scenario.spoiling")
@cases("rolls", [[1], [2, 2], [2, 3, 3]])
def test_reinforcements_come_on_the_turns_number_or_less(rolls):
    game = set_up(begin("spoiling-attack", [1, 6, *rolls], buildings=0))
    while game.decision != "deploy":
        decline(game)
    assert (game.to_act, game.view(None)["turn"]) == (REBEL, len(rolls))
    assert len(on_table(set_up(game), REBEL)) == 8


@rule("epic.scenario.trap")
def test_the_rebel_lays_the_trap():
    game = begin("the-trap", buildings=2)
    for action in ["place_building 100,10", "place_building 100,70", "nominate 20,40"]:
        assert game.to_act == REBEL
        play(game, action)
    assert refusal(game, f"{next_piece(game)} deploy 32.1,40") == "outside_zone"
    play(game, f"{next_piece(game)} deploy 30.5,40")
    name = next_piece(set_up(game, "deploy", REBEL))
    assert refusal(game, f"{name} deploy 69.4,40") == "outside_zone"
    play(game, f"{name} deploy 71,40")
    assert asked(set_up(game)) == (REBEL, "orders")


@rule("epic.scenario.trap")
def test_the_trapped_must_advance_in_the_first_turn_only():
    game = set_up(begin("the-trap", buildings=0))
    play(game, "done")
    assert not accepts(game, "order I1 first_fire")
    play(game, "done")
    assert {
        each["order"] for each in game.view(None)["detachments"] if each["side"] == IMPERIAL
    } == {ADVANCE}
    rest_of_turn(game)
    assert accepts(skip_to(game, "orders", IMPERIAL), "order I1 first_fire")


@rule("epic.scenario.all-out")
def test_all_out_war_brings_one_detachment_a_turn():
    game = set_up(begin("all-out-war", buildings=0))
    for count in (1, 2, 3):
        for side in (IMPERIAL, REBEL):
            assert len({each["detachment"] for each in on_table(game, side)}) == count
        while game.decision != "deploy":
            decline(game)
        set_up(game)


@rule("epic.scenario.convoy", "epic.scenario.spoiling", "epic.scenario.trap")
@cases(
    ("name", "loads"),
    [
        ("convoy", {("rhino", "devastator"): 4}),
        ("spoiling-attack", {("whirlwind", "assault"): 8}),
        ("the-trap", {("whirlwind", "tactical"): 8, ("whirlwind", "support"): 8}),
    ],
)
def test_the_added_imperial_infantry_starts_embarked(name, loads):
    pieces = set_up(begin(name, infantry=True, buildings=4)).view(IMPERIAL)["pieces"]
    units = {each["id"]: each["unit"] for each in pieces}
    stands = [each for each in pieces if each["side"] == IMPERIAL and each["kind"] == "infantry"]
    assert Counter((units.get(each["aboard"]), each["unit"]) for each in stands) == loads


def gap(one, other):
    """Between two buildings, from the squares of their cells."""
    return min(
        math.hypot(max(abs(x - u) - 3, 0), max(abs(y - v) - 3, 0))
        for x, y in one["cells"]
        for u, v in other["cells"]
    )


@rule("epic.scenario.cityfight")
def test_the_city_grows_from_the_centre_and_each_side_holds_its_half():
    game = begin("cityfight")
    width, height = game.view(None)["table"]
    assert (building(game)["at"], building(game)["indestructible"]) == (
        [width / 2, height / 2],
        True,
    )
    assert not accepts(game, "place_building 10,10")
    set_up(game, "edge").apply("edge north")
    buildings = game.view(None)["buildings"]
    assert all(
        min(gap(each, other) for other in buildings[:n]) <= 6
        for n, each in enumerate(buildings)
        if n
    )
    assert game.to_act == game.view(None)["first_player"]
    assert not accepts(game, f"{next_piece(game)} deploy {width / 2},{height / 2}")
    set_up(game)
    for side, edge in game.view(None)["edges"].items():
        for stand in on_table(game, side):
            y = building(game, stand["building"])["at"][1] if stand["building"] else stand["at"][1]
            assert (y < height / 2) == (edge == "north")


@rule("epic.scenario.cityfight")
def test_the_centre_must_be_held_for_a_whole_turn():
    game = ending(
        "cityfight",
        "movement",
        dice=[6, 6],
        buildings=[bar(indestructible=True, damage=9)],
        i1=tactical(100, 102.5, ADVANCE, commander=True),
        r1=tactical(10, 10, commander=True),
    )
    play(game, "i1 enter 100,100")
    rest_of_turn(game)
    assert not game.is_over
    rest_of_turn(give_orders(game))
    assert (game.result["winner"], game.result["reason"]) == (IMPERIAL, "building_held")


@rule("epic.scenario.cityfight")
@cases(("y", "won"), [(102.5, "nobody yet"), (102.7, IMPERIAL)])
def test_an_enemy_at_the_wall_denies_the_centre(y, won):
    game = ending(
        "cityfight",
        "orders",
        dice=[3, 3, 6, 6, 6],
        buildings=[bar(indestructible=True)],
        i1=tactical(100, 100, commander=True),
        r1=tactical(103, y, commander=True),
    )
    rest_of_turn(give_orders(game))
    assert winner(game) == won


@rule("epic.scenario.tankhunt", "epic.hidden")
@cases("die", [1, 5])
def test_elite_hunters_hide_among_d6_dummies_and_the_column_starts_36_cm_off(die):
    game = begin("tankhunt", [6, 1, die])
    play(game, game.legal_actions()[0])
    assert not accepts(game, "place_building 5,5")
    assert asked(set_up(game, "hide")) == (IMPERIAL, "hide")
    assert not accepts(game, "hide 2,2")
    view = set_up(game).view(IMPERIAL)
    assert Counter(each["dummy"] for each in view["counters"]) == {False: 4, True: die}
    assert all(each["building"] for each in view["counters"])
    assert all(each["elite"] == (each["side"] == IMPERIAL) for each in view["detachments"])
    assert view["options"]["heroic_actions"]
    cells = [cell for each in view["buildings"] for cell in each["cells"]]
    assert len(on_table(game, REBEL)) == 6
    assert all(
        math.dist(tank["at"], cell) >= 39 for tank in on_table(game, REBEL) for cell in cells
    )


@rule("epic.scenario.convoy", "epic.ram")
@cases(("escort_x", "code"), [(115, "forced_target"), (130, None)])
def test_a_rebel_land_raider_must_prefer_to_ram_the_escort(escort_x, code):
    rammer = raider(100, 100, CHARGE)
    game = convoy("movement", [(100, 90), (100, 85)], i5=raider(escort_x, 100), r1=rammer)
    assert verdict(skip_to(game, "move", REBEL), "r1 move target=i1") == code


def deploying(name):
    """The Imperial side is to set up its Rhinos, on the south edge."""
    game = begin(name, [6, 1, 6, 1], infantry=True, buildings=0)
    play(game, "edge south")
    return game


@rule("epic.transport", "epic.formation")
@cases(("carrier", "code"), [("i8", None), ("i9", "formation")])
def test_stands_that_set_up_aboard_keep_their_formation(carrier, code):
    game = deploying("engage-and-destroy")
    play(game, *[f"i{n} deploy {7 * n},75" for n in range(7, 11)], "i11 embark i7")
    assert verdict(game, f"i12 embark {carrier}") == code


@rule("epic.transport", "epic.formation", "epic.scenario.convoy")
def test_laden_vehicles_set_up_with_their_passengers_in_formation():
    game = deploying("convoy")
    play(game, "i1 deploy 20,75", "i3 deploy 27,75")
    assert refusal(game, "i2 deploy 34,75") == "formation"
    assert accepts(game, "i2 deploy 24,70")


@rule("epic.scenario.trap")
def test_the_rebel_cannot_keep_the_column_off_the_table_with_buildings():
    game = begin("the-trap")
    sites = "60,40 60,47 57,32 68,37 52,43 67,44 63,29 49,37 54,52 66,50 74,40 57,26 48,49 73,47"
    play(game, *[f"place_building {site}" for site in sites.split()], "nominate 60,40")
    assert game.view(None)["pending"]["zone"]["radius"] == 18  # none of the first 12 cm is free
    set_up(game)
    assert {each["status"] for each in game.view(None)["pieces"]} == {"table"}
