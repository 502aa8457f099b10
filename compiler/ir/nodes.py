"""The IR's expressions, statements and routines. `walk.py` lists the children of each class."""

from __future__ import annotations

from typing import TypeVar

from attrs import define, field

from rulewright.dsl.records import frozen
from rulewright.dsl.source import Span

from ..model import Field, Kind
from ..model.enums import Enum
from ..model.symbols import Symbol
from ..model.types import Type
from .leaves import Expr, Local, Lookup, Table
from .ops import Op

_T = TypeVar("_T")


# An operand that is fixed at compile time. The registry says which of these each operation takes; and for
# tools, a test that takes none may hold the place of its sign.
Immediate = Kind | Field | Table | Lookup | Expr | Enum | Span | str | int | None


@frozen
class Prim(Expr):
    """A built-in operation that gives a value."""

    op: Op
    args: tuple[Expr, ...] = ()
    detail: Immediate = None

    def detail_as(self, wanted: type[_T]) -> _T:
        assert isinstance(self.detail, wanted), self
        return self.detail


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
    """A built-in operation that works out `body` for each `item` of a list."""

    op: Op
    item: Local
    source: Expr
    body: Expr


@frozen
class Invoke(Expr):
    """A matched action phrase, before it becomes a `Call`."""

    action: Routine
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
    detail: Immediate = None


@frozen
class Call(Stmt):
    """Several `results` unpack a record."""

    routine: Routine
    actor: Expr | None
    args: tuple[Expr, ...] = ()
    results: tuple[Local, ...] = ()


@frozen
class CarryOut(Stmt):
    """Runs the `Block` that `action` was given. Elaboration lists the `blocks` that it may be."""

    effect: Expr
    actor: Expr
    action: Routine
    blocks: tuple[Routine, ...] = ()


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
    sealed: bool = False
    usually_first: bool = False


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


class NoteSort(Enum):
    """The values are those of the runtime's `Note.sort`."""

    TOLD = "told"
    # An action that the story leaves out, and a rule that fires.
    EVENT = "event"
    RULE = "rule"
    # A value that a failed check shows, and a thing that it failed for.
    ACTUAL = "actual"
    SUBJECT = "subject"


@frozen
class Note(Stmt):
    """Adds a line to the log, while one is kept."""

    sort: NoteSort
    wording: Wording


@frozen
class Mark(Stmt):
    """In a traced build, a place that can fire. With no `sort`, the start of the block under this line."""

    sort: str = ""
    wording: Wording | None = None


class TraceMethod(Enum):
    """The methods of the runtime's `TracedState`. `TRY` is only a count, and is written in line."""

    AT = "at"
    START_MENU = "start_menu"
    WITHHOLD = "withhold"
    ATTEMPT = "attempt"
    PERFORM = "perform"
    REACH = "reach"
    APPLY = "apply"
    TRY = "try"
    REMEMBER_NAMES = "remember_names"
    WILL_STORE = "will_store"
    HAS_STORED = "has_stored"
    WILL_ADJUST = "will_adjust"
    HAS_ADJUSTED = "has_adjusted"
    HAS_RESET = "has_reset"


@frozen
class Trace(Stmt):
    method: TraceMethod
    args: tuple[Expr, ...] = ()
    result: Local | None = None


@define(eq=False, repr=False)
class Routine(Symbol):
    """A routine's signature; its body is in a `Code`. `title` names it in messages."""

    name: str
    title: str
    span: Span
    actor: Local | None
    params: tuple[Local, ...]
    result: Type | None = None
    provenance: str = ""
    fixed_signature: bool = False
