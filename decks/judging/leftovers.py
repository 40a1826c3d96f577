"""Weighs the words that an answer leaves out of the key, and the words that it adds."""

from itertools import pairwise, product

from decks.judging.alignment import Alignment
from decks.judging.findings import ADDS, CONTRADICTS, DOUBTFUL, PARTIAL, SAME, WRONG, Finding
from decks.judging.keys import Part, Reading, split_alternatives
from decks.judging.labels import is_idle, is_label, is_needless_title
from decks.judging.languages.base import KINDS
from decks.judging.languages.frequencies import EVERYDAY, FAMILIAR, RARE, frequency
from decks.judging.languages.names import SAINTS
from decks.judging.people import SUFFIXES, adds_another_name, is_given_name
from decks.judging.phrases import Phrase, Term
from decks.judging.questions import Question
from decks.judging.verdicts import Reason

_LANDS = frozenset(("country", "region"))
_PLACES = _LANDS | {"city", "continent"}
_CHANGES_A_NAME = frozenset(("qualifier", "colour"))
_CONTRASTS = KINDS | _CHANGES_A_NAME
_MOST_ADDED_WORDS = 3
_MOST_COUNTED_WORDS = 3
_PLAIN = (FAMILIAR + 2 * EVERYDAY) / 3  # a word too common to name anything alone


def _is_counted(term: Term, phrase: Phrase) -> bool:
    """A word that says what the phrase's number counts: 206 "bones"."""
    numbers = [at for at, other in enumerate(phrase.content) if other.number]
    if len(numbers) != 1 or term.number or len(term.text) < 3:
        return False
    if not term.tags.isdisjoint(("qualifier", "bound")):
        return False
    after = phrase.content.index(term) - numbers[0]
    return 0 < after <= _MOST_COUNTED_WORDS and term.item == phrase.content[numbers[0]].item


def _changes_name(term: Term, phrase: Phrase, paired: list[Term]) -> bool:
    """Whether the word makes another thing of its neighbour: "North" Korea, "blue" whale."""
    at = phrase.content.index(term)
    beside = phrase.content[max(0, at - 1) : at + 2]
    is_sign = not term.number and not term.text.isalpha()
    return bool(is_sign or term.tags & _CHANGES_A_NAME) and any(other in paired for other in beside)


def _is_listed(term: Term, phrase: Phrase, question: Question) -> bool:
    """Whether the word stands next to an "and"."""
    return any(t.small and t.text in question.language.and_words for t in phrase.beside(term))


def _makes_a_compound(others: list[Term], paired: list[Term], question: Question) -> bool:
    """Carbon is not carbon dioxide."""
    is_compound = any(term.text.endswith(question.language.compound_endings) for term in others)
    return is_compound and any("element" in term.tags for term in paired)


def _splits_a_compound(phrase: Phrase, shared: list[Term], question: Question) -> bool:
    """A hot dog is no dog, nor is Northern Ireland Ireland."""
    cuts = (pair for pair in pairwise(phrase.content) if (pair[0] in shared) != (pair[1] in shared))
    return any(question.language.compounds & {*product(a.stems, b.stems)} for a, b in cuts)


def _names_a_rival(extra: list[Term], paired: list[Term]) -> bool:
    """Whether the answer adds a second planet, country or number to the first."""
    kinds = KINDS & frozenset().union(*(term.tags for term in paired))
    units = {term.number.unit for term in paired if term.number}
    # 6 feet (1.83 m) says one thing twice, and the host can check the sum.
    rivals = [t for t in extra if t.number and (t.number.unit in {"", *units} or "" in units)]
    return bool(units and rivals) or any(term.tags & kinds for term in extra)


def _swap(key: Phrase, answer: Phrase, alignment: Alignment) -> tuple[bool, bool]:
    """Whether the one word left on each side is of one kind, and in one place: Lake/War Poets."""
    if len(alignment.missing) != 1 or len(alignment.extra) != 1:
        return False, False
    (wanted,), (typed,) = alignment.missing, alignment.extra
    both_titles = all(term.tags & {"title", "calling"} for term in (wanted, typed))
    in_place = key.content.index(wanted) == answer.content.index(typed) and not both_titles
    return bool((wanted.number and typed.number) or wanted.tags & typed.tags & _CONTRASTS), in_place


