"""What the board draws for a mission, a view and an event."""

import itertools
import random

import pytest
from playwright.sync_api import expect

import hulkcore
from tests.browser.boards import follow, mount, picture_of
from tests.browser.decks import CLUTTERED
from tests.pictures import hosts
from tests.pictures.seances import SEANCE

MARINE = {"id": "m1", "unit": "terminator", "at": [0, 0], "facing": "east"}
STEALER = {"id": "g1", "unit": "genestealer", "at": [4, 0], "facing": "west"}
CORRIDOR = {"board": "aaabbb", "start": {"pieces": [MARINE, STEALER]}}
WEIGHTS = {"move": 8, "end_turn": 0.3, "self_destruct": 0.02, "detonate": 0.05}
"""Types of action are drawn evenly but for these, so that a game is long and varied."""


@pytest.fixture
def page(board_page):
    return board_page


def boxes(page, selector):
    script = "(found) => found.map((each) => each.getBoundingClientRect().toJSON())"
    return page.locator(selector).evaluate_all(script)


def overlap(one, other):
    return all(
        min(one[high], other[high]) - max(one[low], other[low]) > 0
        for low, high in [("left", "right"), ("top", "bottom")]
    )


def test_every_built_in_unit_weapon_and_object_has_a_drawing(page, server):
    mount(page, hulkcore.load_mission(CORRIDOR))
    drawn = page.locator("symbol").evaluate_all("(found) => found.map(({ id }) => id)")
    wanted = {
        "hc-blip" if name == "blip" else f"hc-{part[:-1]}-{name}"
        for ruleset in server.call("/v1/rulesets")["rulesets"]
        if ruleset["name"] in hulkcore.ruleset_names()
        for part in ("units", "weapons", "objects")
        for name, table in ruleset[part].items()
        if not any(name in gun.get("modes", ()) for gun in ruleset["weapons"].values())
    }
    assert {"hc-unit-librarian", "hc-weapon-cyclone", "hc-object-flamer-reload"} < wanted
    assert wanted - set(drawn) == set()


def test_a_piece_shows_its_state_and_a_blip_only_the_count_that_the_view_gives(page):
    flamer = {"id": "m2", "unit": "flamer", "at": [1, 0], "facing": "south", "ammo": 3}
    blip = {"id": "b1", "unit": "blip", "entry": "A", "count": 2}
    entries = [{"name": "A", "onto": [5, 0], "heading": "west"}]
    pieces = [MARINE | {"overwatch": True}, flamer, blip]
    game = hulkcore.Game(CORRIDOR | {"entries": entries, "start": {"pieces": pieces}})
    mount(page, game.mission, game.view("marines"))
    expect(page.locator("[data-piece=m1]")).to_have_accessible_name(
        "m1, terminator, at 0,0, facing east, overwatch, ap 4"
    )
    expect(page.locator("[data-piece=m2] [data-badge=ammo]")).to_have_text("3")
    count = page.locator("[data-entry=A] [data-piece=b1] .hc-count")
    expect(count).to_have_text("?")
    page.evaluate("(view) => board.show(view)", game.view("stealers"))
    expect(count).to_have_text("2")


def test_what_it_has_never_heard_of_does_no_harm_and_names_stay_text(page):
    game = hulkcore.Game(CORRIDOR)
    hostile = "<img src=x onerror=alert(1)>"
    mission = game.mission | {
        "name": hostile,
        "entries": [{"name": hostile, "onto": [5, 0], "heading": "west"}],
        "areas": {hostile: {"squares": [[2, 0]]}},
    }
    view = game.view(None) | {"phase": "setup", "levels": [1, 2]}
    view["pieces"][0] |= {"id": hostile, "unit": '"><script>'}
    view["pieces"][1] |= {"unit": "void-maw", "weapons": ["constructor"], "flying": True}
    mount(page, mission)
    expect(page.locator("[data-area] text")).to_have_text(hostile)
    mount(page, mission, view)
    expect(page.locator("[data-piece=g1] .hc-initials")).to_have_text("VM")
    unknown = [{"type": name, "piece": "g1", "at": [1, 0]} for name in ("warped", "constructor")]
    strangers = [{"type": name, "piece": "x9", "at": [1, 0]} for name in ("turned", "door_opened")]
    assert follow(page, [unknown, strangers]) == [picture_of(view)] * 2
    expect(page.locator(".board img, .board script")).to_have_count(0)


@pytest.mark.parametrize("mission", ["rescue", "shut-the-gates", "welding-detail"])
def test_the_events_of_a_game_alone_lead_to_each_of_its_views(page, mission):
    game = hulkcore.Game(mission, seed=4, options={"max_turns": 6})
    assert {"placed", "killed", "fire_spread"} < followed_at_random(page, game, seed=4)


def test_the_events_of_terrain_alone_lead_to_each_view(page):
    met = set()
    for seed in (4, 5):
        game = hulkcore.Game(CLUTTERED, seed=seed, options={"max_turns": 5, "ambushes": True})
        met |= followed_at_random(page, game, seed)
    moves = {"climbed", "jumped", "fell", "knocked_down", "stood", "ambush_rolled"}
    assert moves | {"terrain_destroyed", "melted", "cooled", "lift_closed"} < met


