"""Reads a line back into its gaps, from how the compiler read it."""

from collections.abc import Iterator

from attrs import evolve, frozen

from rulewright.compiler.api.rules import (
    ActionDef,
    Analysis,
    Kind,
    Level,
    Pattern,
    Reading,
    Scope,
    Tag,
    ThingDef,
    Type,
    is_parameter,
    look_up,
    types,
)
from rulewright.dsl.accessors import plain_value
from rulewright.dsl.source import Span
from rulewright.dsl.tree import Item, Line, Run, span_of, split

from .outline import Sort

_OPTIONS = ("if", "unless", "during", "once", "at", "asking", "as", "or", "such", "in", "despite")


@frozen
class Want:
    """What a gap takes. Its `role` is one of:

    value; place (a value that can be set); kind; action; event (a pattern of an action); quantity (one of a
    value); part (a gap of a pattern); text; option (what follows a comma); line.
    """

    role: str
    type: Type | None = None
    name: str = ""
    level: Level = Level.ANY


@frozen(eq=False)
class Node:
    """`form` is the same for all uses of one phrase. A node that was not read has no scope."""

    run: Run
    want: Want
    form: str
    scope: Scope | None = None
    children: tuple["Node", ...] = ()

    @property
    def span(self) -> Span:
        return span_of(self.run)

    @property
    def text(self) -> str:
        """On one line, without comments or outer brackets."""
        return written(unbracketed(self.run))

    def at(self, path: tuple[int, ...]) -> "Node | None":
        if not path:
            return self
        return self.children[path[0]].at(path[1:]) if 0 <= path[0] < len(self.children) else None

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


def written(run: Run) -> str:
    pieces = []
    for before, item in zip((None, *run), run, strict=False):
        between = item.span.source.text[before.span.end : item.span.start] if before else ""
        pieces.append(" " if "\n" in between else between)
        is_long = item.items and "\n" in item.span.text
        pieces.append(f"{item.sort}{written(item.items)}{item.span.text[-1]}" if is_long else item.span.text)
    return "".join(pieces)


def unbracketed(run: Run) -> Run:
    while len(run) == 1 and run[0].sort == "(" and run[0].items and not is_parameter(run[0]):
        run = run[0].items
    return run


def shape_of(run: Run, children: tuple[Node, ...]) -> str:
    """Its own words, with `_` for each gap."""
    said: list[str] = []
    for item in run:
        child = next((each for each in children if each.span.start <= item.span.start < each.span.end), None)
        if child is None:
            said.append(item.key or item.text)
        elif child.want.role != "option" and child.span.start == item.span.start:
            said.append("_")
    # The names that a line makes are the author's own.
    for word, step in (("let", 1), ("each", 1), ("from", -1)):
        is_naming = said[:2] == ["for", "each"] if word == "each" else word == "let" or is_a_choice(said)
        if is_naming and word in said[:-1]:
            said[said.index(word) + step] = "NAME"
    return " ".join(said)


def is_a_choice(words: list[str]) -> bool:
    return "choose" in words or "chooses" in words


