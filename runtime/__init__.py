"""Plays compiled games. The names exported here are the public interface."""

from collections.abc import Sequence

from .decision import Decision, Option, Options, Outcome
from .errors import RuleFault, UsageError
from .game import Game
from .state import State

__all__ = ["Decision", "Game", "Option", "Outcome", "RuleFault", "State", "UsageError"]

Sequence.register(Options)
