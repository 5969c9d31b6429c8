"""A mission's text, checked for its author: the faults and where they are, and what to draw."""

from hulkcore import Game, InvalidMission
from hulkcore.content import files, missions, outline, sketches
from hulkcore.content.document import Mission
from hulkcore.game import engines

from . import catalogue, replies


def check(text: str) -> replies.MissionCheck:
    given, engine = None, None
    try:
        given = files.parse(text)
        engine = engines.of_record(given)
        mission = (
            engine.missions.load(given) if engine else missions.sound(missions.attempt(given, None))
        )
        warnings = _warnings(mission)  # only setting a table up shows what overlaps on it
    except InvalidMission as error:
        keys = outline.Outline(text)
        faults: list[replies.MissionFault] = [
            {
                "where": fault.where,
                "message": fault.message,
                "line": keys.line(fault),
                "squares": [] if engine else keys.squares(fault),
            }
            for fault in error.faults
        ]
        return _reply(text, faults, [], None, None if engine else sketches.of(given))
    return _reply(text, [], warnings, mission, None)


def _warnings(mission: Mission) -> list[str]:
    result = Game(mission, seed=0).result
    if result is None:
        return []
    return [f"The game ends as soon as it begins, by the ending `{result['reason']}`."]


def _reply(
    text: str,
    faults: list[replies.MissionFault],
    warnings: list[str],
    mission: Mission | None,
    sketch: Mission | None,
) -> replies.MissionCheck:
    drawn = mission or sketch
    return {
        "text": text,
        "faults": faults,
        "warnings": warnings,
        "mission": mission,
        "sketch": sketch,
        "ruleset": catalogue.of_mission(drawn) if drawn else None,
    }
