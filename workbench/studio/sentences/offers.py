"""What can be written at one point of a section. The compiler has read each offer there without a mistake."""

import re
from collections.abc import Callable, Iterator
from itertools import islice

from attrs import evolve, frozen

from rulewright.compiler.api.rules import Analysis, Level, Scope, types
from rulewright.dsl.parser import as_name, quoted
from rulewright.dsl.source import Span
from rulewright.dsl.text_edits import EditError
from rulewright.dsl.tree import Line, flatten, split

from .editing import Choice
from .filling import JOINS, Filled, Filler, Surroundings
from .forms import NAME, Form, Gap, word_form
from .nodes import LineReader, Node, Want
from .outline import (
    DRAFT,
    GONE,
    Address,
    Sort,
    drafted,
    group_at,
    head_of,
    inner_sort,
    is_stub,
    line_at,
    with_lines,
)
from .phrasebook import Phrasebook
from .search import Search
from .sections import Section
from .usage import Context, context_of, line_context

# How many forms are tried for each offer that is asked for, and how many ways of filling each.
_FORMS_TRIED, _FILLINGS_TRIED = 5, 4
# Lines that are read only to learn which names are known at a point.
_PROBES = {
    Sort.EFFECT: "let probe be 1",
    Sort.CLAUSE: "as soon as yes: let probe be 1",
    Sort.MODIFIER: "add 1",
    Sort.MENU: "if yes: let probe be 1",
    Sort.VALUE: "yes",
}


@frozen
class Offer:
    """`line` is the whole line that it makes, as `read`; `node` is the part of that which is new."""

    choice: Choice
    form: Form
    line: Line
    node: Node
    read: Analysis
    sort: Sort


@frozen
class _Attempt:
    """With a `path`, the text must be read as the gap there."""

    choice: Choice
    path: tuple[int, ...] = ()
    text: str = ""


