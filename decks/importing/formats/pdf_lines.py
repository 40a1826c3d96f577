"""A PDF only places its words, so lines, columns and cells are found by their places."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from pdfplumber.utils.clustering import cluster_objects

from decks.importing.markup import shifted
from decks.importing.prose.document import Block
from decks.importing.prose.tokens import Kind, kind_of
from decks.importing.tables import Look
from decks.importing.words import starts_a_question

_LABEL = re.compile(r"\(?[a-hA-H][.):]")
_NUMBER = re.compile(r"(\d{1,3})[.)](?!\d)")
_MARKER = re.compile(r"\W*(?:\w?\d{0,3}|[ivx]+)\W*")
_UNKNOWN_LETTER = re.compile(r"\(cid:\d+\)|\0")
# As pdfplumber gives it, with its "look" and "in_margin" added.
Word = dict[str, Any]


@dataclass(eq=False)
class Line:
    """A line of text or one cell of it, or else a picture or a table."""

    left: float
    top: float
    right: float
    bottom: float
    spans: list[tuple[str, Look]]
    size: float = 0
    first_word: float = 0
    # What was left empty at its end.
    room: float = 0
    block: Block | None = None
    page: int = 0
    in_margin: bool = False

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.spans).strip()

    @property
    def is_option(self) -> bool:
        return bool(_LABEL.fullmatch(self.spans[0][0]))

    def add(self, other: "Line", space: str) -> None:
        (text, look), *rest = other.spans
        self.spans += [(space + text, look), *rest]
        self.right, self.bottom = max(self.right, other.right), max(self.bottom, other.bottom)


def page_lines(words: list[Word], others: list[Line], width: float) -> list[Line]:
    """In the order of reading, with the page's pictures and tables among them."""
    gutter = _gutter(words, width)
    across = {round(word["top"]) for word in _crossing(words, gutter)}  # A title over both.
    lines = []
    for is_right in (False, True):
        own = [
            w for w in words if (w["x0"] >= gutter and round(w["top"]) not in across) == is_right
        ]
        body = [word for word in own if not word["in_margin"] and round(word["top"]) not in across]
        edge = max((word["x1"] for word in body), default=0)
        column = lines_of(own, edge)
        # The longest line shows where the margin is only if sentences break off there.
        if gutter > width and sum(map(_breaks_off, column, column[1:])) < 2:
            margin = min((word["x0"] for word in own), default=0)
            for line in column:
                line.room += max(width - max(margin, 72) - 20 - edge, 0)
        column += [other for other in others if (other.left >= gutter) == is_right]
        lines += sorted(column, key=lambda line: line.top)
    return lines


def _breaks_off(line: Line, below: Line) -> bool:
    is_open = line.room < below.first_word and line.text[-1:].isalpha() and line.spans[3:]
    return bool(is_open) and below.text[:1].islower() and kind_of(below.text) is Kind.PLAIN


def _crossing(words: list[Word], x: float) -> list[Word]:
    return [word for word in words if word["x0"] < x < word["x1"] + 0.8 * word["size"]]


def _gutter(words: list[Word], width: float) -> float:
    """Where a second column starts. A column of answers beside questions is read across instead."""
    body = [word for word in words if not word["in_margin"]]
    starts = Counter(round(word["x0"]) - 1 for word in body if 0.4 < word["x0"] / width < 0.62)
    for x in sorted(x for x, count in starts.most_common(8) if count > 1):
        if len(_crossing(body, x)) > 1 + len(words) / 300:
            continue
        left, right = ([w["text"] for w in body if (w["x0"] >= x) == side] for side in (0, 1))
        asking = sum(t.endswith(("?", ":")) and kind_of(t) is not Kind.ANSWER for t in right)
        before, own = ({int(n[1]) for n in map(_NUMBER.match, side) if n} for side in (left, right))
        counts_on = any({n, n + 1} <= own - before and n - 1 in before for n in own)
        if asking > 1 or counts_on:
            return float(x)
    return width * 9


def lines_of(words: list[Word], edge: float) -> list[Line]:
    """Cells that stand side by side make one line, with tabs between, however many each takes."""
    rows = _rows(words)
    # Where words start after a wide gap, and where the letters of options stand.
    far = Counter(round(b["x0"]) for row in rows for a, b in pairwise(row[1:]) if _gap(a, b) > 1.8)
    letters = Counter(round(word["x0"]) for word in words if _LABEL.fullmatch(word["text"]))
    far.update(dict.fromkeys(letters, 2))
    level: list[list[Line]] = []
    for cells in _with_cells_whole([_cells(row, far, letters) for row in rows]):
        above = level[-1] if level else []
        # Text that is centred in its box starts higher than its shorter neighbour's.
        if above and all(_is_beside(cell, other) for cell in cells for other in above):
            above += cells
        else:
            level.append(cells)
    lines = []
    for cells in level:
        line, *others = sorted(cells, key=lambda cell: cell.left)
        for other in others:
            line.add(other, "\t")
        line.room = edge - (line.right if line.bottom - line.top < 1.9 * line.size else 0)
        lines.append(line)
    return lines


def _gap(before: Word, word: Word) -> float:
    return float(word["x0"] - before["x1"]) / max(float(before["size"]), word["size"], 1)


