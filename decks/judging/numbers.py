"""Reads one number, written in digits, words or Roman numerals, with its unit and era."""

import re
from dataclasses import dataclass
from fractions import Fraction

from decks.judging.languages.base import Language, stems
from decks.judging.languages.common import UNITS
from decks.judging.languages.lists import Words
from decks.judging.tokens import Token

Value = int | Fraction

_MOST_DIGITS = 40
_LEADING_SIGNS = ("minus", "plus", *UNITS.currencies)
_LEADING_ERAS = ("ad", "bc")
_SURE_ROMAN_LETTERS = "ivxl"
_ROMAN = re.compile("m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")
_ROMAN_VALUES = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100, "d": 500, "m": 1000}
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(?:([.,])[0-9]{3})(?:\1[0-9]{3})*")


@dataclass(slots=True)
class Number:
    value: Value
    other_value: Value | None = None  # "3,142" with its mark read the other way
    ordinal: bool = False  # Roman numerals too: they name a thing and have no margin
    grouped: bool = False  # written as 1,984, which no year is
    divisor: int = 0  # as written under a fraction's bar
    unit: str = ""
    era: str = ""


def roman_value(text: str) -> int | None:
    if text[0] not in _ROMAN_VALUES or not _ROMAN.fullmatch(text):
        return None
    values = [_ROMAN_VALUES[letter] for letter in text]
    return sum(-v if v < after else v for v, after in zip(values, [*values[1:], 0], strict=True))


def unit_at(texts: Words, at: int, language: Language) -> tuple[str, int]:
    """The unit named at a position and its length in tokens, or ("", 0)."""
    unit, length = language.unit_names.match(texts, at)
    if unit or at >= len(texts):
        return unit, length
    known = stems(language, texts[at]) & language.units_by_stem.keys()
    longest = min(known, key=lambda stem: (-len(stem), stem)) if known else ""
    return language.units_by_stem.get(longest, ""), int(bool(longest))


def _from_digits(text: str, decimal_mark: str) -> Number | None:
    if len(text) > _MOST_DIGITS:
        return None
    grouped = " " in text
    text = text.replace(" ", "")
    if text.isdigit():
        return Number(int(text), grouped=grouped)
    whole, mark, decimals = text.rpartition(max(".,", key=text.rfind))
    if _GROUPED.fullmatch(text):
        thousands = int(text.replace(mark, ""))
        if mark in whole or decimals == "000":
            return Number(thousands, grouped=True)
        decimal = Fraction(thousands, 1000)
        if mark == decimal_mark:
            return Number(decimal, thousands)
        return Number(thousands, None if decimals[-1] == "0" else decimal, grouped=True)
    if mark in whole or not (whole.isdigit() or _GROUPED.fullmatch(whole)):
        return None  # a date, a version or a list
    return Number(Fraction(f"{re.sub('[.,]', '', whole)}.{decimals}"), grouped=grouped)


def may_start_number(text: str, language: Language) -> bool:
    """A quick test that spares most words the reader."""
    is_word = text in language.numerals or text in language.decades or text in language.fractions
    leads = text in language.decade_words or text in _LEADING_SIGNS or text in _LEADING_ERAS
    return is_word or leads or text[0].isdigit() or not text.strip(_SURE_ROMAN_LETTERS)