class Offers:
    def __init__(self, book: Phrasebook, section: Section, root: Line) -> None:
        self._book, self._section, self._root = book, section, root
        self._gives = section.field.type if section.field else None
        self._read = section.rehearsed(book.rehearsal, root)
        self._reader = LineReader(self._read)
        top = line_at(root, section.address[:1])
        items = [item for line in top.walk() for item in flatten(line.run)]
        marks = dict.fromkeys(item.text for item in items if item.sort == "text" and 0 < len(item.text) <= 2)
        near = frozenset(item.text for item in items) | book.named_with(section.owner)
        around = Surroundings(section.topic, near, tuple(marks), book.content_files - {top.span.source})
        self._filler = Filler(book.game, book.language, book.usage, around)

    def sort_at(self, address: Address) -> Sort:
        """That of the block which the line is in, or would be in."""
        sort: Sort | None = self._section.sort(self._root)
        for depth in range(len(self._section.address) + (not self._section.is_bare), len(address)):
            sort = inner_sort(line_at(self._root, address[:depth]), sort) if sort else None
        if sort is None:
            raise EditError(GONE)
        return sort

    def node_at(self, address: Address) -> Node:
        return self._reader.node(line_at(self._root, address), self.sort_at(address), self._gives)

    def for_a_new_line(self, parent: Address, query: str) -> Iterator[Offer | None]:
        """Like the others, it gives None for each form that it tries in vain."""
        lines = line_at(self._root, parent).block
        address = (*parent, 0 if len(lines) == 1 and is_stub(lines[0]) else len(lines))
        return self._for_a_line(address, None, query)

    def for_a_gap(self, address: Address, path: tuple[int, ...], query: str) -> Iterator[Offer | None]:
        line, top = line_at(self._root, address), self.node_at(address)
        node = top.at(path)
        if node is None:
            raise EditError(GONE)
        if node.want.role == "option":
            return self.for_an_option(address, query, node)
        if not path and node.scope is None or node.want.role == "line":
            return self._for_a_line(address, line, query)
        parent, scope = top.at(path[:-1]), node.scope or self._scope_at(address)
        assert parent is not None
        context = context_of(self._section.topic, parent, path[-1]) if path else self._context_at(address)
        forms = self._filler.ranked(node.want, scope, context)
        typed = self._typed(query, node.want, scope)
        if node.want.role == "text":
            forms, query = typed, ""
        # What is there now may be kept inside the new phrase, and a part of it may take its place.
        inner = [each.text for each in node.children if each.want.role == "value"]
        parts = [word_form(text, about="Keeps only this part.", key="*") for text in inner]
        forms = [*parts, *forms] if node.form in (*JOINS, "not _") else [*forms, *parts]
        search = Search(query, scope)
        kept = (node.text, *inner) if node.want.role == "value" else tuple(inner)
        return self._offers(
            address,
            [*typed, *search.among(forms)],
            lambda form: self._filled(form, node.want, scope, search, kept),
            lambda form, filled: self._in_a_gap(line, top, path, filled, scope),
        )

    def for_an_option(self, address: Address, query: str, old: Node | None = None) -> Iterator[Offer | None]:
        """What may be added to a line: a condition, a limit, or who must be doing it."""
        line, top, scope = line_at(self._root, address), self.node_at(address), self._scope_in(address)
        head, search = head_of(line), Search(query, scope)
        limits = [each for each in self._book.language.options if each.parts[0] in ("if", "unless", "during")]
        forms = self._book.language.options
        if self.sort_at(address) is Sort.CLAUSE:
            forms = [*limits, Form(("by", Gap(self._doer(scope))), "by _", "Only when that one does it.")]
            forms += self._book.limits
        event = next((each for each in top.children if each.want.role == "event"), None)
        had = {each.form for each in top.children if each.want.role == "option" and each is not old}

        def attempts(form: Form, filled: Filled) -> Iterator[_Attempt]:
            if form.key == "by _":
                if event and not old and all(each.want.name != "actor" for each in event.children):
                    yield _Attempt(Choice(_spliced(head, event.span.end, event.span.end, f" {filled.text}")))
            elif form.key not in had:
                start, end = (old.span.start, old.span.end) if old else (head.end, head.end)
                yield _Attempt(Choice(_spliced(head, start, end, filled.text if old else f", {filled.text}")))

        def instances(form: Form) -> Iterator[Filled]:
            if form.key != "by _":
                return self._filled(form, Want("option"), scope, search, ())
            doers = self._filler.ranked(
                self._doer(scope), scope, (f"{self._section.topic} by", "by", "part thing")
            )
            return (Filled(f"by {each.filled([])}") for each in doers if not each.gaps and each.key != "any")

        return self._offers(address, search.among(forms), instances, attempts)

    def is_no_worse(self, root: Line) -> Analysis | None:
        """How the section reads in that outline, unless it has a new mistake."""
        read = self._section.rehearsed(self._book.rehearsal, root)
        if any(each.span.source.path == DRAFT for each in read.report.mistakes):
            return None
        return read if read.report.abandoned + len(read.report.mistakes) <= self._faults else None

    @property
    def _faults(self) -> int:
        return self._read.report.abandoned + len(self._read.report.mistakes)

    def _for_a_line(self, address: Address, old: Line | None, query: str) -> Iterator[Offer | None]:
        sort, scope, context = self.sort_at(address), self._scope_at(address), self._context_at(address)
        search, want = Search(query, scope), Want("line")
        if sort is Sort.VALUE:
            want = Want("value", self._gives)
            forms = self._filler.ranked(want, scope, context)
        else:
            forms = [
                *self._book.language.lines[sort],
                *(self._book.game.actions if sort is Sort.EFFECT else ()),
            ]
            forms = self._filler.in_order(forms, scope, context)
        if sort is Sort.CLAUSE and search.words:
            forms += self._clauses_about_events(scope)
        top = self.node_at(address) if old else None
        kept = tuple(each.text for each in top.children if each.want.role == "value") if top else ()
        if top and old and sort is Sort.EFFECT and top.scope and not old.opens:
            kept += (top.text,)
        event = next((each.text for each in top.children if each.want.role == "event"), "") if top else ""

        def instances(form: Form) -> Iterator[Filled]:
            if event and [gap.want.role for gap in form.gaps] == ["event"]:
                yield Filled(form.filled([event]))
            # A whole action that is kept is kept in `may`, and nowhere else.
            own = (
                kept
                if any(gap.want.role == "action" for gap in form.gaps)
                else kept[: len(top.children) if top else 0]
            )
            yield from self._filled(form, want, scope, search, own)

        def attempts(form: Form, filled: Filled) -> Iterator[_Attempt]:
            opening = drafted(f"{filled.text}:" if form.opens else filled.text)
            if opening is None or not (body := self._body_for(address, old, inner_sort(opening, sort))):
                return
            options = [each.text for each in top.children if each.want.role == "option"] if top else []
            for text in dict.fromkeys((", ".join([filled.text, *options]), filled.text)):
                yield _Attempt(Choice(text, body))

        return self._offers(address, search.among(forms), instances, attempts)

    def _clauses_about_events(self, scope: Scope) -> Iterator[Form]:
        """So that a search for "attack" finds "after an attack"."""
        openings = [
            each for each in self._book.language.lines[Sort.CLAUSE] if each.gaps[0].want.role == "event"
        ]
        for event in self._filler.in_order(self._book.game.events, scope, ("event ",)):
            for opening in openings:
                parts = (*opening.parts[:-1], *event.parts)
                yield evolve(
                    opening, parts=parts, about=event.about, aliases=f"{opening.aliases} {event.aliases}"
                )

    def _body_for(self, address: Address, old: Line | None, inner: Sort | None) -> str:
        """Empty if the change would lose lines."""
        sort = self.sort_at(address)
        had = inner_sort(old, sort) if old else None
        if old and had is inner:
            return "keep"
        if old and not old.opens and inner is sort:
            is_alone = len(group_at(line_at(self._root, address[:-1]).block, address[-1])) == 1
            return "wrap" if is_alone else ""
        if old and not all(map(is_stub, old.block)):
            return ""
        return inner.value if inner else "none"

    def _filled(
        self, form: Form, want: Want, scope: Scope, search: Search, kept: tuple[str, ...]
    ) -> Iterator[Filled]:
        needs = search.needs(form) if form.gaps else ()
        found = self._filler.instances(form, want, scope, (*needs, *kept))
        return (each for each in found if all(value in each.text for value in needs))

    def _typed(self, query: str, want: Want, scope: Scope) -> list[Form]:
        """The words of the search themselves, where a number, a text or a space could stand."""
        said = " ".join(query.split())
        if not said or not said.isprintable():
            return []
        if want.role == "text" or want.type == types.TEXT:
            return [word_form(quoted(said), key="text")]
        is_a_value = re.fullmatch("-?[0-9]{1,9}", said) or said.casefold() in scope.declared.spaces_by_name
        return [word_form(said if said[0] in "-0123456789" else as_name(said), key="*")] if is_a_value else []

    def _in_a_gap(
        self, line: Line, top: Node, path: tuple[int, ...], filled: Filled, scope: Scope
    ) -> Iterator[_Attempt]:
        head, node = head_of(line), top.at(path)
        assert node is not None
        before = re.search(r"(?i)\bthe\s+$", head.text[: node.span.start - head.start])
        is_own_article = before and node.want.role != "event"
        start, end = node.span.start - (len(before[0]) if before and is_own_article else 0), node.span.end
        for text in dict.fromkeys((filled.at(node.want.level), filled.at(Level.ATOM))):
            new = _spliced(head, start, end, text)
            if NAME in top.form and len(path) == 1 and filled.reading and node.want.role == "value":
                # Tried first; if a later line uses the old name, the compiler refuses it.
                name = line.run[top.form.split().index(NAME)]
                if "_" not in top.form.partition(NAME)[0]:
                    at, meant = (
                        name.span.start - head.start,
                        self._filler.name_for(filled.reading.value.type, scope),
                    )
                    is_automatic = node.scope and name.text == self._name_of(node, scope)
                    if is_automatic:
                        yield _Attempt(Choice(new[:at] + meant + new[at + len(name.text) :]), path, text)
            yield _Attempt(Choice(new), path, text)
        # The phrase around it may need brackets too.
        if len(path) > 1 and (outer := top.at(path[:-1])) and outer.want.role == "value":
            new = _spliced(head, start, end, text)
            first = min(outer.span.start, start) - head.start
            last = len(new) - (head.end - outer.span.end)
            yield _Attempt(Choice(f"{new[:first]}({new[first:last]}){new[last:]}"), path, text)

    def _name_of(self, node: Node, scope: Scope) -> str:
        found = self._filler.fitting(node.text, Want("value"), scope)
        return self._filler.name_for(found.reading.value.type, scope) if found and found.reading else ""

    def _offers(
        self,
        address: Address,
        forms: list[Form],
        instances: Callable[[Form], Iterator[Filled]],
        attempts: Callable[[Form, Filled], Iterator[_Attempt]],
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

    def _tried(self, address: Address, form: Form, attempt: _Attempt) -> Offer | None:
        choice, sort = attempt.choice, self.sort_at(address)
        line = drafted(choice.head if choice.body in ("keep", "wrap") else choice.text)
        if line is None:
            return None
        if choice.body in ("keep", "wrap"):
            old = line_at(self._root, address)
            is_kept = choice.body == "keep"
            line = evolve(line, opens=old.opens or not is_kept, block=old.block if is_kept else (old,))
        read = self.is_no_worse(with_lines(self._root, address, (line,)))
        if read is None:
            return None
        node = LineReader(read).node(line, sort, self._gives).at(attempt.path)
        is_as_meant = node and (not attempt.text or node.span.text == re.sub("(?i)^the ", "", attempt.text))
        return Offer(choice, form, line, node, read, sort) if node and is_as_meant else None

    def _context_at(self, address: Address) -> Context:
        is_inner = len(address) > len(self._section.address) + (not self._section.is_bare)
        return line_context(
            self._section, self.sort_at(address), self.node_at(address[:-1]).form if is_inner else ""
        )

    def _scope_at(self, address: Address) -> Scope:
        probe = drafted(_PROBES[self.sort_at(address)])
        assert probe is not None
        return self._scope_of(with_lines(self._root, address, (probe,)))

    def _scope_in(self, address: Address) -> Scope:
        """That of a line's conditions, which know the names of its pattern."""
        line = line_at(self._root, address)
        probe = drafted("probe, if yes")
        assert probe is not None
        if self.sort_at(address) is not Sort.CLAUSE:
            return self._scope_at(address)
        return self._scope_of(
            with_lines(self._root, address, (evolve(line, run=split(line.run)[0] + probe.run[1:]),))
        )

    def _scope_of(self, root: Line) -> Scope:
        scopes = self._section.rehearsed(self._book.rehearsal, root).lexicon.scopes
        found = next((scope for span, scope in scopes if span.source.path == DRAFT), None)
        if found is None:
            raise EditError("Mend the line above first.")
        return found

    def _doer(self, scope: Scope) -> Want:
        return Want("part", scope.declared.kind("Piece").type, "actor")


def first_offers(offers: Iterator[Offer | None], count: int) -> tuple[list[Offer], bool]:
    """With whether there may be more."""
    found: list[Offer] = []
    for tried, offer in enumerate(offers):
        if len(found) == count or tried == count * _FORMS_TRIED:
            return found, True
        found += [offer] if offer else []
    return found, False


def without(line: Line, option: Node) -> Choice:
    """The line without one of its options."""
    head = head_of(line)
    comma = line.run[line.run.index(option.run[0]) - 1]
    return Choice(_spliced(head, comma.span.start, option.span.end, ""))


def _spliced(head: Span, start: int, end: int, text: str) -> str:
    return head.text[: start - head.start] + text + head.text[end - head.start :]
