"""From a sheet's bare cells to a table: finds the header, and drops what is not a question."""

import re
from collections import Counter
from dataclasses import replace

from decks.importing.columns.headers import ANSWER_MEANINGS, Hint, meaning_of, read_header
from decks.importing.columns.profiles import Profile
from decks.importing.columns.reshaping import reshaped, upright
from decks.importing.tables import Line, Message, Role, Table, gettext_noop
from decks.importing.words import asks, built_in_category, starts_a_question

_AS_HEADER = gettext_noop("The row is taken for part of the header, and is left out.")
_HEADER_SEARCH_ROWS = 40
# Rows such as "Author" and a name, above the header.
_MOST_DETAILS = 5
_INSTRUCTIONS = re.compile(r"text of the question|text for option|\(required\b", re.IGNORECASE)

_FIRST_IS_RIGHT = re.compile(
    r"(?:correct|right|poprawn|prawid[lł]ow|esatt|corrett|giust)\w*\b.{0,40}"
    r"\b(?:always|zawsze|sempre) (?:the |la |odpowied[zź] |option |lettera )*"
    r"[\"“„]?(?:(?-i:A)|first|pierwsza|prima)\b",
    re.IGNORECASE,
)
_ROUND = re.compile(r"(?:round|runda|manche|turno) \d{1,3}\W*([^?]{1,60})?", re.IGNORECASE)


def trimmed(cells: list[str]) -> list[str]:
    while cells and not cells[-1].strip():
        cells.pop()
    return cells


def _filled(line: Line) -> int:
    return sum(map(bool, line.texts))


def _header_merit(line: Line) -> int:
    """How many of its cells name a column, if it can be a header at all."""
    texts = [text for text in line.texts if text]
    headers = [read_header(text) for text in texts]
    known = [header for header in headers if header.meaning is not Hint.UNKNOWN]
    # Bare letters and numbers are common in data too.
    worded = [header for header in known if header.words and header.words != ("a",)]
    meanings = {header.meaning for header in worded}
    if len(texts) < 2 or not worded or (len(texts) == 2 and texts[1].isdigit()):
        return 0
    if len(worded) == 1 and re.fullmatch(r"\w+: \w+", texts[0]):
        return 0  # The typed line "Options: 4, 6, 8".
    if any(asks(t) and len(t) > 20 and h not in known for t, h in zip(texts, headers, strict=True)):
        return len(known) if Role.QUESTION in meanings and len(worded) > 2 else 0
    if any(h.meaning is Role.QUESTION and not h.label for h in worded):
        return len(known)
    # Headers "1" and "2" do not repeat, as the marks of a question's options do.
    labels = [header for header in known if header not in worded]
    named = known if len(set(labels)) == len(labels) else worded
    has_answers = any(header.meaning in ANSWER_MEANINGS for header in named)
    return len(known) if has_answers and len(known) * 2 >= len(texts) and len(known) > 1 else 0


def find_header(lines: list[Line]) -> int | None:
    merits = [_header_merit(line) for line in lines[:_HEADER_SEARCH_ROWS]]
    if not any(merits):
        return None
    # "Question 1, Answer 1" above "Question 2, Answer 2" is data.
    at = next(at for at, merit in enumerate(merits) if merit > max(merits) / 2)
    is_numbered = any(
        header.meaning is Role.QUESTION and header.label
        for header in map(read_header, lines[at].texts)
    )
    if is_numbered and merits[at + 1 : at + 2] == [merits[at]]:
        return None
    above = sum(asks(" ".join(line.texts)) for line in _as_full_above(lines, at))
    return None if above > 2 or (above and merits[at] < 2) else at


def _as_full_above(lines: list[Line], at: int) -> list[Line]:
    return [line for line in lines[:at] if _filled(line) >= _filled(lines[at])]


def _strays(lines: list[Line], at: int) -> list[Line]:
    """Rows in or above the header that may be questions, as when a sheet is sorted with it."""
    above = _as_full_above(lines, at)
    asking = [line for line in above if any(map(asks, line.texts))]
    unsure = [line for line in above if line not in asking] if len(above) > _MOST_DETAILS else []
    texts = lines[at].texts
    words = " ".join(texts).split()
    if len(texts) < min(len(words), 4) and all(meaning_of(w) is Hint.UNKNOWN for w in words):
        unsure.append(lines[at])
    return asking + [replace(line, fault=Message(_AS_HEADER)) for line in unsure]


