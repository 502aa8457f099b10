"""Finds every mistake and warning, and compiles just enough to start each scenario."""

from attrs import Factory, evolve, frozen

from rulewright.dsl.diagnostics import Diagnostic, RulesError, in_order
from rulewright.dsl.source import Span, start_of

from . import ir
from .backends.compiled import Compiled
from .ir.code import callees_in
from .ir.walk import nodes
from .lint import warnings_for
from .lint.omissions import omissions
from .model.types import Tag
from .pipeline import analyse, compile_wired, compiler_limits, wired
from .project.headers import has_examples
from .project.sources import Sources, is_for_examples
from .stages.lowered import Lowered
from .stages.wired import Wired


@frozen
class Review:
    """`setups` is None if there is an error. It can start a scenario and run the `require` checks."""

    diagnostics: list[Diagnostic]
    setups: Compiled | None
    # Where each thing is declared, by its name.
    declared: dict[str, Span] = Factory(dict)
    # Whether the game's own rules hold any choice.
    has_choices: bool = True


def review(sources: Sources) -> Review:
    """The game is read without its examples, as people play it; then the examples are read against it."""
    with compiler_limits(start_of(sources.game.rules[0])):
        return _review(sources)


def _review(sources: Sources) -> Review:
    found: list[Diagnostic] = []
    used: set[str] = set()
    try:
        examples = analyse(sources, with_examples=True, only=set(filter(has_examples, sources.files())))
        found += examples.report.diagnostics
        used = _used_by_examples(examples.lowered)
    except RulesError as error:
        found += error.diagnostics
    try:
        played = analyse(sources, with_examples=False, with_checks=True)
        program = wired(played.lowered, played.report)
        if not found:
            return _passed(program, used)
    except RulesError as error:
        found += error.diagnostics
    return Review(in_order(found), None)


def _passed(program: Wired, used: set[str]) -> Review:
    with compiler_limits(program.declared.game.header.span):
        warnings = [each.diagnostic("warning") for each in warnings_for(program, used)]
        warnings += omissions(program)
    if any(each.severity == "error" for each in warnings):
        return Review(in_order(warnings), None)
    declared = {
        each.name: each.decl.span for each in program.declared.thing_defs if each.decl.unit.sort != "library"
    }
    live = program.code(program.entries.values())
    own = (each for each in live if not each.span.source.name.startswith("std/core"))
    has_choices = any(isinstance(node, ir.Ask) for each in own for node in live.nodes(each))
    return Review(in_order(warnings), compile_setups(program, with_play=True), declared, has_choices)


def compile_setups(program: Wired, with_play: bool = False) -> Compiled:
    """The program was lowered with its checks."""
    entries = {name: program.entries[name] for name in ("example_setup", "start")[: 1 + with_play]}
    checks = [check for check in program.checks if check.keyword not in ("always", "hint")]
    lean = evolve(program, entries=entries, checks=checks, shown=[], shown_values=[], shows_constants=False)
    return compile_wired(lean, for_play=False)


def _used_by_examples(program: Lowered) -> set[str]:
    """The titles of the actions that they do, and the names of the things that they name."""
    steps = {step.routine for example in program.examples for step in example.steps if step.routine}
    bodies = [program.bodies[routine] for routine in steps]
    bodies += [action.body for action in program.actions if is_for_examples(action.decl.span.source)]
    found = nodes(statement for body in bodies for statement in body)
    things = {node.value for node in found if isinstance(node, ir.Const) and node.type.tag is Tag.THING}
    spaces = program.declared.kind("Space").first
    return {callee.title for callee in callees_in(found)} | {
        program.declared.thing_def_of(each).name for each in things if each and each < spaces
    }
