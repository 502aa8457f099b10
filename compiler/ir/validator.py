"""Checks that wired IR is well formed, so that a pass that breaks it is caught before the next one runs."""

import os
from types import NoneType

from rulewright.dsl.source import Span

from .. import ir
from ..model.types import Tag
from .code import Code
from .signatures import Level
from .walk import BLOCK, CHILDREN, MANY, ONE, Node, bound_by

# The tests set it.
SWITCH_VARIABLE = "RULEWRIGHT_VALIDATE_IR"
_MOST_ROUTINES = 150
# In order, each local that is read, and each that is given a value.
_Uses = list[tuple[bool, ir.Local]]
# The sound nodes of one routine, by their `id` and whether they are in a loop. A pass leaves most alone.
_Seen = dict[tuple[int, bool], tuple[Node, _Uses]]


class InvalidIR(Exception):
    """A bug in the compiler."""


class Validator:
    """For one compile. To keep the tests quick, a large game is checked only after its last pass."""

    def __init__(self) -> None:
        self._is_on = bool(os.environ.get(SWITCH_VARIABLE))
        self._sound: dict[ir.Routine, tuple[ir.Body | None, _Seen]] = {}

    def __call__(self, code: Code, is_last: bool = False) -> Code:
        if self._is_on and (is_last or len(code.calls) <= _MOST_ROUTINES):
            for routine in code:
                last, seen = self._sound.get(routine) or (None, {})
                if last is not code[routine] and (fault := fault_in(routine, code[routine], seen)):
                    raise InvalidIR(fault)
                self._sound[routine] = code[routine], seen
        return code


def fault_in(routine: ir.Routine, body: ir.Body, seen: _Seen | None = None) -> str:
    """The first, with the line of the rules that it came from; or an empty string."""
    checker = _Checker(routine, {} if seen is None else seen)
    for statement in body:
        checker.visit(statement, ir.Stmt, in_loop=False)
    return checker.fault


class _Checker:
    def __init__(self, routine: ir.Routine, seen: _Seen) -> None:
        self.fault = ""
        self._seen, self._uses = seen, _Uses()
        self._routine, self._span = routine, routine.span
        self._bound = {routine.actor, *routine.params}

    def visit(self, node: Node, wanted: type, in_loop: bool) -> None:
        if not isinstance(node, wanted):
            self._fault(f"{type(node).__name__} stands where {wanted.__name__} should")
        elif isinstance(node, ir.Local):
            self._use([(True, node)])
        elif isinstance(node, ir.Const):
            pass
        elif seen := self._seen.get((id(node), in_loop)):
            self._span = node.span if isinstance(node, ir.Stmt) else self._span
            self._use(seen[1])
        else:
            start = len(self._uses)
            self._visit_parent(node, in_loop)
            self._seen[id(node), in_loop] = node, self._uses[start:]

    def _use(self, uses: _Uses) -> None:
        self._uses += uses
        for is_read, local in uses:
            if not is_read:
                self._bound.add(local)
            elif local not in self._bound:
                self._fault(f"`{local.name}` is used before it is given a value")

    def _visit_parent(self, node: Node, in_loop: bool) -> None:
        span = self._span = node.span if isinstance(node, ir.Stmt) else self._span
        for name, holds in CHILDREN[node.__class__].items():
            held = getattr(node, name)
            # A loop's item has a value in its body, but not in its source.
            if name == "body" and isinstance(node, ir.ForEach | ir.Query):
                self._use([(False, node.item)])
            if holds is BLOCK:
                is_loop = name == "body" and isinstance(node, ir.ForEach | ir.While)
                for statement in held:
                    self.visit(statement, ir.Stmt, in_loop or is_loop)
            elif held and holds in (ONE, MANY):
                for value in held if holds is MANY else (held,):
                    self.visit(value, ir.Expr, in_loop)
        for local in bound_by(node):
            self._use([(False, local)])
        self._span = span
        # One fault may make nonsense of the nodes around it.
        if not self.fault:
            self._check(node, in_loop)

    def _check(self, node: Node, in_loop: bool) -> None:
        match node:
            case ir.Prim() | ir.Do():
                self._operation(node, node.args)
                is_sign = isinstance(node.detail, Span) and node.op.detail is NoneType
                if not is_sign and not isinstance(node.detail, node.op.detail):
                    self._fault(f"the detail of {node.op.name} can't be {type(node.detail).__name__}")
            case ir.Query():
                self._operation(node, (node.source, node.body))
            case ir.Read() | ir.Store() if (node.owner is None) != (node.field.kind is None):
                self._fault(f"`{node.field.name}` {'takes no' if node.owner else 'needs an'} owner")
            case ir.Call() | ir.Apply() if len(node.args) != len(node.routine.params):
                self._fault(f"`{node.routine.name}` takes {len(node.routine.params)} arguments")
            case ir.Call(results=(_, *_)) | ir.Apply() if node.routine.result is None:
                self._fault(f"`{node.routine.name}` gives no result")
            case ir.If() | ir.While() if node.test.type.tag is not Tag.TRUTH:
                self._fault(f"a test is {node.test.type.spoken}")
            case ir.ForEach() if node.source.type.tag is not Tag.LIST:
                self._fault(f"a loop goes over {node.source.type.spoken}")
            case ir.Return() if (node.value is None) != (self._routine.result is None):
                self._fault(f"`return` {'takes no' if node.value else 'needs a'} value")
            case ir.Break() if not in_loop:
                self._fault("`break` is in no loop")
            case ir.Invoke() | ir.Hold() | ir.Together():
                self._fault(f"{type(node).__name__} is left over from lowering")

    def _operation(self, node: ir.Prim | ir.Do | ir.Query, args: tuple[ir.Expr, ...]) -> None:
        op, operands = node.op, node.op.operands
        if op.is_variadic:
            operands = operands[:-1] + operands[-1:] * (len(args) - len(operands) + 1)
        if op.level is Level.PLACEHOLDER:
            self._fault(f"{op.name} is left over from lowering")
        elif op.form.value != node.__class__.__name__:
            self._fault(f"{op.name} belongs in a {op.form.value}")
        elif len(args) != len(operands):
            self._fault(f"{op.name} takes {len(operands)} operands, not {len(args)}")
        elif isinstance(node, ir.Expr) and op.result and node.type.tag not in op.result.tags:
            self._fault(f"the result of {op.name} is {node.type.spoken}")
        for at, (arg, operand) in enumerate(zip(args, operands, strict=False), 1):
            if arg.type.tag not in operand.tags:
                self._fault(f"operand {at} of {op.name} is {arg.type.spoken}")

    def _fault(self, message: str) -> None:
        place = f"{self._span.source.name}:{self._span.line}"
        self.fault = self.fault or f"{place}: in `{self._routine.name}`, {message}"
