"""Each of Epic's decisions is answered by clicks, and each type of action is clicked once."""

import itertools

import pytest
from playwright.sync_api import expect

import hulkcore
from hulkcore.epic import notation, parse_action
from hulkcore_api.openapi.epic.views import _DECISIONS as DECISIONS
from tests.browser.commanders import start
from tests.browser.players import without_curtain
from tests.epic.rules.helpers import (
    ADVANCE,
    CHARGE,
    FALL_BACK,
    FIRST_FIRE,
    bar,
    layout,
    raider,
    rhino,
    support,
    tactical,
    titan,
    turret,
)
from tests.sizes import sample

pytestmark = [pytest.mark.client_loaded, pytest.mark.usefixtures("asking_freely")]

SEEDS = 300
HEROES = {"heroic_actions": True}


def table(phase, **keys):
    spares = {"i99": rhino(2, 58), "r99": rhino(78, 2)}
    return layout(phase, spares=False, **keys, **spares) | {"table": [80, 60]}


def leader(x, y, *order, **keys):
    return support(x, y, *order, commander=True, **keys)


def lost(unit, **keys):
    return unit(detachment="A", status="destroyed", **keys)


HIDDEN = {
    **{
        name: support(detachment="H", status="hidden", commander=name == "r1")
        for name in ("r1", "r2")
    },
    "counters": [{"id": "c1", "side": "rebel", "at": [40, 20], "detachment": "H"}],
}
TOURS = {
    "set-up": (
        "the-trap",
        {"buildings": 1},
        "place_building 30,30; ..nominate; ?nominate; ..deploy; ?deploy",
    ),
    "edge": ("convoy", {"buildings": 0}, "?edge"),
    "hiding": ("tankhunt", {"buildings": 3}, "..hide; ?hide"),
    "buying": (
        "engage-and-destroy",
        {"buildings": 0, "buy_forces": True, "off_table_support": True},
        "buy_support blind; ~buy land-raider; ~buy land-raider; ~buy land-raider; ~buy land-raider;"
        " buy rhino; done; ?dismiss",
    ),
    "orders": (
        table("orders", i1=leader(20, 40, detachment="A"), i2=support(40, 40, detachment="A")),
        {},
        "i2 disband; order i99 charge; done",
    ),
    "moves": (
        table(
            "movement",
            buildings=[bar(40, 30)],
            i1=raider(10, 6, ADVANCE),
            i2=leader(40, 32.5, ADVANCE),
            i3=rhino(60, 50, ADVANCE),
            i4=leader(None, None, ADVANCE, aboard="i3"),
            i5=rhino(20, 50, FIRST_FIRE),
            i6=leader(25, 50, ADVANCE),
            i7=raider(70, 30, FALL_BACK),
        ),
        {},
        "i7 move 70,38 reverse; i1 exit 10,0; i2 enter 40,30; i6 embark i5; i3 move 60,46 more;"
        " i4 disembark 62.5,46; i3 hold; ..lie_low; i2 lie_low",
    ),
    "snap fire": (
        table(
            "movement",
            i1=raider(20, 50, ADVANCE),
            r1=raider(30, 20, FIRST_FIRE, facing=180),
            r2=raider(10, 20, FIRST_FIRE, facing=180),
        ),
        {},
        "i1 move 20,44 26,44; ?snap_fire; pass",
    ),
    "overrun": (
        table("movement", i1=leader(40, 30), r1=raider(40, 40, CHARGE)),
        HEROES,
        "r1 move target=i1; i1 heroic takeout",
    ),
    "spray": (
        table("combat", i1=titan(40, 50, ADVANCE), r1=raider(40, 30), r2=raider(44, 30)),
        {},
        "i1 spray las-cannon r1,r2,r2,r2; i1 fire macro-cannon r1 at=38,29",
    ),
    "support": (
        table("combat", i1=leader(40, 50, FIRST_FIRE, support="blind"), r1=raider(40, 10)),
        {},
        "i1 fire_support 40,25; ?place_marker",
    ),
    "reveal": (table("movement", i1=raider(40, 55), **HIDDEN), {}, "reveal c1; ?deploy"),
    "casualty": (
        table("combat", i1=turret("multi-launcher", 40, 50, FIRST_FIRE), **HIDDEN),
        {},
        "..fire; i1 fire multi-launcher c1; r2 casualty",
    ),
    "melee": (
        table(
            "close_combat",
            i1=leader(40, 30, CHARGE),
            i2=leader(42, 32, CHARGE),
            r1=leader(42, 30),
            r2=leader(40, 32),
        ),
        HEROES,
        "i1 heroic charge; ..pair; ?pair",
    ),
    "gang": (
        table(
            "close_combat",
            i1=leader(40, 30, CHARGE),
            i2=tactical(44, 30, CHARGE),
            r1=leader(42, 30),
        ),
        {},
        "..primary; i2 primary",
    ),
    "titan": (
        table("close_combat", i1=leader(40, 34, CHARGE), r1=titan(40, 30)),
        {},
        "..assault_titan; ?assault_titan",
    ),
    "storming": (
        table("movement", buildings=[bar(40, 30)], i1=leader(43, 40, CHARGE), r1=leader(37, 30)),
        {},
        "i1 move target=b1; ..occupy; ?enter",
    ),
    "end phase": (
        table(
            "end",
            buildings=[bar(47, 25, height="tall", shape="hall")],
            i1=leader(40, 30, detachment="A"),
            i2=lost(tactical),
            i3=lost(tactical),
            i4=leader(20, 30, FIRST_FIRE),
            support={"imperial": ["blind"]},
        ),
        {"regrouping": True},
        "?regroup; i4 call_support blind",
    ),
}
"""`?type` is the first that is listed, and `..decision` whatever leads to it. That is played past
the page, as is what follows `~`."""


