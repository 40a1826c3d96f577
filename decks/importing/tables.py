"""What every reader gives: tables of text, or a message that names the cause."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

MEGABYTE = 1024 * 1024
MAX_FILE_MEGABYTES = 50
MAX_UNPACKED_MEGABYTES = 250
MAX_ROWS = 200_000
MAX_COLUMNS = 200
MAX_CELLS = 5_000_000
MAX_DEPTH = 32
MAX_OPTIONS = 12
# No field is nearly so long, so cutting a value here spares memory and changes no verdict.
LONGEST_VALUE = 100_000
MAX_PAGES = 1000
# Tags in a document, which its library holds all at once.
MAX_MARKUP = 2_000_000

Cell = str | list[str]


def gettext_noop(text: str) -> str:
    return text


class Message:
    """A sentence for a person, kept apart from its parameters until their language is known."""

    def __init__(self, text: str, **parameters: object) -> None:
        self.text = text
        self.parameters = {name: shortened(str(value)) for name, value in parameters.items()}

    def worded(self, translate: Callable[[str], str]) -> str:
        return translate(self.text) % self.parameters

    def __str__(self) -> str:
        return self.worded(str)


def shortened(text: str, length: int = 200) -> str:
    text = " ".join(text[: length + 1].split()).encode(errors="replace").decode()
    text = "".join(filter(str.isprintable, text))
    return text if len(text) <= length else text[: length - 1] + "…"


class Doubt(NamedTuple):
    """Something that may have been misread. Rows with the same message are asked about together."""

    message: Message
    # The text as the file has it, where the row's cells do not show that.
    source: str = ""
    # What the next likeliest reading gives.
    other_answer: str = ""
    other_question: str = ""


class Refusal(Exception):
    def __init__(self, text: str, **parameters: object) -> None:
        self.message = Message(text, **parameters)
        super().__init__(text)

    def __str__(self) -> str:
        return str(self.message)


class Unreadable(Refusal):
    """The file as a whole cannot be imported."""


class OverLimit(Unreadable):
    """No other reader need try."""


class Faulty(Refusal):
    """One row cannot be a question."""


def check_size(
    *,
    rows: int = 0,
    cells: int = 0,
    columns: int = 0,
    depth: int = 0,
    pages: int = 0,
    markup: int = 0,
) -> None:
    if pages > MAX_PAGES:
        text = gettext_noop("The file has more than %(limit)s pages or slides. Split it up.")
        raise OverLimit(text, limit=f"{MAX_PAGES:,}")
    if markup > MAX_MARKUP:
        raise OverLimit(gettext_noop("The document is too long or too intricate. Split it up."))
    if rows > MAX_ROWS:
        text = gettext_noop("The file has more than %(limit)s rows. Split it into smaller files.")
        raise OverLimit(text, limit=f"{MAX_ROWS:,}")
    if cells > MAX_CELLS:
        text = gettext_noop("The file has more than %(limit)s values. Split it into smaller files.")
        raise OverLimit(text, limit=f"{MAX_CELLS:,}")
    if columns > MAX_COLUMNS:
        raise OverLimit(gettext_noop("A row has more than %(limit)s columns."), limit=MAX_COLUMNS)
    if depth > MAX_DEPTH:
        text = gettext_noop("The file is nested more than %(limit)s levels deep.")
        raise OverLimit(text, limit=MAX_DEPTH)


def physical_lines(text: str) -> list[str]:
    if text.count("\n") > MAX_CELLS // 2:
        check_size(rows=MAX_ROWS + 1)
    return text.split("\n")


class Role(StrEnum):
    """What a column holds. The values are stored, and typed on the command line."""

    IGNORE = "ignore"
    QUESTION = "question"
    ANSWER = "answer"
    LETTER = "letter"
    NUMBER_FROM_1 = "number_from_1"
    NUMBER_FROM_0 = "number_from_0"
    OPTION = "option"
    RIGHT_FIRST = "right_first"
    MARK = "mark"
    WRONG = "wrong_answers"
    ALSO_ACCEPT = "also_accept"
    EXPLANATION = "explanation"
    CATEGORY = "category"
    DIFFICULTY = "difficulty"
    TAGS = "tags"
    SOURCE = "source"
    ID = "id"
    CARD = "card"
    ROUND = "round"
    TYPE = "type"
    PICTURE = "picture"
    SOUND = "sound"
    SOUND_START = "sound_start"
    SOUND_LENGTH = "sound_length"
    STATUS = "status"
    NAMES = "names"
    YEAR_MARGIN = "year_margin"
    NUMBER_MARGIN = "number_margin"
    TYPOS = "typos"
    STRICTNESS_NOTE = "strictness_note"
    NEEDS_OPTIONS = "needs_options"
    RECHECK_ON = "recheck_on"
    PARTS = "parts"
    PARTS_NEEDED = "parts_needed"
    WRITTEN_BY = "written_by"
    WRITTEN_ON = "written_on"
    LAST_CHECKED = "last_checked"
    LANGUAGE = "language"
    CATEGORY_DETAILS = "category_details"
    DECK_DESCRIPTION = "deck_description"


KEY_ROLES = (Role.ANSWER, Role.LETTER, Role.NUMBER_FROM_1, Role.NUMBER_FROM_0)


class Look(NamedTuple):
    """How a cell is styled, with the surest signs of a right option first."""

    is_bold: bool = False
    fill: str = ""
    colour: str = ""
    is_underlined: bool = False
    is_italic: bool = False


PLAIN = Look()


@dataclass(slots=True)
class Line:
    """One row, with the number by which its maker would find it."""

    number: int
    cells: list[Cell]
    sheet: str = ""
    # The sheet, heading or file that the row lies under, which may name its category.
    topic: str = ""
    # One for each cell of a workbook, unless all are plain.
    looks: tuple[Look, ...] = ()
    # A picture that lies on the row, by its name in `Document.media`.
    picture: str = ""
    fault: Message | None = None
    # The title of its round, as written.
    round: str = ""
    doubts: tuple[Doubt, ...] = ()

    def cell(self, column: int) -> Cell:
        return self.cells[column] if column < len(self.cells) else ""

    def text(self, column: int) -> str:
        cell = self.cell(column)
        return cell.strip() if isinstance(cell, str) else ", ".join(cell)

    @property
    def texts(self) -> list[str]:
        return [self.text(column) for column in range(len(self.cells))]


@dataclass
class Table:
    headers: list[str]
    lines: list[Line]
    # One for each column. A reader leaves it empty unless its format fixes them.
    roles: list[Role] = field(default_factory=list)
    # Why no row can be read until a person says what the columns hold.
    doubt: Message | None = None
    # What was guessed in giving the roles, and could make the rows' keys wrong.
    guesses: list[Message] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)
    # In separated text, a cell too many means that a separator was left unquoted.
    separator: str = ""
    # Its reader has already turned HTML into text, or our own export wrote it.
    is_verbatim: bool = False
    # Whoever types into a spreadsheet counts from 1.
    is_sheet: bool = False

    @property
    def width(self) -> int:
        return max(len(self.headers), max((len(line.cells) for line in self.lines), default=0))

    def header(self, column: int) -> str:
        return self.headers[column].strip() if column < len(self.headers) else ""

    def title(self, column: int) -> str:
        return shortened(self.header(column), 60) or str(column + 1)

    def columns(self, *roles: Role) -> list[int]:
        return [column for column, role in enumerate(self.roles) if role in roles]

    def sample(self, size: int = 1500) -> list[Line]:
        """Sound lines from all over the table."""
        return [line for line in self.lines[:: len(self.lines) // size + 1] if not line.fault]


@dataclass
class Document:
    format: str
    tables: list[Table]
    encoding: str = ""
    media: Mapping[str, bytes] = field(default_factory=dict)
    notes: list[Message] = field(default_factory=list)
    # Text that became no question, though it may hold some. Each line has its doubt.
    left_over: list[Line] = field(default_factory=list)
    # In the file's order.
    sheets: list[str] = field(default_factory=list)


class Row(NamedTuple):
    """A line read through its table's roles: values by the names of our own export."""

    line: Line
    values: dict[str, Cell]
    warning: Message | None = None
    doubts: tuple[Doubt, ...] = ()


class Entries:
    """Builds the table of a format whose parts have fixed meanings."""

    def __init__(self, *roles: Role, is_verbatim: bool = False) -> None:
        self.table = Table([role.value for role in roles], [], list(roles), is_verbatim=is_verbatim)

    def add(self, number: int, parts: Mapping[Role, Cell], fault: Message | None = None) -> Line:
        check_size(rows=len(self.table.lines) + 1)
        line = Line(number, [parts.get(role, "") for role in self.table.roles], fault=fault)
        self.table.lines.append(line)
        return line
