"""`Lowered` while its blocks are being read."""

from attrs import Factory, define

from rulewright.dsl.diagnostics import Report
from rulewright.dsl.source import Source

from .. import ir
from ..ir.walk import contains_chance, nodes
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
    # For each name that holds an answer or a roll, or was made from one: who knows it.
    keepers: dict[ir.Local, ir.Expr] = Factory(dict)
    # While only mistakes are wanted: each line of an example that had none, with the step that it made.
    sound_steps: dict[object, Step] = Factory(dict)

    def keeper_of(self, value: ir.Expr) -> ir.Expr | None:
        """If not every seat can work the value out: whose choice it came from, or with none, nobody."""
        found = nodes([value])
        is_unseen = any(
            isinstance(each, ir.Read) and each.field.flags & {"hidden", "secret"} for each in found
        )
        keepers = {
            self.keepers[each] for each in found if isinstance(each, ir.Local) and each in self.keepers
        }
        if is_unseen or contains_chance(value) or len(keepers) > 1:
            return ir.NOBODY
        return next(iter(keepers), None)

    def reads(self, decl: Decl) -> bool:
        return self.only is None or decl.span.source in self.only

    def note_doer(self, action: ActionDef, actor: ir.Expr, parts: tuple[ir.Local, ...]) -> None:
        if action.decl.line.starts("action"):
            self.doers[actor] = parts[0] if action.label.startswith("{name}") else None
