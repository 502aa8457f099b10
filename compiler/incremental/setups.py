"""Runs the scenarios' setups again only if an edit has changed something that they ran or read."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from typing import Any
from zlib import crc32

from attrs import evolve

from rulewright.dsl.source import Span
from rulewright.runtime import Game

from .. import ir
from ..analysis.fields import RUNTIME_FIELDS, written_by
from ..cache import digest, key_for, recall, store
from ..ir.code import Code
from ..ir.graphs import reachable
from ..ir.ops import Op
from ..memo import memoised, per_object, phase
from ..memo.comparing import PARTS
from ..model import Field, Map
from ..model.symbols import Symbol
from ..model.types import Tag
from ..pipeline import compiled, compiler_limits, run_passes
from ..stages.wired import Wired
from .outline import outline_key


def for_setups(program: Wired, with_play: bool = False) -> Wired:
    """With just what starts a scenario and runs the `require` checks. It was lowered with its checks."""
    entries = {name: program.entries[name] for name in ("example_setup", "start")[: 1 + with_play]}
    checks = [check for check in program.checks if check.keyword not in ("always", "hint")]
    return evolve(
        program, entries=entries, checks=checks, shown=[], shown_values=[], displays=[], shows_constants=False
    )


def try_setups(whole: Wired, paths: dict[str, str], trial: str, is_sound: Callable[[Game], bool]) -> None:
    """Calls `is_sound`, unless it is sure to give yes. `trial` is a hash of what that function does."""
    program = for_setups(whole, with_play=True)
    key, names = key_for("setups", trial, outline_key(program.declared)), _names(program)
    with compiler_limits(program.declared.game.header.span), phase("setups"):
        wired = program.code(program.roots())
        if stored := recall(key):
            known, needed, unused = json.loads(stored)
            routines = {name: each for each, name in names.items() if isinstance(each, ir.Routine)}
            if routines.keys() >= set(needed) >= {
                names[each] for each in _idle_writers(wired, names, unused)
            } and known == _digest(program, names, map(routines.__getitem__, needed)):
                return
        final, code, plans, trace_table, secrecy = run_passes(program, for_play=False)
        # A routine's number doesn't depend on the others, so its text lasts. Sharing one is only wasteful.
        numbers = {each: crc32(names.get(each, "").encode()) for each in code}
        game = compiled(final, _noting_runs(code, numbers), plans, trace_table, secrecy).as_game(
            "rulewright_setups", paths
        )
        if is_sound(game):
            unused = [names[each] for each in program.fields if each not in code.changing]
            unused += [names[each] for each in wired if each not in code]
            ran = [each for each in code if numbers[each] in game.schema.ran]
            found = _needed_by(ran, [*program.roots(), *_idle_writers(wired, names, unused)], wired, code)
            entry = [_digest(program, names, found), [names[each] for each in found], unused]
            store(key, json.dumps(entry).encode())


def _noting_runs(code: Code, numbers: dict[ir.Routine, int]) -> Code:
    noted, bodies = memoised(_noted), {each: code[each] for each in code if code[each]}
    return code.replacing({each: noted(each, numbers[each], body, id(body)) for each, body in bodies.items()})


def _noted(routine: ir.Routine, number: int, body: ir.Body, _: int) -> ir.Body:
    """It is given the `id` of the body, since a pause is known by its statement's."""
    return (ir.Do(routine.span, Op.NOTE_RUN, (ir.number(number),)), *body)


def _idle_writers(wired: Code, names: dict[ir.Routine | Field, str], unused: list[str]) -> list[ir.Routine]:
    """The routines that could make a constant field change. Folding its reads may have hidden a fault.

    `unused` names the fields that the optimiser found constant, and the routines that it dropped.
    """
    known = set(unused)
    idle = {each for each, name in names.items() if name in known}
    callers = defaultdict(list)
    for routine in wired:
        for callee in idle.intersection(wired.calls[routine]):
            callers[callee].append(routine)
    writers = [each for each in wired if not idle.isdisjoint(written_by(wired[each]))]
    return list(reachable(writers, lambda each: callers[each]))


def _needed_by(
    ran: list[ir.Routine], others: list[ir.Routine], wired: Code, optimised: Code
) -> list[ir.Routine]:
    """With those whose tests were copied to a caller, and those that the optimiser folded away."""
    waiting = [*others, *ran, *(callee for each in ran for callee in optimised.calls[each])]
    needed: dict[ir.Routine, None] = {}
    while waiting:
        if (routine := waiting.pop()) not in needed:
            needed[routine] = None
            kept = set(optimised.calls.get(routine, ()))
            # A value may be called in one place, and written in line in another.
            waiting += [each for each in wired.calls[routine] if each not in kept or each.result]
            # One that does nothing, or only forwards, notes no run.
            waiting += [each for each in kept if not optimised[each]]
    return list(needed)


def _names(program: Wired) -> dict[ir.Routine | Field, str]:
    """Names that stay the same while other blocks are edited."""
    named: list[tuple[ir.Routine | Field, str]] = [
        (each, f"{each.name}, {each.title}") for each in program.bodies
    ]
    named += [(each, f"{each.kind and each.kind.name}.{each.name}") for each in program.fields]
    seen: Counter[str] = Counter()
    names = {}
    for each, name in named:
        seen[name] += 1
        names[each] = f"{name} {seen[name]}"
    return names


def _digest(program: Wired, names: dict[ir.Routine | Field, str], routines: Iterable[ir.Routine]) -> str:
    """Of the routines, the fields that they name, and all that the runtime reads by itself."""
    starts, routines = program.starts, list(routines)
    unnamed = [field for field in program.declared.fields if _is_the_runtimes(field)]
    signatures = [(each.actor, each.params, program.cases.get(each)) for each in routines]
    parts = [
        _hashed((signatures, program.roots(), unnamed)),
        *(_hashed(program.bodies[each]) for each in routines),
    ]
    numbers: dict[Symbol, int] = {}
    uses = [(hashed, [numbers.setdefault(each, len(numbers)) for each in named]) for hashed, named in parts]

    def described(symbol: Any) -> object:
        match symbol:
            case ir.Routine():
                return names[symbol]
            case Field():
                held = (starts.default(symbol), starts.given[symbol], starts.stock[symbol])
                return names.get(symbol), symbol.type, *held
            case Map():
                return (
                    symbol.diagram.rows,
                    symbol.diagram.lattice.name,
                    [*(symbol.diagram.edges or {}).items()],
                )
        return symbol.name

    # Types name kinds, and starting values name maps.
    meanings, inner = _hashed([*map(described, numbers)])
    return key_for(uses, meanings, [*map(described, inner)])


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
