"""The compiler's result, and how it becomes a game."""

import __future__

import hashlib
import linecache
import re
import weakref
from collections import Counter
from functools import lru_cache
from types import CodeType, ModuleType

from attrs import frozen

from rulewright.runtime import Game
from rulewright.runtime.faults import Authorship, SourceMap

from ..memo import memoised

_SHORT, _MOST_SHARED = 6_000, 2_500
_BEFORE_A_TABLE = re.compile(r"\n(?=[A-Z]\w*: Final(?:\[| = Schema))|\n(?<=\n\n)(?=[A-Z])")
_loaded = Counter[str]()


@frozen
class Compiled:
    """A Python module, and for each of its lines the file, line, column and rule that it came from."""

    source: str
    lines: dict[int, tuple[str, int, int, str]]
    # Its top-level definitions, to be run in order.
    code: tuple[CodeType, ...]
    authorship: Authorship

    def source_map(self, name: str, paths: dict[str, str]) -> SourceMap:
        return SourceMap(name, self.lines, paths, self.authorship)

    def as_game(self, name: str, paths: dict[str, str]) -> Game:
        """`paths` says where each file is on this machine, for messages."""
        return Game(self.as_module(name).SCHEMA, self.source_map(name, paths))

    def as_module(self, name: str) -> ModuleType:
        module, filename = ModuleType(name), self.code[0].co_filename
        linecache.cache[filename] = (len(self.source), None, self.source.splitlines(keepends=True), filename)
        for piece in self.code:
            exec(piece, vars(module))
        _loaded[filename] += 1
        weakref.finalize(module.Position, _unloaded, filename).atexit = False
        return module


def _unloaded(filename: str) -> None:
    """Tracebacks need a module's text only while some game runs it. A server makes one for each edit."""
    _loaded[filename] -= 1
    if not _loaded[filename]:
        del _loaded[filename]
        linecache.cache.pop(filename, None)


def code_for(source: str) -> tuple[CodeType, ...]:
    """Each definition or table is compiled alone, so that few are after an edit."""
    filename = f"<generated {hashlib.sha256(source.encode()).hexdigest()[:16]}>"
    compiled, pieces, lines = memoised(_compiled), [], 0
    for text in (piece for part in source.split("\n\n\n") for piece in _BEFORE_A_TABLE.split(part + "\n\n")):
        try:
            pieces.append(_placed(compiled(text), filename, lines))
        except SyntaxError as error:
            error.lineno = (error.lineno or 0) + lines
            raise
        lines += text.count("\n") + 1
    return tuple(pieces)


def _compiled(text: str) -> CodeType:
    return _compiled_lately(text) if len(text) < _SHORT else _compiled_afresh(text)


@lru_cache(maxsize=_MOST_SHARED)
def _compiled_lately(text: str) -> CodeType:
    """Things go by their names, so most text is the same after they are renumbered, or with another pack."""
    return _compiled_afresh(text)


def _compiled_afresh(text: str) -> CodeType:
    # If annotations were evaluated, the caches of `typing` would keep dozens of old modules alive.
    code: CodeType = compile(text, "<generated>", "exec", __future__.annotations.compiler_flag, True)
    return code


def _placed(code: CodeType, filename: str, lines_above: int) -> CodeType:
    held = [
        _placed(each, filename, lines_above) if type(each) is CodeType else each for each in code.co_consts
    ]
    first = code.co_firstlineno + lines_above
    return code.replace(co_filename=filename, co_firstlineno=first, co_consts=tuple(held))
