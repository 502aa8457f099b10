"""Records the changes that make up a value's history."""

from ... import ir
from ...ir.ops import Op
from ...ir.walk import contains_chance, nodes
from ...model import Field
from ...model.types import NUMBER, TRUTH, Tag
from ...stages.wired import Wired


class ChangeTracer:
    def __init__(self, program: Wired) -> None:
        self._slots = {field: at for at, field in enumerate(program.fields) if _has_history(field)}
        self._adjusters = {clause.routine for clause in program.clauses() if clause.stage == "when"}

    def around(self, statement: ir.Stmt, routine: ir.Routine) -> tuple[ir.Body, ir.Body]:
        """What comes before the statement, and what after."""

        def traced(method: ir.TraceMethod, *args: ir.Expr) -> ir.Body:
            return (ir.Trace(statement.span, method, args),)

        match statement:
            case ir.Store(field=field, owner=owner, value=value) if field in self._slots:
                if owner is None or not contains_chance(owner):
                    reads = (node for node in nodes([value]) if isinstance(node, ir.Read))
                    is_relative = ir.Const(TRUTH, any(each.field is field for each in reads))
                    about = (ir.number(self._slots[field]), owner or ir.NOBODY, is_relative)
                    return traced(ir.TraceMethod.WILL_STORE, *about), traced(ir.TraceMethod.HAS_STORED)
            case ir.Do(op=Op.RESET, detail=Field() as field) if field in self._slots:
                return (), traced(ir.TraceMethod.HAS_RESET, ir.number(self._slots[field]))
            case ir.Assign(local=part) if routine in self._adjusters and part in routine.params:
                if part.type == NUMBER:
                    return traced(ir.TraceMethod.WILL_ADJUST, part), traced(ir.TraceMethod.HAS_ADJUSTED, part)
        return (), ()


def _has_history(field: Field) -> bool:
    """What a table shows, and the numbers from which that may be worked out."""
    is_public = not (
        field.is_bookkeeping or field.is_hidden or field.is_unlisted or "internal" in field.options
    )
    return is_public and field.type.tag is not Tag.PILE and (field.type == NUMBER or "shown" in field.flags)
