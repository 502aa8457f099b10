"""Mutant schemata: builds every mutant into one program behind a switch, so that it is compiled once."""

from collections.abc import Callable
from itertools import groupby
from typing import Any, Generic, Self, TypeVar

from attrs import evolve, frozen

from rulewright.compiler.api.rules import (
    NUMBER,
    Field,
    Lowered,
    Node,
    Op,
    Reading,
    ir,
    nodes,
    read,
    rewrite_all,
    rewrite_blocks,
)
from rulewright.dsl.source import Span
from rulewright.dsl.tree import Line, span_of, text_of

from .provenance_map import ProvenanceMap

# A global of the generated module: the number of the change that is switched on.
SWITCH = "__mutant__"

_Note = TypeVar("_Note")

_OTHER_SIGN = {
    "<": "<=",
    "<=": "<",
    ">": ">=",
    ">=": ">",
    "is": "is not",
    "is not": "is",
}
_OTHER_ORDER = {Op.LT: Op.LE, Op.LE: Op.LT, Op.GT: Op.GE, Op.GE: Op.GT}
# Other lines depend on the names that these make.
_NAMING = ("let", "give", "choose", "chooses", "offer", "option", "costs")


@frozen
class Site:
    """Text that can be changed. A `figure` is a number in a table or a thing's starting value."""

    sort: str
    span: Span

    @property
    def other_sign(self) -> str:
        return _OTHER_SIGN[" ".join(self.span.text.casefold().split())]


class _Noted(int, Generic[_Note]):
    """A number that carries a note through the compiler, even inside a table."""

    note: _Note

    @classmethod
    def of(cls, note: _Note, value: int) -> Self:
        number: Self = cls(value)
        number.note = note
        return number


class _Written(_Noted[Span]):
    """Its note is where it was written."""


class _Code(_Noted[str]):
    """Its note is the code by which the generated module works it out as it loads."""

    def __str__(self) -> str:
        return self.note


def marked(reading: Reading) -> Reading:
    """Leaves on each number and comparison the place where it was written."""
    value, run = reading.value, reading.run
    if isinstance(value, ir.Const) and len(run) == 1 and run[0].sort == "number":
        return evolve(reading, value=ir.number(_Written.of(run[0].span, value.value)))
    if isinstance(value, ir.Prim) and value.detail is None and len(reading.parts) == 2:
        left, right = reading.parts
        sign = run[len(left.run) : len(run) - len(right.run)]
        if reading.phrase and len(reading.phrase.slots) == 2 and text_of(sign).casefold() in _OTHER_SIGN:
            return evolve(reading, value=evolve(value, detail=span_of(sign)))
    return reading


# For a site: the number of its change and, if it is a number, the new one. None leaves the site alone.
Chooser = Callable[[Site], tuple[int, int] | None]


