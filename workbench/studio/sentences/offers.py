"""What can be written at one point of a section. The compiler has read each offer there without a mistake."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice

from attrs import evolve

from rulewright.compiler.api.rules import Kind, Level, Scope, types
from rulewright.dsl.parser import as_name, quoted
from rulewright.dsl.source import Span
from rulewright.dsl.text_edits import EditError
from rulewright.dsl.tree import Line, flatten

from .editing import Choice
from .filling import Filled, Filler
from .forms import NAME, Form, Gap, word_form
from .nodes import Node, Want
from .outline import (
    GONE,
    Address,
    Sort,
    drafted,
    group_at,
    head_of,
    inner_sort,
    is_stub,
    line_at,
)
from .phrasebook import Phrasebook
from .ranking import JOINS, Ranker, Surroundings
from .search import Search
from .sections import Section
from .trial import Attempt, Offer, Trial
from .usage import Context, context_of, gap_context

# How many forms are tried for each offer that is asked for.
_FORMS_TRIED = 5
_LOOP = f"for each {NAME} in _"


class Offers:
    def __init__(self, book: Phrasebook, section: Section, root: Line) -> None:
        self._book, self._section, self._root = book, section, root

        self._trial = Trial(book, section, root)
        top = line_at(root, section.address[:1])
        items = [item for line in top.walk() for item in flatten(line.run)]
        marks = dict.fromkeys(item.text for item in items if item.sort == "text" and 0 < len(item.text) <= 2)
        near = frozenset(item.text for item in items) | book.named_with(section.owner)
        around = Surroundings(section.topic, near, tuple(marks), book.content_files - {top.span.source})
        self._ranker = Ranker(book.game, book.language, book.usage, around)
        self._filler = Filler(self._ranker)

    def for_a_new_line(self, parent: Address, query: str) -> Iterator[Offer | None]:
        """Like the others, it gives None for each form that it tries in vain."""
        lines = line_at(self._root, parent).block
        address = (*parent, 0 if len(lines) == 1 and is_stub(lines[0]) else len(lines))
        return self._for_a_line(address, None, query)

    def for_a_gap(self, address: Address, path: tuple[int, ...], query: str) -> Iterator[Offer | None]:
        line, top = line_at(self._root, address), self._trial.node_at(address)
        node = top.at(path)
        if node is None:
            raise EditError(GONE)
        if node.want.role == "option":
            return self.for_an_option(address, query, node)
        if not path and node.scope is None or node.want.role == "line":
            return self._for_a_line(address, line, query)
        parent, scope = top.at(path[:-1]), node.scope or self._trial.scope_at(address)
        assert parent is not None
        context = (
            context_of(self._section.topic, parent, path[-1]) if path else self._trial.context_at(address)
        )
        forms = self._ranker.ranked(node.want, scope, context)
        typed = self._typed(query, node.want, scope)
        if node.want.role == "text":
            forms, query = typed, ""
        # What is there now may be kept inside the new phrase, and a part of it may take its place.
        inner = [each.text for each in node.children if each.want.role == "value"]
        parts = [word_form(text, about="Keeps only this part.", key="*") for text in inner]
        forms = [*parts, *forms] if node.form in (*JOINS, "not _") else [*forms, *parts]
        search = Search(query, scope)
        kept = (node.text, *inner) if node.want.role == "value" else tuple(inner)
        return self._trial.offers(
            address,
            [*typed, *search.among(forms)],
            lambda form: self._filled(form, node.want, scope, search, kept),
            lambda form, filled: self._in_a_gap(line, top, path, filled, scope),
        )

    def for_an_option(self, address: Address, query: str, old: Node | None = None) -> Iterator[Offer | None]:
        """What may be added to a line: a condition, a limit, or who must be doing it."""
        line = line_at(self._root, address)
        top = self._trial.node_at(address)
        scope = self._trial.scope_in(address)
        head, search = head_of(line), Search(query, scope)
        limits = [each for each in self._book.language.options if each.parts[0] in ("if", "unless", "during")]
        forms = self._book.language.options
        if self._trial.sort_at(address) is Sort.CLAUSE:
            forms = [*limits, Form(("by", Gap(self._doer(scope))), "by _", "Only when that one does it.")]
            forms += self._book.limits
        event = next((each for each in top.children if each.want.role == "event"), None)
        had = {each.form for each in top.children if each.want.role == "option" and each is not old}

        def attempts(form: Form, filled: Filled) -> Iterator[Attempt]:
            if form.key == "by _":
                if event and not old and all(each.want.name != "actor" for each in event.children):
                    yield Attempt(Choice(_spliced(head, event.span.end, event.span.end, f" {filled.text}")))
            elif form.key not in had:
                start, end = (old.span.start, old.span.end) if old else (head.end, head.end)
                yield Attempt(Choice(_spliced(head, start, end, filled.text if old else f", {filled.text}")))

        def instances(form: Form) -> Iterator[Filled]:
            if form.key != "by _":
                return self._filled(form, Want("option"), scope, search, ())
            doers = self._ranker.ranked(
                self._doer(scope), scope, (f"{self._section.topic} by", "by", "part thing")
            )
            return (Filled(f"by {each.filled([])}") for each in doers if not each.gaps and each.key != "any")

        return self._trial.offers(address, search.among(forms), instances, attempts)

    def _for_a_line(self, address: Address, old: Line | None, query: str) -> Iterator[Offer | None]:
        sort = self._trial.sort_at(address)
        scope = self._trial.scope_at(address)
        context = self._trial.context_at(address)
        search, want = Search(query, scope), Want("line")
        if sort is Sort.VALUE:
            want = Want("value", self._section.gives)
            forms = self._ranker.ranked(want, scope, context)
        else:
            forms = [
                *self._book.language.lines[sort],
                *(self._book.game.actions if sort is Sort.EFFECT else ()),
            ]
            forms = self._ranker.in_order(forms, scope, context)
        if sort is Sort.CLAUSE and search.words:
            forms += (*self._clauses_about_events(scope), *self._clauses_about_tests(scope))
        forms = search.among(forms)
        if sort is Sort.EFFECT:
            forms = self._with_givers_before_loops(forms)
        top = self._trial.node_at(address) if old else None
        kept = tuple(each.text for each in top.children if each.want.role == "value") if top else ()
        if top and old and sort is Sort.EFFECT and top.scope and not old.opens:
            kept += (top.text,)
        event = next((each.text for each in top.children if each.want.role == "event"), "") if top else ""

        def instances(form: Form) -> Iterator[Filled]:
            if event and [gap.want.role for gap in form.gaps] == ["event"]:
                yield Filled(form.filled([event]))
            # A whole action that is kept is kept in `may`, and nowhere else.
            takes_an_action = any(gap.want.role == "action" for gap in form.gaps)
            own = kept if takes_an_action else kept[: len(top.children) if top else 0]
            yield from self._filled(form, want, scope, search, own)

        def attempts(form: Form, filled: Filled) -> Iterator[Attempt]:
            opening = drafted(f"{filled.text}:" if form.opens else filled.text)
            if opening is None or not (body := self._body_for(address, old, inner_sort(opening, sort))):
                return
            options = [each.text for each in top.children if each.want.role == "option"] if top else []
            for text in dict.fromkeys((", ".join([filled.text, *options]), filled.text)):
                yield Attempt(Choice(text, body))
            if sort is Sort.EFFECT and Choice(filled.text, body) in self._trial.lacking_an_actor:
                if not (old and old.opens) and body != "wrap":
                    body = "none" if body == "keep" else body
                    yield from (Attempt(Choice(filled.text, body, each)) for each in performers())

        @cache
        def performers() -> list[tuple[str, ...]]:
            found = self._performers(scope, context, search)
            return sorted(found, key=lambda lines: not search.names_one_in(lines[0]))

        return self._trial.offers(address, forms, instances, attempts)

    def _performers(self, scope: Scope, context: Context, search: Search) -> Iterator[tuple[str, ...]]:
        """Ways to say who does a step: by a name at hand, by the game's own phrase, or as each of a kind."""
        kinds = self._book.cast.kinds(scope.declared)
        for name, value in reversed(scope.names.items()):
            kind = value.type.kind
            if kind and name != "actor" and not value.type.optional and any(map(kind.is_a, kinds)):
                yield (f"as {name}",)
        for form in self._ranker.in_order(self._book.givers, scope, context):
            found = self._filler.instances(form, Want("line"), scope, search.values_for(form))
            yield from ((each.text,) for each in islice(found, 1))
        for kind in kinds:
            name = self._filler.name_for(kind.type, scope)
            is_placed = kind.descends_from("Piece")
            yield f"for each {name} in {as_name(kind.name)}{' in play' * is_placed}", f"as {name}"

    def _with_givers_before_loops(self, forms: list[Form]) -> list[Form]:
        """The game's own way to have each of them act says more than the language's `for each`."""
        at = next((at for at, each in enumerate(forms) if each.key == _LOOP), len(forms))
        return [*forms[:at], *sorted(forms[at:], key=lambda each: each not in self._book.givers)]

    def _clauses_taking(self, role: str) -> list[Form]:
        return [each for each in self._book.language.lines[Sort.CLAUSE] if each.gaps[0].want.role == role]

    def _clauses_about_events(self, scope: Scope) -> Iterator[Form]:
        """So that a search for "attack" finds "after an attack"."""
        openings = self._clauses_taking("event")
        for event in self._ranker.in_order(self._book.game.events, scope, ("event ",)):
            for opening in openings:
                parts = (*opening.parts[:-1], *event.parts)
                if opening.parts[0] == "when" and not event.gaps:
                    continue
                yield evolve(
                    opening, parts=parts, about=event.about, aliases=f"{opening.aliases} {event.aliases}"
                )

    def _clauses_about_tests(self, scope: Scope) -> Iterator[Form]:
        [opening] = self._clauses_taking("value")
        context = gap_context(self._section.topic, opening.key, 0, "value", types.TRUTH.tag.value)
        for test in self._ranker.ranked(opening.gaps[0].want, scope, context):
            if test.decl or test.key in ("_ >= _", "_ <= _"):
                parts = (*opening.parts[:-1], *test.parts)
                yield evolve(opening, parts=parts, about=test.about, aliases=f"when {test.aliases}")

    def _body_for(self, address: Address, old: Line | None, inner: Sort | None) -> str:
        """Empty if the change would lose lines."""
        sort = self._trial.sort_at(address)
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
        values = search.values_for(form) if form.gaps else ()
        found = self._filler.instances(form, want, scope, (*values, *kept))
        if values and search.is_only_for_values(form):
            return (each for each in found if any(value in each.text for value in values))
        return found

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
    ) -> Iterator[Attempt]:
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
                    at = name.span.start - head.start
                    meant = self._filler.name_for(filled.reading.value.type, scope)
                    is_automatic = node.scope and name.text == self._name_of(node, scope)
                    if is_automatic:
                        yield Attempt(Choice(new[:at] + meant + new[at + len(name.text) :]), path, text)
            yield Attempt(Choice(new), path, text)
        # The phrase around it may need brackets too.
        if len(path) > 1 and (outer := top.at(path[:-1])) and outer.want.role == "value":
            new = _spliced(head, start, end, text)
            first = min(outer.span.start, start) - head.start
            last = len(new) - (head.end - outer.span.end)
            yield Attempt(Choice(f"{new[:first]}({new[first:last]}){new[last:]}"), path, text)

    def _name_of(self, node: Node, scope: Scope) -> str:
        found = self._filler.fitting(node.text, Want("value"), scope)
        return self._filler.name_for(found.reading.value.type, scope) if found and found.reading else ""

    def _doer(self, scope: Scope) -> Want:
        piece = scope.declared.names.get("Piece")
        return Want(
            "part", (piece if isinstance(piece, Kind) else scope.declared.kind("Player")).type, "actor"
        )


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
