"""Beam search through the small choices of one action (a card, each step, a target) to where it leads."""

from collections.abc import Callable
from functools import reduce
from heapq import nlargest
from operator import add
from typing import NamedTuple

from rulewright.runtime import Decision, RuleFault, State
from rulewright.runtime.chance import Chance
from rulewright.runtime.schema import THING_SHAPES

from .evaluation import WIN, Evaluator

# Of two lines that come to the same, the shorter is better.
_EFFORT = 0.01
_LONGEST_LINE = 12
_FEWEST_ANSWERS = 3
MOST_OPTIONS = 100


class Line(NamedTuple):
    """Answers from some position on. The first `sure` of them don't depend on dice or on what turns up."""

    worth: float
    end: State
    steps: tuple[tuple[Decision, int], ...] = ()
    sure: int = 0
    is_certain: bool = True
    # If its last action threw dice: the line as it was just before, and the answer that threw them.
    throw: "tuple[Line, int] | None" = None

    @property
    def rank(self) -> float:
        return self.worth - _EFFORT * len(self.steps)


class Budget(NamedTuple):
    # The lines kept and the options tried at each question; throws of the dice; and moves for a small choice.
    lines: int
    options: int
    throws: int
    moves: int
    # In planning a turn: the lines kept after each action, the ways kept of each option, the actions in a
    # row that may gain nothing, and the moves after which only the best line goes on.
    beam: int = 0
    ways: int = 0
    patience: int = 0
    plan: int = 0
    # Against rivals.
    playouts: int = 0


# How much of the time allowed has gone, from 0 to 1.
Clock = Callable[[], float]


def no_hurry() -> float:
    return 0


