"""The main optimiser: runs constant folding over each routine, and removes dead code and unused actors."""

from itertools import count

from attrs import evolve

from .. import ir
from ..analysis.call_graph import components
from ..analysis.fields import RUNTIME_FIELDS, written_in
from ..ir.code import Code
from ..ir.walk import Node, locals_in, opposite, rewrite_all, rewrite_statements, statements
from ..memo import memoised
from ..model import Field, types
from ..model.types import Tag
from ..stages.wired import Wired
from .folding import ConstantFolder, Known

_EXITS = (ir.Return, ir.Raise, ir.Break)


def optimise(program: Wired, code: Code, roots: list[ir.Routine]) -> Code:
    """Gives the code that the roots still lead to."""
    for _ in range(2):
        known = Known(program, code, _changing_fields(program, code))
        folded = memoised(_folded, known)
        for group in components(code.calls):
            known.recursive.clear()
            known.recursive.update(group)
            for routine in group:
                known.bodies[routine] = folded(routine, code[routine])
        code = code.replacing(known.bodies).from_roots(roots)
    # These fields of the game lost their last write too late for their reads to be folded.
    unfolded = {field for field in known.changing if field.kind is None}
    unfolded &= {read.field for read in code.of_class(ir.Read)}
    return _without_unused_actors(evolve(code, changing=_changing_fields(program, code) | unfolded))


def _folded(known: Known, routine: ir.Routine, body: ir.Body) -> ir.Body:
    fold = ConstantFolder(known).fold
    once = _without_impossible_endings(rewrite_all(body, fold))
    return _tidied(once if once is body else rewrite_all(once, fold), routine)


def _changing_fields(program: Wired, code: Code) -> frozenset[Field]:
    written = written_in(code) | program.set_elsewhere
    written |= {program.declared.core_field(name) for name in RUNTIME_FIELDS}
    if any(each.owners for each in program.declared.thing_defs):
        # Only a field that is in the state tells copies apart.
        written.add(program.declared.core_field("owner"))
    by_runtime = ("hidden", "while in play")
    return frozenset(
        field
        for field in program.fields
        if field in written or (field.type.tag is not Tag.PILE and not field.flags.isdisjoint(by_runtime))
    )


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
            then, otherwise = _up_to_exit(node.then), _up_to_exit(node.otherwise)
            if then is not node.then or otherwise is not node.otherwise:
                return ir.If(node.span, node.test, then, otherwise)
        return node

    body = _up_to_exit(rewrite_statements(body, tidy))
    match body:
        case (
            *before,
            ir.If(span, test, (ir.Return(value=ir.Const(value=bool() as one)),), ()),
            ir.Return(value=ir.Const(value=other)),
        ):
            if one != other:
                return (*before, ir.Return(span, test if one else opposite(test)))
        case (ir.Note(sort=ir.NoteSort.EVENT),) if routine.span.source.name.startswith("std/"):
            return ()
    return body


def _up_to_exit(body: ir.Body) -> ir.Body:
    for at, statement in enumerate(body[:-1]):
        if statement.__class__ in _EXITS:
            return body[: at + 1]
    return body


def _without_unused_actors(code: Code) -> Code:
    """A routine takes the actor only if it, or something it calls, looks at it."""
    needing = {routine for routine in code if routine.fixed_signature or code.cases(routine)}

    uses_its_actor = memoised(_uses_its_actor, needing)
    for group in components(code.calls):
        for turn in count():
            unsure = [routine for routine in group if routine not in needing]
            found = [each for each in unsure if uses_its_actor((each, turn), code[each])]
            needing.update(found)
            if not found or len(group) == 1:
                break
    return evolve(code.each(_without_spare_actors, needing), actorless=frozenset(code) - needing)


def _uses_its_actor(needing: set[ir.Routine], key: tuple[ir.Routine, int], body: ir.Body) -> bool:
    return key[0].actor in locals_in(_without_spare_actors(needing, key[0], body))


def _without_spare_actors(needing: set[ir.Routine], _: ir.Routine, body: ir.Body) -> ir.Body:
    def spared(node: Node) -> Node:
        if isinstance(node, ir.Call | ir.Apply) and node.routine not in needing:
            return evolve(node, actor=None)
        return node

    return rewrite_all(body, spared)
