"""`rulewright export`."""

from enum import StrEnum
from pathlib import Path
from secrets import randbelow
from typing import Annotated

import typer

from rulewright.compiler.api.files import read_sources
from rulewright.runtime import UsageError

from ...text.console import report
from ...text.english import count
from ...tools.check.cached_check import validated
from ...tools.check.setups import set_up
from ...tools.printing.book import assemble, read_game
from ...tools.printing.typesetter import require_typst, typesetting
from ...tools.tabletop.save import save_in, write_save
from .common import GameName, Packs, Players, Scenario, Variants
from .kits import images_for, report_losses, reporting_faults


class Target(StrEnum):
    tts = "tts"


def export(
    game: GameName,
    to: Annotated[Target, typer.Option(help="`tts` is Tabletop Simulator.")],
    packs: Packs = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="By default GAME-tts, here.")] = None,
    scenario: Scenario = None,
    players: Players = None,
    variants: Variants = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="For setup. By default a new one.")] = None,
    base_url: Annotated[str, typer.Option(metavar="URL", help="Where you will host the images.")] = "",
) -> None:
    """Write a Tabletop Simulator save, set up for a scenario, with its images."""

    if base_url and not base_url.startswith(("https://", "http://")):
        raise UsageError(
            f"--base-url is the web address of a folder, so it starts with https://, unlike `{base_url}`."
        )
    require_typst()
    sources, name = validated(read_sources(game, packs or ())), Path(game).resolve().stem
    file = save_in(out or Path(f"{name}-{to}"), name)
    seed = randbelow(1_000_000) if seed is None else seed
    with reporting_faults():
        things, setups = read_game(sources)
        state = set_up(setups, scenario, players, seed, tuple(variants or ()))
        book = assemble(things, setups)
    with typesetting(images_for(book, game, packs or ())) as typesetter:
        others = write_save(file, things, book, state, typesetter, base_url)
    report_losses(typesetter)
    advice = (
        f"Upload the other files to {base_url}."
        if base_url
        else "Its images load only on this computer: for friends, use the Cloud Manager or --base-url."
    )
    game_set_up = f"{state.schema.things[state.scenario].name}, {count(state.players, 'player')}, seed {seed}"
    report(f"Wrote {file.path} and {count(others, 'other file')}: {game_set_up}.")
    report(f"Copy the .json file to Tabletop Simulator's Saves folder.\n{advice}")
