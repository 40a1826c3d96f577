"""An answer, or one reading of a key, as a row of terms."""

import re
from dataclasses import dataclass
from itertools import takewhile

from decks.judging.languages.base import LABELS, Language, stems, tags
from decks.judging.numbers import Number, NumberReader, may_start_number
from decks.judging.tokens import Token, squash

_NOTHING: frozenset[str] = frozenset()
_ITEM_BREAK = re.compile(r"[,;(!?]| - ")
_NUMBER_SIGNS = ("no", "nr", "n")


@dataclass(slots=True, eq=False)
class Term:
    """A word, or a whole number with its unit."""

    text: str
    raw: str
    item: int = 0  # which part of a list it is in
    small: bool = False  # carries no meaning of its own, so it may be left out or added
    number: Number | None = None
    stems: frozenset[str] = _NOTHING
    tags: frozenset[str] = _NOTHING

    @property
    def capitalised(self) -> bool:
        return self.raw[0].isupper()


@dataclass(slots=True, eq=False)
class Phrase:
    tokens: list[Token]
    squashed: str
    terms: list[Term]
    content: list[Term]  # the terms that are not small
    negated: bool
    joined: bool  # has an "and"
    has_number: bool  # or digits that are no number, as in 14.07.1789

    def beside(self, term: Term) -> list[Term]:
        at = self.terms.index(term)
        return self.terms[max(0, at - 1) : at + 2]

    def leading(self, term: Term) -> list[str]:
        """The small words before a term, the nearest first."""
        before = reversed(self.terms[: self.terms.index(term)])
        return [other.text for other in takewhile(lambda other: other.small, before)]


def word_term(text: str, raw: str, language: Language, item: int, *, small: bool) -> Term:
    return Term(text, raw, item, small, None, stems(language, text), tags(language, text))


def _is_small(tokens: list[Token], at: int, language: Language) -> bool:
    text, raw, _ = tokens[at]
    if text not in language.small_words and text not in language.and_words:
        return False
    if at + 1 == len(tokens):
        return text in language.date_words  # "vitamin A", "Let It Be"
    if raw.isupper() and tokens[at + 1].is_digits and not tokens[at + 1].gap:
        return False  # A4
    is_letter = len(raw) == 1 and raw.isupper() and raw.isascii() and "'" not in tokens[at + 1].gap
    is_initial = tokens[at + 1].gap[:1] in (".", "-") or (at > 0 and tokens[0].raw.istitle())
    return not (is_letter and is_initial)


def _expand(long_form: str, first: Token, language: Language, item: int) -> list[Term]:
    terms = []
    for word in long_form.split():
        text = word.removeprefix("?")
        if text.isdigit():
            terms.append(Term(text, text, item, number=Number(int(text), ordinal=True)))
            continue
        raw = text.title() if first.raw[0].isupper() else text
        terms.append(word_term(text, raw, language, item, small=word != text))
    return terms


def read_phrase(tokens: list[Token], language: Language) -> Phrase:
    texts = tuple([token.text for token in tokens])
    reader = NumberReader(tokens, texts, language)
    terms: list[Term] = []
    at = item = 0
    joined = False
    while at < len(tokens):
        text, raw, gap = token = tokens[at]
        if terms and gap != " " and _ITEM_BREAK.search(gap):
            item += 1
        long_form, length = language.short_forms.match(texts, at)
        # A label is cut short only before a name: "jeż" is no "jez." for a lake.
        if long_form and (at + length < len(texts) or not tags(language, long_form) & LABELS):
            terms += _expand(long_form, token, language, item)
            at += length
            continue
        if may_start_number(text, language) and (number := reader.read(at)):
            terms.append(Term(" ".join(texts[at : reader.at]), raw, item, number=number))
            at = reader.at
            continue
        if text in _NUMBER_SIGNS and any(t.is_digits and t.gap for t in tokens[at + 1 : at + 2]):
            at += 1
            continue
        term = word_term(text, raw, language, item, small=_is_small(tokens, at, language))
        if term.small and terms and text in language.and_words:
            item += 1
            joined = True
        terms.append(term)
        at += 1
    content = [term for term in terms if not term.small]
    if not content:
        for term in terms:
            term.small = False
    negated = not language.negations.isdisjoint([term.text for term in terms])
    has_number = bool([term for term in terms if term.number or term.text[0].isdigit()])
    return Phrase(tokens, squash(tokens), terms, content or terms, negated, joined, has_number)
