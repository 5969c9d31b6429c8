"""`hulkcore check --balance`: play the games, and put the estimate in words."""

from hulkcore.arena.balance import Trial
from hulkcore.arena.estimates import Balance
from hulkcore.cli import progress
from hulkcore.cli.screen import Screen
from hulkcore.game import summaries


def play_and_show(trial: Trial) -> None:
    """After Ctrl-C it shows what the games so far say."""
    try:
        with progress.of_games("Stopped.") as tell:
            trial.play(tell)
    except SystemExit:
        if (so_far := trial.estimate())["games"]:
            _show(so_far)
        raise
    _show(trial.estimate())


def _show(balance: Balance) -> None:
    screen, games = Screen(), balance["games"]
    width = len(f"{games:,}")
    screen.say()
    screen.say(f"Balance, from {games:,} game{'' if games == 1 else 's'}", "heading")
    players = ", ".join(f"{bot} as {summaries.side(side)}" for side, bot in balance["bots"].items())
    screen.say(f"Bots: {players}. Seed: {balance['seed']}.")
    verdicts = [summaries.verdict(each["winner"]) for each in balance["outcomes"]]
    for verdict, each in zip(verdicts, balance["outcomes"], strict=True):
        count = f"{each['games']:>{width},} {each['share']:>5.0%}"
        interval = f"95% interval {each['low']:.0%} to {each['high']:.0%}"
        screen.say(f"  {verdict:<{max(map(len, verdicts))}}  {count}  ({interval})")
    screen.say("How they ended:")
    for ending in balance["endings"]:
        how = f"{summaries.verdict(ending['winner'])} ({ending['reason']}). {ending['text']}"
        screen.say(f"  {ending['games']:>{width},}  {how}")
    if turns := balance["turns"]:
        extremes = f"shortest {turns['shortest']}, longest {turns['longest']}"
        screen.say(f"Turns: median {turns['median']}, {extremes}.")
    screen.prose(balance["note"], "warning")
