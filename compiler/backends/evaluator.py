"""Works out wired expressions against a traced game, a step at a time and as one seat could.

It is for explanations, so it is slow, changes nothing, and stops at the first look at anything hidden.
"""

from collections.abc import Iterator
from functools import cache
from typing import Any

from attrs import Factory, define, frozen

from rulewright.runtime import RuleFault, limits, ops
from rulewright.runtime.tracing import TracedState
from rulewright.runtime.trial import succeeds

from .. import ir
from ..ir.ops import Op
from ..model import Field, Kind, Map
from ..model.types import Tag, Type
from ..stages.wired import Wired
from .python.constants import BOARD_TABLES
from .python.templates import CALLS, OPERATORS, POSTFIX, SORTS

Names = dict[ir.Local, Any]

# Stands in a list for a thing that the seat can't make out.
_FACE_DOWN = object()
# These never look at what a list holds.
_BLIND = {Op.COUNT, Op.SOME, Op.TAKE, Op.FIRST, Op.LAST, Op.JOIN, Op.LIST, Op.FLATTEN, Op.SAME, Op.NEED}
_WHEREABOUTS = (Op.PLACE, Op.SPACE, Op.LOCATION)
# Those with a case of their own below.
_SPELT_OUT = {
    *(Op.AND, Op.OR, Op.IF, Op.IF_POSSIBLE, Op.SUCCEEDS, Op.WHERE, Op.EACH, Op.ANY, *SORTS, Op.LIST),
    *(Op.RECORD, Op.SLOT, Op.IS_A, Op.MEMBERS, Op.NARROW, Op.NARROW_ALL, Op.LOOKUP),
}
# The operations that the Python back end writes in more than one way.
_TEMPLATES = {
    Op.NOT: "not {0}",
    Op.NEGATE: "-{0}",
    Op.DIVIDE: "{0} // divisor({1})",
    Op.MODULO: "{0} % divisor({1})",
    Op.SAME: "{0}",
    Op.ORDINAL: "{0}",
    Op.NEED: "{0} or missing('it')",
    Op.SOME: "bool({0})",
    Op.JOIN: "[*{0}, *{1}]",
    Op.WITHOUT: "without({0}, {1})",
    Op.LOWEST: "min(filled({0}))",
    Op.HIGHEST: "max(filled({0}))",
    Op.INDEX: "{0}[{1}]",
    Op.DISTANCE: "s.topology.distance({0}, {1})",
    Op.NEXT: "s.topology.next[{0}][{1} - SCHEMA.directions[0]]",
    Op.RAY: "s.topology.rays[{0}][{1} - SCHEMA.directions[0]]",
    Op.CORNER: "s.topology.corners_of[{0}][{1} - SCHEMA.directions[0]]",
    Op.BEARINGS: "s.topology.bearings({0}, {1}, SCHEMA.directions[0])",
    Op.COMPASS: "s.topology.compass({0}, SCHEMA.directions[0])",
}


class Unseen(Exception):
    """The answer depends on something that the seat can't know."""


@frozen
class Step:
    """A test, a naming or a result: its value, and what names stood for just before it."""

    statement: ir.Stmt
    value: Any
    names: Names


@define
class Working:
    """How one routine came to its value. The last step is the `Return`."""

    routine: ir.Routine
    steps: list[Step] = Factory(list)

    @property
    def value(self) -> Any:
        return self.steps[-1].value


