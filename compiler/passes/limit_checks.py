"""Inserts the checks for overflow and for recursion depth, only where the rules could pass a limit."""

from attrs import evolve

from .. import ir
from ..analysis.call_graph import components, in_cycles, leading_to, reaches
from ..analysis.counters import SMALL_STEP, counters_in
from ..ir.code import Code
from ..ir.ops import Op
from ..ir.signatures import Trait
from ..ir.walk import Node, has_trait, is_do, is_prim, rewrite_all
from ..memo import memoised
from ..model import Field
from ..model.types import NUMBER, Tag
from ..stages.wired import Wired

# Past this, straight-line calls alone could come near the limit on nesting.
_DEEP_CHAIN = 50


def add_limit_checks(program: Wired, code: Code) -> Code:
    counting = memoised(_counting_depth)
    code = code.replacing({each: counting(each, code[each]) for each in _nesting_routines(program, code)})
    return code.each(_checked, leading_to(code, _goes_deeper), counters_in(program, code))


def _goes_deeper(node: Node) -> bool:
    return is_do(node, Op.ENTER)


def _checked(deepening: set[ir.Routine], counters: set[Field], _: ir.Routine, body: ir.Body) -> ir.Body:
    def guarded(node: Node) -> Node | ir.Body:
        match node:
            case ir.Prim(op=Op.MULTIPLY) if node.type.tag is not Tag.THING:
                return _bounded(node)
            case ir.Store(field=field) if field in counters:
                pass
            case ir.Store(value=value) if _may_grow(value) or (
                value.type == NUMBER and isinstance(value, ir.Local | ir.Apply)
            ):
                return evolve(node, value=_bounded(node.value))
            case ir.Assign() | ir.Return() if node.value and _may_grow(node.value):
                return node if _is_small_step(node.value) else evolve(node, value=_bounded(node.value))
            case ir.Catch() if reaches(node.body, deepening, lambda each: False):
                depth = ir.Local(NUMBER, "depth")
                remember = ir.Assign(node.span, depth, ir.Prim(NUMBER, Op.DEPTH))
                return (remember, node, ir.Do(node.span, Op.SET_DEPTH, (depth,)))
        return node

    return rewrite_all(body, guarded)


def _bounded(value: ir.Expr) -> ir.Expr:
    return ir.numeric(Op.BOUNDED, value)


def _may_grow(value: ir.Expr) -> bool:
    if not isinstance(value, ir.Prim):
        return False
    passes_on = value.op in (Op.IF, Op.LOWEST, Op.HIGHEST, Op.LIST) and value.type.shape.endswith("number")
    if Trait.SUMS in value.op.traits and all(has_trait(arg, Trait.SMALL) for arg in value.args):
        return False
    return value.type == NUMBER and (Trait.SUMS in value.op.traits or (passes_on and _any_grows(value)))


def _any_grows(value: ir.Prim) -> bool:
    inner = (arg.args if is_prim(arg, Op.LIST) else (arg,) for arg in value.args)
    return any(_may_grow(each) for args in inner for each in args)


def _is_small_step(value: ir.Expr) -> bool:
    """Counting by a small constant can't run away; the number is checked when it is stored."""
    match value:
        case ir.Prim(op=Op.ADD | Op.SUBTRACT, args=(other, ir.Const(value=step))):
            return abs(step) < SMALL_STEP and not _may_grow(other)
    return False


def _nesting_routines(program: Wired, code: Code) -> list[ir.Routine]:
    # A checkpoint never runs inside another, so a cycle through it is no recursion.
    graph = {routine: called for routine, called in code.calls.items() if routine is not program.checkpoint}
    named = {each.routine for each in program.declared.callables()}
    height: dict[ir.Routine, int] = {}
    for group in components(graph):
        for routine in group:
            below = max((height.get(callee, 0) for callee in code.calls[routine]), default=0)
            height[routine] = below + (routine in named)
    candidates = list(graph) if max(height.values(), default=0) > _DEEP_CHAIN else in_cycles(graph)
    nesting = dict.fromkeys(routine for routine in candidates if routine in named)
    rest = {routine: graph[routine] for routine in candidates if routine not in nesting}
    return [*nesting, *(routine for routine in in_cycles(rest) if not code.cases(routine))]


def _counting_depth(routine: ir.Routine, body: ir.Body) -> ir.Body:
    leave = ir.Do(routine.span, Op.LEAVE)

    def leaving(node: Node) -> Node | ir.Body:
        if not isinstance(node, ir.Return):
            return node
        naming, given = ir.named(node.span, "given", node.value) if node.value else ((), None)
        return (*naming, leave, evolve(node, value=given))

    body = rewrite_all(body, leaving)
    return (ir.Do(routine.span, Op.ENTER), *body, *(() if routine.result else (leave,)))
