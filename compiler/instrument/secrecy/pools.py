"""For hidden numbers that are only dealt out from a shuffled list, a sample needs just that list."""

from ... import ir
from ...analysis.call_graph import Calls
from ...ir.ops import Op
from ...ir.walk import Node, rewrite_statements
from ...model import Field, types
from .findings import Findings


def keep_pools(found: Findings, calls: Calls) -> dict[Field, Field]:
    """Gives each owner the sorted list that its value came from. Those dealt together share one."""
    program, numbers = found.flow.program, types.list_of(types.NUMBER)
    fields: dict[Field, Field] = {}
    sorted_lists: dict[ir.Local, ir.Local] = {}
    for field in found.dealt:
        pools = fields[field] = program.add_bookkeeping(f"{field.name} pool", field.decl, numbers)
        pools.kind, pools.changes = field.kind, True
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

    for routine in calls if fields else ():
        routine.body = rewrite_statements(routine.body, keeping)
    return fields
