"""Reads and compares times of day."""

import re
from typing import NamedTuple

from decks.judging.findings import DOUBTFUL, PARTIAL, SAME, WRONG, Finding
from decks.judging.phrases import Phrase, read_phrase
from decks.judging.questions import Question
from decks.judging.tokens import Token

_HALF_DAY = 12 * 60
_MOST_TOKENS = 8
_HOUR_AND_MINUTE = re.compile(r"(\d\d?)[.,]?(\d\d)")
_HALVES = frozenset(("am", "pm", "noon", "midnight"))
_SIGNS_OF_TIME = _HALVES | {"oclock", "night"}


class Time(NamedTuple):
    minutes: int  # since midnight
    sure: bool  # of its half of the day


def _numbers_and_marks(phrase: Phrase, question: Question) -> tuple[list[int], set[str]]:
    """Nothing, if the phrase has a word that no time has."""
    language, tokens = question.language, phrase.tokens
    texts = tuple([token.text for token in tokens])
    kept: list[Token] = []
    marks = set()
    at = 0
    while at < len(tokens):
        mark, length = language.clock.match(texts, at)
        marks.add(mark)
        if digits := _HOUR_AND_MINUTE.fullmatch(mark or texts[at]):
            kept += [Token(part, part, ",") for part in digits.groups()]
        elif mark.isdigit() or not mark:
            kept.append(Token(mark, mark, ",") if mark else tokens[at])
        at += length or 1
    terms = [term for term in read_phrase(kept, language).terms if not term.small]
    plain = [term.number.value for term in terms if term.number and not term.number.unit]
    numbers = [int(value) for value in plain if not value % 1]
    others = [t for t in terms if t.number or t.text not in language.small_words]
    return (numbers, marks) if len(others) == len(numbers) else ([], set())


def read_time(phrase: Phrase, question: Question, *, expected: bool = False) -> Time | None:
    """Where a time is `expected`, a bare 11 is one."""
    if len(phrase.tokens) > _MOST_TOKENS:
        return None
    expected = expected or "clock" in question.asks
    clock = question.language.clock
    if not expected and not any(
        token.gap == ":" or clock.get((token.text,)) in _SIGNS_OF_TIME for token in phrase.tokens
    ):
        return None
    numbers, marks = _numbers_and_marks(phrase, question)
    if numbers in ([], [15], [30]) and marks & {"noon", "midnight"}:
        numbers = [*numbers, 12] if marks & {"past", "to"} else [12, *numbers]
    if len(numbers) == 2 and (marks & {"past", "to"} or numbers[0] == 30):
        numbers.reverse()
    if not 0 < len(numbers) < 3 or not 0 <= numbers[0] <= 24 or not 0 <= sum(numbers[1:]) < 60:
        return None
    if len(numbers) == 1 and "past" in marks:
        return None  # after twelve
    hour, minute = numbers[0], sum(numbers[1:])
    if not (expected or marks & _SIGNS_OF_TIME or len(phrase.tokens[-1].text) == 2):
        return None  # a ratio
    if "night" in marks:
        marks.add("pm" if 5 < hour < 12 else "am")
    sure = bool(marks & _HALVES) or hour > 12 or phrase.tokens[0].text[0] == "0"
    if marks & _HALVES and hour <= 12:
        hour = hour % 12 + 12 * bool(marks & {"pm", "noon"})
    return Time((hour * 60 + (-minute if marks & {"to", "less"} else minute)) % (24 * 60), sure)


def compare_times(wanted: Time, typed: Time) -> Finding:
    if wanted.minutes == typed.minutes:
        return SAME
    if (wanted.minutes - typed.minutes) % _HALF_DAY or (wanted.sure and typed.sure):
        return WRONG
    # A key of 3:00 may well mean the afternoon, and one of 11:00 hardly means the night.
    return DOUBTFUL if typed.sure and wanted.minutes >= 7 * 60 else PARTIAL
