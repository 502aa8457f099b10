"""The compiler's result, and how it becomes a game."""

import linecache
from types import ModuleType

from attrs import frozen

from rulewright.runtime import Game
from rulewright.runtime.faults import SourceMap


@frozen
class Compiled:
    """A Python module, and for each of its lines the file, line, column and rule that it came from."""

    source: str
    lines: dict[int, tuple[str, int, int, str]]

    def as_game(self, name: str, paths: dict[str, str]) -> Game:
        """`paths` says where each file is on this machine, for messages."""
        module, filename = ModuleType(name), f"<{name}>"
        linecache.cache[filename] = (len(self.source), None, self.source.splitlines(keepends=True), filename)
        exec(compile(self.source, filename, "exec", dont_inherit=True), vars(module))
        return Game(module.SCHEMA, SourceMap(name, self.lines, paths))
