"""Counts nesting and steps toward their limits."""

from typing import Final, TypeVar

from . import limits
from .errors import Runaway
from .wording import Note

T = TypeVar("T")

# The last steps before the limit are logged, so that the fault can name the rules in the loop.
UNWATCHED_STEPS: Final = limits.STEPS - 2_000


class Meter:
    __slots__ = ("depth", "log", "steps")

    depth: int
    steps: int
    log: list[Note] | None

    def enter(self) -> None:
        self.depth += 1
        if self.depth > limits.NESTED_EVENTS:
            raise Runaway(f"Events are nested more than {limits.NESTED_EVENTS} deep.")
        self.steps += 1
        if self.steps > UNWATCHED_STEPS:
            self.work(0)

    def work(self, steps: int) -> None:
        self.steps += steps
        if self.steps > UNWATCHED_STEPS:
            if self.steps > limits.STEPS:
                raise Runaway(f"More than {limits.STEPS:,} steps passed with no decision.")
            if self.log is None:
                self.log = []

    def counted(self, items: list[T], steps_each: int) -> list[T]:
        self.steps += len(items) * steps_each
        if self.steps > UNWATCHED_STEPS:
            self.work(0)
        return items

    def numbers(self, lowest: int, highest: int) -> list[int]:
        self.work(max(0, highest - lowest))
        return list(range(lowest, highest + 1))

    def repeated(self, count: int, items: list[T]) -> list[T]:
        self.work(max(0, count) * len(items))
        return items * count
