"""An in-memory pack on top of the user's, in which a tool can compile rules of its own."""

from attrs import evolve

from rulewright.compiler.api.files import LANGUAGE, Folder, Sources
from rulewright.compiler.api.rules import read_units
from rulewright.dsl.diagnostics import Report
from rulewright.dsl.parser import quoted
from rulewright.dsl.printing import block
from rulewright.dsl.source import Source


class ScratchPack:
    """The `sources` must be free of mistakes. `name` stands in messages where a file's path would."""

    def __init__(self, sources: Sources, name: str) -> None:
        self._sources = sources
        self._name = name
        self._header = header_over(sources, f"<{name}>")

    def saying(self, text: str) -> Sources:
        name = self._name
        files = (
            Source(f"{name} header", f"{name}/pack.rules", f"{self._header}\n"),
            Source(name, f"{name}/text.rules", text),
        )
        return evolve(self._sources, packs=(*self._sources.packs, Folder(name, files, ())))


def header_over(sources: Sources, title: str, *lines: str) -> str:
    """That of a pack which needs all the packs among the sources."""
    found = read_units(sources, Report(), False)
    header = f"pack {quoted(title)} for {quoted(found.game.name)}, language {LANGUAGE}"
    if needs := ", ".join(quoted(unit.name) for unit in found.units if unit.sort == "pack"):
        lines += (f"needs: {needs}",)
    return block(header, *lines) if lines else header
