"""Collects every declaration, so that any file may use what any other declares."""

from rulewright.dsl.diagnostics import Mistake, suggestion
from rulewright.dsl.tree import keys_of

from ..model import Decl, Kind, Program
from .changes import CHANGE_WORDS, change_blocks, change_things
from .kinds import declare_fields, declare_kinds, declare_primitive_fields
from .maps import declare_map
from .routines import declare_action, declare_value
from .rules import declare_rule, is_rule
from .syntax import declaring, kind_called, look_up, unknown_name
from .tables import declare_lookup, declare_thing_table
from .things import complete_things, declare_game, declare_thing

KEYWORDS = (
    *("kind", "state", "action", "phase", "value", "test", "rule", "table", "map", "legend"),
    *("example", "always", "require", "hint", *CHANGE_WORDS),
)


def declare(program: Program) -> None:
    decls = [decl for unit in program.units for decl in unit.declarations]
    kind_blocks = declare_kinds(program, [decl for decl in decls if decl.line.starts("kind")])
    for decl in decls:
        opening = decl.line.run[0]
        if opening.key not in KEYWORDS and look_up(program, decl.unit, opening.text) is None:
            # Reported below; but it may have been meant to declare a kind that a field is about to name.
            program.broken_words.update(item.text.casefold() for item in decl.line.run[1:])
    declare_primitive_fields(program)
    for kind, block in sorted(kind_blocks, key=lambda pair: len(pair[0].lineage)):
        declare_fields(program, kind, block)
    game = declare_game(program)
    for decl in decls:
        with declaring(program, decl.line):
            _declare(program, decl)
    change_things(program, decls)
    complete_things(program, game)
    _declare_rules(program, decls, kind_blocks)
    change_blocks(program, decls)


def _declare(program: Program, decl: Decl) -> None:
    opening, pending = decl.line.run[0], program.pending
    match opening.key:
        case "state":
            declare_fields(program, None, decl)
        case "action" | "phase":
            declare_action(program, decl)
        case "value" | "test":
            declare_value(program, decl)
        case "map":
            declare_map(program, decl)
        case "legend":
            program.legend.append(decl)
        case "table" if decl.line.starts("table of"):
            declare_thing_table(program, decl)
        case "table":
            pending.tables.append(declare_lookup(program, decl))
        case "example":
            pending.examples.append(decl)
        case "always" | "require":
            pending.checks.append(decl)
        case key if key not in KEYWORDS:
            declare_thing(program, _kind_opening(program, decl), decl)


def _kind_opening(program: Program, decl: Decl) -> Kind:
    opening = decl.line.run[0]
    if kind := kind_called(program, decl.unit, opening.text):
        return kind
    if opening.key == "/":
        raise Mistake("character", "`/` means nothing here.", opening.span, "A comment starts with `#`.")
    if opening.key in ("pack", "library"):
        raise Mistake("header", f"A {opening.key} needs a folder of its own.", decl.span)
    if is_rule(decl.line):
        raise Mistake(
            "declaration", "This belongs inside a rule.", decl.span, 'Indent it under `rule "A name":`.'
        )
    if any(field.kind and field.name == keys_of(decl.line.run) for field in program.fields):
        raise Mistake(
            "indentation", "This field belongs to nothing.", decl.span, "Indent it under its card or kind."
        )
    close = suggestion(opening.text, KEYWORDS)
    if close or opening.sort != "word":
        raise Mistake(
            "declaration", f"No declaration starts with `{opening.span.text}`.", opening.span, close
        )
    raise unknown_name(program, decl.unit, opening, "kind or declaration", Kind)


def _declare_rules(program: Program, decls: list[Decl], kind_blocks: list[tuple[Kind, Decl]]) -> None:
    found = [(decl, None) for decl in decls if decl.line.starts("rule") or decl.line.starts("hint")]
    of_kinds = [
        (block.inner(line), kind) for kind, block in kind_blocks for line in block.line.block if is_rule(line)
    ]
    of_things = [(decl, thing_def) for thing_def in program.thing_defs for decl in thing_def.rules]
    sources = (decl.span.source for unit in program.units for decl in (unit.header, *unit.declarations))
    files = {source: at for at, source in enumerate(dict.fromkeys(sources))}
    for decl, owner in sorted(
        [*found, *of_kinds, *of_things], key=lambda pair: (files[pair[0].span.source], pair[0].span.start)
    ):
        with declaring(program, decl.line):
            declare_rule(program, decl, owner)
