"""The rules text of a card, a figure or a scenario."""

from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

from attrs import evolve

from rulewright.dsl.source import Source, Span, comment_above
from rulewright.dsl.tree import Line, keys_of

from ..declare.comments import commented, is_explained
from ..declare.tables import own_setting
from ..lower.text_slots import slots_in
from ..model import Decl, Field, Kind, Rule, ThingDef, types
from ..model.kinds import kind_word
from ..model.types import Tag
from ..query.analysis import Analysis
from ..stages.declarations import Declarations
from .expressions import Renderer, Voice
from .layout import Text
from .nouns import field_words, label_of
from .readings import Readings
from .statements import rule_text, statements

_WHOLES = ("Game", "Scenario", "Campaign")


class Passage(NamedTuple):
    """One effect or computed field."""

    label: str
    lines: list[Text]
    decl: Decl
    field: Field


def renderer_for(readings: Readings, kind: Kind) -> Renderer:
    is_whole = readings.program.declared.is_among(kind, "Scenario")
    return Renderer(readings, Voice("this scenario" if is_whole else f"this {kind_word(kind)}"))


def blocks_of(
    declared: Declarations, thing_def: ThingDef, field: Field, inherits: bool = False
) -> list[Decl]:
    """The thing's own block, and those that packs add. With `inherits`, its kind's effect will do."""
    decl = own_setting(declared, thing_def, field)
    if decl is None and inherits and field.type == types.EFFECT:
        decl = thing_def.kind.defaults.get(field.name)
    added = [each.decl for each in thing_def.amendments_to(field)]
    decl = (decl or field.default_for(thing_def.kind)) if added else decl
    return [each for each in (decl, *added) if each]


def effects_of(
    renderer: Renderer, thing_def: ThingDef, fields: list[Field], inherits: bool
) -> Iterator[Passage]:
    for field in (each for each in fields if "quiet" not in each.options):
        blocks = blocks_of(renderer.readings.program.declared, thing_def, field, inherits)
        if blocks and all(map(renderer.readings.program.reads, blocks)):
            lines = tuple(line for each in blocks for line in each.line.block)
            said = statements(renderer, lines)
            if [keys_of(line.run) for line in lines] in (["yes"], ["no"]):
                said = [Text("Always." if lines[0].starts("yes") else "Never.")]
            is_alone = len(fields) == 1 and field.type == types.EFFECT and not field.looks.wording
            yield Passage("" if is_alone else label_of(field), said, blocks[-1], field)


def labelled(label: str, said: list[Text], stand_in: bool = False) -> list[Text]:
    """The label starts a single sentence, or stands over several."""
    if not said:
        return []
    if not label or len(said) == 1:
        return [evolve(said[0], label=label, stand_in=stand_in), *said[1:]]
    return [Text("", label=label, stand_in=stand_in), *(evolve(each, depth=each.depth + 1) for each in said)]


def spans_told(declared: Declarations) -> dict[ThingDef, list[tuple[str, Span]]]:
    """Where each thing's text comes from, by field or rule. `table_texts` needs those files to be read."""
    rules, fields, found = _rules_by_thing(declared), cache(partial(_told_fields, declared)), {}
    for thing in declared.thing_defs:
        blocks = ((field, decl) for field in fields(thing.kind) for decl in blocks_of(declared, thing, field))
        found[thing] = [(field.name, decl.span) for field, decl in blocks]
        for rule in rules[thing]:
            parts: list[Decl | Line] = [rule.decl, *rule.lines, *(each.decl for each in rule.exemptions)]
            found[thing] += [(rule.name, each.span) for each in parts]
    return found


def is_commented(declared: Declarations, rule: Rule) -> bool:
    return isinstance(rule.owner, ThingDef) and is_explained(declared, rule)


def files_with_figures(declared: Declarations) -> set[Source]:
    """Those with the values that things' comments quote, which `table_texts` needs too."""
    rules = (each for each in declared.rules if is_commented(declared, each))
    comments = (comment_above(commented(declared, each).span) for each in rules)
    slots = {slot.removeprefix("the ") for comment in comments for slot in slots_in(comment)}
    return {each.body_decl.span.source for each in declared.values if each.name in slots}


