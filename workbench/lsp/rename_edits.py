"""Checks what a rename may change, and gives the text edit for each use of the name."""

import re
from collections.abc import Iterator
from pathlib import Path

from attrs import frozen

from rulewright.compiler.api.files import Project
from rulewright.compiler.api.rules import ActionDef, Field, Kind, ValueDef
from rulewright.dsl.parser import as_name, quoted
from rulewright.dsl.sheets import cell_around, cell_name, cells_in_row, file_and_worksheet, is_sheet
from rulewright.dsl.source import Span, normalised
from rulewright.dsl.text_edits import EditError, TextEdit, replace

from .declaration_uses import words_in_header
from .index import Declared, Index, Use
from .scopes import Local


@frozen
class Target:
    """`old` is its name, or for a phrase one of its words."""

    meaning: Declared
    old: str


def target_at(project: Project, index: Index, use: Use, word: Span) -> Target:
    meaning = use.meaning
    if not isinstance(meaning, Declared) or meaning.decl.in_library:
        raise EditError(f"`{word.text}` is part of the language, so it can't be renamed.")
    old = word.text if isinstance(meaning, ActionDef | ValueDef) else meaning.name
    home = (index.definition(meaning) or meaning.decl.span).source
    if not project.holds(home.path):
        raise EditError(f"`{old}` isn't this pack's own. It can be renamed in {home.name}.")
    is_key = isinstance(meaning, Local) and meaning.decl.line.starts("table")
    if is_key or (isinstance(meaning, ValueDef) and meaning.from_table):
        raise EditError(f"`{old}` is tied to a table's headings, so change it by hand.")
    if isinstance(meaning, ActionDef | ValueDef):
        said = [item.key for item in words_in_header(meaning, meaning.decl)]
        if said.count(old.casefold()) != 1:
            why = "stands twice in" if old.casefold() in said else "isn't one of the words of"
            raise EditError(f"`{old}` {why} the {meaning.routine.title}, so it can't be renamed alone.")
    return Target(meaning, old)


def checked_name(meaning: Declared, typed: str) -> str:
    name = " ".join(normalised(typed).replace("’", "'").split())
    name = name[1:-1].strip() if len(name) > 1 and name[0] in '"“' and name[-1] in '"”' else name
    if not name or not name.isprintable() or re.search(r'["“”„\\|{}]', name):
        raise EditError("A name can't be empty, or hold quotes, braces, `|` or `\\`.")
    if isinstance(meaning, Field | ActionDef | ValueDef) and not all(map(is_word, name.split())):
        raise EditError("This takes one or more plain words, other than `the`.")
    if isinstance(meaning, Kind | Local) and not is_word(name):
        raise EditError("This name is one word, other than `the`.")
    return name


def edits_for(target: Target, name: str, use: Use) -> Iterator[TextEdit]:
    if file_and_worksheet(use.span.source.name)[1]:
        place = f"{Path(use.span.source.path).name}, in {cell_name(use.span)}"
        if target.old.casefold() in use.span.text.replace("’", "'").casefold():
            raise EditError(f"`{target.old}` is also in {place}. Only a spreadsheet can change that file.")
    if isinstance(target.meaning, ActionDef | ValueDef):
        for span in use.spans:
            if span.text.replace("’", "'").casefold() == target.old.replace("’", "'").casefold():
                is_capitalised = span.text != target.old and span.text[0].isupper()
                yield from replace(span, name[0].upper() + name[1:] if is_capitalised else name)
    elif isinstance(target.meaning, Field | Local):
        yield from replace(use.span, name)
    else:
        yield from _renamed(target.meaning, name, use.span)


def is_word(text: str) -> bool:
    return as_name(text) == text


def _renamed(named: Declared, name: str, span: Span) -> list[TextEdit]:
    """Writes the new name in the manner of this use of the old one, inside any quotes that it has."""
    opening = len(span.text) - len(span.text.lstrip('"“”„'))
    old = span.text[opening : len(span.text) - opening]
    if isinstance(named, Kind) and old == named.name.lower() != named.name:
        name = name.lower()
    copy = re.search(r" \d+$", old)
    name += copy[0] if copy and len(old) > len(named.name) else ""
    if opening or is_word(name):
        return replace(span.part(opening, opening + len(old)), name)
    if is_sheet(span.source.name) and (found := cell_around(span)):
        cell = found[2]
        # Curly quotes spare an unquoted cell from being quoted whole.
        within = quoted(name) if cell.is_quoted else f"“{name}”"
        return replace(span, name if (cell.start, cell.end) == (span.start, span.end) else within)
    return replace(span, name if _is_cell(span) and not re.search(r"[,;/]", name) else quoted(name))


def _is_cell(span: Span) -> bool:
    line, start = span.source.line(span.line), span.start - span.column + 1
    row = Span(span.source, span.line, 1, start, start + len(line))
    cells = cells_in_row(row) if line.lstrip().startswith("|") else []
    return any((cell.start, cell.end) == (span.start, span.end) for cell in cells)
