"""Compares two versions of a game, and describes each change in players' words."""

import difflib
import re
from collections.abc import Callable, Iterator
from operator import attrgetter

from attrs import frozen

from rulewright.compiler.api.english import Readings, fact_in_words
from rulewright.compiler.api.files import Sources
from rulewright.compiler.api.games import load_sources
from rulewright.compiler.api.rules import OPTIONS, Fact, Key, analyse_sound, facts_of, option_facts_of
from rulewright.runtime.lattice import Diagram, space_name

from ..examples import Result, run_example, run_examples

Told = Callable[[Fact], str]

_MOST_SPACES = 12
_NAMED_ALONE = ("rule", "action", "phase", "value", "test", "map", "kind", "game")


@frozen
class Change:
    """`change` is "added", "changed" or "removed". With no `scenarios`, it may matter in any."""

    change: str
    sort: str
    subject: str
    part: str
    before: str
    after: str
    summary: str
    scenarios: tuple[str, ...]
    file: str
    line: int
    # As a card would put them; or `before` and `after` again, for a value or if only narration differs.
    reads_before: str
    reads_after: str

    @property
    def details(self) -> list[str]:
        """For text that is too long for the summary, its lines marked `-`, `+` or not at all."""
        if "→" in self.summary or not (self.before or self.after):
            return []
        lines = difflib.Differ().compare(self.reads_before.splitlines(), self.reads_after.splitlines())
        return [line for line in lines if not line.startswith("?")]


class _Version:
    def __init__(self, sources: Sources) -> None:
        program = analyse_sound(sources, keep_readings=True)
        self.facts: dict[Key, Fact] = {
            fact.key: fact for fact in facts_of(program) + option_facts_of(program)
        }
        self._readings = Readings(program)

    def in_words(self, fact: Fact) -> str:
        return fact_in_words(self._readings, fact) or fact.text


def changes_between(old: Sources, new: Sources) -> list[Change]:
    versions = _Version(old), _Version(new)
    before, after = (each.facts for each in versions)
    changes = []
    for key in after | before:
        was, now = before.get(key), after.get(key)
        whole = (key[0], key[1], "")
        if key != whole and (whole in before) != (whole in after):
            continue
        if was and now and was.gist == now.gist:
            continue
        if all(fact.form == "value" and not fact.text for fact in (was, now) if fact):
            continue
        # A new kind or field changes nothing by itself: what uses it is told.
        if key[0] in ("kind", "game") and key[2].startswith(("field ", "is a")) and not (was and now):
            continue
        # What things have from their kind is told once, of the kind. A map is told wherever it is used.
        if any(fact and (fact.given or fact.form == "map") for fact in (was, now)):
            changes.append(_change(was, now, *versions))
    return sorted(
        changes, key=lambda each: (("changed", "added", "removed").index(each.change), each.file, each.line)
    )


def newly_failing(old: Sources, new: Sources) -> list[Result]:
    """The new version's examples that fail, unless they failed before."""
    failures = [each for each in run_examples(load_sources(new, with_examples=True)) if not each.passed]
    if not failures:
        return []
    earlier = load_sources(old, with_examples=True)
    examples = {example.name: example for example in earlier.schema.examples}
    return [
        each
        for each in failures
        if each.name not in examples or run_example(earlier, examples[each.name]).passed
    ]


def _change(was: Fact | None, now: Fact | None, old: _Version, new: _Version) -> Change:
    fact, facts = now or was, (new if now else old).facts
    assert fact is not None
    change = "changed" if was and now else "added" if now else "removed"
    texts = _texts(was, now, facts, attrgetter("text"), attrgetter("text"))
    said = _texts(was, now, facts, old.in_words, new.in_words)
    said = texts if said[0] == said[1] else said
    scenarios = (fact.scenario,) if fact.scenario else ()
    summary = _summary(change, fact, was, *said)
    options = facts.get((fact.sort, fact.subject, OPTIONS))
    if change == "added" and not fact.part and options and options.text:
        summary += f" ({options.text})"
    return Change(change, *fact.key, *texts, summary, scenarios, fact.span.source.path, fact.span.line, *said)


def _texts(
    was: Fact | None, now: Fact | None, facts: dict[Key, Fact], old: Told, new: Told
) -> tuple[str, str]:
    if now is None:
        return old(was) if was and was.part else "", ""
    return old(was) if was else "", new(now) if now.form else "\n".join(_described(now, facts, new))


def _described(thing: Fact, facts: dict[Key, Fact], told: Told) -> Iterator[str]:
    for fact in (each for each in facts.values() if each.key[:2] == thing.key[:2]):
        if fact.given and fact.text and fact.part not in ("", "symbol", "colour"):
            lines = told(fact).split("\n")
            yield f"{fact.part}: {lines[0]}" if len(lines) == 1 else "\n    ".join([f"{fact.part}:", *lines])


def _summary(change: str, fact: Fact, was: Fact | None, before: str, after: str) -> str:
    if change != "changed" and not fact.part:
        return f"{'New' if change == 'added' else 'Removed'} {fact.sort}: {fact.subject}"
    named = f"{fact.sort.capitalize()} {_quoted(fact)}".strip() if fact.sort in _NAMED_ALONE else fact.subject
    if fact.form == "value" and (change != "changed" or not (before and after) or fact.part == OPTIONS):
        return f"{named}: {fact.part} {before or 'none'} → {after or 'none'}"
    if change != "changed":
        return f"{named}: {'new' if change == 'added' else 'no more'} {fact.part}"
    if fact.part == "copies":
        return f"{named}: {before} {'copy' if before == '1' else 'copies'} → {after}"
    lead = f"{named}: {fact.part}" if fact.part else f"{named}:"
    if was and was.diagram and fact.diagram:
        return f"{lead} {_redrawn(was.diagram, fact.diagram)}"
    if "\n" not in before + after and len(before + after) < 90:
        quote = '"' if fact.form != "value" else ""
        return f"{lead} {quote}{before}{quote} → {quote}{after}{quote}"
    return f"{lead} changed"


def _quoted(fact: Fact) -> str:
    """A phrase reads better without the types of its parts."""
    plain = re.sub(r"\((\w+): [^)]*\)", r"(\1)", fact.subject)
    return plain if fact.sort in ("kind", "game") else f'"{plain}"'


def _redrawn(before: Diagram, after: Diagram) -> str:
    if (before.lattice, before.edges) != (after.lattice, after.edges):
        return "redrawn"
    old, new = (
        {space_name(*place): each.symbols[point] for point, place in each.places().items()}
        for each in (before, after)
    )
    spaces = [
        f'{name} "{old[name]}" → "{new[name]}"' for name in old if name in new and old[name] != new[name]
    ]
    return ", ".join(spaces) if old.keys() == new.keys() and len(spaces) <= _MOST_SPACES else "redrawn"
