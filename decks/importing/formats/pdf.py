"""PDFs with text: their words, tables and pictures, made into a document."""

import io
import logging
import re
import zlib
from collections import Counter, UserDict, defaultdict
from dataclasses import replace
from typing import Any

import pdfplumber
from pdfminer.pdfdocument import PDFPasswordIncorrect
from pdfplumber.utils.exceptions import PdfminerException

from decks.importing.formats.archives import LOCKED, TOO_LARGE
from decks.importing.formats.pdf_lines import Line, Word, lines_of, page_lines
from decks.importing.prose.document import Block, Gap, Writer
from decks.importing.prose.labels import pattern
from decks.importing.prose.tokens import Kind, kind_of
from decks.importing.tables import (
    MAX_UNPACKED_MEGABYTES,
    MEGABYTE,
    Look,
    OverLimit,
    Unreadable,
    check_size,
    gettext_noop,
)
from decks.importing.words import starts_a_question

_SCANNED = gettext_noop(
    "This PDF is a scan: it has pictures of pages, and no text. Import the document that it was"
    " made from, or run it through text recognition (OCR) first."
)
_PAGE_NUMBER = pattern(r"\W*<page>? ?\d+(?: ?(?:/|of|z|di) ?\d+)?\W*")
_STREAM = re.compile(rb"(?<!end)stream\r?\n(.*?)(?:endstream|\Z)", re.DOTALL)
_NO_DRAWING = re.compile(
    rb"/(?:Image|Length1|Type1C|CIDFontType0C|OpenType|ObjStm|XRef|Metadata|EmbeddedFile|N)\b"
)
_UNLABELLED = (Kind.PLAIN, Kind.HEADING)
Box = tuple[float, float, float, float]
logging.getLogger("pdfminer").setLevel(logging.ERROR)  # It warns of every odd font.


class Pictures(UserDict[str, Any]):
    """Holds each picture's page and place, and draws it only when a question asks for it."""

    def __init__(self, file: bytes) -> None:
        super().__init__()
        self.file = file

    def __getitem__(self, name: str) -> bytes:
        number, box = self.data[name]
        saved = io.BytesIO()
        with pdfplumber.open(io.BytesIO(self.file), pages=[number]) as pdf:
            page = pdf.pages[0]
            resolution = 2000 * 72 / max(page.width, page.height)
            drawn = page.crop(box, strict=False).to_image(resolution=resolution)
            drawn.original.save(saved, "JPEG", quality=90)
        return saved.getvalue()


def read_pdf(data: bytes) -> tuple[list[Block], Pictures]:
    _screen(data)
    lines: list[Line] = []
    pictures = Pictures(data)
    try:
        pdf = pdfplumber.open(io.BytesIO(data))
    except PdfminerException as error:
        if isinstance(error.args[0], PDFPasswordIncorrect):
            raise Unreadable(LOCKED) from error
        raise
    with pdf:
        check_size(pages=len(pdf.pages))
        for page in pdf.pages:
            lines += _page_lines(page, pictures, lines)
            page.close()
        is_wide = all(page.width > page.height for page in pdf.pages)
        height = pdf.pages[0].height if lines else 0
        count = len(pdf.pages)
    has_tables = any(line.block and line.block.rows for line in lines)
    if sum(len(line.text) for line in lines) < 5 * count and not has_tables:
        raise Unreadable(_SCANNED)
    # A sheet that is printed sideways has smaller letters than slides have.
    is_large = sum(line.size > height / 40 for line in lines) * 4 > len(lines)
    are_slides = is_wide and is_large and count > 2
    return _blocks(_without_running_heads(lines, count), are_slides=are_slides), pictures


def _without_running_heads(lines: list[Line], pages: int) -> list[Line]:
    heads = {line: re.sub(r"\d+", "", line.text) for line in lines if line.in_margin}
    usual = {head for head, count in Counter(heads.values()).items() if count > max(0.6 * pages, 1)}
    left_out = {line for line in heads if _PAGE_NUMBER.fullmatch(line.text)}
    left_out |= {ln for ln in heads if heads[ln] in usual and kind_of(ln.text) in _UNLABELLED}
    return [line for line in lines if line not in left_out]


