"""One seat's view in words: the turn, the pieces, the question and the result."""

from collections.abc import Iterator
from typing import Any

from hulkcore.cli.screen import Line, Span
from hulkcore.content.rulesets import Ruleset
from hulkcore.content.seating import SHARED_POOL, called_with_verb
from hulkcore.game.notation import format_action, square_text
from hulkcore.game.types import ObjectView, PieceView, View


def panel(view: View, ruleset: Ruleset) -> list[Line]:
    lines = [[Span(_turn(view), "heading")]]
    for name, pool in view["command_points"].items():
        owner = f"the {name}" if name in (*ruleset.sides, SHARED_POOL) else f"squad {name}"
        drawn = "secret" if pool["drawn"] is None else f"{pool['drawn']} drawn"
        owner += f" ({pool['seat']})" if "seat" in pool else ""
        drawn += f", {pool['granted']} granted" if "granted" in pool else ""
        if view["turn"]:
            lines.append([Span(f"CP of {owner}: {drawn}, {pool['spent']} spent")])
    lines += _roster(view, ruleset)
    lines += [[Span(_object(item))] for item in view["objects"]]
    for objective in view["objectives"]:
        for condition in objective["when"]:
            if condition["goal"] > 1 and condition["type"] != "turn_ended":
                counted = f"{condition['progress']} of {condition['goal']}"
                what = f"{condition.get('side', '')} {condition['type']}".lstrip()
                lines.append([Span(f"{what}: {counted}")])
    for side, tally in view["tallies"].items():
        if tally.get("in_disarray"):
            lines.append([Span(f"The {side} are in disarray", "warning")])
    return lines


def _turn(view: View) -> str:
    if not view["turn"]:
        return "Set-up"
    if view["result"]:
        return f"Turn {view['turn']}: the game is over"
    whose = "" if view["phase"] == "end" else f"{view['turn_of']}' "
    return f"Turn {view['turn']}: the {whose}{view['phase']} phase"


def _roster(view: View, ruleset: Ruleset) -> Iterator[Line]:
    pieces = view["pieces"]
    id_width = max((len(piece["id"]) for piece in pieces), default=0)
    unit_width = max((len(piece["unit"]) for piece in pieces), default=0)
    for seat in view["seats"]:
        if seat["name"] != seat["side"]:
            finished = " (finished)" if seat["name"] in view.get("finished_seats", []) else ""
            yield [Span(seat["name"] + finished, "heading")]
        for piece in pieces:
            if piece.get("seat", piece["side"]) in (seat["name"], seat["side"]):
                style = "blip" if "count" in piece else piece["side"]
                notes = ", ".join([*_kit(piece, view, ruleset), *_notes(piece, view)])
                text = f" {piece['unit']:<{unit_width}} {_place(piece):<11} {notes}"
                yield [Span(f"{piece['id']:<{id_width}}", style), Span(text.rstrip())]


def _place(piece: PieceView) -> str:
    if piece["at"]:
        return f"{square_text(piece['at']):<5} {piece.get('facing') or ''}"
    return f"entry {piece['entry']}" if piece.get("entry") else "waiting"


def _kit(piece: PieceView, view: View, ruleset: Ruleset) -> Iterator[str]:
    """What the name of its unit does not say."""
    if "squad" in piece and len(view["command_points"]) > 1:
        yield f"squad {piece['squad']}"
    if piece.get("commands"):
        yield "commands"
    usual = ruleset.units[piece["unit"]].weapons
    yield from (weapon for weapon in piece.get("weapons", []) if weapon not in usual)


def _notes(piece: PieceView, view: View) -> Iterator[str]:
    if piece["ap"]:
        yield f"{piece['ap']} AP"
    if piece.get("count") is not None:
        yield f"hides {piece['count']} {piece.get('hides') or ''}".rstrip()
    if "ammo" in piece:
        yield f"ammo {piece['ammo']}"
    yield from (f"{key} {n}" for key in ("reloads", "psi", "jams") if (n := piece.get(key)))
    states = ("overwatch", "on_guard", "jammed", "lurking", "must_convert")
    yield from (state.replace("_", " ") for state in states if piece.get(state))
    if piece.get("entry") in view.get("locked_entries", []):
        yield "locked down"
    if "committed" in piece:
        yield f"will {format_action(piece['committed']).partition(' ')[2]}"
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
        case "act" if view["to_act"] != view["turn_of"]:
            return "Act with a piece, `hand_over` to a teammate for now, or `end_turn`."
        case "act":
            return "Act with a piece, or `end_turn`."
        case "react" if "free_shot" in about:
            return f"{about['free_shot']} may take a free shot, or `pass`."
        case "react":
            who, where = ", ".join(about["witnesses"]), square_text(about["at"])
            return f"{who} saw the enemy at {where}. React, `pass`, or `pass all` for this turn."
        case "place":
            unit = about.get("unit", "model")
            return f"Place a {unit} of {about['blip']} ({about['remaining']} to go)."
        case "face" if "towards" in about and "attacker" not in about:
            return f"Choose which turret turns: `TURRET face {about['towards']}`."
        case "face":
            return f"Choose a facing for {piece}."
        case "carry":
            return f"Choose who carries {about['object']}."
        case "move_object":
            return f"Move {about['object']} one square."
        case "substitute":
            models = f"{about['blip']}'s {about['remaining']} models"
            return f"`substitute` one {about['unit']} for {models}, or `pass`."
        case "inspire":
            return f"{piece} may add psi to his squad's CP: `{piece} inspire N`, or `pass`."
        case "buy_time":
            return (
                f"{piece} may spend a psi point on a longer timer: `{piece} buy_time`, or `pass`."
            )
        case "hold_fire":
            target = square_text(about["at"])
            return f"{piece} is about to fire at {target}: `{piece} cancel_overwatch`, or `pass`."
        case "overkill":
            return f"{piece} has a hit to spare: `{piece} overkill X,Y`, or `pass`."
        case "template":
            return f"Lay the flames over {square_text(about['at'])}: `{piece} template CORNER`."
        case "extend_flame":
            return f"{piece} may lay another flame marker: `{piece} extend_flame X,Y`, or `pass`."
        case "channel":
            return f"{_fight(about)} {piece} may add psi: `{piece} channel N`, or `pass`."
        case "parry":
            return (
                f"{_fight(about)} `{piece} parry DIE` has an enemy's die rolled again; or `pass`."
            )
        case "reroll":
            return f"{_fight(about)} `{piece} reroll DIE` rolls his own die again; or `pass`."
    return f"Decide: {view['decision']}."


def _fight(about: dict[str, Any]) -> str:
    attack, defence = (" ".join(map(str, about[key])) for key in ("dice", "defence_dice"))
    scores = f": {about['score']} ({attack}) against {about['defence_score']} ({defence})"
    return f"{about['attacker']} assaults {about['defender']}{scores if attack or defence else ''}."


def outcome(view: View) -> str:
    result = view["result"]
    if result is None:
        who_is = called_with_verb(view["to_act"] or "")
        return f"The game is not over: {who_is} to act."
    told = (
        objective["text"]
        for objective in view["objectives"]
        if (objective["winner"], objective["reason"]) == (result["winner"], result["reason"])
        and all(condition["met"] for condition in objective["when"])
    )
    verdict = f"the {result['winner']} win" if result["winner"] else "a draw"
    return f"Result: {verdict} ({result['reason']}). {next(told, '')}".rstrip()
