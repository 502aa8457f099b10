"""Counts steps toward their limit, but only where enough work could be done to matter.

Each loop and routine gets two estimates of the work it does uncounted. The most that it could do
decides whether it must count at all, so the small loops that games spend their time in pay nothing.
What it is likely to do decides how many steps it counts for, so an honest game isn't overcharged.
"""

from typing import NamedTuple

from attrs import evolve

from .. import ir
from ..graph import Calls, called_by, components
from ..model import Program
from ..types import NUMBER
from ..walk import Node, children, nodes, rewrite_all

_MOST_UNCOUNTED = 50_000
_WORK_IN_A_STEP = 40
_LONGEST_NUMBER_LIST = 100
_LIKELY_LIST = 3
# These pass over a list, but so quickly that only a very long one matters.
_WHOLE_LIST_OPS = (
    "sum",
    "lowest",
    "highest",
    "in",
    "without",
    "join",
    "unique",
    "reversed",
    "shuffled",
    "position",
)


class _Amount(NamedTuple):
    most: int = 0
    likely: int = 0

    def plus(self, other: "_Amount") -> "_Amount":
        return _Amount(self.most + other.most, self.likely + other.likely)

    def times(self, other: "_Amount") -> "_Amount":
        return _Amount(self.most * other.most, self.likely * other.likely)

    @property
    def steps(self) -> ir.Expr:
        return ir.number(1 + self.likely // _WORK_IN_A_STEP)


_NONE, _ONE = _Amount(), _Amount(1, 1)


def count_steps(program: Program, calls: Calls) -> None:
    meter = _Meter(program, calls)
    for group in components(calls):
        for routine in group:
            meter.add_to(routine)


class _Meter:
    def __init__(self, program: Program, calls: Calls) -> None:
        self.uncounted: dict[ir.Routine, _Amount] = {}
        self.running = {event.running for event in program.events}
        self.longest_side = max(program.board)
        made = (node for routine in calls for node in nodes(routine.body) if isinstance(node, ir.Prim))
        loops = {
            id(node.source)
            for routine in calls
            for node in nodes(routine.body)
            if isinstance(node, ir.ForEach)
        }
        kept = (node for node in made if node.op in ("numbers", "repeated") and id(node) not in loops)
        sizes = (arg for node in kept for arg in node.args)
        stated = (arg.value for arg in sizes if isinstance(arg, ir.Const) and arg.type == NUMBER)
        self.longest_list = max((0, *stated))

    def add_to(self, routine: ir.Routine) -> None:
        routine.body = rewrite_all(routine.body, self._counting)
        work = self._work(routine.body).plus(self._one_of(list(routine.cases.values())))
        if not routine.cases and (work.most > _MOST_UNCOUNTED or work.likely > _MOST_UNCOUNTED // 100):
            routine.body = (ir.Do(routine.span, "work", (work.steps,)), *routine.body)
            work = _NONE
        self.uncounted[routine] = work

    def _counting(self, node: Node) -> Node:
        match node:
            case ir.While():
                charge = ir.Do(node.span, "step", (self._work((node.test, *node.body)).steps,))
                return evolve(node, body=(charge, *node.body))
            case ir.ForEach(source=source) | ir.Query(source=source):
                each = self._work_for_each(node)
                counts_itself = _is(source, "numbers") and each.steps == ir.number(1)
                if self._size(source).times(each).most > _MOST_UNCOUNTED and not counts_itself:
                    return evolve(node, source=ir.Prim(source.type, "counted", (source, each.steps)))
            case ir.Prim(op="flatten") | ir.Prim(op="join") if not _adds_a_few(node):
                return ir.Prim(node.type, "counted", (node, ir.number(1)))
            case ir.Store(field=field) if field in self.running:
                # The limit on nesting keeps these short.
                pass
            case ir.Assign(value=ir.Prim(op="join") as longer) | ir.Store(value=ir.Prim(op="join") as longer):
                return evolve(node, value=ir.Prim(longer.type, "capped", (longer,)))
        return node

    def _work_for_each(self, loop: ir.ForEach | ir.Query) -> _Amount:
        return self._work(loop.body) if isinstance(loop, ir.ForEach) else self._work((loop.body,)).plus(_ONE)

    def _work(self, roots: tuple[Node, ...]) -> _Amount:
        total = _NONE
        for node in roots:
            match node:
                case ir.Const() | ir.Local():
                    pass
                case ir.ForEach() | ir.Query():
                    looping = self._size(node.source).times(self._work_for_each(node))
                    # A loop that could do more than this counts for itself.
                    total = total.plus(looping if looping.most <= _MOST_UNCOUNTED else _NONE)
                    total = total.plus(self._work((node.source,)))
                case ir.If():
                    one, other = self._work(node.then), self._work(node.otherwise)
                    either = _Amount(max(one.most, other.most), (one.likely + other.likely) // 2)
                    total = total.plus(self._work((node.test,))).plus(either).plus(_ONE)
                case ir.While() | ir.Trace():
                    pass
                case _:
                    own = _ONE if isinstance(node, ir.Stmt | ir.Apply) else _NONE
                    if isinstance(node, ir.Prim) and node.op in _WHOLE_LIST_OPS:
                        own = _Amount(self.longest_list // 10, self.longest_list // 10)
                    inner = self._work(tuple(children(node)))
                    total = total.plus(own).plus(inner).plus(self._one_of(called_by(node)))
        return total

    def _one_of(self, routines: list[ir.Routine]) -> _Amount:
        if not routines:
            return _NONE
        amounts = [self.uncounted.get(routine, _NONE) for routine in routines]
        return _Amount(
            max(each.most for each in amounts), sum(each.likely for each in amounts) // len(amounts)
        )

    def _size(self, items: ir.Expr) -> _Amount:
        match items:
            case ir.Const(value=values) | ir.Prim(op="list", args=values):
                return _Amount(len(values), len(values))
            case ir.Prim(op="numbers", args=(ir.Const(value=lowest), ir.Const(value=highest))):
                return _Amount(max(0, highest - lowest + 1), max(0, highest - lowest + 1))
            case ir.Prim(op="table", detail=table):
                return self._size(table.value)
            case ir.Prim(op="members", detail=kind):
                return _Amount(kind.end - kind.first, kind.end - kind.first)
            case ir.Prim(op="neighbours" | "sides"):
                return _Amount(8, 8)
            case ir.Prim(op="ray" | "lines"):
                return _Amount(4 * self.longest_side, _LIKELY_LIST)
            case ir.Prim(op="counted" | "reversed", args=(source, *_)) | ir.Query(op="each", source=source):
                return self._size(source)
            case (
                ir.Prim(op="distinct" | "unique" | "sorted_unique", args=(source, *_))
                | ir.Query(source=source)
            ):
                return _Amount(self._size(source).most, min(self._size(source).likely, _LIKELY_LIST))
        held = items.type.item.kind if items.type.item else None
        most = max(held.end - held.first if held else _LONGEST_NUMBER_LIST, self.longest_list)
        return _Amount(most, min(most, _LIKELY_LIST))


def _is(value: ir.Expr, op: str) -> bool:
    return isinstance(value, ir.Prim) and value.op == op


def _adds_a_few(node: ir.Prim) -> bool:
    return node.op == "join" and (
        _is(node.args[1], "list") or isinstance(node.args[1], ir.Const) or _is(node.args[1], "one_or_none")
    )
