"""Renders `choose` and `may`, and names the item of a choice or a loop."""

import re

from attrs import evolve

from rulewright.dsl.tree import Line, Run, find, keys_of, starts
from rulewright.runtime import english

from ..model import types
from ..model.types import Type
from .built_ins import shape_of
from .expressions import Renderer
from .grammar import (
    YOU,
    Aside,
    Clause,
    Joined,
    Noun,
    Part,
    Quantity,
    Share,
    Sort,
    opened,
    quantified,
    words,
)
from .layout import Step, StepsOf
from .nouns import is_person, item_word, local_noun
from .options import told_parts, with_options
from .realiser import realised


def choice_of(renderer: Renderer, line: Line, steps_of: StepsOf, menu_of: StepsOf) -> tuple[Renderer, Step]:
    run = told_parts(line)[0]
    at = next(at for at, item in enumerate(run) if item.key in ("choose", "chooses", "may"))
    who = renderer.run(run[:at]) if at else renderer.doer
    modal, rest = "may" * (run[at].key == "may"), run[at + 1 :]
    subject = who or (YOU if modal else None)
    if modal and not starts(rest, "choose"):
        inside = renderer.acted_by(who, is_doer=True) if who else renderer
        is_a_label = len(rest) == 1 and rest[0].sort == "text"
        said = Clause(None, "choose", (label_in(rest),)) if is_a_label else inside.run(rest)
        if isinstance(said, Clause) and said.subject in (None, subject):
            said = evolve(said, subject=subject, modal=modal)
        elif isinstance(said, Clause) and said.subject is not None and who is None:
            said = evolve(said, modal=modal)
        else:
            said = Clause(subject, "choose", ("that", said), modal)
        return renderer, Step(with_options(renderer, said, line), steps_of(inside, line.block))
    rest = rest[bool(modal) :]
    if not rest:
        return renderer, Step(
            Clause(subject, "choose", ("one",)), menu_of(renderer, line.block), is_menu=True
        )
    source = find(rest, "from")
    name, count = rest[source - 1].text, rest[: source - 1]
    if keys_of(count) in ("", "a", "an"):
        chosen, item = item_of(renderer, name, rest[source + 1 :], Quantity.A)
    else:
        chosen, item = _several(renderer, count, rest[source + 1 :])
    named = renderer.naming({name: item})
    said = with_options(named, Clause(subject, "choose", (chosen,), modal), line)
    # The steps are orders to the reader, so they can't share another chooser's subject.
    joint = ", and" if subject in (None, YOU) else "; then"
    return renderer if line.opens else named, Step(said, steps_of(named, line.block), joint)


def item_of(renderer: Renderer, name: str, source: Run, quantity: Quantity) -> tuple[Part, Noun]:
    """One or each of a list, and what to call it from then on: "that Enemy", or by its name."""
    reading = renderer.readings.whole(source)
    of: Type = (reading.value.type.element or reading.value.type) if reading else types.NUMBER
    while reading and shape_of(reading) == "reversed _" and quantity is Quantity.A:
        reading = reading.parts[0]
    items = renderer.listed(reading) if reading else renderer.run(source)
    is_spelt_out = isinstance(items, Joined) and quantity is Quantity.EACH
    said = Share(quantity, items) if is_spelt_out else quantified(items, quantity)
    own = local_noun(name, of)
    head = said.head if isinstance(said, Noun) and said.quantity is quantity else item_word(of)
    is_taken = any(
        isinstance(each, Noun) and each.head == head for key, each in renderer.names.items() if key != name
    )
    if head in ("thing", "piece") and isinstance(said, Share | Joined):
        return said, own
    if not is_taken or (own.head == head and not own.before):
        referent = name if of.kind else None
        said = evolve(said, referent=referent) if isinstance(said, Noun) else said
        return said, Noun(head, Quantity.THAT, referent=referent, is_person=is_person(of))
    return words(said, Aside((own,))), own


def _several(renderer: Renderer, count: Run, source: Run) -> tuple[Part, Noun]:
    reading = renderer.readings.whole(source)
    assert reading is not None
    items = opened(renderer.listed(reading))
    number = "any number of" if count[0].key == "any" else renderer.run(count)
    head = item_word(reading.value.type)
    is_class = isinstance(items, Noun) and items.sort is Sort.CLASS and items.owner is None
    if isinstance(items, Noun) and is_class:
        head = items.head
    chosen = Noun(english.plural(head), sort=Sort.SET, plural=True, before=("chosen",))
    if isinstance(number, Noun):
        return words("as many of", items, "as", number), chosen
    if isinstance(items, Noun) and is_class:
        return evolve(items, count=number, plural=count[-1].text != "1"), chosen
    return words(realised(number).removesuffix(" of"), "of", items), chosen


def label_in(run: Run) -> str:
    label = "".join(item.text for item in run if item.sort == "text")
    label = re.sub(r"\{[^{}]*\}", "…", label)
    return f"“{label if any(map(str.isalnum, label)) else '…'}”"
