"""Checks that wired IR is well formed, so that a pass that breaks it is caught before the next one runs."""

from types import NoneType

from rulewright.dsl.source import Span

from .. import ir
from ..model import Field, Kind
from ..model.enums import Enum
from ..model.types import Tag
from .signatures import Detail, Level, Operand
from .walk import BLOCK, CHILDREN, MANY, ONE, Node, bound_by

_DETAILS: dict[Detail, tuple[type, ...]] = {
    Detail.NONE: (NoneType,),
    Detail.KIND: (Kind,),
    Detail.FIELD: (Field,),
    Detail.TABLE: (ir.Table,),
    Detail.LOOKUP: (ir.Lookup,),
    Detail.NUMBER: (int,),
    Detail.FLAG: (bool,),
    Detail.TEXT: (str,),
    Detail.WORD: (str, NoneType),
    Detail.HOLDERS: (ir.Expr, NoneType),
    Detail.COMMAND: (Enum,),
}


def fault_in(routine: ir.Routine, body: ir.Body) -> str:
    """The first, with the line of the rules that it came from; or an empty string."""
    validator = _Validator(routine)
    for statement in body:
        validator.visit(statement, ir.Stmt, in_loop=False)
    return validator.fault


class _Validator:
    def __init__(self, routine: ir.Routine) -> None:
        self.fault = ""
        self._routine, self._span = routine, routine.span
        self._bound = {routine.actor, *routine.params}

    def visit(self, node: Node, wanted: type, in_loop: bool) -> None:
        if not isinstance(node, wanted):
            self._fault(f"{type(node).__name__} stands where {wanted.__name__} should")
            return
        span = self._span = node.span if isinstance(node, ir.Stmt) else self._span
        for name, holds in CHILDREN[node.__class__].items():
            held = getattr(node, name)
            # A loop's item has a value in its body, but not in its source.
            if name == "body" and isinstance(node, ir.ForEach | ir.Query):
                self._bound.add(node.item)
            if holds is BLOCK:
                is_loop = name == "body" and isinstance(node, ir.ForEach | ir.While)
                for statement in held:
                    self.visit(statement, ir.Stmt, in_loop or is_loop)
            elif held and holds in (ONE, MANY):
                for value in held if holds is MANY else (held,):
                    self.visit(value, ir.Expr, in_loop)
        self._bound.update(bound_by(node))
        self._span = span
        # One fault may make nonsense of the nodes around it.
        if not self.fault:
            self._check(node, in_loop)

    def _check(self, node: Node, in_loop: bool) -> None:
        match node:
            case ir.Const():
                pass
            case ir.Local():
                if node not in self._bound:
                    self._fault(f"`{node.name}` is used before it is given a value")
            case ir.Prim() | ir.Do():
                self._operation(node, node.args)
                is_sign = isinstance(node.detail, Span) and node.op.detail is Detail.NONE
                if not is_sign and not isinstance(node.detail, _DETAILS[node.op.detail]):
                    self._fault(f"the detail of {node.op.name} should be {node.op.detail.value}")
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
        elif op.form.value != type(node).__name__:
            self._fault(f"{op.name} belongs in a {op.form.value}")
        elif len(args) != len(operands):
            self._fault(f"{op.name} takes {len(operands)} operands, not {len(args)}")
        else:
            for at, (arg, operand) in enumerate(zip(args, operands, strict=True), 1):
                self._expect(arg, operand, f"operand {at} of {op.name}")
            if isinstance(node, ir.Expr) and op.result:
                self._expect(node, op.result, f"the result of {op.name}")

    def _expect(self, value: ir.Expr, wanted: Operand, what: str) -> None:
        if value.type.tag not in wanted.tags:
            self._fault(f"{what} is {value.type.spoken}")

    def _fault(self, message: str) -> None:
        place = f"{self._span.source.name}:{self._span.line}"
        self.fault = self.fault or f"{place}: in `{self._routine.name}`, {message}"
