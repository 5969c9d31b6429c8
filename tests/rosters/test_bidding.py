import pytest

import hulkcore
from tests.rosters.helpers import POWER, models, roster

pytestmark = pytest.mark.rule("bible.force.bidding")

FIRST_EDITION = "suicide-mission exterminate rescue cleanse-and-burn decoy defend"


def after(*bids, mission="suicide-mission"):
    """The host's and the guest's, by turns."""
    bidding = hulkcore.Bidding(mission)
    for number, points in enumerate(bids):
        bidding.bid(("host", "guest")[number % 2], points)
    return bidding


def units(mission):
    return sorted(piece["unit"] for squad in mission["squads"] for piece in squad["pieces"])


@pytest.mark.parametrize(("bids", "winner"), [((9, 9.5), "host"), ((9.01, 9), "guest")])
def test_the_lower_bidder_has_the_marines_at_his_own_bid(bids, winner):
    view = after(*bids).view()
    assert (view["marines"], view["points"], view["to_bid"]) == (winner, 9, [])
    assert view["opened"] == {"host": bids[0], "guest": bids[1]}


@pytest.mark.parametrize("earlier", [(), (10, 10)])
def test_nobody_else_learns_anything_of_a_bid_but_that_it_is_in(earlier):
    low, high = after(*earlier, 3), after(*earlier, 5000)
    for onlooker in ("guest", None):
        assert low.view(onlooker) == high.view(onlooker)
        assert low.view(onlooker)["to_bid"] == ["guest"]
    assert (low.view("host")["own_bid"], high.view("host")["own_bid"]) == (3, 5000)


def test_a_tie_needs_a_new_bid_from_each_and_it_may_be_higher():
    bidding = after(8, "8,0", 10, 10.0)
    view = bidding.view("host")
    assert (view["round"], view["marines"], view["own_bid"]) == (3, None, None)
    bidding.bid("guest", 11)
    assert bidding.view()["marines"] is None
    bidding.bid("host", 12)
    assert (bidding.view()["marines"], bidding.view()["points"]) == ("guest", 11)


@pytest.mark.parametrize(("bids", "why"), [((9,), "cannot be changed"), ((9, 8), "is over")])
def test_a_bid_stands(bids, why):
    with pytest.raises(hulkcore.IllegalAction, match=why):
        after(*bids).bid("host", 7)


def test_the_force_costs_no_more_than_the_bid_and_replaces_the_missions_own():
    force = roster(models("sergeant", "heavy", "marine"), limit=100)  # 2 + 5 + 1
    assert units(after(8, 20).field(force)) == ["flamer", "sergeant", "terminator"]
    assert after(8, 20).field(force | {"limit": 1}) == after(20, 9).field(force)
    with pytest.raises(hulkcore.InvalidRoster, match=r"it costs 8, and the limit is 7\.99"):
        after(7.99, 20).field(force)
    with pytest.raises(hulkcore.IllegalAction, match="nobody has the Marines yet"):
        after(8, 8, 8).field(force)


@pytest.mark.parametrize(
    ("mission", "least", "force"),
    [
        ("exterminate", 1, ["sergeant"]),
        ("suicide-mission", 2, ["sergeant", "special"]),
        ("decoy", 3, ["sergeant", *["marine"] * 4]),  # five must escape
    ],
)
def test_a_bid_must_buy_some_force_that_can_play(mission, least, force):
    with pytest.raises(hulkcore.InvalidArgument, match=f"costs less than {least}$"):
        after(least - 0.01, mission=mission)
    bidding = after(least, 50, mission=mission)
    assert units(bidding.field()) == units(bidding.field(roster(models(*force), army=POWER)))


@pytest.mark.parametrize("points", ["1O", "", -9, 9.001, 10_001, True, None, float("nan"), [9]])
def test_what_is_no_bid_is_refused_and_not_quoted(points):
    with pytest.raises(hulkcore.InvalidArgument) as caught:
        after(points)
    rule = "a bid is a number of points from 0 to 10,000, with two decimals at most"
    assert str(caught.value) == rule


def test_an_unknown_bidder_and_a_mission_that_takes_no_roster_are_refused():
    with pytest.raises(hulkcore.InvalidArgument, match="did you mean 'guest'"):
        after().view("gest")
    with pytest.raises(hulkcore.InvalidMission, match="ready position"):
        hulkcore.Bidding("training-burn")


def test_a_bot_bids_near_the_usual_points_whatever_the_other_has_bid():
    def bot_against(points, seed):
        bidding = after(points)
        bidding.bid_for_bot("guest", seed=seed)
        return bidding.view()["opened"]["guest"]

    bids = [bot_against(2, seed) for seed in range(12)]
    assert bids == [bot_against(99, seed) for seed in range(12)]
    assert len(set(bids)) > 2
    assert set(bids) <= {8, 8.5, 9, 9.5, 10, 10.5, 11}


@pytest.mark.parametrize("mission", FIRST_EDITION.split())
def test_the_house_spends_its_points_as_far_as_there_is_room(mission):
    fielded = after(14.5, 99, mission=mission).field()
    # Exterminate deploys one model in each of six rooms: a sergeant and five marines.
    assert hulkcore.mission_points(fielded) == (7 if mission == "exterminate" else 14)
    assert hulkcore.Game(fielded, seed=1).result is None
