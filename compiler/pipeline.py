"""The phases, in order."""

import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Lock
from types import CodeType

from rulewright.dsl.diagnostics import AlreadyReported, Mistake, Report, RulesError
from rulewright.dsl.source import Source, Span, start_of

from .analysis.call_graph import roots_of
from .analysis.list_lengths import Lengths
from .analysis.pauses import plan_pauses
from .backends.compiled import Compiled, code_for
from .backends.python.authorship import origin
from .backends.python.module import Module, write_module
from .declare import declare
from .declare.units import read_units
from .instrument.progress import derive_progress
from .instrument.secrecy import keep_secrets
from .instrument.tracing import instrument, watch_secrets
from .lower import lower
from .model import Program
from .passes.constant_menus import prepare_menus
from .passes.count_steps import count_steps
from .passes.end_by_flag import end_by_returning
from .passes.fixed_board import fixed_board
from .passes.hoist_rule_guards import add_shortcuts
from .passes.inplace_lists import grow_in_place
from .passes.limit_checks import add_guards
from .passes.list_costs import weigh_lists
from .passes.optimise import optimise
from .passes.option_order import remove_answers_in_place, resolve_options
from .passes.precompute_tables import make_tables
from .passes.redundant_checks import drop_settled_checks
from .passes.unfold_searches import unfold_searches
from .phrases.chart import Reading
from .project.sources import Sources
from .wire import wire

# Enough for rules at every limit at once; the limits refuse anything deeper.
_RECURSION_LIMIT = 20_000


def compile_sources(sources: Sources, with_examples: bool = False, traced: bool = False) -> Compiled:
    """Raises `RulesError` with every mistake found."""
    with _room:
        return compile_program(lowered(sources, with_examples, traced))


def lowered(
    sources: Sources,
    with_examples: bool,
    traced: bool = False,
    on_reading: Callable[[Reading], Reading] | None = None,
    keep_readings: bool = False,
    *,
    with_checks: bool = False,
    only: set[Source] | None = None,
) -> Program:
    """The first half: every block, or those in `only` some files, in the intermediate form. Not yet wired."""
    report = Report()
    with compiler_limits(start_of(sources.game.rules[0])), _reporting(report):
        program = read_units(sources, report, with_examples)
        program.traced, program.on_reading = traced, on_reading
        program.readings = [] if keep_readings else None
        program.with_checks, program.only = with_checks or with_examples, only
        declare(program)
        lower(program)
    return program


def compile_program(program: Program) -> Compiled:
    """The second half, which uses the program up."""
    with compiler_limits(program.game.header.span):
        derive_progress(wired(program))
        return compile_wired(program)


def wired(program: Program) -> Program:
    """Raises `RulesError` with every mistake found so far."""
    with compiler_limits(program.game.header.span), _reporting(program.report):
        wire(program)
    return program


def compile_wired(program: Program, for_play: bool = True) -> Compiled:
    """A module that is not `for_play` runs only once, so it is optimised less."""
    with compiler_limits(program.game.header.span):
        ledger = instrument(program) if program.traced else None
        calls = optimise(program, [routine for *_, routine in ledger.readers] if ledger else [])
        secrecy = keep_secrets(program, calls)
        if for_play:
            drop_settled_checks(program, calls)
        resolve_options(calls)
        add_shortcuts(program, calls)
        make_tables(program, calls)
        lengths = Lengths(program, calls)
        count_steps(program, calls, lengths)
        if for_play and not program.traced:
            board = fixed_board(program, calls)
            prepare_menus(calls, board)
            if board:
                board.fit(calls)
        grow_in_place(calls)
        remove_answers_in_place(calls)
        weigh_lists(program, calls, lengths)
        unfold_searches(calls)
        add_guards(program, calls)
        if program.traced:
            watch_secrets(program, calls)
        if for_play:
            end_by_returning(calls)
        plans = plan_pauses(calls, roots_of(program))
        module = write_module(program, calls, plans, ledger, secrecy)
    code = _code_for(module, program)
    lines = {line: origin(span, title) for line, (span, title) in module.origins.items()}
    return Compiled(module.source, lines, code, module.authorship)


def check(sources: Sources, with_examples: bool) -> Program:
    """The wired program, before any optimisation."""
    return wired(lowered(sources, with_examples))


@contextmanager
def _reporting(report: Report) -> Iterator[None]:
    try:
        yield
    except Mistake as mistake:
        report.add(mistake)
        raise RulesError(report.diagnostics) from None
    except AlreadyReported:
        raise RulesError(report.diagnostics) from None


class _Room:
    """Python's settings belong to the whole process, so the last thread to leave puts them back."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._inside = 0
        self._usual_limit = 0
        self._was_collecting = False
        self._is_first = True

    def __enter__(self) -> None:
        with self._lock:
            if not self._inside:
                self._usual_limit, self._was_collecting = sys.getrecursionlimit(), gc.isenabled()
                sys.setrecursionlimit(max(self._usual_limit, _RECURSION_LIMIT))
                # Nearly all that the compiler makes stays in use, so looking for garbage is wasted time.
                gc.disable()
            self._inside += 1

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._inside -= 1
            if not self._inside:
                sys.setrecursionlimit(self._usual_limit)
                if self._was_collecting:
                    self._resume_collecting()

    def _resume_collecting(self) -> None:
        """Most processes compile only once, so what the first compile leaves waits for a full collection."""
        if self._is_first and not gc.get_freeze_count():
            gc.freeze()
            gc.unfreeze()
        self._is_first = False
        gc.enable()


_room = _Room()


@contextmanager
def compiler_limits(top: Span) -> Iterator[None]:
    with _room:
        try:
            yield
        except RecursionError:
            raise _too_deep(top) from None


def _code_for(module: Module, program: Program) -> CodeType:
    try:
        return code_for(module.source)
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
