"""Compares a typed answer with one reading of a key."""

from itertools import product

from decks.judging.alignment import FINDINGS, align
from decks.judging.amounts import compare_loosely
from decks.judging.dates import compare_dates, read_dates
from decks.judging.findings import ADDS, CONTRADICTS, DOUBTFUL, SIMILAR, WRONG, Finding, Grade
from decks.judging.keys import Part, Reading
from decks.judging.leftovers import weigh_leftovers
from decks.judging.order import weigh_forms, weigh_order, weigh_prepositions, weigh_small_words
from decks.judging.people import compare_names, names_of_person
from decks.judging.phrases import Phrase
from decks.judging.questions import Question
from decks.judging.spelling import Likeness, likeness, skeletons
from decks.judging.synonyms import reworded
from decks.judging.times import compare_times, read_time
from decks.judging.verdicts import Reason

_SENTENCE_WORDS = 10  # room for an answer that is put as a whole sentence
_LONG_ENOUGH = 7  # for a synonym to be known though it is misspelt


def _word_for_word(key: Phrase, answer: Phrase, question: Question) -> Finding | None:
    """The key as written, but for typos. This finds one in a number word or a month, too."""
    if key.squashed == answer.squashed:
        return Finding(Grade.RIGHT, Reason.EXACT, -1)
    if len(key.tokens) != len(answer.tokens):
        return None
    typos = 0
    for wanted, typed in zip(key.tokens, answer.tokens, strict=True):
        if wanted.text != typed.text:
            raws = wanted.raw, typed.raw
            alike = likeness(wanted.text, typed.text, raws, question.language)
            if alike is Likeness.TYPO and {wanted.text, typed.text} <= question.words:
                return None
            is_case = (
                alike is Likeness.FORM and question.language.declines_names and not key.negated
            )
            if alike is not Likeness.TYPO and not is_case:
                return None
            typos += alike is Likeness.TYPO
    return FINDINGS[Likeness.TYPO]._replace(distance=typos) if typos else None


def _run_together(key: Phrase, answer: Phrase, question: Question) -> Finding:
    """A typo and a difference in spacing at once, or one side's initials for the other's words."""
    short, long = sorted((key, answer), key=lambda p: (len(p.content), len(p.squashed)))
    texts = key.squashed, answer.squashed
    if len(short.content) > 1 and key.content[-1].capitalised and not key.has_number:
        is_new = all(a.stems.isdisjoint(b.stems) for a in key.content for b in answer.content)
        heard = is_new and abs(len(texts[0]) - len(texts[1])) < 5 and skeletons(texts[0])
        if heard and any(len(way) > 3 for way in heard & skeletons(texts[1])):
            return FINDINGS[Likeness.PROBABLE]  # a whole name by ear: "dżony dep"
    is_pair = short.joined and long.joined and len(short.terms) == 3  # R&B
    if (len(short.content) != 1 and not is_pair) or len(long.content) < 2:
        return WRONG
    from_first = long.terms[long.terms.index(long.content[0]) :]
    initials = ["".join([term.text[0] for term in terms]) for terms in (long.content, from_first)]
    parts = (initials[0], [term.text for term in long.content]) if long.joined else ()
    initials += [link.join(each) for each in parts for link in question.language.and_words]  # DnD
    if len(word := short.squashed if is_pair else short.content[0].text) > 2 and word in initials:
        return SIMILAR._replace(distance=2, short_name=True)
    is_near = abs(len(texts[0]) - len(texts[1])) < 2 and not is_pair
    if not is_near or min(len(term.text) for term in long.content) < 2:
        return WRONG
    alike = likeness(*texts, texts, question.language)
    return FINDINGS.get(Likeness.PROBABLE if alike is Likeness.ANOTHER else alike, WRONG)


def _is_amount(key: Phrase, question: Question) -> bool:
    """Whether the key's number is the answer, so that a margin applies to it."""
    for term in key.content:
        if term.number:
            rest = key.content[key.content.index(term) + 1 :]
            titled = any(t.capitalised and not t.number and not question.gives(t) for t in rest)
            return not titled or "count" in question.asks
        if "bound" not in term.tags and (term.capitalised or "generic" not in term.tags):
            return False
    return False


