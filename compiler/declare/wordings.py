"""Reads the options `worded`, `icon` and `explained`, and turns a wording into a template for the story."""

import re
from collections.abc import Iterator, Sequence

from rulewright.dsl.diagnostics import Mistake, suggestion
from rulewright.dsl.parser import unescape
from rulewright.dsl.source import Span
from rulewright.dsl.tree import Item, Run, keys_of, span_of, split, text_of
from rulewright.runtime import english
from rulewright.runtime.wording import WORDED

from .. import ir
from ..model.types import TEXT, Tag
from ..model.wordings import MODALS, QUANTITIES, Counted, Gap, Looks, Piece, Pieces, Sentence, sentence_of
from ..stages.signatures import ActionDef, ValueDef

LOOKS = ("worded", "icon", "explained")
COUNTED = re.compile(r"([^\W\d]+)\(s\)")
_PIECES = re.compile(r"\{(?P<gap>[^{}]*)\}|(?P<noun>[^\W\d]+)\(s\)|[{}]|[,;:.?!()]|[^\s{},;:.?!()]+")
_LONGEST_ICON = 8
# It is written against what comes before it.
CLOSING = (",", ";", ":", ".", "?", "!", ")", "'s", "’s")


def looks_in(options: dict[str, Run], names: Sequence[str]) -> Looks:
    """`names` are those that may stand in braces."""
    wording, icon = (_text_in(options, option) for option in ("worded", "icon"))
    if icon and len(icon.text) > _LONGEST_ICON:
        raise Mistake("option", "An icon is a character or two.", icon.span, 'Write, say, `icon "♥"`.')
    pieces: list[Piece] = []
    for found in _PIECES.finditer(wording.span.text, 1, len(wording.span.text) - 1) if wording else ():
        assert wording is not None
        if found["noun"]:
            pieces.append(Counted(found["noun"]))
        elif found[0].startswith(("{", "}")):
            pieces.append(_gap(found["gap"] or "", names, wording.span.part(*found.span())))
        else:
            pieces.append(unescape(found[0]))
    pieces = pieces[:-1] if pieces[-1:] == ["."] else pieces
    return Looks(tuple(pieces), icon.text if icon else "", is_explained="explained" in options)


def names_in(target: ActionDef | ValueDef) -> list[str]:
    return [*(each.name for each in target.routine.params if each.type.tag is not Tag.EFFECT), "actor"]


def _text_in(options: dict[str, Run], option: str) -> Item | None:
    run = options.get(option)
    if run and (len(run) > 1 or run[0].sort != "text" or not run[0].text.strip(" .")):
        raise Mistake("text", f"`{option}` takes text in double quotes.", span_of(run))
    return run[0] if run else None


def _gap(written: str, names: Sequence[str], at: Span) -> Gap:
    quantity, _, name = written.strip().rpartition(" ")
    quantity = {"an": "a", "one": "a", "every": "each"}.get(quantity, quantity)
    if name in names and quantity in ("", *QUANTITIES):
        return Gap(name, quantity)
    braced = ", ".join(f"{{{each}}}" for each in names)
    hint = f"Write one of {braced}. Before a list may come `a`, `each` or `all`." if names else ""
    close = suggestion(name, names) if not quantity else ""
    raise Mistake("text", "Only the names of its parts can stand in these braces.", at, close or hint)


def header_pieces(head: Run) -> Pieces:
    """A header's words and gaps, with the author's spelling and every "the"."""
    source, position = head[0].span.source.text, head[0].span.start
    before = source[source.rfind("\n", 0, position) + 1 : position]
    return (*["the"] * (before.casefold().split()[-1:] == ["the"]), *_pieces_in(head))


def header_label(head: Run, spoken: tuple[ir.Local, ...]) -> str:
    """The header as a runtime template."""
    gaps = {param.name: param.type.gap for param in spoken}
    return " ".join(each if isinstance(each, str) else gaps[each.name] for each in _pieces_in(head))


def _pieces_in(head: Run) -> Iterator[str | Gap]:
    source, position = head[0].span.source.text, head[0].span.start
    for item in head:
        yield from [word for word in source[position : item.span.start].split() if word.casefold() == "the"]
        if item.sort != "(":
            yield from text_of(item.items).split() or [item.text]
        elif keys_of(item.items[2:]) != "effect":
            yield Gap(item.items[0].text)
        position = item.span.end


def story_line(action: ActionDef) -> ir.Wording | None:
    """How an action is told once it is done. None if it has no verb to put in the past."""
    own = action.looks.wording
    sentence = sentence_of(own or header_pieces(split(action.decl.line.run)[0][1:]), is_order=bool(own))
    if not sentence.verb:
        return None
    assert action.routine.actor is not None
    parts = {"actor": action.routine.actor} | {each.name: each for each in action.spoken_params}
    values = [] if sentence.subject else [parts["actor"]]
    template = "" if sentence.subject else "{who:subject}"
    for piece in _marked(sentence):
        if isinstance(piece, Gap):
            values.append(parts[piece.name])
            is_pile = values[-1].type.tag is Tag.PILE
            template += f" {'the ' * (is_pile and not template.endswith(' the'))}{values[-1].type.gap}"
        elif isinstance(piece, Counted):
            template += f" {{:count {piece.noun}}}"
        else:
            template += piece if piece in CLOSING else f" {piece}"
    template = template.strip().replace("( ", "(")
    return ir.Wording(TEXT, template[:1].upper() + template[1:], tuple(values))


def _marked(sentence: Sentence) -> Pieces:
    verb = sentence.verb if sentence.verb in MODALS else f"{{:past {sentence.verb}}}"
    return (*sentence.subject, verb, *sentence.rest)


def option_label(action: ActionDef) -> str:
    """Its header, which is the option's key; and before that any wording, with each part by its position."""
    names = [each.name for each in action.spoken_params]
    if not action.looks.wording or Gap("actor") in action.looks.wording:
        return action.label
    said = action.looks.icon
    for at, piece in enumerate(action.looks.wording):
        if isinstance(piece, str):
            said += piece if piece in CLOSING else f" {piece if at else english.capital(piece)}"
        else:
            said += f" <{names.index(piece.name) if isinstance(piece, Gap) else piece.noun}>"
    return f"{WORDED}{said.strip().replace('( ', '(')}}}{action.label}"
