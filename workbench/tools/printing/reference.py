"""Builds the rules reference: the course of play, the general rules, and each phrase that is printed."""

from collections.abc import Iterator

from attrs import evolve

from rulewright.compiler.api.english import (
    Renderer,
    Text,
    Voice,
    comment_on,
    for_players,
    heading_of,
    is_explained,
    kind_word,
    label_of,
    labelled,
    renderer_for,
    rule_text,
    statements,
)
from rulewright.compiler.api.rules import (
    ActionDef,
    Decl,
    Field,
    Kind,
    Tag,
    ThingDef,
    ValueDef,
    player_counts,
    types,
    worded,
)
from rulewright.dsl.source import comment_above
from rulewright.dsl.tree import split, text_of
from rulewright.runtime.english import capital

from ...text.looks import ICON_CREDIT, is_an_icon
from .blocks import Block, Entry
from .drawing import drawing_of
from .entries import Entries, is_stand_in, title_of

_BLANKS = ("0", "No", "no", "None", "Nothing", "“”", "[]", "")


def reference_of(things: Entries, unprinted: list[ThingDef]) -> dict[str, tuple[Entry, ...]]:
    """Made last, once the cards and sheets have mentioned their phrases. `unprinted` things have no card."""
    wholes = [each for name in ("Campaign", "Variant") for each in things.declared.things_of(name)]
    game = [_the_game(things), *(things.entry(each, inherits=True) for each in wholes)]
    rules, kinds = [*_rules(things)], [*_kinds(things)]
    others = [things.entry(each) for each in unprinted]
    others += [
        _entry(drawn.name, drawn.decl, [drawing_of(drawn.diagram)])
        for drawn in things.starts.maps
        if things.declared.names.get(drawn.name) is drawn and not drawn.decl.in_library
    ]
    order = things.usage.order_of_play()
    phrases = dict(sorted(_phrases(things).items(), key=lambda each: order.get(each[0].routine, len(order))))

    def declared_as(*keywords: str) -> list[Entry]:
        return [entry for target, entry in phrases.items() if target.decl.line.run[0].key in keywords]

    sections = {
        "The game": game,
        "What is tracked": [*_explained_fields(things)],
        "The course of play": declared_as("phase"),
        "Rules": rules,
        "Actions": sorted(declared_as("action"), key=_alphabetical),
        "Terms": sorted(declared_as("value", "test"), key=_alphabetical),
        "Unless a card or a sheet says otherwise": kinds,
        "Tables": [*_tables(things)],
        "Other things": others,
    }
    return {heading: tuple(each for each in entries if each.blocks) for heading, entries in sections.items()}


def _the_game(things: Entries) -> Entry:
    blocks: list[Block] = [Text(player_counts(things.declared), label="Players")]
    blocks += things.entry(things.declared.game_def, "the game").blocks
    for field in things.declared.fields:
        if field.kind is None and not field.is_bookkeeping and not field.decl.in_library:
            blocks += _default(things, None, field, field.default_decl)
    if any(is_an_icon(things.value(each, "image") or "") for each in things.declared.thing_defs):
        blocks.append(Text(ICON_CREDIT, label="Icons", style="note"))
    return Entry(things.declared.game.name, "", tuple(blocks))


def _rules(things: Entries) -> Iterator[Entry]:
    for rule in things.rules:
        if not isinstance(rule.owner, ThingDef) and not rule.decl.in_library:
            this = f"this {kind_word(rule.owner)}" if rule.owner else "this"
            title = rule.name if rule.named or not rule.owner else f"Each {rule.name}"
            yield _entry(title, rule.decl, [*rule_text(Renderer(things.readings, Voice(this)), rule)])


def _explained_fields(things: Entries) -> Iterator[Entry]:
    fields: dict[Kind | None, list[Block]] = {}
    for field in things.declared.fields:
        if comment := _explanation(things, field):
            fields.setdefault(field.kind, []).append(Text(comment, label=label_of(field), style="note"))
    for kind, blocks in fields.items():
        yield Entry(title_of(kind) if kind else "On the table", "", tuple(blocks))


