"""Hoists a rule's first cheap tests to its callers, to skip the call when the rule doesn't apply.

Most of a large game's rules belong to another scenario or to a card that is not in play. The cheap tests
that a rule starts with are repeated where it is called, so the rule keeps its own name and lines.
"""

from attrs import evolve, frozen

from .. import ir
from ..ir.code import Code
from ..ir.ops import Op
from ..ir.signatures import Trait
from ..ir.walk import Node, arguments, free_locals, has_trait, is_prim, nodes, rewrite_all, substitute
from ..memo import memoised
from ..model.types import Tag
from ..stages.wired import Wired

_MOST_TESTS = 3


@frozen
class _Guard:
    """Unless `test` holds, the routine does nothing and gives `idle`."""

    test: ir.Expr
    idle: ir.Expr | None


def hoist_rule_guards(program: Wired, code: Code) -> Code:
    rules = [clause.routine for clause in program.clauses()] + program.lookouts
    guard_of = memoised(_guard_of, code)
    guards = {rule: found for rule in rules if rule in code and (found := guard_of(rule))}
    return code.each(_with_guards, guards)


def _with_guards(guards: dict[ir.Routine, _Guard], _: ir.Routine, body: ir.Body) -> ir.Body:
    def guarding(node: Node) -> Node:
        match node:
            case ir.Call() | ir.Apply() if node.routine in guards:
                given = arguments(node, node.routine)
                if all(ir.is_plain(each) for each in given.values()):
                    return _guarded(node, guards[node.routine], given)
            case ir.Assign(span, local, ir.Prim(op=Op.IF, args=(test, value, other))) if other is local:
                return ir.If(span, test, (evolve(node, value=value),))
        return node

    return rewrite_all(body, guarding)


def _guarded(call: ir.Call | ir.Apply, guard: _Guard, given: dict[ir.Local, ir.Expr]) -> Node:
    test, idle = substitute(guard.test, given), guard.idle and substitute(guard.idle, given)
    if isinstance(call, ir.Apply):
        assert idle is not None
        return ir.test(Op.AND, test, call) if idle == ir.NO else ir.Prim(call.type, Op.IF, (test, call, idle))
    values = idle.args if isinstance(idle, ir.Prim) else (idle,)
    pairs = zip(call.results, values, strict=False)
    skipping = tuple(
        ir.Assign(call.span, local, value) for local, value in pairs if value and value is not local
    )
    return ir.If(call.span, test, (call,), skipping)


def _guard_of(code: Code, routine: ir.Routine) -> _Guard | None:
    body, idle = code[routine], None
    if body and isinstance(last := body[-1], ir.Return) and last.value is not None:
        body, idle = body[:-1], last.value
        parts = idle.args if is_prim(idle, Op.RECORD) else (idle,)
        if not all(ir.is_plain(part) for part in parts):
            if idle.type.tag is not Tag.TRUTH:
                return None
            body, idle = (*body, ir.If(last.span, idle, (last,))), ir.NO
    tests = _needed_by(body, {*routine.params, *filter(None, [code.actor(routine)])})
    return _Guard(ir.all_of(tests), idle) if tests else None


def _needed_by(body: ir.Body, known: set[ir.Local]) -> list[ir.Expr]:
    """Tests that must all hold for the statements to do anything."""
    needs = [_needs(statement, known)[:_MOST_TESTS] for statement in body]
    if len(needs) == 1:
        return needs[0]
    return [ir.any_of([ir.all_of(each) for each in needs])] if needs and all(needs) else []


def _needs(statement: ir.Stmt, known: set[ir.Local]) -> list[ir.Expr]:
    match statement:
        case ir.If(test=test, otherwise=()):
            tests = []
            for part in test.args if is_prim(test, Op.AND) else (test,):
                if not _is_cheap(part):
                    break
                tests += [part] if known.issuperset(free_locals((part,))) else []
            return tests
        case ir.ForEach(source=ir.Read(owner=None) as source):
            return [ir.test(Op.SOME, source), *_needed_by(statement.body, known)]
        case ir.ForEach(source=ir.Const() | ir.Prim(op=Op.MEMBERS)):
            return _needed_by(statement.body, known)
    return []


def _is_cheap(test: ir.Expr) -> bool:
    return all(
        isinstance(node, ir.Local | ir.Const | ir.Read) or has_trait(node, Trait.CHEAP)
        for node in nodes([test])
    )
