"""Liveness of fields after each choice. A search merges positions that differ only in dead ones."""

from collections import defaultdict
from collections.abc import Iterable

from ... import ir
from ...analysis.call_graph import components
from ...ir.code import Code, called_by
from ...ir.ops import Op
from ...ir.walk import Node, children, is_prim, nodes
from ...model import Field


class LiveFields:
    def __init__(self, code: Code, scenario: ir.Routine) -> None:
        """Looks no further than the end of `scenario`."""
        self._reads: dict[ir.Routine, frozenset[Field]] = {}
        groups = list(components(code.calls))
        for group in groups:
            own = [field for routine in group for field in _read_in(code[routine])]
            called = (self._reads.get(callee, ()) for routine in group for callee in code.calls[routine])
            self._reads.update(dict.fromkeys(group, frozenset(own).union(*called)))
        self._after: dict[ir.Routine, set[Field]] = defaultdict(set)
        # By prompt, the fields that may be read once it is answered.
        self.needed: dict[str, set[Field]] = defaultdict(set)
        for group in reversed(groups):
            later = set().union(*(self._after[routine] for routine in group if routine is not scenario))
            if len(group) > 1 or group[0] in code.calls[group[0]]:
                later |= self._reads[group[0]]
            for routine in group:
                for case in code.cases(routine).values():
                    self._after[case] |= later
                self._note(code[routine], later)

    def _note(self, body: ir.Body, later: set[Field]) -> None:
        for statement in reversed(body):
            with_it = later | self._reached_from(statement)
            match statement:
                case ir.If():
                    self._note(statement.then, later)
                    self._note(statement.otherwise, later)
                case ir.Ask():
                    self.needed[statement.site.prompt] |= later
                case ir.Catch():
                    self._note(statement.body, later)
                case _:
                    for callee in called_by(statement):
                        self._after[callee] |= later
                    # A loop may come round to any part of itself.
                    self._note(
                        tuple(each for each in children(statement) if isinstance(each, ir.Stmt)), with_it
                    )
            later = with_it

    def _reached_from(self, statement: ir.Stmt) -> set[Field]:
        called = (self._reads[callee] for node in nodes([statement]) for callee in called_by(node))
        return set(_read_in([statement])).union(*called)


def _read_in(roots: Iterable[Node]) -> list[Field]:
    return [
        node.field if isinstance(node, ir.Read) else node.detail_as(Field)
        for node in nodes(roots)
        if isinstance(node, ir.Read) or (is_prim(node, Op.STORED))
    ]
