"""Wires `change` rules to values and fields, which are computed on read through fixed stages."""

from .. import ir
from ..ir.ops import Op
from ..ir.walk import N, Node, rewrite_all
from ..model import Field, types
from ..stages.lowered import Clause
from ..stages.signatures import ValueDef
from ..stages.wired import Wired

_PRIMITIVES = {"space": Op.SPACE, "column": Op.COLUMN, "row": Op.ROW, "board": Op.BOARD_OF, "ends": Op.ENDS}
_STAGES = ("set", "add", "multiply", "limit")


def wire_value(program: Wired, value: ValueDef) -> None:
    routine = value.routine
    if program.modifiers[value]:
        base = program.add_routine(
            f"base {routine.name}", routine.title, value.decl, routine.params, routine.result
        )
        base.actor, program.bodies[base] = routine.actor, program.bodies[routine]
        assert routine.result is not None
        program.bodies[routine] = _modified(
            routine, ir.Apply(routine.result, base, routine.actor, routine.params), program.modifiers[value]
        )


class FieldReads:
    """What it takes to read each field. Making this adds a routine for each one that has modifiers."""

    def __init__(self, program: Wired, leaner: dict[Field, Field]) -> None:
        self.declared, self.leaner = program.declared, leaner
        self.modified: dict[Field, ir.Routine] = {}
        self.modified_values = {each.routine for each in program.declared.values if program.modifiers[each]}
        for field in list(program.fields):
            if program.modifiers[field]:
                params = (ir.Local(types.thing(field.kind), "holder"),) if field.kind else ()
                routine = program.add_routine(
                    f"modified {field.name}", f"`{field.name}`", field.decl, params, field.type
                )
                base = ir.Read(field.type, field, params[0] if params else None, routine.actor, raw=True)
                program.bodies[routine] = _modified(routine, base, program.modifiers[field])
                self.modified[field] = routine


def with_reads_resolved(reads: FieldReads, _: object, roots: tuple[N, ...]) -> tuple[N, ...]:
    """Rewrites each `Read` into what it takes: a look-up, a computation, or either with modifiers."""
    declared = reads.declared
    nobody = ir.Const(declared.kind("Thing").optional_type, 0)

    def resolved(node: Node) -> Node:
        if isinstance(node, ir.Store):
            return ir.Store(node.span, node.field, _holder(node.field, node.owner), node.value)
        if isinstance(node, ir.Prim) and node.op is Op.IS_MODIFIED:
            return ir.Const(node.type, getattr(node.args[0], "routine", None) in reads.modified_values)
        if not isinstance(node, ir.Read):
            return node
        field, actor = reads.leaner.get(node.field, node.field), node.actor or nobody
        owners = (node.owner,) if node.owner else ()
        if field in reads.modified and not node.raw:
            return ir.Apply(node.type, reads.modified[field], actor, owners)
        if field.is_routine:
            return ir.Apply(node.type, declared.dispatchers[field], actor, owners)
        if field.primitive:
            return ir.Prim(node.type, _PRIMITIVES[field.primitive], owners)
        return ir.Read(node.type, field, _holder(field, node.owner), raw=True)

    return rewrite_all(roots, resolved)


def _holder(field: Field, owner: ir.Expr | None) -> ir.Expr | None:
    """The first copy holds a `shared` field for all of them."""
    return ir.Prim(owner.type, Op.FIRST_COPY, (owner,)) if owner and "shared" in field.flags else owner


def _modified(routine: ir.Routine, base: ir.Expr, clauses: tuple[Clause, ...]) -> ir.Body:
    value = ir.Local(base.type, "value")
    steps = [
        ir.Apply(base.type, clause.routine, routine.actor, (*routine.params, value))
        for clause in sorted(clauses, key=lambda clause: _STAGES.index(clause.stage))
    ]
    return (
        *(ir.Assign(routine.span, value, step) for step in (base, *steps)),
        ir.Return(routine.span, value),
    )
