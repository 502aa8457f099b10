"""Why a request is turned down."""

from collections.abc import Iterable

from rulewright.dsl.diagnostics import Diagnostic


class Refused(Exception):
    """The game is as it was. The message is for the players."""

    status = 400

    def __init__(self, message: str, problems: Iterable[Diagnostic] = ()) -> None:
        super().__init__(message)
        self.problems = tuple(problems)


class Stale(Refused):
    status = 409

    def __init__(self) -> None:
        super().__init__("The table had already moved on, so that click was not used.")
