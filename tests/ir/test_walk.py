"""The declared children of each class of node are the ones that its annotations say it has."""

import attrs
import pytest

from rulewright.compiler import ir
from rulewright.compiler.ir.walk import BLOCK, CHILDREN, MANY, ONE, TARGET, TARGETS

HOLDS = {
    "Expr": ONE,
    "Expr | None": ONE,
    "Wording": ONE,
    "Wording | None": ONE,
    "tuple[Expr, ...]": MANY,
    "Body": BLOCK,
    "Local": TARGET,
    "Local | None": TARGET,
    "tuple[Local, ...]": TARGETS,
}
CLASSES = [each for each in vars(ir).values() if getattr(each, "__base__", None) in (ir.Expr, ir.Stmt)]


def test_every_class_of_node_is_listed():
    assert set(CLASSES) == set(CHILDREN)


@pytest.mark.parametrize("node_class", CLASSES)
def test_no_child_is_left_out(node_class):
    annotated = [(each.name, HOLDS[each.type]) for each in attrs.fields(node_class) if each.type in HOLDS]
    assert list(CHILDREN[node_class].items()) == annotated
