"""Runs the scenarios' setups again only if an edit has changed something that they ran or read.

Then it compiles only the routines that they have needed before, unless they need another or go wrong.
"""

import json
from collections import defaultdict
from collections.abc import Callable
from zlib import crc32

from attrs import evolve

from rulewright.dsl.diagnostics import Diagnostic
from rulewright.runtime import Game

from .. import ir
from ..analysis.fields import written_by, written_in
from ..cache import key_for, recall, store
from ..ir.code import Code
from ..ir.graphs import reachable
from ..memo import apart, memoised, phase
from ..pipeline import compile_wired, compiled, compiler_limits, run_passes
from ..stages.wired import Wired
from .outline import Outline
from .routine_digests import Names, digest_of, stable_names
from .slices import LeftOut, as_game, note_of, slice_of

Trial = Callable[[Game], list[Diagnostic]]
_MODULE = "rulewright_setups"


def for_setups(program: Wired, with_play: bool = False) -> Wired:
    """With just what starts a scenario and runs the `require` checks. It was lowered with its checks."""
    entries = {name: program.entries[name] for name in ("example_setup", "start")[: 1 + with_play]}
    checks = [check for check in program.checks if check.keyword not in ("always", "hint")]
    return evolve(
        program, entries=entries, checks=checks, shown=[], shown_values=[], displays=[], shows_constants=False
    )


def try_setups(
    whole: Wired, outline: Outline, paths: dict[str, str], trial: Trial, trial_key: str
) -> list[Diagnostic]:
    """What the trial finds. `trial_key` is a hash of what it does."""
    program = for_setups(whole, with_play=True)
    key = key_for("setups", trial_key, [unit.name for unit in program.declared.units])
    with compiler_limits(program.declared.game.header.span), phase("setups"):
        wired, names = program.code(program.roots()), stable_names(program)
        known, needed, unused, was_sound = json.loads(recall(key) or '["", [], [], false]')
        routines = {names[each]: each for each in wired}
        last = [routines[name] for name in needed if name in routines]
        outline_key = outline.key()
        digest = outline_key + digest_of(program, names, last)
        if digest == known and set(last).issuperset(_idle_writers(wired, names, unused)):
            return []
        found: list[Diagnostic] = []
        written = written_in(wired)
        if was_sound and _is_sound(slice_of(program, wired, last, written), paths, trial):
            known, needed = digest, [names[each] for each in last]
            unused = [names[each] for each in program.fields if each not in written]
        else:
            found, code, ran = _tried(program, names, paths, trial)
            if not found:
                unused = [names[each] for each in program.fields if each not in code.changing]
                unused += [names[each] for each in wired if each not in code]
                more = _needed_by(ran, [*program.roots(), *_idle_writers(wired, names, unused)], wired, code)
                last = list(dict.fromkeys([*last, *more]))
                known = outline_key + digest_of(program, names, last)
                needed = [names[each] for each in last]
        store(key, json.dumps([known, needed, unused, not found]).encode())
        return found


def _is_sound(part: Wired, paths: dict[str, str], trial: Trial) -> bool:
    """A slice counts its steps differently, so only the whole can say what is wrong."""
    with apart("slice"):
        game = as_game(compile_wired(part, for_play=False), _MODULE, paths)
    try:
        return not trial(game)
    except LeftOut:
        return False


def _tried(
    program: Wired, names: Names, paths: dict[str, str], trial: Trial
) -> tuple[list[Diagnostic], Code, list[ir.Routine]]:
    """With the optimised code, and those of its routines that ran."""
    final, code, plans, trace_table, secrecy = run_passes(program, for_play=False)
    # A routine's number doesn't depend on the others, so its text lasts. Sharing one is only wasteful.
    numbers = {each: crc32(names[each].encode()) for each in code}
    with phase("noting"):
        noting = _noting_runs(code, numbers)
    game = compiled(final, noting, plans, trace_table, secrecy).as_game(_MODULE, paths)
    return trial(game), code, [each for each in code if numbers[each] in game.schema.ran]


def _noting_runs(code: Code, numbers: dict[ir.Routine, int]) -> Code:
    noted, bodies = memoised(_noted), {each: code[each] for each in code if code[each]}
    return code.replacing({each: noted(each, numbers[each], body, id(body)) for each, body in bodies.items()})


def _noted(routine: ir.Routine, number: int, body: ir.Body, _: int) -> ir.Body:
    """It is given the `id` of the body, since a pause is known by its statement's."""
    return (note_of(routine, number), *body)


def _idle_writers(wired: Code, names: Names, unused: list[str]) -> list[ir.Routine]:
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
