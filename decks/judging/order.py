"""Whether the right words are still the answer in another order or form, or after "under"."""

import re
from collections.abc import Iterable
from itertools import groupby, pairwise

from decks.judging.alignment import Alignment
from decks.judging.findings import DOUBTFUL, Finding, Grade
from decks.judging.languages.base import LABELS
from decks.judging.languages.frequencies import LISTED, frequency
from decks.judging.people import is_famous, is_given_name, names_of_person
from decks.judging.phrases import Phrase, Term
from decks.judging.questions import Question
from decks.judging.verdicts import Reason

_FREE = Finding(Grade.RIGHT, Reason.EQUIVALENT, 0.25)
_UNSURE = Finding(Grade.PROBABLE, Reason.SIMILAR, 0.25)
_PLAIN_SENSES = ("at", "on", "to", "from", "by")  # before a name, they only fit it to the question
_PLACES = frozenset(("country", "region", "city", "generic", "title"))
_MOST_MOVED = 4


def _links(phrase: Phrase) -> dict[Term, str]:
    """The small word before each term but the first: the "to" of "solid to gas"."""
    return {term: words[0] for term in phrase.content[1:] if (words := phrase.leading(term))}


def _sense(words: Iterable[str], question: Question) -> str:
    """The sense of the preposition among some small words, if there is one."""
    return ["", *filter(None, (question.language.prepositions.get((w,)) for w in words))][-1]


def _in_title(term: Term, key: Phrase, question: Question) -> bool:
    is_quoted = term.capitalised or key.terms[0].capitalised or len(key.terms) == 1
    return "quotation" in question.asks or ("work" in question.asks and is_quoted)


def weigh_small_words(
    key: Phrase, answer: Phrase, alignment: Alignment, question: Question
) -> Finding | None:
    """His sister is not hers, and inside a name every word counts: "men and black"."""
    language, found = question.language, None
    if len(key.terms) + len(answer.terms) == len(key.content) + len(answer.content):
        return None
    usual = language.of_words | language.indefinite_articles
    usual = frozenset(word for word in usual if not _sense([word], question))
    for before, term in zip([None, *key.content], key.content, strict=False):
        if not (paired := alignment.pairs.get(term)):
            continue
        wanted, typed = {*key.leading(term)}, {*answer.leading(paired)}
        lost, added = wanted - typed, typed - wanted
        if lost & language.telling_words and added & language.telling_words and not term.number:
            return DOUBTFUL
        if (lost | added) & language.limiting_words and not term.number:
            found = _UNSURE  # Some Hearts, "just right"
        elif not before:
            if lost - usual and language.fixed_word_order and _in_title(term, key, question):
                found = _UNSURE
        elif added and alignment.pairs.get(before) in answer.terms[: answer.terms.index(paired)]:
            ands = [bool(words & language.and_words) for words in (wanted, typed)]
            joins = before.item != term.item and (ands[1] or not wanted)
            senses = {_sense(lost, question), _sense(added, question)}
            is_alike = lost | added <= usual or (len(senses) == 1 and all(senses))
            is_name = (before.capitalised and term.capitalised) or _in_title(term, key, question)
            if (is_name or (lost and any(ands))) and not (joins or is_alike):
                found = _UNSURE
    return found


def weigh_prepositions(
    key: Phrase, answer: Phrase, alignment: Alignment, question: Question
) -> Finding | None:
    """ "To the north" is not "from the north", nor is "pod Rzeszowem" Rzeszów."""
    found = None
    for term in key.content if len(answer.terms) > len(answer.content) else ():
        paired = alignment.pairs.get(term)
        typed = _sense(answer.leading(paired), question) if paired else ""
        wanted = _sense(key.leading(term), question) if typed else ""
        if typed == wanted or {typed, wanted} == {"at", "to"} or "nearly" in (typed, wanted):
            continue
        if wanted and not {typed, wanted} <= {"at", "on", "to", "by"}:
            return DOUBTFUL
        is_point = term.number or term.tags & {"city", "sky"}
        shifts = typed not in ("at", "on") if term.number else typed not in _PLAIN_SENSES
        asked = (question.language.prepositions.get((word,)) for word in question.texts)
        shifts = shifts if term is key.content[0] else typed == "by" and not alignment.missing
        if wanted or (shifts and typed not in asked):
            if is_point and typed != "from" and not wanted:
                return DOUBTFUL
            found = found if typed == "over" or "language" in term.tags else _UNSURE
    return found


def _swaps_roles(places: dict[Term, int], answer: Phrase, question: Question) -> bool:
    """Who beat whom is told by the endings, or else by the order."""
    _, verb, _ = places
    changed = [term.text != answer.terms[at].text for term, at in places.items()]
    is_verb = verb.raw.islower() and len(verb.text) > 3 and not (changed[1] or verb.tags)
    is_turned = [*places.values()] == sorted(places.values(), reverse=True)
    return is_verb and (all(changed[::2]) if question.language.declines_names else is_turned)


