"""Sentences as structure. Nothing here is inflected, and nothing has its article or pronoun yet."""

from __future__ import annotations

from enum import Enum, auto

from attrs import evolve, frozen


class Sort(Enum):
    """What a noun stands for, which decides how to speak of one or each of it."""

    # One thing: "Zuko", "the target".
    SINGLE = auto()
    # Whatever fits a description: "close Enemy".
    CLASS = auto()
    # Several known things: "the targets".
    SET = auto()
    # One thing that holds others: "your hand".
    GROUP = auto()


class Quantity(Enum):
    BARE = auto()
    THE = auto()
    THAT = auto()
    THIS = auto()
    A = auto()
    ONE = auto()
    EACH = auto()
    NO = auto()
    ANY = auto()


@frozen
class Noun:
    """A noun phrase. The `head` of a class is singular, and changes with `plural`; any other is as written.

    Nouns with the same `referent` mean the same thing, so a later one may become a pronoun.
    """

    head: str
    quantity: Quantity = Quantity.THE
    sort: Sort = Sort.SINGLE
    plural: bool = False
    owner: Part | None = None
    before: tuple[Part, ...] = ()
    after: tuple[Part, ...] = ()
    # Stands in place of the article: "at least 2".
    count: Part | None = None
    # What a group holds: "card".
    member: str = ""
    referent: object = None
    is_person: bool = False


@frozen
class Pronoun:
    """The reader, "you"; or "someone", who is then "they"; or "nobody"."""

    word: str


@frozen
class Share:
    """One, each or none of a set."""

    quantity: Quantity
    of: Part


@frozen
class Joined:
    """Nouns, with "and" or "or"."""

    items: tuple[Part, ...]
    joint: str = "and"


@frozen
class Clause:
    """With no `subject` it is an order. `verb` may be in any form; with none, the clause is only a name."""

    subject: Part | None
    verb: str
    rest: tuple[Part, ...] = ()
    modal: str = ""
    is_denied: bool = False
    icon: str = ""


@frozen
class Logic:
    """Conditions, with "and" or "or"."""

    items: tuple[Part, ...]
    joint: str


@frozen
class Exists:
    of: Part
    is_denied: bool = False


@frozen
class Relative:
    """A condition on the noun before it, which is the `item` there."""

    item: object
    condition: Part


@frozen
class Arithmetic:
    left: Part
    sign: str
    right: Part


@frozen
class Loose:
    """Words that need brackets wherever more of the sentence could be taken to belong to them."""

    parts: tuple[Part, ...]


@frozen
class Aside:
    """Words that are always in brackets."""

    parts: tuple[Part, ...]


@frozen
class Agreeing:
    """A noun that agrees with the number before it."""

    noun: str


@frozen
class Words:
    parts: tuple[Part, ...]


Part = (
    str | Noun | Pronoun | Share | Joined | Clause | Logic | Exists | Relative | Arithmetic | Loose | Aside
    | Agreeing | Words
)  # fmt: skip

YOU, SOMEONE, NOBODY = Pronoun("you"), Pronoun("someone"), Pronoun("nobody")

_OPPOSITES = {
    "less than": "at least",
    "at least": "less than",
    "more than": "at most",
    "at most": "more than",
}


def words(*parts: Part) -> Words:
    return Words(parts)


def name(text: str) -> Noun:
    return Noun(text, Quantity.BARE)


def opened(part: Part) -> Part:
    """A group as the class of what it holds: "your hand" becomes "the cards in your hand"."""
    if isinstance(part, Noun) and part.sort is Sort.GROUP:
        return Noun(part.member, sort=Sort.CLASS, plural=True, after=("in", part))
    return part


def quantified(part: Part, quantity: Quantity) -> Part:
    """One, each or none of a list. What is only one thing stays as it is."""
    part = opened(part)
    match part:
        case Joined(items=items) if quantity is Quantity.NO:
            return Share(quantity, part)
        case Joined(items=items):
            each = Quantity.A if quantity is Quantity.ONE else quantity
            joint = "and" if quantity is Quantity.EACH else "or"
            return Joined(tuple(quantified(item, each) for item in items), joint)
        case Noun(sort=Sort.CLASS, owner=None):
            is_unique = quantity in (Quantity.A, Quantity.ONE) and _is_superlative(part)
            # One of the different colours is just a colour.
            before = tuple(each for each in part.before if each != "different" or quantity is Quantity.EACH)
            return evolve(part, quantity=Quantity.THE if is_unique else quantity, plural=False, before=before)
        case Noun(sort=Sort.SINGLE) | Pronoun() | str() if quantity is not Quantity.NO:
            return part
    return Share(quantity, part)


def modified(part: Part, before: tuple[Part, ...] = (), after: tuple[Part, ...] = ()) -> Part:
    """The list, narrowed by some words."""
    match part := opened(part):
        case Noun(sort=Sort.CLASS | Sort.SET) | Noun(quantity=Quantity.A):
            return evolve(part, before=(*before, *part.before), after=(*part.after, *after))
        case Joined(items=items) if before and all(isinstance(each, Noun) for each in items):
            return evolve(part, items=tuple(modified(each, before, after) for each in items))
        case Joined(items=(*first, Noun(sort=Sort.CLASS) as last)) if not any(map(_has_more, part.items)):
            if not any(isinstance(each, Relative) for each in after):
                return evolve(part, items=(*first, modified(last, after=after)))
    those = Noun(
        "those",
        Quantity.BARE,
        Sort.SET,
        plural=True,
        after=("of", part if isinstance(part, Loose) else Loose((part,))),
    )
    return evolve(those, after=(*those.after, *(["that are", *before] if before else []), *after))


def denied(part: Part) -> Part:
    match part:
        case Clause(verb="be", rest=(str(how), *rest), is_denied=False) if how in _OPPOSITES:
            return evolve(part, rest=(_OPPOSITES[how], *rest))
        case Clause(verb=verb) if verb:
            return evolve(part, is_denied=not part.is_denied)
        case Exists():
            return evolve(part, is_denied=not part.is_denied)
        case Logic(items=items, joint=joint):
            return Logic(tuple(map(denied, items)), "or" if joint == "and" else "and")
    return words("it is not true that", Loose((part,)))


def _has_more(part: Part) -> bool:
    return not isinstance(part, Noun) or part.sort is not Sort.CLASS or bool(part.after)


def _is_superlative(noun: Noun) -> bool:
    return any(isinstance(each, str) and each.endswith("est") for each in noun.before)
