"""A spreadsheet cell as its sheet shows it: 71%, 007 or 15.07.1410, not 0.71, 7 or a day count."""

import datetime
import locale
import re
from decimal import ROUND_HALF_UP, Decimal, InvalidOperation
from fractions import Fraction

from babel import dates, localedata

_LITERAL = r'"[^"]*"|\\.|_.|\*.|\[[^\]]*\]'
_DATE_TOKEN = re.compile(rf"{_LITERAL}|am/pm|y+|m+|d+|h+|s+|\.0+|.", re.IGNORECASE | re.DOTALL)
_NUMBER_TOKEN = re.compile(rf"{_LITERAL}|general|e[+-]0+|.", re.IGNORECASE | re.DOTALL)
_PLACES = ("0", "#", "?")
# The built-in short date is shown in each computer's own order, so it gets one that all can read.
_SHORT_DATES = {
    "mm-dd-yy": "yyyy-mm-dd",
    "m/d/yy": "yyyy-mm-dd",
    "m/d/yy h:mm": "yyyy-mm-dd hh:mm",
    "general": "yyyy-mm-dd",
}
# The decimal mark, and that between thousands.
_MARKS = {"pl": ", ", "it": ",."}
# These too follow the computer's language.
_SPELT_OUT = {"long": "d mmmm yyyy", "d-mmm-yy": "d mmmm yyyy", "d-mmm": "d mmmm"}


def shown(value: object, number_format: str = "General", language: str = "") -> str:
    number_format = number_format[:100]
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        text = _number(value, number_format)
        marks = str.maketrans(".,", _MARKS.get(language, ".,"))
        return re.sub(r"(?<=\d)[.,](?=\d)", lambda mark: mark[0].translate(marks), text)
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        if "h" not in number_format.lower():
            return f"{minutes}:{seconds:02}"
        return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" * ("s" in number_format))
    if isinstance(value, datetime.time):
        moment = datetime.datetime.combine(datetime.date.min, value)
        return _date(moment, "h:mm:ss" if number_format == "General" else number_format, language)
    if isinstance(value, datetime.date):
        name = "long" if re.search("f800|sysdate", number_format.lower()) else number_format.lower()
        built_in = _SHORT_DATES | (_SPELT_OUT if language in _MARKS else {})
        moment = datetime.datetime.fromisoformat(value.isoformat())
        return _date(moment, built_in.get(name, number_format), language)
    return "" if value is None else str(value)


