"""Questions written like a program's settings, as in INI and plain TOML: `name = value`."""

import json
import re

from decks.importing.columns.choices import as_list
from decks.importing.columns.headers import ANSWER_MEANINGS, meaning_of, read_header
from decks.importing.tables import Role, check_size, physical_lines
from decks.importing.words import asks, built_in_category

_SECTION = re.compile(r"\[{1,2}([^\[\]{},]{1,500})\]{1,2}")
_SETTING = re.compile(r"([^\W\d][\w. -]{0,30})=(.*)")
_Section = tuple[str, list[tuple[str, list[str]]]]


def _is_question(name: str) -> bool:
    header = read_header(re.sub(r"\d", "", name))
    return (header.meaning is Role.QUESTION and not header.label) or header.words == ("text",)


def _lines(text: str) -> list[str]:
    return [s for line in physical_lines(text) if (s := line.strip()) and s[0] not in "#;"]


def looks_like_settings(sample: str) -> bool:
    if re.search(r"^[\w ]{1,40}= ?\[\s*[\[{]", sample, re.MULTILINE):
        return False  # A script's list of questions, which is read as JSON.
    lines = _lines(sample)
    names = [found[1] for line in lines if (found := _SETTING.fullmatch(line))]
    sections = [found[1] for line in lines if (found := _SECTION.fullmatch(line))]
    if not names or not (_SECTION.fullmatch(lines[0]) or len(names) > 0.8 * len(lines)):
        return False
    has_questions = any(map(_is_question, names)) or any(map(asks, sections))
    return has_questions and len(names) + len(sections) > 0.3 * len(lines)


def read_settings(text: str) -> list[dict[str, object]]:
    """The objects that the same questions would be in JSON."""
    records = []
    for title, settings in _sections(text):
        record = _record(settings)
        if not any(map(_is_question, record)):
            if not any(meaning_of(name) in ANSWER_MEANINGS for name in record):
                continue  # The quiz's own settings.
            record["question"] = title if asks(title) else ""
        elif built_in_category(title) and not any(
            meaning_of(name) is Role.CATEGORY for name in record
        ):
            record["category"] = title
        records.append(record)
    return records


def _sections(text: str) -> list[_Section]:
    """One for each question, though several may lie under one title."""
    sections: list[_Section] = [("", [])]
    has_question = False
    for line in _lines(text):
        title, settings = sections[-1]
        if found := _SETTING.fullmatch(line):
            name = found[1].strip()
            is_question = _is_question(name)
            if has_question and (is_question or name == settings[0][0]):
                sections.append((title, []))
                has_question = False
            has_question = has_question or is_question
            sections[-1][1].append((name, [found[2].strip()]))
        elif found := _SECTION.fullmatch(line):
            sections.append((found[1], []))
            has_question = False
        elif settings:
            settings[-1][1].append(line)  # A value may run on.
        check_size(rows=len(sections) // 2, columns=len(sections[-1][1]))
    return sections


def _record(settings: list[tuple[str, list[str]]]) -> dict[str, object]:
    # In "question7" and "answer7" the number is the question's, and not an option's.
    number = next((re.sub(r"\D", "", name) for name, _ in settings if _is_question(name)), "")
    is_shared = all(number in name for name, _ in settings)
    values: dict[str, list[object]] = {}
    for name, lines in settings:
        key = name.replace(number, "", 1) if is_shared else name
        values.setdefault(key, []).append(_value("\n".join(lines).strip()))
    return {key: found if found[1:] else found[0] for key, found in values.items()}


def _value(text: str) -> object:
    if listed := re.fullmatch(r"(\[.*\])(?: +#[^\n\]]*)?", text[:20_000], re.DOTALL):
        return as_list(listed[1], ())
    if len(text) > 5 and text[:3] == text[-3:] and text[:3] in ('"""', "'''"):
        return text[3:-3].strip()
    if quoted := re.fullmatch(r"""(?:("(?:[^"\\]|\\.)*+")|'([^']*+)')(?: +#.*)?""", text):
        try:
            return json.loads(quoted[1], strict=False) if quoted[1] else quoted[2]
        except ValueError:
            return quoted[1][1:-1]
    return text
