"""Rewrites a key with another name for the same thing, from the language's list of synonyms."""

from collections.abc import Iterator
from dataclasses import replace

from decks.judging.languages.base import Language, stems
from decks.judging.languages.frequencies import FAMILIAR, frequency
from decks.judging.phrases import Phrase, Term, read_phrase
from decks.judging.tokens import tokenise

_MOST_WORDS = 4


def _begins_with(terms: list[Term], name: tuple[str, ...], language: Language) -> bool:
    same = (t.stems & stems(language, w) or t.text == w for w, t in zip(name, terms, strict=False))
    return len(name) <= len(terms) and all(same)


def _with_name(key: Phrase, old: list[Term], name: str, language: Language) -> Phrase:
    new = read_phrase(tokenise(name.title() if old[0].capitalised else name, language), language)
    terms = key.terms[: key.terms.index(old[0])] + new.terms
    terms += key.terms[key.terms.index(old[-1]) + 1 :]
    content = [term for term in terms if not term.small]
    has_number = key.has_number or new.has_number
    return replace(key, terms=terms, content=content, has_number=has_number)


def reworded(key: Phrase, answer: Phrase, language: Language) -> Iterator[Phrase]:
    """The key with one name swapped for another, where that may bring it nearer to the answer."""
    if len(key.content) > _MOST_WORDS or key.terms[-1].item > key.joined:
        return
    index = language.synonyms_by_stem
    is_name = len(key.content) > 1 and key.content[-1].capitalised
    for at, term in enumerate(key.content):
        entries = {entry for stem in term.stems or {term.text} for entry in index.get(stem, ())}
        if entries and is_name and not term.tags and frequency(language.code, term.text) > FAMILIAR:
            entries = {entry for entry in entries if len(entry[0]) > 1}  # no Tears in Paradise
        if not entries:
            continue
        typed = {token.text[:2] for token in answer.tokens} | {t.text[:2] for t in answer.content}
        for name, others in sorted(entries):
            if _begins_with(key.content[at:], name, language):
                for other in others:
                    if any(typed & {w[:2], w[0]} for w in {*other.split()} - {*name} or [other]):
                        yield _with_name(key, key.content[at : at + len(name)], other, language)
