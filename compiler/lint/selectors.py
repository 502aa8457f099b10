"""Warns of a `where` that no thing in the game can satisfy."""

from collections.abc import Iterator

from rulewright.dsl.diagnostics import Mistake

from .. import ir
from ..analysis.const_eval import ConstEvaluator
from ..ir.ops import Op
from ..ir.walk import children, nodes, statements
from ..stages.declarations import Declarations


def empty_selectors(declared: Declarations, evaluator: ConstEvaluator) -> Iterator[Mistake]:
    library = {source for source, unit in declared.units_by_file().items() if unit.sort == "library"}
    for routine, found in evaluator.nodes.items():
        for statement in statements(evaluator.code[routine]) if ir.Query in map(type, found) else ():
            if statement.span.source not in library:
                own = nodes(each for each in children(statement) if isinstance(each, ir.Expr))
                for query in (each for each in own if isinstance(each, ir.Query) and each.op is Op.WHERE):
                    kind = query.item.type.kind
                    if kind is not None and evaluator.matches_nothing(query, {}):
                        hint = f"No {kind.name} starts so, and no rule changes what this asks about."
                        hint = hint if kind.all_thing_defs() else f"The game has no {kind.name} at all."
                        yield Mistake(
                            "matches-nothing", f"No {kind.name} can ever match this.", statement.span, hint
                        )
