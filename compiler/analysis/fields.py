"""Which fields the rules and the runtime write."""

from .. import ir
from ..ir.code import Code
from ..ir.signatures import State
from ..ir.walk import Node, statements
from ..memo import per_object
from ..model import Field

RUNTIME_FIELDS = ("controller", "score", "team", "scenario", "verdict")


def written_field(node: Node) -> Field | None:
    match node:
        case ir.Store(field=field):
            return field
        case ir.Do(op=op, detail=Field() as field) if State.FIELDS in op.writes:
            return field
    return None


def written_in(code: Code) -> set[Field]:
    return set(filter(None, map(written_field, (*code.of_class(ir.Store), *code.of_class(ir.Do)))))


@per_object
def written_by(body: ir.Body) -> list[Field]:
    return list(filter(None, map(written_field, statements(body))))
