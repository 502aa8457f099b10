"""Reads every block against the declared phrases, and gives it in the intermediate form."""

from attrs import evolve

from rulewright.dsl.accessors import no_block, no_rows
from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.tree import Line

from .. import ir
from ..ir.walk import contains
from ..model import ActionDef, Exemption, Program, Rule, ThingDef, ValueDef, types
from ..phrases.reader import read_statement
from ..phrases.scope import scope_of
from .clauses import Clauses, OwnedClauses
from .commands import lower_call
from .constants import Constants
from .context import Context
from .examples import lower_check, lower_example
from .guards import judge_guards
from .legends import lower_legends, prepare_legends
from .quotas import quota_in
from .settings import Settings, prepare_fields
from .statements import context_for, lower_block, lower_result
from .tables import lower_table
from .texts import wording_in


def lower(program: Program) -> None:
    attempt, pending = program.report.attempt, program.pending
    rules = list(program.rules)
    prepare_fields(program)
    prepare_legends(program)
    constants = Constants(program)
    Settings(program, constants).lower()
    judge_guards(program, constants)
    for table in pending.tables:
        lower_table(program, table, constants.in_cell)
    lower_legends(program)
    for value in (value for value in program.values if program.reads(value.body_decl)):
        with attempt():
            _lower_value(program, value)
    for action in (action for action in program.actions if program.reads(action.body_decl)):
        with attempt():
            _lower_action(program, action)
    for rule in rules:
        if program.reads(rule.decl) or any(program.reads(each.decl) for each in rule.exemptions):
            _lower_rule(program, rule)
    for decl in filter(program.reads, pending.checks if program.with_checks else ()):
        with attempt():
            lower_check(program, decl)
    for decl in filter(program.reads, pending.examples if program.with_examples else ()):
        with attempt():
            lower_example(program, decl)


def _lower_value(program: Program, value: ValueDef) -> None:
    if not value.from_table:
        routine = value.routine
        no_rows(value.body_decl.line)
        context = context_for(
            routine, value.body_decl, scope_of(program, value.body_decl, routine.actor), pure=True
        )
        routine.body = lower_result(value.body_decl.line, context)


def _lower_action(program: Program, action: ActionDef) -> None:
    routine, line = action.routine, action.body_decl.line
    context = evolve(
        context_for(routine, action.body_decl, scope_of(program, action.body_decl, routine.actor)),
        action=action,
    )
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
    if (
        lines
        and routine.result
        and not contains(action.body, ir.Return)
        and program.report.abandoned == abandoned
    ):
        program.report.add(
            Mistake("missing", "This never gives its result.", line.span, "Add a `give ...` line.")
        )
    quota = quota_in(action.options, context, line.span)
    action.requires.append(quota.remains)
    action.costs += quota.use
    if "told as" in action.options:
        action.told = wording_in(action.options["told as"], context, line.span)


def _lower_condition(action: ActionDef, line: Line, context: Context) -> None:
    no_block(line)
    looking = context.reading_only()
    if line.starts("requires"):
        action.requires.append(looking.condition(line.run[1:], line.span))
        return
    payment = looking.checked(read_statement(line.run[1:], context.scope, line.span).value, line.run)
    if not isinstance(payment, ir.Invoke):
        hint = "Declare an action for the payment, with a `requires` line that says when it can be paid."
        raise Mistake("phrase", "`costs` takes one of the game's actions.", line.span, hint)
    action.requires.append(ir.Apply(types.TRUTH, payment.action.allowed, context.scope.actor, payment.args))
    action.costs += lower_call(payment, line, context)


def _lower_rule(program: Program, rule: Rule) -> None:
    owner = rule.owner
    title = f'rule "{rule.name}"' if rule.named else f'a rule of "{rule.name}"'
    title += f' of "{owner.name}"' if rule.named and isinstance(owner, ThingDef) else ""
    holder = ir.Local(
        types.thing(owner.kind if isinstance(owner, ThingDef) else owner or program.kind("Thing")), "this"
    )
    # A later pack's exemption comes first, and the rule's own lines apply where none does.
    otherwise: list[ir.Expr] = []
    for exemption in [*reversed(rule.exemptions), Exemption(rule.decl, {}, rule.lines)]:
        context = Context(scope_of(program, exemption.decl), exemption.decl, rule.name, title, lower_block)
        with program.report.attempt():
            clauses = Clauses(rule, context) if owner is None else OwnedClauses(rule, context, owner, holder)
            holds = ir.all_of(clauses.conditions(exemption.conditions, clauses.context))
            clauses.in_force = ir.all_of([*otherwise, holds])
            otherwise.append(ir.negated(holds))
            clauses.lower(exemption.lines)