def _rows(words: list[Word]) -> list[list[Word]]:
    """A power or an index stays in the row of the word that it follows."""
    usual = sorted(word["size"] for word in words)[len(words) // 2] if words else 0
    for small in [w for w in words if w["size"] < 0.9 * usual and len(w["text"]) < 4][:100]:
        small["base"] = min(
            (w for w in words if w["size"] * 0.9 > small["size"] and -0.2 < _gap(w, small) < 0.2),
            key=lambda base: abs(base["bottom"] - small["bottom"]),
            default=small,
        )
        if abs(small["base"]["bottom"] - small["bottom"]) > 0.7 * usual:
            del small["base"]
    rows = cluster_objects(words, lambda w: sum(map(w.get("base", w).get, ("top", "bottom"))), 9)
    return [sorted(row, key=lambda word: word["x0"]) for row in rows]


def _cells(row: list[Word], far: Counter[int], letters: Counter[int]) -> list[Line]:
    """A wide gap parts two cells. So does any gap at a place where other rows have a wide one."""
    main = max(row, key=lambda word: len(word["text"]))
    space = max(min((_gap(a, b) for a, b in pairwise(row)), default=0), 0.3)
    cells: list[Line] = []
    for before, word in zip([row[0], *row], row, strict=False):
        gap, text = _gap(before, word), word["text"]
        # Word's second bullet is the letter o with a tab after it.
        is_tabbed = row[1:] and _gap(word, row[1]) > 0.7
        is_bullet = not cells and (_UNKNOWN_LETTER.fullmatch(text) or (text == "o" and is_tabbed))
        text = "•" if is_bullet else _UNKNOWN_LETTER.sub("\ufffd", text)
        is_shifted = abs(word.get("base", word)["bottom"] - word["bottom"]) > 1.5
        if cells and gap < 0.2 and (is_shifted or word["size"] < 0.75 * main["size"]):
            text = shifted(text, "sup" if word["bottom"] < main["bottom"] - 1.5 else "sub")
        box = word["x0"], main["top"], word["x1"], main["bottom"]
        piece = Line(*box, [(text, word["look"])], main["size"], word["x1"] - word["x0"])
        is_next = piece.is_option and cells and cells[-1].is_option and _at(letters, word) > 1
        is_apart = gap > 1.8 or is_next or (gap > 1.3 * space and _at(far, word) > 2)
        if not cells or (is_apart and not _MARKER.fullmatch(cells[-1].text)):
            cells.append(piece)
            continue
        # Where the style stays the same, only a space can have ended the word.
        is_alike = all(before[key] == word[key] for key in ("look", "fontname", "size"))
        is_spaced = gap > 0.12 or (is_alike and not before["text"].endswith(("fi", "fl")))
        cells[-1].add(piece, " " * is_spaced)
    return cells


def _at(places: Counter[int], word: Word) -> int:
    return sum(places[round(word["x0"]) + off] for off in (-1, 0, 1))


def _is_beside(cell: Line, other: Line, *, is_loose: bool = False) -> bool:
    overlap = min(cell.bottom, other.bottom) - max(cell.top, other.top)
    is_level = overlap > (-1 if is_loose and other.is_option else 0.2) * cell.size
    return is_level and (cell.right < other.left or other.right < cell.left)


def _with_cells_whole(rows: list[list[Line]]) -> list[list[Line]]:
    """Joins the later lines of each cell that has a neighbour to its first."""
    kept: list[list[Line]] = []
    # Each cell that has neighbours, and whether one of them is on its left.
    shared: list[tuple[Line, bool]] = []
    for at, row in enumerate(rows):
        fresh: list[Line] = []
        for piece in row:
            for cell, is_later in sorted(shared[-12:], key=lambda c: abs(c[0].left - piece.left)):
                is_free = not (is_later and fresh) or cell.is_option
                if is_free and _goes_on(cell, piece, row, is_later):
                    cell.add(piece, "" if re.search(r"\w-$", cell.text) else " ")
                    break
            else:
                fresh.append(piece)
        near = [other for each in rows[max(at - 3, 0) : at + 4] for other in each[:12]]
        for cell in fresh:
            beside = [other for other in near if _is_beside(cell, other, is_loose=cell.is_option)]
            shared += [(cell, min(o.left for o in beside) < cell.left)] if beside else []
        kept += [fresh] * bool(fresh)
    return kept


def _goes_on(cell: Line, piece: Line, row: list[Line], is_later: bool) -> bool:
    text, drop = piece.text, (piece.top - cell.bottom) / max(cell.size, 1)
    if piece.left >= cell.right or cell.left >= piece.right or not -0.3 < drop < 0.8:
        return False
    if kind_of(text) is not Kind.PLAIN or (starts_a_question(text) and text[0].isupper()):
        return False
    if cell.is_option:
        return "?" not in text and piece.right - piece.left < 2.5 * (cell.right - cell.left)
    is_open = cell.spans[2:] and not re.search(r"[?…!][”\"]?$", cell.text)
    is_rest = len(row) == 1 or text[0].islower() or ("?" in text and cell.text[-1] != ".")
    return is_later or bool(is_open and is_rest)
