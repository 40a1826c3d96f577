"""Anki's text export, and the files of OpenTriviaQA."""

import re
from itertools import pairwise

from decks.importing.columns.grids import find_header
from decks.importing.columns.headers import Hint, meaning_of
from decks.importing.columns.profiles import Profile
from decks.importing.columns.rows import NO_QUESTION, PICK_SEVERAL, SEVERAL_GAPS
from decks.importing.formats.separated_values import split
from decks.importing.markup import KNOWN_TAG, first_image, html_to_text
from decks.importing.tables import (
    Cell,
    Doubt,
    Entries,
    Line,
    Message,
    Role,
    Table,
    gettext_noop,
    physical_lines,
)
from decks.importing.words import asks, whole_number, without_entities

_ANKI_SETTING = re.compile(
    r"\"?# ?(separator|html|tags|columns|notetype|deck|if matches"
    r"|(?:tags|deck|guid|notetype) column) ?:([^\n]*)\n",
    re.IGNORECASE,
)
# Settings and comments, in any order.
_ANKI_HEAD = re.compile(r'(?:"?#[^\n]*\n)*+')
_ANKI_SEPARATORS = {
    "tab": "\t",
    "comma": ",",
    "semicolon": ";",
    "pipe": "|",
    "colon": ":",
    "space": " ",
}
_CLOZE = re.compile(r"\{\{c\d+::((?:(?!\{\{c\d)[^\n]){0,1000}?)(?:::[^{}]*)?\}\}(?!\})")
_ANSWER_RULE = re.compile(r"<hr id=\W{0,2}answer\W{0,4}>")
_SOUND = re.compile(r"\[sound:([^\]\[]+)\]")
_ROLES = (
    *(Role.QUESTION, Role.ANSWER, Role.WRONG, Role.EXPLANATION),
    *(Role.TAGS, Role.ID, Role.PICTURE, Role.SOUND),
)
_SIDES = ((Role.QUESTION, Hint.TEXT), (Role.ANSWER, Hint.RIGHT, Hint.REVERSE))
_MANY_FIELDS = gettext_noop(
    "The note has several fields. Are the first two its question and answer?"
)


def _head(text: str) -> str:
    return found[0] if (found := _ANKI_HEAD.match(text)) else ""


def looks_like_anki(sample: str) -> bool:
    if _ANKI_SETTING.search(_head(sample)):
        return True
    # Before 2022 the export had no header lines, and only its HTML tells.
    lines = [line for line in sample.split("\n") if line]
    marked = sum(
        bool(re.search(r"<(?:br|/div|/b)>|&nbsp;|\{\{c1::|\[sound:|<img src", line))
        for line in lines
    )
    return marked * 4 > len(lines) and all(1 <= line.count("\t") <= 2 for line in lines[:5])


def _settings(head: str) -> dict[str, str]:
    given = {found[1].lower(): found[2] for found in _ANKI_SETTING.finditer(head)}
    # A spreadsheet pads these lines with separators, and may quote them.
    return {name: value.rstrip(',;\t"') or value[:1] for name, value in given.items()}


def read_anki(text: str) -> Table:
    head = _head(text)
    settings, body = _settings(head), text[len(head) :]
    named = settings.get("separator") or next((s for s in "\t|;,:" if s in body[:8192]), " ")
    separator = _ANKI_SEPARATORS.get(named.strip().lower(), named[:1])
    lines = split(body, separator, head.count("\n") + 1)
    lines = [line for line in lines if len(line.cells) > 1 or not line.text(0).startswith("#")]
    names = list(map(meaning_of, settings.get("columns", "").split(separator)))
    if lines and find_header(lines[:1]) == 0 and not any(map(asks, lines[0].texts)):
        names = list(map(meaning_of, lines.pop(0).texts))
    special = {"tags": names.index(Role.TAGS)} if Role.TAGS in names else {}
    for name in ("tags", "deck", "guid", "notetype"):
        if number := whole_number(settings.get(f"{name} column", "").strip()):
            special[name] = number - 1
    fields = [column for column in range(Table([], lines).width) if column not in special.values()]
    sides = [
        names.index(m) for side in _SIDES if (m := next((m for m in side if m in names), None))
    ]
    fields = sides if sides[1:] else fields
    spare = fields[2:]
    # Many note types begin with a serial number.
    if spare and Profile(fields[0], lines[:200]).numeric > 0.9:
        del fields[0]
    stated = settings.get("html", "").strip().lower()
    is_html = stated == "true" if stated else bool(KNOWN_TAG.search(body))
    entries = Entries(*_ROLES, is_verbatim=True)
    for line in lines:
        parts, fault = _note(line, fields, special, is_html)
        parts[Role.TAGS] = [*parts[Role.TAGS], *settings.get("tags", "").split()]
        deck = line.text(special["deck"]) if "deck" in special else settings.get("deck", "")
        note = entries.add(line.number, parts, line.fault or fault)
        note.topic = deck.rpartition("::")[2]
        is_plain = asks(str(parts[Role.QUESTION])) or parts[Role.WRONG]
        if any(map(line.text, spare)) and not is_plain:
            note.doubts = (Doubt(Message(_MANY_FIELDS), " | ".join(line.texts)),)
    return entries.table


