"""Lowers examples, and the `always` and `require` checks."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import chain

from attrs import evolve

from rulewright.dsl import limits
from rulewright.dsl.accessors import name_in, no_block, not_broken, number_in, value_of
from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.parser import quoted
from rulewright.dsl.tree import (
    Item,
    Line,
    Run,
    as_written,
    find,
    keys_of,
    span_of,
    split,
    starts,
    text_of,
    word_item,
)

from .. import ir
from ..declare.syntax import header_of, instead_of_repeating, thing_of_kind
from ..ir import read
from ..ir.ops import Op
from ..ir.walk import Node, contains, rewrite_all
from ..model import Decl, Unit, types
from ..model.types import Tag
from ..phrases.reader import read_value
from ..phrases.reading import Reading
from ..stages.lowered import Check, Example, Step
from ..stages.things import kind_in
from .builder import Lowering
from .clauses import for_subjects, with_subjects_named
from .context import Context
from .interpolation import contents_shown
from .statements import context_for

_OFFER_CHECKS = {
    "is offered": "offered",
    "are offered": "offered",
    "is not offered": "not offered",
    "are not offered": "not offered",
}
_SUBJECT = re.compile(r"\((\w+): [^()]+\)")
_FIXED_STEPS = {"when game starts": "start", "when play begins": "play", "then all is well": "well"}
_HINT = (
    "An example's lines start with `given`, `when`, `pick` or `then`; "
    "or they set `scenario`, `players`, `variants` or `seed`."
)


def refuse_namesakes(program: Lowering) -> None:
    """Of all the examples, whichever files are read."""
    first: dict[str, Decl] = {}
    for decl in (each for each in program.declared.examples if each.line.run[1:]):
        name = decl.line.run[1].text
        if (earlier := first.setdefault(name, decl)) is not decl:
            hint = instead_of_repeating(decl.unit, earlier.unit, f"replace example {quoted(name)}:")
            also = [("The other is here.", earlier.span)]
            program.report.add(Mistake("duplicate", "Two examples have this name.", decl.span, hint, also))


def lower_example(program: Lowering, decl: Decl) -> None:
    header = header_of(decl)
    example = Example(name_in(header.head[1:], decl.span, "an example").text, decl.span)
    program.examples.append(example)
    reader = _ExampleReader(program, header.decl, example)
    abandoned = program.report.abandoned
    for line in decl.line.block:
        with program.report.attempt():
            reader.read(line)
    for step in example.steps:
        if step.verb == "then" and step.routine and not decl.unit.sees.issuperset(program.declared.units):
            program.bodies[step.routine] = rewrite_all(
                program.bodies[step.routine], partial(_without_unseen, decl.unit)
            )
    checks = [
        step for step in example.steps if step.verb in ("then", "well", "options", *_OFFER_CHECKS.values())
    ]
    if not checks and program.report.abandoned == abandoned:
        raise Mistake("missing", "This example checks nothing.", decl.span, "End it with a `then ...` line.")


def _without_unseen(unit: Unit, node: Node) -> Node:
    """An example that counts the box's cards stays true when a pack adds more."""
    if isinstance(node, ir.Prim) and (kind := kind_in(node)) and kind.name != "Thing":
        thing_defs = kind.all_thing_defs()
        seen = [each for each in thing_defs if each.decl.unit in unit.sees]
        if len(seen) < len(thing_defs):
            return ir.Const(node.type, tuple(thing for each in seen for thing in each.numbers))
    return node


def lower_check(program: Lowering, decl: Decl) -> None:
    header = header_of(decl)
    message = name_in(header.head[1:], decl.span, "the check").text
    routine = program.add_routine(
        f"check {message}", f'{header.head[0].key} "{message}"', header.decl, (), types.TRUTH
    )
    routine.actor = None
    context = context_for(program, routine, header.decl, pure=True)
    run, subjects = with_subjects_named(value_of(decl.line), context.scope)
    found: list[ir.Stmt] = [
        evolve(_actual(each.name, each, decl.line), sort=ir.NoteSort.SUBJECT) for each in subjects
    ]
    body = _checking(run, decl.line, context.with_locals(*subjects), found)
    program.bodies[routine] = (*for_subjects(decl.span, subjects, body), ir.Return(decl.span, ir.YES))
    program.checks.append(Check(header.head[0].key, message, routine))


