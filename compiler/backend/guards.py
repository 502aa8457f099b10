"""Adds the checks that keep play inside its limits, only where the rules could pass one."""

from attrs import evolve

from .. import ir
from ..graph import Calls, called_by, components, in_cycles, leading_to, reaches
from ..model import Program
from ..types import NUMBER
from ..walk import Node, nodes, rewrite_all

_ARITHMETIC = ("+", "-", "sum")
# Past these, straight-line calls alone could pass the limits on nesting or on steps.
_DEEP_CHAIN = 50
_WIDE_CALLS = 100
_LARGE_GAME = 1_000


def add_guards(program: Program, calls: Calls) -> None:
    nested, wide = _counted_routines(program, calls)
    looping = leading_to(calls, _is_loop)
    is_large = program.kind("Thing").end > _LARGE_GAME

    def guarded(node: Node) -> Node | ir.Body:
        match node:
            case ir.While():
                return evolve(node, body=(ir.Do(node.span, "work", (ir.number(1),)), *node.body))
            case ir.ForEach(source=source) | ir.Query(source=source):
                inner = node.body if isinstance(node, ir.ForEach) else (node.body,)
                short = isinstance(source, ir.Prim) and source.op == "numbers"
                if not short and (is_large or reaches(inner, looping, _is_loop)):
                    return evolve(node, source=ir.Prim(source.type, "counted", (source,)))
            case ir.Prim(op="*"):
                return _bounded(node)
            case ir.Prim(op="join" | "flatten") if not _adds_one(node):
                return ir.Prim(node.type, "counted", (node,))
            case ir.Store(value=ir.Prim(op=op)) if (
                op in (*_ARITHMETIC, "lowest", "highest", "if") and node.value.type == NUMBER
            ):
                return evolve(node, value=_bounded(node.value))
            case ir.Assign(value=ir.Prim(op=op)) | ir.Return(value=ir.Prim(op=op)) if op in _ARITHMETIC:
                assert node.value is not None
                return node if _is_small_step(node.value) else evolve(node, value=_bounded(node.value))
            case ir.Catch() if reaches(node.body, deepening, lambda each: False):
                depth = ir.Local(NUMBER, "depth")
                return (
                    ir.Assign(node.span, depth, ir.Prim(NUMBER, "depth")),
                    node,
                    ir.Do(node.span, "set_depth", (depth,)),
                )
        return node

    for routine in nested:
        routine.body = _counting_depth(routine)
    deepening = leading_to(calls, lambda node: isinstance(node, ir.Do) and node.op == "enter")
    for routine in calls:
        charge = (ir.Do(routine.span, "work", (ir.number(_WIDE_CALLS // 10),)),) if routine in wide else ()
        routine.body = (*charge, *rewrite_all(routine.body, guarded))


def _is_loop(node: Node) -> bool:
    return isinstance(node, ir.While | ir.ForEach | ir.Query)


def _bounded(value: ir.Expr) -> ir.Expr:
    return ir.Prim(NUMBER, "bounded", (value,))


def _is_small_step(value: ir.Expr) -> bool:
    """Counting by a small constant can't run away; the number is checked when it is stored."""
    return isinstance(value, ir.Prim) and any(
        isinstance(arg, ir.Const) and arg.type == NUMBER and abs(arg.value) < 1000 for arg in value.args
    )


def _adds_one(node: ir.Prim) -> bool:
    return node.op == "join" and isinstance(node.args[1], ir.Prim) and node.args[1].op == "list"


def _counted_routines(program: Program, calls: Calls) -> tuple[list[ir.Routine], set[ir.Routine]]:
    """Those that count toward the limit on nesting, and those that call so much that they count as steps."""
    # A checkpoint never runs inside another, so a cycle through it is no recursion.
    graph = {routine: called for routine, called in calls.items() if routine is not program.checkpoint}
    values = {value.routine for value in program.values}
    height: dict[ir.Routine, int] = {}
    width: dict[ir.Routine, int] = {}
    wide = set()
    for group in components(graph):
        for routine in group:
            counts = routine.is_event or routine in values
            height[routine] = counts + max((height.get(callee, 0) for callee in calls[routine]), default=0)
            sites = [callee for node in nodes(routine.body) for callee in called_by(node)]
            width[routine] = (
                1
                + sum(width.get(each, 0) for each in sites)
                + max((width.get(each, 0) for each in routine.cases.values()), default=0)
            )
            if width[routine] > _WIDE_CALLS and not routine.cases:
                wide.add(routine)
                width[routine] = 1
    candidates = list(graph) if max(height.values(), default=0) > _DEEP_CHAIN else in_cycles(graph)
    nested = [routine for routine in candidates if routine.is_event or routine in values]
    rest = {routine: called for routine, called in graph.items() if routine not in nested}
    return nested + [routine for routine in in_cycles(rest) if not routine.cases], wide


def _counting_depth(routine: ir.Routine) -> ir.Body:
    leave = ir.Do(routine.span, "leave")

    def leaving(node: Node) -> Node | ir.Body:
        if not isinstance(node, ir.Return):
            return node
        if node.value is None or isinstance(node.value, ir.Local | ir.Const):
            return (leave, node)
        result = ir.Local(node.value.type, "given")
        return (ir.Assign(node.span, result, node.value), leave, ir.Return(node.span, result))

    body = rewrite_all(routine.body, leaving)
    return (ir.Do(routine.span, "enter"), *body, *(() if routine.result else (leave,)))
