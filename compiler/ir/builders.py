"""Constants, and functions that build the common shapes of IR."""

from rulewright.dsl.source import Span

from ..model import Field, ThingDef
from ..model.types import ENDINGS, NOTHING, NUMBER, TEXT, TRUTH, Tag, Type, list_of, record_of
from .leaves import Const, Expr, Local
from .nodes import Body, Catch, If, Immediate, Prim, Raise, Read, Stmt
from .ops import Op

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


def literal(words: str) -> str:
    """The words as part of a `Wording`'s template."""
    return words.replace("{", "{{").replace("}", "}}")


def thing(defined: ThingDef) -> Const:
    return Const(defined.kind.type, defined.number, any_copy=defined.copies > 1)


def read(field: Field, owner: Expr | None = None) -> Read:
    """What is stored, without its modifiers."""
    return Read(field.type, field, owner, raw=True)


def test(op: Op, *args: Expr, detail: Immediate = None) -> Prim:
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
