"""Ways to play by index, and small missions whose endings are known."""

from tests.support import EAST, WEST, flamer, genestealer, mission, terminator

STANDOFF = mission("M.#.G", M=terminator(EAST), G=genestealer(WEST))
"""Nobody can reach the other, so only the turn limit ends it."""

KINDLING = mission(
    "F..#G",
    sections="abb#c",
    F=flamer(EAST),
    G=genestealer(WEST),
    areas={"room": {"letters": "b"}},
    victory=[
        {"winner": "marines", "reason": "lit", "when": [{"type": "burned", "area": "room"}]},
        {"winner": "draw", "reason": "truce", "when": [{"type": "turn_ended", "at_least": 2}]},
    ],
)
LIGHT_IT = ("piece 0", "flame", "square 2,0")

STILLBORN = mission(
    "M.",
    M=terminator(EAST),
    victory=[
        {
            "winner": "marines",
            "reason": "alone",
            "when": [{"type": "wiped_out", "side": "stealers"}],
        }
    ],
)


def numbered(encoding, *names):
    return [encoding.actions.index(name) for name in names]


def allowed(encoding, mask):
    return {encoding.actions[index] for index in mask.nonzero()[0]}


def prefixes(encoding, state):
    """Every unfinished list of indices that the masks lead to, the empty one first."""
    found = [()]
    for chosen in found:
        longer = [(*chosen, int(index)) for index in encoding.mask(state, chosen).nonzero()[0]]
        found += [each for each in longer if encoding.action(state, each) is None]
    return found