def _literal(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if len(token) > 1 and token[0] in '"\\_*[':
        return {'"': token[1:-1], "\\": token[1], "_": " "}.get(token[0], "")
    return token


def _general(value: float) -> str:
    if isinstance(value, int) or (value.is_integer() and abs(value) < 1e15):
        return str(int(value))
    text = f"{value:.15g}"
    if len(text.strip("-0.")) > 13:  # The result of a sum, of which a sheet shows ten digits.
        text = f"{value:.10g}"
    return format(Decimal(text), "f") if 1e-9 <= abs(value) < 1e-4 else text.upper()


def _number(value: float, number_format: str) -> str:
    if number_format in ("General", "@", "") or abs(value) > 1e25:
        return _general(value)
    sections = re.findall(rf"(?:{_LITERAL}|[^;])+", number_format) or ["General"]
    has_own_sign = value < 0 and len(sections) > 1 and sections[1] != "@"
    is_nought = not value and len(sections) > 2 and re.search(r'"\w', sections[2])
    section = sections[2 if is_nought else has_own_sign]
    if re.search(r"\[[<>=]", number_format):
        section, has_own_sign = next((s for s in sections if _applies(s, value)), "General"), False
    tokens = _NUMBER_TOKEN.findall(section)
    sign = "-" if value < 0 and not has_own_sign else ""
    size = abs(value) * 100 if "%" in tokens else abs(value)
    places = [at for at, token in enumerate(tokens) if token in _PLACES]
    if not places:
        words = (_general(size) if t.lower() == "general" else _literal(t) for t in tokens)
        # A dash for nought would be no answer.
        is_worded = any(t.lower() == "general" or re.match(r'"\w', t) for t in tokens)
        return sign + "".join(words).strip() if is_worded else _general(value)
    end = places[-1] + 1
    end += tokens[end : end + 1] != [] and tokens[end][:2].lower() in ("e+", "e-")
    if fixed := re.search(r"/([1-9]\d*)", "".join(tokens)):  # In quarters, say: # ?/4.
        whole = int(size) if len(places) > 1 and " " in map(_literal, tokens) else 0
        parts = round((size - whole) * int(fixed[1]))
        return sign + (f"{whole or ''} {f'{parts}/{fixed[1]}' if parts else ''}".strip() or "0")
    while tokens[end : end + 1] == [","]:  # Each comma after the digits counts in thousands.
        size /= 1000
        del tokens[end]
    start = places[0] - (tokens[places[0] - 1 : places[0]] == ["."])
    try:
        digits = _digits(size, tokens[start:end])
    except (InvalidOperation, ValueError, OverflowError):
        return _general(value)
    before, after = ("".join(map(_literal, part)) for part in (tokens[:start], tokens[end:]))
    return sign + (before + digits + after).strip()


def _applies(section: str, value: float) -> bool:
    found = re.search(r"\[([<>=]{1,2})(-?\d+(?:\.\d+)?)\]", section)
    return not found or "=><"[(value > float(found[2])) - (value < float(found[2]))] in found[1]


def _digits(size: float, tokens: list[str]) -> str:
    if "/" in tokens:
        whole = int(size) if " " in map(_literal, tokens) else 0
        below = sum(token in _PLACES for token in tokens[tokens.index("/") :])
        part = _fraction(Fraction(size - whole), 10 ** min(below or 1, 7))
        whole, part = (whole + 1, Fraction(0)) if part == 1 else (whole, part)
        return " ".join(str(number) for number in (whole, part) if number) or "0"
    point = tokens.index(".") if "." in tokens else len(tokens)
    whole_tokens, decimals = tokens[:point], [t for t in tokens[point:] if t in _PLACES]
    if tokens[-1][:1] in "eE":
        # With several places before the point, as in ##0.0E+0, powers go in steps of as many.
        step = max(len(whole_tokens) - (not decimals), 1)
        power = Decimal(f"{size:.15g}" if step > 1 else f"{size:.{len(decimals)}E}").adjusted()
        power = power // step * step if size else 0
        sign = "-" if power < 0 else tokens[-1][1].strip("-")
        return f"{size / 10**power:.{len(decimals)}f}E{sign}{abs(power):0{len(tokens[-1]) - 2}}"
    rounded = Decimal(f"{size:.15g}").quantize(Decimal(10) ** -len(decimals), ROUND_HALF_UP)
    whole_digits, _, fraction = format(rounded, "f").partition(".")
    whole_digits = whole_digits.lstrip("0").zfill(whole_tokens.count("0"))
    fraction = fraction.rstrip("0").ljust(decimals.count("0"), "0")
    if "," in whole_tokens:
        whole_digits = re.sub(r"(?<=\d)(?=(?:\d{3})+$)", ",", whole_digits)
    elif any(token not in _PLACES for token in whole_tokens):  # As in a postcode: 00-000.
        left, parts = list(whole_digits), []
        for token in reversed(whole_tokens):
            is_place = token in _PLACES
            parts.append((left.pop() if left else "") if is_place else _literal(token))
        whole_digits = "".join(left + parts[::-1])
    return (whole_digits + ("." + fraction if fraction else "")) or "0"


def _fraction(value: Fraction, limit: int) -> Fraction:
    """Excel cuts the continued fraction short, so 0.3 is 1/3 though 2/7 is nearer."""
    (top, bottom), older = (int(value), 1), (1, 0)
    while value := value % 1:
        value = 1 / value
        newer = int(value) * top + older[0], int(value) * bottom + older[1]
        if newer[1] >= limit:
            break
        older, (top, bottom) = (top, bottom), newer
    return Fraction(top, bottom)


def _date(moment: datetime.datetime, number_format: str, language: str) -> str:
    """Each of Excel's fields is put in the letters that Babel has for it."""
    if stated := re.search(r"\[\$-([0-9a-f]{1,4})\]", number_format, re.IGNORECASE):
        language = locale.windows_locale.get(int(stated[1], 16), "").partition("_")[0]
    fields = dates.DateTimeFormat(moment, language if localedata.exists(language) else "en")
    tokens = _DATE_TOKEN.findall(number_format.partition(";")[0])
    kinds = [token[0].lower() if token[0].lower() in "ymdhs" else "" for token in tokens]
    parts = []
    for at, (token, kind) in enumerate(zip(tokens, kinds, strict=True)):
        before, after = "".join(kinds[:at])[-1:], "".join(kinds[at + 1 :])[:1]
        size = min(len(token), 4)
        names = {
            "y": "yyyy" if size > 2 else "yy",
            # A Polish month has one form after a day, and another alone.
            "m": ("m" if before == "h" or after == "s" else "M" if "d" in kinds else "L") * size,
            "d": ("E" if size > 2 else "d") * size,
            "h": ("h" if "am/pm" in number_format.lower() else "H") * size,
            "s": "s" * size,
        }
        if kind:
            parts.append(fields[names[kind]])
        elif token.lower() == "am/pm":
            parts.append("AM" if moment.hour < 12 else "PM")
        elif token.startswith(".0"):
            parts.append(f".{moment.microsecond:06}"[: len(token)])
        else:
            parts.append(_literal(token))
    return "".join(parts).strip()
