"""The builder's changes to a file. Each gives the new file, and leaves comments and layout as they were."""

from attrs import frozen

from rulewright.dsl import edits
from rulewright.dsl.parser import syntax_tree
from rulewright.dsl.printing import block
from rulewright.dsl.source import Source
from rulewright.dsl.text_edits import TextEdit, append, applied, splice
from rulewright.dsl.tree import Line

from .outline import STUBS, Address, Sort, head_of, is_stub, line_at, root_of


@frozen
class Choice:
    """A line's words up to its colon. `body` is "keep", "none", "wrap" (the old line) or a stub's sort.

    `under` has the words of the lines that it brings with it to say who does it, the outermost first.
    """

    head: str
    body: str = "keep"
    under: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        """As a new line."""
        text = self.head if self.body in ("keep", "none") else block(self.head, STUBS[Sort(self.body)])
        for opening in reversed(self.under):
            text = block(opening, text)
        return text


def inserted(source: Source, address: Address, text: str) -> Source:
    """The new line gets that address. If the block holds only a stub, it takes the stub's place."""
    source, parent = _unfolded(source, address[:-1])
    if address[-1] < len(parent.block):
        source = applied(source, edits.insert_before(parent.block[address[-1]], text))
    else:
        source = applied(source, edits.add_line(parent if address[:-1] else source, text))
    lines = line_at(root_of(source), address[:-1]).block
    if len(parent.block) == 1 and is_stub(parent.block[0]):
        source = applied(source, edits.remove_line(lines[not address[-1]]))
    return source


def set_apart(source: Source, address: Address) -> Source:
    """With a blank line above."""
    start = syntax_tree(source).start(line_at(root_of(source), address))
    return applied(source, splice(source, start, start, "\n"))


def given_a_value(source: Source, address: Address, value: str) -> Source:
    """On the same line as its colon."""
    colon = syntax_tree(source).colon(line_at(root_of(source), address))
    return applied(source, append(colon, f" {value}"))


def removed(source: Source, address: Address, count: int = 1, stub: Sort | None = None) -> Source:
    """With a `stub`, a block that would be left empty gets one of that sort."""
    parent = line_at(root_of(source), address[:-1])
    if stub and len(parent.block) == count:
        source, parent = _unfolded(source, address[:-1])
        source = applied(source, edits.add_line(parent, STUBS[stub]))
    for _ in range(count):
        source = applied(source, edits.remove_line(line_at(root_of(source), address)))
    return source


def moved(source: Source, origin: Address, count: int, goal: Address, stub: Sort | None) -> Source:
    """`goal` is where the lines are put in, before they are taken out."""
    source, parent = _unfolded(source, origin[:-1])
    text = "\n".join(map(edits.with_its_comments, parent.block[origin[-1] : origin[-1] + count]))
    depth = len(goal) - 1
    is_above = goal[:depth] == origin[:depth] and len(origin) > depth and goal[depth] <= origin[depth]
    if is_above:
        origin = (*origin[:depth], origin[depth] + count, *origin[depth + 1 :])
    return removed(inserted(source, goal, text), origin, count, stub)


def chosen(source: Source, address: Address, choice: Choice) -> Source:
    """In place of the line that is there."""
    line = line_at(root_of(source), address)
    if not choice.under and (choice.body == "keep" or (choice.body == "none" and not line.opens)):
        return applied(source, _reworded(line, choice.head))
    source, parent = _unfolded(source, address[:-1])
    line = parent.block[address[-1]]
    if choice.body == "wrap":
        text = block(choice.head, edits.with_its_comments(line))
    else:
        comments = [
            each for each in edits.with_its_comments(line).split("\n") if each.lstrip().startswith("#")
        ]
        text = "\n".join([*(each.strip() for each in comments), choice.text])
    source = applied(source, edits.insert_before(line, text))
    return removed(source, (*address[:-1], address[-1] + 1))


def _reworded(line: Line, head: str) -> list[TextEdit]:
    span = head_of(line)
    return splice(span.source, span.start, span.end, head) if line.broken else edits.rewrite(span, head)


def _unfolded(source: Source, address: Address) -> tuple[Source, Line]:
    """With each line down to that one's block on a line of its own."""
    for depth in range(1, len(address) + 1):
        source = applied(source, edits.unfold(line_at(root_of(source), address[:depth])))
    return source, line_at(root_of(source), address)