class _ExampleReader:
    def __init__(self, program: Lowering, decl: Decl, example: Example) -> None:
        self.program = program
        self.decl = decl
        self.example = example
        self.scope = program.lexicon.scope(decl.unit)

    def read(self, line: Line) -> None:
        """Where only mistakes are wanted, a step that has been read in another example isn't read again."""
        program, scope, steps = self.program, self.scope, self.example.steps
        if program.only is None or program.lexicon.is_watched or line.opens or scope.names or scope.spoiled:
            return self._read(line)
        key = (scope.unit, as_written(line.run))
        mistakes = len(program.report.mistakes) + program.report.abandoned
        if key in program.sound_steps:
            return steps.append(program.sound_steps[key])
        self._read(line)
        is_sound = mistakes == len(program.report.mistakes) + program.report.abandoned
        if is_sound and self.scope is scope and steps and steps[-1].routine and steps[-1].span is line.span:
            program.sound_steps[key] = steps[-1]

    def _read(self, line: Line) -> None:
        not_broken(line)
        key, rest = keys_of(line.run), line.run[1:]
        if key in ("scenario", "players", "variants", "seed"):
            self._setting(key, line)
        elif key in _FIXED_STEPS:
            if key == "when game starts" and any(step.verb != "dice" for step in self.example.steps):
                raise Mistake(
                    "placement", "Only `given dice` can come before `when the game starts`.", line.span
                )
            self.example.steps.append(Step(_FIXED_STEPS[key], line.span))
        elif line.starts("pick"):
            self._labels("pick", rest, line)
        elif line.starts("then"):
            self._then(rest, line)
        elif line.starts("given dice"):
            self._dice(line)
        elif line.starts("given") or line.starts("when"):
            self._run(line.run[0].key, line)
        else:
            raise Mistake("example", "I can't read this line of the example.", line.span, _HINT)

    def _setting(self, key: str, line: Line) -> None:
        program, run = self.program, value_of(line)
        if key == "players":
            self.example.players = number_in(
                run, line.span, "The number of players", program.declared.players
            )
        elif key == "seed":
            self.example.seed = number_in(run, line.span, "A seed", range(limits.NUMBER + 1))
        elif key == "variants":
            self.example.variants = tuple(self._named(part, "Variant", line) for part in split(run))
        else:
            self.example.scenario = self._named(run, "Scenario", line)

    def _named(self, run: Run, kind: str, line: Line) -> str:
        name = name_in(run, line.span, f"a {kind.lower()}")
        declared = self.program.declared
        if kind == "Scenario" and any(each.name == name.text for each in declared.things_of("Campaign")):
            return name.text
        return thing_of_kind(declared, self.decl.unit, name, declared.kind(kind)).name

    def _labels(self, verb: str, run: Run, line: Line) -> None:
        no_block(line)
        labels = split(run)
        if not labels or any(
            len(label) != 1 or label[0].sort not in ("text", "word", "number") for label in labels
        ):
            hint = 'Write options as the table shows them, with commas between: "Roll", "Stop".'
            raise Mistake(
                "example", "I expected the labels of options here.", span_of(run) if run else line.span, hint
            )
        self.example.steps.append(Step(verb, line.span, None, tuple(label[0].text for label in labels)))

    def _then(self, run: Run, line: Line) -> None:
        for ending, verb in _OFFER_CHECKS.items() if line.run[-1].key == "offered" else ():
            size = len(ending.split())
            if keys_of(run[-size:]) == ending:
                return self._labels(verb, run[:-size], line)
        if starts(run, "options are"):
            return self._labels("options", run[2:], line)
        no_block(line)
        routine, context = self._step("then", line, types.TRUTH)
        self.program.bodies[routine] = (
            *_checking(run, line, context.reading_only(), []),
            ir.Return(line.span, ir.YES),
        )

    def _dice(self, line: Line) -> None:
        routine, context = self._step("dice", line)
        faces = tuple(context.value(part, None, line.span) for part in split(line.run[2:]))
        if not faces or any(face.type.tag not in (Tag.THING, Tag.NUMBER) for face in faces):
            raise Mistake("example", "Dice show numbers or things.", line.span, "Write `given dice 6, 1`.")
        self.program.bodies[routine] = (
            ir.Do(line.span, Op.LOAD_DICE, (ir.Prim(types.list_of(types.NUMBER), Op.LIST, faces),)),
        )

    def _run(self, verb: str, line: Line) -> None:
        routine, context = self._step(verb, line)
        lines = (line.with_run(line.run[1:]),) if len(line.run) > 1 else line.block
        lines = tuple(map(_as_set, lines)) if verb == "given" else lines
        body = context.lower_block(lines, context)
        named = [
            each.local for each in body if isinstance(each, ir.Assign) and each.local in context.assignable
        ]
        for local in dict.fromkeys(named):
            # Each step is a routine of its own, so a name lives on in the state.
            kept = self.program.add_bookkeeping(f"example {local.name}", local.type, self.decl, lasting=True)
            body += (ir.Store(line.span, kept, None, local),)
            self.scope = self.scope.bind({local.name: read(kept)})
        if line.starts(f"{verb} let") and not named:
            self.scope = self.scope.spoil(*(item.text for item in line.run[2:3]))
        self.program.bodies[routine] = (ir.Hold(line.span, body, silent=True),) if verb == "given" else body

    def _step(self, verb: str, line: Line, result: types.Type | None = None) -> tuple[ir.Routine, Context]:
        name = f"example {len(self.program.examples)} step {len(self.example.steps) + 1}"
        routine = self.program.add_routine(
            name, f'example "{self.example.name}"', self.decl.inner(line), (), result
        )
        routine.actor = None
        self.example.steps.append(Step(verb, line.span, routine))
        return routine, context_for(self.program, routine, self.decl).within(self.scope).sealed()


