"""Renders a pattern: the action that a clause hooks, or the value that it changes."""

from __future__ import annotations

from collections.abc import Collection

from attrs import evolve

from rulewright.dsl.tree import Item, Run, flatten, split
from rulewright.runtime import english

from .. import ir
from ..declare.syntax import is_parameter
from ..model import Field, types
from ..model.types import Tag
from ..model.wordings import PREPOSITIONS, Counted, Gap, Pieces
from ..phrases.reading import Pattern, Reading
from ..stages.signatures import ActionDef, ValueDef
from .built_ins import Speaker, a_copy
from .grammar import NOBODY, SOMEONE, YOU, Clause, Joined, Noun, Part, Quantity, Sort, quantified, words
from .nouns import field_noun, introduced, local_noun
from .phrases import clause_of, flag, is_told, name_of, noun_of, pieces_of

_WILDCARDS = ("anything", "anyone")


class Event:
    """`used` are the other words of the clause. A gap that fits anything is left out unless they name it.

    `names` then says what to call each part, and `actor` whoever does it.
    """

    def __init__(self, speaker: Speaker, pattern: Pattern, used: Collection[str] = ()) -> None:
        self._speaker, self._target = speaker, pattern.target
        speaker.readings.mention(pattern.target)
        self._pattern, self._used = pattern, used
        self._pieces: Pieces = () if isinstance(self._target, Field) else self._own_pieces(self._target)
        self._is_verbless = isinstance(self._target, ActionDef) and not is_told(self._target, self._pieces)
        if isinstance(self._target, ActionDef) and self._is_verbless and not pattern.gaps.keys() - {"actor"}:
            if pattern.params and not self._target.looks.wording:
                self._pieces = tuple(self._target.name.split())
        self.names: dict[str, Part] = {}
        self._gaps: dict[str, Part] = {}
        for param in (pattern.actor, *pattern.params):
            if (said := self._gap(param, pattern.gaps.get(param.name, ()))) is not None:
                self._gaps[param.name] = said
        self._by = self._gaps.get("actor")
        self.actor = self.names.pop("actor", None)

    def _own_pieces(self, target: ActionDef | ValueDef) -> Pieces:
        phrases = self._speaker.readings.program.declared.phrases
        is_table = isinstance(target, ValueDef) and target.from_table
        pieces = pieces_of(
            target, next(each for each in phrases if each.target is target) if is_table else None
        )
        return tuple(Gap(each.name) if isinstance(each, Gap) else each for each in pieces)

    def happening(self, modal: str = "", anyone: Part = SOMEONE) -> Clause | Noun:
        """A noun, if the action has no verb."""
        if self._is_phase and anyone == SOMEONE and "actor" not in self._used:
            anyone = YOU
        clause = clause_of(self._target, self._pieces, {"actor": anyone} | self._gaps, self._by or anyone)
        is_told_of_doer = clause.subject == (self._by or anyone)
        by = ("because of", self._by) if self._by and not (clause.verb and is_told_of_doer) else ()
        if not clause.verb:
            # A phrase that is only a subject, as `each (heroes)` is, goes by its short name.
            noun = name_of(clause if clause.rest else evolve(clause, rest=(self._target.name,)))
            if self._by and noun.owner is None:
                return evolve(noun, owner=self._by)
            if noun.owner is None and not self._is_phase:
                noun = evolve(noun, quantity=Quantity.A)
            elif noun.owner is None and self._pattern.gaps and not self._gaps:
                # `after turn of hero`, whoever that is.
                noun = evolve(noun, quantity=Quantity.EACH)
            return evolve(noun, after=(*noun.after, *by))
        if is_told_of_doer and self._by is None:
            self.actor = anyone if anyone == YOU else SOMEONE
            if anyone == SOMEONE and not modal and not self._names_actor:
                clause = _passive(clause)
        return evolve(clause, rest=(*clause.rest, *by), modal=modal or clause.modal, icon="")

    def forbidden(self, is_allowed: bool) -> Part:
        said = self.happening(
            "may" if is_allowed else "can", SOMEONE if is_allowed or self._names_actor else NOBODY
        )
        if isinstance(said, Noun):
            return Clause(said, "happen", modal="may" if is_allowed else "can", is_denied=not is_allowed)
        return evolve(said, is_denied=not is_allowed and said.subject != NOBODY)

    @property
    def _is_phase(self) -> bool:
        return self._target.decl.line.starts("phase")

    @property
    def _names_actor(self) -> bool:
        return "actor" in self._used

    def under_way(self) -> Part:
        said = self.happening()
        if isinstance(said, Noun):
            return Clause(said, "be", ("under way",))
        return Clause("this", "happen", ("while", said))

    @property
    def is_about_a_list(self) -> bool:
        of = self._target.type if isinstance(self._target, Field) else self._target.routine.result
        return of is not None and of.item is not None

    def value(self) -> Part:
        """The value, test or field that a `change` is about."""
        target, by = self._target, ("for", self._by) if self._by else ()
        if isinstance(target, Field):
            owner = self._gaps.get("holder")
            said = flag(target, owner) if target.type == types.TRUTH else field_noun(target, owner)
        elif target.routine.result == types.TRUTH:
            said = clause_of(target, self._pieces, self._gaps, None)
        else:
            assert isinstance(target, ValueDef)
            said = noun_of(target, self._pieces, self._gaps)
        if by and isinstance(said, Noun):
            return evolve(said, after=(*said.after, *by)) if said.owner else evolve(said, owner=self._by)
        if isinstance(said, Clause):
            return evolve(said, rest=(*said.rest, *by))
        return words(said, *by) if by else said

    def _gap(self, param: ir.Local, gap: Run) -> Part | None:
        is_own = len(gap) == 1 and gap[0].text == param.name and not self._reading_of(gap)
        if not gap or is_own or gap[0].key in _WILDCARDS:
            return None if param.name == "actor" else self._anything(param)
        if len(gap) == 1 and is_parameter(gap[0]):
            own = gap[0].items[0].text
            noun = evolve(introduced(gap[0], self._pattern.names[own].type), after=())
            self.names[own] = self.names[param.name] = evolve(noun, quantity=Quantity.THAT)
            return self._unlike_the_others(noun, own, param.name)
        said = self._written(gap)
        if isinstance(said, Noun) and said.quantity is Quantity.A:
            said = evolve(said, referent=param.name)
            self.names[param.name] = evolve(said, quantity=Quantity.THAT, before=(), after=())
            return self._unlike_the_others(said, param.name)
        if param.type.tag is Tag.THING and not isinstance(said, Joined):
            self.names[param.name] = said
        return said

    def _unlike_the_others(self, noun: Noun, *names: str) -> Noun:
        """Of two Heroes, the second goes by its own name."""
        others = [each for key, each in self.names.items() if key not in names and isinstance(each, Noun)]
        if all(each.head != noun.head for each in others):
            return noun
        self.names |= dict.fromkeys(names, evolve(noun, head=names[0], quantity=Quantity.THE))
        return evolve(noun, after=(*noun.after, f"(the {names[0]})")) if names[0] in self._used else noun

    def _anything(self, param: ir.Local) -> Part | None:
        gap, pieces = Gap(param.name), self._pieces
        at = pieces.index(gap) if gap in pieces else 0
        follows_a_link = at > 0 and pieces[at - 1] in PREPOSITIONS
        noun = local_noun(param.name, param.type, Quantity.A)
        if param.type.tag is Tag.NUMBER and not self._is_verbless:
            following = pieces[at + 1 : at + 2]
            is_count = (
                bool(following) and following[0] not in PREPOSITIONS and not isinstance(following[0], Gap)
            )
            if is_count:
                return self._any_amount(param, at)
            return (
                None
                if follows_a_link and isinstance(self._target, ActionDef)
                else Noun("amount", Quantity.ANY)
            )
        is_idle = param.name not in self._used or param.name == "here"
        is_dispensable = (
            follows_a_link and at > 1 and pieces[at - 1] in ("from", "to", "onto", "with", "for", "by")
        )
        if is_idle and (
            self._is_verbless or (is_dispensable and (isinstance(self._target, ActionDef) or self._gaps))
        ):
            return None
        if self._is_verbless and not (follows_a_link and param.type.tag is Tag.THING):
            return None
        if param.type.element is not None:
            if is_idle and at == 1 and isinstance(self._target, ActionDef) and pieces[2:]:
                return None
            return evolve(noun, quantity=Quantity.ANY)
        self.names[param.name] = evolve(noun, quantity=Quantity.THAT)
        return self._unlike_the_others(noun, param.name)

    def _any_amount(self, param: ir.Local, at: int) -> Part | None:
        """In "for {amount} damage", the amount is "the damage" from then on."""
        pieces, unit = self._pieces, self._pieces[at + 1]
        if isinstance(unit, str) and self._target.looks.wording and unit.isalpha():
            self.names[param.name] = Noun(unit, plural=english.is_plural(unit))
        if at and pieces[at - 1] == "for":
            self._pieces = (*pieces[: at + 1], *pieces[at + 2 :])
            return None
        if pieces[max(0, at - 2) : at] == ("up", "to"):
            return "any number of" if isinstance(unit, Counted) else "any"
        return ""

    def _written(self, gap: Run) -> Part:
        if len(gap) == 1 and gap[0].sort == "(" and not self._reading_of(gap):
            return self._written(gap[0].items)
        reading = self._reading_of(gap) or (self._reading_of(gap[1:]) if len(gap) == 2 else None)
        if reading is None:
            return Joined(tuple(self._written(each) for each in split(gap, "or")), "or")
        said = self._speaker.part(reading)
        is_list = isinstance(said, Noun) and said.sort is not Sort.SINGLE
        return quantified(said, Quantity.A) if is_list or isinstance(said, Joined) else a_copy(said)

    def _reading_of(self, gap: Run) -> Reading | None:
        return next((each for each in self._pattern.parts if _is_same(each.run, gap)), None)


def _passive(clause: Clause) -> Clause:
    """ "Toph is attacked", where nobody cares by whom. Only a regular verb's participle is known."""
    done = english.past(english.infinitive(clause.verb), False)
    particle = clause.rest[:1] if clause.rest and clause.rest[0] in english.PARTICLES else ()
    target, *rest = clause.rest[len(particle) :] or ("",)
    if not done.endswith("ed") or not isinstance(target, Noun | Joined) or clause.modal:
        return clause
    return Clause(target, "be", (done, *particle, *rest))


def words_outside(pattern: Run, lines: Collection[Run]) -> set[str]:
    """The words of a clause's lines, without those of its pattern."""
    inside: set[Item] = set(flatten(pattern))
    return {item.text for run in lines for item in flatten(run) if item not in inside}


def _is_same(one: Run, other: Run) -> bool:
    return len(one) == len(other) > 0 and one[0] is other[0]
