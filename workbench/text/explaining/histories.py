"""How a stored value came to be what it is, from the trail."""

from collections import Counter
from typing import Any

from attrs import frozen

from rulewright.compiler.api.rules import NUMBER, Field, Tag, Type
from rulewright.runtime import english
from rulewright.runtime.tracing import Change
from rulewright.runtime.wording import things_in

from .deeds import Deed, deed_at
from .explanation import Explanation, sentence
from .viewpoint import HIDDEN, Viewpoint

_MOST_TERMS = 4
_MOST_DETAILS = 5


@frozen
class Term:
    """An amount that was added, in one change or several."""

    amount: int
    origin: str
    aside: str = ""
    times: int = 1

    def __str__(self) -> str:
        words = [
            "plus" if self.amount > 0 else "less",
            str(abs(self.amount)),
            "in all" * (self.times > 1),
            self.origin,
        ]
        return " ".join(filter(None, words)) + self.aside


def history(view: Viewpoint, field: Field, owner: int, value: Any, is_base: bool = False) -> Explanation:
    """Its text is a clause. With `is_base`, modifiers are to follow it."""
    slot, shown = view.evaluator.slot_of(field), view.shown(value, field.type)
    if field.is_hidden:
        return Explanation(f"{shown}, which was settled out of sight")
    if not view.state.slots[slot].attribute:
        unchanging = "this never changes" if field.type.tag is Tag.TEXT else f"{shown}, which never changes"
        return Explanation(f"{shown} to begin with" if is_base else unchanging)
    changes, first, since = _changes(view, field, slot, owner, value)
    deeds = [deed for at in changes if (deed := deed_at(view, at))]
    if field.type == NUMBER:
        return _sum(deeds, first, since, value, is_base)
    deeds = [
        each for each in deeds if each.change.before != each.change.after and _is_known(view, each, field)
    ]
    if deeds and deeds[-1].change.after == value and not deeds[-1].is_setup:
        last = deeds[-1]
        text = f"{_difference(view, last.change, field.type)} {_by(last.origin)}".strip()
        return Explanation(
            text, last.sources, (Explanation(sentence(last.story)),) * (last.story not in text)
        )
    is_same = value == (deeds[-1].change.after if deeds else first)
    return Explanation(f"{shown}, as it was {since}" if is_same else f"changed to {shown} by {HIDDEN}")


def _sum(deeds: list[Deed], first: int, since: str, value: int, is_base: bool) -> Explanation:
    """From the last time that the number was set afresh."""
    settings = [at for at, deed in enumerate(deeds) if deed.is_setup or not deed.change.is_relative]
    opening, latest = f"{first} {since}", deeds[-1].sources if deeds else ()
    told = deeds
    if settings:
        setting, deeds = deeds[settings[-1]], deeds[settings[-1] + 1 :]
        first, told = setting.change.after, [setting] * (not setting.is_setup) + deeds
        opening = (
            f"{first} at the start" if setting.is_setup else f"set to {first} {_by(setting.origin)}".strip()
        )
    terms = _shortened(
        [Term(each.change.after - each.change.before, each.origin, each.aside) for each in deeds]
    )
    unseen = value - first - sum(term.amount for term in terms)
    parts = [opening, *map(str, terms), *[str(Term(unseen, f"from {HIDDEN}"))] * bool(unseen)]
    parts += ["and unchanged since"] * (len(parts) == 1 and not told and not is_base)
    details = (_step(each) for each in told[-_MOST_DETAILS:] if each.story)
    return Explanation(", ".join(parts), latest, tuple(details))


def _step(deed: Deed) -> Explanation:
    change, origin = deed.change, f" ({deed.origin})"
    origin *= deed.origin.startswith("from ") and deed.origin.removeprefix("from ") not in deed.story
    moved = f"{change.before} to {change.after}" if change.is_relative else f"to {change.after}"
    return Explanation(sentence(f"{deed.story}{origin}: {moved}"), deed.sources)


def _is_known(view: Viewpoint, deed: Deed, field: Field) -> bool:
    """What it held before may since have gone out of sight."""
    things = things_in(field.type.shape, deed.change.before)
    return view.seat is None or all(view.state.knows(view.seat, each) for each in things if each)


def _difference(view: Viewpoint, change: Change, of: Type) -> str:
    if of.tag is not Tag.LIST:
        return f"changed to {view.shown(change.after, of)}"
    before, after = Counter(change.before), Counter(change.after)
    moves = {"added": [*(after - before).elements()], "taken away": [*(before - after).elements()]}
    told = (
        f"{view.shown(items, of)} {english.past('be', len(items) > 1)} {how}"
        for how, items in moves.items()
        if items
    )
    return ", and ".join(told) or "it was put in order"


def _by(origin: str) -> str:
    return f"by {origin.removeprefix('from ')}" if origin.startswith("from ") else origin


def _changes(view: Viewpoint, field: Field, slot: int, owner: int, value: Any) -> tuple[list[int], Any, str]:
    """The entries of the changes that lead to the value, oldest first; what it was before them, and when."""
    found, since, entries = [], "at the start", view.trail.entries
    for at in reversed(range(len(entries))):
        entry, change = entries[at], entries[at].change
        if entry.sort == "boundary" and "lasting" not in field.flags:
            break
        if entry.sort == "reset" and change and change.slot == slot:
            period = next(action.name for action in view.book.program.actions if field in action.scoped)
            since = f"at the start of the {period}"
            break
        # One that doesn't fit was taken back.
        if change and (change.slot, change.owner, change.after) == (slot, owner, value):
            found.append(at)
            value = change.before
    else:
        starts = view.book.program.starts
        start = starts.of(field, owner) if field.kind else starts.default(field)
        since = "earlier" if field.type == NUMBER and start != value else since
    return found[::-1], value, since


def _shortened(terms: list[Term]) -> list[Term]:
    """Like changes are summed; and in a long history, so are all but the latest."""
    sums: dict[tuple[str, bool, str], Term] = {}
    for term in terms:
        key = (term.origin, term.amount > 0, term.aside * (len(terms) <= _MOST_TERMS))
        earlier = sums.pop(key, None)
        sums[key] = (
            Term(earlier.amount + term.amount, term.origin, "", earlier.times + 1) if earlier else term
        )
    terms = list(sums.values())
    if len(terms) <= _MOST_TERMS:
        return terms
    older, latest = terms[: 1 - _MOST_TERMS], terms[1 - _MOST_TERMS :]
    rest = Term(sum(each.amount for each in older), f"in {sum(each.times for each in older)} earlier changes")
    return [rest] * bool(rest.amount) + latest
