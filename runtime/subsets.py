"""Finds the ways to complete a choice of several items, for `choose ..., such that`.

A condition that looks only at some totals of the list can't tell two lists with the same totals apart. So
one list stands for them all, and the work grows with the number of different totals and not of subsets.
"""

from typing import Any, NamedTuple

from .meter import Meter

_LOOKED_AT_IN_A_STEP = 8


class _Total(NamedTuple):
    """What each item adds. No two totals from `cap` up can be told apart; with `is_limit`, none will do."""

    amounts: list[int]
    cap: int | None
    is_limit: bool


def completions(
    meter: Meter,
    items: list[Any],
    chosen: list[Any],
    sizes: list[int],
    totals: list[tuple[list[int], list[int], bool]],
    sets: list[list[list[Any]]],
    tells_all_apart: bool,
) -> list[tuple[list[Any], list[Any]]]:
    """Lists that add at least one item to `chosen`, each with the items that any list like it could add.

    `sizes` has the fewest items, and any most. Each of `totals` has an amount for each item, the numbers
    that it is compared with if that is all its use, and whether it must not pass them. Each of `sets` has,
    for each item, the values that it brings.
    """
    least, most = sizes[0], min(sizes[-1] if len(sizes) > 1 else len(items), len(items))
    sums = [_total(*each) for each in totals]
    sums.append(_Total([1] * len(items), most + 1 if most < len(items) else least, most < len(items)))
    if tells_all_apart:
        sums.append(_Total(_signatures(items), None, False))
    masks = [_masks(each) for each in sets]

    def adding(at: int, key: tuple[int, ...]) -> tuple[int, ...] | None:
        new = []
        for so_far, (amounts, cap, is_limit) in zip(key, sums, strict=False):
            total = so_far + amounts[at]
            if cap is not None and total >= cap:
                if is_limit:
                    return None
                total = cap
            new.append(total)
        return (*new, *[key[len(sums) + place] | each[at] for place, each in enumerate(masks)])

    start: tuple[int, ...] | None = (0,) * (len(sums) + len(masks))
    taken, left = list(chosen), []
    for at, item in enumerate(items):
        if item in taken:
            taken.remove(item)
            start = start and adding(at, start)
        else:
            left.append(at)
    # By its totals: the bits of the items that one list adds, and of all those that any such list does.
    found: dict[tuple[int, ...], tuple[int, int]] = {}
    for at in left if start else ():
        meter.work(len(found) + 1)
        assert start is not None
        for key, (one, every) in [(start, (0, 0)), *found.items()]:
            if (longer := adding(at, key)) is not None:
                first, others = found.get(longer) or (one | 1 << at, 0)
                found[longer] = (first, others | every | 1 << at)
    counts = len(totals)
    fitting = [bits for key, bits in found.items() if key[counts] >= least]
    meter.work(len(fitting) * len(left) // _LOOKED_AT_IN_A_STEP)
    return [
        (
            sorted([*chosen, *[items[at] for at in left if one >> at & 1]]),
            [items[at] for at in left if every >> at & 1],
        )
        for one, every in fitting
    ]


def _total(amounts: list[int], bounds: list[int], is_limit: bool) -> _Total:
    """A total that can fall again is never past its bounds for good."""
    only_rises = bool(bounds) and min(amounts, default=0) >= 0
    return _Total(amounts, max(0, *bounds) + 1 if only_rises else None, is_limit and only_rises)


def _signatures(items: list[Any]) -> list[int]:
    """Amounts whose total says how many there are of each different item."""
    amounts, amount = {}, 1
    for item in dict.fromkeys(items):
        amounts[item] = amount
        amount *= items.count(item) + 1
    return [amounts[item] for item in items]


def _masks(values: list[list[Any]]) -> list[int]:
    bits: dict[Any, int] = {}
    return [sum({bits.setdefault(value, 1 << len(bits)) for value in each}) for each in values]
