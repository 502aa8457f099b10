"""What is said when a native build can't be made. `check_builds.py` tests the builds themselves."""

import importlib.util
import sys

import pytest

from rulewright.compiler import load
from rulewright.runtime import UsageError


def test_without_mypy_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "mypyc", None)
    with pytest.raises(UsageError, match=r"\.\[native\]"):
        load("tic-tac-toe", native=True)


@pytest.mark.skipif(sys.platform == "win32", reason="there setuptools looks for the compiler")
def test_without_a_c_compiler_that_is_said(monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: True)
    monkeypatch.setenv("CC", "no-such-compiler -O2")
    with pytest.raises(UsageError, match="C compiler, and there is no `no-such-compiler`"):
        load("tic-tac-toe", native=True)
