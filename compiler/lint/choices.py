"""Warns of a choice that offers what the action after it will refuse."""

import re
from collections.abc import Iterator
from itertools import islice

from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.source import Span

from .. import ir
from ..analysis.const_eval import ConstEvaluator
from ..ir.code import statements_in
from ..ir.ops import Op
from ..ir.walk import bare, is_prim, nodes
from ..model import Unit
from ..model.types import Tag
from ..stages.lowered import Action
from ..stages.wired import Wired


def idle_options(program: Wired, evaluator: ConstEvaluator) -> Iterator[Mistake]:
    actions = {action.routine: action for action in program.actions}
    units = program.declared.units_by_file
    for statements in (statements_in(evaluator.code[routine]) for routine in evaluator.code):
        for at, ask in enumerate(statements):
            if not isinstance(ask, ir.Ask) or not _offers_all(ask, statements[:at]):
                continue
            later = (each for each in statements[at:] if each.span != ask.span)
            call = next((each for each in later if not isinstance(each, ir.Assign | ir.Note)), None)
            unit = units.get(ask.span.source)
            if isinstance(call, ir.Call) and call.routine in actions and unit and unit.sort != "library":
                parts = [part for part, arg in enumerate(call.args) if bare(arg) is ask.answer]
                refusals = _refusals(program, actions[call.routine], parts[0], unit) if parts else ()
                yield from (_warning(ask, call, refusal) for refusal in islice(refusals, 1))


def _offers_all(ask: ir.Ask, before: list[ir.Stmt]) -> bool:
    """Of a pile or a kind. Any other list may already leave out what would be refused."""
    for each in reversed(before):
        if isinstance(each, ir.Assign) and each.local is bare(ask.options, Op.OR_DECLINE):
            source = each.value.args[0] if isinstance(each.value, ir.Prim) and each.value.args else None
            return is_prim(source, Op.CONTENTS, Op.MEMBERS)
    return False


def _refusals(program: Wired, action: Action, part: int, unit: Unit) -> Iterator[Span]:
    """The lines that turn on that part. A game isn't blamed for a pack's rule."""
    for clause in action.clauses:
        if clause.stage == "cannot" and clause.rule.decl.unit in unit.sees:
            if clause.routine.params[part] in nodes(program.bodies[clause.routine]):
                yield clause.routine.span
    param = action.spoken_params[part]
    for test, line in zip(action.requires[:-1], action.body_decl.line.block, strict=False):
        reads = (node for node in nodes([test]) if isinstance(node, ir.Read))
        owners = (node.owner for node in reads if node.type.tag is not Tag.PILE)
        if action.body_decl.unit in unit.sees and any(owner and bare(owner) is param for owner in owners):
            yield line.span


def _warning(ask: ir.Ask, call: ir.Call, refusal: Span) -> Mistake:
    said = " ".join(call.span.text.split())
    test = re.sub(rf"(?<![\w.]){re.escape(ask.answer.name)}\b", "it", said)
    hint = f"Add `where can {test}` to the list, or use a menu: `offer {said}` under `choose:`."
    message = f"This also offers what `{said}` refuses, and picking that does nothing."
    return Mistake("idle-option", message, ask.span, hint, [("This can refuse it.", refusal)])
