"""Pairs the terms of a typed answer with those of a key, in any order."""

from dataclasses import dataclass, field
from itertools import product

from decks.judging.amounts import compare_numbers
from decks.judging.findings import SAME, SIMILAR, Finding, Grade
from decks.judging.languages.base import KINDS
from decks.judging.languages.common import GIVEN_NAMES, NAMES, OTHER_FORMS
from decks.judging.numbers import roman_value
from decks.judging.phrases import Phrase, Term
from decks.judging.questions import Question
from decks.judging.spelling import Likeness, likeness
from decks.judging.verdicts import Reason

FINDINGS = {
    Likeness.FORM: Finding(Grade.RIGHT, Reason.EQUIVALENT, 0.5),
    Likeness.TYPO: Finding(Grade.RIGHT, Reason.TYPO, 1, misspelt=True),
    Likeness.PROBABLE: Finding(Grade.PROBABLE, Reason.SIMILAR, 2, misspelt=True),
    Likeness.ANOTHER: Finding(Grade.DOUBTFUL, Reason.UNSURE, 3, misspelt=True),
    Likeness.FAINT: Finding(Grade.DOUBTFUL, Reason.UNSURE, 3, misspelt=True),
}
_MOST_LOOSE_PAIRS = 400  # past this the two texts have too little in common to be worth the time


@dataclass(slots=True)
class Alignment:
    missing: list[Term]  # the key's terms that were not typed
    extra: list[Term]  # typed terms that the key lacks
    pairs: dict[Term, Term] = field(default_factory=dict)  # the key's term to the typed one
    finding: Finding = SAME  # the worst of the pairs, and all that they forgave

    def pair(self, wanted: list[Term], typed: list[Term], found: Finding | None = None) -> None:
        for term in wanted:
            self.missing.remove(term)
            self.pairs[term] = typed[0]
        for term in typed:
            self.extra.remove(term)
        if found:
            self.note(found)

    def note(self, found: Finding) -> Finding:
        so_far = self.finding
        is_plain = so_far.reason is Reason.EQUIVALENT
        worse = found.grade < so_far.grade or (found.grade == so_far.grade and is_plain)
        self.finding = Finding(
            min(found.grade, so_far.grade),
            found.reason if worse else so_far.reason,
            found.distance + so_far.distance,
            found.misspelt or so_far.misspelt,
            found.short_name or so_far.short_name,
            max(found.years_off, so_far.years_off),
            max(found.percent_off, so_far.percent_off),
        )
        return self.finding


def _term_likeness(wanted: Term, typed: Term, question: Question) -> Likeness:
    if wanted.number or typed.number:
        # MIX and C are numerals only where the other side has that number.
        word, number = (typed, wanted.number) if wanted.number else (wanted, typed.number)
        if word.number or not number:
            return Likeness.DIFFERENT
        if roman_value(word.text) == number.value:
            return Likeness.FORM
        prefixes = question.language.number_prefixes.items()
        counts = any(n == number.value and word.text[:-2].startswith(p) for p, n in prefixes)
        return Likeness.PROBABLE if counts else Likeness.DIFFERENT
    if {wanted.text, typed.text} <= question.words and wanted.stems.isdisjoint(typed.stems):
        return Likeness.DIFFERENT  # the question tells them apart: "Emigration or immigration?"
    return likeness(wanted.text, typed.text, (wanted.raw, typed.raw), question.language)


def _pair_identical(alignment: Alignment) -> None:
    typed_texts = {term.text for term in alignment.extra}
    shared = [term for term in alignment.missing if term.text in typed_texts]
    for wanted in sorted(shared, key=lambda term: term.small):
        if same := [typed for typed in alignment.extra if typed.text == wanted.text]:
            alignment.pair([wanted], [min(same, key=lambda term: term.small)])


def _pair_compounds(alignment: Alignment) -> None:
    """One word on one side may be two or three on the other: "ice cream", "J. K."."""
    sides = alignment.missing, alignment.extra
    for parts, wholes in (sides, sides[::-1]):
        heads = tuple([term.text[:2] for term in parts[:-1]])
        if not (heads and [s for term in wholes for s in term.stems if s.startswith(heads)]):
            continue
        for size in (3, 2):
            at = 0
            while wholes and at + size <= len(parts):
                run = parts[at : at + size]
                joined = "".join([term.text for term in run])
                whole = next((t for t in wholes if joined in t.stems), None)
                if whole is None:
                    at += 1
                elif parts is alignment.missing:
                    alignment.pair(run, [whole])
                else:
                    alignment.pair([whole], run)


