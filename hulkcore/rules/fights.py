"""A close assault between two models: psi points, the dice, parries, re-rolls, and the result."""

from hulkcore.kernels import flat
from hulkcore.kernels.layout import Facing
from hulkcore.rules import (
    actions,
    agenda,
    casualties,
    foes,
    forks,
    hands,
    levels,
    log,
    melee,
    menu,
    objects,
    overwatch,
    psi,
    questions,
    refusals,
    ripostes,
    rolls,
    roster,
    squares,
    state,
    teams,
)
from hulkcore.rules.armies import stings, swordplay, troopers
from hulkcore.rules.events import Happening
from hulkcore.rules.hands import Hand
from hulkcore.rules.psychic import bonuses, psykers
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import DIE_FACES, FRONT, NO_PIECE, Action, Cause, Kind, Outcome, Step


def has_choices(g: state.Game, attacker: state.Piece, defender: state.Piece) -> bool:
    if not roster.has_extras(g):
        return False
    at = melee.bearing(g, attacker, defender)
    if _has_choice(g, attacker, FRONT) or _has_choice(g, defender, at):
        return True
    return melee.may_detonate(g, attacker, defender) or stings.are_due(g, attacker, defender)


def _has_choice(g: state.Game, fighter: state.Piece, enemy_at: int) -> bool:
    may_react = melee.may_parry(g, fighter, enemy_at) or overwatch.is_on_guard(g, fighter)
    return may_react or melee.may_channel(g, fighter, enemy_at)


def roll(g: state.Game, attacker: state.Piece, defender: state.Piece) -> Outcome:
    if g.mission.has_armies:
        _turn_to_meet(g, attacker, defender)
    if objects.has_hands_full(g, defender):
        _note(g, Happening.OVERPOWERED, attacker, defender, 0, 0, 0, Outcome.SUCCESS)
        return Outcome.SUCCESS
    if has_choices(g, attacker, defender):
        return Outcome.PENDING
    at = melee.bearing(g, attacker, defender)
    dice = melee.attack_dice(g, attacker, defender)
    gang = melee.gang(g, attacker, defender)
    attack = melee.score(g, attacker, FRONT, rolls.hand(g, dice), gang)
    forks.meet(g, attacker.slot, defender.slot, attack)
    hand = rolls.hand(g, melee.defence_dice(g, attacker, defender))
    defence = melee.score(g, defender, at, hand, melee.doom(g, attacker))
    outcome = melee.outcome_of(g, defender, at, attack, defence)
    _note(g, Happening.ASSAULT, attacker, defender, dice, attack, defence, outcome)
    return outcome


def _turn_to_meet(g: state.Game, attacker: state.Piece, defender: state.Piece) -> None:
    """Only the agile are met in front where they do not yet face."""
    if melee.bearing(g, attacker, defender) == FRONT and defender.facing != melee.towards(attacker):
        defender.facing = melee.towards(attacker)
        log.note(g, Happening.FACED, defender.slot, at=defender.at, facing=defender.facing)


def _note(
    g: state.Game,
    happening: Happening,
    attacker: state.Piece,
    defender: state.Piece,
    dice: int,
    attack: int,
    defence: int,
    outcome: Outcome,
) -> None:
    log.note(
        g,
        happening,
        attacker.slot,
        target=defender.slot,
        origin=attacker.at,
        at=defender.at,
        amount=attack,
        against=defence,
        own_dice=dice,
        outcome=outcome,
    )


def resolve(g: state.Game, attacker: state.Piece, defender: state.Piece, outcome: Outcome) -> None:
    if outcome == Outcome.PENDING:
        if stings.are_due(g, attacker, defender):
            stings.exchange(g, attacker, defender)
        else:
            _schedule(g, attacker, defender)
        return
    if g.mission.has_armies:
        swordplay.after_fight(g, attacker, defender, outcome)
    if g.mission.rules.ganging_up:
        kit = roster.kit(g, attacker)
        kit.assaulted = foes.added(kit.assaulted, defender.slot)
    is_machine = roster.profile(g, defender).machine
    if not is_machine:
        overwatch.end(g, defender)
    if outcome == Outcome.SUCCESS:
        casualties.strike(g, defender, Cause.ASSAULT)
    elif outcome == Outcome.BACKFIRE:
        casualties.strike(g, attacker, Cause.ASSAULT)
    elif not is_machine:
        _recover(g, attacker, defender, outcome == Outcome.REPULSED or g.mission.rules.turn_on_tie)
    if outcome == Outcome.FAILURE:
        if melee.bearing(g, attacker, defender) == FRONT:
            ripostes.earn(g, defender, attacker)
        ripostes.earn(g, attacker, defender)
    objects.push_jolts(g, defender, outcome == Outcome.SUCCESS)
    objects.push_jolts(g, attacker, outcome in (Outcome.BACKFIRE, Outcome.REPULSED))


