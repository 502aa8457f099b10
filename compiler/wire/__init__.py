"""Connects rules to the actions and values they are about, once, at compile time."""

from .. import ir
from ..ir.walk import Node as Node
from ..ir.walk import nodes
from ..memo import memoised, per_object
from ..model import Field, Rule, types
from ..model.types import Tag
from ..stages.declarations import bookkeeping
from ..stages.lowered import Action, Clause, Lowered
from ..stages.wired import Wired
from .actions import wire_action, wire_reentry
from .checkpoints import wire_checkpoints
from .displays import refuse_telling_displays
from .scores import wire_scores
from .stoppages import Stoppages
from .undoing import wire_undoing
from .values import FieldReads, add_reader, wire_value, with_reads_resolved

# The core library's actions that the runtime and the example runner start from.
_ENTRIES = {"start": "open", "example_setup": "prepare", "example_play": "scenario play"}
_LOOKS = ("symbol", "colour", "image")
_RECORDS = types.list_of(types.RECORD)
_OF_NOTE = (ir.Raise, ir.Read, ir.Query)


def wire(elaborated: Lowered, ranks: dict[Rule, int]) -> Wired:
    """`ranks` has the order in which rules apply."""
    program = Wired(
        **elaborated.parts(), shown_values=[each for each in elaborated.declared.values if each.shown]
    )

    def in_order(clauses: tuple[Clause, ...]) -> tuple[Clause, ...]:
        return tuple(sorted(clauses, key=lambda clause: ranks[clause.rule]))

    for action in program.actions:
        action.clauses = in_order(action.clauses)
    program.modifiers.update({target: in_order(clauses) for target, clauses in program.modifiers.items()})
    wire_scores(program)
    leaner = _wire_actions(program)
    for value in program.declared.values:
        wire_value(program, value)
    _add_entries(program)
    resolved = memoised(with_reads_resolved, FieldReads(program, leaner))
    program.bodies = {routine: resolved(routine, body) for routine, body in program.bodies.items()}
    for watcher in program.watchers:
        (watcher.watched,) = resolved(watcher.holding, (watcher.watched,))
    wire_checkpoints(
        program, sorted(program.watchers, key=lambda watcher: (watcher.priority, ranks[watcher.rule]))
    )
    wire_undoing(program)
    refuse_telling_displays(program)
    return program


def _wire_actions(program: Wired) -> dict[Field, Field]:
    """Gives the fields that stand in for those `running` lists whose records nothing reads."""
    # With no campaign, the core library's own concern with a scenario's end and start comes to nothing.
    has_campaign = bool(program.declared.things_of("Campaign"))
    actions = [
        action
        for action in program.actions
        if has_campaign or action.decl.unit is not program.declared.units[0]
    ]
    bodies: list[tuple[Node, ...]] = [
        *program.bodies.values(),
        *(b for each in actions for b in (each.body, each.costs, each.cleanup, each.requires)),
    ]
    found = nodes(each.told for each in actions if each.told)
    found += nodes(wording for each in actions for _, wording in each.excuses)
    found += [node for body in filter(None, bodies) for node in _of_note_in(body)]
    endings = (node.ending for node in found if isinstance(node, ir.Raise))
    ended = {ending.value for ending in endings if isinstance(ending, ir.Const)}
    ended |= {"scenario"} if program.core_action("scenario").clauses else set()
    read = {node.field for node in found if isinstance(node, ir.Read)}
    queries = (node.source for node in found if isinstance(node, ir.Query))
    searched = {source.field for source in queries if isinstance(source, ir.Read)}
    unsearched = (action.running for action in program.actions if action.running not in searched)
    leaner = {field: bookkeeping(field.name, field.decl, _RECORDS, lasting=True) for field in unsearched}
    read |= {lean for field, lean in leaner.items() if field in read}
    program.fields = [leaner.get(field, field) for field in program.fields]
    wired = memoised(wire_action, program.declared, program.traced, Stoppages(program))
    for action in program.actions:
        action.running = leaner.get(action.running, action.running)
        program.bodies |= wired(action.routine, action.key in ended, action.running in read, *action.parts())
    if has_campaign:
        campaign = program.core_action("campaign")
        _add_reentry(program, campaign, campaign.key in ended, campaign.running in read)
    return leaner


@per_object
def _of_note_in(body: tuple[Node, ...]) -> list[ir.Expr | ir.Stmt]:
    return [node for node in nodes(body) if isinstance(node, _OF_NOTE)]


def _add_reentry(program: Wired, campaign: Action, is_ended: bool, is_tracked: bool) -> None:
    """How a save enters a campaign between two scenarios."""
    actor, onward = campaign.routine.actor, program.core_action("going on").routine
    assert actor is not None
    start = ir.Local(onward.params[0].type, "next")
    entry = program.add_routine("reenter campaign", "", campaign.decl, (*campaign.routine.params, start))
    rest = (ir.Call(entry.span, onward, actor, (start,)),)
    entry.actor = None
    program.bodies[entry] = (
        ir.Assign(entry.span, actor, ir.NOBODY),
        *wire_reentry(program, campaign, is_ended, is_tracked, rest),
    )
    program.entries[entry.name] = entry


def _add_entries(program: Wired) -> None:
    for name, start in _ENTRIES.items():
        if name == "start" or program.with_checks:
            action = program.core_action(start)
            params = tuple(ir.Local(param.type, param.name) for param in action.routine.params)
            entry = program.add_routine(name, "", action.decl, params)
            entry.actor = None
            program.bodies[entry] = (ir.Call(entry.span, action.routine, ir.NOBODY, params),)
            program.entries[name] = entry
    for field in list(program.fields):
        in_view = ("shown" in field.flags and field.type != types.EFFECT) or (
            field.name in _LOOKS and field.decl.unit is program.declared.units[0]
        )
        # A table names the ground by these.
        in_view |= (
            field.kind in [*program.declared.kind("Space").family()]
            and field.type == types.TRUTH
            and field.flags == {"computed"}
            and "internal" not in field.options
        )
        if in_view and field.type.tag is not Tag.PILE and (program.modifiers[field] or field.is_routine):
            program.shown.append((field, _reader(program, field)))


def _reader(program: Wired, field: Field) -> ir.Routine:
    """Lets a view show a field as the rules see it."""
    routine, value = add_reader(program, "shown", field)
    program.bodies[routine] = (ir.Return(routine.span, value),)
    return routine
