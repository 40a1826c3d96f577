"""Weighs the words that an answer leaves out of the key, and the words that it adds."""

from itertools import pairwise, product

from decks.judging.alignment import Alignment
from decks.judging.findings import ADDS, CONTRADICTS, DOUBTFUL, PARTIAL, SAME, WRONG, Finding
from decks.judging.keys import Part, Reading, split_alternatives
from decks.judging.labels import is_idle, is_label, is_needless_title
from decks.judging.languages.base import KINDS
from decks.judging.languages.common import SAINTS
from decks.judging.languages.frequencies import EVERYDAY, FAMILIAR, frequency
from decks.judging.people import SUFFIXES, adds_a_rival, is_given_name
from decks.judging.phrases import Phrase, Term
from decks.judging.questions import Question
from decks.judging.verdicts import Reason

_LANDS = frozenset(("country", "region"))
_CHANGES_A_NAME = frozenset(("qualifier", "colour"))
_CONTRASTS = KINDS | _CHANGES_A_NAME
_MOST_ADDED_WORDS = 3
_MOST_COUNTED_WORDS = 3
_PLAIN = (FAMILIAR + 2 * EVERYDAY) / 3  # a word too common to name anything alone


def _is_counted(term: Term, phrase: Phrase) -> bool:
    """A word that says what the phrase's one number counts: 206 "bones"."""
    numbers = [other for other in phrase.content if other.number]
    if len(numbers) != 1 or len(term.text) < 3 or term.tags & {"qualifier", "bound"}:
        return False
    after = phrase.content.index(term) - phrase.content.index(numbers[0])
    return 0 < after <= _MOST_COUNTED_WORDS and term.item == numbers[0].item


def _touching(terms: list[Term], shared: list[Term], phrase: Phrase) -> list[tuple[Term, Term]]:
    """Each left-over word and a shared one that stand side by side, in their order."""
    pairs = pairwise(phrase.content) if terms else ()
    return [(a, b) for a, b in pairs if (a in terms or b in terms) and (a in shared or b in shared)]


def _is_compound(first: Term, second: Term, question: Question) -> bool:
    """Whether two words name what neither does alone: hot dog, carbon dioxide."""
    language = question.language
    ways = (first, second), (second, first)
    ends = language.compound_endings
    is_salt = any("element" in one.tags and other.text.endswith(ends) for one, other in ways)
    return is_salt or not language.compounds.isdisjoint(product(first.stems, second.stems))


def _changes_name(term: Term, shared: list[Term], phrase: Phrase) -> bool:
    """Whether the word makes another thing of its neighbour: "North" Korea, "blue" whale."""
    is_sign = not term.number and not term.text.isalpha()
    return bool((is_sign or term.tags & _CHANGES_A_NAME) and _touching([term], shared, phrase))


def _is_listed(term: Term, phrase: Phrase, question: Question) -> bool:
    """Whether the word stands next to an "and"."""
    return any(t.small and t.text in question.language.and_words for t in phrase.beside(term))


def _names_a_rival(extra: list[Term], paired: list[Term]) -> bool:
    """Whether the answer adds a second planet, country or number to the first."""
    kinds = KINDS & frozenset().union(*(term.tags for term in paired))
    units = {term.number.unit for term in paired if term.number}
    # 6 feet (1.83 m) says one thing twice, and the host can check the sum.
    rivals = [t for t in extra if t.number and (t.number.unit in {"", *units} or "" in units)]
    return bool(units and rivals) or any(term.tags & kinds for term in extra)


def _is_a_plain_word_of_a_name(paired: list[Term], key: Phrase, question: Question) -> bool:
    """Ice is no ice cream, nor a "stella" a "stella marina". A retriever may be a golden one."""
    language, is_title = question.language, "work" in question.asks
    zipf = min(frequency(language.code, term.text) for term in paired)
    if len(paired) > 1 or paired[0].number or "team" in paired[0].tags:
        return is_title and zipf >= EVERYDAY  # "love you" is in many a title
    # A declined word's uses are spread over its forms.
    least = FAMILIAR - max(language.declines_names, is_title / 2)
    if ((is_title or "species" in question.asks) and zipf >= least) or "animal" in paired[0].tags:
        return True
    # Where the last word names the thing, the first alone only describes it.
    describes = key.content[:-1] == paired and frequency(language.code, key.terms[-1].text) < zipf
    return language.fixed_word_order and describes and zipf >= _PLAIN


def _drop_fillers(alignment: Alignment, question: Question) -> None:
    """Words such as "get" and "very" are for the host to see, and do not sway the guess."""
    for side, unsure in ((alignment.missing, PARTIAL), (alignment.extra, ADDS)):
        for term in [t for t in side if "filler" in t.tags]:
            if not question.gives(term):
                side.remove(term)
                alignment.note(unsure)
        if alignment.missing:
            break  # then a filler stands in place of a word that counts


