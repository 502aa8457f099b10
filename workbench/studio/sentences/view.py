"""Sections, lines and offers as JSON for the page."""

import re
from collections.abc import Iterator

from attrs import asdict, evolve

from rulewright.compiler.api.english import Text, kind_word, label_of
from rulewright.compiler.api.rules import Analysis, Field, ThingDef, is_parameter, types
from rulewright.dsl.parser import syntax_tree
from rulewright.dsl.source import comment_above
from rulewright.dsl.tree import Item, Line, Run, word_item

from ...session.scene import Json
from .nodes import LineReader, Node, unbracketed
from .outline import Address, Sort, inner_sort, is_sequel, is_stub, line_at
from .phrasebook import Phrasebook
from .sections import Section
from .trial import Offer

_SYMBOLS = {
    ">=": "is at least",
    "<=": "is at most",
    ">": "is more than",
    "<": "is less than",
    "*": "×",
    "/": "÷",
    "-": "−",
    ".": "’s",
}
_ASKED = {
    "line": "What happens?",
    "action": "Which action?",
    "event": "When what happens?",
    "quantity": "What changes?",
    "kind": "Of which kind?",
    "place": "What changes?",
    "text": "In which words?",
    "option": "When does it apply?",
}


def section_json(book: Phrasebook, section: Section, root: Line) -> Json:
    read, opening = section.rehearsed(book.rehearsal, root), line_at(root, section.address)
    sort, lines, field = section.sort(root), section.lines(root), section.field
    is_sound = not read.report.abandoned and not read.report.mistakes
    is_sound &= not any(each.broken for each in opening.walk())
    said = _in_words(section, read, tuple(line for _, line in lines), sort) if is_sound else []
    name = next((item.text for item in opening.run if item.sort == "text"), "")
    if section.owner and opening.starts("replace rules of"):
        name = f"Rules of {section.owner.name}"
    return {
        "address": section.address,
        "title": label_of(field) if field else "Rule" if section.is_bare else name,
        "about": about_field(field) if field else "",
        "isRule": field is None,
        "canRename": opening.starts("rule"),
        "canAdd": not section.is_bare and not (sort is Sort.VALUE and lines),
        "sort": sort.value,
        "lines": _Lines(section, read).json(lines, sort),
        "reads": [{"words": _tidied(each), "depth": each.depth} for each in said if each.words],
    }


def about_field(field: Field) -> str:
    """The sentences of its comment that quote no code, other than a name."""
    sentences = re.split(r"(?<=[.?!]) (?=[A-Z`])", comment_above(field.decl.span))
    plain = (re.sub(r",? (such as|as in) `.*", ".", each) for each in sentences)
    return " ".join(
        re.sub(r"`(\w+)`", r"\1", each) for each in plain if not re.search(r"`\w*[^\w`]\S*`|`\w+ \w", each)
    )


def offer_json(section: Section, offer: Offer) -> Json:
    is_open = offer.line.opens and not offer.under
    line = evolve(offer.line, block=(_unwritten(offer.line),)) if is_open else offer.line
    can_stand_alone = not is_sequel(line) and offer.sort is not Sort.MODIFIER
    can_stand_alone &= inner_sort(offer.line, offer.sort) in (None, Sort.EFFECT)
    said = _in_words(section, offer.read, (line,), offer.sort) if can_stand_alone else []
    node = node_json(offer.node, section.owner)
    for outer in reversed(offer.under):
        *parts, last = _parts(outer, section.owner)
        node["parts"][:0] = [*parts, f"{last}:"] if isinstance(last, str) else [*parts, last, ":"]
    return {
        "choice": asdict(offer.choice),
        "node": node,
        "opens": offer.choice.body != "none" if offer.under else is_open and offer.node.want.role == "line",
        "about": offer.form.about,
        "reads": " ".join(_tidied(each) for each in said),
    }


def node_json(node: Node, owner: ThingDef | None) -> Json:
    """`parts` has its words and its gaps, in order."""
    return {
        "role": node.want.role,
        "type": _colour_of(node),
        "asks": _asked(node),
        "parts": list(_parts(node, owner)),
        **({"text": node.run[0].text} if node.form == "text" else {}),
    }


