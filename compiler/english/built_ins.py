"""The words for each built-in phrase. One that is not here is said as it is written."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Protocol

from attrs import evolve

from rulewright.dsl.tree import keys_of
from rulewright.runtime import english

from ..model import Field, types
from ..model.types import Tag
from ..phrases.reading import Reading
from .grammar import (
    Arithmetic,
    Aside,
    Clause,
    Exists,
    Joined,
    Logic,
    Loose,
    Noun,
    Part,
    Quantity,
    Relative,
    Sort,
    denied,
    modified,
    opened,
    quantified,
    words,
)
from .nouns import is_person, item_word
from .readings import Readings


class Speaker(Protocol):
    """What is needed of a `Renderer`."""

    @property
    def readings(self) -> Readings: ...
    @property
    def actor(self) -> Part: ...
    @property
    def doer(self) -> Part | None: ...
    def part(self, reading: Reading) -> Part: ...
    def listed(self, reading: Reading) -> Part: ...
    def naming(self, names: dict[str, Part]) -> Speaker: ...
    def field_in(self, reading: Reading) -> Field | None: ...


_SIGNS = {"_ + _": "+", "_ - _": "−", "_ * _": "×", "_ / _": "÷"}
_COMPARISONS = {"_ < _": "less than", "_ <= _": "at most", "_ > _": "more than", "_ >= _": "at least"}
# By a phrase's shape: its verb, and what follows. Its first part is the subject.
_TESTS = {
    "_ is exactly _": "be exactly 1",
    "_ is like _": "be a copy of 1",
    "_ is in play": "be in play",
    "_ is spare": "be out of the game",
    "_ is empty": "be empty",
    "_ is choosing": "be choosing",
    "_ is known to _": "be known to 1",
    "_ is from same pack as _": "come from the same pack as 1",
    "_ contains all of _": "include all of 1",
}
# Its head, and what follows.
_NOUNS = {
    "_ modulo _": "remainder when 0 is divided by 1",
    "absolute value of _": "size of 0 , ignoring its sign",
    "difference between _ and _": "difference between 0 and 1",
    "position of _ in _": "position of 0 in 1",
    "distance from _ to _": "distance from 0 to 1",
    "distance from _ to nearest of _": "distance from 0 to the nearest of 1",
    "space _ of _": "space 0 of 1",
    "space at column _ row _": "space at column 0 , row 1",
    "player _": "player numbered 0",
    "player after _": "player after 0",
    "sum of _": "total of 0",
    "game": "game",
}
_CLASSES = {
    "numbers from _ to _": "number from 0 to 1",
    "neighbours of _": "space next to 0",
    "side neighbours of _": "space sharing a side with 0",
    "ray from _ going _": "space in a straight line 1 from 0",
    "lines of _ through _": "line of 0 through 1",
    "spaces marked _ on _ at _ turned _": "space marked 0 on 1 , laid at 2 with 3 quarter turns",
}
_ORDERS = {
    "add _ to _": "add 0 to 1",
    "add _ to _ up to _": "add 0 to 1 , to no more than 2",
    "remove _ from _": "remove 0 from 1",
    "lower _ by _": "reduce 0 by 1",
    "lower _ by _ down to _": "reduce 0 by 1 , to no less than 2",
    "set _ to _": "set 0 to 1",
    "remove _ from play": "remove 0 from play",
    "put _ at position _ of _": "put 0 into 2 , at position 1 from the top",
    "shuffle _": "shuffle 0",
    "reveal _": "reveal 0",
    "show _ to _": "show 0 to 1",
    "lay _ at _": "lay 0 with its top left corner on 1",
    "lay _ at _ turned _": "lay 0 with its top left corner on 1 , after 2 quarter turns clockwise",
}
_ADJECTIVES = ("ed", "ant", "ent", "ous", "ble", "ive", "y", "ing", "en")
_ENDS = ("first", "last", "top", "bottom")


def shape_of(reading: Reading) -> str:
    """The built-in phrase, with `_` for each gap."""
    phrase = reading.phrase
    if phrase is None or phrase.decl is not None:
        return ""
    said = " ".join(part if isinstance(part, str) else "_" for part in phrase.parts)
    return said.replace(" is an ", " is a ").replace(" is not an ", " is not a ")


def part_of(speaker: Speaker, reading: Reading) -> Part:
    shape = shape_of(reading)
    if " is not " in shape:
        return denied(_part_of(speaker, reading, shape.replace(" is not ", " is ")))
    return _part_of(speaker, reading, shape)


def _part_of(speaker: Speaker, reading: Reading, shape: str) -> Part:
    assert reading.phrase is not None
    if any(slot.role == "body" for slot in reading.phrase.slots):
        return _query(speaker, reading, shape)
    parts = [speaker.part(each) for each in reading.parts]
    for special in (_logic, _test, _list, _pick, _number, _order):
        if (said := special(speaker, reading, shape, parts)) is not None:
            return said
    if shape in _TESTS:
        verb, rest = _filled(_TESTS[shape], parts)
        return Clause(parts[0], verb, rest)
    if shape == "set _ to _" and isinstance(parts[0], Noun):
        # It is the name that is set, and a pronoun would mean what the name stood for.
        parts[0] = evolve(parts[0], referent=None)
    if shape == "space at column _ row _" and not all(isinstance(each, str) for each in parts):
        return Noun("space", after=("whose column is", parts[0], "and whose row is", parts[1]))
    if shape in _ORDERS:
        return Clause(speaker.doer, *_filled(_ORDERS[shape], parts))

    if shape in _NOUNS or shape in _CLASSES:
        head, after = _filled((_NOUNS | _CLASSES)[shape], parts)
        is_class = shape in _CLASSES
        return Noun(head, sort=Sort.CLASS if is_class else Sort.SINGLE, plural=is_class, after=after)
    if not parts:
        return shape
    left = iter(parts)
    return words(*(each if isinstance(each, str) else next(left) for each in reading.phrase.parts))


def _filled(template: str, parts: list[Part]) -> tuple[str, tuple[Part, ...]]:
    first, _, rest = template.partition(" ")
    pieces = (piece.strip() for piece in re.split(r"(\d|,)", rest) if piece.strip())
    return first, tuple(parts[int(piece)] if piece.isdigit() else piece for piece in pieces)


def _logic(speaker: Speaker, reading: Reading, shape: str, parts: list[Part]) -> Part | None:
    if shape == "actor":
        return speaker.actor
    if shape == "not _":
        return denied(parts[0])
    if shape == "if _ then _ else _":
        return Loose((parts[1], "if", parts[0], ", or else", parts[2]))
    if shape not in ("_ and _", "_ or _"):
        return None
    joint, is_test = shape.split()[1], reading.value.type == types.TRUTH
    sort = Logic if is_test else Joined
    if not is_test and joint == "and":
        parts = [speaker.listed(each) for each in reading.parts]
    flat = (each.items if isinstance(each, sort) and each.joint == joint else (each,) for each in parts)
    return sort(tuple(item for items in flat for item in items), joint)


def _test(speaker: Speaker, reading: Reading, shape: str, parts: list[Part]) -> Part | None:
    if shape in ("any _", "no _"):
        return Exists(speaker.listed(reading.parts[0]), shape == "no _")
    if shape == "_ is empty" and isinstance(parts[0], Noun) and parts[0].sort is not Sort.SINGLE:
        return Exists(parts[0], is_denied=True)
    if shape == "_ is in _":
        within = speaker.listed(reading.parts[1])
        is_group = isinstance(within, Noun) and within.sort is Sort.GROUP
        return Clause(
            a_copy(parts[0]), "be", ("in", within) if is_group else (quantified(within, Quantity.A),)
        )
    if shape == "_ is a _":
        return Clause(parts[0], "be", (_one(speaker.listed(reading.parts[1])),))
    if shape == "_ is _" and parts[1] == "nothing":
        return denied(_presence(parts[0]))
    if shape not in (*_COMPARISONS, "_ is _"):
        return None
    how = _COMPARISONS.get(shape, "")
    if shape_of(reading.parts[0]) == "number of _" and isinstance(parts[1], str):
        counted = opened(speaker.listed(reading.parts[0].parts[0]))
        if isinstance(counted, Noun) and counted.sort is Sort.CLASS:
            return _so_many(counted, how, parts[1])
    subject = parts[0]
    if isinstance(subject, Noun) and subject.plural and isinstance(parts[1], str) and parts[1].isdigit():
        if parts[1] == "1" or (how, parts[1]) == ("more than", "0"):
            subject = evolve(subject, head=english.singular(subject.head), sort=Sort.CLASS)
        return _so_many(subject, how, parts[1])
    return Clause(subject, "be", (how, a_copy(parts[1])))


def _so_many(noun: Noun, how: str, number: str) -> Part:
    """ "You have at least 2 wounds", or "there are exactly 3 keys found"."""
    how, number = ("at least", "1") if (how, number) == ("more than", "0") else (how, number)
    count = f"{how.replace('less', 'fewer') or 'exactly'} {number}".replace("exactly 0", "no")
    some = evolve(noun, count=count, owner=None, plural=number != "1")
    return Clause(noun.owner, "have", (some,)) if noun.owner else Clause("there", "be", (some,))


def _presence(part: Part) -> Part:
    if not isinstance(part, Noun):
        return Exists(part)
    if part.owner is not None:
        return Clause(part.owner, "have", (evolve(part, owner=None, quantity=Quantity.A),))
    if not part.after:
        return Exists(evolve(part, sort=Sort.CLASS))
    return Clause("there", "be", (evolve(part, quantity=Quantity.A),))


def a_copy(part: Part) -> Part:
    """In a search, the name of a thing with copies is any of them."""
    if isinstance(part, Joined):
        return evolve(part, items=tuple(map(a_copy, part.items)))
    if isinstance(part, Noun) and part.quantity is Quantity.BARE and part.member:
        return Noun(part.member, Quantity.A, is_person=part.is_person)
    return part


def _one(part: Part) -> Part:
    if isinstance(part, Noun) and part.sort is Sort.SINGLE:
        return evolve(part, quantity=Quantity.A)
    return quantified(part, Quantity.A)


def _list(speaker: Speaker, reading: Reading, shape: str, parts: list[Part]) -> Part | None:
    narrowings: dict[str, Callable[[], tuple[tuple[Part, ...], tuple[Part, ...]]]] = {
        "_ in play": lambda: ((), ("in play",)),
        "_ at _": lambda: ((), ("on", parts[1])),
        "_ among _": lambda: ((), ("among", speaker.listed(reading.parts[1]))),
        "_ without _": lambda: ((), ("other than", speaker.listed(reading.parts[1]))),
        "different _": lambda: (("different",), ()),
        "every _": lambda: ((), ()),
        "all items of _": lambda: ((), ()),
        "reversed _": lambda: ((), (Aside(("in reverse order",)),)),
        "shuffled _": lambda: ((), (Aside(("in a random order",)),)),
    }
    if shape in narrowings:
        items, (before, after) = speaker.listed(reading.parts[0]), narrowings[shape]()
        if isinstance(items, Noun) and items.sort is Sort.SINGLE and shape in ("_ in play", "_ at _"):
            return evolve(items, after=(*items.after, Aside(("if", *after))))
        return modified(items, before, after) if before or after else items
    if shape == "_ times _":
        is_named = isinstance(parts[1], Noun) and parts[1].quantity is Quantity.BARE
        return words(parts[0], "×" if is_named or not isinstance(parts[0], str) else "of", parts[1])
    if shape == "_ rolls of _":
        return Noun("roll", sort=Sort.CLASS, plural=True, count=parts[0], after=("of", parts[1]))
    return None


def _pick(speaker: Speaker, reading: Reading, shape: str, parts: list[Part]) -> Part | None:
    end, item = shape.split()[0], item_word(reading.value.type)
    if end == "last" and len(parts) == 1 and shape_of(reading.parts[0]) == "first _ of _":
        position, entries = map(speaker.part, reading.parts[0].parts)
        where = Aside(("at the position given by", position, ", or else the last"))
        return Noun(item, after=("in", entries, where))
    if end in _ENDS:
        items = speaker.listed(reading.parts[-1])
        if len(parts) == 2 and not (parts[0] == "1" and isinstance(items, Noun) and items.sort is Sort.CLASS):
            is_plain = isinstance(parts[0], str)
            some = Noun(item, sort=Sort.CLASS, plural=parts[0] != "1", after=("of", items))
            if is_plain:
                return evolve(some, before=(end, *parts[: parts[0] != "1"]))
            after = ("from the", "top" if end == "top" else "start", "of", items, "as", parts[0])
            return evolve(some, sort=Sort.SET, head=english.plural(item), count="as many", after=after)
        if isinstance(items, Noun) and items.sort is Sort.CLASS:
            return evolve(items, sort=Sort.SINGLE, plural=False, before=(end, *items.before))
        if isinstance(items, Noun) and items.sort is Sort.SET and end in _ENDS[:2]:
            return Noun(end, after=("of", items))
        return Noun(item, before=(end,), after=("in" if end in _ENDS[:2] else "of", items))
    if shape == "item _ of _":
        if isinstance(parts[0], str) and parts[0].isdigit():
            return Noun(item, before=(english.ordinal(int(parts[0])),), after=("in", parts[1]))
        return Noun(item, after=("in", parts[1], Aside(("at the position given by", parts[0]))))
    if shape in ("a spare _", "a random _"):
        items = opened(speaker.listed(reading.parts[0]))
        if isinstance(items, Noun) and items.sort in (Sort.CLASS, Sort.SINGLE) and items.owner is None:
            before = (shape.split()[1], *items.before)
            return evolve(items, sort=Sort.SINGLE, quantity=Quantity.A, plural=False, before=before)
        return Noun(item, Quantity.A, before=(shape.split()[1],), after=("from", items))
    if shape == "player _" and isinstance(parts[0], str):
        return Noun(f"Player {parts[0]}", Quantity.BARE, is_person=True)
    if shape == "a random number from _ to _":
        return Noun("number", Quantity.A, before=("random",), after=("from", parts[0], "to", parts[1]))
    return None


def _number(speaker: Speaker, reading: Reading, shape: str, parts: list[Part]) -> Part | None:
    if shape in _SIGNS:
        if reading.value.type == types.TEXT:
            return f"{str(parts[0])[:-1]}{str(parts[1])[1:]}"
        return Arithmetic(parts[0], _SIGNS[shape], parts[1])
    if shape == "- _":
        return f"−{parts[0]}" if isinstance(parts[0], str) else words("minus", Loose((parts[0],)))
    if shape == "number of _":
        items = opened(speaker.listed(reading.parts[0]))
        if isinstance(items, Noun) and items.owner is None and items.quantity is Quantity.THE:
            items = evolve(items, quantity=Quantity.BARE)
        return Noun("number", after=("of", items))
    if shape in ("highest of _", "lowest of _"):
        end = shape.split()[0]
        pair = parts[0].items if isinstance(parts[0], Joined) else ()
        if len(pair) != 2 or any(map(_is_a_list, pair)):
            return Noun(end, after=("of", parts[0]))
        bound, value = sorted(pair, key=lambda each: not isinstance(each, str))
        if isinstance(bound, str):
            return Loose((value, ", but at", "least" if end == "highest" else "most", bound))
        return Loose((f"the {end[:-2]}r of", parts[0]))
    return None


def _is_a_list(part: Part) -> bool:
    return isinstance(part, Noun) and part.sort is not Sort.SINGLE


def _order(speaker: Speaker, reading: Reading, shape: str, parts: list[Part]) -> Part | None:
    if shape == "stop repeating":
        return Clause(None, "stop")
    if shape in ("put _ on _", "put _ in _"):
        where = reading.parts[1]
        field = speaker.field_in(where) or (where.phrase.target if where.phrase else None)
        is_ordered = not isinstance(field, Field) or "hidden" in field.flags
        way = "on top of" if shape == "put _ on _" else "at the bottom of"
        way = "on" if where.value.type.tag is not Tag.PILE else way if is_ordered else "in"
        return Clause(speaker.doer, "put", (parts[0], way, parts[1]))
    if shape != "set _ to _":
        return None
    target, value = parts
    if reading.parts[0].value.type == types.TRUTH and isinstance(target, Clause) and target.verb:
        if value not in ("yes", "no"):
            return words(target, "from now on just if", value)
        is_set = (value == "yes") != target.is_denied
        if english.infinitive(target.verb) == "be" and not target.modal:
            return evolve(target, is_denied=False, rest=("now" if is_set else "no longer", *target.rest))
        return words("from now on,", evolve(target, is_denied=not is_set))
    if keys_of(reading.parts[1].run) == "nothing" or value == "none":
        return Clause(speaker.doer, "empty" if value == "none" else "clear", (target,))
    return None


def _query(speaker: Speaker, reading: Reading, shape: str) -> Part:
    """`where`, `with the lowest`, `ordered by` and `for each`."""
    is_mapping = shape.startswith("_ for each")
    source, body = reading.parts[::-1] if is_mapping else reading.parts
    items, of = speaker.listed(source), source.value.type.element or source.value.type
    at = len(body.run) + 2 if is_mapping else 0
    own = reading.run[at].text if is_mapping or shape.startswith("_ in _ ") else "it"
    marker = object()
    item = Noun(item_word(of), Quantity.THAT, referent=marker, is_person=is_person(of))
    said = speaker.naming({own: item}).part(body)
    if is_mapping:
        return Loose((said, ", for", quantified(items, Quantity.EACH)))
    if "where" in shape:
        if isinstance(items, Noun) and items.sort is Sort.SINGLE:
            return evolve(items, after=(*items.after, Aside(("if", speaker.naming({own: items}).part(body)))))
        return _where(items, marker, said)
    end = "highest" if "highest" in shape else "lowest"
    if said == item:
        key: Part = "value"
    elif isinstance(said, Noun) and said.owner in (item, None):
        after = said.after[2:] if said.after[:2] == ("from", item) else said.after
        key = evolve(said, owner=None, quantity=Quantity.BARE, after=after)
    else:
        key = words("value of", said)
    if "then" in shape:
        return modified(items, after=(", then", f"the {end}" if end in shape else "by", key))
    if "ordered" in shape:
        return modified(items, after=("in order of", key, Aside((f"{end} first",))))
    return modified(items, after=(f"with the {end}", key))


def _where(items: Part, item: object, condition: Part) -> Part:
    """ "A space that is vacant" is "a vacant space"."""
    tests = condition.items if isinstance(condition, Logic) and condition.joint == "and" else (condition,)
    left = []
    for test in tests:
        match test:
            case Clause(Noun(referent=referent), verb, (str(word),), "", False) if referent is item:
                is_state = english.infinitive(verb) == "be"
                if is_state and (word == "in play" or word.endswith(_ADJECTIVES) and " " not in word):
                    items = modified(items, after=(word,)) if " " in word else modified(items, before=(word,))
                    continue
        left.append(test)
    whole = left[0] if len(left) == 1 else Logic(tuple(left), "and")
    return modified(items, after=(Relative(item, whole),)) if left else items


def of_each(field: Noun, owners: Part) -> Part:
    """`hand.level` is "the levels of the cards in the hand"."""
    head = field.head if field.plural or field.head.endswith("ed") else english.plural(field.head)
    if isinstance(owners, Noun) and owners.sort is Sort.SINGLE:
        return evolve(field, owner=owners)
    return evolve(field, head=head, sort=Sort.SET, plural=True, after=(*field.after, "of", opened(owners)))
