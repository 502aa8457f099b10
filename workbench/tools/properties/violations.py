"""The record of a property that does not hold."""

from attrs import frozen

from rulewright.runtime import RuleFault


@frozen
class Violation:
    """With no `file`, `clue` holds words that the line at fault contains."""

    code: str
    message: str
    file: str = ""
    line: int = 0
    clue: tuple[str, ...] = ()
    hint: str = ""
    limit: str = ""

    @property
    def identity(self) -> tuple[object, ...]:
        """The same for one mistake, however play came to it. A loop's count can run out on any line."""
        return (self.code,) if self.code == "loop" else (self.code, self.file, self.line, self.clue)


def violation_from(fault: RuleFault) -> Violation:
    code = "loop" if fault.limit else "fault"
    message = f"In {fault.rule}: {fault.message}" if fault.rule else fault.message
    hint = "\n".join(f"It went wrong at {file}:{line}." for file, line, _, _ in fault.within)
    return Violation(code, message, fault.file, fault.line, hint=hint, limit=fault.limit)


def is_expensive(violation: Violation) -> bool:
    """Whether play must run all the way to a limit to meet it."""
    return violation.code == "endless" or violation.limit == "steps"


def engine_bug(code: str, message: str) -> Violation:
    return Violation(
        code, message, hint="This is a bug in Rulewright, not a mistake of yours. Please report it."
    )