def _as_set(line: Line) -> Line:
    """`given gold = 5` is short for `given set gold to 5`."""
    at = find(line.run, "=")
    if at < 1 or line.opens or any(item.key in ("where", "let", "set", "if") for item in line.run[:at]):
        return line
    value = line.run[at + 1 :]
    grouped = (Item("(", "", "", span_of(value), value),) if len(value) > 1 else value
    return line.with_run(
        (word_item("set", line.run[0].span), *line.run[:at], word_item("to", line.run[at].span), *grouped)
    )


def _checking(run: Run, line: Line, context: Context, found: list[ir.Stmt]) -> ir.Body:
    """Gives no if the condition fails, after noting what its parts really are."""
    reading = read_value(run, context.scope, types.TRUTH, line.span)
    context.checked(reading.value, run)
    if context.program.only is not None:
        # Only mistakes are wanted, and nothing will run.
        return (ir.Return(line.span, reading.value),)
    body: list[ir.Stmt] = []
    for part in _conjuncts(reading):
        shown = _told_apart(part, line)
        body.append(ir.If(line.span, ir.negated(part.value), (*found, *shown, ir.Return(line.span, ir.NO))))
    return tuple(body)


def _told_apart(reading: Reading, line: Line) -> ir.Body:
    """Notes the operands, but only those that `and` and `or` got as far as: the others may be faults."""
    words = reading.phrase.words if reading.phrase else frozenset()
    if len(reading.parts) == 1 and (words == {"not"} or reading.run[0].sort == "(" and len(reading.run) == 1):
        return _told_apart(reading.parts[0], line)
    if words in ({"and"}, {"or"}) and reading.value.type == types.TRUTH:
        first, second = reading.parts
        goes_on = first.value if words == {"and"} else ir.negated(first.value)
        return (*_told_apart(first, line), ir.If(line.span, goes_on, _told_apart(second, line)))
    return tuple(
        _actual(_SUBJECT.sub(r"\1", text_of(each.run)), each.value, line) for each in _operands(reading)
    )


def _conjuncts(reading: Reading) -> Iterator[Reading]:
    if reading.phrase and reading.phrase.words == {"and"}:
        for part in reading.parts:
            yield from _conjuncts(part)
    else:
        yield reading


def _operands(reading: Reading) -> list[Reading]:
    """The values that a failed condition compared, leaving out those that are plain to see."""
    if reading.phrase is None and reading.run[0].sort != "(":
        return [reading]
    inner = (_operands(part) if part.value.type == types.TRUTH else [part] for part in reading.parts)
    parts = list(chain.from_iterable(inner))
    varying = [part for part in parts if contains([part.value], ir.Read, ir.Apply, ir.Local)]
    varying = varying or [
        part for part in parts if part.phrase is not None and part.value.type.tag is not Tag.EITHER
    ]
    return [part for part in varying if part.value.type.tag not in (Tag.EFFECT, Tag.EITHER, Tag.MAP)] or [
        reading
    ]


def _actual(written: str, value: ir.Expr, line: Line) -> ir.Note:
    value = contents_shown(value)
    gap = f"{{{value.type.shape}}}"
    return ir.Note(
        line.span, ir.NoteSort.ACTUAL, ir.Wording(types.TEXT, f"{ir.literal(written)} is {gap}", (value,))
    )
