"""Finds lines by their place in a file's outline, which lasts through a change of layout."""

from enum import Enum
from functools import lru_cache

from attrs import evolve

from rulewright.dsl.parser import syntax_tree
from rulewright.dsl.source import Source, Span, start_of
from rulewright.dsl.text_edits import EditError
from rulewright.dsl.tree import Line, keys_of, split

# A line's position in each block around it, from the top of the file.
Address = tuple[int, ...]

# The name of the file that a line on trial is in.
DRAFT = "<draft>"
GONE = "That line is no longer there."
_NOTHING_YET = 'say "Nothing happens yet"'


class Sort(Enum):
    """What the lines of a block are."""

    EFFECT = "effect"
    CLAUSE = "clause"
    MODIFIER = "modifier"
    MENU = "menu"
    VALUE = "value"


# No block may be empty. These stand in one that has no lines yet, and the builder doesn't show them.
STUBS = {
    Sort.EFFECT: _NOTHING_YET,
    Sort.CLAUSE: f"before scenario: {_NOTHING_YET}",
    Sort.MENU: f'option "Nothing yet": {_NOTHING_YET}',
    Sort.MODIFIER: "set it to (it)",
}


def root_of(source: Source) -> Line:
    """The whole file, as the block of one line."""
    return Line((), start_of(source), True, syntax_tree(source).lines)


def line_at(root: Line, address: Address) -> Line:
    for at in address:
        if not 0 <= at < len(root.block):
            raise EditError(GONE)
        root = root.block[at]
    return root


def with_lines(root: Line, address: Address, lines: tuple[Line, ...]) -> Line:
    """`lines` take the place of the one at the address, or go at the end if it is just past that."""
    at, *deeper = address
    inner = (with_lines(root.block[at], tuple(deeper), lines),) if deeper else lines
    return evolve(root, block=(*root.block[:at], *inner, *root.block[at + 1 :]))


@lru_cache(maxsize=4_000)
def drafted(text: str) -> Line | None:
    """The line that the text makes, if it is well formed."""
    tree = syntax_tree(Source(DRAFT, DRAFT, text))
    return tree.lines[0] if len(tree.lines) == 1 and not tree.mistakes else None


def is_stub(line: Line) -> bool:
    return ": ".join(each.span.text for each in line.walk()) in STUBS.values()


def inner_sort(line: Line, sort: Sort) -> Sort | None:
    """That of the block under a line, which stands in a block of this sort."""
    if not line.opens or line.broken:
        return None
    if sort is Sort.CLAUSE:
        return Sort.MODIFIER if line.starts("change") else Sort.EFFECT
    if sort is Sort.MENU:
        return Sort.EFFECT if line.starts("option") or line.starts("offer") else Sort.MENU
    if line.starts("until"):
        return Sort.CLAUSE
    return Sort.MENU if keys_of(split(line.run)[0][-1:]) in ("choose", "chooses") else Sort.EFFECT


def is_sequel(line: Line) -> bool:
    """Whether it belongs to the line above."""
    return line.starts("otherwise") or line.starts("if you do")


def group_at(block: tuple[Line, ...], at: int) -> range:
    """The line with those that belong to it: an `if` and its `otherwise`."""
    start, end = at, at + 1
    while start and is_sequel(block[start]):
        start -= 1
    while end < len(block) and is_sequel(block[end]):
        end += 1
    return range(start, end)


def head_of(line: Line) -> Span:
    """Its words up to any colon, with a "the" at either end."""
    return syntax_tree(line.span.source).written(line.span)
