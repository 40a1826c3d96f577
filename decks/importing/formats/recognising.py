"""Tells a file's format by its content, reads it, and gives every column a role."""

import re
from collections import ChainMap
from collections.abc import Callable, Mapping, MutableMapping
from dataclasses import replace
from pathlib import PurePosixPath
from typing import cast

from decks.importing.columns.answer_sheets import with_answers_joined
from decks.importing.columns.assignment import NO_ANSWER, NO_QUESTION, UNMARKED
from decks.importing.columns.grids import table_of
from decks.importing.columns.headers import Hint, meaning_of
from decks.importing.columns.mixed_rows import align_mixed_rows
from decks.importing.columns.profiles import PICTURE_NAME, SOUND_NAME, Profile
from decks.importing.columns.roles import assign_roles
from decks.importing.formats import workbooks
from decks.importing.formats.archives import Archive, as_damage
from decks.importing.formats.decoding import decode
from decks.importing.formats.text_formats import read_column, read_text
from decks.importing.formats.web_pages import with_pasted_markdown_read
from decks.importing.prose.as_tables import read_document
from decks.importing.prose.document import Block
from decks.importing.prose.embedded_tables import is_running_text, of_rows
from decks.importing.prose.oddities import LITTLE_READ
from decks.importing.tables import (
    KEY_ROLES,
    LONGEST_VALUE,
    MAX_FILE_MEGABYTES,
    MAX_UNPACKED_MEGABYTES,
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
from decks.importing.words import squeezed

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
_NOT_QUESTIONS = gettext_noop("The rows do not look like questions and answers.")
_FIRST_ASKS = gettext_noop("No column reads like questions. Is the right one taken for them?")
_PART_LEFT_OUT = gettext_noop("“%(name)s” holds no questions, and is left out.")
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
    r"(?:^|/)(?:__MACOSX|\.|~\$|thumbs\.db|desktop\.ini|readme|licen[cs]e)", re.IGNORECASE
)
_UNNAMED_SHEET = re.compile(
    r"(?:sheet|arkusz|foglio|table|tabelle|hoja|feuil)\W*\d*", re.IGNORECASE
)

_HELP_SHEET = re.compile(r"instru[ck]\w+|istruzioni|read ?me|help|how to.*|pomoc", re.IGNORECASE)
_SUM = re.compile(r"\d+(?: ?[-+*/x×÷] ?\d+)+ ?=?")


def read_file(data: bytes, file_name: str = "") -> Document:
    """Raises Unreadable. The name serves only as a category, and to word a YAML error."""
    document = _read(data, file_name, None)
    document.sheets = list(dict.fromkeys(t.lines[0].sheet for t in document.tables if t.lines))
    tables = _merged(with_answers_joined([table for table in document.tables if table.lines]))
    check_size(rows=sum(len({(ln.sheet, ln.number) for ln in table.lines}) for table in tables))
    for table in tables:
        _cut_huge_values(table)
        if not table.roles:
            assign_roles(table)
            align_mixed_rows(table)
            if _is_grid_of_questions(table):
                table.doubt = Message(NO_ANSWER)
            elif not table.doubt and not _is_credible(table):
                table.doubt = Message(_NOT_QUESTIONS)
    if not tables:
        raise Unreadable(_NO_QUESTIONS)
    document.tables = _without_side_tables(tables, document.notes)
    return document


def _cut_huge_values(table: Table) -> None:
    for line in table.lines:
        if max(map(len, line.cells), default=0) > LONGEST_VALUE:
            line.cells = [c if c[:5] == "data:" else c[:LONGEST_VALUE] for c in line.cells]


def _read(data: bytes, file_name: str, room: list[int] | None) -> Document:
    """`room` is given inside a ZIP: how many bytes may yet be unpacked."""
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
        archive = Archive(data, room[0]) if room else Archive(data)
        if room:
            room[0] -= archive.size
        return _from_archive(data, archive, is_inner=room is not None)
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
    room = [MAX_UNPACKED_MEGABYTES * MEGABYTE - archive.size]
    found: dict[str, Document] = {}
    refusals: list[tuple[str, Unreadable]] = []
    rows = 0
    for name in archive:
        if _NOT_FOR_US.search(name) or PICTURE_NAME.search(name) or SOUND_NAME.search(name):
            continue
        try:
            found[name] = _read(archive[name], name, room)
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
    whole.notes = [Message(_PART_LEFT_OUT, name=name) for name, _ in refusals[:20]]
    media: list[Mapping[str, bytes]] = [archive]
    for name, document in found.items():
        whole.tables += document.tables
        whole.notes += document.notes
        whole.left_over += document.left_over
        lines = [line for table in document.tables for line in table.lines]
        for line in lines if len(found) > 1 else ():
            line.sheet = f"{name} {line.sheet}".strip()
            line.topic = line.topic or PurePosixPath(name).stem
        # Two workbooks call their first picture by the same name.
        embedded: dict[str, bytes] = {}
        for table in document.tables if document.media else ():
            columns = table.columns(Role.PICTURE, Role.SOUND)
            for line in table.lines:
                for inner in (line.picture, *map(line.text, columns)):
                    if inner in document.media and f"{name}/{inner}" not in embedded:
                        embedded[f"{name}/{inner}"] = document.media[inner]
                line.picture = line.picture and f"{name}/{line.picture}"
                for at in (at for at in columns if line.text(at) in document.media):
                    line.cells[at] = f"{name}/{line.text(at)}"
        media.append(embedded)
    whole.media = ChainMap(*cast("list[MutableMapping[str, bytes]]", media))
    return whole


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