def test_the_events_of_psychic_powers_alone_lead_to_each_view(page):
    script = """m1 cast assail-temporal 8,2; place 9,2; pass; pass; m1 cast jinx-temporal 3,0; pass;
        m1 cast teleport 2,0; m1 face east; pass; end_turn; decay"""
    met = followed(
        page, hulkcore.Game(SEANCE, seed=1, dice=[6] * 9), map(str.strip, script.split(";"))
    )
    assert {"cast", "teleported", "hurled", "marker_placed", "marker_removed"} < met


def test_the_events_of_the_armies_alone_lead_to_each_view(page):
    game = hulkcore.Game(hosts.ALLIES, seed=hosts.tour_seed("deploy"))
    met = followed(page, game, [action for action, _ in hosts.TOUR])
    assert {"vaulted", "withdrawn", "bred", "melted"} < met


def followed_at_random(page, game, seed):
    return followed(page, game, random_actions(game, random.Random(seed)))


def random_actions(game, choices):
    while not game.is_over:
        actions = game.legal_actions()
        types = sorted({action["type"] for action in actions})
        [chosen] = choices.choices(types, [WEIGHTS.get(each, 1) for each in types])
        yield choices.choice([action for action in actions if action["type"] == chosen])


def followed(page, game, actions):
    """Returns the types of event that the board was shown."""
    views, steps = [game.view("marines")], []
    for action in actions:
        game.apply(action)
        steps.append(game.events("marines", after=views[-1]["seq"]))
        views.append(game.view("marines"))
    mount(page, game.mission, views[0])
    assert follow(page, steps) == list(map(picture_of, views[1:]))
    return {event["type"] for step in steps for event in step}


def test_smoke_comes_and_goes_with_its_events(page):
    pieces = [MARINE | {"weapons": ["blind"]}, STEALER]
    game = hulkcore.Game(CORRIDOR | {"start": {"pieces": pieces}}, ruleset="bible", seed=1)
    mount(page, game.mission, game.view(None))
    steps = [game.apply(each) for each in ("m1 fire 3,0 blind", "end_turn", "end_turn")]
    section = ["3,0", "4,0", "5,0"]
    assert [picture["smoke"] for picture in follow(page, steps)] == [section, section, []]


def test_a_shot_is_played_and_then_cleared_away(page):
    game = hulkcore.Game(CORRIDOR, dice=[6, 1])
    mount(page, game.mission, game.view(None))
    script = """async (event) => {
      const played = board.animate(event);
      const words = () => [...document.querySelectorAll(".effect-word")].map((e) => e.textContent);
      const during = words();
      await played;
      return [during, words()];
    }"""
    assert page.evaluate(script, game.apply("m1 shoot 4,0")[0]) == [["HIT"], []]


def test_a_door_lies_across_its_corridor(page):
    doors = [{"at": [2, 0]}, {"at": [0, 1]}]
    mount(page, hulkcore.load_mission(CORRIDOR | {"board": "aaaaa\na\na", "doors": doors}))
    in_the_row, in_the_column = boxes(page, "[data-door]")
    assert in_the_row["height"] > in_the_row["width"]
    assert in_the_column["width"] > in_the_column["height"]


def test_entry_areas_cover_neither_floor_nor_each_other(page):
    headings = ["north", "east", "south", "west"]
    entries = [
        {"name": f"{heading}-{x}", "onto": [x, 0], "heading": heading}
        for x in range(6)
        for heading in headings
    ]
    crowded = CORRIDOR | {"board": "aaabbb\na....b\naaabbb", "entries": entries}
    for mission in map(hulkcore.load_mission, [crowded, "exterminate", "defend"]):
        mount(page, mission)
        bays, floor = boxes(page, ".hc-bay"), boxes(page, "[data-at] > rect")
        assert len(bays) == len(mission["entries"])
        pairs = [*itertools.combinations(bays, 2), *itertools.product(bays, floor)]
        assert not any(itertools.starmap(overlap, pairs))


def test_marks_give_their_numbers_and_replace_the_last(page):
    game = hulkcore.Game(CORRIDOR)
    mount(page, game.mission, game.view(None))
    reach = [{"at": [1, 0], "cost": 3}, {"at": [1, 0], "cost": 1}]
    reach += [{"at": [2, 0], "cost": 2, "killed": 0.25}]
    marks = {"selected": "m1", "reach": reach, "targets": [{"at": [4, 0], "kill": 11 / 36}]}
    page.evaluate("(marks) => board.mark(marks)", marks)
    assert sorted(page.locator("[data-mark=reach]").all_text_contents()) == ["1", "2!25%"]
    expect(page.locator("[data-mark=target]")).to_have_text("31%")
    page.evaluate("board.mark({ faults: [[9, 9]], selected: 'gone' })")
    expect(page.locator("[data-mark]")).to_have_attribute("data-mark", "fault")
