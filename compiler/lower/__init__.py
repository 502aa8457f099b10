"""Lowering: reads every block against the declared phrases, and translates it to the IR."""

from attrs import evolve

from rulewright.dsl.accessors import no_block, no_rows
from rulewright.dsl.diagnostics import Mistake, Report
from rulewright.dsl.source import Source, Span
from rulewright.dsl.tree import Line, Run, split, starts

from .. import ir
from ..declare.titles import rule_title
from ..ir.walk import contains
from ..model import Decl, Exemption, Rule, ThingDef
from ..model import types as types
from ..phrases.reader import read_statement
from ..phrases.scope import Lexicon
from ..stages.lowered import Action, Lowered
from ..stages.starting_values import StartingValues
from .builder import Lowering
from .clauses import Clauses, OwnedClauses
from .commands import lower_call
from .constants import Constants
from .context import Context
from .displays import lower_displays
from .examples import lower_check, lower_example, refuse_namesakes
from .fragments import Fragments
from .goals import lower_goals
from .interpolation import wording_in
from .legends import lay_routine, lower_legends
from .settings import Settings
from .statements import context_for, lower_block, lower_result
from .tables import lower_table
from .text_slots import fill_slots
from .use_limits import quota_in
from .was_guards import judge_guards


def lower(
    lexicon: Lexicon,
    report: Report,
    *,
    with_examples: bool,
    with_checks: bool,
    traced: bool = False,
    only: set[Source] | None = None,
) -> Lowered:
    declared, attempt = lexicon.declared, report.attempt
    lay = lay_routine(declared)
    program = Lowering(
        declared,
        StartingValues(declared, [*declared.maps]),
        traced,
        with_checks,
        lay,
        dict.fromkeys((*declared.routines, lay), ()),
        [*map(Action.of, declared.actions)],
        [*declared.fields],
        [*declared.rules],
        report=report,
        lexicon=lexicon,
        only=only,
    )
    constants, fragments = Constants(program), Fragments(program)
    Settings(program, constants, fragments).lower()
    judge_guards(program, constants)
    for table in declared.tables:
        lower_table(program, table, constants.in_cell)
    lower_legends(program, fragments)
    for value in (value for value in declared.values if program.reads(value.body_decl)):
        if not value.from_table:
            fragments.lower(_lower_value, value.routine, value.body_decl)
    fill_slots(program)
    for action in (action for action in program.actions if program.reads(action.body_decl)):
        fragments.lower(_lower_action, action.routine, action.body_decl, action.options)
    for rule in declared.rules:
        if program.reads(rule.decl) or any(program.reads(each.decl) for each in rule.exemptions):
            own = Exemption(rule.decl, {}, rule.lines)
            fragments.lower(lower_rule, rule, *reversed(rule.exemptions), own)
    lower_displays(program, fragments)
    if traced and not lexicon.is_watched:
        lower_goals(program, fragments)
    for decl in filter(program.reads, declared.checks if with_checks else ()):
        fragments.lower(_lower_check, decl.span, decl)
    if with_examples:
        refuse_namesakes(program)
    for decl in filter(program.reads, declared.examples if with_examples else ()):
        with attempt():
            lower_example(program, decl)
    return program.copy()


def _lower_check(program: Lowering, _: Span, decl: Decl) -> None:
    lower_check(program, decl)


def _lower_value(program: Lowering, routine: ir.Routine, decl: Decl) -> None:
    no_rows(decl.line)
    program.bodies[routine] = lower_result(decl.line, context_for(program, routine, decl, pure=True))


def _lower_action(program: Lowering, routine: ir.Routine, decl: Decl, options: dict[str, Run]) -> None:
    action, line = program.action_of(routine), decl.line
    context = evolve(context_for(program, routine, decl), action=action)
    no_rows(line)
    program.note_doer(action, context.scope.actor, action.spoken_params)
    lines = list(line.block)
    while lines and (lines[0].starts("requires") or lines[0].starts("costs")):
        with program.report.attempt():
            _lower_condition(action, lines.pop(0), context)
    if lines and lines[-1].starts("finally") and len(lines[-1].run) == 1:
        action.cleanup = context.sealed().block(lines.pop())
    abandoned = program.report.abandoned
    action.body = lower_block(tuple(lines), context)
    is_sound = program.report.abandoned == abandoned
    if lines and routine.result and is_sound and not contains(action.body, ir.Return):
        program.report.add(
            Mistake("missing", "This never gives its result.", line.span, "Add a `give ...` line.")
        )
    quota = quota_in(options, context, line.span)
    action.requires += (quota.remains,)
    action.costs += quota.use
    if "told as" in options:
        action.told = wording_in(options["told as"], context, line.span)


def _lower_condition(action: Action, line: Line, context: Context) -> None:
    no_block(line)
    looking = context.reading_only()
    if line.starts("requires"):
        run, last = line.run[1:], split(line.run)[-1]
        if starts(last, "told as"):
            run = run[: -len(last) - 1]
            action.excuses += ((len(action.requires), wording_in(last[2:], context, line.span)),)
        action.requires += (looking.condition(run, line.span),)
        return
    payment = looking.checked(read_statement(line.run[1:], context.scope, line.span).value, line.run)
    if not isinstance(payment, ir.Invoke):
        hint = "Declare an action for the payment, with a `requires` line that says when it can be paid."
        raise Mistake("phrase", "`costs` takes one of the game's actions.", line.span, hint)
    action.requires += (
        ir.apply(context.program.action_of(payment.action).allowed, payment.args, context.scope.actor),
    )
    action.costs += lower_call(payment, line, context)


def lower_rule(program: Lowering, rule: Rule, *versions: Exemption) -> None:
    """A later pack's exemption comes first, and the rule's own lines apply where none does."""
    owner, title = rule.owner, rule_title(rule)
    kind = owner.kind if isinstance(owner, ThingDef) else owner or program.declared.kind("Thing")
    holder = ir.Local(kind.type, "this")
    otherwise: list[ir.Expr] = []
    for exemption in versions:
        context = Context(
            program, program.lexicon.scope(exemption.decl.unit), exemption.decl, rule.name, title, lower_block
        )
        with program.report.attempt():
            clauses = Clauses(rule, context) if owner is None else OwnedClauses(rule, context, owner, holder)
            holds = ir.all_of(clauses.conditions(exemption.conditions, clauses.context))
            clauses.in_force = ir.all_of([*otherwise, holds])
            otherwise.append(ir.negated(holds))
            clauses.lower(exemption.lines)