def _names_a_relative(missing: list[Term], extra: list[Term], key: Phrase, answer: Phrase) -> bool:
    """Zeus's son is not Zeus, though Mother Teresa is Teresa. A plural names a family."""
    last = key.content[-1], answer.content[-1]
    left_out = [term for term in missing if not term.capitalised or term in last]
    return any(
        "relative" in term.tags and not (term in last and term.text.endswith("s"))
        for term in (*left_out, *extra)
    )


def _changes_unit(alignment: Alignment) -> bool:
    """Whether one side has a known unit where the other has another word: 9 gallons, 9 yards."""
    for wanted, typed in alignment.pairs.items():
        if wanted.number and typed.number and bool(wanted.number.unit) != bool(typed.number.unit):
            unit = wanted.number.unit or typed.number.unit
            words = alignment.extra if wanted.number.unit else alignment.missing
            return bool(words) and words[0].text[0] != unit[0]  # not just a misspelt unit
    return False


def _is_a_plain_word_of_a_name(paired: list[Term], key: Phrase, question: Question) -> bool:
    """Ice is no ice cream, nor a "stella" a "stella marina". A retriever may be a golden one."""
    if paired[0].number or "team" in paired[0].tags:
        return False
    language = question.language
    zipf = min(frequency(language.code, term.text) for term in paired)
    if len(paired) > 1:
        return "work" in question.asks and zipf >= EVERYDAY  # "love you" is in many a title
    is_name = paired[0].tags & _PLACES or is_given_name(paired[0])
    is_title = "work" in question.asks and not is_name
    # A declined word's uses are spread over its forms.
    least = FAMILIAR - max(language.declines_names, is_title / 2)
    if (is_title or "species" in question.asks) and zipf >= least:
        return True
    # Where the last word names the thing, the first alone only describes it.
    describes = key.content[:-1] == paired and frequency(language.code, key.terms[-1].text) < zipf
    return language.fixed_word_order and describes and zipf >= _PLAIN


def _is_a_second_noun(first: Term, second: Term, question: Question) -> bool:
    """A rival, as in "saffron turmeric". A word for the answer's class would be a commoner one."""
    language = question.language
    may_go_on = "person" in question.asks or (
        first.tags & {"city", "region"} and "place" not in question.asks
    )
    if first.number or second.number or may_go_on or is_given_name(first) or second.tags & _LANDS:
        return False
    is_rare = RARE <= frequency(language.code, second.text) < FAMILIAR
    return is_rare and not second.text.endswith(language.adjective_endings)


def _drop_fillers(alignment: Alignment, question: Question) -> None:
    """Words such as "get" and "very" are for the host to see, and do not sway the guess."""
    for side, unsure in ((alignment.missing, PARTIAL), (alignment.extra, ADDS)):
        for term in [term for term in side if "filler" in term.tags and term.raw.islower()]:
            if not question.gives(term):
                side.remove(term)
                alignment.note(unsure)
        if alignment.missing:
            break  # then a filler stands in place of a word that counts


def _weigh_missing(
    missing: list[Term], paired: list[Term], key: Phrase, question: Question
) -> Finding:
    if all("qualifier" in t.tags or (len(t.raw) < 3 and t.raw.isalpha()) for t in paired):
        return DOUBTFUL  # "the Great" names nobody
    if len(split_alternatives(key.tokens, question)) > 1:
        return DOUBTFUL  # each alternative has a reading of its own
    if _makes_a_compound(missing, paired, question) or _makes_a_compound(paired, missing, question):
        return DOUBTFUL
    if _is_a_plain_word_of_a_name(paired, key, question):
        return DOUBTFUL
    if all("animal" in term.tags for term in paired) and not missing[0].raw.isupper():
        return DOUBTFUL  # there are many bears besides the polar bear
    items = {term.item for term in paired}
    is_list = key.joined or key.terms[-1].item > 1 or question.wants_several or question.wants_title
    if "where" in question.asks and len(items) == 1 and all(t.item not in items for t in missing):
        return PARTIAL  # Italy for "Milan, Italy"
    if any(term.item not in items for term in missing) and is_list:
        return DOUBTFUL
    if key.content[0] in missing and key.content[0].item not in items:
        return DOUBTFUL  # only the remark after the comma
    for term in missing:
        is_span = "time" in question.asks and paired[0].number
        if term.number and not is_span and (term is key.content[0] or not key.leading(term)):
            return DOUBTFUL  # Apollo 11 needs its number; the Olympics of 1948 may not
        describes = "epithet" in term.tags and term.raw.islower() and len(paired) > 1
        is_item = _is_listed(term, key, question) and not term.capitalised
        if is_item or (_changes_name(term, key, paired) and not describes):
            return DOUBTFUL
    if len(missing) > 2 * len(paired) + 1:
        return DOUBTFUL
    # The last of two names may be a surname, though nothing shows that this is a person.
    two_names = len(key.terms) == 2 and all(t.raw.istitle() and not t.tags for t in key.terms)
    return PARTIAL._replace(short_name=two_names and paired == key.terms[1:])


