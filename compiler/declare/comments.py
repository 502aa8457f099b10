"""Which comment players read for a phrase or a rule."""

from rulewright.dsl.tree import keys_of, split

from ..memo import per_object
from ..model import Decl, Rule
from ..stages.declarations import Declarations
from ..stages.signatures import ActionDef, ValueDef

Commented = ActionDef | ValueDef | Rule


def lines_of(target: Commented) -> Decl:
    return target.decl if isinstance(target, Rule) else target.body_decl


def commented(declared: Declarations, target: Commented) -> Decl:
    """The line under its comment. A pack may give a new one, and leave its lines as they are."""
    return declared.claims.get(("comment", lines_of(target).span), {}).get("") or lines_of(target)


def is_explained(declared: Declarations, target: Commented) -> bool:
    """Whether its comment is printed in place of its lines."""
    is_removed = isinstance(target, Rule) and not target.lines
    return says_explained(commented(declared, target)) and not is_removed


@per_object
def says_explained(decl: Decl) -> bool:
    return any(keys_of(option) == "explained" for option in split(decl.line.run)[1:])
