"""Error hints for wording that is borrowed from English or from programming languages."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from rulewright.dsl.diagnostics import DID_YOU_MEAN, Hint, Mistake, Suggestion, rewording
from rulewright.dsl.parser import parse_fragment
from rulewright.dsl.source import Source, Span
from rulewright.dsl.tree import Item, Run, find, inner_runs, keys_of, span_of, split, text_of, word_item

from .. import ir
from ..declare.syntax import look_up
from ..model import Kind
from ..model.types import Tag
from .chart import best, fields_called, readings_of
from .scope import Scope

_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()
_COMPARISONS = {
    **dict.fromkeys(("greater than", "more than", "higher than", "above", "over"), ">"),
    **dict.fromkeys(("less than", "fewer than", "lower than", "below", "under"), "<"),
    "at least": ">=",
    "at most": "<=",
}
_OTHER_TESTS = {"=": "is", "!=": "is not", "contains": "(thing) is in (list)"}
_ADDING = ("increase", "raise")
_LOWERING = ("decrease", "reduce")
# A name, a text or a pair of brackets, with any fields.
_OPERAND = r'((?:\b\w+|"[^"]*"|\([^()]*\))(?: \. \w+)*)'
_REWORDINGS = (
    (r" (?:=|equals|is equal to) ", " is "),
    (r" != ", " is not "),
    (rf"{_OPERAND} (?:does not|doesn't) contain {_OPERAND}", r"\2 is not in \1"),
    (rf"{_OPERAND} contains (?!all\b){_OPERAND}", r"\2 is in \1"),
    (r"^(.+) (?:does not|doesn't) contain (.+)$", r"\2 is not in \1"),
    (r"^(.+) contains (?!all\b)(.+)$", r"\2 is in \1"),
    (r" contains (?=\[)", " contains all of "),
    (rf"{_OPERAND} is empty", r"no \1"),
    (rf"{_OPERAND} is not empty", r"any \1"),
    (rf"\bno {_OPERAND}", r"\1 is empty"),
    (rf"\bany {_OPERAND}", r"\1 is not empty"),
    (r"\btrue\b", "yes"),
    (r"\bfalse\b", "no"),
    (r"^(.+) exists$", r"\1 is not nothing"),
    (r"^there is an? (.+)$", r"\1 is not nothing"),
    (r"^there is no (.+)$", r"\1 is nothing"),
    (r"^put (?:all|each|every) \w+ (?:in|from|of) (.+ (?:in|on) .+)$", r"put \1"),
    (r"\b(?:all|each) (\w+?)s?\b(?= (?:in|on) )", r"every \1"),
    (r"^move (.+) into (.+)$", r"put \1 in \2"),
    (r"^move (.+) (?:to|onto) (.+)$", r"put \1 on \2"),
    (r"^double (.+)$", r"set \1 to \1 * 2"),
    (r"^halve (.+)$", r"set \1 to \1 / 2"),
    (r"^multiply (.+) by (\S+)$", r"set \1 to \1 * \2"),
    (r"^divide (.+) by (\S+)$", r"set \1 to \1 / \2"),
    (r"^(?:reduce|decrease) (?=.+ by )", "lower "),
    (r"^set (\S+) to next player$", r"set \1 to the player after \1"),
    (r"\bnext player\b", "the player after actor"),
    (r"^(\w+|\"[^\"]*\") has ([a-z ]+) (\d+)$", r"\1.\2 is \3"),
    (r"^(\w+|\"[^\"]*\") has (\d+) ([a-z ]+)$", r"\1.\3 is \2"),
    (r"\b(\w+) of it\b", r"it.\1"),
    (r" is (\S+) or (?:less|fewer|lower)\b", r" <= \1"),
    (r" is (\S+) or (?:more|higher)\b", r" >= \1"),
    (r"^(.+) is (?:next|adjacent) to (.+)$", r"distance from \1 to \2 <= 1"),
    (r"^(?:nearest|closest) (\w+) to (.+)$", r"\1 in play with the lowest distance from it to \2"),
    (r" \+ ", " and "),
    (r"^stop$", "stop repeating"),
    (r"^none$", "[]"),
    (r"\b((?-i:[A-Z])\w+)s\b", r"\1"),
    (r"^put an? (\w+|\"[^\"]*\")", r"put a spare \1"),
    (r"^(put .+?) between ", r"\1 on the edge between "),
    (r"^(put .+) here$", r"\1 on here"),
    (r"^(?!.*\bfrom\b)(.+ to .+)$", r"numbers from \1"),
    (r"\bwith (highest|lowest) ", r"with the \1 it."),
    (r"\bwith most ", "with the highest it."),
    (r"\bwith (?:least|fewest) ", "with the lowest it."),
    (r"\bwhere (?!it\b)", "where it."),
    (r"\bsorted by\b", "ordered by"),
    (r"(?<= ordered by )(.+?) (?:, then by|, then|then by|,|and) ", r"\1 then "),
    (r"(?<=est )(.+?) (?:, then by|, then|then by|,) ", r"\1 then "),
    (r"\bordered by (.+) descending$", r"ordered by the highest \1"),
    (r"\bordered by ([a-z ]+) then ([a-z ]+)$", r"ordered by it.\1 then it.\2"),
    (r"\b(?:abs|absolute)\b(?! value)", "absolute value of"),
    (r"\bdifference of\b", "difference between"),
    (r"\btotal of\b", "sum of"),
    (r"^(?:put|insert) (.+) at position (.+) (?:in|of) (.+)$", r"put \1 at position \2 of \3"),
    (r"^(?:put|insert) (.+) in(?:to)? (.+) at position (.+)$", r"put \1 at position \3 of \2"),
    (
        r"^(?:put|insert) (.+) at a random position (?:in|of) (.+)$",
        r"put \1 at position (a random number from 1 to number of \2 + 1) of \2",
    ),
    (r"^put (.+) (?:at|on) bottom of ", r"put \1 in "),
    (rf"{_OPERAND} \[(\w+)\]", r"item \2 of \1"),
    (r"\bitem (\S+) in ", r"item \1 of "),
    (r"\b(\d+)(?:st|nd|rd|th) item of ", r"item \1 of "),
    (rf"{_OPERAND} is (not )?(?:on|in) (?:team )?((?-i:[A-Z])\w+)", r"\1.team is \2\3"),
)
_WEIGHTY_WORDS = frozenset(
    "not no never don't doesn't isn't other another each every all any random more less fewer half twice "
    "double only unless if may up next".split()
)
# Trying each repair reads the line again, so long lines get only the ordinary message.
_LONGEST_REPAIRED = 24
# The words tried in a repair are little ones, such as "to" and "with".
_LONGEST_TRIED = 4
_MOST_TRIED = 12


def habit_in(run: Run, scope: Scope, is_statement: bool) -> Mistake | None:
    """Asked only of a line that has no reading."""
    if len(run) > _LONGEST_REPAIRED:
        return next(_other_tests(run, scope), None)
    whole = (habit(run, scope, is_statement) for habit in (_item_misnamed, _needless_brackets, _reworded))
    statements = (habit(run, scope) for habit in _OF_STATEMENTS if is_statement)
    return next(chain(*whole, *statements, _in_values(run, scope), _other_tests(run, scope)), None)


def repair_of(run: Run, scope: Scope, is_statement: bool) -> Suggestion | None:
    """A hint, if the line reads with one word taken out, put in or changed."""
    if len(run) > _LONGEST_REPAIRED:
        return None
    for edit in _edits(run, scope):
        if reads(edit, scope, is_statement):
            return rewording(run, spelled(edit), DID_YOU_MEAN)
    return None


def _edits(run: Run, scope: Scope) -> Iterator[Run]:
    """The likeliest first."""
    for at, item in enumerate(run):
        if item.key == "a":
            yield (*run[: at + 1], word_item("spare", item.span), *run[at + 1 :])
    yield from (run[:at] + run[at + 1 :] for at in range(1, len(run)) if _is_idle(run[at]))
    for word in _words_lacking(run, scope):
        for at in range(1, len(run)):
            new = word_item(word, run[at].span)
            yield (*run[:at], new, *run[at:])
            if _is_idle(run[at]):
                yield (*run[:at], new, *run[at + 1 :])


def _is_idle(item: Item) -> bool:
    """Whether the line could mean the same without it."""
    return item.sort == "word" and item.key not in _WEIGHTY_WORDS


def _words_lacking(run: Run, scope: Scope) -> list[str]:
    """Each is the one word of a declared phrase that the run doesn't have."""
    keys = {item.key for item in run}
    phrases = scope.vocabulary.phrases
    lacking = (phrase.words - keys for phrase in phrases if phrase.decl and len(phrase.words) > 1)
    words = {word for each in lacking if len(each) == 1 for word in each if len(word) <= _LONGEST_TRIED}
    return sorted(words)[:_MOST_TRIED]


