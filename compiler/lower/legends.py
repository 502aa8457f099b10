"""Lowers legends, which say what each symbol of a map does to its space."""

from collections.abc import Iterator

from rulewright.dsl.accessors import not_broken
from rulewright.dsl.diagnostics import Mistake, suggestion
from rulewright.dsl.source import Source, Span
from rulewright.dsl.tree import Line, split, symbol_of
from rulewright.runtime.lattice import ANCHOR, ANY_SYMBOL, WALL

from .. import ir
from ..declare.maps import layer_of
from ..ir.ops import Op
from ..model import Decl, Map, ThingDef, types
from ..stages.declarations import Declarations
from ..stages.things import in_play
from .builder import Lowering
from .fragments import Fragments
from .statements import context_for

_BLANK = "."

Legend = dict[str, Decl]


def lay_routine(declared: Declarations) -> ir.Routine:
    return declared.new_routine("lay", "the legend", declared.game.header, _params(declared))


def _params(declared: Declarations) -> tuple[ir.Local, ...]:
    space = declared.kind("Space").type
    return ir.Local(types.MAP, "layer"), ir.Local(space, "corner"), ir.Local(types.NUMBER, "turns")


def lower_legends(program: Lowering, fragments: Fragments) -> None:
    """The game's entries come first. A scenario's own replace them where the symbol is the same."""
    declared, lay = program.declared, program.lay
    shared = _entries(program, declared.shared_legend())
    own = {thing_def: _entries(program, thing_def.legend) for thing_def in declared.things_of("Scenario")}
    body = [*_ground(program)]
    for symbol, decl in shared.items():
        replaced = [in_play(ir.thing(thing_def), declared) for thing_def in own if symbol in own[thing_def]]
        laying = _laying(program, fragments, lay, symbol, decl)
        span = _place_of(program, decl)
        body += ir.when(span, ir.negated(ir.any_of(replaced)), laying) if replaced else laying
    for thing_def, legend in own.items():
        # In a routine of its own, so that `lay` stays as it was when a scenario moves.
        if legend:
            name, params = f"legend of {thing_def.name}", _params(declared)
            routine = program.add_routine(name, lay.title, thing_def.decl, params)
            layings = (_laying(program, fragments, routine, *entry) for entry in legend.items())
            program.bodies[routine] = tuple(each for laying in layings for each in laying)
            call = ir.Call(lay.span, routine, lay.actor, lay.params)
            body += ir.when(lay.span, in_play(ir.thing(thing_def), declared), (call,))
    program.bodies[lay] = tuple(body)
    blocks = [*declared.shared_legend(), *(block for thing_def in own for block in thing_def.legend)]
    if "legend" not in declared.broken_words and all(
        _is_entry(line) for each in blocks for line in each.line.block
    ):
        _check_symbols(program, shared, own)


def _ground(program: Lowering) -> Iterator[ir.Stmt]:
    """A map lays the spaces under it, and builds its walls, with no word in the legend."""
    declared, span, (layer, corner, turns) = program.declared, program.lay.span, program.lay.params
    for library, kind, name, symbol in (
        ("tiles", "Space", "laid", ANY_SYMBOL),
        ("boards", "Edge", "blocked", WALL),
    ):
        if declared.uses(library):
            here, field = ir.Local(declared.kind(kind).type, "here"), declared.kind(kind).fields[name]
            spaces = ir.Prim(types.list_of(here.type), Op.MARKED, (ir.text(symbol), layer, corner, turns))
            yield ir.ForEach(span, here, spaces, (ir.Store(span, field, here, ir.YES),))


def _entries(program: Lowering, blocks: list[Decl]) -> Legend:
    legend: Legend = {}
    for block in blocks:
        seen: Legend = {}
        for line in block.line.block:
            with program.report.attempt():
                for symbol in _symbols(line):
                    if symbol in seen:
                        also = [("It was first explained here.", seen[symbol].span)]
                        raise Mistake(
                            "duplicate", f"The legend explains `{symbol}` twice.", line.span, "", also
                        )
                    if symbol in legend and block.unit.sort == "pack" and block in program.declared.legend:
                        also = [("It is explained here.", legend[symbol].span)]
                        hint = "Choose another symbol, or move this under your own scenario's `legend:`."
                        raise Mistake(
                            "conflict", f"Other maps already use `{symbol}`.", line.span, hint, also
                        )
                    seen[symbol] = block.inner(line)
        legend |= seen
    return legend


def _is_entry(line: Line) -> bool:
    return not line.broken and line.opens and all(len(part) == 1 and part[0].text for part in split(line.run))


def _symbols(line: Line) -> list[str]:
    not_broken(line)
    if not _is_entry(line):
        hint = 'Write `S: put a spare Soldier on here`, with quotes around a symbol such as "#".'
        raise Mistake("legend", "I expected a symbol, a colon, and what it does.", line.span, hint)
    return [symbol_of(part[0]) for part in split(line.run)]


def _laying(program: Lowering, fragments: Fragments, caller: ir.Routine, symbol: str, decl: Decl) -> ir.Body:
    layer, corner, turns = caller.params
    here = ir.Local(corner.type, "here")
    routine = program.add_routine(f"legend {symbol}", f"the legend's `{symbol}`", decl, (here, turns))
    fragments.lower(_lower_entry, routine, decl)
    spaces = ir.Prim(types.list_of(here.type), Op.MARKED, (ir.text(symbol), layer, corner, turns))
    span = _place_of(program, decl)
    return (ir.ForEach(span, here, spaces, (ir.Call(span, routine, caller.actor, (here, turns)),)),)


def _place_of(program: Lowering, decl: Decl) -> Span:
    """Without the file's text, so that an edit elsewhere in it leaves `lay`, which is long, as it was.

    A fault needs only the place. A trace quotes the line.
    """
    span, source = decl.span, decl.span.source
    if program.traced or decl.in_library:
        return span
    return Span(Source(source.path, source.name, ""), span.line, span.column, 0, 0)


def _lower_entry(program: Lowering, routine: ir.Routine, decl: Decl) -> None:
    program.bodies[routine] = context_for(program, routine, decl).block(decl.line, True)


def _check_symbols(program: Lowering, shared: Legend, own: dict[ThingDef, Legend]) -> None:
    known: list[tuple[Map, set[str]]] = []
    for holder in (*own, *program.declared.boards()):
        with program.report.attempt():
            layers = (
                layer_of(program.declared, program.starts.maps, holder.name, each) for each in holder.layers
            )
            known += [(drawn, {*shared, *own.get(holder, ())}) for drawn in layers]
    anywhere = {*shared, *(symbol for legend in own.values() for symbol in legend)}
    # A map with an anchor is a range diagram: its symbols are asked for by name, not laid.
    known += [
        (drawn, anywhere)
        for drawn in program.starts.maps
        if program.declared.names.get(drawn.name) is drawn and ANCHOR not in drawn.cells
    ]
    for drawn, symbols in known:
        for symbol, span in drawn.cells.items():
            if symbol not in symbols and symbol != _BLANK:
                hint = suggestion(symbol, symbols) or f'Add a line `"{symbol}": ...` under `legend:`.'
                if len(symbol) > 1 and set(symbol) <= {*symbols, _BLANK}:
                    hint = f"Put a space between symbols: `{' '.join(symbol)}`."
                elif len(symbol) > 1 and len(drawn.diagram.rows[0]) == 1:
                    hint = "Put a space between symbols."
                program.report.add(Mistake("legend", f"The legend doesn't explain `{symbol}`.", span, hint))
