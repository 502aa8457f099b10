"""Emits C for each expression. Each comes out as something that needs no brackets."""

from collections.abc import Callable, Sequence
from itertools import count

from attrs import evolve

from ... import ir
from ...ir.ops import Op
from ...ir.walk import is_prim
from ...model import Field, Kind, Map
from ...model.types import Tag, Type
from ..python.expressions import Expressions as PythonExpressions
from ..python.names import quoted
from .templates import CONSTANTS, DRAWS, VALUES
from .unit import Unit

_SCALARS = (Tag.NUMBER, Tag.TRUTH, Tag.THING, Tag.NOTHING, Tag.PILE, Tag.MAP, Tag.ENDINGS)
_SEATS_AND_SPACES = {"Player": "s->seats", "Space": "row_of(s, WHOLE, SPACES)"}
# No game lasts long enough for steps of this size to take a number near the tags.
_SMALL = 1_000
_FEW = 8


class Expressions:
    def __init__(self, unit: Unit) -> None:
        self.unit, self.program = unit, unit.program
        self.constants, self.slots = unit.program.constants, unit.program.layout.slots
        self.locals: dict[ir.Local, str] = {}
        # Locals that only stand for a field's values, which are then read where they lie.
        self.aliases: dict[ir.Expr, Field] = {}
        # The statement that follows an `end` here.
        self.on_ending = "return 0;"
        self.new_number = count().__next__

    def local(self, local: ir.Local) -> str:
        return self.locals.setdefault(local, f"v{len(self.locals)}")

    def in_order(self, operands: Sequence[ir.Expr], using: Callable[[list[str]], str]) -> str:
        """C may work operands out in any order, so all but the last that does anything are named first."""
        codes, named = list(map(self.code, operands)), []
        for at in [at for at, each in enumerate(operands) if not ir.is_plain(each)][:-1]:
            name = f"t{self.new_number()}"
            named.append(f"Value {name} = {codes[at]}; ")
            codes[at] = name
        return f"({{ {''.join(named)}{using(codes)}; }})" if named else using(codes)

    def filled(self, template: str, *operands: ir.Expr) -> str:
        return self.in_order(operands, lambda codes: template.format(*codes))

    def call(self, routine: ir.Routine, actor: ir.Expr | None, args: tuple[ir.Expr, ...]) -> str:
        given = (actor or ir.NOBODY, *args) if self.program.code.actor(routine) else args
        return self.in_order(given, lambda codes: self.program.call(routine, codes))

    def place_of(self, field: Field, owner: str) -> str:
        slot = self.slots[field]
        index = "0" if slot.start < 0 else f"checked({owner} - {slot.start}, {slot.owners})"
        return f"{slot.array}[{index}]"

    def constant(self, of: Type, value: object) -> str:
        match of.tag, value:
            case (Tag.THING | Tag.PILE, int()):
                return str(self.constants.declared.linked(value))
            case (Tag.NUMBER | Tag.TRUTH | Tag.NOTHING, int()):
                return f"((Value){int(value)})"
            case (Tag.MAP, _):
                return str(self.constants.program.starts.maps.index(value)) if isinstance(value, Map) else "0"
        python = self.constants.value(of, value)
        return python if python in ("0", "EMPTY") else self.unit.constant(python)

    def code(self, value: ir.Expr) -> str:
        match value:
            case ir.Const():
                return self.constant(value.type, value.value)
            case ir.Local():
                return self.local(value)
            case ir.Read():
                return self._read(value.field, value.owner)
            case ir.Apply():
                call = self.call(value.routine, value.actor, value.args)
                if value.routine not in self.program.ending:
                    return call
                return f"({{ Value given = {call}; if (s->ending) {self.on_ending} given; }})"
            case ir.Block():
                name = self.unit.constant(quoted(self.constants.routine(value.routine)))
                return self.in_order(value.captured, lambda codes: record([name, record(codes)]))
            case ir.Query():
                parts = (self.local(value.item), self.code(value.source), self.code(value.body))
                return f"{value.op.name}({', '.join(parts)})"
        assert isinstance(value, ir.Prim), value
        return self._shortcut(value) or self._prim(value)

    def _read(self, field: Field, owner: ir.Expr | None) -> str:
        if field in self.slots:
            return f"((Value){self.place_of(field, self.code(owner) if owner else '')})"
        assert owner is not None
        return f"indexed(untagged({self.unit.constant(self.constants.column(field))}), {self.code(owner)})"

    def _shortcut(self, node: ir.Prim) -> str | None:
        """Quicker code than the operation's template, where its operands allow that."""
        match node.op, node.args:
            case Op.ADD | Op.SUBTRACT, (one, ir.Const(value=int(step)) as other) if abs(step) <= _SMALL:
                return f"({self.code(one)} {'+' if node.op is Op.ADD else '-'} {self.code(other)})"
            case Op.SOME, (items,) if items.type.tag is Tag.LIST:
                return f"(length({self.code(items)}) != 0)"
            case Op.SOME, (number,) if number.type.tag in _SCALARS:
                return f"({self.code(number)} != 0)"
            case Op.IN, (item, items) if items.type.tag is Tag.SET:
                return self.filled("is_in_set({0}, {1})", item, items)
            case Op.IN, (item, ir.Prim(op=Op.LIST, args=listed)) if (
                item.type.tag in _SCALARS and 0 < len(listed) <= _FEW and all(map(ir.is_plain, listed))
            ):
                name = f"t{self.new_number()}"
                tests = " || ".join(f"{name} == {self.code(each)}" for each in listed)
                return f"({{ Value {name} = {self.code(item)}; {tests}; }})"
            case Op.LOWEST | Op.HIGHEST, (ir.Prim(op=Op.LIST, args=(one, other)),):
                return self.filled(f"{'least' if node.op is Op.LOWEST else 'most'}({{0}}, {{1}})", one, other)
            case Op.WITHOUT, (items, ir.Prim(op=Op.LIST, args=(unwanted,))):
                return self.filled("without_one({0}, {1})", items, unwanted)
            case Op.INDEX, (values, owner) if values in self.aliases:
                return self._read(self.aliases[values], owner)
            case Op.INDEX, (table, index) if is_prim(table, Op.TABLE) and not table.args:
                return f"indexed(untagged({self.code(table)}), {self.code(index)})"
        return None

    def _prim(self, node: ir.Prim) -> str:
        op, args = node.op, node.args
        if op in VALUES:
            return self.filled(VALUES[op], *args)
        if op in DRAWS:
            are_numbers = int(args[-1].type.shape == "*number")
            return self.in_order(args, lambda codes: f"{DRAWS[op]}(s, {', '.join(codes)}, {are_numbers})")
        if op is Op.MEMBERS and node.detail_as(Kind).name in _SEATS_AND_SPACES:
            return _SEATS_AND_SPACES[node.detail_as(Kind).name]
        if op in CONSTANTS:
            keys = args if op is Op.TABLE else ()
            whole = PythonExpressions(self.constants).code(evolve(node, args=()) if keys else node)
            table = self.unit.constant(whole)
            return f"indexed(untagged({table}), {self.code(keys[0])})" if keys else table
        match op:
            case Op.AND | Op.OR:
                return f"({(' && ' if op is Op.AND else ' || ').join(map(self.code, args))})"
            case Op.IF:
                return "({} ? {} : {})".format(*map(self.code, args))
            case Op.EQ | Op.NE:
                is_scalar = any(each.type.tag in (*_SCALARS, Tag.TEXT) for each in args)
                same = self.filled("({0} == {1})" if is_scalar else "equal({0}, {1})", *args)
                return same if op is Op.EQ else f"(!{same})"
            case Op.IS_A | Op.NARROW | Op.NARROW_ALL:
                kind = node.detail_as(Kind).linked
                return f"{op.name.lower()}({self.code(args[0])}, {kind.start}, {len(kind)})"
            case Op.LIST:
                return self.in_order(args, lambda codes: record(codes, "list_of"))
            case Op.RECORD:
                return self.in_order(args, record)
            case Op.SLOT:
                return f"at({self.code(args[0])}, {node.detail_as(int)})"
            case Op.LOOKUP:
                return (
                    f"entry({self.unit.constant(self.constants.lookup(node))}, {self.in_order(args, record)})"
                )
            case Op.ENDINGS:
                pending = " | ".join(map(self.code, args)) or "0"
                return f"(({pending}) & ~{self.constant(node.type, node.detail)})"
            case Op.STORED:
                field = node.detail_as(Field)
                if field in self.slots:
                    return f"stored(s, {self.slots[field].number})"
                return self.unit.constant(self.constants.column(field))
            case Op.IF_POSSIBLE:
                outer, self.on_ending = self.on_ending, "give_up();"
                guarded = f"IF_POSSIBLE({self.code(args[0])})"
                self.on_ending = outer
                return guarded
        raise NotImplementedError(op)


def record(parts: list[str], function: str = "record_of") -> str:
    array = f"(Value[]){{{', '.join(parts)}}}" if parts else "0"
    return f"{function}({len(parts)}, {array})"