def spelled(run: Run) -> str:
    """The text of a run, some of whose words are not in the file."""
    return _closed_up(_spaced_out(run))


def _spaced_out(run: Run) -> str:
    return " ".join(item.text if item.sort == "word" else item.span.text for item in run)


def _closed_up(text: str) -> str:
    return text.replace(" . ", ".").replace(" ,", ",")


def reads(run: Run, scope: Scope, is_statement: bool) -> bool:
    return bool(readings_of(run, scope, is_statement))


def reads_as(text: str, scope: Scope, is_statement: bool) -> bool:
    """The same, for a line that is in no file."""
    with suppress(Mistake):
        return reads(parse_fragment(Span(Source("", "", text), 1, 1, 0, len(text))), scope, is_statement)
    return False


def _reworded(run: Run, scope: Scope, is_statement: bool) -> Iterator[Mistake]:
    """Tries the language's words in place of everyday ones."""
    said = _spaced_out(run)
    for pattern, replacement in _REWORDINGS:
        places = list(re.finditer(pattern, said, re.IGNORECASE))
        tries = [said[: found.start()] + found.expand(replacement) + said[found.end() :] for found in places]
        tries += [re.sub(pattern, replacement, said, flags=re.IGNORECASE)] * (len(places) > 1)
        for new in map(_closed_up, tries):
            if reads_as(new, scope, is_statement):
                yield Mistake("phrase", "This is said another way.", span_of(run), rewording(run, new))
                break


