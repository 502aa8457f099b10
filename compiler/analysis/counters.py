"""Finds the number fields that change only by small steps, and so need no check for overflow."""

from .. import ir
from ..ir.code import Code
from ..ir.ops import Op
from ..model import Field
from ..model.types import NUMBER
from ..stages.wired import Wired

SMALL_STEP = 1_000


def counters_in(program: Wired, code: Code) -> set[Field]:
    scoped = {field for action in program.actions for field in action.scoped}
    # A save gives each lasting field its value, which could be anything.
    given: dict[Field, list[ir.Expr]] = {
        field: [*map(ir.number, program.starts.all_of(field))]
        for field in program.fields
        if field.type == NUMBER
        and field in code.changing
        and ("lasting" not in field.flags or field in scoped)
    }
    for store in code.of_class(ir.Store):
        if store.field in given:
            given[store.field].append(store.value)
    small = {field for field, values in given.items() if all(_is_small(each, set()) for each in values)}

    def counts(field: Field, value: ir.Expr) -> bool:
        match value:
            case ir.Prim(op=Op.ADD | Op.SUBTRACT, args=(ir.Read() as before, step)):
                return before.field is field and _is_small(step, small)
        return _is_small(value, small)

    return {field for field, values in given.items() if all(counts(field, each) for each in values)}


def _is_small(value: ir.Expr, fields: set[Field]) -> bool:
    match value:
        case ir.Const(value=number):
            return isinstance(number, int) and abs(number) <= SMALL_STEP
        case ir.Prim(op=Op.RANDOM_NUMBER, args=args):
            return all(_is_small(each, fields) for each in args)
    return isinstance(value, ir.Read) and value.field in fields
