"""Adds entries to a legend: for a figure that is placed for the first time, or for a new sort of ground."""

import re
import string
from itertools import pairwise

from rulewright.compiler.api.rules import Tag, ThingDef
from rulewright.dsl.drawings import WALLS
from rulewright.dsl.edits import add_line, field_in, insert_before
from rulewright.dsl.parser import as_name, quoted
from rulewright.dsl.printing import block, commented
from rulewright.dsl.source import comment_above
from rulewright.dsl.text_edits import replace
from rulewright.dsl.tree import Line, flatten, text_of

from ...session.errors import Refused
from ..editing.draft import Draft
from ..editing.rewriting import as_field, renamed
from ..editing.setting import add_change, change_blocks, set_value
from ..editing.slots import fields_of, setting_of, slot_of
from .canvas import Canvas
from .palette import Entry, every_entry, legend_of, marks_of


def symbol_for(canvas: Canvas, piece: ThingDef) -> str:
    """One that places it. A new entry is worded as the game's own are for such a piece."""
    draft = canvas.draft
    for known in (each for each in legend_of(canvas).values() if each.places is piece):
        return known.symbol
    own, taken = slot_of(draft.program, piece, "symbol"), _taken(canvas)
    # One letter keeps the map's columns in line.
    first = ((own.value if own else "") or piece.name)[0]
    wishes = [first, first.swapcase(), *piece.name.upper(), *string.ascii_letters]
    symbol = next((each for each in wishes if each in string.ascii_letters and each not in taken), None)
    if symbol is None:
        raise Refused("This map's legend has no letter left.")
    models = [(scenario, entry) for scenario, entry in every_entry(draft) if entry.places]
    _add_entry(canvas, f"{as_name(symbol)}: {_placing(draft, piece, [entry for _, entry in models])}")
    if canvas.holder:
        _introduce(
            canvas, canvas.holder, piece, [each for each, entry in models if each and entry.places is piece]
        )
    return symbol


def supply(canvas: Canvas, entry: Entry | None, piece: ThingDef, count: int) -> None:
    """Makes sure that there are so many. The project's own pieces gain copies as they are placed."""
    draft, slot = canvas.draft, slot_of(canvas.draft.program, piece, "copies")
    if count <= piece.copies:
        return
    if slot is None or not draft.owns(piece.decl):
        hint = "Rub one out, or give it more copies under Cards and enemies."
        raise Refused(f"The game has only {piece.copies} of “{piece.name}”. {hint}")
    set_value(draft, slot, count)
    if entry and draft.owns(entry.decl) and "spare" not in (said := text_of(entry.decl.line.block[0].run)):
        line = draft.now(entry.decl.line)
        draft.apply(replace(line.block[0].span, _with_spare(said, piece.name)))


def prune(canvas: Canvas, rubbed_out: set[str]) -> None:
    """A figure that has left the scenario's map takes its entry and its introduction with it.

    Both stay if a comment explains the entry, or if any other line of the scenario names the figure.
    """
    draft, holder = canvas.draft, canvas.holder
    if holder is None or len(holder.with_its_like()) > 1 or len(holder.layers) > 1:
        return
    legend = legend_of(canvas)
    for entry in (legend[symbol] for symbol in sorted(rubbed_out) if symbol in legend):
        own, piece = draft.block_of(holder), entry.places
        is_its_own = any(entry.decl.line in each.line.block for each in holder.legend) and not holder.models
        if not (own and piece and is_its_own and draft.owns(entry.decl)):
            continue
        fields = (
            each
            for each in fields_of(holder.kind)
            if each.type.tag is Tag.EFFECT and not each.decl.in_library
        )
        effects = filter(None, (field_in(own, each.name) for each in fields))
        naming = [line for line in own.walk() if any(item.text == piece.name for item in flatten(line.run))]
        about = [line for each in effects for line in each.block if _is_about(line, piece)]
        if (
            len(naming) == len(about) + 1
            and len(entry.decl.line.run) == 1
            and not comment_above(entry.decl.span)
        ):
            for line in (*about, entry.decl.line):
                draft.remove(line)


def _is_about(line: Line, piece: ThingDef) -> bool:
    return bool(line.run) and line.run[0].text == piece.name and not line.opens


