"""A table in a document holds questions, or a list of answers, or only lays out running text."""

import re
from dataclasses import replace
from itertools import chain, pairwise

from decks.importing.columns.grids import find_header, table_of, trimmed
from decks.importing.columns.headers import ANSWER_MEANINGS, Hint, read_header
from decks.importing.columns.profiles import Profile
from decks.importing.prose.document import Block, Gap
from decks.importing.prose.labels import ROUND
from decks.importing.tables import PLAIN, Cell, Line, Role, Table, check_size
from decks.importing.words import asks, built_in_category, truth

_LETTER = re.compile(r"\(?([a-h])[.)]?", re.IGNORECASE)
_NUMBER = re.compile(r"(?:q|question |pytanie |domanda )?(\d{1,5})[.)]?", re.IGNORECASE)


def without_tables(blocks: list[Block]) -> tuple[list[Block], list[Table]]:
    """The running text, and the tables that have a row for each question."""
    if all(block.rows is None for block in blocks):
        return blocks, []
    text: list[Block] = []
    tables, title = [], ""
    for block in blocks:
        if block.rows is None:
            text.append(block)
            is_name = len(block.text) < 30 and block.text[-1:].isalnum()
            is_named = is_name and (block.look(block.text).is_bold or built_in_category(block.text))
            is_title = is_named or block.heading or ROUND.fullmatch(block.text[:100])
            title = block.text if is_title else title
            continue
        lines = [line for row in block.rows if (line := _line(row, block.number)).cells]
        if len(lines) == 1 and all(map(_NUMBER.fullmatch, lines[0].texts[1:] or "-")):
            continue  # A grid for pupils to fill in.
        if keys := _as_keys(lines):
            text += keys
        elif is_labelled(lines) or _is_one_question(lines):
            text += of_rows(lines)
        elif _holds_questions(lines):
            above = title
            for line in lines:  # A row with one cell, merged across, may name a round.
                is_round = len(line.cells) == 1 and ROUND.fullmatch(line.text(0)[:100])
                line.round = title = line.text(0) if is_round else title
            tables.append(table_of(lines))
            tables[-1].is_sheet = True
            for line in tables[-1].lines:
                line.round = line.round or above
                line.topic = line.topic or (line.round if built_in_category(line.round) else "")
        else:
            for row in block.rows:
                inner = without_tables([each for cell in row for each in cell])[0]
                label = inner[0].text if inner[1:] else ""
                if _NUMBER.fullmatch(label) or _LETTER.fullmatch(label):
                    inner[:2] = [replace(inner[1], text=f"{label.strip('(.)')}) {inner[1].text}")]
                text += inner
    return text, tables


def _line(row: list[list[Block]], number: int) -> Line:
    texts = trimmed(["\n".join(filter(None, (block.text for block in cell))) for cell in row])
    check_size(columns=len(texts))
    if label := re.match(r"\d+[.)] ", "".join(texts[:1])):  # An answer may repeat the number.
        texts[1:] = [text.removeprefix(label[0]) for text in texts[1:]]
    blocks = [block for cell in row for block in cell]
    looks = tuple(cell[0].look(cell[0].text) if cell else PLAIN for cell in row)
    picture = next((block.media for block in blocks if block.media), "")
    number = blocks[0].number if blocks else number
    return Line(number, list[Cell](texts), looks=looks, picture=picture)


