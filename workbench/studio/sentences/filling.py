"""Ranks the forms that suit a gap, and fills a form's own gaps with the likeliest things that fit."""

import re
from collections.abc import Iterator
from itertools import count, islice

from attrs import evolve, frozen

from rulewright.compiler.api.english import kind_word
from rulewright.compiler.api.rules import (
    RAW,
    ActionDef,
    Chart,
    Level,
    Reading,
    Scope,
    Slot,
    Tag,
    ThingDef,
    Type,
    best,
    look_up,
    types,
    with_article,
)
from rulewright.dsl.diagnostics import AlreadyReported, Mistake
from rulewright.dsl.parser import quoted
from rulewright.dsl.source import Source
from rulewright.dsl.tree import flatten

from .forms import NAME, Form, GameForms, Gap, word_form
from .language_forms import LanguageForms
from .nodes import Want, node_of
from .outline import drafted
from .usage import Context, Usage, gap_context

# How many things are tried in one gap, how many forms are searched for them, and how deeply they may nest.
_WITNESSES, _SEARCHED, _DEEPEST = 3, 14, 2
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
class Filled:
    text: str
    # None for a pattern, which only its whole line can judge.
    reading: Reading | None = None

    def at(self, level: Level) -> str:
        """In brackets, if it binds more loosely than that."""
        return f"({self.text})" if self.reading and self.reading.level < level else self.text


@frozen
class Surroundings:
    """What the thing being edited mentions, the marks on its map, and the files that are for other things."""

    topic: str
    near: frozenset[str]
    marks: tuple[str, ...]
    foreign: frozenset[Source]


