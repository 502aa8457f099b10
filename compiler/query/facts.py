"""All that a game's files say, as named facts that don't depend on how or where they are written."""

from collections.abc import Iterable, Iterator
from itertools import groupby

import attrs
from attrs import evolve, frozen

from rulewright.dsl.accessors import plain_value
from rulewright.dsl.source import Span
from rulewright.dsl.tree import Line, split, text_of
from rulewright.runtime.lattice import Diagram

from ..declare.maps import layer_of, options_of, rows_of
from ..declare.rules import is_hint
from ..declare.syntax import header_of, marked
from ..declare.tables import own_setting
from ..declare.unparse import block_gist, block_text, player_counts, unmarked, worded
from ..model import Decl, Field, Map, Rule, ThingDef, types
from ..model.types import Tag
from ..stages.declarations import Declarations
from ..stages.signatures import Table
from .analysis import Analysis

# A fact's sort, subject and part.
Key = tuple[str, str, str]


@frozen
class Fact:
    """`part` is a field or the like of the subject, or "" for the subject itself.

    `form` says what `text` is: a plain "value", a "text", the lines of a "block", the rows of a "map", or
    "" for a subject that merely exists. Two facts say the same if their `gist` is equal.
    """

    sort: str
    subject: str
    part: str
    form: str
    text: str
    gist: str
    provenance: str
    span: Span
    # False for a value that a thing merely has from its kind.
    given: bool = True
    # The scenario that this is about, if it is about no other.
    scenario: str = ""
    diagram: Diagram | None = attrs.field(default=None, eq=False)
    # For a block: its statements, or else the rules whose clauses it holds.
    lines: tuple[Line, ...] = attrs.field(default=(), eq=False)
    rules: tuple[Rule, ...] = attrs.field(default=(), eq=False)

    @property
    def map_options(self) -> str:
        return options_of(self.diagram) if self.diagram else ""

    @property
    def key(self) -> Key:
        return self.sort, self.subject, self.part


def facts_of(program: Analysis) -> list[Fact]:
    """The program is checked, and without its examples."""
    facts: list[Fact] = []
    for thing_def in program.declared.thing_defs:
        if thing_def is program.declared.game_def or (
            program.declared.names.get(thing_def.name) is thing_def and not thing_def.decl.in_library
        ):
            scenario = scenario_of(program, thing_def)
            facts += (evolve(fact, scenario=scenario) for fact in _of_thing(program, thing_def))
    for field in program.declared.fields:
        if "internal" not in field.flags:
            facts += _of_kinds(field) if field.kind else _of_state(program, field)
    for table in program.declared.tables:
        facts += _of_table(program, table)
    named_maps = (drawn for drawn in program.starts.maps if program.declared.names.get(drawn.name) is drawn)
    facts += (_map(("map", drawn.name, ""), drawn) for drawn in named_maps)
    facts += _of_legend("game", program.declared.game.name, program.declared.shared_legend())
    facts += _of_routines(program.declared)
    facts += _of_rules(program)
    return facts


def _of_thing(program: Analysis, thing_def: ThingDef) -> Iterator[Fact]:
    sort, name = thing_def.kind.name.lower(), thing_def.name
    yield fact_of((sort, name, ""), "", "", thing_def.decl)
    if thing_def is program.declared.game_def:
        yield fact_of((sort, name, "players"), "block", player_counts(program.declared), thing_def.decl)
    else:
        copies = fact_of(
            (sort, name, "copies"), "value", str(thing_def.copies), thing_def.copies_decl or thing_def.decl
        )
        yield evolve(copies, given=thing_def.copies_decl is not None)
        yield from _of_legend(sort, name, thing_def.legend)
        for number, layer in enumerate(thing_def.layers, 1):
            drawn = layer_of(program.declared, program.starts.maps, name, layer)
            fact = _map((sort, name, "map" if number == 1 else f"layer {number}"), drawn)
            yield evolve(
                fact, given=bool(layer.line.rows) or program.declared.names.get(drawn.name) is not drawn
            )
    for field in thing_def.kind.all_fields():
        key, own = (sort, name, field.name), own_setting(program.declared, thing_def, field)
        unamended = own or field.default_for(thing_def.kind)
        amended = [each.decl for each in thing_def.amendments_to(field)]
        if field.is_routine and amended:
            lines = (line for each in (unamended, *amended) if each for line in each.line.block)
            yield _block(key, amended[-1], tuple(lines))
        elif not field.is_fixed and (own or not field.is_routine):
            decl = amended[-1] if amended else unamended or field.decl
            yield evolve(_setting(program, key, field, thing_def.number, decl), given=bool(own or amended))


def _of_state(program: Analysis, field: Field) -> Iterator[Fact]:
    decl = field.amendments[-1].decl if field.amendments else field.default_decl
    if not (decl or field.decl).in_library:
        fact = _setting(program, ("game", "", field.name), field, 0, decl or field.decl)
        yield evolve(fact, given=decl is not None, scenario=field.home.name if field.home else "")


