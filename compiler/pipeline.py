"""Runs the phases in order: declare, lower, elaborate, wire, the passes, and a back end."""

import gc
import sys
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, nullcontext
from operator import attrgetter
from threading import Lock
from types import CodeType

from attrs import evolve

from rulewright.dsl.diagnostics import AlreadyReported, Mistake, Report, RulesError
from rulewright.dsl.source import Source, Span, start_of
from rulewright.runtime.faults import Origin

from . import ir
from .analysis.list_lengths import ListLengths
from .backends.c.program import NativeSource, write_c
from .backends.compiled import Compiled, code_for
from .backends.python.module import Module, write_module
from .declare import declare
from .elaborate import elaborate
from .instrument.progress import with_progress
from .instrument.secrecy import Secrecy, keep_secrets
from .instrument.tracing import TraceTable, add_tracing, trace_hidden_reads
from .ir.code import Code
from .ir.printer import printed
from .ir.validator import Validator
from .lower import lower
from .memo import phase, remembering
from .model import Rule
from .passes.constant_menus import precompute_menus
from .passes.count_steps import count_steps
from .passes.end_by_flag import end_by_flag
from .passes.fixed_board import fixed_board
from .passes.hoist_rule_guards import hoist_rule_guards
from .passes.inplace_lists import grow_in_place
from .passes.limit_checks import add_limit_checks
from .passes.list_costs import charge_for_lists
from .passes.optimise import optimise
from .passes.option_order import remove_answers_in_place, resolve_options
from .passes.pauses import Resumable, plan_pauses
from .passes.precompute_tables import precompute_tables
from .passes.queries_to_loops import queries_to_loops
from .passes.redundant_checks import drop_redundant_checks
from .phrases.reading import Reading
from .phrases.scope import Lexicon
from .project.sources import Folder, Sources
from .query.analysis import Analysis
from .stages.declarations import Declarations, Named, NameObserver, ignore_name
from .stages.lowered import Lowered
from .stages.signatures import ActionDef
from .stages.wired import Wired
from .wire import wire
from .wire.order import check_overrides, rank_rules

# Enough for rules at every limit at once; the limits refuse anything deeper.
_RECURSION_LIMIT = 20_000
_GROWTH = 1.5


def compile_sources(sources: Sources, with_examples: bool = False, traced: bool = False) -> Compiled:
    """Raises `RulesError` with every mistake found."""
    with compiling_again(sources, "play", with_examples, traced):
        # In no name, so that it is garbage while it is young and cheap to collect.
        return compile_lowered(*attrgetter("lowered", "report")(analyse(sources, with_examples, traced)))


@contextmanager
def compiling_again(sources: Sources, *purpose: Hashable) -> Iterator[None]:
    """The phases inside build on this game's last compile for the same purpose. No symbol may leave it."""
    folders = tuple((each.name, _place_of(each)) for each in (sources.game, *sources.packs))
    with _limits, remembering((folders, sources.as_released, purpose)):
        yield


def _place_of(folder: Folder) -> str:
    return "".join(file.path[: -len(file.name.partition("/")[2])] for file in folder.rules[:1])


def analyse(
    sources: Sources,
    with_examples: bool,
    traced: bool = False,
    on_reading: Callable[[Reading], Reading] | None = None,
    keep_readings: bool = False,
    *,
    with_checks: bool = False,
    as_played: bool = False,
    only: set[Source] | Callable[[Declarations], set[Source]] | None = None,
) -> Analysis:
    """Declares everything, and lowers every block, or those in `only` some files.

    Keeping readings also notes each name and adds core words that an editor may offer, unless `as_played`.
    """
    report, names = Report(), list[tuple[Span, Named | Rule | ActionDef]]()
    note: NameObserver = (
        (lambda span, named: names.append((span, named))) if keep_readings and not as_played else ignore_name
    )
    with compiler_limits(start_of(sources.game.rules[0])), _reporting(report):
        with_checks |= with_examples
        # A tool that watches the names or the reading must see it done.
        with phase("declare") if note is ignore_name else nullcontext():
            declared = declare(sources, report, with_examples, with_checks, note)
        lexicon = Lexicon(declared, keep_readings, on_reading)
        only = only(lexicon.declared) if callable(only) else only
        with nullcontext() if lexicon.is_watched else phase("lower"):
            lowered = lower(
                lexicon,
                report,
                with_examples=with_examples,
                with_checks=with_checks,
                traced=traced,
                only=only,
            )
    return Analysis(lexicon.declared, lowered.starts, lowered, lexicon, report, names, only)


def wired(lowered: Lowered, report: Report) -> Wired:
    """Raises `RulesError` with the mistakes in the `report`, and any more that it finds."""
    with compiler_limits(lowered.declared.game.header.span), _reporting(report):
        ranks = rank_rules(lowered, report)
        check_overrides(lowered, report)
        report.raise_errors()
        with phase("elaborate"):
            elaborated = elaborate(lowered, report)
        report.raise_errors()
        with phase("wire"):
            return wire(elaborated, ranks)


def analyse_sound(sources: Sources, keep_readings: bool = False) -> Analysis:
    """The game without its examples. Raises `RulesError` if it has mistakes."""
    analysis = analyse(sources, with_examples=False, keep_readings=keep_readings)
    wired(analysis.lowered, analysis.report)
    return analysis


def compile_lowered(lowered: Lowered, report: Report) -> Compiled:
    with compiler_limits(lowered.declared.game.header.span):
        return compile_wired(_wired_for_play(lowered, report))


def _wired_for_play(lowered: Lowered, report: Report) -> Wired:
    program = wired(lowered, report)
    with phase("progress"):
        return with_progress(program)


