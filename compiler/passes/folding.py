"""Constant folding, algebraic simplification and inlining, one node at a time."""

from itertools import islice
from typing import Any

from attrs import evolve

from rulewright.dsl import limits

from .. import ir
from ..analysis.call_graph import leading_to, reaches
from ..ir.code import Code
from ..ir.ops import COMPARISONS, Op
from ..ir.walk import (
    Node,
    arguments,
    contains,
    contains_chance,
    is_prim,
    is_raise,
    nodes,
    rewrite,
    substitute,
)
from ..model import Field, Kind, types
from ..model.types import Tag
from ..stages.things import kind_in
from ..stages.wired import Wired

_MOST_INLINED_NODES = 24


class Known:
    """What folding one routine may ask about the rest of the program."""

    def __init__(self, program: Wired, code: Code, changing: frozenset[Field]) -> None:
        self.code, self.changing = code, changing
        # Each is replaced once it has been folded, so that its callers see the result.
        self.bodies = dict(code.bodies)
        self.declared, self.starts = program.declared, program.starts
        self.recursive: set[ir.Routine] = set()
        self.ending = leading_to(code, _starts_an_ending)
        self._uniform: dict[Field, tuple[Any, ...]] = {}

    def does_nothing(self, routine: ir.Routine) -> bool:
        return not self.bodies[routine] and not self.code.cases(routine)

    def one_line(self, routine: ir.Routine) -> ir.Expr | None:
        """What it gives, if that is all that it does and it isn't being folded itself."""
        match self.bodies[routine]:
            case (ir.Return(value=value),) if routine not in self.recursive:
                return value
        return None

    def uniform(self, field: Field) -> tuple[Any, ...]:
        """The one value that every thing starts with, if there is just one."""
        if field not in self._uniform:
            assert field.kind is not None
            values = (self.starts.of(field, thing) for thing in field.kind.numbers)
            first = tuple(islice(values, 1))
            self._uniform[field] = first if all(each == first[0] for each in values) else ()
        return self._uniform[field]


def _starts_an_ending(node: Node) -> bool:
    return isinstance(node, ir.Raise) and isinstance(node.ending, ir.Const)


