"""Every price and every model, as the book prints them."""

import pytest

import hulkcore
from hulkcore.rosters import armies
from tests.rosters.helpers import POWER, bought, faults, models, ready, roster
from tools import force_tables

MARINE = "terminator power-glove storm-bolter"
SERGEANT = "sergeant power-glove storm-bolter"
SWORDSMAN = "sergeant power-sword storm-bolter"
CAPTAIN = "captain grenade-launcher power-sword storm-bolter"
FLAMER = "flamer heavy-flamer power-glove"
CANNON = "heavy assault-cannon power-glove"
HAMMER = "assault storm-shield thunder-hammer"
CLAWS = "assault claws"
LIBRARIAN = "librarian force-axe storm-bolter"
FIST = "terminator chain-fist storm-bolter"

BOLTER = "power-marine bolter"
GRENADIER = "power-marine bolter crack frag"
SPECIAL = "special flamer +1"
MISSILE = "power-heavy missile"
EITHER = ("plasma-grenades", "melta-bombs")


def change(kind, *options, army="terminator"):
    """What the options cost, the models that they take away, and those that they bring."""
    price, before = bought(ready(kind), army)
    total, after = bought(ready(kind, *options), army)
    gone, come = (
        sorted(name for name in one for _ in range(one[name] - other.get(name, 0)))
        for one, other in ((before, after), (after, before))
    )
    return total - price, gone, come


def offered(army, kind):
    listed = next(each for each in hulkcore.force_lists() if each["name"] == army)
    squad = next(each for each in listed["squads"] if each["name"] == kind)
    return {option["name"]: option["most"] for option in squad["options"]}


@pytest.mark.rule("bible.force.terminator")
@pytest.mark.parametrize(
    ("rank", "options", "points", "model"),
    [
        ("marine", [], 1, MARINE),
        ("heavy", [], 5, FLAMER),
        ("heavy", ["assault-cannon"], 5, f"{CANNON} +1"),
        ("heavy", ["cyclone"], 5, "heavy cyclone power-glove"),
        ("sergeant", [], 2, SERGEANT),
        ("captain", [], 5, CAPTAIN),
        ("thunder-hammer", [], 1, HAMMER),
        ("lightning-claws", [], 1, CLAWS),
        ("librarian", [], 4, LIBRARIAN),
        ("librarian", ["epistolary", "force-sword"], 10, "epistolary force-sword storm-bolter"),
        ("chaplain", [], 3, "chaplain power-sword storm-bolter"),
    ],
)
def test_a_terminator_rank(rank, options, points, model):
    assert bought(models({"rank": rank, "options": options})) == (points, {model: 1})


@pytest.mark.rule("bible.force.power-armour")
@pytest.mark.parametrize(
    ("rank", "options", "points", "model"),
    [
        ("marine", [], 0.5, BOLTER),
        ("heavy", [], 2.5, MISSILE),
        ("heavy", ["las-cannon"], 2.5, "power-heavy las-cannon"),
        ("special", [], 1, SPECIAL),
        ("special", ["melta-gun"], 1, "special melta-gun"),
        ("assault", [], 0.5, "power-assault bolt-pistol chainsword"),
        ("assault", ["second-pistol"], 0.5, "power-assault bolt-pistol second-pistol"),
        ("sergeant", ["melta-bombs"], 2, "power-sergeant bolter melta"),
        ("sergeant", [], 1, "power-sergeant bolter"),
        ("assault-sergeant", [], 1, "assault-sergeant bolt-pistol chainsword"),
        ("captain", [], 2.5, "power-captain bolter power-sword"),
        ("chaplain", [], 3, "power-chaplain power-sword storm-bolter"),
        ("marine", ["combat-weapon"], 0.5, f"{BOLTER} combat-weapon"),
        ("marine", ["power-glove"], 0.5, f"{BOLTER} marine-power-glove"),
        ("marine", ["chain-fist"], 1.5, f"{BOLTER} marine-chain-fist"),
        ("marine", ["power-sword"], 1.5, f"{BOLTER} marine-power-sword"),
        ("marine", ["thunder-hammer"], 0.5, "power-marine marine-thunder-hammer storm-shield"),
        ("marine", ["lightning-claws"], 0.5, "power-marine marine-claws"),
    ],
)
def test_a_rank_in_power_armour(rank, options, points, model):
    assert bought(models({"rank": rank, "options": options}), POWER) == (points, {model: 1})


