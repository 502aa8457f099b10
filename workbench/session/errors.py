"""The error for a request that a session can't carry out."""

from collections.abc import Iterable

from rulewright.dsl.diagnostics import Diagnostic


class Refused(Exception):
    """The game is as it was. The message is for the players."""

    def __init__(self, message: str, problems: Iterable[Diagnostic] = ()) -> None:
        super().__init__(message)
        self.problems = tuple(problems)
