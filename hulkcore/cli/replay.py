"""`hulkcore replay`: show a recorded game."""

from pathlib import Path

import click

import hulkcore
from hulkcore.cli import fronts, loading
from hulkcore.cli.display import Display
from hulkcore.cli.screen import Screen
from hulkcore.game import summaries


@click.command()
@click.argument("file", type=click.Path(readable=False, path_type=Path))
@click.option(
    "--seat", metavar="SEAT", help="Show what this seat or side knew. [default: a spectator]"
)
@click.option("--all", "show_all", is_flag=True, help="Show both sides' secrets.")
@click.option("--step", is_flag=True, help="Show the board after each action, and wait.")
@click.option("--verify", is_flag=True, help="Fail unless today's rules give the same game.")
def replay(file: Path, seat: str | None, show_all: bool, step: bool, verify: bool) -> None:
    """Print a game record's events and last position."""
    playback = loading.read_playback(file)
    seat = loading.viewpoint(playback, seat, show_all)
    last, events = playback.view(seat), playback.events(seat)
    display = fronts.display(Screen(), playback.mission)
    title = summaries.title(playback.mission)
    display.screen.say(f"{title}, {playback.version} actions", "heading")
    shown = _step_through(display, playback, seat, events) if step else 0
    if shown is not None:
        display.events(events[shown:])
        display.position(last)
        display.outcome(last)
    if verify:
        if parting := playback.parting:
            reason = parting["reason"]
            raise hulkcore.InvalidRecord(f"{file} does not agree with the rules: {reason}")
        display.screen.say("The record agrees with the rules.")


def _step_through(
    display: Display, playback: hulkcore.Playback, seat: str | None, events: list[hulkcore.Event]
) -> int | None:
    """How many events it showed, or None if the viewer quit."""
    shown = first_turn = first_action = 0
    for view in playback.views(seat):
        if view["version"] == playback.version:
            break
        if view["turn"] < first_turn or view["version"] < first_action:
            continue
        display.position(view)
        display.events(events[shown : view["seq"]])
        shown = view["seq"]
        answer = _ask(display.screen, view["version"])
        if answer == "q":
            return None
        if answer == "e":
            return shown
        first_turn = view["turn"] + 1 if answer == "t" else 0
        first_action = int(answer) if answer.isdecimal() else 0
    if parting := playback.parting:
        reason = parting["reason"]
        display.screen.say(f"Today's rules part from the record here: {reason}.", "warning")
        display.screen.say("The rest is shown as it was recorded.", "warning")
    return shown


def _ask(screen: Screen, version: int) -> str:
    prompt = f"[{version}] Enter: next, t: next turn, a later number, e: end, q: quit> "
    while (answer := screen.ask(prompt)) is not None:
        answer = answer.lower()
        if answer in ("", "t", "turn", "e", "end", "q", "quit"):
            return answer[:1]
        if answer.isdecimal() and len(answer) < 10 and int(answer) > version:
            return answer
    return "e"
