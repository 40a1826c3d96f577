"""CSV and its kin, with any common separator."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterator
from itertools import dropwhile, islice

from decks.importing.columns.grids import find_header, trimmed
from decks.importing.tables import (
    MAX_CELLS,
    MAX_COLUMNS,
    MAX_FILE_MEGABYTES,
    MAX_ROWS,
    MEGABYTE,
    Cell,
    Doubt,
    Line,
    Message,
    check_size,
    gettext_noop,
    physical_lines,
)
from decks.importing.words import asks

# Of two that fit equally, the one less usual in prose wins.
_SEPARATORS = ("\t", "||", "|", ";;", ";", "*", "`", "::", "^", "~", ",", "#", "@", "$", "=", ":")
# These are common in prose, or part of another, so they count only if every line has as many.
_RARE_SEPARATORS = (":::", "---", "##", "=>", " - ", "/", "\\", "%", "&", "_")
_QUOTED_SEPARATORS = "\t;,|"
_OPEN_QUOTE = gettext_noop("A quotation mark opens a cell here and is never closed.")
_RUNS_ON = gettext_noop("The next line is taken as the rest of this answer. Is it?")
_LONGEST_CELL_LINES = 500
# Markdown's bold, and the mark of a right option at either end of its cell.
_OTHER_STARS = re.compile(r'\*\*|(?:(?<=[,;\t|])|(?<=[,;\t|][ "]))\*|\*(?="?[,;\t|\n])')
_ROW_AS_CELL = re.compile(r'^"((?:[^"\n]|"")*+)";*$', re.MULTILINE)

csv.field_size_limit(MAX_FILE_MEGABYTES * MEGABYTE)


def split(text: str, separator: str, first_number: int = 1) -> list[Line]:
    """The rows that hold anything, numbered as a spreadsheet would number them."""
    check_size(cells=text.count(separator) // 2)
    lines: list[Line] = []
    count = 0
    for number, (cells, fault) in enumerate(_records(text, separator), first_number):
        if trimmed(cells):
            count += len(cells)
            if len(lines) > MAX_ROWS or count > MAX_CELLS or len(cells) > MAX_COLUMNS:
                check_size(rows=len(lines), cells=count, columns=len(cells))
            lines.append(Line(number, list[Cell](cells), fault=fault))
    return lines


def _records(text: str, separator: str) -> Iterator[tuple[list[str], Message | None]]:
    lines, at = physical_lines(text), 0
    while at < len(lines):
        line, used = lines[at], 1
        if '"' not in line or (separator not in _QUOTED_SEPARATORS and line[0] != '"'):
            # In "is:::Lima" the first colon belongs to the question.
            are_colons = separator.startswith("::")
            cells = re.split(f"{separator}(?!:)", line) if are_colons else line.split(separator)
            yield cells, None
        elif len(separator) > 1 or len(line) > MEGABYTE:  # The library takes 8 bytes a letter.
            yield _split_loosely(line, separator)
        else:
            ahead = (lines[n] + "\n" for n in range(at, min(at + _LONGEST_CELL_LINES, len(lines))))
            reader = csv.reader(ahead, delimiter=separator, strict=True, skipinitialspace=True)
            try:
                cells, used = next(reader), reader.line_num
            except csv.Error:
                yield _split_loosely(line, separator)
            else:
                yield list(map(_without_formula, cells)) if '="' in line else cells, None
        at += used


def _without_formula(cell: str) -> str:
    """Excel users write ="007" to keep the zeros."""
    return cell[2:-1] if re.fullmatch(r'="[^"]*"', cell) else cell


def _split_loosely(line: str, separator: str) -> tuple[list[str], Message | None]:
    """For a line typed by hand, whose quotes break the rules. It never swallows the next line."""
    cells, fault = [], None
    pieces = deque(line.split(separator, 10 * MAX_COLUMNS))
    while pieces:
        cell = pieces.popleft()
        if cell.lstrip().startswith('"'):
            while (cell.count('"') - cell.count('\\"')) % 2:
                # In `"In "Alien", who lives?"` a space shows that the sentence goes on.
                goes_on = bool(pieces) and re.match(r' [^"]', pieces[0])
                if _is_wrapped(cell) and not goes_on:
                    break
                if not pieces:
                    fault = Message(_OPEN_QUOTE)
                    break
                cell += separator + pieces.popleft()
            if _is_wrapped(cell):
                cell = cell.strip()[1:-1].replace('\\"', '"').replace('""', '"')
        cells.append(cell)
    return cells, fault


def _is_wrapped(cell: str) -> bool:
    cell = cell.strip()
    return len(cell) > 1 and cell[0] == cell[-1] == '"' and not cell.endswith('\\"')


def declared_separator(text: str) -> str:
    found = re.match(r'"?sep=(.)"?[,;\t]*\n', text, re.IGNORECASE)
    return found[1] if found else ""


def best_separator(sample: str) -> tuple[str, float]:
    """With its fitness."""
    sample = _OTHER_STARS.sub("", sample)
    tried = [(s, _fitness(_split_sample(sample, s), s)) for s in _SEPARATORS if s in sample]
    return max(tried, key=lambda each: each[1], default=(",", 0))


def _fitness(lines: list[Line], separator: str) -> float:
    """From 0 to 1 for how evenly the separator parts the lines; above 1 if it finds a header."""
    widths = Counter(len(line.cells) for line in lines if len(line.cells) > 1)
    if not widths:
        return 0
    usual, count = widths.most_common(1)[0]
    parted = widths.total() / len(lines)
    evenness = count / widths.total()
    header = find_header(lines)
    if (
        header is not None
        and [line.text(0) for line in lines[header:][:3]] != [lines[header].text(0)] * 3
    ):
        wide = sum(len(line.cells) > 1 for line in lines[header:]) / len(lines[header:])
        # A template may end in hundreds of rows that hold only their number.
        if wide > 0.5 or (
            wide and len(lines[header].cells) > 3 and separator in _QUOTED_SEPARATORS
        ):
            return 1 + wide + min(len(lines[header].cells), 20) / 100
    if separator in "\t|*`" or (separator == ";" and evenness > 0.9):
        return parted * (0.9 + evenness / 10)
    # In prose a space follows the comma, and no question mark comes before it.
    cut = sum(
        line.text(0).endswith("?")
        or "?" not in "".join(map(str, line.cells[1:]))
        or len(line.text(0)) < 25
        for line in lines
    )
    closed = sum(any(t.endswith("?") for t in line.texts[:-1]) for line in lines) / len(lines)
    # A question that ends in mid-cell shows that the separator is only punctuation.
    parted *= 1 - 0.6 * sum(bool(re.search(r"\? \S", ln.text(0))) for ln in lines) / len(lines)
    return parted * (
        0.55 + 0.1 * closed + 0.25 * evenness + 0.1 * cut / len(lines) + min(usual, 6) / 200
    )


def is_grid(sample: str, separator: str) -> bool:
    """Whether nearly all lines below the titles have as many cells, and four at least."""
    lines = _split_sample(sample, separator)
    lines = list(dropwhile(lambda line: len(line.cells) < 4 and not asks(line.text(0)), lines))
    widths = Counter(len(line.cells) for line in lines if len(line.cells) > 3)
    # In "Who? a) Ann; b) Bob" the separator parts only the options.
    run_on = sum(bool(re.search(r"[?:] \S| \(?[aA][.)] ", line.text(0))) for line in lines)
    is_even = max(widths.values(), default=0) > max(0.9 * len(lines), 1)
    return separator in _QUOTED_SEPARATORS and is_even and 2 * run_on < len(lines)


def rare_separator(sample: str) -> str:
    """One that parts every line alike, just where its question ends."""
    lines = [line for line in sample.split("\n", 400)[:400] if line.strip()]
    for separator in (each for each in _RARE_SEPARATORS if each in sample):
        widths = Counter(line.count(separator) for line in lines)
        usual, count = widths.most_common(1)[0] if lines else (0, 0)
        after_question = sum(
            bool(re.search(rf"\? ?{re.escape(separator.strip())}", n)) for n in lines
        )
        # A single dash is left to the reader of typed text, which knows titles and numbers.
        is_even = usual > 2 * (separator == " - ") and count >= 0.9 * len(lines)
        is_cards = separator == "---" and usual == 1 and not re.search("(?m)^---|---$", sample)
        if is_even and (after_question * 2 > len(lines) or is_cards):
            return separator
    return ""


def mended_rows(text: str, separator: str) -> list[Line]:
    """Without comments, and with what was parted by mistake joined again."""
    lines = [line for line in split(text, separator) if not _is_remark(line, separator)]
    for line in lines if separator == "*" else ():
        # The first star of "What is 2*3?*6" belongs to the question.
        end = next((at for at in (1, 2) if line.text(at).endswith("?")), 0)
        if end and re.fullmatch(r"(?=.* )[^?]*\d", line.text(0)):
            line.cells[: end + 1] = ["*".join(map(str, line.cells[: end + 1]))]
    _without_single_quotes(lines)
    return _with_broken_cards_joined(lines) if separator == "\t" else lines


def _with_broken_cards_joined(lines: list[Line]) -> list[Line]:
    """Quizlet writes a line break in a card as it is, with no quotes round it."""
    widths = Counter(len(line.cells) for line in lines)
    if set(widths) != {1, 2} or widths[1] * 2 > widths[2] or find_header(lines) is not None:
        return lines
    cards: list[Line] = []
    for line in lines:
        runs_on = len(line.cells) == 1 and line.text(0)[0].islower() and not asks(line.text(0))
        if runs_on and cards and len(cards[-1].cells) == 2:
            first = cards[-1].text(1)
            cards[-1].cells[1] = f"{first}\n{line.text(0)}"
            cards[-1].doubts = (Doubt(Message(_RUNS_ON), "", first),)
        else:
            cards.append(line)
    return cards


def _without_single_quotes(lines: list[Line]) -> None:
    """As a database or a script writes every text: 'Lima'."""
    texts = [text for line in lines[:200] for text in line.texts if not text.isdigit() and text]
    if sum(len(text) > 1 and text[0] == text[-1] == "'" for text in texts) > 0.9 * len(texts):
        for line in lines:
            line.cells = [re.sub(r"^'(.*)'$", r"\1", text) for text in line.texts]


def _split_sample(sample: str, separator: str) -> list[Line]:
    """The first rows, for trying a separator. A wrong one may give any number of cells."""
    records = islice(_records(sample, separator), 400)
    lines = [
        Line(number, list[Cell](cells[:MAX_COLUMNS]))
        for number, (cells, _) in enumerate(records)
        if trimmed(cells)
    ]
    return [line for line in lines if not _is_remark(line, separator)]


def _is_remark(line: Line, separator: str) -> bool:
    """A comment, or in Markdown a fence or the rule under a header."""
    first = line.text(0)
    if first.startswith(("#", "//", "```")):
        return len(line.cells) == 1 or (separator == "*" and first.startswith(("# ", "//")))
    return (
        separator == "|" and "--" in line.text(1) and not "".join(map(str, line.cells)).strip("-: ")
    )


def has_rows_as_cells(sample: str) -> bool:
    """Excel does this to a CSV that it opened with the wrong separator, and then saved."""
    quoted = [line for line in sample.split("\n") if '"' in line]
    whole = [found[1] for line in quoted if (found := _ROW_AS_CELL.fullmatch(line))]
    return (
        bool(whole) and len(whole) == len(quoted) and all(re.search("[,;]", row) for row in whole)
    )


def unwrapped(text: str) -> str:
    return _ROW_AS_CELL.sub(lambda found: found[1].replace('""', '"'), text)
