"""2,000 spectators of 50 games, while 200 actions a second are played."""

import asyncio
import functools
import resource
import statistics
import time

from benchmarks.server import load

STREAMS = 2000
ACTIONS_A_SECOND = 200
SECONDS = 20
MOST_MEGABYTES = 250

EACH = ACTIONS_A_SECOND * SECONDS // load.GAMES_AT_ONCE


async def play_on_time(server, script, start):
    """A delay is counted from when the action was due, so a stall cannot hide itself."""
    connection, due = await load.connect(server), {}
    for number in range(EACH):
        moment = start + number * load.GAMES_AT_ONCE / ACTIONS_A_SECOND
        await asyncio.sleep(moment - time.perf_counter())
        due[script[number].last_seq] = moment
        await connection.send(script[number])
    connection.transport.close()
    return script[0].game_id, due


async def watch_and_play(server, scripts, megabytes):
    spectators = []
    for number in range(STREAMS):
        game_id = scripts[number % len(scripts)][0].game_id
        spectators.append(await load.connect(server, functools.partial(load.Spectator, game_id)))
        assert await spectators[-1].is_open
    start = time.perf_counter() + 0.5
    games = [play_on_time(server, s, start + n / ACTIONS_A_SECOND) for n, s in enumerate(scripts)]
    due = dict(await asyncio.gather(*games))
    await asyncio.sleep(0.5)
    memory, delays = megabytes(server), []
    for spectator in spectators:
        spectator.transport.close()
        arrived = spectator.arrivals()
        delays += [arrived[seq] - moment for seq, moment in due[spectator.game_id].items()]
    return memory, delays


def test_streams(serve, kind, new_database, megabytes, note):
    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, 2 * STREAMS), ceiling))
    server = serve(database=new_database())
    scripts = load.players(server, "suicide-mission", EACH)
    memory, delays = asyncio.run(watch_and_play(server, scripts, megabytes))
    assert len(delays) == STREAMS * EACH
    cuts = statistics.quantiles(delays, n=100)
    verdict = "meets" if memory < MOST_MEGABYTES else "MISSES"
    note(
        f"{STREAMS:,} streams, {kind}: {memory:.0f} MB ({verdict} {MOST_MEGABYTES}); from action "
        f"to spectator p50 {cuts[49] * 1000:.1f} ms, p99 {cuts[98] * 1000:.1f} ms"
    )
