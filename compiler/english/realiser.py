"""Turns the structure of one sentence into English: articles, plurals, agreement, pronouns and brackets."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from attrs import evolve

from rulewright.runtime import english

from ..declare.wordings import CLOSING
from .grammar import (
    SOMEONE,
    YOU,
    Agreeing,
    Arithmetic,
    Aside,
    Clause,
    Exists,
    Joined,
    Logic,
    Loose,
    Noun,
    Part,
    Pronoun,
    Quantity,
    Relative,
    Share,
    Sort,
    Words,
    opened,
    quantified,
)

# As subject, object and owner.
_FORMS = {
    "you": ("you", "you", "your"),
    "it": ("it", "it", "its"),
    "they": ("they", "them", "their"),
    "someone": ("someone", "someone", "someone’s"),
    "the one acting": ("the one acting", "the one acting", "the acting one’s"),
    "nobody": ("nobody", "nobody", "nobody’s"),
}
_SUBJECT, _OBJECT, _OWNER = range(3)
_DETERMINERS = {Quantity.BARE: "", Quantity.A: "a"}
_SHARES = {Quantity.A: "one", Quantity.NO: "none"}
_STRENGTH = {"+": 1, "−": 1, "×": 2, "÷": 2}
_ARTICLES = ("the", "a", "an")
_BEFORE_A_SUBJECT = ("that", "whom", "which", "if", "unless")
# As in "1 die" and "1 more attack die".
_AFTER_ONE = re.compile(r"(?<![\w.])1( (?!of\b|and\b|or\b|to\b)[^\W\d]+){0,2}$")


def realised(part: Part) -> str:
    return Sentence(part).say(part, _SUBJECT if isinstance(part, Loose) else _OBJECT, is_last=True)


def sentence(part: Part, end: str = ".") -> str:
    said = realised(part)
    opening = re.match(r"[^\w“(]+ ", said)
    at = opening.end() if opening else 0
    return f"{said[:at]}{english.capital(said[at:])}{end}"


class Sentence:
    """It remembers whom it has spoken of, so that a pronoun is used only where it can mean no other."""

    def __init__(self, whole: Part) -> None:
        # What it introduces with "a". If a condition comes first, that is where the "a" goes.
        nouns = (each for each in _within(whole) if isinstance(each, Noun) and each.referent)
        self._awaited = {
            each.referent for each in nouns if each.quantity is Quantity.A and not (each.before or each.after)
        }
        self._brought_forward: set[object] = set()
        self._met: dict[str, set[object]] = {"it": set(), "they": set()}
        # After "its speed", "it" could be the speed; and after "their cards", "they" could be the cards.
        self._parts_met: set[str] = set()
        # The pronoun for the item of each relative clause that is being said.
        self._items: dict[object, str] = {}

    def say(self, part: Part, case: int = _OBJECT, is_last: bool = False) -> str:
        """`is_last` if no more of its clause follows."""
        match part:
            case str():
                return part
            case Noun() | Pronoun():
                return self._noun(part, case, is_last)
            case Share(quantity=quantity, of=of):
                share = _SHARES.get(quantity, quantity.name.lower())
                return f"{share} of {self.say(of, is_last=is_last)}"
            case Joined(items=items, joint=joint):
                return english.listed([self.say(each, case) for each in items], joint)
            case Clause():
                return self._clause(part)
            case Logic():
                return self._logic(part)
            case Exists():
                return self.say(_as_a_clause(part))
            case Arithmetic():
                said = self._arithmetic(part)
                return said if is_last else f"({said})"
            case Loose(parts=parts):
                said = self._row(parts, True)
                is_plain = len(parts) == 1 and isinstance(parts[0], Noun | Clause) and "that " not in said
                return said if is_plain or (is_last and case == _SUBJECT) else f"({said})"
            case Aside(parts=parts):
                return f"({self._row(parts, True, _SUBJECT)})"
            case Agreeing(noun=noun):
                return english.plural(noun)
            case Words(parts=parts):
                return self._row(parts, is_last, case if len(parts) == 1 else _OBJECT)
        raise AssertionError(part)

    def _row(self, parts: Sequence[Part], is_last: bool, case: int = _OBJECT) -> str:
        said, is_verb_several = "", False
        for at, part in enumerate(parts):
            following = parts[at + 1] if at + 1 < len(parts) else None
            if isinstance(part, str) and part.casefold() in _ARTICLES and _has_determiner(following):
                continue
            if isinstance(part, Agreeing) and _AFTER_ONE.search(said):
                part = part.noun
            is_end = is_last if following is None else following in (",", ":", ";")
            is_subject = at > 0 and parts[at - 1] in _BEFORE_A_SUBJECT and isinstance(following, str)
            if isinstance(part, str) and is_verb_several and part.endswith("s"):
                part = english.present(part, True)
            is_verb_several = is_subject and self._is_several(part)
            word = self.say(part, _SUBJECT if is_subject and isinstance(part, Noun) else case, is_end)
            is_tight = not said or said.endswith("(") or word.startswith(CLOSING)
            said += word if is_tight or not word else f" {word}"
        return said

    def _pronoun(self, noun: Noun | Pronoun, case: int = _SUBJECT) -> str:
        if isinstance(noun, Pronoun):
            is_met = noun == SOMEONE and SOMEONE in self._met["they"]
            return ("they" if len(self._met["they"]) == 1 else "the one acting") if is_met else noun.word
        if noun.referent in self._items:
            *_, innermost = self._items
            word = self._items[noun.referent]
            return word if innermost is noun.referent or self._items[innermost] != word else ""
        word = "they" if noun.is_person else "it"
        is_only_one = self._met[word] == {noun.referent} and word not in self._items.values()
        return word if is_only_one and (case == _OWNER or word not in self._parts_met) else ""

    def _in_its_place(self, noun: Noun) -> Noun:
        """Whichever mention comes first is "a Hero", and the others are "that Hero"."""
        if noun.referent in self._awaited and noun.quantity in (Quantity.A, Quantity.THAT):
            self._awaited.remove(noun.referent)
            if noun.quantity is Quantity.THAT:
                self._brought_forward.add(noun.referent)
            return evolve(noun, quantity=Quantity.A)
        is_late = noun.referent in self._brought_forward and noun.quantity is Quantity.A
        return evolve(noun, quantity=Quantity.THAT) if is_late else noun

    def _noun(self, noun: Noun | Pronoun, case: int, is_last: bool = False) -> str:
        noun = self._in_its_place(noun) if isinstance(noun, Noun) else noun
        if pronoun := self._pronoun(noun, case):
            self._met["they"] |= {SOMEONE} if noun == SOMEONE else set()
            return _FORMS[pronoun][case]
        assert isinstance(noun, Noun)
        is_genitive = noun.owner is not None and _takes_apostrophe(noun.owner)
        is_several = noun.plural and noun.count != "1"
        head = english.plural(noun.head) if noun.sort is Sort.CLASS and is_several else noun.head
        owner = self.say(noun.owner, _OWNER) if noun.owner is not None and is_genitive else ""
        said = self._row((*noun.before, head), False)
        determiner = owner or _DETERMINERS.get(noun.quantity, noun.quantity.name.lower())
        if noun.count is not None:
            determiner = self.say(noun.count)
        said = f"{english.article(said) if determiner == 'a' else determiner} {said}".strip()
        if noun.referent is not None or (noun.owner is None and noun.sort is not Sort.GROUP):
            word = "they" if noun.is_person or (is_several and noun.count is None) else "it"
            # A head is kept apart from a name: "the live track" is not the part called `track`.
            self._met[word].add((noun.head,) if noun.referent is None else noun.referent)
            if noun.referent is None and noun.sort is Sort.SINGLE:
                # "The attacker" may well be a person.
                self._met["they"].add((noun.head,))
        elif noun.is_person:
            self._met["they"].add((noun.head,))
        if noun.owner is not None:
            self._parts_met |= {"it", "they"} if noun.sort in (Sort.SET, Sort.CLASS) else {"it"}
        after = noun.after
        if noun.owner is not None and not is_genitive:
            if all(isinstance(each, str) for each in after):
                # "The steps taken of the mount".
                said, after = self._row((said, *after), False), ()
            said += f" of {self.say(noun.owner, is_last=is_last and not after)}"
        for is_relative, group in groupby(after, lambda each: isinstance(each, Relative)):
            parts = list(group)
            if is_relative:
                relatives = [self._relative(each, noun) for each in parts if isinstance(each, Relative)]
                said = f"{said} {' and '.join(relatives)}"
                # What follows is about the noun again, and not the end of the clause.
                following = after[after.index(parts[-1]) + 1 :]
                said += "," * (bool(following) and not str(following[0]).startswith(","))
            else:
                said = self._row((said, *parts), is_last and parts[-1] is noun.after[-1])
        return (f"{said}’" if said.endswith("s") and is_several else f"{said}’s") if case == _OWNER else said

    def _relative(self, relative: Relative, noun: Noun) -> str:
        item, condition = relative.item, relative.condition
        self._items[item] = "they" if noun.plural else "it"
        logic = condition if isinstance(condition, Logic) else Logic((condition,), "and")
        clauses = [_as_a_clause(each) if isinstance(each, Exists) else each for each in logic.items]
        said, last = [], ""
        for each in clauses if all(_opening(each, item) for each in clauses) else ():
            assert isinstance(each, Clause) and each.subject is not None
            opening = _opening(each, item)
            if opening == "whose":
                assert isinstance(each.subject, Noun)
                rest = self._clause(
                    evolve(each, subject=evolve(each.subject, owner=None, quantity=Quantity.BARE))
                )
            elif opening == "that":
                rest = self._predicate(each, noun.plural)
            elif opening == "whose last":
                assert isinstance(owned := each.rest[-1], Noun)
                own = self.say(evolve(owned, owner=None, quantity=Quantity.BARE))
                opening, rest = "whose", f"{own} {self._clause(evolve(each, rest=each.rest[:-1]))}"
            elif opening == "there":
                assert isinstance(there := each.rest[0], Noun)
                rest = self._clause(evolve(each, rest=(evolve(there, after=there.after[:-1]),)))
                opening = "that "
            else:
                rest = self._clause(evolve(each, rest=each.rest[:-1]))
                opening = "which" if rest.startswith("that ") else "that "
            said.append(rest if opening == last == "that" else f"{opening.strip()} {rest}")
            last = opening
        is_about_it = any(_is_item(each, item) for each in _within(condition))
        self._items[item] = self._items[item] if said else "it"
        such = "such that, for each," if noun.plural else "such that"
        whole = english.listed(said, logic.joint) or (
            f"{such} {self.say(condition)}" if is_about_it else self.say(Aside(("if", condition)))
        )
        del self._items[item]
        return whole

    def _is_several(self, subject: Part) -> bool:
        if isinstance(subject, Noun | Pronoun) and (pronoun := self._pronoun(subject)):
            return pronoun in ("you", "they")
        if isinstance(subject, Joined):
            return subject.joint == "and" or self._is_several(subject.items[-1])
        if isinstance(subject, Words):
            return self._is_several(subject.parts[0])
        return isinstance(subject, Noun) and subject.plural and subject.count not in ("1", "at least 1")

    def _clause(self, clause: Clause) -> str:
        icon = f"{clause.icon} " * bool(clause.icon)
        if clause.subject is None:
            verb = english.infinitive(clause.verb) if clause.verb else ""
            rest = ("yourself", *clause.rest[1:]) if clause.rest[:1] == (YOU,) else clause.rest
            return icon + self._row((verb, *self._objects(rest)), True)
        if clause.subject == "there":
            return f"there {self._predicate(clause, self._is_several(clause.rest[0]))}"
        is_several = self._is_several(clause.subject)
        return f"{icon}{self.say(clause.subject, _SUBJECT, True)} {self._predicate(clause, is_several)}"

    def _predicate(self, clause: Clause, is_several: bool) -> str:
        verb = english.infinitive(clause.verb or "do")
        if clause.modal:
            modal = f"{clause.modal} not".replace("can not", "cannot") if clause.is_denied else clause.modal
            verb = f"{modal} {verb}"
        elif clause.is_denied and verb == "have" and _is_a_participle(clause.rest[:1]):
            verb = f"{english.present(verb, is_several)} not"
        elif clause.is_denied:
            helper = english.present("be" if verb == "be" else "do", is_several)
            verb = f"{helper} not" if verb == "be" else f"{helper} not {verb}"
        else:
            verb = english.present(verb, is_several)
        if clause.is_denied and not clause.modal and english.infinitive(clause.verb or "do") == "have":
            match clause.rest:
                case (Noun(quantity=Quantity.A) as one,):
                    verb = english.present("have", is_several)
                    return self._row((verb, evolve(one, quantity=Quantity.NO)), True)
        return self._row((verb, *self._objects(clause.rest)), True)

    def _objects(self, rest: tuple[Part, ...]) -> tuple[Part, ...]:
        """ "Knock down the Goblin", but "knock it down"."""
        match rest:
            case (str(word), Noun() as first, *more) if word in english.PARTICLES and self._pronoun(
                first, _OBJECT
            ):
                return (first, word, *more)
        return rest

    def _logic(self, logic: Logic, depth: int = 0) -> str:
        said: list[str] = []
        subject: Part | None = None
        is_several = False
        for each in logic.items:
            if isinstance(each, Logic):
                inner = self._logic(each, depth + 1)
                is_clear = depth == 0 and not any(isinstance(item, Logic) for item in each.items)
                opening = "either" if each.joint == "or" else "both"
                said.append(f"{opening} {inner}" if is_clear else f"({inner})")
                subject = None
            elif isinstance(each, Clause) and each.subject == subject and isinstance(subject, Noun | Pronoun):
                said.append(self._predicate(each, is_several))
            else:
                is_several = isinstance(each, Clause) and self._is_several(each.subject or "")
                said.append(self.say(each, is_last=True))
                is_closed = isinstance(each, Clause) and not any(map(_is_open_ended, each.rest))
                subject = each.subject if isinstance(each, Clause) and is_closed else None
        is_grouped = any(isinstance(each, Logic) or _is_open_ended(each) for each in logic.items[:-1])
        is_grouped |= isinstance(logic.items[-1], Logic)
        return f", {logic.joint} ".join(said) if is_grouped else english.listed(said, logic.joint)

    def _arithmetic(self, sum_: Arithmetic) -> str:
        strength = _STRENGTH[sum_.sign]
        sides = []
        for side, is_right in ((sum_.left, False), (sum_.right, True)):
            if isinstance(side, Arithmetic):
                is_flat = _STRENGTH[side.sign] == strength and not is_right and side.sign != "÷"
                sides.append(self.say(side, is_last=is_flat))
            else:
                said = self.say(side)
                is_unclear = _is_open_ended(side) or _ends_in_a_number(side)
                sides.append(f"({said})" if is_unclear or (_takes_numbers(side) and not is_right) else said)
        return f"{sides[0]} {sum_.sign} {sides[1]}{', rounded down' * (sum_.sign == '÷')}"


def _opening(part: Part, item: object) -> str:
    """How a relative clause can start: with the item as subject, as its owner, or as the last word."""
    if not isinstance(part, Clause) or part.subject is None or not part.verb:
        return ""
    if _is_item(part.subject, item):
        return "that"
    if isinstance(part.subject, Noun) and _is_item(part.subject.owner, item):
        return "whose"
    is_once = sum(_is_item(each, item) for each in _within(part)) == 1
    last = part.rest[-1] if is_once and part.rest else None
    if not isinstance(last, Noun):
        return ""
    if part.subject == "there":
        return "there" if last.after[-2:-1] == ("on",) and _is_item(last.after[-1], item) else ""
    if _is_item(last.owner, item) and not last.after and len(part.rest) == 1:
        return "whose last"
    return "last" if _is_item(last, item) else ""


def _is_item(part: Part | None, item: object) -> bool:
    return isinstance(part, Noun) and part.referent is item


def _within(part: Part | None) -> Iterator[Part]:
    if part is None:
        return
    yield part
    for field in () if isinstance(part, str) else part.__attrs_attrs__:
        value = getattr(part, field.name)
        for each in value if isinstance(value, tuple) else (value,):
            if isinstance(each, Part) and field.name not in ("referent", "item"):
                yield from _within(each)


def _as_a_clause(exists: Exists) -> Part:
    """ "A Hero is hurt", "you have no pets", "the deck is empty", or failing those "there is a ..."."""
    of, quantity = exists.of, Quantity.NO if exists.is_denied else Quantity.A
    if isinstance(of, Joined):
        each = tuple(Exists(item, exists.is_denied) for item in of.items)
        return Logic(each, "and" if exists.is_denied else "or")
    if not isinstance(of, Noun):
        return Clause("there", "be", ("nothing" if exists.is_denied else "something", "in", of))
    if of.sort is Sort.GROUP:
        return Clause(of, "be", ("empty",), is_denied=not exists.is_denied)
    if of.sort is Sort.SINGLE:
        if of.after and isinstance(aside := of.after[-1], Aside) and aside.parts[1:2] == ("in play",):
            return Clause(evolve(of, after=of.after[:-1]), "be", ("in play",), is_denied=exists.is_denied)
        return Clause(evolve(of, after=()), "be", of.after or ("there",), is_denied=exists.is_denied)
    match of.after:
        case (*after, Relative(item=item, condition=Exists(of=Noun() as owned, is_denied=True))):
            if exists.is_denied and of.owner is None and _is_item(owned.owner, item):
                each_one = quantified(evolve(of, after=tuple(after)), Quantity.EACH)
                return _as_a_clause(Exists(evolve(owned, owner=each_one)))
        case (*after, Relative(item=item, condition=Clause() as clause)) if _opening(clause, item) == "that":
            if not any(_is_item(each, item) for part in clause.rest for each in _within(part)):
                if exists.is_denied and clause.is_denied and of.sort is Sort.CLASS and of.owner is None:
                    # Not "no Lever is not pulled".
                    clause, quantity = evolve(clause, is_denied=False), Quantity.EACH
                return evolve(clause, subject=quantified(evolve(of, after=tuple(after)), quantity))
    if of.owner is not None:
        kind = of.head if of.sort is Sort.CLASS else english.singular(of.head)
        owned = evolve(of, head=kind, sort=Sort.CLASS, owner=None, quantity=quantity)
        return Clause(of.owner, "have", (evolve(owned, plural=exists.is_denied),))
    if of.sort is Sort.SET and of.quantity is Quantity.THE:
        some = evolve(of, quantity=Quantity.NO if exists.is_denied else Quantity.ANY)
        return Clause("there", "be", (Share(quantity, of) if of.after else some,))
    if of.sort is Sort.CLASS:
        return Clause("there", "be", (evolve(of, quantity=quantity, plural=False),))
    return Clause("there", "be", (quantified(opened(of), quantity),))


def _has_determiner(part: Part | None) -> bool:
    if isinstance(part, Words):
        return _has_determiner(part.parts[0])
    return isinstance(part, Noun | Pronoun | Share | Joined)


def _takes_apostrophe(owner: Part) -> bool:
    """One "’s" reads well. After it, or after a long owner, "of" is clearer."""
    if not isinstance(owner, Noun):
        return isinstance(owner, Pronoun)
    is_short = not owner.after and (owner.owner is None or owner.owner == YOU)
    return is_short and (owner.sort is Sort.SINGLE or not owner.plural)


def _is_open_ended(part: Part) -> bool:
    """Whether a following "and" or "+" could be taken to go on with it."""
    match part:
        case Noun(after=after):
            return any(isinstance(each, Relative) for each in after) or any(map(_is_open_ended, after[-1:]))
        case Share(of=inner) | Exists(of=inner):
            return _is_open_ended(inner)
        case Clause(rest=parts) | Words(parts=parts):
            return any(map(_is_open_ended, parts[-1:]))
    return isinstance(part, Joined)


def _takes_numbers(part: Part) -> bool:
    """In "the highest of the levels + 1", the sum could be what the noun is about."""
    heads = ("remainder", "highest", "lowest", "total", "size", "difference")
    return isinstance(part, Noun) and part.head in heads and bool(part.after)


def _ends_in_a_number(part: Part) -> bool:
    last = part.after[-1:] if isinstance(part, Noun) else part.parts[-1:] if isinstance(part, Words) else ()
    return any(isinstance(each, str) and each.isdigit() or _ends_in_a_number(each) for each in last)


def _is_a_participle(parts: Sequence[Part]) -> bool:
    return any(isinstance(each, str) and each.endswith(("ed", "en")) for each in parts)
