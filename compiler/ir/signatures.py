"""What an entry of the operation registry says: its operands, result, effects and traits."""

from collections.abc import Callable, Sequence
from types import EllipsisType, NoneType, UnionType
from typing import Any

from attrs import frozen

from ..model.enums import Enum
from ..model.types import Tag


class Form(Enum):
    """The class of node that holds the operation."""

    PRIM = "Prim"
    DO = "Do"
    QUERY = "Query"


class Level(Enum):
    """Which parts of the compiler meet the operation, and so which must have a case for it."""

    PLACEHOLDER = "replaced by the end of wiring"
    HIGH = "made by lowering, and replaced by a pass"
    CORE = "made by lowering, and emitted by each back end"
    LOW = "made by wiring or later, and emitted by each back end"


class State(Enum):
    """The parts of a game in play."""

    SETUP = "the seats and variants"
    GRID = "the board in use"
    PLACES = "where each thing lies"
    KNOWLEDGE = "what each seat knows"
    FIELDS = "the field that is the operation's detail, or else any"
    CHANCE = "the random generator"
    METER = "the counts of steps and depth"
    CONTROL = "the waiting decision, the last result and the flag for `end`"
    LOG = "the story and the trail"
    OPERAND = "the list or set that is the first operand"


class Trait(Enum):
    """What passes and analyses may assume. Of an operation that lacks a trait, they assume nothing."""

    CAST = "gives its operand unchanged, perhaps after checking it"
    SUBLIST = "gives a list that is no longer than its first operand, of the same items"
    DEDUPLICATES = "gives each item of its first operand at most once"
    SELECTS = "gives some of the things in its first operand, as an author would see it"
    TERMS = "gives away each of its operands to whoever sees the result"
    SORTED_SET = "gives a list in order and with no repeats"
    FIXED_LENGTH = "gives a list that is always about as long as it could be"
    BOARD_SIZED = "gives a list that the size of the board or the box bounds"
    GROWS = "gives a list as long as a number says, which must be checked against the limit"
    COPIES = "costs as much as a copy of the list that it gives"
    SUMS = "may give a larger number than its operands, to be checked against the limit when it is kept"
    SMALL = "gives a number far below the limit"
    BORROWS = "keeps no hold on the list that is its last operand"
    PUBLIC = "gives what every seat may know, even of hidden things"
    CHEAP = "takes no longer than a call, so a caller may repeat it"
    PRECOMPUTE = "may be part of a list that is worked out when the module loads"
    PER_SPACE = "may be worked out for each space when the module loads"


@frozen
class Operand:
    """The types that it takes. For a list that is scanned, `per_step` of its items count as one step."""

    tags: frozenset[Tag]
    per_step: int = 0


@frozen
class Effects:
    """`reads` includes `writes`. No operation can pause: only an `Ask` does, or a call that reaches one."""

    reads: frozenset[State] = frozenset()
    writes: frozenset[State] = frozenset()


PURE = Effects()


def reads(*parts: State) -> Effects:
    return Effects(frozenset(parts))


def writes(*parts: State, reading: Sequence[State] = ()) -> Effects:
    return Effects(frozenset((*parts, *reading)), frozenset(parts))


class Signature:
    """`operands` may end with `...`, which repeats the last any number of times, or leaves it out.

    `result` is None for a `Do`. `fails` is whether it can be a fault in play. `detail` is the type of
    the node's `detail`. `fold` works out the result from constant operands.
    """

    def __init__(
        self,
        level: Level,
        operands: Sequence[Operand | EllipsisType],
        result: Operand | None,
        effects: Effects,
        *traits: Trait,
        fails: bool,
        detail: type | UnionType = NoneType,
        fold: Callable[..., Any] | None = None,
        form: Form = Form.PRIM,
    ) -> None:
        self.form = Form.DO if result is None else form
        self.level, self.result, self.detail = level, result, detail
        self.operands = tuple(each for each in operands if isinstance(each, Operand))
        self.per_step = tuple(each.per_step for each in self.operands)
        self.is_variadic = ... in operands
        self.reads, self.writes, self.may_fail = effects.reads, effects.writes, fails
        self.uses_chance = State.CHANCE in effects.reads
        self.traits, self.fold = frozenset(traits), fold
        is_speculated = not self.traits.isdisjoint((Trait.CHEAP, Trait.PRECOMPUTE, Trait.PER_SPACE))
        if is_speculated and (fails or self.writes):
            raise ValueError("An operation that is run early must neither fail nor write.")
        if fold and self.reads:
            raise ValueError("An operation that is folded must not read the state.")
