"""Runs of answers that one gesture gives: a click on a space or figure, or a drop there."""

from collections.abc import Iterator
from typing import NamedTuple

from ...session.scene import Json
from .picks import is_of_several, picks_needed
from .routes import Route, is_step, points_left, routes_from
from .trial import Trial, is_guesswork

_MOST_OPTIONS_TRIED = 60
# Decisions in one gesture. A whole route counts as one.
_LONGEST = 6


class _Plan(NamedTuple):
    trial: Trial
    label: str = ""
    # The figures or the space that the gesture ends on.
    targets: tuple[int, ...] = ()
    route: Route | None = None
    # The points that the route began with.
    points: int = 0
    # Whether a card is being dragged, and no answer has used it yet.
    owes_card: bool = False
    is_named: bool = False


def plans_for(start: Trial, card: int = 0, option: str = "") -> list[Json]:
    """With neither a card nor an option's key, what a click could do. The best for a target comes first."""
    found = sorted(_Search(start, card, option).plans(), key=_rank)
    best: dict[tuple[int, str], _Plan] = {}
    for plan in found:
        for target in plan.targets if not plan.owes_card else ():
            best.setdefault((target, plan.label if is_menu(start) and not card else ""), plan)
    return [_as_json(start, target, plan) for (target, _), plan in best.items()]


def is_menu(trial: Trial) -> bool:
    return bool(trial.decision.options.choice.labels) and not trial.decision.options.choice.usually_first


def menu_beyond(start: Trial, depth: int = 3) -> Trial | None:
    """The next menu, if the seat can get there by declining, with nothing happening on the way."""
    if is_menu(start) or depth == 0:
        return None
    ways = start.options[:_LONGEST] if start.declining is None else [start.declining]
    for after in filter(None, map(start.after, ways)):
        if after.goes_on and not after.notes and after.state.space == start.state.space:
            if is_menu(after) and start.declining is not None:
                return after
            if menu := menu_beyond(after, depth - 1):
                return menu
    return None


def shortcuts(menu: Trial) -> list[Json]:
    """Options that lead straight to an offer of several cards, each joined with declining that."""
    found = []
    for index in menu.options[:_MOST_OPTIONS_TRIED] if is_menu(menu) else ():
        after = None if menu.named_by(index) else menu.after(index)
        if (
            after
            and after.goes_on
            and not after.notes
            and after.declining is not None
            and is_of_several(after)
        ):
            first, second = menu.decision.options[index], after.decision.options[after.declining]
            found.append({"label": f"{first.label}: {second.label}", "keys": (*after.keys, second.key)})
    return found


def _rank(plan: _Plan) -> tuple[bool, int, int]:
    """Playing a card comes before paying with it."""
    route = plan.route
    return not plan.is_named, route.dangers if route else 0, len(route.spaces) if route else 0


class _Search:
    def __init__(self, start: Trial, card: int, option: str) -> None:
        self._start, self._card, self._option = start, card, option
        self._copies = start.copies_of(card) if card else set()
        self._is_click = not card and not option

    def plans(self) -> Iterator[_Plan]:
        start = self._start
        if not is_menu(start) and not self._option:
            yield from self._onward(_Plan(start, owes_card=bool(self._card)), _LONGEST)
            return
        for index in start.options[:_MOST_OPTIONS_TRIED]:
            named, option = start.named_by(index), start.decision.options[index]
            is_named = not self._copies.isdisjoint(named)
            is_wanted = option.key == self._option if self._option else not any(map(start.is_in_pile, named))
            if (is_named or is_wanted) and (after := start.after(index)):
                plan = _Plan(
                    after, option.label, owes_card=bool(self._card) and not is_named, is_named=is_named
                )
                # At a menu, a click on a figure is for reading it.
                if not self._is_click:
                    yield from self._onward(plan, _LONGEST)
                elif after.goes_on and is_step(after):
                    yield from self._routes(plan)

    def _onward(self, plan: _Plan, depth: int) -> Iterator[_Plan]:
        """The plan as it stands, and each that goes further."""
        trial = plan.trial
        if plan.owes_card and not self._copies <= set(
            trial.state.contents[self._start.state.place[self._card]]
        ):
            plan = plan._replace(owes_card=False)
        if not trial.goes_on or depth == 0 or (is_menu(trial) and trial.asks_as(self._start)):
            yield plan
            return
        named = [trial.named_by(index) for index in trial.options[:_MOST_OPTIONS_TRIED]]
        paying = next((index for index, each in enumerate(named) if not self._copies.isdisjoint(each)), None)
        is_usual = trial.decision.options.choice.usually_first and bool(trial.keys)
        has_figure = any(map(trial.is_on_map, plan.targets))
        if plan.owes_card and paying is not None:
            if after := trial.after(paying):
                yield from self._onward(plan._replace(trial=after, owes_card=False), depth - 1)
        elif is_usual and not has_figure:
            yield plan
            if (figures := tuple(filter(trial.is_on_map, named[0]))) or not plan.targets:
                if after := trial.after(0):
                    yield from self._onward(plan._replace(trial=after, targets=figures), depth - 1)
        elif has_figure or (plan.targets and is_step(trial)):
            yield plan
        elif is_step(trial):
            for each in self._routes(plan):
                # A click on a figure means that it is in reach from here.
                is_enough = self._is_click and each.targets
                yield from [each] if is_enough else self._onward(each, depth - 1)
        else:
            yield plan
            for index, things in enumerate(named):
                figures = tuple(filter(trial.is_on_map, things))
                if figures and not (trial.keys and is_menu(trial) and self._is_click):
                    if after := trial.after(index):
                        yield from self._onward(plan._replace(trial=after, targets=figures), depth - 1)

    def _routes(self, plan: _Plan) -> Iterator[_Plan]:
        points = points_left(plan.trial) if plan.trial.numbers else 0
        for route in routes_from(plan.trial):
            yield plan._replace(trial=route.trial, targets=route.spaces[-1:], route=route, points=points)


def _is_hurt(start: Trial, trial: Trial, piece: int) -> bool:
    """Whether the number on its badge has fallen."""
    shown = (each for each in start.state.schema.fields if each.shown and not each.hidden)
    field = next((each for each in shown if each.shape == "number" and piece in (each.owners or ())), None)
    return field is not None and field.read(trial.state, piece) < field.read(start.state, piece)


def _as_json(start: Trial, target: int, plan: _Plan) -> Json:
    trial, route = plan.trial, plan.route
    keys = trial.state.schema.keys
    steps = set(map(id, route.steps if route else ()))
    is_guess = is_guesswork(trial.state)
    told = tuple(note for note in trial.notes if id(note) not in steps and not is_guess)
    asks = trial.goes_on and not is_menu(trial) and not is_guess
    return {
        "target": keys[target],
        "keys": trial.keys,
        "label": plan.label,
        "piece": keys[route.piece] if route else None,
        "route": [keys[space] for space in route.spaces] if route else [],
        "points": plan.points,
        "left": route.left if route and plan.points else None,
        "isRisky": not is_guess
        and bool(route and (route.dangers or (not trial.unsure and _is_hurt(start, trial, route.piece)))),
        "lines": trial.lines(told),
        "isUnsure": trial.unsure,
        "next": trial.decision.prompt if asks else "",
        "picks": picks_needed(trial) if asks else 0,
    }
