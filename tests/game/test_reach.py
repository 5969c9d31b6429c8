import heapq
import itertools

import pytest

import hulkcore
from tests.game.samples import is_near
from tests.harness import crowds
from tests.support import EAST, WEST, blip, genestealer, piece, position, terminator


def routes(game, name):
    return {(*route["to"], route["facing"]): route for route in game.reach(name)}


def test_a_marine_opens_doors_and_spends_command_points_on_the_way():
    found = routes(position("M.+....", cp=1, M=terminator(EAST)), "M")
    assert list(map(hulkcore.format_action, found[4, 0, EAST]["actions"])) == [
        *("M move 1,0", "M open_door 2,0", "M move 2,0", "M move 3,0", "M move 4,0 cp")
    ]
    assert found[4, 0, EAST]["cost"] == 5
    assert (5, 0, EAST) not in found
    assert (0, 0, EAST) not in found


def test_a_walk_across_a_room_does_not_zigzag():
    route = routes(position("....\nM...\n....", M=terminator(EAST)), "M")[3, 1, EAST]
    assert [action["to"] for action in route["actions"]] == [[1, 1], [2, 1], [3, 1]]


def test_the_risk_of_a_route_allows_for_jams():
    watcher = terminator(EAST, overwatch=True)
    game = position("M...G", turn_of="stealers", M=watcher, G=genestealer(WEST))
    misses_without_a_jam = (25 - 5) / 36
    expected = 11 / 36 + misses_without_a_jam * 11 / 36
    assert routes(game, "G")[2, 0, WEST]["killed"] == pytest.approx(expected)


def test_a_blip_goes_no_further_than_a_door_that_reveals_it():
    """With the door open it could step into the side passage, but it has converted by then."""
    diagram = """
        M..+B
        ####.
        """
    game = position(diagram, turn_of="stealers", M=terminator(EAST), B=blip(1))
    assert list(routes(game, "B")) == [(4, 1, None)]


def test_a_reaction_reaches_one_action_far():
    game = position("M...G", turn_of="stealers", cp=6, M=terminator(EAST), G=genestealer(WEST))
    game.apply("G move 3,0")
    assert {len(route["actions"]) for route in game.reach("M")} == {1}
    with pytest.raises(hulkcore.IllegalAction) as caught:
        game.reach("G")
    assert caught.value.code == "enemy_piece"


def cheapest_by_playing(game, name):
    """Dijkstra's search through Game itself, over every state of the piece and the doors."""
    order = itertools.count()
    waiting, seen, costs = [(0, next(order), game)], set(), {}
    while waiting:
        cost, _, here = heapq.heappop(waiting)
        walker = piece(here, name)
        if walker is None or (key := repr([walker, here.view(None)["doors"]])) in seen:
            continue
        seen.add(key)
        if walker["at"]:
            costs.setdefault((*walker["at"], walker.get("facing")), cost)
        for action in here.legal_actions():
            if action.get("piece") == name and action["type"] in ("move", "turn", "open_door"):
                twin = here.__copy__()
                twin.apply(action)
                if twin.decision == "act":
                    heapq.heappush(
                        waiting, (cost + here.preview(action)["cost"], next(order), twin)
                    )
    start = piece(game, name)
    costs.pop((*(start["at"] or ()), start.get("facing")), None)
    return costs


def undisturbed(seed):
    """A crowd in which nothing interrupts the one piece that is to walk."""
    given = crowds.crowd(seed, endings=False)
    pieces = given["start"]["pieces"]
    walker = [pieces[0], pieces[-2], pieces[-1]][seed % 3]
    given["start"]["pieces"] = [
        {**each, "overwatch": False} if "overwatch" in each else each
        for each in pieces
        if each is walker or each["unit"] != "blip"
    ]
    given["start"]["turn_of"] = walker.get("side", "stealers" if seed % 3 else "marines")
    given["start"]["command_points"] = seed % 2
    given["rules"]["reactions"] = False
    return hulkcore.Game(given, seed=seed), walker["id"]


@pytest.mark.parametrize("seed", range(5, 16))
def test_reach_finds_what_brute_force_finds(seed):
    game, name = undisturbed(seed)
    while game.decision != "act":
        game.apply(game.legal_actions()[0])
    name = name if piece(game, name) else game.view(None)["pieces"][-1]["id"]
    found = routes(game, name)
    assert {key: route["cost"] for key, route in found.items()} == cheapest_by_playing(game, name)
    for key, route in found.items():
        twin, spent = game.__copy__(), 0
        for action in route["actions"]:
            spent += twin.preview(action)["cost"]
            twin.apply(action)
        walker = piece(twin, name)
        assert ((*walker["at"], walker.get("facing")), spent) == (key, route["cost"])


def test_the_risks_of_routes_agree_with_sampled_frequencies():
    diagram = """
        M.....#
        ##.+..G
        ##N####
        """
    watchers = {"M": terminator(EAST, overwatch=True), "N": terminator("north", overwatch=True)}
    keys = {"turn_of": "stealers", "rules": {"reactions": False}, "G": genestealer(WEST)}
    game = position(diagram, **watchers, **keys)
    start, found = game.state, game.reach("G")
    assert len({round(route["killed"], 6) for route in found}) > 4
    for route in found:
        steps, deaths = [start.encode(action) for action in route["actions"]], 0
        for seed in range(600):
            state = start.resample(1, seed)
            try:
                for step in steps:
                    state.apply_action(step)
                state.encode("G assault 0,0")
            except hulkcore.IllegalAction:
                deaths += 1
        assert is_near(deaths, 600, route["killed"]), route
