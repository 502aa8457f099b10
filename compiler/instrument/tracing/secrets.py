"""Records each read of hidden state, so that a trail shows a seat only what it could have worked out."""

from typing import Any

from attrs import evolve

from ... import ir
from ...analysis.call_graph import leading_to
from ...ir import read
from ...ir.code import Code
from ...ir.graphs import reachable
from ...ir.ops import Op
from ...ir.signatures import Trait
from ...ir.walk import Node, is_prim, locals_in, rewrite_children
from ...model import types
from ...model.types import Tag
from ...stages.wired import Wired

_UNSEEN = ("hidden", "secret")


def has_secrets(program: Wired) -> bool:
    return any(not field.flags.isdisjoint(_UNSEEN) for field in program.fields)


def secret_choice_routines(program: Wired) -> set[ir.Routine]:
    """The routines whose choices other seats may not see, because an answer could be kept out of sight."""
    if any("secret" in field.flags and not field.is_hidden for field in program.fields):
        return set(program.bodies)
    code = program.code(program.bodies)
    hiding = leading_to(code, _hides)
    return set(reachable(hiding, lambda routine: (each for each in code.calls[routine] if each.result)))


def _hides(node: Node) -> bool:
    is_shown_to_one = isinstance(node, ir.Do) and node.op is Op.SHOW
    return is_shown_to_one or (isinstance(node, ir.Store) and "hidden" in node.field.flags)


def trace_hidden_reads(program: Wired, code: Code, held: set[ir.Local]) -> Code:
    """Runs after the optimiser, which would not see through these. The `held` names may hold a secret."""
    unseen = program.declared.hideable_kinds

    figures = [each.kind.type for each in program.fields if each.is_position and each.kind]

    def may_be_unknown(value: ir.Expr) -> bool:
        held = value.type.item or value.type
        return held.tag is Tag.THING and any(types.overlap(held, types.thing(kind)) for kind in unseen)

    def watched(node: Node) -> Any:
        match node:
            case ir.Trace() | ir.Note() | ir.Ask():
                return node
            case ir.If() if not held.isdisjoint(locals_in([node.test])):
                inner = rewrite_children(node, watched_value)
                return evolve(inner, test=ir.Prim(types.TRUTH, Op.PEEKED, (inner.test, ir.NO)))
            case ir.Query():
                return evolve(node, source=used(node.source), body=used(node.body))
            case ir.ForEach():
                # How often it goes round is open to all.
                return evolve(node, source=watched_value(node.source), body=tuple(map(watched, node.body)))
            case ir.Prim(op=Op.RANKING):
                return evolve(node, args=(watched(node.args[0]),))
            case ir.Prim(op=Op.PLACE | Op.KNOWN, args=(ir.Const() as thing, *rest)):
                return evolve(node, args=(_looked_at(thing), *rest))
            case ir.Prim(op=op, args=(ir.Local() | ir.Prim(op=Op.CONTENTS),)) if Trait.PUBLIC in op.traits:
                return node
        return rewrite_children(node, used if isinstance(node, ir.Expr) else watched_value)

    def watched_value(node: Node) -> Any:
        """A thing that is only named, stored or passed on has not been looked at."""
        new = watched(node)
        if isinstance(new, ir.Read) and "hidden" in new.field.flags and new.type.tag is not Tag.PILE:
            is_revealed = read(new.field.unless, new.owner) if new.field.unless else ir.NO
            return ir.Prim(new.type, Op.PEEKED, (new, is_revealed))
        if is_prim(new, Op.SPACE, Op.LOCATION, Op.PLACE) and any(
            types.overlap(new.args[0].type, of) for of in figures
        ):
            return ir.Prim(new.type, Op.PEEKED, (new, ir.NO))
        if figures and is_prim(new, Op.CONTENTS) and new.args[0].type.tag is Tag.THING:
            return ir.Prim(new.type, Op.PEEKED, (new, ir.NO))
        return new

    def used(node: Node) -> Any:
        new = watched_value(node)
        is_source = isinstance(node, ir.Local | ir.Read | ir.Apply) or (is_prim(node, Op.CONTENTS))
        return _looked_at(new) if is_source and isinstance(new, ir.Expr) and may_be_unknown(new) else new

    return code.mapped(lambda body: tuple(map(watched, body))) if has_secrets(program) or held else code


def _looked_at(things: ir.Expr) -> ir.Expr:
    return ir.Prim(things.type, Op.LOOKED_AT, (things,))
