"""Compiles `.rules` files to Python. The names exported here are the public interface."""

from rulewright.dsl.diagnostics import Diagnostic, RulesError

from .loading import load
from .saves import Resumed, SaveError, resume, save

__all__ = ["Diagnostic", "Resumed", "RulesError", "SaveError", "load", "resume", "save"]
