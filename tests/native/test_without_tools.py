"""What can be tested with no C compiler."""

import re
import sys
from pathlib import Path

import pytest

from rulewright.compiler import load
from rulewright.compiler.toolchain import COMPILER_VARIABLE
from rulewright.runtime import UsageError, limits, native
from rulewright.workbench.tools.playtest import going_native
from rulewright.workbench.tools.playtest.plan import Plan
from rulewright.workbench.tools.playtest.runner import versions_of
from rulewright.workbench.tools.playtest.worker import play_batch


def test_without_zig_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "ziglang", None)
    monkeypatch.setenv(COMPILER_VARIABLE, "")
    with pytest.raises(UsageError, match=r"\.\[native\]"):
        load("tic-tac-toe", native=True)


def test_a_compiler_that_is_not_there_is_named(monkeypatch):
    monkeypatch.setenv(COMPILER_VARIABLE, "no-such-compiler -O2")
    with pytest.raises(UsageError, match="`no-such-compiler` could not be run"):
        load("tic-tac-toe", native=True)


def test_a_playtest_and_its_workers_do_without(monkeypatch):
    monkeypatch.setenv(COMPILER_VARIABLE, "no-such-compiler")
    plan = Plan(versions_of("pig", [], [], None, 1), ("Pig",), (2,), (), "random", 1, 3, native=True)
    assert not going_native.built_for(plan).native
    assert play_batch(plan, range(3)).games == 3


@pytest.mark.parametrize(("games", "pays"), [(1, False), (10**7, True)])
def test_only_a_long_playtest_is_worth_a_build(monkeypatch, games, pays):
    monkeypatch.setenv(COMPILER_VARIABLE, "no-such-compiler")
    monkeypatch.setattr(going_native, "build_native", lambda sources: None)
    plan = Plan(versions_of("pig", [], [], None, 1), ("Pig",), (2,), (), "random", 1, games)
    assert going_native.native_if_it_pays(plan, jobs=1).native == pays


def test_the_limits_in_c_are_pythons():
    header = (Path(native.__file__).parent / "c" / "rules.h").read_text("utf-8")
    most = {name: int(number) for name, number in re.findall(r"#define MOST_(\w+) (\d+)", header)}
    assert most.pop("STEPS") <= limits.STEPS / 2 and most.pop("NESTED") < limits.NESTED_EVENTS
    assert most == {name: getattr(limits, name) for name in ("NUMBER", "LIST", "DICE", "OPTIONS")}
