"""English word forms, for the story and for rules text. Inflex is imported when the first is needed."""

from collections.abc import Sequence
from functools import lru_cache
from importlib import import_module
from typing import Any

# Inflex takes these for the past of other verbs.
_REGULAR = ("wound", "found", "fell", "ground", "bound")
# The second words of verbs such as "knock down".
PARTICLES = ("up", "down", "out", "away", "back")


def _word(sort: str, word: str) -> Any:
    return getattr(import_module("inflex"), sort)(word)


@lru_cache(maxsize=4_096)
def plural(noun: str) -> str:
    """A name of several words changes its last, or the one before "of"."""
    head, of, rest = noun.partition(" of ")
    before, space, last = head.rpartition(" ")
    changed = last if is_plural(last) or not last.isalpha() else _word("Noun", last).plural()
    return f"{before}{space}{changed}{of}{rest}"


@lru_cache(maxsize=4_096)
def singular(noun: str) -> str:
    return str(_word("Noun", noun).singular()) if is_plural(noun) else noun


@lru_cache(maxsize=4_096)
def is_plural(noun: str) -> bool:
    word = _word("Noun", noun)
    return noun.isalpha() and bool(word.is_plural()) and not word.is_singular()


def article(words: str) -> str:
    """The "a" or "an" that goes before them."""
    return str(_word("Noun", words.split()[0]).indef_article())


@lru_cache(maxsize=4_096)
def infinitive(verb: str) -> str:
    return "be" if verb in ("is", "are", "be") else str(_word("Verb", verb).plural())


def present(verb: str, is_several: bool) -> str:
    verb = infinitive(verb)
    if verb == "be":
        return "are" if is_several else "is"
    return verb if is_several else str(_word("Verb", verb).singular())


@lru_cache(maxsize=4_096)
def past(verb: str, is_several: bool) -> str:
    verb = infinitive(verb)
    if verb == "be":
        return "were" if is_several else "was"
    return f"{verb}ed" if verb in _REGULAR else str(_word("Verb", verb).past())


def counted(number: int, noun: str) -> str:
    """The noun as it follows that number."""
    return noun if abs(number) == 1 else plural(noun)


def listed(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def ordinal(number: int) -> str:
    endings = {} if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