class MutantSchema:
    """`install` meets every site in the program, and puts a switch at those that `choose` answers for."""

    def __init__(self, program: Lowered, origins: ProvenanceMap) -> None:
        self.program = program
        self.origins = origins
        self.switch = program.add_bookkeeping("mutant", NUMBER, lasting=True)
        program.starts.defaults[self.switch] = _Code.of(SWITCH, 0)
        self.choose: Chooser = lambda site: None

    def sites(self) -> list[Site]:
        found: list[Site] = []
        self._visit(lambda site: found.append(site))
        return list(dict.fromkeys(found))

    def install(self, changes: dict[Site, tuple[int, int]]) -> None:
        span = self.program.declared.game.header.span
        # The optimiser would fold a field that nothing sets, so these are set, by a line that never runs.
        stores = []
        for field in (self.switch, *self._visit(changes.get)):
            owner = ir.number(0) if field.kind else None
            stores.append(ir.Store(span, field, owner, read(field, owner)))
        opening = self.program.core_action("open")
        opening.body = (ir.If(span, self._is_on(-1), tuple(stores)), *opening.body)

    def _visit(self, choose: Chooser) -> list[Field]:
        """Gives the fields whose starting values now depend on the switch."""
        self.choose = lambda site: choose(site) if self.origins.provenance(site.span) else None
        program = self.program
        for routine, body in program.bodies.items():
            program.bodies[routine] = self._block(rewrite_all(body, self._expression))
        for action in program.actions:
            action.body = self._block(rewrite_all(action.body, self._expression))
            action.cleanup = self._block(rewrite_all(action.cleanup, self._expression))
            action.costs = rewrite_all(action.costs, self._expression)
            requires = list(rewrite_all(action.requires, self._expression))
            for at, line in enumerate(action.body_decl.line.block[: len(action.requires)]):
                if line.starts("requires") and (change := self.choose(Site("statement", line.span))):
                    requires[at] = ir.any_of([self._is_on(change[0]), requires[at]])
            action.requires = tuple(requires)
            for clause in action.clauses:
                span = clause.routine.span
                if clause.stage in ("cannot", "allow") and (change := self.choose(Site("statement", span))):
                    never = ir.If(span, self._is_on(change[0]), (ir.Return(span, ir.NO),))
                    program.bodies[clause.routine] = (never, *program.bodies[clause.routine])
        return [field for field in program.fields if self._switch_figures(field)]

    def _is_on(self, number: int) -> ir.Expr:
        return ir.test(Op.EQ, read(self.switch), ir.number(number))

    def _expression(self, node: Node) -> Node:
        match node:
            case ir.Const(value=_Written(note=span)) if change := self.choose(Site("number", span)):
                return ir.Prim(NUMBER, Op.IF, (self._is_on(change[0]), ir.number(change[1]), node))
            case ir.Prim(detail=Span() as span) if change := self.choose(Site("comparison", span)):
                is_order = node.op in _OTHER_ORDER
                other = evolve(node, op=_OTHER_ORDER[node.op]) if is_order else ir.negated(node)
                return ir.test(Op.IF, self._is_on(change[0]), other, node)
            case ir.Prim(detail=ir.Lookup(name, rows)):
                switched = tuple((key, self._figure(value)) for key, value in rows)
                return evolve(node, detail=ir.Lookup(name, switched))
        return node

    def _switch_figures(self, field: Field) -> bool:
        starts = self.program.starts
        values = starts.all_of(field)
        switched = self._figure(values)
        starts.defaults[field] = switched[0]
        starts.given[field] = dict(zip(starts.given[field], switched[1:], strict=True))
        return switched is not values

    def _figure(self, value: Any) -> Any:
        if isinstance(value, tuple):
            items = tuple(map(self._figure, value))
            return value if all(new is old for new, old in zip(items, value, strict=True)) else items
        if isinstance(value, _Written) and (change := self.choose(Site("figure", value.note))):
            return _Code.of(f"({change[1]} if {SWITCH} == {change[0]} else {value})", value)
        return value

    def _block(self, body: ir.Body) -> ir.Body:
        """One line may have become several statements, which are left out together."""
        result: list[ir.Stmt] = []
        for span, group in groupby(body, key=lambda statement: statement.span):
            statements = tuple(group)
            line = self.origins.lines.get((span.source, span.start))
            if line is None or not _can_be_left_out(line, statements):
                result += (rewrite_blocks(each, self._block) for each in statements)
            elif change := self.choose(Site("statement", span)):
                result.append(ir.If(span, ir.negated(self._is_on(change[0])), statements))
            else:
                result += statements
        return tuple(result)


def _can_be_left_out(line: Line, statements: ir.Body) -> bool:
    if line.opens or any(item.key in _NAMING for item in line.run):
        return False
    inner = [node for node in nodes(statements) if isinstance(node, ir.Stmt)]
    return all(each.span == line.span and not isinstance(each, ir.Return) for each in inner)
