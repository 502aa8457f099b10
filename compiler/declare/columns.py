"""Matches a table's columns to fields, by their headings or by the mapping under the table's line."""

import re
from collections import Counter
from collections.abc import Callable
from functools import cached_property, lru_cache

from attrs import Factory, define

from rulewright.dsl.accessors import PROVENANCES, not_broken
from rulewright.dsl.diagnostics import AlreadyReported, Mistake, suggestion
from rulewright.dsl.parser import quoted
from rulewright.dsl.sheets import column_letters
from rulewright.dsl.source import Span
from rulewright.dsl.tree import Item, Line, Run, keys_of, span_of, text_of

from ..model import Decl, Kind
from .builder import Declarer
from .cells import cell_text

_COPIES = ("qty", "quantity", "count", "number of copies", "# of copies", "no of copies")
_OTHER_SPELLINGS = {"color": "colour", "title": "name"}
_FORMS = (
    'You can write `column "Card Name" is name`, `ignore columns "Art", "Notes"`, `ignore other columns`,\n'
    '`ignore row "Total"` and `sheet "Cards"`.'
)
# Headings are looked for among this many rows that aren't blank.
_TOP_ROWS = 100


@define
class Wanted:
    """The columns that a table must and may have. `kind` is given for a table of things."""

    required: list[str]
    optional: list[str]
    kind: Kind | None = None

    def called(self, heading: str) -> str:
        """The column that has this name, or ""."""
        if heading in self.required or heading in self.optional:
            return heading
        return self._by_plain_name.get(_plain(heading), "")

    @cached_property
    def _by_plain_name(self) -> dict[str, str]:
        return {_plain(name): name for name in reversed(self.required + self.optional)}

    def meant_by(self, heading: str) -> str:
        """The one column that a designer's usual heading can mean, or ""."""
        if self.kind is None:
            return ""
        said = _plain(heading)
        for owner in ("card", *(kind.name.casefold() for kind in self.kind.lineage)):
            said = "name" if said == owner else said.removeprefix(f"{owner} ")
        return self.called(said) or self.called(
            "copies" if said in _COPIES else _OTHER_SPELLINGS.get(said, "")
        )


def wanted_for(kind: Kind) -> Wanted:
    fields = [field.name for field in kind.all_fields()]
    library = {each.name for each in kind.lineage if each.decl.in_library}
    if "Edge" in library:
        return Wanted(["from", "to"], ["name", "one way", *fields], kind)
    fields += ["links"] * ("Space" in library)
    return Wanted(["name"], [*fields, "copies"], kind)


@define
class Mapping:
    """What the lines under a table's heading say. A column is given by its heading or by its letter."""

    worksheet: Item | None = None
    columns: list[tuple[Item, Run]] = Factory(list)
    ignored: list[Item] = Factory(list)
    ignores_others: bool = False
    ignored_rows: list[Item] = Factory(list)

    def headings(self) -> set[str]:
        """Those that its lines speak of."""
        return {folded(item.text) for item in (*self.ignored, *(item for item, _ in self.columns))}


def is_mapping(line: Line) -> bool:
    """The other lines under a keyed table declare its columns."""
    return not line.opens and any(map(line.starts, ("column", "ignore", "sheet")))


def mapping_of(decl: Decl) -> Mapping:
    mapping = Mapping()
    for line in decl.line.block:
        not_broken(line)
        if is_mapping(line):
            _read_line(mapping, line)
    return mapping


def only_mapping(decl: Decl) -> None:
    """For a table whose columns are declared elsewhere."""
    for line in decl.line.block:
        if not is_mapping(line) and not line.broken:
            raise Mistake("table", "I can't tell what this line says about the table.", line.span, _FORMS)


def _read_line(mapping: Mapping, line: Line) -> None:
    run = line.run
    listed = [item for item in run[2:] if item.key not in (",", "and")]
    is_list = bool(listed) and all(item.sort in ("text", "word") for item in listed)
    if keys_of(run) == "ignore other columns":
        mapping.ignores_others = True
    elif keys_of(run[:2]) in ("ignore column", "ignore columns") and is_list:
        mapping.ignored += listed
    elif keys_of(run[:2]) in ("ignore row", "ignore rows") and is_list:
        mapping.ignored_rows += listed
    elif line.starts("column") and len(run) > 3 and run[2].key == "is":
        mapping.columns.append((run[1], run[3:]))
    elif line.starts("sheet") and len(run) == 2 and mapping.worksheet is None:
        mapping.worksheet = run[1]
    else:
        raise Mistake("table", "I can't tell what this line says about the table.", line.span, _FORMS)