def weigh_order(
    key: Phrase, answer: Phrase, alignment: Alignment, question: Question
) -> Finding | None:
    """Nothing, if the order is the key's."""
    language, pairs = question.language, alignment.pairs
    places = {term: answer.terms.index(pairs[term]) for term in key.content if term in pairs}
    if len(places) == 3 and not key.terms[-1].item and _swaps_roles(places, answer, question):
        return DOUBTFUL
    if list(places.values()) == sorted(places.values()):
        return None
    is_sequence = any(language.cues.get((term.text,)) == "sequence" for term in key.terms)
    if is_sequence or "order" in question.asks:
        return DOUBTFUL
    if key.terms[-1].item:
        items = [term.item for term in sorted(places, key=places.__getitem__)]
        turns = (a.item == b.item and places[a] > places[b] for a, b in pairwise(places))
        is_mixed = len([*groupby(items)]) > len({*items}) or (items[_MOST_MOVED:] and any(turns))
        # Figures, letters and repeated items are hardly listed but for their order.
        texts = [term.text for term in key.content]
        is_series = len(texts) > 2 and (max(map(len, texts)) == 1 or len({*texts}) < len(texts) - 1)
        if is_mixed or (is_series and not key.joined):
            return DOUBTFUL
        is_loose = key.joined or question.wants_several
        is_fixed = question.wants_title or question.asks_two_things
        return _FREE if is_loose and not is_fixed else _UNSURE
    is_formula = "=" in key.squashed or (key.has_number and all(len(t.text) < 3 for t in places))
    if is_formula or sum(bool(term.number) for term in places) > 1:
        return DOUBTFUL  # a score, or a formula
    if names := names_of_person(key, question):
        is_name = len({term.capitalised for term in names}) == 1
        forenames = [places[term] for term in names[:-1] if term in places]
        if not is_name or forenames != sorted(forenames):
            return DOUBTFUL  # "David beat Goliath"
        is_plain = answer.terms[-1].item or is_famous(names[-1]) or not language.fixed_word_order
        return _FREE if is_plain else _UNSURE  # Dudley Vernon may be another man
    # Two halves may change places. Words that change places one by one change their roles.
    is_shuffled = sum(a > b for a, b in pairwise(places.values())) > 1
    is_name = all(t.capitalised and not t.tags & _PLACES for t in places)
    is_title = "work" in question.asks or (language.fixed_word_order and is_name)
    is_title = is_title or sum(map(is_given_name, places)) > 1  # Jan Paweł
    is_sure = not (is_shuffled or len(places) > _MOST_MOVED or is_title) or answer.terms[-1].item
    free = _FREE if is_sure else _UNSURE
    wanted, typed = _links(key), _links(answer)
    if wanted and typed:
        return free if all(pairs.get(term) in typed for term in wanted) else DOUBTFUL
    moved = [place for term, place in places.items() if not (term.number or term.tags & LABELS)]
    if typed:  # "the king of Spain" is "Spain's king", but no "spada di pesce" a "pesce spada"
        return free if language.fixed_word_order else _UNSURE
    if answer.terms[-1].item or (moved and moved == sorted(moved) and not wanted):
        return free
    if wanted:
        return free if set(wanted.values()) <= language.of_words else DOUBTFUL
    if language.fixed_word_order:
        return _UNSURE if all(term.capitalised for term in places) else DOUBTFUL  # a boat house
    return free if len(moved) == 2 else _UNSURE


def _are_two_plain_words(wanted: Term, typed: Term, question: Question) -> bool:
    """With nothing to call for a case, two forms may be two words: Ateny and Atena."""
    language, raws = question.language, (wanted.raw.lower(), typed.raw.lower())
    is_declined = any(raw.endswith(language.oblique_endings) for raw in raws)
    if is_declined or question.words & language.oblique_words or "species" in question.asks:
        return False
    is_plural = sum(raw[-1] in "yie" for raw in raws) == 1
    is_word = frequency(language.code, typed.text) >= LISTED
    return is_word and (wanted.capitalised or bool(question.texts and not is_plural))


def weigh_forms(
    key: Phrase, answer: Phrase, alignment: Alignment, question: Question
) -> Finding | None:
    """A word may be made plural, and a name may not: Alien and Aliens, Prus and Prusy."""
    language = question.language
    for wanted, typed in alignment.pairs.items():
        if wanted.text == typed.text or wanted.stems.isdisjoint(typed.stems):
            continue
        is_title = _in_title(wanted, key, question)
        if wanted in names_of_person(key, question)[-1:] or is_famous(wanted):
            if re.fullmatch(language.other_surnames, f"{wanted.text} {typed.text}"):
                return _UNSURE._replace(misspelt=True)
        elif language.declines_names:
            is_alone = len(key.terms) == len(answer.terms) == 1
            if is_alone and _are_two_plain_words(wanted, typed, question):
                return DOUBTFUL if is_title else _UNSURE
            if is_alone and is_title:
                return _UNSURE
        elif is_title and len(key.content) == 1:
            return DOUBTFUL
        elif is_title or (wanted.capitalised and not question.wants_a_kind):
            owns = wanted is key.content[0] and key.content[-1].raw.islower()  # Cassini's division
            if is_title or not (owns or len(typed.text) < 3):
                return _UNSURE
    return None
