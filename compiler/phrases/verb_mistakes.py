"""Error hints for a sentence whose verb the game lacks, or has in another place: `seat cannot pass`."""

import re
from collections.abc import Iterator

from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.tree import Item, Run, find, span_of, split, text_of, word_item

from .. import ir
from ..model.types import Tag
from ..stages.phrase import Phrase, Slot
from ..stages.signatures import ActionDef
from ..stages.things import kind_in
from .chart import is_a_pattern, readings_of
from .foreign_syntax import reads, spelled, those_at_hand
from .scope import Scope

_DENIALS = ("cannot", "can't", "can not", "may not", "must not")
_LONGEST_DOER = 3


def verb_in(run: Run, scope: Scope, is_statement: bool) -> Mistake | None:
    """Asked only of a line that has no reading."""
    denial = _denial_in(run)
    if denial and not {item.key for item in denial[1]} - {"not"} <= scope.vocabulary.words:
        if not is_statement:
            hint = "Write `not can`, and then the action as its own first line has it."
            who, _, what = denial
            can = word_item("can", who[0].span)
            if reads((can, *what), scope, is_statement=False):
                hint = f"Write `not {spelled((can, *what))}`."
                if text_of(who) != "actor":
                    hint += f" That asks about whoever is acting, so put the line under `as {text_of(who)}:`."
            test = (*who, can, *what)
            hint = f"Write `not {spelled(test)}`." if readings_of(test, scope) else hint
            return Mistake("phrase", "This is asked another way.", span_of(run), hint)
        hint = f"{as_a_clause(run, scope)}\nPut that under a `rule`, or here under `until the end of ...:`."
        return Mistake("placement", "Only a rule can forbid something.", span_of(denial[1]), hint)
    if is_statement and (found := _seats_ending(run, scope)):
        return found
    if not is_statement or any(each.parts[0] == run[0].key for each in _statements(scope)):
        return None
    if found := next(_doer_put_first(run, scope), None):
        return found
    if run[0].text in scope.names or run[0].text in scope.declared.names:
        return None
    return next(_doer_left_out(run, scope), None) or next(_card_verb(run, scope), None)


def _seats_ending(run: Run, scope: Scope) -> Mistake | None:
    """`player wins`, `[player 1, player 3] wins`, `Aang loses`."""
    who, verb = run[:-1], run[-1].key.removesuffix("s")
    readings = readings_of(who, scope) if who and verb in ("win", "lose") else []
    seats = scope.declared.kind("Player")
    for value in (each.value for each in readings):
        if text_of(who) == "player" and kind_in(value) is seats:
            message = "`player` is read as the kind Player, which means all of them."
            hint = f"For whoever is acting, write `actor {verb}s`.\nFor everyone, write just `{verb}`."
        elif value.type.item is not None and value.type.item.kind is seats:
            message, hint = f"`{verb}s` is for one player.", f"Write `{text_of(who)} {verb}`."
        elif value.type.tag is Tag.THING and not value.type.of.is_a(seats):
            message = f"Only a player {verb}s."
            hint = f"For its player, write `{text_of(who)}.controller {verb}s`."
            hint += f"\nFor everyone, write just `{verb}`."
        else:
            continue
        return Mistake("phrase", message, span_of(run), hint)
    return None


def as_a_clause(run: Run, scope: Scope) -> str:
    """A hint, if the run says that someone cannot do something."""
    denial = _denial_in(split(run)[0])
    if denial is None:
        return ""
    who, _, what = denial
    conditions = "".join(f", {text_of(part)}" for part in split(run)[1:])
    said = [(*who, verb, *what[1:]) for verb in _forms_of(what[0])]
    said += [(*what, word_item("by", what[0].span), *who), what]
    for each in said:
        if is_a_pattern(each, scope):
            return f"`cannot` comes first: write `cannot {spelled(each)}{conditions}`."
    return "`cannot` comes first, and then the action. Whoever does it comes last, after `by`."


def as_a_pattern(run: Run, scope: Scope) -> str:
    """A hint, if the run is about an action but starts with whoever does it: `Aang hits Zuko`."""
    for who, what in _doers_and_deeds(run):
        new = (*what, word_item("by", who[0].span), *who)
        if is_a_pattern(new, scope):
            return f"Write `{spelled(new)}`."
    return ""