def _needless_brackets(run: Run, scope: Scope, is_statement: bool) -> Iterator[Mistake]:
    """`victim is (a Hero)`."""
    for at, item in enumerate(run):
        new = (*run[:at], *item.items, *run[at + 1 :])
        if item.items and item.items[0].key in ("a", "an", "not", "in") and reads(new, scope, is_statement):
            hint = rewording((item,), text_of(item.items))
            yield Mistake("brackets", "These words take no brackets.", item.span, hint)


def _item_misnamed(run: Run, scope: Scope, is_statement: bool) -> Iterator[Mistake]:
    """`for each card in hand where card.cost > 1`."""
    span = run[0].span
    head = re.search(r"(\w+) +(?:in|from) +(?:the +)?$", span.source.line(span.line)[: span.column - 1])
    start = next((at for at, item in enumerate(run) if item.key in ("where", "with", "ordered")), len(run))
    places = [item for item in run[start:] if head and item.text == head[1] and item.text not in scope.names]
    new = tuple(word_item("it", item.span) if item in places else item for item in run)
    if places and reads(new, scope, is_statement):
        yield Mistake("name", "Here each one is called `it`.", places[0].span, rewording(run, spelled(new)))


def _bullet(run: Run, scope: Scope) -> Iterator[Mistake]:
    if run[0].key in ("-", "*") and reads(run[1:], scope, is_statement=True):
        yield Mistake("character", "Lines take no bullets.", run[0].span, "Take it out.")


def _two_in_one_line(run: Run, scope: Scope) -> Iterator[Mistake]:
    for at, item in enumerate(run):
        if item.key in ("and", "then", ",") and reads(run[:at], scope, is_statement=True):
            rest = run[at + 1 :]
            if reads(rest[1:] if keys_of(rest[:1]) in ("and", "then") else rest, scope, is_statement=True):
                hint = "Put each on a line of its own, one under the other."
                yield Mistake("phrase", "One line does one thing.", item.span, hint)


