"""Legends: what each symbol of a map does to its space."""

from rulewright.dsl.diagnostics import Mistake, suggestion
from rulewright.dsl.tree import Line, split, symbol_of
from rulewright.runtime.grid import ANCHOR

from .. import ir
from ..declare.maps import layer_of
from ..ir.ops import Op
from ..ir.things import in_play
from ..model import Decl, Map, Program, ThingDef, types
from ..phrases.scope import scope_of
from .statements import context_for

_BLANK = "."

Legend = dict[str, Decl]


def prepare_legends(program: Program) -> None:
    space = types.thing(program.kind("Space"))
    params = (ir.Local(types.MAP, "layer"), ir.Local(space, "corner"), ir.Local(types.NUMBER, "turns"))
    program.lay = program.add_routine("lay", "the legend", program.game.header, params)


def lower_legends(program: Program) -> None:
    """The game's entries come first. A scenario's own replace them where the symbol is the same."""
    shared = _entries(program, program.shared_legend())
    own = {
        thing_def: _entries(program, thing_def.legend)
        for thing_def in program.kind("Scenario").all_thing_defs()
    }
    body: list[ir.Stmt] = []
    for symbol, decl in shared.items():
        replaced = [in_play(thing_def.constant, program) for thing_def in own if symbol in own[thing_def]]
        laying = _laying(program, symbol, decl)
        body += ir.when(decl.span, ir.negated(ir.any_of(replaced)), laying) if replaced else laying
    for thing_def, legend in own.items():
        laying = tuple(
            statement for symbol, decl in legend.items() for statement in _laying(program, symbol, decl)
        )
        body += ir.when(thing_def.decl.span, in_play(thing_def.constant, program), laying)
    program.lay.body = tuple(body)
    _check_symbols(program, shared, own)


def _entries(program: Program, blocks: list[Decl]) -> Legend:
    legend: Legend = {}
    for block in blocks:
        seen: Legend = {}
        for line in block.line.block:
            with program.report.attempt():
                for symbol in _symbols(program, line):
                    if symbol in seen:
                        also = [("It was first explained here.", seen[symbol].span)]
                        raise Mistake(
                            "duplicate", f"The legend explains `{symbol}` twice.", line.span, "", also
                        )
                    if symbol in legend and block.unit.sort == "pack" and block in program.legend:
                        also = [("It is explained here.", legend[symbol].span)]
                        hint = "Choose another symbol, or move this under your own scenario's `legend:`."
                        raise Mistake(
                            "conflict", f"Other maps already use `{symbol}`.", line.span, hint, also
                        )
                    seen[symbol] = block.inner(line)
        legend |= seen
    return legend


def _symbols(program: Program, line: Line) -> list[str]:
    parts = split(line.run)
    if line.broken:
        program.broken_words.add("legend")
    elif not line.opens or any(len(part) != 1 or not part[0].text for part in parts):
        program.broken_words.add("legend")
        hint = 'Write `S: put a spare Soldier on here`, with quotes around a symbol such as "#".'
        raise Mistake("legend", "I expected a symbol, a colon, and what it does.", line.span, hint)
    return [symbol_of(part[0]) for part in parts]


def _laying(program: Program, symbol: str, decl: Decl) -> ir.Body:
    layer, corner, turns = program.lay.params
    here = ir.Local(corner.type, "here")
    routine = program.add_routine(f"legend {symbol}", f"the legend's `{symbol}`", decl, (here, turns))
    routine.body = context_for(routine, decl, scope_of(program, decl, routine.actor)).block(decl.line, True)
    spaces = ir.Prim(types.list_of(here.type), Op.MARKED, (ir.text(symbol), layer, corner, turns))
    call = ir.Call(decl.span, routine, program.lay.actor, (here, turns))
    return (ir.ForEach(decl.span, here, spaces, (call,)),)


def _check_symbols(program: Program, shared: Legend, own: dict[ThingDef, Legend]) -> None:
    if "legend" in program.broken_words:
        return
    known: list[tuple[Map, set[str]]] = []
    for thing_def, legend in own.items():
        with program.report.attempt():
            known += [
                (layer_of(program, thing_def.name, decl), {*shared, *legend}) for decl in thing_def.layers
            ]
    anywhere = {*shared, *(symbol for legend in own.values() for symbol in legend)}
    # A map with an anchor is a range diagram: its symbols are asked for by name, not laid.
    known += [
        (drawn, anywhere)
        for drawn in program.maps
        if program.names.get(drawn.name) is drawn and ANCHOR not in drawn.cells
    ]
    for drawn, symbols in known:
        for symbol, span in drawn.cells.items():
            if symbol not in symbols and symbol != _BLANK:
                hint = suggestion(symbol, symbols) or f'Add a line `"{symbol}": ...` under `legend:`.'
                if len(symbol) > 1 and set(symbol) <= {*symbols, _BLANK}:
                    hint = f"Put a space between symbols: `{' '.join(symbol)}`."
                elif len(symbol) > 1 and len(drawn.diagram[0]) == 1:
                    hint = "Put a space between symbols."
                program.report.add(Mistake("legend", f"The legend doesn't explain `{symbol}`.", span, hint))
