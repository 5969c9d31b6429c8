"""One simulation: deal the secrets, go down the tree, let the script play on, and back up.

Only `descend` and `back_up` touch the tree, so any number can `roll_out` at once.
"""

from typing import Final

from hulkcore.kernels import dice, flat
from hulkcore.kernels.flat import Array
from hulkcore.kernels.records import Long, Record, Shared
from hulkcore.rules import actions, engine, native, secrets, state
from hulkcore.rules.terms import Action, Kind, Side, Step
from hulkcore.search import identity
from hulkcore.search.mcts import choices, evaluation, minds, moves, script, tree
from hulkcore.search.mcts.minds import Intent, Mind
from hulkcore.search.mcts.moves import NO_ACTION
from hulkcore.search.mcts.tree import NO_NODE, WIN
from hulkcore.search.mcts.weights import ONE

DEEPEST: Final = 64
_MOST_ACTIONS: Final = 50_000
_PRIME: Final = (1 << 31) - 1
_SCRIPTED_PRIOR: Final = 1 << 13


class Search(Record):
    root: Shared[state.Game]
    scratch: Shared[state.Game]
    intent: Shared[Intent]
    tree: Shared[tree.Tree]
    game_bytes: int
    hashed_bytes: int
    last_turn: int  # the horizon is the start of the marines' phase in it
    handicap: int  # added to the log of the odds, in parts of ONE
    ripe: int  # the visits to an edge before the script's moves after it get a node
    listed: moves.Options


class Simulation(Record):
    game: Shared[state.Game]
    intent: Shared[Intent]
    seed: Long
    key: Long  # of the leaf
    value: int
    depth: int
    trail: Array[int]  # edges
    deed_counts: Array[int]  # in this phase, by slot: its steps, and its other deeds


@native.exported_without_gil
def descend(search: Search, mind: Mind, run: Simulation, edge: int, seed: int) -> None:
    """From an edge of the root to a leaf."""
    g = run.game
    flat.copy_block(g, search.root, search.game_bytes)
    secrets.resample(g, g.to_act, seed)
    minds.take_up(mind, search.intent)
    run.seed = seed
    run.depth = 0
    _clear_counts(run)
    while edge != NO_NODE:
        _take(mind, run, search.tree.edges[edge])
        run.trail[run.depth] = edge
        run.depth += 1
        edge = NO_NODE if g.over else _next_edge(search, mind, run)
    flat.copy_block(run.intent, mind.intent, run.intent.block_size)


def _take(mind: Mind, run: Simulation, edge: tree.Edge) -> None:
    tree.begin_visit(edge)
    script.adopt(run.game, mind, edge.move)
    action = script.follow(run.game, mind)
    if action != NO_ACTION:
        _apply(run, action)


def _next_edge(search: Search, mind: Mind, run: Simulation) -> int:
    g = run.game
    nodes = search.tree
    action = script.follow(g, mind) if nodes.is_scripted else NO_ACTION
    while action != NO_ACTION:
        _apply(run, action)
        if g.over:
            return NO_NODE
        action = script.follow(g, mind)
    run.key = _key(search, mind, g)
    node = nodes.nodes[tree.place_of(nodes, run.key)]
    if run.depth == DEEPEST or _is_at_horizon(g, search.last_turn):
        return NO_NODE
    if node.edge_count > 0:
        return tree.select(nodes, node)
    if nodes.is_scripted and nodes.edges[run.trail[run.depth - 1]].visits > search.ripe:
        _expand(search, mind, run)
    return NO_NODE


def _key(search: Search, mind: Mind, g: state.Game) -> int:
    """With who has rested, or a move that does nothing would lead back to its own node."""
    flat.copy_block(search.scratch, g, search.game_bytes)
    key = identity.of_knowledge(search.scratch, search.hashed_bytes, g.to_act, g.seat)
    if not search.tree.is_scripted or g.doing.step != Step.ACT:
        return key
    script.open_phase(g, mind)
    progress = mind.intent.round
    for rested in mind.intent.rested:
        progress = (5 * progress + rested) % _PRIME
    return key ^ progress


def _expand(search: Search, mind: Mind, run: Simulation) -> None:
    listed = search.listed
    choices.gather(run.game, mind, listed)
    if tree.add_node(search.tree, run.key, listed.count) != NO_NODE:
        for rank in range(listed.count):
            prior = _SCRIPTED_PRIOR // (1 + rank)
            tree.add_edge(search.tree, run.game.to_act, listed.best[rank].move, prior)


def _clear_counts(run: Simulation) -> None:
    for index in range(len(run.deed_counts)):
        run.deed_counts[index] = 0


def _apply(run: Simulation, action: Action) -> None:
    """A piece's third attack of a phase has the same dice in all simulations with one seed.

    So two moves are compared under the same luck, and far fewer simulations tell them apart.
    """
    g = run.game
    kind = actions.kind(action)
    phase = (2 * g.turn + g.turn_of) << 4 | g.seat
    if actions.SHAPES[kind].deed:
        stream = 2 * actions.slot(action) + int(kind in (Kind.MOVE, Kind.TURN))
        run.deed_counts[stream] += 1
        dice.reseed(g.dice, run.seed ^ (phase << 32 | stream << 20 | run.deed_counts[stream]))
    elif kind == Kind.END_TURN:
        _clear_counts(run)
        dice.reseed(g.dice, run.seed ^ phase << 32)
    engine.apply_legal(g, action)


def _is_at_horizon(g: state.Game, last_turn: int) -> bool:
    return g.turn >= last_turn and g.to_act == Side.MARINES and g.doing.step == Step.ACT


@native.exported_without_gil
def play_on(mind: Mind, run: Simulation, last_turn: int) -> None:
    """By the script for both sides, until the marines' phase of that turn."""
    minds.take_up(mind, run.intent)
    for _ in range(_MOST_ACTIONS):
        if run.game.over or _is_at_horizon(run.game, last_turn):
            return
        _apply(run, script.next_action(run.game, mind))


@native.exported_without_gil
def roll_out(search: Search, mind: Mind, run: Simulation) -> None:
    g = run.game
    play_on(mind, run, search.last_turn)
    if g.over:
        run.value = WIN * (int(g.winner == Side.MARINES) - int(g.winner == Side.STEALERS))
        return
    # Near to tanh, and so to twice the chance of a win less one, but never flat.
    lead = (evaluation.log_odds(g, mind) + search.handicap / ONE) / 2
    run.value = int(WIN * lead / tree.square_root(1.0 + lead * lead))


@native.exported
def back_up(search: Search, run: Simulation) -> None:
    for depth in range(run.depth):
        tree.end_visit(search.tree.edges[run.trail[depth]], run.value)
