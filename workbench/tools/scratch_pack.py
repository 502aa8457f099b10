"""An in-memory pack on top of the user's, in which a tool can compile rules of its own."""

from attrs import evolve

from rulewright.compiler.api.files import LANGUAGE, Folder, Sources
from rulewright.compiler.api.rules import read_units
from rulewright.dsl.diagnostics import Report
from rulewright.dsl.parser import quoted
from rulewright.dsl.source import Source


class ScratchPack:
    """The `sources` must be free of mistakes. `name` stands in messages where a file's path would."""

    def __init__(self, sources: Sources, name: str) -> None:
        self._sources = sources
        self._name = name
        program = read_units(sources, Report(), False)
        packs = ", ".join(quoted(unit.name) for unit in program.units if unit.sort == "pack")
        self._header = f'pack "<{name}>" for {quoted(program.game.name)}, language {LANGUAGE}'
        if packs:
            self._header += f":\n    needs: {packs}"

    def saying(self, text: str) -> Sources:
        name = self._name
        files = (
            Source(f"{name} header", f"{name}/pack.rules", f"{self._header}\n"),
            Source(name, f"{name}/text.rules", text),
        )
        return evolve(self._sources, packs=(*self._sources.packs, Folder(name, files, ())))
