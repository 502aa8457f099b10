"""Rules that compile, but can hardly be what their author meant."""

from collections.abc import Iterator

from rulewright.dsl.diagnostics import Mistake

from ..analysis.const_eval import Foresight
from ..stages.wired import Wired
from .actors import absent_actors
from .choices import idle_options
from .endings import missing_endings
from .selectors import empty_selectors
from .unreached import unreached


def warnings_for(program: Wired, used_by_examples: set[str]) -> Iterator[Mistake]:
    """The program is wired, but not yet optimised. A warning is given only where it is certain."""
    foresight = Foresight(program)
    yield from program.cautions
    yield from empty_selectors(program, foresight)
    yield from idle_options(program, foresight)
    yield from absent_actors(program, foresight)
    yield from missing_endings(program, foresight)
    yield from unreached(program, foresight, used_by_examples)
