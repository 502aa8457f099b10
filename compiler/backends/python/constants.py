"""The names and tables at the top of a generated module. Each is written only if something uses it."""

from collections.abc import Hashable, Iterable
from functools import partial
from typing import Any

from rulewright.runtime import ops
from rulewright.runtime.tracing import TracedState

from ... import ir
from ...analysis.fields import RUNTIME_FIELDS
from ...ir.code import Code
from ...model import Field, Kind, Map
from ...model.types import Tag, Type
from ...stages.wired import Wired
from .names import PYTHON_NAMES, Names, quoted

IMPORTS = {
    "collections.abc": ("Callable",),
    "typing": ("Any", "Final"),
    "rulewright.runtime.atlas": ("Atlas", "Board", "Link"),
    "rulewright.runtime.decision": ("DECLINED",),
    "rulewright.runtime.errors": ("Ending",),
    "rulewright.runtime.lattice": ("Diagram",),
    "rulewright.runtime.meter": ("UNWATCHED_STEPS",),
    "rulewright.runtime.ops": ops.__all__,
    "rulewright.runtime.schema": (
        "HIDDEN",
        "SECRET",
        "Check",
        "Choice",
        "Example",
        "Field",
        "Pile",
        "Schema",
        "Secrets",
        "Step",
        "Stored",
        "Thing",
    ),
    "rulewright.runtime.secretive": ("SecretiveState",),
    "rulewright.runtime.state": ("State",),
    "rulewright.runtime.topology": ("Topologies",),
    "rulewright.runtime.tracing": ("Line", "Point", "Slot", "TracedState"),
    "rulewright.runtime.subsets": ("completions",),
    "rulewright.runtime.trial": ("succeeds",),
}
# The same for every board of a game, so the generated code can reach them in one step.
BOARD_TABLES = {
    "IN_PLAY": "SCHEMA.in_play",
    "COLUMN": "TOPOLOGIES.atlas.column",
    "ROW": "TOPOLOGIES.atlas.row",
    "DISTANCE": "TOPOLOGIES.atlas.distance_table()",
}
# The long arguments of `Schema`, and their types. Each is compiled again only when it changes.
SCHEMA_TABLES = {
    "things": "list[Thing]",
    "piles": "list[Pile]",
    "fields": "list[Field]",
    "stored": "list[Stored]",
    "routines": "dict[str, Callable[[Any, Any], object]]",
    "frame_shapes": "dict[str, tuple[str, ...]]",
    "checks": "list[Check]",
}
_MODULE_NAMES = (
    "s",
    "at",
    "error",
    "frame",
    "other",
    "self",
    "Position",
    "SCHEMA",
    "SIZE",
    "FIRST_COPY",
    "MAPS",
    "TOPOLOGIES",
    "FIRST_SEAT",
    *BOARD_TABLES,
    *map(str.upper, SCHEMA_TABLES),
)
_SHORT_FIELD = 32
_QUICKLY_COPIED = 1_000
_ANNOTATIONS = {
    Tag.TRUTH: "bool",
    Tag.TEXT: "str",
    Tag.EFFECT: "Effect",
    Tag.RECORD: "tuple[Any, ...]",
    Tag.SET: "set[int]",
}


def annotation(of: Type | None) -> str:
    if of is None:
        return "None"
    if of.tag is Tag.LIST:
        return f"list[{annotation(of.item) if of.item else 'Any'}]"
    return _ANNOTATIONS.get(of.tag, "int")


def tuple_of(items: list[str]) -> str:
    return f"({', '.join(items)}{',' * (len(items) == 1)})"


def texts_of(texts: Iterable[str]) -> str:
    return tuple_of([*map(quoted, texts)])


