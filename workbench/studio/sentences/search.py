"""Finds forms by a few of their words. A number or a name among those goes into the form's gaps."""

import re

from rulewright.compiler.api.rules import Kind, Scope, ThingDef, look_up
from rulewright.dsl.parser import as_name

from .forms import Form

_MOST_WORDS = 8
_SMALL_WORDS = {"a", "an", "the", "of", "to", "s", "is", "by", "for", "you", "your"}


class Search:
    def __init__(self, query: str, scope: Scope) -> None:
        self.words = re.findall(r"\w+", query.casefold())[:_MOST_WORDS]
        self._values: dict[str, str] = {}
        for word in self.words:
            named = look_up(scope.declared, scope.unit, word) or look_up(
                scope.declared, scope.unit, word[:-1]
            )
            if re.fullmatch("[0-9]{1,9}", word):
                self._values[word] = word
            elif isinstance(named, Kind | ThingDef) and named.name.casefold() in (
                word,
                word.removesuffix("s"),
            ):
                self._values[word] = as_name(named.name)
        self.values = tuple(self._values.values())

    def among(self, forms: list[Form]) -> list[Form]:
        """Those that have the words come before those whose description has them."""
        if not self.words:
            return forms
        ranks = ((self._rank(form), form) for form in forms)
        return [form for rank, form in sorted(ranks, key=lambda each: each[0]) if rank < _UNRELATED]

    def needs(self, form: Form) -> tuple[str, ...]:
        """The values that must be in its gaps, since its own words don't have them."""
        return tuple(value for word, value in self._values.items() if not _has(form.words, word))

    def _rank(self, form: Form) -> int:
        missing = [word for word in self.words if not _has(form.words, word)]
        if len(missing) < len(self.words):
            missing = [word for word in missing if word not in _SMALL_WORDS]
        rest = [word for word in missing if word not in self._values or not form.gaps]
        if not rest:
            # A form that only has room for the name is the weakest match of those that have the words.
            return int(len(missing) == len(self.words))
        about = re.findall(r"\w+", form.about.casefold())
        is_described = all(_has(about, word) and word not in self._values for word in rest)
        return 2 if is_described else _UNRELATED


_UNRELATED = 3


def _has(words: list[str], word: str) -> bool:
    stem = re.sub(r"(?<=\w{3})(s|ed|ing)$", "", word)
    return any(each.startswith(stem) for each in words)