class Lookahead:
    """Tries moves for one seat, on a sample of the game. Once time is up, it looks only one answer on."""

    def __init__(self, state: State, chance: Chance, budget: Budget, clock: Clock = no_hurry) -> None:
        self._clock = clock
        seat = asked(state).player
        self._chance = chance
        self._budget = budget
        # Every option meets the same luck, so that fewer throws tell them apart.
        self._seeds = [chance.next() for _ in range(budget.throws - 1)]
        self.moves = 0
        sample = sample_of(state, seat, chance)
        self.evaluator = Evaluator(sample, seat)
        self.start = Line(self.evaluator(sample), sample)

    @property
    def is_late(self) -> bool:
        return self._clock() >= 1

    def options(self, state: State, most: int) -> list[int]:
        """Shuffled, so that ties fall evenly. The last, often the way to decline, is always there."""
        count = len(asked(state).options)
        order = self._chance.shuffled(list(range(count)))[:most]
        return order if count <= most or count - 1 in order else [*order, count - 1]

    def outcomes(self, origin: Line, index: int) -> list[Line]:
        """The best ways to carry an option through, best first. One that rolls dice has its mean worth."""
        origin = origin._replace(throw=None)
        return self._weighed(origin, self._step(origin, index))

    def best_answer(self) -> Line:
        """For a small choice. Looks on from the answers that start best, as far as the moves allow."""
        start, last = self.start, len(asked(self.start.end).options) - 1
        firsts = [self._step(start, index) for index in self.options(start.end, MOST_OPTIONS)]
        # Declining often sets off what the other answers only put off, so it must have its turn.
        firsts.sort(key=lambda line: (line.steps[0][1] != last, -line.worth))
        limit, lines = self.moves + self._budget.moves, list[Line]()
        for first in firsts:
            if len(lines) >= _FEWEST_ANSWERS and (self.moves > limit or self.is_late):
                break
            lines.append(self._weighed(start, first)[0])
        best = best_of(lines)
        if best is lines[0] and _offers_a_thing_to_take(start.end):
            # A card that gains nothing in sight may be a good buy all the same.
            as_good = [line for line in lines[1:] if line.worth == best.worth]
            return as_good[0] if as_good and self._chance.below(2) else best
        return best

    def _weighed(self, origin: Line, first: Line) -> list[Line]:
        lines = self._follow(origin.end, origin, first)
        if lines[0].throw is None or self.is_late:
            return lines
        (before, index), tries, limit = lines[0].throw, lines[:1], self.moves + self._budget.moves
        for seed in self._seeds:
            again = before._replace(end=before.end.copy())
            again.end.seed, again.end.chance = seed, None
            tries.append(self._follow(origin.end, again, self._step(again, index))[0])
            if self.moves > limit:
                break
        tries.sort(key=lambda line: line.worth)
        # `sum` rounds differently in different versions of Python.
        total = reduce(add, [line.worth for line in tries])
        return [tries[len(tries) // 2]._replace(worth=total / len(tries))]

    def _follow(self, origin: State, before: Line, first: Line) -> list[Line]:
        """A beam that keeps the best few lines at each question, so that `Stop` always gets its chance."""
        budget, done, broods = self._budget, list[Line](), [(before, [first])]
        for _ in range(_LONGEST_LINE):
            if self.is_late:
                break
            # By question, and then by worth: lines that tie mostly differ in ways that no hint sees.
            going: dict[object, dict[float, Line]] = {}
            for parent, children in broods:
                question, waiting = asked(parent.end).options.choice, list[Line]()
                for child in children:
                    (done if self._is_over(origin, parent.end, child.end) else waiting).append(child)
                questions = [asked(child.end).options.choice for child in waiting]
                # Losing the game is no way out of a question.
                has_way_out = questions.count(question) < sum(child.worth > -WIN / 2 for child in children)
                for child, following in zip(waiting, questions, strict=True):
                    if following is not question or not has_way_out or child.worth > parent.worth:
                        going.setdefault(following, {}).setdefault(child.worth, child)
            kept = [lines[worth] for lines in going.values() for worth in nlargest(budget.lines, lines)]
            broods = [
                (line, [self._step(line, each) for each in self.options(line.end, budget.options)])
                for line in kept
            ]
            if not broods:
                break
        done += [child for _, children in broods for child in children]
        return sorted(done, key=lambda line: -line.rank)

    def _step(self, line: Line, index: int) -> Line:
        self.moves += 1
        before, after = line.end, line.end.copy()
        steps = (*line.steps, (asked(before), index))
        sure = len(steps) if line.is_certain else line.sure
        try:
            after.choose(index)
        except RuleFault:
            # Steering round a faulty rule would hide it from its author.
            return Line(line.worth, before, steps, sure, False)
        after.history = None
        throw = line.throw or ((line, index) if _throws(after) != _throws(before) else None)
        is_certain = line.is_certain and throw is None and _shown(after) == _shown(before)
        return Line(self.evaluator(after), after, steps, sure, is_certain, throw)

    def _is_over(self, origin: State, before: State, state: State) -> bool:
        decision, first = state.decision, asked(origin)
        if decision is None or state is before or self.evaluator.result(state) is not None:
            return True
        if self.evaluator.has_rivals and decision.player != first.player:
            return True
        if len(state.frames) > len(origin.frames):
            return False
        is_new_turn = decision.options.choice is first.options.choice and _caller(state) is not _caller(
            origin
        )
        return is_new_turn or bool(decision.options.choice.labels)


def asked(state: State) -> Decision:
    assert state.decision is not None
    return state.decision


def best_of(lines: list[Line]) -> Line:
    return max(lines, key=lambda line: line.rank)


def is_same_menu(before: State, after: State) -> bool:
    """Whether play has come back to the same menu in the same turn."""
    one, other = before.decision, after.decision
    return (
        one is not None
        and other is not None
        and bool(one.options.choice.labels)
        and one.options.choice is other.options.choice
        and (one.player, one.details) == (other.player, other.details)
        and _caller(before) is _caller(after)
    )


def is_within(menu: State, state: State) -> bool:
    """Whether this decision is part of an action taken at that menu."""
    depth = len(menu.frames)
    return len(state.frames) > depth and (depth == 1 or state.frames[1 - depth] is _caller(menu))


def sample_of(state: State, seat: int, chance: Chance) -> State:
    sample = state.sample(seat, chance.next())
    # With no history, a fault costs no replay.
    sample.history = None
    return sample


def _offers_a_thing_to_take(state: State) -> bool:
    """Whether it is a `may choose` among things in a pile."""
    options = asked(state).options
    is_optional = bool(options.choice.decline) and options.choice.shape in THING_SHAPES
    return is_optional and state.place[options.values[0]] >= state.schema.size


def _shown(state: State) -> list[object]:
    """It changes when a card or a hidden value turns up."""
    fields = state.schema.hidden_fields
    return [
        state.known,
        *[each.unless(state, owner) for each in fields if each.unless for owner in each.owners or (0,)],
    ]


def _throws(state: State) -> int:
    return 0 if state.chance is None else state.chance.counter


def _caller(state: State) -> object:
    """A waiting frame stays the same object until its routine goes on."""
    return state.frames[1] if len(state.frames) > 1 else None
