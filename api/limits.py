"""The limits of a request. They are house values, and docs/http.md repeats them."""

from hulkcore.content.limits import FILE_BYTES

BODY_BYTES = FILE_BYTES
NESTING = 32
ACTIONS_IN_SEQUENCE = 100
IDEMPOTENCY_KEY_LENGTH = 255
WAIT_SECONDS = 60
HINTS_WAITING = 32
"""In each worker, with those that are being thought about."""
HINT_WAIT_SECONDS = 10
ESTIMATES_AT_ONCE = 2
"""Of balance, in each worker. Each has a process to itself."""
ESTIMATE_GAMES = 1000
SHORTEST_ESTIMATE_SECONDS = 0.1
USUAL_ESTIMATE_SECONDS = 10
LONGEST_ESTIMATE_SECONDS = 30
PIECES_ON_A_TABLE = 500
"""In Epic, where the list of shots grows by the square of their number."""
GAMES_IN_PAGE = 100
RECORD_BYTES = 10_000_000
"""Of an upload. A record takes about 200 bytes for an action, or twice that if it is indented."""
RECORD_VALUES = 1_500_000
REPLAY_ACTIONS = 50_000
REPLAY_SECONDS = 10
"""Of processor time, to get to a page's moments."""
REPLAYS_AT_ONCE = 8
"""In each worker: this many of stored games, and as many uploads."""
MOMENTS_IN_PAGE = 2000
MOMENTS_BYTES = 2_000_000
MOMENTS_SECONDS = 2
"""A page ends at the first of these three that it reaches."""
SHORTEST_CLOCK_SECONDS = 0.1
LONGEST_CLOCK_SECONDS = 365 * 24 * 60 * 60
BIDDING_DAYS = 7
"""For which a bidding is kept after its last change."""
TICKET_SECONDS = 60
KEPT_SECONDS = 24 * 60 * 60
"""For which no seat can delete a finished game, so that the others can fetch its record."""
GRACE_SECONDS = 60
"""For which no game is forfeited after the server, or its database, has come back."""
LARGEST_NUMBER = 2**53 - 1
"""Of a `version` or a `seq`: the largest that every JSON reader holds exactly."""