def _explanation(things: Entries, field: Field) -> str:
    """Once a pack has changed the field, no comment stands for its formula or gives a figure of its own."""
    is_changed = field.default_decl is not None and field.default_decl.unit is not field.decl.unit
    may_be_stale = field.is_routine or any(map(str.isdigit, comment_above(field.decl.span)))
    is_told = field.looks.is_explained and not (is_changed and may_be_stale)
    return for_players(things.readings.program, field.decl) if is_told else ""


def _kinds(things: Entries) -> Iterator[Entry]:
    for kind in things.declared.kind("Thing").family():
        blocks: list[Block] = []
        for field in kind.all_fields():
            decl = kind.defaults.get(field.name, field.default_decl if field.kind is kind else None)
            if field.name not in ("symbol", "colour", "image", "text", "flavour"):
                blocks += _default(things, kind, field, decl)
        above = f"A kind of {kind_word(kind.parent)}" if kind.parent and kind.parent.parent else ""
        yield Entry(title_of(kind), above, tuple(blocks))


def _default(things: Entries, kind: Kind | None, field: Field, decl: Decl | None) -> list[Text]:
    """A starting value, unless it is blank or is `explained` among the parts of the game."""
    if "quiet" in field.options or (
        field.is_routine and decl is field.default_decl and _explanation(things, field)
    ):
        return []
    if kind and field.type == types.TEXT and "shown" in field.flags:
        # Each thing prints its own, with the braces filled.
        return []
    if decl is None or decl.in_library or field.type == types.MAP or field.home:
        return []
    renderer = renderer_for(things.readings, kind) if kind else Renderer(things.readings)
    if kind is None and field.type.tag is not Tag.PILE:
        said = [Text(worded(things.declared, things.starts.default(field), field.type))]
    else:
        said = statements(renderer, decl.line.block)
    if len(said) == 1 and said[0].words.removesuffix(".") in _BLANKS:
        return []
    return labelled(label_of(field), said, is_stand_in(decl))


def _phrases(things: Entries) -> dict[ActionDef | ValueDef, Entry]:
    """Those that the printed text mentions, and those that they do."""
    readings, found = things.readings, {}
    waiting = list(reversed(readings.mentioned))
    while waiting:
        target = waiting.pop()
        if target not in found and not (isinstance(target, ValueDef) and target.from_table):
            readings.mentioned = {}
            found[target] = _phrase(things, target)
            waiting += reversed(readings.mentioned)
    return found


def _phrase(things: Entries, target: ActionDef | ValueDef) -> Entry:
    options = split(target.decl.line.run)[1:]
    comment = comment_on(things.readings.program, target)
    is_told = target.body_decl.in_library or (comment and is_explained(things.declared, target))
    blocks: list[Block] = [Text(comment, style="note" if is_told else "flavour")] * bool(comment)
    if not is_told:
        blocks += [Text(f"{capital(text_of(each))}.") for each in options if each[0].key in ("once", "at")]
        blocks += statements(Renderer(things.readings), target.body_decl.line.block)
    elif not target.body_decl.in_library:
        _mention_steps(things, target)
    return _entry(heading_of(target), target.body_decl, blocks)


def _mention_steps(things: Entries, target: ActionDef | ValueDef) -> None:
    """A comment may lean on the game's other phrases that its lines use, so those keep their entries."""
    readings = things.readings
    statements(Renderer(readings), target.body_decl.line.block)
    readings.mentioned = {
        each: None for each in readings.mentioned if not each.decl.in_library and not _is_internal(each.decl)
    }


def _is_internal(decl: Decl) -> bool:
    return any(part[0].key == "internal" for part in split(decl.line.run)[1:])


def _tables(things: Entries) -> Iterator[Entry]:
    for table in things.declared.tables:
        title = f"{', '.join(table.columns)} by {' and '.join(key.name for key in table.keys)}"
        yield _entry(capital(title), table.decl, things.rows(table))


def _entry(title: str, decl: Decl, blocks: list[Block]) -> Entry:
    source = decl.provenance.removeprefix("printed in ").replace('"', "")
    entry = Entry(title, "", tuple(blocks), stand_in=is_stand_in(decl))
    return entry if source in ("original", "printed", "stand-in") else evolve(entry, source=source)


def _alphabetical(entry: Entry) -> list[str]:
    return [word for word in entry.title.casefold().split() if not word.startswith("(")]
