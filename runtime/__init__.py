"""Plays compiled games. The names exported here are the public interface."""

from .decision import Decision, Option, Outcome
from .errors import RuleFault, UsageError
from .game import Game
from .state import State

__all__ = ["Decision", "Game", "Option", "Outcome", "RuleFault", "State", "UsageError"]
