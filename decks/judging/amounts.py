"""Compares two numbers, with their units and eras, and measures how far apart they are."""

from fractions import Fraction

from decks.judging.findings import DOUBTFUL, PARTIAL, SAME, WRONG, Finding, Grade
from decks.judging.languages.common import UNITS
from decks.judging.numbers import Number, Value
from decks.judging.questions import Question
from decks.judging.verdicts import Reason

_ROUNDING = Fraction(1, 100)  # between miles and kilometres nobody gives every digit
_LESS_EXACT = Finding(Grade.PROBABLE, Reason.SIMILAR, 2)
_LEAST_ROUNDED = 100_000  # a smaller whole number is a count, which is right or wrong
_MOST_PERCENT = Fraction(10**9)


def _gap(one: Value, other: Value) -> Value:
    return max(one, other) - min(one, other)


def years_apart(one: Value, other: Value) -> Value:
    """Years BC are negative, and there was no year 0."""
    return _gap(one, other) - (one * other < 0)


def in_unit(number: Number, unit: str) -> Value | None:
    """A number's value in another unit, if that measures the same thing."""
    ratio = UNITS.ratio(number.unit, unit) if unit and number.unit else 1
    return ratio and number.value * ratio


def _is_year(number: Number, question: Question) -> bool:
    if number.unit not in ("", "year") or number.value % 1 or number.value <= 0:
        return False
    if number.era:
        return True
    if "count" in question.asks or number.grouped:
        return False
    if question.asks & {"year", "time"}:
        return not number.unit or number.value >= 1000
    return not number.unit and 1000 <= number.value <= 2100


def _century(number: Number, question: Question) -> Value:
    """The century that "19th", "the 1800s" or "l'Ottocento" names."""
    hundreds, rest = divmod(number.value, 100)
    if hundreds and not rest:
        if question.language.centuries_by_hundreds and hundreds < 10:
            return hundreds + 11
        if number.unit == "decade" or question.language.centuries_by_hundreds:
            return hundreds + 1
    return number.value


def _compare_periods(wanted: Number, typed: Number, question: Question) -> Finding | None:
    units = {wanted.unit, typed.unit}
    size = {"decade": 10, "century": 100}.get(wanted.unit, 0)
    start = (wanted.value - 1) * 100 if size == 100 else wanted.value
    if not typed.unit and typed.value > 100 and 0 < typed.value - start < size:
        return _LESS_EXACT  # 1974 is one way to name the 1970s
    if ("century" in units or "century" in question.asks) and units <= {"", "century", "decade"}:
        return SAME if _century(wanted, question) == _century(typed, question) else WRONG
    if "decade" not in units or not units <= {"", "decade"}:
        return None
    short = min(wanted.value, typed.value) < 100
    if wanted.value == typed.value or (short and (wanted.value - typed.value) % 100 == 0):
        return SAME if len(units) == 1 else PARTIAL
    return WRONG


def _compare_values(wanted: Number, typed: Number, question: Question, *, margin: bool) -> Finding:
    if (period := _compare_periods(wanted, typed, question)) is not None:
        return period
    if typed.unit == "m" != wanted.unit and typed.value * 10**6 == wanted.value:
        return SAME  # 2m for two million
    unit = wanted.unit or question.unit
    unit = "lb" if unit == "pound" and "weight" in question.asks else unit
    if (value := in_unit(typed, unit)) is None:
        return DOUBTFUL if not wanted.unit and typed.value == wanted.value else WRONG
    if value == wanted.value and 0 != wanted.divisor != typed.divisor != 0:
        return DOUBTFUL  # in music, 3/4 is not 6/8
    if value == wanted.value or (value == typed.value and typed.other_value == wanted.value):
        return SAME
    if not wanted.value:
        return WRONG
    off = Fraction(_gap(value, wanted.value), _gap(wanted.value, 0))
    if value != typed.value and len({unit, typed.unit} & UNITS.imperial) == 1 and off <= _ROUNDING:
        return SAME._replace(distance=0.5)
    if not margin or wanted.ordinal:
        return WRONG
    if "work" in question.asks and not question.asks & {"year", "time", "count"}:
        return WRONG  # the novel 1984 is a title
    near = Finding(Grade.RIGHT, Reason.WITHIN_MARGIN, 1)
    if _is_year(wanted, question):
        return near._replace(years_off=_gap(value, wanted.value))
    return near._replace(percent_off=min(off * 100, _MOST_PERCENT))


def _rounds_to(exact: Value, rounded: Value) -> bool:
    """Whether `rounded` is `exact` to two figures or more."""
    return any(float(f"{float(exact):.{figures}g}") == float(rounded) for figures in range(2, 8))


def compare_loosely(wanted: Number, typed: Number, question: Question) -> Finding:
    """One number said less exactly: '66 for 1966, or 42.2 km for 42.195 km."""
    shares = {n.value / Fraction(100 if n.unit == "percent" else 1) for n in (wanted, typed)}
    if len(shares) == 1 and {wanted.unit, typed.unit} == {"", "percent"}:
        return _LESS_EXACT  # 25% for a quarter
    if wanted.ordinal or typed.ordinal or typed.era or typed.unit not in ("", wanted.unit):
        return WRONG
    if _is_year(wanted, question):
        is_short = 1900 < wanted.value < 2100 and 10 <= typed.value == wanted.value % 100
        asked = question.asks & {"year", "time"}
        return _LESS_EXACT if is_short and asked and not wanted.era else WRONG
    one, other = wanted.value, typed.value
    is_measure = one % 1 or other % 1 or one >= _LEAST_ROUNDED
    if not is_measure or not 0 < _gap(one, other) <= one * _ROUNDING / 2:
        return WRONG
    return _LESS_EXACT if _rounds_to(one, other) or _rounds_to(other, one) else WRONG


def compare_numbers(wanted: Number, typed: Number, question: Question, *, margin: bool) -> Finding:
    """`margin` says that the number is the answer itself, and not part of a name like Apollo 11."""
    same_era = (wanted.era == "bc") == (typed.era == "bc")
    texts = () if same_era else question.texts
    eras = (question.language.eras.match(texts, at)[0] for at in range(len(texts)))
    if same_era or (not (wanted.era and typed.era) and "bc" in eras):
        return _compare_values(wanted, typed, question, margin=margin)
    if not typed.era:
        return _compare_values(wanted, typed, question, margin=margin).capped(PARTIAL)
    if margin and not wanted.ordinal and _is_year(wanted, question) and typed.value > 0:
        off = years_apart(wanted.value, -typed.value)
        return Finding(Grade.RIGHT, Reason.WITHIN_MARGIN, 1, years_off=off) if off > 0 else WRONG
    return WRONG
