"""A pack's changes to what is already declared."""

from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.tree import find

from ...model import Decl
from ..builder import Declarer
from .blocks import BLOCK_WORDS, change_block
from .fields import change_holder, remove_thing, replace_clauses
from .formulas import check_figures
from .lists import amend_list, excuse_removals, extend_effect
from .maps import change_map
from .sheets import change_table, change_values

CHANGE_WORDS = ("change", "replace", "remove", "add")


def change_things(declared: Declarer, decls: list[Decl]) -> None:
    """Before things are numbered. Named maps go first, so that a scenario's own change is made to a copy."""
    changes = [decl for decl in decls if decl.line.run[0].key in CHANGE_WORDS and not _is_about_a_block(decl)]
    for decl in sorted(changes, key=lambda decl: not decl.line.starts("change map")):
        with declared.report.attempt():
            _change(declared, decl)
    if changes:
        excuse_removals(declared)
    check_figures(declared)


def change_blocks(declared: Declarer, decls: list[Decl]) -> None:
    """Once every rule has its name."""
    for decl in filter(_is_about_a_block, decls):
        with declared.report.attempt():
            change_block(declared, decl)


def _is_about_a_block(decl: Decl) -> bool:
    line = decl.line
    if line.starts("remove"):
        return any(line.starts(f"remove {word}") for word in BLOCK_WORDS)
    return line.starts("replace") and not line.starts("replace rules of")


def _change(declared: Declarer, decl: Decl) -> None:
    line = decl.line
    if line.starts("change table") or line.starts("add to table"):
        change_table(declared, decl)
    elif line.starts("change values"):
        change_values(declared, decl)
    elif line.starts("change map"):
        change_map(declared, decl)
    elif line.starts("replace rules of") or line.starts("remove rules of"):
        replace_clauses(declared, decl)
    elif any(line.starts(f"change {word}") for word in BLOCK_WORDS):
        hint = f"Write `replace {line.run[1].key}` and its name, and under it the whole of the new one."
        raise Mistake("change", "This can only be replaced whole.", decl.span, hint)
    elif line.starts("change"):
        change_holder(declared, decl)
    elif line.starts("add to"):
        extend_effect(declared, decl)
    elif line.starts("add") or find(line.run, "from") > 0:
        amend_list(declared, decl)
    else:
        remove_thing(declared, decl)
