"""Ranks the forms that suit a gap: by what the game itself puts there, and by what is at hand."""

from collections.abc import Iterator
from itertools import islice

from attrs import frozen

from rulewright.compiler.api.rules import (
    Scope,
    Tag,
    ThingDef,
    Type,
    ir,
    look_up,
    types,
    with_article,
)
from rulewright.dsl.parser import quoted
from rulewright.dsl.source import Source
from rulewright.dsl.tree import flatten

from .forms import Form, GameForms, word_form
from .language_forms import LanguageForms
from .nodes import Want
from .outline import drafted
from .usage import Context, Usage

_MOST_FAVOURITES, _FAVOURITES_SEEN = 8, 60
_PER_GAP = 0.3
JOINS = ("_ and _", "_ or _", "_ without _")
# A phrase that so many things use is for all, wherever it is declared.
_COMMON = 3
# Added to the likelihood of what is at hand: the names in scope, and what the author made or mentions.
_AT_HAND = 0.03
# What a likelihood is multiplied by if the words are for some other thing.
_ELSEWHERE = 1e-7
_NUMBERS = ("1", "2", "3")
_LOCALS = {"this": "The one that this rule is written on.", "it": "Each one in turn."}


@frozen
class Surroundings:
    """What the thing being edited mentions, the marks on its map, and the files that are for other things."""

    topic: str
    near: frozenset[str]
    marks: tuple[str, ...]
    foreign: frozenset[Source]


