"""Work done at compile time: folds each routine, and drops whatever nothing reaches or uses."""

from attrs import evolve

from .. import ir
from ..analysis.call_graph import Calls, components, reachable, roots_of
from ..analysis.fields import RUNTIME_FIELDS, written_field
from ..ir.ops import Op
from ..ir.walk import Node, is_prim, locals_in, nodes, rewrite_all, rewrite_statements, statements
from ..model import Field, Program, types
from ..model.types import Tag
from .folding import Folder


def optimise(program: Program, more_roots: list[ir.Routine]) -> Calls:
    """Gives the routines that are left."""
    roots = roots_of(program) + more_roots
    for _ in range(2):
        calls = reachable(roots)
        _mark_changing_fields(program, calls)
        folder = Folder(program, calls)
        for group in components(calls):
            folder.recursive = set(group)
            for routine in group:
                body = _without_impossible_endings(rewrite_all(routine.body, folder.fold))
                routine.body = _tidied(rewrite_all(body, folder.fold), routine)
    calls = reachable(roots)
    unfolded = [field for field in program.fields if field.changes and field.kind is None]
    _mark_changing_fields(program, calls)
    _keep_if_read({field for field in unfolded if not field.changes}, calls)
    _drop_unused_actors(calls)
    return calls


def _mark_changing_fields(program: Program, calls: Calls) -> None:
    written = {written_field(node) for routine in calls for node in statements(routine.body)}
    written |= {program.core_field(name) for name in RUNTIME_FIELDS}
    for field in program.fields:
        by_runtime = field.type.tag is not Tag.PILE and not field.flags.isdisjoint(
            ("hidden", "while in play")
        )
        field.changes = field in written or by_runtime


def _keep_if_read(fields: set[Field], calls: Calls) -> None:
    """These fields of the game lost their last write too late for their reads to be folded."""
    for routine in calls if fields else ():
        for node in nodes(routine.body):
            if isinstance(node, ir.Read) and node.field in fields:
                node.field.changes = True


def _without_impossible_endings(body: ir.Body) -> ir.Body:
    """Forgets each record of an `end` that nothing can set."""
    found = statements(body)
    stores = [node for node in found if isinstance(node, ir.Assign) and node.local.type == types.ENDINGS]
    possible = {node.ending for node in found if isinstance(node, ir.Catch)}
    possible |= {store.local for store in stores if possible.intersection(locals_in([store.value]))}
    impossible = {store.local for store in stores} - possible

    def forgetting(node: Node) -> Node | ir.Body:
        if isinstance(node, ir.Assign) and node.local == ir.NO_ENDING:
            return ()
        return ir.NO_ENDING if isinstance(node, ir.Local) and node in impossible else node

    return rewrite_all(body, forgetting) if impossible else body


def _tidied(body: ir.Body, routine: ir.Routine) -> ir.Body:
    """Drops what follows a `return`, and a test that only picks between yes and no."""

    def tidy(node: Node) -> Node:
        if isinstance(node, ir.If):
            return ir.If(node.span, node.test, _up_to_exit(node.then), _up_to_exit(node.otherwise))
        return node

    body = _up_to_exit(rewrite_statements(body, tidy))
    match body:
        case (
            *before,
            ir.If(span, test, (ir.Return(value=ir.Const(value=bool() as one)),), ()),
            ir.Return(value=ir.Const(value=other)),
        ):
            if one != other:
                opposite = test.args[0] if is_prim(test, Op.NOT) else ir.negated(test)
                return (*before, ir.Return(span, test if one else opposite))
        case (ir.Note(sort=ir.NoteSort.EVENT),) if routine.span.source.name.startswith("std/"):
            return ()
    return body


def _up_to_exit(body: ir.Body) -> ir.Body:
    exits = (
        at for at, statement in enumerate(body) if isinstance(statement, ir.Return | ir.Raise | ir.Break)
    )
    return body[: next(exits, len(body)) + 1]


def _drop_unused_actors(calls: Calls) -> None:
    """A routine takes the actor only if it, or something it calls, looks at it."""
    needing = {routine for routine in calls if routine.fixed_signature or routine.cases}

    def without_spare_actors(node: Node) -> Node:
        if isinstance(node, ir.Call | ir.Apply) and node.routine not in needing:
            return evolve(node, actor=None)
        return node

    for group in components(calls):
        while True:
            unsure = [routine for routine in group if routine not in needing]
            found = [
                each
                for each in unsure
                if each.actor in locals_in(rewrite_all(each.body, without_spare_actors))
            ]
            needing.update(found)
            if not found or len(group) == 1:
                break
    for routine in calls:
        routine.body = rewrite_all(routine.body, without_spare_actors)
        routine.actor = routine.actor if routine in needing else None