def _equals_sign(run: Run, scope: Scope) -> Iterator[Mistake]:
    """`gold = 3`, `gold += 3`."""
    equals = find(run, "=")
    if not 0 < equals < len(run) - 1 or any(item.key in ("where", "if", "to") for item in run[:equals]):
        return
    sign = run[equals - 1].key
    target, value = run[: equals - (sign in ("+", "-"))], text_of(run[equals + 1 :])
    hint: Hint
    if reads(target, scope, is_statement=False):
        name = text_of(target)
        meant = {"+": f"add {value} to {name}", "-": f"lower {name} by {value}"}.get(sign)
        hint = rewording(run, meant or f"set {name} to {value}")
    elif equals == 1 and run[0].sort == "word":
        hint = rewording(run, f"let {run[0].text} be {value}", "To name a value, write `{}`.")
    else:
        hint = "To change a field, write `set ... to ...`."
    yield Mistake("phrase", "`=` only gives a starting value.", span_of(run), hint)


def _other_verb(run: Run, scope: Scope) -> Iterator[Mistake]:
    """`increase gold by 1`, `subtract 1 from gold`."""
    verb, meant = run[0].key, ""
    parts = [text_of(part) for part in split(run[1:], "from" if verb == "subtract" else "by")]
    if verb in _ADDING:
        name, amount = parts if len(parts) == 2 else ("...", "...")
        amount, up_to, most = amount.partition(" up to ")
        meant = f"add {amount} to {name}{up_to}{most}"
    elif verb in _LOWERING:
        meant = f"lower {text_of(run[1:])}"
    elif verb == "subtract" and len(parts) == 2:
        meant = f"lower {parts[1]} by {parts[0]}"
    if meant and verb not in scope.vocabulary.words:
        yield Mistake("phrase", f"No line starts with `{verb}`.", run[0].span, f"Write `{meant}`.")


def _several_copies(run: Run, scope: Scope) -> Iterator[Mistake]:
    """`put 6 Copper in deck`."""
    if len(run) > 3 and run[0].key == "put" and run[1].sort == "number":
        spare = (word_item(word, run[1].span) for word in ("a", "spare"))
        one = (run[0], *spare, *run[2 + (run[2].key == "spare") :])
        if reads(one, scope, is_statement=True):
            hint = rewording(run, f"repeat {run[1].text} times: {spelled(one)}")
            yield Mistake("phrase", "This is said another way.", span_of(run), hint)


def _bare_name_in_legend(run: Run, scope: Scope) -> Iterator[Mistake]:
    readings = best(readings_of(run, scope))
    value = readings[0].value if readings else None
    if isinstance(value, ir.Const) and value.type.tag is Tag.THING and "here" in scope.names:
        hint = f"Write `put {'a spare ' if value.any_copy else ''}{text_of(run)} on here`."
        yield Mistake("phrase", "A legend says what to do at each space.", span_of(run), hint)


_OF_STATEMENTS = (_bullet, _two_in_one_line, _equals_sign, _other_verb, _several_copies, _bare_name_in_legend)


def _in_values(run: Run, scope: Scope) -> Iterator[Mistake]:
    for inner in inner_runs(run):
        for at in range(len(inner)):
            for habit in (_number_word, _dice, _comparison_in_words, _each_of_a_kind, _field_with_of):
                yield from habit(inner, at, scope)


def _other_tests(run: Run, scope: Scope) -> Iterator[Mistake]:
    """For a line that is too long or too broken to be reworded whole."""
    phrases = scope.vocabulary.phrases
    for inner in inner_runs(run):
        for at, item in enumerate(inner):
            if item.key in _OTHER_TESTS and keys_of(inner[at + 1 : at + 2]) != "all":
                if not any(item.key in phrase.words for phrase in phrases if phrase.decl):
                    hint = f"Write `{_OTHER_TESTS[item.key]}`."
                    yield Mistake("phrase", "This is said another way.", item.span, hint)


