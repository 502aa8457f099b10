"""Finds the number that a sweep or a tuning names, and makes a version of the game for each value."""

import re
from collections.abc import Callable

from attrs import evolve, frozen

from rulewright.compiler.api.files import Sources, is_for_examples
from rulewright.compiler.api.rules import Fact, analyse_sound, facts_of
from rulewright.dsl.diagnostics import suggestion
from rulewright.dsl.source import Source, Span
from rulewright.runtime import UsageError

from ..scratch_pack import ScratchPack
from .plan import Version

_MOST_VALUES = 25
_MOST_SHOWN = 8
_LEAST_REACH = 10
_FIGURE = re.compile(r"(?<![\w-])-?\d+(?!\w)")
_RANGE = re.compile(r"(-?\d{1,15})\s*\.\.\s*(-?\d{1,15})")
_IN_FILE = re.compile(r"\s*([^:]*\.rules)(?::(\d{1,9}))?:", re.IGNORECASE)
_FORMS = (
    'Name a value, as in "Cinderjaw initiative = 6..14"; or copy part of a line of the rules, '
    'with the range in place of one number, as in "Ozai has strength 50..60".'
)

_Setting = Callable[[int], Sources]


@frozen
class Number:
    """One number in the rules: its `value` now, the range to try, and the rules with another value."""

    name: str
    value: int
    low: int
    high: int
    setting: _Setting


def sweep_versions(sources: Sources, sweep: str, step: int) -> list[Version]:
    if len(_RANGE.findall(sweep)) != 1:
        raise UsageError(f"A sweep needs one range. {_FORMS}")
    number = _in_range(sources, sweep, "The sweep")
    values = range(number.low, number.high + 1, step)
    if len(values) > _MOST_VALUES:
        raise UsageError(
            f"A sweep takes at most {_MOST_VALUES} values; this has {len(values):,}. Use --step."
        )
    return [Version(str(value), number.setting(value)) for value in values]


def number_to_tune(sources: Sources, text: str) -> Number:
    """As for a sweep; but a name may stand alone, and a line may keep its one number."""
    if ranges := _RANGE.findall(text):
        if len(ranges) > 1:
            raise UsageError(f"--tune takes at most one range. {_FORMS}")
        return _in_range(sources, text, "--tune")
    named = named_numbers(facts_of(analyse_sound(sources)))
    place = _IN_FILE.match(text)
    figures = list(_FIGURE.finditer(text, place.end() if place else 0))
    if fact := named.get(_folded(text)):
        return number_of(sources, fact)
    if len(figures) != 1:
        near = suggestion(_folded(text), named)
        raise UsageError(f"The rules have no number called “{text}”. {near or _FORMS}")
    return _by_text(sources, text[: figures[0].start()], text[figures[0].end() :], "", "--tune")


def number_of(sources: Sources, fact: Fact) -> Number:
    return _around(f"{fact.subject} {fact.part}".strip(), int(fact.text), _by_name(sources, fact))


def number_at(sources: Sources, name: str, span: Span) -> Number:
    """The one that is written there."""
    source = next(each for each in sources.files() if each.path == span.source.path)
    return _written_at(sources, name, source, span.start, span.end)


def _written_at(sources: Sources, name: str, source: Source, start: int, end: int) -> Number:
    def setting(value: int) -> Sources:
        new = evolve(source, typed=f"{source.text[:start]}{value}{source.text[end:]}")
        folders = (sources.game, *sources.packs)
        game, *packs = (folder.mapped(lambda file: new if file is source else file) for folder in folders)
        return evolve(sources, game=game, packs=tuple(packs))

    return _around(name, int(source.text[start:end]), setting)


def _around(name: str, value: int, setting: _Setting) -> Number:
    reach = max(2 * abs(value), _LEAST_REACH)
    return Number(name, value, 0 if value >= 0 else value - reach, value + reach, setting)


def _in_range(sources: Sources, text: str, asker: str) -> Number:
    (found,) = _RANGE.finditer(text)
    low, high = sorted(map(int, found.groups()))
    before, after = text[: found.start()], text[found.end() :]
    name = before.rstrip().removesuffix("=") if before.rstrip().endswith("=") and not after.strip() else ""
    named = named_numbers(facts_of(analyse_sound(sources))) if name else {}
    if _folded(name) in named:
        return evolve(number_of(sources, named[_folded(name)]), low=low, high=high)
    near_name = str(suggestion(_folded(name), named) or "")
    return evolve(_by_text(sources, before, after, near_name, asker), low=low, high=high)


def _folded(name: str) -> str:
    return " ".join(re.sub(r"""['’]s\b|[."“”]""", " ", name).casefold().split())


def named_numbers(facts: list[Fact]) -> dict[str, Fact]:
    numbers = (fact for fact in facts if re.fullmatch(r"-?\d+", fact.text) and fact.part != "players")
    named = (fact for fact in numbers if fact.form == "value" or fact.sort == "value")
    return {_folded(f"{fact.subject} {fact.part}"): fact for fact in named}


def _by_name(sources: Sources, fact: Fact) -> _Setting:
    pack = ScratchPack(sources, "--sweep")
    cells = f"{fact.subject} | {fact.part}" if fact.part else f" | {fact.subject}"

    def setting(value: int) -> Sources:
        if str(value) == fact.text:
            return sources
        return pack.saying(f"change values:\n    | name | field | value |\n    | {cells} | {value} |\n")

    return setting


def _by_text(sources: Sources, before: str, after: str, near_name: str, asker: str) -> Number:
    file, line = "", 0
    if place := _IN_FILE.match(before):
        file, line, before = place[1].replace("\\", "/").casefold(), int(place[2] or 0), before[place.end() :]
    opening, closing = (r"[ \t]+".join(map(re.escape, words.split())) for words in (before, after))
    pattern = re.compile(rf"(?<!\w){opening}[ \t]*(?<![\w-])(-?\d+)(?!\w)[ \t]*{closing}", re.IGNORECASE)
    found = [
        (source, match, number)
        for folder in (sources.game, *sources.packs)
        for source in (*folder.rules, *folder.sheets)
        if source.name.casefold().endswith(file) and not is_for_examples(source)
        for match in pattern.finditer(source.text)
        if line in (0, number := source.text.count("\n", 0, match.start(1)) + 1)
        and not source.line(number).lstrip().startswith("#")
    ]
    if not found:
        raise UsageError(f"{asker} matches no value and no line of the rules. {near_name or _FORMS}")
    if len(found) > 1:
        places = [f"  {source.name}:{number}: {source.line(number).strip()}" for source, _, number in found]
        advice = "Copy more of the line, or start with its place, as here:"
        raise UsageError("\n".join([f"{asker} matches {len(found)} places. {advice}", *places[:_MOST_SHOWN]]))
    source, match, _ = found[0]

    name = " ".join(f"{before} {after}".replace(":", " ").split()) or source.name
    return _written_at(sources, name, source, *match.span(1))
