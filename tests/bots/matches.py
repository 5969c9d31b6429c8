"""Play the bots against each other, and print the results: `python -m tests.bots.matches`."""

import argparse
import collections

import hulkcore
from hulkcore import bots

PAIRINGS = [("heuristic", "random"), ("random", "heuristic"), ("heuristic", "heuristic")]


def play_out(game, marines, stealers, seed):
    players = {
        "marines": bots.create(marines, seed=f"marines {seed}"),
        "stealers": bots.create(stealers, seed=f"stealers {seed}"),
    }
    while not game.is_over:
        game.apply(players[game.to_act].choose(game))
    return game


def winners(mission, marines, stealers, seeds):
    """How many games each side won. Draws are counted under None."""
    games = (play_out(hulkcore.Game(mission, seed=s), marines, stealers, s) for s in seeds)
    return collections.Counter(game.result["winner"] for game in games)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="for each mission and pairing")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("missions", nargs="*", default=hulkcore.mission_names())
    given = parser.parse_args()
    seeds = range(given.first_seed, given.first_seed + given.games)
    print("Marine wins / draws / Stealer wins, with the Marines' bot named first.\n")
    print("| Mission |", " | ".join(" v ".join(pairing) for pairing in PAIRINGS), "|")
    print("|---" * (len(PAIRINGS) + 1) + "|")
    for mission in given.missions:
        counts = (winners(mission, *pairing, seeds) for pairing in PAIRINGS)
        cells = [f"{won['marines']} / {won[None]} / {won['stealers']}" for won in counts]
        print(f"| `{mission}` |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
