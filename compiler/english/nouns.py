"""Nouns for what a game declares: its kinds, things, fields and values, and the names inside its blocks."""

import re

from attrs import evolve

from rulewright.dsl.source import Source, kept_with_its_file
from rulewright.dsl.tree import Item, text_of
from rulewright.runtime import english

from ..model import Field, Kind, ThingDef
from ..model.kinds import kind_word
from ..model.types import NUMBER, Tag, Type
from ..model.wordings import MODALS, PREPOSITIONS, Gap
from .grammar import Clause, Noun, Part, Pronoun, Quantity, Relative, Sort

_AFTER_THE_HEAD = PREPOSITIONS | {"that", "who", "which", "left", "known", "open", "so"}
_PLAINER = {"here": "starting point", "there": "space", "seat": "player"}
_ADJECTIVES = (
    "present",
    "left",
    "loose",
    "open",
    "struck",
    "found",
    "free",
    "near",
    "lost",
    "visible",
    "wider",
)
_COUNT_NOUNS = {Tag.NUMBER: "number", Tag.TEXT: "word", Tag.LIST: "list", Tag.PILE: "pile", Tag.MAP: "map"}


def thing_word(thing_def: ThingDef) -> str:
    for kind in thing_def.kind.lineage:
        if Gap("this") in kind.looks.wording:
            return " ".join(
                thing_def.name if each == Gap("this") else str(each) for each in kind.looks.wording
            )
    return thing_def.name


def field_words(field: Field) -> str:
    """As it was declared, with its capitals and any "the", unless it has a wording."""
    wording = field.looks.wording
    if wording and all(isinstance(each, str) for each in wording):
        return " ".join(map(str, wording))
    written = field.name if field.primitive else text_of(field.decl.line.run)
    return written[0].lower() + written[1:] if _has_capitalised_lines(field.decl.span.source) else written


def label_of(field: Field) -> str:
    return f"{field.looks.icon} {english.capital(field_words(field))}".strip()


def item_word(of: Type) -> str:
    """What one item of a list or a pile is called."""
    item = of.element or of
    return kind_word(item.kind) if item.tag is Tag.THING and item.kind else _COUNT_NOUNS.get(item.tag, "item")


def is_person(of: Type) -> bool:
    """A seat, or a piece with a hand or the like, is "they"."""
    if of.tag is not Tag.THING:
        return False
    names = {kind.name for kind in of.of.lineage}
    has_belongings = any(each.type.tag is Tag.PILE and "shown" in each.flags for each in of.of.all_fields())
    return "Player" in names or ("Piece" in names and has_belongings)


def class_of(kind: Kind) -> Noun:
    return Noun(kind_word(kind), sort=Sort.CLASS, plural=True, is_person=is_person(kind.type))


def local_noun(name: str, of: Type, quantity: Quantity = Quantity.THE) -> Noun:
    """For a part of an action, or a name made by `let`, `choose` or `for each`."""
    word, item = _PLAINER.get(name, name), item_word(of)
    word = item if word.casefold() == item.casefold().replace(" ", "") or word in ("it", "one") else word
    if of.tag is Tag.THING:
        # A test may have narrowed `figure` to a Hero, but it is still "the Figure".
        word = next((kind_word(each) for each in of.of.lineage if each.name.casefold() == name), word)
    if of.element is None:
        is_thing = of.tag is Tag.THING
        if is_thing and (word in ("other", "next") or (word.endswith("ed") and not word.endswith("eed"))):
            return Noun(item, quantity, before=(word,), referent=name, is_person=is_person(of))
        is_several = not is_thing and english.is_plural(word)
        referent = name if is_thing else None
        return Noun(word, quantity, plural=is_several, referent=referent, is_person=is_person(of))
    if english.is_plural(word):
        is_item = english.plural(item).casefold() == word.casefold()
        return Noun(english.plural(item) if is_item else word, sort=Sort.SET, plural=True)
    if word.endswith(("ed", "en")) or word in _ADJECTIVES:
        return Noun(english.plural(item), sort=Sort.SET, plural=True, before=(word,))
    return Noun(word, sort=Sort.GROUP, member=item)


