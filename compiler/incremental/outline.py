"""A hash of a game's text without the blocks that only lowering reads.

Two versions with the same outline declare the same names and phrases, and number their things alike.
"""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import lru_cache

from rulewright.dsl import limits
from rulewright.dsl.parser import unescape
from rulewright.dsl.sheets import is_sheet
from rulewright.dsl.source import Source, Span, kept_with_its_file
from rulewright.dsl.tree import Line

from ..cache import key_for, key_of_file
from ..stages.declarations import Declarations

_EXAMPLE = re.compile(r"^example .*\n(?:[ #].*\n|\n)*", re.MULTILINE)
_WORD = re.compile(r"[^\W\d]+")
_COMMENT_OR_BLANK = re.compile(r"^ *(#.*)?\n", re.MULTILINE)
# Each stands for what is left out. The first takes the rest of its line with it.
_DROPPED, _BLOCK = "\0", "\1"
# Its start, its end, and one of those.
_Stretch = tuple[int, int, str]


class Outline:
    def __init__(self, declared: Declarations) -> None:
        self.declared = declared
        self._blocks: dict[str, list[_Stretch]] = defaultdict(list)
        for first, last in _blocks(declared):
            self._blocks[first.source.name].append((first.start, last.end, _BLOCK))

    def key(self) -> str:
        declared = self.declared
        # These depend on things' values. So does whether a sheet's last row is a card or a total.
        things = [(each.name, each.copies) for each in declared.thing_defs]
        return key_for(self._files([]), things, repr((declared.atlas.mains, declared.atlas.others)))

    def vocabulary_key(self, kept: Container[str] = ()) -> str:
        """With no thing or map but those `kept`."""
        declared = self.declared
        tops = {decl.line for unit in declared.units for decl in unit.declarations}
        maps = (each for each in declared.maps if each.name not in kept)
        dropped = [(row.span, row.span) for drawn in maps for row in drawn.decl.line.rows]
        for thing in declared.thing_defs:
            line = thing.decl.line
            if (line in tops or thing.cells) and thing.name not in kept and not _declares_more(line):
                dropped.append((line.span, _last_of(line).span))
        return key_for(self._files(dropped), *declared.spaces_by_name, *declared.namesakes)

    def _files(self, dropped: list[tuple[Span, Span]]) -> list[object]:
        left_out = defaultdict(list, {name: [*blocks] for name, blocks in self._blocks.items()})
        for first, last in dropped:
            left_out[first.source.name].append((first.start, last.end, _DROPPED))
        declared = self.declared
        files = [*declared.units_by_file, *(file for unit in declared.units for file in unit.sheets.values())]
        outlines = (_outline_of(file, tuple(left_out[file.name])) for file in files)
        return [declared.as_released, *filter(None, outlines)]


def key_of_files(declared: Declarations, files: Sequence[Source]) -> str:
    """Of their text, and of the things that they could name."""
    words, homes = frozenset[str]().union(*map(_words_of, files)), {file.name for file in files}
    things = [
        (thing.name, thing.kind.name, thing.decl.unit.name, thing.copies, len(thing.rules))
        for thing in declared.thing_defs
        if _words_in(thing.name) <= words or thing.decl.line.span.source.name in homes
    ]
    return key_for([*map(key_of_file, files)], things)


def borrowed_by(declared: Declarations, files: Iterable[Source]) -> set[str]:
    """The things and maps that something declared in these files could be `like`, or be played on."""
    words = frozenset[str]().union(*map(_words_outside_examples, files))
    # Every scenario has each board's legend.
    things = [each for each in declared.thing_defs if _words_in(each.name) <= words] + declared.boards()
    names = {each.name for thing in things for each in (thing, *thing.models)}
    return names | {drawn.name for drawn in declared.maps if _words_in(drawn.name) <= words}


def _words(text: str) -> frozenset[str]:
    """Without digits, since a copy's name is its thing's and a number."""
    return frozenset(_WORD.findall(text.casefold()))


_words_in = lru_cache(maxsize=limits.THINGS)(_words)


@kept_with_its_file
def _words_of(file: Source) -> frozenset[str]:
    return _words(unescape(file.text))


@kept_with_its_file
def _words_outside_examples(file: Source) -> frozenset[str]:
    return _words(unescape(_EXAMPLE.sub("", file.text)))


def _declares_more(line: Line) -> bool:
    return any(each.starts("rule") or each.starts("state") for each in line.block)


def _blocks(declared: Declarations) -> Iterator[tuple[Span, Span]]:
    """The first and last line of each. Whatever isn't listed counts as outline, which is always safe."""
    decls = [*(each.body_decl for each in declared.actions), *declared.examples, *declared.checks]
    decls += [each.body_decl for each in declared.values if not each.from_table]
    decls += [each.decl for each in declared.rules]
    # What one pile starts with, no other may.
    piles = {field.name for field, _ in declared.piles}
    for thing in declared.thing_defs:
        given = [*thing.settings.items(), *((each.field, each.decl) for each in thing.amendments)]
        decls += [decl for name, decl in given if name not in piles]
        yield from ((cell.span, cell.span) for name, cell in thing.cells.items() if name not in piles)
    for row in (row for table in declared.tables for row in table.changes):
        yield from ((cell.span, cell.span) for cell, _ in row.cells.values())
    yield from ((decl.line.block[0].span, _last_of(decl.line).span) for decl in decls if decl.line.block)


def _last_of(line: Line) -> Line:
    while line.block:
        line = line.block[-1]
    return line


@lru_cache(maxsize=200)
def _outline_of(file: Source, stretches: tuple[_Stretch, ...]) -> str:
    text, kept, at = file.text, [], 0
    for start, end, mark in sorted(stretches):
        kept += [text[at:start], mark] * (start >= at)
        at = max(at, end)
    text = "".join(line for line in "".join([*kept, text[at:]]).splitlines(True) if _DROPPED not in line)
    text = text if is_sheet(file.name) else _COMMENT_OR_BLANK.sub("", text)
    return text and key_for(file.name, text)