def _merged(tables: list[Table]) -> list[Table]:
    """Sheets with the same headers are one table, so that all their rows tell what a column is."""
    merged: dict[object, Table] = {}
    for at, table in enumerate(tables):
        key = (
            (*map(squeezed, table.headers), table.separator, *table.roles)
            if table.headers and not table.doubt
            else at
        )
        if merged.setdefault(key, table) is not table:
            merged[key].lines += table.lines
    return list(merged.values())


def _is_grid_of_questions(table: Table) -> bool:
    """A board with a column of clues for each category, and no answers anywhere."""
    is_unmarked = table.doubt is not None and table.doubt.text == UNMARKED
    answers = table.columns(Role.OPTION if is_unmarked else Role.ANSWER)
    if not answers or (Role.OPTION in table.roles and not is_unmarked):
        return False
    if meaning_of("".join(table.headers[answers[0] :][:1])) is not Hint.UNKNOWN:
        return False
    sample = table.sample(200)
    profiles = [Profile(column, sample) for column in range(table.width)]
    question, answer = profiles[table.roles.index(Role.QUESTION)], profiles[answers[0]]
    if all(profile.share(lambda text: text.endswith("?")) > 0.5 for profile in (question, answer)):
        return True
    prose = [p for p in profiles if p.filled > 0.5 and p.share(lambda t: t.count(" ") > 2) > 0.6]
    if len(prose) < 3 or answer not in prose:
        return False
    # A question may also be followed by a long answer and its explanation.
    return not (question is prose[0] and question.asking > 0.6 and answer.asking < 0.25)


def _is_prose(table: Table, question: int) -> bool:
    """Punctuation parts the lines of any text, but unevenly, and they start in mid-sentence."""
    if table.separator not in (",", ":", ";"):
        return False
    lines = table.sample(200)
    is_ragged = len({len(line.cells) for line in lines}) > 2
    profile = Profile(question, lines)
    return is_ragged and profile.asking < 0.25 and profile.share(lambda t: t[0].islower()) > 0.2


def _is_credible(table: Table) -> bool:
    """A list of names and scores has two columns too."""
    question, key = table.columns(Role.QUESTION)[0], table.columns(*KEY_ROLES)
    if _is_prose(table, question):
        table.guesses.append(Message(LITTLE_READ))
    if question < len(table.headers) and meaning_of(table.headers[question]) is Role.QUESTION:
        return True
    if table.columns(Role.OPTION) or (
        table.headers
        and key
        and key[0] < len(table.headers)
        and meaning_of(table.headers[key[0]]) is not Hint.UNKNOWN
    ):
        return True
    profiles = [Profile(column, table.sample()) for column in (question, *key)]
    if profiles[-1].filled < 0.5:
        table.guesses.append(Message(LITTLE_READ))
    if profiles[0].asking > 0.25:
        return True
    if profiles[0].share(_SUM.fullmatch) > 0.8 and profiles[-1].numeric > 0.8:
        return True
    if table.width == 2 and table.separator in ("\t", "---") and profiles[-1].numeric < 0.5:
        return True  # Flash cards, as Quizlet and Anki write them.
    if table.separator == "`":
        return True  # Only trivia bots use it.
    if profiles[0].length < 1.5 * profiles[-1].length:
        table.guesses.append(Message(_FIRST_ASKS))
    return table.width <= 3 and any(
        p.share(lambda text: text.count(" ") >= 2) > 0.5 for p in profiles
    )


def _without_side_tables(tables: list[Table], notes: list[Message]) -> list[Table]:
    """Beside the questions, a workbook may have instructions and scores, and JSON its settings."""

    def is_side(table: Table) -> bool:
        if table.doubt and table.doubt.text in (NO_QUESTION, NO_ANSWER, _NOT_QUESTIONS):
            return True
        if _HELP_SHEET.fullmatch(table.lines[0].sheet) and not table.is_sheet:
            return True
        questions = Profile(table.columns(Role.QUESTION)[0], table.sample())
        is_bare = not table.headers and not table.columns(Role.OPTION)
        return (is_bare or (bool(table.doubt) and table.is_sheet)) and questions.asking < 0.25

    main = [table for table in tables if not is_side(table)]
    if not main:
        main = [table for table in tables if not table.doubt] or [
            max(tables, key=lambda t: len(t.lines))
        ]
    kept = {id(table) for table in main}
    for table in tables:
        if id(table) in kept:
            continue
        if table.lines[0].sheet:
            notes.append(Message(_PART_LEFT_OUT, name=table.lines[0].sheet))
        else:
            for line in table.lines:
                line.fault = table.doubt or Message(_NOT_QUESTIONS)
            table.doubt, table.notes = None, []
            main.append(table)
    return main