class Filler:
    def __init__(self, game: GameForms, language: LanguageForms, usage: Usage, around: Surroundings) -> None:
        self._game, self._language, self._usage, self._around = game, language, usage, around
        self._suiting: dict[tuple[str, Type | None], list[Form]] = {}
        self._witnesses: dict[tuple[Want, Scope, Context, int], list[Filled]] = {}
        self._read: dict[tuple[str, Scope, Want], Filled | None] = {}

    def ranked(self, want: Want, scope: Scope, context: Context, plainly: bool = False) -> list[Form]:
        """Every form that may suit the gap, and whole phrases that the game itself puts there.

        `plainly` favours those that have few gaps of their own.
        """
        key = want.role, want.type
        if key not in self._suiting:
            self._suiting[key] = list(self._declared_for(want))
        forms = [*self._at_hand(want, scope), *self._suiting[key]]
        scored, known = (
            self._scored(forms, scope, context),
            {form.parts[0] for form in forms if not form.gaps},
        )
        if plainly:
            scored = [
                (score * _PER_GAP ** len(form.gaps), form) for score, form in scored if form.key not in JOINS
            ]
        whole = sorted(self._usage.favourites(context).items(), key=lambda each: -each[1])
        apt = (
            each for each in whole[:_FAVOURITES_SEEN] if each[0] not in known and self._is_apt(each[0], scope)
        )
        for text, share in islice(apt, _MOST_FAVOURITES):
            scored.append(
                (share * (_PER_GAP ** (text.count(" ") / 3) if plainly else 1.001), word_form(text, key="*"))
            )
        return _by_score(scored)

    def in_order(self, forms: list[Form], scope: Scope, context: Context) -> list[Form]:
        return _by_score(self._scored(forms, scope, context))

    def _scored(self, forms: list[Form], scope: Scope, context: Context) -> list[tuple[float, Form]]:
        likely, favourites = self._usage.likelihoods(context), self._usage.favourites(context)
        return [(self._score(form, scope, likely, favourites), form) for form in forms]

    def instances(
        self, form: Form, want: Want, scope: Scope, kept: tuple[str, ...] = (), depth: int = 0
    ) -> Iterator[Filled]:
        """Ways to fill it in, the likeliest first. Each of `kept` goes in the first gap that it fits."""
        for fills in islice(self._fillings(form, want, scope, kept, depth, ()), _WITNESSES * 2):
            name = self._name_for(form, fills, scope) if NAME in form.parts else ""
            loose = [each.at(gap.want.level) for each, gap in zip(fills, form.gaps, strict=True)]
            for texts in dict.fromkeys((tuple(loose), tuple(each.at(Level.ATOM) for each in fills))):
                found = self.fitting(form.filled(list(texts), name), want, scope)
                if found and self._is_use_of(form, found, texts, scope):
                    yield found
                    if found.reading:
                        break

    def fitting(self, text: str, want: Want, scope: Scope) -> Filled | None:
        """None if the words can be seen not to fit."""
        if want.role not in ("value", "place", "kind", "action"):
            return Filled(text)
        key = text, scope, evolve(want, name="", level=Level.ANY)
        if key not in self._read:
            reading = _only_reading(text, want, scope)
            self._read[key] = Filled(text, reading) if reading else None
        return self._read[key]

    def name_for(self, of: Type | None, scope: Scope) -> str:
        """A new name for something of that type, which hides no other."""
        held = of.held if of else None
        word = kind_word(held).split()[-1].casefold() if held else "amount"
        names = (word, "target" if held else "total", f"other_{word}")
        numbered = (f"{word}{number}" for number in count(2))
        taken = {*scope.names, *(each.name for each in scope.declared.fields if each.kind is None)}
        taken |= {str(each.parts[0]) for each in scope.vocabulary.within(list(names)) if len(each.parts) == 1}
        return next(name for each in (names, numbered) for name in each if name not in taken)

    def _name_for(self, form: Form, fills: tuple[Filled, ...], scope: Scope) -> str:
        return self.name_for(fills[0].reading.value.type if fills[0].reading else None, scope)

    def _is_use_of(self, form: Form, found: Filled, texts: tuple[str, ...], scope: Scope) -> bool:
        """Whether the words were divided up as they were put together."""
        if found.reading is None or not form.gaps:
            return True
        node = node_of(found.reading, Want("value"), scope)
        return tuple(each.span.text for each in node.children) == tuple(map(_without_the, texts))

    def _fillings(
        self,
        form: Form,
        want: Want,
        scope: Scope,
        kept: tuple[str, ...],
        depth: int,
        done: tuple[Filled, ...],
    ) -> Iterator[tuple[Filled, ...]]:
        if len(done) == len(form.gaps):
            yield done
            return
        inner, within = _settled(form, form.gaps[len(done)], want, scope, done)
        tag = inner.type.tag.value if inner.type else ""
        context = gap_context(self._around.topic, form.key, len(done), inner.role, tag)
        if inner.role == "fixed":
            found = [Filled(inner.name)]
        else:
            own = (self.fitting(text, inner, within) for text in kept if _may_keep(text, inner))
            used = [f" {each.text} " for each in done if not each.text.isdigit()]
            found = [*islice(filter(None, own), 1)]
            likeliest = self._likeliest(inner, within, context, depth)
            found += (each for each in likeliest if not any(f" {each.text} " in text for text in used))
        # Two tries with each of these come before any more with the first.
        rest = [
            self._fillings(form, want, scope, _less(kept, each.text), depth, (*done, each))
            for each in {each.text: each for each in found}.values()
        ]
        for most in (2, None):
            for fillings in rest:
                yield from islice(fillings, most)

    def _likeliest(self, want: Want, scope: Scope, context: Context, depth: int) -> list[Filled]:
        if want.role == "part" and want.name != "holder":
            return [Filled(_wildcard(want, scope))]
        key = want, scope, context, depth
        if key not in self._witnesses:
            ranked = self.ranked(want, scope, context, plainly=True)
            forms = [form for form in ranked if not form.opens and (depth < _DEEPEST or not form.gaps)]
            forms = [form for form in forms if form.key != "any" or not want.name == "holder"]
            # Words with no gaps cost little to try, so there is always something to fall back on.
            tried = [*forms[:_SEARCHED], *(form for form in forms[_SEARCHED:] if not form.gaps)]
            found = (next(self.instances(form, want, scope, (), depth + 1), None) for form in tried)
            self._witnesses[key] = list(islice(filter(None, found), _WITNESSES if not depth else 2))
        return self._witnesses[key]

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
            yield word_form(_wildcard(want, scope), about="Whichever it is.", key="any")
        for name, value in reversed(scope.names.items()):
            form = word_form(name, value.type, _LOCALS.get(name, "A name from the lines above."))
            if _suits(form, want.type) and (want.role != "place" or name != "this"):
                yield form
        if want.role != "place" and (want.type is None or want.type.held) and "actor" not in scope.names:
            if not _is_nobody(scope) and not (want.type and want.type.tag is Tag.PILE):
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
            return score + _AT_HAND * (0.1 if word == "this" else 20 if word == "it" else 3)
        elif is_own:
            score += _AT_HAND * 0.2
        # Among those that nobody uses: the game's phrases, the language's, the libraries', and then things.
        is_thing = form.key.startswith("thing ")
        score += 1e-7 if is_thing else 3e-6 if decl is None else 2e-6 if decl.in_library else 4e-6
        if not self._around.marks and any(gap.want.type == types.TEXT for gap in form.gaps):
            score *= _PER_GAP**4
        is_common = not is_thing and len(self._usage.users.get(form.key, ())) >= _COMMON
        return score * (
            _ELSEWHERE if decl and decl.span.source in self._around.foreign and not is_common else 1
        )

    def _is_apt(self, text: str, scope: Scope) -> bool:
        """Not if it speaks of things, marks or names that mean nothing to the one being edited."""
        line = drafted(text)
        if line is None or not self._usage.locals[text] <= scope.names.keys():
            return False
        items = list(flatten(line.run))
        for item in items:
            is_thing = isinstance(look_up(scope.declared, scope.unit, item.text, True), ThingDef)
            if (is_thing or item.sort == "text") and item.text not in self._around.near:
                return False
        phrases = scope.vocabulary.within([item.key for item in items])
        return not any(each.decl and each.decl.span.source in self._around.foreign for each in phrases)


