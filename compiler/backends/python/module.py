"""Puts a generated module together, with the map from its lines to the rules."""

import re
from functools import cache
from itertools import groupby
from pathlib import Path

from attrs import frozen
from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from rulewright.runtime.faults import Authorship, Origin

from ... import ir
from ...analysis.fields import RUNTIME_FIELDS
from ...instrument.secrecy import Secrecy
from ...instrument.tracing import TraceTable
from ...ir.code import Code
from ...memo import memoised
from ...passes.pauses import Resumable
from ...stages.declarations import Declarations
from ...stages.wired import Wired
from .authorship import authorship_of, origin
from .constants import BOARD_TABLES, IMPORTS, SCHEMA_TABLES, Constants, annotation, tuple_of
from .emit_boards import atlas_code, map_arguments
from .emit_schema import schema_arguments, trace_rows
from .functions import Function, Plans
from .names import quoted

# Stands for a function until the lines are numbered. Authors' text can't hold it: `quoted` escapes it.
_MARK = "\0"


@frozen
class Module:
    source: str
    origins: dict[int, Origin]
    authorship: Authorship
    constants: Constants


def write_module(
    program: Wired,
    code: Code,
    plans: dict[ir.Routine, Resumable],
    trace_table: TraceTable | None,
    secrecy: Secrecy,
) -> Module:
    constants, plans = Constants(program, code), Plans(plans)
    routines = _in_source_order(program.declared, code)
    for routine in (*program.entries.values(), *routines):
        constants.routine(routine)
    functions = [Function(routine, constants, plans) for routine in routines]
    written = memoised(_written, constants, plans)
    texts = {routine: written(routine) for routine in routines}
    by_file = groupby(routines, key=lambda routine: routine.span.source.name)
    sections = [(quoted(name)[1:-1], [_MARK for _ in group]) for name, group in by_file]
    schema = schema_arguments(program, constants, code, functions, secrecy)
    body = _template("game.py.j2").render(
        sections=sections,
        schema=schema,
        schema_tables=SCHEMA_TABLES,
        base="TracedState" if trace_table else "SecretiveState" if secrecy.is_kept else "State",
        trace_table=trace_rows(trace_table, constants) if trace_table else {},
        cases=[_cases(function, constants) for function in functions if function.cases],
        **_state(program, constants),
        **_tables(program, constants),
    )
    used = body + "".join(text for text, _ in texts.values())
    body += "".join(
        f"{name}: Final = {code}\n"
        for name, code in BOARD_TABLES.items()
        if re.search(rf"{name}(?<!\w{name})\[", used)
    )
    # Loading a game for play need not wait for the tracing classes.
    imports = {name: names for name, names in IMPORTS.items() if trace_table or not name.endswith(".tracing")}
    header = _template("header.py.j2").render(title=quoted(program.declared.game.name)[1:-1], imports=imports)
    first, *gaps = (header + body).split(_MARK)
    pieces, line, origins = [first], first.count("\n") + 1, dict[int, Origin]()
    for (text, own), gap in zip(texts.values(), gaps, strict=True):
        # Its signature and its docstring come first.
        origins.update(enumerate(own, line + 2))
        pieces += (text, gap)
        line += len(own) + 1 + gap.count("\n")
    names = {function.routine: function.name for function in functions}
    return Module("".join(pieces), origins, authorship_of(program.declared, code, plans, names), constants)


def _written(constants: Constants, plans: Plans, routine: ir.Routine) -> tuple[str, list[Origin]]:
    """A function's text, and the origin of each of its statements."""
    function = Function(routine, constants, plans)
    function.write()
    about = ", ".join(filter(None, (routine.title, routine.provenance)))
    docstring = _docstring(about if routine.title else "Added by the compiler")
    lines = (f"{'    ' * (each.depth + 1)}{each.code}" for each in function.statements)
    text = "\n".join([function.signature, f'    """{docstring}"""', *lines])
    return text, [origin(each.span, routine.title) for each in function.statements]


def _docstring(text: str) -> str:
    escaped = quoted(text + ".")[1:-1]
    return escaped if '""' in text else escaped.replace('\\"', '"') if "\\" not in text else escaped


@cache
def _template(name: str) -> Template:
    loader = FileSystemLoader(Path(__file__).with_name("templates"), encoding="utf-8")
    environment = Environment(
        loader=loader,
        undefined=StrictUndefined,
        optimized=False,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return environment.get_template(name)


def _in_source_order(declared: Declarations, code: Code) -> list[ir.Routine]:
    """The game's own files come first: they are what a reader came for."""
    units = declared.units_by_file
    sources = sorted(units, key=lambda source: units[source].sort == "library")
    order = {source: at for at, source in enumerate(sources)}
    live = (routine for routine in code.bodies if routine in code)
    return sorted(live, key=lambda routine: (order.get(routine.span.source, len(order)), routine.span.start))


def _cases(function: Function, constants: Constants) -> str:
    routine = function.routine
    params = ", ".join(["Position", *(annotation(param.type) for param in function.params)])
    result = annotation(routine.result) if routine.result else "object"
    pairs = ", ".join(
        f"{constants.thing(thing_def.number)}: {constants.routine(case)}"
        for thing_def, case in function.cases.items()
    )
    return f"{function.cases_name}: Final[dict[int, Callable[[{params}], {result}]]] = {{{pairs}}}"


def _state(program: Wired, constants: Constants) -> dict[str, object]:
    fields = [
        {
            "name": constants.attribute(field),
            "type": f"list[{annotation(field.type)}]" if field.kind else annotation(field.type),
            "start": constants.start(field),
            "lasting": "lasting" in field.flags,
            "copying": constants.copying(field),
            "bit": constants.shared_bits.get(field),
            "owning": constants.owning(field) if field in constants.shared_bits else "",
        }
        for field in program.fields
        if field in constants.changing
    ]
    own = [quoted(str(field["name"])) for field in fields if field["name"] not in RUNTIME_FIELDS]
    return {"fields": fields, "slots": tuple_of(own), "shares": bool(constants.shared_bits)}


def _tables(program: Wired, constants: Constants) -> dict[str, object]:
    copies = ", ".join(
        f"{constants.thing(each.number)}: {each.copies}"
        for each in program.declared.thing_defs
        if each.copies > 1
    )
    return {
        "things": [
            f"{constants.thing(thing_def.number)}: Final = {program.declared.linked(thing_def.number)}"
            for thing_def in program.declared.thing_defs
        ],
        "spaces": [line for _, line in sorted(constants.spaces.items())],
        "size": program.declared.kind("Thing").linked.stop,
        "first_seat": constants.thing(program.declared.kind("Player").first),
        "copies": f"{{{copies}}}",
        "maps": [map_arguments(drawn.diagram) for drawn in program.starts.maps],
        "atlas": atlas_code(program.declared.atlas, constants),
        "groups": [
            list(group.values())
            for group in (constants.kinds, constants.endings, constants.tables, constants.choices)
        ],
    }
