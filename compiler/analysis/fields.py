"""Which fields the rules and the runtime write, and what each starts as."""

from typing import Any

from .. import ir
from ..ir.signatures import State
from ..ir.walk import Node
from ..model import Field, Program

RUNTIME_FIELDS = ("controller", "score", "team", "scenario", "verdict")


def written_field(node: Node) -> Field | None:
    match node:
        case ir.Store(field=field):
            return field
        case ir.Do(op=op, detail=Field() as field) if State.FIELDS in op.writes:
            return field
    return None


def start_value(program: Program, field: Field, thing: int) -> Any:
    if thing in field.start or thing >= program.kind("Space").first:
        return field.start.get(thing, field.default)
    return field.start.get(program.thing_def_of(thing).number, field.default)
