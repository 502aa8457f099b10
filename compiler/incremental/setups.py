"""Runs the scenarios' setups again only if an edit has changed something that they ran or read."""

import io
import json
import pickle
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from attrs import evolve

from rulewright.dsl.source import Span
from rulewright.runtime import Game

from .. import ir
from ..analysis.fields import RUNTIME_FIELDS
from ..cache import digest, key_for, recall, store
from ..ir.code import Code
from ..ir.ops import Op
from ..model import Field, Kind, Map, ThingDef
from ..model.types import Tag
from ..pipeline import compiled, compiler_limits, run_passes
from ..stages.wired import Wired
from .outline import outline_key


def for_setups(program: Wired, with_play: bool = False) -> Wired:
    """With just what starts a scenario and runs the `require` checks. It was lowered with its checks."""
    entries = {name: program.entries[name] for name in ("example_setup", "start")[: 1 + with_play]}
    checks = [check for check in program.checks if check.keyword not in ("always", "hint")]
    return evolve(program, entries=entries, checks=checks, shown=[], shown_values=[], shows_constants=False)


def try_setups(whole: Wired, paths: dict[str, str], trial: str, is_sound: Callable[[Game], bool]) -> None:
    """Calls `is_sound`, unless it is sure to give yes. `trial` is a hash of what that function does."""
    program = for_setups(whole, with_play=True)
    key, names = key_for("setups", trial, outline_key(program.declared)), _names(program)
    with compiler_limits(program.declared.game.header.span):
        if stored := recall(key):
            known, needed = json.loads(stored)
            routines = {name: each for each, name in names.items() if isinstance(each, ir.Routine)}
            if routines.keys() >= set(needed) and known == _digest(
                program, names, map(routines.__getitem__, needed)
            ):
                return
        final, code, plans, trace_table, secrecy = run_passes(program, for_play=False)
        live = list(code)
        game = compiled(final, _noting_runs(code, live), plans, trace_table, secrecy).as_game(
            "rulewright_setups", paths
        )
        if is_sound(game):
            found = _needed_by([live[number] for number in sorted(game.schema.ran)], program, code)
            store(key, json.dumps([_digest(program, names, found), [names[each] for each in found]]).encode())


def _noting_runs(code: Code, live: list[ir.Routine]) -> Code:
    notes = {each: ir.Do(each.span, Op.NOTE_RUN, (ir.number(number),)) for number, each in enumerate(live)}
    return code.replacing({each: (note, *code[each]) for each, note in notes.items() if code[each]})


def _needed_by(ran: list[ir.Routine], program: Wired, optimised: Code) -> list[ir.Routine]:
    """With those whose tests were copied to a caller, and those that the optimiser folded away."""
    wired = program.code(program.roots())
    waiting = [*program.roots(), *ran, *(callee for each in ran for callee in optimised.calls[each])]
    needed: dict[ir.Routine, None] = {}
    while waiting:
        if (routine := waiting.pop()) not in needed:
            needed[routine] = None
            kept = set(optimised.calls.get(routine, ()))
            waiting += [each for each in wired.calls[routine] if each not in kept]
            # One that does nothing notes no run.
            waiting += [each for each in kept if not optimised[each] and not optimised.cases(each)]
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
    starts = program.starts

    class Hasher(pickle.Pickler):
        def reducer_override(self, value: Any) -> Any:
            match value:
                case Span():
                    return tuple, ()
                case ir.Routine():
                    return str, (names[value],)
                case Field():
                    held = (value.type, starts.default(value), starts.given[value], starts.stock[value])
                    return tuple, ((names.get(value), *held),)
                case Kind() | ThingDef():
                    return str, (value.name,)
                case Map():
                    return tuple, (value.diagram,)
            return NotImplemented

    code = [(each.actor, each.params, program.bodies[each], program.cases.get(each)) for each in routines]
    unnamed = [field for field in program.declared.fields if _is_the_runtimes(field)]
    Hasher(out := io.BytesIO()).dump((code, program.roots(), unnamed))
    return digest(out.getvalue())


def _is_the_runtimes(field: Field) -> bool:
    return field.type.tag is Tag.PILE or "while in play" in field.flags or field.name in RUNTIME_FIELDS
