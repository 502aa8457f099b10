"""Declares a set of things: `card "{rank} of {suit}" for each ...`, or `card Strike for each Player`."""

import re
from collections import Counter
from itertools import product
from math import prod

from attrs import evolve, frozen

from rulewright.dsl import limits
from rulewright.dsl.accessors import name_in, number_in
from rulewright.dsl.diagnostics import Mistake, suggestion
from rulewright.dsl.tree import Item, Line, Run, find, keys_of, span_of, split, starts, text_of

from ..memo import per_object
from ..model import Decl, Kind, ThingDef
from ..model.types import with_article
from .builder import Declarer
from .rules import is_rule
from .syntax import header_of, kind_named, look_up, thing_of_kind
from .things import copies_given, declare_thing

_GAP = re.compile(r"\{(\w*)\}")
_SPELLINGS = ("for each", "for every", "of each")
_HINT = (
    "Write `for each suit in Suit and rank in Rank`, or for a set that each one owns, `for each Player`.\n"
    "After `in` comes a kind, `numbers from 1 to 9`, or a list such as `[1, 1, 2]`."
)


@frozen
class _Value:
    """What a name stands for in one of the things. `thing` is set if it is one."""

    run: Run
    words: str
    thing: ThingDef | None = None


@per_object
def is_a_set(line: Line) -> bool:
    if line.starts("for each"):
        hint = 'To declare several things, write `card "{rank}" for each rank in Rank`.'
        raise Mistake("declaration", "A loop belongs inside an action or a setup.", line.span, hint)
    return any(find(line.run, words) > 1 for words in _SPELLINGS) or find(line.run[:4], "per") == 2


def declare_set(declared: Declarer, kind: Kind, decl: Decl) -> None:
    first, *others = split(decl.line.run)
    at = find(first, "for each")
    if at < 0 or any(find(part, "in") == 1 for part in others):
        message = "A set is declared with `for each` and `and`, and no comma."
        raise Mistake("declaration", message, decl.span, _HINT)
    head = header_of(decl, "like").head
    name = name_in(
        head[1 : find(head, "of") if 1 < find(head, "of") < at else at], decl.span, with_article(kind.name)
    )
    ranges, owners = _ranges(declared, decl, head[at:])
    if owners and 1 < find(head, "of") < at:
        raise Mistake("duplicate", f"Each {owners.name} is the owner of its set already.", span_of(head[:at]))
    _check_gaps(name, ranges, owners)
    if prod(map(len, ranges.values())) > limits.THINGS:
        raise Mistake("limit", f"A game holds at most {limits.THINGS:,} cards and pieces.", decl.span)
    rows = {tuple(each.words for each in row): row for row in product(*ranges.values())}
    counts = Counter(product(*([each.words for each in values] for values in ranges.values())))
    for key, row in rows.items():
        values = dict(zip(ranges, row, strict=True))
        run = (head[0], _filled(name, values), *head[2:at], *decl.line.run[len(head) :])
        block = tuple(_line_for(kind, line, values) for line in decl.line.block)
        declare_thing(declared, kind, decl.inner(evolve(decl.line, run=run, block=block)))
        thing_def = kind.thing_defs[-1]
        thing_def.owners = owners
        _give_values(thing_def, values)
        if counts[key] > 1:
            _repeat(thing_def, counts[key])


def _ranges(declared: Declarer, decl: Decl, run: Run) -> tuple[dict[str, list[_Value]], Kind | None]:
    """The values of each name; and the kind whose things each own a set."""
    ranges: dict[str, list[_Value]] = {}
    owners = None
    for part in split(run, "and") or [run]:
        part = part[starts(part, "for") :]
        part = part[starts(part, "each") :]
        is_named = len(part) > 2 and part[0].sort == "word" and part[1].key == "in"
        named = look_up(declared, decl.unit, part[2].text) if is_named and len(part) == 3 else None
        is_seats = named is declared.kind("Player")
        if owners is None and (len(part) == 1 or is_seats):
            owners = kind_named(declared, decl.unit, part[-1])
            if owners.name in ("Space", "Thing"):
                raise Mistake("kind", f"There can't be a set for each {owners.name}.", span_of(part))
        elif is_named and part[0].key not in ranges:
            ranges[part[0].key] = _values(declared, decl, part[2:])
        else:
            raise Mistake("declaration", "I can't tell what there is one for.", span_of(part or run), _HINT)
    return ranges, owners


