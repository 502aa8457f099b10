"""Finds information leaks by resampling: changing what a seat can't see must not change its view."""

from itertools import zip_longest
from string import Formatter
from typing import Any

from rulewright.runtime import RuleFault, State
from rulewright.runtime.sampling import named_to
from rulewright.runtime.secretive import SecretiveState
from rulewright.runtime.wording import tell

from .twins import same_option
from .violations import Violation, engine_bug

SAMPLES = (1, 2, 3)
HINT = "If players are meant to learn this, `reveal` or `show` the card first, or keep the answer in a field."


def leak_in_view(state: State, seat: int, seed: int) -> Violation | None:
    if not state.schema.hides_anything:
        return None
    state, twin = state.copy(), state.sample(seat, seed)
    true_view, other_view = state.view(seat), twin.view(seat)
    if true_view != other_view:
        bug = engine_bug("leak", f"Player {seat + 1}'s view depends on what that player can't see.")
        return leaking_field(seat, true_view, other_view) or bug
    # A sample's past is imagined, so where samples follow the past, only two true games can be compared.
    if state.schema.secrets is None and _deal(state.sample(seat, 0)) != _deal(twin.sample(seat, 0)):
        return engine_bug("leak", f"Player {seat + 1}'s samples depend on what that player can't see.")
    return None


def _deal(state: State) -> object:
    return state.contents, [getattr(state, field.attribute) for field in state.schema.fields if field.hidden]


def leaking_field(seat: int, view: Any, other_view: Any) -> Violation | None:
    if not (found := _differing_field(view, other_view)):
        return None
    name, value, other = found
    message = f"`{name}` gives away a secret: player {seat + 1} sees {value}, and in another deal {other}."
    return Violation("leak", message, clue=(name, "shown"), hint=HINT)


def leaking_words(lead: str, said: str, world: str, instead: str, template: str) -> Violation:
    """The longest fixed part of the `template` is the clue to the line that says it."""
    said, instead = (f'"{each}"' if each else "nothing" for each in (said, instead))
    clue = max((literal.strip() for literal, *_ in Formatter().parse(template)), key=len, default="")
    return Violation(
        "leak", f"{lead} reads {said}, and in another {world} {instead}.", clue=(clue,), hint=HINT
    )


def _differing_field(one: Any, other: Any) -> tuple[str, Any, Any] | None:
    if not isinstance(one, dict) or not isinstance(other, dict):
        return None
    if "shown" in one:
        for name in one["fields"] | other["fields"]:
            values = [view["fields"].get(name, "no value") for view in (one, other)]
            if values[0] != values[1]:
                return name, values[0], values[1]
    return next(filter(None, (_differing_field(one[key], other.get(key)) for key in one)), None)


def leak_in_step(state: State, seat: int, seed: int, index: int) -> Violation | None:
    """Makes one choice in two deals that the seat can't tell apart, with the same dice to come.

    If the same cards turn up and the table then looks the same, the words must be the same too.
    """
    if not state.schema.hides_anything or is_looking(state, seat):
        return None
    other_deal = state.sample(seat, seed)
    worlds = true, twin = state.copy(), other_deal.copy()
    twin.seed, twin.chance = true.seed, true.chance and true.chance.copy()
    for world in worlds:
        world.log, world.history = [], None
        try:
            assert state.decision is not None and world.decision is not None
            world.choose(same_option(state.decision.options, index, world.decision.options))
        except RuleFault:
            return None
        # After a shuffle there is no telling what the seat was shown before it.
        if world.mixes != state.mixes or is_looking(world, seat):
            return None
    words, other_words = words_for(true, seat), words_for(twin, seat)
    if [text for text, _ in words] == [text for text, _ in other_words]:
        return None
    if _table(true, seat) != _table(twin, seat) or _tells_a_value(true):
        return None
    if _turned_up(state, true, seat) != _turned_up(other_deal, twin, seat):
        return None
    only = [[each for each in a if each not in b] for a, b in ((words, other_words), (other_words, words))]
    if not any(only):
        pairs = zip_longest(words, other_words, fillvalue=("", ""))
        only = next([[one], [other]] for one, other in pairs if one != other)
    said, instead = (found[0][0] if found else "" for found in only)
    lead = f"The next choice gives away a secret: player {seat + 1} then"
    return leaking_words(lead, said, "deal", instead, (only[0] or only[1])[0][1])


def _tells_a_value(state: State) -> bool:
    """Whether the rules have just said a hidden value aloud, which makes it public."""
    return isinstance(state, SecretiveState) and state.past is not None and bool(state.past.told)


def _turned_up(before: State, after: State, seat: int) -> list[tuple[int, int, int]]:
    """What the seat has come to know, and where each had been lying. It may have left the table since."""
    return [
        (thing, place, depth)
        for place, things in enumerate(before.contents)
        for depth, thing in enumerate(things)
        if after.knows(seat, thing) and not before.knows(seat, thing)
    ]


def is_looking(state: State, seat: int) -> bool:
    """Whether the seat is choosing among hidden things, which is meant to show them."""
    return any(thing and not state.knows(seat, thing) for thing in named_to(state, seat))


def words_for(state: State, seat: int, with_story: bool = True) -> list[tuple[str, str]]:
    """The narration, prompt and labels that the seat reads, each with its template."""
    notes = (state.log or ()) if with_story else ()
    words = [(tell(state.schema, note, seat), note.template) for note in notes if note.sort == "told"]
    decision = state.decision
    if decision is not None and decision.player == seat:
        choice = decision.options.choice
        words.append((decision.prompt, choice.prompt))
        for option, value in zip(decision.options, decision.options.values, strict=True):
            words.append((option.label, choice.labels[value[0]] if choice.labels else choice.prompt))
    return words


def _table(state: State, seat: int) -> dict[str, Any]:
    return state.view(seat) | {"decision": state.decision and state.decision.player}
