"""Tells a file's format by its content, reads it, and gives every column a role."""

import re
from collections import ChainMap
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import PurePosixPath
from typing import cast

from decks.importing.columns.choosing_tables import LEFT_OUT, question_tables
from decks.importing.columns.grids import table_of
from decks.importing.columns.profiles import PICTURE_NAME, SOUND_NAME
from decks.importing.formats import workbooks
from decks.importing.formats.archives import Archive, as_damage
from decks.importing.formats.decoding import decode
from decks.importing.formats.text_formats import read_column, read_text
from decks.importing.formats.web_pages import with_pasted_markdown_read
from decks.importing.prose.as_tables import read_document
from decks.importing.prose.document import Block
from decks.importing.prose.embedded_tables import is_running_text, of_rows
from decks.importing.tables import (
    LONGEST_VALUE,
    MAX_FILE_MEGABYTES,
    MEGABYTE,
    Document,
    Message,
    OverLimit,
    Role,
    Table,
    Unreadable,
    check_size,
    gettext_noop,
)

_TOO_LARGE = gettext_noop("The file is larger than %(limit)s MB.")
_EMPTY = gettext_noop("The file is empty.")
_NO_QUESTIONS = gettext_noop("The file holds no questions.")
_OTHER_DOCUMENT = gettext_noop(
    "This is %(format)s, which cannot be read. Save it as DOCX, PPTX or PDF, or paste its text."
)
_OTHER_TOOL = gettext_noop(
    "This is a package of %(format)s, which cannot be read. Export its questions as CSV or text."
)
_PICTURE = gettext_noop("This is a picture, not a question file.")
_OTHER_ARCHIVE = gettext_noop("This kind of archive cannot be opened. Unpack it, or make a ZIP.")
_ANKI_PACKAGE = gettext_noop("This is an Anki package. In Anki, export “Notes in Plain Text”.")
_OTHER_WORKBOOK = gettext_noop("This kind of workbook cannot be read. Save it as XLSX or CSV.")
_ZIP_IN_ZIP = gettext_noop("The ZIP holds another ZIP. Unpack the outer one first.")
_REFUSED_STARTS = {
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"): _PICTURE,
    (b"Rar!\x1a", b"7z\xbc\xaf", b"\x1f\x8b", b"\xfd7zXZ"): _OTHER_ARCHIVE,
}
_REFUSED_MEMBERS = {
    "collection.anki2": (_ANKI_PACKAGE, ""),
    "collection.anki21": (_ANKI_PACKAGE, ""),
    "xl/workbook.bin": (_OTHER_WORKBOOK, ""),
    "Index/Document.iwa": (_OTHER_DOCUMENT, "Apple Pages, Keynote or Numbers"),
    "META-INF/container.xml": (_OTHER_DOCUMENT, "EPUB"),
    "imsmanifest.xml": (_OTHER_TOOL, "QTI / SCORM"),
    "h5p.json": (_OTHER_TOOL, "H5P"),
    "moodle_backup.xml": (_OTHER_TOOL, "Moodle (MBZ)"),
}
_OLD_OFFICE = {
    "WordDocument": "Word 97-2003 (DOC)",
    "PowerPoint Document": "PowerPoint 97-2003 (PPT)",
}
_NOT_FOR_US = re.compile(
    r"(?i)(?:^|/)(?:__MACOSX|\.(?!/)|~\$|thumbs\.db|desktop\.ini|readme|licen[cs]e(?:\.|$))"
)
_UNNAMED_SHEET = re.compile(
    r"(?:sheet|arkusz|foglio|table|tabelle|hoja|feuil)\W*\d*", re.IGNORECASE
)


def read_file(data: bytes, file_name: str = "") -> Document:
    """Raises Unreadable. The name serves only as a category, and to word a YAML error."""
    document = _read(data, file_name, None)
    tables = [table for table in document.tables if table.lines]
    if not tables:
        raise Unreadable(_NO_QUESTIONS)
    document.sheets = list(dict.fromkeys(table.lines[0].sheet for table in tables))
    check_size(rows=sum(len({(ln.sheet, ln.number) for ln in table.lines}) for table in tables))
    for table in tables:
        _cut_huge_values(table)
    document.tables = question_tables(tables, document.notes)
    return document


def _cut_huge_values(table: Table) -> None:
    for line in table.lines:
        if max(map(len, line.cells), default=0) > LONGEST_VALUE:
            line.cells = [c if c[:5] == "data:" else c[:LONGEST_VALUE] for c in line.cells]


def _read(data: bytes, file_name: str, outer: Archive | None) -> Document:
    """`outer` is the ZIP in which the file lies."""
    if len(data) > MAX_FILE_MEGABYTES * MEGABYTE:
        raise OverLimit(_TOO_LARGE, limit=MAX_FILE_MEGABYTES)
    for starts, reason in _REFUSED_STARTS.items():
        if data.startswith(starts):
            raise Unreadable(reason)
    if data.startswith(b"{\\rtf"):
        raise Unreadable(_OTHER_DOCUMENT, format="RTF")
    if data[:1024].lstrip().startswith(b"%PDF-"):
        from decks.importing.formats.pdf import read_pdf

        with as_damage():
            blocks, pictures = read_pdf(data)
        return replace(read_document("PDF", with_pasted_markdown_read(blocks)), media=pictures)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        for stream, name in _OLD_OFFICE.items():
            if stream.encode("utf-16-le") in data and "Workbook".encode("utf-16-le") not in data:
                raise Unreadable(_OTHER_DOCUMENT, format=name)
        return _from_sheets("XLS", workbooks.read_xls(data), {})
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _from_archive(data, Archive(data, outer), is_inner=outer is not None)
    text, encoding = decode(data)
    if not text.strip():
        raise Unreadable(_EMPTY)
    document = read_text(text, file_name)
    document.encoding = encoding
    return document


