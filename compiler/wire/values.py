"""Wires `change` rules to values and fields, which are computed on read through fixed stages."""

from attrs import evolve

from .. import ir
from ..ir.ops import Op
from ..ir.walk import N, Node, is_prim, rewrite_all
from ..model import Field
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
        start = ir.apply(base, routine.params, routine.actor)
        program.bodies[routine] = _modified(routine, start, program.modifiers[value])


def add_reader(program: Wired, name: str, field: Field) -> tuple[ir.Routine, ir.Read]:
    """A routine that is to give the field, and what reads the field there."""
    holder = ir.Local(field.kind.type, "holder") if field.kind else None
    params = (holder,) if holder else ()
    routine = program.add_routine(f"{name} {field.name}", f"`{field.name}`", field.decl, params, field.type)
    return routine, ir.Read(field.type, field, holder, routine.actor)


class FieldReads:
    """What it takes to read each field. Making this adds a routine for each one that has modifiers."""

    def __init__(self, program: Wired, leaner: dict[Field, Field]) -> None:
        self.declared, self.leaner = program.declared, leaner
        self.modified: dict[Field, ir.Routine] = {}
        self.modified_values = {each.routine for each in program.declared.values if program.modifiers[each]}
        for field in list(program.fields):
            if program.modifiers[field]:
                routine, base = add_reader(program, "modified", field)
                program.bodies[routine] = _modified(routine, evolve(base, raw=True), program.modifiers[field])
                self.modified[field] = routine


def with_reads_resolved(reads: FieldReads, _: object, roots: tuple[N, ...]) -> tuple[N, ...]:
    """Rewrites each `Read` into what it takes: a look-up, a computation, or either with modifiers."""
    declared = reads.declared
    nobody = ir.Const(declared.kind("Thing").optional_type, 0)

    def resolved(node: Node) -> Node:
        if isinstance(node, ir.Store):
            return ir.Store(node.span, node.field, _holder(node.field, node.owner), node.value)
        if is_prim(node, Op.IS_MODIFIED):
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
    return ir.derived(Op.FIRST_COPY, owner) if owner and "shared" in field.flags else owner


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
