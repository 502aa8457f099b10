"""Finds and reads the header of a game, pack or library, and tells which files hold examples."""

import re
from collections.abc import Iterator

from attrs import frozen

from rulewright.dsl import limits
from rulewright.dsl.accessors import name_in, number_in, options_in, value_of
from rulewright.dsl.diagnostics import AlreadyReported, Mistake, Report
from rulewright.dsl.edits import field_in, set_field
from rulewright.dsl.parser import as_name, parse
from rulewright.dsl.sheets import is_sheet
from rulewright.dsl.source import Source, start_of
from rulewright.dsl.text_edits import TextEdit, append
from rulewright.dsl.tree import Item, Line, Run, find, keys_of, span_of, split, text_of

from .folders import Folder
from .sources import is_for_examples

LANGUAGE = 1
_KEYS = ("uses", "needs", "follows", "version")
_SAMPLES = {
    "game": 'game "My Game", language 1:',
    "pack": 'pack "My Pack" for {game}, language 1',
    "library": "library name, language 1",
}
# A line with a mistake in its shape has no words, so this is matched against its text.
_OPENING = re.compile(r"(game|pack|library)\s.*,\s*language\b", re.IGNORECASE | re.DOTALL)


@frozen(eq=False)
class Header:
    """`name` is the folder's if the header gives none that can be read."""

    line: Line
    name: str
    folder: str
    version: str = ""
    provenance: str = ""
    author: str = ""

    @property
    def game(self) -> Item | None:
        """The name after a pack's `for`."""
        head = next(iter(split(self.line.run)), ())
        return head[3] if len(head) == 4 and head[2].key == "for" else None

    def is_called(self, name: str) -> bool:
        return name.casefold() in (self.name.casefold(), self.folder.casefold())

    def listed(self, key: str) -> list[tuple[Item, Run]]:
        """Each name under `uses`, `needs` or `follows`, and the least version that may follow it."""
        lines = [line for line in self.line.block if keys_of(line.run) == key]
        parts = [part for line in lines for part in split(value_of(line))]
        sized = [
            (part, 1 if key == "needs" and find(part[:-1], "version") == 1 else len(part)) for part in parts
        ]
        return [(name_in(part[:size], span_of(part), "it"), part[size + 1 :]) for part, size in sized]


def headers_in(source: Source) -> Iterator[str]:
    """The sort of each, for a file whose project is not yet known."""
    for line in parse(source, Report()) if "language" in source.text.casefold() else ():
        if found := _OPENING.match(line.span.text):
            yield found[1].lower()


def header_among(lines: list[Line], sort: str, folder: Folder, game: str, report: Report) -> Header:
    """`lines` are the top-level lines of a folder that must have one header of this sort."""
    found = [line for line in lines if line.starts(sort)]
    if not found:
        if any(line.broken and line.span.text.casefold().startswith(sort) for line in lines):
            raise AlreadyReported
        for pack in (line for line in lines if line.starts("pack")):
            hint = "Name its game, and add it with --pack."
            raise Mistake("header", "This is a pack, not a game.", pack.span, hint)
        hint = f"Start one file with `{_SAMPLES[sort].format(game=as_name(game))}`."
        raise Mistake("header", f"No file here says which {sort} this is.", start_of(folder.rules[0]), hint)
    for extra in found[1:]:
        also = [("The first is here.", found[0].span)]
        report.add(Mistake("duplicate", f"A folder holds one {sort}.", extra.span, "", also))
    return read_header(found[0], folder.name, report)


def read_header(line: Line, folder: str, report: Report) -> Header:
    name, version, provenance, author = folder, "", "", ""
    with report.attempt():
        head, options, provenance = options_in(line.run, ("language",))
        name = name_in(
            head[1 : find(head, "for")] if find(head, "for") > 1 else head[1:], line.span, "it"
        ).text
        if "language" not in options:
            hint = f"Add `, language {LANGUAGE}`: it keeps these rules reading the same in later versions."
            mistake = Mistake("header", "The header must name its language version.", line.span, hint)
            raise mistake.with_fix(
                "Add the language version", lambda: append(line.span, f", language {LANGUAGE}")
            )
        language = number_in(options["language"], line.span, "The language", range(1, limits.NUMBER))
        if language > LANGUAGE:
            message = f"These rules are in language {language}; this Rulewright knows language {LANGUAGE}."
            raise Mistake("header", message, line.span, "Install a newer Rulewright.")
    for inner in (inner for inner in line.block if keys_of(inner.run) == "version"):
        with report.attempt():
            version = version_in(value_of(inner))
    for inner in (inner for inner in line.block if _is_author(inner, line)):
        with report.attempt():
            author = _author_in(value_of(inner))
    return Header(line, name, folder.rstrip("+"), version, provenance, author)


def _is_author(line: Line, header: Line) -> bool:
    """In a game's header, `author` may be a field of the game's own."""
    return header.starts("pack") and keys_of(line.run) == "author"


def _author_in(run: Run) -> str:
    if len(run) != 1:
        raise Mistake(
            "value", "An author's name goes in quotes.", span_of(run), 'Write `author: "Your Name"`.'
        )
    return run[0].text


def other_lines(header: Line) -> tuple[Line, ...]:
    """The lines of its block that `Header` doesn't read, such as a game's settings."""
    others = (
        line for line in header.block if keys_of(line.run) not in _KEYS and not _is_author(line, header)
    )
    return tuple(line for line in others if not line.broken)


def with_library(header: Line, name: str) -> list[TextEdit]:
    """Adds it to the header's `uses`."""
    uses = field_in(header, "uses")
    listed = [text_of(line.run) for line in uses.block] if uses else []
    return set_field(header, "uses", ", ".join([*listed, name]))


def version_in(run: Run) -> str:
    version = run[0].text if len(run) == 1 else text_of(run)
    if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,9})*", version):
        raise Mistake("value", "A version is a number, such as 2 or 1.4.", span_of(run))
    return version


def has_examples(file: Source) -> bool:
    if is_for_examples(file):
        return True
    lines = parse(file, Report()) if "example" in file.text.casefold() and not is_sheet(file.name) else ()
    return any(line.starts("example") or line.starts("replace example") for line in lines)
