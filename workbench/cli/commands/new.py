"""`rulewright new`."""

from pathlib import Path
from typing import Annotated

import typer

from rulewright.compiler.api.files import own_packs, read_sources

from ...text.console import as_argument, report
from ...tools.packs.scaffold import KINDS, added_scenarios, start_pack
from .common import GameName


def new(
    game: GameName,
    folder: Annotated[str, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    kind: Annotated[
        str, typer.Option("--kind", metavar="KIND", help=f"One of {', '.join(KINDS)}.")
    ] = "scenario",
) -> None:
    """Start a pack, with working rules and an example to edit."""
    written = start_pack(game, Path(folder), kind)
    folder = f"./{folder}" if folder in own_packs(game) else folder
    added = added_scenarios(read_sources(game, [folder]))
    given = f"{as_argument(game)} --pack {as_argument(folder)}"
    scenario = next((f" --scenario {as_argument(name)}" for name in added), "")
    steps = [f"check {given}", f"test {given}", f"diff {given}", f"play {given}{scenario}"]
    report("\n".join([*(f"{path}: written" for path in written), "", "Edit them, and then try:"]))
    report("\n".join(f"  rulewright {step}" for step in steps))