def _from_archive(data: bytes, archive: Archive, *, is_inner: bool) -> Document:
    for member, (reason, name) in _REFUSED_MEMBERS.items():
        if member in archive:
            raise Unreadable(reason, format=name)
    # Their libraries are slow to load, and most imports need neither.
    if "word/document.xml" in archive or "word/document2.xml" in archive:
        from decks.importing.formats.word import read_docx

        return _from_document("DOCX", read_docx, data, archive)
    if "ppt/presentation.xml" in archive:
        from decks.importing.formats.slides import read_pptx

        return _from_document("PPTX", read_pptx, data, archive)
    if "content.xml" in archive and b"<package" in archive["content.xml"][:500]:
        raise Unreadable(_OTHER_TOOL, format="SIGame (SIQ)")
    if "xl/workbook.xml" in archive:
        return _from_sheets("XLSX", workbooks.read_xlsx(data, archive), archive)
    if "content.xml" in archive and "mimetype" in archive:
        if b"spreadsheet" not in archive["mimetype"]:
            raise Unreadable(_OTHER_DOCUMENT, format="OpenDocument (ODT, ODP)")
        return _from_sheets("ODS", workbooks.read_ods(archive), archive)
    if is_inner:
        raise Unreadable(_ZIP_IN_ZIP)
    return _from_zip(archive)


def _from_document(
    name: str, read: Callable[[bytes], list[Block]], data: bytes, archive: Archive
) -> Document:
    workbooks.screen(archive, is_document=True)
    with as_damage():
        blocks = read(data)
    return replace(read_document(name, with_pasted_markdown_read(blocks)), media=archive)


def _from_zip(archive: Archive) -> Document:
    found: dict[str, Document] = {}
    refusals: list[tuple[str, Unreadable]] = []
    rows = 0
    for name in archive:
        if _NOT_FOR_US.search(name) or PICTURE_NAME.search(name) or SOUND_NAME.search(name):
            continue
        try:
            found[name] = _read(archive[name], name, archive)
        except OverLimit:
            raise
        except Unreadable as error:
            refusals.append((name, error))
            continue
        rows += sum(len(table.lines) for table in found[name].tables)
        check_size(rows=rows)
    if not found:
        raise refusals[0][1] if refusals else Unreadable(_NO_QUESTIONS)
    first = next(iter(found.values()))
    whole = Document(f"ZIP, {first.format}", [], first.encoding)
    whole.notes = [Message(LEFT_OUT, name=name) for name, _ in refusals[:20]]
    embedded: dict[str, bytes] = {}
    for name, document in found.items():
        whole.tables += document.tables
        whole.notes += document.notes
        whole.left_over += document.left_over
        lines = [line for table in document.tables for line in table.lines]
        for line in lines if len(found) > 1 else ():
            line.sheet = f"{name} {line.sheet}".strip()
            line.topic = line.topic or PurePosixPath(name).stem
        embedded |= _media_renamed(document, f"{name}/")
    whole.media = ChainMap(embedded, cast("dict[str, bytes]", archive))
    return whole


def _media_renamed(document: Document, folder: str) -> dict[str, bytes]:
    """Two workbooks call their first picture by the same name, so each gets a folder."""
    used: set[str] = set()
    for table in document.tables if document.media else ():
        columns = table.columns(Role.PICTURE, Role.SOUND)
        for line in table.lines:
            used.update((line.picture, *map(line.text, columns)))
            line.picture = line.picture and folder + line.picture
            for at in (at for at in columns if line.text(at) in document.media):
                line.cells[at] = folder + line.text(at)
    return {folder + name: document.media[name] for name in used if name in document.media}


def _from_sheets(name: str, sheets: workbooks.Sheets, media: Mapping[str, bytes]) -> Document:
    has_pictures = any(line.picture for lines in sheets.lines.values() for line in lines)
    document = Document(name, [], media=media if has_pictures else {}, notes=sheets.notes)
    for sheet, lines in sheets.lines.items():
        tables = [table_of(lines)]
        tables[0].is_sheet = True
        if is_running_text(lines):
            try:
                found = read_column(of_rows(lines))
                tables = found.tables
                document.left_over += found.left_over
            except OverLimit:
                raise
            except Unreadable:
                tables = [Table([], lines)]
        is_topic = len(sheets.lines) > 1 and not _UNNAMED_SHEET.fullmatch(sheet)
        for line in (line for table in tables for line in table.lines):
            line.sheet = sheet if len(sheets.lines) > 1 else ""
            line.topic = line.topic or (sheet if is_topic else "")
        document.tables += tables
    return document
