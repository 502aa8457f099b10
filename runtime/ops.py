"""Small helpers that generated code calls. Lists are never changed in place, so they can be shared."""

from collections.abc import Callable
from typing import Any, Final, NoReturn, TypeVar

from . import limits
from .errors import RuleFault

__all__ = (
    "EMPTY",
    "NO_EFFECT",
    "Effect",
    "among",
    "bounded",
    "column",
    "first_copies",
    "divisor",
    "fault",
    "filled",
    "first",
    "flattened",
    "item",
    "last",
    "missing",
    "ordered",
    "position",
    "present",
    "with_item_at",
    "thing_at",
    "unique",
    "with_highest",
    "with_lowest",
    "without",
    "without_like",
    "without_one",
)

T = TypeVar("T")

# A block of rules handed to an action: a routine's name and the values it uses.
Effect = tuple[str, tuple[Any, ...]]

_A_FEW: Final = 16
_LOWEST: Final = -limits.NUMBER
_HIGHEST: Final = limits.NUMBER

EMPTY: Final[list[Any]] = []
NO_EFFECT: Final[Effect] = ("", ())


def fault(message: str) -> NoReturn:
    raise RuleFault(message)


def missing(what: str) -> int:
    if what == "actor":
        raise RuleFault("`actor` is nothing here. Say who acts, with `as ...:` before the action.")
    named = f"`{what}`" if what else "A thing that this line needs"
    raise RuleFault(f"{named} is nothing here. Test it first, with `if ... is not nothing`.")


def bounded(number: int) -> int:
    if _LOWEST <= number <= _HIGHEST:
        return number
    raise RuleFault(f"A number went beyond the limit of {limits.NUMBER:,}.")


def divisor(number: int) -> int:
    return number or fault("A number was divided by 0.")


def item(items: list[T], position: int) -> T:
    if not 0 < position <= len(items):
        raise RuleFault(f"There is no item {position} in a list of {len(items)}.")
    return items[position - 1]


def with_item_at(items: list[T], position: int, new: T) -> list[T]:
    item(items, position)
    return [*items[: position - 1], new, *items[position:]]


def thing_at(things: list[int], position: int) -> int:
    return things[position - 1] if 0 < position <= len(things) else 0


def first(things: list[int]) -> int:
    return things[0] if things else 0


def last(things: list[int]) -> int:
    return things[-1] if things else 0


def position(wanted: T, items: list[T]) -> int:
    return items.index(wanted) + 1 if wanted in items else 0


def without(items: list[T], unwanted: list[T]) -> list[T]:
    """Takes out one item for each unwanted one, so that lists can serve as multisets."""
    if len(unwanted) > _A_FEW:
        return _without_many(items, _keys(items), _keys(unwanted))
    rest = items.copy()
    for each in unwanted:
        if each in rest:
            rest.remove(each)
    return rest


def without_like(things: list[int], unwanted: list[int], first_copy: list[int]) -> list[int]:
    """Takes out one copy, whichever comes first, of each unwanted thing."""
    if len(unwanted) > 1:
        return _without_many(
            things, [first_copy[each] for each in things], [first_copy[each] for each in unwanted]
        )
    for each in unwanted:
        things = without_one(
            things, next((thing for thing in things if first_copy[thing] == first_copy[each]), 0)
        )
    return things


def without_one(items: list[T], unwanted: T) -> list[T]:
    rest = items.copy()
    try:
        rest.remove(unwanted)
    except ValueError:
        return items
    return rest


def _without_many(items: list[T], keys: list[Any], unwanted_keys: list[Any]) -> list[T]:
    unwanted: dict[Any, int] = {}
    for key in unwanted_keys:
        unwanted[key] = unwanted.get(key, 0) + 1
    rest = []
    for at, key in enumerate(keys):
        if unwanted.get(key):
            unwanted[key] -= 1
        else:
            rest.append(items[at])
    return rest


def _keys(items: Any) -> list[Any]:
    """The items in a form that a dictionary can hold."""
    if isinstance(items, list) and not (items and isinstance(items[0], (list, tuple))):
        return items
    return [tuple(_keys(each)) if isinstance(each, (list, tuple)) else each for each in items]


def unique(items: list[T]) -> list[T]:
    if items and isinstance(items[0], list):
        return list(dict(zip(_keys(items), items, strict=True)).values())
    return list(dict.fromkeys(items))


def present(things: list[int]) -> list[int]:
    return [thing for thing in things if thing]


def flattened(lists: list[list[T]]) -> list[T]:
    return [each for items in lists for each in items]


def filled(numbers: list[int]) -> list[int]:
    return numbers or fault("An empty list has no lowest or highest number.")


def with_lowest(items: list[T], rank: Callable[[T], int]) -> list[T]:
    if len(items) < 2:
        return items
    ranks = [rank(each) for each in items]
    lowest = min(ranks)
    return [items[at] for at in range(len(items)) if ranks[at] == lowest]


def with_highest(items: list[T], rank: Callable[[T], int]) -> list[T]:
    return with_lowest(items, lambda each: -rank(each))


def ordered(items: list[T], rank: Callable[[T], int]) -> list[T]:
    return sorted(items, key=rank)


def column(size: int, default: T, values: dict[int, T], first_copy: list[int]) -> list[T]:
    """A field's starting values, by thing. A copy with none of its own starts like the first."""
    table = [default] * size
    for first, value in values.items():
        table[thing := first] = value
        while (thing := thing + 1) < size and first_copy[thing] == first:
            table[thing] = values.get(thing, value)
    return table


def among(size: int, kind: range) -> list[bool]:
    return [thing in kind for thing in range(size)]


def first_copies(size: int, copies: dict[int, int]) -> list[int]:
    """For each thing, the first of its copies."""
    table = list(range(size))
    for original, count in copies.items():
        table[original : original + count] = [original] * count
    return table
