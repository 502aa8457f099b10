"""Builds the record sheet: a box for each value that changes in play and that no component shows."""

from collections import defaultdict
from collections.abc import Iterator

from rulewright.compiler.api.english import label_of
from rulewright.compiler.api.rules import Field, Tag, ThingDef, types

from .blocks import Entry, Row
from .entries import Entries, title_of

_MOST_COLUMNS = 4
_MOST_COPIES = 20


def records_of(things: Entries, on_counters: set[tuple[int, str]]) -> Iterator[Entry]:
    """`on_counters` has a thing's number and a field's name, where its counters bear that as a numeral."""
    declared = things.declared
    if general := [field for field in declared.fields if field.kind is None and _is_recorded(things, field)]:
        yield Entry("The game", "", tuple(Row((label_of(field), "")) for field in general))
    groups: dict[tuple[Field, ...], list[ThingDef]] = defaultdict(list)
    for thing_def in (*declared.things_of("Player"), *things.components()):
        fields = [
            each for each in reversed(thing_def.kind.all_fields()) if is_kept_by(things, thing_def, each)
        ]
        fields = [each for each in fields if (thing_def.number, each.name) not in on_counters]
        fields.sort(key=lambda each: each.type != types.NUMBER)
        for at in range(0, len(fields), _MOST_COLUMNS):
            groups[tuple(fields[at : at + _MOST_COLUMNS])].append(thing_def)
    for group, owners in groups.items():
        kind = next(each for each in owners[0].kind.lineage if all(owner.kind.is_a(each) for owner in owners))
        rows = [Row((name, *[""] * len(group))) for owner in owners for name in _copies(things, owner, group)]
        yield Entry(title_of(kind), "", (Row(("", *map(label_of, group)), heading=True), *rows))


def _is_recorded(things: Entries, field: Field) -> bool:
    is_wanted = bool(field.flags & {"shown", "secret"}) or field.name == "score"
    is_wanted &= "quiet" not in field.options
    is_plain = field.type.tag is not Tag.PILE and not field.is_routine and not field.is_bookkeeping
    return is_wanted and is_plain and field in things.usage.changed


def is_kept_by(things: Entries, thing_def: ThingDef | None, field: Field) -> bool:
    """Where others of its kind start with a number, a thing that starts with 0 has no use for it."""
    if thing_def is None or not _is_recorded(things, field):
        return _is_recorded(things, field)
    is_idle = field.type == types.NUMBER and not things.value(thing_def, field.name)
    return not (is_idle and any(map(thing_def.kind.numbers.__contains__, things.starts.given[field])))


def is_told_apart(things: Entries, thing_def: ThingDef) -> bool:
    """Whether each of its copies has a number of its own to keep."""
    fields = (each for each in thing_def.kind.all_fields() if each.type == types.NUMBER)
    is_kept = any(is_kept_by(things, thing_def, each) and "shared" not in each.flags for each in fields)
    return is_kept and 1 < thing_def.copies <= _MOST_COPIES and things.is_counter(thing_def)


def _copies(things: Entries, thing_def: ThingDef, fields: tuple[Field, ...]) -> list[str]:
    if is_told_apart(things, thing_def) and any("shared" not in field.flags for field in fields):
        return [f"{thing_def.name} {copy + 1}" for copy in range(thing_def.copies)]
    return [thing_def.name]
