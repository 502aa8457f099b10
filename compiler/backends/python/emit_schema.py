"""The arguments of a generated module's `Schema`: what the runtime needs to know about the game."""

from functools import cache, cached_property

from rulewright.dsl.source import Span
from rulewright.runtime.schema import Secrets
from rulewright.runtime.tracing import Line, Point

from ... import ir
from ...analysis.fields import written_in
from ...instrument.secrecy import Secrecy
from ...instrument.tracing import TraceTable
from ...ir.code import Code
from ...ir.walk import is_a_move, nodes, statements
from ...model import Field, Kind, ThingDef
from ...model.types import Tag, Type
from ...model.wordings import Looks, table_label
from ...stages.lowered import Action, Example
from ...stages.signatures import ValueDef
from ...stages.wired import Wired
from .constants import Constants, texts_of, tuple_of
from .emit_stored_fields import stored_entries
from .functions import Function
from .names import quoted

_SIGHTS = {"hidden": "sight=HIDDEN", "secret": "sight=SECRET"}
_DISPLAYS = {"out of": "limit", "while": "shown_while"}
# Views give these another way, or they are the engine's own.
_UNLISTED = ("text", "flavour", "map", "columns", "rows", "verdict", "scenario")


def schema_arguments(
    program: Wired, constants: Constants, code: Code, functions: list[Function], secrecy: Secrecy
) -> dict[str, str]:
    arguments = _SchemaWriter(program, constants, secrecy).arguments(code, functions)
    if program.with_checks and (
        program.declared.hideable_kinds or any("hidden" in each.flags for each in program.fields)
    ):
        live = (action.routine for action in program.actions if action.routine in code)
        own = (line for each in live for line in statements(code[each]) if line.span == each.span)
        notes = (line for line in own if isinstance(line, ir.Note) and line.sort is ir.NoteSort.TOLD)
        arguments["action_lines"] = texts_of(dict.fromkeys(note.wording.template for note in notes))
    return arguments | ({"secrets": _secrets(secrecy, constants, functions)} if secrecy.is_kept else {})


def _secrets(secrecy: Secrecy, constants: Constants, functions: list[Function]) -> str:
    slots = {}
    for function in (each for each in functions if each.points):
        frame = (*function.params, None, *function.saved)
        if secret := [str(at) for at, local in enumerate(frame) if local in secrecy.names]:
            slots[quoted(function.name)] = tuple_of([str(len(function.params)), *secret])
    drawn, sets = (texts_of(map(constants.attribute, fields)) for fields in (secrecy.drawn, secrecy.sets))
    flags = (
        f"{name}={getattr(secrecy, name)}" for name in Secrets._fields[4:] if getattr(secrecy, name) != ()
    )
    holders = texts_of(each.name for each in functions if each.points and each.routine in secrecy.holders)
    return _call(
        "Secrets", f"drawn={drawn}", f"sets={sets}", f"slots={_mapped(slots)}", f"holders={holders}", *flags
    )


def trace_rows(trace_table: TraceTable, constants: Constants) -> dict[str, list[str]]:
    """The tables of a traced build."""

    def written(row: Point | Line | None) -> str:
        cells = (quoted(cell) if isinstance(cell, str) else str(cell) for cell in row or ())
        return _call(type(row).__name__, *cells) if row else "None"

    def slot(field: Field) -> str:
        attribute = constants.attribute(field) if field in constants.changing else ""
        return _call("Slot", quoted(attribute), quoted(field.type.shape), str(field.kind is not None))

    def trial(action: Action) -> str:
        blocks = (node for node in nodes(filter(None, [action.can_pay])) if isinstance(node, ir.Block))
        return quoted(
            "".join(constants.routine(each.routine) for each in blocks if each.routine in constants.code)
        )

    return {
        "trials": [*map(trial, constants.program.actions)],
        "points": [*map(written, trace_table.points)],
        "lines": [*map(written, trace_table.lines)],
        "slots": [*map(slot, constants.program.fields)],
        "secret_choices": [*map(str, trace_table.secret_choices)],
    }


