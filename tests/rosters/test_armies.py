"""The lists of the Guard and the Tyranids as the book prints them, and every army in the field."""

import itertools
from fractions import Fraction

import pytest

import hulkcore
from tests.rosters.helpers import EXAMPLE, bought, faults, models, ready, roster
from tests.rosters.test_lists import change, offered

GUARD, TYRANIDS = "guard", "tyranids"
EXAMPLES = [EXAMPLE.with_stem(name) for name in ("guard-platoon", "eldar-host", "masque", "swarm")]

GUARDSMAN = "guardsman lasgun"
SERGEANT = "guard-sergeant chainsword laspistol"
CAPTAIN = "guard-captain bolt-pistol power-sword"
COM_LINK = "com-link lasgun"
HEAVY = "heavy-guardsman missile"
SPECIAL = "special-guardsman flamer +1"


def guard_change(kind, options):
    points, gone, come = change(kind, *options.split(), army=GUARD)
    return round(points, 2), gone, come


def assert_grenades_cost_one(kind):
    points, plain = bought(kind, GUARD)
    for grenade in ("frag", "crack"):
        total, armed = bought(ready(kind, grenade), GUARD)
        assert total == points + 1
        assert all(grenade in model.split() for model in armed)
        assert sum(armed.values()) == sum(plain.values())
    assert "choose one" in faults(roster(ready(kind, "frag", "crack"), army=GUARD))[0]


@pytest.mark.rule("bible.force.guard")
@pytest.mark.parametrize(
    ("rank", "points", "model"),
    [
        ("captain", 1, CAPTAIN),
        ("guardsman", 0.2, GUARDSMAN),
        ("assault", 0.3, "assault-guardsman chainsword laspistol"),
        ("special", 0.6, SPECIAL),
        ("heavy", 1, HEAVY),
        ("sergeant", 0.4, SERGEANT),
        ("commissar", 0, "commissar bolt-pistol power-sword"),
        ("ogryn-leader", 2, "ogryn-leader hand-weapons"),
        ("ratling", 0.2, "ratling sniper-rifle"),
        ("ratling-sergeant", 0.2, "ratling-sergeant sniper-rifle"),
    ],
)
def test_a_rank_of_the_guard(rank, points, model):
    assert bought(models(rank), GUARD) == (points, {model: 1})


@pytest.mark.rule("bible.force.guard")
def test_a_com_link_is_free_and_an_ogryn_costs_one():
    squad = models("com-link", {"rank": "guardsman", "count": 4})
    assert bought(squad, GUARD) == (0.8, {"com-link bolt-pistol": 1, GUARDSMAN: 4})
    assert bought(models("ogryn-leader", "ogryn"), GUARD)[0] == 3


@pytest.mark.rule("bible.guard.squad-tactical")
def test_the_tactical_squad():
    listed = {SERGEANT: 1, COM_LINK: 1, HEAVY: 1, SPECIAL: 1, GUARDSMAN: 5}
    assert bought("tactical", GUARD) == (3, listed)
    for options, expected in {
        "captain": (0.6, [SERGEANT], [CAPTAIN]),
        "extra-heavy": (0.8, [GUARDSMAN], [HEAVY]),
        "extra-special": (0.2, [GUARDSMAN], [SPECIAL]),
        "flamer-reload": (1, [SPECIAL], ["special-guardsman flamer +2"]),
        "las-cannon": (0, [HEAVY], ["heavy-guardsman las-cannon"]),
        "heavy-plasma": (0, [HEAVY], ["heavy-guardsman heavy-plasma"]),
        "melta-gun": (0, [SPECIAL], ["special-guardsman melta-gun"]),
        "plasma extra-special": (0.2, [GUARDSMAN], ["special-guardsman plasma"]),
    }.items():
        assert guard_change("tactical", options) == expected
    for twice in ("extra-heavy", "extra-special", "flamer-reload", "las-cannon"):
        assert len(faults(roster(ready("tactical", twice, twice), army=GUARD))) == 1
    assert_grenades_cost_one("tactical")


