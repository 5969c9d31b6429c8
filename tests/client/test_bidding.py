from hulkcore.client import Client, bidding
from tests.client.relay import LOST_REPLY


def test_two_bidders_reach_their_seats_though_replies_are_lost(client, relay, monkeypatch):
    created = client.create_bidding("decoy", guest="open", seed=1)
    guest = client.join_bidding(created["id"])
    assert guest.mission()["name"] == "Decoy"
    with Client(relay.url) as relayed:
        host = relayed.bidding(created["id"], created["tokens"]["host"])
        guest.bid(12, round=1)
        relay.faults.append(LOST_REPLY)
        assert host.bid(12, round=1)["to_bid"] == ["host", "guest"]
        host.bid(10, round=host.wait()["round"])

        monkeypatch.setattr(bidding.time, "sleep", lambda _: guest.bid(11, round=2))
        assert (host.wait()["marines"], guest.view()["points"]) == ("host", 10)
        monkeypatch.undo()

        relay.faults.append(LOST_REPLY)
        host.field({"army": "terminator", "squads": ["standard"]})
        assert guest.wait()["status"] == "begun"
        assert (host.game().view()["seat"], guest.game().view()["seat"]) == ("marines", "stealers")
