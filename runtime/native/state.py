"""A game and a state that play in C, and turn to Python for words, views and faults."""

from collections.abc import Callable
from functools import partial
from typing import Any, Self, cast

from ..decision import Decision
from ..faults import SourceMap
from ..game import Game
from ..state import GameSetup, History, Replayed, State
from .description import samples_in_python
from .engine import Engine, Handle


def _sampling(player: int, seed: int, state: State) -> State:
    return state.sample(player, seed)


def _playing_out(seed: int, most: int, state: State) -> State:
    state.play_out(seed, most)
    return state


class NativeState(State):
    """Of what it inherits it sets only `schema`, `setup`, `seed`, `decision`, `outcome` and `history`.

    Whatever C can't do is done on a plain state, which is made by replaying the history. So that has a
    link for each sample and playout too.
    """

    __slots__ = ("_replayed", "engine", "handle")

    engine: Engine
    # NotImplemented if C can't hold this position.
    handle: Handle
    history: History
    _replayed: Replayed | None

    def plain(self) -> State:
        known = self._replayed
        if known is None or known[0] is not self.history:
            self._replayed = known = (self.history, self.setup.replayed(self.seed, self.history, known))
        return known[1]

    @property
    def waiting(self) -> list[int]:
        return self.plain().waiting if self.schema.secrets else super().waiting

    def choose(self, index: Any) -> None:
        following = self.engine.library.choose(self.handle, index)
        if following.__class__ is Decision:
            self.decision = following
        elif following is NotImplemented:
            self._redo(lambda plain: plain.choose(index), index)
            return
        else:
            self._arrive(following)
        self.history = (index, self.history)

    def play_out(self, seed: int, most: int) -> int:
        if self.decision is None or most < 1:
            return 0
        step, found = partial(_playing_out, seed, most), self.engine.library.play_out(self.handle, seed, most)
        if found is NotImplemented:
            return cast(int, self._redo(lambda plain: plain.play_out(seed, most), step))
        self._arrive(found[1])
        self.history = (step, self.history)
        answered: int = found[0]
        return answered

    def copy(self) -> Self:
        return self._twin(self.engine.library.copy(self.handle))

    def view(self, player: int) -> dict[str, Any]:
        return self.plain().view(player)

    def story(self, player: int, start: int = 0) -> list[str]:
        self._seat(player)
        return []

    def sample(self, player: int, seed: int) -> Self:
        library = self.engine.library
        twin = self._twin(library.sample(self.handle, self._seat(player), seed))
        twin.history = (partial(_sampling, player, seed), self.history)
        if twin.handle is NotImplemented:
            self.engine.redone += not samples_in_python(self.schema, self.engine.manifest)
            twin._become(self.plain().sample(player, seed))
        elif self.decision is not None:
            twin._arrive(library.what_follows(twin.handle))
        return twin

    def run_rule(self, routine: str, seat: int) -> Any:
        found = self.engine.library.run_rule(self.handle, self.engine.text_number(routine), seat)
        return self.plain().run_rule(routine, seat) if found is NotImplemented else found

    def _twin(self, handle: Handle) -> Self:
        twin = self.__class__()
        twin.engine, twin.handle, twin.schema = self.engine, handle, self.schema
        twin.setup, twin.seed = self.setup, self.seed
        twin.decision, twin.outcome = self.decision, self.outcome
        twin.history, twin._replayed = self.history, self._replayed
        return twin

    def _arrive(self, following: Any) -> None:
        if following.__class__ is Decision:
            self.decision = following
        elif following is NotImplemented:
            raise MemoryError
        else:
            self.decision = None
            self.outcome = self.engine.outcomes.get(following) or self.engine.outcome(self.handle, following)

    def _redo(self, change: Callable[[State], object], step: object) -> object:
        self.engine.redone += 1
        before = self.plain()
        # If the change fails, this is the position to go back to.
        self._become(before)
        result = change(after := before.copy())
        self.history = (step, self.history)
        self._become(after)
        return result

    def _become(self, plain: State) -> None:
        self.handle, self._replayed = self.engine.adopt(plain), (self.history, plain)
        self.decision, self.outcome = plain.decision, plain.outcome


class NativeGame(Game):
    """A narrated game is played in Python, where the words are."""

    def __init__(self, engine: Engine, source_map: SourceMap) -> None:
        super().__init__(engine.schema, source_map)
        self.engine = engine.schema.engine = engine
        # Before anything has run; or at the first decision, if no chance went into that.
        self._firsts: dict[GameSetup, NativeState] = {}

    def _started(self, setup: GameSetup, seed: int) -> State:
        if setup.narrate:
            return setup.start(seed)
        library, first = self.engine.library, self._firsts.get(setup) or self._blank(setup)
        state = first._twin(library.reseeded(first.handle, seed))
        state.seed = seed
        if first.decision is None:
            following = library.run(state.handle, "start", (setup.first,))
            if following is NotImplemented:
                self.engine.redone += 1
                state._become(state.plain())
            else:
                state._arrive(following)
                if state.decision is not None and not library.has_rolled(state.handle):
                    self._firsts[setup] = state.copy()
        return state

    def _blank(self, setup: GameSetup) -> NativeState:
        self._firsts[setup] = state = NativeState()
        state.engine, state.handle = self.engine, self.engine.adopt(setup.blank(0))
        state.schema, state.setup, state.seed, state.history = self.schema, setup, 0, ()
        state.decision = state.outcome = state._replayed = None
        return state
