"""Words one use of a game's own action, value or test, given what stands in its gaps."""

from collections.abc import Mapping

from attrs import evolve

from rulewright.dsl.tree import split
from rulewright.runtime import english

from ..declare.quantifiers import QUANTIFIERS
from ..declare.wordings import header_pieces
from ..model import Field, types
from ..model.wordings import MODALS, PREPOSITIONS, Counted, Gap, Pieces, Sentence, sentence_of
from ..stages.phrase import Phrase
from ..stages.signatures import ActionDef, ValueDef
from .grammar import (
    YOU,
    Agreeing,
    Arithmetic,
    Clause,
    Loose,
    Noun,
    Part,
    Quantity,
    Share,
    Sort,
    Words,
    modified,
    name,
    quantified,
)
from .nouns import described, field_noun, field_words
from .realiser import sentence

Gaps = Mapping[str, Part]
_QUANTITIES = {"a": Quantity.A, "each": Quantity.EACH, "no": Quantity.NO}
_UNCOUNTED = ("damage", "gold", "money")
_SHARES = {"each": "each of ", "no": "none of "}
_QUANTIFYING = {word for spellings in QUANTIFIERS.values() for words in spellings for word in words}


def pieces_of(target: ActionDef | ValueDef, phrase: Phrase | None = None) -> Pieces:
    """Its wording, or else its header: without the optional words that this `phrase` leaves out."""
    if target.looks.wording:
        return _with_quantity(target, target.looks.wording)
    if isinstance(target, ValueDef) and target.from_table:
        assert phrase is not None
        return tuple(each if isinstance(each, str) else Gap(each.name) for each in phrase.parts)
    head = split(target.decl.line.run)[0][1:]
    optional = {word.key for item in head if item.sort == "[" for word in item.items}
    unsaid = optional - phrase.words if phrase else set()
    kept = (each for each in header_pieces(head) if not (isinstance(each, str) and each.casefold() in unsaid))
    return _with_quantity(target, tuple(kept))


def _with_quantity(target: ActionDef | ValueDef, pieces: Pieces) -> Pieces:
    """In `attack one of (targets)`, the words before the list belong to it."""
    options = target.options if isinstance(target, ActionDef) else {}
    lists = [each.name for each in target.routine.params if each.type.item]
    for at, piece in enumerate(pieces):
        if isinstance(piece, Gap) and piece.name in lists and not piece.quantity:
            said = [str(each).casefold() for each in pieces[max(0, at - 2) : at]]
            if said[-1:] in (["no"], ["any"]):
                return (*pieces[: at - 1], Gap(piece.name, said[-1].replace("any", "a")), *pieces[at + 1 :])
            size = 2 if said[-1:] == ["of"] and said[0] in _QUANTIFYING - {"of"} else 0
            size = size or int(said[-1:] != ["of"] and not _QUANTIFYING.isdisjoint(said[-1:]))
            is_each = said[-size] in ("each", "all", "every") if size else "plural" in options
            if size or (piece.name == lists[0] and options.keys() & QUANTIFIERS):
                return (*pieces[: at - size], Gap(piece.name, "each" if is_each else "a"), *pieces[at + 1 :])
    return pieces


def filled(pieces: Pieces, gaps: Gaps) -> tuple[Part, ...]:
    """A gap that is not among the `gaps` is left out, with the preposition before it."""
    parts: list[Part] = []
    for piece in pieces:
        if isinstance(piece, Counted):
            is_formula = bool(parts) and _is_a_formula(parts[-1])
            parts.append(_as_many(piece.noun, parts.pop()) if is_formula else Agreeing(piece.noun))
        elif piece in _UNCOUNTED and parts and _is_a_formula(parts[-1]):
            parts[-1:] = (str(piece), "equal to", parts[-1])
        elif isinstance(piece, str):
            parts.append(piece)
        elif piece.name in gaps:
            quantity, gap = _QUANTITIES.get(piece.quantity), gaps[piece.name]
            if isinstance(gap, Noun) and gap.quantity is Quantity.THE and parts[-1:] == [gap.head]:
                # "At level 2", but "at the party level".
                parts.pop()
            parts.append(quantified(gap, quantity) if quantity else gap)
            parts[-3:] = _counting(parts[-3:])
        else:
            while parts and parts[-1] in (*PREPOSITIONS, "the"):
                parts.pop()
    return tuple(parts)


def _is_a_formula(part: Part) -> bool:
    is_described = isinstance(part, Noun) and part.quantity is Quantity.THE
    return is_described or isinstance(part, Arithmetic | Loose)


def _as_many(noun: str, amount: Part) -> Part:
    """`{amount} die(s)`, where the amount is no plain number."""
    if isinstance(amount, Noun) and amount.head == english.plural(noun):
        return amount
    return Words(("as many", Agreeing(noun), "as", amount))


def _counting(parts: list[Part]) -> list[Part]:
    """ "2 of Goblin" is "2 Goblins"."""
    match parts:
        case [str(count), "of", Noun(quantity=Quantity.BARE, sort=Sort.SINGLE) as thing] if count.isdigit():
            if thing.member:
                return [Noun(thing.member, sort=Sort.CLASS, plural=count != "1", count=count)]
            return [thing] if count == "1" else parts
    return parts


