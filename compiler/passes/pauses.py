"""Makes routines resumable: finds those that can pause for a decision, and the locals live at each pause.

A paused routine is re-entered from the top with `at` set to the point where it stopped, and skips
ahead to it. So its frame is only its arguments and its live locals: plain data.
"""

from collections import Counter

from attrs import evolve, frozen

from .. import ir
from ..analysis.call_graph import calls_any, leading_to, reaches
from ..ir.code import Code
from ..ir.ops import Op
from ..ir.walk import Node, blocks_of, bound_by, children, free_locals, is_ask, locals_in, nodes, rewrite_all
from ..memo import memoised
from ..model.types import NUMBER, Type
from ..project.sources import LIBRARY

Live = frozenset[ir.Local]

_SHORT_COUNT = 1_000


@frozen
class Resumable:
    """`points` numbers the pausing statements by identity; `tails` can hand over without a frame.

    One that `takes_frame` is resumed more often than it is called, so its one parameter is the frame.
    """

    points: dict[int, int]
    tails: frozenset[int]
    saved: tuple[ir.Local, ...]
    takes_frame: bool


def plan_pauses(code: Code, roots: list[ir.Routine]) -> tuple[Code, dict[ir.Routine, Resumable]]:
    pausing = leading_to(code, is_ask)

    planned = memoised(_planned, code, pausing, _called_once(code).difference(roots))
    found = {routine: planned(routine) for routine in code if routine in pausing}
    bodies = {routine: body for routine, (body, _) in found.items()}
    return code.replacing(bodies), {routine: plan for routine, (_, plan) in found.items()}


def _planned(
    code: Code, pausing: set[ir.Routine], called_once: set[ir.Routine], routine: ir.Routine
) -> tuple[ir.Body, Resumable]:
    counters = _LoopLocals()

    def pauses_here(node: Node) -> bool:
        return is_ask(node) or calls_any(node, pausing)

    def resumable_form(node: Node) -> Node | ir.Body:
        if isinstance(node, ir.ForEach) and reaches(node.body, pausing, is_ask):
            return _indexed(node, counters)
        # A statement may stand in two places; each needs an identity of its own.
        return evolve(node) if pauses_here(node) else node

    body = rewrite_all(code[routine], resumable_form)
    tails = frozenset(() if routine.result else _tails(body))
    stops = [id(node) for node in nodes(body) if pauses_here(node) and id(node) not in tails]
    points = {stop: number for number, stop in enumerate(stops, 1)}
    needed = _Liveness(points).across(body) - {code.actor(routine), *routine.params}
    saved = tuple(each for each in locals_in(body) if each in needed)
    loops = (each for each in body if isinstance(each, ir.While))
    takes_frame = any(id(node) in points for node in nodes(loops)) and routine in called_once
    return body, Resumable(points, tails, saved, takes_frame)


def _called_once(code: Code) -> set[ir.Routine]:
    """Those that one statement calls, and that are in no table of routines."""
    times = Counter(call.routine for call in code.of_class(ir.Call))
    tabled = {case for routine in code for case in code.cases(routine).values()}
    tabled.update(block.routine for block in code.of_class(ir.Block))
    return {routine for routine, count in times.items() if count == 1} - tabled


class _LoopLocals:
    """Loops that follow one another share their locals, which keeps frames small."""

    def __init__(self) -> None:
        self._locals: dict[tuple[str, Type, int], ir.Local] = {}

    def outside(self, body: ir.Body, name: str, of: Type) -> ir.Local:
        inner, number = set(locals_in(body)), 0
        while self._locals.setdefault((name, of, number), ir.Local(of, name)) in inner:
            number += 1
        return self._locals[name, of, number]


