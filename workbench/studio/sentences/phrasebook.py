"""All that the builder knows of a game, for one pack or for the game itself."""

from collections import Counter
from functools import cached_property

from rulewright.compiler.api.files import Sources
from rulewright.compiler.api.rules import Analysis, Cast, Rehearsal, ThingDef, Unit
from rulewright.dsl.source import Source

from .forms import Form, GameForms, word_form
from .language_forms import LanguageForms
from .survey import survey_of
from .usage import Usage

_MOST_LIMITS = 6


class Phrasebook:
    """`program` need not have read any block."""

    def __init__(self, sources: Sources, program: Analysis, unit: Unit) -> None:
        self._sources, self.program, self.unit = sources, program, unit
        self.rehearsal = Rehearsal(program)
        self._scope = self.rehearsal.lexicon.scope(unit)

    @cached_property
    def game(self) -> GameForms:
        return GameForms(self.program, self._scope)

    @cached_property
    def language(self) -> LanguageForms:
        return LanguageForms(self._scope)

    @cached_property
    def usage(self) -> Usage:
        return survey_of(self._sources).usage

    @cached_property
    def cast(self) -> Cast:
        return survey_of(self._sources).cast

    @cached_property
    def strict_rehearsal(self) -> Rehearsal:
        """It refuses a step that whoever is acting there may be unable to do."""
        return self.rehearsal.with_cast(self.cast)

    @cached_property
    def givers(self) -> list[Form]:
        """The game's phrases that have somebody carry out the lines under them."""
        giving = {
            each.decl for each in self.program.declared.actions if self.cast.gives_an_actor(each.routine)
        }
        return [each for each in self.game.actions if each.decl in giving]

    @cached_property
    def limits(self) -> list[Form]:
        """`once per turn` and the like, for each stretch of play that the game itself limits rules by."""
        options = self.usage.texts.get("option ", Counter()).most_common()
        said = [text for text, _ in options if text.startswith("once per ")]
        phases = (each for each in self.program.declared.actions if each.decl.line.starts("phase"))
        said += (f"once per {each.name}" for each in phases if each.name in ("turn", "round", "scenario"))
        about = "It happens only the first time."
        return [word_form(text, about=about) for text in list(dict.fromkeys(said))[:_MOST_LIMITS]]

    @cached_property
    def content_files(self) -> frozenset[Source]:
        """The game's files that start with a thing, such as a scenario. All in them is mostly for that."""
        declared = self.program.declared
        firsts = {each.span.source: each.span for each in reversed(declared.game.declarations)}
        things = {each.decl.span for each in declared.thing_defs}
        return frozenset(file for file, span in firsts.items() if span in things) - {
            declared.game.header.span.source
        }

    def named_with(self, owner: ThingDef | None) -> frozenset[str]:
        """The thing itself, its owner, and what the owner's own block mentions."""
        if owner is None:
            return frozenset()
        lines = [owner.decl.line]
        for item in owner.decl.line.run[2:]:
            named = self.program.declared.names.get(item.text)
            lines += named.decl.line.walk() if isinstance(named, ThingDef) else ()
        return frozenset(item.text for line in lines for item in line.run)