class LineReader:
    """`read` has the readings of a section."""

    def __init__(self, read: Analysis) -> None:
        self._found: dict[tuple[str, int], tuple[Run, Reading | Pattern, Scope]] = {}
        for entry in sorted(read.lexicon.readings or (), key=lambda entry: len(entry[0])):
            self._found[_key(entry[0][0])] = entry

    def node(self, line: Line, sort: Sort, gives: Type | None = None) -> Node:
        """`gives` is the type of a line that is just a value."""
        if line.broken or not line.run:
            return Node((Item("word", line.span.text, "", line.span),), Want("line"), "")
        if sort is Sort.VALUE:
            run = plain_value(line.run)
            entry = self._found.get(_key(run[0]))
            want = Want("value", gives)
            if entry and isinstance(entry[1], Reading) and len(entry[0]) == len(run):
                return node_of(entry[1], want, entry[2])
            return Node(run, want, "")
        parts = split(line.run)
        count = next((at for at, each in enumerate(parts) if at and each[0].key in _OPTIONS), len(parts))
        head = line.run[: line.run.index(parts[count - 1][-1]) + 1] if parts else line.run
        children, options = self._within(head), tuple(map(self._option, parts[count:]))
        if len(children) == 1 and len(children[0].run) == len(head):
            return evolve(
                children[0], run=line.run, want=Want("line"), children=children[0].children + options
            )
        return Node(line.run, Want("line"), shape_of(head, children), None, children + options)

    def _option(self, run: Run) -> Node:
        children = self._within(run)
        return Node(run, Want("option"), shape_of(run, children), None, children)

    def _within(self, run: Run) -> tuple[Node, ...]:
        found, at = [], 0
        while at < len(run):
            entry = self._found.get(_key(run[at]))
            if entry is None:
                is_text = run[at].sort == "text" and not (at and run[at - 1].key == "rule")
                found += [Node(run[at : at + 1], Want("text"), "text")] * is_text
                at += 1
                continue
            stretch, reading, scope = entry
            if isinstance(reading, Reading) and reading.pattern and stretch[0] not in run:
                # After a comma, the compiler reads `during` as a word of its own making.
                stretch, reading = stretch[1:], reading.pattern
            if isinstance(reading, Pattern):
                found.append(_pattern(stretch, reading, scope))
            else:
                found.append(node_of(reading, _wanted_on_a_line(run[:at], reading, scope), scope))
            at += len(stretch)
        return tuple(found)


def _key(item: Item) -> tuple[str, int]:
    return item.span.source.path, item.span.start


def _wanted_on_a_line(before: Run, reading: Reading, scope: Scope) -> Want:
    of, words = reading.value.type, [item.key for item in before]
    if of == types.ACTION:
        return Want("action")
    if words[:1] == ["let"]:
        return Want("value")
    return Want("value", _widened(of, scope) if words[-1:] in (["in"], ["from"], ["as"], []) else of)


def _widened(of: Type, scope: Scope) -> Type:
    """Any thing for a thing, and any things for a list of them."""
    thing = scope.declared.kind("Thing")
    return thing.type if of.tag is Tag.THING else thing.list_type if of.tag is Tag.LIST and of.held else of


def node_of(reading: Reading, want: Want, scope: Scope) -> Node:
    run = reading.run
    if len(run) == 1 and run[0].sort == "(" and reading.parts:
        return evolve(node_of(reading.parts[0], want, scope), run=run)
    if reading.pattern:
        children: tuple[Node, ...] = (_pattern(run[1:], reading.pattern, scope),)
    else:
        children = tuple(sorted(_parts(reading, want, scope), key=lambda each: each.span.start))
    if len(run) == 1 and reading.phrase is None:
        return Node(run, want, _leaf_form(reading, scope), scope, children)
    return Node(run, want, shape_of(run, children), scope, children)


def _leaf_form(reading: Reading, scope: Scope) -> str:
    item = reading.run[0]
    if item.sort in ("number", "["):
        return item.sort
    if reading.value.type == types.TEXT and item.sort == "text":
        return "text"
    named = None if item.text in scope.names else look_up(scope.declared, scope.unit, item.text)
    if isinstance(named, ThingDef):
        return f"thing {named.kind.name}"
    return f"kind {named.name}" if isinstance(named, Kind) else item.key or item.text


