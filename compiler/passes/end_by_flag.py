"""In a small game, `end` sets a flag and returns. An exception costs as much as several of its moves.

Each call that might end must then be followed by a look at the flag. A large game has so many that it
keeps the exception.
"""

from itertools import islice

from attrs import evolve

from rulewright.dsl.source import Span

from .. import ir
from ..analysis.call_graph import calls_any, leading_to, reaches
from ..ir.code import Code
from ..ir.ops import Op
from ..ir.walk import breaks_out, is_raise
from ..model.types import ENDINGS, Type

MOST_CALLS = 60
FLAG = ir.Prim(ENDINGS, Op.ENDING)
# Not a plain test of truth: mypy would take the flag to stay 0, and the next look at it for dead code.
_IS_ENDING = ir.test(Op.GT, FLAG, ir.number(0))


def end_by_flag(code: Code) -> Code:
    ending = leading_to(code, is_raise)
    callers = [routine for routine, called in code.calls.items() if not ending.isdisjoint(called)]
    calls = (node for routine in callers for node in code.nodes(routine) if calls_any(node, ending))
    risky = list(islice(calls, MOST_CALLS + 1))
    if len(risky) > MOST_CALLS or any(isinstance(node, ir.Apply) for node in risky):
        return code
    # Breaking out of a `Catch` is to mean only that it has ended.
    if any(breaks_out(catch.body) for catch in code.of_class(ir.Catch)):
        return code
    returning, bodies = _Returning(ending), {}
    for routine in code:
        leave = ir.Return(routine.span, _blank(routine.result) if routine.result else None)
        bodies[routine] = returning.block(code[routine], leave, is_last=routine.result is None)
    return code.replacing(bodies)


class _Returning:
    def __init__(self, ending: set[ir.Routine]) -> None:
        self._ending = ending

    def block(self, body: ir.Body, leave: ir.Stmt, is_last: bool) -> ir.Body:
        """`leave` exits the routine or the `Catch`. It is not needed at the end of a block that `is_last`."""
        return tuple(
            each
            for at, statement in enumerate(body, 1)
            for each in self._statement(statement, leave, is_last and at == len(body))
        )

    def _statement(self, statement: ir.Stmt, leave: ir.Stmt, is_last: bool) -> ir.Body:
        span = statement.span
        check = (ir.If(span, _IS_ENDING, (leave,)),)
        if not reaches([statement], self._ending, lambda node: isinstance(node, ir.Raise | ir.Catch)):
            return (statement,)
        match statement:
            case ir.Raise(ending=ending):
                return (_set_flag(span, ending), *(() if is_last else (leave,)))
            case ir.Catch(body=body, ending=ending):
                body = self.block(body, ir.Break(span), is_last=True)
                body = (ir.While(span, ir.YES, (*body, ir.Break(span))),) if breaks_out(body) else body
                return (*body, ir.Assign(span, ending, FLAG), _set_flag(span, ir.NO_ENDING))
            case ir.If(then=then, otherwise=otherwise):
                then, otherwise = (self.block(each, leave, is_last) for each in (then, otherwise))
                return (evolve(statement, then=then, otherwise=otherwise),)
            case ir.While() | ir.ForEach():
                loop = evolve(statement, body=self.block(statement.body, leave, is_last=False))
                if isinstance(loop, ir.ForEach):
                    loop = evolve(loop, unless_broken=self.block(loop.unless_broken, leave, is_last))
                return (loop,) if is_last or isinstance(leave, ir.Return) else (loop, *check)
            case ir.Call(results=results) if results:
                # What an ended routine gives must not reach names that the clean-up may read.
                given = tuple(ir.Local(each.type, f"new {each.name}") for each in results)
                kept = (ir.Assign(span, *pair) for pair in zip(results, given, strict=True))
                return (evolve(statement, results=given), *check, *kept)
        return (statement,) if is_last else (statement, *check)


def _set_flag(span: Span, ending: ir.Expr) -> ir.Stmt:
    return ir.Do(span, Op.SET_ENDING, (ending,))


def _blank(of: Type) -> ir.Expr:
    return ir.record(*map(_blank, of.parts)) if of.parts else ir.blank(of)
