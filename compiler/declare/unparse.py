"""Values and blocks written out again, as an author would write them."""

from collections.abc import Iterable
from typing import Any

from rulewright.dsl.accessors import PROVENANCES, plain_value
from rulewright.dsl.parser import as_name, quoted
from rulewright.dsl.tree import Item, Line, Row, Run, split, text_of

from ..model import Map
from ..model.types import Tag, Type
from ..stages.declarations import Declarations


def worded(declared: Declarations, value: Any, of: Type, quoting: bool = False) -> str:
    """A starting value, as an author would write it: with `quoting` on a line, and otherwise in a cell."""
    if of.tag is Tag.LIST and of.item:
        if of.item.tag is Tag.THING:
            value = _with_copies_as_one(declared, value)
        words = [worded(declared, item, of.item, quoting) for item in value]
        words = [f"[{word}]" for word in words] if of.item.tag is Tag.LIST else words
        return ", ".join(words) or "[]"
    if of.tag is Tag.THING:
        if value >= declared.atlas.first_unnamed:
            name = declared.atlas.name_of(value)
        else:
            name = declared.thing_def_of(value).name if value else "nothing"
        return as_name(name) if quoting else name
    if of.tag is Tag.TEXT and quoting:
        return quoted(value)
    if isinstance(value, Map):
        return value.name
    return ("yes" if value else "no") if of.tag is Tag.TRUTH else str(value)


def _with_copies_as_one(declared: Declarations, things: Iterable[int]) -> list[int]:
    """A name in a list stands for all its copies, however many a pack makes them."""
    spaces = declared.kind("Space").first
    return [each for each in things if each >= spaces or declared.thing_def_of(each).number == each]


def player_counts(declared: Declarations) -> str:
    fewest, most = declared.players[0], declared.players[-1]
    return str(most) if fewest == most else f"{fewest} to {most}"


def block_text(lines: tuple[Line, ...], rows: tuple[Row, ...] = (), indent: str = "") -> str:
    written = [f"{indent}{row.span.text}" for row in rows]
    for line in lines:
        text = indent + text_of(plain_value(line.run)) + ":" * line.opens
        if line.has_one_value:
            written.append(f"{text} {block_text(line.block)}")
        else:
            written += [text, *filter(None, [block_text(line.block, line.rows, indent + "    ")])]
    return "\n".join(written)


def unmarked(run: Run) -> list[Run]:
    """Its parts between commas, but for a provenance."""
    return [part for part in split(run) if part[0].key not in PROVENANCES]


def block_gist(lines: tuple[Line, ...]) -> str:
    """Equal for two blocks that differ only in layout, provenance, or the letter case of single words."""
    return " ".join(
        f"{' , '.join(map(gist, unmarked(line.run)))} {{{block_gist(line.block)}}}" for line in lines
    )


def gist(run: Run) -> str:
    return " ".join(map(_item_gist, run))


def _item_gist(item: Item) -> str:
    if item.items:
        return f"{item.sort}{gist(item.items)})"
    is_sentence = item.sort == "text" and " " in item.text
    return item.text if is_sentence else item.text.casefold()
