"""Failures between two of a stream's reads, which are too close together to hit from outside."""

import json

from hulkcore_api.store.errors import Unavailable
from tests.api.support import create, service_of, serving


def test_a_stream_that_cannot_read_its_view_loses_no_event(database, monkeypatch):
    with serving(database) as client:
        table, ledger = create(client), service_of(client).ledger
        table.play("M move 1,0")
        table.post("/resign", "marines")
        sitting = ledger.sitting

        def fail_once(match):
            monkeypatch.setattr(ledger, "sitting", sitting)
            raise Unavailable("it is down")

        monkeypatch.setattr(ledger, "sitting", fail_once)
        accept = {"Accept": "text/event-stream"}
        with client.get(f"{table.url}/events?view=true", headers=accept) as response:
            lines = response.text.splitlines()
        *events, view = (json.loads(line[6:]) for line in lines if line.startswith("data: "))
        assert ledger.sitting == sitting
        assert (events, view) == (table.get("/events").json["events"], table.view())
