"""Finds every mistake and warning that can be found without running anything."""

from attrs import evolve, frozen

from rulewright.dsl.diagnostics import Diagnostic, RulesError, in_order
from rulewright.dsl.source import start_of

from . import ir
from .backends.compiled import Compiled
from .incremental.examples import check_examples
from .incremental.outline import Outline
from .incremental.setups import for_setups
from .lint import warnings_for
from .lint.actors import impossible_steps
from .lint.omissions import omissions
from .memo import phase
from .pipeline import analyse, compile_wired, compiler_limits, wired
from .project.sources import Sources
from .stages.wired import Wired


@frozen
class Review:
    """`program` is None if there is an error. It was lowered with its checks."""

    diagnostics: list[Diagnostic]
    program: Wired | None
    outline: Outline | None = None


def review(sources: Sources) -> Review:
    """The game is read without its examples, as people play it; and the examples are read against it."""
    with compiler_limits(start_of(sources.game.rules[0])):
        try:
            played = analyse(sources, with_examples=False, with_checks=True)
            program = wired(played.lowered, played.report)
        except RulesError as error:
            return Review(in_order([*check_examples(sources, None)[0], *error.diagnostics]), None)
        outline = Outline(program.declared)
        found, used = check_examples(sources, outline)
        if not found:
            with phase("lint"):
                warnings = [*warnings_for(program, used), *impossible_steps(played.lowered)]
                found = [each.diagnostic("warning") for each in warnings]
                found += omissions(program)
        has_errors = any(each.severity == "error" for each in found)
        return Review(in_order(found), None if has_errors else program, outline)


def compile_setups(sources: Sources) -> Compiled:
    """Just enough to set each scenario up, and to view it."""
    analysis = analyse(sources, with_examples=False, with_checks=True)
    program = for_setups(wired(analysis.lowered, analysis.report))
    return compile_wired(evolve(program, shows_constants=True), for_play=False)


def has_choices(program: Wired) -> bool:
    """Whether the game's own rules hold any choice."""
    live = program.code(program.entries.values())
    own = (each for each in live if not each.span.source.name.startswith("std/core"))
    return any(isinstance(node, ir.Ask) for each in own for node in live.nodes(each))