class Constants:
    def __init__(self, program: Wired, code: Code) -> None:
        self.program, self.code, self.changing = program, code, code.changing
        self.declared = program.declared
        self.names = Names(
            {*PYTHON_NAMES, *_MODULE_NAMES, *(name for names in IMPORTS.values() for name in names)}
        )
        runtime = {name for base in TracedState.__mro__[:-1] for name in (*vars(base), *base.__annotations__)}
        self._attributes = Names({*PYTHON_NAMES, *runtime})
        for name in RUNTIME_FIELDS:
            self._attributes.fix(program.declared.core_field(name), name)
        self._things = {0: "0"}
        for thing_def in program.declared.thing_defs:
            name, first = self.names.of(thing_def, thing_def.name, constant=True), thing_def.number
            self._things |= {each: f"{name} + {each - first}" for each in thing_def.numbers} | {first: name}
        sizes = {
            each: each.kind.linked.stop for each in program.fields if each in self.changing and each.kind
        }
        long = {field: size for field, size in sizes.items() if size > _SHORT_FIELD}
        is_worth_it = sum(long.values()) > _QUICKLY_COPIED
        # Copies of a game share these fields until one of them writes. Each has a bit in `s.owned`.
        self.shared_bits = {field: 1 << at for at, field in enumerate(long) if is_worth_it}
        self.spaces: dict[int, str] = {}
        self.kinds: dict[Hashable, str] = {}
        self.tables: dict[Hashable, str] = {}
        self.endings: dict[Hashable, str] = {}
        self.choices: dict[Hashable, str] = {}

    def routine(self, routine: ir.Routine) -> str:
        return self.names.of(routine, routine.name)

    def attribute(self, field: Field) -> str:
        return self._attributes.of(field, field.name)

    def values_of(self, field: Field) -> str:
        """Where its values are in play: in the state, or else in a table."""
        return f"s.{self.attribute(field)}" if field in self.changing else self.column(field)

    def owning(self, field: Field) -> str:
        """The method that gives a shared field, fit to be written."""
        return self._attributes.of((field, "own"), f"own {field.name}")

    def thing(self, number: int) -> str:
        if number not in self._things:
            self._things[number] = self.names.of(number, self.declared.atlas.name_of(number), constant=True)
            self.spaces[number] = f"{self._things[number]}: Final = {self.declared.linked(number)}"
        return self._things[number]

    def things(self, numbers: Iterable[int]) -> str:
        return tuple_of([*map(self.thing, numbers)])

    def value(self, of: Type, value: Any) -> str:
        match of.tag:
            case Tag.LIST:
                items = [self.value(of.item, each) for each in value or () if of.item]
                return f"[{', '.join(items)}]" if value else "EMPTY"
            case Tag.THING:
                return self.thing(value)
            case Tag.TEXT:
                return quoted(value)
            case Tag.MAP:
                return str(self.program.starts.maps.index(value)) if isinstance(value, Map) else "0"
            case Tag.PILE if value:
                field, owner = self.declared.piles[value - self.declared.kind("Thing").end]
                return f"{self.column(field)}[{self.thing(owner)}]" if owner else self._global_pile(field)
            case Tag.ENDINGS:
                return self._ending(value) if value else "0"
            case Tag.EFFECT:
                return "NO_EFFECT"
            case Tag.RECORD:
                return "()"
        return str(value)

    def kind(self, kind: Kind) -> str:
        name = self.names.of(kind, f"{kind.name} kind", constant=True)
        self.kinds.setdefault(kind, f"{name}: Final = {kind.linked}")
        return name

    def kind_or_none(self, kind: Kind | None) -> str:
        return self.kind(kind) if kind else "None"

    def kind_test(self, kind: Kind) -> str:
        """Looking a thing up in a list is quicker than asking a range."""
        name = self.names.of((kind, "test"), f"is {kind.name}", constant=True)
        self.kinds.setdefault((kind, "test"), f"{name}: Final = among(SIZE, {self.kind(kind)})")
        return name

    def members(self, kind: Kind) -> str:
        name = self.names.of((kind, "members"), f"every {kind.name}", constant=True)
        first_space = self.declared.kind("Space").linked.start
        things = f"range(1, {first_space})" if kind.name == "Thing" else self.kind(kind)
        self.kinds.setdefault((kind, "members"), f"{name}: Final = list({things})")
        return name

    def column(self, field: Field) -> str:
        """A field's starting values, by thing."""
        assert field.kind is not None
        name = self.names.of(field, f"{'first ' * (field in self.changing)}{field.name} of", constant=True)
        if field not in self.tables:
            shown = self.declared.linked if field.type.tag is Tag.PILE else partial(self.value, field.type)
            values = ", ".join(
                f"{self.thing(thing)}: {shown(value)}"
                for thing, value in sorted(self.program.starts.given[field].items())
            )
            default = shown(self.program.starts.default(field))
            built = f"column({self.kind(field.kind)}.stop, {default}, {{{values}}}, FIRST_COPY)"
            self.tables[field] = f"{name}: Final[list[{annotation(field.type)}]] = {built}"
        return name

    def start(self, field: Field) -> str:
        if field.kind:
            return self.column(field) + self.copying(field)
        return self.value(field.type, self.program.starts.default(field))

    def copying(self, field: Field) -> str:
        return ".copy()" if field.kind and field not in self.shared_bits else ""

    def lookup(self, node: ir.Prim) -> str:
        title, rows = node.detail_as(ir.Lookup)
        key = (node.detail, node.type)
        name = self.names.of(key, f"{title} table", constant=True)
        if key not in self.tables:
            keys = [
                tuple_of([self.value(arg.type, part) for arg, part in zip(node.args, row, strict=True)])
                for row, _ in rows
            ]
            cells = ", ".join(
                f"{text}: {self.value(node.type, row[1])}" for text, row in zip(keys, rows, strict=True)
            )
            self.tables[key] = f"{name}: Final[dict[tuple[Any, ...], {annotation(node.type)}]] = {{{cells}}}"
        return name

    def choice(self, site: ir.Site, routine: ir.Routine) -> str:
        name = self.names.of((site, routine), f"{routine.name} choice", constant=True)
        parts = [quoted(site.prompt)]
        if site.labels:
            carries = tuple_of([*map(texts_of, site.carries)])
            parts += [f"labels={texts_of(site.labels)}", f"carries={carries}"]
        else:
            parts += [quoted(site.shape), *([quoted(site.decline)] if site.decline else [])]
        parts += ["by_name=True"] if site.by_name and site.shape == "name" else []
        parts += ["secret=True"] * site.secret + ["veiled=True"] * site.veiled + ["sealed=True"] * site.sealed
        parts += ["usually_first=True"] * site.usually_first
        self.choices[site, routine] = f"{name}: Final = Choice({', '.join(parts)})"
        return name

    def _ending(self, action: str) -> str:
        name = self.names.of((action, "ending"), f"end {action}", constant=True)
        self.endings.setdefault(action, f"{name}: Final = 1 << {len(self.endings)}")
        return name

    def _global_pile(self, field: Field) -> str:
        name = self.names.of(field, f"{field.name} pile", constant=True)
        self.tables.setdefault(
            field, f"{name}: Final = {self.declared.linked(self.program.starts.default(field))}"
        )
        return name
