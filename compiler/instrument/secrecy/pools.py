"""Records the shuffled list that hidden numbers are dealt from, so that a sample can deal them again."""

from attrs import evolve

from ... import ir
from ...analysis.fields import written_by
from ...ir.code import Code
from ...ir.ops import Op
from ...ir.walk import Node, rewrite_statements
from ...model import Field, types
from ...stages.declarations import bookkeeping
from .flow import assignments_in
from .summary import SecrecyAnalysis


def keep_pools(found: SecrecyAnalysis, code: Code) -> tuple[Code, dict[Field, Field]]:
    """Gives each owner the sorted list that its value came from. Those dealt together share one."""
    numbers = types.list_of(types.NUMBER)
    fields: dict[Field, Field] = {}
    sorted_lists: dict[ir.Local, ir.Local] = {}
    for field in found.dealt:
        fields[field] = evolve(bookkeeping(f"{field.name} pool", field.decl, numbers), kind=field.kind)
        for shuffled in filter(None, map(found.pool_of, found.flow.stores[field])):
            sorted_lists.setdefault(shuffled, ir.Local(numbers, "pool"))

    def keeping(node: Node) -> Node | ir.Body:
        if isinstance(node, ir.Assign) and node.local in sorted_lists:
            return (
                node,
                ir.Assign(node.span, sorted_lists[node.local], ir.Prim(numbers, Op.SORTED, (node.local,))),
            )
        if isinstance(node, ir.Store) and node.field in fields and (shuffled := found.pool_of(node)):
            return (node, ir.Store(node.span, fields[node.field], node.owner, sorted_lists[shuffled]))
        return node

    if fields:
        dealing = {each for each in code if not fields.keys().isdisjoint(written_by(code[each]))}
        dealing |= {
            each for each in code if not sorted_lists.keys().isdisjoint(assignments_in(code[each])[0])
        }
        code = code.replacing({each: rewrite_statements(code[each], keeping) for each in dealing})
    return evolve(code, changing=code.changing.union(fields.values())), fields