class _Lines:
    def __init__(self, section: Section, read: Analysis) -> None:
        self._section, self._reader, self._mistakes = section, LineReader(read), read.report.mistakes

    def json(self, lines: list[tuple[Address, Line]], sort: Sort) -> list[Json]:
        return [self._line(address, line, sort) for address, line in lines if not is_stub(line)]

    def _line(self, address: Address, line: Line, sort: Sort) -> Json:
        section, inner, span = self._section, inner_sort(line, sort), line.span
        node = self._reader.node(line, sort, section.gives)
        found = [*self._mistakes, *(syntax_tree(span.source).mistakes if line.broken else ())]
        own = (each for each in found if each.span.source == span.source)
        block = [((*address, at), each) for at, each in enumerate(line.block)]
        return {
            "address": address,
            "number": span.line,
            "node": node_json(node, section.owner),
            "note": "" if syntax_tree(span.source).is_inline(line) else comment_above(span),
            "problem": next((each.message for each in own if span.start <= each.span.start <= span.end), ""),
            "sort": sort.value,
            "inner": inner.value if inner else None,
            "isSequel": is_sequel(line),
            "block": self.json(block, inner) if inner else [],
        }


def _in_words(section: Section, read: Analysis, lines: tuple[Line, ...], sort: Sort) -> list[Text]:
    return section.in_words(read, tuple(_without_stubs(lines)), sort)


def _without_stubs(lines: tuple[Line, ...]) -> Iterator[Line]:
    """Rules text leaves out a line that only leads to narration, but its author should see it."""
    for line in lines:
        if line.starts("change") and all(map(is_stub, line.block)):
            continue
        if not is_stub(line):
            yield evolve(line, block=tuple(_without_stubs(line.block)))
        elif line.starts("say"):
            yield _unwritten(line)


def _tidied(text: Text) -> str:
    return text.words.replace("….", "…")


def _unwritten(near: Line) -> Line:
    span = near.span.part(1, 1)
    return Line((word_item("…", span),), span)


def _parts(node: Node, owner: ThingDef | None) -> Iterator[Json | str]:
    words: list[str] = []
    run = _opened(unbracketed(node.run), node)
    for item in run:
        at = next(
            (at for at, each in enumerate(node.children) if item in each.run or item.span == each.span), None
        )
        if at is None:
            words += _words_for(item, node, owner)
        elif item.span.start == node.children[at].span.start:
            yield from [_joined(words)] * bool(_joined(words))
            yield node_json(node.children[at], owner) | {"at": at}
            words = []
    yield from [_joined(words)] * bool(_joined(words))


def _opened(run: Run, node: Node) -> Run:
    """The gaps of a list are inside its square brackets."""
    return run[0].items if len(run) == 1 and run[0].sort == "[" and node.children else run


def _words_for(item: Item, node: Node, owner: ThingDef | None) -> list[str]:
    source = item.span.source.text
    has_article = item is not node.run[0] or node.want.role == "line"
    article = ["the"] * bool(
        has_article and re.search(r"(?i)\bthe $", source[max(0, item.span.start - 5) : item.span.start])
    )
    if node.form == "any" and node.want.role == "part":
        name, kind = node.want.name, node.want.type.held if node.want.type else None
        return [
            "anyone" if name == "actor" else f"any {kind_word(kind) if name == 'holder' and kind else name}"
        ]
    if is_parameter(item) or item.span.text.startswith("(") and item.sort == "word":
        name, _, of = item.span.text[1:-1].partition(":")
        return [f"any{of}, called {name}"]
    if item.sort == "text":
        return [*article, f"“{item.text}”" if node.form == "text" else item.text]
    if item.key == "this" and owner and len(node.run) == 1:
        return [f"this {kind_word(owner.kind)}"]
    if item.key == "," and any(each.want.role == "option" for each in node.children):
        return []
    return [*article, _SYMBOLS.get(item.key) or ("none" if item.span.text == "[]" else item.span.text)]


def _joined(words: list[str]) -> str:
    return " ".join(words).replace(" ,", ",").replace(" ’s", "’s")


def _colour_of(node: Node) -> str:
    of = node.want.type
    if node.want.role not in ("value", "place", "part", "kind") or of is None:
        return node.want.role
    return {types.NUMBER: "number", types.TRUTH: "test", types.TEXT: "text"}.get(of, "thing")


def _asked(node: Node) -> str:
    want, of = node.want, node.want.type
    if want.role in _ASKED or of is None:
        return _ASKED.get(want.role, "What?")
    if of.held:
        word = kind_word(of.held) if of.held.parent else ""
        return f"Which {word}?" if word and word != "piece" else "Who or what?"
    if of == types.NUMBER:
        return "Which number?"
    return "What must be so?" if of == types.TRUTH else _ASKED["text"] if of == types.TEXT else "What?"
