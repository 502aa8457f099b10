"""Looks through small choices (a card, then each step, then a target) to where the whole action leads."""

from typing import NamedTuple

from rulewright.runtime import Decision, RuleFault, State
from rulewright.runtime.chance import Chance

from .judge import Judge

# Of two lines that come to the same, the shorter is better.
_EFFORT = 0.01
_LONGEST_LINE = 12


class Line(NamedTuple):
    """Answers from some position on. The first `sure` of them don't depend on dice or on what turns up."""

    worth: float
    end: State
    steps: tuple[tuple[Decision, int], ...] = ()
    sure: int = 0
    is_certain: bool = True

    @property
    def rank(self) -> float:
        return self.worth - _EFFORT * len(self.steps)


class Reach(NamedTuple):
    """Lines kept, options tried and fruitless steps at each question; and throws of the dice."""

    lines: int
    options: int
    patience: int
    throws: int


class Scout:
    """Tries moves for one seat, on a sample of the game."""

    def __init__(self, state: State, chance: Chance, reach: Reach) -> None:
        seat = asked(state).player
        self._chance = chance
        self._reach = reach
        sample = sample_of(state, seat, chance)
        self.judge = Judge(sample, seat)
        self.start = Line(self.judge(sample), sample)

    def options(self, state: State, most: int) -> list[int]:
        """Shuffled, so that ties fall evenly. The last, often the way to decline, is always there."""
        count = len(asked(state).options)
        order = self._chance.shuffled(list(range(count)))[:most]
        return order if count <= most or count - 1 in order else [*order, count - 1]

    def outcomes(self, origin: Line, index: int) -> list[Line]:
        """The best ways to carry an option through, best first. One that rolls dice has its mean worth."""
        lines = self._follow(origin, index)
        if _throws(lines[0].end) == _throws(origin.end):
            return lines
        tries = [lines[0]]
        for _ in range(self._reach.throws - 1):
            again = origin.end.copy()
            again.seed, again.chance = self._chance.next(), None
            tries.append(self._follow(origin._replace(end=again), index)[0])
        tries.sort(key=lambda line: line.worth)
        return [tries[len(tries) // 2]._replace(worth=sum(line.worth for line in tries) / len(tries))]

    def _follow(self, origin: Line, index: int) -> list[Line]:
        """A beam that keeps the best few lines at each question, so that `Stop` always gets its chance."""
        reach, done = self._reach, list[Line]()
        broods = [(origin, reach.patience, [self._step(origin, index)])]
        for _ in range(_LONGEST_LINE):
            going: dict[int, list[tuple[Line, int]]] = {}
            for parent, patience, children in broods:
                question = asked(parent.end).options.choice
                waiting = [
                    child for child in children if not self._is_over(origin.end, parent.end, child.end)
                ]
                done += [child for child in children if not any(child is each for each in waiting)]
                repeats = [asked(child.end).options.choice is question for child in waiting]
                has_way_out = sum(repeats) < len(children)
                for child, repeated in zip(waiting, repeats, strict=True):
                    left = patience - (repeated and has_way_out and child.worth <= parent.worth)
                    if left >= 0:
                        going.setdefault(id(asked(child.end).options.choice), []).append((child, left))
            kept = [
                pair
                for pairs in going.values()
                for pair in sorted(pairs, key=lambda pair: -pair[0].worth)[: reach.lines]
            ]
            broods = [
                (line, left, [self._step(line, each) for each in self.options(line.end, reach.options)])
                for line, left in kept
            ]
            if not broods:
                break
        done += [child for _, _, children in broods for child in children]
        return sorted(done, key=lambda line: -line.rank)

    def _step(self, line: Line, index: int) -> Line:
        before, after = line.end, line.end.copy()
        steps = (*line.steps, (asked(before), index))
        sure = len(steps) if line.is_certain else line.sure
        try:
            after.choose(index)
        except RuleFault:
            # Steering round a faulty rule would hide it from its author.
            return Line(line.worth, before, steps, sure, False)
        after.history = None
        is_certain = line.is_certain and _throws(after) == _throws(before) and after.known == before.known
        return Line(self.judge(after), after, steps, sure, is_certain)

    def _is_over(self, origin: State, before: State, state: State) -> bool:
        decision, first = state.decision, asked(origin)
        if decision is None or state is before or self.judge.result(state) is not None:
            return True
        if self.judge.has_rivals and decision.player != first.player:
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


def is_same_menu(before: State, after: State) -> bool:
    """Whether play has come back to the same menu in the same turn."""
    one, other = before.decision, after.decision
    return (
        one is not None
        and other is not None
        and bool(one.options.choice.labels)
        and one.options.choice is other.options.choice
        and one.details == other.details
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


def _throws(state: State) -> int:
    return 0 if state.chance is None else state.chance.counter


def _caller(state: State) -> object:
    """A waiting frame stays the same object until its routine goes on."""
    return state.frames[1] if len(state.frames) > 1 else None
