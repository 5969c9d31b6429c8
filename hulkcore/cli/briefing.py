"""A mission in words: its story, forces and endings."""

from hulkcore.cli.screen import Screen
from hulkcore.game import summaries
from hulkcore.game.types import Mission, View


def show(screen: Screen, mission: Mission, view: View) -> None:
    screen.say(summaries.title(mission), "heading")
    for paragraph in mission["briefing"].split("\n\n"):
        screen.prose(paragraph)
    screen.say()
    for fact in summaries.facts(mission):
        screen.prose(fact, indent="  ")
    screen.say("Endings, in the order in which they are tested:")
    for ending in summaries.endings(view):
        screen.prose(ending, indent="  ")
