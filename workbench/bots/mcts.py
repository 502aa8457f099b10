"""Monte Carlo tree search over what one seat knows, for games between rivals.

With no dice or secrets on the way, an ending goes up the tree as a proof, as in Winands's MCTS-Solver.
"""

from math import sqrt

from rulewright.runtime import RuleFault, State
from rulewright.runtime.chance import Chance

from .evaluation import WIN, Evaluator
from .lookahead import Clock, asked, no_hurry, sample_of

_MOVES_A_PLAYOUT = 8
_MOVES_A_DEAL = 20
_LONGEST_PLAYOUT = 50
# An unfinished playout that leads by so many points counts as half a win.
_HALF_A_WIN = 200


class _Node:
    """An answer. `offered` counts the playouts in which it could have been given."""

    __slots__ = ("children", "offered", "options", "proven", "seat", "total", "visits")

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.children: dict[object, _Node] = {}
        # The children in order, if the same position always follows.
        self.options: list[_Node] = []
        # Each seat's reward, once that is certain.
        self.proven: list[float] = []
        self.offered = self.visits = 0
        self.total = 0.0

    @property
    def certain_reward(self) -> float:
        return self.proven[self.seat] if self.proven else 0


def most_promising(sample: State, chance: Chance, playouts: int, clock: Clock = no_hurry) -> int:
    """Makes fewer `playouts` if they are long."""
    search = _Search(sample, chance)
    for _ in range(playouts):
        search.play_once()
        if search.root.proven or search.moves > playouts * _MOVES_A_PLAYOUT or clock() >= 1:
            break
    tried = [search.root.children[index] for index in range(len(asked(sample).options))]
    ranks = [(each.certain_reward, each.visits, each.total) for each in tried]
    return ranks.index(max(ranks))


class _Search:
    def __init__(self, sample: State, chance: Chance) -> None:
        self._sample, self._chance = sample, chance
        self._judges = [Evaluator(sample, each) for each in range(sample.players)]
        self._has_secrets = sample.schema.hides_anything
        self._stakes = 1.0
        self.root, self.moves = _Node(asked(sample).player), 0

    def play_once(self) -> None:
        sample, chance, path = self._sample, self._chance, [self.root]
        state = sample_of(sample, self.root.seat, chance) if self._has_secrets else sample.copy()
        state.seed, state.chance = chance.next(), None
        try:
            self._descend(state, path)
            rewards = path[-1].proven or self._play_on(state, path[-1])
        except RuleFault:
            rewards = [0.0] * len(self._judges)
        self._stakes = max(self._stakes, *rewards)
        for node in reversed(path):
            node.visits += 1
            node.total += rewards[node.seat]
            if path[-1].proven and not node.proven:
                _prove(node)
        self.moves += len(path) - 1 + self._has_secrets * _MOVES_A_DEAL

    def _is_certain(self, state: State) -> bool:
        return not self._has_secrets and state.chance is None

    def _descend(self, state: State, path: list[_Node]) -> None:
        """Follows the most hopeful answers, up to the first that is new or proven."""
        node = self.root
        while (
            not node.proven and self._judges[0].result(state) is None and (node is self.root or node.visits)
        ):
            children = (
                node.options if node.options and self._is_certain(state) else self._children(node, state)
            )
            for child in children:
                child.offered += 1
            untried = [index for index, child in enumerate(children) if not child.visits]
            if untried:
                index = untried[self._chance.below(len(untried))]
            else:
                hopes = [self._hope(child) for child in children]
                index = hopes.index(max(hopes))
            node = children[index]
            path.append(node)
            state.choose(index)
            state.history = None

    def _children(self, node: _Node, state: State) -> list[_Node]:
        seat, values = asked(state).player, asked(state).options.values
        # Further on, the same place in a list may hold another option in another playout.
        keys = range(len(values)) if node is self.root else [(seat, repr(value)) for value in values]
        children = [node.children.get(key) or node.children.setdefault(key, _Node(seat)) for key in keys]
        if self._is_certain(state):
            node.options = children
        return children

    def _hope(self, node: _Node) -> float:
        if node.proven:
            return node.certain_reward / self._stakes
        return node.total / node.visits / self._stakes + sqrt(_rough_log(node.offered) / node.visits)

    def _play_on(self, state: State, leaf: _Node) -> list[float]:
        if self._judges[0].result(state) is None:
            self.moves += state.play_out(self._chance.next(), _LONGEST_PLAYOUT)
        elif self._is_certain(state):
            leaf.proven = [_reward(judge, state) for judge in self._judges]
        return leaf.proven or [_reward(judge, state) for judge in self._judges]


def _prove(node: _Node) -> None:
    known = [child for child in node.options if child.proven]
    if known:
        best = max(known, key=lambda child: child.certain_reward)
        if best.certain_reward > 0 or len(known) == len(node.options):
            node.proven = best.proven


def _rough_log(count: int) -> float:
    """Platforms may differ in the last digit of a true logarithm."""
    doublings = count.bit_length() - 1
    return 0.7 * (doublings + count / (1 << doublings) - 1)


def _reward(evaluator: Evaluator, state: State) -> float:
    worth = evaluator(state)
    return worth / (abs(worth) + _HALF_A_WIN) if evaluator.result(state) is None else worth / WIN / 2