@pytest.mark.rule("bible.guard.squad-devastator")
def test_the_devastator_squad():
    captain = "guard-captain bolter power-sword"
    listed = {captain: 1, COM_LINK: 1, HEAVY: 2, SPECIAL: 2, GUARDSMAN: 4}
    assert bought("devastator", GUARD) == (5, listed)
    assert guard_change("devastator", "extra-guardsman") == (0.2, [], [GUARDSMAN])
    assert guard_change("devastator", "extra-guardsman " * 2) == (0.4, [], [GUARDSMAN] * 2)
    assert guard_change("devastator", "flamer-reload")[0] == 1
    guns = ["heavy-guardsman heavy-plasma", "heavy-guardsman las-cannon"]
    assert guard_change("devastator", "las-cannon heavy-plasma") == (0, [HEAVY] * 2, guns)
    assert offered(GUARD, "devastator")["extra-guardsman"] == 2
    recruits_too = bought(ready("devastator", "frag", "extra-guardsman"), GUARD)[1]
    assert recruits_too["guardsman frag lasgun"] == 5
    assert_grenades_cost_one("devastator")


@pytest.mark.rule("bible.guard.squad-support")
def test_the_support_squad():
    assert bought("support", GUARD) == (2, {SERGEANT: 1, HEAVY: 1, GUARDSMAN: 3})
    assert offered(GUARD, "support").keys() == {"las-cannon", "heavy-plasma", "frag", "crack"}
    assert_grenades_cost_one("support")


@pytest.mark.rule("bible.guard.squad-ogryn")
def test_the_ogryn_squad():
    assert bought("ogryn", GUARD) == (6, {"ogryn-leader hand-weapons": 1, "ogryn hand-weapons": 4})
    points, armed = bought(ready("ogryn", "leader-ripper", *["ripper"] * 4), GUARD)
    assert points == 6
    assert [(*model.split()[:2], count) for model, count in armed.items()] == [
        ("ogryn-leader", "ripper", 1),
        ("ogryn", "ripper", 4),
    ]
    assert_grenades_cost_one("ogryn")


@pytest.mark.rule("bible.guard.squad-ratling")
def test_the_ratling_squad_costs_what_its_five_models_do():
    listed = {"ratling-sergeant sniper-rifle": 1, "ratling sniper-rifle": 4}
    assert bought("ratling", GUARD) == (1, listed)
    assert_grenades_cost_one("ratling")


@pytest.mark.rule("bible.guard.captain")
@pytest.mark.rule("bible.guard.sergeant")
def test_each_fault_of_a_guard_roster_is_named():
    force = roster(
        "devastator",
        ready("tactical", "captain"),
        models("sergeant", "sergeant", "commissar"),
        models("ogryn", "commissar", "sergeant"),
        models("com-link", "com-link", "guardsman"),
        army=GUARD,
    )
    assert faults(force) == [
        "squads[2]: a squad has at most 1 sergeant, and this one has 2",
        "squads[3]: a squad with any ogryn has at least 1 ogryn-leader, and this one has none",
        "squads[4]: a squad has at most 1 com-link, and this one has 2",
        "squads[4]: a squad with any com-link has at least 4 guardsman or assault or special"
        " or heavy, and this one has 1",
        "squads: a force has at most 1 captain, and this one has 2",
        "squads: a force has at most 1 commissar, and this one has 2",
    ]


