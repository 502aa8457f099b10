"""The typed intermediate form: every name is resolved, and nothing here looks at source text."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from attrs import Factory, define, field

from rulewright.dsl.records import frozen
from rulewright.dsl.source import Span

from ..model.types import ENDINGS, NOTHING, NUMBER, TEXT, TRUTH, Tag, Type, list_of, record_of
from .ops import Op

if TYPE_CHECKING:
    from ..model import ActionDef, Field, ThingDef


@frozen
class Expr:
    type: Type


@frozen
class Const(Expr):
    """A thing is its number; a list is a tuple. `any_copy` marks a name that stands for all its copies."""

    value: Any
    any_copy: bool = False


@frozen(eq=False)
class Local(Expr):
    name: str

    __eq__ = object.__eq__
    __hash__ = object.__hash__


@frozen
class Prim(Expr):
    """A built-in operation. `detail` is fixed at compile time: a kind, a position, a description."""

    op: Op
    args: tuple[Expr, ...] = ()
    detail: Any = None


@frozen
class Read(Expr):
    """A field of `owner`, or of the game. Unless `raw`, wiring passes it through its modifiers."""

    field: Field
    owner: Expr | None = None
    actor: Expr | None = None
    raw: bool = False


@frozen
class Apply(Expr):
    """A call that changes nothing."""

    routine: Routine
    actor: Expr | None
    args: tuple[Expr, ...]


@frozen
class Query(Expr):
    """`where`, `each`, `any`, `lowest`, `highest` or `ordered` over a list."""

    op: Op
    item: Local
    source: Expr
    body: Expr


@frozen
class Invoke(Expr):
    """A matched action phrase, before it becomes a `Call`."""

    action: ActionDef
    args: tuple[Expr, ...]


@frozen
class Block(Expr):
    """Statements handed to an action, as plain data."""

    routine: Routine
    captured: tuple[Expr, ...]


@frozen
class Wording(Expr):
    """A runtime template and the values for its gaps."""

    template: str
    values: tuple[Expr, ...] = ()


@frozen
class Stmt:
    span: Span = field(eq=False, repr=False)


Body = tuple[Stmt, ...]


@frozen
class Assign(Stmt):
    local: Local
    value: Expr


@frozen
class Store(Stmt):
    field: Field
    owner: Expr | None
    value: Expr


@frozen
class Do(Stmt):
    """A built-in operation with an effect."""

    op: Op
    args: tuple[Expr, ...] = ()
    detail: Any = None


@frozen
class Call(Stmt):
    """Several `results` unpack a record."""

    routine: Routine
    actor: Expr | None
    args: tuple[Expr, ...] = ()
    results: tuple[Local, ...] = ()


@frozen
class CarryOut(Stmt):
    """Runs the `Block` that an action of `event` was given."""

    effect: Expr
    actor: Expr
    action: ActionDef


@frozen
class If(Stmt):
    test: Expr
    then: Body
    otherwise: Body = ()


@frozen
class While(Stmt):
    test: Expr
    body: Body


@frozen
class ForEach(Stmt):
    item: Local
    source: Expr
    body: Body
    unless_broken: Body = ()


@frozen
class Break(Stmt):
    pass


@frozen
class Return(Stmt):
    value: Expr | None = None


@frozen
class Site:
    """The fixed part of a choice; see the runtime's `Choice`."""

    prompt: str
    shape: str = ""
    decline: str = ""
    labels: tuple[str, ...] = ()
    carries: tuple[tuple[str, ...], ...] = ()
    by_name: bool = False
    secret: bool = False
    veiled: bool = False


@frozen
class Ask(Stmt):
    site: Site
    chooser: Expr
    options: Expr
    details: tuple[Expr, ...]
    answer: Local


@frozen
class Catch(Stmt):
    """Runs the body; `ending` gets the actions that an `end` in it named, if any."""

    body: Body
    ending: Local


@frozen
class Raise(Stmt):
    ending: Expr


@frozen
class Hold(Stmt):
    """`simultaneously`: no checkpoint inside. After a `silent` one, nothing that became true fires."""

    body: Body
    silent: bool = False


@frozen
class Together(Stmt):
    """Bookkeeping that counts as one change: any checkpoint comes after all of it."""

    body: Body


