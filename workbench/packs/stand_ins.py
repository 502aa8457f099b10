"""A pack for an owner of the box: a sheet of the stand-in values to fill in, and the stand-in effects."""

import csv
import io
import re
from itertools import groupby

from rulewright.compiler.facts import Fact, facts_of
from rulewright.compiler.folders import PACK_FILE
from rulewright.compiler.model import Design, Program
from rulewright.dsl.parser import as_name, quoted

SHEET = "stand-ins.csv"

_PACK = f"""\
this file is printed

# Open {SHEET} in a spreadsheet, and type what your box says in the column `value`.
# A row that you leave blank keeps its stand-in. Save it as CSV again.
change values, from "{SHEET}"
"""
_EFFECTS = """\
this file is printed

# These are stand-ins too. To put in what your box says, take the `#` off a thing's lines, and edit them.
"""
_LOOKS = ("owner", "symbol", "colour")


def stand_in_files(program: Program) -> dict[str, str]:
    facts = [
        each
        for each in facts_of(program)
        if each.given and each.provenance == "stand-in" and each.part not in _LOOKS
    ]
    sheet = io.StringIO()
    rows = csv.writer(sheet, lineterminator="\n")
    rows.writerow(["name", "field", "was", "value", "notes"])
    for fact in filter(_is_plain, facts):
        name, field = ("", fact.subject) if fact.sort == "value" else (fact.subject, fact.part)
        was = "" if fact.form == "text" else fact.text
        rows.writerow(map(_as_text, [name, field, was, "", fact.text if fact.form == "text" else fact.sort]))
    blocks = [each for each in facts if each.form in ("block", "map") and not _is_plain(each)]
    return {
        PACK_FILE: _PACK,
        SHEET: sheet.getvalue(),
        "effects.rules": _EFFECTS + _commented(blocks, program),
    }


def _is_plain(fact: Fact) -> bool:
    constant = fact.sort == "value" and "(" not in fact.subject and re.fullmatch(r"[-\d\[\], ]+", fact.text)
    return fact.form in ("value", "text") or bool(constant)


def _as_text(cell: str) -> str:
    """A spreadsheet would take it for a formula. In quotes it means the same to the compiler."""
    return f'"{cell}"' if re.match(r"[=+@]|-(?![\d, ]+$)", cell) else cell


def _commented(facts: list[Fact], program: Program) -> str:
    text = ""
    for (sort, subject), group in groupby(facts, lambda fact: fact.key[:2]):
        parts = [
            fact for fact in group if fact.part != "rules" and not fact.part.startswith(("legend ", "layer "))
        ]
        if parts and not parts[0].part:
            named = quoted(subject) if sort in ("rule", "map") else subject
            lines = [f"{'change' if sort == 'map' else 'replace'} {sort} {named}:", *_indented(parts[0], 1)]
        elif parts and isinstance(program.names.get(subject), Design) and sort != "kind":
            lines = [f"change {as_name(sort)} {quoted(subject)}:"]
            lines += [line for fact in parts for line in (f"    {fact.part}:", *_indented(fact, 2))]
        else:
            continue
        text += "\n" + "".join(f"# {line}\n" for line in lines)
    return text


def _indented(fact: Fact, depth: int) -> list[str]:
    return [f"{'    ' * depth}{'| ' * (fact.form == 'map')}{line}" for line in fact.text.split("\n")]
