"""Runs Rulewright from a checkout, in a virtual environment (.venv) that it makes on first use.

python3 run.py play dragon-battle    any `rulewright` command
python3 run.py tests                 the test suite; further arguments go to pytest
"""

# So that an old Python gets as far as the message about its age.
from __future__ import annotations

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
INSTALLED = VENV / "rulewright-installed.txt"
# Installing builds it.
FRONT_END = ["frontend/package.json", "frontend/*.mjs", "frontend/public/**/*", "frontend/src/**/*"]
# Each includes those before it.
TARGETS = [".", ".[pdf]", ".[test]"]


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Rulewright needs Python 3.11 or newer; this is {sys.version.split()[0]}.")
    if arguments[:1] == ["tests"]:
        install(".[test]")
        os.chdir(ROOT)
        parallel = ["-n", "auto", "--maxprocesses", "8", "--dist", "loadfile", "--no-loadscope-reorder"]
        return hand_over(["pytest", *parallel, *arguments[1:]])
    is_typeset = arguments[:1] == ["export"] or (
        arguments[:1] == ["print"] and any(each.lower().endswith(".pdf") for each in arguments)
    )
    install(".[pdf]" if is_typeset else ".")
    return hand_over(["rulewright.workbench", *arguments])


def install(target: str) -> None:
    """Does nothing if this was installed before, from this folder, with the same packages and front end."""
    front_end = sorted(path for each in FRONT_END for path in ROOT.glob(each) if path.is_file())
    contents = (path.read_bytes() for path in (ROOT / "pyproject.toml", *front_end))
    digest = hashlib.sha256(b"".join([bytes(ROOT), *contents])).hexdigest()
    stamp = f"{digest} {target}"
    enough = [f"{digest} {each}" for each in TARGETS[TARGETS.index(target) :]]
    if os.path.exists(PYTHON) and INSTALLED.exists() and INSTALLED.read_text("utf-8") in enough:
        return
    print(f"Installing into {VENV}; this happens once.", file=sys.stderr, flush=True)
    pip = [PYTHON, "-m", "pip", "--disable-pip-version-check", "--quiet"]
    if not os.path.exists(PYTHON) or subprocess.run([*pip, "--version"], capture_output=True).returncode:
        step([sys.executable, "-m", "venv", str(VENV)], f"Could not make {VENV}. If it exists, delete it.")
    step([*pip, "install", "--editable", target], "Could not install the packages that Rulewright needs.")
    INSTALLED.write_text(stamp, "utf-8")


def step(command: list[str], failure: str) -> None:
    # Standard input and output belong to the command that follows, which may be part of a pipeline.
    if subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode:
        sys.exit(failure)


def hand_over(module_and_arguments: list[str]) -> int:
    # -P keeps the current folder, which may be a stranger's pack, off the import path.
    command = [PYTHON, "-P", "-m", *module_and_arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # On Windows, exec would give the keyboard back to the shell. Ctrl-C is for the child to handle.
    child = subprocess.Popen(command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    return child.wait()


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"run.py: {error}")
