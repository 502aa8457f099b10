"""The validator catches faults that are planted in the IR."""

import pytest

from rulewright.compiler import ir, pipeline
from rulewright.compiler.ir.ops import Op
from rulewright.compiler.ir.validator import InvalidIR, fault_in
from rulewright.compiler.model import Field
from rulewright.compiler.model.types import NUMBER, TRUTH, list_of
from rulewright.compiler.project.sources import read_sources
from rulewright.dsl.source import Source, start_of

AT = start_of(Source("game.rules", "game.rules", "game"))
ONE, TEXT = ir.number(1), ir.text("one")
GIVEN, ITEM, TOTAL = ir.Local(list_of(NUMBER), "given"), ir.Local(NUMBER, "item"), ir.Local(NUMBER, "total")
ROUTINE = ir.Routine("tally", "", AT, None, (GIVEN,), NUMBER)
SILENT = ir.Routine("silent", "", AT, None, ())
SCORE = Field("score", NUMBER, None)


def giving(value):
    return ir.Return(AT, value)


def number(op, *args, detail=None):
    return giving(ir.Prim(NUMBER, op, args, detail))


FAULTS = {
    "ADD takes 2 operands, not 1": number(Op.ADD, ONE),
    "operand 2 of ADD is text": number(Op.ADD, ONE, TEXT),
    "operand 3 of AND is a number": giving(ir.test(Op.AND, ir.YES, ir.NO, ONE)),
    "the result of SOME is a number": number(Op.SOME, GIVEN),
    "the detail of STORED can't be str": number(Op.STORED, detail="score"),
    "the detail of COUNT can't be int": number(Op.COUNT, GIVEN, detail=3),
    "WORK belongs in a Do": number(Op.WORK, ONE),
    "COUNT belongs in a Prim": ir.Do(AT, Op.COUNT, (GIVEN,)),
    "operand 2 of WHERE is a number": giving(ir.Query(GIVEN.type, Op.WHERE, ITEM, GIVEN, ITEM)),
    "UNDO is left over from lowering": ir.Do(AT, Op.UNDO),
    "Hold is left over from lowering": ir.Hold(AT, ()),
    "`total` is used before it is given a value": ir.Assign(AT, TOTAL, TOTAL),
    "`item` is used before it is given a value": ir.ForEach(AT, ITEM, ir.with_item(GIVEN, ITEM), ()),
    "`break` is in no loop": ir.ForEach(AT, ITEM, GIVEN, (), unless_broken=(ir.Break(AT),)),
    "a loop goes over a number": ir.ForEach(AT, ITEM, ONE, ()),
    "a test is a number": ir.If(AT, ONE, ()),
    "`return` needs a value": ir.Return(AT),
    "`score` takes no owner": ir.Store(AT, SCORE, ONE, ONE),
    "`silent` takes 0 arguments": ir.Call(AT, SILENT, None, (ONE,)),
    "`silent` gives no result": giving(ir.Apply(TRUTH, SILENT, None, ())),
    "Const stands where Stmt should": ir.While(AT, ir.YES, (ONE,)),
    "tuple stands where Expr should": number(Op.NEGATE, (ONE,)),
}


@pytest.mark.parametrize("message", FAULTS)
def test_a_planted_fault_is_found(message):
    assert fault_in(ROUTINE, (FAULTS[message],)) == f"game.rules:1: in `tally`, {message}"


def test_a_sound_routine_has_none():
    adding = ir.Assign(AT, TOTAL, ir.Prim(NUMBER, Op.ADD, (TOTAL, ITEM)))
    stopping = ir.If(AT, ir.test(Op.GT, TOTAL, ONE), (ir.Break(AT),))
    body = (ir.Assign(AT, TOTAL, ONE), ir.ForEach(AT, ITEM, GIVEN, (adding, stopping)), giving(TOTAL))
    assert fault_in(ROUTINE, body) == ""


def test_a_pass_that_breaks_the_ir_is_stopped_before_the_next(monkeypatch):
    def dropping_assignments(code):
        return code.rewritten(lambda node: () if isinstance(node, ir.Assign) else node)

    monkeypatch.setattr(pipeline, "grow_in_place", dropping_assignments)
    monkeypatch.setattr(pipeline, "remove_answers_in_place", lambda code: pytest.fail("It went on."))
    with pytest.raises(InvalidIR, match="is used before it is given a value"):
        pipeline.compile_sources(read_sources("pig"))