def _weigh_extra(
    extra: list[Term], pairs: dict[Term, Term], answer: Phrase, question: Question
) -> Finding:
    typed = [term for wanted, term in pairs.items() if not wanted.small]
    # A blue whale is a whale, but West Virginia is not Virginia.
    is_name = not all(term.raw.islower() and not term.number for term in pairs)
    items = {term.item for term in typed}
    apart = [term for term in extra if term.item not in items]
    code = question.language.code
    if apart:
        # "Oslo, Norway" places its answer. Anything else after a comma may be a second try.
        places = not answer.joined and any(
            term.tags & _LANDS or (len(term.raw) == 2 and term.raw.isupper()) for term in apart
        )
        bracketed = any("(" in token.gap for token in answer.tokens)
        is_placed = not answer.joined and typed and typed[-1].tags & _LANDS and 0 not in items
        explains = (places or bracketed) and 0 in items
        return ADDS if (explains or is_placed) and len(apart) <= 3 else DOUBTFUL
    if _makes_a_compound(extra, typed, question):
        return DOUBTFUL
    is_followed = len(typed) == 1 and answer.terms == typed + extra
    if is_followed and _is_a_second_noun(typed[0], extra[0], question):
        return DOUBTFUL
    if typed and is_name and adds_another_name(extra, typed, answer, code):
        return DOUBTFUL
    for term in extra:
        is_epithet = term.number.ordinal if term.number else answer.leading(term)
        if is_epithet and extra == [term] != answer.content[:1] and "person" in question.asks:
            return ADDS  # Napoleon I, Peter the Great
        counts = term.number and (term.number.ordinal or term.number.value < 100)
        describes = term.number and term.number.ordinal and term.raw.isalpha() and not is_name
        follows = answer.terms.index(term) > answer.terms.index(typed[0]) if typed else False
        if counts and (len(extra) == 1 or (is_name and follows)) and not describes:
            return DOUBTFUL  # Rocky II is not Rocky
        changes = (is_name or term.text == "minus") and _changes_name(term, answer, typed)
        is_item = _is_listed(term, answer, question) and len({t.item for t in pairs}) == 1
        if is_item or (changes and "quarter" not in term.tags):
            return DOUBTFUL
    return ADDS if len(extra) <= min(len(typed) + 1, _MOST_ADDED_WORDS) else DOUBTFUL