def rehearse(mission, options, script):
    """The first seed whose dice allow the script, and each action with its view and its manner."""
    for seed in range(SEEDS):
        game, steps = hulkcore.Game(mission, seed=seed, options=options), []
        try:
            for line in map(str.strip, script.split(";")):
                for action in actions_of(line, game):
                    steps.append((action, game.view(game.to_act), line[0] not in ".~"))
                    game.apply(action)
        except (hulkcore.IllegalAction, IndexError):
            continue
        return seed, steps
    raise AssertionError(f"no seed allows {script}")


def actions_of(line, game):
    if line.startswith(".."):
        turn = game.view(None)["turn"]
        while game.decision != line[2:] and game.view(None)["turn"] == turn:
            yield game.legal_actions()[-1]
    elif line.startswith("?"):
        yield [each for each in game.legal_actions() if each["type"] == line[1:]][0]  # noqa: RUF015
    else:
        yield parse_action(line.removeprefix("~"))


def test_the_tours_leave_out_no_decision_and_no_type():
    steps = [step for tour in TOURS.values() for step in rehearse(*tour)[1] if step[2]]
    assert {action["type"] for action, *_ in steps} | {"buy_custom"} == set(notation.SHAPES)
    assert {view["decision"] for _, view, _ in steps} == set(DECISIONS)


def test_each_can_be_clicked(page, server):
    without_curtain(page)
    for name, (mission, options, script) in list(TOURS.items())[:: sample(2, thorough=1)]:
        seed, steps = rehearse(mission, options, script)
        player = start(page, server, mission, "imperial", "rebel", seed=seed, options=options)
        for (is_clicked, seat), run in itertools.groupby(
            steps, lambda step: (step[2], step[1]["seat"])
        ):
            if not is_clicked:
                player.send(seat, *(action for action, *_ in run))
                continue
            for action, view, _ in run:
                with page.expect_request(is_submission) as sent:
                    player.play(action, view)
                assert flat(sent.value.post_data_json["actions"][0]) == pytest.approx(
                    flat(action), abs=0.3
                ), name


def is_submission(request):
    return request.method == "POST" and request.url.endswith("/actions")


def flat(action):
    """Each coordinate under a key of its own, and without the facing, which the page chooses."""
    points = action.get("path", []) + [action[key] for key in ("to", "at") if key in action]
    rest = {key: action[key] for key in action.keys() - {"path", "to", "at", "facing", "targets"}}
    rest["targets"] = " ".join(action.get("targets", ()))
    return rest | dict(enumerate(itertools.chain(*points)))


def test_a_custom_detachment_is_priced_and_bought(page, server):
    options = {"buildings": 0, "buy_forces": True, "custom_detachments": True}
    player = start(without_curtain(page), server, "convoy", "imperial", "rebel", options=options)
    page.get_by_role("button", name="Custom detachment").click()
    form = page.get_by_role("dialog")
    form.get_by_label("Rhino").fill("1")
    expect(form).to_contain_text("A detachment is 2 to")
    form.get_by_label("Land Raider").fill("1")
    expect(form).to_contain_text("245 points")
    form.get_by_role("button", name="Buy").click()
    player.wait(version=1)
    assert [each["unit"] for each in player.read()["pieces"]][-2:] == ["land-raider", "rhino"]
