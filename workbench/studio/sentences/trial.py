"""Tries lines in their place in a section, by having the compiler read it."""

import re
from collections.abc import Callable, Iterator
from itertools import islice

from attrs import evolve, frozen

from rulewright.compiler.api.rules import Analysis, Scope
from rulewright.dsl.text_edits import EditError
from rulewright.dsl.tree import Line, split

from .editing import Choice
from .filling import Filled
from .forms import Form
from .nodes import LineReader, Node
from .outline import (
    DRAFT,
    GONE,
    Address,
    Sort,
    drafted,
    inner_sort,
    line_at,
    with_lines,
)
from .phrasebook import Phrasebook
from .sections import Section
from .usage import Context, line_context

_FILLINGS_TRIED = 4
# Lines that are read only to learn which names are known at a point.
_PROBES = {
    Sort.EFFECT: "let probe be 1",
    Sort.CLAUSE: "before scenario: let probe be 1",
    Sort.MODIFIER: "add 1",
    Sort.MENU: "if yes: let probe be 1",
    Sort.VALUE: "yes",
}


@frozen
class Offer:
    """`line` is the whole line that it makes, as `read`; `node` is the part of that which is new.

    `under` has the lines that it brings with it, of which `line` is then the first.
    """

    choice: Choice
    form: Form
    line: Line
    node: Node
    read: Analysis
    sort: Sort
    under: tuple[Node, ...] = ()


@frozen
class Attempt:
    """With a `path`, the text must be read as the gap there."""

    choice: Choice
    path: tuple[int, ...] = ()
    text: str = ""


class Trial:
    def __init__(self, book: Phrasebook, section: Section, root: Line) -> None:
        self._book, self._section, self._root = book, section, root

        self._read = section.rehearsed(book.strict_rehearsal, root)
        # The choices that were refused only because whoever is acting can't do them.
        self.lacking_an_actor: set[Choice] = set()
        self._reader = LineReader(self._read)

    def sort_at(self, address: Address) -> Sort:
        """That of the block which the line is in, or would be in."""
        sort: Sort | None = self._section.sort(self._root)
        for depth in range(len(self._section.address) + (not self._section.is_bare), len(address)):
            sort = inner_sort(line_at(self._root, address[:depth]), sort) if sort else None
        if sort is None:
            raise EditError(GONE)
        return sort

    def node_at(self, address: Address) -> Node:
        return self._reader.node(line_at(self._root, address), self.sort_at(address), self._section.gives)

    def context_at(self, address: Address) -> Context:
        is_inner = len(address) > len(self._section.address) + (not self._section.is_bare)
        return line_context(
            self._section, self.sort_at(address), self.node_at(address[:-1]).form if is_inner else ""
        )

    def scope_at(self, address: Address) -> Scope:
        probe = drafted(_PROBES[self.sort_at(address)])
        assert probe is not None
        return self._scope_of(with_lines(self._root, address, (probe,)))

    def scope_in(self, address: Address) -> Scope:
        """That of a line's conditions, which know the names of its pattern."""
        line = line_at(self._root, address)
        probe = drafted("probe, if yes")
        assert probe is not None
        if self.sort_at(address) is not Sort.CLAUSE:
            return self.scope_at(address)
        return self._scope_of(
            with_lines(self._root, address, (evolve(line, run=split(line.run)[0] + probe.run[1:]),))
        )

    def offers(
        self,
        address: Address,
        forms: list[Form],
        instances: Callable[[Form], Iterator[Filled]],
        attempts: Callable[[Form, Filled], Iterator[Attempt]],
    ) -> Iterator[Offer | None]:
        tried: dict[Choice, Offer | None] = {}
        for form in forms:
            offer, fillings = None, islice(instances(form), _FILLINGS_TRIED)
            for attempt in (each for filled in fillings for each in attempts(form, filled)):
                if tried.get(attempt.choice):
                    break
                if attempt.choice not in tried:
                    offer = tried[attempt.choice] = self._tried(address, form, attempt)
                if offer:
                    break
            yield offer

    def _tried(self, address: Address, form: Form, attempt: Attempt) -> Offer | None:
        choice, sort = attempt.choice, self.sort_at(address)
        line = drafted(choice.head if choice.body in ("keep", "wrap") else choice.text)
        if line is None:
            return None
        if choice.body in ("keep", "wrap"):
            old = line_at(self._root, address)
            is_kept = choice.body == "keep"
            line = evolve(line, opens=old.opens or not is_kept, block=old.block if is_kept else (old,))
        read = self._section.rehearsed(self._book.strict_rehearsal, with_lines(self._root, address, (line,)))
        drafts = {each.code for each in read.report.mistakes if each.span.source.path == DRAFT}
        if drafts == {"no-actor"}:
            self.lacking_an_actor.add(choice)
        if drafts or _faults(read) > _faults(self._read):
            return None
        lines = [*islice(line.walk(), len(choice.under) + 1)]
        *under, top = (LineReader(read).node(each, sort, self._section.gives) for each in lines)
        node = top.at(attempt.path)
        is_as_meant = node and (not attempt.text or node.span.text == re.sub("(?i)^the ", "", attempt.text))
        return Offer(choice, form, line, node, read, sort, tuple(under)) if node and is_as_meant else None

    def _scope_of(self, root: Line) -> Scope:
        scopes = self._section.rehearsed(self._book.rehearsal, root).lexicon.scopes
        found = next((scope for span, scope in scopes if span.source.path == DRAFT), None)
        if found is None:
            raise EditError("Mend the line above first.")
        return found


def _faults(read: Analysis) -> int:
    return read.report.abandoned + len({(each.code, each.span) for each in read.report.mistakes})