def _recover(g: state.Game, attacker: state.Piece, defender: state.Piece, may_turn: bool) -> None:
    """What a defender who has held his ground may do for nothing."""
    is_through_a_hole = levels.are_apart(g, attacker.at, defender.at)
    towards = Facing.NONE if is_through_a_hole else melee.towards(attacker)
    if roster.is_prone(g, defender):
        if not g.mission.has_armies or not troopers.drill(g, defender).wraithbone:
            agenda.push(g, Step.RISE, piece=defender.slot, square=attacker.at, facing=towards)
    elif is_through_a_hole:
        agenda.push(g, Step.RETREAT, piece=defender.slot, square=defender.at)
    elif defender.facing != towards and may_turn:
        agenda.push(g, Step.TURN_TO_FACE, piece=defender.slot, square=attacker.at, facing=towards)


def run_engagement(g: state.Game, frame: state.Frame) -> None:
    """The shots before a fight are over. It goes ahead if both are left, and the attacker is up."""
    attacker = g.pieces[frame.piece]
    is_able = attacker.serial != 0 and attacker.facing != Facing.NONE
    if is_able and squares.is_occupied(g, frame.square):
        _schedule(g, attacker, squares.occupant(g, frame.square))


def _schedule(g: state.Game, attacker: state.Piece, defender: state.Piece) -> None:
    """At each stage the attacker chooses first."""
    fight = roster.extras(g).fight
    fight.attacker = attacker.slot
    fight.defender = defender.slot
    at = melee.bearing(g, attacker, defender)
    agenda.push(g, Step.END_FIGHT)
    _push_if(g, overwatch.is_on_guard(g, defender), Step.REROLL, defender)
    _push_if(g, overwatch.is_on_guard(g, attacker), Step.REROLL, attacker)
    _push_parries(g, defender, at)
    _push_parries(g, attacker, FRONT)
    agenda.push(g, Step.ROLL_FIGHT)
    _push_if(g, melee.may_channel(g, defender, at), Step.CHANNEL, defender)
    _push_if(g, melee.may_channel(g, attacker, FRONT), Step.CHANNEL, attacker)
    _push_if(g, melee.may_detonate(g, attacker, defender), Step.LAST_STAND, defender)


def _push_parries(g: state.Game, fighter: state.Piece, enemy_at: int) -> None:
    for _ in range(melee.weapon(g, fighter).parry_count):
        _push_if(g, melee.may_parry(g, fighter, enemy_at), Step.PARRY, fighter)


def _push_if(g: state.Game, is_due: bool, step: Step, chooser: state.Piece) -> None:
    if is_due:
        agenda.push(g, step, piece=chooser.slot)


def run_channel(g: state.Game, frame: state.Frame) -> None:
    teams.ask_owner(g, g.pieces[frame.piece])


def _most_psi(g: state.Game, frame: state.Frame) -> int:
    return min(g.kits[frame.piece].psi, actions.LARGEST_NUMBER)


