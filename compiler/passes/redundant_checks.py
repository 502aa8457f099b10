"""Removes the checks for `nothing`, and for a thing's kind, that an earlier test or check implies."""

from attrs import evolve

from .. import ir
from ..ir.code import Code
from ..ir.ops import Op
from ..ir.walk import assigned_in, children, is_prim, rewrite_children
from ..model import Kind
from ..model.types import Tag
from ..stages.declarations import Declarations

# Each says that the local is not `nothing`; and, with a kind, that it is of that kind.
Facts = frozenset[tuple[ir.Local, Kind | None]]
_NONE: Facts = frozenset()


def drop_redundant_checks(declared: Declarations, code: Code) -> Code:
    return code.each(_without_checks, declared.hideable_kinds)


def _without_checks(hideable: set[Kind], _: ir.Routine, body: ir.Body) -> ir.Body:
    return _CheckRemover(hideable).body(body, _NONE)[0]


class _CheckRemover:
    def __init__(self, hideable: set[Kind]) -> None:
        self.hideable = hideable

    def body(self, body: ir.Body, facts: Facts) -> tuple[ir.Body, Facts]:
        result = []
        for statement in body:
            new, facts = self._statement(statement, facts)
            result.append(new)
        return tuple(result), facts

    def _statement(self, statement: ir.Stmt, facts: Facts) -> tuple[ir.Stmt, Facts]:
        match statement:
            case ir.If(test=test):
                new, facts = self._value(test, facts), facts | self._checked_by(test)
                then, one = self.body(statement.then, facts | self._shown_by(test, True))
                otherwise, other = self.body(statement.otherwise, facts | self._shown_by(test, False))
                after = other if _leaves(then) else one if _leaves(otherwise) else one & other
                return ir.If(statement.span, new, then, otherwise), after
            case ir.ForEach() | ir.While() | ir.Catch():
                facts = _forgetting(facts, statement)
                loop = evolve(statement, body=self.body(statement.body, facts)[0])
                if isinstance(loop, ir.ForEach):
                    return evolve(loop, source=self._value(loop.source, facts)), facts
                return loop, facts
            case ir.Note() | ir.Trace():
                # These run only while narrating, so they prove nothing.
                return self._inside(statement, facts), _forgetting(facts, statement)
        checked = (self._checked_by(each) for each in children(statement) if isinstance(each, ir.Expr))
        after = _forgetting(facts.union(*checked), statement)
        if isinstance(statement, ir.Assign) and _is_something(statement.value, facts):
            after |= {(statement.local, None)}
        return self._inside(statement, facts), after

    def _inside(self, statement: ir.Stmt, facts: Facts) -> ir.Stmt:
        new: ir.Stmt = rewrite_children(statement, lambda each: self._value(each, facts))
        return new

    def _value(self, value: ir.Expr, facts: Facts) -> ir.Expr:
        match value:
            case ir.Local() | ir.Const():
                return value
            case ir.Prim(op=Op.NEED, args=(ir.Local() as local,)) if (local, None) in facts:
                return local
            case (
                ir.Prim(op=Op.NARROW, args=(ir.Local() as local,))
                | ir.Prim(op=Op.NARROW, args=(ir.Prim(op=Op.NEED, args=(ir.Local() as local,)),))
            ) if any(each is local and kind and kind.is_a(value.detail_as(Kind)) for each, kind in facts):
                return local
            case ir.Prim(op=Op.AND | Op.OR as op):
                parts = []
                for part in value.args:
                    parts.append(self._value(part, facts))
                    facts |= self._checked_by(part) | self._shown_by(part, op is Op.AND)
                return evolve(value, args=tuple(parts))
        new: ir.Expr = rewrite_children(value, lambda each: self._value(each, facts))
        return new

    def _checked_by(self, value: ir.Expr) -> Facts:
        """What must be so if working it out doesn't fault."""
        match value:
            case ir.Prim(op=Op.NARROW, args=(ir.Prim(op=Op.NEED, args=(ir.Local() as local,)),)):
                return self._of_kind(local, value.detail_as(Kind))
            case ir.Prim(op=Op.NEED, args=(ir.Local() as local,)):
                return frozenset({(local, None)})
            case ir.Prim(op=Op.AND | Op.OR | Op.IF, args=(first, *_)) | ir.Query(source=first):
                return self._checked_by(first)
        return _NONE.union(*(self._checked_by(each) for each in children(value) if isinstance(each, ir.Expr)))

    def _shown_by(self, test: ir.Expr, holds: bool) -> Facts:
        match test:
            case ir.Prim(op=Op.NOT, args=(inner,)):
                return self._shown_by(inner, not holds)
            case ir.Prim(op=Op.AND | Op.OR as op) if holds == (op is Op.AND):
                return _NONE.union(*(self._shown_by(part, holds) for part in test.args))
            case ir.Prim(op=Op.IS_A, args=(ir.Local() as local,)) if holds:
                return self._of_kind(local, test.detail_as(Kind))
            case ir.Prim(op=Op.EQ | Op.NE as op, args=(ir.Local() as local, ir.Const(value=0))):
                return frozenset({(local, None)}) if holds == (op is Op.NE) else _NONE
        return _NONE

    def _of_kind(self, local: ir.Local, kind: Kind) -> Facts:
        # During a pause, a sample may swap a hidden thing for one of another kind.
        may_change = any(kind.overlaps(other) for other in self.hideable)
        return frozenset({(local, None), (local, None if may_change else kind)})


def _forgetting(facts: Facts, statement: ir.Stmt) -> Facts:
    changed = assigned_in([statement]) if facts else set()
    return frozenset(fact for fact in facts if fact[0] not in changed)


def _leaves(body: ir.Body) -> bool:
    return bool(body) and isinstance(body[-1], ir.Return | ir.Raise | ir.Break)


def _is_something(value: ir.Expr, facts: Facts) -> bool:
    if isinstance(value, ir.Local):
        return value.type.tag is Tag.THING and (not value.type.optional or (value, None) in facts)
    return is_prim(value, Op.NEED)
