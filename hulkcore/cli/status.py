"""One seat's view in words: the turn, the pieces, the question and the result."""

from collections.abc import Iterator

from hulkcore.cli.screen import Line, Span
from hulkcore.game.notation import square_text
from hulkcore.game.types import ObjectView, PieceView, View


def panel(view: View) -> list[Line]:
    lines = [[Span(_turn(view), "heading")]]
    for side, pool in view["command_points"].items():
        drawn = "secret" if pool["drawn"] is None else f"{pool['drawn']} drawn"
        if view["turn"]:
            lines.append([Span(f"CP of the {side}: {drawn}, {pool['spent']} spent")])
    lines += _roster(view)
    lines += [[Span(_object(item))] for item in view["objects"]]
    for objective in view["objectives"]:
        for condition in objective["when"]:
            if condition["goal"] > 1 and condition["type"] != "turn_ended":
                counted = f"{condition['progress']} of {condition['goal']}"
                lines.append([Span(f"{condition['side']} {condition['type']}: {counted}")])
    return lines


def _turn(view: View) -> str:
    if not view["turn"]:
        return "Set-up"
    if view["result"]:
        return f"Turn {view['turn']}: the game is over"
    whose = "" if view["phase"] == "end" else f"{view['turn_of']}' "
    return f"Turn {view['turn']}: the {whose}{view['phase']} phase"


def _roster(view: View) -> Iterator[Line]:
    pieces = view["pieces"]
    id_width = max((len(piece["id"]) for piece in pieces), default=0)
    unit_width = max((len(piece["unit"]) for piece in pieces), default=0)
    for seat in view["seats"]:
        for piece in pieces:
            if piece["side"] == seat["side"]:
                style = "blip" if "count" in piece else piece["side"]
                notes = ", ".join(_notes(piece, view))
                text = f" {piece['unit']:<{unit_width}} {_place(piece):<11} {notes}"
                yield [Span(f"{piece['id']:<{id_width}}", style), Span(text.rstrip())]


def _place(piece: PieceView) -> str:
    if piece["at"]:
        return f"{square_text(piece['at']):<5} {piece.get('facing') or ''}"
    return f"entry {piece['entry']}" if piece.get("entry") else "waiting"


def _notes(piece: PieceView, view: View) -> Iterator[str]:
    if piece["ap"]:
        yield f"{piece['ap']} AP"
    if piece.get("count"):
        yield f"hides {piece['count']}"
    if "ammo" in piece:
        yield f"ammo {piece['ammo']}"
    yield from (state for state in ("overwatch", "jammed", "lurking") if piece.get(state))
    if "sustained" in piece:
        yield f"sustained fire {piece['sustained']['shots']}"
    if piece["id"] == view["free_shot"]:
        yield "free shot"
    if piece["id"] == view["active"]:
        yield "active"


def _object(item: ObjectView) -> str:
    where = item["state"].replace("_", " ")
    if item["carrier"]:
        where = f"carried by {item['carrier']}"
    elif item["at"]:
        where = f"at {square_text(item['at'])}"
    return f"{item['label']} ({item['id']}): {where}{', damaged' if item['damaged'] else ''}"


def question(view: View) -> str:
    """What the seat to act is being asked."""
    about = view["pending"] or {}
    piece = about.get("piece")
    match view["decision"]:
        case "deploy":
            return f"Deploy {piece}: `{piece} deploy X,Y FACING`."
        case "reinforce":
            return f"Choose an entry area for {piece}."
        case "act":
            return "Act with a piece, or `end_turn`."
        case "react" if "free_shot" in about:
            return f"{about['free_shot']} may take a free shot, or `pass`."
        case "react":
            who, where = ", ".join(about["witnesses"]), square_text(about["at"])
            return f"{who} saw the enemy at {where}. React, `pass`, or `pass all` for this turn."
        case "place":
            return f"Place a model of {about['blip']} ({about['remaining']} to go)."
        case "face":
            return f"Choose a facing for {piece}."
        case "carry":
            return f"Choose who carries {about['object']}."
        case "move_object":
            return f"Move {about['object']} one square."
    return f"Decide: {view['decision']}."


def outcome(view: View) -> str:
    result = view["result"]
    if result is None:
        return f"The game is not over: the {view['to_act']} are to act."
    told = (
        objective["text"]
        for objective in view["objectives"]
        if (objective["winner"], objective["reason"]) == (result["winner"], result["reason"])
        and all(condition["met"] for condition in objective["when"])
    )
    verdict = f"the {result['winner']} win" if result["winner"] else "a draw"
    return f"Result: {verdict} ({result['reason']}). {next(told, '')}".rstrip()