def compile_wired(program: Wired, for_play: bool = True) -> Compiled:
    """A module not `for_play` runs once and is shown to nobody, so it needs fewer passes."""
    with compiler_limits(program.declared.game.header.span):
        return compiled(*run_passes(program, for_play))


@phase("emit")
def compiled(
    program: Wired,
    code: Code,
    plans: dict[ir.Routine, Resumable],
    trace_table: TraceTable | None,
    secrecy: Secrecy,
) -> Compiled:
    """Emits Python, and compiles that."""
    module = write_module(program, code, plans, trace_table, secrecy)
    return _as_compiled(module, program.declared)


def _as_compiled(module: Module, declared: Declarations) -> Compiled:
    return Compiled(module.source, module.origins, _code_for(module, declared), module.authorship)


def compile_to_c(sources: Sources, with_examples: bool) -> tuple[Compiled, NativeSource]:
    """The C takes its names and constants from the Python module."""
    top = start_of(sources.game.rules[0])
    with compiling_again(sources, "play", with_examples, False), compiler_limits(top):
        analysis = analyse(sources, with_examples)
        program = _wired_for_play(analysis.lowered, analysis.report)
        program, code, plans, trace_table, secrecy = run_passes(program)
        with phase("emit"):
            module = write_module(program, code, plans, trace_table, secrecy)
            python = _as_compiled(module, program.declared)
        return python, write_c(module.constants, plans, secrecy.pools)


def ir_text(sources: Sources) -> str:
    """The IR as a back end is given it."""
    with compiler_limits(start_of(sources.game.rules[0])):
        analysis = analyse(sources, with_examples=False)
        program, code, *_ = run_passes(with_progress(wired(analysis.lowered, analysis.report)))
        return printed(code, program.declared.place_name)


@phase("passes")
def run_passes(
    program: Wired, for_play: bool = True
) -> tuple[Wired, Code, dict[ir.Routine, Resumable], TraceTable | None, Secrecy]:
    """Gives what a back end takes."""
    valid = Validator()
    program, trace_table = add_tracing(program) if program.traced else (program, None)
    roots = program.roots()
    code = valid(optimise(program, valid(program.code(roots)), roots))
    code, secrecy = keep_secrets(program, code) if for_play else (code, Secrecy())
    valid(code)
    program = evolve(program, fields=[*program.fields, *secrecy.pools.values()])
    if for_play:
        code = valid(drop_redundant_checks(program.declared, code))
    code = valid(resolve_options(program.starts, code))
    code = valid(hoist_rule_guards(program, code))
    code = valid(precompute_tables(program.declared, code))
    lengths = ListLengths(program, code)
    code = valid(count_steps(program, code, lengths))
    if for_play and not program.traced:
        board = fixed_board(program, code)
        code = valid(precompute_menus(code, board))
        code = valid(board.fit(code)) if board else code
    code = valid(grow_in_place(code))
    code = valid(remove_answers_in_place(code))
    code = valid(charge_for_lists(program.declared, code, lengths))
    code = valid(queries_to_loops(code))
    code = valid(add_limit_checks(program, code))
    if program.traced:
        code = valid(trace_hidden_reads(program, code, secrecy.names if secrecy.holders else set()))
    if for_play:
        code = valid(end_by_flag(code))
    code, plans = plan_pauses(code, program.roots())
    return program, valid(code, is_last=True), plans, trace_table, secrecy


@contextmanager
def _reporting(report: Report) -> Iterator[None]:
    try:
        yield
    except Mistake as mistake:
        report.add(mistake)
        raise RulesError(report.diagnostics) from None
    except AlreadyReported:
        raise RulesError(report.diagnostics) from None


class _InterpreterLimits:
    """Python's settings belong to the whole process, so the last thread to leave puts them back."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._inside = 0
        self._usual_limit = 0
        self._was_collecting = False
        # How much memory was in use after the first compile, or after the last full collection.
        self._blocks = 0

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
        """Little of what a compile leaves is garbage, so it waits until memory has grown by half."""
        blocks = sys.getallocatedblocks()
        if not blocks or gc.get_freeze_count():
            # This Python doesn't count its memory, or the process has frozen objects of its own.
            gc.collect(1)
        elif self._blocks and blocks > self._blocks * _GROWTH:
            gc.collect()
            self._blocks = sys.getallocatedblocks()
        else:
            # This makes every object old without looking at any.
            gc.freeze()
            gc.unfreeze()
            self._blocks = min(self._blocks or blocks, blocks)
        gc.enable()


_limits = _InterpreterLimits()


@contextmanager
def compiler_limits(top: Span) -> Iterator[None]:
    with _limits:
        try:
            yield
        except RecursionError:
            raise _too_deep(top) from None


def _code_for(module: Module, declared: Declarations) -> tuple[CodeType, ...]:
    try:
        return code_for(module.source)
    except (SyntaxError, RecursionError, MemoryError) as error:
        if isinstance(error, SyntaxError) and "too many" not in error.msg:
            raise
        line = error.lineno if isinstance(error, SyntaxError) else None
        raise _too_deep(_line_at(module.origins.get(line or 0), declared)) from None


def _line_at(origin: Origin | None, declared: Declarations) -> Span:
    lines = (line for unit in declared.units for decl in unit.declarations for line in decl.line.walk())
    found = (each.span for each in lines if origin and (each.span.source.name, each.span.line) == origin[:2])
    return next(found, declared.game.header.span)


def _too_deep(span: Span) -> RulesError:
    hint = "Move the inner part into an action of its own."
    return RulesError(
        [Mistake("limit", "These rules are nested too deeply to compile.", span, hint).diagnostic()]
    )
