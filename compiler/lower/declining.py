"""Detects that a player backed out: turned a choice down in a block that did nothing else."""

from attrs import evolve

from rulewright.dsl.source import Span

from .. import ir
from ..ir.ops import Op
from ..ir.walk import contains_chance, is_do, statements
from ..model import types

# How things may stand at a point in the block, if nothing has been done yet.
_UNASKED, _DECLINED = "unasked", "declined"
Standing = frozenset[str]


def declined(span: Span) -> ir.Stmt:
    """Marks where a choice has been turned down. It does nothing, and is dropped before wiring."""
    return ir.Do(span, Op.DECLINE)


def is_way_out(statement: ir.Stmt, action: str) -> bool:
    """`end` for the action itself, or a `give` of what it gives when it is refused."""
    match statement:
        case ir.Return(value=ir.Const(value=value)):
            return not value
        case ir.Raise(ending=ir.Const(value=ended)):
            return bool(ended == action)
    return False


def on_backing_out(body: ir.Body, response: ir.Body, action: str = "") -> ir.Body | None:
    """The block, with `response` run wherever it is left after backing out. None if that can't happen."""
    if not any(is_do(each, Op.DECLINE) for each in statements(body)):
        return None
    span = body[0].span
    watch = _Watch(span, response, action)
    watched, standing = watch.block(body, frozenset({_UNASKED}))
    watched += watch.leaving(standing)
    start = (ir.Assign(span, watch.declined, ir.NO), ir.Assign(span, watch.acted, ir.NO))
    return (*start, *watched) if watch.is_possible else None


class _Watch:
    def __init__(self, span: Span, response: ir.Body, action: str) -> None:
        self.span = span
        self.response = response
        self.action = action
        self.declined = ir.Local(types.TRUTH, "declined")
        self.acted = ir.Local(types.TRUTH, "acted")
        self.is_possible = False

    def leaving(self, standing: Standing) -> ir.Body:
        if _DECLINED not in standing:
            return ()
        self.is_possible = True
        return (ir.If(self.span, ir.all_of([self.declined, ir.negated(self.acted)]), self.response),)

    def block(self, body: ir.Body, standing: Standing) -> tuple[ir.Body, Standing]:
        watched: list[ir.Stmt] = []
        for statement in body:
            new, standing = self._statement(statement, standing) if standing else ((statement,), standing)
            watched += new
        return tuple(watched), standing

    def _statement(self, statement: ir.Stmt, standing: Standing) -> tuple[ir.Body, Standing]:
        if is_way_out(statement, self.action):
            return (*self.leaving(standing), statement), frozenset()
        match statement:
            case ir.Do(op=Op.DECLINE):
                return (statement, ir.Assign(statement.span, self.declined, ir.YES)), frozenset({_DECLINED})
            case ir.If() if not contains_chance(statement.test):
                then, one = self.block(statement.then, standing)
                otherwise, other = self.block(statement.otherwise, standing)
                return (evolve(statement, then=then, otherwise=otherwise),), one | other
            case ir.While() | ir.ForEach() | ir.Hold():
                # A later turn of a loop starts as an earlier one ended.
                standing |= self.block(statement.body, standing)[1]
                return (evolve(statement, body=self.block(statement.body, standing)[0]),), standing
            case ir.Assign(value=value) if not contains_chance(value):
                return (statement,), standing
            case ir.Ask() | ir.Note() | ir.Mark() | ir.Break() | ir.Do(op=Op.APPEND | Op.IN_FULL):
                return (statement,), standing
        return (ir.Assign(statement.span, self.acted, ir.YES), statement), frozenset()
