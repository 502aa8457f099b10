"""Warns of a `where` that no thing in the game can satisfy."""

from collections.abc import Iterator

from rulewright.dsl.diagnostics import Mistake

from .. import ir
from ..analysis.const_eval import ConstEvaluator
from ..ir.ops import Op
from ..ir.walk import children, nodes, statements
from ..memo import per_object
from ..stages.declarations import Declarations


def empty_selectors(declared: Declarations, evaluator: ConstEvaluator) -> Iterator[Mistake]:
    library = {source for source, unit in declared.units_by_file.items() if unit.sort == "library"}
    for routine in evaluator.code:
        for statement, query in _selectors_in(evaluator.code[routine]):
            kind = query.item.type.kind
            if statement.span.source not in library and kind and evaluator.matches_nothing(query, {}):
                hint = f"No {kind.name} starts so, and no rule changes what this asks about."
                hint = hint if kind.all_thing_defs() else f"The game has no {kind.name} at all."
                yield Mistake("matches-nothing", f"No {kind.name} can ever match this.", statement.span, hint)


@per_object
def _selectors_in(body: ir.Body) -> list[tuple[ir.Stmt, ir.Query]]:
    return [
        (statement, node)
        for statement in statements(body)
        for node in nodes(each for each in children(statement) if isinstance(each, ir.Expr))
        if isinstance(node, ir.Query) and node.op is Op.WHERE
    ]