@pytest.mark.rule("bible.terminator.squad-command")
def test_the_command_squad_is_priced_for_psi_points():
    cannon = f"{CANNON} +1"
    assert bought("command") == (20, {CAPTAIN: 1, LIBRARIAN: 1, FLAMER: 2, cannon: 1, MARINE: 4})
    assert change("command", "assault-cannon") == (0, [FLAMER], [cannon])
    assert change("command", "flamer-reload") == (2, [FLAMER], [f"{FLAMER} +1"])
    assert change("command", *["cannon-reload"] * 2) == (2, [cannon], [f"{CANNON} +3"])
    for too_many in (["codicier", "epistolary"], ["flamer-reload"] * 2, ["cannon-reload"] * 3):
        assert len(faults(roster(ready("command", *too_many)))) == 1
    assert "at most 1 captain" in faults(roster("command", "command"))[0]


@pytest.mark.rule("bible.terminator.librarian")
@pytest.mark.parametrize(
    ("options", "points", "psi"),
    [([], 0, 10), (["codicier"], 3, 20), (["epistolary"], 6, 30), (["chief-librarian"], 9, 40)],
)
def test_each_level_of_mastery_costs_three_points_and_brings_ten_psi(options, points, psi):
    force = roster(ready("command", *options))
    assert hulkcore.check_roster(force)["points"] == 20 + points
    game = hulkcore.Game(hulkcore.field_roster(force, "decoy"), seed=1)
    while game.decision in ("reinforce", "deploy"):
        game.apply(game.legal_actions()[0])
    assert [each["psi"] for each in game.view(None)["pieces"] if each.get("psi")] == [psi]


@pytest.mark.rule("bible.terminator.squad-standard")
def test_the_standard_squad():
    assert bought("standard") == (10, {SERGEANT: 1, MARINE: 3, FLAMER: 1})
    for options, expected in {
        "assault-cannon": (0, [FLAMER], [f"{CANNON} +1"]),
        "flamer-reload": (2, [FLAMER], [f"{FLAMER} +1"]),
        "cannon-reload assault-cannon": (1, [FLAMER], [f"{CANNON} +2"]),
        "assault-cannon cannon-reload cannon-reload": (2, [FLAMER], [f"{CANNON} +3"]),
        "captain": (3, [SERGEANT], [CAPTAIN]),
        "power-sword": (1, [SERGEANT], [SWORDSMAN]),
        "extra-flamer": (4, [MARINE], [FLAMER]),
        "extra-cannon": (4, [MARINE], [f"{CANNON} +1"]),
        "chain-fist": (1, [MARINE], [FIST]),
        "thunder-hammer": (0, [MARINE], [HAMMER]),
        "chain-fist lightning-claws extra-flamer": (5, [MARINE] * 3, [CLAWS, FLAMER, FIST]),
    }.items():
        assert change("standard", *options.split()) == expected


@pytest.mark.parametrize(
    ("options", "fault"),
    [
        ("flamer-reload flamer-reload", "flamer-reload is bought 2 times, and the limit is 1"),
        ("extra-cannon" + " cannon-reload" * 3, "cannon-reload is bought 3 times, and the limit"),
        ("cannon-reload", "there is no model with assault-cannon left to have cannon-reload"),
        ("assault-cannon flamer-reload", "there is no model with heavy-flamer left"),
        ("power-sword captain", "there is no sergeant with power-glove left"),
        ("extra-cannon extra-flamer", "choose one extra heavy weapon"),
        ("thunder-hammer lightning-claws", "choose one close assault weapon"),
    ],
)
def test_options_that_do_not_go_together(options, fault):
    (found,) = faults(roster(ready("standard", *options.split())))
    assert found.startswith(f"squads[0].options: {fault}")


@pytest.mark.rule("bible.terminator.squad-assault")
def test_the_close_assault_squad_costs_its_printed_price():
    assert bought("assault") == (7, {SERGEANT: 1, CLAWS: 1, HAMMER: 1, MARINE: 2})
    assert change("assault", "extra-flamer") == (4, [MARINE], [FLAMER])
    assert change("assault", "chain-fist") == (1, [MARINE], [FIST])
    assert change("assault", "extra-flamer", "flamer-reload") == (6, [MARINE], [f"{FLAMER} +1"])
    assert offered("terminator", "assault").keys() == {
        "extra-flamer",
        "chain-fist",
        "flamer-reload",
    }
    assert faults(roster(ready("assault", "extra-flamer", "chain-fist", "chain-fist")))


@pytest.mark.rule("bible.terminator.squad-heavy")
def test_the_heavy_weapons_squad_has_a_free_reload_for_either_gun():
    flamer = f"{FLAMER} +1"
    assert bought("heavy") == (6, {flamer: 1, MARINE: 1})
    assert change("heavy", "assault-cannon") == (0, [flamer], [f"{CANNON} +1"])
    assert change("heavy", "flamer-reload") == (2, [flamer], [f"{FLAMER} +2"])
    reloads = ["cannon-reload"] * 2
    assert change("heavy", "assault-cannon", *reloads) == (2, [flamer], [f"{CANNON} +3"])