def _of_kinds(field: Field) -> Iterator[Fact]:
    """The starting value of each kind that gives the field one."""
    assert field.kind is not None
    form = "block" if field.is_routine or field.type == types.MAP else "value"
    for kind in field.kind.family():
        decl = kind.defaults.get(field.name, field.default_decl if kind is field.kind else None)
        if decl is None or decl.in_library:
            continue
        key, lines = ("kind", kind.name, field.name), decl.line.block
        if form == "value" and field.type == types.TEXT:
            texts = (item.text for item in plain_value(lines[0].run) if item.sort == "text")
            yield fact_of(key, "text", "".join(texts), decl)
        else:
            yield evolve(_block(key, decl, lines), form=form, text=block_text(lines, decl.line.rows))


def _of_table(program: Analysis, table: Table) -> Iterator[Fact]:
    for keys, cells in program.starts.rows[table].items():
        subject = " / ".join(
            worded(program.declared, key, each.type) for key, each in zip(keys, table.keys, strict=True)
        )
        for name, (cell, value) in cells.items():
            of = table.columns[name].routine.result
            assert of is not None
            yield fact_of(
                ("table row", subject, name), "value", worded(program.declared, value, of), cell.as_decl()
            )


def _of_legend(sort: str, subject: str, blocks: list[Decl]) -> Iterable[Fact]:
    """A later entry for a symbol replaces an earlier one."""
    facts = {}
    for block in sorted(blocks, key=lambda block: block.unit.sort == "pack"):
        decl = header_of(block).decl
        for line in block.line.block:
            for symbol in split(line.run):
                part = f"legend {symbol[0].text}"
                facts[part] = _block((sort, subject, part), decl.inner(line), line.block)
    return facts.values()


def _of_routines(declared: Declarations) -> Iterator[Fact]:
    for routine in declared.callables(with_columns=False):
        if not routine.decl.in_library:
            head = unmarked(routine.decl.line.run)[0]
            body = routine.body_decl
            yield _block((head[0].key, text_of(head[1:]), ""), body, body.line.block)


def _of_rules(program: Analysis) -> Iterator[Fact]:
    """One for each named rule, and one for all the bare clauses of a holder. Hints are left out."""
    written = [
        rule
        for rule in program.declared.rules
        if not rule.decl.in_library
        and not rule.is_temporary
        and (rule.exemptions or not all(map(is_hint, rule.lines)))
    ]
    for key, group in groupby(sorted(written, key=_key_of_rule), _key_of_rule):
        rules = list(group)
        owner, exemptions = rules[0].owner, rules[0].exemptions
        lines = [line for rule in rules for line in rule.lines if not is_hint(line)]
        lines += [evolve(each.decl.line, opens=True, block=each.lines) for each in exemptions]
        fact = _block(key, (exemptions or rules)[-1].decl, tuple(lines))
        fact = evolve(fact, lines=(), rules=tuple(rules))
        yield evolve(fact, scenario=scenario_of(program, owner) if isinstance(owner, ThingDef) else "")


def _key_of_rule(rule: Rule) -> Key:
    if rule.named:
        return "rule", rule.name, ""
    if isinstance(rule.owner, ThingDef):
        return rule.owner.kind.name.lower(), rule.name, "rules"
    return "kind" if rule.owner else "game", rule.name, "rules"


def scenario_of(program: Analysis, thing_def: ThingDef) -> str:
    """The scenario that it is, or that owns it."""
    owner = program.starts.given[program.declared.core_field("owner")].get(thing_def.number)
    holders = [thing_def, program.declared.thing_def_of(owner)] if owner else [thing_def]
    return next((each.name for each in holders if program.declared.is_among(each.kind, "Scenario")), "")


def _setting(program: Analysis, key: Key, field: Field, owner: int, decl: Decl) -> Fact:
    if field.is_routine:
        return _block(key, decl, decl.line.block)
    value: object
    if field.type.tag is Tag.PILE:
        value, of = program.starts.stock[field].get(owner, ()), field.type.of.list_type
    else:
        value, of = program.starts.given[field].get(owner, program.starts.default(field)), field.type
    if isinstance(value, Map):
        return _map(key, value)
    return fact_of(key, "text" if of == types.TEXT else "value", worded(program.declared, value, of), decl)


def _block(key: Key, decl: Decl, lines: tuple[Line, ...]) -> Fact:
    return evolve(fact_of(key, "block", block_text(lines), decl), gist=block_gist(lines), lines=lines)


def _map(key: Key, drawn: Map) -> Fact:
    rows = "\n".join(rows_of(drawn.diagram))
    fact = evolve(fact_of(key, "map", rows, drawn.changed_by or drawn.decl), diagram=drawn.diagram)
    return evolve(fact, gist=rows + fact.map_options) if fact.map_options else fact


def fact_of(key: Key, form: str, text: str, decl: Decl) -> Fact:
    return Fact(*key, form, text, text, marked(decl).provenance, decl.span)
