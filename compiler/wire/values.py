"""Values are computed on read, through their modifiers in fixed stages."""

from .. import ir
from ..ir.ops import Op
from ..ir.walk import Node
from ..model import Clause, Field, Program, ValueDef, types

_PRIMITIVES = {"space": Op.SPACE, "column": Op.COLUMN, "row": Op.ROW}
_STAGES = ("set", "add", "multiply", "limit")


def wire_value(program: Program, value: ValueDef) -> None:
    routine = value.routine
    if value.clauses:
        base = program.add_routine(
            f"base {routine.name}", routine.title, value.decl, routine.params, routine.result
        )
        base.actor, base.body = routine.actor, routine.body
        assert routine.result is not None
        routine.body = _modified(
            routine, ir.Apply(routine.result, base, routine.actor, routine.params), value.clauses
        )


class FieldReads:
    """Rewrites each `Read` into what it takes: a look-up, a computation, or either with modifiers."""

    def __init__(self, program: Program) -> None:
        self._nobody = ir.Const(program.new_actor().type, 0)
        self._modified: dict[Field, ir.Routine] = {}
        for field in list(program.fields):
            if field.clauses:
                params = (ir.Local(types.thing(field.kind), "holder"),) if field.kind else ()
                routine = program.add_routine(
                    f"modified {field.name}", f"`{field.name}`", field.decl, params, field.type
                )
                base = ir.Read(field.type, field, params[0] if params else None, routine.actor, raw=True)
                routine.body = _modified(routine, base, field.clauses)
                self._modified[field] = routine

    def __call__(self, node: Node) -> Node:
        if isinstance(node, ir.Store):
            return ir.Store(node.span, node.field, _holder(node.field, node.owner), node.value)
        if not isinstance(node, ir.Read):
            return node
        field, actor = node.field, node.actor or self._nobody
        owners = (node.owner,) if node.owner else ()
        if field in self._modified and not node.raw:
            return ir.Apply(node.type, self._modified[field], actor, owners)
        if field.routine is not None:
            return ir.Apply(node.type, field.routine, actor, owners)
        if field.primitive:
            return ir.Prim(node.type, _PRIMITIVES[field.primitive], owners)
        return ir.Read(node.type, field, _holder(field, node.owner), raw=True)


def _holder(field: Field, owner: ir.Expr | None) -> ir.Expr | None:
    """The first copy holds a `shared` field for all of them."""
    return ir.Prim(owner.type, Op.DESIGN, (owner,)) if owner and "shared" in field.flags else owner


def _modified(routine: ir.Routine, base: ir.Expr, clauses: list[Clause]) -> ir.Body:
    value = ir.Local(base.type, "value")
    steps = [
        ir.Apply(base.type, clause.routine, routine.actor, (*routine.params, value))
        for clause in sorted(clauses, key=lambda clause: _STAGES.index(clause.stage))
    ]
    return (
        *(ir.Assign(routine.span, value, step) for step in (base, *steps)),
        ir.Return(routine.span, value),
    )
