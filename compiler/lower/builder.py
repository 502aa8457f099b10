"""`Lowered` while its blocks are being read."""

from attrs import Factory, define

from rulewright.dsl.diagnostics import Report
from rulewright.dsl.source import Source

from .. import ir
from ..model import Decl
from ..phrases.scope import Lexicon
from ..stages.lowered import Lowered, Step
from ..stages.signatures import ActionDef


@define(eq=False, repr=False, kw_only=True)
class Lowering(Lowered):
    report: Report
    lexicon: Lexicon
    # If given, only the blocks in these files are read: enough to find their mistakes.
    only: set[Source] | None
    # The actors who may be doing something to somebody else, each with the part that names them too, if any.
    doers: dict[ir.Expr, ir.Local | None] = Factory(dict)
    # While only mistakes are wanted: each line of an example that had none, with the step that it made.
    sound_steps: dict[object, Step] = Factory(dict)

    def reads(self, decl: Decl) -> bool:
        return self.only is None or decl.span.source in self.only

    def note_doer(self, action: ActionDef, actor: ir.Expr, parts: tuple[ir.Local, ...]) -> None:
        if action.decl.line.starts("action"):
            self.doers[actor] = parts[0] if action.label.startswith("{name}") else None
