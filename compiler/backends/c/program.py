"""Puts a game's C together. A large game has several units, so that an edit compiles only one again."""

from zlib import crc32

from attrs import frozen

from rulewright.runtime.native.manifest import Manifest

from ... import ir
from ...model import Field
from ...passes.pauses import Resumable
from ..python.constants import Constants
from .functions import Function
from .unit import Program, Unit

# In nodes of the IR. A game of one unit is optimised as a whole.
_SMALL_GAME, _UNIT = 6_000, 1_500
# For the files that are too short to have one each.
_SHARED_UNITS = 10
# The checks that only tools read.
_NOT_IN_PLAY = ("always", "require", "goal", "clock")


@frozen
class NativeSource:
    units: list[str]
    manifest: Manifest


def write_c(
    constants: Constants, plans: dict[ir.Routine, Resumable], pools: dict[Field, Field]
) -> NativeSource:
    """`constants` are those of the game's Python module."""
    wired = constants.program
    roots = [
        *wired.entries.values(),
        *(each.routine for each in wired.checks if each.keyword not in _NOT_IN_PLAY),
    ]
    roots += [step.routine for example in wired.examples for step in example.steps if step.routine]
    code = constants.code.from_roots(roots)
    program = Program(constants, code, plans)
    by_name = {
        *roots,
        *(block.routine for block in code.of_class(ir.Block)),
        *filter(program.can_resume, code),
    }
    entries = sorted(by_name, key=constants.routine)
    groups = _grouped(program)
    homes = {routine: at for at, group in enumerate(groups) for routine in group}
    shared = {each for caller in code for each in code.calls[caller] if homes[each] != homes[caller]}
    units = [Unit(program) for _ in groups]
    texts = [_text(unit, group, shared, by_name) for unit, group in zip(units, groups, strict=True)]
    layout = program.layout
    slots = [
        (
            constants.attribute(field),
            each.offset,
            each.width,
            each.start,
            each.owners,
            "lasting" in field.flags,
        )
        for field, each in layout.slots.items()
    ]
    # No routine has the first name, which is that of a block that was never given.
    names = ["", *map(constants.routine, entries)]
    listed = [list(unit.constants) for unit in units]
    revealed = [
        (each.number, layout.slots[field.unless].number)
        for field, each in layout.slots.items()
        if field.unless in layout.slots and field.unless
    ]
    pooled = _pooled_fields(program, pools)
    manifest = Manifest(names, slots, listed, pooled, revealed, layout.held, layout.place_at, layout.bytes)
    return NativeSource([*texts, _index(program, entries, groups)], manifest)


def _pooled_fields(program: Program, pools: dict[Field, Field]) -> list[tuple[int, int, int, bool]]:
    """Those that nothing but `unless` and `secret` can show."""
    slots, wired, found = program.layout.slots, program.constants.program, []
    for field in (each for each in wired.fields if each in pools and pools[each] in slots):
        unless, is_shown = field.unless, wired.audiences.get(field) in slots
        is_simple = field.kind and field.flags.isdisjoint(("position", "facing")) and not is_shown
        if is_simple and (unless is None or (unless in slots and "shared" not in unless.flags)):
            showing = slots[unless].number if unless else -1
            found.append((slots[field].number, slots[pools[field]].number, showing, "secret" in field.flags))
    return found


def _grouped(program: Program) -> list[list[ir.Routine]]:
    """By file, since routines that call one another mostly share one; and a long file by hash."""
    code = program.code
    routines = sorted(code, key=program.name)
    if len(code.all_nodes()) <= _SMALL_GAME:
        return [routines]
    files: dict[str, list[ir.Routine]] = {}
    for routine in routines:
        files.setdefault(routine.span.source.name, []).append(routine)
    groups: dict[tuple[str, int], list[ir.Routine]] = {}
    for file, own in files.items():
        size = sum(len(code.nodes(each)) for each in own)
        for routine in own:
            key = (file, crc32(program.name(routine).encode()) % (1 + size // _UNIT))
            groups.setdefault(
                key if size > _UNIT // 4 else ("", crc32(file.encode()) % _SHARED_UNITS), []
            ).append(routine)
    return list(groups.values())


def _heading(program: Program) -> list[str]:
    north = program.constants.declared.kind("Direction").linked.start
    hidden = "#pragma GCC visibility push(hidden)"
    return [f"{program.layout.macros()}#define NORTH {north}", '#include "rules.h"', hidden]


def _text(unit: Unit, routines: list[ir.Routine], shared: set[ir.Routine], by_name: set[ir.Routine]) -> str:
    program = unit.program
    named = dict.fromkeys([*routines, *(each for caller in routines for each in program.code.calls[caller])])
    declarations = [f"{'static ' * (each not in shared)}{program.signature(each)};" for each in named]
    functions = [Function(routine, unit).text() for routine in routines]
    entries = [_entry(program, routine) for routine in routines if routine in by_name]
    table = [f"#define K {_table(program, routines)}", f"Value K[{len(unit.constants) + 1}] = {{0}};"]
    return "\n".join([*_heading(program), *table, *declarations, *functions, *entries, ""])


def _table(program: Program, routines: list[ir.Routine]) -> str:
    return f"{program.name(routines[0])}_constants"


def _entry(program: Program, routine: ir.Routine) -> str:
    count = len(program.params(routine))
    given = [f"indexed(given, {at})" for at in range(count)]
    call = program.call(routine, given, f"given->length > {count} ? given : 0")
    return f"Value {program.name(routine)}_entry(Position *s, const List *given) {{ return {call}; }}"


def _index(program: Program, routines: list[ir.Routine], groups: list[list[ir.Routine]]) -> str:
    entries = [f"{program.name(each)}_entry" for each in routines]
    tables = [_table(program, group) for group in groups]
    lines = [
        *(f"Value {each}(Position *, const List *);" for each in entries),
        *(f"extern Value {each}[];" for each in tables),
        f"const Entry entries[] = {{0, {', '.join(entries)}}};",
        f"const int entry_count = {len(entries) + 1};",
        f"Value *const unit_constants[] = {{{', '.join(tables)}}};",
    ]
    return "\n".join([*_heading(program), *lines, ""])