@pytest.mark.rule("bible.terminator.squad-recon")
def test_the_reconnaissance_squad():
    assert bought("recon") == (4, {SERGEANT: 1, MARINE: 2})
    assert change("recon", "power-sword") == (1, [SERGEANT], [SWORDSMAN])
    assert change("recon", "thunder-hammer") == (0, [MARINE], [HAMMER])
    assert change("recon", "lightning-claws") == (0, [MARINE], [CLAWS])
    assert list(offered("terminator", "recon").values()) == [1, 1, 1]


@pytest.mark.rule("bible.power.squad-command")
def test_the_command_squad_in_power_armour():
    captain = "power-captain bolt-pistol crack frag power-sword"
    assert bought("command", POWER) == (6, {captain: 1, SPECIAL: 1, GRENADIER: 2})
    assert offered(POWER, "command") == {}


@pytest.mark.rule("bible.power.squad-heavy")
def test_the_heavy_weapons_squad_in_power_armour():
    assert bought("heavy", POWER) == (4, {BOLTER: 2, MISSILE: 2})
    assert offered(POWER, "heavy") == {}


@pytest.mark.rule("bible.power.squad-assault")
def test_the_close_assault_squad_in_power_armour():
    sergeant = "power-sergeant bolter crack frag"
    assert bought("assault", POWER) == (4, {sergeant: 1, SPECIAL: 2, GRENADIER: 2})
    other = "assault-sergeant bolt-pistol chainsword"
    assert change("assault", "assault-sergeant", army=POWER) == (0, [sergeant], [other])
    assert change("assault", "melta-bombs", army=POWER) == (1, [sergeant], [f"{sergeant} melta"])
    both = change("assault", "melta-bombs", "assault-sergeant", army=POWER)
    assert both == (1, [sergeant], [f"{other} melta"])
    assert offered(POWER, "assault") == {"assault-sergeant": 1, "melta-bombs": 1}


@pytest.mark.rule("bible.power.squad-tactical")
def test_the_tactical_squad():
    sergeant = "power-sergeant bolter"
    assert bought("tactical", POWER) == (8, {sergeant: 1, BOLTER: 7, SPECIAL: 1, MISSILE: 1})
    assert bought(ready("tactical", "grenades", "plasma-grenades"), POWER) == (
        10,
        {
            f"{sergeant} crack frag grenade-plasma": 1,
            GRENADIER: 7,
            "special crack flamer frag +1": 1,
            "power-heavy crack frag missile": 1,
        },
    )
    assert change("tactical", "melta-bombs", army=POWER) == (1, [sergeant], [f"{sergeant} melta"])
    assert "choose one" in faults(roster(ready("tactical", *EITHER), army=POWER))[0]


@pytest.mark.rule("bible.power.squad-devastator")
def test_the_devastator_squad():
    sergeant = "power-sergeant bolter crack frag"
    listed = {sergeant: 1, GRENADIER: 5, "special crack flamer frag +1": 2, MISSILE: 2}
    assert bought("devastator", POWER) == (14, listed)
    expected = (1, [sergeant], [f"{sergeant} grenade-plasma"])
    assert change("devastator", "plasma-grenades", army=POWER) == expected
    assert change("devastator", "melta-bombs", army=POWER) == (1, [sergeant], [f"{sergeant} melta"])
    assert "choose one" in faults(roster(ready("devastator", *EITHER), army=POWER))[0]


@pytest.mark.parametrize("name", armies.by_name())
def test_every_option_can_be_bought_and_played(name):
    """This holds a new army's file to its rule set."""
    army = armies.by_name()[name]
    arena = {"board": "a" * 40, "squads": [{"pieces": ["terminator"]}]}
    leaders = [models("sergeant")] * army.is_marines

    def single(rank, *options):
        company = [each.ranks[0] for each in army.quotas if rank in each.with_any]
        return models({"rank": rank, "options": options}, *company)

    forms = [(army.squads, ready), (army.ranks, single)]
    for offers, form in forms:
        for kind, offer in offers.items():
            for option in offer.options:
                tries = (
                    roster(form(kind, *{option, x}), *leaders, army=name) for x in offer.options
                )
                legal = next(each for each in tries if not faults(each))
                assert hulkcore.field_roster(legal, arena)["ruleset"] == army.ruleset.name
    assert {o for offers, _ in forms for e in offers.values() for o in e.options} == {*army.options}


def test_the_manual_has_the_lists_as_they_are():
    page = force_tables.PAGE.read_text()
    assert "| `tactical` | 8 |" in page
    assert force_tables.renewed(page) == page
