"""Error messages for a list where one thing is needed: before `is`, or a kind before a dot."""

from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.tree import Item, Run, flatten, keys_of, span_of, text_of, word_item

from ..declare.syntax import look_up
from ..model import Field, Kind
from ..model.types import Tag
from ..stages.things import kind_in
from .chart import best, fields_called, readings_of
from .foreign_syntax import reads, reads_as, those_at_hand
from .scope import Scope

_BEFORE_A_TEST = ("and", "or", "not", "where", "if")
_QUERIES = ("where", "with", "ordered")
_LONGEST = 24
_MOST_FIELD_WORDS = 3


def several_tested(run: Run, scope: Scope, is_statement: bool) -> Mistake | None:
    """`[One, Two] is in hand` may ask about all of them or about any."""
    if len(run) > _LONGEST or reads(run, scope, is_statement):
        return None
    for verb in (at for at, item in enumerate(run[:-1]) if at and item.key in ("is", "are")):
        starts = [at for at in range(verb) if not at or run[at - 1].key in _BEFORE_A_TEST]
        ends = [len(run), *(at for at in range(verb + 2, len(run)) if run[at].key in ("and", "or"))]
        for start, end in ((start, end) for start in starts for end in ends):
            tests = _tests_of(run[start:verb], run[verb + 1 : end], scope)
            around = f"{text_of(run[:start])} ({{}}) {text_of(run[end:])}".split("{}")
            if tests and all(reads_as(test.join(around), scope, is_statement) for test in tests.values()):
                hint = "\n".join(f"For {meaning}, write `{test}`." for meaning, test in tests.items())
                message = f"This tests one thing, but `{text_of(run[start:verb])}` is several."
                return Mistake("type", message, span_of(run[start:end]), hint)
    return None


def _tests_of(subject: Run, rest: Run, scope: Scope) -> dict[str, str]:
    """The wording for each meaning."""
    joins = {item.key for item in subject} & {",", "and", "or"}
    things = text_of(subject)
    if joins and all(item.key in joins for item in subject[1::2]) and len(subject) % 2:
        things = f"[{', '.join(item.span.text for item in subject[::2])}]"
    else:
        readings = best(readings_of(subject, scope))
        if not readings or readings[0].value.type.element is None:
            return {}
        things = f"every {things}" if kind_in(readings[0].value) and len(subject) == 1 else things
        things, joins = f"({things})" if " " in things and subject[0].sort != "[" else things, set()
    denied = rest[0].key == "not"
    asked = rest[denied:]
    if not asked:
        return {}
    if asked[0].key == "in" and keys_of(asked) != "in play" and asked[1:]:
        place = text_of(asked[1:]) if len(asked) == 2 or asked[2].key == "." else f"({text_of(asked[1:])})"
        some, every = f"({things} among {place})", f"{place} contains all of {things}"
    else:
        some = f"({things} where it is {text_of(asked)})"
        every = f"no ({things} where not it is {text_of(asked)})"
    if denied:
        return {"none of them": f"no {some}", "not all of them": f"not ({every})"}
    tests = {"all of them": every, "any of them": f"any {some}"}
    unmeant = "all of them" if "or" in joins else "any of them" if "and" in joins else ""
    return {meaning: test for meaning, test in tests.items() if meaning != unmeant}


def kind_before_field(run: Run, scope: Scope, is_statement: bool) -> Mistake | None:
    """`put card in Player.hand`, if the line reads with one thing in place of the kind."""
    for at, item in enumerate(run[:-2]):
        kind = look_up(scope.declared, scope.unit, item.text) if item.text not in scope.names else None
        # In `for each card in deck where card.cost > 1`, the author means the item.
        is_item = item.text.islower() and any(each.key in _QUERIES for each in run[:at])
        is_owner = run[at + 1].key == "." and len(run) <= _LONGEST and not is_item
        if is_owner and isinstance(kind, Kind) and (field := _field_at(run[at + 2 :], kind, scope)):
            if reads((*run[:at], word_item("actor", item.span), *run[at + 1 :]), scope, is_statement):
                span = span_of(run[at : at + 2 + len(field.name.split())])
                message = f"`{span.text}` means the `{field.name}` of every {kind.name}, but this takes one."
                pooled = field.type.tag is Tag.PILE and keys_of(run[at - 2 : at]) == "number of"
                return Mistake("type", message, span, _whose(field, kind, scope, pooled))
    return None


def owner_left_out(run: Run, scope: Scope, is_statement: bool) -> Mistake | None:
    """`put card in hand`, where each Hero has a hand."""
    if len(run) > _LONGEST or any(item.key in _QUERIES for item in flatten(run)):
        return None
    words, root = scope.vocabulary.words, scope.declared.kind("Thing")
    for at, item in enumerate(run):
        is_free = item.key not in words and item.text not in scope.names and keys_of(run[at - 1 : at]) != "."
        field = _field_at(run[at:], root, scope) if is_free else None
        owned = (*run[:at], word_item("actor", item.span), Item("symbol", ".", ".", item.span), *run[at:])
        if field and field.kind and reads(owned, scope, is_statement):
            span = span_of(run[at : at + len(field.name.split())])
            message = f"Each {field.kind.name} has its own `{field.name}`."
            return Mistake("unknown", message, span, _whose(field, field.kind, scope))
    return None


def _field_at(run: Run, kind: Kind, scope: Scope) -> Field | None:
    names = (keys_of(run[:size]) for size in range(min(len(run), _MOST_FIELD_WORDS), 0, -1))
    return next((field for name in names for field in fields_called(name, kind, scope.unit)), None)


def _whose(field: Field, kind: Kind, scope: Scope, pooled: bool = False) -> str:
    named = sorted(scope.names_for(kind), key=lambda name: name == "this")
    each = kind.name.lower()
    one = f"For one, write `{named[-1]}.{field.name}`." if named else ""
    one = one or f"For the {kind.name} who is acting, write `actor.{field.name}`."
    if kind.name == "Player" and not named:
        one = f"For the player of whoever is acting, write `actor.controller.{field.name}`."
    loop = f"for each {each} in {those_at_hand(kind, kind.name, scope)}:"
    hint = f"{one}\nFor each of them, put this under `{loop}`, and write `{each}.{field.name}`."
    together = f"\nFor all that is in them, write `all items of {kind.name}.{field.name}`."
    return hint + together * pooled