def weigh_leftovers(
    reading: Reading, answer: Phrase, alignment: Alignment, question: Question, *, is_amount: bool
) -> Finding:
    """Finish the finding for an answer that has some of the key, or the key and more."""
    key = reading.phrase
    if not question.wants_title and any(not t.small and not t.tags for t in alignment.pairs):
        _drop_fillers(alignment, question)
    paired = [term for term in key.content if term in alignment.pairs]
    # In "A or B?" every choice is in the question, so there the choices are not given away.
    is_choice = any(not term.stems.isdisjoint(question.offered) for term in key.content)

    given = {
        term
        for term in (*key.content, *alignment.extra)
        if question.gives(term) and not (is_choice and term.stems & question.offered)
    }

    # In "musicians of note" the calling is the answer, and no label for a name.
    is_name = any(term.capitalised for term in key.content[1:])
    telling = [
        term
        for term in key.content
        if term not in given
        and (not is_label(term, key) or ("calling" in term.tags and not is_name))
    ]
    telling = telling or [term for term in key.content if term not in given]
    if telling and not any(term in alignment.pairs for term in telling):
        return WRONG
    if is_choice and any(
        term.stems & question.offered and "generic" not in term.tags for term in alignment.extra
    ):
        return WRONG
    like_for_like, replaced = _swap(key, answer, alignment)
    if like_for_like:
        return CONTRADICTS
    if _names_a_rival([term for term in alignment.extra if term not in given], paired):
        return WRONG

    missing = [term for term in alignment.missing if not telling or term not in given]
    extra = [
        t
        for t in alignment.extra
        if t not in given or t.tags & _CHANGES_A_NAME or t.number or _is_listed(t, answer, question)
    ]
    left = {is_label(term, key) for term in alignment.missing}
    relabelled = True in left and any(is_label(term, answer) for term in extra)
    swapped = False in left and any(not is_label(term, answer) for term in alignment.extra)
    # "Eastern Catskill Mountains" and "Catskill Mountains watershed" only stop at other places.
    shifts = paired == key.content[1:] and alignment.extra == answer.content[-1:] and paired[1:]
    if shifts and not (key.terms[-1].item or answer.joined or is_amount or question.wants_title):
        return alignment.finding.capped(PARTIAL)
    if relabelled or swapped or (replaced and missing and extra):
        alignment.note(DOUBTFUL)  # one word in place of another: Lake Victoria, Victoria Falls
    elif replaced:
        alignment.note(PARTIAL)
    typed = [alignment.pairs[term] for term in paired]
    is_cut_title = "work" in question.asks and len(paired) == 1 and not paired[0].number
    is_name = question.language.fixed_word_order and all(t.capitalised for t in key.content)
    cut = [t for t in alignment.missing if "work" in question.asks or not is_label(t, key)]
    cut = [term for term in cut if term.stems.isdisjoint(question.subject)]
    if is_name and cut and not key.terms[-1].item:
        alignment.note(PARTIAL)  # a question may have a word of the name by chance
    for terms, phrase, shared, unsure in (
        (alignment.missing, key, paired, DOUBTFUL if is_cut_title else PARTIAL),
        (alignment.extra, answer, typed, ADDS),
    ):
        for term in terms:
            is_free = term in given or is_label(term, phrase)
            is_title = phrase is key and is_needless_title(term, key, question)
            if is_free and not (is_title or is_idle(term, phrase, shared, question)):
                alignment.note(unsure)
    is_compound = any(
        _splits_a_compound(*side, question) for side in ((key, paired), (answer, typed))
    )
    drops_saint = any(term.text in SAINTS for term in missing) and "person" not in question.asks
    if is_compound or drops_saint or _names_a_relative(missing, extra, key, answer):
        alignment.note(DOUBTFUL)
    alignment.note(SAME._replace(distance=len(alignment.missing) + len(alignment.extra)))

    missing = [term for term in missing if not is_label(term, key) and term.text not in SUFFIXES]
    extra = [term for term in extra if not is_label(term, answer)]
    if missing and extra:
        shares_most = len(paired) > max(len(missing), len(extra))
        clash = any(term.number or term.tags for term in missing)
        return DOUBTFUL if shares_most and not clash else WRONG
    is_fuller = not missing and "person" in question.asks and not is_given_name(typed[0])
    is_guess = alignment.finding.reason is Reason.SIMILAR and (is_name or len(paired) == 1)
    if is_guess and len(missing + extra) >= len(paired) + is_fuller:
        return DOUBTFUL  # one guess on top of another
    repeated = [t for t in alignment.extra if any(t.text == own.text for own in paired)]
    if reading.part is not Part.WHOLE and any(term.item for term in extra + repeated):
        return DOUBTFUL  # a remark that is not the key's: Paris, Texas
    if (
        is_amount
        and (missing or extra)
        and ((alignment.missing and extra) or _changes_unit(alignment))
    ):
        return DOUBTFUL
    if is_amount:
        missing = [term for term in missing if not _is_counted(term, key)]
    if is_amount and reading.part is Part.WHOLE and not question.asks & {"work", "year", "time"}:
        extra = [term for term in extra if not _is_counted(term, answer)]  # not "476 years ago"
    if missing:
        alignment.note(_weigh_missing(missing, paired, key, question))
    if extra:
        alignment.note(_weigh_extra(extra, alignment.pairs, answer, question))
    return alignment.finding
