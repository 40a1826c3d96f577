"""XLSX, XLS and ODS. Each gives the rows that hold anything, by sheet, as the sheet shows them."""

import datetime
import io
import re
import zipfile
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any
from xml.etree.ElementTree import Element

from decks.importing.columns.grids import trimmed
from decks.importing.formats.archives import LOCKED, Archive, as_damage
from decks.importing.formats.cell_formats import shown
from decks.importing.formats.safe_xml import ENTITIES, elements
from decks.importing.formats.xlsx_pictures import pictures_by_row, sheet_parts
from decks.importing.markup import shifted
from decks.importing.tables import (
    MAX_CELLS,
    MAX_COLUMNS,
    MAX_FILE_MEGABYTES,
    MEGABYTE,
    PLAIN,
    Cell,
    Line,
    Look,
    Message,
    OverLimit,
    Unreadable,
    check_size,
    gettext_noop,
)
from decks.importing.words import guess_language, whole_number

_LAST_ROW = 1_048_576
_HIDDEN = gettext_noop("The hidden sheet “%(sheet)s” is left out.")
_NO_FORMATS = gettext_noop(
    "The workbook's cell formats could not be read. Check its percentages and dates."
)
_MERGED_DOWN = re.compile(rb'mergeCell ref="([A-Z])(\d{1,7}):\1(\d{1,7})"')
_BLACK = ("000000", "theme 1", "indexed 8", "indexed 64")
_WHITE = ("FFFFFF", "theme 0", "indexed 9", "indexed 65")
_STRICT = re.compile(rb"purl\.oclc\.org/ooxml/(\w+)/")
_EMPTY_ROW = re.compile(rb"<row\b[^<>]*+(?:(?<=/)>|>(?:<c\b[^<>]*/>)*+</row>)")
_SHIFTED_RUN = re.compile(
    rb'(<vertAlign val="(su[bp])\w+" ?/>(?:<[^<>]*/>)*</rPr><t\b[^<>]*>)([^<>]*)'
)
_ESCAPED = re.compile(r"_x(00[01][0-9A-F]|005F|FFF[EF])_")


class Sheets:
    def __init__(self) -> None:
        self.lines: dict[str, list[Line]] = {}
        self.notes: list[Message] = []
        self._rows = self._cells = 0

    def add(self, sheet: str, number: int, cells: list[str], looks: Sequence[Look] = ()) -> None:
        if not trimmed(cells):
            return
        self._rows += 1
        self._cells += len(cells)
        check_size(rows=self._rows - 1, cells=self._cells, columns=len(cells))
        kept = tuple(looks[: len(cells)]) if any(look != PLAIN for look in looks) else ()
        line = Line(number, list[Cell](cells), sheet, looks=kept)
        self.lines.setdefault(sheet, []).append(line)