def _rules_by_thing(declared: Declarations) -> dict[ThingDef, list[Rule]]:
    own: dict[object, list[Rule]] = {}
    for rule in (each for each in declared.rules if not each.is_temporary):
        own.setdefault(rule.owner, []).append(rule)
    return {
        thing: [rule for owner in (*thing.models, thing) for rule in own.get(owner, ())]
        for thing in declared.thing_defs
    }


def own_text(program: Analysis, thing_def: ThingDef) -> str:
    """It stands in for the thing's rules. A text that its kind gives only sums up its figures."""
    field = thing_def.kind.field("text")
    is_own = field and own_setting(program.declared, thing_def, field)
    return program.starts.of(field, thing_def.number) if field and is_own else ""


def table_texts(readings: Readings, known: dict[ThingDef, list[Text]] | None = None) -> dict[int, str]:
    """What a table shows of each thing's rules, by the number of its first copy.

    `known` has the lines of those that are worded already, and gains the rest.
    """
    declared, known = readings.program.declared, {} if known is None else known
    for thing_def, rules in _rules_by_thing(declared).items():
        if thing_def not in known:
            renderer = renderer_for(readings, thing_def.kind)
            effects = effects_of(renderer, thing_def, _told_fields(declared, thing_def.kind), inherits=False)
            lines = [line for each in effects for line in labelled(each.label, each.lines)]
            for rule in (each for each in rules if _is_read(readings, each)):
                lines += labelled(rule.name if rule.named else "", rule_text(renderer, rule))
            known[thing_def] = lines
    texts = {each: known[each] for each in declared.thing_defs}
    for owner, part in _parts_of_things(readings):
        texts[owner] = [*texts[owner], *labelled(_title_of(readings, part), texts[part])]
    told = {each: lines for each, lines in texts.items() if lines and not own_text(readings.program, each)}
    return {each.number: plain(lines) for each, lines in told.items()}


def _parts_of_things(readings: Readings) -> Iterator[tuple[ThingDef, ThingDef]]:
    """Each owned thing that can lie nowhere, such as a Hero's ability, with the owner that must show it."""
    declared = readings.program.declared
    piles = (each.type for each in declared.fields if each.type.tag is Tag.PILE)
    held = {each.element.kind for each in piles if each.element}
    for thing_def in declared.thing_defs:
        field = thing_def.kind.field("owner")
        owner = readings.program.starts.of(field, thing_def.number) if field else 0
        has_a_place = any(kind in held or kind.name == "Piece" for kind in thing_def.kind.lineage[:-1])
        if owner and declared.is_declared(owner) and not has_a_place:
            if not declared.is_among(declared.thing_def_of(owner).kind, "Player"):
                yield declared.thing_def_of(owner), thing_def


def _title_of(readings: Readings, thing_def: ThingDef) -> str:
    """Its name, and the flags that it starts with: "Dash (once a turn)"."""
    starts = readings.program.starts
    flags = [each for each in thing_def.kind.all_fields() if each.type == types.TRUTH and not each.is_routine]
    on = [
        field_words(each) for each in flags if starts.of(each, thing_def.number) and not starts.default(each)
    ]
    return f"{thing_def.name} ({', '.join(on)})" if on else thing_def.name


def _told_fields(declared: Declarations, own: Kind) -> list[Field]:
    """A scenario tells only the effects that are `shown` and the computed fields that are `worded`."""
    told = [each for each in own.fields_from_the_top() if each.is_routine and "internal" not in each.options]
    if declared.is_among(own, *_WHOLES):
        return [
            each
            for each in told
            if ("shown" in each.flags if each.type == types.EFFECT else each.looks.wording)
        ]
    return [each for each in told if each.type in (types.EFFECT, types.TRUTH)]


def plain(texts: list[Text]) -> str:
    return "\n".join(
        "  " * each.depth + f"{each.label}{': ' * bool(each.label)}{each.words}".rstrip() for each in texts
    )


def _is_read(readings: Readings, rule: Rule) -> bool:
    return all(map(readings.program.reads, (rule.decl, *(each.decl for each in rule.exemptions))))
