"""Connects rules to the actions and values they are about, once, at compile time."""

from rulewright.dsl.diagnostics import Mistake

from .. import ir
from ..elaborate import elaborate
from ..ir.walk import Node, nodes, rewrite_all
from ..model import ActionDef, Field, Program, ValueDef, types
from ..model.types import Tag
from .actions import wire_action, wire_reentry
from .checkpoints import wire_checkpoints
from .order import rank_rules
from .scores import wire_scores
from .undoing import wire_undoing
from .values import FieldReads, wire_value

# The core library's actions that the runtime and the example runner start from.
_ENTRIES = {"start": "open", "example_setup": "prepare", "example_play": "scenario play"}
_LOOKS = ("symbol", "colour", "image")


def wire(program: Program) -> None:
    ranks = rank_rules(program)
    _check_overrides(program)
    program.report.raise_errors()
    elaborate(program)
    program.report.raise_errors()
    targets: list[ActionDef | ValueDef | Field] = [*program.actions, *program.values, *program.fields]
    for target in targets:
        target.clauses.sort(key=lambda clause: ranks[clause.rule])
    wire_scores(program)
    _wire_actions(program)
    for value in program.values:
        wire_value(program, value)
    _add_entries(program)
    resolve = FieldReads(program)
    for routine in program.routines:
        routine.body = rewrite_all(routine.body, resolve)
    for watcher in program.watchers:
        (watcher.watched,) = rewrite_all((watcher.watched,), resolve)
    wire_checkpoints(
        program, sorted(program.watchers, key=lambda watcher: (watcher.priority, ranks[watcher.rule]))
    )
    wire_undoing(program)


def _check_overrides(program: Program) -> None:
    for action in program.actions:
        forbidding = {clause.rule for clause in action.clauses if clause.stage == "cannot"}
        for clause in action.clauses:
            rule = clause.despite
            if rule is not None and rule not in forbidding and rule.decl.unit is rule.home and rule.lines:
                message = f'The rule "{rule.name}" doesn\'t forbid this action.'
                program.report.add(
                    Mistake("clause", message, clause.routine.span, "", [("It is here.", rule.decl.span)])
                )


def _wire_actions(program: Program) -> None:
    # With no campaign, the core library's own concern with a scenario's end and start comes to nothing.
    has_campaign = bool(program.kind("Campaign").all_thing_defs())
    actions = [
        action for action in program.actions if has_campaign or action.decl.unit is not program.units[0]
    ]
    roots: list[Node] = [statement for routine in program.routines for statement in routine.body]
    for action in actions:
        roots += [
            *action.body,
            *action.requires,
            *action.costs,
            *action.cleanup,
            *filter(None, [action.told]),
        ]
    found = list(nodes(roots))
    endings = (node.ending for node in found if isinstance(node, ir.Raise))
    ended = {ending.value for ending in endings if isinstance(ending, ir.Const)}
    ended |= {"scenario"} if program.core_action("scenario").clauses else set()
    read = {node.field for node in found if isinstance(node, ir.Read)}
    queries = (node.source for node in found if isinstance(node, ir.Query))
    searched = {source.field for source in queries if isinstance(source, ir.Read)}
    for action in program.actions:
        if action.running not in searched:
            # Rules ask only whether it is running, so its parts need not be recorded.
            action.running.type = types.list_of(types.RECORD)
        wire_action(program, action, action.key in ended, action.running in read)
    if has_campaign:
        campaign = program.core_action("campaign")
        _add_reentry(program, campaign, campaign.key in ended, campaign.running in read)


def _add_reentry(program: Program, campaign: ActionDef, is_ended: bool, is_tracked: bool) -> None:
    """How a save enters a campaign between two scenarios."""
    actor, onward = campaign.routine.actor, program.core_action("going on").routine
    assert actor is not None
    start = ir.Local(onward.params[0].type, "next")
    entry = program.add_routine("reenter campaign", "", campaign.decl, (*campaign.routine.params, start))
    rest = (ir.Call(entry.span, onward, actor, (start,)),)
    entry.actor = None
    entry.body = (
        ir.Assign(entry.span, actor, ir.NOBODY),
        *wire_reentry(program, campaign, is_ended, is_tracked, rest),
    )
    program.entries[entry.name] = entry


def _add_entries(program: Program) -> None:
    for name, start in _ENTRIES.items():
        if name == "start" or program.with_checks:
            action = program.core_action(start)
            params = tuple(ir.Local(param.type, param.name) for param in action.routine.params)
            entry = program.add_routine(name, "", action.decl, params)
            entry.actor = None
            entry.body = (ir.Call(entry.span, action.routine, ir.NOBODY, params),)
            program.entries[name] = entry
    for field in list(program.fields):
        in_view = "shown" in field.flags or (field.name in _LOOKS and field.decl.unit is program.units[0])
        # A table names the ground by these.
        in_view |= (
            field.kind is program.kind("Space")
            and field.type == types.TRUTH
            and field.flags == {"computed"}
            and "internal" not in field.options
        )
        if in_view and field.type.tag is not Tag.PILE and (field.clauses or field.is_routine):
            program.shown.append((field, _reader(program, field)))


def _reader(program: Program, field: Field) -> ir.Routine:
    """Lets a view show a field as the rules see it."""
    params = (ir.Local(types.thing(field.kind), "holder"),) if field.kind else ()
    routine = program.add_routine(f"shown {field.name}", f"`{field.name}`", field.decl, params, field.type)
    routine.body = (
        ir.Return(routine.span, ir.Read(field.type, field, params[0] if params else None, routine.actor)),
    )
    return routine
