"""Resolves local names, made by `let`, `choose`, `for each` or `(name: Type)`, to their definitions."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable

from attrs import field, frozen

from rulewright.compiler.api.rules import Analysis, Decl, Pattern, is_parameter
from rulewright.dsl.source import Span
from rulewright.dsl.tree import Item, Line, Run, find, flatten, keys_of, starts


@frozen
class Local:
    """`span` is where it is made. A part, of a phrase or an effect, is also known in other declarations."""

    span: Span
    name: str = field(eq=False)
    decl: Decl = field(eq=False)
    is_part: bool = field(eq=False, default=False)


Locals = dict[str, Local]


class Scoping:
    """The compiler tells that a word is such a name; the shape of the lines around it tells which."""

    def __init__(self, program: Analysis) -> None:
        # Each place that makes one. A pack that replaces an action repeats its parts.
        self.made: dict[Span, Local] = {}
        self._parts: dict[object, Locals] = {}
        for routine in program.declared.callables():
            parts = self._parts[routine] = self._parts_in(routine.decl, [routine.decl.line])
            for item in _in_brackets(routine.body_decl.line.run):
                if part := called(item, parts):
                    self.made[item.span] = part
        self._effects = [
            (each.name, self._parts_in(each.decl, each.decl.line.walk()))
            for each, dispatcher in program.declared.dispatchers.items()
            if dispatcher.params[1:]
        ]
        self._hooks = {
            run[0]: found.target
            for run, found, _ in program.lexicon.readings or ()
            if isinstance(found, Pattern)
        }
        self._lines: dict[str, list[tuple[int, Decl, Locals]]] = defaultdict(list)
        for decl in filter(program.reads, program.declared.top_lines()):
            self._walk((decl.line,), decl, {})
        for lines in self._lines.values():
            lines.sort(key=lambda each: each[0])

    def part_of(self, target: object, name: str) -> Local | None:
        return self._parts.get(target, {}).get(name)

    def at(self, item: Item) -> Local | None:
        """The one that a word stands for. The language's own, such as `this`, were made nowhere."""
        _, names = self._around(item.span)
        return called(item, names)

    def made_by(self, item: Item) -> Locals:
        """For the `card` of `card in hand where ...`, which ends with its phrase."""
        decl, _ = self._around(item.span)
        return self._make([item], decl) if decl else {}

    def _around(self, span: Span) -> tuple[Decl | None, Locals]:
        lines = self._lines[span.source.path]
        at = bisect_right(lines, span.start, key=lambda each: each[0])
        return lines[at - 1][1:] if at else (None, {})

    def _parts_in(self, decl: Decl, lines: Iterable[Line]) -> Locals:
        return {
            item.text: self.made.setdefault(item.span, Local(item.span, item.text, decl, True))
            for line in lines
            for item in _in_brackets(line.run)
        }

    def _make(self, items: list[Item], decl: Decl) -> Locals:
        return {
            item.text: self.made.setdefault(item.span, Local(item.span, item.text, decl)) for item in items
        }

    def _walk(self, lines: tuple[Line, ...], decl: Decl, names: Locals) -> None:
        for line in lines:
            here, below, after = _made_on(line, is_statement=line is not decl.line)
            own = self._implied(line) | names | self._make(here, decl)
            self._lines[line.span.source.path].append((line.span.start, decl, own))
            self._walk(line.block, decl, own | self._make(below, decl))
            if after:
                names = names | self._make(after, decl)

    def _implied(self, line: Line) -> Locals:
        """The parts of the action that a clause is about, or of the effect that a line gives."""
        found: Locals = {}
        said = f" {keys_of(line.run)} " if line.opens else ""
        for name, parts in self._effects:
            if f" {name} " in said:
                found |= parts
        for item in line.run:
            found |= self._parts.get(self._hooks.get(item), {})
        return found


def called(item: Item, names: Locals) -> Local | None:
    others = (local for name, local in names.items() if name.casefold() == item.key)
    return names.get(item.text) or next(others, None)


def _made_on(line: Line, is_statement: bool) -> tuple[list[Item], list[Item], list[Item]]:
    """The names that a line makes: for itself and its block, for its block, and for the lines after it."""
    # An example's steps open with a word of their own.
    run = line.run[1:] if line.starts("given") or line.starts("when") else line.run
    if is_statement and starts(run, "let") and len(run) > 2:
        return [], [], _in_brackets(run[1:2]) or [run[1]]
    if is_statement and starts(run, "for each") and len(run) > 3:
        return [], [run[2]], []
    verb, source = max(find(run, "choose"), find(run, "chooses")), find(run, "from")
    if is_statement and 0 <= verb < source - 1:
        return ([], [run[source - 1]], []) if line.opens else ([], [], [run[source - 1]])
    return _in_brackets(run), [], []


def _in_brackets(run: Run) -> list[Item]:
    return [item.items[0] for item in flatten(run) if is_parameter(item)]
