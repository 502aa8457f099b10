"""Which fields the rules and the runtime write."""

from .. import ir
from ..ir.signatures import State
from ..ir.walk import Node
from ..model import Field

RUNTIME_FIELDS = ("controller", "score", "team", "scenario", "verdict")


def written_field(node: Node) -> Field | None:
    match node:
        case ir.Store(field=field):
            return field
        case ir.Do(op=op, detail=Field() as field) if State.FIELDS in op.writes:
            return field
    return None
