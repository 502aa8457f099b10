"""Replays a game, recording each choice and chance outcome by name. Ordinary play pays nothing.

A replay stops at every choice, even one with a single option, and offers every copy of a card apart. So
its steps are fixed by the rules alone, and not by which options a compiler merges.
"""

from collections import deque
from copy import copy
from typing import Any

from rulewright.runtime import Decision, State
from rulewright.runtime.hooks import ChanceSource, Observer
from rulewright.runtime.notes import close_segment
from rulewright.runtime.state import GameSetup

from .boundary import Restoring, boundary_of
from .names import Names, Unknown
from .record import Boundary, Journal, SaveError, Step

_MOST_NOTES = 200_000


class Diverged(Exception):
    """The rules don't play as the save says. The message ends a sentence."""


class Replay(Observer, ChanceSource):
    """With `merges`, copies are one option, as at the table. `expected` holds the outcomes that must come."""

    single_steps = True

    def __init__(self, setup: GameSetup, seed: int, merges: bool = False, narrate: bool = False) -> None:
        self.names = Names(setup)
        self.merges_copies = merges
        self.expected: deque[Any] | None = None
        self.boundary: Boundary | None = None
        self.steps: list[Step] = []
        self.restored: Restoring | None = None
        self.question: tuple[Any, ...] = ()
        self._entering: Boundary | None = None
        self._answered: Decision | None = None
        self._attach(setup.blank(seed))
        self.state.log = [] if narrate else None

    def open(self, boundary: Boundary | None) -> None:
        """Plays up to the first choice."""
        setup, schema = self.state.setup, self.state.schema
        if boundary is None:
            self.state.resume([("start", (setup.first,), False)])
            return
        scenario = schema.scenarios.get(boundary.next)
        if scenario is None or scenario in schema.campaigns:
            raise SaveError(f'These rules have no scenario called "{boundary.next}", where the save stands.')
        if setup.first not in schema.campaigns:
            raise SaveError(f'In these rules "{schema.keys[setup.first]}" is not a campaign.')
        self._entering = boundary
        self.state.resume([("reenter_campaign", (setup.first, scenario), False)])

    def expect(self, steps: list[Step]) -> None:
        self.expected = deque(step.chance for step in steps if step.key is None)

    def keys(self) -> list[str]:
        return [option.key for option in self.state.decision.options] if self.state.decision else []

    def answer(self, index: int, asked: bool, digest: str | None = None) -> None:
        state = self.state
        assert state.decision is not None
        key = state.decision.options[index].key
        self.steps.append(Step(key, digest or self.names.digest(state)) if asked else Step(forced=key))
        if state.log is not None:
            if asked:
                close_segment(state, state.log)
            # Rules in a save may be written to fill the memory with narration.
            del state.log[:-_MOST_NOTES]
        if not asked and state.schema.has_secrets and state.jumbles and state.jumbled_at is self._answered:
            # The table never stopped here, so nobody saw how the open things lay.
            state.jumbled_at = state.decision
        self._answered = state.decision
        state.choose(index)
        state.history = None

    def journal(self) -> Journal:
        return Journal(self.boundary, self.steps.copy())

    def at(self, position: State) -> "Replay":
        """An independent twin that goes on from that position."""
        twin = copy(self)
        twin.steps, twin.expected = self.steps.copy(), None
        twin._attach(position.copy())
        twin.state.log = twin.state.history = None
        return twin

    def settled(self) -> State:
        """An ordinary state, which asks the pending question as the table would."""
        state: State = self.state.copy()
        frames = state.frames
        is_forced = (
            state.decision is not None and len(self.question[2]) == 1 and not state.asks_forced_choices
        )
        if state.decision is not None and not is_forced:
            state.ask(*self.question)
        state.frames, state.history = frames, None
        state.history = (state.copy(), self.boundary, self.steps.copy())
        if is_forced:
            state.choose(0)
        return state

    def on_ask(self, arguments: tuple[Any, ...]) -> None:
        self.question = arguments

    def on_boundary(self, scenario: int) -> None:
        if self._entering is not None:
            self.restored = Restoring(self.state, self.names, self._entering)
            self._entering = None
        elif self.expected is not None:
            raise Diverged("another scenario would have begun")
        self.boundary, self.steps = boundary_of(self.state, self.names, scenario), []

    def outcome(self, drawn: Any, possible: range | list[int], numbers: bool) -> Any:
        """Notes what chance gave, or gives what it gave before. A list is the order of a shuffle."""
        is_shuffle = isinstance(drawn, list)
        if is_shuffle and len(drawn) < 2:
            return drawn
        if self.expected is not None:
            if not self.expected:
                raise Diverged("there would have been another roll or shuffle")
            named = self.expected.popleft()
            try:
                items = [self._item(each, numbers) for each in (named if type(named) is list else [named])]
            except Unknown:
                items = None
            if items is None or is_shuffle != isinstance(named, list):
                raise Diverged("a roll or shuffle could not have come out as it did")
            if sorted(items) != sorted(possible) if is_shuffle else items[0] not in possible:
                what = "different things would have been shuffled" if is_shuffle else None
                raise Diverged(what or "a roll could not have come out as it did")
            drawn = items if is_shuffle else items[0]
        shape = "*" * is_shuffle + ("number" if numbers else "thing")
        self.steps.append(Step(chance=self.names.name(shape, drawn) or drawn))
        return drawn

    def _item(self, named: Any, numbers: bool) -> int:
        if not numbers:
            return self.names.thing(named) if named else 0
        if type(named) is not int:
            raise Unknown
        return named

    def _attach(self, state: State) -> None:
        self.state = state
        state.observer = state.chance_source = self
