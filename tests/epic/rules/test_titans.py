"""Titans among vehicles and infantry."""

from tests.epic.rules.helpers import (
    ADVANCE,
    CHARGE,
    FIRST_FIRE,
    IMPERIAL,
    REBEL,
    accepts,
    assault,
    bar,
    battle,
    cases,
    dead,
    devastator,
    firers,
    light_titan,
    needed,
    piece,
    play,
    raider,
    refusal,
    rhino,
    rolled,
    rule,
    skip_to,
    support,
    tactical,
    titan,
    told,
    turret,
    verdict,
    whirlwind,
)


@rule("epic.titan.turn")
@cases(("phase", "decision"), [("movement", "move"), ("combat", "fire")])
def test_titans_go_first_and_by_turns(phase, decision):
    pieces = {
        **{f"i{n}": titan(80 + 10 * n, 120, ADVANCE) for n in (1, 2)},
        **{f"r{n}": titan(80 + 10 * n, 80, ADVANCE, facing=180) for n in (1, 2)},
        "i3": turret("las-cannon", 120, 120),
        "r3": turret("las-cannon", 120, 80),
    }
    game = battle(phase, dice=[1] * 40, **pieces)
    for name in ["i1", "r1", "i2", "r2", "i3", "r3"]:
        assert game.decision == decision
        assert game.legal_actions()[0]["piece"] == name
        if decision == "move":
            play(game, f"{name} hold")
        while decision == "fire" and name in firers(game):
            play(game, game.legal_actions()[0])


@rule("epic.titan.turn")
def test_a_titan_cannot_fall_back():
    assert not accepts(battle("orders", i1=titan(100, 100)), "order i1 fall_back")


@rule("epic.titan.turn")
@cases(
    ("obstacle", "code"),
    [
        ({"r1": rhino(100, 94)}, None),
        ({"r1": tactical(100, 94)}, None),
        ({"buildings": [bar(100, 94, height="low")]}, None),
        ({"buildings": [bar(100, 94, height="tall")]}, "blocked"),
    ],
)
def test_a_titan_steps_over_what_is_below_its_knee(obstacle, code):
    game = battle("movement", i1=titan(100, 100, ADVANCE), **obstacle)
    assert verdict(game, "i1 move 100,88") == code


@rule("epic.titan.turn")
def test_a_vehicle_cannot_drive_through_a_titans_legs():
    game = battle("movement", i1=rhino(100, 100, ADVANCE), r1=titan(100, 92))
    assert refusal(game, "i1 move 100,82") == "blocked"


@rule("epic.titan.stomp")
@cases(
    ("stomper", "victim", "score"),
    [
        (titan, raider(100, 92), 4),
        (titan, tactical(100, 92), 4),
        (titan, raider(100, 92, FIRST_FIRE), 3),
        (titan, raider(100, 92, CHARGE), 5),
        (titan, rhino(100, 92), 3),
        (light_titan, raider(100, 92), 5),
    ],
)
def test_a_stomp_kills_with_no_save(stomper, victim, score):
    for die, lost in [(score, {"r1"}), (score - 1, set())]:
        game = battle("movement", dice=[die, 6], i1=stomper(100, 100, CHARGE), r1=victim)
        play(game, "i1 move target=r1", *["pass"] * (victim["order"] == FIRST_FIRE))
        assert (dead(game), rolled(game)) == (lost, [die])


@rule("epic.titan.stomp")
def test_a_stomp_costs_2_cm_and_the_titan_walks_on():
    game = battle("movement", dice=[6], i1=titan(100, 100, ADVANCE), r1=raider(100, 92))
    play(game, "i1 move target=r1")
    assert refusal(game, "i1 move 100,89.9") == "too_far"
    assert accepts(game, "i1 move 100,90.1")