class Evaluator:
    """`program` is wired from the sources of the state's game. With no `seat`, nothing is hidden.

    Its methods raise `Unseen`, and `RuleFault` where the game would.
    """

    def __init__(self, program: Wired, state: TracedState, seat: int | None) -> None:
        self.program, self.state, self._seat = program, state.unnarrated(), seat
        self._slots = {field: at for at, field in enumerate(program.fields)}
        self._hidden = {field.attribute: field for field in state.schema.hidden_fields}
        self._unseen_figures = set() if seat is None else state.unseen_figures(seat)
        # The templates name what the generated module does.
        self._module = dict(type(state).take.__globals__)
        for name in ("IN_PLAY", "COLUMN", "ROW"):
            self._module[name] = eval(BOARD_TABLES[name], self._module)
        self._steps = self._depth = 0

    def slot_of(self, field: Field) -> int:
        return self._slots[field]

    def value(self, value: ir.Expr, names: Names) -> Any:
        self._steps = self.state.steps = 0
        return self._seen(self._value(value, names))

    def working(self, call: ir.Apply, names: Names) -> Working:
        self._steps = self.state.steps = 0
        working = Working(call.routine)
        self._seen(self._apply(call, names, working))
        return working

    def _seen(self, value: Any) -> Any:
        if self.state.schema.has_secrets and _is_face_down(value):
            raise Unseen
        return value

    def _value(self, value: ir.Expr, names: Names) -> Any:
        match value:
            case ir.Local():
                if value not in names:
                    raise Unseen
                return names[value]
            case ir.Const():
                return self._constant(value.value, value.type)
            case ir.Prim():
                return self._prim(value, names)
            case ir.Read():
                return self._read(value.field, self._value(value.owner, names) if value.owner else 0)
            case ir.Apply():
                return self._apply(value, names, None)
        assert isinstance(value, ir.Query), value
        return self._query(value, names)

    def _constant(self, value: Any, of: Type) -> Any:
        if of.tag is Tag.LIST:
            return [self._constant(each, of.item) for each in value if of.item]
        if of.tag is Tag.MAP:
            return self.program.starts.maps.index(value) if isinstance(value, Map) else 0
        return value

    def _read(self, field: Field, owner: Any) -> Any:
        state, slot = self.state, self._slots[field]
        attribute, secrets = state.slots[slot].attribute, state.schema.secrets
        self._seen(owner)
        if not attribute:
            starts = self.program.starts
            return self._constant(
                starts.of(field, owner) if field.kind else starts.default(field), field.type
            )
        if self._seat is not None:
            is_hidden = attribute in self._hidden and state.hides(self._seat, self._hidden[attribute], owner)
            is_unlisted = field.is_bookkeeping or field.is_unlisted
            may_hold_one = is_unlisted and secrets and (secrets.beyond_fields or secrets.outlasts_names)
            if (
                is_hidden
                or may_hold_one
                or "unlisted" in field.flags
                or (owner and not state.knows(self._seat, owner))
            ):
                raise Unseen
        return self._masked(state.value_in(slot, owner), field.type)

    def _masked(self, value: Any, of: Type) -> Any:
        if self._seat is None or not self.state.schema.has_secrets:
            return value
        if of.tag is Tag.THING:
            return value if not value or self.state.knows(self._seat, value) else _FACE_DOWN
        if of.tag is Tag.RECORD and of.parts:
            return tuple(map(self._masked, value, of.parts))
        return [self._masked(each, of.item) for each in value] if of.item else value

    def entering(self, call: ir.Apply, names: Names) -> tuple[ir.Routine, Names]:
        """The routine that the call runs, and what its names then stand for."""
        routine, args = call.routine, [self._value(each, names) for each in call.args]
        if cases := self.program.cases.get(routine):
            routine = cases[self.program.declared.thing_def_of(self._seen(args[0]))]
        own = dict(zip(routine.params, args, strict=False))
        if routine.actor is not None:
            own[routine.actor] = self._value(call.actor, names) if call.actor else 0
        return routine, own

    def _apply(self, call: ir.Apply, names: Names, working: Working | None) -> Any:
        routine, own = self.entering(call, names)
        if working is not None:
            working.routine = routine
        self._depth += 1
        try:
            if self._depth > limits.NESTED_EVENTS:
                raise RuleFault("This goes too deep to explain.")
            last = self._block(self.program.bodies[routine], own, working)
        finally:
            self._depth -= 1
        if not isinstance(last, Step):
            raise RuleFault(f"{routine.title} has no value.")
        return last.value

    def _block(self, body: ir.Body, names: Names, working: Working | None) -> Step | ir.Break | None:
        """Gives what left the block early."""

        def step(statement: ir.Stmt, value: ir.Expr) -> Step:
            made = Step(statement, self._value(value, names), names.copy() if working else names)
            if working is not None:
                working.steps.append(made)
            return made

        for statement in body:
            left: Step | ir.Break | None = None
            match statement:
                case ir.Assign():
                    names[statement.local] = step(statement, statement.value).value
                case ir.If():
                    holds = step(statement, statement.test).value
                    left = self._block(statement.then if holds else statement.otherwise, names, working)
                case ir.ForEach() | ir.While():
                    left = self._loop(statement, names, working)
                case ir.Return(value=ir.Expr() as value):
                    left = step(statement, value)
                case ir.Break():
                    left = statement
                case _:
                    raise RuleFault("This can't be worked out.")
            if left is not None:
                return left
        return None

    def _loop(self, loop: ir.ForEach | ir.While, names: Names, working: Working | None) -> Step | None:
        for _ in self._turns(loop, names):
            self._count()
            left = self._block(loop.body, names, working)
            if left is not None:
                return left if isinstance(left, Step) else None
        return None

    def _turns(self, loop: ir.ForEach | ir.While, names: Names) -> Iterator[None]:
        if isinstance(loop, ir.ForEach):
            for item in self._value(loop.source, names):
                names[loop.item] = item
                yield
        else:
            while self._value(loop.test, names):
                yield

    def _count(self) -> None:
        self._steps += 1
        if self._steps > limits.STEPS:
            raise RuleFault("This takes too long to explain.")

    def _query(self, query: ir.Query, names: Names) -> Any:
        inner, items = names.copy(), self._value(query.source, names)

        def of(item: Any) -> Any:
            self._count()
            inner[query.item] = item
            return self._value(query.body, inner)

        if query.op in SORTS:
            return getattr(ops, SORTS[query.op])(items, of)
        if query.op is Op.ANY:
            return any(map(of, items))
        return list(filter(of, items) if query.op is Op.WHERE else map(of, items))

    def _prim(self, node: ir.Prim, names: Names) -> Any:
        op = node.op
        match op:
            case Op.AND:
                return all(self._value(each, names) for each in node.args)
            case Op.OR:
                return any(self._value(each, names) for each in node.args)
            case Op.IF:
                return self._value(node.args[1 if self._value(node.args[0], names) else 2], names)
            case Op.IF_POSSIBLE:
                try:
                    return self._value(node.args[0], names)
                except RuleFault:
                    return []
            case Op.SUCCEEDS:
                return self._can_pay(node, names)
        args = [self._value(each, names) for each in node.args]
        if op not in _BLIND:
            self._seen(args)
        if self._seat is not None:
            self._refuse_peeking(node, args, self._seat)
        result = self._worked_out(node, args)
        return self._masked(result, node.type) if op is Op.CONTENTS else result

    def _can_pay(self, node: ir.Prim, names: Names) -> bool:
        """Only play itself can try an action's costs. It does so on a sample, which holds no secrets."""
        block, actor = node.args
        assert isinstance(block, ir.Block)
        actions = zip(self.program.actions, self.state.trials, strict=True)
        routine = next(name for action, name in actions if action.decl.span == block.routine.span)
        if not routine:
            raise RuleFault("This can't be worked out.")
        parts = tuple(self._seen(self._value(each, names)) for each in block.captured)
        state = self.state if self._seat is None else self.state.sample(self._seat, 0)
        return succeeds(state, (routine, parts), self._seen(self._value(actor, names)))

    def _refuse_peeking(self, node: ir.Prim, args: list[Any], seat: int) -> None:
        op, state = node.op, self.state
        if op is Op.PLACE and args[0] and not state.knows(seat, args[0]):
            raise Unseen
        if op in _WHEREABOUTS and args[0] in self._unseen_figures:
            raise Unseen
        if op is Op.CONTENTS and self._unseen_figures and node.args[0].type.tag is Tag.THING:
            raise Unseen
        if op is Op.KNOWN and (args[1] != state.setup.seats[seat] or not state.knows(seat, args[0])):
            raise Unseen

    def _worked_out(self, node: ir.Prim, args: list[Any]) -> Any:
        state = self.state
        match node.op:
            case Op.LIST:
                return args
            case Op.RECORD:
                return tuple(args)
            case Op.SLOT:
                return args[0][node.detail]
            case Op.IS_A:
                return args[0] in node.detail_as(Kind).numbers
            case Op.MEMBERS:
                return self._members(node.detail_as(Kind))
            case Op.NARROW:
                return state.narrow(args[0], node.detail_as(Kind).linked, "")
            case Op.NARROW_ALL:
                return state.narrow_all(args[0], node.detail_as(Kind).linked, "")
            case Op.LOOKUP:
                rows = node.detail_as(ir.Lookup).rows
                for keys, cell in rows:
                    if [*map(self._constant, keys, (each.type for each in node.args))] == args:
                        return self._constant(cell, node.type)
                raise RuleFault("The table has no such row.")
        return eval(_code_for(node.op, len(args)), self._module, {"s": state, "a": args})

    def _members(self, kind: Kind) -> list[int]:
        state = self.state
        special = {"Space": state.topology.spaces, "Player": state.setup.seats}
        things = range(1, state.schema.first_space) if kind.name == "Thing" else kind.numbers
        return list(special.get(kind.name, things))


def works_out(op: Op) -> bool:
    return op in _SPELT_OUT or _template_of(op) is not None


def _template_of(op: Op) -> str | None:
    """Python for the operation, if it needs no more than its operands."""
    signs = {op: f"{{0}} {OPERATORS[op][0]} {{1}}"} if op in OPERATORS else {}
    return (CALLS | POSTFIX | signs | _TEMPLATES).get(op)


@cache
def _code_for(op: Op, operands: int) -> Any:
    template = _template_of(op)
    if template is None or op.uses_chance:
        raise RuleFault("This can't be worked out.")
    return compile(template.format(*(f"a[{at}]" for at in range(operands))), "<operation>", "eval")


def _is_face_down(value: Any) -> bool:
    return value is _FACE_DOWN or (isinstance(value, list | tuple) and any(map(_is_face_down, value)))
