"""An answer to "Why?"."""

import re

from attrs import frozen

from rulewright.runtime.english import capital
from rulewright.runtime.tracing import Line


@frozen
class Explanation:
    """`text` is for a player. `sources` are the lines of the rules behind it, nearest first."""

    text: str
    sources: tuple[Line, ...] = ()
    details: tuple["Explanation", ...] = ()

    def sentences(self) -> list[str]:
        return [self.text, *(each for detail in self.details for each in detail.sentences())]


def sentence(clause: str) -> str:
    """The name of a space, such as b2, keeps its small letter."""
    return (clause if re.match(r"[a-z]{1,2}[0-9]", clause) else capital(clause)) + "." * (
        not clause.rstrip("”").endswith((".", "?", "!"))
    )