def _may_do(missing: list[Term], paired: list[Term], key: Phrase, question: Question) -> bool:
    """The guess for an answer that is a part of the key."""
    is_bare = all("qualifier" in t.tags or (len(t.raw) < 3 and t.raw.isalpha()) for t in paired)
    is_bare = is_bare or _is_a_plain_word_of_a_name(paired, key, question)
    # "The Great" names nobody, and each alternative has a reading of its own.
    if is_bare or split_alternatives(key.tokens, question)[1:] or missing[2 * len(paired) + 1 :]:
        return False
    items = {term.item for term in paired}
    lost = {term.item for term in missing}
    if "where" in question.asks and len(items) == 1 and lost.isdisjoint(items):
        return True  # Italy for "Milan, Italy"
    is_list = key.joined or key.terms[-1].item > 1 or question.wants_several or question.wants_title
    if lost - items and (is_list or key.content[0].item not in items):
        return False
    is_span = "time" in question.asks and paired[0].number
    for term in missing:
        if term.number and not is_span and (term is key.content[0] or not key.leading(term)):
            return False  # Apollo 11 needs its number; the Olympics of 1948 may not
        describes = "epithet" in term.tags and term.raw.islower() and len(paired) > 1
        is_item = _is_listed(term, key, question) and not term.capitalised
        if is_item or (_changes_name(term, paired, key) and not describes):
            return False
    return True


def _may_only_explain(
    extra: list[Term], pairs: dict[Term, Term], answer: Phrase, question: Question
) -> bool:
    """The guess for an answer that is the key and more."""
    typed = [term for wanted, term in pairs.items() if not wanted.small]
    items = {term.item for term in typed}
    if apart := [term for term in extra if term.item not in items]:
        # "Oslo, Norway" places its answer. Anything else after a comma may be a second try.
        last = answer.content[-1]
        is_land = bool(last.tags & _LANDS) or (last.raw.isupper() and len(last.raw) == 2)
        bracketed = 0 in items and any("(" in token.gap for token in answer.tokens)
        return len(apart) <= _MOST_ADDED_WORDS and (bracketed or (is_land and not answer.joined))
    if adds_a_rival(extra, typed, answer, question):
        return False
    # A blue whale is a whale, but West Virginia is not Virginia.
    is_name = not all(term.raw.islower() and not term.number for term in pairs)
    for term in extra:
        is_epithet = term.number.ordinal if term.number else answer.leading(term)
        if is_epithet and extra == [term] != answer.content[:1] and "person" in question.asks:
            return True  # Napoleon I, Peter the Great
        follows = answer.terms.index(term) > answer.terms.index(typed[0])
        if term.number and term.number.value < 100 and is_name and (follows or len(extra) == 1):
            return False  # Rocky II is not Rocky
        changes = (is_name or term.text == "minus") and _changes_name(term, typed, answer)
        is_item = _is_listed(term, answer, question) and len({t.item for t in pairs}) == 1
        if is_item or (changes and "quarter" not in term.tags):
            return False
    return len(extra) <= min(len(typed) + 1, _MOST_ADDED_WORDS)


def _note_doubts(
    key: Phrase, answer: Phrase, alignment: Alignment, given: set[Term], question: Question
) -> None:
    """Labels and the question's words are left over freely only where that is surely harmless."""
    paired = [term for term in key.content if term in alignment.pairs]
    is_cut_title = "work" in question.asks and len(paired) == 1 and not paired[0].number
    # A question may have a word of a name by chance.
    is_name = question.language.fixed_word_order and all(t.capitalised for t in key.content)
    for terms, phrase, shared, unsure in (
        (alignment.missing, key, paired, DOUBTFUL if is_cut_title else PARTIAL),
        (alignment.extra, answer, [alignment.pairs[term] for term in paired], ADDS),
    ):
        beside = _touching([t for t in terms if t not in given or phrase is key], shared, phrase)
        if any(_is_compound(*pair, question) for pair in beside):
            alignment.note(DOUBTFUL)
        for term in terms:
            is_lost, is_free = phrase is key, is_label(term, phrase)
            # Zeus's son is not Zeus, though Mother Teresa is Teresa. A plural names a family.
            is_kin = "relative" in term.tags and not term.text.endswith("s") and term not in given
            is_saint = is_lost and term.text in SAINTS and "person" not in question.asks
            if is_saint or (is_kin and not (is_lost and is_free and term.capitalised)):
                alignment.note(DOUBTFUL)
            if is_lost and is_needless_title(term, key, question):
                continue
            is_own = is_lost and is_name and (not is_free or "work" in question.asks)
            is_own = is_own and not (key.terms[-1].item or term.stems & question.subject)
            is_free = is_free or term in given
            if is_own or (is_free and not is_idle(term, phrase, shared, question)):
                alignment.note(unsure)


