"""Takes an action back: keeps what its costs and rules could change, and puts that back."""

from .. import ir
from ..ir import read
from ..ir.code import callees_in
from ..ir.ops import Op
from ..ir.signatures import State
from ..ir.walk import Node, nodes, rewrite_statements
from ..model import types
from ..stages.lowered import Action
from ..stages.wired import Wired


def wire_undoing(program: Wired) -> None:
    """Comes last: putting the game back as it was is no change that a rule could notice."""
    for action in program.actions:
        if action.may_go_unpaid or action.is_revocable:
            _spell_out(program, action)


def _spell_out(program: Wired, action: Action) -> None:
    span, changes = action.routine.span, _changes_around(program, action)
    fields = {node.field for node in changes if isinstance(node, ir.Store)}
    keeping, undoing = list[ir.Stmt](), list[ir.Stmt]()
    if any(isinstance(node, ir.Do) and State.PLACES in node.op.writes for node in changes):
        table = ir.Local(types.list_of(program.declared.kind("Thing").list_type), "table before")
        keeping.append(ir.Assign(span, table, ir.Prim(table.type, Op.TABLE_LAYOUT)))
        undoing.append(ir.Do(span, Op.LAY_OUT, (table,)))
        fields.update(field for field in program.fields if "while in play" in field.flags)
    for field in filter(fields.__contains__, program.fields):
        value = ir.derived(Op.COPY, ir.stored(field)) if field.kind else read(field)
        kept = ir.Local(value.type, f"{field.name} before")
        keeping.append(ir.Assign(span, kept, value))
        undoing.append(ir.Do(span, Op.RESTORE, (kept,), field))
    meanings = {Op.REMEMBER: tuple(keeping), Op.UNDO: tuple(undoing)}
    program.bodies[action.routine] = rewrite_statements(
        program.bodies[action.routine],
        lambda node: meanings.get(node.op, node) if isinstance(node, ir.Do) else node,
    )


def _changes_around(program: Wired, action: Action) -> list[Node]:
    """All that may run apart from the action's own block, which has done nothing when it is taken back."""
    own = nodes(action.costs + (action.cleanup if action.is_revocable else ()))
    roots = callees_in(own)
    if action.is_revocable:
        roots += [clause.routine for clause in action.clauses if clause.stage != "after"]
        roots += filter(None, [program.checkpoint])
    return own + program.code(roots).all_nodes()
