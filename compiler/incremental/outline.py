"""A hash of a game's text without the blocks that only lowering reads.

Two versions with the same outline declare the same names and phrases, and number their things alike.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from rulewright.dsl.sheets import is_sheet
from rulewright.dsl.source import Source, Span
from rulewright.dsl.tree import Line

from ..cache import key_for
from ..stages.declarations import Declarations

_COMMENT_OR_BLANK = re.compile(r"^ *(#.*)?\n", re.MULTILINE)


def outline_key(declared: Declarations) -> str:
    left_out: dict[Source, list[tuple[int, int]]] = defaultdict(list)
    for span in _blocks(declared):
        left_out[span.source].append((span.start, span.end))
    files = []
    for unit in declared.units:
        for file in dict.fromkeys(decl.span.source for decl in (unit.header, *unit.declarations)):
            files.append(_outline_of(file, tuple(left_out[file])))
        files += [_outline_of(file, tuple(left_out[file])) for file in unit.sheets.values()]
    # These depend on things' values. So does whether a sheet's last row is a card or a total.
    things = [(each.name, each.copies) for each in declared.thing_defs]
    return key_for(declared.as_released, files, things, repr((declared.atlas.mains, declared.atlas.others)))


def _blocks(declared: Declarations) -> Iterator[Span]:
    """Whatever isn't listed here counts as part of the outline, which is always safe."""
    decls = [*(each.body_decl for each in declared.actions), *declared.examples, *declared.checks]
    decls += [each.body_decl for each in declared.values if not each.from_table]
    decls += [each.decl for each in declared.rules]
    # What one pile starts with, no other may.
    piles = {field.name for field, _ in declared.piles}
    for thing in declared.thing_defs:
        given = [*thing.settings.items(), *((each.field, each.decl) for each in thing.amendments)]
        decls += [decl for name, decl in given if name not in piles]
        yield from (cell.span for name, cell in thing.cells.items() if name not in piles)
    for row in (row for table in declared.tables for row in table.changes):
        yield from (cell.span for cell, _ in row.cells.values())
    yield from (_extent(decl.line) for decl in decls if decl.line.block)


def _extent(line: Line) -> Span:
    last = line
    while last.block:
        last = last.block[-1]
    return line.block[0].span.to(last.span)


@lru_cache(maxsize=200)
def _outline_of(file: Source, stretches: tuple[tuple[int, int], ...]) -> str:
    text, kept, at = file.text, [], 0
    for start, end in sorted(stretches):
        kept += [text[at:start]] * (start >= at)
        at = max(at, end)
    text = "\0".join([*kept, text[at:]])
    return key_for(file.name, text if is_sheet(file.name) else _COMMENT_OR_BLANK.sub("", text))
