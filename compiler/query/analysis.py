"""A game as far as it has been read, for the tools that describe it."""

from attrs import frozen

from rulewright.dsl.diagnostics import Report
from rulewright.dsl.source import Source, Span

from ..model import Decl, Rule
from ..phrases.scope import Lexicon
from ..stages.declarations import Declarations, Named
from ..stages.lowered import Lowered
from ..stages.signatures import ActionDef
from ..stages.starting_values import StartingValues


@frozen(eq=False, repr=False)
class Analysis:
    declared: Declarations
    starts: StartingValues
    lowered: Lowered
    lexicon: Lexicon
    report: Report
    # While readings are kept: each name that stands outside them, with what it names.
    mentions: list[tuple[Span, Named | Rule | ActionDef]]
    # If given, only the blocks in these files were read.
    only: set[Source] | None

    def reads(self, decl: Decl) -> bool:
        return self.only is None or decl.span.source in self.only