def _number_word(run: Run, at: int, scope: Scope) -> Iterator[Mistake]:
    item, known = run[at], scope.vocabulary.words
    is_named = item.text in scope.names or item.key in scope.declared.folded_names
    is_named |= keys_of(run[at - 1 : at]) == "."
    if item.key in _NUMBER_WORDS and item.key not in known and not is_named:
        hint = rewording((item,), str(_NUMBER_WORDS.index(item.key)))
        yield Mistake("number", f"`{item.text}` is written in digits.", item.span, hint)


def _comparison_in_words(run: Run, at: int, scope: Scope) -> Iterator[Mistake]:
    for words, sign in _COMPARISONS.items():
        end = at + 1 + len(words.split())
        if keys_of(run[at:end]) == f"is {words}" and run[end:]:
            with_sign = (*run[:at], Item("symbol", sign, sign, run[at].span), *run[end:])
            if reads(with_sign, scope, is_statement=False):
                message = "Numbers are compared with signs."
                yield Mistake("phrase", message, span_of(run[at:end]), rewording(run[at:end], sign))


def _each_of_a_kind(run: Run, at: int, scope: Scope) -> Iterator[Mistake]:
    """`deal 1 to each Hero`."""
    if run[at].key in ("each", "all") and 0 < at < len(run) - 1 and run[at - 1].key != "for":
        kind = look_up(scope.declared, scope.unit, run[at + 1].text.removesuffix("s"))
        if isinstance(kind, Kind):
            is_narrowed = keys_of(run[at + 2 : at + 3]) in ("in", "on", "at", "where", "with", "that", "who")
            hint = one_at_a_time(kind.name, "..." if is_narrowed else those_at_hand(kind, kind.name, scope))
            yield Mistake("phrase", "This is done to one at a time.", span_of(run[at : at + 2]), hint)


def _dice(run: Run, at: int, scope: Scope) -> Iterator[Mistake]:
    """`2d6`."""
    sides = re.fullmatch(r"d(\d{1,3})", run[at].key)
    if sides and at and run[at - 1].sort == "number" and run[at - 1].span.end == run[at].span.start:
        count = run[at - 1].text
        roll = f"a random number from 1 to {sides[1]}"
        roll = roll if count == "1" else f"sum of {count} rolls of (numbers from 1 to {sides[1]})"
        said = run[at - 1 : at + 1]
        yield Mistake("number", "Dice are written out.", span_of(said), rewording(said, f"({roll})"))


def _field_with_of(run: Run, at: int, scope: Scope) -> Iterator[Mistake]:
    """`the strength of hero`."""
    if run[at].key != "of" or not 0 < at < len(run) - 1:
        return
    for owner in (run[at + 1 : at + 2], run[at + 1 :]):
        held = (reading.value.type for reading in readings_of(owner, scope))
        written = span_of(owner).text if len(owner) == 1 else f"({span_of(owner).text})"
        for kind in (each.of for each in held if each.tag is Tag.THING):
            for name in (run[:at][-size:] for size in (3, 2, 1)):
                is_field = fields_called(keys_of(name), kind, scope.unit)
                if is_field and not reads((*name, run[at], *owner), scope, is_statement=False):
                    hint = rewording((*name, *owner), f"{written}.{text_of(name)}")
                    yield Mistake("unknown", "A field is written with a dot.", span_of((*name, *owner)), hint)


def those_at_hand(kind: Kind, things: str, scope: Scope) -> str:
    """The name of a kind takes in the pieces that are still in the box, which nobody means."""
    declared = scope.declared
    is_piled = any(kind.is_a(field.type.of) for field, _ in declared.piles)
    is_a_piece = (
        declared.kind("Space").numbers and not is_piled and not declared.is_among(kind, "Space", "Player")
    )
    return f"{kind.name} in play" if is_a_piece and things.removeprefix("every ") == kind.name else things


def one_at_a_time(kind: str, things: str) -> str:
    name = kind.lower()
    if things == name:
        return f"`{name}` is read as the kind {kind}, which means all of them. Whoever is acting is `actor`."
    if " with " in things:
        return f"Several may tie. To take one, write `the first of ({things})`."
    return (
        f"For all of them, put this under `for each {name} in {things}:`.\n"
        f"For one, first `choose {name} from {things}`, or take `the first of {things}`."
    )
