"""Fills a form's gaps with the likeliest things that fit."""

import re
from collections.abc import Iterator
from itertools import count, islice

from attrs import evolve, frozen

from rulewright.compiler.api.english import kind_word
from rulewright.compiler.api.rules import (
    RAW,
    ActionDef,
    Chart,
    Kind,
    Level,
    Reading,
    Scope,
    Slot,
    Tag,
    ThingDef,
    Type,
    best,
    look_up,
    with_article,
)
from rulewright.dsl.diagnostics import AlreadyReported, Mistake

from .forms import NAME, Form, Gap
from .nodes import Want, node_of
from .outline import drafted
from .ranking import Ranker, could_be_the_actor, wildcard
from .usage import Context, gap_context

# How many things are tried in one gap, how many forms are searched for them, and how deeply they may nest.
_WITNESSES, _SEARCHED, _DEEPEST = 3, 14, 2
# A filling of more words than this is tried after the shorter ones.
_WORDY = 5


@frozen
class Filled:
    text: str
    # None for a pattern, which only its whole line can judge.
    reading: Reading | None = None

    def at(self, level: Level) -> str:
        """In brackets, if it binds more loosely than that."""
        return f"({self.text})" if self.reading and self.reading.level < level else self.text


class Filler:
    def __init__(self, ranker: Ranker) -> None:
        self._ranker = ranker
        self._witnesses: dict[tuple[Want, Scope, Context, int], list[Filled]] = {}
        self._read: dict[tuple[str, Scope, Want], Filled | None] = {}

    def instances(
        self, form: Form, want: Want, scope: Scope, kept: tuple[str, ...] = (), depth: int = 0
    ) -> Iterator[Filled]:
        """Ways to fill it in, the likeliest first. Each of `kept` goes in the first gap that it fits."""
        for fills in islice(self._fillings(form, want, scope, kept, depth, ()), _WITNESSES * 2):
            name = self.name_for(_type_of_first(fills), scope) if NAME in form.parts else ""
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
        if text == "actor" and text not in scope.names and not could_be_the_actor(want.type, scope):
            return None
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
        context = gap_context(self._ranker.topic, form.key, len(done), inner.role, tag)
        if inner.role == "fixed":
            found = [Filled(inner.name)]
        else:
            # What can be set is kept for the gap that sets it.
            is_set_later = any(gap.want.role == "place" for gap in form.gaps[len(done) + 1 :])
            free = [text for text in kept if not is_set_later or text.isdigit()]
            own = (self._kept(text, inner, within) for text in free)
            used = [f" {each.text} " for each in done if not each.text.isdigit()]
            found = [*islice(filter(None, own), 1)]
            likeliest = self._likeliest(inner, within, context, depth)
            # Not `in play in play`.
            likeliest = [each for each in likeliest if not (form.selects and _repeats(each, form))]
            found += (each for each in likeliest if not any(f" {each.text} " in text for text in used))
        # Two tries with each of these come before any more with the first.
        rest = [
            self._fillings(form, want, scope, _less(kept, each.text), depth, (*done, each))
            for each in {each.text: each for each in found}.values()
        ]
        for most in (2, None):
            for fillings in rest:
                yield from islice(fillings, most)

    def _kept(self, text: str, want: Want, scope: Scope) -> Filled | None:
        if want.role in ("value", "action") or (want.role == "place" and not text.isdigit()):
            return self.fitting(text, want, scope)
        named = look_up(scope.declared, scope.unit, text.strip('"'), True)
        kind = named.kind if isinstance(named, ThingDef) else named if isinstance(named, Kind) else None
        if want.role == "part" and kind and want.type and want.type.kind and kind.is_a(want.type.kind):
            return Filled(with_article(text) if kind is named else text)
        return None

    def _is_far_fetched(self, text: str, scope: Scope) -> bool:
        return " " in text and (text.count(" ") >= _WORDY or not self._ranker.is_apt(text, scope))

    def _likeliest(self, want: Want, scope: Scope, context: Context, depth: int) -> list[Filled]:
        if want.role == "part" and want.name != "holder":
            return [Filled(wildcard(want, scope))]
        key = want, scope, context, depth
        if key not in self._witnesses:
            ranked = self._ranker.ranked(want, scope, context, plainly=True)
            forms = [form for form in ranked if not form.opens and (depth < _DEEPEST or not form.gaps)]
            forms = [form for form in forms if form.key != "any" or not want.name == "holder"]
            # Words with no gaps cost little to try, so there is always something to fall back on.
            tried = [*forms[:_SEARCHED], *(form for form in forms[_SEARCHED:] if not form.gaps)]
            found = (next(self.instances(form, want, scope, (), depth + 1), None) for form in tried)
            first = islice(filter(None, found), _WITNESSES * (1 if depth else 2))
            apt = sorted(first, key=lambda each: self._is_far_fetched(each.text, scope))
            self._witnesses[key] = apt[: _WITNESSES if not depth else 2]
        return self._witnesses[key]


def _type_of_first(fills: tuple[Filled, ...]) -> Type | None:
    return fills[0].reading.value.type if fills and fills[0].reading else None


def _without_the(text: str) -> str:
    return re.sub(r"(?i)^the ", "", text)


def _repeats(filled: Filled, form: Form) -> bool:
    return {part for part in form.parts if isinstance(part, str)} <= set(filled.text.split())


def _less(kept: tuple[str, ...], text: str) -> tuple[str, ...]:
    return (*kept[: kept.index(text)], *kept[kept.index(text) + 1 :]) if text in kept else kept


def _settled(form: Form, gap: Gap, want: Want, scope: Scope, done: tuple[Filled, ...]) -> tuple[Want, Scope]:
    """What a gap takes, given what the whole must give and what stands in its first gap."""
    own, first = gap.want, _type_of_first(done)
    if gap.link == "like" and first:
        return evolve(own, type=first), scope
    if gap.link == "item" and first and first.item:
        return own, scope.with_item("it", first.item)[0]
    if form.selects and own.type and own.type.element and own.type.held:
        kind = first.held if first and first.element else want.type.held if want.type else None
        if kind and kind.is_a(own.type.held):
            return evolve(own, type=kind.list_type if own.type.item else Type(Tag.PILE, kind)), scope
    return own, scope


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
