"""An action costs the same in a long game as in a new one, and among many games as among few."""

import collections
import contextlib
import secrets

import sqlalchemy as sa

from benchmarks.conftest import ROUNDS
from benchmarks.server import load
from hulkcore_api.store import database, tables
from tests.api.processes import request
from tests.api.support import connected

EACH = 20
LONG_GAME = 20_000
LONG_GAMES = 5
STORED_GAMES = 100_000
VISITS = (2000, 10_000)


def fidgets(server, length):
    """Whole games end too soon. In this one a marine turns and takes it back, again and again."""
    created = server.call("/v1/games", {"mission": "suicide-mission", "seed": 0})
    script, moves = collections.deque(), load.bot_game("suicide-mission", 0)
    first = next(n for n, move in enumerate(moves) if move.action["type"] == "turn")
    for version in range(length):
        seat, _, action, _ = moves[min(version, first)]
        is_undo = version > first and (version - first) % 2
        route, body = ("undo", {}) if is_undo else ("actions", {"action": action})
        script.append(load.Request(load.post(created, route, seat, body | {"version": version})))
    return script


def test_a_long_game(compare, serve, kind, new_database):
    server, measured = serve(database=new_database()), ROUNDS * EACH * 5
    long = [fidgets(server, LONG_GAME + measured) for _ in range(LONG_GAMES)]
    short = [[fidgets(server, EACH * 10) for _ in long] for _ in range(ROUNDS)]
    load.flat_out(server, long, LONG_GAME)
    for games in short:
        load.flat_out(server, games, EACH * 5)
    compare(
        f"actions after {LONG_GAME:,} others, {kind}",
        lambda: load.flat_out(server, long, EACH * 5),
        "after 100",
        lambda: load.flat_out(server, short.pop(), EACH * 5),
    )


def fill(url, server):
    """Copy the rows of a game of ten actions. Returns the copies' ids."""
    script = load.players(server, "suicide-mission", 1)[0]
    original = script[0].game_id
    load.flat_out(server, [script], 10)
    copies = sa.Table("copies", sa.MetaData(), sa.Column("id", sa.String), prefixes=["TEMPORARY"])
    ids = [secrets.token_hex(12) for _ in range(STORED_GAMES)]
    with connected(url) as connection:
        copies.create(connection)
        connection.execute(copies.insert(), [{"id": each} for each in ids])
        for table in (
            tables.games,
            tables.matches,
            tables.checkpoints,
            tables.actions,
            tables.events,
        ):
            key, *rest = table.columns
            rows = sa.select(copies.c.id, *rest).select_from(copies.join(table, key == original))
            connection.execute(table.insert().from_select(table.columns.keys(), rows))
    return ids


def test_many_stored_games(compare, serve, kind, new_database, megabytes, note):
    url = new_database()
    database.prepare(url)
    filler = serve(database=url)
    stored = fill(url, filler)
    filler.stop()
    full, empty = serve(database=url), serve(database=new_database())
    among, alone = (load.players(each, "suicide-mission", ROUNDS * EACH) for each in (full, empty))
    compare(
        f"actions among {STORED_GAMES:,} stored games, {kind}",
        lambda: load.flat_out(full, among, EACH),
        "in a new database",
        lambda: load.flat_out(empty, alone, EACH),
    )
    sizes = []
    with contextlib.closing(full.connect()) as connection:
        for visits, game_id in enumerate(stored[: max(VISITS)], start=1):
            assert request(connection, "GET", f"/v1/games/{game_id}").status == 200
            if visits in VISITS:
                sizes.append(f"{megabytes(full):.0f} MB after {visits:,}")
    note(f"memory as different stored games are opened, {kind}: {', '.join(sizes)}")
