"""Why a line of the story happened: the one or two rules or cards behind it."""

from collections.abc import Iterator
from itertools import takewhile

from rulewright.runtime import State, english
from rulewright.runtime.reasons import Link
from rulewright.runtime.tracing import Entry, Line
from rulewright.runtime.wording import tell

from .deeds import adjustments
from .explanation import Explanation, sentence
from .triggers import choice_made, trigger_of
from .viewpoint import HIDDEN, Viewpoint, own_lines

_MOST_CAUSES = 2
_MOST_DECISIONS = 3


def why_told(state: State, seat: int | None, line: int) -> Explanation:
    """For a line of the story, from 0."""
    view = Viewpoint(state, seat)
    last = view.trail.entry_for(line)
    if not last:
        return Explanation("It happened before this game was taken up.")
    (links, is_seen), told = view.trail.causes(last), view.trail.entries[last]
    own = links[:1] if links and links[0].told is told.note else []
    is_seen &= not own or own[0].entry.line is not None
    known = _known(view, links[len(own) :])
    causes = [f"comes from {HIDDEN}"] * (not is_seen) + [_cause(view, each, links) for each in known]
    ban, decided = _ban_before(view, last) if is_seen and not own else None, _decided(view, links, last)
    causes[:0] = [f"comes from {view.author(ban.point, ban.thing) or 'an earlier effect'}"] if ban else []
    chosen = [
        choice_made(view, each.asked, is_brief=True)
        for each in decided
        if each.asked and each.sort == "choice"
    ]
    causes = causes or [f"happened because {chosen[-1]}" if chosen else "is part of the usual order of play"]
    sentences = zip(("this", "that"), causes, strict=False)
    lines = [ban and _line_of(ban), told.line if is_seen else None, *(each.entry.line for each in own)]
    lines += [_line_of(each.entry) for each in (*known, *own)]
    details = (*(_decision(view, each) for each in decided), *(_doings(view, links, last) if own else ()))
    return Explanation(" ".join(sentence(" ".join(each)) for each in sentences), own_lines(lines), details)


def asked_for(state: State, seat: int | None) -> str:
    """The card or rule for which the seat is choosing, if there is one and the prompt doesn't name it."""
    view = Viewpoint(state, seat)
    asked = view.state.asked
    if state.decision is None or asked is None or not 0 < asked.cause < len(view.trail.entries):
        return ""
    links, is_seen = view.trail.causes(asked.cause)
    entries = [view.trail.entries[asked.cause]] * is_seen + [each.entry for each in links]
    # A phase, such as a turn that a card grants, asks on its own account.
    near = takewhile(lambda each: each.sort != "phase", entries)
    author = next(filter(None, map(view.author_of, near)), "")
    return f"For {author}" if author and author.strip("“”") not in state.decision.prompt else ""


def _known(view: Viewpoint, links: list[Link]) -> list[Link]:
    """The nearest rules and cards; for want of two, a told action; and for want of anything else, a phase."""
    known = [each for each in links if view.author_of(each.entry)][:_MOST_CAUSES]
    around = [each for each in links if each.told and not (known and each.entry.sort == "phase")]
    return sorted(known + around[: len(known) < _MOST_CAUSES], key=lambda each: -each.at)


def _cause(view: Viewpoint, link: Link, links: list[Link]) -> str:
    if link.told:
        return f"is part of “{tell(view.schema, link.told, view.seat)}”"
    because = trigger_of(view, link, links)
    return f"comes from {view.author_of(link.entry)}{f', because {because}' if because else ''}"


def _ban_before(view: Viewpoint, last: int) -> Entry | None:
    """The `cannot` that the line tells of."""
    before = view.trail.entries[last - 1]
    is_one = before.sort == "cannot" and before.line == view.trail.entries[last].line
    return before if is_one and view.trail.sees(before) else None


def _decided(view: Viewpoint, links: list[Link], last: int) -> list[Entry]:
    """The latest choices and rankings on the way. Those before another sort of line belong to that line."""
    entries = view.trail.entries
    notes = ((at, entries[at].note) for at in reversed(range(last + 1)) if entries[at].sort == "told")
    forms = ((at, note.template) for at, note in notes if note)
    _, own = next(forms)
    first = next((at for at, form in forms if form != own and view.trail.causes(at).is_seen), 0)
    seen = {at: each for link in links for at, each in view.trail.particulars(link.at, link.until)}
    decided = [
        seen[at]
        for at in sorted(seen)
        if first < at < last and (seen[at].asked or seen[at].sort == "ranking")
    ]
    return [each for each in decided if each.sort != "forced" or each is decided[-1]][-_MOST_DECISIONS:]


def _decision(view: Viewpoint, entry: Entry) -> Explanation:
    ranking = tell(view.schema, entry.note, view.seat) if entry.note else ""
    text = choice_made(view, entry.asked) if entry.asked else ranking
    return Explanation(sentence(text), own_lines([entry.line]))


def _doings(view: Viewpoint, links: list[Link], last: int) -> Iterator[Explanation]:
    """For an action: what rules did to its numbers, and the rules that answered it."""
    for change, author, line in adjustments(view, links, last):
        text = f"{author} made it {change.after} instead of {change.before}"
        yield Explanation(sentence(text), own_lines([line]))
    rules = {
        view.author(entry.point, entry.thing, is_brief=True): _line_of(entry)
        for at, entry in view.trail.particulars(links[0].at, links[0].until)
        if entry.sort == "clause" and view.author_of(entry) and view.trail.tells_anything(at)
    }
    if rules:
        text = f"it set off {english.listed([*rules])}{', in that order' * (len(rules) > 1)}"
        yield Explanation(sentence(text), own_lines(rules.values()))


def _line_of(entry: Entry) -> Line | None:
    return entry.point and entry.point.place
