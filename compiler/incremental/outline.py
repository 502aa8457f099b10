"""A hash of a game's text without the blocks that only lowering reads.

Two versions with the same outline declare the same names and phrases, and number their things alike.
"""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from functools import lru_cache

from rulewright.dsl import limits
from rulewright.dsl.parser import unescape
from rulewright.dsl.sheets import is_sheet
from rulewright.dsl.source import Source, Span, kept_with_its_file
from rulewright.dsl.tree import Line

from ..cache import key_for
from ..stages.declarations import Declarations

_EXAMPLE = re.compile(r"^example .*\n(?:[ #].*\n|\n)*", re.MULTILINE)
_WORD = re.compile(r"[^\W\d]+")
_COMMENT_OR_BLANK = re.compile(r"^ *(#.*)?\n", re.MULTILINE)
# Each stands for what is left out. The first takes the rest of its line with it.
_DROPPED, _BLOCK = "\0", "\1"


def outline_key(declared: Declarations) -> str:
    # These depend on things' values. So does whether a sheet's last row is a card or a total.
    things = [(each.name, each.copies) for each in declared.thing_defs]
    return key_for(_files(declared, []), things, repr((declared.atlas.mains, declared.atlas.others)))


def vocabulary_keys(
    declared: Declarations, files: Iterable[Source], kept: Container[str] = ()
) -> tuple[str, list[str]]:
    """Of the outline with no thing or map but those `kept`; and for each file, of it and what it could name."""
    tops = {decl.line for unit in declared.units for decl in unit.declarations}
    dropped = [row.span for drawn in declared.maps if drawn.name not in kept for row in drawn.decl.line.rows]
    # Each thing is under one of its words, and under its file.
    by_word: dict[object, list[tuple[int, frozenset[str], object]]] = defaultdict(list)
    for at, thing in enumerate(declared.thing_defs):
        line, words = thing.decl.line, _words_in(thing.name)
        if (line in tops or thing.cells) and thing.name not in kept and not _declares_more(line):
            dropped.append(_whole(line))
        about = (thing.name, thing.kind.name, thing.decl.unit.name, thing.copies, len(thing.rules))
        by_word[min(words, default="")].append((at, words, about))
        by_word[line.span.source].append((at, frozenset(), about))

    def key_of(file: Source) -> str:
        words = _words_of(file)
        near = (each for word in (file, "", *words.intersection(by_word)) for each in by_word.get(word, ()))
        named = {at: about for at, its, about in near if its <= words}
        return key_for(file_key(file), *(named[at] for at in sorted(named)))

    outline = key_for(_files(declared, dropped), *declared.spaces_by_name, *declared.namesakes)
    return outline, [*map(key_of, files)]


def borrowed_by(declared: Declarations, files: Iterable[Source]) -> set[str]:
    """The things and maps that something declared in these files could be `like`, or be played on."""
    words = frozenset[str]().union(*map(_words_outside_examples, files))
    things = [each for each in declared.thing_defs if _words_in(each.name) <= words]
    names = {each.name for thing in things for each in (thing, *thing.models)}
    return names | {drawn.name for drawn in declared.maps if _words_in(drawn.name) <= words}


@kept_with_its_file
def file_key(file: Source) -> str:
    return key_for(file.name, file.text)


@lru_cache(maxsize=limits.THINGS)
def _words_in(name: str) -> frozenset[str]:
    """Without digits, since a copy's name is its thing's and a number."""
    return frozenset(_WORD.findall(name.casefold()))


@kept_with_its_file
def _words_of(file: Source) -> frozenset[str]:
    return frozenset(_WORD.findall(unescape(file.text).casefold()))


@kept_with_its_file
def _words_outside_examples(file: Source) -> frozenset[str]:
    return frozenset(_WORD.findall(unescape(_EXAMPLE.sub("", file.text)).casefold()))


def _declares_more(line: Line) -> bool:
    return any(each.run and each.run[0].key in ("rule", "state") for each in line.block)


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


def _whole(line: Line) -> Span:
    return line.span.to(_last_of(line).span)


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