def _values(declared: Declarer, decl: Decl, run: Run) -> list[_Value]:
    span = span_of(run)
    if starts(run, "numbers from") and len(ends := split(run[2:], "to")) == 2:
        lowest, highest = map(_number, ends)
        numbers = range(lowest, min(highest, lowest + limits.THINGS) + 1)
        values = [_Value(_spelt(number, run[0]), str(number)) for number in numbers]
    elif len(run) == 1 and run[0].sort == "[":
        values = [_listed(declared, decl, part) for part in split(run[0].items)]
    elif len(run) == 1:
        things = kind_named(declared, decl.unit, run[0]).all_thing_defs()
        values = [_Value((Item("text", each.name, "", span),), each.name, each) for each in things]
    else:
        hint = (
            f"Write `numbers from {text_of(run)}`." if run[0].sort == "number" and find(run, "to") else _HINT
        )
        raise Mistake("value", "I can't tell what this goes through.", span, hint)
    if not values:
        hint = "Declare its things first, as in `kind Suit is one of Hearts, Spades`."
        raise Mistake("value", "There is nothing here to make one for.", span, hint * (len(run) == 1))
    return values


def _listed(declared: Declarer, decl: Decl, run: Run) -> _Value:
    if run[-1].sort == "number":
        return _Value(run, str(_number(run)))
    name = name_in(run, span_of(run), "a thing")
    if name.sort == "text" and look_up(declared, decl.unit, name.text) is None:
        return _Value(run, name.text)
    thing = thing_of_kind(declared, decl.unit, name, declared.kind("Thing"))
    return _Value(run, thing.name, thing)


def _number(run: Run) -> int:
    is_negative = run[0].key == "-"
    size = number_in(run[is_negative:], span_of(run), "This", range(limits.NUMBER + 1))
    return -size if is_negative else size


def _spelt(number: int, at: Item) -> Run:
    sign = (Item("symbol", "-", "-", at.span),) if number < 0 else ()
    return (*sign, Item("number", str(abs(number)), "", at.span))


def _check_gaps(name: Item, ranges: dict[str, list[_Value]], owners: Kind | None) -> None:
    gaps = [gap.casefold() for gap in _GAP.findall(name.text)]
    for gap in (gap for gap in gaps if gap not in ranges):
        hint = suggestion(gap, ranges) or f"Add `for each {gap or 'name'} in ...`."
        if owners and gap == owners.name.casefold() and owners.name != "Player":
            hint = f"Write `for each {gap} in {owners.name}`."
        elif owners and not suggestion(gap, ranges):
            hint = f"Those of each {owners.name} have the same name, and differ in their `owner`."
        raise Mistake("unknown", f"Nothing fills `{{{gap}}}` in this name.", name.span, hint)
    for unused in (each for each, values in ranges.items() if each not in gaps and len(values) > 1):
        hint = f'Put it in the name, as in `"{name.text} {{{unused}}}"`.'
        raise Mistake("name", f"There would be several of this name, for each `{unused}`.", name.span, hint)


def _filled(text: Item, values: dict[str, _Value]) -> Item:
    def filling(gap: re.Match[str]) -> str:
        return values[gap[1].casefold()].words if gap[1].casefold() in values else gap[0]

    return evolve(text, text=_GAP.sub(filling, text.text))


def _line_for(kind: Kind, line: Line, values: dict[str, _Value]) -> Line:
    """The names may stand in a starting value. Rules and effects are alike for all, and say `this.rank`."""
    field = kind.field(keys_of(split(line.run)[0])) if line.run else None
    if is_rule(line) or len(line.block) != 1 or (field and field.is_routine):
        return line
    return evolve(line, block=(line.block[0].with_run(_with_values(line.block[0].run, values)),))


def _with_values(run: Run, values: dict[str, _Value]) -> Run:
    items: list[Item] = []
    for at, item in enumerate(run):
        if item.sort == "word" and item.key in values and not (at and run[at - 1].key == "."):
            items += [evolve(each, span=item.span) for each in values[item.key].run]
        elif item.sort == "text":
            items.append(_filled(item, values))
        else:
            items.append(evolve(item, items=_with_values(item.items, values)))
    return tuple(items)


def _give_values(thing_def: ThingDef, values: dict[str, _Value]) -> None:
    """Each name sets the field that is so called."""
    for name, value in values.items():
        if thing_def.kind.field(name) and name not in thing_def.settings:
            # A pack's new suit gets its cards too, though the game can't name it.
            is_seen = value.thing is None or value.thing.decl.unit in thing_def.decl.unit.sees
            home = thing_def.decl if is_seen or value.thing is None else value.thing.decl
            thing_def.settings[name] = home.giving(value.run)


def _repeat(thing_def: ThingDef, times: int) -> None:
    """A value that a list repeats makes copies."""
    given, decl = thing_def.settings.get("copies"), thing_def.decl
    copies = copies_given(given) if given else 1
    thing_def.settings["copies"] = decl.giving(_spelt(copies * times, decl.line.run[1]))