def _term_by_term(reading: Reading, answer: Phrase, question: Question) -> Finding:
    key = reading.phrase
    is_amount = key.has_number and _is_amount(key, question)
    alignment = align(key, answer, question, margin=is_amount)
    if all(term.small for term in alignment.pairs):
        return WRONG
    for weigh in (weigh_order, weigh_prepositions, weigh_small_words, weigh_forms):
        if found := weigh(key, answer, alignment, question):
            alignment.note(found)
    if not alignment.missing and not alignment.extra:
        return alignment.finding
    names = names_of_person(key, question)
    if names and (found := compare_names(names, key, answer, alignment, question)):
        return found
    return weigh_leftovers(reading, answer, alignment, question, is_amount=is_amount)


def _weigh_aside(found: Finding, reading: Reading) -> Finding:
    """A bracket may hold another name for the answer, or only a remark about it."""
    aside = reading.phrase.content
    first = reading.whole.content[0]
    if aside[0].number and first.number and aside[0].number.unit and first.number.unit:
        return found  # the same amount in other units
    is_name = all(term.capitalised for term in aside) and (len(aside) > 1 or aside[0].raw.isupper())
    if is_name and first.capitalised and not aside[-1].tags:
        return found.capped(SIMILAR)
    return found.capped(DOUBTFUL)


def _compare(reading: Reading, answer: Phrase, question: Question) -> list[Finding]:
    key = reading.phrase
    sizes = len(key.content), len(answer.content)
    is_far = max(sizes) > 3 * min(sizes) + _SENTENCE_WORDS and key.squashed != answer.squashed
    if is_far or not key.terms:
        return []
    if found := _word_for_word(key, answer, question):
        return [found]
    if key.negated != answer.negated and not (answer.negated and reading.whole.negated):
        return []
    if read_time(key, question) or (key.has_number and read_time(answer, question)):
        time, said = (read_time(phrase, question, expected=True) for phrase in (key, answer))
        if time and said and key.content[0].stems.isdisjoint(answer.content[0].stems):
            return [compare_times(time, said)]
    wanted, typed = read_dates(key, question), read_dates(answer, question)
    if wanted or typed:
        wanted = wanted or read_dates(key, question, expected=True)
        typed = typed or read_dates(answer, question, expected=True)
        if wanted and typed:
            return [f for a, b in product(wanted, typed) for f in compare_dates(a, b, question)]
    if sizes == (1, 1) and (exact := key.content[0].number) and (loose := answer.content[0].number):
        return [_term_by_term(reading, answer, question), compare_loosely(exact, loose, question)]
    return [_term_by_term(reading, answer, question), _run_together(key, answer, question)]


def compare(reading: Reading, answer: Phrase, question: Question) -> list[Finding]:
    """Every way in which the answer may be this reading; nothing if it is simply wrong."""
    findings = [f for f in _compare(reading, answer, question) if f.grade or f is CONTRADICTS]
    if not findings or reading.part is Part.WHOLE:
        return findings
    if reading.part is Part.ASIDE:
        findings = [_weigh_aside(f, reading) for f in findings if f.grade is Grade.RIGHT]
    return [
        found._replace(
            distance=max(found.distance, 0) + 0.25,
            reason=Reason.EQUIVALENT if found.reason is Reason.EXACT else found.reason,
        ).capped(Finding(reading.at_best, Reason.PARTIAL))
        for found in findings
        if found.grade
    ]


def compare_synonyms(reading: Reading, answer: Phrase, question: Question) -> list[Finding]:
    """The answer as another name for the key. Only the host can know that any name will do."""
    key = reading.phrase
    if reading.part is Part.ASIDE or not key.terms or key.negated != answer.negated:
        return []
    findings = []
    for phrase in reworded(key, answer, question.language):
        found = _term_by_term(Reading(phrase, reading.part, reading.whole), answer, question)
        is_near = found.grade is Grade.PROBABLE and found.reason is Reason.SIMILAR
        is_near = is_near and len(answer.squashed) >= _LONG_ENOUGH
        if found.grade is Grade.RIGHT or is_near or found[:2] == ADDS[:2]:
            grade = Grade.DOUBTFUL if "wording" in question.asks else Grade.PROBABLE
            grade = min(grade, reading.at_best)
            distance = found.distance + 2
            findings.append(found._replace(grade=grade, reason=Reason.SIMILAR, distance=distance))
    return findings
