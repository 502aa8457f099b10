"""Finds the word in a run that means nothing here: a misspelling, or one that this file can't see."""

import re

from rulewright.dsl.diagnostics import AlreadyReported, Mistake, suggestion
from rulewright.dsl.tree import Item, Run, flatten, span_of
from rulewright.runtime.lattice import space_name

from ..declare.routines import STATEMENT_WORDS
from ..declare.syntax import inner_part, is_parameter, name_suggestion, needs_unit, unknown_name
from ..project.headers import with_library
from .chart import readings_of
from .scope import Scope
from .synonyms import synonyms_of

_GRAMMAR_WORDS = frozenset({"it", "can", "during", "by", "anything", "anyone"})
_PRIMITIVE_FIELDS = frozenset({"space", "row", "column"})
_MOST_KINDRED = 3
# These are no misspellings, however like one of the language's words they look.
EVERYDAY_WORDS = frozenset(
    "most least there their them they true false have has does gets gains take takes another other".split()
)


def unknown_word(run: Run, scope: Scope, also_known: frozenset[str] = frozenset()) -> Exception | None:
    declared, vocabulary = scope.declared, scope.vocabulary
    items = list(flatten(run))
    if any(item.text in scope.spoiled for item in items):
        return AlreadyReported()
    field_words = {word for field in declared.fields for word in field.name.split()} | _PRIMITIVE_FIELDS
    named = {item.key for item, after in zip(items, items[1:], strict=False) if after.key in ("in", ":")}
    typed = {each.key for item in items if is_parameter(item) for each in item.items}
    known = vocabulary.words | field_words | named | typed | also_known | _GRAMMAR_WORDS
    for at, item in enumerate(items):
        if item.sort == "word" and item.key not in known and not readings_of((item,), scope):
            return _unknown(item, at > 0 and items[at - 1].key == ".", field_words, scope)
    return None


def out_of_sight(run: Run, scope: Scope) -> Exception | None:
    """A phrase or field that would fit, but belongs to a pack or library that this file doesn't name."""
    declared, keys = scope.declared, [item.key for item in flatten(run)]
    said = f" {' '.join(keys)} "
    for field in declared.fields:
        if field.kind and field.decl.unit not in scope.unit.sees and f" . {field.name} " in said:
            return needs_unit(span_of(run), field.name, field.decl.unit)
        if "internal" in field.options and not field.is_seen_by(scope.unit) and f" {field.name} " in said:
            return inner_part(span_of(run), field.name, field.decl)
    known = scope.vocabulary.words | {name.casefold() for name in scope.names}
    for phrase in (each for each in declared.phrases if not each.internal and each.words <= set(keys)):
        if phrase.decl and phrase.decl.unit not in scope.unit.sees and not phrase.slots:
            opening = next(item for item in flatten(run) if item.key == phrase.parts[0])
            return needs_unit(opening.span, phrase.written, phrase.decl.unit)
        if phrase.decl and not phrase.words <= known:
            strange = next(item for item in flatten(run) if item.key in phrase.words - known)
            return needs_unit(strange.span, phrase.written, phrase.decl.unit)
    return None


def _said_here(item: Item, scope: Scope) -> str:
    """A hint, if the game has phrases with a word that means much the same, or with this verb as an order."""
    synonyms, stem = set(synonyms_of(item.key)), item.key.removesuffix("s")
    found = [
        each
        for each in scope.vocabulary.phrases
        if each.decl and (synonyms & each.words or (each.is_statement and each.parts[0] == stem))
        if each.is_statement or not _starts_line(item)
    ]
    # A phrase with few words of its own is the plainest way to say it.
    found.sort(key=lambda each: (not each.slots, len(each.words)))
    listed = list(dict.fromkeys(f"  {each.written}" for each in found))[:_MOST_KINDRED]
    return "\n".join(["This game has:", *listed]) if listed else ""


def _starts_line(item: Item) -> bool:
    return item.span.source.text[: item.span.start].rstrip(" ")[-1:] in ("\n", ":")


def _unknown(item: Item, after_dot: bool, field_words: set[str], scope: Scope) -> Exception:
    declared = scope.declared
    if item.key in declared.broken_words:
        return AlreadyReported()
    if after_dot:
        return Mistake(
            "unknown", f"Nothing has a field `{item.text}`.", item.span, suggestion(item.text, field_words)
        )
    if item.text in declared.names:
        return unknown_name(declared, scope.unit, item, "thing")
    elsewhere = next(
        (each for each in declared.phrases if item.key in each.words and not each.internal), None
    )
    if elsewhere is not None and elsewhere.decl is not None:
        return needs_unit(item.span, elsewhere.written, elsewhere.decl.unit)
    inner = (each for each in declared.phrases if each.internal and item.key in each.words)
    for phrase in inner:
        said = item.span.source.line(item.span.line).casefold()
        if phrase.decl and not phrase.decl.in_library and all(word in said for word in phrase.words):
            return inner_part(item.span, phrase.written, phrase.decl)
    if item.key in declared.unused_library_words and _starts_line(item):
        library = declared.unused_library_words[item.key]
        hint = f"The library {library} has a phrase that starts so. Add `uses: {library}` to the header."
        mistake = Mistake("needs", f"I don't know the word `{item.text}`.", item.span, hint)
        return mistake.with_fix(
            f"Add `uses: {library}`", lambda: with_library(scope.unit.header.line, library)
        )
    if hint := _said_here(item, scope):
        return Mistake("unknown", f"I don't know the word `{item.text}`.", item.span, hint)
    names = [name for name, each in declared.names.items() if each.decl.unit in scope.unit.sees]
    words = [*scope.vocabulary.words, *STATEMENT_WORDS, *scope.names]
    # A capital marks a name, unless a line starts with it.
    is_name = item.text[0].isupper() and not _starts_line(item)
    close = (
        None if item.key in EVERYDAY_WORDS else name_suggestion(item, names if is_name else [*words, *names])
    )
    if not close and re.fullmatch(r"[a-z]{1,2}\d+", item.key) and declared.atlas.columns:
        last = space_name(declared.atlas.columns, declared.atlas.rows)
        is_whole = not any(board.outline for board in declared.atlas.mains.values())
        hint = f"The spaces run from a1 to {last}." if is_whole else "No board has a space there."
        return Mistake("unknown", f"There is no space {item.text}.", item.span, hint)
    return Mistake("unknown", f"I don't know the word `{item.text}`.", item.span, close)
