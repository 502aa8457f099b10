"""Counts nesting and steps toward their limits."""

from typing import Any, Final, TypeVar

from . import limits
from .errors import RuleFault, Runaway
from .wording import Note

T = TypeVar("T")

# The last steps before the limit are logged, so that the fault can name the rules in the loop.
UNWATCHED_STEPS: Final = limits.STEPS - 2_000
COPIED_IN_A_STEP: Final = 512
_MEASURED_IN_A_STEP: Final = 32
_LONGEST: Final = limits.LIST


class Meter:
    __slots__ = ("depth", "log", "steps")

    depth: int
    steps: int
    log: list[Note] | None

    def enter(self) -> None:
        self.depth += 1
        if self.depth > limits.NESTED_EVENTS:
            raise Runaway(f"Events are nested more than {limits.NESTED_EVENTS} deep.", limit="nesting")
        self.steps += 1
        if self.steps > UNWATCHED_STEPS:
            self.work(0)

    def work(self, steps: int) -> None:
        self.steps += steps
        if self.steps > UNWATCHED_STEPS:
            if self.steps > limits.STEPS:
                raise Runaway(f"More than {limits.STEPS:,} steps passed with no decision.", limit="steps")
            if self.log is None:
                self.log = []

    def counted(self, items: list[T], steps_each: int) -> list[T]:
        self.steps += len(items) * steps_each
        if self.steps > UNWATCHED_STEPS:
            self.work(0)
        return items

    def weighed(self, items: list[T], in_a_step: int) -> list[T]:
        self.steps += (len(items) + in_a_step // 2) // in_a_step
        if self.steps > UNWATCHED_STEPS:
            self.work(0)
        return items

    def capped(self, items: list[T]) -> list[T]:
        """For a list that has just been made."""
        if len(items) >= COPIED_IN_A_STEP:
            if len(items) > _LONGEST:
                raise RuleFault(f"A list can grow to at most {limits.LIST:,} items.")
            self.work(len(items) // COPIED_IN_A_STEP)
        return items

    def capped_within(self, lists: list[T], depth: int) -> list[T]:
        """For a list of lists. Each level may hold as many items as one list."""
        level: list[Any] = lists
        size = len(level)
        for below in range(depth - 1, 0, -1):
            size = max(size, sum(map(len, level)))
            if size > _LONGEST:
                raise RuleFault(f"A list of lists can grow to at most {limits.LIST:,} items in all.")
            if below > 1:
                level = [each for inner in level for each in inner]
        if size >= _MEASURED_IN_A_STEP:
            self.work(size // _MEASURED_IN_A_STEP)
        return lists

    def numbers(self, lowest: int, highest: int) -> list[int]:
        self.work(max(0, highest - lowest))
        return list(range(lowest, highest + 1))

    def repeated(self, count: int, items: list[T]) -> list[T]:
        self.work(max(0, count) * len(items))
        return items * count