@pytest.mark.parametrize(
    ("army", "squads", "fault"),
    [
        ("eldar", [], "a force has at least 1 model"),
        ("eldar", [models("wraithguard")], "with any wraithguard has at least 1 warlock"),
        ("eldar", [models("dragon-exarch", "reaper-exarch")], "a squad has at most 1 avenger"),
        ("harlequins", ["command", "command"], "at most 1 great-harlequin"),
        ("harlequins", [models("troupe-leader", "troupe-leader")], "at most 1 troupe-leader"),
        (TYRANIDS, [models("patriarch"), models("patriarch")], "at most 1 patriarch"),
        (TYRANIDS, [models("carnifex"), models("carnifex")], "at most 1 carnifex"),
        (TYRANIDS, [models("hive-tyrant"), models("hive-tyrant")], "at most 1 hive-tyrant"),
    ],
)
def test_a_quota_of_another_army(army, squads, fault):
    (found,) = faults(roster(*squads, army=army))
    assert fault in found


@pytest.mark.parametrize(
    ("rank", "options", "genestealers"),
    [
        ("ripper-swarm", [], "1/2"),
        ("termagant", [], "1/3"),
        ("termagant", ["strangleweb"], "1/3"),
        ("hormagaunt", [], "1/2"),
        ("gargoyle", [], "1/2"),
        ("gargoyle", ["flamespurt"], "3/2"),
        ("patriarch", [], 4),
        ("zoanthrope", [], 5),
        ("warrior", [], 6),
        ("warrior", ["devourer"], 7),
        ("warrior", ["venom-cannon"], 8),
        ("assault-warrior", ["lash-whips"], 6),
        ("lictor", [], 7),
        ("carnifex", [], 8),
        ("hive-tyrant", ["venom-cannon", "sword-and-whip"], 11),
    ],
)
def test_tyranids_keep_the_proportions_of_their_prices_in_blips(rank, options, genestealers):
    points, _ = bought(models({"rank": rank, "options": options}), TYRANIDS)
    rate, _ = bought(models("genestealer"), TYRANIDS)
    assert Fraction(str(points)) / Fraction(str(rate)) == Fraction(genestealers)


def test_a_troupe_is_five_troupers_and_a_leader():
    assert bought("troupe", "harlequins")[1] == {
        "troupe-leader harlequins-kiss shuriken-pistol": 1,
        "trouper harlequin-sword shuriken-pistol": 5,
    }


@pytest.mark.parametrize(("first", "second"), list(itertools.product(EXAMPLES, repeat=2)))
def test_any_army_meets_any_other(first, second):
    mission = hulkcore.field_roster(first, "suicide-mission")
    mission = hulkcore.field_roster(second, mission, side="stealers")
    game = hulkcore.Game(mission, seed=1)
    while game.decision == "deploy":
        game.apply(game.legal_actions()[0])
    for side, file in (("marines", first), ("stealers", second)):
        squads = hulkcore.check_roster(file)["squads"]
        units = [m["unit"] for squad in squads for m in squad["models"] for _ in range(m["count"])]
        deployed = [each["unit"] for each in game.view(None)["pieces"] if each["side"] == side]
        assert sorted(deployed) == sorted(units)


def test_the_winner_of_a_bidding_may_field_any_army():
    bidding = hulkcore.Bidding("suicide-mission")
    bidding.bid("host", 3)
    bidding.bid("guest", 4)
    (squad,) = bidding.field(roster("tactical", army=GUARD))["squads"]
    assert squad["pieces"][0]["unit"] == "guard-sergeant"


def test_a_swarm_too_big_for_the_entries_spreads_away_from_the_marines():
    mission = {
        "board": "aabbccddee\n......f...\n......f...",
        "entries": [{"name": "A", "onto": [9, 0], "heading": "west"}],
        "areas": {"dock": {"letters": "a"}},
        "squads": [{"area": "dock", "pieces": ["terminator"]}],
    }
    swarm = roster(models({"rank": "termagant", "count": 6}), army=TYRANIDS)
    fielded = hulkcore.field_roster(swarm, mission, side="stealers")
    squares = fielded["areas"][fielded["squads"][1]["area"]]["squares"]
    assert sorted(squares) == [[6, 0], [6, 1], [6, 2], [7, 0], [8, 0], [9, 0]]