def _by_score(scored: list[tuple[float, Form]]) -> list[Form]:
    return [form for _, form in sorted(scored, key=lambda each: -each[0])]


def _is_nobody(scope: Scope) -> bool:
    return getattr(scope.actor, "value", None) == 0


def _without_the(text: str) -> str:
    return re.sub(r"(?i)^the ", "", text)


def _less(kept: tuple[str, ...], text: str) -> tuple[str, ...]:
    return (*kept[: kept.index(text)], *kept[kept.index(text) + 1 :]) if text in kept else kept


def _may_keep(text: str, want: Want) -> bool:
    """Nothing here can tell whether words fit a pattern."""
    return want.role in ("value", "action")


def _wildcard(want: Want, scope: Scope) -> str:
    if want.name == "actor":
        return "anyone"
    return "anything" if want.name in scope.names or want.name == "holder" else want.name


def _settled(form: Form, gap: Gap, want: Want, scope: Scope, done: tuple[Filled, ...]) -> tuple[Want, Scope]:
    """What a gap takes, given what the whole must give and what stands in its first gap."""
    own = gap.want
    first = done[0].reading.value.type if done and done[0].reading else None
    if gap.link == "like" and first:
        return evolve(own, type=first), scope
    if gap.link == "item" and first and first.item:
        return own, scope.with_item("it", first.item)[0]
    if form.selects and own.type and own.type.element and own.type.held:
        kind = first.held if first and first.element else want.type.held if want.type else None
        if kind and kind.is_a(own.type.held):
            return evolve(own, type=kind.list_type if own.type.item else Type(Tag.PILE, kind)), scope
    return own, scope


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


def _only_reading(text: str, want: Want, scope: Scope) -> Reading | None:
    line = drafted(text)
    if line is None or line.opens:
        return None
    try:
        chart, size = Chart(line.run, scope), len(line.run)
        if want.role == "action":
            found = best(chart.statements(0, size, scope))
            is_plain = len(found) == 1 and found[0].phrase and isinstance(found[0].phrase.target, ActionDef)
            return found[0] if is_plain else None
        found = best(chart.fits(Slot(RAW if want.role == "kind" else want.type or RAW), 0, size, scope))
    except (Mistake, AlreadyReported):
        return None
    return found[0] if len(found) == 1 else None