def _parts(reading: Reading, want: Want, scope: Scope) -> Iterator[Node]:
    phrase, parts = reading.phrase, reading.parts
    if phrase is None:
        is_owner = bool(parts) and reading.run[0].sort != "[" and reading.run[0].key != "can"
        for part in parts:
            of = part.value.type
            if is_owner and of.kind:
                name = " ".join(item.key for item in reading.run[len(part.run) + 1 :])
                field = of.kind.field(name)
                of = field.kind.type if field and field.kind else of
            level = Level.ATOM if is_owner else Level.LIST
            yield node_of(part, Want("value", of if is_owner else _widened(of, scope), level=level), scope)
        return
    slots = [slot for slot in phrase.slots if slot.role != "name"]
    words = [part for part in phrase.parts if isinstance(part, str)]
    for at, (slot, part) in enumerate(zip(slots, parts, strict=True)):
        inner, of, role = scope, slot.type, "value"
        if slot.role == "body":
            inner = _inside(reading, parts[1 - at], scope)
        if of.tag in (Tag.RAW, Tag.ITEM, Tag.ITEMS):
            of = _widened(part.value.type, scope)
            is_selected = want.type and want.type.held and reading.value.type.held and of.tag is Tag.LIST
            of = want.type.held.list_type if is_selected and want.type and want.type.held else of
            if at and words[0] in ("is", "set") and parts[0].value.type.tag is of.tag is Tag.THING:
                of = parts[0].value.type
        elif phrase.decl and of.held:
            of = _with_overloads(reading, phrase.parts.index(slot), of, scope)
        if phrase.decl is None and (words[0], at) in (("set", 0), ("lower", 0), ("add", 1)):
            role = "place"
        if phrase.decl is None and at and words[0] == "is" and words[-1] in ("a", "an"):
            role = "kind"
        yield node_of(part, Want(role, of, slot.name if phrase.decl else "", slot.level), inner)


def _with_overloads(reading: Reading, at: int, of: Type, scope: Scope) -> Type:
    """Wide enough for each phrase with the same words, so `each Hero:` can become `each Enemy:`."""
    phrase = reading.phrase
    assert phrase is not None and of.held is not None
    shape = [each if isinstance(each, str) else each.type.tag for each in phrase.parts]
    twins = [
        other.parts[at]
        for other in scope.vocabulary.within([item.key for item in reading.run])
        if other.decl and [each if isinstance(each, str) else each.type.tag for each in other.parts] == shape
    ]
    kinds = [each.type.held for each in twins if not isinstance(each, str) and each.type.held]
    shared = next((kind for kind in of.held.lineage if all(each.is_a(kind) for each in kinds)), of.held)
    if shared is of.held or of.tag not in (Tag.LIST, Tag.THING):
        return of
    return shared.list_type if of.tag is Tag.LIST else shared.type


def _inside(reading: Reading, source: Reading, scope: Scope) -> Scope:
    """The scope of a `where`, in which each item has a name."""
    assert reading.phrase is not None
    name = "it"
    if any(slot.role == "name" for slot in reading.phrase.slots):
        name = reading.run[max(0, _position(reading.run, source.run[0]) - 2)].text
    item = source.value.type.item
    return scope.with_item(name, item)[0] if item else scope


def _position(run: Run, item: Item) -> int:
    return next(at for at, each in enumerate(run) if each.span.start == item.span.start)


def _pattern(run: Run, pattern: Pattern, scope: Scope) -> Node:
    params = {each.name: each.type for each in (*pattern.params, pattern.actor)}
    read = {each.run[-1].span.end: each for each in pattern.parts}
    children = []
    for name, gap in pattern.gaps.items():
        want, found = Want("part", params[name], name, Level.LIST), read.get(gap[-1].span.end)
        if found and len(found.run) == len(gap):
            children.append(node_of(found, want, scope))
        else:
            is_any = len(gap) == 1 and gap[0].key in (name.casefold(), "anything", "anyone")
            children.append(Node(gap, want, "any" if is_any else written(gap), scope))
    is_of_a_value = not isinstance(pattern.target, ActionDef)
    ordered = tuple(sorted(children, key=lambda each: each.span.start))
    form = shape_of(unbracketed(run), ordered).removesuffix(" by _" * ("actor" in pattern.gaps))
    return Node(run, Want("quantity" if is_of_a_value else "event"), form, scope, ordered)
