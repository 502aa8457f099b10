"""What gets installed, and the launcher."""

import importlib.util
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["setuptools"]
FOLDERS = [ROOT / folder for folder in SETTINGS["package-dir"].values()]


def package_of(folder):
    return ".".join(["rulewright", *folder.relative_to(ROOT).parts])


def test_every_package_is_listed():
    found = {package_of(module.parent) for folder in FOLDERS for module in folder.rglob("*.py")}
    assert found == set(SETTINGS["packages"])


def test_compiled_games_are_not_installed():
    assert (ROOT / "generated/pig.py").is_file()
    assert sorted(folder.name for folder in FOLDERS) == ["compiler", "dsl", "games", "runtime", "workbench"]


def test_every_data_file_is_listed():
    listed = {
        path
        for package, patterns in SETTINGS["package-data"].items()
        for pattern in patterns
        for path in ROOT.joinpath(*package.split(".")[1:]).glob(pattern)
    }
    needed = (".rules", ".csv", ".lark", ".j2", ".typed", ".html", ".css", ".js", ".svg", ".typ")
    assert {path for folder in FOLDERS for path in folder.rglob("*") if path.suffix in needed} <= listed


@pytest.fixture
def launcher(tmp_path, monkeypatch):
    """A copy of run.py in an empty checkout, which records what it would install and run."""
    (tmp_path / "run.py").write_bytes((ROOT / "run.py").read_bytes())
    (tmp_path / "pyproject.toml").write_text("one", encoding="utf-8")
    spec = importlib.util.spec_from_file_location("run", tmp_path / "run.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.installed, module.ran, module.offline = [], [], False

    def pretend(command, **_):
        if "venv" in command:
            Path(module.PYTHON).parent.mkdir(parents=True)
            Path(module.PYTHON).touch()
        if "install" in command:
            module.installed.append(command[-1])
        return subprocess.CompletedProcess(command, int(module.offline and "install" in command))

    monkeypatch.setattr(subprocess, "run", pretend)
    monkeypatch.setattr(module, "hand_over", module.ran.append)
    monkeypatch.chdir(tmp_path)
    return module


def test_the_launcher_installs_only_when_it_must(launcher, tmp_path):
    for arguments in (["play", "pig"], ["check", "pig"], ["tests"], ["tests", "-x"], ["play", "pig"]):
        launcher.main(arguments)
    assert launcher.installed == [".", ".[test]"]
    assert launcher.ran[0] == ["rulewright.workbench", "play", "pig"]
    assert (launcher.ran[3][0], launcher.ran[3][-1]) == ("pytest", "-x")
    (tmp_path / "pyproject.toml").write_text("two", encoding="utf-8")
    launcher.main(["play", "pig"])
    assert launcher.installed == [".", ".[test]", "."]


def test_the_launcher_installs_typst_for_a_pdf_or_an_export(launcher):
    for command in ("print pig", "print pig --out=kit.PDF", "export pig", "play pig", "tests", "export pig"):
        launcher.main(command.split())
    assert launcher.installed == [".", ".[pdf]", ".[test]"]


def test_the_launcher_tries_again_after_a_failed_install(launcher):
    launcher.offline = True
    with pytest.raises(SystemExit, match="Could not install"):
        launcher.main(["play", "pig"])
    assert launcher.ran == []
    launcher.offline = False
    launcher.main(["play", "pig"])
    assert (len(launcher.installed), len(launcher.ran)) == (2, 1)


def test_the_launcher_refuses_an_old_python(launcher, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="3.11 or newer"):
        patch.setattr(sys, "version_info", (3, 10, 12))
        launcher.main(["tests"])
