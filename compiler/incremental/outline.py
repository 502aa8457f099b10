"""A hash of a game's text without the blocks that only lowering reads.

Two versions with the same outline declare the same names and phrases, and number their things alike.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from rulewright.dsl.parser import unescape
from rulewright.dsl.sheets import is_sheet
from rulewright.dsl.source import Source, Span, kept_with_its_file
from rulewright.dsl.tree import Line

from ..cache import key_for
from ..stages.declarations import Declarations

_COMMENT_OR_BLANK = re.compile(r"^ *(#.*)?\n", re.MULTILINE)
# Each stands for what is left out. The first takes the rest of its line with it.
_DROPPED, _BLOCK = "\0", "\1"


def outline_key(declared: Declarations) -> str:
    # These depend on things' values. So does whether a sheet's last row is a card or a total.
    things = [(each.name, each.copies) for each in declared.thing_defs]
    return key_for(_files(declared, []), things, repr((declared.atlas.mains, declared.atlas.others)))


def vocabulary_keys(declared: Declarations, files: Iterable[Source]) -> tuple[str, list[str]]:
    """Of the outline without things and maps; and for each file, of it and the things that it could name."""
    tops = {decl.line for unit in declared.units for decl in unit.declarations}
    dropped, things = [row.span for drawn in declared.maps for row in drawn.decl.line.rows], []
    for thing in declared.thing_defs:
        line = thing.decl.line
        declares_more = any(each.starts("rule") or each.starts("state") for each in line.block)
        if (line in tops or thing.cells) and not declares_more:
            dropped.append(line.span.to(_last_of(line).span))
        about = (thing.name, thing.kind.name, thing.decl.unit.name, thing.copies, len(thing.rules))
        things.append((_words_in(thing.name), line.span.source.name, about))

    def key_of(file: Source) -> str:
        words = _words_of(file)
        named = (about for its, home, about in things if its <= words or home == file.name)
        return key_for(file.name, file.text, *named)

    outline = key_for(_files(declared, dropped), *declared.spaces_by_name, *declared.namesakes)
    return outline, [*map(key_of, files)]


def _words_in(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))


@kept_with_its_file
def _words_of(file: Source) -> set[str]:
    return _words_in(unescape(file.text))


def _files(declared: Declarations, dropped: list[Span]) -> list[object]:
    left_out: dict[Source, list[tuple[int, int, str]]] = defaultdict(list)
    for span in _blocks(declared):
        left_out[span.source].append((span.start, span.end, _BLOCK))
    for span in dropped:
        left_out[span.source].append((span.start, span.end, _DROPPED))
    files: list[object] = [declared.as_released]
    for unit in declared.units:
        for file in dict.fromkeys(decl.span.source for decl in (unit.header, *unit.declarations)):
            files.append(_outline_of(file, tuple(left_out[file])))
        files += [_outline_of(file, tuple(left_out[file])) for file in unit.sheets.values()]
    return [each for each in files if each != ""]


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
    yield from (decl.line.block[0].span.to(_last_of(decl.line).span) for decl in decls if decl.line.block)


def _last_of(line: Line) -> Line:
    return _last_of(line.block[-1]) if line.block else line


@lru_cache(maxsize=200)
def _outline_of(file: Source, stretches: tuple[tuple[int, int, str], ...]) -> str:
    text, kept, at = file.text, [], 0
    for start, end, mark in sorted(stretches):
        kept += [text[at:start], mark] * (start >= at)
        at = max(at, end)
    text = "".join(line for line in "".join([*kept, text[at:]]).splitlines(True) if _DROPPED not in line)
    text = text if is_sheet(file.name) else _COMMENT_OR_BLANK.sub("", text)
    return text and key_for(file.name, text)
