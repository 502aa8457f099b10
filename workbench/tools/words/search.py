"""Searches the vocabulary for a word, a part of a phrase, or a whole line copied from a file."""

import re
from contextlib import suppress

from attrs import evolve

from rulewright.compiler.api.files import Sources
from rulewright.compiler.api.rules import Analysis, analyse, synonyms_of
from rulewright.dsl.diagnostics import RulesError, suggestion
from rulewright.dsl.source import comment_above
from rulewright.runtime import UsageError

from .outline import DECLARATIONS, EXAMPLE_LINES, NAMES, OPTIONS
from .vocabulary import LANGUAGE, Word, routine_words

_OUTLINE = {"declaration": DECLARATIONS, "option": OPTIONS, "expression": NAMES, "example": EXAMPLE_LINES}


class Finder:
    """Besides the words given, it knows a file's outline, things' names and the examples' phrases."""

    def __init__(self, sources: Sources, words: list[Word]) -> None:
        # A mistake in an example must not keep its author from looking a word up.
        self._program: Analysis | None = None
        with suppress(RulesError):
            self._program = analyse(sources, with_examples=True, only=set())
        self._words = [*words, *_outline_words(), *(_example_words(self._program) if self._program else ())]

    def find(self, term: str) -> list[Word]:
        return [*(_things_named(self._program, term) if self._program else ()), *_matching(self._words, term)]


def look_up(term: str, sources: Sources, words: list[Word]) -> list[Word]:
    """Falls back on synonyms. Raises `UsageError` if nothing is found."""
    found = Finder(sources, words).find(term)
    found = found or [word for word in words if set(word.phrase.split()) & set(synonyms_of(term))]
    if not found:
        known = {part for word in words for part in word.phrase.replace(".", " ").split() if part.isalpha()}
        hint = suggestion(term, sorted(known)) or "Leave it out for an overview."
        raise UsageError(f"None of this game's words is about `{term}`. {hint}")
    return found


def _outline_words() -> list[Word]:
    return [
        Word(sort, form, "", sentence, LANGUAGE)
        for sort, forms in _OUTLINE.items()
        for form, sentence in forms.items()
    ]


def _example_words(program: Analysis) -> list[Word]:
    """The phrases that only examples may use. The program was read with its examples."""
    return [
        evolve(word, sort="example")
        for word in routine_words(
            program, lambda decl, internal: not internal and decl.span.source in decl.unit.example_files
        )
    ]


def _things_named(program: Analysis, term: str) -> list[Word]:
    typed = _words_in(term)
    return [
        Word(
            "thing",
            thing_def.name,
            thing_def.kind.name,
            comment_above(thing_def.decl.span),
            thing_def.decl.unit.name,
            thing_def.decl.span,
        )
        for thing_def in program.declared.thing_defs
        if program.declared.names.get(thing_def.name) is thing_def
        and typed
        and typed == _words_in(thing_def.name)
    ]


def _matching(words: list[Word], term: str) -> list[Word]:
    """By origin or sort; else by the words of the phrase; else by what the term uses, or a sentence."""
    folded = term.casefold().strip()
    named = [word for word in words if folded in (word.origin.casefold(), word.sort, f"{word.sort}s")]
    starts = [re.compile(rf"(?<!\w){re.escape(each)}") for each in folded.split() if each != "the"]
    typed = _words_in(re.sub(r'["“].*?["”]', " ", folded))

    def having(text: str) -> bool:
        return all(start.search(text.casefold()) for start in starts)

    def is_used(word: Word) -> bool:
        return any(_is_among(_words_in(spelling), typed) for spelling in _spellings(word))

    begun = [word for word in words if any(map(having, (_bare(word.phrase), *word.spellings)))]
    if begun or named:
        # A sort may also be a word of the game's, as `action` or `field` may.
        exact = [word for word in begun if typed in map(_words_in, _spellings(word))]
        whole = [word for word in words if len(typed) > 1 and is_used(word) and word.sort != "kind"]
        return list(dict.fromkeys([*named, *exact] if named else begun if exact else [*begun, *whole]))
    return [word for word in words if is_used(word) or having(f"{word.phrase} {word.sentence}")]


def _spellings(word: Word) -> tuple[str, ...]:
    """Its own words, without gaps or what may be left out. A field is written without its kind."""
    return word.spellings or (re.sub(r"\[.*?\]|^.*\.", " ", _bare(word.phrase)),)


def _bare(phrase: str) -> str:
    return re.sub(r"\([^)]*\)", " ", phrase)


def _words_in(text: str) -> list[str]:
    return [each for each in re.findall(r"[^\W\d][\w'’-]*|[<>]=?|[-+*/]", text.casefold()) if each != "the"]


def _is_among(wanted: list[str], typed: list[str]) -> bool:
    """In that order."""
    rest = iter(typed)
    return bool(wanted) and all(each in rest for each in wanted)
