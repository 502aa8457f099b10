"""What can be renamed, to what, and how the new name is written at each use."""

import re
from collections.abc import Iterator

from attrs import frozen

from rulewright.compiler.model import ActionDef, Field, Kind, ValueDef
from rulewright.dsl.parser import as_name, quoted
from rulewright.dsl.sheets import cell_around, cells_in_row, is_sheet
from rulewright.dsl.source import Span, normalised

from .declared import words_in_header
from .index import Declared, Index, Use
from .projects import Project
from .scoping import Local


class Refusal(Exception):
    """Says why, to the author."""


@frozen
class Edit:
    span: Span
    text: str


@frozen
class Target:
    """`old` is its name, or for a phrase one of its words."""

    meaning: Declared
    old: str


def target_at(project: Project, index: Index, use: Use, word: Span) -> Target:
    meaning = use.meaning
    if not isinstance(meaning, Declared) or meaning.decl.unit.sort == "library":
        raise Refusal(f"`{word.text}` is part of the language, so it can't be renamed.")
    old = word.text if isinstance(meaning, ActionDef | ValueDef) else meaning.name
    home = (index.definition(meaning) or meaning.decl.span).source
    if not project.holds(home.path):
        raise Refusal(f"`{old}` isn't this pack's own. It can be renamed in {home.name}.")
    is_key = isinstance(meaning, Local) and meaning.decl.line.starts("table")
    if is_key or (isinstance(meaning, ValueDef) and meaning.from_table):
        raise Refusal(f"`{old}` is tied to a table's headings, so change it by hand.")
    if isinstance(meaning, ActionDef | ValueDef):
        said = [item.key for item in words_in_header(meaning, meaning.decl)]
        if said.count(old.casefold()) != 1:
            why = "stands twice in" if old.casefold() in said else "isn't one of the words of"
            raise Refusal(f"`{old}` {why} the {meaning.routine.title}, so it can't be renamed alone.")
    return Target(meaning, old)


def checked_name(meaning: Declared, typed: str) -> str:
    name = " ".join(normalised(typed).replace("’", "'").split())
    name = name[1:-1].strip() if len(name) > 1 and name[0] in '"“' and name[-1] in '"”' else name
    if not name or not name.isprintable() or re.search(r'["“”„\\|{}]', name):
        raise Refusal("A name can't be empty, or hold quotes, braces, `|` or `\\`.")
    if isinstance(meaning, Field | ActionDef | ValueDef) and not all(map(is_word, name.split())):
        raise Refusal("This takes one or more plain words, other than `the`.")
    if isinstance(meaning, Kind | Local) and not is_word(name):
        raise Refusal("This name is one word, other than `the`.")
    return name


def edits_for(target: Target, name: str, use: Use) -> Iterator[Edit]:
    if isinstance(target.meaning, ActionDef | ValueDef):
        for span in use.spans:
            if span.text.replace("’", "'").casefold() == target.old.replace("’", "'").casefold():
                is_capitalised = span.text != target.old and span.text[0].isupper()
                yield Edit(span, name[0].upper() + name[1:] if is_capitalised else name)
    elif isinstance(target.meaning, Field | Local):
        yield Edit(use.span, name)
    else:
        yield Edit(use.span, _written(target.meaning, name, use.span))


def is_word(text: str) -> bool:
    return as_name(text) == text


def _written(named: Declared, name: str, span: Span) -> str:
    """The new name in the manner of this use of the old one."""
    old, is_quoted = span.text, span.text[0] in '"“„'
    if isinstance(named, Kind) and old == named.name.lower() != named.name:
        name = name.lower()
    copy = re.search(r" \d+$", old[1:-1] if is_quoted else old)
    name += copy[0] if copy and len(old) - 2 * is_quoted > len(named.name) else ""
    if is_sheet(span.source.name) and (found := cell_around(span)):
        return _in_sheet(name, span, found[2])
    is_plain = is_word(name) or (_is_cell(span) and not re.search(r"[,;/]", name))
    return name if is_plain and not is_quoted else quoted(name)


def _in_sheet(name: str, span: Span, cell: Span) -> str:
    """Inside a cell that the file quotes, speech marks are doubled, and a comma needs none."""
    is_in_quotes = span.source.text[cell.start - 1 : cell.start] == '"'
    if (cell.start, cell.end) == (span.start, span.end):
        return name if is_in_quotes or not re.search(r"[,;]", name) else quoted(name)
    if span.text[0] in '"“„' and not span.text.startswith('""'):
        return span.text[0] + name + span.text[-1]
    return name if is_word(name) else f'""{name}""' if is_in_quotes else f"“{name}”"


def _is_cell(span: Span) -> bool:
    line, start = span.source.line(span.line), span.start - span.column + 1
    row = Span(span.source, span.line, 1, start, start + len(line))
    cells = cells_in_row(row) if line.lstrip().startswith("|") else []
    return any((cell.start, cell.end) == (span.start, span.end) for cell in cells)
