"""Moodle's GIFT and XML. Its third format, Aiken, is read as typed text."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from decks.importing.columns import rows
from decks.importing.formats.safe_xml import inner_tags
from decks.importing.markup import first_image, first_sound, html_to_text
from decks.importing.tables import (
    Cell,
    Doubt,
    Entries,
    Faulty,
    Line,
    Message,
    Role,
    Table,
    gettext_noop,
    physical_lines,
)
from decks.importing.words import asks, without_entities

_RANGE = gettext_noop("Any number in a range is right, so the question has no one answer.")
_OPEN_BRACE = gettext_noop("A brace opens the answers here and is never closed.")
_NOTHING_RIGHT = gettext_noop("No answer earns full marks.")
_GAP = "_____"
_ROLES = (
    Role.QUESTION,
    Role.ANSWER,
    Role.WRONG,
    Role.EXPLANATION,
    Role.TAGS,
    Role.PICTURE,
    Role.SOUND,
    Role.YEAR_MARGIN,
    Role.NUMBER_MARGIN,
    Role.ID,
)
# Escaped characters stand aside in Unicode's private area while the syntax is read.
_SPECIAL = "~=#{}:\\"
_ESCAPED = re.compile(r"\\[~=#{}:\\]|(?<=&)#(?=\w+;)")
_ASIDE = 0xF8F0
_RESTORE = {_ASIDE + at: character for at, character in enumerate(_SPECIAL)}
_GIFT_ANSWERS = re.compile(
    r"(?<!\\)\{\s*(?:[=~#}]|(?:T|F|TRUE|FALSE)\s*[#}]|(?-i:[VP])\}$|(?:VERO|FALSO|PRAWDA|FAŁSZ)\})",
    re.IGNORECASE,
)
_BARE_ANSWER = re.compile(r"[^{}\n]+\{[^{}\n]{1,200}\}[^{}\n]*")
_FORMAT = re.compile(r"\s*\[(html|moodle|plain|markdown)\]")
_OF_A_YEAR = re.compile(r"(?i)\b(?:year|when|date|rok\w?|kiedy|anno|quando)\b")
_YEARS = gettext_noop("The tolerance is taken as years. Is the answer a year?")
_TRUE = gettext_noop("V or P is taken to mean true. Is this a true-or-false question?")
_NUMBER = r"[-+]?\d{1,15}(?:\.\d{1,15})?"


class _Answer(NamedTuple):
    text: str
    percent: float
    feedback: str = ""


def _parts(answers: list[_Answer], *, is_choice: bool) -> dict[Role, Cell]:
    answers = [answer for answer in answers if answer.text and answer.text != "*"]
    right = [answer for answer in answers if answer.percent >= 99.9]
    if not right:
        shares = [answer for answer in answers if answer.percent > 0]
        raise Faulty(rows.PICK_SEVERAL if is_choice and len(shares) > 1 else _NOTHING_RIGHT)
    wrong = [answer.text for answer in answers if answer.percent < 99.9] if is_choice else []
    # In a typed answer a star at either end is a wildcard.
    texts = [a.text if is_choice else a.text.strip("*").strip() or a.text for a in right]
    # "Well done!" explains nothing.
    explanation = right[0].feedback if right[0].feedback.count(" ") > 5 else ""
    return {Role.ANSWER: texts, Role.WRONG: wrong, Role.EXPLANATION: explanation}


def _margin(answer: str, tolerance: str) -> dict[Role, Cell]:
    if not all(re.fullmatch(_NUMBER, number) for number in (answer, tolerance)):
        return {}
    value, margin = abs(float(answer)), abs(float(tolerance))
    if not margin or not value:
        return {}
    if value.is_integer() and 1000 <= value <= 2100 and 1 <= margin <= 100:
        return {Role.YEAR_MARGIN: str(int(margin))}
    return {Role.NUMBER_MARGIN: f"{min(100 * margin / value, 100):.6f}"}


def _add(entries: Entries, number: int, parts: dict[Role, Cell], topic: str) -> Line:
    line = entries.add(number, parts)
    line.topic = topic
    if Role.YEAR_MARGIN in parts and not _OF_A_YEAR.search(line.text(0)):
        line.doubts = (Doubt(Message(_YEARS)),)
    return line


def _topic(path: str) -> str:
    name = re.split("(?<!/)/(?!/)", path.strip().removesuffix("/"))[-1].replace("//", "/")
    return (
        ""
        if name in ("top", "$course$") or name.lower().startswith(("default", "domyśln"))
        else name
    )


def _blocks(text: str) -> Iterator[tuple[int, str]]:
    """Blank lines part questions, but people also put them among answers, or leave them out."""
    lines = [
        (n, line)
        for n, line in enumerate(physical_lines(text), 1)
        if not line.lstrip().startswith("//")
    ]
    block: list[str] = []
    start, is_open, is_closed = 0, False, False
    for at, (number, line) in enumerate(lines):
        line = _ESCAPED.sub(lambda sign: chr(_ASIDE + _SPECIAL.index(sign[0][-1])), line).strip()
        if not line and block:
            ahead = next((s for _, n in lines[at + 1 : at + 4] if (s := n.strip())), "")
            if ahead.startswith(tuple("=~#}") if is_open else "{") and not is_closed:
                continue
        opens = "{" in line or any(n.lstrip().startswith("{") for _, n in lines[at + 1 : at + 2])
        starts_another = line.startswith("::") or (is_closed and opens and block[-1].endswith("}"))
        if block and (not line or starts_another or block[0].startswith("$CATEGORY")):
            yield start, "\n".join(block)
            block, is_open, is_closed = [], False, False
        if line:
            start = start if block else number
            block.append(line)
            if "{" in line or "}" in line:
                is_open = line.rfind("{") > line.rfind("}")
                is_closed = not is_open
    if block:
        yield start, "\n".join(block)


def looks_like_gift(sample: str) -> bool:
    if "}" not in sample:
        return False
    blocks = [block for _, block in _blocks(sample) if not block.startswith("$CATEGORY")]
    # A short answer needs no sign before it.
    if sum(bool(_BARE_ANSWER.fullmatch(block)) for block in blocks) > 0.8 * len(blocks):
        return True
    if not _GIFT_ANSWERS.search(sample):
        return False
    found = [b for b in blocks if _GIFT_ANSWERS.search(b) and b.count("\n") < 40 * b.count("{")]
    has_answers = any(re.search(r"\{\s*[^\s}]", block) for block in found)
    return has_answers and 2 * sum(map(len, found)) >= sum(map(len, blocks))


def read_gift(text: str) -> Table:
    entries, topic = Entries(*_ROLES, is_verbatim=True), ""
    has_own_true = "{F}" in text and "{T}" not in text
    for number, block in _blocks(text):
        if block.startswith("$CATEGORY:"):
            topic = _topic(block.partition(":")[2])
            continue
        try:
            line = _add(entries, number, _gift_question(block, has_own_true), topic)
            if (
                not has_own_true
                and line.text(1) == "True"
                and re.search(r"\{\s*[VP]\s*[#}]", block)
            ):
                line.doubts += (Doubt(Message(_TRUE), block),)
        except Faulty as fault:
            entries.add(number, {Role.QUESTION: block.translate(_RESTORE)}, fault.message)
    return entries.table


def _gift_text(text: str, style: str = "") -> str:
    text = text.strip()
    if stated := _FORMAT.match(text):
        text, style = text[stated.end() :], stated[1]
    text = text.replace("\\n", "\n").translate(_RESTORE)
    if style == "plain":
        return text.strip()
    has_markup = re.search(r"</(?:p|b|i|em|strong|span|sub|sup|code)>|<br ?/?>", text)
    return html_to_text(text) if style == "html" or has_markup else without_entities(text.strip())


def _gift_question(block: str, has_own_true: bool) -> dict[Role, Cell]:
    """`has_own_true`: the file has {F} but no {T}, so some other letter may stand for true."""
    title = ""
    if block.startswith("::") and "::" in block[2:]:
        title, _, block = block[2:].partition("::")
    found = _GIFT_ANSWERS.search(block)
    start = found.start() if found else block.find("{")
    if start < 0:
        raise Faulty(rows.NO_ANSWER)
    body, closed, after = block[start + 1 :].rpartition("}")
    if not closed:
        raise Faulty(_OPEN_BRACE)
    if _GIFT_ANSWERS.search(body):
        raise Faulty(rows.SEVERAL_GAPS)
    before = block[:start]
    style = stated[1] if (stated := _FORMAT.match(before)) else ""
    has_gap = re.search(r"\w", html_to_text(after)) or (
        after.strip() in (".", "?") and re.search(r"\w\s*$", before)
    )
    body, _, feedback = body.partition("####")
    # Vero, or prawda. But V may also answer "What is five in Roman numerals?"
    is_verdict = not has_gap and (has_own_true or not asks(before))
    if is_verdict and body.partition("#")[0].strip().upper() in ("V", "P"):
        body = "T"
    parts = _gift_answers(body.strip(), style)
    parts[Role.QUESTION] = _gift_text(before + _GAP + after if has_gap else before) or _gift_text(
        title
    )
    if style != "plain":
        parts[Role.PICTURE] = first_image(before.translate(_RESTORE))
        parts[Role.SOUND] = first_sound(before.translate(_RESTORE))
    return parts | ({Role.EXPLANATION: _gift_text(feedback, style)} if feedback.strip() else {})


def _gift_items(body: str) -> list[str]:
    """People leave the sign in "E=mc2" unescaped, but set it unlike those that start answers."""
    lines = re.split(r"\n(?=[=~])", body)
    is_by_line = len(lines) > 2 or (len(lines) == 2 and body.count("~") < 2)
    if is_by_line and not re.search(r"[^\n]~\w|(?m:^~[^#\n]* =[^\s=])", body):
        return lines
    for start in (r"\s(?=[=~]\S)", r"\s(?=[=~])") if "~" in body else ():
        items = re.split(start, body)
        has_all_wrong = sum(item.startswith("~") for item in items) == body.count("~")
        if has_all_wrong and any(item.startswith(("=", "~%")) for item in items):
            return items
    return re.split(r"(?=[=~])", body)


def _gift_answers(body: str, style: str) -> dict[Role, Cell]:
    if not body:
        raise Faulty(rows.ESSAY)
    verdict = body.partition("#")[0].strip().upper()
    if verdict in ("T", "TRUE", "F", "FALSE"):
        return {Role.ANSWER: str(verdict[0] == "T")}
    is_numeric = body.startswith("#")
    body = body.removeprefix("#").strip()
    if "~" not in body and body.count("->") > 1:
        raise Faulty(rows.MATCHING)
    items = _gift_items(body)
    answers = []
    for item in filter(str.strip, items):
        text, _, feedback = (item[1:] if item[0] in "=~" else item).partition("#")
        if text.strip() in ("C", "F") and item.rstrip().endswith("#") and "~" in body:
            text += "#"  # The name of a language or a note, and not an empty comment.
        weight = re.match(rf"\s*%({_NUMBER})%", text)
        percent = float(weight[1]) if weight else 0 if item[0] == "~" else 100
        text = _gift_text(
            text[weight.end() :] if weight else text, style if "~" in body else "plain"
        )
        answers.append(_Answer(text, percent, _gift_text(feedback, style)))
    if not is_numeric:
        return _parts(answers, is_choice=any(item.startswith("~") for item in items))
    parts = _parts(answers, is_choice=False)
    if ".." in parts[Role.ANSWER][0]:
        raise Faulty(_RANGE)
    number, _, tolerance = parts[Role.ANSWER][0].partition(":")
    parts[Role.ANSWER] = [text.partition(":")[0] for text in parts[Role.ANSWER] if ".." not in text]
    return parts | _margin(number.strip(), tolerance.strip())


def read_moodle_xml(questions: Iterator[Element]) -> Table:
    entries, topic = Entries(*_ROLES, is_verbatim=True), ""
    for question in questions:
        number = len(entries.table.lines) + 1
        if question.get("type") == "category":
            topic = _topic(question.findtext("category/text", ""))
            continue
        try:
            _add(entries, number, _xml_question(question), topic)
        except Faulty as fault:
            text = _xml_text(question.find("questiontext"))
            entries.add(number, {Role.QUESTION: text}, fault.message)
    return entries.table


def _markup(element: Element | None) -> str:
    inner = None if element is None else element.find("text")
    holder = element if inner is None else inner
    return "" if holder is None else (holder.text or "") + inner_tags(holder)


def _xml_text(element: Element | None, *, may_be_html: bool = True) -> str:
    markup, stated = _markup(element), "" if element is None else element.get("format", "")
    is_html = stated == "html" or re.search(r"</\w+>|<br ?/?>", markup)
    text = html_to_text(markup) if is_html and may_be_html else ""
    if stated == "plain_text":
        return markup.strip()
    # An option such as "<br>" is its own text, where the maker forgot to escape it.
    return text or ("" if "<img" in markup or "<p" in markup else without_entities(markup.strip()))


def _xml_question(question: Element) -> dict[Role, Cell]:
    kind, wording = question.get("type", ""), question.find("questiontext")
    if kind == "essay":
        raise Faulty(rows.ESSAY)
    if kind in ("match", "matching", "ordering", "ddmatch"):
        raise Faulty(rows.MATCHING)
    if kind not in ("multichoice", "multichoiceset", "truefalse", "shortanswer", "numerical"):
        raise Faulty(rows.NOT_A_QUESTION, type=kind)
    answers = []
    for answer in question.findall("answer"):
        text = _xml_text(answer, may_be_html=kind.startswith("multi"))
        fraction = answer.get("fraction", "0").strip()
        percent = float(fraction) if re.fullmatch(_NUMBER, fraction) else 0
        text = text.capitalize() if kind == "truefalse" else text
        answers.append(_Answer(text, percent, _xml_text(answer.find("feedback"))))
    parts = _parts(answers, is_choice=kind not in ("shortanswer", "numerical"))
    if kind == "multichoiceset" and len(parts[Role.ANSWER]) > 1:
        raise Faulty(rows.PICK_SEVERAL)
    tolerance = question.findtext("answer[@fraction='100']/tolerance", "")
    parts |= _margin(parts[Role.ANSWER][0], tolerance.strip())
    files = {
        f"@@PLUGINFILE@@{f.get('path', '/')}{f.get('name')}": f"data:;base64,{f.text or ''}"
        for f in question.findall("questiontext/file")
    }
    files |= {path.rpartition("/")[2]: data for path, data in files.items()}
    picture, sound = (
        files.get(path := unquote(link).partition("?")[0])
        or files.get(path.rpartition("/")[2], link)
        for link in (first_image(_markup(wording)), first_sound(_markup(wording)))
    )
    if old_picture := question.findtext("image_base64", "").strip():  # As Moodle 1.9 wrote it.
        picture = picture or f"data:;base64,{old_picture}"
    return parts | {
        Role.QUESTION: _xml_text(wording)
        or ("" if picture or sound else _xml_text(question.find("name"))),
        Role.EXPLANATION: _xml_text(question.find("generalfeedback")) or parts[Role.EXPLANATION],
        Role.TAGS: [_markup(tag) for tag in question.findall("tags/tag")],
        Role.PICTURE: picture,
        Role.SOUND: sound,
        Role.ID: question.findtext("idnumber", ""),
    }