def heading_of(cell: Span) -> str:
    """A column's name, without the provenance that may follow it."""
    name, _, marking = folded(cell_text(cell)).partition(", ")
    return name if not marking or marking.split()[0] in PROVENANCES else f"{name}, {marking}"


def folded(text: str) -> str:
    return " ".join(text.casefold().split())


@lru_cache(maxsize=4_096)
def _plain(heading: str) -> str:
    return " ".join(word for word in re.split(r"[-_ .:?*]+", heading) if word not in ("", "the"))


def heading_row(grid: list[list[Span]], mapping: Mapping, wanted: Wanted) -> int:
    """A sheet may have a title above its headings."""
    said = mapping.headings()

    def likeness(at: int) -> tuple[int, bool, bool]:
        headings = set(map(heading_of, grid[at])) - {""}
        known = sum(bool(each in said or wanted.called(each) or wanted.meant_by(each)) for each in headings)
        # Between equals, a title such as "Card" stands alone in its row.
        return known, wanted.required[0] in headings, len(headings) > 1

    if likeness(0) == (max(map(len, grid[:_TOP_ROWS])), True, True):
        return 0
    return max(range(min(len(grid), _TOP_ROWS)), key=likeness)


class Columns:
    """`names` has what each column holds, or "" for one that is skipped."""

    def __init__(self, declared: Declarer, decl: Decl, grid: list[list[Span]], wanted: Wanted) -> None:
        """The grid starts at its headings."""
        self._program, self._decl, self._wanted = declared, decl, wanted
        self._mapping = mapping_of(decl)
        self._top, self._rows = grid[0], grid[1:]
        self._headings = [heading_of(cell) for cell in self._top]
        self.names = [""] * len(self._top)
        self._open = set(range(len(self._top)))
        self._follow_mapping()
        self._take(wanted.called)
        self._take(wanted.meant_by)

    def _follow_mapping(self) -> None:
        for item, run in self._mapping.columns:
            at, *twins = self._places(item)
            name = self._wanted.called(folded(run[0].text) if len(run) == 1 else keys_of(run))
            if not name:
                known = self._wanted.required + self._wanted.optional
                hint = suggestion(text_of(run), known) or f"A column can be: {', '.join(known)}."
                raise Mistake("table", f"This table can have no column `{text_of(run)}`.", span_of(run), hint)
            if twins:
                hint = f"Name it by its letter, as in `column {column_letters(at)} is {name}`."
                raise Mistake("table", f"Two columns have the heading `{item.text}`.", item.span, hint)
            if name in self.names or at not in self._open:
                raise Mistake("duplicate", "Another line is about this column or this field.", item.span)
            self.names[at] = name
            self._open.remove(at)
        # A column that is no longer in the sheet is ignored already.
        self._open -= {at for item in self._mapping.ignored for at in self._places(item, may_be_absent=True)}

    def _places(self, item: Item, may_be_absent: bool = False) -> list[int]:
        letters = [column_letters(at) for at in range(len(self._top))]
        if item.sort == "word" and item.text in letters:
            return [letters.index(item.text)]
        said = folded(item.text)
        places = [
            at for at, cell in enumerate(self._top) if said in (self._headings[at], folded(cell_text(cell)))
        ]
        if not places and not may_be_absent:
            shown = [" ".join(cell_text(cell).split()) for cell in self._top if cell.text]
            hint = suggestion(item.text, shown) or f"Its headings are: {', '.join(shown)}."
            raise Mistake("table", f"This table has no column `{item.text}`.", item.span, hint)
        return places

    def _take(self, meaning: Callable[[str], str]) -> None:
        """Of two columns that could hold one field, neither is taken, unless they are the same all down."""
        rivals: dict[str, list[int]] = {}
        for at in sorted(self._open):
            if (name := meaning(self._headings[at])) and name not in self.names:
                rivals.setdefault(name, []).append(at)
        for name, places in rivals.items():
            if len(places) == 1 or len({self._values(at) for at in places}) == 1:
                self.names[places[0]] = name
                self._open -= set(places)

    def _values(self, at: int) -> tuple[str, ...]:
        return tuple(row[at].text if at < len(row) else "" for row in self._rows)

    def check(self) -> None:
        """Reports every column that isn't understood in one message, with the lines that settle them."""
        unknown = [at for at in sorted(self._open) if self._headings[at] or any(self._values(at))]
        missing = [name for name in self._wanted.required if name not in self.names]
        if self._mapping.ignores_others:
            # Two that claim one field are not "other": dropping both would lose the field unnoticed.
            unknown = [at for at in unknown if self._claimed_by(at)]
        if any(self._headings[at].partition(" ")[0] in self._program.broken_words for at in unknown):
            raise AlreadyReported
        if unknown:
            place = self._top[unknown[0]]
            also = [("The table is here.", self._decl.span)] * (place.source != self._decl.span.source)
            raise Mistake("table", self._complaint(unknown), place, self._remedy(unknown, missing), also)
        if missing:
            hint = f'Add one, or say which it is with a line such as `column "Heading" is {missing[0]}`.'
            raise Mistake(
                "missing", f"This table has no column `{'` or `'.join(missing)}`.", self._top[0], hint
            )

    def _claimed_by(self, at: int) -> str:
        name = self._wanted.called(self._headings[at]) or self._wanted.meant_by(self._headings[at])
        return "" if name in self.names else name

    def _complaint(self, unknown: list[int]) -> str:
        counts = Counter(self._headings)
        said = [
            f"`{self._shown(at)}`" + f" (column {column_letters(at)})" * (counts[self._headings[at]] > 1)
            if self._headings[at]
            else f"{column_letters(at)}, which has no heading"
            for at in unknown
        ]
        return f"This table can have no column{'s' * (len(said) > 1)} {', '.join(said)}."

    def _remedy(self, unknown: list[int], missing: list[str]) -> str:
        guesses = self._guesses(unknown, missing)
        if self._decl.line.rows and len(guesses) == len(unknown) and not any(map(self._claimed_by, unknown)):
            return f"Did you mean `{'` and `'.join(guesses.values())}`?"
        lines = [f"column {self._written(at)} is {name}" for at, name in guesses.items()]
        if rest := [at for at in unknown if at not in guesses]:
            lines.append(f"ignore column{'s' * (len(rest) > 1)} {', '.join(map(self._written, rest))}")
        head = f"`{text_of(self._decl.line.run)}`"
        hint = f"Under {head}, add:" if self._decl.line.opens else f"Put a colon after {head}, and under it:"
        # A message indents its hint by two more.
        hint += "".join(f"\n  {line}" for line in lines)
        if rest and self._wanted.kind:
            hint += f"\nTo use a column instead, give `kind {self._wanted.kind.name}` a field of that name"
            hint += f", or write `column {self._written(rest[0])} is` and a field that it has."
        return hint

    def _guesses(self, unknown: list[int], missing: list[str]) -> dict[int, str]:
        guesses: dict[int, str] = {}
        for at in unknown:
            taken = (*self.names, *guesses.values())
            free = [name for name in self._wanted.required + self._wanted.optional if name not in taken]
            close = [name for name in free if suggestion(self._headings[at], [name])]
            if name := (self._claimed_by(at) if self._claimed_by(at) in free else "".join(close[:1])):
                guesses[at] = name
        if self._wanted.kind and missing and "name" not in guesses.values():
            wordy = (at for at in unknown if any(re.search(r"[^\W\d]{2}", each) for each in self._values(at)))
            guesses |= {at: "name" for at in [at for at in wordy if at not in guesses][:1]}
        return guesses

    def _shown(self, at: int) -> str:
        return " ".join(cell_text(self._top[at]).split())

    def _written(self, at: int) -> str:
        is_distinct = self._headings[at] and self._headings.count(self._headings[at]) == 1
        return quoted(self._shown(at)) if is_distinct else column_letters(at)
