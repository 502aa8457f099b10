"""The card editor's questions: the kinds, a sheet of one kind's things, and a thing's printed card."""

from attrs import asdict, evolve

from rulewright.compiler.api.rules import Kind, Tag, ThingDef, block_text, compiler_limits

from ..session.errors import Refused
from ..session.scene import Json
from ..tools.printing.blocks import Block
from ..tools.printing.board_svg import svg_of
from ..tools.printing.card_layout import Face, faces_of, square_side
from ..tools.printing.drawing import Drawing
from ..tools.printing.entries import Entries, title_of
from ..tools.printing.images import data_urls
from .editing.draft import Draft
from .editing.forms import Forms, explanation, named, owner_kinds
from .editing.slots import fields_of, setting_of, slot_of
from .editing.starters import starter_fields
from .editing.values import names_in
from .maps.palette import placeable
from .workspace import Workspace

# These have editors of their own, or are the language's.
_ELSEWHERE = ("Scenario", "Game", "Direction", "Verdict")
_ALWAYS = ("Piece", "Variant")
_NO_NEW = ("Player", "Edge", "Corner")


def _kinds(workspace: Workspace) -> Json:
    draft, kinds = Draft(workspace), list[Json]()
    declared, placed = draft.declared, {each.kind for each in placeable(draft)}
    for kind in declared.kind("Thing").family():
        things = named(draft, kind.thing_defs)
        library = {each.name for each in kind.lineage if each.decl.in_library}
        is_leaf = not kind.children and (not kind.decl.in_library or kind.name in _ALWAYS)
        if (things or is_leaf) and library.isdisjoint((*_ELSEWHERE, "Board")):
            owners = [name for each in owner_kinds(draft, kind) for name in names_in(draft.program, each)]
            kinds.append(
                {
                    "name": kind.name,
                    "title": title_of(kind),
                    "help": explanation(kind.decl.span),
                    "things": [each.name for each in things],
                    "own": [each.name for each in things if draft.owns(each.decl)],
                    "owners": sorted(owners, key=lambda name: not draft.owns(draft.thing(name).decl)),
                    "mayGrow": library.isdisjoint(_NO_NEW),
                    "isPlaced": kind in placed,
                }
            )
    # First come those that the game's starters have, which authors most often add to.
    kinds.sort(
        key=lambda each: (
            not starter_fields(workspace.game, declared.kind(each["name"])),
            -len(each["things"]),
        )
    )
    return {"kinds": kinds}


def _sheet(workspace: Workspace, kind: str) -> Json:
    draft = Draft(workspace)
    found, forms = draft.declared.names.get(kind), Forms(draft)
    if not isinstance(found, Kind):
        raise Refused(f"There is no kind called “{kind}”.")
    things = named(draft, found.thing_defs)
    columns = {
        name: [slot_of(draft.program, each, name) for each in things] for name in forms.usual_fields(found)
    }
    filled = [
        (slots, given) for slots in columns.values() if (given := [s for s in slots if s and s.is_given])
    ]
    # A column of texts that is nearly empty would only push the others out of sight.
    filled = [
        each for each in filled if each[1][0].type.tag is not Tag.TEXT or 4 * len(each[1]) >= len(things)
    ]
    rows = [
        forms.summary(thing)
        | {
            "slots": [(slot := slots[at]) and forms.slot(slot) for slots, _ in filled],
            "does": _does(draft, thing),
        }
        for at, thing in enumerate(things)
    ]
    return {
        "kind": kind,
        "columns": [given[0].label for _, given in filled],
        "rows": rows,
        "choices": forms.choices,
    }


def _does(draft: Draft, thing: ThingDef) -> str:
    """Its effects on one line, as they are written."""
    fields = (each for each in fields_of(thing.kind) if each.type.tag is Tag.EFFECT)
    decls = filter(None, (setting_of(draft.program, thing, each) for each in fields))
    lines = (line.strip() for each in decls for line in block_text(each.line.block).split("\n"))
    return "; ".join(lines).replace(":;", ":")


def _picture(workspace: Workspace, name: str) -> Json:
    """The faces that `print` gives it. Rules with a mistake can't be put into words."""
    program = workspace.analysis
    program.report.raise_errors()
    with compiler_limits(program.declared.game.header.span):
        entries = Entries(program)
        thing = next((each for each in program.declared.thing_defs if each.name == name), None)
        if thing is None:
            raise Refused(f"There is nothing called “{name}” now.")
        entry = entries.entry(thing)
        faces = faces_of(evolve(entry, colour=entries.paint(thing), symbol=entries.emblem_of(thing)))
    image = data_urls(workspace.pictures([entry.image])).get(entry.image, "") if entry.image else ""
    return {"faces": [_face(each) | {"image": image} for each in faces]}


def _face(face: Face) -> Json:
    entry = face.entry
    said = ("title", "subtitle", "symbol", "colour", "source", "provenance")
    return {name: getattr(entry, name) for name in said} | {
        "titleSize": face.title_size,
        "size": face.size,
        "art": face.art,
        "part": face.part,
        "blocks": [*map(_block, entry.blocks)],
    }


def _block(block: Block) -> Json:
    if isinstance(block, Drawing):
        return {
            "sort": "Drawing",
            "svg": str(svg_of(block)),
            "width": block.size[0] * square_side(block),
        }
    return {"sort": type(block).__name__, **asdict(block)}


REQUESTS = {"kinds": _kinds, "sheet": _sheet, "picture": _picture}
