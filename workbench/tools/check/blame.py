"""Finds the change in a pack that broke a `require`, since its author can mend only that."""

import re
from functools import cached_property

from rulewright.compiler.api.files import Sources
from rulewright.compiler.api.rules import Analysis, Fact, ThingDef, analyse_sound, block_text, facts_of
from rulewright.dsl.source import Span

from .conditions import Breach


class Blame:
    """Reads the rules again only if it is asked, so a sound game pays nothing."""

    def __init__(self, sources: Sources) -> None:
        self._sources = sources

    def changes_behind(self, breach: Breach, names: tuple[str, str]) -> tuple[Span | None, Span | None]:
        """The change at fault, or else one that may be. `names` are the check's subject and the scenario."""
        if not self._sources.packs:
            return None, None
        text = f"{breach.found} {self._condition(breach)}".casefold()
        own = [each for each in self._changes if each.subject in names]
        for fact in own:
            if fact.part and _has(text, f".{fact.part}"):
                return fact.span, None
        suspects = [each for each in self._changes if self._is_named(each, text)]
        suspects += [each for each in own if each.form in ("block", "map")]
        suspect = suspects[0].span if suspects else None
        known = self._program.declared.names
        homes = (known[name].decl.unit for name in names if name in known)
        # A pack's own thing may well have been wrong from the start.
        return (None, suspect) if any(home.sort == "pack" for home in homes) else (suspect, None)

    @cached_property
    def _program(self) -> Analysis:
        return analyse_sound(self._sources)

    @cached_property
    def _changes(self) -> list[Fact]:
        """What is in force and comes from a change, also where a thing has it from its kind."""
        program = self._program
        claims = (*program.declared.claims.values(), *program.starts.claims.values())
        decls = [decl for each in claims for decl in each.values()]
        decls += [each.decl for thing_def in program.declared.thing_defs for each in thing_def.amendments]
        decls += [each.decl for field in program.declared.fields for each in field.amendments]
        spans = {decl.span for decl in decls if decl.unit.sort == "pack"}
        return [fact for fact in facts_of(program) if fact.span in spans]

    def _condition(self, breach: Breach) -> str:
        place = (breach.check.file, breach.check.line)
        checks = self._program.declared.checks
        return " ".join(
            block_text(each.line.block) for each in checks if (each.span.source.name, each.span.line) == place
        )

    def _is_named(self, fact: Fact, text: str) -> bool:
        named = self._program.declared.names.get(fact.subject)
        if fact.part == "copies" and isinstance(named, ThingDef):
            return any(_has(text, name) for name in (named.name, *(kind.name for kind in named.kind.lineage)))
        if isinstance(named, ThingDef):
            return not fact.scenario and _has(text, f".{fact.part}")
        return _has(text, fact.part or fact.subject.partition("(")[0].strip() or fact.subject)


def _has(text: str, words: str) -> bool:
    start = "" if words.startswith(".") else r"\b"
    return re.search(rf"{start}{re.escape(words.casefold())}\b", text) is not None
