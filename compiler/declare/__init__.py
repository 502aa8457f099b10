"""Collects every declaration, so that any file may use what any other declares."""

from rulewright.dsl.diagnostics import Mistake, Report, suggestion
from rulewright.dsl.tree import keys_of

from ..model import Decl, Kind
from ..project.sources import Sources
from ..stages.declarations import Declarations, NameObserver
from ..stages.declarations import ignore_name as ignore_name
from .builder import Declarer
from .changes import CHANGE_WORDS, change_blocks, change_things
from .graphs import declare_routes
from .kinds import complete_fields, declare_fields, declare_kinds, declare_primitive_fields
from .maps import declare_map
from .routines import declare_action, declare_value
from .rules import declare_rule, is_rule
from .sets import declare_set, is_a_set
from .syntax import declaring, decls_under, kind_called, look_up, unknown_name
from .tables import declare_lookup, declare_thing_table
from .teams import declare_teams
from .things import complete_things, declare_game, declare_thing
from .units import read_units

KEYWORDS = (
    *("kind", "state", "action", "phase", "value", "test", "rule", "table", "map", "legend"),
    *("example", "always", "require", "hint", *CHANGE_WORDS),
)


def declare(
    sources: Sources, report: Report, with_examples: bool, with_checks: bool, note: NameObserver
) -> Declarations:
    declared = read_units(sources, report, with_examples, note)
    declared.with_checks = with_checks
    decls = [decl for unit in declared.units for decl in unit.declarations]
    kind_blocks = declare_kinds(declared, [decl for decl in decls if decl.line.run[0].key == "kind"])
    for decl in decls:
        opening = decl.line.run[0]
        if opening.key not in KEYWORDS and look_up(declared, decl.unit, opening.text) is None:
            # Reported below; but it may have been meant to declare a kind that a field is about to name.
            declared.broken_words.update(item.text.casefold() for item in decl.line.run[1:])
    declare_primitive_fields(declared)
    for kind, block in sorted(kind_blocks, key=lambda pair: len(pair[0].lineage)):
        declare_fields(declared, kind, block)
    game = declare_game(declared)
    _declare_all(declared, decls)
    teams = []
    with declaring(declared, game.settings.get("teams", game.decl).line):
        teams = declare_teams(declared, game)
    declare_routes(declared, [decl for board in declared.boards() for decl in board.routes])
    change_things(declared, decls)
    complete_things(declared, game, teams)
    _declare_rules(declared, decls, kind_blocks)
    change_blocks(declared, decls)
    complete_fields(declared)
    return declared.finished()


def _declare_all(declared: Declarer, decls: list[Decl]) -> None:
    """A set waits for the things that it goes through, but keeps its place among those of its kind."""
    sets: list[tuple[Kind, int, Decl]] = []
    for decl in decls:
        with declaring(declared, decl.line):
            if decl.line.run[0].key not in KEYWORDS and is_a_set(decl.line):
                kind = _kind_opening(declared, decl)
                sets.append((kind, len(kind.thing_defs), decl))
            else:
                _declare(declared, decl)
    others = {kind: len(kind.thing_defs) for kind, _, _ in sets}
    for kind, earlier, decl in sets:
        known = len(kind.thing_defs)
        with declaring(declared, decl.line):
            declare_set(declared, kind, decl)
        things, at = kind.thing_defs, earlier + known - others[kind]
        things[at:] = things[known:] + things[at:known]


def _declare(declared: Declarer, decl: Decl) -> None:
    opening = decl.line.run[0]
    match opening.key:
        case "state":
            declare_fields(declared, None, decl)
        case "action" | "phase":
            declare_action(declared, decl)
        case "value" | "test":
            declare_value(declared, decl)
        case "map":
            declare_map(declared, decl)
        case "legend":
            declared.legend.append(decl)
        case "table" if decl.line.starts("table of"):
            declare_thing_table(declared, decl)
        case "table":
            declared.tables.append(declare_lookup(declared, decl))
        case "example":
            declared.examples.append(decl)
        case "always" | "require":
            declared.checks.append(decl)
        case key if key not in KEYWORDS:
            declare_thing(declared, _kind_opening(declared, decl), decl)


def _kind_opening(declared: Declarer, decl: Decl) -> Kind:
    opening = decl.line.run[0]
    if kind := kind_called(declared, decl.unit, opening.text):
        return kind
    if opening.key == "/":
        raise Mistake("character", "`/` means nothing here.", opening.span, "A comment starts with `#`.")
    if library := {"board": "boards", "figure": "figures"}.get(opening.key):
        hint = f"Add `uses: {library}` to the header, or declare your own `kind {opening.text.title()}`."
        raise Mistake("needs", f"There is no kind called `{opening.text}`.", opening.span, hint)
    if opening.key in ("pack", "library"):
        raise Mistake("header", f"A {opening.key} needs a folder of its own.", decl.span)
    if is_rule(decl.line):
        raise Mistake(
            "declaration", "This belongs inside a rule.", decl.span, 'Indent it under `rule "A name":`.'
        )
    if any(field.kind and field.name == keys_of(decl.line.run) for field in declared.fields):
        raise Mistake(
            "indentation", "This field belongs to nothing.", decl.span, "Indent it under its card or kind."
        )
    close = suggestion(opening.text, KEYWORDS)
    if close or opening.sort != "word":
        raise Mistake(
            "declaration", f"No declaration starts with `{opening.span.text}`.", opening.span, close
        )
    raise unknown_name(declared, decl.unit, opening, "kind or declaration", Kind)


def _declare_rules(declared: Declarer, decls: list[Decl], kind_blocks: list[tuple[Kind, Decl]]) -> None:
    found = [(decl, None) for decl in decls if decl.line.run[0].key in ("rule", "hint")]
    of_kinds = [
        (decl, kind) for kind, block in kind_blocks for decl in decls_under(block) if is_rule(decl.line)
    ]
    of_things = [(decl, thing_def) for thing_def in declared.thing_defs for decl in thing_def.rules]
    files = {source: at for at, source in enumerate(declared.units_by_file)}
    for decl, owner in sorted(
        [*found, *of_kinds, *of_things], key=lambda pair: (files[pair[0].span.source], pair[0].span.start)
    ):
        with declaring(declared, decl.line):
            declare_rule(declared, decl, owner)
