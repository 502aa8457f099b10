"""Why a game ended."""

from rulewright.compiler.api.rules import ENDINGS
from rulewright.runtime import State, UsageError
from rulewright.runtime.reasons import Link
from rulewright.runtime.tracing import Line
from rulewright.runtime.wording import tell

from .explanation import Explanation, sentence
from .triggers import parts_of, stated, trigger_of
from .viewpoint import HIDDEN, Viewpoint, is_in_library, own_lines

_RAN_OUT = "play has run its course"


def why_over(state: State, seat: int | None) -> Explanation:
    if state.outcome is None:
        raise UsageError("The game is not over.")
    view = Viewpoint(state, seat)
    last, action = _ending(view)
    if not last:
        return Explanation(sentence(_RAN_OUT))
    links, is_seen = view.trail.causes(last)
    entry = view.trail.entries[last]
    if not is_seen or not view.trail.sees(entry) or (links and links[0].at != entry.cause):
        return Explanation(sentence(f"{HIDDEN} ended it"))
    author, because = _cause(view, [each for each in links if not is_in_library(each.entry.point)])
    because = because or ("" if author else _loop_before(view, entry.line))
    if author:
        text = f"{author} ended it{f', because {because}' if because else ''}"
    else:
        text = f"it ended because {because}" if because else _RAN_OUT
    scores = " The scores decide." * action.startswith("finish by score")
    return Explanation(sentence(text) + scores, own_lines([entry.line]))


def _ending(view: Viewpoint) -> tuple[int, str]:
    """Its entry and its action's name. A scenario's first ending stands, but a campaign has the last word."""
    is_campaign = view.state.setup.first in view.schema.campaigns
    found = (0, "")
    for at, entry in enumerate(view.trail.entries):
        action = view.book.action_at(entry)
        name = action.name if action and is_in_library(entry.point) else ""
        if name in ENDINGS and not is_in_library(entry.line):
            found = (at, name)
        elif entry.sort == "boundary" or (entry.sort == "choice" and not is_campaign):
            found = (0, "")
        elif name.startswith("conclude") and not is_campaign:
            break
    return found


def _cause(view: Viewpoint, links: list[Link]) -> tuple[str, str]:
    """The nearest rule or card, and the nearest condition or told action."""
    because = ""
    for link in links:
        if view.is_backdrop(link.entry) or link.entry.sort == "loop":
            break
        because, author = because or trigger_of(view, link, links, is_now=True), view.author_of(link.entry)
        if link.told and link.entry.sort == "action":
            because = because or tell(view.schema, link.told, view.seat)
        if author or link.told or (because and link.entry.sort != "branch"):
            return author, because
    return "", because


def _loop_before(view: Viewpoint, ending: Line | None) -> str:
    """An ending that follows a `while` came when its condition failed, unless a line stops the loop."""
    lines = view.book.lines_numbered(ending.file, ending.line) if ending else []
    loop = next((each for line in lines[-1:] for each in view.book.lines_above(line)[:1]), None)
    if loop is None or not loop.starts("while") or any(each.starts("stop") for each in loop.walk()):
        return ""
    return stated(parts_of(view, loop, holds=False), {})
