"""One seat's view in words: the turn, the pieces and the question."""

from collections.abc import Iterator
from typing import Any

from hulkcore.cli import armies, cards, terrain
from hulkcore.cli.screen import Line, Span
from hulkcore.content.rulesets import Ruleset
from hulkcore.game import summaries
from hulkcore.game.notation import square_text
from hulkcore.game.types import View

_PLACINGS = {
    "ambush": "Lay the ambush counter: `place X,Y`.",
    "dodge": "Move {} out of the way of the falling marine: `place X,Y`.",
    "tumble": "Choose where {} lands: `place X,Y`.",
    "retreat": "{} may step away from the hole: `place X,Y`, or `pass`.",
    "assail": "Choose where {} is thrown: `place X,Y`.",
}


def panel(view: View, ruleset: Ruleset) -> list[Line]:
    return [
        [Span(summaries.turn(view), "heading")],
        *([Span(pool)] for pool in summaries.command_points(view, ruleset)),
        *_roster(view, ruleset),
        *([Span(summaries.whereabouts(item))] for item in view["objects"]),
        *([Span(goal)] for goal in summaries.progress(view)),
        *([Span(side, "warning")] for side in summaries.disarray(view)),
        *cards.panel(view),
        *armies.panel(view),
    ]


def _roster(view: View, ruleset: Ruleset) -> Iterator[Line]:
    pieces = view["pieces"]
    id_width = max((len(piece["id"]) for piece in pieces), default=0)
    unit_width = max((len(piece["unit"]) for piece in pieces), default=0)
    underfoot = terrain.signs(view)
    for seat in view["seats"]:
        if seat["name"] != seat["side"]:
            finished = " (finished)" if seat["name"] in view.get("finished_seats", []) else ""
            yield [Span(seat["name"] + finished, "heading")]
        for piece in pieces:
            if piece.get("seat", piece["side"]) in (seat["name"], seat["side"]):
                style = "blip" if "count" in piece else piece["side"]
                sign = underfoot.get(tuple(piece["at"] or ()))
                hidden = [f"[{sign.meaning}]"] if sign else []
                states = [*summaries.notes(piece, view, ruleset), *armies.notes(piece, view)]
                notes = ", ".join([*states, *hidden])
                text = f" {piece['unit']:<{unit_width}} {summaries.place(piece):<11} {notes}"
                yield [Span(f"{piece['id']:<{id_width}}", style), Span(text.rstrip())]


def question(view: View) -> str:
    """What the seat to act is being asked."""
    about = view["pending"] or {}
    piece = about.get("piece")
    if asked := armies.question(view["decision"], about) or cards.question(view["decision"], about):
        return asked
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
        case "ambush":
            return "`ambush` takes an ambush counter in place of one blip; or `pass`."
        case "place" if "purpose" in about:
            return _PLACINGS[about["purpose"]].format(piece)
        case "place":
            unit = about.get("unit", "model")
            return f"Place a {unit} of {about['blip']} ({about['remaining']} to go)."
        case "face" if "towards" in about and "attacker" not in about:
            return f"Choose which turret turns: `TURRET face {about['towards']}`."
        case "face" if any(each["id"] == piece and each.get("prone") for each in view["pieces"]):
            return f"{piece} may get up: `{piece} face FACING`, or `pass`."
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
        case "detonate":
            return f"{_fight(about)} `{piece} detonate` clears his section instead; or `pass`."
        case "channel" if "psychic" in view:
            is_a_fight = about["defender"] is not None
            deed = _fight(about) if is_a_fight else f"{piece} strikes {square_text(about['at'])}."
            return f"{deed} {piece} may add a card's bonus: `play CARD`, or `pass`."
        case "channel" if about["defender"] is None:
            target = square_text(about["at"])
            return f"{piece} batters at {target}, and may add psi: `{piece} channel N`, or `pass`."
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
