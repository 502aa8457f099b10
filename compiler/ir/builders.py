"""Constants, and functions that build the common shapes of IR."""

from rulewright.dsl.source import Span

from ..model import Field, ThingDef
from ..model.types import ENDINGS, NOTHING, NUMBER, TEXT, TRUTH, Tag, Type, list_of, record_of
from .leaves import Const, Expr, Local
from .nodes import Apply, Assign, Body, Catch, If, Immediate, Prim, Query, Raise, Read, Routine, Stmt, Store
from .ops import Op

YES = Const(TRUTH, True)
NO = Const(TRUTH, False)
NO_ENDING = Const(ENDINGS, "")
# These leave an action as `end` does, and then it is taken back. No action can have such a name.
UNPAID = Const(ENDINGS, "(unpaid)")
BACKED_OUT = Const(ENDINGS, "(backed out)")
NOBODY = Const(NOTHING, 0)
DECLINED = Prim(NUMBER, Op.DECLINED)


def number(value: int) -> Const:
    return Const(NUMBER, value)


def text(value: str) -> Const:
    return Const(TEXT, value)


def literal(words: str) -> str:
    """The words as part of a `Wording`'s template."""
    return words.replace("{", "{{").replace("}", "}}")


def thing(defined: ThingDef) -> Const:
    return Const(defined.kind.type, defined.number, any_copy=defined.copies > 1)


def read(field: Field, owner: Expr | None = None) -> Read:
    """What is stored, without its modifiers."""
    return Read(field.type, field, owner, raw=True)


def stored(field: Field) -> Prim:
    """Its values for all its owners."""
    return Prim(list_of(field.type) if field.kind else field.type, Op.STORED, (), field)


def test(op: Op, *args: Expr, detail: Immediate = None) -> Prim:
    return Prim(TRUTH, op, args, detail)


def numeric(op: Op, *args: Expr) -> Prim:
    return Prim(NUMBER, op, args)


def derived(op: Op, value: Expr, *more: Expr) -> Prim:
    """An operation whose result has the type of its first operand."""
    return Prim(value.type, op, (value, *more))


def count(items: Expr) -> Prim:
    return numeric(Op.COUNT, items)


def where(item: Local, source: Expr, holds: Expr) -> Query:
    return Query(source.type, Op.WHERE, item, source, holds)


def each(item: Local, source: Expr, value: Expr) -> Query:
    return Query(list_of(value.type), Op.EACH, item, source, value)


def apply(routine: Routine, args: tuple[Expr, ...] = (), actor: Expr | None = NOBODY) -> Apply:
    assert routine.result is not None
    return Apply(routine.result, routine, actor, args)


def all_of(tests: list[Expr]) -> Expr:
    return _chain(Op.AND, tests, YES)


def any_of(tests: list[Expr]) -> Expr:
    return _chain(Op.OR, tests, NO)


def _chain(op: Op, tests: list[Expr], neutral: Expr) -> Expr:
    tests = [part for part in tests if part != neutral]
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


def is_plain(value: Expr | Stmt) -> bool:
    """Whether it can be worked out twice, at no cost and with no effect."""
    return isinstance(value, Local | Const)


def named(span: Span, name: str, value: Expr) -> tuple[Body, Expr]:
    """Any line that it takes to work the value out just once, and what then stands for it."""
    if is_plain(value):
        return (), value
    local = Local(value.type, name)
    return (Assign(span, local, value),), local


def appended(span: Span, field: Field, item: Expr) -> Stmt:
    return Store(span, field, None, with_item(read(field), item))


def removed(span: Span, field: Field, item: Expr) -> Stmt:
    return Store(span, field, None, without_item(read(field), item))


def cleared(span: Span, field: Field, owner: Expr | None = None) -> Stmt:
    return Store(span, field, owner, blank(field.type))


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
