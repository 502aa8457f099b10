"""What one seat may know of a game, as plain JSON data."""

from typing import Any

from .board_view import BoardViewer
from .decision import Outcome
from .errors import RuleFault
from .pieces import Pieces
from .schema import Field


def view_of(
    state: Pieces, seat: int, places: list[int], first: int, variants: list[int], playing: list[int]
) -> dict[str, Any]:
    """`first` is the scenario or campaign that was started. `playing` has the seats and teams in play."""
    campaign = first if first in state.schema.campaigns else 0
    current = {state.scenario, campaign, *variants, *playing}
    ranks = [place or None for place in places] if state.outcome is None else list(state.outcome.ranks)
    return _Viewer(state, seat, len(places), variants, current).everything() | {"ranks": ranks}


def _outcome(outcome: Outcome) -> dict[str, Any]:
    return {
        "result": outcome.result,
        "scores": list(outcome.scores),
        "winners": list(outcome.winners),
        "ranks": list(outcome.ranks),
        "teams": [
            {"name": team.name, "seats": list(team.seats), "score": team.score} for team in outcome.teams
        ],
    }


class _Viewer:
    """`current` holds the things that are in play without lying anywhere."""

    def __init__(
        self, state: Pieces, seat: int, players: int, variants: list[int], current: set[int]
    ) -> None:
        self.state, self.schema, self.seat = state, state.schema, seat
        self.players, self.variants, self.current = players, variants, current
        self.unseen = state.unseen_figures(seat)

    def everything(self) -> dict[str, Any]:
        state, schema, outcome = self.state, self.schema, self.state.outcome
        things = [thing for thing in range(1, schema.first_space) if self._is_visible(thing)]
        boards = BoardViewer(state, self._space)
        return {
            "game": schema.title,
            "scenario": self._value("thing", state.scenario),
            "variants": self._value("*thing", self.variants),
            "player": self.seat,
            "players": self.players,
            **self._fields(0),
            "things": {schema.keys[thing]: self._thing(thing, boards) for thing in things},
            "piles": [self._pile(place) for place in range(schema.size, len(schema.sight))],
            "board": boards.main(),
            "boards": boards.named(),
            "decision": self._decision(),
            "outcome": outcome and _outcome(outcome),
        }

    def _is_visible(self, thing: int) -> bool:
        empty_seat = self.schema.things[thing].kind == "Player" and not self._is_seated(thing)
        return not empty_seat and self.state.knows(self.seat, thing)

    def _is_seated(self, thing: int) -> bool:
        return 0 <= thing - self.schema.first_seat < self.players

    def _thing(self, thing: int, boards: BoardViewer) -> dict[str, Any]:
        state, schema = self.state, self.schema
        about, place = schema.things[thing], state.place[thing]
        found: dict[str, Any] = {
            "name": about.name,
            "kind": about.kind,
            "text": schema.text_of(thing),
            "place": schema.place_name(place) if place and thing not in self.unseen else None,
            "in_play": schema.in_play[place] or thing in self.current,
            **self._fields(thing),
        }
        if about.is_numbered:
            found["number"] = thing - schema.first_copy[thing] + 1
        return found | boards.stance(thing, found["fields"]) if found["place"] else found

    def _fields(self, owner: int) -> dict[str, Any]:
        values: dict[str, Any] = {}
        limits: dict[str, int] = {}
        shown, unknown = [], ["space"] * (owner in self.unseen)
        for field in self.schema.named_fields(owner):
            if field.hidden and self.state.hides(self.seat, field, owner):
                unknown.append(field.name)
                continue
            try:
                values[field.name] = self._value(field.shape, self._read(field, owner))
                if self._is_shown(field, owner):
                    shown.append(field.name)
                    if field.limit is not None and (limit := field.limit(self.state, owner)) > 0:
                        limits[field.name] = limit
            except RuleFault:
                # A value may have no meaning yet, such as a total before the cards are dealt.
                continue
            finally:
                self.state.steps = 0
        labels = {each.name: each.label for each in self.schema.named_fields(owner) if each.label}
        found: dict[str, Any] = {"fields": values, "shown": shown, "unknown": unknown}
        return found | ({"labels": labels} if labels else {}) | ({"limits": limits} if limits else {})

    def _is_shown(self, field: Field, owner: int) -> bool:
        if field.shown_while is not None and not field.shown_while(self.state, owner):
            return False
        if field.shown and (not field.shown_in or self.state.scenario in field.shown_in):
            return True
        if field.secret or field.audience is not None:
            return True
        return field.name == "score" and self._has_running_score(field, owner)

    def _read(self, field: Field, owner: int) -> Any:
        """A rule that changes the value may need an `actor`, and a view has none."""
        try:
            return field.read(self.state, owner)
        except RuleFault:
            if field.base is None:
                raise
            return field.base(self.state, owner)

    def _has_running_score(self, field: Field, owner: int) -> bool:
        """A rule that changes a score may read secrets, so such a score waits for the end."""
        state = self.state
        if self.schema.teams_rule is not None and self.schema.things[owner].kind == "Team":
            return field.base is None and field.read(state, owner) != 0
        is_open = state.outcome is None and self.schema.score_rule is None
        return is_open and self._is_seated(owner) and state.score[owner] != 0

    def _pile(self, place: int) -> dict[str, Any]:
        pile = self.schema.piles[place - self.schema.size]
        return {
            "name": pile.name,
            "owner": self.schema.keys[pile.owner] if pile.owner else None,
            "shown": pile.shown,
            "things": self._value("*thing", self.state.contents[place]),
        } | ({"label": pile.label} if pile.label else {})

    def _space(self, space: int) -> dict[str, Any]:
        seen = [each for each in self.state.contents[space] if each not in self.unseen]
        return {"things": self._value("*thing", seen), **self._fields(space)}

    def _decision(self) -> dict[str, Any] | None:
        decision = self.state.decision
        if decision is None:
            return None
        if decision.player != self.seat:
            return {"player": decision.player if self.state.knows_who_is_asked(self.seat) else None}
        options = [{"label": option.label, "key": option.key} for option in decision.options]
        return {"player": decision.player, "prompt": decision.prompt, "options": options}

    def _value(self, shape: str, value: Any) -> Any:
        if shape.startswith("*"):
            return [self._value(shape[1:], item) for item in value]
        if shape == "thing":
            return self.schema.keys[value] if value and self.state.knows(self.seat, value) else None
        return self.schema.place_name(value) if shape == "pile" else value
