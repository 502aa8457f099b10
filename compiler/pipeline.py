"""The phases, in order."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from rulewright.dsl.diagnostics import AlreadyReported, Mistake, Report, RulesError
from rulewright.dsl.source import Span, start_of

from .backend.guards import add_guards
from .backend.loops import unfold_searches
from .backend.module import Module, write_module
from .backend.optimise import optimise
from .backend.options import resolve_options
from .backend.pauses import plan_pauses
from .backend.steps import count_steps
from .compiled import Compiled
from .declare import declare
from .declare.units import read_units
from .lower import lower
from .model import Program
from .progress import derive_progress
from .sources import Sources
from .wiring import wire

# Enough for rules at every limit at once; the limits refuse anything deeper.
_RECURSION_LIMIT = 20_000


def compile_sources(sources: Sources, with_examples: bool = False) -> Compiled:
    """Raises `RulesError` with every mistake found."""
    with _room_to_recurse(start_of(sources.game.rules[0])):
        program = check(sources, with_examples)
        derive_progress(program)
        calls = optimise(program)
        resolve_options(calls)
        count_steps(program, calls)
        unfold_searches(calls)
        add_guards(program, calls)
        module = write_module(program, calls, plan_pauses(calls))
    _refuse_what_python_would(module, program)
    lines = {
        line: (span.source.name, span.line, span.column, title)
        for line, (span, title) in module.origins.items()
    }
    return Compiled(module.source, lines)


def check(sources: Sources, with_examples: bool) -> Program:
    """The wired program, before any optimisation."""
    report = Report()
    try:
        program = read_units(sources, report, with_examples)
        declare(program)
        lower(program)
        wire(program)
    except Mistake as mistake:
        report.add(mistake)
        raise RulesError(report.diagnostics) from None
    except AlreadyReported:
        raise RulesError(report.diagnostics) from None
    return program


@contextmanager
def _room_to_recurse(top: Span) -> Iterator[None]:
    usual = sys.getrecursionlimit()
    sys.setrecursionlimit(max(usual, _RECURSION_LIMIT))
    try:
        yield
    except RecursionError:
        raise _too_deep(top) from None
    finally:
        sys.setrecursionlimit(usual)


def _refuse_what_python_would(module: Module, program: Program) -> None:
    try:
        compile(module.source, "<generated>", "exec", dont_inherit=True)
    except (SyntaxError, RecursionError, MemoryError) as error:
        if isinstance(error, SyntaxError) and "too many" not in error.msg:
            raise
        line = error.lineno if isinstance(error, SyntaxError) else None
        raise _too_deep(module.origins.get(line or 0, (program.game.header.span, ""))[0]) from None


def _too_deep(span: Span) -> RulesError:
    hint = "Move the inner part into an action of its own."
    return RulesError(
        [Mistake("limit", "These rules are nested too deeply to compile.", span, hint).diagnostic()]
    )
