"""A game's rules both as they were read and as they run, with the ways from one to the other."""

from collections import defaultdict
from weakref import WeakKeyDictionary

from rulewright.compiler.api.english import Readings
from rulewright.compiler.api.games import sources_of
from rulewright.compiler.api.rules import Action, Reading, analyse, compiler_limits, ir, statements, wired
from rulewright.dsl.source import Span, start_of
from rulewright.dsl.tree import Item, Line
from rulewright.runtime import tracing


class Rulebook:
    def __init__(self, state: tracing.TracedState) -> None:
        analysis = analyse(sources_of(state.setup), with_examples=False, keep_readings=True, as_played=True)
        self.readings = Readings(analysis)
        self.declared = analysis.declared
        self.program = program = wired(analysis.lowered, analysis.report)
        self.clauses = {clause.routine: clause for clause in program.clauses()}
        self.permissions = {action.allowed: action for action in program.actions}
        self._lines: dict[Span, Line] = {}
        # By file and number, the lines that start there, outermost first; and the block that holds each.
        self._numbered: dict[tuple[str, int], list[Line]] = defaultdict(list)
        self._blocks: dict[Span, tuple[Line, ...]] = {}
        for decl in (decl for unit in self.declared.units for decl in (unit.header, *unit.declarations)):
            for line in decl.line.walk():
                self._lines[line.span] = line
                self._numbered[_place(line.span)].append(line)
                self._blocks |= {inner.span: line.block for inner in line.block}
        self._tests: dict[tuple[str, int], list[ir.If]] = defaultdict(list)
        for statement in (each for body in program.bodies.values() for each in statements(body)):
            if isinstance(statement, ir.If):
                self._tests[_place(statement.span)].append(statement)
        self._points: dict[tuple[str, int], tracing.Point] = {}
        for point in state.points:
            self._points.setdefault((point.file, point.line), point)

        setups = [_place(self.declared.core_action(name).decl.span) for name in ("set up", "setup")]
        self.setups = {self._points.get(place) for place in setups} - {None}

        self._actions = {_place(each.decl.span): each for each in program.actions}

    def action_at(self, entry: tracing.Entry) -> Action | None:
        is_one = entry.sort in ("action", "phase")
        return self._actions.get((entry.point.file, entry.point.line)) if entry.point and is_one else None

    def step_at(self, entry: tracing.Entry) -> str:
        """The name of an action or phase that the story doesn't tell, if it is one for players."""
        action = self.action_at(entry)
        if action is None or "internal" in action.options:
            return ""
        is_a_noun = entry.sort == "phase" and " " not in action.name
        return f"the {action.name}" if is_a_noun else f"“{action.name}”"

    def line_at(self, span: Span) -> Line:
        """A value after a field's `=`, or in a cell, is no line of its own, but is read as one."""
        return self._lines.get(span) or Line((Item("word", "", "", span),), span)

    def lines_numbered(self, file: str, number: int) -> list[Line]:
        return self._numbered.get((file, number), [])

    def lines_above(self, line: Line) -> tuple[Line, ...]:
        """In the same block, nearest first."""
        block = self._blocks.get(line.span, (line,))
        return tuple(each for each in reversed(block) if each.span.start < line.span.start)

    def tests_at(self, line: tracing.Line) -> list[ir.If]:
        return self._tests.get((line.file, line.line), [])

    def point_at(self, span: Span) -> tracing.Point | None:
        return self._points.get(_place(span))

    def read_in(self, line: Line) -> list[tuple[str, Reading]]:
        """Each expression on the line, after the word that leads to it."""
        found: list[tuple[str, Reading]] = []
        run, end = line.run, -1
        for at, item in enumerate(run):
            entry = self.readings.at(run[at:]) if item.span.start >= end else None
            if entry is not None:
                end = entry[0][-1].span.end
                if isinstance(entry[1], Reading):
                    found.append((run[at - 1].key if at else "", entry[1]))
        return found


# Each loaded game has a class of state to itself.
_RULEBOOKS: WeakKeyDictionary[type, Rulebook] = WeakKeyDictionary()


def rulebook_of(state: tracing.TracedState) -> Rulebook:
    """Made at the first question about its game."""
    if type(state) not in _RULEBOOKS:
        with compiler_limits(start_of(sources_of(state.setup).game.rules[0])):
            _RULEBOOKS[type(state)] = Rulebook(state)
    return _RULEBOOKS[type(state)]


def source_of(span: Span) -> tracing.Line:
    text = span.source.text
    end = text.find("\n", span.end)
    whole = text[text.rfind("\n", 0, span.start) + 1 : end if end >= 0 else None]
    return tracing.Line(span.source.name, span.line, " ".join(part.strip() for part in whole.split("\n")))


def _place(span: Span) -> tuple[str, int]:
    return span.source.name, span.line
