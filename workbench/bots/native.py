"""Has a bot think in C, when its game has a native build. It gives the same answers either way."""

from typing import Any

from rulewright.runtime import RuleFault, State
from rulewright.runtime.results import outcome_of

from .evaluation import final_worth
from .greedy import Greedy
from .search import Search


class InAnyBuild:
    """If C gives up, the Python bot is asked all the earlier questions, and takes over from there."""

    def __init__(self, bot: Greedy) -> None:
        self._bot = bot
        self._twin: Any = None
        self._is_plain = False
        self._redone = 0
        self._asked: list[tuple[Any, ...]] = []
        self._replayed: tuple[tuple[Any, ...], State] | None = None
        # By its `id`, each frame that was seen in a plain state, and its serial number.
        self._serials: dict[int, tuple[object, int]] = {}
        self._state: State
        self._first_sample: State

    def __call__(self, state: State) -> int:
        engine = state.schema.engine
        if engine is None:
            return self._bot(state)
        if not self._is_plain:
            index = self._in_c(state, engine)
            if isinstance(index, int) and state.history is not None:
                self._asked.append(state.history)
                return index
            self._is_plain = True
            engine.redone += 1
            for history in self._asked:
                self._bot(self._plain(state, history))
        if state.history is None:
            return self._bot(state)
        return self._bot(self._plain(state, state.history))

    def _in_c(self, state: State, engine: Any) -> object:
        if self._twin is None:
            chance = self._bot.chance
            words = (chance.a, chance.b, chance.c, chance.counter)
            self._twin = engine.library.bot(words, (*self._bot.budget,), isinstance(self._bot, Search))
            self._redone = engine.redone
        # A step that Python did has given every frame a new identity.
        if engine.redone != self._redone:
            return None
        self._state = state
        handle = getattr(state, "handle", None) or engine.adopt(state, self._serial_of)
        return engine.library.answer(self._twin, handle, self)

    def _serial_of(self, frame: object) -> int:
        return self._serials.setdefault(id(frame), (frame, -1 - len(self._serials)))[1]

    def _plain(self, state: State, history: tuple[Any, ...]) -> State:
        """Each goes on from the one before, so that they share their frames as the true states did."""
        self._replayed = (history, state.setup.replayed(state.seed, history, self._replayed))
        return self._replayed[1]

    # These two are called from C, which gives up if the answer is None.

    def final_worth(self, ending: tuple[Any, ...], seat: int) -> float:
        return final_worth(self._state.schema, outcome_of(self._state.schema, *ending), seat)

    def sample(self, seat: int, seed: int, is_first: bool) -> object:
        try:
            sample = (self._state.plain() if is_first else self._first_sample).sample(seat, seed)
        except RuleFault:
            return None
        if is_first:
            self._first_sample = sample
        return sample.schema.engine.adopt(sample)
