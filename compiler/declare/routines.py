"""Declares actions, phases, values and tests, with the phrases that call them."""

from collections.abc import Collection
from itertools import product

from rulewright.dsl import limits
from rulewright.dsl.accessors import words_in
from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.tree import Run, span_of, split, text_of

from .. import ir
from ..memo import per_line
from ..model import Decl, types
from ..model.types import Tag, Type
from ..stages.declarations import Declarations, bookkeeping
from ..stages.phrase import Level, Phrase, Slot, action_phrase, selecting, value_phrases
from ..stages.signatures import ActionDef, ValueDef
from .builder import Declarer
from .displays import DISPLAYS, displays_in
from .quantifiers import QUANTIFIERS, other_spellings
from .syntax import header_of, instead_of_repeating, parameter_in, type_in
from .wordings import LOOKS, header_label, looks_in, names_in

# A line that starts with one of these is read by the compiler, never as a game's own action.
STATEMENT_WORDS = (
    *("if", "otherwise", "for", "repeat", "while", "let", "choose", "may", "as", "give", "until"),
    *("end", "simultaneously", "say", "requires", "costs", "finally", "option", "offer"),
)
_STATEMENT_PAIRS = (("carry", "out"), ("at", "start"), ("at", "end"), ("at", "next"))
LINKING_WORDS = frozenset({"of", "to", "at", "for", "on", "with", "from", "by", "in", "into", "a", "an"})
_MOST_OPTIONAL_PARTS = 4
_ACTION_OPTIONS = ("gives", "called", "told as", "quiet", "internal", "once per", "at most")
_VALUE_OPTIONS = ("gives", "plural", "selecting", "acting")
_READINGS = ("yielding", "for copies")

Parts = tuple[str | Slot, ...]


def declare_action(declared: Declarer, decl: Decl) -> None:
    action, phrases, implied = _action_in(declared, decl)
    add_phrases(declared, phrases, action.decl)
    for phrase in implied:
        if phrase.needs_plural or not _rival_of(declared, phrase, action.decl):
            declared.add_phrase(phrase)
    declared.routines += [action.routine, action.allowed]
    declared.fields.append(action.running)
    declared.actions.append(action)
    declared.actions_named[action.name] += 1
    if (count := declared.actions_named[action.name]) > 1:
        action.key = f"{action.name} {count}"


@per_line
def _action_in(declared: Declarations, decl: Decl) -> tuple[ActionDef, list[Phrase], list[Phrase]]:
    """With its phrases, and the other spellings that its options imply."""
    header = header_of(decl, *_ACTION_OPTIONS, *QUANTIFIERS, *_READINGS, *LOOKS, "by")
    decl, head = header.decl, header.head[1:]
    spellings, params = signature_in(declared, decl, head)
    opening = spellings[0][0]
    reserved = [part for part in spellings[0] if part in ("chooses", "may")]
    if reserved:
        raise Mistake("name", f"An action can't have `{reserved[0]}` in it: the language uses it.", decl.span)
    if opening in STATEMENT_WORDS or spellings[0][:2] in _STATEMENT_PAIRS:
        raise Mistake("name", f"An action can't start with `{opening}`: the language uses it.", head[0].span)
    if any(param.type == types.EFFECT for param in params[:-1]):
        raise Mistake("parameter", "An effect comes last: it is the block after the colon.", decl.span)
    result = _result_in(declared, decl, header.options)
    doer_of(declared, decl, header.options)
    words = " ".join(part for part in spellings[0] if isinstance(part, str))
    called = header.options.get("called")
    name = words_in(called, decl.span, "an action") if called else _short_name(spellings[0])
    title = f"{header.head[0].key} `{text_of(head)}`"
    routine = declared.new_routine(_trimmed(words), title, decl, params, result and result.or_nothing())
    spoken = tuple(param for param in params if param.type != types.EFFECT)
    allowed = declared.new_routine(f"can {routine.name}", title, decl, spoken, types.TRUTH)
    allowed.actor = routine.actor
    use = types.record_of([declared.new_actor().type, *(param.type for param in spoken)])
    running = bookkeeping(f"running {routine.name}", decl, types.list_of(use), lasting=True)
    action = ActionDef(
        name, decl, routine, allowed, running, header_label(head, spoken), header.options, name
    )
    action.looks = looks_in(header.options, names_in(action))
    phrases = _marked([action_phrase(action, parts, text_of(head)) for parts in spellings], header.options)
    numbers = filter(header.options.__contains__, QUANTIFIERS)
    return action, phrases, [each for number in numbers for each in other_spellings(phrases, number, decl)]


