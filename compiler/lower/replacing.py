"""Infers the result of an `instead of` block from the actions that it does."""

from attrs import evolve

from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.source import Span

from .. import ir
from ..ir.ops import Op
from ..ir.walk import Node, assigned_in, blocks_of, rewrite_statements, statements
from ..model import types
from ..model.types import Tag
from ..stages.signatures import ActionDef
from .builder import Lowering


def with_result(program: Lowering, action: ActionDef, body: ir.Body, result: ir.Local, span: Span) -> ir.Body:
    """Counts the action's own runs, or with none those of another that gives the same sort of result.

    A block that sets `result` has said what it gives, on the paths that do.
    """
    sets_it = result in assigned_in(body)
    calls = [each for each in statements(body) if isinstance(each, ir.Call) and _fits(each, result)]
    calls = [call for call in calls if call.routine is action.routine] or calls
    calls = [call for call in calls if not (sets_it and call.results)]
    if not sets_it and (doubt := _doubt(action, body, calls, span)):
        program.doubts.append((action.routine, doubt))
    if not calls:
        return body
    total = ir.Local(result.type, "so far") if sets_it else result
    is_set = ir.Local(types.TRUTH, "result is set")

    def counting(node: Node) -> Node | ir.Body:
        if isinstance(node, ir.Assign) and node.local is result:
            return (node, ir.Assign(node.span, is_set, ir.YES))
        if not isinstance(node, ir.Call) or not any(node is call for call in calls):
            return node
        assert node.routine.result is not None
        given = node.results[0] if node.results else ir.Local(node.routine.result, "given")
        return (evolve(node, results=(given,)), ir.Assign(node.span, total, _together(total, given)))

    body = rewrite_statements(body, counting)
    if not sets_it:
        return body
    start = (ir.Assign(span, total, result), ir.Assign(span, is_set, ir.NO))
    return (*start, *body, ir.If(span, ir.negated(is_set), (ir.Assign(span, result, total),)))


def unsaid_result(action: ActionDef, why: str, span: Span) -> Mistake:
    hint = (
        "To give one action's result, write `set result to` in front of it.\n"
        "To give something else, end the block with `set result to ...`."
    )
    return Mistake("ambiguous", f"I can't tell what `{action.name}` gives after this: {why}.", span, hint)


def _fits(call: ir.Call, result: ir.Local) -> bool:
    given = call.routine.result
    return given is not None and types.common(given, result.type) == result.type


def _doubt(action: ActionDef, body: ir.Body, calls: list[ir.Call], span: Span) -> Mistake | None:
    firsts, is_retried = _runs(body, {id(call) for call in calls}, [])
    if any(len({call.routine for call in path}) > 1 for path in firsts):
        return unsaid_result(action, "two different actions give a result", span)
    if is_retried:
        return unsaid_result(action, "a second try may replace the first, or add to it", span)
    return None


def _runs(body: ir.Body, counted: set[int], earlier: list[ir.Call]) -> tuple[list[list[ir.Call]], bool]:
    """Each counted call with those sure to come before it; and whether one is a further try under an `if`."""
    paths, is_retried, earlier = list[list[ir.Call]](), False, earlier.copy()
    for statement in body:
        if isinstance(statement, ir.Call) and id(statement) in counted:
            earlier.append(statement)
            paths.append(earlier.copy())
        for block in blocks_of(statement):
            inner, is_inner_retried = _runs(block, counted, earlier)
            is_retried |= is_inner_retried or bool(
                inner and earlier and isinstance(statement, ir.If | ir.While)
            )
            paths += inner
    return paths, is_retried


def _together(total: ir.Local, given: ir.Local) -> ir.Expr:
    op = {Tag.NUMBER: Op.ADD, Tag.LIST: Op.JOIN, Tag.TRUTH: Op.OR}.get(total.type.tag)
    return ir.derived(op, total, given) if op else given