def is_told(action: ActionDef, pieces: Pieces) -> bool:
    """Whether it has a verb, and is not just the name of a step of play."""
    return bool(_sentence_of(action, pieces).verb)


def _sentence_of(target: ActionDef | ValueDef | Field, pieces: Pieces) -> Sentence:
    """A phase that is worded "the enemy turn" is only a name."""
    return sentence_of(pieces, is_order=isinstance(target, ActionDef) and bool(target.looks.wording))


def clause_of(target: ActionDef | ValueDef | Field, pieces: Pieces, gaps: Gaps, doer: Part | None) -> Clause:
    """An action or a test. `doer` is the subject of an action that names none."""
    is_action = isinstance(target, ActionDef)
    subject, verb, rest = _sentence_of(target, pieces)
    if not is_action and not subject:
        subject, verb, rest = _parted_as_a_test(pieces)
    said, modal = filled(rest, gaps), ""
    if verb in MODALS and said and isinstance(said[0], str):
        modal, verb, said = verb, said[0], said[1:]
    who = filled(subject, gaps)
    one = _subject(who) if who else doer
    is_denied = said[:1] == ("not",) or modal == "cannot"
    said = said[1:] if said[:1] == ("not",) else said
    if isinstance(one, Share) and one.quantity is Quantity.NO:
        if isinstance(one.of, Noun) and one.of.sort is Sort.SINGLE:
            one, is_denied = one.of, not is_denied
    return Clause(one, verb, said, modal.replace("cannot", "can"), is_denied, target.looks.icon)


def _parted_as_a_test(pieces: Pieces) -> tuple[Pieces, str, Pieces]:
    """`the roll succeeded` has a verb too, but none that can be found."""
    if isinstance(pieces[0], Gap) and len(pieces) > 1 and isinstance(pieces[1], str):
        return pieces[:1], pieces[1], pieces[2:]
    return (), "", pieces


def _subject(parts: tuple[Part, ...]) -> Part:
    if len(parts) == 1 and (not isinstance(parts[0], str) or parts[0] in ("there", "you")):
        return YOU if parts[0] == "you" else parts[0]
    if parts[0] in ("no", "every", "each", "there", "it") or not isinstance(parts[0], str):
        return Words(parts)
    if len(parts) == 1 and parts[0][:1].isupper():
        return name(parts[0])
    if parts[0] in ("a", "an") and len(parts) > 1:
        return evolve(described(parts[1:], types.NUMBER), quantity=Quantity.A)
    return described(parts, types.NUMBER)


def noun_of(target: ValueDef, pieces: Pieces, gaps: Gaps) -> Part:
    """A value. One that narrows a list, as `close (things)` does, keeps that list's head."""
    result = target.routine.result
    assert result is not None
    lists = {each.name for each in target.routine.params if each.type.item and result.item}
    first, last = pieces[0], pieces[-1]
    if isinstance(first, Gap) and first.name in lists and first.name in gaps:
        return modified(gaps[first.name], after=filled(pieces[1:], gaps))
    are_adjectives = all(isinstance(each, str) and each not in PREPOSITIONS for each in pieces[:-1])
    if isinstance(last, Gap) and last.name in lists and last.name in gaps and are_adjectives:
        return modified(gaps[last.name], before=filled(pieces[:-1], gaps))
    parts = filled(pieces, gaps)
    if not isinstance(parts[0], str):
        return Words(parts)
    noun = described(parts, result, target.looks.icon)
    is_numbered = len(noun.after) == 1 and isinstance(noun.after[0], str) and noun.after[0].isdigit()
    return evolve(noun, quantity=Quantity.BARE) if is_numbered and not noun.before else noun


def name_of(clause: Clause) -> Noun:
    """A phase, or an action with no verb, as a noun: "the enemy turn", "your turn"."""
    return described(clause.rest, types.NUMBER)


def flag(field: Field, owner: Part | None) -> Part:
    """A yes/no field as a statement about its owner."""
    wording = field.looks.wording
    if Gap("this") in wording or (wording and owner is None):
        return clause_of(field, wording, {"this": owner or ""}, None)
    said = field_words(field).split()
    if owner is None:
        return (
            clause_of(field, tuple(said), {}, None)
            if "is" in said
            else Clause(name(f"“{' '.join(said)}”"), "hold")
        )
    if said[0] in ("is", "has", "can"):
        return clause_of(field, (Gap("this"), *said), {"this": owner}, None)
    if "computed" in field.flags and not said[0].endswith(("y", "ed", "en", "le")) and said[-1] != "open":
        return Clause(field_noun(field, owner), "be", ("met",))
    return Clause(owner, "be", (" ".join(said),))


def heading_of(target: ActionDef | ValueDef) -> str:
    """For its entry in a reference, with each gap's name in brackets."""
    said = (
        f"{_SHARES.get(each.quantity, '')}({'the one acting' if each.name == 'actor' else each.name})"
        if isinstance(each, Gap)
        else each
        if isinstance(each, str)
        else Agreeing(each.noun)
        for each in pieces_of(target)
    )
    return sentence(Words((target.looks.icon, *said)), end="").replace("((", "(").replace("))", ")")
