"""Where the way of writing is the answer: symbols, accents, case and the form of a number."""

import re

from decks.judging.findings import DOUBTFUL, SAME, SIMILAR, Finding
from decks.judging.languages.frequencies import COMMON, frequency
from decks.judging.numbers import roman_value, unit_at
from decks.judging.phrases import Phrase, Term
from decks.judging.questions import Question

_ALGEBRA = re.compile(r"\d[a-z]|\b[a-zπ]{1,2}\d")
_SIGNS = re.compile(r"[*!@~|\\_^]")


def _notation(term: Term) -> str:
    if not term.number:
        return term.text
    if term.number.divisor:
        return "fraction"
    if term.text[0].isdigit() or term.text.startswith("minus"):
        return "digits"
    return "roman" if roman_value(term.text) else "words"


def _is_spaced_otherwise(key: Phrase, answer: Phrase, question: Question) -> bool:
    """Whether spaces or signs may make another thing of the key's letters."""
    if key.has_number:
        written = ["".join([t.gap + t.raw for t in phrase.tokens]) for phrase in (key, answer)]
        is_formula = len(key.terms) > 1 or key.squashed == answer.squashed
        is_formula = is_formula and all(len(token.text) < 3 for token in key.tokens)
        is_algebra = _ALGEBRA.search(written[0]) and sorted(key.squashed) == sorted(answer.squashed)
        marks = r"[-+/^]|\d$" if is_algebra else "[+/^]"
        return is_formula and len({(*re.findall(marks, text.lower()),) for text in written}) > 1
    if key.squashed == answer.squashed and len(key.tokens) < len(answer.tokens):
        letters = sum(len(token.text) == 1 for token in answer.tokens)
        has_initial = letters == 1 and key.tokens[0].raw.istitle()
        # Maria H. Carey, "the rapist", "no table"
        return has_initial or "wording" in question.asks or key.negated != answer.negated
    is_cut = len(key.content) != len(answer.content) and key.squashed == f"{answer.squashed}s"
    return is_cut and key.content[-1].capitalised  # "ghost buster"


def _is_dressed_up(key: Phrase, answer: Phrase, question: Question) -> bool:
    """Whether a bare count comes back as a rank, or with a unit that nobody named: 8th, 8%."""
    language, wanted = question.language, key.content[0].number
    is_asked = question.texts and not question.asks & {"century", "day", "place"}
    if not wanted or key.content[1:] or wanted.unit or wanted.ordinal or not is_asked:
        return False
    numbers = [t.number for t in answer.content if t.number and _notation(t) != "roman"]
    units = {n.unit for n in numbers if n.unit == "percent" or "tally" in question.asks} - {""}
    named = (unit_at(question.texts, at, language)[0] for at in range(len(question.texts)))
    is_rank = any(n.ordinal and (n.value < 100 or not language.declines_names) for n in numbers)
    return is_rank or bool(units and not question.unit and units - {*named})


def _is_another_word(wanted: str, typed: str, question: Question) -> bool:
    """An accent may be left off, but one that is put on can make another word: sad, sąd."""
    added = any(b != a and not b.isascii() for a, b in zip(wanted, typed, strict=False))
    language = question.language
    # An editor who wrote the question without accents has left them off the key too.
    is_careful = not (question.text.isascii() and wanted.isascii())
    is_word = frequency(language.code, typed) >= COMMON
    return language.accents_tell_words and added and is_careful and is_word


def writing_allows(key: Phrase, answer: Phrase, question: Question, counts: set[str]) -> Finding:
    """The best finding, given what `counts`: "form", "spelling", "case", "short", "translation"."""
    has_form = "form" in counts or [t.raw for t in key.tokens] == ["i"]  # no Roman numeral
    if has_form and [*map(_notation, key.content)] != [*map(_notation, answer.content)]:
        return DOUBTFUL
    short, long = sorted((len(key.squashed), len(answer.squashed)))
    if "short" in counts and long > 2 * short and len(key.content) == len(answer.content) > 1:
        return DOUBTFUL  # CO2 and carbon dioxide
    written = {term.text: term.raw for term in key.content}
    is_unsure = _is_spaced_otherwise(key, answer, question) or _is_dressed_up(key, answer, question)
    most = SIMILAR if is_unsure else SAME
    for term in answer.content:
        wanted, typed = written.get(term.text, term.raw), term.raw
        if "case" in counts and wanted != typed:
            return DOUBTFUL
        is_recased = wanted != typed and wanted.lower() == typed.lower() != typed
        if "short" in counts and is_recased and len(typed) == 2:
            most = SIMILAR  # CO and Co, unless the phone chose the capitals
        is_name = wanted.istitle()
        wanted, typed = wanted.lower(), typed.lower()
        if wanted != typed and (
            "spelling" in counts
            or (counts & {"translation", "short"} and len(wanted) < 4)  # ou and où, dr and Δr
            or ("translation" in counts and wanted.isascii())
            or len(key.squashed) == len(wanted) == len(typed) == 1  # the letter ó
            or (not is_name and _is_another_word(wanted, typed, question))
        ):
            return DOUBTFUL
        if is_name and _is_another_word(wanted, typed, question):
            most = SIMILAR  # Polka, półka
    return most


def is_punctuated_otherwise(keys: list[str], given: str) -> bool:
    """Whether a key's letters are there, but with other apostrophes, hyphens or spaces."""
    typed, *wanted = (re.sub(r"[^\w' -]", "", f" {text} ".casefold()) for text in (given, *keys))
    is_letter_by_letter = re.search(r"(?:[ -]\w\b){4}", typed)
    has_letters = any(re.sub(r"\W", "", text) in re.sub(r"\W", "", typed) for text in wanted)
    return has_letters and not (is_letter_by_letter or any(text in typed for text in wanted))


def is_mostly_signs(text: str) -> bool:
    """As in != and A*, where the signs that are elsewhere ignored are the answer."""
    letters = sum(map(str.isalnum, text))
    return not letters or (letters == 1 and bool(_SIGNS.search(text)))
