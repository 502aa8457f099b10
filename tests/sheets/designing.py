"""Writes a small card game with a sheet, and reads back what its cards are."""

import io
import textwrap

import openpyxl
import pytest

from rulewright.compiler import RulesError, load
from rulewright.compiler.model.types import Tag
from rulewright.compiler.pipeline import analyse_sound
from rulewright.compiler.project.sources import read_sources

GAME = """\
game "Sheet", language 1:
    players: 1
    setup: put every Card in deck
    play:
        may "Wait": win
        lose

state:
    deck: pile of Card, shown
    gold: number, shown

kind Element is one of Fire, Water, "Deep Earth"

kind Card:
{fields}

{table}
"""


def design(folder, sheet, fields="cost: number = 1", file="cards.csv", under="", more=""):
    (folder / file).parent.mkdir(parents=True, exist_ok=True)
    (folder / file).write_bytes(sheet if isinstance(sheet, bytes) else sheet.encode())
    table = f'table of Card, from "{file}"' + (f":\n{textwrap.indent(under, '    ')}" if under else "")
    rules = GAME.format(fields=textwrap.indent(fields, "    "), table=f"{more}\n{table}")
    (folder / "game.rules").write_text(rules, encoding="utf-8")
    return folder


def deck(folder):
    """The name of each copy, in order."""
    game = load(folder)
    return [thing.name for thing in game.schema.things if thing.kind == "Card"]


def values(folder, name, packs=()):
    """Each card's starting value of a field, with things by their names."""
    program = analyse_sound(read_sources(folder, packs))
    field = program.declared.kind("Card").field(name)

    def named(value, of):
        if of.tag is Tag.LIST:
            return [named(item, of.item) for item in value]
        return (
            (program.declared.thing_def_of(value).name if value else None) if of.tag is Tag.THING else value
        )

    cards = program.declared.kind("Card").thing_defs
    return {card.name: named(program.starts.of(field, card.number), field.type) for card in cards}


def mistake(folder):
    """The only one."""
    with pytest.raises(RulesError) as caught:
        load(folder)
    assert len(caught.value.diagnostics) == 1, str(caught.value)
    return caught.value.diagnostics[0]


def paste_hint(folder, found, lines=slice(None)):
    """Adds the indented lines of a message, as a terminal shows them, under the table at the file's end."""
    shown = str(found).split("\n")[-len(found.hint.split("\n")) :]
    pasted = [line for line in shown if line.startswith("    ")][lines]
    assert pasted
    rules = (folder / "game.rules").read_text(encoding="utf-8").rstrip()
    rules += ":" * ("Put a colon" in found.hint) + "".join(f"\n{line}" for line in pasted)
    (folder / "game.rules").write_text(rules, encoding="utf-8")


def workbook(adjust=lambda book: None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    adjust(book)
    book.save(data := io.BytesIO())
    return data.getvalue()
