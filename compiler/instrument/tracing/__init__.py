"""The traced build: the same game, with statements that record what fires and why."""

from ...stages.wired import Wired
from .causes import Instrumenter
from .points import Ledger, mark_pure_clauses
from .secrets import watch_secrets

__all__ = ["Ledger", "instrument", "watch_secrets"]


def instrument(wired: Wired) -> tuple[Wired, Ledger]:
    """Runs before the optimiser, so that the ledger also lists what nothing reaches."""
    program = wired.copy()
    mark_pure_clauses(program)
    ledger = Ledger(program)
    Instrumenter(program, ledger).instrument()
    return program, ledger
