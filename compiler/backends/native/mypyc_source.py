"""Fits a generated module for mypyc. Each line keeps its number, so that faults can still be located."""

import ast
from collections.abc import Iterator
from itertools import accumulate
from typing import Any, cast

# No name from the rules starts with an underscore.
_IMPORTS = "from builtins import eval as _eval, globals as _globals; from typing import cast as _cast; "
_COMPILED_ARGUMENTS = ("new_state", "routines")


def adapted(source: str) -> str:
    text = source.encode()
    starts = [0, 0, *accumulate(len(line) + 1 for line in text.split(b"\n"))]
    pieces, done = [], 0
    for value, of_type, is_table in _values(ast.parse(source)):
        assert value.end_lineno is not None and value.end_col_offset is not None
        start, end = starts[value.lineno] + value.col_offset, starts[value.end_lineno] + value.end_col_offset
        code = text[start:end].decode()
        if is_table:
            code = f"_eval({f'({code})'!a}, _globals()" + "\n" * code.count("\n") + ")"
        pieces += [text[done:start].decode(), f"_cast({of_type}, {code})" if of_type else code]
        done = end
    whole = "".join(pieces) + text[done:].decode()
    whole = whole.replace("\nfrom typing import", f"\n{_IMPORTS}from typing import", 1)
    return whole.replace("\nfrom rulewright.runtime.", "\nfrom .runtime.")


def _values(module: ast.Module) -> Iterator[tuple[ast.expr, str, bool]]:
    """In source order: each value to change, any type to give it, and whether it is a table.

    A table is built once, so Python may as well do it. As C, tables make one enormous function.
    """
    for statement in module.body:
        match statement:
            case ast.FunctionDef():
                yield from _retyped(statement)
            case ast.AnnAssign(value=ast.Call(func=ast.Name(id="Schema"), keywords=arguments)):
                yield from (
                    (each.value, "", True) for each in arguments if each.arg not in _COMPILED_ARGUMENTS
                )
            case ast.AnnAssign(value=ast.Call(func=ast.Name(id="Choice")) as value):
                yield value, "Choice", True
            case ast.AnnAssign(annotation=ast.Subscript(), value=ast.expr() as value):
                yield value, "", True


def _retyped(function: ast.FunctionDef) -> Iterator[tuple[ast.expr, str, bool]]:
    """Once a name is given an answer or a part of a record, mypy forgets its type, and it runs boxed."""
    types = {each.arg: each.annotation for each in function.args.args}
    assignments = [node for node in ast.walk(function) if isinstance(node, ast.Assign | ast.AnnAssign)]
    for assignment in sorted(assignments, key=lambda each: each.lineno):
        match assignment:
            case ast.AnnAssign(target=ast.Name(id=name)):
                types[name] = assignment.annotation
            case ast.Assign(targets=[ast.Tuple(elts=names)], value=ast.Name(id="frame")):
                parts = cast(Any, types["frame"]).slice
                types |= zip(map(ast.unparse, names), getattr(parts, "elts", [parts]), strict=True)
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Attribute() | ast.Subscript() as value):
                if declared := types.get(name):
                    yield value, ast.unparse(declared), False