class NumberReader:
    """Reads numbers out of one phrase's tokens."""

    def __init__(self, tokens: list[Token], texts: Words, language: Language) -> None:
        self.tokens, self.texts, self.language = tokens, texts, language
        self.at = 0

    def read(self, start: int) -> Number | None:
        """The number that begins at `start`, if one does. `at` is then the token after it."""
        self.at = start
        first = self.texts[start]
        era, length = "", 0
        if start + 1 < len(self.texts) and first in _LEADING_ERAS:
            era, length = self.language.eras.match(self.texts, start)
        elif first in _LEADING_SIGNS or first in self.language.decade_words:
            length = 1
        self.at += length
        number = self._bare_number()
        if number is None:
            return None
        if first in self.language.decade_words:
            if number.value % 10:
                return None
            number.unit = "decade"
        if first == "minus":
            number.value, number.other_value = -number.value, None
        number.unit = number.unit or UNITS.currencies.get(first, "")
        number.era = era
        self._add_unit_and_era(number)
        return number

    def _peek(self, ahead: int = 0) -> str:
        """A coming word, unless a comma has ended the number."""
        at = self.at + ahead
        return self.texts[at] if at < len(self.texts) and "," not in self.tokens[at].gap else ""

    def _bare_number(self) -> Number | None:
        if self.at >= len(self.texts):
            return None
        text = self.texts[self.at]
        if self.tokens[self.at].is_digits:
            number = self._digits()
        elif text in self.language.decades:
            self.at += 1
            return Number(self.language.decades[text], unit="decade")
        elif text in self.language.fractions:
            self.at += 1
            number = Number(self.language.fractions[text])
            self.at += self._peek() in self.language.indefinite_articles
        else:
            number = self._words() or self._roman()
        if number and not number.ordinal:
            self._add_fraction(number)
            while (numeral := self.language.numerals.get(self._peek())) and numeral.scale:
                if abs(number.value) > 10**_MOST_DIGITS:
                    break
                number.value *= numeral.value
                number.other_value = number.other_value and number.other_value * numeral.value
                number.grouped = True
                self.at += 1
        return number

    def _digits(self) -> Number | None:
        number = _from_digits(self.texts[self.at], self.language.decimal_mark)
        if number is None:
            return None
        self.at += 1
        if self.at == len(self.texts):
            return number
        text, _, gap = self.tokens[self.at]
        if gap in ("", "-") and text in self.language.ordinal_suffixes:
            if not self.language.eras.match(self.texts, self.at)[0]:
                number.ordinal = True
                self.at += 1
        elif not gap and text == "s" and number.value % 10 == 0:
            number.unit = "decade"
            self.at += 1
        elif divisor := self._divisor(self.at):
            number.value, number.divisor = Fraction(number.value, divisor), divisor
            self.at += 1
        elif gap == " " and len(text) < 3 and text.isdigit() and self._divisor(self.at + 1):
            number.value += Fraction(int(text), self._divisor(self.at + 1))
            self.at += 2
        return number

    def _divisor(self, at: int) -> int:
        """What stands under a fraction's bar, or 0. Two bars make a date, 1939/45 a span."""
        if at >= len(self.texts) or self.tokens[at].gap != "/" or "/" in self.tokens[at - 1].gap:
            return 0
        text = self.texts[at]
        if at + 1 < len(self.texts) and self.tokens[at + 1].gap == "/":
            return 0
        is_fraction = text.isdigit() and len(text) < 5 and len(self.texts[at - 1]) < 4
        return int(text) if is_fraction and text != self.texts[at - 1] else 0

    def _words(self) -> Number | None:
        start = self.at
        total = group = 0
        room = 10**15  # the next word must be smaller: "twenty" has room for "one", "two" has none
        text = self.texts[start]
        ordinal = opens_year = False
        while numeral := self.language.numerals.get(text):
            value = numeral.value
            if numeral.scale and value < 1000:
                if group >= 100:
                    break
                group, room = (group or 1) * value, 100
            elif numeral.scale:
                total, group, room = total + (group or 1) * value, 0, value
            elif value < room and (value or self.at == start) and (numeral.ordinal or not ordinal):
                group += value
                room = next((10**n for n in (3, 2, 1) if value > 19 and value % 10**n == 0), 0)
            elif opens_year and not ordinal and 9 < value < 100:
                total, group, room = group * 100, value, 10 if value > 19 else 0
            else:
                break
            ordinal = numeral.ordinal
            opens_year = self.language.years_in_pairs and not total and 10 <= group <= 20
            self.at += 1
            text = self._peek()
            after = self.language.numerals.get(self._peek(1)) if text else None
            if after and not after.scale:
                if text in self.language.and_words and room >= 100:
                    self.at += 1
                elif text in ("oh", "o") and opens_year:
                    total, group, room = group * 100, 0, 10
                    self.at += 1
                text = self._peek()
        return Number(total + group, ordinal=ordinal) if self.at > start else None

    def _roman(self) -> Number | None:
        """Only numerals that cannot be words or initials; `alignment` tries the others."""
        text, raw, _ = self.tokens[self.at]
        value = roman_value(text)
        if not value or text.strip(_SURE_ROMAN_LETTERS) or text in ("l", "li", "liv"):
            return None
        if len(text) == 1:
            last = self.at + 1 == len(self.texts)
            counts = unit_at(self.texts, self.at + 1, self.language)[0] == "century"
            regnal = self.at > 0 and raw.isupper() and self.tokens[self.at - 1].raw.istitle()
            # Where "i" means "and", it cannot mean that at the start: I wojna światowa.
            opens = text in self.language.and_words and all(
                word in self.language.small_words for word in self.texts[: self.at]
            )
            regnal = regnal and not last and "." not in self.tokens[self.at + 1].gap
            if not (last or counts or opens or regnal):
                return None
        self.at += 1
        return Number(value, ordinal=True)

    def _add_fraction(self, number: Number) -> None:
        """Finish "two thirds", "two and a half" or "three point one four"."""
        language, text = self.language, self._peek()
        numeral = language.numerals.get(text)
        if text in language.fractions and number.value < 10:
            number.value *= language.fractions[text]
            self.at += 1
        elif numeral and numeral.ordinal and number.value < numeral.value > 2:
            number.value = Fraction(number.value, numeral.value)
            self.at += 1
        elif text in language.and_words:
            ahead = 1 + (self._peek(1) in language.indefinite_articles)
            if self._peek(ahead) in language.fractions:
                number.value += language.fractions[self._peek(ahead)]
                self.at += ahead + 1
        elif text in language.point_words and language.numerals.get(self._peek(1)):
            self.at += 1
            digits = ""
            while (numeral := language.numerals.get(self._peek())) and not numeral.scale:
                digits += str(numeral.value)
                self.at += 1
            number.value += Fraction(f"0.{digits[:_MOST_DIGITS]}0")

    def _add_unit_and_era(self, number: Number) -> None:
        if self.at == len(self.texts):
            return
        era, length = self.language.eras.match(self.texts, self.at)
        if not era and self._peek():
            unit, length = unit_at(self.texts, self.at, self.language)
            rest = self.language.eras.match(self.texts, self.at + 1)[1]
            if self._peek() in self.language.date_words and self.at + 1 + rest == len(self.texts):
                unit, length = "", 1
            number.unit = number.unit or unit
            self.at += length
            era, length = self.language.eras.match(self.texts, self.at)
        number.era = number.era or era
        self.at += length
