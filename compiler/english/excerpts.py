"""Single pieces of a game in plain text: for `diff`, editors, and options with no words of their own."""

import re
from collections import defaultdict

from rulewright.dsl.source import Source
from rulewright.dsl.tree import text_of

from ..lower.goals import key_of, objectives_in, parts_of
from ..model import Kind, Rule, ThingDef
from ..phrases.builtins import STATEMENTS
from ..phrases.reading import Reading
from ..query.facts import Fact
from ..stages.declarations import Declarations
from .expressions import Renderer
from .readings import Readings
from .realiser import sentence
from .statements import rule_text, statements
from .things import plain, renderer_for

_OFFERED = re.compile(rf"(?i)\bmay\s+({'|'.join({each.split()[0] for each in STATEMENTS})})\b")
_NEAR = 80
_CHECKS = ("always", "require", "example")


def rule_in_words(readings: Readings, rule: Rule) -> str:
    return plain(rule_text(_renderer_about(readings, rule.owner), rule))


def fact_in_words(readings: Readings, fact: Fact) -> str:
    """Empty unless it is a block of statements or clauses."""
    if fact.form != "block" or fact.sort in _CHECKS:
        return ""
    if fact.rules:
        return "\n".join(rule_in_words(readings, rule) for rule in fact.rules)
    renderer = _renderer_about(readings, readings.program.declared.names.get(fact.subject))
    is_legend = fact.part.startswith("legend ")
    return plain(statements(renderer.naming({"here": "this space"}) if is_legend else renderer, fact.lines))


def _renderer_about(readings: Readings, holder: object) -> Renderer:
    kind = holder.kind if isinstance(holder, ThingDef) else holder
    return renderer_for(readings, kind) if isinstance(kind, Kind) else Renderer(readings)


def files_with_commands(declared: Declarations) -> set[Source]:
    """Those that `command_labels` needs to have been read."""
    return {each for each in declared.units_by_file if _OFFERED.search(each.text)}


def command_labels(readings: Readings) -> dict[Source, dict[str, str]]:
    """For each built-in statement after a `may`, by its file and its text."""
    renderer, labels = Renderer(readings), defaultdict[Source, dict[str, str]](dict)
    for run, reading, _ in readings.program.lexicon.readings or ():
        if (
            isinstance(reading, Reading)
            and reading.phrase
            and reading.phrase.is_statement
            and not reading.phrase.decl
        ):
            before = run[0].span.source.text[max(0, run[0].span.start - _NEAR) : run[0].span.start]
            if before.casefold().split()[-1:] == ["may"]:
                labels[run[0].span.source][text_of(run)] = sentence(renderer.part(reading), end="")
    return labels


def goal_labels(readings: Readings) -> dict[Source, dict[str, str]]:
    """By file and key, each part of a condition for winning."""
    declared, found = readings.program.declared, dict[Source, dict[str, str]]()
    renderer = renderer_for(readings, declared.kind("Scenario"))
    for objective in objectives_in(declared):
        if whole := readings.whole(objective.run):
            parts = {key_of(part.run): sentence(renderer.part(part), end="") for part in parts_of(whole)}
            found.setdefault(objective.decl.span.source, {}).update(parts)
    return found
