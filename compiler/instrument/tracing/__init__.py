"""The traced build: the same game, with statements that record what fires and why."""

from ...model import Program
from .causes import Instrumenter
from .points import Ledger, mark_pure_clauses
from .secrets import watch_secrets

__all__ = ["Ledger", "instrument", "watch_secrets"]


def instrument(program: Program) -> Ledger:
    """Runs before the optimiser, so that the ledger also lists what nothing reaches."""
    mark_pure_clauses(program)
    ledger = Ledger(program)
    Instrumenter(program, ledger).instrument()
    return ledger
