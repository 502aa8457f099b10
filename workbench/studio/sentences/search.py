"""Finds forms by a few words. A number or a name among those goes into a gap, if one takes it."""

import re
from math import log

from rulewright.compiler.api.rules import Kind, Scope, ThingDef, look_up, synonyms_of, types
from rulewright.dsl.parser import as_name

from .forms import Form

_MOST_WORDS = 8
_SMALL_WORDS = {"a", "an", "the", "of", "to", "s", "is", "are", "by", "for", "at", "you", "your"}
# What a match is worth: in the form's own words, as a synonym, as a value for a gap, or in its description.
_OWN, _SYNONYM, _VALUE, _DESCRIBED = 1.0, 0.7, 0.45, 0.4
# Forms that match less well than this share of the best are left out.
_LEAST_SHARE = 0.3


class Search:
    def __init__(self, query: str, scope: Scope) -> None:
        words = re.findall(r"\w+", query.casefold())[:_MOST_WORDS]
        self.words = [word for word in words if word not in _SMALL_WORDS] or words
        self._values = {word: value for word in self.words if (value := _value_of(word, scope))}

    def among(self, forms: list[Form]) -> list[Form]:
        """The best matches first, and equal ones in the order given. A rare word counts for more."""
        if not self.words:
            return forms
        scores, is_found = [0.0] * len(forms), [False] * len(forms)
        is_all_values = len(self._values) == len(self.words)
        for word in self.words:
            stem, synonyms = _stem(word), {*synonyms_of(word), *synonyms_of(_stem(word))}
            matches = [_match(form, stem, synonyms) for form in forms]
            weight = 1 if word in self._values else log(2 + len(forms) / max(1, sum(map(bool, matches))))
            for at, (form, match) in enumerate(zip(forms, matches, strict=True)):
                has_room = word in self._values and bool(form.gaps)
                scores[at] += weight * max(match, _VALUE * has_room)
                is_found[at] |= (
                    (match or has_room) > 0 if is_all_values else match > 0 and word not in self._values
                )
        least = max(scores, default=0) * _LEAST_SHARE
        order = sorted(range(len(forms)), key=lambda at: -round(scores[at], 2))
        return [forms[at] for at in order if is_found[at] and scores[at] >= least]

    def values_for(self, form: Form) -> tuple[str, ...]:
        """The numbers and names that its own words don't have."""
        return tuple(value for word, value in self._values.items() if not _has(form.words, _stem(word)))

    def names_one_in(self, text: str) -> bool:
        return any(value in text for value in self._values.values() if not value.isdigit())

    def is_only_for_values(self, form: Form) -> bool:
        """Whether it was found only because it has gaps, so that it must take one of the values."""
        return bool(self.words) and len(self.values_for(form)) == len(self.words)


def _value_of(word: str, scope: Scope) -> str:
    if re.fullmatch("[0-9]{1,9}", word):
        return word
    for name in (word, word.removesuffix("s"), word.removesuffix("es"), re.sub("ies$", "y", word)):
        if isinstance(named := look_up(scope.declared, scope.unit, name), Kind | ThingDef):
            return as_name(named.name)
    # The latest first, since a pack's own counter is likelier to be meant than one of the game's.
    counters = (
        each for each in reversed(scope.declared.fields) if each.kind is None and each.type == types.NUMBER
    )
    seen = (each.name for each in counters if each.is_seen_by(scope.unit))
    return next((name for name in seen if name.split()[0] in (word, word.removesuffix("s"))), "")


def _match(form: Form, stem: str, synonyms: set[str]) -> float:
    if _has(form.words, stem):
        return _OWN
    if not synonyms.isdisjoint(form.words):
        return _SYNONYM
    return _DESCRIBED if re.search(rf"\b{re.escape(stem)}", form.about.casefold()) else 0


def _stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(ies|es|s|ed|ing)$", "", word)


def _has(words: list[str], stem: str) -> bool:
    return any(each.startswith(stem) for each in words)
