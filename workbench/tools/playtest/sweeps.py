"""Parameter sweeps: makes a version of the game for each value of one number in a range."""

import re
from collections.abc import Callable

from attrs import evolve

from rulewright.compiler.api.files import Sources, is_for_examples
from rulewright.compiler.api.rules import Fact, analyse_sound, facts_of
from rulewright.dsl.diagnostics import suggestion
from rulewright.dsl.source import Source
from rulewright.runtime import UsageError

from ..scratch_pack import ScratchPack
from .plan import Version

_MOST_VALUES = 25
_MOST_SHOWN = 8
_RANGE = re.compile(r"(-?\d{1,15})\s*\.\.\s*(-?\d{1,15})")
_IN_FILE = re.compile(r"\s*([^:]*\.rules)(?::(\d{1,9}))?:", re.IGNORECASE)
_FORMS = (
    'Name a value, as in "Cinderjaw initiative = 6..14"; or copy part of a line of the rules, '
    'with the range in place of one number, as in "Ozai has strength 50..60".'
)

_Setting = Callable[[int], Sources]


def sweep_versions(sources: Sources, sweep: str, step: int) -> list[Version]:
    ranges = list(_RANGE.finditer(sweep))
    if len(ranges) != 1:
        raise UsageError(f"A sweep needs one range. {_FORMS}")
    low, high = sorted(map(int, ranges[0].groups()))
    values = range(low, high + 1, step)
    if len(values) > _MOST_VALUES:
        raise UsageError(
            f"A sweep takes at most {_MOST_VALUES} values; this has {len(values):,}. Use --step."
        )
    before, after = sweep[: ranges[0].start()], sweep[ranges[0].end() :]
    name = before.rstrip().removesuffix("=") if before.rstrip().endswith("=") and not after.strip() else ""
    named = _named_numbers(sources) if name else {}
    if _folded(name) in named:
        setting = _by_name(sources, named[_folded(name)])
    else:
        setting = _by_text(sources, before, after, str(suggestion(_folded(name), named) or ""))
    return [Version(str(value), setting(value)) for value in values]


def _folded(name: str) -> str:
    return " ".join(re.sub(r"""['’]s\b|[."“”]""", " ", name).casefold().split())


def _named_numbers(sources: Sources) -> dict[str, Fact]:
    facts = facts_of(analyse_sound(sources))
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


def _by_text(sources: Sources, before: str, after: str, near_name: str) -> _Setting:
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
        raise UsageError(f"The sweep matches no value and no line of the rules. {near_name or _FORMS}")
    if len(found) > 1:
        places = [f"  {source.name}:{number}: {source.line(number).strip()}" for source, _, number in found]
        advice = "Copy more of the line, or start with its place, as here:"
        raise UsageError(
            "\n".join([f"The sweep matches {len(found)} places. {advice}", *places[:_MOST_SHOWN]])
        )
    source, match, _ = found[0]
    head, tail = source.text[: match.start(1)], source.text[match.end(1) :]
    return lambda value: _replacing(sources, source, evolve(source, typed=f"{head}{value}{tail}"))


def _replacing(sources: Sources, old: Source, new: Source) -> Sources:
    folders = (sources.game, *sources.packs)
    game, *packs = (folder.mapped(lambda file: new if file is old else file) for folder in folders)
    return evolve(sources, game=game, packs=tuple(packs))
