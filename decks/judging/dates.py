"""Reads and compares answers that are dates."""

import re
from typing import NamedTuple

from decks.judging.amounts import years_apart
from decks.judging.findings import WRONG, Finding, Grade
from decks.judging.numbers import Number
from decks.judging.phrases import Phrase
from decks.judging.questions import Question
from decks.judging.verdicts import Reason

_DAY_FIRST = re.compile(r"(\d\d?)[./ -](\d\d?)(?:[./ -](\d{4}|\d\d))?")
_YEAR_FIRST = re.compile(r"(\d{4})[./-](\d\d?)[./-](\d\d?)")


class Date(NamedTuple):
    """A part that was not given is 0. Years BC are negative."""

    year: int
    month: int = 0
    day: int = 0


def _in_digits(phrase: Phrase, question: Question, *, expected: bool) -> list[Date]:
    tokens = [token for token in phrase.tokens if token.text not in question.language.small_words]
    if not tokens or not all(token.is_digits for token in tokens):
        return []
    text = tokens[0].text + "".join((t.gap.strip() or " ") + t.text for t in tokens[1:])
    if match := _YEAR_FIRST.fullmatch(text):
        dates = [Date(*map(int, match.groups()))]
    elif (match := _DAY_FIRST.fullmatch(text)) and (expected or len(match[3] or "") == 4):
        first, second, year = (int(part or 0) for part in match.groups())
        dates = [Date(year, second, first)]
        if question.language.month_first_dates:
            dates.append(Date(year, first, second))
    else:
        return []
    return [date for date in dates if 1 <= date.month <= 12 and 1 <= date.day <= 31]


def _year(number: Number) -> int:
    return -int(number.value) if number.era == "bc" else int(number.value)


def read_dates(phrase: Phrase, question: Question, *, expected: bool = False) -> list[Date]:
    """The dates that a phrase may be: none unless it is nothing but a date with a month.

    Where a date is `expected`, 14/7 is one, and so is a year alone.
    """
    if not phrase.has_number:
        return []
    numbers = [term.number for term in phrase.content if term.number]
    if dates := _in_digits(phrase, question, expected=expected):
        return dates
    names = question.language.months
    words = [t for t in phrase.content if not t.number and t.tags.isdisjoint(("day", "generic"))]
    months = [names[term.text] for term in words if term.text in names]
    if len(months) != len(words) or any(n.value % 1 or n.unit not in ("", "year") for n in numbers):
        return []
    if not months and len(numbers) in (2, 3) and numbers[1].ordinal and not numbers[0].ordinal:
        months = [int(numbers.pop(1).value)]  # 15 VII 1410
    if not months:
        return [Date(_year(numbers[0]))] if expected and len(numbers) == 1 else []
    if len(months) > 1 or not 1 <= months[0] <= 12 or not 1 <= len(numbers) <= 2:
        return []
    day = next((n for n in numbers if 1 <= n.value <= 31 and not n.era), None)
    years = [_year(number) for number in numbers if number is not day]
    return [] if len(years) > 1 else [Date(sum(years), months[0], int(day.value) if day else 0)]


def compare_dates(wanted: Date, typed: Date, question: Question) -> list[Finding]:
    if typed.month and 0 < typed.year < 100 < wanted.year and wanted.year % 100 == typed.year:
        typed = typed._replace(year=wanted.year)
    pairs = list(zip(wanted, typed, strict=True))
    findings = [WRONG]
    if wanted.year and typed.year:
        # A margin of a year or more forgives the day and the month as well.
        off = max(1, years_apart(wanted.year, typed.year))
        findings.append(Finding(Grade.RIGHT, Reason.WITHIN_MARGIN, 2, years_off=off))
    shared = [one == other for one, other in pairs if one and other]
    if not shared or not all(shared):
        return findings
    no_year, no_month, no_day = (bool(one and not other) for one, other in pairs)
    if no_month or no_day:
        enough = "year" in question.asks and not no_year
        grade = Grade.DOUBTFUL if no_day and "day" in question.asks else Grade.PROBABLE
    else:
        enough = not no_year or str(wanted.year) in question.words
        grade = Grade.DOUBTFUL if "year" in question.asks else Grade.PROBABLE
    distance = no_year + no_month + no_day
    if enough:
        return [Finding(Grade.RIGHT, Reason.EQUIVALENT, distance)]
    return [*findings, Finding(grade, Reason.PARTIAL, distance)]
