"""`rulewright playtest`."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import cattrs
import typer
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from rulewright.runtime import UsageError

from ...bots import BOTS, own_name
from ...text.console import as_argument, report
from ...tools.outputs import document
from ...tools.packs.scaffold import require_unused, write_pack
from ...tools.playtest.executors import WorkersLost
from ...tools.playtest.going_native import native_if_it_pays
from ...tools.playtest.html_report import SIGNATURE, report_of
from ...tools.playtest.plan import Plan
from ...tools.playtest.runner import Workers, prepare, run_plan, versions_of
from ...tools.playtest.sweeps import number_to_tune
from ...tools.playtest.tally import Tally
from ...tools.playtest.text_report import summary_of, tuning_summary
from ...tools.playtest.tuned_pack import pack_for
from ...tools.playtest.tuning import Tuner
from ...tools.playtest.wording import Replay
from .common import (
    FAULTY,
    AsJson,
    GameName,
    Packs,
    Variants,
    report_json,
    reporting_mistakes,
)

# Windows can wait on no more processes than this.
_MOST_JOBS = 61
_GAMES, _GAMES_A_VALUE = 200, 100
_AIM = 50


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
    games: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="How many in all; by default until it is clear, up to 200."),
    ] = None,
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
    beside: Annotated[
        bool | None,
        typer.Option(
            "--beside/--no-beside",
            help="Play the game's own scenarios too, to compare; by default unless --games is given.",
            show_default=False,
        ),
    ] = None,
    tune: Annotated[
        str | None,
        typer.Option(metavar="NUMBER", help='Find its value for a win rate: "Cinderjaw early damage".'),
    ] = None,
    aim: Annotated[
        int | None,
        typer.Option(metavar="PERCENT", min=1, max=99, help="The win rate to tune for; by default 50."),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Write the tuned value here, as a pack.")
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=_MOST_JOBS, help="Processes; by default one a core.")
    ] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Use this Dask scheduler's workers.")
    ] = None,
    html: Annotated[
        Path | None, typer.Option("--report", metavar="FILE", help="Write an HTML report.")
    ] = None,
    native: Annotated[
        bool | None,
        typer.Option(
            "--native/--no-native",
            help="Play in machine code, which is far quicker; by default when that saves time.",
            show_default=False,
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Have a bot play many games, and report on the balance."""

    bot = own_name(bot)
    _check_usage(bool(compare), sweep, step, jobs, cluster)
    _check_tuning(tune, aim, out, bool(compare or sweep is not None or html or beside))
    if html is not None and html.suffix.lower() not in (".html", ".htm"):
        raise UsageError(f"This writes a web page, so its name must end in .html, unlike `{html}`.")
    page = None if html is None else document(html, SIGNATURE, "playtest", "--report")
    packs = packs or []
    with reporting_mistakes(as_json):
        versions = versions_of(game, packs, compare or [], sweep, step)
        chosen = tuple(scenarios or ()), tuple(players or ()), tuple(variants or ())
        most, is_open = games or (_GAMES if tune is None else _GAMES_A_VALUE), not (games or versions[1:])
        plan = prepare(Plan(versions, *chosen, bot, seed, most, sweep or "", bool(native)), is_open)
        plan = native_if_it_pays(plan, jobs or os.cpu_count() or 1) if native is None else plan
        if tune is not None:
            _tune(plan, tune, (aim or _AIM) / 100, out, jobs, cluster, as_json)
            return
    with _workers(jobs, cluster) as workers:
        result = run_plan(plan, workers, is_open if beside is None else beside)
    faults, stop, replay = result.faults, result.stop, Replay(game, tuple(packs), plan)
    if as_json:
        data = cattrs.unstructure(result.findings)
        overall = {key: value for key, value in data.pop("overall").items() if key != "name"}
        more = {"stopped_early": result.was_clear, "beside": result.beside}
        report_json(not (faults or stop), faults, bot=bot, seed=seed, **overall | data | more)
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


def _check_tuning(tune: str | None, aim: int | None, out: Path | None, asks_more: bool) -> None:
    if tune is None and (aim is not None or out is not None):
        raise UsageError("--aim and --out go with --tune.")
    if tune is not None and asks_more:
        raise UsageError("--tune doesn't go with --compare, --sweep, --beside or --report.")
    if out is not None:
        require_unused(out)


def _tune(
    plan: Plan, text: str, aim: float, out: Path | None, jobs: int | None, cluster: str | None, as_json: bool
) -> None:
    given = plan.versions[0].sources
    number = number_to_tune(given, text)
    try:
        with _workers(jobs, cluster) as workers:
            tuning = workers.serve(Tuner(plan, number, aim).steps())
    except WorkersLost as error:
        report(f"rulewright: {error}", sys.stderr)
        raise typer.Exit(FAULTY) from None
    files = pack_for(given, number, tuning.check.value) if tuning.is_offered else {}
    if as_json:
        report_json(True, bot=plan.bot, seed=plan.seed, tuning=tuning, pack=files)
    else:
        report("\n\n".join([tuning_summary(tuning, plan.bot), *map(str.rstrip, files.values())]))
    if files and out is not None:
        write_pack(out, files)
    if files and not as_json:
        kept = f"That pack is in {out}. Play with it by adding --pack {as_argument(str(out))}"
        report(
            "\n"
            + (kept if out else "To keep that pack, save it as pack.rules in a folder, or add --out FOLDER.")
        )


@contextmanager
def _workers(jobs: int | None, cluster: str | None) -> Iterator[Workers]:
    """With a progress bar, which starts again for each plan."""
    console = Console(stderr=True)
    columns = BarColumn(), MofNCompleteColumn(), "games {task.description}", TimeRemainingColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task, shown, won = bar.add_task("to come", total=None), None, 0

        def show(plan: Plan, batch: Tally) -> None:
            nonlocal shown, won
            if plan is not shown:
                shown, won = plan, 0
                bar.reset(task, total=plan.games)
            won += batch.won
            bar.update(task, advance=batch.games, description=f"({plan.versions[0].label}), {won:,} won")

        yield Workers(min(jobs or os.cpu_count() or 1, _MOST_JOBS), cluster, show)
