"""Compiles `.rules` files to Python. The names exported here are the public interface."""

from rulewright.dsl.diagnostics import Diagnostic, RulesError

from .loading import load

__all__ = ["Diagnostic", "RulesError", "load"]
