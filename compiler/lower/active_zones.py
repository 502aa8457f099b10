"""Decides where a thing must be for its own rule to apply: in play, or where the condition says."""

from collections.abc import Mapping

from .. import ir
from ..ir.ops import Op
from ..ir.walk import bare, substitute
from ..model.types import Tag


def where_it_applies(
    test: ir.Expr, this: ir.Expr, in_play: ir.Expr, name: ir.Expr | None, bodies: Mapping[ir.Routine, ir.Body]
) -> ir.Expr | None:
    """The condition, with `in_play` on each of its ways that names no place. None if none of them does."""
    match test:
        case ir.Prim(op=Op.AND):
            for at, part in enumerate(test.args):
                if placed := where_it_applies(part, this, in_play, name, bodies):
                    return ir.all_of([*test.args[:at], placed, *test.args[at + 1 :]])
        case ir.Prim(op=Op.OR):
            ways = [where_it_applies(part, this, in_play, name, bodies) for part in test.args]
            if any(ways):
                pairs = zip(ways, test.args, strict=True)
                return ir.any_of([way or ir.all_of([in_play, part]) for way, part in pairs])
        case ir.Prim(op=Op.SOME, args=(ir.Query(op=Op.WHERE, body=inner),)) | ir.Query(op=Op.ANY, body=inner):
            return test if where_it_applies(inner, this, in_play, name, bodies) == inner else None
        case ir.Apply(routine=routine) if this in map(bare, test.args):
            match bodies[routine]:
                case (ir.Return(value=ir.Expr() as inner),):
                    opened = substitute(inner, dict(zip(routine.params, test.args, strict=True)))
                    return test if _names_a_place(opened, this) else None
        case ir.Prim(op=Op.IN, args=(wanted, ir.Query(op=Op.EACH, source=ir.Prim(op=Op.CONTENTS) as pile))):
            # The thing's own name stands for any copy, and the rule is that of each copy which lies there.
            return ir.test(Op.IN, this, pile) if wanted == name else None
        case _ if _names_a_place(test, this):
            return test
    return None


def _names_a_place(test: ir.Expr, this: ir.Expr) -> bool:
    match test:
        case ir.Prim(op=Op.AND):
            return any(_names_a_place(part, this) for part in test.args)
        case ir.Prim(op=Op.EQ, args=(ir.Prim(op=Op.PLACE, args=(thing,)), _)):
            return bare(thing) == this
        case ir.Prim(op=Op.NOT, args=(ir.Prim(op=Op.IN_PLAY, args=(thing,)),)):
            return bare(thing) == this
        case ir.Prim(op=Op.NOT, args=(ir.Prim(op=Op.NOT, args=(inner,)),)):
            return _names_a_place(inner, this)
        case ir.Prim(op=Op.EQ | Op.IN, args=(one, other)):
            return (bare(one) == this and _is_from_a_pile(other)) or (
                bare(other) == this and _is_from_a_pile(one)
            )
    return False


def _is_from_a_pile(things: ir.Expr) -> bool:
    match things:
        case ir.Prim(op=Op.CONTENTS, args=(place,)):
            return place.type.tag is Tag.PILE
        case ir.Prim(op=Op.FIRST | Op.LAST | Op.TAKE | Op.JOIN | Op.FLATTEN, args=(source, *_)):
            return _is_from_a_pile(source)
        case ir.Query(op=Op.EACH, body=body):
            return _is_from_a_pile(body)
        case ir.Query(source=source):
            return _is_from_a_pile(source)
    return False
