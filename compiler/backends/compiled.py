"""The compiler's result, and how it becomes a game."""

import hashlib
import linecache
from types import CodeType, ModuleType

from attrs import frozen

from rulewright.runtime import Game
from rulewright.runtime.faults import Authorship, SourceMap


@frozen
class Compiled:
    """A Python module, and for each of its lines the file, line, column and rule that it came from."""

    source: str
    lines: dict[int, tuple[str, int, int, str]]
    code: CodeType
    authorship: Authorship

    def source_map(self, name: str, paths: dict[str, str]) -> SourceMap:
        return SourceMap(name, self.lines, paths, self.authorship)

    def as_game(self, name: str, paths: dict[str, str]) -> Game:
        """`paths` says where each file is on this machine, for messages."""
        module, filename = ModuleType(name), self.code.co_filename
        linecache.cache[filename] = (len(self.source), None, self.source.splitlines(keepends=True), filename)
        exec(self.code, vars(module))
        return Game(module.SCHEMA, self.source_map(name, paths))


def code_for(source: str) -> CodeType:
    filename = f"<generated {hashlib.sha256(source.encode()).hexdigest()[:16]}>"
    return compile(source, filename, "exec", dont_inherit=True)
