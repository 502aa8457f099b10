"""A program's maps as grids, and the entries of its legends."""

from collections.abc import Iterable
from contextlib import suppress

from rulewright.compiler.api.rules import Analysis, Decl, Map, ThingDef, layer_of
from rulewright.dsl.diagnostics import AlreadyReported, Mistake
from rulewright.dsl.grids import Grid
from rulewright.dsl.tree import split, symbol_of


def grid_of_map(drawn: Map) -> Grid:
    diagram = drawn.diagram
    return Grid(diagram.lattice.name, dict(diagram.symbols), diagram.edges and dict(diagram.edges))


def drawn_layers(program: Analysis, thing: ThingDef) -> list[Map]:
    """No layers, if one has a mistake."""
    with suppress(Mistake, AlreadyReported):
        return [layer_of(program.declared, program.starts.maps, thing.name, each) for each in thing.layers]
    return []


def entries_in(legends: Iterable[Decl]) -> dict[str, Decl]:
    """By symbol. A later entry replaces an earlier one."""
    return {
        symbol_of(part[0]): legend.inner(line)
        for legend in legends
        for line in legend.line.block
        for part in split(line.run)
        if not line.broken
    }


def shared_symbols(program: Analysis) -> dict[str, Decl]:
    return entries_in(program.declared.shared_legend())
