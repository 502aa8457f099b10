"""Who or what was behind one change to a value."""

from collections.abc import Iterator

from attrs import frozen

from rulewright.compiler.api.rules import bare, ir
from rulewright.runtime import english
from rulewright.runtime.reasons import Link, things_told
from rulewright.runtime.tracing import Change, Entry, Line, named_in
from rulewright.runtime.wording import tell

from .spots import Spot
from .viewpoint import Viewpoint, is_in_library, local_in, own_lines, parts_under

# By the shape of a statement, which of its parts is the amount.
_AMOUNTS = {
    "set _ to _": 1,
    "add _ to _": 0,
    "add _ to _ up to _": 0,
    "lower _ by _": 1,
    "lower _ by _ down to _": 1,
}
_MOST_WORDS = 14
_MOST_SOURCES = 3


@frozen
class Deed:
    """A change that the seat saw.

    `origin` is a phrase such as "from Mai". `aside` says how the amount was made up, and `story` is its line.
    """

    change: Change
    origin: str
    aside: str
    story: str
    sources: tuple[Line, ...]
    is_setup: bool


def deed_at(view: Viewpoint, at: int) -> Deed | None:
    entry, (links, is_seen) = view.trail.entries[at], view.trail.causes(at)
    change = entry.change
    if change is None or not is_seen:
        return None
    is_setup = any(each.entry.point in view.book.setups for each in links)
    links = [each for each in links if not is_in_library(each.entry.point) or each.told]
    origin, near = _origin(view, links, change.owner)
    action = next((each for each in near if each.told), None)
    story = tell(view.schema, action.told, view.seat) if action and action.told else ""
    said = view.trail.said_beside(at)
    story = tell(view.schema, said, view.seat) if said and not (action and action is links[0]) else story
    steps = (view.book.step_at(each.entry) for each in links)
    step = f"“{story}”" if story else next(filter(None, steps), "")
    origin = origin or _amount_in(view, entry) or (step and f"during {step}")
    is_number = type(change.after) is int
    aside = _make_up(view, links, at, abs(change.after - change.before)) if is_number else ""
    sources = own_lines([entry.line, *(each.entry.line for each in near)])[:_MOST_SOURCES]
    return Deed(change, origin, aside, story, sources, is_setup)


def _origin(view: Viewpoint, links: list[Link], owner: int) -> tuple[str, list[Link]]:
    """The nearest card, rule or other figure that is behind a change; and the links that lead there."""
    for count, link in enumerate(links, 1):
        entry = link.entry
        if view.author_of(entry):
            return f"from {view.author(entry.point, entry.thing, is_brief=True)}", links[:count]
        if link.told and entry.names and entry.sort == "action":
            actor = named_in(entry.names, view.seat).get("actor", 0)
            is_public = not view.state.keeps_secrets or actor in things_told(link.told, view.seat)
            if actor and is_public and owner and owner not in (actor, view.schema.first_copy[actor]):
                return f"from {view.name(actor)}", links[:count]
    return "", links


def _amount_in(view: Viewpoint, entry: Entry) -> str:
    """Such as "for the Dragon's early damage", from the line itself."""
    lines = view.book.lines_numbered(entry.line.file, entry.line.line) if entry.line else []
    for _, reading in (each for line in lines if not line.block for each in view.book.read_in(line)):
        whole = Spot(view, reading, {}, {})
        if whole.shape not in _AMOUNTS or is_in_library(entry.line):
            continue
        amount = whole.parts[_AMOUNTS[whole.shape]]
        # Who `actor` and `this` were is not kept.
        is_unkept = any(each.run[0].key in ("actor", "this") for each in parts_under(amount.reading))
        is_number = amount.type.shape == "number" and not isinstance(bare(amount.reading.value), ir.Const)
        is_whole = whole.shape != "set _ to _" or not (entry.change and entry.change.is_relative)
        if is_number and is_whole and not is_unkept and not local_in(amount.reading) and amount.is_plain():
            return f"for {said}" if len((said := amount.said()).split()) <= _MOST_WORDS else ""
    return ""


def _make_up(view: Viewpoint, links: list[Link], last: int, amount: int) -> str:
    """What rules did to the amount on its way, if that adds up."""
    parts: list[str] = []
    for change, author, _ in reversed([*adjustments(view, links, last)]):
        if change.after == amount:
            amount, more = change.before, change.after - change.before
            parts.insert(0, f"{abs(more)} {'more' if more > 0 else 'less'} from {author}")
    return f" ({amount}, {'and ' * (len(parts) == 1)}{english.listed(parts)})" if parts else ""


def adjustments(view: Viewpoint, links: list[Link], last: int) -> Iterator[tuple[Change, str, Line | None]]:
    """In order, what `when` rules did to these actions' numbers, and modifiers on the lines between."""
    trail = view.trail
    for link, inner in reversed([*zip(links, [last, *(each.at for each in links)], strict=False)]):
        for at, entry in trail.particulars(link.at, link.until):
            made = [each for _, each in trail.particulars(at, len(trail.entries)) if each.sort == "adjust"]
            if entry.sort == "change" and entry.line and entry.line == trail.entries[inner].line:
                made = [entry]
            for change in (each.change for each in made if each.change and type(each.change.after) is int):
                author = view.author(entry.point, entry.thing, is_brief=True) or "an earlier effect"
                yield change, author, entry.point and entry.point.place