def doer_of(declared: Declarations, decl: Decl, options: dict[str, Run]) -> ir.Local | None:
    """What rules about the action call whoever does it."""
    if "by" not in options:
        return None
    doer = parameter_in(declared, decl.unit, options["by"][0])
    if len(options["by"]) > 1 or doer.type.tag is not Tag.THING or doer.type.optional:
        raise Mistake(
            "option", "This names a kind of thing, as in `by (attacker: Hero)`.", span_of(options["by"])
        )
    return doer


def declare_value(declared: Declarer, decl: Decl) -> None:
    add_value(declared, *_value_in(declared, decl))


@per_line
def _value_in(declared: Declarations, decl: Decl) -> tuple[ValueDef, list[Phrase]]:
    is_test = decl.line.starts("test")
    own = () if is_test else _VALUE_OPTIONS
    header = header_of(decl, "shown", "internal", *own, *_READINGS, *LOOKS, *DISPLAYS)
    result = types.TRUTH if is_test else _result_in(declared, decl, header.options)
    if result is None:
        raise Mistake(
            "missing", "A value must say what it gives.", decl.span, "Add `, gives number` or another type."
        )
    head = header.head[1:]
    spellings, params = signature_in(declared, decl, head)
    if "acting" in header.options and [result.tag, *(each.type.tag for each in params)] != [Tag.THING] * 2:
        raise Mistake("option", "An `acting` value is about one thing, and gives another.", decl.span)
    if "selecting" in header.options and not (params and params[0].type == result and result.tag is Tag.LIST):
        raise Mistake("option", "A `selecting` value gives some of its first part, a list.", decl.span)
    value, phrases = new_value(
        declared, header.decl, text_of(head), spellings, params, result, header.options
    )
    value.shown, value.is_acting = "shown" in header.options, "acting" in header.options
    value.displays = displays_in(header.options, result)
    value.looks = looks_in(header.options, names_in(value))
    if value.shown and [param.type.tag for param in params] not in ([], [Tag.THING]):
        raise Mistake("option", "A value that is shown is about the game or about one thing.", decl.span)
    return value, phrases


def add_value(declared: Declarer, value: ValueDef, phrases: list[Phrase]) -> ValueDef:
    add_phrases(declared, phrases, value.decl)
    declared.routines.append(value.routine)
    declared.values.append(value)
    return value


def new_value(
    declared: Declarations,
    decl: Decl,
    written: str,
    spellings: list[Parts],
    params: tuple[ir.Local, ...],
    result: Type,
    options: Collection[str] = (),
) -> tuple[ValueDef, list[Phrase]]:
    if any(param.type == types.EFFECT for param in params):
        raise Mistake("parameter", "Only an action can take an effect.", decl.span)
    name = _trimmed(" ".join(part for part in spellings[0] if isinstance(part, str)))
    is_test = result == types.TRUTH
    title = f"{'test' if is_test else 'value'} `{written}`"
    value = ValueDef(name, decl, declared.new_routine(name, title, decl, params, result))
    level = Level.TEST if is_test else Level.PHRASE
    internal = "internal" in options
    phrases = [
        phrase for parts in spellings for phrase in value_phrases(value, parts, level, written, internal)
    ]
    return value, _marked(phrases, options)


