"""Each back end has a case for each operation that can reach it."""

import ast
import re
from pathlib import Path

import pytest

from rulewright.compiler import ir, pipeline
from rulewright.compiler.backends.c import functions as in_c
from rulewright.compiler.backends.c.unit import Program, Unit
from rulewright.compiler.backends.python.constants import Constants
from rulewright.compiler.backends.python.functions import Function
from rulewright.compiler.ir.ops import Op
from rulewright.compiler.ir.signatures import Form, Level
from rulewright.compiler.ir.validator import fault_in
from rulewright.compiler.model import Field, Kind
from rulewright.compiler.model.types import NUMBER, Tag, Type, list_of
from rulewright.compiler.project.sources import read_sources
from rulewright.runtime import native

EMITTED = [op for op in Op if op.level in (Level.CORE, Level.LOW)]
# These are in traced builds, and in that of `check`.
ONLY_IN_PYTHON = (Op.CAUSE, Op.RANKING, Op.LOOKED_AT, Op.PEEKED, Op.NOTE_RUN)


@pytest.fixture(scope="module")
def game():
    analysis = pipeline.analyse(read_sources("tic-tac-toe"), with_examples=False)
    return pipeline.run_passes(pipeline.wired(analysis.lowered, analysis.report))[:2]


def type_for(operand, declared):
    tag = next(tag for tag in Tag if tag in operand.tags)
    return {Tag.LIST: list_of(NUMBER), Tag.THING: declared.kind("Space").type}.get(tag, Type(tag))


def statement_with(op, args, declared, span):
    detail = {
        Kind: declared.kind("Player"),
        Field: declared.core_field("score"),
        ir.Table: ir.Table("squares", ir.number(1)),
        ir.Lookup: ir.Lookup("prices", ()),
        int: 1,
        str: "turn",
    }.get(op.detail)
    if op.form is Form.DO:
        return ir.Do(span, op, args, detail)
    result, item = type_for(op.result, declared), ir.Local(NUMBER, "item")
    if op is Op.RANKING:
        args = (ir.Query(result, Op.WITH_LOWEST, item, *args, item),)
    value = ir.Query(result, op, item, *args) if op.form is Form.QUERY else ir.Prim(result, op, args, detail)
    return ir.Assign(span, ir.Local(result, "result"), value)


def sample_of(op, game):
    program, code = game
    declared, span = program.declared, program.declared.game.header.span
    args = tuple(ir.Local(type_for(each, declared), f"operand{at}") for at, each in enumerate(op.operands))
    routine, body = ir.Routine("sample", "", span, None, args), (statement_with(op, args, declared, span),)
    assert fault_in(routine, body) == ""
    return routine, Constants(program, code.replacing({routine: body}).from_roots([routine]))


@pytest.mark.parametrize("op", EMITTED, ids=repr)
def test_it_is_written_as_python_that_uses_each_operand(game, op):
    routine, constants = sample_of(op, game)
    function = Function(routine, constants, {})
    function.write()
    python = ast.parse("\n".join("    " * line.depth + line.code for line in function.statements))
    assert python.body
    names = {node.id for node in ast.walk(python) if isinstance(node, ast.Name)}
    assert names >= {each.name for each in routine.params}


def test_each_is_written_as_c_that_calls_only_what_the_runtime_has(game):
    header = (Path(native.__file__).parent / "c" / "rules.h").read_text("utf-8")
    for op in (each for each in EMITTED if each not in ONLY_IN_PYTHON):
        routine, constants = sample_of(op, game)
        _, body = in_c.Function(routine, Unit(Program(constants, constants.code, {}))).text().split("{", 1)
        assert set(re.findall(r"(\w+)\(", body)) <= set(re.findall(r"(\w+)\(", header)), op
