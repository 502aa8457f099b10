"""Exceptions."""


class UsageError(ValueError):
    """A call asked for something that the game doesn't have: a scenario, a seat, an option."""


class RuleFault(Exception):
    """A rule could not be carried out. The game is back at its last decision.

    `limit` is "steps" or "nesting" if rules ran away. `things` names those that it is about.
    """

    def __init__(
        self,
        message: str,
        file: str = "",
        line: int = 0,
        column: int = 0,
        rule: str = "",
        *,
        limit: str = "",
        things: tuple[str, ...] = (),
    ) -> None:
        super().__init__(message, file, line, column, rule)
        self.message = message
        self.file = file
        self.line = line
        self.column = column
        self.rule = rule
        self.limit = limit
        self.things = things
        # If the line is a pack's, and went wrong in the game's rules: their file, line, column and rule.
        self.within: list[tuple[str, int, int, str]] = []

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}:{self.column}: " if self.file else ""
        inner = "".join(f" It went wrong at {file}:{line}:{column}." for file, line, column, _ in self.within)
        return f"{place}{f'in {self.rule}: ' if self.rule else ''}{self.message}{inner}"


class Runaway(RuleFault):
    """Rules that set each other off without end."""


class Ending(Exception):
    """Unwinds to the actions that `end` has named. Its one argument has a bit for each."""