def signature_in(declared: Declarations, decl: Decl, head: Run) -> tuple[list[Parts], tuple[ir.Local, ...]]:
    """Every spelling of a header, the fullest first; words in square brackets may be left out."""
    choices: list[list[Parts]] = []
    params: list[ir.Local] = []
    for item in head:
        if item.sort == "word":
            choices.append([(item.key,)])
        elif item.sort == "[":
            choices.append([tuple(words_in(item.items, item.span, "an optional part").split()), ()])
        else:
            param = parameter_in(declared, decl.unit, item)
            if any(other.name == param.name for other in params):
                raise Mistake("duplicate", f"Two parts are called `{param.name}`.", item.span)
            params.append(param)
            choices.append([(Slot(param.type, name=param.name),) if param.type != types.EFFECT else ()])
    if len(head) > limits.PHRASE_WORDS or sum(len(each) > 1 for each in choices) > _MOST_OPTIONAL_PARTS:
        message = (
            f"A phrase has at most {limits.PHRASE_WORDS} words and {_MOST_OPTIONAL_PARTS} optional parts."
        )
        raise Mistake("limit", message, decl.span)
    spellings = list(dict.fromkeys(sum(picked, ()) for picked in product(*choices)))
    if not all(any(isinstance(part, str) for part in parts) for parts in spellings):
        raise Mistake(
            "name", "A phrase needs at least one word of its own.", span_of(head) if head else decl.span
        )
    return spellings, tuple(params)


def add_phrases(declared: Declarer, phrases: list[Phrase], decl: Decl) -> None:
    for phrase in phrases:
        other = _rival_of(declared, phrase, decl)
        if other and other.decl:
            also = [("It was first declared here.", other.decl.span)]
            hint = instead_of_repeating(decl.unit, other.decl.unit, _change_of(declared, other))
            raise Mistake("duplicate", f"There is already a phrase `{other.written}`.", decl.span, hint, also)
    for phrase in phrases:
        if decl.unit is declared.units[0] and _is_about_teams(declared, phrase):
            # So `actor loses` is about a seat.
            phrase.cost = lambda parts: 1
        declared.add_phrase(phrase)


def _is_about_teams(declared: Declarations, phrase: Phrase) -> bool:
    kinds = [slot.type.held for slot in phrase.slots]
    return declared.team_kind is not None and declared.team_kind in kinds


def _change_of(declared: Declarer, phrase: Phrase) -> str:
    """The line with which a pack changes what the phrase does."""
    for table in declared.tables:
        if phrase.target in table.columns.values():
            return f"add to {text_of(split(table.decl.line.run)[0])}:"
    is_routine = isinstance(phrase.target, ActionDef | ValueDef)
    return f"replace {text_of(split(phrase.decl.line.run)[0])}:" if phrase.decl and is_routine else ""


def _rival_of(declared: Declarer, phrase: Phrase, decl: Decl) -> Phrase | None:
    """One that says the same, and doesn't give way to it."""
    for other in declared.phrases_by_words.get(phrase.words, ()):
        if other.outline == phrase.outline and other.decl is not None and other.is_seen_by(decl.unit):
            is_own = other.decl.unit is decl.unit and not other.implied
            if not other.needs_plural and (is_own or phrase.yielding or not other.yielding):
                return other
    return None


def _marked(phrases: list[Phrase], options: Collection[str]) -> list[Phrase]:
    for phrase in phrases:
        phrase.yielding, phrase.plural = "yielding" in options, "plural" in options
        phrase.for_copies = "for copies" in options
        if "selecting" in options:
            phrase.build = selecting(phrase.build)
    return phrases


def _result_in(declared: Declarations, decl: Decl, options: dict[str, Run]) -> Type | None:
    result = type_in(declared, decl.unit, options["gives"], decl.span) if "gives" in options else None
    if result == types.EFFECT:
        raise Mistake("type", "Nothing can give an effect.", decl.span)
    return result


def _short_name(parts: Parts) -> str:
    """The first stretch of words, without a trailing "of" or "to": `turn of (hero)` is called `turn`."""
    words: list[str] = []
    for part in parts:
        if isinstance(part, str):
            words.append(part)
        elif words:
            break
    return _trimmed(" ".join(words))


def _trimmed(name: str) -> str:
    words = name.split()
    while len(words) > 1 and words[-1] in LINKING_WORDS:
        words.pop()
    return " ".join(words)
