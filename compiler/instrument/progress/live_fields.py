"""Liveness of fields after each choice. A search merges positions that differ only in dead ones."""

from collections import defaultdict
from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import NamedTuple

from ... import ir
from ...analysis.call_graph import components, leading_to
from ...ir.code import Code, called_by
from ...ir.ops import Op
from ...ir.walk import children, is_ask, nodes
from ...memo import per_object
from ...model import Field


class _Step(NamedTuple):
    """A statement, what it and its blocks read and call, and the steps of those blocks."""

    statement: ir.Stmt
    reads: set[Field]
    calls: set[ir.Routine]
    blocks: list[list["_Step"]]


class LiveFields:
    """A set of fields is a number with a bit for each."""

    def __init__(self, code: Code, scenario: ir.Routine, fields: list[Field]) -> None:
        """Looks no further than the end of `scenario`."""
        self._bits = {field: 1 << at for at, field in enumerate(fields)}
        self._reads: dict[ir.Routine, int] = defaultdict(int)
        groups = components(code.calls)
        for group in groups:
            reads = 0
            for routine in group:
                own = (field for step in _steps_of(code[routine]) for field in step.reads)
                reads |= self._reached_from(own, code.calls[routine])
            self._reads.update(dict.fromkeys(group, reads))
        pausing = leading_to(code, is_ask)
        self._after: dict[ir.Routine, int] = defaultdict(int)
        self._needed: dict[str, int] = defaultdict(int)
        for group in reversed(groups):
            later = reduce(or_, (self._after[routine] for routine in group if routine is not scenario), 0)
            if len(group) > 1 or group[0] in code.calls[group[0]]:
                later |= self._reads[group[0]]
            for routine in group:
                for case in code.cases(routine).values():
                    self._after[case] |= later
                if routine in pausing:
                    self._note(_steps_of(code[routine]), later)

    def needed(self) -> dict[str, set[Field]]:
        """By prompt, those of the fields that may be read once it is answered."""
        bits = self._bits
        return {prompt: {each for each in bits if bits[each] & live} for prompt, live in self._needed.items()}

    def _note(self, steps: list[_Step], later: int) -> None:
        for statement, reads, calls, blocks in reversed(steps):
            with_it = later | self._reached_from(reads, calls)
            if isinstance(statement, ir.Ask):
                self._needed[statement.site.prompt] |= later
            for callee in called_by(statement):
                self._after[callee] |= later
            for block in blocks:
                # A loop may come round to any part of itself.
                self._note(block, later if isinstance(statement, ir.If | ir.Catch) else with_it)
            later = with_it

    def _reached_from(self, reads: Iterable[Field], calls: Iterable[ir.Routine]) -> int:
        found = 0
        for field in reads:
            found |= self._bits.get(field, 0)
        for callee in calls:
            found |= self._reads[callee]
        return found


@per_object
def _steps_of(body: ir.Body) -> list[_Step]:
    return [*map(_step, body)]


def _step(statement: ir.Stmt) -> _Step:
    inner, reads, calls = list[_Step](), set[Field](), set(called_by(statement))
    for child in children(statement):
        if isinstance(child, ir.Stmt):
            inner.append(step := _step(child))
            reads |= step.reads
            calls |= step.calls
            continue
        for node in nodes((child,)):
            if isinstance(node, ir.Read):
                reads.add(node.field)
            elif isinstance(node, ir.Apply):
                calls.add(node.routine)
            elif isinstance(node, ir.Prim) and node.op is Op.STORED:
                reads.add(node.detail_as(Field))
    split = len(statement.then) if isinstance(statement, ir.If) else len(inner)
    return _Step(statement, reads, calls, [*filter(None, (inner[:split], inner[split:]))] if inner else [])
