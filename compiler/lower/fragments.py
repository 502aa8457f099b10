"""Lowers each block into an empty program of its own, so that the next compile can use the result again.

Such a fragment sees the declarations, and the bodies of routines that were lowered before it. It starts
with no fields, rules or checks, and its actions have no blocks or clauses.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from typing import Any

from attrs import Factory, define, fields

from rulewright.dsl.diagnostics import Report

from .. import ir
from ..memo import memoised, never_reuse
from ..phrases.scope import Lexicon
from ..stages.declarations import Declarations
from ..stages.lowered import Action, Lowered
from ..stages.signatures import ActionDef
from .builder import Lowering

# By the routine of an action, or None for the program: the name of an attribute, and what to add to it.
_Additions = list[tuple[ir.Routine | None, str, Any]]
_OF_THE_PROGRAM = [each.name for each in fields(Lowered) if each.init and each.name != "actions"]
_MERGED = (list, dict)
_OF_AN_ACTION = fields(Action)[len(fields(ActionDef)) :]


class Fragments:
    def __init__(self, program: Lowering) -> None:
        self._program = program
        self._lowered = memoised(
            _lowered_apart,
            program.declared,
            program.traced,
            program.with_checks,
            program.lay,
            program,
            lexicon=program.lexicon,
            report=program.report,
            signatures={each.routine: each for each in program.declared.actions},
        )

    def lower(self, lower: Callable[..., None], key: Hashable, *text: Any) -> None:
        """Calls `lower(fragment, key, *text)`, and adds the result. `text` has every line that it reads."""
        program = self._program
        for routine, name, more in self._lowered(key, lower, *text):
            holder = program if routine is None else program.action_of(routine)
            held = getattr(holder, name)
            if isinstance(held, defaultdict):
                for target, added in more.items():
                    held[target] += added
            elif isinstance(held, dict):
                held.update(more)
            elif isinstance(held, list):
                held.extend(more)
            else:
                setattr(holder, name, held + more if isinstance(held, tuple) else more)


@define(eq=False, repr=False, kw_only=True)
class _Fragment(Lowering):
    signatures: Mapping[ir.Routine, ActionDef]
    touched: dict[ir.Routine, Action] = Factory(dict)

    def action_of(self, routine: ir.Routine) -> Action:
        if routine not in self.touched:
            self.touched[routine] = Action.of(self.signatures[routine])
        return self.touched[routine]

    def additions(self) -> _Additions:
        parts = ((name, part) for name in _OF_THE_PROGRAM if isinstance(part := getattr(self, name), _MERGED))
        found: _Additions = [(None, name, part.copy()) for name, part in parts if part]
        for routine, action in self.touched.items():
            given = ((each, getattr(action, each.name)) for each in _OF_AN_ACTION)
            found += [(routine, each.name, part) for each, part in given if part is not each.default]
        return found


class _Bodies(dict[ir.Routine, ir.Body]):
    def __init__(self, earlier: Mapping[ir.Routine, ir.Body]) -> None:
        self._earlier = earlier

    def __missing__(self, routine: ir.Routine) -> ir.Body:
        return self._earlier[routine]


def empty_fragment(
    declared: Declarations,
    traced: bool,
    with_checks: bool,
    lay: ir.Routine,
    whole: Lowered,
    lexicon: Lexicon,
    report: Report,
    signatures: Mapping[ir.Routine, ActionDef],
) -> _Fragment:
    return _Fragment(
        declared,
        whole.starts,
        traced,
        with_checks,
        lay,
        _Bodies(whole.bodies),
        [],
        [],
        [],
        report=report,
        lexicon=lexicon,
        only=None,
        signatures=signatures,
    )


def _lowered_apart(
    declared: Declarations,
    traced: bool,
    with_checks: bool,
    lay: ir.Routine,
    whole: Lowering,
    key: Hashable,
    lower: Callable[..., None],
    *text: Any,
    lexicon: Lexicon,
    report: Report,
    signatures: Mapping[ir.Routine, ActionDef],
) -> _Additions:
    fragment = empty_fragment(declared, traced, with_checks, lay, whole, lexicon, report, signatures)
    before = report.abandoned, len(report.mistakes)
    with report.attempt():
        lower(fragment, key, *text)
    # A mistake may point at other files.
    if before != (report.abandoned, len(report.mistakes)) or fragment.doubts:
        never_reuse()
    return fragment.additions()