def _as_keys(lines: list[Line]) -> list[Block]:
    """Numbers with their answers beside them, or beneath them."""
    rows = [line.texts for line in lines]
    if at := find_header(lines):  # Beneath a title.
        rows = rows[at:]
    is_across = all(row[2:] and all(map(_NUMBER.fullmatch, row[1:])) for row in rows[::2])
    if len(rows) % 2 == 0 and is_across:
        pairs = list(chain.from_iterable(map(zip, rows[::2], rows[1::2])))
    else:
        body = rows[1:] if rows and not _NUMBER.fullmatch(rows[0][0]) else rows
        is_wide = all(_NUMBER.fullmatch(cell) for row in body for cell in row[::2])
        pairs = [pair for row in body for pair in list(pairwise(row))[: None if is_wide else 1 : 2]]
        second = read_header("".join(rows[0][1:2])).meaning if body is not rows else Hint.UNKNOWN
        if second not in (*ANSWER_MEANINGS, Hint.UNKNOWN) or any(ln.picture for ln in lines):
            return []
    keys = {int(found[1]): key for label, key in pairs if (found := _NUMBER.fullmatch(label))}
    is_asked = sum(any(map(asks, row)) for row in rows) * 4 > len(rows)
    is_repeated = len(keys) < sum(bool(_NUMBER.fullmatch(label)) for label, _ in pairs)
    if is_asked or is_repeated or len(keys) < max(len(pairs) - len(rows) // 2, 2):
        return []
    entries = [Block(lines[0].number, f"{n}. {keys[n]}") for n in sorted(keys)]
    return [Block(lines[0].number, "Answers", Gap.BLANK), *entries]


def _is_one_question(lines: list[Line]) -> bool:
    if not lines or any(len(line.cells) > 2 for line in lines):
        return False
    label, text = (read_header(lines[0].text(at)).meaning for at in (0, 1))
    return label is Role.QUESTION and text not in ANSWER_MEANINGS and len(lines) < 10


def _holds_questions(lines: list[Line]) -> bool:
    profiles = [Profile(column, lines[:200]) for column in range(Table([], lines).width)]
    filled = [p for p in profiles if p.filled > 0.6 and not (p.column == 0 and p.numeric > 0.6)]
    if (at := find_header(lines)) is not None:
        return len(filled) > 1 or any(line.picture for line in lines[at:])
    is_self_contained = any(p.share(lambda text: "?\n" in text) > 0.5 for p in filled)
    return len(filled) > 1 and not is_self_contained and any(p.asking > 0.5 for p in filled)


def is_running_text(lines: list[Line]) -> bool:
    """Whether a sheet has one column, or only labels beside it."""
    return all(len(_parts(line)) < 2 for line in lines) or is_labelled(lines)


def of_rows(lines: list[Line]) -> list[Block]:
    blocks = []
    for at, line in enumerate(lines):
        gap = Gap.BLANK if not at or line.number > lines[at - 1].number + 1 else Gap.NONE
        look = line.looks[len(line.cells) - 1] if line.looks else PLAIN
        for text in filter(None, map(str.strip, _typed(_parts(line)).split("\n"))):
            blocks.append(Block(line.number, text, gap, () if look == PLAIN else ((text, look),)))
            gap = Gap.NONE
        blocks += [Block(line.number, media=line.picture)] * bool(line.picture)
    return blocks


def _parts(line: Line) -> list[str]:
    return [text for text in line.texts if text]


def is_labelled(lines: list[Line]) -> bool:
    """Row after row says "Question" and "Answer", or has one lettered option."""
    rows = [_parts(line) for line in lines[:200]]
    # A numbered question, with its answer in the cell beneath.
    shape = "".join("Q" if row[1:] and row[0].rstrip(".)").isdigit() else "-" for row in rows)
    if all(len(row) < 3 for row in rows) and shape.count("Q-") * 2 > max(0.9 * len(rows), 2):
        return all(len(row) == 1 for row, kind in zip(rows, shape, strict=True) if kind == "-")
    pairs = [row for row in rows if len(row) == 2 or (len(row) == 3 and truth(row[2]) is not None)]
    headers = [read_header(row[0]) for row in pairs if not row[0].isdigit()]
    known = [header for header in headers if header.meaning is not Hint.UNKNOWN]
    if len(known) * 2 < len(rows) or any(len(row) > 3 for row in rows):
        return False
    letters = "".join(found[1].lower() for row in pairs if (found := _LETTER.fullmatch(row[0])))
    are_options = sum(asks(row[1]) for row in pairs if _LETTER.fullmatch(row[0])) * 4 < len(letters)
    questions = sum(header.meaning is Role.QUESTION for header in known)
    return (are_options and letters.count("ab") > 1) or (1 < questions <= len(known) / 2 + 1)


def _typed(parts: list[str]) -> str:
    if len(parts) < 2:
        return "".join(parts)
    label, text, *rest = parts
    sign = ")" if label.rstrip(".)").isdigit() or _LETTER.fullmatch(label) else ":"
    if label.upper() == "A":
        sign = ":"  # It may stand for "Answer".
    marks = [("✓" if truth(part) else "") if truth(part) is not None else part for part in rest]
    return " ".join([label.strip("(.:)") + sign, text, *marks]).strip()
