"""Records the entries that a menu leaves out."""

from collections.abc import Iterator

from rulewright.runtime.wording import shapes_in

from ... import ir
from ...ir.ops import Op
from ...ir.walk import assigned_in, bare, conjuncts, free_locals, nodes, substitute
from ...model import Field
from ...model.types import RECORD
from ...stages.lowered import Action
from ...stages.wired import Wired
from .names import as_note


def starts_menu(statement: ir.Stmt) -> ir.Local | None:
    """The list of options, if this statement makes one."""
    match statement:
        case ir.Assign(local=local, value=ir.Prim(op=Op.NEW_LIST)) if local.type.item == RECORD:
            return local
    return None


def ends_menu(statement: ir.Stmt, options: ir.Local) -> bool:
    return isinstance(statement, ir.If) and statement.test == ir.test(Op.SOME, options)


def labels_for(options: ir.Local, body: ir.Body) -> tuple[str, ...]:
    asks = (node for node in nodes(body) if isinstance(node, ir.Ask) and node.options is options)
    return next(asks).site.labels


def lack_of(test: ir.Expr, actions: dict[ir.Routine, Action]) -> tuple[ir.Expr, ...]:
    """The key of the action that the test asks about, if it does; and what it takes to ask again."""
    if isinstance(test, ir.Apply) and (action := actions.get(test.routine)):
        parts = zip((each.name for each in action.spoken_params), test.args, strict=True)
        return (ir.text(action.key), *as_note({"actor": test.actor or ir.NOBODY, **dict(parts)}))
    return (ir.text(""), *as_note({local.name: local for local in free_locals((test,))}))


def withholding(skipped: ir.Body, labels: tuple[str, ...], line: int, lack: tuple[ir.Expr, ...]) -> ir.Body:
    """For each entry of the skipped branch whose label can be worded without entering it."""
    inner = assigned_in(skipped)
    return tuple(
        ir.Trace(
            entry.span,
            ir.TraceMethod.WITHHOLD,
            (ir.number(line), ir.text(label), _later(ir.record(*values)), *lack),
        )
        for entry, label, values in _entries(skipped, labels, {})
        if inner.isdisjoint(free_locals(values))
    )


def ever_allowed(test: ir.Expr, actions: dict[ir.Routine, Action], program: Wired) -> ir.Expr:
    """False where the action requires a computed field of a part, and that thing's is simply `no`.

    So a card that has no use of its own isn't listed as one that can't be used just now.
    """
    action = actions.get(test.routine) if isinstance(test, ir.Apply) else None
    if action is None or not isinstance(test, ir.Apply):
        return ir.YES
    args, tests = dict[ir.Expr, ir.Expr](zip(action.spoken_params, test.args, strict=True)), list[ir.Expr]()
    for need in (each for required in action.requires for each in conjuncts(required)):
        if isinstance(need, ir.Read) and need.owner and (arg := args.get(bare(need.owner))):
            if never := _never_true(need.field, program):
                things = ir.Const(need.owner.type.of.list_type, never)
                tests.append(ir.negated(ir.test(Op.IN, arg, things)))
    return ir.all_of(tests)


def _never_true(field: Field, program: Wired) -> tuple[int, ...]:
    dispatcher = program.declared.dispatchers.get(field)
    cases = program.cases.get(dispatcher, {}) if dispatcher and not program.modifiers[field] else {}
    return tuple(
        thing_def.number + copy
        for thing_def, routine in cases.items()
        if all(each.value == ir.NO for each in nodes(program.bodies[routine]) if isinstance(each, ir.Return))
        for copy in range(thing_def.copies)
    )


def _entries(
    body: ir.Body, labels: tuple[str, ...], named: dict[ir.Local, ir.Expr]
) -> Iterator[tuple[ir.Stmt, str, tuple[ir.Expr, ...]]]:
    for statement in body:
        match statement:
            case ir.Assign(local=local, value=value):
                named = named | {local: substitute(value, named)}
            case ir.If():
                yield from _entries((*statement.then, *statement.otherwise), labels, named)
            case ir.Do(op=Op.APPEND, args=(_, ir.Prim(args=(ir.Const(value=number), *values)))):
                shown = values[: len(shapes_in(labels[number]))]
                yield statement, labels[number], tuple(substitute(value, named) for value in shown)


def _later(value: ir.Expr) -> ir.Expr:
    return ir.Prim(value.type, Op.LATER, (value,))
