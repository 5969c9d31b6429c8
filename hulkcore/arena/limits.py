"""The arena's defaults and limits, all house values. The docs repeat them."""

DEFAULT_MISSIONS = (
    "suicide-mission",
    "exterminate",
    "rescue",
    "cleanse-and-burn",
    "decoy",
    "defend",
)
DEFAULT_PAIRS = 10
DEFAULT_TIMEOUT = 30.0
DEFAULT_ACTIONS = 20_000
DEFAULT_BALANCE_GAMES = 100
BALANCE_BOT = "heuristic"

BOTS = 16
MISSIONS = 100
GAMES = 100_000
ACTIONS = 100_000
"""So that `hulkcore replay` opens the longest game's record."""
TIMEOUT = 86_400
WORKERS = 1024
LABEL_LENGTH = 300
FAULT_LENGTH = 500
SOURCE_BYTES = 5_000_000
SECONDS_TO_START = 120.0
"""To import a bot, and to make it for a game."""
