"""What happens when a native build can't be made."""

import sys

import pytest

from rulewright.compiler import load
from rulewright.compiler.toolchain import COMPILER_VARIABLE
from rulewright.runtime import UsageError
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
