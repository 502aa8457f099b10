"""Digests of routines and of the values that they read, which are the same in every process."""

from collections import Counter
from typing import Any

from rulewright.dsl.source import Span

from .. import ir
from ..analysis.fields import RUNTIME_FIELDS
from ..cache import digest, key_for
from ..memo import per_object
from ..memo.comparing import PARTS
from ..model import Field, Map
from ..model.symbols import Symbol
from ..model.types import Tag
from ..stages.wired import Wired

Names = dict[ir.Routine | Field, str]


def stable_names(program: Wired) -> Names:
    """They stay the same while other blocks are edited."""
    names: Names = {each: f"{each.name}, {each.title}" for each in program.bodies}
    names |= {each: f"{each.kind and each.kind.name}.{each.name}" for each in program.fields}
    seen: Counter[str] = Counter()
    for each, name in names.items():
        seen[name] += 1
        names[each] = f"{name} {seen[name]}"
    return names


def digest_of(program: Wired, names: Names, routines: list[ir.Routine]) -> str:
    """Of the routines, the fields that they name, and all that the runtime reads by itself."""
    starts, numbers = program.starts, dict[Symbol | None, int]()

    def numbered(*symbols: Symbol | None) -> list[int]:
        return [numbers.setdefault(each, len(numbers)) for each in symbols]

    uses: list[object] = [numbered(*program.roots(), *filter(_is_the_runtimes, program.declared.fields))]
    for routine in routines:
        hashed, named = _hashed(program.bodies[routine])
        uses += (hashed, len(routine.params), numbered(routine, routine.actor, *routine.params, *named))
        if cases := program.cases.get(routine):
            uses.append([(thing.name, names[case]) for thing, case in cases.items()])

    def described(symbol: Any) -> object:
        if isinstance(symbol, Field):
            held = (starts.default(symbol), starts.given[symbol], starts.stock[symbol])
            return (
                names.get(symbol),
                str(symbol.type),
                with_maps(held) if "map" in symbol.type.shape else held,
            )
        if isinstance(symbol, Map):
            diagram = symbol.diagram
            return diagram.rows, diagram.lattice.name, [*(diagram.edges or {}).items()]
        return names[symbol] if isinstance(symbol, ir.Routine) else symbol and symbol.name

    def with_maps(held: object) -> object:
        hashed, maps = _hashed(held)
        return hashed, [*map(described, maps)]

    return key_for(uses, [*map(described, numbers)])


@per_object
def _hashed(whole: object) -> tuple[str, list[Symbol]]:
    """Its digest without spans, and with each symbol as its place in the list. A local's type counts too."""
    symbols: dict[Symbol, int] = {}
    flat: list[object] = []
    waiting = [whole]
    while waiting:
        value = waiting.pop()
        if isinstance(value, Symbol):
            if isinstance(value, ir.Local) and value not in symbols:
                waiting.append(value.type)
            flat.append([symbols.setdefault(value, len(symbols))])
        elif (parts := PARTS[value.__class__]) is None:
            flat.append(value)
        elif not isinstance(value, Span):
            waiting += (inner := parts(value))
            flat.append((value.__class__.__name__, len(inner)))
    return digest(repr(flat).encode()), list(symbols)


def _is_the_runtimes(field: Field) -> bool:
    return field.type.tag is Tag.PILE or "while in play" in field.flags or field.name in RUNTIME_FIELDS
