"""Formats a playtest's findings for the terminal."""

from collections import Counter
from itertools import groupby
from operator import itemgetter
from textwrap import fill

from attrs import evolve

from rulewright.runtime.english import article, listed, plural

from ...text.english import percent, percent_range
from ...text.tables import table
from .findings import Findings, Length, Use
from .plan import Plan
from .runner import Playtest
from .tuning import Tuning
from .verdict_wording import influence_sentences, loss_sentences, subject_of
from .wording import (
    NEVER_WON,
    Replay,
    amount,
    breakdowns,
    change_words,
    headline,
    interval_words,
    places_table,
    rate_words,
    scope_words,
    score_words,
    settings,
)

_MOST_NAMED = 6
_WIDTH = 100
_TROUBLES = {"lost": "Why games were lost", "unfinished": "Why games were unfinished"}


def summary_of(plan: Plan, result: Playtest, replay: Replay) -> str:
    title, findings, names = result.title, result.findings, result.names
    parts = [
        f"{title}: {settings(title, plan, findings.overall.games, result.was_clear)}.\n{headline(findings)}"
    ]
    parts.append(_verdicts(result))
    if findings.verdicts and plan.bot != "strong":
        parts[-1] += f"\nThis measures the {plan.bot} bot as well as the game. `--bot strong` plays better."
    parts.append(_section("How games are lost", loss_sentences(findings)))
    parts.append(_section("What matters most", influence_sentences(findings)))
    shown = [findings.overall]
    for heading, rates in breakdowns(findings):
        rows = [(each.name, f"{each.games:,}", rate_words(each), interval_words(each)) for each in rates]
        parts.append(table((heading, "Games", "Win rate", "95% interval"), rows))
        shown += rates
    if places := places_table(findings):
        parts.append(table(places[0], places[1:]))
    parts += [*_changes(plan, findings), *_troubles(plan, findings)]
    parts.append(_ranges("Score", [(each.scenario, score_words(each)) for each in findings.scores]))
    parts.append(_ranges("Length", [(each.scenario, _length_words(each)) for each in findings.lengths]))
    rules = [evolve(use, name=names.rule(use.name)) for use in findings.rules]
    parts.append("\n".join(_uses("card", findings.cards) + _uses("rule", rules)))
    if any(rate.inconclusive for rate in shown):
        parts.append(NEVER_WON)
    for ending in sorted(findings.endings, key=lambda each: each.result == "won")[:1]:
        which = "drawn" if ending.result == "draw" else ending.result
        command = replay(ending.scenario, ending.players, ending.seed)
        parts.append(f"To watch {article(which)} {which} game:\n  {command}")
    return "\n\n".join(filter(None, parts))


def tuning_summary(tuning: Tuning, bot: str) -> str:
    rows = [
        (str(each.value), f"{each.games:,}", percent(each.win_rate), percent_range(each.interval))
        for each in tuning.trials
    ]
    where = f"{listed(tuning.scenarios)} for {listed([str(each) for each in tuning.players])}"
    refused = listed([str(each) for each in tuning.refused]) if tuning.refused else ""
    parts = [
        f"Tuning {tuning.number}, now {tuning.was}, in {where}, by the {bot} bot.",
        table(("Value", "Games", "Win rate", "95% interval"), rows),
        f"The rules fail, or no game ends, at {refused}." * bool(refused),
        tuning.account,
    ]
    return "\n\n".join(filter(None, parts))


def _section(heading: str, sentences: list[str]) -> str:
    lines = (fill(each, _WIDTH, initial_indent="  ", subsequent_indent="    ") for each in sentences)
    return "\n".join([heading, *lines]) if sentences else ""


def _verdicts(result: Playtest) -> str:
    verdicts, beside = result.findings.verdicts, {each.scenario: each for each in result.beside}
    if len(verdicts) == 1:
        return _section(
            f"Verdict: {verdicts[0].words}", [verdicts[0].account, *(each.account for each in result.beside)]
        )
    rows = [
        (
            f"{subject_of(each)}: {each.words}",
            f"{each.won:,} of {each.games:,}",
            percent_range(each.interval),
            beside[each.scenario].words if each.scenario in beside and not each.players else "",
        )
        for each in verdicts
    ]
    last = "Beside the game's others" * bool(beside)
    return table(("Verdict", "Wins", "95% interval", last), rows) if rows else ""


def _changes(plan: Plan, findings: Findings) -> list[str]:
    changes = [each for each in findings.changes if not (plan.sweep and each.scenario)]
    rows = [
        (
            each.scenario or each.rate.name,
            rate_words(each.rate),
            interval_words(each.rate),
            change_words(each),
        )
        for each in changes
    ]
    changed = table(
        ("Value" if plan.sweep else "Version", "Win rate", "95% interval", "Change on the same seeds"), rows
    )
    return ["\n".join(filter(None, [plan.sweep, changed, scope_words(plan, findings)]))] if rows else []


def _troubles(plan: Plan, findings: Findings) -> list[str]:
    files = {source.path: source.name for source in plan.versions[0].sources.files()}
    tables = []
    for result, heading in _TROUBLES.items():
        games: Counter[tuple[str, str]] = Counter()
        for each in findings.endings:
            if each.result == result and not (findings.seats and result == "lost"):
                place = f"{files.get(each.file, each.file)}:{each.line}" if each.line else ""
                games[each.reason, place] += each.games
        rows = [
            (rule, f"{n:,}", percent(n / games.total()), place) for (rule, place), n in games.most_common()
        ]
        tables += [table((heading, "Games", "Share", ""), rows)] * bool(rows)
    return tables


def _ranges(heading: str, found: list[tuple[str, str]]) -> str:
    """A row for each scenario, from pairs of a scenario and a range in words."""
    rows = [(name, ", ".join(words for _, words in group)) for name, group in groupby(found, itemgetter(0))]
    return table((heading, "Median (range)"), rows) if rows else ""


def _length_words(length: Length) -> str:
    return f"{amount(length.median, length.unit)} ({length.shortest} to {length.longest})"


def _uses(noun: str, uses: list[Use]) -> list[str]:
    unused, whole = [use.name for use in uses if not use.games], amount(len(uses), noun)
    if not unused:
        return [f"Both {plural(noun)} mattered." if len(uses) == 2 else f"All {whole} mattered."] * (
            len(uses) > 1
        )
    more = [f"{len(unused) - _MOST_NAMED} more"] * (len(unused) > _MOST_NAMED)
    named = [f"“{name}”" for name in unused[:_MOST_NAMED]]
    return [f"{len(unused)} of {whole} never mattered: {listed(named + more)}."]