class ConstantFolder:
    def __init__(self, known: Known) -> None:
        self.known, self.declared = known, known.declared
        self.code, self.changing = known.code, known.changing

    def fold(self, node: Node) -> Node | ir.Body:
        match node:
            case ir.Prim():
                return self._prim(node)
            case ir.Local() | ir.Const():
                return node
            case ir.Read():
                return node if node.field in self.changing else self._constant_read(node)
            case ir.Apply():
                target = self._target(node.routine, node.args)
                return self._inlined(node if target is node.routine else evolve(node, routine=target))
            case ir.Call():
                routine = self._target(node.routine, node.args)
                if self.known.does_nothing(routine) and not contains_chance(*node.args):
                    return ()
                return node if routine is node.routine else evolve(node, routine=routine)
            case ir.If(test=ir.Const(value=holds)):
                return node.then if holds else node.otherwise
            case ir.If(then=(), otherwise=()) if not contains_chance(node.test):
                return ()
            case ir.If(then=(), otherwise=(_, *_)):
                return ir.If(node.span, self._prim(ir.test(Op.NOT, node.test)), node.otherwise)
            case ir.If(then=(ir.If(otherwise=()) as inner,), otherwise=()):
                return ir.If(node.span, self._prim(ir.test(Op.AND, node.test, inner.test)), inner.then)
            case ir.ForEach(source=ir.Const(value=())):
                return ()
            case ir.ForEach(body=()) if not contains_chance(node.source):
                return ()
            case ir.Catch(body=body) if not reaches(body, self.known.ending, is_raise):
                return (*body, ir.Assign(node.span, node.ending, ir.NO_ENDING))
            case ir.Query(op=Op.WHERE | Op.ANY, source=ir.Query(op=Op.WHERE) as inner):
                both = ir.test(Op.AND, inner.body, substitute(node.body, {node.item: inner.item}))
                if not contains_chance(node):
                    return ir.Query(node.type, node.op, inner.item, inner.source, self._prim(both))
        return node

    def _prim(self, node: ir.Prim) -> ir.Expr:
        op, args = node.op, node.args
        first = args[0] if args else None
        if op is Op.ENDINGS:
            parts = tuple(arg for arg in args if arg != ir.NO_ENDING)
            return ir.NO_ENDING if not parts else node if parts == args else evolve(node, args=parts)
        if op in (Op.AND, Op.OR):
            return _connective(node)
        if op is Op.NEGATE and isinstance(first, ir.Const) and first.type.tag is Tag.THING:
            # A key to sort by.
            return ir.number(-self.declared.linked(first.value))
        folds = not op.may_fail and node.type.tag is not Tag.LIST
        if op.fold and folds and all(isinstance(arg, ir.Const) for arg in args):
            value = op.fold(*(arg.value for arg in args if isinstance(arg, ir.Const)))
            return ir.Const(node.type, value) if abs(value) <= limits.NUMBER else node
        match op, first:
            case Op.SAME, ir.Expr():
                return first
            case Op.PLAYER, ir.Const(value=value) if 0 < value <= self.declared.players.start:
                return ir.Const(node.type, node.type.of.first + value - 1)
            case Op.NOT | Op.NEGATE, ir.Prim(args=(inner,)) if first.op is op:
                return inner
            case Op.NOT, ir.Prim(op=test) if test in COMPARISONS:
                return evolve(first, op=COMPARISONS[test])
            case Op.IF, ir.Const(value=value):
                return args[1] if value else args[2]
            case Op.SOME, ir.Query(op=Op.WHERE) if not contains_chance(*args):
                return evolve(first, type=types.TRUTH, op=Op.ANY)
            case Op.NEED, ir.Const(value=value) if value:
                return ir.Const(node.type, value)
            case Op.NEED, ir.Expr(type=of) if of.tag is Tag.THING and not of.optional:
                return first
            case Op.IS_A, ir.Local() if not node.detail_as(Kind).has_any():
                return ir.NO
            case Op.IS_A, ir.Const(value=value):
                return ir.Const(node.type, node.detail_as(Kind).first <= value < node.detail_as(Kind).end)
            case Op.IS_A | Op.NARROW, ir.Expr(type=of) if (
                of.kind and of.kind.is_a(node.detail_as(Kind)) and (op is Op.NARROW or not of.optional)
            ):
                return first if op is Op.NARROW else ir.YES
            case Op.FIRST_COPY, ir.Const(value=value) if self.declared.is_declared(value):
                return ir.Const(node.type, self.declared.thing_def_of(value).number)
            case Op.FIRST_COPY, ir.Expr(type=of) if of.kind and not of.kind.has_copies():
                return first
            case Op.LOCATION, ir.Expr(type=of) if of.kind and self.declared.is_among(of.kind, "Space"):
                return first
            case Op.IN, ir.Expr():
                return self._membership(node)
        return node

    def _membership(self, node: ir.Prim) -> ir.Expr:
        value, items = node.args
        if (kind := kind_in(items)) and kind.name not in ("Player", "Space", "Thing"):
            return self._prim(ir.test(Op.IS_A, value, detail=kind))
        if is_prim(items, Op.LIST) and len(items.args) == 1:
            return ir.test(Op.EQ, value, items.args[0])
        if isinstance(items, ir.Const) and len(items.value) == 1 and items.type.item:
            return ir.test(Op.EQ, value, ir.Const(items.type.item, items.value[0]))
        if isinstance(items, ir.Const) and items.type.item and self._are_all_copies(items):
            first = ir.Const(items.type.item, items.value[0])
            return ir.test(Op.EQ, ir.derived(Op.FIRST_COPY, value), first)
        return node

    def _are_all_copies(self, things: ir.Const) -> bool:
        first_space = self.declared.kind("Space").first
        if things.type.shape != "*thing" or not 0 < max(things.value, default=0) < first_space:
            return False
        return bool(things.value == tuple(self.declared.thing_def_of(things.value[0]).numbers))

    def _constant_read(self, node: ir.Read) -> ir.Expr:
        field, owner = node.field, node.owner
        if owner is None or field.kind is None:
            return ir.Const(node.type, self.known.starts.default(field))
        if isinstance(owner, ir.Const):
            return ir.Const(node.type, self.known.starts.of(field, owner.value))
        # Reading a field of nothing must still be a fault.
        may_fault = any(
            isinstance(each, ir.Prim) and (each.op in (Op.NEED, Op.NARROW) or each.op.uses_chance)
            for each in nodes([owner])
        )
        if not may_fault and (only := self.known.uniform(field)):
            return ir.Const(node.type, *only)
        return node

    def _target(self, routine: ir.Routine, args: tuple[ir.Expr, ...]) -> ir.Routine:
        if self.code.cases(routine) and isinstance(args[0], ir.Const):
            return self.code.cases(routine).get(self.declared.thing_def_of(args[0].value), routine)
        cases = set(self.code.cases(routine).values())
        return cases.pop() if len(cases) == 1 else routine

    def _inlined(self, call: ir.Apply) -> ir.Expr:
        """Constants and the library's one-line values are written in place; a game's own keep their names."""
        routine = call.routine
        if (value := self.known.one_line(routine)) is None or contains_chance(*call.args):
            return call
        inside = nodes([value])
        is_small = routine.span.source.name.startswith("std/") and len(inside) <= _MOST_INLINED_NODES
        # A missing row is then blamed on the line that looked for it.
        is_small |= is_prim(value, Op.LOOKUP)
        given = arguments(call, routine)
        dear = [local for local in given if not ir.is_plain(given[local])]
        repeats = any(inside.count(local) > 1 or contains([value], ir.Query) for local in dear)
        if isinstance(value, ir.Const) or (is_small and not repeats):
            inlined: ir.Expr = rewrite(substitute(value, given), self.fold)
            return inlined
        return call


def _connective(node: ir.Prim) -> ir.Expr:
    op, args = node.op, node.args
    deciding = ir.Const(types.TRUTH, op is Op.OR)
    flat = [each for arg in args for each in (arg.args if is_prim(arg, op) else (arg,))]
    if deciding in flat and not contains_chance(*args):
        return deciding
    joined = ir.any_of(flat) if op is Op.OR else ir.all_of(flat)
    return node if joined == node else joined
