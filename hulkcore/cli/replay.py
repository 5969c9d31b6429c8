"""`hulkcore replay`: show a recorded game."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

import hulkcore
from hulkcore.cli import briefing, loading
from hulkcore.cli.display import Display
from hulkcore.cli.screen import Screen
from hulkcore.game.verification import play_again


@click.command()
@click.argument("file", type=click.Path(readable=False, path_type=Path))
@click.option(
    "--seat", metavar="SEAT", help="Show what this seat or side knew. [default: a spectator]"
)
@click.option("--step", is_flag=True, help="Show the board after each action, and wait.")
@click.option("--verify", is_flag=True, help="Fail unless today's rules give the same game.")
def replay(file: Path, seat: str | None, step: bool, verify: bool) -> None:
    """Print a game record's events and last position."""
    record, game = loading.read_record(file)
    seat = seat and seat.lower()
    seat = next((each["name"] for each in game.seats if each["side"] == seat), seat)
    last, events = game.view(seat), game.events(seat)
    display = Display(Screen(), game.mission)
    display.screen.say(f"{briefing.title(game.mission)}, {game.version} actions", "heading")
    shown = _step_through(display, _views(record, seat, events), events) if step else 0
    if shown is not None:
        display.events(events[shown:])
        display.position(last)
        display.outcome(last)
    if verify:
        try:
            hulkcore.verify(record)
        except hulkcore.InvalidRecord as error:
            raise hulkcore.InvalidRecord(f"{file} does not agree with the rules: {error}") from None
        display.screen.say("The record agrees with the rules.")


def _views(
    record: dict[str, Any], seat: str | None, recorded: list[hulkcore.Event]
) -> Iterator[hulkcore.View]:
    """A record holds only its last position, so the others come from playing it again."""
    seq = 0
    for game in play_again(record):
        for event in game.events(seat, after=seq):
            old = recorded[seq] if seq < len(recorded) else {"seq": None}
            if any(event.get(key) != value for key, value in old.items() if key != "text"):
                raise hulkcore.InvalidRecord(f"event {event['seq']} comes out differently")
            seq += 1
        if game.version == record["version"]:
            return
        yield game.view(seat)


def _step_through(
    display: Display, views: Iterator[hulkcore.View], events: list[hulkcore.Event]
) -> int | None:
    """How many events it showed, or None if the viewer quit."""
    shown = first_turn = first_action = 0
    try:
        for view in views:
            if view["turn"] < first_turn or view["version"] < first_action:
                continue
            display.position(view)
            display.events(events[shown : view["seq"]])
            shown = view["seq"]
            answer = _ask(display.screen, view["version"])
            if answer == "q":
                return None
            if answer == "e":
                break
            first_turn = view["turn"] + 1 if answer == "t" else 0
            first_action = int(answer) if answer.isdecimal() else 0
    except hulkcore.InvalidRecord as error:
        display.screen.say(f"Today's rules part from the record here: {error}.", "warning")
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
