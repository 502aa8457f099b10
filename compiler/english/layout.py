"""Lays steps out as lines of text: one sentence where that is clear, or else an indented list."""

from collections.abc import Callable, Iterator

from attrs import field, frozen

from rulewright.dsl.tree import Line

from .expressions import Renderer
from .grammar import (
    Part,
    Words,
    words,
)
from .realiser import realised, sentence

_LONGEST_RUN_ON = 100


@frozen
class Text:
    """`style` is "rule" for words made from the rules, "note" for an author's, or "flavour"."""

    words: str
    depth: int = 0
    label: str = ""
    style: str = "rule"
    stand_in: bool = field(default=False, eq=False)


@frozen
class Step:
    """`joint` is what joins it to its steps when they all fit on one line."""

    part: Part
    steps: tuple["Step", ...] = ()
    joint: str = ":"
    is_menu: bool = False


# Renders a block. It is passed in, since blocks, choices and clauses hold one another.
StepsOf = Callable[[Renderer, tuple[Line, ...]], tuple[Step, ...]]


def laid_out(steps: tuple[Step, ...], depth: int) -> Iterator[Text]:
    for step in steps:
        whole = _run_on(step)
        yield Text(sentence(whole) if whole else sentence(step.part, ":"), depth)
        if not whole:
            yield from laid_out(step.steps, depth + 1)


def _run_on(step: Step) -> Part | None:
    """The step as one sentence, if that leaves no doubt about what depends on what."""
    if not step.steps:
        return step.part
    if any(each.steps for each in step.steps) or (step.is_menu and len(step.steps) > 1):
        return None
    if len(step.steps) > 2 and step.joint in (", and", "; then"):
        return None
    inner = words(*(part for each in step.steps for part in (", then", each.part)))
    inner = Words(inner.parts[1:])
    if realised(step.part).casefold() == f"“{realised(inner).casefold()}”":
        # An option's label that only repeats what it does.
        return inner
    is_short = len(step.steps) == 1 or len(realised(inner)) < _LONGEST_RUN_ON
    return words(step.part, step.joint, inner) if is_short else None