@rule("epic.titan.stomp")
@cases(
    ("victim", "allowed"),
    [(raider(100, 85.6), True), (raider(100, 85.3), False), (titan(100, 90), False)],
)
def test_a_stomp_needs_2_cm_to_spare_and_a_small_victim(victim, allowed):
    game = battle("movement", i1=titan(100, 100, ADVANCE), r1=victim)
    assert accepts(game, "i1 move target=r1") == allowed


def harm(game, name):
    return piece(game, name)["shields"], piece(game, name)["damage"]


@rule("epic.titan.stomp")
@cases(("move", "after"), [("target=r1", (4, 1)), ("100,96.2", (3, 0))])
def test_the_victims_snap_fire_is_inside_the_shields(move, after):
    game = battle(
        "movement",
        dice=[6, 6 if after[1] else 1, 1],
        i1=titan(100, 100, ADVANCE),
        i2=rhino(50, 150, ADVANCE),
        r1=turret("las-cannon", 100, 92, FIRST_FIRE),
    )
    play(game, f"i1 move {move}", "r1 snap_fire after=3.8")
    assert harm(game, "i1") == after


@rule("epic.titan.ram")
@cases(
    ("rammer", "target", "edge"),
    [
        (raider, titan(100, 90), 0),
        (rhino, titan(100, 90), -1),
        (raider, light_titan(100, 90), 1),
        (raider, titan(100, 90, damage=2), 1),
        (raider, titan(100, 90, CHARGE), -1),
    ],
)
@cases(("margin", "save", "damage"), [(0, 1, 0), (1, 1, 1), (2, 6, 0), (3, 6, 1)])
def test_ramming_a_titan_is_certain_death(rammer, target, edge, margin, save, damage):
    dice = [2 + margin - edge, 2, save]
    game = battle("movement", dice=dice, i1=rammer(100, 100, CHARGE), r1=target)
    play(skip_to(game, "move", IMPERIAL), "i1 move target=r1")
    assert dead(game) == {"i1"}
    assert piece(game, "r1")["damage"] == target.get("damage", 0) + damage


@rule("epic.titan.fire")
@cases("unit", [titan, light_titan])
def test_the_head_has_a_heavy_bolter(unit):
    game = battle("combat", i1=unit(100, 100, ADVANCE), r1=tactical(100, 85))
    assert needed(game, "i1 fire heavy-bolter r1") == 4


def spraying(firer, x=104):
    return battle("combat", dice=[1] * 4, i1=firer, r1=raider(100, 80), r2=raider(x, 80))


@rule("epic.titan.fire")
def test_spray_fire_gives_each_barrel_a_target_under_one_burst_circle():
    game = spraying(titan(100, 100, ADVANCE), 107.9)
    assert not accepts(game, "i1 spray las-cannon r1,r1,r2,r2,r2")
    play(game, "i1 spray las-cannon r1,r1,r1,r2")
    aimed = [shot["target"] for shot in told(game, "shot") for _ in shot["dice"]]
    assert aimed == ["r1", "r1", "r1", "r2"]
    assert not accepts(spraying(titan(100, 100, ADVANCE), 108.2), "i1 spray las-cannon r1,r1,r1,r2")


@rule("epic.titan.fire")
@cases(
    ("unit", "weapon", "allowed"),
    [
        (titan, "auto-cannon", True),
        (rhino, "auto-cannon", False),
        (titan, "multi-launcher", False),
        (titan, "plasma-cannon", False),
    ],
)
def test_only_titans_spray_and_never_with_a_burst_or_following_fire(unit, weapon, allowed):
    game = spraying(unit(100, 100, ADVANCE, weapons=[f"{weapon} Tt2"]))
    assert accepts(game, f"i1 spray {weapon} r1,r2") == allowed


@rule("epic.titan.assault")
def test_a_vehicle_in_contact_fires_inside_the_shields_in_the_close_combat_segment():
    game = battle(
        "close_combat", dice=[6, 6], i1=turret("las-cannon", 100, 104.2), r1=titan(100, 100)
    )
    play(game, "i1 fire las-cannon r1")
    assert harm(game, "r1") == (4, 1)