def weigh_leftovers(
    reading: Reading, answer: Phrase, alignment: Alignment, question: Question, *, is_amount: bool
) -> Finding:
    """Finish the finding for an answer that has some of the key, or the key and more."""
    key, pairs = reading.phrase, alignment.pairs
    if not question.wants_title and not all(t.capitalised or t.small for t in pairs):
        _drop_fillers(alignment, question)
    paired = [term for term in key.content if term in pairs]
    # In "A or B?" every choice is in the question, so there the choices are not given away.
    offered = question.offered if any(t.stems & question.offered for t in key.content) else set()
    words = *key.content, *alignment.extra
    given = {term for term in words if question.gives(term) and term.stems.isdisjoint(offered)}
    own = [term for term in key.content if term not in given]
    # In "musicians of note" the calling is the answer, and no label for a name.
    is_name = any(term.capitalised for term in key.content[1:])
    telling = [t for t in own if not is_label(t, key) or ("calling" in t.tags and not is_name)]
    is_other = any(t.stems & offered and "generic" not in t.tags for t in alignment.extra)
    if is_other or (own and pairs.keys().isdisjoint(telling or own)):
        return WRONG
    missing = [term for term in alignment.missing if not own or term not in given]
    extra = [t for t in alignment.extra if t not in given or t.number or t.tags & _CHANGES_A_NAME]
    extra += [t for t in alignment.extra if t not in extra and _is_listed(t, answer, question)]
    is_swap = len(alignment.missing + alignment.extra) == 2
    for wanted, typed in product(alignment.missing, alignment.extra):
        if is_swap and ((wanted.number and typed.number) or wanted.tags & typed.tags & _CONTRASTS):
            return CONTRADICTS
        # One word in place of another: Lake Victoria and Victoria Falls, Lake Poets and War Poets.
        labels = is_label(wanted, key), is_label(typed, answer)
        is_there = is_swap and key.content.index(wanted) == answer.content.index(typed)
        is_new = typed in extra and (all(labels) or (is_there and wanted in missing))
        if alignment.finding.grade > DOUBTFUL.grade and (is_new or is_there or not any(labels)):
            alignment.note(DOUBTFUL if is_new or not any(labels) else PARTIAL)
    repeated = [t for t in alignment.extra if any(t.text == term.text for term in paired)]
    if _names_a_rival([t for t in alignment.extra if t not in given.union(repeated)], paired):
        return WRONG
    missing = [term for term in missing if not is_label(term, key) and term.text not in SUFFIXES]
    extra = [term for term in extra if not is_label(term, answer)]
    if missing and extra:
        shares_most = len(paired) > max(len(missing), len(extra))
        return DOUBTFUL if shares_most and not any(t.number or t.tags for t in missing) else WRONG

    _note_doubts(key, answer, alignment, given, question)
    alignment.note(SAME._replace(distance=len(alignment.missing) + len(alignment.extra)))
    is_fuller = not missing and "person" in question.asks and not is_given_name(pairs[paired[0]])
    is_guess = alignment.finding.reason is Reason.SIMILAR and (is_name or len(paired) == 1)
    if is_guess and len(missing + extra) >= len(paired) + is_fuller:
        return DOUBTFUL  # one guess on top of another
    if reading.part is not Part.WHOLE and any(term.item for term in extra + repeated):
        return DOUBTFUL  # a remark that is not the key's: Paris, Texas
    if is_amount:
        numbers = [(a.number, b.number) for a, b in pairs.items() if a.number and b.number]
        counted = extra or [term for term in alignment.extra if not answer.leading(term)]
        if any(a.unit != b.unit and (counted if a.unit else missing) for a, b in numbers):
            return DOUBTFUL  # another word in place of a unit: 9 gallons, 9 yards
        missing = [term for term in missing if not _is_counted(term, key)]
        if reading.part is Part.WHOLE and not question.asks & {"work", "year", "time"}:
            extra = [term for term in extra if not _is_counted(term, answer)]  # not "476 years ago"
    if missing:
        # The last of two names may be a surname, though nothing shows that this is a person.
        is_pair = len(key.terms) == 2 and all(t.raw.istitle() and not t.tags for t in key.terms)
        part = PARTIAL._replace(short_name=is_pair and paired == key.terms[1:])
        alignment.note(part if _may_do(missing, paired, key, question) else DOUBTFUL)
    if extra:
        alignment.note(ADDS if _may_only_explain(extra, pairs, answer, question) else DOUBTFUL)
    return alignment.finding