def _has_foreign_header(lines: list[Line]) -> bool:
    """A first row of short words, above a column in which every other row asks something."""
    first, rest = lines[0], lines[1:200]
    if len(rest) < 3 or any(len(t) > 30 or asks(t) or t.isdigit() for t in first.texts):
        return False
    has_answer = any(meaning_of(t) in (Role.ANSWER, Hint.ANSWERS) for t in first.texts)
    profiles = [Profile(column, rest) for column in range(len(first.cells))]
    return any(
        profile.asking > (0.6 if has_answer else 0.8)
        and (has_answer or _may_head_questions(first.text(profile.column)))
        for profile in profiles
    )


def _may_head_questions(text: str) -> bool:
    words = text.split()
    return len(words) < 3 or any(meaning_of(word) is Role.QUESTION for word in words)


def table_of(lines: list[Line], separator: str = "") -> Table:
    """`lines` are the rows that hold anything."""
    lines = upright(lines)
    at = find_header(lines)
    if at is None and lines:
        usual = Counter(map(_filled, lines[:200])).most_common(1)[0][0]
        start, asking = 0, Profile(0, lines[:200]).asking > 0.5
        while start < len(lines) - 1 and (
            _is_title(lines[start], usual) or (asking and _is_detail(lines[start]))
        ):
            start += 1
        lines = lines[start:]
        at = 0 if _has_foreign_header(lines) else None
    if at is None:
        return reshaped(Table([], lines, separator=separator))
    headers = [str(cell) for cell in lines[at].cells]
    body = lines[at + 1 :]
    if body and _INSTRUCTIONS.search(" ".join(body[0].texts)):
        del body[0]
    if body and _is_lower_header(body[0], headers):
        lower = body.pop(0).texts
        headers += [""] * (len(lower) - len(headers))
        headers[: len(lower)] = [text or headers[column] for column, text in enumerate(lower)]
    body = _strays(lines, at) + _under_headings(body, headers, lines[max(at - 1, 0) : at])
    if any(_FIRST_IS_RIGHT.search(" ".join(line.texts)) for line in lines[:at]):
        meanings = [meaning_of(header) for header in headers]
        if Role.OPTION in meanings and not {Role.ANSWER, Hint.RIGHT} & set(meanings):
            headers[meanings.index(Role.OPTION)] += " (correct)"
    return reshaped(Table(headers, body, separator=separator))


def _under_headings(lines: list[Line], headers: list[str], above: list[Line]) -> list[Line]:
    """Without the header where it comes again, or the rounds' titles, which name a topic."""
    names = [
        (column, header.strip().lower())
        for column, header in enumerate(headers)
        if read_header(header).is_worded
    ][:4]
    body, topic = [], ""
    title = headers[0].strip() if _ROUND.fullmatch(headers[0].strip()) else ""
    for line in above:
        if (name := _round_name(line)) is not None:
            topic, title = name, "".join(line.texts)
    for line in lines:
        again = sum(line.text(column).lower() == name for column, name in names)
        if again > max(len(names) / 2, 1) or (again and _ROUND.fullmatch(line.text(0))):
            title = line.text(0) if _ROUND.fullmatch(line.text(0)) else title
            continue
        if (name := _round_name(line)) is not None:
            topic, title = name, "".join(line.texts)
        else:
            line.topic, line.round = line.topic or topic, title
            body.append(line)
    return body


def _round_name(line: Line) -> str | None:
    """The subject of a row that only says "Round 2: Sport" or "SPORT"; None for any other row."""
    if len(line.cells) > 2 or line.fault or _filled(line) != 1:
        return None
    text = "".join(line.texts)
    if found := _ROUND.fullmatch(text):
        return found[1] or ""
    return text if text.count(" ") < 2 and not asks(text) and built_in_category(text) else None


def _is_lower_header(line: Line, headers: list[str]) -> bool:
    """The "A B C D" beneath a merged "Options"."""
    own = "".join(text for text in line.texts if text not in map(str.strip, headers)).lower()
    return own in ("abc", "abcd", "abcde", "1234") and line.text(0) in ("", headers[0].strip())


def _is_detail(line: Line) -> bool:
    """Such as "Author" and a name, above the questions."""
    return len(line.cells) == 2 and read_header(line.text(0)).is_worded


def _is_title(line: Line, usual_cells: int) -> bool:
    text = " ".join(line.texts)
    is_question = "?" in text or (_filled(line) > 1 and starts_a_question(line.text(0)))
    is_short = _filled(line) * 2 <= usual_cells
    return not line.fault and not is_question and (text.startswith("#") or is_short)
