"""Monte Carlo tree search over what one seat knows, for games between rivals."""

from math import sqrt

from rulewright.runtime import RuleFault, State
from rulewright.runtime.chance import Chance

from .evaluation import WIN, Evaluator
from .lookahead import Clock, asked, no_hurry, sample_of

_MOVES = 8_000
_MOVES_A_DEAL = 20
_MOST_PLAYOUTS = 1_000
_LONGEST_PLAYOUT = 50
# An unfinished playout that leads by so many points counts as half a win.
_HALF_A_WIN = 200


class _Node:
    """An answer. `offered` counts the playouts in which it could have been given."""

    __slots__ = ("children", "offered", "seat", "total", "visits")

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.children: dict[object, _Node] = {}
        self.offered = self.visits = 0
        self.total = 0.0


def most_promising(sample: State, chance: Chance, clock: Clock = no_hurry) -> int:
    seat = asked(sample).player
    judges = [Evaluator(sample, each) for each in range(sample.players)]
    has_secrets = sample.schema.has_secrets or any(field.hidden for field in sample.schema.fields)
    root, moves, stakes = _Node(seat), 0, 1.0
    for _ in range(_MOST_PLAYOUTS):
        state = sample_of(sample, seat, chance) if has_secrets else sample.copy()
        state.seed, state.chance = chance.next(), None
        path: list[_Node] = []
        try:
            _descend(root, state, judges[0], chance, stakes, path)
            moves += _play_on(state, judges[0], chance)
            rewards = [_reward(evaluator, state) for evaluator in judges]
        except RuleFault:
            rewards = [0.0] * len(judges)
        stakes = max(stakes, *rewards)
        for node in path:
            node.visits += 1
            node.total += rewards[node.seat]
        moves += len(path) + has_secrets * _MOVES_A_DEAL
        if moves > _MOVES or clock() >= 1:
            break
    tried = [root.children[index] for index in range(len(asked(sample).options))]
    return max(range(len(tried)), key=lambda index: (tried[index].visits, tried[index].total))


def _descend(
    root: _Node, state: State, evaluator: Evaluator, chance: Chance, stakes: float, path: list[_Node]
) -> None:
    """Follows the most hopeful answers, up to the first that is new."""
    node = root
    while evaluator.result(state) is None and (node is root or node.visits):
        decision = asked(state)
        values = decision.options.values
        # Further on, the same place in a list may hold another option in another playout.
        keys = range(len(values)) if node is root else [(decision.player, repr(value)) for value in values]
        children = [
            node.children.get(key) or node.children.setdefault(key, _Node(decision.player)) for key in keys
        ]
        for child in children:
            child.offered += 1
        untried = [index for index, child in enumerate(children) if not child.visits]
        if untried:
            index = untried[chance.below(len(untried))]
        else:
            hopes = [_hope(child, stakes) for child in children]
            index = hopes.index(max(hopes))
        node = children[index]
        path.append(node)
        state.choose(index)
        state.history = None


def _hope(node: _Node, stakes: float) -> float:
    return node.total / node.visits / stakes + sqrt(_rough_log(node.offered) / node.visits)


def _rough_log(count: int) -> float:
    """Platforms may differ in the last digit of a true logarithm."""
    doublings = count.bit_length() - 1
    return 0.7 * (doublings + count / (1 << doublings) - 1)


def _play_on(state: State, evaluator: Evaluator, chance: Chance) -> int:
    moves = 0
    while moves < _LONGEST_PLAYOUT and evaluator.result(state) is None:
        state.history = None
        state.choose(chance.below(len(asked(state).options)))
        moves += 1
    return moves


def _reward(evaluator: Evaluator, state: State) -> float:
    worth = evaluator(state)
    return worth / (abs(worth) + _HALF_A_WIN) if evaluator.result(state) is None else worth / WIN / 2