def add_ground(canvas: Canvas, symbol: str, label: str, marks: list[str], is_edge: bool) -> None:
    draft = canvas.draft
    is_barred = symbol in (".", "-", "@") or (
        (is_edge or canvas.grid.edges is not None) and symbol in {*WALLS, "+"}
    )
    if not re.fullmatch(r"[^\s|]", symbol) or not symbol.isprintable() or is_barred:
        raise Refused("Its mark is one letter or sign, such as = or T. That one can't be used here.")
    if symbol in _taken(canvas):
        raise Refused(f"The legend already uses {symbol}. Choose another mark.")
    known = [each.name for each in marks_of(draft, "Edge" if is_edge else "Space")]
    lines = [f"set here.{name} to yes" for name in known if name in marks] + [
        f"set here.symbol to {quoted(symbol)}"
    ]
    words = "".join(filter(str.isprintable, " ".join(label.split())))
    note = commented(words if words.endswith((".", "!", "?")) else f"{words}.") if words else ""
    _add_entry(canvas, note + as_field(as_name(symbol), "\n".join(lines)))


def _taken(canvas: Canvas) -> set[str]:
    """An entry for all maps must not be any scenario's."""
    others = () if canvas.holder else (entry.symbol for _, entry in every_entry(canvas.draft))
    return {*legend_of(canvas), *others, *canvas.grid.spaces.values()}


def _placing(draft: Draft, piece: ThingDef, entries: list[Entry]) -> str:
    def likeness(entry: Entry) -> tuple[bool, bool]:
        assert entry.places is not None
        return entry.places is piece, entry.places.kind is piece.kind

    model = max(entries, key=likeness, default=None)
    said = f"put {as_name(piece.name)} on here"
    if model and model.places and any(likeness(model)):
        said = renamed(text_of(model.decl.line.block[0].run), {model.places.name: piece.name})
    is_single = piece.copies == 1 and not draft.owns(piece.decl)
    said = said.replace("a spare ", "")
    return said if is_single else _with_spare(said, piece.name)


def _with_spare(said: str, name: str) -> str:
    spelling = quoted(name) if quoted(name) in said else name
    return re.sub(rf"(?<!\w){re.escape(spelling)}(?!\w)", lambda found: f"a spare {found[0]}", said, count=1)


def _add_entry(canvas: Canvas, text: str) -> None:
    draft, holder = canvas.draft, canvas.holder
    if holder is None:
        legends = [line for line in draft.top_lines() if line.starts("legend")]
        if legends:
            draft.apply(add_line(legends[-1], text))
        else:
            draft.declare(block("legend", text))
        return
    own, subject = draft.block_of(holder), (holder.kind.name.lower(), holder.name)
    blocks = [own] if own else change_blocks(draft, *subject)
    if legend := next(filter(None, (field_in(each, "legend") for each in blocks)), None):
        draft.apply(add_line(legend, text))
    elif own:
        later = [
            line for before, line in pairwise(own.block) if before.starts("map") and not line.starts("map")
        ]
        entry = block("legend", text)
        draft.apply(insert_before(later[-1], entry) if later else add_line(own, entry))
    elif draft.workspace.is_pack:
        add_change(draft, *subject, block("legend", text))
    else:
        raise Refused(f"{holder.name} is in a table, so it can't have a legend of its own.")


def _introduce(canvas: Canvas, scenario: ThingDef, piece: ThingDef, others: list[ThingDef]) -> None:
    """If each scenario that places the piece has a line about it, such as its strength, so will this."""
    draft = canvas.draft

    def line_about(holder: ThingDef, name: str) -> Line | None:
        field = holder.kind.field(name)
        if field is None:
            return None
        decls = [setting_of(draft.program, holder, field), *(e.decl for e in holder.amendments_to(field))]
        lines = (line for decl in decls if decl for line in decl.line.block)
        return next((line for line in lines if _is_about(line, piece)), None)

    others = [each for each in others if each is not scenario]
    for field in (each for each in fields_of(scenario.kind) if each.type.tag is Tag.EFFECT):
        lines = [line_about(each, field.name) for each in others]
        if not (lines and all(lines)) or field.decl.in_library or line_about(scenario, field.name):
            continue
        # A middling one, by its numbers.
        ranked = sorted(
            filter(None, lines), key=lambda line: [int(e.text) for e in line.run if e.sort == "number"]
        )
        said, own = text_of(ranked[(len(ranked) - 1) // 2].run), draft.block_of(scenario)
        if own and (given := field_in(own, field.name)):
            draft.apply(add_line(given, said))
        elif own and not scenario.models:
            draft.apply(add_line(own, block(field.name, said)))
        else:
            draft.declare(block(f"add to {field.name} of {as_name(scenario.name)}", said))
