"""Lists the words that a game, its libraries and the language declare, each with its description."""

import re
from collections.abc import Callable, Iterator

from attrs import evolve, frozen

from rulewright.compiler.api.rules import (
    ActionDef,
    Analysis,
    Decl,
    Field,
    Kind,
    Phrase,
    Unit,
    ValueDef,
    doer_of,
    types,
)
from rulewright.dsl.source import Span, comment_above
from rulewright.dsl.tree import split, text_of
from rulewright.runtime.english import capital

from ...text.glossary import CLAUSES, EXPRESSIONS, STATEMENTS

LANGUAGE = "language"

Target = Kind | Field | ActionDef | ValueDef


@frozen
class Word:
    """`origin` names the game, pack or library that declares it. The language's own have no `span`."""

    sort: str
    phrase: str
    gives: str
    sentence: str
    origin: str
    span: Span | None = None
    target: Target | None = None
    # The words of each way to write it, where the game declares them.
    spellings: tuple[str, ...] = ()

    @property
    def holder(self) -> Kind | None:
        """The kind, if it is a field of one."""
        return self.target.kind if isinstance(self.target, Field) else None


def words_of(program: Analysis, unit: Unit | None = None) -> list[Word]:
    """What that unit may use; by default, what a new pack may that needs all the others."""

    def is_open(decl: Decl, internal: bool = False) -> bool:
        if unit is None:
            return not internal and decl.span.source not in decl.unit.example_files
        return decl.is_seen_by(unit, internal)

    words = []
    for kind in program.declared.kind("Thing").family():
        if is_open(kind.decl):
            words.append(_kind(kind))
        words += [
            _field(program, field, f"{kind.name}.{field.name}")
            for field in kind.fields.values()
            if is_open(field.decl, "internal" in field.options)
        ]
    words += routine_words(program, is_open)
    words += _doers(program, [word.target for word in words if isinstance(word.target, ActionDef)])
    words += [
        word for block in program.declared.shared_legend() if is_open(block) for word in _symbols(block)
    ]
    for sort, forms in (("statement", STATEMENTS), ("clause", CLAUSES), ("expression", EXPRESSIONS)):
        words += [Word(sort, form, "", sentence, LANGUAGE) for form, sentence in forms.items()]
    return words


def routine_words(program: Analysis, is_open: Callable[[Decl, bool], bool]) -> list[Word]:
    """Actions, phases, values, tests and the fields of the whole game."""
    spellings: dict[Target, list[Phrase]] = {}
    for phrase in program.lexicon.phrases:
        if phrase.target:
            spellings.setdefault(phrase.target, []).append(phrase)
    words = []
    for target, phrases in spellings.items():
        if isinstance(target, Field):
            if is_open(target.decl, "internal" in target.options):
                words.append(_field(program, target, target.name))
        elif isinstance(target, ActionDef | ValueDef) and is_open(target.decl, phrases[0].internal):
            said = (" ".join(part for part in each.parts if isinstance(part, str)) for each in phrases)
            words.append(evolve(_routine(target, phrases[0].written), spellings=tuple(said)))
    return words


def _doers(program: Analysis, actions: list[ActionDef]) -> Iterator[Word]:
    named: dict[tuple[str, str], list[ActionDef]] = {}
    for action in actions:
        if doer := doer_of(program.declared, action.decl, action.options):
            named.setdefault((doer.name, str(doer.type)), []).append(action)
    for (name, kind), having in named.items():
        listed = ", ".join(f"`{action.name}`" for action in having)
        sentence = f"In a rule about {listed}: whoever does it. The rule applies only when there is one."
        yield Word("value", name, kind, sentence, having[0].decl.unit.name, having[0].decl.span)


def sentence_for(target: Target) -> str:
    """The comment directly above its declaration, or else a sentence made from its type."""

    if isinstance(target, Kind):
        return comment_above(_definition(target).span) or _about_kind(target)
    if isinstance(target, Field):
        return _PRIMITIVES.get(target.primitive) or comment_above(target.decl.span) or _about_field(target)
    return comment_above(target.decl.span) or _about_routine(target)


_PRIMITIVES = {
    "space": "The space that it stands on, if any.",
    "column": "Counted from the left, from 1.",
    "row": "Counted from the top, from 1.",
}


def _definition(kind: Kind) -> Decl:
    """Of the blocks that give a kind its fields, the one that says what it is."""
    blocks = [
        decl
        for decl in kind.decl.unit.declarations
        if decl.line.starts("kind") and [item.text for item in decl.line.run[1:2]] == [kind.name]
    ]
    return max(
        blocks or [kind.decl],
        key=lambda decl: (len(split(decl.line.run)[0]) > 2, bool(comment_above(decl.span))),
    )


def _kind(kind: Kind) -> Word:
    parent = kind.parent.name if kind.parent else ""
    return Word(
        "kind", kind.name, parent, sentence_for(kind), kind.decl.unit.name, _definition(kind).span, kind
    )


def _field(program: Analysis, field: Field, phrase: str) -> Word:
    gives = str(field.type)
    if params := field.is_routine and program.declared.dispatchers[field].params[1:]:
        gives += " with " + " and ".join(f"({param.name}: {param.type})" for param in params)
    return Word("field", phrase, gives, sentence_for(field), field.decl.unit.name, field.decl.span, field)


def _routine(target: ActionDef | ValueDef, written: str) -> Word:
    result = target.routine.result
    gives = str(result) if result else ""
    sort = _sort_of(target)
    return Word(sort, written, gives, sentence_for(target), target.decl.unit.name, target.decl.span, target)


def _sort_of(target: ActionDef | ValueDef) -> str:
    if isinstance(target, ActionDef):
        return "phase" if target.decl.line.starts("phase") else "action"
    return "test" if target.routine.result == types.TRUTH else "value"


def _symbols(block: Decl) -> Iterator[Word]:
    for line in block.line.block:
        does = "; ".join(text_of(inner.run) for inner in line.block)
        sentence = comment_above(line.span) or (
            f"On a map: {does}." if does else "On a map, it only marks a space."
        )
        yield Word("symbol", text_of(line.run), "", sentence, block.unit.name, line.span)


def _about_kind(kind: Kind) -> str:
    return f"A kind of {kind.parent.name if kind.parent and kind.parent.parent else 'thing'}."


def _about_field(field: Field) -> str:
    holder = f"each {field.kind.name}" if field.kind else "the game"
    if field.type == types.EFFECT:
        return f"Statements that {holder} may give, under `{field.name}:`."
    if "computed" in field.flags:
        return f"{capital(field.type.spoken)} that {holder} works out whenever it is read."
    return f"{capital(field.type.spoken)} that {holder} has."


def _about_routine(target: ActionDef | ValueDef) -> str:
    result = target.routine.result
    if isinstance(target, ValueDef):
        assert result is not None
        if result == types.TRUTH:
            return "A test, for `if`, `where` and the like."
        return f"{capital(result.spoken)}{', looked up in a table' * target.from_table}."
    told = target.options.get("told as")
    if told:
        return f"An action, told as “{re.sub(r'{([^{}]*)}', lambda gap: f'({gap[1]})', told[0].text)}”."
    if _sort_of(target) == "phase":
        return f"A step of the game. A rule can act `before {target.name}` or `after {target.name}`."
    return f"An action{f' that gives {result.spoken}' if result else ''}."