class _SchemaWriter:
    def __init__(self, program: Wired, constants: Constants, secrecy: Secrecy) -> None:
        self.pools = secrecy.pools
        self.program, self.declared = program, program.declared
        self.constants, self.changing = constants, constants.changing
        self.hideable = hideable = program.declared.hideable_kinds
        self._is_hideable = cache(lambda kind: any(map(kind.overlaps, hideable)))

    def arguments(self, code: Code, functions: list[Function]) -> dict[str, str]:
        program, declared, constants = self.program, self.declared, self.constants
        by_name = {block.routine for block in code.of_class(ir.Block)} | set(program.roots())
        by_name -= {value.routine for value in declared.values} | {reader for _, reader in program.shown}
        by_name -= {each.routine for each in program.displays}
        listed = [function for function in functions if function.points or function.routine in by_name]
        shapes = {
            each.name: tuple_of([quoted(of.shape if self._may_hide(of) else "") for of in each.frame_types])
            for each in listed
            if self.hideable
        }
        scenarios = declared.things_of("Campaign") + declared.things_of("Scenario")
        verdicts = zip(declared.kind("Verdict").thing_defs, ("won", "lost", "draw"), strict=True)
        return {
            "title": quoted(declared.game.name),
            "new_state": "Position",
            "players": f"range({declared.players.start}, {declared.players.stop})",
            "things": _listed([self._thing(thing_def) for thing_def in declared.thing_defs]),
            "seats": constants.kind(declared.kind("Player")),
            "scenarios": self._by_name(sorted(scenarios, key=self._declared_at)),
            "campaigns": constants.kind(declared.kind("Campaign")),
            "variants": self._by_name(declared.things_of("Variant")),
            "verdicts": _mapped(
                {constants.thing(thing_def.number): quoted(word) for thing_def, word in verdicts}
            ),
            "topologies": "TOPOLOGIES",
            "map_names": _listed([quoted(drawn.name) for drawn in program.starts.maps]),
            "piles": _listed([self._pile(field, owner) for field, owner in declared.piles]),
            "fields": _listed(self._fields()),
            "stored": _listed(stored_entries(program, constants)),
            "routines": _mapped(
                {quoted(each.name): _calling(each, each.routine in by_name) for each in listed}
            ),
            "frame_shapes": _mapped({quoted(name): shape for name, shape in shapes.items()}),
            "moves_things": str(bool(declared.piles) or any(map(is_a_move, code.of_class(ir.Do)))),
            "keeps_score": str(declared.core_field("score") in written_in(code)),
            "asks_forced_choices": str(declared.asks_forced_choices),
            "checks": _listed(
                [self._check(check.keyword, check.message, check.routine) for check in program.checks]
            ),
            "examples": _listed([self._example(example) for example in program.examples]),
        }

    def _may_hide(self, of: Type) -> bool:
        """Whether a sample may have to rename something in a value of this type."""
        return of.tag is Tag.EFFECT or any(map(self._is_hideable, _kinds_in(of)))

    def _declared_at(self, thing_def: ThingDef) -> tuple[int, int]:
        if thing_def is self.declared.first_scenario:
            return 0, 0
        unit, span = thing_def.decl.unit, thing_def.decl.span
        return self.declared.units.index(unit), self._places.get((span.source.name, span.start, span.end), 0)

    @cached_property
    def _places(self) -> dict[tuple[str, int, int], int]:
        spans = (decl.line.span for unit in self.declared.units for decl in unit.declarations)
        return {(span.source.name, span.start, span.end): at for at, span in enumerate(spans, 1)}

    def _by_name(self, thing_defs: list[ThingDef]) -> str:
        return _mapped(
            {quoted(thing_def.name): self.constants.thing(thing_def.number) for thing_def in thing_defs}
        )

    def _thing(self, thing_def: ThingDef) -> str:
        extras = [f"copies={thing_def.copies}"] * (thing_def.copies > 1)
        extras += [
            f"{name}={quoted(text)}" for name in ("text", "flavour") if (text := self._text(thing_def, name))
        ]
        # Saves and views tell things apart by key. Of two namesakes, the library's gives way, but no space.
        if self.declared.namesakes.get(thing_def.name, thing_def.kind) in (thing_def, None):
            extras.append(f"key={quoted(f'{thing_def.name} ({thing_def.kind.name})')}")
        extras += ["is_numbered=True"] * (thing_def.copies > 1 and self._is_a_figure(thing_def))
        return _call("Thing", quoted(thing_def.name), quoted(thing_def.kind.name), *extras)

    def _is_a_figure(self, thing_def: ThingDef) -> bool:
        """As the tables draw one. No pile can hide it, so which copy it is gives nothing away."""
        kind, declared = thing_def.kind, self.declared
        if kind.name.endswith(("Token", "Tile")) or self._is_hideable(kind):
            return False
        has_numbers = any("shown" in each.flags and each.type.tag is Tag.NUMBER for each in kind.all_fields())
        has_side = self.program.starts.of(declared.core_field("controller"), thing_def.number)
        return (has_numbers or bool(has_side) or kind.name == "Figure") and any(map(kind.is_a, self._placed))

    @cached_property
    def _placed(self) -> set[Kind]:
        """The kinds of thing that some line puts on a space."""
        moves = (each for each in self.constants.code.of_class(ir.Do) if is_a_move(each))
        return {
            kind for each in moves if each.args[1].type.tag is Tag.THING and (kind := each.args[0].type.held)
        }

    def _text(self, thing_def: ThingDef, name: str) -> str:
        field = self.declared.kind("Thing").field(name)
        return (
            self.program.starts.of(field, thing_def.number) if field and self.program.shows_constants else ""
        )

    def _pile(self, field: Field, owner: int) -> str:
        options = [code for flag, code in _SIGHTS.items() if flag in field.flags]
        options += [
            f"{flag.replace(' ', '_')}=True"
            for flag in ("in play", "lasting", "shown")
            if flag in field.flags
        ]
        if stock := self.program.starts.stock[field].get(owner):
            options.append(f"stock={self.constants.things(stock)}")
        options += _label(field.looks, field.name) if "shown" in field.flags else []
        holder, holds = self.constants.thing(owner), self.constants.kind(field.type.of)
        return _call("Pile", quoted(field.name), holder, holds, *options)

    def _fields(self) -> list[str]:
        readers = dict(self.program.shown)
        entries = []
        for field in self.program.fields:
            core = field.decl.unit is self.declared.units[0]
            unlisted = (
                "internal" in field.flags or (core and field.name in _UNLISTED) or "map" in field.type.shape
            )
            has_values = self.program.starts.given[field] or self.program.starts.default(field)
            if field in readers:
                read = _reading(readers[field], self.constants)
                entries.append(self._field(field, field.name, read, has_base=not field.is_routine))
            elif field.is_routine or field.type.tag is Tag.PILE:
                continue
            elif not (self.program.shows_constants or core or field in self.changing):
                continue
            elif field.is_unlisted:
                # Left out of views, but it still tells copies apart and is dealt afresh in samples.
                entries += [self._field(field, "", self._stored(field))] * (field in self.changing)
            elif not unlisted and (field in self.changing or has_values or not core):
                entries.append(self._field(field, field.name, self._stored(field)))
            elif field in self.changing and "thing" in field.type.shape:
                entries.append(self._field(field, "", self._stored(field)))
        for value in self.program.shown_values:
            if value.routine.result:
                kind = value.routine.params[0].type.kind if value.routine.params else None
                entries.append(
                    self._entry(
                        value.name,
                        value.routine.result,
                        kind,
                        _reading(value.routine, self.constants),
                        ["shown=True", *_label(value.looks, value.name), *self._displays(value)],
                    )
                )
        return entries

    def _stored(self, field: Field) -> str:
        constants = self.constants
        if field.kind is None:
            value = f"s.{constants.attribute(field)}" if field in self.changing else constants.start(field)
            return f"lambda s, it: {value}"
        holder = "FIRST_COPY[it]" if "shared" in field.flags else "it"
        return f"lambda s, it: {constants.values_of(field)}[{holder}]"

    def _field(self, field: Field, name: str, read: str, has_base: bool = False) -> str:
        options = [f"attribute={quoted(self.constants.attribute(field))}"] if field in self.changing else []
        flags = {"shown": "shown", "hidden": "hidden", "while in play": "relation", "shared": "shared"}
        options += [f"{option}=True" for flag, option in flags.items() if flag in field.flags]
        options += [f"{flag}=True" for flag in ("secret", "position", "facing") if flag in field.flags]
        options += ["internal=True"] if name and "internal" in field.options else []
        if (audience := self.program.audiences.get(field)) in self.changing:
            options.append(f"audience={self._stored(audience)}")
        options += [f"base={self._stored(field)}"] if has_base else []
        options += [f"unless={self._stored(field.unless)}"] if field.unless else []
        if field in self.pools:
            options.append(f"pools={quoted(self.constants.attribute(self.pools[field]))}")
        if field.home and "shown" in field.flags:
            sharing = (each.number for each in field.home.with_its_like())
            options.append(f"shown_in={self.constants.things(sharing)}")
        options += ["may_hide=True"] if field in self.changing and self._may_hide(field.type) else []
        kinds = [kind for kind in _kinds_in(field.type) if kind.has_copies()]
        if field in self.changing and kinds:
            first = self.constants.kind(min(kinds, key=lambda kind: kind.linked.start))
            last = self.constants.kind(max(kinds, key=lambda kind: kind.linked.stop))
            options.append(f"points_at={first if first == last else f'range({first}.start, {last}.stop)'}")
        options += [*_label(field.looks, name), *self._displays(field)]
        return self._entry(name, field.type, field.kind, read, options)

    def _displays(self, target: Field | ValueDef) -> list[str]:
        own = (each for each in self.program.displays if each.target is target)
        return [f"{_DISPLAYS[each.option]}={_reading(each.routine, self.constants)}" for each in own]

    def _entry(self, name: str, of: Type, kind: Kind | None, read: str, options: list[str]) -> str:
        return _call(
            "Field", quoted(name), quoted(of.shape), self.constants.kind_or_none(kind), read, *options
        )

    def _check(self, keyword: str, message: str, routine: ir.Routine) -> str:
        name = self.constants.routine(routine)
        # A line number in the module that people play would make a small edit into a large diff.
        place = _place(routine.span) if self.program.with_checks else '"", 0'
        return _call("Check", quoted(keyword), quoted(message), place, quoted(name))

    def _example(self, example: Example) -> str:
        steps = []
        for step in example.steps:
            routine = self.constants.routine(step.routine) if step.routine else ""
            labels = texts_of(step.labels)
            source, line = " ".join(step.span.text.split()), str(step.span.line)
            steps.append(_call("Step", quoted(step.verb), quoted(source), line, quoted(routine), labels))
        scenario = quoted(example.scenario) if example.scenario else "None"
        variants = texts_of(example.variants)
        settings = f"{scenario}, {example.players}, {example.seed}, {variants}"
        return f"Example({quoted(example.name)}, {_place(example.span)}, {settings}, {tuple_of(steps)})"