def screen(archive: Archive, *, is_document: bool = False) -> None:
    """Refuses at the speed of unpacking what a parser would take a minute to find too large."""
    rows = tags = 0
    for name in archive:
        for at, chunk in enumerate(
            archive.chunks(name) if name.endswith((".xml", ".rels")) else ()
        ):
            if b"<!ENTITY" in (chunk if at else chunk.replace(b"\0", b"")):
                raise OverLimit(ENTITIES)
            rows += chunk.count(b"</c></row>") + chunk.count(
                b"</table:table-cell></table:table-row>"
            )
            if "worksheets/" in name and b"row" not in chunk:
                check_size(columns=chunk.count(b"<c") // 100)  # A megabyte of one row.
            # Only sheets are read as streams; any other part is held whole.
            is_stream = "worksheets/" in name or name == "content.xml"
            tags += chunk.count(b"<") * (1 if is_stream else 4)
            is_huge = (at > MAX_FILE_MEGABYTES and not is_stream) or (
                len(chunk) == MEGABYTE and b"<" not in chunk
            )
            check_size(markup=tags // 4 * is_document)
            check_size(rows=rows - 100, cells=MAX_CELLS + 1 if is_huge else tags // 4)


def read_xlsx(data: bytes, archive: Archive) -> Sheets:
    screen(archive)
    try:
        with as_damage():
            sheets = _read_with_formats(_tidied(archive) or data, _language(archive))
    except OverLimit:
        raise
    except Unreadable:
        with as_damage():
            sheets = _read_values(data, archive)
    with as_damage():
        for sheet, part in sheet_parts(archive).items():
            _fill_merged(sheets.lines.get(sheet, []), _merges(archive, part))
        for sheet, pictures in pictures_by_row(archive).items():
            for line in sheets.lines.get(sheet, []):
                line.picture = pictures.get(line.number, "")
    return sheets


def _language(archive: Archive) -> str:
    """Excel shows some values in the computer's language, which only the text betrays."""
    names = [name for name in archive if re.search(r"sharedStrings|sheet1\.xml$", name)]
    starts = (next(archive.chunks(name, 50_000), b"").decode(errors="ignore") for name in names)
    return guess_language(re.sub("<[^<>]*>?", " ", start) for start in starts)


def _tidied(archive: Archive) -> bytes:
    """A copy without what openpyxl misreads or crawls through. Empty if it has none of that."""
    parts = [name for name in archive if name.endswith((".xml", ".rels"))]
    chunks = (chunk for name in parts if "/styles" not in name for chunk in archive.chunks(name))
    if not any(
        b"vertAlign" in c or _STRICT.search(c[:2000]) or len(_EMPTY_ROW.findall(c[-50_000:])) > 100
        for c in chunks
    ):
        return b""
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as copy:
        for name in parts:
            with copy.open(name, "w") as part:
                rest = b""
                for chunk in archive.chunks(name):
                    whole, end, rest = (rest + chunk).rpartition(b"</row>")
                    part.write(_tidied_xml(whole + end))
                part.write(_tidied_xml(rest))
    return saved.getvalue()


def _tidied_xml(xml: bytes) -> bytes:
    xml = _STRICT.sub(rb"schemas.openxmlformats.org/\1/2006/", _EMPTY_ROW.sub(b"", xml))
    return _SHIFTED_RUN.sub(
        lambda run: run[1] + shifted(run[3].decode(), run[2].decode()).encode(), xml
    )


def _read_with_formats(data: bytes, language: str) -> Sheets:
    from openpyxl import load_workbook

    sheets, looks = Sheets(), dict[tuple[int, int], Look]()
    workbook = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    for sheet in workbook.worksheets:
        if sheet.sheet_state != "visible":
            sheets.notes.append(Message(_HIDDEN, sheet=sheet.title))
            continue
        sheet.reset_dimensions()  # Many programs state a wrong size.
        walked = 0
        for number, row in enumerate(sheet.iter_rows(), 1):
            walked += len(row)
            if not row and number <= _LAST_ROW:
                continue
            if number > _LAST_ROW or walked > 4 * MAX_CELLS:
                check_size(rows=number, cells=walked)
            cells = [_xlsx_text(cell, language) for cell in row]
            sheets.add(
                sheet.title,
                number,
                cells,
                [_xlsx_look(cell, looks) for cell in row[: len(trimmed(cells))]],
            )
    return sheets


def _xlsx_text(cell: Any, language: str) -> str:
    value = cell.value
    if value is None or cell.data_type == "e":
        return ""
    if isinstance(value, str):
        return _ESCAPED.sub(lambda code: chr(int(code[1], 16)), value) if "_x" in value else value
    return shown(value, cell.number_format, language)


def _xlsx_look(cell: Any, known: dict[tuple[int, int], Look]) -> Look:
    if cell.value is None:
        return PLAIN
    style = cell.style_array.fontId, cell.style_array.fillId
    if style not in known:
        font, fill = cell.font, cell.fill
        filled = _colour(fill.fgColor, _WHITE) if getattr(fill, "patternType", None) else ""
        colour = _colour(font.color, _BLACK)
        known[style] = Look(bool(font.b), filled, colour, bool(font.u), bool(font.i))
    return known[style]


def _colour(colour: Any, usual: tuple[str, ...]) -> str:
    if colour is None or colour.type == "auto":
        return ""
    name = colour.value[-6:].upper() if colour.type == "rgb" else f"{colour.type} {colour.value}"
    return f"{name} {colour.tint}" if colour.tint else "" if name in usual else name


def _fill_merged(lines: list[Line], merges: Iterator[tuple[int, int, int]]) -> None:
    """A cell that is merged down over several rows, such as a category, is shown on them all."""
    numbers, filled = [line.number for line in lines], 0
    for column, top, bottom in merges:
        first, end = bisect_left(numbers, top), bisect_right(numbers, bottom)
        if first >= end or numbers[first] != top or not lines[first].text(column):
            continue
        filled += (end - first) * (column + 1)
        check_size(cells=filled)
        for line in lines[first + 1 : end]:
            line.cells += [""] * (column + 1 - len(line.cells))
            line.cells[column] = line.cells[column] or lines[first].cells[column]


def _merges(archive: Archive, part: str) -> Iterator[tuple[int, int, int]]:
    """The column, first row and last row of each."""
    rest = b""
    for chunk in archive.chunks(part):
        whole, _, rest = (rest[-100:] + chunk).rpartition(b">")
        for found in _MERGED_DOWN.finditer(whole):
            yield found[1][0] - ord("A"), int(found[2]), int(found[3])


def _read_values(data: bytes, archive: Archive) -> Sheets:
    """For workbooks that openpyxl refuses, such as those of programs that write odd styles."""
    from openpyxl.utils import column_index_from_string
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    # It lays a sheet out as a full rectangle, so one far cell would take all memory.
    rows = columns = 1
    for name in archive:
        for chunk in (
            archive.chunks(name, 2 * MAX_FILE_MEGABYTES * MEGABYTE) if "sheet" in name else ()
        ):
            for found in re.finditer(rb"""\br\s*=\s*["']([A-Za-z]*)(\d+)""", chunk):
                rows = max(rows, int(found[2]))
                columns = max(columns, column_index_from_string(found[1].decode() or "A"))
    check_size(cells=rows * columns)
    sheets = Sheets()
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for sheet in workbook.sheets_metadata:
        if sheet.visible != SheetVisibleEnum.Visible:
            sheets.notes.append(Message(_HIDDEN, sheet=sheet.name))
            continue
        values = workbook.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
        for number, row in enumerate(values, 1):
            sheets.add(sheet.name, number, [shown(value) for value in row])
    sheets.notes.append(Message(_NO_FORMATS))
    return sheets


def read_xls(data: bytes) -> Sheets:
    import xlrd

    if "EncryptedPackage".encode("utf-16-le") in data:
        raise Unreadable(LOCKED)
    sheets = Sheets()
    with as_damage():
        book = xlrd.open_workbook(
            file_contents=data,
            formatting_info=True,
            ragged_rows=True,
            on_demand=True,
            logfile=io.StringIO(),
            ignore_workbook_corruption=True,
        )
        looks = [_xls_look(book, style) for style in book.xf_list]
        for index in range(book.nsheets):
            sheet = book.sheet_by_index(index)
            if sheet.visibility:
                sheets.notes.append(Message(_HIDDEN, sheet=sheet.name))
                continue
            for number, row in enumerate(sheet.get_rows(), 1):
                cells = [_xls_text(book, cell) for cell in row]
                for at in range(len(row)) if sheet.rich_text_runlist_map else ():
                    if runs := sheet.rich_text_runlist_map.get((number - 1, at)):
                        cells[at] = _xls_shifted(book, cells[at], runs)
                styles = [looks[cell.xf_index] if cell.value != "" else PLAIN for cell in row]
                sheets.add(sheet.name, number, cells, styles)
            book.unload_sheet(index)
    return sheets


def _xls_look(book: Any, style: Any) -> Look:
    if style.font_index >= len(book.font_list):
        return PLAIN
    font, background = book.font_list[style.font_index], style.background
    fill = book.colour_map.get(background.pattern_colour_index) if background.fill_pattern else None
    colour = book.colour_map.get(font.colour_index)
    return Look(
        font.weight > 500,
        "" if fill in (None, (255, 255, 255)) else str(fill),
        "" if colour in (None, (0, 0, 0)) else str(colour),
        bool(font.underline_type),
        bool(font.italic),
    )


def _xls_shifted(book: Any, text: str, runs: list[tuple[int, int]]) -> str:
    """`runs` are the places at which each font starts."""
    parts = [text[: runs[0][0]]]
    for (start, font), (end, _) in pairwise([*runs, (len(text), 0)]):
        kind = {1: "sup", 2: "sub"}.get(book.font_list[font].escapement)
        parts.append(shifted(text[start:end], kind) if kind else text[start:end])
    return "".join(parts)


def _xls_text(book: Any, cell: Any) -> str:
    from xlrd import biffh, xldate

    if cell.ctype == biffh.XL_CELL_TEXT:
        return str(cell.value)
    if cell.ctype == biffh.XL_CELL_BOOLEAN:
        return shown(bool(cell.value))
    if cell.ctype not in (biffh.XL_CELL_NUMBER, biffh.XL_CELL_DATE):
        return ""
    found = book.format_map.get(book.xf_list[cell.xf_index].format_key)
    value, number_format = cell.value, (found and found.format_str) or "General"
    if re.search(r"\[(?:h+|m+)\]", number_format):  # A span of time, such as 26:30.
        value = datetime.timedelta(days=value)
    elif cell.ctype == biffh.XL_CELL_DATE:
        value = xldate.xldate_as_datetime(value, book.datemode)
    return shown(value, number_format)


def read_ods(archive: Archive) -> Sheets:
    """An ODS file holds each cell's text as shown, which the libraries pass over for its value."""
    screen(archive)
    sheets, numbers = Sheets(), Counter[str]()
    styles: dict[str, str] = {}
    for row, ancestors in elements(archive.chunks("content.xml"), "table-row", "style"):
        if row.tag == "style":
            styles[row.get("name", "")] = _ods_effect(row)
            continue
        sheet = next((a for a in ancestors if a.tag == "table"), row)
        name = sheet.get("name", "")
        if styles.get(sheet.get("style-name", "")) == "hidden":
            sheets.notes += [Message(_HIDDEN, sheet=name)] * (not numbers[name])
            numbers[name] = 1
            continue
        cells: list[str] = []
        for cell in row:
            repeats = whole_number(cell.get("number-columns-repeated", "1")) or 1
            cells += [_ods_text(cell, styles)] * min(
                repeats, MAX_COLUMNS + 1 - min(len(cells), MAX_COLUMNS)
            )
        repeats = whole_number(row.get("number-rows-repeated", "1")) or 1
        check_size(rows=repeats if trimmed(cells) else 0)
        picture = next((image.get("href", "") for image in row.iter("image")), "")
        for offset in range(1, repeats + 1) if cells else ():
            sheets.add(name, numbers[name] + offset, cells)
            sheets.lines[name][-1].picture = picture
        numbers[name] += repeats
    return sheets


def _ods_effect(style: Element) -> str:
    """What of a style matters here: "hidden" for a sheet, and "sup" or "sub" for text."""
    if style.find("table-properties[@display='false']") is not None:
        return "hidden"
    position = "".join(part.get("text-position", "") for part in style)
    return "sub" if re.match("sub|-", position) else "sup" * bool(re.match("sup|[1-9]", position))


def _ods_text(cell: Element, styles: dict[str, str]) -> str:
    paragraphs = [_paragraph_text(child, styles) for child in cell if child.tag == "p"]
    values = (cell.get(name) for name in ("string-value", "date-value", "boolean-value", "value"))
    return "\n".join(paragraphs) if paragraphs else next(filter(None, values), "")


def _paragraph_text(element: Element, styles: dict[str, str]) -> str:
    spacing = {"s": " ", "tab": "\t", "line-break": "\n"}
    inner = (
        spacing.get(child.tag, "") + _paragraph_text(child, styles) + (child.tail or "")
        for child in element
    )
    text, effect = (element.text or "") + "".join(inner), styles.get(element.get("style-name", ""))
    return shifted(text, effect) if effect in ("sup", "sub") else text