def _screen(data: bytes) -> None:
    """The library unpacks each stream whole, and takes seconds for a megabyte of drawing."""
    room, drawing = MAX_UNPACKED_MEGABYTES * MEGABYTE, 0
    for found in _STREAM.finditer(data):
        packed, unpacker = found[1], zlib.decompressobj()
        try:
            start = unpacker.decompress(packed, 2 * MEGABYTE)
            size = len(start)
            while unpacker.unconsumed_tail and not unpacker.eof and size <= room:
                size += len(unpacker.decompress(unpacker.unconsumed_tail, 8 * MEGABYTE))
        except zlib.error:
            start, size = packed[: 2 * MEGABYTE], len(packed)
        if (room := room - size) < 0:
            raise OverLimit(TOO_LARGE, limit=MAX_UNPACKED_MEGABYTES)
        about = data[max(found.start() - 2000, 0) : found.start()].rpartition(b" obj")[2]
        if not _NO_DRAWING.search(about):
            drawing += size
            letters = sum(map(len, re.findall(rb"\([^()]*\)|<[0-9A-Fa-f]*>", start)))
            check_size(markup=max(drawing // 10, size, 8 * letters))


def _box(thing: Any) -> Box:
    return thing["x0"], thing["top"], thing["x1"], thing["bottom"]


def _holds(box: Box, word: Word) -> bool:
    x, y = (word["x0"] + word["x1"]) / 2, (word["top"] + word["bottom"]) / 2
    return bool(box[0] <= x <= box[2] and box[1] <= y <= box[3])


def _is_in_margin(top: float, page: Any) -> bool:
    return not 0.075 < top / page.height < 0.91


def _words(page: Any) -> list[Word]:
    words: list[Word] = page.extract_words(
        x_tolerance_ratio=0.15, extra_attrs=["fontname", "size", "non_stroking_color"]
    )
    shades = [
        (_box(r), str(r["non_stroking_color"]))
        for r in page.rects[:500]
        if r["fill"] and 5 < r["height"] < 60 and _is_colour(r["non_stroking_color"], 1)
    ]
    notes = [note for note in page.annots if "Highlight" in str(note["data"].get("Subtype"))]
    shades += [(_box(note), "marked") for note in notes]
    rules = defaultdict(list)
    for rule in (page.rects + page.lines + page.curves)[:3000]:
        if rule["height"] < 2 and rule["width"] < 0.7 * page.width:
            rules[round(rule["top"])].append((rule["x0"], rule["x1"]))
    for word in words:
        left, _, right, base = _box(word)
        # An underline may be drawn in pieces, with breaks for the tails of letters.
        near = (rule for y in range(round(base) - 3, round(base) + 2) for rule in rules[y][:100])
        underlined = sum(max(min(right, x1) - max(left, x0), 0) for x0, x1 in near)
        word["in_margin"] = _is_in_margin(word["top"], page)
        word["look"] = Look(
            bool(re.search("(?i)bold|black|heavy|cmbx|sfbx", word["fontname"])),
            next((colour for box, colour in shades if _holds(box, word)), ""),
            str(word["non_stroking_color"]) if _is_colour(word["non_stroking_color"], 0) else "",
            underlined > 0.6 * (right - left),
            bool(re.search("(?i)italic|oblique", word["fontname"])),
        )
    return words


def _page_lines(page: Any, pictures: Pictures, before: list[Line]) -> list[Line]:
    words, number, others = _words(page), page.page_number, []

    def cell(box: Box | None) -> list[Block]:
        lines = lines_of([word for word in words if _holds(box, word)], box[2] - 4) if box else []
        return [replace(block, number=number) for block in _blocks(lines, is_cell=True)]

    # Highlights, and the white boxes behind text pasted from the web, look like cells.
    ruled = page.filter(lambda thing: thing["object_type"] != "rect" or not _is_shade(thing))
    for table in ruled.find_tables() if 4 < len(page.edges) < 3000 else ():
        is_rest = any(line.block and line.block.rows for line in before[-3:])
        if (is_rest or len(table.rows) > 1) and len(table.columns) > 1:
            rows = [list(map(cell, row.cells)) for row in table.rows]
            words = [word for word in words if not _holds(table.bbox, word)]
            box: Box = table.bbox
            others.append(Line(*box, [], block=Block(number, rows=rows)))
    for image in page.images[:50]:
        width, height = image["width"], image["height"]
        if min(width, height) > 40 and width * height < 0.9 * page.width * page.height:
            name = f"picture-{image['stream'].objid}.jpg"
            pictures.data.setdefault(name, (number, _box(image)))
            others.append(Line(*_box(image), [], block=Block(number, media=name)))
    lines = page_lines(words, others, page.width)
    for line in lines:
        line.page = number
        line.in_margin = not line.block and _is_in_margin(line.top, page)
    return lines


def _is_shade(rect: Any) -> bool:
    is_one_line = 5 < rect["height"] < 20 and rect["width"] > 2
    return not rect["stroke"] and (is_one_line or rect["non_stroking_color"] in ((1,), (1, 1, 1)))


def _is_colour(colour: Any, usual: int) -> bool:
    parts = [p for p in colour if not isinstance(p, str)] if isinstance(colour, tuple) else []
    return len(parts) in (1, 3) and any(abs(part - usual) > 0.15 for part in parts)


def _blocks(lines: list[Line], *, are_slides: bool = False, is_cell: bool = False) -> list[Block]:
    writer = Writer()
    usual = Counter(round(line.size) for line in lines for _ in line.spans).most_common(1)
    top, bottom = (
        min((ln.top for ln in lines), default=0),
        max((ln.bottom for ln in lines), default=0),
    )
    is_hyphenated = not is_cell and _is_hyphenated("\n".join(line.text for line in lines))
    for at, line in enumerate(lines):
        last = lines[at - 1] if at else line
        is_new_page = line.page != last.page or not at
        space = 0 if is_new_page else (line.top - last.bottom) / max(line.size, 1)
        if at and is_new_page and _extends_table(writer.blocks, last, line, are_slides=are_slides):
            continue
        if (
            at
            and not (are_slides and is_new_page)
            and _is_wrapped(last, line, space, are_slides, is_cell)
        ):
            writer.run_on(is_hyphenated=is_hyphenated and line.text[:1].islower())
        else:
            writer.end_line()
            if (
                at and is_new_page
            ):  # An empty line may lie at the foot of one or the head of the next.
                space = (bottom - last.bottom + line.top - top) / max(line.size, 1)
            writer.gap = Gap.PAGE if are_slides and is_new_page else Gap(space > 1)
            writer.number = line.page
            is_large = usual and line.size > 1.2 * usual[0][0]
            writer.heading = int(bool(is_large) and (is_new_page or not are_slides))
        if line.block:
            writer.add(line.block)
        for text, look in line.spans:
            writer.write(text, look)
    writer.end_line()
    return writer.blocks


def _is_hyphenated(text: str) -> bool:
    """If not, few of its hyphens fall at the end of a line, and those belong to their words."""
    breaks, within = (len(set(re.findall(rf"\w-{end}\w+", text))) for end in ("\n", ""))
    return not within or breaks > max(within / 3, 2)


def _extends_table(blocks: list[Block], last: Line, line: Line, *, are_slides: bool) -> bool:
    """Adds a page's first rows to the table that ended the page before, if they belong to it."""
    rows, more = last.block and blocks[-1].rows, line.block and line.block.rows
    if are_slides or not rows or not more or len(rows[0]) != len(more[0]):
        return False
    header, first = ([block.text for cell in row for block in cell] for row in (rows[0], more[0]))
    del more[: header == first]
    if (
        more and all(row[0] for row in rows[1:]) and not more[0][0]
    ):  # The page's edge has cut a row.
        for cell, rest in zip(rows[-1], more.pop(0), strict=True):
            if cell and rest:
                cell[-1].text += " " + rest.pop(0).text
            cell += rest
    rows += more
    return True


def _is_wrapped(last: Line, line: Line, space: float, are_slides: bool, is_cell: bool) -> bool:
    """The line's first word would not have fitted on the line above."""
    if last.block or line.block or space > 0.9 or abs(last.size - line.size) > 0.5:
        return False
    is_full = last.room < line.first_word + last.size
    is_lower = line.text[:1].islower() and len(last.text) > (15 if are_slides else 45)
    is_lower = is_lower and "?" not in last.text and last.text[-1] not in ".:"
    # Italics may only be a title's.
    is_restyled = last.spans[-1][1][:-1] != line.spans[0][1][:-1] and not is_lower
    is_closed = is_restyled or last.text.endswith("?")
    if "?" in last.text or (last.text.endswith((")", ".")) and not is_cell):
        is_closed = is_closed or (line.text[:1].isupper() and starts_a_question(line.text))
    goes_on = is_full or (is_lower and (are_slides or line.text.endswith("?")))
    return goes_on and not is_closed and kind_of(line.text) is Kind.PLAIN