class Ranker:
    def __init__(self, game: GameForms, language: LanguageForms, usage: Usage, around: Surroundings) -> None:
        self._game, self._language, self._usage, self._around = game, language, usage, around
        self.topic = around.topic
        self._suiting: dict[tuple[str, Type | None], list[Form]] = {}

    def ranked(self, want: Want, scope: Scope, context: Context, plainly: bool = False) -> list[Form]:
        """Every form that may suit the gap, and whole phrases that the game itself puts there.

        `plainly` favours those that have few gaps of their own.
        """
        key = want.role, want.type
        if key not in self._suiting:
            self._suiting[key] = list(self._declared_for(want))
        forms = [*self._at_hand(want, scope), *self._suiting[key]]
        scored = self._scored(forms, scope, context)
        known = {form.parts[0] for form in forms if not form.gaps}
        if plainly:
            # `a spare ...` and the like change the meaning too much to be guessed.
            usual = self._usage.likelihoods(context[:-1])
            scored = [
                (score, form) for score, form in scored if form.decl or not form.selects or form.key in usual
            ]
            scored = [
                (score * _PER_GAP ** len(form.gaps), form) for score, form in scored if form.key not in JOINS
            ]
        whole = sorted(self._usage.favourites(context).items(), key=lambda each: -each[1])
        apt = (
            each for each in whole[:_FAVOURITES_SEEN] if each[0] not in known and self.is_apt(each[0], scope)
        )
        for text, share in islice(apt, _MOST_FAVOURITES):
            scored.append(
                (share * (_PER_GAP ** (text.count(" ") / 3) if plainly else 1.001), word_form(text, key="*"))
            )
        return _by_score(scored)

    def in_order(self, forms: list[Form], scope: Scope, context: Context) -> list[Form]:
        return _by_score(self._scored(forms, scope, context))

    def is_apt(self, text: str, scope: Scope) -> bool:
        """Not if it speaks of things, marks or names that mean nothing to the one being edited."""
        line = drafted(text)
        if line is None or not {*self._usage.locals.get(text, ())} <= scope.names.keys():
            return False
        items = list(flatten(line.run))
        for item in items:
            is_thing = isinstance(look_up(scope.declared, scope.unit, item.text, True), ThingDef)
            if (is_thing or item.sort == "text") and item.text not in self._around.near:
                return False
        phrases = scope.vocabulary.within([item.key for item in items])
        return not any(each.decl and each.decl.span.source in self._around.foreign for each in phrases)

    def _scored(self, forms: list[Form], scope: Scope, context: Context) -> list[tuple[float, Form]]:
        likely, favourites = self._usage.likelihoods(context), self._usage.favourites(context)
        return [(self._score(form, scope, likely, favourites), form) for form in forms]

    def _declared_for(self, want: Want) -> Iterator[Form]:
        game, of = self._game, want.type
        if want.role in ("value", "place"):
            forms = (each for each in (*game.values, *self._language.values) if _suits(each, of))
            yield from (each for each in forms if each.is_place or want.role == "value")
        elif want.role == "part" and of:
            for form in game.kinds:
                kind = form.gives.held if form.gives else None
                if kind and of.kind and kind.is_a(of.kind):
                    text = with_article(str(form.parts[0]))
                    yield word_form(text, about="Only for one of that kind.", key=text)
            yield from (each for each in game.values if _suits(each, of) and not each.gaps)
        else:
            named = {"kind": game.kinds, "action": game.actions, "event": game.events}
            yield from named.get(want.role, game.quantities if want.role == "quantity" else [])

    def _at_hand(self, want: Want, scope: Scope) -> Iterator[Form]:
        if want.role not in ("value", "place", "part"):
            return
        if want.role == "part":
            yield word_form(wildcard(want, scope), about="Whichever it is.", key="any")
        for name, value in reversed(scope.names.items()):
            form = word_form(name, value.type, _LOCALS.get(name, "A name from the lines above."))
            if _suits(form, want.type) and (want.role != "place" or name != "this"):
                yield form
        if want.role != "place" and "actor" not in scope.names and could_be_the_actor(want.type, scope):
            yield word_form("actor", about="Whoever is acting.")
        if want.role != "place" and want.type in (types.NUMBER, None):
            yield from (word_form(each, types.NUMBER, key="number") for each in _NUMBERS)
        if want.role == "value" and want.type == types.TEXT:
            yield from (word_form(quoted(each), types.TEXT, key="text") for each in self._around.marks or "X")

    def _score(
        self, form: Form, scope: Scope, likely: dict[str, float], favourites: dict[str, float]
    ) -> float:
        score, decl, word = likely.get(form.key, 0.0), form.decl, form.parts[0]
        is_own = decl is not None and decl.unit is scope.unit and scope.unit.sort == "pack"
        if form.key in ("number", "text"):
            return favourites.get(str(word), 0.0) + (1e-4 if form.key == "number" else _AT_HAND)
        if form.key.startswith("thing "):
            if str(word).strip('"') in self._around.near or is_own:
                return score * 0.5 + favourites.get(str(word), 0.0) * 0.1 + _AT_HAND * (0.2 + 0.1 * is_own)
            score = favourites.get(str(word), 0.0) * 0.3
        elif decl is None and word in scope.names:
            is_an_item = word == "it" and form.gives is not None and form.gives.held is not None
            return score + _AT_HAND * (
                20 if is_an_item else 0 if word == "it" else 0.1 if word == "this" else 3
            )
        elif is_own:
            score += _AT_HAND * 0.2
        # Among those that nobody uses: the game's phrases, the language's, the libraries', and the rest.
        is_thing = form.key.startswith("thing ")
        # A phase is a likelier moment than an action.
        score += 1e-6 * bool(decl and decl.line.starts("phase") and not form.runs_a_phase)
        is_last = is_thing or form.runs_a_phase
        score += 1e-7 if is_last else 3e-6 if decl is None else 2e-6 if decl.in_library else 4e-6
        if not self._around.marks and any(gap.want.type == types.TEXT for gap in form.gaps):
            score *= _PER_GAP**4
        is_common = not is_thing and len(self._usage.users.get(form.key, ())) >= _COMMON
        return score * (
            _ELSEWHERE if decl and decl.span.source in self._around.foreign and not is_common else 1
        )


def _by_score(scored: list[tuple[float, Form]]) -> list[Form]:
    return [form for _, form in sorted(scored, key=lambda each: -each[0])]


def could_be_the_actor(wanted: Type | None, scope: Scope) -> bool:
    """Seats and pieces act. In a few places, such as under `as soon as`, nobody does."""
    if isinstance(scope.actor, ir.Const):
        return False
    kind = wanted.held if wanted and wanted.tag is not Tag.PILE else None
    acts = kind and (kind.parent is None or kind.descends_from("Player", "Piece"))
    return wanted is None or bool(acts)


def wildcard(want: Want, scope: Scope) -> str:
    if want.name == "actor":
        return "anyone"
    return "anything" if want.name in scope.names or want.name == "holder" else want.name


def _suits(form: Form, wanted: Type | None) -> bool:
    """Stricter than the compiler, which lets a thing stand for a narrower kind and checks that in play."""
    have = form.gives
    if have is None or wanted is None:
        return have is not None and have != types.NOTHING
    if have == types.NOTHING:
        return wanted.optional
    if have.held is None or wanted.held is None:
        return have == wanted
    is_kin = have.held.is_a(wanted.held) or (form.selects and wanted.held.is_a(have.held))
    return is_kin and (wanted.tag is Tag.LIST or have.tag is wanted.tag)
