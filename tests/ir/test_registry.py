"""Each operation is described soundly, and has its case wherever it can arrive."""

import ast
from pathlib import Path

import pytest

from rulewright.compiler.ir.ops import COMPARISONS, Op
from rulewright.compiler.ir.signatures import PURE, Level, Signature, State, Trait, reads, writes

REFERENCE = Path(__file__).parents[1] / "reference"


def cases_in(*paths):
    """The operations that are keys of a dictionary, or patterns of a `match`."""
    found = set()
    for node in (node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8")))):
        cases = (
            node.keys
            if isinstance(node, ast.Dict)
            else [node.value]
            if isinstance(node, ast.MatchValue)
            else []
        )
        found.update(ast.unparse(each) for each in cases if each)
    return {op for op in Op if repr(op) in found}


def test_the_reference_interpreter_has_a_case_for_just_what_lowering_makes():
    lowered = {op for op in Op if op.level in (Level.HIGH, Level.CORE)}
    assert cases_in(REFERENCE / "expressions.py", REFERENCE / "interpreter.py") == lowered


@pytest.mark.parametrize("op", COMPARISONS)
def test_a_comparison_and_its_opposite_never_agree(op):
    assert all(op.fold(one, 1) != COMPARISONS[op].fold(one, 1) for one in (0, 1, 2))


def test_an_entry_must_say_whether_it_can_fail():
    with pytest.raises(TypeError, match="fails"):
        Signature(Level.CORE, [], None, PURE)


@pytest.mark.parametrize("effects, fails", [(PURE, True), (writes(State.CHANCE), False)])
def test_what_may_be_run_early_can_neither_fail_nor_write(effects, fails):
    with pytest.raises(ValueError, match="run early"):
        Signature(Level.CORE, [], None, effects, Trait.PRECOMPUTE, fails=fails)


def test_what_reads_the_state_is_not_folded():
    with pytest.raises(ValueError, match="folded"):
        Signature(Level.CORE, [], None, reads(State.PLACES), fails=False, fold=int)