def _indexed(loop: ir.ForEach, counters: _LoopLocals) -> ir.Body:
    span = loop.span
    match loop.source:
        case ir.Prim(op=Op.COUNTED, args=(ir.Prim(op=Op.NUMBERS) as numbers, steps_each)):
            return _indexed(
                evolve(loop, source=numbers, body=(ir.Do(span, Op.WORK, (steps_each,)), *loop.body)), counters
            )
        case ir.Prim(op=Op.NUMBERS, args=(ir.Const(value=lowest), ir.Const() as highest)):
            count = ir.Assign(span, loop.item, ir.numeric(Op.ADD, loop.item, ir.number(1)))
            start = ir.Assign(span, loop.item, ir.number(lowest - 1))
            charge = (ir.Do(span, Op.WORK, (ir.number(1),)),) if highest.value - lowest > _SHORT_COUNT else ()
            return (start, ir.While(span, ir.test(Op.LT, loop.item, highest), (count, *charge, *loop.body)))
    # Records of one type may differ in their parts, which a sample needs to know.
    name = f"each {loop.item.name}"
    is_shared = "(" not in loop.source.type.shape
    items = (
        counters.outside(loop.body, name, loop.source.type) if is_shared else ir.Local(loop.source.type, name)
    )
    done = counters.outside(loop.body, "done", NUMBER)
    step = (
        ir.Assign(span, loop.item, ir.Prim(loop.item.type, Op.INDEX, (items, done))),
        ir.Assign(span, done, ir.numeric(Op.ADD, done, ir.number(1))),
    )
    more = ir.test(Op.LT, done, ir.count(items))
    return (
        ir.Assign(span, items, loop.source),
        ir.Assign(span, done, ir.number(0)),
        ir.While(span, more, (*step, *loop.body)),
    )


def _tails(body: ir.Body) -> list[int]:
    match body[-1] if body else None:
        case ir.Call(results=()) | ir.CarryOut() as last if not _hands_over(last):
            return [id(last)]
        case ir.If(then=then, otherwise=otherwise):
            return _tails(then) + _tails(otherwise)
    return []


def _hands_over(call: ir.Call | ir.CarryOut) -> bool:
    """Whether an author's line calls rules of another folder. Its frame lets a later fault name that line."""
    return isinstance(call, ir.Call) and _folder(call) not in (LIBRARY, _folder(call.routine))


def _folder(placed: ir.Call | ir.Routine) -> str:
    return placed.span.source.name.partition("/")[0]


class _Liveness:
    def __init__(self, points: dict[int, int]) -> None:
        self._points = points
        self._needed: set[ir.Local] = set()

    def across(self, body: ir.Body) -> set[ir.Local]:
        self._before(body, frozenset(), frozenset(), frozenset())
        return self._needed

    def _before(self, body: ir.Body, live: Live, after_loop: Live, after_catch: Live) -> Live:
        for statement in reversed(body):
            live = self._statement(statement, live, after_loop, after_catch) | after_catch
        return live

    def _statement(self, statement: ir.Stmt, live: Live, after_loop: Live, after_catch: Live) -> Live:
        match statement:
            case ir.If(test=test, then=then, otherwise=otherwise):
                branches = (
                    self._before(branch, live, after_loop, after_catch) for branch in (then, otherwise)
                )
                return frozenset(free_locals((test,))).union(*branches)
            case ir.While(test=head, body=body) | ir.ForEach(source=head, body=body):
                around = live | frozenset(free_locals((head,)))
                around |= _read_first((statement,) if isinstance(statement, ir.ForEach) else body)
                self._before(body, around, live, after_catch)
                return around
            case ir.Catch(body=body, ending=ending):
                return self._before(body, live - {ending}, after_loop, after_catch | (live - {ending}))
            case ir.Break():
                return after_loop
            case ir.Return() | ir.Raise():
                live = frozenset()
        bound = bound_by(statement)
        live -= frozenset(bound)
        if id(statement) in self._points:
            self._needed |= live | after_catch
        return live | _read_by(statement)


def _read_by(statement: ir.Stmt) -> Live:
    """The locals that it reads itself, and not in its blocks."""
    operands = [child for child in children(statement) if isinstance(child, ir.Expr)]
    for local in bound_by(statement):
        operands.remove(local)
    return frozenset(free_locals(tuple(operands)))


def _read_first(body: ir.Body) -> Live:
    """What a block may read before it sets it."""
    live: Live = frozenset()
    for statement in reversed(body):
        inner = live.union(*map(_read_first, blocks_of(statement)))
        live = inner.difference(bound_by(statement)) | _read_by(statement)
    return live