def _pair_numbers(alignment: Alignment, question: Question, *, margin: bool) -> None:
    for is_loose in (False, True) if margin else (False,):
        for wanted in [term for term in alignment.missing if term.number]:
            for typed in alignment.extra:
                one, other = wanted.number, typed.number
                found = one and other and compare_numbers(one, other, question, margin=is_loose)
                if found and found.grade:
                    alignment.pair([wanted], [typed], found)
                    break


def _pair_alike(alignment: Alignment, question: Question) -> None:
    if len(alignment.missing) * len(alignment.extra) > _MOST_LOOSE_PAIRS:
        return
    # Before another word, "może" is a maybe and no misspelt "morze".
    talk = question.language.lead_ins if alignment.extra[1:] else ()
    extra = [typed for typed in alignment.extra if not (typed.small or (typed.text,) in talk)]
    pairs = product([wanted for wanted in alignment.missing if not wanted.small], extra)
    candidates = [(alike, *pair) for pair in pairs if (alike := _term_likeness(*pair, question))]
    guesses = 0
    for alike, wanted, typed in sorted(candidates, key=lambda candidate: -candidate[0]):
        if wanted in alignment.missing and typed in alignment.extra:
            least = Likeness.FAINT if "person" in question.asks else Likeness.ANOTHER
            if least <= alike < Likeness.PROBABLE and any(t.capitalised for t in alignment.pairs):
                alike = Likeness.PROBABLE  # the rest of the name vouches for "Jane Austin"
            guesses += alike < Likeness.TYPO and wanted.text not in GIVEN_NAMES
            alignment.pair([wanted], [typed], FINDINGS[alike if guesses < 2 else Likeness.FAINT])


def _pair_short_form(alignment: Alignment, code: str) -> None:
    """The one word left over may be cut short or put familiarly: Man United, S. Marco, Liz II."""
    wanted, typed = alignment.missing[0], alignment.extra[-1]
    if wanted.number or typed.number:
        return
    is_styled = any(term.number or "epithet" in term.tags for term in alignment.pairs)
    if is_styled and typed.text in OTHER_FORMS.get(wanted.text, ()):
        is_usual = code != "en" or {wanted.text, typed.text} <= NAMES.english_forms  # not Karl I
        alignment.pair([wanted], [typed], FINDINGS[Likeness.FORM] if is_usual else SIMILAR)
    elif wanted.text.startswith(typed.text):
        is_word = GIVEN_NAMES & {wanted.text, typed.text} or typed.tags & KINDS - wanted.tags
        if len(typed.text) == 1 and wanted.tags & {"title", "qualifier"}:
            alignment.pair([wanted], [typed], FINDINGS[Likeness.FORM])
        elif 3 <= len(typed.text) <= len(wanted.text) - 3 and not is_word:
            alignment.pair([wanted], [typed], FINDINGS[Likeness.PROBABLE])


def align(key: Phrase, answer: Phrase, question: Question, *, margin: bool) -> Alignment:
    """Pair what can be paired, best matches first. Small words left over are dropped."""
    alignment = Alignment(list(key.terms), list(answer.terms))
    _pair_identical(alignment)
    if alignment.missing and alignment.extra:
        _pair_compounds(alignment)
        if key.has_number and answer.has_number:
            _pair_numbers(alignment, question, margin=margin)
        _pair_alike(alignment, question)
    alignment.missing = [term for term in alignment.missing if not term.small]
    alignment.extra = [term for term in alignment.extra if not term.small]
    only_titles = all("title" in term.tags for term in alignment.extra[:-1])
    is_familiar = len(key.content) > 1 or key.content[0].tags & {"day", "month"}
    if len(alignment.missing) == 1 and is_familiar and alignment.extra and only_titles:
        _pair_short_form(alignment, question.language.code)
    return alignment
