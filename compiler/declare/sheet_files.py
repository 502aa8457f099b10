"""Finds the sheet that a table's `from` names."""

import posixpath
from pathlib import PurePosixPath

from rulewright.dsl.diagnostics import Mistake, Suggestion, suggestion
from rulewright.dsl.sheets import SUFFIXES, file_and_worksheet
from rulewright.dsl.source import Source
from rulewright.dsl.tree import Item

from ..model import Decl
from ..project.folders import folded_path

_SAVE_AS = (
    "In your spreadsheet, use Save As or Export to make an .xlsx or a CSV UTF-8 file, and name that here."
)


def sheets_named(decl: Decl, name: Item) -> dict[str, Source]:
    """By the worksheet's title, which is "" for a file that is one sheet."""
    unit = decl.unit
    files = [file_and_worksheet(each)[0] for each in unit.sheets]
    file = _file_among(files, name.text, decl)
    if file is None:
        raise _no_sheet(decl, name, files)
    parted = ((*file_and_worksheet(each), sheet) for each, sheet in unit.sheets.items())
    return {title: sheet for holder, title, sheet in parted if holder == file}


def _file_among(files: list[str], said: str, decl: Decl) -> str | None:
    """From the top of the folder, or else from beside the rules. Letter case counts only to choose."""
    if said in files:
        return said
    beside = posixpath.dirname(decl.span.source.name.partition("/")[2])
    paths = [posixpath.normpath(folded_path(posixpath.join(start, said))) for start in ("", beside)]
    return next((file for path in paths for file in files if folded_path(file) == path), None)


def _no_sheet(decl: Decl, name: Item, files: list[str]) -> Mistake:
    said, others = name.text, list(decl.unit.other_files)
    path = PurePosixPath(folded_path(said))
    if path.suffix not in SUFFIXES and (path.suffix or _file_among(others, said, decl)):
        message = f"`{said}` isn't a sort of file that I can read rows from: .xlsx, .csv or .tsv."
        return Mistake("file", message, name.span, _SAVE_AS)
    if _file_among(others, said, decl):
        return Mistake("file", f"`{said}` has no rows that I can read.", name.span, _SAVE_AS)
    if path.is_absolute() or ".." in path.parts or ":" in said:
        hint = f'Copy it in, and write `from "{PurePosixPath(said.replace(chr(92), "/")).name}"`.'
        return Mistake(
            "file", f"`{said}` must be a path inside this {decl.unit.sort}'s folder.", name.span, hint
        )
    known = [*files, *others]
    namesakes = (each for each in known if PurePosixPath(folded_path(each)).stem == path.stem)
    close = next((Suggestion(said, each) for each in namesakes), None) or suggestion(said, known)
    message = f"There is no file `{said}` in this {decl.unit.sort}'s folder."
    return Mistake("file", message, name.span, close or "Give its path from the top of the folder.")
