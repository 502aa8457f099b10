"""Examples answer choices by label, and a label may have a thing's name in it."""

import re
from collections.abc import Iterator

from rulewright.compiler.model import Program
from rulewright.dsl.tree import Item, Line, flatten


def labels_with(program: Program, name: str) -> Iterator[tuple[str, Item]]:
    """Each with the name of its example."""
    pattern = whole_words(name)
    lines = {line.span: line for decl in program.pending.examples for line in decl.line.walk()}
    for example in program.examples:
        for step in example.steps:
            said = (
                (item for item in lines[step.span].run[1:] if item.text in step.labels) if step.labels else ()
            )
            yield from ((example.name, item) for item in said if pattern.search(item.text))


def relabelled(program: Program, old: str, new: str) -> Iterator[tuple[Item, str]]:
    """The name stays where it is part of a longer name, or of an option's own wording."""
    pattern = whole_words(old)
    decls = (decl for unit in program.units for decl in (unit.header, *unit.declarations))
    lines = (line for decl in decls if not decl.line.starts("example") for line in decl.line.walk())
    texts = [*program.names, *(piece for line in lines for piece in _wordings(line))]
    longer = [whole_words(text) for text in texts if pattern.search(text) and not pattern.fullmatch(text)]
    for _, item in labels_with(program, old):
        kept = [found.span() for each in longer for found in each.finditer(item.text)]
        label = item.text
        for found in reversed(list(pattern.finditer(item.text))):
            if not any(start <= found.start() < end for start, end in kept):
                label = label[: found.start()] + new + label[found.end() :]
        if label != item.text:
            yield item, label


def _wordings(line: Line) -> Iterator[str]:
    run = list(flatten(line.run))
    for before, item in zip(run, run[1:], strict=False):
        if item.sort == "text" and before.key in ("option", "may", "as", "or"):
            yield from (piece.strip() for piece in re.split(r"\{[^{}]*\}", item.text))


def whole_words(text: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){re.escape(text)}(?!\w)", re.IGNORECASE)
