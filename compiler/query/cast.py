"""Who may be acting where in a game, and who can't do what, for an editor that tries one block at a time."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from attrs import frozen

from rulewright.dsl.diagnostics import Mistake

from .. import ir
from ..analysis.acting import Acting, Risk, Run, Who, runs_in
from ..lint.actors import unable
from ..model import Kind
from ..stages.declarations import Declarations
from ..stages.lowered import Action, Lowered

_NOBODY = ""


@frozen
class Cast:
    """By routine, and then by the name of the actor's kind. It holds only text, so it outlives a compile."""

    actors: dict[str, list[str]]
    unable: dict[str, list[str]]
    performers: dict[str, dict[str, list[str]]]

    @staticmethod
    def of(program: Lowered) -> "Cast":
        acting, runs = runs_in(program)
        actors = defaultdict(list)
        for routine, who in runs:
            actors[_key(routine)].append(_name(who))
        pieces = program.declared.names.get("Piece")
        everyone = dict.fromkeys([None, *(who for _, who in runs), program.declared.kind("Player")])
        everyone |= dict.fromkeys(pieces.family() if isinstance(pieces, Kind) else ())
        cast = Cast(dict(actors), {}, {})
        routines = [each.routine for each in program.actions]
        for routine in (*routines, *(each.routine for each in program.declared.values)):
            for who in everyone:
                if (run := acting.run(routine, who)).risk:
                    cast.unable.setdefault(_key(routine), []).append(_name(who))
                if run.performers:
                    cast.performers.setdefault(_key(routine), {})[_name(who)] = [*map(_name, run.performers)]
        return cast

    def kinds(self, declared: Declarations) -> list[Kind]:
        """Those that act, with the busiest first."""
        names = [name for each in self.actors.values() for name in each if name not in (_NOBODY, "Thing")]
        found = (declared.names.get(each) for each in sorted({*names}, key=lambda n: (-names.count(n), n)))
        return [each for each in found if isinstance(each, Kind)]

    def gives_an_actor(self, action: ir.Routine) -> bool:
        """Whether it has somebody carry out its block, though nobody was acting."""
        return _NOBODY not in self.performers.get(_key(action), {}).get(_NOBODY, [_NOBODY])

    def mistakes_in(
        self, fragment: Lowered, actions: Iterable[Action], effects: dict[ir.Routine, ir.Routine]
    ) -> Iterator[Mistake]:
        """Each line that whoever is acting might be unable to do. `effects` have their dispatchers."""

        def named(names: Iterable[str]) -> list[Who]:
            found = (fragment.declared.names.get(each) for each in names)
            return [each if isinstance(each, Kind) else None for each in found]

        def outside(routine: ir.Routine, who: Who) -> Run:
            names = [*map(_name, who.lineage)] if who else [_NOBODY]
            performers = self.performers.get(_key(routine), {})
            given = next((performers[each] for each in names if each in performers), [])
            is_unable = not set(self.unable.get(_key(routine), ())).isdisjoint(names)
            return Run(Risk.POSSIBLE if is_unable else Risk.NONE, dict.fromkeys(named(given)))

        actions = list(actions)
        acting = Acting(fragment, actions, outside)
        callers = effects | {rule: each.routine for each in actions for rule in acting.rules_about(each)}
        roots = [
            (routine, who)
            for routine, caller in callers.items()
            for who in named(self.actors.get(_key(caller), ["Thing"]))
        ]
        for run in acting.reached_from(roots).values():
            yield from (unable(span, [who]) for span, (risk, who) in run.lines.items() if risk)


def _key(routine: ir.Routine) -> str:
    return f"{routine.name} {routine.span.source.name} {routine.span.start}"


def _name(who: Who) -> str:
    return who.name if who else _NOBODY
