"""A game's native library, with the questions that it asks of Python."""

import ctypes
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any

from ..decision import Outcome
from ..errors import RuleFault
from ..meter import Meter
from ..results import outcome_of
from ..schema import Choice, Schema
from ..state import State
from ..subsets import completions
from ..topology import Topology
from .description import description, flattened
from .manifest import Manifest

# A position or a bot in C's memory, which is freed with it.
Handle = Any

_MOST_OUTCOMES = 10_000
_SECONDS_TO_WAIT = 0.0005
# C counts its own frames upwards.
new_serial = count(-1, -1).__next__


class Library:
    """The functions of `module.c`. Each gives NotImplemented if it has given up."""

    describe: Callable[[object], object]
    adopt: Callable[[tuple[Any, ...], int], Handle]
    copy: Callable[[Handle], Handle]
    reseeded: Callable[[Handle, int], Handle]
    sample: Callable[[Handle, int, int], Handle]
    run: Callable[[Handle, str, tuple[Any, ...]], Any]
    choose: Callable[[Handle, Any], Any]
    play_out: Callable[[Handle, int, int], Any]
    what_follows: Callable[[Handle], Any]
    ending: Callable[[Handle], Any]
    has_rolled: Callable[[Handle], bool]
    run_rule: Callable[[Handle, int, int], Any]
    contents: Callable[[Handle], Any]
    bot: Callable[[tuple[int, ...], tuple[int, ...], bool], Handle]
    answer: Callable[[Handle, Handle, object], Any]


class Engine:
    """A library holds one game's tables, so it can be opened only once. `module` is the game in Python."""

    def __init__(self, path: Path, manifest: Manifest, module: dict[str, Any]) -> None:
        self.schema: Schema = module["SCHEMA"]
        self.manifest, self._maps = manifest, module["MAPS"]
        self.texts = list(manifest.routines)
        self._text_numbers = {text: at for at, text in enumerate(self.texts)}
        self.choices: list[Choice] = []
        self._choice_numbers: dict[int, int] = {}
        self._scenarios: dict[Topology, int] = {}
        self.outcomes: dict[int, Outcome] = {}
        # How often Python has had to do what C gave up on.
        self.redone = 0
        self.library = Library()
        constants = [[self._plain(eval(each, module)) for each in unit] for unit in manifest.constants]
        finder = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.c_char_p)(_address_of)
        opening = ctypes.PyDLL(str(path)).rulewright_open
        opening.restype = None
        opening(finder, ctypes.py_object(self), ctypes.py_object(self.library))
        described = description(self.schema, manifest, constants, self.choices)
        self.is_usable = self.library.describe(described) is not NotImplemented

    def _plain(self, constant: Any) -> Any:
        if isinstance(constant, Choice):
            if id(constant) not in self._choice_numbers:
                self._choice_numbers[id(constant)] = len(self.choices)
                self.choices.append(constant)
            return self._choice_numbers[id(constant)]
        if isinstance(constant, dict):
            return list(constant.items())
        return list(constant) if isinstance(constant, range) else constant

    def adopt(self, state: State, serial_of: Callable[[object], int] = lambda _: new_serial()) -> Handle:
        """The same position in C, or NotImplemented. Frames that are one object must get one serial."""
        topologies = self.schema.topologies.items()
        scenario = next(number for number, each in topologies if each is state.topology)
        choice = self._choice_numbers[id(state.decision.options.choice)] if state.decision else 0
        return self.library.adopt(flattened(state, self.manifest, scenario, choice, serial_of), state.seed)

    def outcome(self, handle: Handle, number: int) -> Outcome:
        if len(self.outcomes) > _MOST_OUTCOMES:
            self.outcomes.clear()
        self.outcomes[number] = found = outcome_of(self.schema, *self.library.ending(handle))
        return found

    # The rest is called from C, which gives up if the answer is None.

    def text_number(self, text: str) -> int:
        if text not in self._text_numbers:
            self._text_numbers[text] = len(self.texts)
            self.texts.append(text)
        return self._text_numbers[text]

    def topology(self, scenario: int) -> tuple[int, int, int]:
        """The first scenario that was seen to have the same, and its main board's size."""
        found = self.schema.topologies[scenario]
        return self._scenarios.setdefault(found, scenario), found.columns, found.rows

    def survey(self, what: str, scenario: int, given: tuple[Any, ...]) -> tuple[Any] | None:
        topology, (a, b, c, d) = self.schema.topologies[scenario], given
        try:
            match what:
                case "marked":
                    return (topology.marked(a, self._maps[b], c, d),)
                case "count_marked":
                    return (self._maps[b].count(a),)
                case "lines":
                    return (topology.lines[a][b],)
                case "spaces" | "edges" | "corners" | "growing":
                    return (getattr(topology, what),)
                case "crossed" | "bearings":
                    return (getattr(topology, what)(a, b, c),)
                case "at" | "between" | "compass" | "distance" | "passages" | "within":
                    return (getattr(topology, what)(a, b),)
            return (getattr(topology, what)[a],)
        except RuleFault:
            return None

    def completions(self, given: tuple[Any, ...]) -> tuple[Any, int] | None:
        meter = Meter()
        meter.steps, meter.log = 0, None
        try:
            return completions(meter, *given), meter.steps
        except RuleFault:
            return None

    def wait(self) -> None:
        time.sleep(_SECONDS_TO_WAIT)


def _address_of(name: bytes) -> int | None:
    return ctypes.addressof(ctypes.c_char.in_dll(ctypes.pythonapi, name.decode()))
