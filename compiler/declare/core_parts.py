"""Finds the parts of the core library that a game needs, so that no other game pays to compile them."""

import re
from collections.abc import Iterable

from rulewright.dsl.sheets import is_sheet
from rulewright.dsl.source import Source, kept_with_its_file
from rulewright.dsl.tree import Line, keys_of, spelling_of, split

from ..model import Decl, Unit

# In the order in which they build on one another.
CORE_PARTS = ("places", "teams")

# Each starts with plain letters, which are much quicker to search for.
_ENDS_A_STATEMENT = r'(?= *(?:[#,;|"\t\n]|$))'
_PLACING = [
    re.compile(each)
    for each in (
        rf"lose(?:(?<!\wlose)s|(?<=[\w\])\"] lose)){_ENDS_A_STATEMENT}",
        rf"finish(?:es\b|(?<=[\w\])\"] finish){_ENDS_A_STATEMENT}| by score *,)",
        r"place +of\b",
    )
]
_TEXT_OR_COMMENT = re.compile(r'"[^"{]*"|#[^"]*$')
_A_SEATS_TEAM = re.compile(r"\.team\b|^ +team *:", re.IGNORECASE | re.MULTILINE)


def parts_for(units: list[Unit], files: list[Source]) -> set[str]:
    """A part that isn't needed changes nothing, but for teams, whose names a game may have used itself."""
    if _has_teams(units, files):
        return set(CORE_PARTS)
    return {"places"} if any(map(_speaks_of_places, files)) else set()


def with_part(core: list[Decl], part: list[Decl]) -> list[Decl]:
    """A part's action or value takes the place of the one with the same header."""
    heads = {_head(decl) for decl in part if not (decl.line.starts("kind") or decl.line.starts("state"))}
    return [*(decl for decl in core if _head(decl) not in heads), *part]


def _head(decl: Decl) -> tuple[str, ...]:
    return tuple(spelling_of(split(decl.line.run)[0]))


@kept_with_its_file
def _speaks_of_places(file: Source) -> bool:
    text = file.text.lower()
    for found in (found for words in _PLACING for found in words.finditer(text)):
        end = text.find("\n", found.end())
        line = text[text.rfind("\n", 0, found.start()) + 1 : end if end > 0 else None]
        if is_sheet(file.name) or found.re.search(_TEXT_OR_COMMENT.sub('""', line)):
            return True
    return False


def _has_teams(units: list[Unit], files: list[Source]) -> bool:
    if any(keys_of(line.run) in ("teams", "team") for unit in units for line in unit.header.line.block):
        return True
    lines = [decl.line for unit in units for decl in unit.declarations]
    if not any(line.starts("kind team") for line in lines):
        return any(line.starts("team") or line.starts("table of team") for line in lines)
    # The game's own `Team` is the library's only if it speaks of a field `team` that it never declares.
    is_own = any(keys_of(field.run) == "team" for field in _fields_of_kinds(lines))
    return not is_own and any(_A_SEATS_TEAM.search(file.text) for file in files)


def _fields_of_kinds(lines: list[Line]) -> Iterable[Line]:
    return (field for line in lines if line.starts("kind") for field in line.block)
