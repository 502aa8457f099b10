"""One file of C, and what all the files of a game share."""

import hashlib

from ... import ir
from ...analysis.call_graph import leading_to
from ...ir.code import Code
from ...ir.walk import is_raise
from ...passes.pauses import Resumable
from ..python.constants import Constants
from .layout import Layout


class Program:
    def __init__(self, constants: Constants, code: Code, plans: dict[ir.Routine, Resumable]) -> None:
        self.constants, self.code, self.plans = constants, code, plans
        self.layout = Layout(constants)
        # In C an `end` is always a flag, which is looked at after a call to any of these.
        self.ending = leading_to(code, is_raise)

    def name(self, routine: ir.Routine) -> str:
        """A hash, so that no author's text becomes C."""
        return f"r{hashlib.sha256(self.constants.routine(routine).encode()).hexdigest()[:20]}"

    def params(self, routine: ir.Routine) -> tuple[ir.Local, ...]:
        return (*filter(None, [self.code.actor(routine)]), *routine.params)

    def can_resume(self, routine: ir.Routine) -> bool:
        return routine in self.plans and bool(self.plans[routine].points)

    def signature(self, routine: ir.Routine) -> str:
        params = [f"Value v{at}" for at in range(len(self.params(routine)))]
        frame = ["const List *frame"] * self.can_resume(routine)
        return f"Value {self.name(routine)}({', '.join(['Position *s', *params, *frame])})"

    def call(self, routine: ir.Routine, given: list[str], frame: str = "0") -> str:
        return f"{self.name(routine)}({', '.join(['s', *given, *[frame] * self.can_resume(routine)])})"


class Unit:
    """Texts, lists and tables are not written in C. They are taken from the Python module when it loads.

    So a unit whose rules are the same has the same text, whatever numbers its cards now have on them.
    """

    def __init__(self, program: Program) -> None:
        self.program = program
        self.constants: dict[str, int] = {}

    def constant(self, python: str) -> str:
        return f"K[{self.constants.setdefault(python, len(self.constants))}]"
