"""Runs the C compiler. Each unit's object file is cached by its text, and a game's library by its sources."""

import importlib.util
import marshal
import os
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from rulewright import runtime
from rulewright.runtime import UsageError

from .cache import cache_folder, digest, key_for, recall, store
from .project.storage import DISK

# A command to use in place of `zig cc`, with any options.
COMPILER_VARIABLE = "RULEWRIGHT_CC"

_RUNTIME = Path(runtime.__file__).parent / "native" / "c"
_RUNTIME_UNIT = '#include "runtime.c"\n'
# Without contraction, the bots' sums are rounded as Python's are.
_OPTIONS = ("-fPIC", "-fvisibility=hidden", "-ffp-contract=off", "-fno-math-errno", "-fwrapv", "-w")
# Zig would build for this very processor, which another machine that shares the cache may lack.
_ZIG_OPTIONS = ("-mcpu=baseline", "-g0", "-fbracket-depth=4096", "-fno-stack-protector")
_SUFFIX = ".dll" if sys.platform == "win32" else ".so"
_MOST_KEPT = 32
_MOST_AT_ONCE = 4
_LINES_OF_OUTPUT = 15


class Build(NamedTuple):
    path: Path
    manifest: tuple[Any, ...]


def _compiler() -> list[str]:
    if command := os.environ.get(COMPILER_VARIABLE):
        return shlex.split(command, posix=os.name == "posix")
    found = importlib.util.find_spec("ziglang")
    return [str(Path(found.origin).with_name("zig")), "cc", *_ZIG_OPTIONS] if found and found.origin else []


def has_compiler() -> bool:
    return bool(_compiler())


def require_compiler() -> None:
    if not has_compiler():
        raise UsageError(
            'A native build needs a C compiler. In a clone of Rulewright, run: pip install ".[native]"'
        )


def _key(*inputs: str) -> str:
    return key_for("native", os.environ.get(COMPILER_VARIABLE), sys.platform, *inputs)


def _path(game: str) -> Path:
    return cache_folder() / "native" / f"{_key(game)[:24]}{_SUFFIX}"


def recalled(game: str) -> Build | None:
    """`game` is the fingerprint of its sources. A damaged library could crash the process that opens it."""
    with suppress(OSError):
        if stored := recall(_key(game)):
            checksum, manifest = marshal.loads(stored)
            if checksum == digest(_path(game).read_bytes()):
                return Build(_path(game), manifest)
    return None


def build(game: str, units: list[str], manifest: tuple[Any, ...]) -> Build:
    path, level = _path(game), "-O2" if len(units) <= 2 else "-O1"
    try:
        path.parent.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        path.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".", ignore_cleanup_errors=True) as scratch:
            texts = [_RUNTIME_UNIT, *sorted(units, key=len, reverse=True)]
            with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_AT_ONCE)) as pool:
                objects = [*pool.map(partial(_object, Path(scratch)), texts, ["-O3", *[level] * len(units)])]
            _run(Path(scratch), "-O2", "-shared", "-s", *objects, "-o", f"game{_SUFFIX}")
            library = Path(scratch, f"game{_SUFFIX}").read_bytes()
        # Another process may have made it meanwhile, and have it open.
        if found := recalled(game):
            return found
        DISK.write(path, library)
    except OSError as error:
        hint = "Name a folder that can be written in RULEWRIGHT_CACHE."
        raise UsageError(f"A native build is kept in {path.parent}, but: {error}. {hint}") from None
    store(_key(game), marshal.dumps((digest(library), tuple(manifest))))
    with suppress(OSError):
        for stale in sorted(path.parent.glob(f"*{_SUFFIX}"), key=os.path.getmtime)[:-_MOST_KEPT]:
            stale.unlink()
    return Build(path, tuple(manifest))


def _object(scratch: Path, text: str, level: str) -> str:
    key = _key(text, level)
    source, made = scratch / f"{key[:16]}.c", scratch / f"{key[:16]}.o"
    if stored := recall(key):
        made.write_bytes(stored)
    else:
        source.write_text(text, encoding="utf-8")
        _run(scratch, level, *_OPTIONS, "-I", str(_RUNTIME), "-c", source.name, "-o", made.name)
        store(key, made.read_bytes())
    return made.name


def _run(scratch: Path, *arguments: str) -> None:
    command = _compiler()
    # Zig keeps its own copy of each object, which would pile up. Only its libraries are worth keeping.
    kept = scratch.parent / "zig" if "-shared" in arguments else scratch
    try:
        done = subprocess.run(
            [*command, *arguments],
            cwd=scratch,
            env=os.environ | {"ZIG_GLOBAL_CACHE_DIR": str(kept), "ZIG_LOCAL_CACHE_DIR": str(scratch)},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
    except OSError as error:
        raise UsageError(f"The C compiler `{command[0]}` could not be run: {error.strerror}.") from None
    if done.returncode:
        output = "\n".join(done.stdout.splitlines()[-_LINES_OF_OUTPUT:])
        raise UsageError(f"The native build failed. The game still plays without one.\n{output}")
