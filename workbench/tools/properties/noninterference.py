"""Non-interference: games that differ only in secrets must give a seat the same view, words and samples."""

from contextlib import suppress

from rulewright.runtime import RuleFault, State
from rulewright.runtime.wording import tell

from ...bots.evaluation import objectives_of
from .leaks import is_looking, leaking_field, leaking_words, words_for
from .twins import Twin, hidden_values, twins
from .violations import Violation, engine_bug

VARIATIONS = range(8)
_FROM_THE_START = 4
_MOST_SAMPLED = 2
_STEPS_OF_A_SAMPLE = 4


class _ToldApart(Exception):
    """The rules have openly told the seat which game it is in."""


def leak_between_twins(state: State, seat: int, variation: int) -> Violation | None:
    sampled = 0
    with suppress(_ToldApart):
        for pair in twins(state, seat, variation, variation >= _FROM_THE_START):
            one, other = pair[0].state, pair[1].state
            violation = _in_the_story(*pair, seat) or _in_the_question(one, other, seat)
            violation = violation or _in_the_view(one, other, seat)
            if not violation and one.decision and (not sampled or one.decision.player == seat):
                sampled += 1
                violation = _in_samples(one, other, seat, variation) if sampled <= _MOST_SAMPLED else None
            if violation:
                return violation
    return None


def _secrets_differ(one: State, other: State) -> bool:
    return _cards(one) != _cards(other) or hidden_values(one) != hidden_values(other)


def _cards(state: State) -> object:
    pointing = (field for field in state.schema.pointing_at_hideable if field.name)
    return state.contents, [getattr(state, field.attribute) for field in pointing]


def _in_the_story(first: Twin, second: Twin, seat: int) -> Violation | None:
    """An action's line leaks if the action hides the very part that it names. Other words are said aloud."""
    one, other = first.state, second.state
    notes, others = ([note for note in each.log or () if note.sort == "told"] for each in (one, other))
    if [note.template for note in notes] != [note.template for note in others]:
        raise _ToldApart
    found = None
    for line, pair in enumerate(zip(notes, others, strict=True)):
        said, instead = (tell(one.schema, note, seat) for note in pair)
        if said == instead:
            continue
        (before, after), (other_before, other_after) = first.hidden_around(line), second.hidden_around(line)
        is_stored = after != other_after and (before, other_before) != (after, other_after)
        named = ({thing for thing in note.values if isinstance(thing, int)} for note in pair)
        is_card = "name}" in pair[0].template and set.symmetric_difference(*named) <= one.schema.can_hide
        is_secret = is_stored or (is_card and bool(one.schema.can_hide) and _cards(one) != _cards(other))
        if pair[0].template not in one.schema.action_lines or not is_secret:
            raise _ToldApart
        found = found or _reads(seat, "The story", said, instead, pair[0].template)
    return found


def _in_the_question(one: State, other: State, seat: int) -> Violation | None:
    if one.decision is None or other.decision is None:
        return None
    asked = one.decision.player, other.decision.player
    if seat in asked:
        # To be asked is to be told something, and so is to be offered a hidden card.
        is_same = asked[0] == asked[1] and one.decision.options.choice is other.decision.options.choice
        if not is_same or is_looking(one, seat) or is_looking(other, seat):
            raise _ToldApart
        words, others = (words_for(each, seat, with_story=False) for each in (one, other))
        if words == others:
            return None
        if not _secrets_differ(one, other):
            raise _ToldApart
        said, instead = ([each for each in a if each not in b] for a, b in ((words, others), (others, words)))
        text, other_text = (each[0][0] if each else "" for each in (said, instead))
        return _reads(seat, "A choice", text, other_text, (said or instead or words)[0][1])
    named = [each.view(seat)["decision"]["player"] for each in (one, other)]
    if named[0] == named[1]:
        return None
    # No view can hide that somebody is asked at all.
    is_same_question = one.decision.options.choice is other.decision.options.choice
    if None in named or not is_same_question or not _secrets_differ(one, other):
        raise _ToldApart
    message = (
        f"Who is asked gives away a secret: player {seat + 1} sees player {named[0] + 1} choose, "
        f"and in another game player {named[1] + 1}."
    )
    return Violation("leak", message, hint="Ask every player, whatever their secret.")


def _in_the_view(one: State, other: State, seat: int) -> Violation | None:
    view, other_view = one.view(seat), other.view(seat)
    if view == other_view:
        return None
    if not _secrets_differ(one, other):
        raise _ToldApart
    if view["piles"] == other_view["piles"] and (found := leaking_field(seat, view, other_view)):
        return found
    message = f"Player {seat + 1}'s view shows where cards lie that went out of sight unseen."
    return Violation("leak", message, hint="If players are meant to learn this, `reveal` the cards.")


def _in_samples(one: State, other: State, seat: int, seed: int) -> Violation | None:
    assert one.decision is not None
    # A seat's own move, half made, is no secret from its partners, and nobody else acts on it.
    goes_on = one.decision.player == seat and bool(objectives_of(one.schema).wins)
    if _course(one.sample(seat, seed), goes_on) == _course(other.sample(seat, seed), goes_on):
        return None
    return engine_bug("leak", f"Player {seat + 1}'s samples depend on what that player can't know.")


def _course(sample: State, goes_on: bool) -> list[object]:
    """A secret that is only held in a name shows in how play goes on."""
    named = [each for each in sample.schema.fields if each.attribute and each.name]

    def table(state: State) -> object:
        fields = [getattr(state, each.attribute) for each in named]
        return repr((state.contents, fields, state.decision and state.decision.player, state.outcome))

    course, sample.history = [table(sample)], None
    options = len(sample.decision.options) if sample.decision and goes_on else 0
    for first in range(min(options, _STEPS_OF_A_SAMPLE)):
        state = sample.copy()
        with suppress(RuleFault):
            for _ in range(_STEPS_OF_A_SAMPLE):
                if state.decision is not None:
                    state.choose(first % len(state.decision.options))
                    course.append(table(state))
    return course


def _reads(seat: int, what: str, said: str, instead: str, template: str) -> Violation:
    return leaking_words(f"{what} gives away a secret: player {seat + 1}", said, "game", instead, template)
