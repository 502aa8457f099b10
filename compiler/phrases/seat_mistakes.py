"""Error messages for near misses about teams, places, and positions in a pile."""

import re

from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.tree import Run, flatten, span_of

from .scope import Scope

_NEEDS_TEAMS = r"\. team\b|\bpartners? of\b|\bis (?:not )?an opponent of\b|\bteammates?\b"
_LEAVING = "Write `seat loses` for the worst place that is free, or `seat finishes` for the best."
_PARTNERS = "Write `one is a partner of other`, or `seat.team is Us`."
# By what a line says: the words that a game must lack for it to be meant so, and the hint.
_MEANT = (
    (
        r"^eliminate\b|\bis eliminated$",
        ("eliminate", "eliminated"),
        "Write `seat loses`, or test `seat is not in play`.",
    ),
    (r"^\S+ (?:goes|is|drops) out$", ("out",), _LEAVING),
    (r"\bfinishes (?:first|last|in)\b", (), _LEAVING),
    (r"\. place$|\. place (?:is|<|>)", (".place",), "Write `place of seat`."),
    (
        r"^finish by (?!score$)",
        (),
        "Set each `score` first, and write `finish by score`. If the lowest wins, count down from 0.",
    ),
    (r"\bprevious player\b", ("previous",), "Write `the player before seat`."),
    (
        r"\bplayer (?:to|on) (?:left|right)\b",
        (),
        "Play goes to the left: write `the player after seat`, or for the right `the player before seat`.",
    ),
    (
        r"^(?:put|insert) .*\b(?:position|from top)\b(?! \S+ of\b)",
        (),
        "Write `put card at position 3 of deck`, where 1 is the top.",
    ),
    (r"\bowned by\b", ("owned",), "Write `... where it.owner is seat`."),
)
_MEANT_OF_TEAMS = (
    (r"\bteammates?\b", ("teammate", "teammates"), "Write `partners of seat`, or `partner of seat` for one."),
    (r"\bsame team\b|\bare partners\b", (), _PARTNERS),
    (r"\bother team\b", (), "Write `(first of opponents of seat).team`, or `Team without seat.team`."),
    (r"\bjoins\b", ("joins",), "Write `set seat.team to Us`."),
    (r"\bteam \d", (), 'A name of several words goes in quotes: `"Team 1"`.'),
)


def seat_slip_in(run: Run, scope: Scope) -> Mistake | None:
    """Asked only of a line that has no reading, and that no other words would give one."""
    said = " ".join(item.key or item.text.replace(" ", "_") or "()" for item in flatten(run))
    words = scope.vocabulary.words | {f".{name}" for name in scope.lexicon.field_names}
    if words.isdisjoint((".team", ".partner", ".partners", "partner", "partners")) and re.search(
        _NEEDS_TEAMS, said
    ):
        hint = "Add `teams: 2` or `teams: Us, Them` to the header, or declare each one, as in `team Wolves`."
        return Mistake("needs", "This game has no teams.", span_of(run), hint)
    for pattern, own, hint in (*_MEANT, *(_MEANT_OF_TEAMS if scope.declared.team_kind else ())):
        if words.isdisjoint(own) and re.search(pattern, said):
            return Mistake("phrase", "This is said another way.", span_of(run), hint)
    return None
