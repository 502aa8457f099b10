"""Scaffolds a pack in which an owner of the box replaces stand-in values and effects."""

import csv
import io
import re
from collections.abc import Iterator

from rulewright.compiler.api.files import PACK_FILE
from rulewright.compiler.api.rules import Analysis, Fact, ThingDef, facts_of, unmarked
from rulewright.dsl.parser import as_name, quoted
from rulewright.dsl.printing import block, commented
from rulewright.dsl.tree import text_of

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
_INNER_PART = "# A pack can't use the game's own, so here is a copy for any of these lines that name it."
_LOOKS = ("owner", "symbol", "colour")
_BLANKS = ("", "0", "no", "nothing", "[]")


def stand_in_files(program: Analysis) -> dict[str, str]:
    facts = stand_ins_of(program)
    blocks = [each for each in facts if each.form in ("block", "map") and not is_plain(each)]
    return {
        PACK_FILE: _PACK,
        SHEET: sheet_of(facts),
        "effects.rules": _EFFECTS + _commented(blocks, program),
    }


def sheet_of(facts: list[Fact]) -> str:
    sheet = io.StringIO()
    rows = csv.writer(sheet, lineterminator="\n")
    rows.writerow(["name", "field", "was", "value", "notes"])
    for fact in filter(is_plain, facts):
        name, field = ("", fact.subject) if fact.sort == "value" else (fact.subject, fact.part)
        was = "" if fact.form == "text" else fact.text
        rows.writerow(map(_as_text, [name, field, was, "", fact.text if fact.form == "text" else fact.sort]))
    return sheet.getvalue()


def stand_ins_of(program: Analysis) -> list[Fact]:
    """A thing has a row even for a value that it takes from its kind, since each card prints its own."""
    facts = [each for each in facts_of(program) if each.part not in _LOOKS]
    invented = [each for each in facts if each.given and each.provenance == "stand-in"]
    invented_things = {each.key[:2] for each in invented if not each.form}
    columns = {(each.sort, each.part) for each in invented if each.form == "value"}
    kinds = {each.span: each for each in invented if each.sort == "kind" and each.text not in _BLANKS}
    taken = [
        each
        for each in facts
        if not each.given
        and each.form in ("value", "text")
        and (each.span in kinds or (each.key[:2] in invented_things and (each.sort, each.part) in columns))
    ]
    listed = {*invented, *taken} - {kinds[each.span] for each in taken if each.span in kinds}
    return [each for each in facts if each in listed]


def is_plain(fact: Fact) -> bool:
    """A value with no parts, or a computed field, that is only a number or numbers counts too."""
    is_number = re.fullmatch(r"[-\d\[\], ]*\d\]?", fact.text) and (fact.part or "(" not in fact.subject)
    return fact.form in ("value", "text") or (
        fact.form == "block" and bool(is_number) and fact.part != "players"
    )


def _as_text(cell: str) -> str:
    """A spreadsheet would take it for a formula. In quotes it means the same to the compiler."""
    return f'"{cell}"' if re.match(r"[=+@]|-(?![\d, ]+$)", cell) else cell


def _commented(facts: list[Fact], program: Analysis) -> str:
    subjects: dict[tuple[str, str], list[Fact]] = {}
    for fact in facts:
        subjects.setdefault(fact.key[:2], []).append(fact)
    changes = (text for parts in subjects.values() for text in restatements(parts, program))
    return "".join(f"\n{commented(text)}" for text in changes)


def restatements(facts: list[Fact], program: Analysis) -> Iterator[str]:
    """The declarations that would say these facts of one subject again."""
    sort, subject = facts[0].key[:2]
    inner = (each.decl for each in program.lexicon.phrases if each.internal and each.decl)
    if not facts[0].part and (decl := next((each for each in inner if each.span == facts[0].span), None)):
        yield f"{_INNER_PART}\n" + _block(", ".join(map(text_of, unmarked(decl.line.run))), facts[0])
        return
    if not facts[0].part:
        named = quoted(subject) if sort in ("rule", "map") else subject
        yield _block(f"{'change' if sort == 'map' else 'replace'} {sort} {named}", facts[0])
        return
    fields, legend = [], []
    for fact in facts:
        if fact.part == "rules":
            if sort != "kind" and isinstance(program.declared.names.get(subject), ThingDef):
                yield _block(f"replace rules of {quoted(subject)}", fact)
        elif fact.part.startswith("legend "):
            legend.append(_block(quoted(fact.part.removeprefix("legend ")), fact))
        elif not fact.part.startswith("layer "):
            fields.append(_block(fact.part, fact))
    fields += [block("legend", *legend)] if legend else []
    if fields:
        yield block("change game" if sort == "game" else f"change {as_name(sort)} {quoted(subject)}", *fields)


def _block(opening: str, fact: Fact) -> str:
    return block(
        opening + fact.map_options, *("| " * (fact.form == "map") + line for line in fact.text.split("\n"))
    )
