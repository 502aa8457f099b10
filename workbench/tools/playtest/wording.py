"""Formats the rates, intervals and replay commands that the text and HTML reports share."""

from attrs import frozen

from rulewright.runtime.english import counted, listed, ordinal, singular

from ...text.console import as_argument
from ...text.english import percent, percent_range
from .findings import Change, Findings, Rate, Score
from .plan import Plan

NEVER_WON = "Where this bot never won, people still might. Try a stronger bot, or hints that show it the way."


@frozen
class Replay:
    """Writes the command that plays one of the games again. `game` and `packs` are as the user gave them."""

    game: str
    packs: tuple[str, ...]
    plan: Plan

    def __call__(self, scenario: str, players: int, seed: int) -> str:
        words = ["rulewright", "play", self.game]
        for flag, values in (("--pack", self.packs), ("--variant", self.plan.variants)):
            words += [word for value in values for word in (flag, value)]
        words += ["--scenario", scenario, "--players", str(players)]
        words += ["--seed", str(seed), "--bot", self.plan.bot]
        return " ".join(map(as_argument, words))


def amount(number: int, noun: str) -> str:
    return f"{number:,} {counted(number, singular(noun))}"


def points(change: float) -> str:
    return f"{round(100 * change):+}"


def rate_words(rate: Rate) -> str:
    return "none finished" if rate.win_rate is None else percent(rate.win_rate)


def interval_words(rate: Rate) -> str:
    return percent_range(rate.interval)


def score_words(score: Score) -> str:
    return f"{score.seat}: {score.median:,} ({score.lowest:,} to {score.highest:,})"


def change_words(change: Change) -> str:
    if change.change is None:
        return "no pair finished"
    low, high = change.interval
    if low == high:
        return "the same rules as given"
    verdict = "more wins" if low > 0 else "fewer wins" if high < 0 else "no clear change"
    unit = counted(round(100 * change.change), "point")
    return f"{points(change.change)} {unit} ({points(low)} to {points(high)}): {verdict}"


def headline(findings: Findings) -> str:
    rate = findings.overall
    subject = f"{findings.seats[0].name} won" if findings.seats else "Won"
    counts = [f"{subject} {rate.won:,}", f"lost {rate.lost:,}"] + [f"drew {rate.drawn:,}"] * bool(rate.drawn)
    apart = f" Not counted: {rate.unfinished:,} unfinished." if rate.unfinished else ""
    if rate.win_rate is None:
        return f"No game was finished.{apart}"
    return (
        f"{', '.join(counts)}: a win rate of {rate_words(rate)} (95% interval {interval_words(rate)}).{apart}"
    )


def scope_words(plan: Plan, findings: Findings) -> str:
    """Nothing, if the change touches all that was played."""
    scope = findings.touched
    if scope is None or (scope.scenarios, scope.players) == (plan.scenarios, plan.players):
        return ""
    where = f" in {listed(scope.scenarios)}" * (scope.scenarios != plan.scenarios)
    counts = f" for {listed([str(each) for each in scope.players])}" * (scope.players != plan.players)
    return f"This counts only the games{where}{counts}. No other went differently."


def settings(title: str, plan: Plan, games: int, was_clear: bool) -> str:
    played = (
        amount(games, "game")
        if was_clear or games == plan.games
        else f"{games:,} of {amount(plan.games, 'game')}"
    )
    where = f" of {plan.scenarios[0]}" if len(plan.scenarios) == 1 and plan.scenarios[0] != title else ""
    variants = f" with {listed(plan.variants)}" if plan.variants else ""
    early = ", stopped once the verdict was clear" * was_clear
    return f"{played}{where}{variants} by the {plan.bot} bot, from seed {plan.seed}{early}"


def places_table(findings: Findings) -> list[tuple[str, ...]]:
    """Its headings and rows; or nothing, where the win rates say it all."""
    last = max((len(each.games) for each in findings.places), default=0)
    rows = [
        (each.name, *(percent(games / sum(each.games)) for games in each.games), f"{each.mean:.2f}")
        for each in findings.places
    ]
    return [("Places", *(ordinal(place + 1) for place in range(last)), "Mean"), *rows] if last > 2 else []


def breakdowns(findings: Findings) -> list[tuple[str, list[Rate]]]:
    """Those that tell one group of games from another."""
    whose = f" (wins of {findings.seats[0].name})" if findings.seats else ""
    groups = {
        f"Scenario{whose}": findings.scenarios,
        f"Players{whose}": findings.players,
        "Team": findings.teams,
        "Seat": findings.seats,
        "Character": findings.characters,
    }
    return [(title, rates) for title, rates in groups.items() if len(rates) > 1]
