"""Hover text for the word under the cursor, as Markdown."""

import re

from rulewright.compiler.api.english import Readings, rule_in_words, table_texts
from rulewright.compiler.api.rules import Analysis, Map, Phrase, Rule, ThingDef, Type, with_article
from rulewright.dsl.parser import syntax_tree
from rulewright.dsl.sheets import is_sheet
from rulewright.dsl.source import Span, comment_above

from ..text.glossary import CLAUSES, STATEMENTS, form_of
from ..tools.words.vocabulary import Word, words_of
from .analysis import FileAnalysis, Samples
from .index import Use
from .scopes import Local

_MOST_LINES = 14


def describe_at(analysis: FileAnalysis, offset: int, samples: Samples) -> tuple[str, Span | None]:
    """With the word that it is about, if that is a name or a phrase's."""
    if analysis.program is None or analysis.source is None or analysis.index is None:
        return "", None
    if found := analysis.index.at(analysis.source.path, offset):
        return _describe_use(analysis.program, found[0], samples), found[1]
    text = analysis.source.text
    before = text[text.rfind("\n", 0, offset) + 1 : offset]
    if not re.fullmatch(r"\s+[\w]*", before) or not text[offset : offset + 1].isalpha():
        return "", None
    said = text[offset - len(before) :].partition("\n")[0].strip()
    return _describe_opening(analysis.program, said, samples), None


def _describe_use(program: Analysis, use: Use, samples: Samples) -> str:
    meaning = use.meaning
    if isinstance(meaning, Local | Type):
        return _code(f"{use.span.text}: {use.holds}") if use.holds else ""
    if isinstance(meaning, ThingDef | Map | Rule):
        return "\n\n".join(filter(None, [_declaration(meaning), _in_words(program, meaning)]))
    if isinstance(meaning, Phrase):
        form = "" if meaning.internal else form_of(meaning)
        words = (word for word in words_of(program) if word.phrase == form and word.span is None)
    else:
        words = (word for word in words_of(program, meaning.decl.unit) if word.target is meaning)
    return next((describe_word(word, samples) for word in words), "")


def _describe_opening(program: Analysis, said: str, samples: Samples) -> str:
    """For the words that open a statement or a clause, such as `as soon as`."""
    openings = {form: re.split(r" ?[(\[:]", form)[0] for form in STATEMENTS | CLAUSES}
    fitting = [form for form, words in openings.items() if words and re.match(rf"{words}\b", said.casefold())]
    form = max(fitting, key=lambda form: (len(openings[form]), said.casefold() == form), default=None)
    return next((describe_word(word, samples) for word in words_of(program) if word.phrase == form), "")


def describe_word(word: Word, samples: Samples) -> str:
    joining = {"field": ": ", "kind": " is a "}.get(word.sort, ", gives ")
    title = word.phrase + (joining + word.gives if word.gives and word.sort != "test" else "")
    sample = samples.get((word.sort, word.phrase))
    return "\n\n".join(
        [_code(title), _prose(word.sentence), *(["For example:", _code(sample)] if sample else [])]
    )


def _declaration(named: ThingDef | Map | Rule) -> str:
    """As it is written, so that a card reads like the card."""
    line = named.decl.line
    source, first = line.span.source, line.span.source.line(line.span.line).strip()
    # A table's row is given a block that isn't in the file.
    has_block = line.opens and not is_sheet(source.name) and not first.startswith("|")
    lines = syntax_tree(source).excerpt(line).split("\n") if has_block else [first]
    what = named.kind.name if isinstance(named, ThingDef) else type(named).__name__.lower()
    sentence = f"{named.name} is {with_article(what)} of {named.decl.unit.name}. {comment_above(line.span)}"
    return "\n\n".join(
        [
            _prose(sentence.strip()),
            _code("\n".join(lines[:_MOST_LINES] + ["..."] * (len(lines) > _MOST_LINES))),
        ]
    )


def _in_words(program: Analysis, named: ThingDef | Map | Rule) -> str:
    """What players will read. Only the file at hand has been read, and only a sound one can be worded."""
    if isinstance(named, Map) or program.report.diagnostics or not program.reads(named.decl):
        return ""
    if isinstance(named, ThingDef):
        said = table_texts(Readings(program)).get(named.number, "")
    else:
        is_read = all(program.reads(each.decl) for each in named.exemptions)
        said = rule_in_words(Readings(program), named) if is_read else ""
    return "\n".join(f"> {_prose(line.strip())}  " for line in said.splitlines())


def _code(text: str) -> str:
    fence = "`" * max([3, *(len(ticks) + 1 for ticks in re.findall("`+", text))])
    return f"{fence}rules\n{text}\n{fence}"


def _prose(text: str) -> str:
    """An author's sentence may mark `code`, but never makes a link, a picture or HTML."""
    return re.sub(
        r"(?<!`)(`[^`]+`)(?!`)|([\\`*_\[\]<>&#~|])", lambda found: found[1] or f"\\{found[2]}", text
    )
