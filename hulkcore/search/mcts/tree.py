"""The search tree. A node is an information set of the player to act, found by its key.

So each side's choices are learned from what that side can know, whatever was dealt to the other.
"""

from typing import Final

from hulkcore.kernels.flat import Array
from hulkcore.kernels.records import Long, Record
from hulkcore.rules import native
from hulkcore.rules.terms import Side

WIN: Final = 1 << 16
"""Values run from -WIN to WIN, for the marines; and priors from 0 to WIN."""
NO_NODE: Final = -1

# House values.
_CURIOSITY: Final = 1
_WIDENING: Final = 24
"""The second of the script's moves is tried after so many visits, and the third after 4 times."""


class Edge(Record):
    move: Long
    total: Long  # of the values for its node's side, with a loss for each simulation under way
    visits: Long
    prior: int
    side: Side


class Node(Record):
    key: Long
    first_edge: int
    edge_count: int  # 0 in a free place


class Tree(Record):
    node_count: int
    edge_count: int
    is_scripted: bool  # whether the edges are the script's moves, or else single actions
    nodes: Array[Node]  # a hash table, at most half full
    edges: Array[Edge]


def place_of(tree: Tree, key: int) -> int:
    """Where its node is, or would be."""
    place = key % len(tree.nodes)
    while tree.nodes[place].edge_count > 0 and tree.nodes[place].key != key:
        place = (place + 1) % len(tree.nodes)
    return place


@native.exported
def add_node(tree: Tree, key: int, width: int) -> int:
    """NO_NODE if it is there already, or the tree is full. Its edges must be added at once."""
    place = place_of(tree, key)
    is_full = 2 * tree.node_count >= len(tree.nodes) or tree.edge_count + width > len(tree.edges)
    if is_full or tree.nodes[place].edge_count > 0:
        return NO_NODE
    tree.node_count += 1
    tree.nodes[place].key = key
    tree.nodes[place].first_edge = tree.edge_count
    tree.nodes[place].edge_count = width
    return place


@native.exported
def add_edge(tree: Tree, side: Side, move: int, prior: int) -> None:
    edge = tree.edges[tree.edge_count]
    tree.edge_count += 1
    edge.move = move
    edge.prior = prior
    edge.side = side


def select(tree: Tree, node: Node) -> int:
    """PUCT. An edge that has not been tried is taken to be as good as its node."""
    visits = 0
    total = 0
    for index in range(node.first_edge, node.first_edge + node.edge_count):
        visits += tree.edges[index].visits
        total += tree.edges[index].total
    urge = _CURIOSITY * square_root(visits + 1.0)
    best = node.first_edge
    most = -2.0 * WIN
    for rank in range(node.edge_count):
        if tree.is_scripted and visits < _WIDENING * rank * rank:
            break
        edge = tree.edges[node.first_edge + rank]
        mean = edge.total / edge.visits if edge.visits > 0 else total / max(visits, 1)
        worth = mean + urge * edge.prior / (1 + edge.visits)
        if worth > most:
            best = node.first_edge + rank
            most = worth
    return best


def begin_visit(edge: Edge) -> None:
    """It counts as a loss until it ends, which sends the rest of its batch elsewhere."""
    edge.visits += 1
    edge.total -= WIN


def end_visit(edge: Edge, value: int) -> None:
    edge.total += WIN + (value if edge.side == Side.MARINES else -value)


def square_root(number: float) -> float:
    """Newton's, for a number from 1 up. The compiled subset has no library."""
    root = number
    better = (root + 1.0) / 2
    while better < root:
        root = better
        better = (root + number / root) / 2
    return root
