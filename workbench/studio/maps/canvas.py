"""Finds the map that a request means, and writes its new grid where a person would."""

from attrs import frozen

from rulewright.compiler.api.english import label_of
from rulewright.compiler.api.rules import Analysis, Map, Tag, ThingDef
from rulewright.dsl.edits import add_line
from rulewright.dsl.grids import Grid
from rulewright.dsl.map_edits import redraw
from rulewright.dsl.parser import as_name, quoted
from rulewright.dsl.tree import Line, keys_of, split
from rulewright.runtime.lattice import LATTICES, Point, space_name

from ...session.errors import Refused
from ..editing.draft import Draft, trail_to
from ..editing.drawn import drawn_layers, grid_of_map
from ..editing.setting import ERRATA_FILE, add_change, change_blocks
from ..editing.slots import fields_of

# With more changes than this, errata draw the whole map again.
_MOST_SPACES = 12


@frozen
class MapRef:
    """A layer of a thing's map, or another of its fields; or with no `thing`, the map of that `name`."""

    thing: str = ""
    field: str = "map"
    layer: int = 0
    name: str = ""


def refs_of(program: Analysis, thing: ThingDef) -> list[tuple[str, MapRef]]:
    """Its maps, each with a label."""
    count = len(drawn_layers(program, thing))
    found = [(f"Layer {at + 1}" if count > 1 else "Map", MapRef(thing.name, layer=at)) for at in range(count)]
    for field in fields_of(thing.kind):
        if field.type.tag is Tag.MAP and isinstance(program.starts.of(field, thing.number), Map):
            found.append((label_of(field), MapRef(thing.name, field.name)))
    return found


def map_at(program: Analysis, ref: MapRef) -> Map | None:
    declared = program.declared
    found: object = declared.names.get(ref.thing or ref.name)
    if ref.thing:
        thing = next((each for each in declared.thing_defs if each.name == ref.thing), None)
        if thing and ref.field == "map":
            found = dict(enumerate(drawn_layers(program, thing))).get(ref.layer)
        else:
            found = (
                thing and (field := thing.kind.field(ref.field)) and program.starts.of(field, thing.number)
            )
    return found if isinstance(found, Map) else None


def space_names(grid: Grid) -> dict[Point, str]:
    places = LATTICES[grid.shape].places(sorted(grid.spaces, key=lambda point: point[::-1]))
    return {point: space_name(*place) for point, place in places.items()}


class Canvas:
    """A map with a `name` may be shared. Any other may have a `holder`: the scenario with its legend."""

    def __init__(self, draft: Draft, ref: MapRef) -> None:
        drawn = map_at(draft.program, ref)
        if drawn is None:
            raise Refused("There is no such map now, or it has a mistake.")
        self.draft, self.ref, self.drawn, self.grid = draft, ref, drawn, grid_of_map(drawn)
        self.thing = draft.thing(ref.thing) if ref.thing else None
        is_scenario = self.thing is not None and draft.declared.is_among(self.thing.kind, "Scenario")
        self.name = drawn.name if draft.declared.names.get(drawn.name) is drawn else ""
        self.holder = self.thing if is_scenario and ref.field == "map" and not self.name else None

    @property
    def is_own(self) -> bool:
        return self.draft.owns(self.drawn.decl if self.name or not self.thing else self.thing.decl)

    def store(self, grid: Grid) -> None:
        draft, drawn = self.draft, self.drawn
        if grid == self.grid:
            return
        whole = drawn.changed_by if drawn.changed_by and drawn.changed_by.line.rows else drawn.decl
        trail = trail_to(whole.span) if draft.owns(whole) else []
        own = draft.block_of(self.thing) if self.thing else None
        is_its_own = self.name or trail[:1] in ([each] for each in self._blocks(own))
        if trail and trail[-1].rows and is_its_own:
            self._drop_spaces()
            draft.apply(redraw(draft.now(trail[-1]), grid))
        elif own and not self.name:
            # It has had the map from its kind, from the game or from what it is like.
            draft.apply(add_line(own, self._all_layers(grid)))
        elif draft.workspace.is_pack:
            self._correct(grid)
        else:
            raise Refused("This map is given in a table, so change it in the text.")

    def _blocks(self, own: Line | None) -> list[Line]:
        """Those of the project that speak of the thing, as they were before the draft."""
        before = Draft(self.draft.workspace)
        if self.thing is None:
            return []
        is_game = self.thing is before.declared.game_def and before.owns(self.thing.decl)
        declaration = trail_to(self.thing.decl.span)[:1] if own or is_game else []
        return declaration + change_blocks(before, *self._subject)

    @property
    def _subject(self) -> tuple[str, str]:
        if self.name or not self.thing:
            return "map", self.name
        return self.thing.kind.name.lower(), self.thing.name

    def _all_layers(self, grid: Grid) -> str:
        assert self.thing is not None
        if self.ref.field != "map":
            return grid.text(self.ref.field)
        grids = [*map(grid_of_map, drawn_layers(self.draft.program, self.thing))]
        grids[self.ref.layer] = grid
        return "\n".join(each.text("map") for each in grids)

    def _drop_spaces(self) -> None:
        """The lines such as `space c4: "#"` that are about this layer."""
        layer = str(self.ref.layer + 1) if not self.name else "1"
        for block in (
            change_blocks(self.draft, *self._subject) if self.ref.field == "map" or self.name else ()
        ):
            for line in block.block:
                head = split(line.run)[0]
                if line.starts("space") and (head[-1].text if keys_of(head[2:3]) == "of" else "1") == layer:
                    self.draft.remove(line)

    def _correct(self, grid: Grid) -> None:
        draft, old = self.draft, map_at(self.draft.base, MapRef(name=self.name) if self.name else self.ref)
        was = grid_of_map(old) if old else None
        has_layers = not self.name and self.thing is not None and len(self.thing.layers) > 1
        self._drop_spaces()
        if was and (was.shape, was.spaces.keys(), was.edges) == (grid.shape, grid.spaces.keys(), grid.edges):
            names = space_names(grid)
            layer = f" of layer {self.ref.layer + 1}" * bool(has_layers and self.ref.layer)
            lines = [
                f"space {name}{layer}: {quoted(grid.spaces[at])}, was {quoted(was.spaces[at])}"
                for at, name in names.items()
                if grid.spaces[at] != was.spaces[at]
            ]
            if not lines:
                return
            if (self.name or self.ref.field == "map") and (has_layers or len(lines) <= _MOST_SPACES):
                add_change(draft, *self._subject, "\n".join(lines))
                return
        if has_layers:
            raise Refused(
                "Errata can only repaint the spaces of a map with layers. Make a copy of it instead."
            )
        if self.name:
            draft.declare(grid.text(f"change map {as_name(self.name)}"), ERRATA_FILE, "errata")
        else:
            add_change(draft, *self._subject, grid.text(self.ref.field))
