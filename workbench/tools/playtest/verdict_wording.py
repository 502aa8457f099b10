"""The losses and what mattered most, in the sentences that every report and the studio show."""

from rulewright.runtime.english import singular

from ...text.english import percent, percent_range
from .findings import Findings
from .losses import Culprit, Influence, Loss, Median
from .verdict import Verdict
from .wording import amount, points

# In hundredths of the way from the start to a win.
_NARROW, _FAR = 25, 75
_MOST_LOSSES = 3


def subject_of(verdict: Verdict) -> str:
    return verdict.scenario + (f", for {verdict.players}" if verdict.players else "")


def loss_sentences(findings: Findings) -> list[str]:
    """The commonest ways to lose one scenario, or the commonest way to lose each of several."""
    if len(findings.scenarios) == 1:
        return [_loss(each) for each in findings.losses[:_MOST_LOSSES]]
    firsts = {each.scenario: each for each in reversed(findings.losses)}
    return [f"{name}: {_loss(each)}" for name, each in reversed(firsts.items())]


def influence_sentences(findings: Findings) -> list[str]:
    found = [_culprit(each) for each in findings.culprits]
    found += [_influence(each) for each in findings.influences if each.sure]
    if findings.influences and not findings.influences[0].sure:
        nearest = _influence(findings.influences[0])
        found.append(f"No card or enemy clearly goes with winning or losing. The nearest: {nearest}")
    return found


def _loss(loss: Loss) -> str:
    text = f"“{loss.reason}” ended {percent(loss.share)} of the losses ({percent_range(loss.interval)}), "
    text += f"typically at {singular(loss.unit)} {loss.when.median}{_doubt(loss.when, '')}."
    if short := loss.short:
        low, high = short.interval or (0, 100)
        judged = "Narrowly: " if high <= _NARROW else "By far: " if low >= _FAR else ""
        text += f" {judged}{short.median}% of the way to a win was left{_doubt(short, '%')}."
    if loss.apart:
        apart = f"{loss.apart.median}{_doubt(loss.apart, '')}"
        text += f" One said “{loss.last_words}”; those two numbers typically differed by {apart}."
    return text


def _doubt(median: Median, sign: str) -> str:
    if median.interval is None:
        return " (too few to be sure)"
    low, high = median.interval
    return f" ({low}{sign} to {high}{sign})" * (low != high)


def _culprit(culprit: Culprit) -> str:
    share = f"{percent(culprit.share)} of the losses ({percent_range(culprit.interval)})"
    return f"{culprit.name} dealt the last blow in {share}."


def _influence(each: Influence) -> str:
    low, high = map(points, each.interval)
    return (
        f"{each.name} took part in {amount(each.games, 'game')}, whose win rate was "
        f"{points(each.change)} points ({low} to {high}) against those without it."
    )
