"""Formats values, prompts and log entries in the game's own words, on request."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache
from string import Formatter
from typing import Any, Final, NamedTuple

from . import english
from .schema import THING_SHAPES, Choice, Schema

# Stands in a prompt for a thing that the chooser can't identify.
UNKNOWN: Final = -1
WHOLE_LINE: Final = -1
# Starts a label that is a built-in statement as it was typed. That is its key; players read it in English.
COMMAND: Final = "{:command}"
# Starts a label that has a wording, as in "{:worded Strike <0> for <1> <wound>}zap {name} {number}".
WORDED: Final = "{:worded "
_HIDDEN: Final = "something hidden"


class Note(NamedTuple):
    """One entry of the log. For each hidden thing in it: the seats that know it, and its place and mix."""

    sort: str
    template: str
    values: tuple[Any, ...]
    known: dict[int, int]
    lay: dict[int, tuple[int, int]]
    # By gap, or for the WHOLE_LINE, the only seats that may read it.
    veiled: dict[int, int]


def describe(schema: Schema, shape: str, value: Any, unseen: Collection[int] = ()) -> str:
    if shape.startswith("*"):
        return ", ".join(describe(schema, shape[1:], item, unseen) for item in value) or "none"
    if shape == "told":
        shape = "numbered" if value != UNKNOWN and schema.things[value].is_numbered else "name"
    if shape == "who":
        return f"{describe(schema, 'numbered', value, unseen)}: " if value else ""
    if shape in ("thing", "name", "numbered") and (value == UNKNOWN or value in unseen):
        return _HIDDEN
    if shape in ("name", "title") or (shape == "numbered" and schema.things[value].copies == 1):
        return str(schema.things[value].name)
    if shape in ("thing", "numbered"):
        is_first_of_several = schema.first_copy[value] == value and schema.things[value].copies > 1
        return f"{schema.keys[value]}{' 1' * (is_first_of_several and shape == 'numbered')}"
    if shape == "map":
        return str(schema.map_names[value])
    if shape == "pile":
        return schema.place_name(value)
    if shape == "truth":
        return "yes" if value else "no"
    return str(value)


def fill(
    schema: Schema,
    template: str,
    values: Sequence[Any],
    unseen: Collection[int] = (),
    things_as: str = "name",
    veiled: Collection[int] = (),
    is_label: bool = False,
) -> str:
    """A template such as "deal {number} to {thing}" with its gaps filled.

    `{:past take}` and `{:count card}` agree with the gap before them. `{who:subject}` starts a sentence.
    `{:a card}` is a noun with its article. `{name:rules}` gives the words made from that thing's rules.
    """
    if template.startswith(COMMAND):
        typed = template.removeprefix(COMMAND).format()
        return typed if things_as == "thing" else schema.rules_texts().get(typed, typed)
    if template.startswith(WORDED):
        wording, _, template = template.removeprefix(WORDED).partition("}")
        if things_as != "thing":
            template, order = _reworded(wording, template)
            values = [values[at] for at in order]
            veiled = [at for at, gap in enumerate(order) if gap in veiled]
    text = ""
    gap = 0
    amount = 1
    is_unnamed = False
    for words, shape, form, _ in Formatter().parse(template):
        # With nobody acting, the verb comes first.
        text += words.lstrip() if is_unnamed else words
        is_unnamed = form == "subject" and not values[gap] and gap not in veiled
        if shape:
            value = values[gap]
            is_veiled = gap in veiled
            if form == "subject":
                is_known = not (is_veiled or value in unseen)
                text += (describe(schema, things_as, value) if value else "") if is_known else "Someone"
            elif form == "rules":
                is_known = not (is_veiled or value in unseen or value == UNKNOWN)
                rules = schema.rules_of(value).split() if is_known else []
                text = " ".join([*filter(None, [text.rstrip()]), *rules]) if rules or is_known else text
            elif is_veiled:
                text += "" if shape == "who" else _HIDDEN
            elif shape.startswith("*") and value and not is_label:
                inner = shape[1:].replace("name", things_as)
                text += english.listed([describe(schema, inner, each, unseen) for each in value])
            else:
                text += describe(schema, shape.replace("name", things_as), value, unseen)
            amount = 1 if is_veiled else len(value) if shape[0] == "*" else value if shape == "number" else 1
            gap += 1
        elif form:
            sort, _, word = form.partition(" ")
            if sort == "a":
                text += f"{english.article(word)} {word}"
            else:
                text += english.past(word, amount != 1) if sort == "past" else english.counted(amount, word)
    return english.capital(text) if template.startswith("{who:subject}") else text


def _reworded(wording: str, header: str) -> tuple[str, list[int]]:
    """The wording as a template, and for each of its gaps, which of the header's it is."""
    order = [int(each) for each in re.findall(r"<(\d+)>", wording)]
    shapes = shapes_in(header)
    for at in order:
        wording = wording.replace(f"<{at}>", f"{{{shapes[at]}}}")
    return re.sub(r"<(\w+)>", r"{:count \1}", wording), order


def as_typed(label: str) -> str:
    """A label's template without its wording."""
    return label.partition("}")[2] if label.startswith((WORDED, COMMAND)) else label


@lru_cache(maxsize=4_096)
def shapes_in(template: str) -> tuple[str, ...]:
    return tuple([shape for _, shape, _, _ in Formatter().parse(template) if shape])


def things_in(shape: str, value: Any) -> list[int]:
    if shape in THING_SHAPES:
        return [value]
    if shape.startswith("*"):
        inner = shape[1:]
        if inner in THING_SHAPES:
            return list(value)
        return [thing for item in filter(None, value) for thing in things_in(inner, item)]
    if shape.startswith("("):
        parts = zip(parts_of(shape), value, strict=False)
        return [thing for part, item in parts for thing in things_in(part, item)]
    return []


def things_named(choice: Choice, value: Any) -> list[int]:
    """Those in the label of one of its options."""
    if not choice.labels:
        return things_in(choice.shape, value)
    parts = zip(shapes_in(choice.labels[value[0]]), value[1:], strict=False)
    return [thing for shape, part in parts for thing in things_in(shape, part)]


def parts_of(record_shape: str) -> tuple[str, ...]:
    return tuple(record_shape[1:-1].split())


def tell(schema: Schema, note: Note, seat: int | None) -> str:
    """A log entry as one seat may read it; None sees everything."""
    unseen = [] if seat is None else [thing for thing, seats in note.known.items() if not seats >> seat & 1]
    veiled = [] if seat is None else [gap for gap, seats in note.veiled.items() if not seats >> seat & 1]
    if WHOLE_LINE in veiled:
        return "Something hidden is done"
    return fill(schema, note.template, note.values, unseen, "told", veiled)
