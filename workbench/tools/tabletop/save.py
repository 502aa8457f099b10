"""Writes the save and the files that it names."""

import json
from collections.abc import Iterator
from pathlib import Path

from attrs import evolve

from rulewright.runtime import State, UsageError

from ...session.scene import Json
from ..outputs import Destination
from ..printing.blocks import Book, Part
from ..printing.entries import Entries
from ..printing.pdf import pdf_of
from ..printing.typesetter import Typesetter
from . import objects
from .pictures import Files
from .table import Table

# The program writes its keys in another order, so a save that it has made is never taken for ours.
_OPENING = '{\n "Tags": [\n  "Rulewright"\n ],'


def save_in(folder: Path, name: str) -> Destination:
    """Refuses at once what would fail after the work is done."""
    if (folder.exists() and not folder.is_dir()) or not folder.resolve().parent.is_dir():
        raise UsageError(f"`{folder}` can't be written. Name a folder, or a new one in a folder that exists.")
    file = Destination(folder / f"{name}.json", "export", "Name another folder with --out.", _OPENING)
    file.require_free()
    return file


def write_save(
    file: Destination, things: Entries, book: Book, state: State, typesetter: Typesetter, base_url: str
) -> int:
    """Returns the number of other files. Earlier ones stay, since a game in progress may use them."""
    files, folder = Files(typesetter), file.path.parent
    save = _save(things, book, state, typesetter, files)
    made = files.made()
    folder.mkdir(exist_ok=True)
    for name, content in made.values():
        if not (folder / name).is_file() or (folder / name).read_bytes() != content:
            evolve(file, path=folder / name, opening=None).write(content)
    base_url = (base_url or folder.resolve().as_uri()).removesuffix("/")
    file.write(json.dumps(save, indent=1, default=lambda each: f"{base_url}/{made[each][0]}") + "\n")
    return len(set(made.values()))


def _save(things: Entries, book: Book, state: State, typesetter: Typesetter, files: Files) -> Json:
    table, scenario = Table(things, book, state, typesetter, files), state.schema.things[state.scenario].name
    rules = evolve(book, sheets=tuple(each for each in book.sheets if each.title == scenario))
    table.add(
        objects.booklet("Rules", files.rules(pdf_of(typesetter, rules.only([Part.scenarios, Part.rules]))))
    )
    seats = zip(state.schema.seats[: state.players], objects.SEAT_COLOURS, strict=False)
    seating = [f"{state.schema.keys[seat]} sits at {colour}." for seat, colour in seats]
    notes = ["Each choice in setup was answered with its first option.", *seating, *table.notes]
    return {
        "Tags": ["Rulewright"],
        "SaveName": objects.plain(book.title if scenario == book.game else f"{book.title}: {scenario}"),
        "GameMode": objects.plain(book.title),
        **{"Date": "", "VersionNumber": "", "Gravity": 0.5, "PlayArea": 1.0},
        **{"Table": "Table_Custom", "TableURL": files.picture("felt", {}), "Sky": "Sky_Museum"},
        **{"Note": "", "Rules": "", "LuaScript": "", "LuaScriptState": "", "XmlUI": ""},
        "Hands": {"Enable": True, "DisableUnused": False, "Hiding": 0},
        "TabStates": {
            "0": {"title": "Setup", "body": objects.plain("\n".join(notes)), "color": "Grey", "id": 0}
        },
        "ObjectStates": _identified(table.objects, iter(range(0xA00001, 0xFFFFFF))),
    }


def _identified(states: list[Json], numbers: Iterator[int]) -> list[Json]:
    """Each with a GUID of its own, as the program calls six hex digits."""
    found: list[Json] = [{"GUID": f"{next(numbers):06x}"} | each for each in states]
    for each in (each for each in found if "ContainedObjects" in each):
        each["ContainedObjects"] = _identified(each["ContainedObjects"], numbers)
    return found
