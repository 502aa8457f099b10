"""The traced build: the same game, with statements that record what fires and why."""

from ...stages.wired import Wired
from .causes import CauseTracer
from .points import TraceTable, mark_pure_clauses
from .secrets import trace_hidden_reads

__all__ = ["TraceTable", "add_tracing", "trace_hidden_reads"]


def add_tracing(wired: Wired) -> tuple[Wired, TraceTable]:
    """Runs before the optimiser, so that the table also lists what nothing reaches."""
    program = wired.copy()
    mark_pure_clauses(program)
    trace_table = TraceTable(program)
    CauseTracer(program, trace_table).instrument()
    return program, trace_table
