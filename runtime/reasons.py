"""Answers "Why?" from a traced game's trail, with only what one seat may know. `None` sees everything."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from .decision import labelled
from .errors import RuleFault, UsageError
from .state import State
from .tracing import Asked, Entry, Line, TracedState, traced
from .wording import Note, describe, fill, tell

_LINKS: Final = ("action", "phase", "effect", "block", "clause")
_REFUSALS: Final = ("requires", "cannot")


class Reason(NamedTuple):
    sort: str
    text: str
    title: str = ""
    file: str = ""
    line: int = 0
    source: str = ""
    provenance: str = ""
    details: tuple["Reason", ...] = ()


_HIDDEN: Final = Reason("hidden", "something hidden")


def why_told(state: State, seat: int | None, number: int) -> list[Reason]:
    """The rules that led to a line of the story, outermost first."""
    game = traced(state)
    told = [note for note in game.log or () if note.sort == "told"]
    if not 0 <= number < len(told):
        raise UsageError(f"The story has no line {number!r}.")
    last = next((at for at, entry in enumerate(game.trail) if entry.note is told[number]), 0)
    return _Explainer(game, seat).chain(last) if last else []


def why_value(state: State, seat: int | None, name: str, thing: str | None = None) -> list[Reason]:
    """A field or shown value of the game, or of the thing with this key: its base, then each modifier."""
    game, schema = traced(state).copy(), state.schema
    owner = schema.keys.index(thing) if thing in schema.keys else 0
    field = next((each for each in schema.fields if each.name == name and _has(each.owners, owner)), None)
    is_unseen = seat is not None and (
        not game.knows(seat, owner) or (field is not None and game.hides(seat, field, owner))
    )
    if field is None or not name or is_unseen or (thing is not None and not owner):
        raise UsageError(f"There is no `{name}` to be seen{f' on {thing}' if thing else ''}.")
    reader = next((each for each in game.readers if each.name == name and _has(each.owners, owner)), None)
    game.log, game.trail = [], []
    game.at(0, 0, True)
    try:
        value = (reader or field).read(game, owner)
    except RuleFault:
        raise UsageError(f"`{name}` has no value yet.") from None
    explainer = _Explainer(game, seat)
    changes = [entry for entry in game.trail if entry.sort == "change"]
    seen = [entry for entry in changes if explainer.sees(entry)]
    own = [each.note for each in changes if each.note and each.note.template.startswith(f"{name} ")]
    known = [note for note in own if any(entry.note is note for entry in seen)]
    is_base_known = not own or (bool(known) and known[0] is own[0])
    base = explainer.worded(field.shape, own[0].values[-2] if own else value)
    reasons = [Reason("base", base, f"`{name}`", *(reader.line if reader else ()))] if is_base_known else []
    reasons += map(explainer.detail, seen)
    return reasons + [_HIDDEN] * (len(known) < len(own))


def why_not(state: State, seat: int | None) -> list[Reason]:
    """What the menu that this seat now faces left out, and what each lacks."""
    game, decision = traced(state), state.decision
    if decision is None or seat not in (None, decision.player) or not decision.options.choice.labels:
        return []
    explainer = _Explainer(game, seat)
    offered = {
        fill(game.schema, decision.options.choice.labels[v[0]], v[1:]) for v in decision.options.values
    }
    reasons: dict[str, Reason] = {}
    for entry in game.withheld:
        label = tell(game.schema, entry.label, seat)
        is_seen = explainer.is_among(entry.seats)
        if label in offered or not explainer.knows(entry.label) or (entry.label.values and not is_seen):
            continue
        refusals = [each for each in entry.lacks if each.sort in _REFUSALS][::-1]
        lacks = [explainer.detail(each) if explainer.sees(each) else _HIDDEN for each in refusals]
        condition = Reason("condition", "its condition doesn't hold", "", *entry.line or ())
        details = tuple(lacks or [condition]) if is_seen else (_HIDDEN,)
        reasons.setdefault(label, Reason("withheld", label, details=details))
    return list(reasons.values())


def _has(owners: range | None, owner: int) -> bool:
    return owner == 0 if owners is None else owner in owners


class _Explainer:
    def __init__(self, game: TracedState, seat: int | None) -> None:
        if seat is not None and seat not in range(game.players):
            raise UsageError(f"This game has seats 0 to {game.players - 1}, not {seat!r}.")
        self.game = game
        self.seat = seat
        self.inside: dict[int, list[int]] = {}
        for at, entry in enumerate(game.trail):
            self.inside.setdefault(entry.cause, []).append(at)

    def is_among(self, seats: int) -> bool:
        return self.seat is None or bool(seats >> self.seat & 1)

    def knows(self, note: Note | None) -> bool:
        return note is None or all(map(self.is_among, note.known.values()))

    def sees(self, entry: Entry) -> bool:
        return self.is_among(entry.seats) and self.knows(entry.holder)

    def worded(self, shape: str, value: object) -> str:
        game, seat = self.game, self.seat
        unseen = [each for each in range(game.schema.size) if seat is not None and not game.knows(seat, each)]
        return describe(game.schema, shape, value, unseen)

    def chain(self, last: int) -> list[Reason]:
        """What is hidden hides all that it leads to, until an action that the story tells anyway."""
        trail = self.game.trail
        path = [last]
        while trail[path[0]].cause:
            path.insert(0, trail[path[0]].cause)
        reasons: list[Reason] = []
        is_hidden = False
        for at, following in zip(path, [*path[1:], None], strict=True):
            entry, own = trail[at], self._own_note(at)
            was_hidden = is_hidden
            is_public = (own is not None and own.sort == "told") or (entry.sort == "told" and not entry.line)
            is_hidden = not is_public and (is_hidden or not self.sees(entry))
            if not was_hidden and not self.sees(entry) and not (is_public and entry.sort == "told"):
                reasons.append(_HIDDEN)
            elif not was_hidden and reasons and entry.sort != "clause":
                reasons[-1] = _led_on(reasons[-1], entry)
            if is_hidden or following is None:
                continue
            is_whole = following == last and own is trail[last].note
            details = tuple(self._details(at, len(trail) if is_whole else following))
            if entry.sort in _LINKS:
                reasons.append(self._link(entry, own)._replace(details=details))
            elif reasons:
                reasons[-1] = reasons[-1]._replace(
                    details=(*reasons[-1].details, self.detail(entry), *details)
                )
        return reasons

    def detail(self, entry: Entry) -> Reason:
        point = entry.point
        text = tell(self.game.schema, entry.note, self.seat) if entry.note else point.order if point else ""
        if point is not None:
            return Reason(
                entry.sort, text, point.title, point.file, point.line, point.source, point.provenance
            )
        if entry.asked is not None:
            text = self._choice(entry.asked)
        return Reason(entry.sort, text, "", *entry.line or ())

    def _link(self, entry: Entry, own: Note | None) -> Reason:
        reason = self.detail(entry)
        if own is not None and (own.sort == "told" or self.seat is None or not self.game.keeps_secrets):
            return reason._replace(text=tell(self.game.schema, own, self.seat))
        return reason._replace(text=reason.title)

    def _own_note(self, at: int) -> Note | None:
        """How the log words an action."""
        inner = (self.game.trail[each] for each in self.inside.get(at, ()))
        return next((each.note for each in inner if each.sort in ("told", "event") and not each.line), None)

    def _details(self, within: int, before: int) -> Iterator[Reason]:
        for at in self.inside.get(within, ()):
            entry = self.game.trail[at]
            if at >= before:
                return
            if entry.sort == "choice" or self.sees(entry):
                if entry.sort == "branch":
                    yield from self._details(at, before) if self.sees(entry) else ()
                elif entry.sort not in ("action", "phase", "effect", "block", "loop", "told", "event"):
                    yield self.detail(entry) if self.sees(entry) else self._unseen_choice(entry)

    def _unseen_choice(self, entry: Entry) -> Reason:
        assert entry.asked is not None
        is_named = self.is_among(entry.asked.witnesses | 1 << entry.asked.seat)
        return Reason("choice", f"{self._chooser(entry.asked) if is_named else 'Somebody'} made a choice")

    def _chooser(self, asked: Asked) -> str:
        name = self.game.schema.keys[self.game.setup.seats[asked.seat]]
        return "The team" if asked.for_team and self.game.players > 1 else name

    def _choice(self, asked: Asked) -> str:
        prompt = fill(self.game.schema, asked.choice.prompt, asked.details)
        labels = [option.label for option in labelled(self.game.schema, asked.choice, asked.values)]
        if len(labels) == 1:
            return f'"{prompt}": {labels[0]} was the only option'
        return f'"{prompt}": {self._chooser(asked)} chose {labels[asked.answer]} from {", ".join(labels)}'


def _led_on(reason: Reason, entry: Entry) -> Reason:
    """Moves a link's line to the one where the entry was set going."""
    line: Line | None = entry.line
    if reason.sort == "hidden" or line is None:
        return reason
    return reason._replace(file=line.file, line=line.line, source=line.source)