@rule("epic.titan.assault")
def test_a_stand_in_contact_cannot_shoot_at_the_titan_which_ignores_it():
    game = battle(
        "combat", i1=support(100, 104, FIRST_FIRE), i2=raider(100, 70), r1=titan(100, 100, ADVANCE)
    )
    assert not accepts(game, "i1 fire missile r1")
    assert accepts(skip_to(game, "fire", REBEL), "r1 fire las-cannon i2")


@rule("epic.titan.assault", "epic.elite")
@cases(
    ("stand", "giant", "dice", "lost", "damage"),
    [
        ({}, {}, [5], {"i1"}, 0),
        ({}, {}, [6, 5], set(), 1),
        ({}, {}, [6, 4, 6], set(), 0),
        ({}, {}, [6, 1, 1], set(), 1),
        ({"elite": True}, {}, [6, 4], set(), 1),
        ({"elite": True}, {}, [5], {"i1"}, 0),
        ({}, {"crippled": True}, [4, 5], set(), 1),
        ({}, {"crippled": True}, [3], {"i1"}, 0),
    ],
)
def test_grenades_in_the_knee(stand, giant, dice, lost, damage):
    climber = support(100, 104, CHARGE, commander=True, **stand)
    game = battle("close_combat", dice=dice, i1=climber, r1=titan(100, 100, **giant))
    play(game, "i1 assault_titan")
    assert (dead(game), harm(game, "r1"), rolled(game)) == (lost, (4, damage), dice)


@rule("epic.titan.assault")
def test_a_climbing_stand_fires_one_heavy_weapon_whatever_its_orders():
    game = battle(
        "close_combat", dice=[6, 6, 4], i1=devastator(100, 104, CHARGE), r1=titan(100, 100)
    )
    assert refusal(game, "i1 assault_titan weapon=bolter") == "no_effect"
    play(game, "i1 assault_titan weapon=las-cannon")
    assert (harm(game, "r1"), len(told(game, "shot"))) == ((4, 1), 1)


@rule("epic.titan.victory")
@cases(
    ("victim", "points"),
    [(raider, 200), (rhino, 45), (whirlwind, 60), (assault, 70), (devastator, 110)],
)
def test_each_stand_and_vehicle_is_worth_its_battle_rating(victim, points):
    victory = {"kind": "points", "count": "all", "margins": {IMPERIAL: 1, REBEL: 1}}
    game = battle(
        "movement", dice=[6], victory=victory, i1=titan(100, 100, ADVANCE), r1=victim(100, 92)
    )
    play(game, "i1 move target=r1")
    assert game.view(None)["tallies"][IMPERIAL]["points"] == points


@rule("epic.titan.victory")
def test_a_detachment_is_destroyed_only_with_its_last_vehicle():
    game = battle(
        "movement",
        dice=[6, 6],
        victory={"kind": "destroy", "side": REBEL, "detachment": "A"},
        i1=titan(100, 100, CHARGE),
        r1=rhino(100, 94, detachment="A"),
        r2=rhino(100, 90, detachment="A"),
    )
    play(game, "i1 move target=r1")
    assert not game.is_over
    play(game, "i1 move target=r2")
    assert (game.result["winner"], game.result["reason"]) == (IMPERIAL, "target_destroyed")


@rule("epic.titan.stomp")
def test_the_victim_of_a_stomp_holds_its_snap_fire_until_it_is_underfoot():
    victim = turret("las-cannon", 100, 92, FIRST_FIRE)
    game = battle("movement", dice=[6, 6, 1], i1=titan(100, 100, ADVANCE), r1=victim)
    play(game, "i1 move target=r1", "r1 snap_fire")
    assert harm(game, "i1") == (4, 1)


@rule("epic.titan.turn")
def test_a_vehicle_stops_when_it_touches_a_titan():
    game = battle("movement", i1=raider(100, 110, ADVANCE), r1=titan(100, 100))
    play(game, "i1 move target=r1 more")
    assert not accepts(game, "i1 move 105,104.5")