def _doers_and_deeds(run: Run) -> Iterator[tuple[Run, Run]]:
    """Each way to take a doer off the front, with the verb as an order."""
    for at, verb in enumerate(run[1 : _LONGEST_DOER + 1], 1):
        stems = (verb.key, verb.key.removesuffix("s"), verb.key.removesuffix("es"))
        for stem in dict.fromkeys(stems) if verb.sort == "word" else ():
            yield run[:at], (word_item(stem, verb.span), *run[at + 1 :])


def _doer_put_first(run: Run, scope: Scope) -> Iterator[Mistake]:
    """`Aang heals 2`, where the action is `heal (amount)`."""
    for who, what in _doers_and_deeds(run):
        if any(isinstance(each.value, ir.Invoke) for each in readings_of(what, scope, is_statement=True)):
            things = who[1:] if len(who) > 1 and who[0].key in ("each", "all", "every") else who
            for doer in (each.value.type for each in readings_of(things, scope)):
                hint = f"Write `as {text_of(who)}: {spelled(what)}`."
                if doer.element and doer.element.kind:
                    name = doer.element.kind.name.lower()
                    among = those_at_hand(doer.element.kind, text_of(things), scope)
                    hint = f"Write `for each {name} in {among}: as {name}: {spelled(what)}`."
                if doer.tag is Tag.THING or (doer.element and doer.element.kind):
                    yield Mistake("phrase", "This action doesn't start with who does it.", span_of(who), hint)


def _denial_in(run: Run) -> tuple[Run, Run, Run] | None:
    """Who, the denial, and what."""
    for words in _DENIALS:
        at, size = find(run, words), len(words.split())
        if 0 < at < len(run) - size:
            return run[:at], run[at : at + size], run[at + size :]
    return None


def _forms_of(verb: Item) -> list[Item]:
    words = (verb.key, f"{verb.key}s", f"{verb.key}es", f"{verb.key[:-1]}ies")
    return [word_item(word, verb.span) for word in words if verb.sort == "word"]


def _statements(scope: Scope) -> list[Phrase]:
    return [each for each in scope.vocabulary.phrases if each.is_statement]


def _doer_left_out(run: Run, scope: Scope) -> Iterator[Mistake]:
    """`seat may bid`, where the action is `(seat: Player) bids`."""
    span, forms = run[0].span, {item.key for item in _forms_of(run[0])}
    may = re.search(r"(?i)(?:([\w.]+) +)?\bmay +$", span.source.line(span.line)[: span.column - 1])
    for phrase in _statements(scope):
        if (
            isinstance(phrase.target, ActionDef)
            and isinstance(phrase.parts[0], Slot)
            and phrase.parts[1] in forms
        ):
            who = (may and may[1]) or "actor"
            meant = f"{who} {phrase.parts[1]} {text_of(run[1:])}".strip()
            hint = f"Write `{meant}`."
            if may:
                hint = f'Write `{may[0].strip()} "{run[0].key.capitalize()}": {meant}`.'
                hint += f"\nOr start the action with `{run[0].key}`, and call whoever does it `actor`."
            yield Mistake("phrase", f"The action is `{phrase.written}`, with the doer first.", span, hint)


def _card_verb(run: Run, scope: Scope) -> Iterator[Mistake]:
    """`discard card`, `draw 2`."""
    verb = run[0].key
    if verb == "discard":
        meant = f"put {run[1].span.text if len(run) == 2 and run[1].key else '...'} on {_pile(verb, scope)}"
    elif verb == "draw":
        count = f"{run[1].text} " if len(run) > 1 and run[1].sort == "number" and run[1].text != "1" else ""
        meant = f"put the top {count}of {_pile('deck', scope)} in {_pile('hand', scope)}"
    else:
        return
    if verb not in scope.declared.broken_words:
        hint = f"Write `{meant}`, or declare an action that says what it means here."
        yield Mistake("unknown", f"This game has no action `{verb}`.", run[0].span, hint)


def _pile(word: str, scope: Scope) -> str:
    for field in scope.declared.fields:
        if field.type.tag is Tag.PILE and word in field.name and field.is_seen_by(scope.unit):
            if field.kind is None:
                return field.name
            return f"{next(iter(scope.names_for(field.kind)), 'actor')}.{field.name}"
    return "..."
