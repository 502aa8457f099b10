"""Reads the header's `teams`: declares the teams that it names, and deals the seats round them."""

from rulewright.dsl import limits
from rulewright.dsl.accessors import name_in, number_in, plain_value, value_of
from rulewright.dsl.diagnostics import Mistake, Suggestion
from rulewright.dsl.source import Span
from rulewright.dsl.tree import Item, Line, Run, keys_of, span_of, split, word_item

from ..model import Decl, Kind, ThingDef
from .builder import Declarer
from .syntax import add_thing, look_up, thing_of_kind

_HINT = (
    "Write `teams: 2`, or name them: `teams: Us, Them`. After a comma may come `sharing secrets` or `secret`."
    "\nThe seats are dealt round the list, so `teams: Fox, Hounds, Hounds` is one against two."
)


def declare_teams(declared: Declarer, game: ThingDef) -> list[ThingDef]:
    """Gives the teams that the seats are dealt to."""
    kind = declared.team_kind
    if slip := game.settings.pop("team", None):
        raise Mistake("unknown", "A game has no setting `team`.", slip.span, Suggestion("team", "teams"))
    if kind is None or "teams" not in game.settings:
        return []
    decl = game.settings.pop("teams")
    parts = split(plain_value(value_of(decl.line)))
    while len(parts) > 1 and keys_of(parts[-1]) in ("sharing secrets", "secret"):
        option = parts.pop()
        if len(option) > 1:
            kind.defaults["sharing secrets"] = decl.giving((word_item("yes", span_of(option)),))
        else:
            declared.kind("Player").fields["team"].flags |= {"secret"}
    for part in parts:
        sorts = ("word", "text", "number") if len(parts) == 1 else ("word", "text")
        is_name = all(each.sort == "word" and each.text[0].isupper() for each in part)
        if keys_of(part) in ("yes", "hidden") or not (is_name or (len(part) == 1 and part[0].sort in sorts)):
            raise Mistake("value", "I can't tell what the teams are.", span_of(part), _HINT)
    if parts[0][0].sort == "number":
        return _numbered(declared, kind, decl, parts[0])
    return [_named(declared, kind, decl, part) for part in parts]


def deal_seats(declared: Declarer, teams: list[ThingDef]) -> None:
    """A seat that names its own team keeps it."""
    for extra in teams[declared.players[-1] :][:1]:
        declared.report.add(Mistake("value", "There are more teams than players.", extra.decl.span))
    for at, seat in enumerate(declared.kind("Player").thing_defs if teams else ()):
        team = teams[at % len(teams)]
        if "team" not in seat.cells:
            seat.settings.setdefault("team", team.decl.giving((Item("text", team.name, "", _name_at(team)),)))
    for team in declared.team_kind.all_thing_defs() if declared.team_kind else ():
        if given := team.settings.pop("members", None):
            hint = f"In the setup, write `set (player 1).team to {team.name}` for each of them."
            declared.report.add(Mistake("field", "Each player says which team it is on.", given.span, hint))


def _numbered(declared: Declarer, kind: Kind, decl: Decl, run: Run) -> list[ThingDef]:
    count = number_in(run, decl.span, "The number of teams", range(2, limits.PLAYERS + 1))
    for number in range(len(kind.all_thing_defs()) + 1, count + 1):
        _new(declared, kind, decl, Item("text", f"Team {number}", "", run[0].span))
    return kind.all_thing_defs()[:count]


def _named(declared: Declarer, kind: Kind, decl: Decl, run: Run) -> ThingDef:
    name = name_in(run, decl.span, "a team")
    found = look_up(declared, decl.unit, name.text, True)
    if isinstance(found, ThingDef) and found.kind.is_a(kind):
        return thing_of_kind(declared, decl.unit, name, kind)
    return _new(declared, kind, decl, name)


def _new(declared: Declarer, kind: Kind, decl: Decl, name: Item) -> ThingDef:
    return add_thing(declared, kind, name.text, decl.inner(Line((name,), name.span)), name.span)


def _name_at(team: ThingDef) -> Span:
    return next((item.span for item in team.decl.line.run if item.text == team.name), team.decl.span)
