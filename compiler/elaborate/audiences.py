"""Follows who has been shown each hidden field. That lasts until the field is next set."""

from attrs import evolve

from rulewright.dsl.source import Span

from .. import ir
from ..ir import read
from ..ir.ops import Op
from ..ir.walk import Node
from ..model import Field
from ..model.types import TEXT
from ..stages.declarations import bookkeeping
from ..stages.lowered import Lowered
from .blocks import Blocks


def follow_audiences(program: Lowered, blocks: Blocks) -> None:
    for _, showing in blocks.each(ir.Do):
        if showing.op is Op.SHOW_FIELD and showing.args[0].field not in program.audiences:
            _add_audience(program, showing.args[0].field)

    def spelt_out(node: Node) -> Node | ir.Body:
        match node:
            case ir.Do(op=Op.SHOW_FIELD, args=(ir.Read() as value, seats)):
                return _showing(program.audiences[value.field], value, seats, node.span)
            case ir.Prim(op=Op.FIELD_KNOWN, args=(ir.Read() as value, player)):
                return _is_known(program.audiences.get(value.field), value, player)
            case ir.Store(field=field) if field in program.audiences:
                naming, owner = _named(node.owner, node.span)
                return (
                    *naming,
                    ir.cleared(node.span, program.audiences[field], owner),
                    evolve(node, owner=owner),
                )
        return node

    def is_affected(node: ir.Store | ir.Prim | ir.Do) -> bool:
        if isinstance(node, ir.Store):
            return node.field in program.audiences
        return node.op is Op.FIELD_KNOWN or node.op is Op.SHOW_FIELD

    for routine in blocks.holding(is_affected, ir.Store, ir.Prim, ir.Do):
        blocks.rewrite(routine, spelt_out)


def _add_audience(program: Lowered, field: Field) -> None:
    """It is kept, shared and reset just as the field is."""
    seats = program.declared.kind("Player").list_type
    audience = bookkeeping(f"{field.name} shown to", field.decl, seats)
    audience.kind, audience.most_items = field.kind, program.declared.players.stop
    audience.flags |= field.flags & {"lasting", "shared"}
    audience.saved_as = audience.name if "lasting" in field.flags else ""
    program.fields.append(audience)
    program.audiences[field] = audience
    for action in program.actions:
        action.scoped += (audience,) * (field in action.scoped)


def _named(owner: ir.Expr | None, span: Span) -> tuple[ir.Body, ir.Expr | None]:
    return ir.named(span, "holder", owner) if owner else ((), None)


def _showing(audience: Field, value: ir.Read, seats: ir.Expr, span: Span) -> ir.Body:
    naming, owner = _named(value.owner, span)
    if not isinstance(seats, ir.Const):
        joined = ir.Prim(seats.type, Op.JOIN, (read(audience, owner), seats))
        return (*naming, ir.Store(span, audience, owner, ir.Prim(seats.type, Op.UNIQUE, (joined,))))
    # It is told as well, since it may be set again before anybody gets to look.
    field, name = value.field, ir.literal(value.field.name)
    opening = "{name} is at" if field.is_position else f"{{name}}'s {name}:" if owner else f"The {name}:"
    told = ir.Wording(TEXT, f"{opening} {value.type.gap}", (*filter(None, [owner]), read(field, owner)))
    return (*naming, ir.Note(span, ir.NoteSort.TOLD, told), ir.Store(span, audience, owner, seats))


def _is_known(audience: Field | None, value: ir.Read, player: ir.Expr) -> ir.Expr:
    field, owner = value.field, value.owner
    ways: list[ir.Expr] = [read(field.unless, owner)] if field.unless else []
    ways += [ir.test(Op.PRIVY, owner, player)] if owner and "secret" in field.flags else []
    ways += [ir.test(Op.IN, player, read(audience, owner))] if audience else []
    return ir.any_of(ways)
