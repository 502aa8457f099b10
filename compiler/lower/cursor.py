"""Steps through a block. A statement may take the lines after it, or add names for them."""

import re
from collections.abc import Callable

from rulewright.dsl.accessors import not_broken
from rulewright.dsl.diagnostics import AlreadyReported, Mistake
from rulewright.dsl.tree import Line, Run, span_of, starts

from .. import ir
from .context import Context

_NAMES_DECLARED = re.compile(r"(?:let \(?|for each |for )(\w+)|(\w+) (?:from|in|be)\b", re.IGNORECASE)


class Cursor:
    def __init__(self, lines: tuple[Line, ...], context: Context) -> None:
        self._lines = lines
        self._next = 0
        self.context = context

    def take(self, opening: str = "") -> Line | None:
        """The next line, if it starts with these words."""
        if self._next == len(self._lines) or not self._lines[self._next].starts(opening):
            return None
        self._next += 1
        return self._lines[self._next - 1]

    def rest(self) -> tuple[Line, ...]:
        rest, self._next = self._lines[self._next :], len(self._lines)
        return rest

    def otherwise(self, line: Line | None) -> ir.Body:
        if line is not None and len(line.run) > 1:
            raise Mistake("phrase", "Nothing but a colon follows this `otherwise`.", span_of(line.run[1:]))
        return self.context.block(line) if line else ()

    def lower_each(self, lower_line: Callable[[Line, "Cursor"], ir.Body]) -> ir.Body:
        body: list[ir.Stmt] = []
        while line := self.take():
            with self.context.program.report.attempt():
                try:
                    not_broken(line)
                    body += lower_line(line, self)
                except (Mistake, AlreadyReported):
                    self._recover_from(line)
                    raise
        return tuple(body)

    def _recover_from(self, line: Line) -> None:
        """Goes on after a mistake, without blaming the lines that only depend on it."""
        names = [name for found in _NAMES_DECLARED.findall(line.span.text) for name in found if name]
        scope = self.context.scope
        known = {*scope.names, *(field.name for field in scope.declared.fields if field.kind is None)}
        self.context = self.context.within(scope.spoil(*(name for name in names if name not in known)))
        while self.take("otherwise") or self.take("if you do"):
            pass


def loop_head(run: Run, line: Line, context: Context) -> tuple[ir.Expr, ir.Local]:
    if not starts(run, "for each") or len(run) < 4 or run[2].sort != "word" or run[3].key != "in":
        raise Mistake("phrase", "I can't read this `for`.", line.span, "Write `for each name in ...:`.")
    source, of = context.items(run[4:], line.span)
    return source, ir.Local(of, run[2].text)