def field_noun(field: Field, owner: Part | None) -> Noun:
    parts = tuple(field_words(field).split())
    noun = evolve(described(parts, NUMBER, field.looks.icon), owner=owner, is_person=is_person(field.type))
    if field.type.element is None:
        return evolve(noun, plural=noun.plural and field.type.tag is not Tag.THING)
    item = item_word(field.type)
    if noun.head.endswith(("ed", "struck", "eaten")) and not noun.after:
        return evolve(noun, head=english.plural(item), before=parts, sort=Sort.SET, plural=True)
    is_set = noun.plural and (field.type.tag is Tag.LIST or english.singular(noun.head) != "discard")
    return evolve(noun, sort=Sort.SET if is_set else Sort.GROUP, member=item)


def described(parts: tuple[Part, ...], of: Type, icon: str = "") -> Noun:
    """Words that start with a noun phrase, such as `foes in range`, parted at its head."""
    parts = parts[1:] if parts[0] == "the" and len(parts) > 1 else parts
    at = _head_in(parts)
    head, before, after = str(parts[at]), (*filter(None, [icon]), *parts[:at]), parts[at + 1 :]
    owner = None
    if (
        len(after) > 1
        and after[0] == "that"
        and isinstance(verb := after[1], str)
        and verb not in MODALS | {"you", "the"}
    ):
        # So that its verb agrees with it: "a spell that reaches a boss".
        item = object()
        after = (Relative(item, Clause(Noun(head, referent=item), verb, after[2:])),)
    if len(after) > 1 and after[0] == "of" and _is_an_owner(after[1]):
        owner, after = after[1], after[2:]
    noun = Noun(head, owner=owner, before=before, after=after, plural=english.is_plural(head))
    if of.element is None:
        return evolve(noun, is_person=is_person(of))
    item = item_word(of)
    if head == "those":
        return evolve(noun, quantity=Quantity.BARE, sort=Sort.SET, plural=True)
    if noun.plural or owner is None:
        is_item = head.casefold() in (item.casefold(), english.plural(item).casefold())
        return evolve(noun, head=item if is_item else english.singular(head), sort=Sort.CLASS, plural=True)
    return evolve(noun, sort=Sort.GROUP, member=item)


def _head_in(parts: tuple[Part, ...]) -> int:
    end = 1
    while end < len(parts) and isinstance(word := parts[end], str) and word.isalpha():
        if word.casefold() in _AFTER_THE_HEAD or english.is_plural(str(parts[end - 1])):
            break
        if word.endswith(("ed", "ing", "est")) and end + 1 < len(parts) and parts[end + 1] in PREPOSITIONS:
            break
        end += 1
    return end - 1


def _is_an_owner(part: Part) -> bool:
    return isinstance(part, Pronoun) or (isinstance(part, Noun) and part.sort is Sort.SINGLE)


def introduced(item: Item, of: Type) -> Noun:
    """`(hero: Hero)` is "a Hero", and `(foe: Hero)` is "a Hero (the foe)"."""
    own, _, kind = (each.strip(' "') for each in item.span.text[1:-1].partition(":"))
    word = kind_word(of.of) if of.kind and of.of.name == kind else kind
    is_same = own.casefold() in (kind.casefold().replace(" ", ""), "here", "there")
    after = () if is_same else (f"(the {own})",)
    return Noun(word, Quantity.A, after=after, referent=own, is_person=is_person(of))


@kept_with_its_file
def _has_capitalised_lines(source: Source) -> bool:
    """A word processor starts every line with a capital, which then says nothing about a field's name."""
    return re.search(r"(?m)^(Kind |State:)", source.text) is not None
