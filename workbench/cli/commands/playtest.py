"""`rulewright playtest`."""

import json
import os
import sys
from pathlib import Path
from typing import Annotated

import cattrs
import typer

from rulewright.compiler.project.sources import read_sources
from rulewright.runtime import UsageError

from ...bots import BOTS, bot_named
from ...text.console import report
from ...tools.build import build_native
from ...tools.check.cached_check import validated
from ...tools.outputs import web_page
from .common import FAULTY, AsJson, GameName, Native, Packs, reporting_mistakes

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
    variants: Annotated[
        list[str] | None, typer.Option("--variant", metavar="NAME", help="Play a variant; repeatable.")
    ] = None,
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
    # Imported late, so that the other commands start sooner.
    from ...tools.playtest import executors, findings, runner, text_report, wording, worker
    from ...tools.playtest.html_report import SIGNATURE, report_of
    from ...tools.playtest.plan import Plan, Version
    from ...tools.playtest.sweeps import sweep_versions

    bot_named(bot)
    _check_usage(bool(compare), sweep, step, jobs, cluster)
    page = None if html is None else web_page(html, SIGNATURE, "playtest", "--report")
    packs = packs or []
    with reporting_mistakes(as_json):
        versions = [Version("as given", validated(read_sources(game, packs)))]
        if compare:
            compared = validated(read_sources(game, [*packs, *compare]))
            versions.append(Version(f"with {', '.join(compare)}", compared))
        elif sweep is not None:
            versions += sweep_versions(versions[0].sources, sweep, step)
            for version in versions[1:]:
                # Another number can't spoil the examples' text, which takes long to read.
                validated(version.sources.without_examples())
        chosen = tuple(scenarios or ()), tuple(players or ()), tuple(variants or ())
        plan = Plan(tuple(versions), *chosen, bot, seed, games, sweep or "", native=native)
        for version in versions if native else ():
            build_native(version.sources)
        loaded, collector = worker.games_for(plan)
    plan = runner.settled(plan, loaded)
    jobs = min(jobs or os.cpu_count() or 1, games, _MOST_JOBS)
    if cluster is not None:
        batches = executors.on_cluster(plan, cluster, lambda warning: report(warning, sys.stderr))
    else:
        batches = executors.in_processes(plan, jobs) if jobs > 1 else executors.alone(plan)
    tally, stop = runner.gathered(plan, batches)
    found, faults = findings.findings_of(plan, tally, collector), runner.faults_in(plan, tally)
    title, replay = loaded[0].title, wording.Replay(game, tuple(packs), plan)
    if as_json:
        data = cattrs.unstructure(found)
        overall = {key: value for key, value in data.pop("overall").items() if key != "name"}
        head = {
            "ok": not (faults or stop),
            "diagnostics": cattrs.unstructure(faults),
            "bot": bot,
            "seed": seed,
        }
        report(json.dumps(head | overall | data, indent=2))
    else:
        report("\n\n".join([text_report.summary_of(title, plan, found, replay), *map(str, faults)]))
    if page is not None and tally.games:
        page.write(report_of(title, plan, tally, found, faults, replay))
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