def _reading(routine: ir.Routine, constants: Constants) -> str:
    args = ["s", *(["0"] if constants.code.actor(routine) else []), *(["it"] if routine.params else [])]
    return f"lambda s, it: {constants.routine(routine)}({', '.join(args)})"


def _place(span: Span) -> str:
    return f"{quoted(span.source.name)}, {span.line}"


def _calling(function: Function, also_from_the_top: bool) -> str:
    """Python makes a call with its arguments spelled out much faster than one with `*`."""
    if function.takes_frame:
        return function.name
    spelled_out = ", ".join(f"it[{at}]" for at in range(len(function.frame_types)))
    return f"lambda s, it: {function.name}(s, {'*it' if also_from_the_top else spelled_out})"


def _kinds_in(of: Type) -> list[Kind]:
    inner = [kind for part in (*of.parts, *filter(None, [of.item])) for kind in _kinds_in(part)]
    return [of.of] if of.tag is Tag.THING else inner


def _call(name: str, *args: str) -> str:
    return f"{name}({', '.join(args)})"


def _listed(items: list[str]) -> str:
    return f"[{', '.join(items)}]"


def _mapped(pairs: dict[str, str]) -> str:
    return f"{{{', '.join(f'{key}: {value}' for key, value in pairs.items())}}}"


def _label(looks: Looks, name: str) -> list[str]:
    label = table_label(looks, name)
    return [f"label={quoted(label)}"] if name and label != name else []
