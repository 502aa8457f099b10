"""Writes a game's Python module and its source map."""

import json
import keyword
import re
import sys
from pathlib import Path

from rulewright.compiler.api.files import Sources
from rulewright.compiler.api.games import compile_cached, has_native_build, native_build, require_compiler

from ..text.console import report
from .format_python import format_module, remap_lines
from .outputs import Destination, Output


def module_name(game_name: str) -> str:
    """A name that Python can import: `connect-four` becomes `connect_four`."""
    name = re.sub(r"\W+", "_", game_name).strip("_")
    return name if name.isidentifier() and not keyword.iskeyword(name) else f"game_{name}"


def build_game(sources: Sources, folder: Path) -> list[Output]:
    """Compiles before it touches the folder, so that a mistake in the rules leaves the old output whole."""
    compiled = compile_cached(sources)
    module, text = _module_path(sources, folder), format_module(compiled.source)
    lines = {
        number: {"file": file, "line": line, "column": column, "rule": rule}
        for number, (file, line, column, rule) in remap_lines(compiled.lines, compiled.source, text).items()
    }
    source_map = json.dumps({"module": module.name, "lines": lines}) + "\n"
    remedy = "Move it, or name another folder with --out."
    module_file = Destination(
        module, "build", remedy, '"""', ", compiled by Rulewright. Edit the .rules files"
    )
    map_opening = f'{{"module": {json.dumps(module.name)}, "lines": '
    map_file = Destination(module.with_suffix(".map.json"), "build", remedy, map_opening)
    module_file.require_free()
    folder.mkdir(parents=True, exist_ok=True)
    # The module goes last, so that it is never replaced by a build that then fails.
    written_map = _update(map_file, source_map)
    return [_update(module_file, text), written_map]


def build_native(sources: Sources) -> Output:
    """Makes sure that the cache has a native build, and says so first if that will take time."""
    status = "unchanged" if has_native_build(sources) else "written"
    if status == "written":
        require_compiler()
        report("Making a native build. This is done once, and takes some seconds.", sys.stderr)
    return Output(str(native_build(sources).path), status)


def compare_build(sources: Sources, folder: Path) -> list[Output]:
    """Looks only at the module: source maps are kept out of version control."""
    module, text = _module_path(sources, folder), format_module(compile_cached(sources).source)
    return [Output(str(module), "unchanged" if _holds(module, text) else "stale")]


def _module_path(sources: Sources, folder: Path) -> Path:
    return folder / f"{module_name(sources.game.name)}.py"


def _update(file: Destination, text: str) -> Output:
    if _holds(file.path, text):
        return Output(str(file.path), "unchanged")
    file.write(text)
    return Output(str(file.path), "written")


def _holds(path: Path, text: str) -> bool:
    # Git on Windows may have changed the line ends.
    return path.is_file() and path.read_bytes().replace(b"\r\n", b"\n") == text.encode()
