"""`rulewright playtest`."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import cattrs
import typer
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from rulewright.runtime import UsageError

from ...bots import BOTS, bot_named
from ...text.console import report
from ...tools.outputs import web_page
from ...tools.playtest.html_report import SIGNATURE, report_of
from ...tools.playtest.plan import Plan
from ...tools.playtest.runner import prepare, run_plan, versions_of
from ...tools.playtest.tally import Tally
from ...tools.playtest.text_report import summary_of
from ...tools.playtest.wording import Replay
from .common import (
    FAULTY,
    AsJson,
    GameName,
    Native,
    Packs,
    Variants,
    report_json,
    reporting_mistakes,
)

# Windows can wait on no more processes than this.
_MOST_JOBS = 61


def playtest(
    game: GameName,
    packs: Packs = None,
    scenarios: Annotated[
        list[str] | None,
        typer.Option("--scenario", metavar="NAME", help="Repeatable; by default all but campaigns."),
    ] = None,
    players: Annotated[
        list[int] | None, typer.Option(metavar="N", help="Repeatable; by default every count.")
    ] = None,
    variants: Variants = None,
    games: Annotated[int, typer.Option(metavar="N", min=1, help="How many in all.")] = 200,
    bot: Annotated[str, typer.Option(metavar="NAME", help=f"One of: {', '.join(BOTS)}.")] = "greedy",
    seed: Annotated[int, typer.Option(metavar="N", help="The first game's; the next has one more.")] = 1,
    compare: Annotated[
        list[str] | None,
        typer.Option(metavar="PATH", help="Play each game again with this pack; repeatable."),
    ] = None,
    sweep: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help='Play each again for a range: "Ozai has strength 50..60".'),
    ] = None,
    step: Annotated[int, typer.Option(metavar="N", min=1, help="Between the values of a sweep.")] = 1,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=_MOST_JOBS, help="Processes; by default one a core.")
    ] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Use this Dask scheduler's workers.")
    ] = None,
    html: Annotated[
        Path | None, typer.Option("--report", metavar="FILE", help="Write an HTML report.")
    ] = None,
    native: Native = False,
    as_json: AsJson = False,
) -> None:
    """Have a bot play many games, and report on the balance."""

    bot_named(bot)
    _check_usage(bool(compare), sweep, step, jobs, cluster)
    page = None if html is None else web_page(html, SIGNATURE, "playtest", "--report")
    packs = packs or []
    with reporting_mistakes(as_json):
        versions = versions_of(game, packs, compare or [], sweep, step)
        chosen = tuple(scenarios or ()), tuple(players or ()), tuple(variants or ())
        plan = prepare(Plan(versions, *chosen, bot, seed, games, sweep or "", native))
    with _progress_bar(games) as on_progress:
        result = run_plan(plan, min(jobs or os.cpu_count() or 1, games, _MOST_JOBS), cluster, on_progress)
    faults, stop, replay = result.faults, result.stop, Replay(game, tuple(packs), plan)
    if as_json:
        data = cattrs.unstructure(result.findings)
        overall = {key: value for key, value in data.pop("overall").items() if key != "name"}
        report_json(not (faults or stop), faults, bot=bot, seed=seed, **overall | data)
    else:
        report("\n\n".join([summary_of(plan, result, replay), *map(str, faults)]))
    if page is not None and result.tally.games:
        page.write(report_of(plan, result, replay))
        if not as_json:
            report(f"\nThe report is in {html}.")
    if isinstance(stop, KeyboardInterrupt):
        raise stop
    if stop is not None:
        report(f"rulewright: {stop} These are the results so far.", sys.stderr)
    raise typer.Exit(FAULTY if faults or stop else 0)


def _check_usage(compares: bool, sweep: str | None, step: int, jobs: int | None, cluster: str | None) -> None:
    if compares and sweep is not None:
        raise UsageError(
            "Use --compare or --sweep, not both. To sweep with a pack in place, add it with --pack."
        )
    if step != 1 and sweep is None:
        raise UsageError("--step goes with --sweep.")
    if jobs is not None and cluster is not None:
        raise UsageError("Use --jobs or --cluster, not both.")


@contextmanager
def _progress_bar(games: int) -> Iterator[Callable[[Tally], None]]:
    console = Console(stderr=True)
    columns = BarColumn(), MofNCompleteColumn(), "games, {task.description}", TimeRemainingColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("starting", total=games)
        yield lambda tally: bar.update(task, completed=tally.games, description=f"{tally.won:,} won")
