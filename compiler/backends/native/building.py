"""Runs mypyc. A build is made aside and renamed into place, so that no process ever sees part of one."""

import hashlib
import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

from rulewright import runtime
from rulewright.runtime import UsageError

from .mypyc_source import adapted

_RUNTIME = Path(runtime.__file__).parent
_HOT_MODULES = (
    *("chance", "decision", "game", "meter", "ops", "topology"),
    *("pieces", "sampling", "schema", "secret_tracking", "secretive", "state", "wording"),
)
_SCRIPT = Path(__file__).with_name("mypyc_script.py")
# Past this many characters, the C compiler optimises less, to finish sooner.
_LARGE_MODULE = 100_000
# Callers must be able to catch the public exceptions, whichever copy of the runtime raises them.
_SHARED_ERRORS = "from rulewright.runtime.errors import *\n"
_SEAL = "digest"
_MOST_KEPT = 16
_LINES_OF_OUTPUT = 15


def package_name(source: str) -> str:
    recipe = f"{sysconfig.get_config_var('EXT_SUFFIX')} {_level(source)} {source}".encode() + _runtime_text()
    return f"rulewright_native_{hashlib.sha256(recipe).hexdigest()[:20]}"


def is_whole(folder: Path) -> bool:
    """A damaged library could crash the process that imports it."""
    try:
        return (folder / _SEAL).read_bytes() == _digest_of(folder)
    except OSError:
        return False


def build(source: str, folder: Path) -> None:
    require_tools()
    try:
        folder.parent.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        folder.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(
            dir=folder.parent, prefix=".", ignore_cleanup_errors=True
        ) as scratch:
            draft = Path(scratch, folder.name)
            _compile(source, draft)
            _publish(draft, folder)
    except OSError as error:
        hint = "Name a folder that can be written in RULEWRIGHT_CACHE."
        raise UsageError(f"A native build is kept in {folder.parent}, but: {error}. {hint}") from None
    with suppress(OSError):
        for stale in sorted(folder.parent.glob("rulewright_native_*"), key=os.path.getmtime)[:-_MOST_KEPT]:
            shutil.rmtree(stale, ignore_errors=True)


def require_tools() -> None:
    if not all(map(importlib.util.find_spec, ("mypyc", "setuptools"))):
        raise UsageError('A native build needs mypy. In a clone of Rulewright, run: pip install ".[native]"')
    # On Windows only setuptools can find the compiler, and it says what to install.
    command = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "")
    if sys.platform != "win32" and command and not shutil.which(command[0]):
        hint = "Install gcc or clang, or do without: the game plays the same, only more slowly."
        raise UsageError(f"A native build needs a C compiler, and there is no `{command[0]}` here. {hint}")
    if not Path(sysconfig.get_path("include"), "Python.h").is_file():
        raise UsageError("A native build needs Python's C headers, often in a package called python3-dev.")


def _compile(source: str, package: Path) -> None:
    shutil.copytree(_RUNTIME, package / "runtime", ignore=shutil.ignore_patterns("__pycache__"))
    (package / "__init__.py").touch()
    (package / "game.py").write_text(adapted(source), encoding="utf-8")
    files = [f"{package.name}/{name}.py" for name in ("game", *(f"runtime/{hot}" for hot in _HOT_MODULES))]
    done = subprocess.run(
        [sys.executable, "-P", str(_SCRIPT), package.name, _level(source), *files],
        cwd=package.parent,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        output = "\n".join(done.stdout.splitlines()[-_LINES_OF_OUTPUT:])
        raise UsageError(f"The native build failed. The game still plays without one.\n{output}")
    (package / "runtime" / "errors.py").write_text(_SHARED_ERRORS, encoding="utf-8")
    (package / _SEAL).write_bytes(_digest_of(package))


def _publish(draft: Path, folder: Path) -> None:
    """If another process has finished the same build meanwhile, that one stays."""
    if folder.exists() and not is_whole(folder):
        with suppress(FileNotFoundError):
            folder.rename(draft.with_name("damaged"))
    try:
        draft.rename(folder)
    except OSError:
        if not is_whole(folder):
            raise


def _digest_of(package: Path) -> bytes:
    files = sorted(path for path in package.rglob("*") if path.suffix in (".py", ".so", ".pyd"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest().encode()


def _level(source: str) -> str:
    """mypyc's own variable overrides it."""
    return os.environ.get("MYPYC_OPT_LEVEL", "1" if len(source) > _LARGE_MODULE else "2")


@cache
def _runtime_text() -> bytes:
    files = (path for folder in (_SCRIPT.parent, _RUNTIME) for path in sorted(folder.iterdir()))
    return b"".join(path.read_bytes() for path in files if path.suffix in (".py", ".h"))
