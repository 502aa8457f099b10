"""Evaluates an expression at compile time, where it depends only on fields that no rule changes."""

from typing import Any

from .. import ir
from ..ir.code import Code
from ..ir.ops import Op
from ..ir.signatures import Trait
from ..model import Field, Kind
from ..stages.wired import Wired
from .fields import RUNTIME_FIELDS, written_in

UNKNOWN: Any = object()
_DEEPEST = 8

# What is taken as given: the values of some names, and of fields of the game.
Given = dict[ir.Local | Field, Any]


class ConstEvaluator:
    def __init__(self, program: Wired) -> None:
        self.program, self.declared = program, program.declared
        self.code: Code = program.code([program.entries["start"]])
        self.nodes = {routine: self.code.nodes(routine) for routine in self.code}
        # The changing fields that `value` has looked for among what is given.
        self.asked: set[Field] = set()
        self.changing = written_in(self.code)
        self.changing |= {program.declared.core_field(name) for name in RUNTIME_FIELDS}
        self.changing |= {field for field in program.fields if "while in play" in field.flags}

    def value(self, expr: ir.Expr, given: Given, depth: int = 0) -> Any:
        match expr:
            case ir.Const():
                return expr.value
            case ir.Local():
                return given.get(expr, UNKNOWN)
            case ir.Read(field=field, owner=owner):
                if field in self.changing:
                    self.asked.add(field)
                    return given.get(field, UNKNOWN)
                holder = self.value(owner, given, depth) if owner else None
                if holder is UNKNOWN or holder == 0:
                    return UNKNOWN
                starts = self.program.starts
                return starts.default(field) if holder is None else starts.of(field, holder)
            case ir.Apply() if depth < _DEEPEST:
                return self._result(expr, given, depth)
            case ir.Prim():
                return self._prim(expr, given, depth)
            case ir.Query(op=Op.WHERE | Op.ANY) if depth < _DEEPEST and self.matches_nothing(
                expr, given, depth + 1
            ):
                return () if expr.op is Op.WHERE else False
        return UNKNOWN

    def matches_nothing(self, query: ir.Query, given: Given, depth: int = 0) -> bool:
        kind = query.item.type.kind
        if kind is None or kind.name in ("Thing", "Space"):
            return False
        things = kind.numbers
        return all(self.value(query.body, given | {query.item: thing}, depth) is False for thing in things)

    def _result(self, call: ir.Apply, given: Given, depth: int) -> Any:
        routine, args = call.routine, (self.value(arg, given, depth) for arg in call.args)
        if cases := self.code.cases(routine):
            holder = self.value(call.args[0], given, depth)
            if holder is not UNKNOWN and holder:
                routine = cases.get(self.declared.thing_def_of(holder), routine)
        match self.code[routine]:
            case (ir.Return(value=ir.Expr() as result),):
                return self.value(result, given | dict(zip(routine.params, args, strict=True)), depth + 1)
        return UNKNOWN

    def _prim(self, prim: ir.Prim, given: Given, depth: int) -> Any:
        op, args = prim.op, []
        is_connective = op is Op.AND or op is Op.OR
        deciding = op is Op.OR if is_connective else UNKNOWN
        for arg in prim.args:
            args.append(self.value(arg, given, depth))
            if args[-1] is deciding:
                return deciding
        if is_connective:
            return UNKNOWN if UNKNOWN in args else op is Op.AND
        if op is Op.IS_A:
            return args[0] in prim.detail_as(Kind).numbers
        if op is Op.FIRST_COPY and self.declared.is_declared(args[0]):
            return self.declared.thing_def_of(args[0]).number
        if Trait.CAST in op.traits:
            return args[0]
        return op.fold(*args) if op.fold and not op.may_fail else UNKNOWN
