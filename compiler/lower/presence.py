"""Where a thing must be for its own rule to apply: in play, unless the rule's condition says where."""

from .. import ir
from ..ir.walk import bare, substitute


def where_it_applies(test: ir.Expr, this: ir.Expr, in_play: ir.Expr, name: ir.Expr | None) -> ir.Expr | None:
    """The condition, with `in_play` on each of its ways that names no place. None if none of them does."""
    match test:
        case ir.Prim(op="and"):
            for at, part in enumerate(test.args):
                if placed := where_it_applies(part, this, in_play, name):
                    return ir.all_of([*test.args[:at], placed, *test.args[at + 1 :]])
        case ir.Prim(op="or"):
            ways = [where_it_applies(part, this, in_play, name) for part in test.args]
            if any(ways):
                pairs = zip(ways, test.args, strict=True)
                return ir.any_of([way or ir.all_of([in_play, part]) for way, part in pairs])
        case ir.Prim(op="some", args=(ir.Query(op="where", body=inner),)) | ir.Query(op="any", body=inner):
            return test if where_it_applies(inner, this, in_play, name) == inner else None
        case ir.Apply(routine=ir.Routine(body=(ir.Return(value=ir.Expr() as inner),))) if this in map(
            bare, test.args
        ):
            opened = substitute(inner, dict(zip(test.routine.params, test.args, strict=True)))
            return test if _names_a_place(opened, this) else None
        case ir.Prim(op="in", args=(wanted, ir.Query(op="each", source=ir.Prim(op="contents") as pile))):
            # The thing's own name stands for any copy, and the rule is that of each copy which lies there.
            return ir.test("in", this, pile) if wanted == name else None
        case _ if _names_a_place(test, this):
            return test
    return None


def _names_a_place(test: ir.Expr, this: ir.Expr) -> bool:
    match test:
        case ir.Prim(op="and"):
            return any(_names_a_place(part, this) for part in test.args)
        case ir.Prim(op="==", args=(ir.Prim(op="place", args=(thing,)), _)):
            return bare(thing) == this
        case ir.Prim(op="not", args=(ir.Prim(op="in_play", args=(thing,)),)):
            return bare(thing) == this
        case ir.Prim(op="not", args=(ir.Prim(op="not", args=(inner,)),)):
            return _names_a_place(inner, this)
        case ir.Prim(op="==" | "in", args=(one, other)):
            return (bare(one) == this and _is_from_a_pile(other)) or (
                bare(other) == this and _is_from_a_pile(one)
            )
    return False


def _is_from_a_pile(things: ir.Expr) -> bool:
    match things:
        case ir.Prim(op="contents", args=(place,)):
            return place.type.tag == "pile"
        case ir.Prim(op="first" | "last" | "take" | "join" | "flatten", args=(source, *_)):
            return _is_from_a_pile(source)
        case ir.Query(op="each", body=body):
            return _is_from_a_pile(body)
        case ir.Query(source=source):
            return _is_from_a_pile(source)
    return False
