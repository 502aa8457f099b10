"""Counts steps toward their limit, but only where enough work could be done to matter.

Each loop and routine gets an estimate of the most work it can do uncounted. Past a threshold it is
made to count, in proportion; so the small loops that games spend their time in pay nothing.
"""

from attrs import evolve

from .. import ir
from ..graph import Calls, called_by, components
from ..model import Program
from ..types import NUMBER
from ..walk import Node, children, nodes, rewrite_all

_MOST_UNCOUNTED = 50_000
_WORK_IN_A_STEP = 250
_SHORT_LIST = 100


def count_steps(program: Program, calls: Calls) -> None:
    meter = _Meter(program, calls)
    for group in components(calls):
        for routine in group:
            meter.add_to(routine, is_recursive=len(group) > 1 or routine in calls[routine])


def _weight(work: int) -> ir.Expr:
    return ir.number(1 + work // _WORK_IN_A_STEP)


class _Meter:
    def __init__(self, program: Program, calls: Calls) -> None:
        self.program = program
        self.work: dict[ir.Routine, int] = {}
        self.longest_side = max(program.board)
        made = (node for routine in calls for node in nodes(routine.body) if isinstance(node, ir.Prim))
        sizes = (arg for node in made if node.op in ("numbers", "repeated") for arg in node.args)
        stated = (arg.value for arg in sizes if isinstance(arg, ir.Const) and arg.type == NUMBER)
        self.longest_list = max((0, *stated))

    def add_to(self, routine: ir.Routine, is_recursive: bool) -> None:
        routine.body = rewrite_all(routine.body, self._counting)
        work = self._work(routine.body) + max(
            (self.work.get(case, 0) for case in routine.cases.values()), default=0
        )
        if not routine.cases and work > (_WORK_IN_A_STEP if is_recursive else _MOST_UNCOUNTED):
            routine.body = (ir.Do(routine.span, "work", (_weight(work),)), *routine.body)
            work = 0
        self.work[routine] = work

    def _counting(self, node: Node) -> Node:
        match node:
            case ir.While():
                charge = ir.Do(node.span, "work", (_weight(self._work((node.test, *node.body))),))
                return evolve(node, body=(charge, *node.body))
            case ir.ForEach(source=source) | ir.Query(source=source):
                each = self._work_for_each(node)
                if self._size(source) * each > _MOST_UNCOUNTED:
                    return evolve(node, source=ir.Prim(source.type, "counted", (source, _weight(each))))
            case ir.Prim(op="join" | "flatten") if not _adds_one(node) and self._may_grow(node):
                return ir.Prim(node.type, "counted", (node, ir.number(1)))
        return node

    def _may_grow(self, node: ir.Prim) -> bool:
        return not all(isinstance(arg, ir.Const) for arg in node.args[1:]) or node.op == "flatten"

    def _work_for_each(self, loop: ir.ForEach | ir.Query) -> int:
        return self._work(loop.body if isinstance(loop, ir.ForEach) else (loop.body,))

    def _work(self, roots: tuple[Node, ...]) -> int:
        total = 0
        for node in roots:
            if isinstance(node, ir.ForEach | ir.Query):
                is_counted = isinstance(node.source, ir.Prim) and node.source.op == "counted"
                total += self._work((node.source,))
                total += 0 if is_counted else self._size(node.source) * self._work_for_each(node)
            elif not isinstance(node, ir.While):
                total += self._work(tuple(children(node)))
                total += max((1 + self.work.get(callee, 0) for callee in called_by(node)), default=0)
                total += isinstance(node, ir.Stmt)
        return max(total, 1) if len(roots) == 1 and isinstance(roots[0], ir.Prim | ir.Apply) else total

    def _size(self, items: ir.Expr) -> int:
        match items:
            case ir.Const(value=values) | ir.Prim(op="list", args=values):
                return len(values)
            case (
                ir.Query(source=source)
                | ir.Prim(
                    op="distinct" | "unique" | "sorted_unique" | "counted" | "reversed", args=(source, *_)
                )
            ):
                return self._size(source)
            case ir.Prim(op="neighbours" | "sides"):
                return 8
            case ir.Prim(op="ray"):
                return self.longest_side
            case ir.Prim(op="lines"):
                return 4 * self.longest_side
            case ir.Prim(op="numbers", args=(ir.Const(value=lowest), ir.Const(value=highest))):
                return int(highest - lowest + 1)
        kind = items.type.item.kind if items.type.item else None
        return max(kind.end - kind.first if kind else _SHORT_LIST, self.longest_list)


def _adds_one(node: ir.Prim) -> bool:
    return node.op == "join" and isinstance(node.args[1], ir.Prim) and node.args[1].op == "list"
