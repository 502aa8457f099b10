"""Keeps the space of each thing that stands unseen in a hidden field too, like any other secret."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from rulewright.dsl.source import Span

from .. import ir
from ..ir import read
from ..ir.ops import Op
from ..ir.walk import Node, bare, is_a_move, is_prim
from ..model import Field, Kind
from ..model.types import Tag
from ..stages.declarations import bookkeeping
from ..stages.lowered import Lowered
from .blocks import Blocks


def hide_positions(program: Lowered, blocks: Blocks) -> bool:
    """Gives whether any kind hides its space."""
    declared, fields = program.declared, list[Field]()
    for kind in declared.kind("Thing").family():
        if decl := kind.unseen_space:
            field = bookkeeping(f"{kind.name} space", decl, declared.kind("Space").optional_type)
            field.kind, field.flags = kind, field.flags | {"hidden", "position", decl.line.run[-1].key}
            fields.append(field)
    program.fields += fields
    player = declared.kind("Player")
    for routine in list(blocks.found) if fields else ():
        blocks.rewrite(routine, partial(_following, fields, player))
    return bool(fields)


def _following(fields: list[Field], player: Kind, node: Node) -> Node | ir.Body:
    match node:
        case ir.Do(args=(things, place, on_top)) if is_a_move(node) and _overlapping(fields, things):
            span, is_a_space = node.span, place.type.tag is Tag.THING
            moved, there = ir.Local(things.type, "moved"), ir.Local(place.type, "there")
            stores = (
                _for_those(
                    field,
                    moved,
                    span,
                    partial(ir.Store, span, field, value=there if is_a_space else ir.NOBODY),
                )
                for field in _overlapping(fields, things)
            )
            naming = (ir.Assign(span, moved, things), *[ir.Assign(span, there, place)] * is_a_space)
            return (*naming, *stores, evolve(node, args=(moved, there if is_a_space else place, on_top)))
        case ir.Do(op=Op.REVEAL | Op.SHOW, args=(things, *shown_to)) if _overlapping(fields, _meant(things)):
            seats: ir.Expr = ir.Const(player.list_type, tuple(player.numbers))
            seats = ir.Prim(seats.type, Op.LIST, tuple(shown_to)) if shown_to else seats
            showing = (
                _for_those(field, _meant(things), node.span, partial(_showing, field, seats, node.span))
                for field in _overlapping(fields, _meant(things))
            )
            return (node, *showing)
        case ir.Prim(op=Op.KNOWN, args=(thing, seat)):
            one, tests = _meant(thing), list[ir.Expr]([node])
            for field in _overlapping(fields, one):
                assert field.kind is not None
                is_one = ir.all_of([ir.test(Op.IS_A, one, detail=field.kind), _is_placed(field, one)])
                is_known = ir.test(Op.FIELD_KNOWN, read(field, ir.retyped(one, field.kind.type)), seat)
                tests.append(ir.any_of([ir.negated(is_one), is_known]))
            return ir.all_of(tests)
    return node


def _overlapping(fields: list[Field], things: ir.Expr) -> list[Field]:
    of = things.type.item or things.type
    return [each for each in fields if each.kind and of.tag is Tag.THING and of.of.overlaps(each.kind)]


def _meant(things: ir.Expr) -> ir.Expr:
    """To reveal `Runner.space` is to reveal Runner."""
    one = things.args[0] if is_prim(things, Op.ONE_OR_NONE, Op.LIST) and len(things.args) == 1 else things
    return one.args[0] if is_prim(one := bare(one), Op.SPACE) else things


def _is_placed(field: Field, thing: ir.Expr) -> ir.Expr:
    return ir.test(Op.NE, ir.Prim(field.type, Op.SPACE, (thing,)), ir.NOBODY)


def _showing(field: Field, seats: ir.Expr, span: Span, thing: ir.Expr) -> ir.Stmt:
    return ir.If(span, _is_placed(field, thing), (ir.Do(span, Op.SHOW_FIELD, (read(field, thing), seats)),))


def _for_those(field: Field, things: ir.Expr, span: Span, deed: Callable[[ir.Expr], ir.Stmt]) -> ir.Stmt:
    """Does it for the thing, or each of the list, that is of the field's kind."""
    assert field.kind is not None
    if things.type.item is not None:
        item = ir.Local(things.type.item, "piece")
        return ir.ForEach(span, item, things, (_for_those(field, item, span, deed),))
    if things.type.of.is_a(field.kind) and not things.type.optional:
        return deed(things)
    return ir.If(span, ir.test(Op.IS_A, things, detail=field.kind), (deed(things),))
