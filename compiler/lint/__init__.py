"""Warnings: rules that compile, but can hardly be what their author meant."""

from collections.abc import Iterator

from rulewright.dsl.diagnostics import Mistake

from ..analysis.const_eval import ConstEvaluator
from ..stages.wired import Wired
from .actors import absent_actors
from .choices import idle_options
from .endings import missing_endings
from .selectors import empty_selectors
from .stale_comments import stale_comments
from .stale_texts import stale_texts
from .unreached import unreached


def warnings_for(program: Wired, used_by_examples: set[str]) -> Iterator[Mistake]:
    """The program is wired, but not yet optimised. A warning is given only where it is certain."""
    evaluator = ConstEvaluator(program)
    yield from program.cautions
    yield from stale_texts(program)
    yield from stale_comments(program)
    yield from empty_selectors(program.declared, evaluator)
    yield from idle_options(program, evaluator)
    yield from absent_actors(program, evaluator)
    yield from missing_endings(program, evaluator)
    yield from unreached(program, evaluator, used_by_examples)
