"""Prints the IR as text, for `build --ir` and for tests.

`%x` is a local, `@f` a routine, `$t` a table and `.x` a field. `op[detail](operands)` is an operation.
"""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from .. import ir
from ..model import Field, Kind, Map
from ..model.types import Tag, Type
from .code import Code
from .walk import BLOCK, CHILDREN


def printed(code: Code, place_name: Callable[[int], str]) -> str:
    """The live routines in source order, and then their tables. `place_name` names a thing or a pile."""
    printer = _Printer(place_name)
    routines = sorted(code, key=lambda each: (each.span.source.name, each.span.start, each.name))
    return "\n\n".join([*(printer.routine(each, code) for each in routines), *printer.tables()])


class _Names:
    """Those that would read alike get `.2`, `.3` and so on, in the order in which they are met."""

    def __init__(self, sigil: str) -> None:
        self._sigil = sigil
        self._given: dict[object, str] = {}
        self._uses = Counter[str]()

    def __call__(self, named: ir.Local | ir.Routine | ir.Table | Field) -> str:
        if named not in self._given:
            name = self._sigil + re.sub(r"\W+", "_", named.name).strip("_")
            self._uses[name] += 1
            self._given[named] = name if self._uses[name] == 1 else f"{name}.{self._uses[name]}"
        return self._given[named]


class _Printer:
    def __init__(self, place_name: Callable[[int], str]) -> None:
        self._place_name = place_name
        self._local, self._routine, self._table, self._field = map(_Names, "%@$.")
        self._tables: list[ir.Table] = []

    def routine(self, routine: ir.Routine, code: Code) -> str:
        actor, cases = code.actor(routine), code.cases(routine)
        self._local = _Names("%")
        params = ", ".join(f"{self._local(each)}: {each.type}" for each in routine.params)
        by = f" by {self._local(actor)}" if actor else ""
        result = f" -> {routine.result}" if routine.result else ""
        place = f"{routine.span.source.name}:{routine.span.line}"
        lines = [f"routine {self._routine(routine)}({params}){by}{result}:  # {place}"]
        lines += (f"  case {_quoted(thing.name)}: {self._routine(case)}" for thing, case in cases.items())
        return "\n".join([*lines, *self._block(code[routine])])

    def tables(self) -> Iterator[str]:
        """Those that the routines printed so far use, and those that they use in turn."""
        for table in self._tables:
            self._local = _Names("%")
            key = f"[{self._local(table.key)} up to {table.last.name}]" if table.key and table.last else ""
            yield f"table {self._table(table)}{key} = {self.expression(table.value)}"

    def expression(self, node: ir.Expr) -> str:
        match node:
            case ir.Const():
                return self._constant(node.type, node.value)
            case ir.Local():
                return self._local(node)
            case ir.Prim():
                return self._operation(node)
            case ir.Read():
                return self._stored(node.field, node.owner)
            case ir.Apply():
                return self._call(node.routine, node.actor, node.args)
            case ir.Query():
                source, body = self.expression(node.source), self.expression(node.body)
                return f"{node.op.name.lower()}({self._local(node.item)} in {source}: {body})"
            case ir.Block():
                return f"block {self._call(node.routine, None, node.captured)}"
            case ir.Wording():
                return f"{_quoted(node.template)}({self._listed(node.values)})"
        raise NotImplementedError(node)

    def _block(self, body: ir.Body) -> Iterator[str]:
        for statement in body:
            blocks = [name for name, holds in CHILDREN[statement.__class__].items() if holds is BLOCK]
            yield f"  {self._statement(statement)}{':' * bool(blocks)}"
            for at, name in enumerate(blocks):
                inner = getattr(statement, name)
                if at and inner:
                    yield f"  {name.replace('_', ' ')}:"
                yield from (f"  {line}" for line in self._block(inner))

    def _statement(self, node: ir.Stmt) -> str:
        text = self.expression
        match node:
            case ir.Assign():
                return f"{text(node.local)} = {text(node.value)}"
            case ir.Store():
                return f"{self._stored(node.field, node.owner)} = {text(node.value)}"
            case ir.Do():
                return self._operation(node)
            case ir.Call():
                results = f"{self._listed(node.results)} = " if node.results else ""
                return f"{results}call {self._call(node.routine, node.actor, node.args)}"
            case ir.CarryOut():
                return f"carry out {text(node.effect)} by {text(node.actor)}"
            case ir.If() | ir.While():
                return f"{type(node).__name__.lower()} {text(node.test)}"
            case ir.ForEach():
                return f"for {text(node.item)} in {text(node.source)}"
            case ir.Break():
                return "break"
            case ir.Return():
                return f"return {text(node.value)}" if node.value else "return"
            case ir.Ask():
                prompt = f"{_quoted(node.site.prompt)}({self._listed(node.details)})"
                labels = f" as {', '.join(map(_quoted, node.site.labels))}" if node.site.labels else ""
                options = text(node.options) + labels
                return f"{text(node.answer)} = ask {text(node.chooser)} {prompt} from {options}"
            case ir.Catch():
                return f"catch into {text(node.ending)}"
            case ir.Raise():
                return f"raise {text(node.ending)}"
            case ir.Note():
                return f"note {node.sort.value} {text(node.wording)}"
            case ir.Trace():
                result = f"{text(node.result)} = " if node.result else ""
                return f"{result}trace {node.method.value}({self._listed(node.args)})"
        raise NotImplementedError(node)

    def _operation(self, node: ir.Prim | ir.Do) -> str:
        match node.detail:
            case Field() as field:
                detail = self._field(field)
            case ir.Table() as table:
                self._tables += [] if table in self._tables else [table]
                detail = self._table(table)
            case Kind(name=name) | ir.Lookup(name=name) | str(name) if name:
                detail = _quoted(name)
            case int(number):
                detail = str(number)
            case _:
                detail = ""
        return f"{node.op.name.lower()}{detail and f'[{detail}]'}({self._listed(node.args)})"

    def _call(self, routine: ir.Routine, actor: ir.Expr | None, args: Iterable[ir.Expr]) -> str:
        by = f" by {self.expression(actor)}" if actor else ""
        return f"{self._routine(routine)}({self._listed(args)}){by}"

    def _stored(self, field: Field, owner: ir.Expr | None) -> str:
        return f"{self.expression(owner) if owner else 'game'}{self._field(field)}"

    def _listed(self, values: Iterable[ir.Expr]) -> str:
        return ", ".join(map(self.expression, values))

    def _constant(self, of: Type, value: Any) -> str:
        match of.tag:
            case Tag.LIST:
                return f"[{', '.join(self._constant(of.item, each) for each in value or () if of.item)}]"
            case Tag.TRUTH:
                return "yes" if value else "no"
            case Tag.NUMBER:
                return str(value)
            case Tag.TEXT | Tag.ENDINGS:
                return _quoted(value)
        if not value:
            return "nothing"
        return f"<{value.name if isinstance(value, Map) else self._place_name(value)}>"


def _quoted(words: str) -> str:
    return json.dumps(words, ensure_ascii=False)