def _note(
    line: Line, fields: list[int], special: dict[str, int], is_html: bool
) -> tuple[dict[Role, Cell], Message | None]:
    texts = [*map(line.text, fields), "", ""]
    front, back = texts[:2]
    right, wrong = _options(texts)
    if right or wrong:  # The other of the two is a title.
        front, back = max(front, back, key=lambda t: (asks(t), len(t))), "".join(right[:1])
    back = _ANSWER_RULE.split(back)[-1]  # An exported card's back repeats its front.
    extra = ""
    gaps = _CLOZE.findall(front)
    if len(gaps) == 1:
        front, back, extra = _CLOZE.sub("_____", front), gaps[0], back
    sound = _SOUND.search(front)

    def text(field: str) -> str:
        field = _SOUND.sub("", field)
        return html_to_text(field) if is_html else without_entities(field)

    parts: dict[Role, Cell] = {
        Role.QUESTION: text(front),
        Role.ANSWER: [text(back)],
        Role.WRONG: list(map(text, wrong)),
        Role.EXPLANATION: text(extra),
        Role.TAGS: line.text(special["tags"]).split() if "tags" in special else [],
        Role.ID: line.text(special["guid"]) if "guid" in special else "",
        Role.PICTURE: first_image(front),
        Role.SOUND: sound[1] if sound else "",
    }
    if len(right) > 1:
        return parts, Message(PICK_SEVERAL)
    return parts, Message(SEVERAL_GAPS) if len(gaps) > 1 else None


def _options(fields: list[str]) -> tuple[list[str], list[str]]:
    """A multiple-choice note has a question, a title, a kind, options, and flags like "0 1 0"."""
    for at in range(5, len(fields)):
        if fields[2] in ("0", "1", "2") and re.fullmatch(r"[01](?: [01])+", fields[at]):
            flagged = list(zip(fields[3:at], fields[at].split(), strict=False))
            right = [option for option, flag in flagged if flag == "1"]
            return right, [option for option, flag in flagged if option and flag == "0"]
    return [], []


def looks_like_open_trivia_qa(sample: str) -> bool:
    return bool(
        re.search(r"^#Q ", sample, re.MULTILINE) and re.search(r"^\^ ", sample, re.MULTILINE)
    )


def read_open_trivia_qa(text: str, topic: str) -> Table:
    """The file's name is its category."""
    entries = Entries(Role.QUESTION, Role.ANSWER, Role.WRONG)
    lines = physical_lines(text)
    starts = [at for at, line in enumerate(lines) if line.startswith("#Q")]
    for start, end in pairwise([*starts, len(lines)]):
        key, *strays = [at for at in range(start, end) if lines[at].startswith("^")] or [end]
        answer = lines[key][1:].strip() if key < end else ""
        below = lines[key + 1 : min([*strays, end])]
        options = [line[2:].strip() for line in below if re.match(r"[A-L] ", line)]
        parts: dict[Role, Cell] = {
            Role.QUESTION: "\n".join(map(str.strip, lines[start:key]))[2:].strip(),
            Role.ANSWER: [answer],
            Role.WRONG: [option for option in options if option != answer],
        }
        entries.add(start + 1, parts).topic = topic
        for at in strays:  # Answers whose questions lack the "#Q".
            entries.add(at + 1, {Role.ANSWER: lines[at]}, Message(NO_QUESTION))
    return entries.table