@frozen
class Note(Stmt):
    sort: str
    wording: Wording


@frozen
class Mark(Stmt):
    """In a traced build, a place that can fire. With no `sort`, the start of the block under this line."""

    sort: str = ""
    wording: Wording | None = None


@frozen
class Trace(Stmt):
    """Calls a method of the runtime's `TracedState`."""

    method: str
    args: tuple[Expr, ...] = ()
    result: Local | None = None


@define(eq=False, repr=False)
class Routine:
    """`title` names it in messages. One with `cases` forwards to the routine for its first argument."""

    name: str
    title: str
    span: Span
    actor: Local | None
    params: tuple[Local, ...]
    result: Type | None = None
    body: Body = ()
    provenance: str = ""
    cases: dict[ThingDef, Routine] = Factory(dict)
    fixed_signature: bool = False


YES = Const(TRUTH, True)
NO = Const(TRUTH, False)
NO_ENDING = Const(ENDINGS, "")
# These leave an action as `end` does, and then it is taken back. No action can have such a name.
UNPAID = Const(ENDINGS, "(unpaid)")
BACKED_OUT = Const(ENDINGS, "(backed out)")
NOBODY = Const(NOTHING, 0)


def number(value: int) -> Const:
    return Const(NUMBER, value)


def text(value: str) -> Const:
    return Const(TEXT, value)


def test(op: Op, *args: Expr, detail: Any = None) -> Prim:
    return Prim(TRUTH, op, args, detail)


def all_of(tests: list[Expr]) -> Expr:
    return _chain(Op.AND, tests, YES)


def any_of(tests: list[Expr]) -> Expr:
    return _chain(Op.OR, tests, NO)


def _chain(op: Op, tests: list[Expr], neutral: Expr) -> Expr:
    tests = [each for each in tests if each != neutral]
    return test(op, *tests) if len(tests) > 1 else tests[0] if tests else neutral


def negated(condition: Expr) -> Expr:
    return test(Op.NOT, condition)


def with_item(items: Expr, item: Expr) -> Prim:
    return Prim(items.type, Op.JOIN, (items, Prim(items.type, Op.LIST, (item,))))


def without_item(items: Expr, item: Expr) -> Prim:
    return Prim(items.type, Op.WITHOUT, (items, Prim(items.type, Op.LIST, (item,))))


def extreme(op: Op, one: Expr, other: Expr) -> Prim:
    """The `lowest` or `highest` of two numbers."""
    return Prim(NUMBER, op, (Prim(list_of(NUMBER), Op.LIST, (one, other)),))


def record(*values: Expr) -> Prim:
    return Prim(record_of([value.type for value in values]), Op.RECORD, values)


def slot(of: Expr, position: int, holding: Type) -> Prim:
    return Prim(holding, Op.SLOT, (of,), position)


def retyped(value: Expr, known: Type) -> Expr:
    """The same value, now known to have another type."""
    return value if value.type == known else Prim(known, Op.SAME, (value,))


def blank(of: Type) -> Const:
    """The value of something that was never set."""
    return Const(of, {Tag.TRUTH: False, Tag.TEXT: "", Tag.ENDINGS: "", Tag.LIST: ()}.get(of.tag, 0))


def when(span: Span, condition: Expr, body: Body) -> Body:
    return body if condition == YES else (If(span, condition, body),)


def endings(*parts: Expr, apart_from: str = "") -> Expr:
    return Prim(ENDINGS, Op.ENDINGS, parts, apart_from)


def includes(pending: Expr, ending: Const) -> Expr:
    return test(Op.INCLUDES, pending, ending)


def go_on_ending(span: Span, pending: Expr) -> Stmt:
    return If(span, test(Op.SOME, pending), (Raise(span, pending),))


def with_cleanup(span: Span, body: Body, cleanup: Body, stops: str = "") -> Body:
    """Runs the clean-up however the body ends. Then any `end` in either goes on outwards, but for `stops`."""
    ending, later = Local(ENDINGS, "ending"), Local(ENDINGS, "ending")
    pending = endings(ending, later, apart_from=stops)
    return (Catch(span, body, ending), Catch(span, cleanup, later), go_on_ending(span, pending))
