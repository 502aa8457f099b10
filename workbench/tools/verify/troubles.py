"""What `verify` finds."""

from attrs import frozen

from rulewright.runtime import RuleFault
from rulewright.runtime.errors import Runaway


@frozen
class Trouble:
    """With no `file`, `clue` holds words that the line at fault contains."""

    code: str
    message: str
    file: str = ""
    line: int = 0
    clue: tuple[str, ...] = ()
    hint: str = ""

    @property
    def identity(self) -> tuple[object, ...]:
        """The same for one mistake, however play came to it. A loop's count can run out on any line."""
        return (self.code,) if self.code == "loop" else (self.code, self.file, self.line, self.clue)


def trouble_from(fault: RuleFault) -> Trouble:
    code = "loop" if isinstance(fault.__context__, Runaway | RecursionError) else "fault"
    message = f"In {fault.rule}: {fault.message}" if fault.rule else fault.message
    hint = "\n".join(f"It went wrong at {file}:{line}." for file, line, _, _ in fault.within)
    return Trouble(code, message, fault.file, fault.line, hint=hint)


def is_dear(trouble: Trouble) -> bool:
    """Whether play must run all the way to a limit to meet it."""
    return trouble.code == "endless" or (trouble.code == "loop" and "steps" in trouble.message)


def engine_bug(code: str, message: str) -> Trouble:
    return Trouble(
        code, message, hint="This is a bug in Rulewright, not a mistake of yours. Please report it."
    )