def offer_channel(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    if psykers.is_psyker(g, g.pieces[frame.piece]):
        bonuses.offer(g, frame, out)
    else:
        menu.add_numbered(out, frame.piece, Kind.CHANNEL, _most_psi(g, frame))


def judge_channel(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if psykers.is_psyker(g, g.pieces[frame.piece]):
        return bonuses.judge(g, frame, action)
    return questions.judge_numbered(frame, action, Kind.CHANNEL, _most_psi(g, frame))


def channel(g: state.Game, frame: state.Frame, action: Action) -> int:
    """Spend the psi points or the card, and return what that adds."""
    if psykers.is_psyker(g, g.pieces[frame.piece]):
        return bonuses.play(g, frame, action)
    psi.spend(g, g.pieces[frame.piece], actions.number(action))
    return actions.number(action)


def answer_channel(g: state.Game, frame: state.Frame, action: Action) -> None:
    if questions.is_pass(action):
        questions.note_pass(g)
        return
    fight = roster.extras(g).fight
    added = channel(g, frame, action)
    if frame.piece == fight.attacker:
        fight.attack_psi += added
    else:
        fight.defence_psi += added


def run_roll(g: state.Game, frame: state.Frame) -> None:
    fight = roster.extras(g).fight
    attacker = g.pieces[fight.attacker]
    defender = g.pieces[fight.defender]
    fight.attack = rolls.hand(g, melee.attack_dice(g, attacker, defender))
    fight.defence = rolls.hand(g, melee.defence_dice(g, attacker, defender))
    _note_standing(g, Happening.FIGHT_ROLLED)


def attack_score(g: state.Game, fight: state.Fight) -> int:
    return score_of_attack(g, fight, Hand(fight.attack))


def score_of_attack(g: state.Game, fight: state.Fight, hand: Hand) -> int:
    attacker = g.pieces[fight.attacker]
    extra = fight.attack_psi + melee.gang(g, attacker, g.pieces[fight.defender])
    return melee.score(g, attacker, FRONT, hand, extra)


def defence_score(g: state.Game, fight: state.Fight) -> int:
    defender = g.pieces[fight.defender]
    at = melee.bearing(g, g.pieces[fight.attacker], defender)
    extra = fight.defence_psi + melee.doom(g, g.pieces[fight.attacker])
    return melee.score(g, defender, at, Hand(fight.defence), extra)


def _note_standing(g: state.Game, happening: Happening) -> Outcome:
    fight = roster.extras(g).fight
    attacker = g.pieces[fight.attacker]
    defender = g.pieces[fight.defender]
    attack = attack_score(g, fight)
    defence = defence_score(g, fight)
    outcome = melee.outcome_of(g, defender, melee.bearing(g, attacker, defender), attack, defence)
    dice = hands.at_least(Hand(fight.attack), 1)
    _note(g, happening, attacker, defender, dice, attack, defence, outcome)
    return outcome


def _is_about_attack(g: state.Game, frame: state.Frame) -> bool:
    """A parry is of the enemy's die, and a re-roll of one's own."""
    return (frame.piece == roster.extras(g).fight.attacker) == (frame.step == Step.REROLL)


def _hand_in_question(g: state.Game, frame: state.Frame) -> Hand:
    fight = roster.extras(g).fight
    return Hand(fight.attack if _is_about_attack(g, frame) else fight.defence)


def _kind_in_question(frame: state.Frame) -> Kind:
    return Kind.REROLL if frame.step == Step.REROLL else Kind.PARRY


def run_second_roll(g: state.Game, frame: state.Frame) -> None:
    if _hand_in_question(g, frame) != hands.EMPTY:
        teams.ask_owner(g, g.pieces[frame.piece])


def offer_second_roll(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    menu.add_numbered(out, frame.piece, _kind_in_question(frame), DIE_FACES)


def judge_second_roll(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    form = questions.judge_numbered(frame, action, _kind_in_question(frame), DIE_FACES)
    if form < 0 or questions.is_pass(action):
        return form
    if hands.showing(_hand_in_question(g, frame), actions.number(action)) == 0:
        return refusals.refuse(Refusal.NO_SUCH_DIE)
    return refusals.FREE


def answer_second_roll(g: state.Game, frame: state.Frame, action: Action) -> None:
    if questions.is_pass(action):
        questions.note_pass(g)
        while agenda.top(g).step == frame.step and agenda.top(g).piece == frame.piece:
            agenda.drop_top(g)  # he has declined his second parry too
        return
    fight = roster.extras(g).fight
    kept = hands.without_die(_hand_in_question(g, frame), actions.number(action))
    hand = hands.with_die(kept, rolls.die(g))
    if _is_about_attack(g, frame):
        fight.attack = hand
    else:
        fight.defence = hand
    happening = Happening.REROLLED if frame.step == Step.REROLL else Happening.PARRIED
    log.note(g, happening, frame.piece, amount=actions.number(action))


def run_end(g: state.Game, frame: state.Frame) -> None:
    fight = roster.extras(g).fight
    log.attach_hand(g, Hand(fight.attack))
    log.attach_hand(g, Hand(fight.defence))
    outcome = _note_standing(g, Happening.ASSAULT)
    attacker = g.pieces[fight.attacker]
    defender = g.pieces[fight.defender]
    forget(fight)
    resolve(g, attacker, defender, outcome)


def forget(fight: state.Fight) -> None:
    flat.clear(fight)
    fight.attacker = NO_PIECE
    fight.defender = NO_PIECE
